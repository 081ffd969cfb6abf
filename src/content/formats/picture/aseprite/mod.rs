//! Aseprite's own files, `.aseprite` and `.ase`.
//!
//! The crate `aseprite-loader` parses them. Its drawing leaves out hidden groups, the opacity of cels and tilemaps,
//! so the layers are flattened here.

mod blend;
mod cels;
mod frames;

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType};
use aseprite_loader::binary::header::parse_header;
use aseprite_loader::binary::raw_file::RawFile;
use rustc_hash::FxHashMap;

use self::blend::blend;
use self::cels::CelDecoder;
use self::frames::{damaged, parse_file};
use crate::base::{Color, IVec2, PixelRect, Result, ivec2, limits};
use crate::content::model::picture::{Picture, premultiply};

const MAGIC_NUMBER: [u8; 2] = [0xe0, 0xa5];
/// Bits of the header's flags: whether layers have an opacity, and whether groups have.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;
/// Bits of a layer's flags. A reference layer is only traced over, and is never exported.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;

/// Whether `bytes` begin as an Aseprite file does.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&MAGIC_NUMBER)
}

/// The size of a frame, from the header alone.
pub(crate) fn frame_size(bytes: &[u8]) -> Result<IVec2> {
    let (_, header) = parse_header(bytes).map_err(|_| damaged())?;
    let size = ivec2(header.width.into(), header.height.into());
    if size.min_element() == 0 {
        return Err(damaged());
    }
    limits::PICTURE_PIXELS.check(size.as_u64vec2().element_product())?;
    Ok(size)
}

/// A parsed file, whose pixels are still compressed.
pub(crate) struct AsepriteDocument<'a> {
    /// Its header, and the chunks of each frame.
    pub file: RawFile<'a>,
    /// The size of a frame.
    size: IVec2,
    /// The place of each cel among its frame's chunks, by its frame and its layer.
    cel_places: FxHashMap<(usize, u16), usize>,
}

/// A layer, with what it takes from the groups around it.
struct ShownLayer<'a> {
    chunk: &'a LayerChunk<'a>,
    /// From 0, if it is hidden, to 1.
    opacity: f32,
}

impl<'a> AsepriteDocument<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Result<Self> {
        let size = frame_size(bytes)?;
        let file = parse_file(bytes)?;
        let mut cel_places = FxHashMap::default();
        for (frame_index, frame) in file.frames.iter().enumerate() {
            for (place, chunk) in frame.chunks.iter().enumerate() {
                if let Chunk::Cel(cel) = chunk {
                    cel_places.insert((frame_index, cel.layer_index), place);
                }
            }
        }
        Ok(Self {
            file,
            size,
            cel_places,
        })
    }

    /// The chunks of all frames.
    pub(crate) fn chunks(&self) -> impl Iterator<Item = &Chunk<'a>> {
        self.file.frames.iter().flat_map(|frame| &frame.chunks)
    }

    /// The first `count` frames in one picture, each below the one before.
    pub(crate) fn flatten(&self, count: usize) -> Result<Picture> {
        let frame_pixels = self.size.as_u64vec2().element_product();
        limits::PICTURE_PIXELS.check(frame_pixels * count as u64)?;
        let layers = self.layers();
        let mut decoder = CelDecoder::new(&self.file)?;
        let mut pixels = Vec::new();
        for frame in 0..count {
            let colors = self.flatten_frame(frame, &layers, &mut decoder);
            let colors = colors.map_err(|error| error.at_part(format!("frame {}", frame + 1)))?;
            pixels.extend(colors.into_iter().map(premultiply));
        }
        Ok(Picture::from_pixels(
            self.size * ivec2(1, count as i32),
            pixels,
        ))
    }

    fn flatten_frame(
        &self,
        frame: usize,
        layers: &[ShownLayer<'_>],
        decoder: &mut CelDecoder<'_>,
    ) -> Result<Vec<Color>> {
        let bounds = PixelRect::at(IVec2::ZERO, self.size);
        let mut canvas = vec![Color::CLEAR; bounds.area() as usize];
        let mut cels: Vec<&CelChunk<'_>> = self.file.frames[frame].cels().collect();
        // A cel's z-index moves it that many layers forward.
        cels.sort_by_key(|cel| {
            let order = i32::from(cel.layer_index) + i32::from(cel.z_index);
            (order, cel.z_index)
        });
        for cel in cels {
            let layer = layers
                .get(usize::from(cel.layer_index))
                .ok_or_else(damaged)?;
            if layer.opacity == 0.0 {
                continue;
            }
            let cel = self.follow_link(cel)?;
            let is_background = layer.chunk.flags.bits() & BACKGROUND != 0;
            let image = decoder.decode(cel, layer.chunk.tileset_index, is_background)?;
            let opacity = layer.opacity * f32::from(cel.opacity) / 255.0;
            let area = PixelRect::at(ivec2(cel.x.into(), cel.y.into()), image.size);
            for point in area.intersection(bounds).points() {
                let back = &mut canvas[(point.y * bounds.w + point.x) as usize];
                let front = image.get(point - area.min());
                *back = blend(*back, front, opacity, layer.chunk.blend_mode);
            }
        }
        Ok(canvas)
    }

    /// A linked cel stands for the cel of its layer in another frame.
    fn follow_link<'c>(&'c self, cel: &'c CelChunk<'a>) -> Result<&'c CelChunk<'c>> {
        let CelContent::LinkedCel { frame_position } = cel.content else {
            return Ok(cel);
        };
        let frame = usize::from(frame_position);
        let place = self.cel_places.get(&(frame, cel.layer_index));
        match place.map(|&place| &self.file.frames[frame].chunks[place]) {
            Some(Chunk::Cel(original)) => Ok(original),
            _ => Err(damaged()),
        }
    }

    /// Back to front. A group comes before the layers in it.
    fn layers(&self) -> Vec<ShownLayer<'_>> {
        let mut layers = Vec::new();
        let mut group_opacities: Vec<f32> = Vec::new();
        for chunk in self.chunks() {
            let Chunk::Layer(chunk) = chunk else {
                continue;
            };
            let is_group = chunk.layer_type == LayerType::Group;
            group_opacities.truncate(chunk.child_level.into());
            let mut opacity = group_opacities.last().copied().unwrap_or(1.0);
            let has_opacity = if is_group {
                GROUPS_HAVE_OPACITY
            } else {
                LAYERS_HAVE_OPACITY
            };
            if self.file.header.flags & has_opacity != 0 {
                opacity *= f32::from(chunk.opacity) / 255.0;
            }
            if chunk.flags.bits() & (VISIBLE | REFERENCE) != VISIBLE {
                opacity = 0.0;
            }
            if is_group {
                group_opacities.push(opacity);
            }
            layers.push(ShownLayer { chunk, opacity });
        }
        layers
    }
}
