//! Tilesets and their tiles.

use super::attribute::Attribute;
use super::context::{FileContext, FileReference, SetAttribute};
use super::image::ImageDocument;
use super::object::ObjectList;
use crate::base::limits::Limit;
use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::map::{AnimationFrame, Extras, Gid, Name, Properties, Tileset};

/// The highest tile number, and the highest id of a tile.
pub(crate) const TILE_NUMBERS: Limit = Limit {
    max: Gid::MAX_NUMBER as u64,
    what: "tile numbers",
};

/// A tileset's file, or a map's or template's entry for a tileset.
#[derive(Default)]
pub(crate) struct TilesetDocument {
    /// Where it starts in the file.
    pub offset: usize,
    /// The number of its first tile; 0 if that is not stated.
    pub first_gid: u32,
    /// The file that it is in. If one is named, all below is ignored.
    pub source: FileReference,
    /// The tileset, but for what is in the fields below.
    pub tileset: Tileset,
    /// If it is not stated, the map's is used.
    pub tile_width: Option<i32>,
    /// If it is not stated, the map's is used.
    pub tile_height: Option<i32>,
    /// How far its tiles are drawn from their cells.
    pub tile_offset: TileOffset,
    /// The sheet. A collection of pictures has none.
    pub image: ImageDocument,
    /// The tiles that have data of their own, in file order.
    pub tiles: Vec<TileDocument>,
}

impl TilesetDocument {
    /// Adds a tile, unless that passes a limit.
    pub(crate) fn push_tile(
        &mut self,
        tile: TileDocument,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        TILE_NUMBERS.check(tile.id.into())?;
        file.loader.budget.tile_entries.spend(1)?;
        self.tiles.push(tile);
        Ok(())
    }
}

impl SetAttribute for TilesetDocument {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        let tileset = &mut self.tileset;
        match attribute.key {
            "firstgid" => self.first_gid = attribute.unsigned()?,
            "source" => self.source = file.reference(attribute.value),
            "name" => tileset.name = attribute.value.into(),
            "class" => tileset.class = attribute.value.into(),
            "tilewidth" => self.tile_width = Some(attribute.count()?),
            "tileheight" => self.tile_height = Some(attribute.count()?),
            "margin" => tileset.margin = attribute.int()?.max(0),
            "spacing" => tileset.spacing = attribute.int()?.max(0),
            "objectalignment" => tileset.alignment = file.keyword_or_default(attribute),
            "tilerendersize" => tileset.render_size = file.keyword_or_default(attribute),
            "fillmode" => tileset.fill_mode = file.keyword_or_default(attribute),
            "tilecount" | "version" | "tiledversion" => {}
            _ => tileset.extras.set(attribute, file)?,
        }
        Ok(())
    }
}

/// A tileset's `tileoffset`.
#[derive(Default)]
pub(crate) struct TileOffset(pub IVec2);

impl SetAttribute for TileOffset {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "x" => self.0.x = attribute.int()?,
            "y" => self.0.y = attribute.int()?,
            _ => file.note_unknown_attribute(attribute, "tileoffset"),
        }
        Ok(())
    }
}

/// What a tileset says about one tile.
#[derive(Default)]
pub(crate) struct TileDocument {
    /// Its id in the tileset.
    pub id: u32,
    /// Its class or type.
    pub class: Name,
    states_class: bool,
    /// The part of its picture that it shows; empty for all of it.
    pub part: PixelRect,
    /// Its custom properties.
    pub properties: Properties,
    /// Its own picture, in a collection.
    pub image: ImageDocument,
    /// Its collision shapes.
    pub collision: TileCollision,
    /// Its animation.
    pub animation: Vec<AnimationFrame>,
    /// What only the editor uses.
    pub extras: Extras,
}

impl TileDocument {
    /// Adds a frame to its animation, unless that passes the limit.
    pub(crate) fn push_frame(
        &mut self,
        frame: AnimationFrame,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        file.count_details(1)?;
        self.animation.push(frame);
        Ok(())
    }
}

impl SetAttribute for TileDocument {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        if attribute.value.is_empty() {
            return Ok(());
        }
        match attribute.key {
            "id" => self.id = attribute.unsigned()?,
            // Tiled 1.9 writes `class`, and all other versions `type`.
            "type" if self.states_class => {}
            "type" => self.class = attribute.value.into(),
            "class" => {
                self.class = attribute.value.into();
                self.states_class = true;
            }
            "x" => self.part.x = attribute.int()?,
            "y" => self.part.y = attribute.int()?,
            "width" => self.part.w = attribute.int()?,
            "height" => self.part.h = attribute.int()?,
            _ => self.extras.set(attribute, file)?,
        }
        Ok(())
    }
}

/// A tile's `objectgroup`.
#[derive(Default)]
pub(crate) struct TileCollision {
    /// The shapes.
    pub shapes: ObjectList,
    /// Before Tiled 1.1 a tile's properties could be set here.
    pub properties: Properties,
}

impl SetAttribute for TileCollision {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            // Tiled writes these, and gives them no meaning here.
            "id" | "draworder" | "x" | "y" | "width" | "height" | "opacity" | "visible" => {}
            _ => file.note_unknown_attribute(attribute, "objectgroup"),
        }
        Ok(())
    }
}

impl SetAttribute for AnimationFrame {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "tileid" => self.tile = attribute.unsigned()?,
            "duration" => self.millis = attribute.unsigned()?,
            _ => file.note_unknown_attribute(attribute, "frame"),
        }
        Ok(())
    }
}
