//! Tilesets, their tiles and their pictures.

use std::path::Path;
use std::sync::Arc;

use super::cell_text::Base64;
use super::{Reader, TiledCache, keep, keyword, read_file};
use crate::base::limits::{self, Limit};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::level::budget::check_tile_size;
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{AnimationFrame, Gid, Image, Properties, TileData, Tileset};

pub const TILE_NUMBERS: Limit = Limit {
    max: Gid::MAX_NUMBER as u64,
    what: "tile numbers",
};
/// The tile size that Tiled gives a tileset that it cannot read.
const MISSING_TILE_SIZE: IVec2 = IVec2::splat(32);

/// The tileset in a file. One that cannot be read is a problem, and a tileset of placeholders.
pub fn read_tileset(loader: &mut Loader<'_>, path: &Path) -> Arc<Tileset> {
    if let Some(known) = loader.cache::<TiledCache>().tilesets.get(path) {
        return known.clone();
    }
    let tileset =
        read_file(loader, path, "tileset", |mut reader| reader.tileset()).unwrap_or_else(|error| {
            loader.report(error);
            let name = path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into();
            Tileset {
                name,
                missing: true,
                tile_size: MISSING_TILE_SIZE,
                ..Tileset::default()
            }
        });
    let tileset = Arc::new(Tileset {
        source: Some(path.to_owned()),
        ..tileset
    });
    loader
        .cache::<TiledCache>()
        .tilesets
        .insert(path.to_owned(), tileset.clone());
    tileset
}

impl Reader<'_, '_> {
    /// Reads a tileset that a map or template holds or names, and its first number, which is 0 if not stated.
    pub(super) fn listed_tileset(&mut self) -> Result<(u32, Arc<Tileset>)> {
        let tag = self.source.tag();
        let first_gid = tag.get("firstgid").unsigned()?;
        if tag.get("source").value.is_empty() {
            return Ok((first_gid, Arc::new(self.tileset()?)));
        }
        let path = self.loader.locate(self.path, tag.get("source").value)?;
        self.source.skip()?;
        let mut tileset = read_tileset(self.loader, &path);
        if tileset.missing && self.map.grid.tile_size != IVec2::ZERO {
            Arc::make_mut(&mut tileset).tile_size = self.map.grid.tile_size;
        }
        Ok((first_gid, tileset))
    }

    fn tileset(&mut self) -> Result<Tileset> {
        let mut tileset = self.tileset_settings()?;
        while self.source.next_child()? {
            let tag = self.source.tag();
            match tag.name() {
                "tile" => self.tile(&mut tileset)?,
                "properties" => self.properties(&mut tileset.properties)?,
                "image" => {
                    tileset.image = self.image(true)?;
                    if tileset.image.is_some() {
                        check_tile_size(tileset.tile_size)?;
                    }
                }
                "tileoffset" => {
                    tileset.tile_offset = ivec2(tag.get("x").int()?, tag.get("y").int()?);
                    self.note_other_attributes(&["x", "y"]);
                    self.source.skip()?;
                }
                "grid" | "transformations" | "terraintypes" | "wangsets" | "editorsettings" => {
                    tileset.extras.children.push(self.extra()?);
                }
                _ => self.skip_unknown()?,
            }
        }
        // A sheet's columns follow from its picture; a collection's are how the editor lays it out.
        tileset
            .extras
            .attributes
            .retain(|(key, value)| key != "columns" || tileset.image.is_none() && value != "0");
        // The tiles count again for each map that lists them.
        self.loader
            .budget
            .tile_entries
            .refund(tileset.tiles.len() as u64);
        Ok(tileset)
    }

    fn tileset_settings(&mut self) -> Result<Tileset> {
        let mut tileset = Tileset {
            tile_size: self.map.grid.tile_size,
            ..Tileset::default()
        };
        for attribute in self.source.tag().attributes() {
            match attribute.key {
                "name" => tileset.name = attribute.value.into(),
                "class" => tileset.class = attribute.value.into(),
                "tilewidth" => tileset.tile_size.x = attribute.count()?,
                "tileheight" => tileset.tile_size.y = attribute.count()?,
                "margin" => tileset.margin = attribute.int()?.max(0),
                "spacing" => tileset.spacing = attribute.int()?.max(0),
                "objectalignment" => tileset.alignment = keyword(self.loader, self.path, attribute),
                "tilerendersize" => {
                    tileset.render_size = keyword(self.loader, self.path, attribute)
                }
                "fillmode" => tileset.fill_mode = keyword(self.loader, self.path, attribute),
                "firstgid" | "source" | "tilecount" | "version" | "tiledversion" => {}
                _ => keep(self.loader, self.path, &mut tileset.extras, attribute)?,
            }
        }
        limits::TILE_SIDE.check(tileset.tile_size.max_element() as u64)?;
        Ok(tileset)
    }

