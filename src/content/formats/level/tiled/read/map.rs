//! The map element.

use std::path::Path;
use std::sync::Arc;

use super::tilesets::TILE_NUMBERS;
use super::{Reader, classes, keep, keyword, read_file};
use crate::base::{Result, limits};
use crate::content::formats::level::budget::check_grid;
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Content, Map, MapObject, Tileset};

/// Reads a map in either syntax.
pub fn read_map(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    read_file(loader, path, "map", |mut reader| {
        reader.header()?;
        reader.body()?;
        let Reader {
            loader,
            source,
            mut map,
            packed,
            ..
        } = reader;
        packed.unpack_into(&mut map)?;
        take_from_tiles(&mut map, source.is_json());
        classes::apply(loader, &mut map);
        Ok(Map {
            path: path.to_owned(),
            ..map
        })
    })
}

impl Reader<'_, '_> {
    fn header(&mut self) -> Result<()> {
        let map = &mut self.map;
        for attribute in self.source.tag().attributes() {
            match attribute.key {
                "orientation" => map.grid.orientation = attribute.keyword()?,
                "renderorder" => map.grid.render_order = keyword(self.loader, self.path, attribute),
                "staggeraxis" => map.grid.stagger_axis = keyword(self.loader, self.path, attribute),
                "staggerindex" => {
                    map.grid.stagger_index = keyword(self.loader, self.path, attribute)
                }
                "width" => map.grid.size.x = attribute.count()?,
                "height" => map.grid.size.y = attribute.count()?,
                "tilewidth" => map.grid.tile_size.x = attribute.count()?,
                "tileheight" => map.grid.tile_size.y = attribute.count()?,
                "hexsidelength" => map.grid.hex_side = attribute.int()?,
                "skewx" => map.grid.skew.x = attribute.int()?,
                "skewy" => map.grid.skew.y = attribute.int()?,
                "infinite" => map.grid.infinite = attribute.flag_or(false)?,
                "class" => map.class = attribute.value.into(),
                "backgroundcolor" => map.background = attribute.color(),
                "parallaxoriginx" => map.parallax_origin.x = attribute.pixels()?,
                "parallaxoriginy" => map.parallax_origin.y = attribute.pixels()?,
                "version" | "tiledversion" => {}
                _ => keep(self.loader, self.path, &mut map.extras, attribute)?,
            }
        }
        limits::TILE_SIDE.check(map.grid.hex_side.unsigned_abs().into())?;
        check_grid(&map.grid)
    }

    fn body(&mut self) -> Result<()> {
        while self.source.next_child()? {
            match self.source.tag().name() {
                "tileset" => {
                    let (first_gid, tileset) = self.listed_tileset()?;
                    self.add_tileset(first_gid, tileset)?;
                }
                "properties" => {
                    let mut properties = std::mem::take(&mut self.map.properties);
                    self.properties(&mut properties)?;
                    self.map.properties = properties;
                }
                "editorsettings" => {
                    let settings = self.extra()?;
                    self.map.extras.children.push(settings);
                }
                _ => {
                    let layer = self.layer()?;
                    self.map.layers.extend(layer);
                }
            }
        }
        Ok(())
    }

    /// Lists a tileset in its place, or after the others if `first_gid` is 0. Gives its first number.
    pub(super) fn add_tileset(&mut self, first_gid: u32, tileset: Arc<Tileset>) -> Result<u32> {
        self.loader.budget.tilesets.spend(1)?;
        self.loader
            .budget
            .tile_entries
            .spend(tileset.tiles.len() as u64)?;
        // A tileset from a file is copied for each mention, so a repeat costs what reading it again would.
        if let Some(path) = tileset.source.as_ref().filter(|_| {
            self.map
                .tilesets
                .iter()
                .any(|listed| listed.source == tileset.source)
        }) {
            let bytes = self.loader.files.read(path).map_or(0, |bytes| bytes.len());
            self.loader.budget.details.spend(bytes as u64 / 8)?;
        }
        let tileset = Arc::unwrap_or_clone(tileset);
        if first_gid == 0 {
            return append_tileset(&mut self.map, tileset);
        }
        TILE_NUMBERS.check(first_gid.into())?;
        let place = self
            .map
            .tilesets
            .partition_point(|other| other.first_gid <= first_gid);
        self.map.tilesets.insert(
            place,
            Tileset {
                first_gid,
                ..tileset
            },
        );
        Ok(first_gid)
    }
}

/// Lists a tileset after the others, and gives its first number.
pub fn append_tileset(map: &mut Map, tileset: Tileset) -> Result<u32> {
    /// Room left after a tileset whose size is not known.
    const UNKNOWN_SIZE: u32 = 1 << 16;
    let is_unknown =
        |last: &Tileset| last.missing || last.image.as_ref().is_some_and(|image| image.missing);
    let room = if map.tilesets.last().is_some_and(is_unknown) {
        UNKNOWN_SIZE
    } else {
        0
    };
    let first_gid = map.next_gid().saturating_add(room);
    TILE_NUMBERS.check(first_gid.into())?;
    map.tilesets.push(Tileset {
        first_gid,
        ..tileset
    });
    Ok(first_gid)
}

/// Gives tile objects the size and class that they leave to their tiles.
fn take_from_tiles(map: &mut Map, is_json: bool) {
    let tiles = Map {
        tilesets: std::mem::take(&mut map.tilesets),
        ..Map::default()
    };
    let complete = |object: &mut MapObject| {
        let Some(tile) = tiles.tile(object.gid) else {
            return;
        };
        // Tiled's JSON reader sizes objects before it loads the map's own sheets, so theirs stay empty.
        if !(is_json && tile.tileset.source.is_none() && tile.tileset.image.is_some()) {
            object.size = glam::DVec2::select(
                object.size.cmpeq(glam::DVec2::ZERO),
                tile.size.as_dvec2(),
                object.size,
            );
        }
        if object.class.is_empty() && !tile.class().is_empty() {
            (object.class, object.class_from_tile) = (tile.class().into(), true);
        }
    };
    map.for_each_layer(|layer| {
        if let Content::Objects(content) = &mut layer.content {
            content
                .objects
                .iter_mut()
                .filter(|object| !object.gid.is_empty())
                .for_each(complete);
        }
    });
    map.tilesets = tiles.tilesets;
}
