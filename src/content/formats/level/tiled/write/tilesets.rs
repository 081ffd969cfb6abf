//! Tilesets and pictures.

use std::path::Path;

use super::Writer;
use super::sink::Sink;
use crate::base::{IVec2, Result};
use crate::content::formats::picture;
use crate::content::model::map::{Image, ImageSource, TileData, Tileset};

impl<S: Sink> Writer<'_, '_, S> {
    /// Names the tileset's file if other programs can find it, and otherwise writes it in full.
    pub(super) fn tileset(&mut self, tileset: &Tileset, map_file: &Path) -> Result<()> {
        self.sink.open("tileset");
        self.number("firstgid", tileset.first_gid);
        let Some(file) = tileset
            .source
            .as_ref()
            .and_then(|source| self.output.linkable(source))
        else {
            return self.tileset_body(tileset, tileset.source.as_deref().unwrap_or(map_file));
        };
        self.text("source", &self.output.reference(&file));
        self.sink.close();
        Ok(())
    }

    pub(super) fn tileset_body(&mut self, tileset: &Tileset, owner: &Path) -> Result<()> {
        self.text("name", &tileset.name);
        self.text_if("class", &tileset.class);
        // Tiled refuses a JSON tileset of no size, even a collection.
        self.pair(
            ["tilewidth", "tileheight"],
            tileset.tile_size.max(IVec2::ONE),
        );
        self.usual_number("spacing", tileset.spacing, 0);
        self.usual_number("margin", tileset.margin, 0);
        let sheet = tileset.sheet_size().as_u64vec2();
        self.number(
            "tilecount",
            if tileset.image.is_some() {
                sheet.element_product()
            } else {
                tileset.tiles.len() as u64
            },
        );
        if tileset
            .extras
            .attributes
            .iter()
            .all(|(key, _)| key != "columns")
        {
            self.number("columns", sheet.x);
        }
        self.keyword_if("objectalignment", tileset.alignment);
        self.keyword_if("tilerendersize", tileset.render_size);
        self.keyword_if("fillmode", tileset.fill_mode);
        self.extra_attributes(&tileset.extras, owner);
        if tileset.tile_offset != IVec2::ZERO {
            self.sink.open("tileoffset");
            self.pair(["x", "y"], tileset.tile_offset);
            self.sink.close();
        }
        self.properties(&tileset.properties);
        tileset
            .image
            .iter()
            .try_for_each(|image| self.image(image, &tileset.name))?;
        // Terrain types must come before the tiles that use them.
        self.extra_children(&tileset.extras, owner);
        for (id, tile) in &tileset.tiles {
            self.tile(*id, tile, &tileset.name, owner)?;
        }
        self.sink.close();
        Ok(())
    }

    fn tile(&mut self, id: u32, tile: &TileData, tileset_name: &str, owner: &Path) -> Result<()> {
        self.sink.open("tile");
        self.number("id", id);
        self.text_if("type", &tile.class);
        if let Some(part) = tile.part {
            self.pair(["x", "y"], part.min());
            self.pair(["width", "height"], part.size());
        }
        self.extra_attributes(&tile.extras, owner);
        self.properties(&tile.properties);
        tile.image
            .iter()
            .try_for_each(|image| self.image(image, &format!("{tileset_name:.30}-{id}")))?;
        if !tile.shapes.is_empty() {
            self.sink.open("objectgroup");
            self.text("draworder", "index");
            self.visibility(true, 1.0);
            self.objects(&tile.shapes);
            self.sink.close();
        }
        if !tile.animation.is_empty() {
            self.sink.open("animation");
            for frame in &tile.animation {
                self.sink.open("frame");
                self.number("tileid", frame.tile);
                self.number("duration", frame.millis);
                self.sink.close();
            }
            self.sink.close();
        }
        self.sink.close();
        Ok(())
    }

    /// Writes an `image`. If it needs a file and has none, that is called `name`.
    pub(super) fn image(&mut self, image: &Image, name: &str) -> Result<()> {
        self.sink.open("image");
        let embedded = match &image.source {
            ImageSource::Embedded(bytes) if !S::IS_JSON => Some(bytes),
            _ => None,
        };
        match embedded {
            Some(bytes) => self.text_if("format", picture::extension_of(bytes).unwrap_or_default()),
            None => {
                let file = self.output.picture_file(image, name)?;
                self.text("source", &self.output.reference(&file));
            }
        }
        if let Some(key) = image.color_key {
            self.text(
                "trans",
                key.to_string()
                    .trim_start_matches(if S::IS_JSON { ' ' } else { '#' }),
            );
        }
        if image.size != IVec2::ZERO {
            self.pair(["width", "height"], image.size);
        }
        if let Some(bytes) = embedded {
            self.sink.open("data");
            self.text("encoding", "base64");
            self.sink
                .text(&base64_simd::STANDARD.encode_to_string(bytes));
            self.sink.close();
        }
        self.sink.close();
        Ok(())
    }
}
