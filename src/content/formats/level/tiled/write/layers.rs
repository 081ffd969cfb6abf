//! Layers and their cells.

use std::collections::BTreeSet;
use std::io::Write;

use super::Writer;
use super::sink::{Scalar, Sink};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result};
use crate::content::model::map::{Cells, Content, Gid, Keyword, Layer, Map};

/// A map with more cells than this in a layer is compressed, since as text it would near the limit on a file's size.
const MAX_CELLS_AS_TEXT: u64 = 2048 * 2048;

impl<S: Sink> Writer<'_, '_, S> {
    pub(super) fn layers(&mut self, layers: &[Layer], map: &Map) -> Result<()> {
        self.sink.expect("layer");
        layers.iter().try_for_each(|layer| {
            self.layer(layer, map)
                .map_err(|error| error.at_part(layer.label()))
        })
    }

    fn layer(&mut self, layer: &Layer, map: &Map) -> Result<()> {
        self.sink.open(match layer.content {
            Content::Tiles(_) => "layer",
            Content::Objects(_) => "objectgroup",
            Content::Image(_) => "imagelayer",
            Content::Group(_) => "group",
        });
        let area = match layer.cells() {
            Some(cells) if !map.grid.infinite => map.grid.cells().union(cells.used_bounds()),
            _ => map.grid.cells(),
        };
        self.layer_settings(layer, area);
        self.extra_attributes(&layer.extras, &map.path);
        self.properties(&layer.properties);
        match &layer.content {
            Content::Tiles(cells) if map.grid.infinite => self.chunks(cells),
            Content::Tiles(cells) => self.rectangle(cells, area)?,
            Content::Objects(content) => self.objects(&content.objects),
            Content::Image(content) => content
                .image
                .iter()
                .try_for_each(|image| self.image(image, &layer.name))?,
            Content::Group(group) => self.layers(&group.layers, map)?,
        }
        self.sink.close();
        Ok(())
    }

    fn layer_settings(&mut self, layer: &Layer, area: PixelRect) {
        self.number_unless("id", layer.id, 0);
        self.text("name", &layer.name);
        self.text_if("class", &layer.class);
        self.usual_number("x", area.x, 0);
        self.usual_number("y", area.y, 0);
        match &layer.content {
            Content::Tiles(_) => self.pair(["width", "height"], area.size()),
            Content::Objects(content) if S::IS_JSON => {
                self.text("draworder", content.draw_order.word())
            }
            Content::Objects(content) => self.keyword_if("draworder", content.draw_order),
            Content::Image(content) => {
                self.flag_unless("repeatx", content.repeat_x, false);
                self.flag_unless("repeaty", content.repeat_y, false);
            }
            Content::Group(_) => {}
        }
        self.visibility(layer.visible, layer.opacity);
        if layer.tint != Color::WHITE {
            self.text("tintcolor", &layer.tint.to_string());
        }
        self.keyword_if("mode", layer.blend);
        // Without `offsetx`, Tiled ignores an image layer's `offsety`.
        if layer.offset != glam::DVec2::ZERO {
            self.number("offsetx", layer.offset.x);
            self.number("offsety", layer.offset.y);
        }
        self.number_unless("parallaxx", layer.parallax.x, 1.0);
        self.number_unless("parallaxy", layer.parallax.y, 1.0);
    }

    /// Tiled takes a JSON layer without these for invisible.
    pub(super) fn visibility(&mut self, visible: bool, opacity: f64) {
        if S::IS_JSON || !visible {
            self.sink.attribute("visible", Scalar::Flag(visible));
        }
        self.usual_number("opacity", opacity, 1.0);
    }

    fn rectangle(&mut self, cells: &Cells, area: PixelRect) -> Result<()> {
        self.budget.cells.spend(area.area())?;
        let gids = cells.rectangle(area);
        if area.area() <= MAX_CELLS_AS_TEXT {
            self.open_csv();
            self.sink.cells(&gids, area.w as usize);
        } else {
            self.sink.open("data");
            self.text("encoding", "base64");
            self.text("compression", "zlib");
            self.sink.text(
                &base64_simd::STANDARD
                    .encode_to_string(compressed(gids).map_err(Diagnostic::error)?),
            );
        }
        self.sink.close();
        Ok(())
    }

    fn chunks(&mut self, cells: &Cells) {
        const SIDE: i32 = Cells::BLOCK_SIDE;
        let mut blocks = BTreeSet::new();
        for patch in cells.patches().map(Cells::blocks_around) {
            blocks.extend(
                PixelRect::at(patch.min() / SIDE, patch.size() / SIDE)
                    .points()
                    .map(|block| (block.y, block.x)),
            );
        }
        self.open_csv();
        self.sink.expect("chunk");
        for (row, column) in blocks {
            let area = PixelRect::at(IVec2::new(column, row) * SIDE, IVec2::splat(SIDE));
            let gids = cells.rectangle(area);
            if gids.iter().any(|gid| !gid.is_empty()) {
                self.sink.open("chunk");
                self.pair(["x", "y"], area.min());
                self.pair(["width", "height"], area.size());
                self.sink.cells(&gids, SIDE as usize);
                self.sink.close();
            }
        }
        self.sink.close();
    }

    fn open_csv(&mut self) {
        self.sink.open("data");
        if !S::IS_JSON {
            self.text("encoding", "csv");
        }
    }
}

fn compressed(mut gids: Vec<Gid>) -> std::io::Result<Vec<u8>> {
    gids.iter_mut().for_each(|gid| gid.0 = gid.0.to_le());
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytemuck::cast_slice(&gids))?;
    encoder.finish()
}
