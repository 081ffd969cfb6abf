//! MapEditer-Quoyle's `.map`: a header of 16 bytes, then whole layers of tile ids. See `docs/formats.md`.

use std::path::Path;

use super::format::LevelFormat;
use super::level_tileset::{LevelTileset, TilesetRequest};
use super::loader::Loader;
use super::lossy_export::{
    FormatSupport, ImpliedTileset, TileLayers, describe_tileset, warn_of_losses,
};
use super::output::LevelOutput;
use crate::base::{Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::model::map::{Cells, Gid, Layer, Map};

/// The entry for the table of formats.
pub(crate) const FORMAT: LevelFormat = LevelFormat {
    name: "Quoyle",
    extensions: &[],
    shared_extensions: &["map"],
    recognises: |bytes| QuoyleHeader::parse(bytes).is_ok(),
    read,
    write: Some(write),
};

const HEADER_BYTES: usize = 16;
/// Where the fields whose meaning is only inferred start, after the width and the height.
const INFERRED_FIELDS_START: usize = 4;
/// Where the unused end of the header starts.
const UNUSED_START: usize = 10;
/// The header's values for the size of a cell.
const ONE_BYTE_CELLS: u8 = 0;
const TWO_BYTE_CELLS: u8 = 1;
/// The index of the layer that is taken to be solid.
const SOLID_LAYER: usize = 1;

struct QuoyleHeader {
    size: IVec2,
    /// None if the inferred fields are not to be trusted.
    tile_size: Option<IVec2>,
    cell_bytes: usize,
}

impl QuoyleHeader {
    /// The inferred fields count only if they explain the file's length.
    fn parse(bytes: &[u8]) -> Result<Self> {
        let Some((header, cells)) = bytes.split_first_chunk::<HEADER_BYTES>() else {
            return Err(not_quoyle(format!("it has only {} bytes", bytes.len())));
        };
        let u16_at = |at: usize| i32::from(u16::from_le_bytes([header[at], header[at + 1]]));
        let size = ivec2(u16_at(0), u16_at(2));
        let tile_size = ivec2(u16_at(4), u16_at(6));
        let layer_count = u64::from(header[8]);
        let cell_bytes = match header[9] {
            ONE_BYTE_CELLS => Some(1),
            TWO_BYTE_CELLS => Some(2),
            _ => None,
        };

        let cell_count = size.as_u64vec2().element_product();
        let length = cells.len() as u64;
        if let Some(cell_bytes) = cell_bytes
            && tile_size.min_element() > 0
            && length > 0
            && length == cell_count * cell_bytes as u64 * layer_count
        {
            return Ok(Self {
                size,
                tile_size: Some(tile_size),
                cell_bytes,
            });
        }
        if length == 0 || !length.is_multiple_of(cell_count * 2) {
            let IVec2 { x, y } = size;
            return Err(not_quoyle(format!(
                "the {length} bytes after its header are not whole layers of {x}x{y} cells"
            )));
        }
        Ok(Self {
            size,
            tile_size: None,
            cell_bytes: 2,
        })
    }

    /// Where the part of the header that is not understood starts.
    fn unread_start(&self) -> usize {
        match self.tile_size {
            Some(_) => UNUSED_START,
            None => INFERRED_FIELDS_START,
        }
    }
}

fn not_quoyle(reason: String) -> Diagnostic {
    Diagnostic::error(format!("this is not a Quoyle map: {reason}"))
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let bytes = loader.read(path)?;
    let header = QuoyleHeader::parse(&bytes)?;
    let unread = &bytes[header.unread_start()..HEADER_BYTES];
    if unread.iter().any(|byte| *byte != 0) {
        loader.note_unsupported(path, "the end of its header");
    }

    let area = PixelRect::at(IVec2::ZERO, header.size);
    let layer_length = area.area() as usize * header.cell_bytes;
    let mut layers = Vec::new();
    let mut highest_number = 0;
    for (index, layer_bytes) in bytes[HEADER_BYTES..].chunks(layer_length).enumerate() {
        loader.budget.layers.spend(1)?;
        let mut gids = loader.budget.take_cells(area)?;
        let cells = layer_bytes.chunks_exact(header.cell_bytes);
        for (gid, cell) in gids.iter_mut().zip(cells) {
            *gid = decode_cell(cell, index);
            highest_number = highest_number.max(gid.0);
        }
        let name = format!("layer {}", index + 1);
        layers.push(Layer::tiles(&name, Cells::dense(area, gids)));
    }

    if header.tile_size.is_none() {
        loader.guess("cells have two bytes (the header does not explain the file's length)");
    }
    if let Some(solid) = layers.get_mut(SOLID_LAYER) {
        solid.properties.set("role", "solid");
        loader.guess("tile 0 is empty above the first layer");
        loader.guess_with_override(
            "layer 'layer 2' is solid (it is a Quoyle map's second)",
            "background = [\"layer 2\"]",
        );
    }
    let request = TilesetRequest {
        tile_size: header.tile_size,
        highest_number,
        level_size: header.size,
        ..TilesetRequest::default()
    };
    LevelTileset::choose(loader, &request)?.into_map(header.size, layers)
}

/// `cell` is one byte, or two in little-endian order.
fn decode_cell(cell: &[u8], layer_index: usize) -> Gid {
    let high_byte = cell.get(1).copied().unwrap_or(0);
    let id = u16::from_le_bytes([cell[0], high_byte]);
    if id == 0 && layer_index > 0 {
        Gid::EMPTY
    } else {
        Gid(u32::from(id) + 1)
    }
}

fn write(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let tiles = TileLayers::new(map)?;
    let tileset = tiles.only_tileset()?;
    let first_gid = tileset.map_or(1, |tileset| tileset.first_gid);
    let mut bytes = encode_header(&tiles)?;
    for (index, layer) in tiles.layers.iter().enumerate() {
        let ids = tiles.encode(*layer, |gid| encode_cell(gid, first_gid, index))?;
        bytes.extend(ids.into_iter().flat_map(u16::to_le_bytes));
    }
    output.write(bytes);

    let support = FormatSupport {
        objects: false,
        layer_names: false,
    };
    warn_of_losses(&tiles, support, output);
    let implied = ImpliedTileset {
        picture: None,
        tile_size: Some(map.grid.tile_size),
    };
    describe_tileset(map, tileset, &implied, output)
}

fn encode_header(tiles: &TileLayers<'_>) -> Result<Vec<u8>> {
    let map = tiles.map;
    let sizes = [
        ("width", tiles.area.w),
        ("height", tiles.area.h),
        ("tile width", map.grid.tile_size.x),
        ("tile height", map.grid.tile_size.y),
    ];
    let mut header = Vec::new();
    for (name, value) in sizes {
        let Ok(value) = u16::try_from(value) else {
            return Err(map.error(format!(
                "the {name} is {value}, and a Quoyle map holds 65535"
            )));
        };
        header.extend(value.to_le_bytes());
    }
    let layer_count = tiles.layers.len();
    if !(1..=255).contains(&layer_count) {
        return Err(map.error(format!(
            "it has {layer_count} tile layers, and a Quoyle map holds 1 to 255"
        )));
    }
    header.push(layer_count as u8);
    header.push(TWO_BYTE_CELLS);
    header.resize(HEADER_BYTES, 0);
    Ok(header)
}

fn encode_cell(gid: Gid, first_gid: u32, layer_index: usize) -> Result<u16, String> {
    let is_first_layer = layer_index == 0;
    let Some(id) = gid.number().checked_sub(first_gid) else {
        if is_first_layer {
            return Err(
                "it is empty, and every cell of a Quoyle map's first layer is a tile".into(),
            );
        }
        return Ok(0);
    };
    if gid.flags() != 0 {
        return Err(format!(
            "tile {id} is flipped, and a Quoyle map holds no flips"
        ));
    }
    if id == 0 && !is_first_layer {
        return Err("tile 0 would mean empty above a Quoyle map's first layer".into());
    }
    u16::try_from(id).map_err(|_| format!("tile {id} is past 65535, the highest in a Quoyle map"))
}
