//! Still pictures of a map, as Tiled's image export makes them: no background, parallax, shapes or text.

use std::ops::Range;

use glam::dvec2;

use super::painter::{HiddenParts, MapPainter};
use super::pass::{MAX_OVERDRAW, PaintResult, PassTarget, RenderPass};
use super::viewport::Viewport;
use crate::base::{Diagnostic, IVec2, PixelRect, Rect, Result, ivec2, limits};
use crate::content::model::map::Map;
use crate::content::model::picture::Picture;
use crate::engine::render::Canvas;

/// The picture of a whole map. It is painted in bands of rows, so that it never has to fit in memory.
pub struct MapExport<'a> {
    map: &'a Map,
    painter: MapPainter,
    /// The map pixels that the picture shows.
    bounds: PixelRect,
}

impl<'a> MapExport<'a> {
    /// Prepares the export. It is an error if the picture would be empty or too large.
    pub fn new(map: &'a Map) -> Result<Self> {
        let bounds = map.export_bounds();
        if bounds.is_empty() {
            let message = "the map has no width or no height, so there is nothing to draw";
            return Err(Diagnostic::error(message).in_file(&map.path));
        }
        limits::EXPORT_PIXELS
            .check(bounds.area())
            .map_err(|error| error.in_file(&map.path))?;
        Ok(Self {
            map,
            painter: MapPainter::new(map, &HiddenParts::default(), None),
            bounds,
        })
    }

    /// The picture's width and height.
    pub fn size(&self) -> IVec2 {
        self.bounds.size()
    }

    /// Paints some of its rows. Several threads may do so at once.
    pub fn band(&self, rows: Range<i32>) -> Result<Picture> {
        let viewport = Viewport {
            corner: self.bounds.min().as_dvec2() + dvec2(0.0, rows.start.into()),
            size: ivec2(self.bounds.w, rows.len() as i32),
            scale: 1.0,
        };
        let mut picture = Picture::new(viewport.size);
        let painted = paint_all_layers(self.map, &self.painter, viewport, &mut picture);
        if painted.is_err() {
            let message = format!(
                "its tiles and objects lie more than {MAX_OVERDRAW} deep, which is the limit"
            );
            return Err(Diagnostic::error(message).in_file(&self.map.path));
        }
        Ok(picture)
    }
}

/// The whole of a [`MapExport`] in one picture, as is needed when one map uses another as an image.
pub fn render_map(map: &Map) -> Result<Picture> {
    let export = MapExport::new(map)?;
    limits::PICTURE_PIXELS
        .check(export.bounds.area())
        .map_err(|error| error.in_file(&map.path))?;
    export.band(0..export.size().y)
}

/// A picture of `area`, which is in map pixels, with `scale` (at most 1) of its pixels for each of the map's.
pub fn render_area(map: &Map, area: Rect, scale: f32) -> Picture {
    let scale = f64::from(scale.min(1.0));
    let size = (area.size().as_dvec2() * scale).round().as_ivec2();
    let viewport = Viewport {
        corner: (area.min().as_dvec2() * scale).round(),
        size: size.max(IVec2::ONE),
        scale,
    };
    render_viewport(map, viewport)
}

/// A picture of `viewport`. If that is too much work, it shows as much as was painted.
pub(super) fn render_viewport(map: &Map, viewport: Viewport) -> Picture {
    let painter = MapPainter::new(map, &HiddenParts::default(), None);
    let mut picture = Picture::new(viewport.size);
    _ = paint_all_layers(map, &painter, viewport, &mut picture);
    picture
}

fn paint_all_layers(
    map: &Map,
    painter: &MapPainter,
    viewport: Viewport,
    picture: &mut Picture,
) -> PaintResult {
    let mut canvas = Canvas::new(picture);
    let mut pass = RenderPass::new(viewport, 0, PassTarget::Canvas(&mut canvas));
    painter.paint(map, &painter.layers, &mut pass)
}
