//! Still pictures of a map, as Tiled's image export makes them: no background, parallax, shapes or text.

use std::ops::Range;

use glam::{UVec4, dvec2};

use super::painter::{HiddenParts, Painter};
use super::pass::{MAX_OVERDRAW, Output, Pass, Region};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Rect, Result, Vec2, ivec2, limits};
use crate::content::model::map::Map;
use crate::content::model::picture::{Picture, Pixel};
use crate::engine::render::{Camera, Canvas, Quad};

/// A thumbnail is the mean of this many samples along each side of a pixel.
const THUMBNAIL_SAMPLES: i32 = 3;
/// A thumbnail of a long level shows a part of it rather than shrink it to fit more than this many times over.
const MAX_THUMBNAIL_SLACK: f32 = 1.5;

/// The picture of a whole map, to be painted in bands so that it never has to fit in memory.
pub struct MapExport<'a> {
    map: &'a Map,
    painter: Painter,
    frame: PixelRect,
}

impl<'a> MapExport<'a> {
    /// Refuses a picture that is empty or too large.
    pub fn new(map: &'a Map) -> Result<Self> {
        let frame = map.export_bounds();
        if frame.is_empty() {
            return Err(Diagnostic::error(
                "the map has no width or no height, so there is nothing to draw",
            )
            .in_file(&map.path));
        }
        limits::EXPORT_PIXELS
            .check(frame.area())
            .map_err(|error| error.in_file(&map.path))?;
        Ok(Self {
            map,
            painter: Painter::new(map, &HiddenParts::default(), None),
            frame,
        })
    }

    /// The picture's width and height.
    pub fn size(&self) -> IVec2 {
        self.frame.size()
    }

    /// Paints some of its rows. Several threads may do so at once.
    pub fn band(&self, rows: Range<i32>) -> Result<Picture> {
        let corner = self.frame.min().as_dvec2() + dvec2(0.0, rows.start.into());
        let region = Region {
            corner,
            size: ivec2(self.frame.w, rows.len() as i32),
            scale: 1.0,
        };
        match paint(self.map, &self.painter, region) {
            (picture, true) => Ok(picture),
            (_, false) => {
                let message = format!(
                    "its tiles and objects lie more than {MAX_OVERDRAW} deep, which is the limit"
                );
                Err(Diagnostic::error(message).in_file(&self.map.path))
            }
        }
    }
}

/// The whole of an [`MapExport`] in one piece, as is needed when one map uses another as a picture.
pub fn render_map(map: &Map) -> Result<Picture> {
    let export = MapExport::new(map)?;
    limits::PICTURE_PIXELS
        .check(export.frame.area())
        .map_err(|error| error.in_file(&map.path))?;
    export.band(0..export.size().y)
}

/// A picture of `area`, which is in map pixels, with `scale` (at most 1) of its pixels for each of the map's.
pub fn render_area(map: &Map, area: Rect, scale: f32) -> Picture {
    let scale = f64::from(scale.min(1.0));
    let size = (area.size().as_dvec2() * scale)
        .round()
        .as_ivec2()
        .max(IVec2::ONE);
    still(
        map,
        Region {
            corner: (area.min().as_dvec2() * scale).round(),
            size,
            scale,
        },
    )
}

/// A smooth picture of exactly `size` that shows the map, or the left or bottom end of a long one.
pub fn thumbnail(map: &Map, size: IVec2) -> Picture {
    let (size, bounds) = (size.max(IVec2::ONE), map.pixel_bounds().to_rect());
    let zooms = size.as_vec2() / bounds.size().max(Vec2::ONE);
    let zoom = if zooms.max_element() > zooms.min_element() * MAX_THUMBNAIL_SLACK {
        zooms.max_element()
    } else {
        zooms.min_element()
    };
    let samples = ((1.0 / zoom) as i32).clamp(1, THUMBNAIL_SAMPLES);
    let camera = Camera::new(
        Vec2::new(bounds.x, bounds.bottom()),
        (zoom * samples as f32).min(1.0),
        size * samples,
    )
    .clamped_to(bounds);
    let large = still(
        map,
        Region {
            corner: camera.corner(),
            size: camera.window,
            scale: camera.scale().into(),
        },
    );

    let mut picture = Picture::new(size);
    let small = Picture::from_pixels(
        size,
        picture
            .bounds()
            .points()
            .map(|point| mean(&large, point * samples, samples))
            .collect(),
    );
    let mut canvas = Canvas::new(&mut picture);
    canvas.clear(map.background.unwrap_or(Color::CLEAR));
    canvas.draw(&Quad::from_picture(
        &small,
        small.bounds(),
        small.bounds().to_rect(),
    ));
    picture
}

fn still(map: &Map, region: Region) -> Picture {
    paint(
        map,
        &Painter::new(map, &HiddenParts::default(), None),
        region,
    )
    .0
}

/// The picture, and whether the painter finished it.
fn paint(map: &Map, painter: &Painter, region: Region) -> (Picture, bool) {
    let mut picture = Picture::new(region.size);
    let mut canvas = Canvas::new(&mut picture);
    let finished = painter
        .paint(
            map,
            &painter.layers,
            &mut Pass::new(region, 0, Output::Canvas(&mut canvas)),
        )
        .is_some();
    (picture, finished)
}

/// The mean of a square of pixels.
fn mean(picture: &Picture, corner: IVec2, side: i32) -> Pixel {
    let pixels = PixelRect::at(corner, IVec2::splat(side))
        .points()
        .map(|point| picture.pixel(point.x, point.y));
    let sum: UVec4 = pixels
        .map(|pixel| UVec4::from_array(pixel.to_le_bytes().map(u32::from)))
        .sum();
    Pixel::from_le_bytes(
        (sum / (side * side) as u32)
            .to_array()
            .map(|channel| channel as u8),
    )
}
