//! Tilesets and their tiles in JSON.

use std::collections::BTreeMap;

use serde::de::MapAccess;

use super::extras::{read_extra, read_extra_list, set_with_number_lists};
use super::objects::read_objects;
use super::properties::{JsonProperties, values_by_key};
use super::reader::{
    JsonAttributes, JsonMember, JsonObject, KeyedValues, RawJson, ValueShape, WantedShape,
};
use super::root::read_checked;
use super::source::JsonSource;
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::tiled::document::context::{FileContext, TiledFileKind};
use crate::content::formats::level::tiled::document::tileset::{
    TileCollision, TileDocument, TileOffset, TilesetDocument,
};
use crate::content::formats::level::tiled::json_names::image_attribute;
use crate::content::model::map::AnimationFrame;

/// Reads a tileset's file.
pub(crate) fn read_tileset(
    source: &JsonSource<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<TilesetDocument> {
    read_checked::<JsonTileset<'_>>(source, TiledFileKind::Tileset, file)
}

/// A tileset, or an entry that names a tileset's file.
#[derive(Default)]
pub(crate) struct JsonTileset<'a> {
    document: TilesetDocument,
    properties: JsonProperties<'a>,
    /// Before Tiled 1.2, tiles, their properties and those properties' types were three objects keyed by id.
    keyed_tiles: KeyedValues<'a>,
    keyed_tile_properties: KeyedValues<'a>,
    keyed_tile_property_types: Option<RawJson<'a>>,
}

impl<'a> JsonObject<'a> for JsonTileset<'a> {
    type Output = TilesetDocument;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let document = &mut self.document;
        let extras = &mut document.tileset.extras.children;
        match member.key {
            "type" => member.skip()?,
            "properties" | "propertytypes" => self.properties.read_member(member, file)?,
            "tiles" => self.read_tiles(member, file)?,
            "tileproperties" => {
                if let Some(value) = member.raw()?
                    && value.is_object()
                {
                    self.keyed_tile_properties = value.object::<KeyedValues<'a>>(file)?;
                }
            }
            "tilepropertytypes" => self.keyed_tile_property_types = member.raw()?,
            "tileoffset" => {
                let offset = member.object::<JsonAttributes<TileOffset>>(file)?;
                document.tile_offset = offset.unwrap_or_default();
            }
            "grid" | "transformations" | "editorsettings" => read_extra(member, extras, file)?,
            "terrains" | "wangsets" => read_extra_list(member, WantedShape::List, extras, file)?,
            key => match image_attribute(key) {
                Some(attribute) => member.set_as(attribute, &mut document.image, file)?,
                None => member.set_on(document, file)?,
            },
        }
        Ok(())
    }

    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<TilesetDocument> {
        self.document.offset = file.offset;
        self.add_keyed_tiles(file)?;
        self.properties
            .store(&mut self.document.tileset.properties, file)?;
        Ok(self.document)
    }
}

impl<'a> JsonTileset<'a> {
    fn read_tiles(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let shape = member.visit::<JsonTile<'a>>(WantedShape::List, file, &mut |tile, file| {
            self.document.push_tile(tile, file)
        })?;
        match shape {
            ValueShape::Wanted | ValueShape::Null => {}
            ValueShape::Keyed(tiles) => self.keyed_tiles = tiles,
            ValueShape::Other => file.note_unknown("tiles"),
        }
        Ok(())
    }

    fn add_keyed_tiles(&mut self, file: &mut FileContext<'_, '_>) -> Result<()> {
        let mut tiles = BTreeMap::new();
        for (id, tile) in &self.keyed_tiles.0 {
            tiles.insert(parse_tile_id(id)?, tile.object::<JsonTile<'a>>(file)?);
        }
        let types = values_by_key(self.keyed_tile_property_types, file)?;
        for (id, values) in &self.keyed_tile_properties.0 {
            let tile: &mut TileDocument = tiles.entry(parse_tile_id(id)?).or_default();
            tile.properties = JsonProperties::from_raw(*values, types.get(id).copied(), file)?;
        }
        for (id, mut tile) in tiles {
            tile.id = id;
            self.document.push_tile(tile, file)?;
        }
        Ok(())
    }
}

fn parse_tile_id(key: &str) -> Result<u32> {
    key.parse()
        .map_err(|_| Diagnostic::error(format!("'{key:.40}' is not a tile id")))
}

#[derive(Default)]
struct JsonTile<'a> {
    document: TileDocument,
    properties: JsonProperties<'a>,
}

impl<'a> JsonObject<'a> for JsonTile<'a> {
    type Output = TileDocument;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let tile = &mut self.document;
        match member.key {
            "properties" | "propertytypes" => self.properties.read_member(member, file)?,
            "objectgroup" => {
                let collision = member.object::<JsonCollision<'a>>(file)?;
                tile.collision = collision.unwrap_or_default();
            }
            "animation" => member
                .list::<JsonAttributes<AnimationFrame>>(file, &mut |frame, file| {
                    tile.push_frame(frame, file)
                })?,
            "terrain" => {
                if let Some(value) = member.raw()? {
                    set_with_number_lists("terrain", value, tile, file)?;
                }
            }
            key => match image_attribute(key) {
                Some(attribute) => member.set_as(attribute, &mut tile.image, file)?,
                None => member.set_on(tile, file)?,
            },
        }
        Ok(())
    }

    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<TileDocument> {
        self.properties.store(&mut self.document.properties, file)?;
        Ok(self.document)
    }
}

/// A tile's `objectgroup`.
#[derive(Default)]
struct JsonCollision<'a> {
    collision: TileCollision,
    properties: JsonProperties<'a>,
}

impl<'a> JsonObject<'a> for JsonCollision<'a> {
    type Output = TileCollision;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "type" => member.skip(),
            "properties" | "propertytypes" => self.properties.read_member(member, file),
            "objects" => read_objects(member, &mut self.collision.shapes, file),
            _ => member.set_on(&mut self.collision, file),
        }
    }

    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<TileCollision> {
        self.properties
            .store(&mut self.collision.properties, file)?;
        Ok(self.collision)
    }
}