    fn tile(&mut self, tileset: &mut Tileset) -> Result<()> {
        let id = self.source.tag().get("id").unsigned()?;
        TILE_NUMBERS.check(id.into())?;
        if !tileset.tiles.contains_key(&id) {
            self.loader.budget.tile_entries.spend(1)?;
        }
        let (tile, mut part, mut has_class) = (
            tileset.tiles.entry(id).or_default(),
            PixelRect::default(),
            false,
        );
        for attribute in self
            .source
            .tag()
            .attributes()
            .filter(|attribute| !attribute.value.is_empty())
        {
            match attribute.key {
                "class" => (tile.class, has_class) = (attribute.value.into(), true),
                "type" if !has_class => tile.class = attribute.value.into(),
                "x" => part.x = attribute.int()?,
                "y" => part.y = attribute.int()?,
                "width" => part.w = attribute.int()?,
                "height" => part.h = attribute.int()?,
                "id" | "type" => {}
                _ => keep(self.loader, self.path, &mut tile.extras, attribute)?,
            }
        }
        tile.part = Some(part).filter(|part| !part.is_empty());
        while self.source.next_child()? {
            match self.source.tag().name() {
                "properties" => self.properties(&mut tile.properties)?,
                "image" => tile.image = self.image(false)?,
                "objectgroup" => self.shapes(tile)?,
                "animation" => tile.animation = self.animation()?,
                _ => self.skip_unknown()?,
            }
        }
        if tile.animation.is_empty() {
            tile.animation = animation_from_properties(&tile.properties);
        }
        Ok(())
    }

    fn shapes(&mut self, tile: &mut TileData) -> Result<()> {
        // Tiled writes these, and gives them no meaning here.
        self.note_other_attributes(&[
            "id",
            "draworder",
            "x",
            "y",
            "width",
            "height",
            "opacity",
            "visible",
        ]);
        while self.source.next_child()? {
            match self.source.tag().name() {
                "object" => tile.shapes.push(self.object(false)?),
                // Before Tiled 1.1 these could be set here; they are the tile's, whose own win.
                "properties" => {
                    let mut older = Properties::default();
                    self.properties(&mut older)?;
                    let older = older
                        .own()
                        .iter()
                        .filter(|older| tile.properties.get(&older.name).is_none());
                    tile.properties = tile.properties.own().iter().chain(older).cloned().collect();
                    PROPERTIES.check(tile.properties.own().len() as u64)?;
                    self.loader
                        .budget
                        .details
                        .spend(tile.properties.own().len() as u64)?;
                }
                _ => self.skip_unknown()?,
            }
        }
        Ok(())
    }

    fn animation(&mut self) -> Result<Vec<AnimationFrame>> {
        let mut frames = Vec::new();
        while self.source.next_child()? {
            self.loader.budget.details.spend(1)?;
            let tag = self.source.tag();
            if tag.name() == "frame" {
                frames.push(AnimationFrame {
                    tile: tag.get("tileid").unsigned()?,
                    millis: tag.get("duration").unsigned()?,
                });
                self.note_other_attributes(&["tileid", "duration"]);
                self.source.skip()?;
            } else {
                self.skip_unknown()?;
            }
        }
        Ok(frames)
    }

    /// Reads an `image`; none if it names and holds no picture. Tiled honours a colour key only where `keyed`.
    pub(super) fn image(&mut self, keyed: bool) -> Result<Option<Image>> {
        self.note_other_attributes(&["source", "width", "height", "trans", "format"]);
        let tag = self.source.tag();
        let color_key = tag
            .get("trans")
            .color()
            .filter(|_| keyed)
            .map(|color| Color { a: 255, ..color });
        if color_key.is_none() && !tag.get("trans").value.is_empty() {
            self.loader
                .note_unsupported(self.path, "a colour key that Tiled ignores");
        }
        let side = |key| {
            tag.get(key)
                .count()
                .unwrap_or(0)
                .min(limits::TILE_SIDE.max as i32)
        };
        let claimed = ivec2(side("width"), side("height"));
        if !tag.get("source").value.is_empty() {
            let path = self.loader.locate(self.path, tag.get("source").value)?;
            self.source.skip()?;
            return Ok(Some(self.loader.image(path, color_key, claimed)));
        }
        let mut image = None;
        while self.source.next_child()? {
            if self.source.tag().name() != "data" {
                self.skip_unknown()?;
                continue;
            }
            match Base64::read_all(self.source)? {
                (bytes, false) => {
                    image = Some(
                        self.loader
                            .embedded_image(self.path, bytes, color_key, claimed),
                    )
                }
                (_, true) => {
                    return Err(Diagnostic::error("an embedded picture must be base64 text"));
                }
            }
        }
        Ok(image)
    }
}

/// The animation that The Mana World's maps spell in properties, which Tiled honours.
fn animation_from_properties(properties: &Properties) -> Vec<AnimationFrame> {
    if properties.get("animation-frame0").is_none() {
        return Vec::new();
    }
    let number = |name: String| u32::try_from(properties.get(&name)?.as_int()?).ok();
    let frame = |index: usize| {
        let (tile, centis) = (
            number(format!("animation-frame{index}"))?,
            number(format!("animation-delay{index}"))?,
        );
        Some(AnimationFrame {
            tile,
            millis: centis.saturating_mul(10),
        })
    };
    (0..).map_while(frame).collect()
}
