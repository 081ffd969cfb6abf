//! Levels drawn as text.

use std::sync::Arc;

use tilebeat::base::{Color, IVec2, PixelRect, Rect, ivec2};
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::import;
use tilebeat::model::map::{Cells, Gid, Grid, Image, Layer, Map, MapObject, TileData, Tileset};
use tilebeat::model::picture::Picture;
use tilebeat::physics::Surface;

pub const TILE: i32 = 16;
/// The characters that [`level`] makes tiles of, each with its `role`.
const ROLES: [(char, &str); 5] = [
    ('#', "solid"),
    ('=', "one_way"),
    ('H', "ladder"),
    ('~', "water"),
    ('^', "hazard"),
];
const CLASSES: [(char, &str); 7] = [
    ('@', "player"),
    ('G', "goal"),
    ('o', "coin"),
    ('e', "enemy"),
    ('s', "spring"),
    ('k', "key"),
    ('c', "obstacle"),
];

fn characters(drawing: &str) -> impl Iterator<Item = (IVec2, char)> {
    let rows = drawing.split_whitespace().enumerate();
    rows.flat_map(|(y, row)| {
        row.chars()
            .enumerate()
            .map(move |(x, character)| (ivec2(x as i32, y as i32), character))
    })
}

fn size(drawing: &str) -> IVec2 {
    characters(drawing).fold(IVec2::ZERO, |size, (cell, _)| size.max(cell + 1))
}

/// A layer with the tile numbered by `number` wherever that gives one.
pub fn layer_of(name: &str, drawing: &str, number: impl Fn(char) -> Option<u32>) -> Layer {
    let mut cells = Cells::from_fn(size(drawing), |_| Gid::EMPTY);
    characters(drawing)
        .for_each(|(cell, character)| cells.set(cell, Gid(number(character).unwrap_or(0))));
    Layer::tiles(name, cells)
}

/// A layer with tile 1 for each `wanted` character.
pub fn layer(name: &str, drawing: &str, wanted: char) -> Layer {
    layer_of(name, drawing, |character| {
        (character == wanted).then_some(1)
    })
}

/// Eight grey tiles that say nothing of themselves.
pub fn plain_tiles() -> Tileset {
    let picture = Picture::from_fn(ivec2(8 * TILE, TILE), |point| {
        Color::hex(0x50_5050 + (point.x / TILE) as u32)
    });
    Tileset::sheet("tiles", Image::new(picture), IVec2::splat(TILE))
}

pub fn tile_with(name: &str, value: impl Into<tilebeat::model::map::Value>) -> TileData {
    let mut tile = TileData::default();
    tile.properties.set(name, value);
    tile
}

/// A map of the drawing's size with no layers yet.
pub fn blank(drawing: &str, tiles: Tileset) -> Map {
    Map {
        path: "level.tmx".into(),
        ..Map::new(Grid::orthogonal(size(drawing), IVec2::splat(TILE))).with_tileset(tiles)
    }
}

/// Another game's map, in which `#` is a tile in a layer called `name`.
pub fn foreign(name: &str, drawing: &str) -> Map {
    blank(drawing, plain_tiles()).with_layer(layer(name, drawing, '#'))
}

/// An object that fills a range of cells.
pub fn object(class: &str, x: i32, y: i32, w: i32, h: i32) -> MapObject {
    MapObject::new(
        class,
        Rect::at(
            (ivec2(x, y) * TILE).as_vec2(),
            (ivec2(w, h) * TILE).as_vec2(),
        ),
    )
}

/// A level in our own words, with `more` objects beside those that are drawn.
pub fn level(view: &str, drawing: &str, more: impl IntoIterator<Item = MapObject>) -> Map {
    let mut tiles = plain_tiles();
    tiles.tiles.extend(
        ROLES
            .iter()
            .zip(0..)
            .map(|((_, role), id)| (id, tile_with("role", *role))),
    );
    let number = |character| {
        ROLES
            .iter()
            .position(|(known, _)| *known == character)
            .map(|id| id as u32 + 1)
    };
    let class = |character| {
        CLASSES
            .iter()
            .find(|(known, _)| *known == character)
            .map(|(_, class)| *class)
    };
    let drawn = characters(drawing)
        .filter_map(|(cell, character)| Some(object(class(character)?, cell.x, cell.y, 1, 1)));
    let objects = drawn
        .chain(more)
        .zip(1..)
        .map(|(object, id)| MapObject { id, ..object })
        .collect();
    blank(drawing, tiles)
        .with("view", view)
        .with_layer(layer_of("tiles", drawing, number))
        .with_layer(Layer::objects("things", objects))
}

pub fn plan(map: Map) -> LevelPlan {
    import::plan(Arc::new(map), &Overrides::default())
}

/// The surfaces in the middle of a cell.
pub fn surface(plan: &LevelPlan, x: i32, y: i32) -> Surface {
    let middle = PixelRect::at(ivec2(x, y) * TILE + TILE / 2, IVec2::ONE);
    Surface::all()
        .iter()
        .filter(|&surface| plan.terrain.touches(middle, surface))
        .collect()
}

/// The cell that the hero starts in.
pub fn start_cell(plan: &LevelPlan) -> (i32, i32) {
    plan.map
        .grid
        .cell_at(plan.start - tilebeat::base::Vec2::Y)
        .into()
}

pub fn classes(plan: &LevelPlan) -> Vec<&'static str> {
    plan.spawns.iter().map(|spawn| spawn.class).collect()
}

/// Whether any of `said` holds all of `words`.
pub fn mentions<T: ToString>(said: &[T], words: &[&str]) -> bool {
    said.iter()
        .any(|line| words.iter().all(|word| line.to_string().contains(word)))
}
