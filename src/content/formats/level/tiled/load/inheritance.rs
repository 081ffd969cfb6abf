//! Gives everything in a map what it takes from its tile, its template and its class.

use std::sync::Arc;

use super::classes::ProjectClasses;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::tiled::document::context::Syntax;
use crate::content::model::map::{Content, Map, MapObject, Properties, Tile, Tileset};

/// Links the properties of everything in `map` to those that they inherit, and completes its tile objects.
pub(crate) fn inherit(map: &mut Map, syntax: Syntax, loader: &mut Loader<'_>) {
    let mut classes = LazyClasses {
        loader,
        classes: None,
    };
    map.properties.inherit(classes.members(&map.class));
    for tileset in &mut map.tilesets {
        inherit_in_tileset(tileset, &mut classes);
    }
    // The tilesets are lent to a second map, so that tiles can be looked up while the layers are changed.
    let tiles = Map {
        tilesets: std::mem::take(&mut map.tilesets),
        ..Map::default()
    };
    map.for_each_layer(|layer| {
        layer.properties.inherit(classes.members(&layer.class));
        let Content::Objects(content) = &mut layer.content else {
            return;
        };
        for object in &mut content.objects {
            let tile = tiles.tile(object.gid);
            if let Some(tile) = &tile {
                take_size_and_class(object, tile, syntax);
            }
            let class_members = classes.members(&object.class);
            link_properties(object, tile.map(|tile| tile.properties()), class_members);
        }
    });
    map.tilesets = tiles.tilesets;
}

/// The project's classes, which are not looked for until something has a class.
struct LazyClasses<'l, 'f> {
    loader: &'l mut Loader<'f>,
    classes: Option<Arc<ProjectClasses>>,
}

impl LazyClasses<'_, '_> {
    fn members(&mut self, class: &str) -> Option<Arc<Properties>> {
        if class.is_empty() {
            return None;
        }
        let classes = self
            .classes
            .get_or_insert_with(|| ProjectClasses::get(self.loader));
        classes.members(class)
    }
}

fn inherit_in_tileset(tileset: &mut Tileset, classes: &mut LazyClasses<'_, '_>) {
    tileset.properties.inherit(classes.members(&tileset.class));
    for tile in tileset.tiles.values_mut() {
        tile.properties.inherit(classes.members(&tile.class));
        for shape in &mut tile.shapes {
            let class_members = classes.members(&shape.class);
            link_properties(shape, None, class_members);
        }
    }
}

/// Gives a tile object the size and class that it leaves to its tile.
fn take_size_and_class(object: &mut MapObject, tile: &Tile<'_>, syntax: Syntax) {
    // Tiled's JSON reader sizes objects before it loads the map's own sheets, so their objects keep a size of zero.
    let is_own_sheet = tile.tileset.source.is_none() && tile.tileset.image.is_some();
    if syntax == Syntax::Xml || !is_own_sheet {
        if object.size.x == 0.0 {
            object.size.x = tile.size.x.into();
        }
        if object.size.y == 0.0 {
            object.size.y = tile.size.y.into();
        }
    }
    if object.class.is_empty() && !tile.class().is_empty() {
        object.class = tile.class().into();
        object.class_from_tile = true;
    }
}

/// A property is looked for on the object, then its template, then its tile, and last among its class's members.
fn link_properties(
    object: &mut MapObject,
    tile: Option<&Properties>,
    class_members: Option<Arc<Properties>>,
) {
    let mut inherited = class_members;
    if let Some(tile) = tile {
        inherited = in_front_of(tile, inherited);
    }
    if let Some(template) = &object.template {
        inherited = in_front_of(&template.object.properties, inherited);
    }
    object.properties.inherit(inherited);
}

fn in_front_of(front: &Properties, behind: Option<Arc<Properties>>) -> Option<Arc<Properties>> {
    if front.own().is_empty() {
        return behind;
    }
    let mut linked = front.clone();
    linked.inherit(behind);
    Some(Arc::new(linked))
}
