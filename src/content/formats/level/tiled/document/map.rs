//! Whole files that list tilesets: maps and templates.

use super::attribute::Attribute;
use super::context::{FileContext, SetAttribute};
use super::layer::LayerDocument;
use super::object::ObjectList;
use super::tileset::TilesetDocument;
use crate::base::{Result, limits};
use crate::content::formats::level::budget::check_grid;
use crate::content::model::map::Map;

/// A map's file.
#[derive(Default)]
pub(crate) struct MapDocument {
    /// The map, but for its tilesets and layers.
    pub map: Map,
    /// Its tilesets, in file order.
    pub tilesets: Vec<TilesetDocument>,
    /// Its layers, back to front.
    pub layers: Vec<LayerDocument>,
}

impl MapDocument {
    /// Refuses a grid that makes no sense or is too large. Call it once all attributes are set.
    pub(crate) fn check_grid(&self) -> Result<()> {
        let grid = &self.map.grid;
        limits::TILE_SIDE.check(grid.hex_side.unsigned_abs().into())?;
        check_grid(grid)
    }

    /// Adds a tileset, unless that passes the limit.
    pub(crate) fn push_tileset(
        &mut self,
        tileset: TilesetDocument,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        file.loader.budget.tilesets.spend(1)?;
        self.tilesets.push(tileset);
        Ok(())
    }
}

impl SetAttribute for MapDocument {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        let map = &mut self.map;
        let grid = &mut map.grid;
        match attribute.key {
            "orientation" => grid.orientation = attribute.keyword()?,
            "renderorder" => grid.render_order = file.keyword_or_default(attribute),
            "staggeraxis" => grid.stagger_axis = file.keyword_or_default(attribute),
            "staggerindex" => grid.stagger_index = file.keyword_or_default(attribute),
            "width" => grid.size.x = attribute.count()?,
            "height" => grid.size.y = attribute.count()?,
            "tilewidth" => grid.tile_size.x = attribute.count()?,
            "tileheight" => grid.tile_size.y = attribute.count()?,
            "hexsidelength" => grid.hex_side = attribute.int()?,
            "skewx" => grid.skew.x = attribute.int()?,
            "skewy" => grid.skew.y = attribute.int()?,
            "infinite" => grid.infinite = attribute.flag_or(false)?,
            "class" => map.class = attribute.value.into(),
            "backgroundcolor" => map.background = attribute.color(),
            "parallaxoriginx" => map.parallax_origin.x = attribute.pixels()?,
            "parallaxoriginy" => map.parallax_origin.y = attribute.pixels()?,
            "version" | "tiledversion" => {}
            _ => map.extras.set(attribute, file)?,
        }
        Ok(())
    }
}

/// A template's file.
#[derive(Default)]
pub(crate) struct TemplateDocument {
    /// Its object. If there are several, the last one counts.
    pub objects: ObjectList,
    /// The tileset of the object's tile.
    pub tileset: Option<TilesetDocument>,
}
