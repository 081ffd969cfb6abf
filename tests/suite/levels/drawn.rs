//! Levels drawn as text, with a character for each cell and white space between the rows.

use std::sync::Arc;

use tilebeat::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2};
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::import;
use tilebeat::model::map::{
    Cells, Gid, Grid, Image, Layer, Map, MapObject, TileData, Tileset, Value,
};
use tilebeat::model::picture::Picture;
use tilebeat::physics::Surface;

const TILE: i32 = 16;
/// The characters that [`level`] makes tiles of, each with its `role`. The first is tile 1.
const ROLES: [(char, &str); 5] = [
    ('#', "solid"),
    ('=', "one_way"),
    ('H', "ladder"),
    ('~', "water"),
    ('^', "hazard"),
];

/// The class of the object that [`level`] makes of a character.
fn class_for(character: char) -> Option<&'static str> {
    match character {
        '@' => Some("player"),
        'G' => Some("goal"),
        'o' => Some("coin"),
        'e' => Some("enemy"),
        's' => Some("spring"),
        'k' => Some("key"),
        'c' => Some("obstacle"),
        _ => None,
    }
}

/// The `role` of the box that [`level`] makes of a character.
fn floor_for(character: char) -> Option<&'static str> {
    match character {
        'I' => Some("ice"),
        'B' => Some("bounce"),
        '<' => Some("conveyor_left"),
        '>' => Some("conveyor_right"),
        _ => None,
    }
}

fn tile_number_for(character: char) -> u32 {
    match ROLES.iter().position(|(known, _)| *known == character) {
        Some(index) => index as u32 + 1,
        None => 0,
    }
}

/// Each cell of a drawing, with its character.
fn characters(drawing: &str) -> Vec<(IVec2, char)> {
    let mut cells = Vec::new();
    for (y, row) in drawing.split_whitespace().enumerate() {
        for (x, character) in row.chars().enumerate() {
            cells.push((ivec2(x as i32, y as i32), character));
        }
    }
    cells
}

fn size(drawing: &str) -> IVec2 {
    let mut size = IVec2::ZERO;
    for (cell, _) in characters(drawing) {
        size = size.max(cell + 1);
    }
    size
}

/// A layer with the tile that `number` gives for each character, where 0 is no tile.
pub fn numbered_layer(name: &str, drawing: &str, number: impl Fn(char) -> u32) -> Layer {
    let mut cells = Cells::from_fn(size(drawing), |_| Gid::EMPTY);
    for (cell, character) in characters(drawing) {
        cells.set(cell, Gid(number(character)));
    }
    Layer::tiles(name, cells)
}

/// A layer with tile 1 for each `wanted` character.
pub fn layer(name: &str, drawing: &str, wanted: char) -> Layer {
    numbered_layer(name, drawing, |character| u32::from(character == wanted))
}

/// Eight grey tiles with no classes or properties.
fn plain_tiles() -> Tileset {
    let picture = Picture::from_fn(ivec2(8 * TILE, TILE), |point| {
        Color::hex(0x50_5050 + (point.x / TILE) as u32)
    });
    Tileset::sheet("tiles", Image::new(picture), IVec2::splat(TILE))
}

/// The data of a tile that has one property.
pub fn tile_with(name: &str, value: impl Into<Value>) -> TileData {
    let mut tile = TileData::default();
    tile.properties.set(name, value);
    tile
}

/// A map on `grid` with the plain tiles and no layers yet.
pub fn blank_on(grid: Grid) -> Map {
    let mut map = Map::new(grid).with_tileset(plain_tiles());
    map.path = "level.tmx".into();
    map
}

/// A map of the drawing's size with the plain tiles and no layers yet.
pub fn blank(drawing: &str) -> Map {
    blank_on(Grid::orthogonal(size(drawing), IVec2::splat(TILE)))
}

/// Another game's map, in which `#` is a tile in a layer called `name`.
pub fn foreign(name: &str, drawing: &str) -> Map {
    blank(drawing).with_layer(layer(name, drawing, '#'))
}

/// An object that fills a range of cells.
pub fn object(class: &str, x: i32, y: i32, w: i32, h: i32) -> MapObject {
    let corner = ivec2(x, y) * TILE;
    let size = ivec2(w, h) * TILE;
    MapObject::new(class, Rect::at(corner.as_vec2(), size.as_vec2()))
}

/// A level in our own words, with `more` objects after those that are drawn. Object ids count from 1.
pub fn level(view: &str, drawing: &str, more: impl IntoIterator<Item = MapObject>) -> Map {
    let mut map = blank(drawing).with("view", view);
    for (id, (_, role)) in (0..).zip(ROLES) {
        map.tilesets[0].tiles.insert(id, tile_with("role", role));
    }

    let mut objects = Vec::new();
    for (cell, character) in characters(drawing) {
        if let Some(class) = class_for(character) {
            objects.push(object(class, cell.x, cell.y, 1, 1));
        } else if let Some(role) = floor_for(character) {
            objects.push(object("", cell.x, cell.y, 1, 1).with("role", role));
        }
    }
    objects.extend(more);
    for (id, object) in (1..).zip(&mut objects) {
        object.id = id;
    }
    map.with_layer(numbered_layer("tiles", drawing, tile_number_for))
        .with_layer(Layer::objects("things", objects))
}

/// The plan of a map, with no overrides.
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

pub fn is_solid_pixel(plan: &LevelPlan, x: i32, y: i32) -> bool {
    let pixel = PixelRect::new(x, y, 1, 1);
    plan.terrain.touches(pixel, Surface::SOLID)
}

/// The cell that the hero starts in.
pub fn start_cell(plan: &LevelPlan) -> (i32, i32) {
    plan.map.grid.cell_at(plan.start - Vec2::Y).into()
}

/// The class of each actor.
pub fn classes(plan: &LevelPlan) -> Vec<&'static str> {
    plan.spawns.iter().map(|spawn| spawn.class).collect()
}

/// Whether any one of `messages` holds all of `words`.
pub fn mentions<T: ToString>(messages: &[T], words: &[&str]) -> bool {
    let mut texts = messages.iter().map(T::to_string);
    texts.any(|text| words.iter().all(|word| text.contains(word)))
}

/// Fails, and shows the messages, unless one of them holds all of `words`.
#[track_caller]
pub fn assert_mentions<T: ToString>(messages: &[T], words: &[&str]) {
    let texts: Vec<String> = messages.iter().map(T::to_string).collect();
    assert!(mentions(&texts, words), "{words:?} not in {texts:#?}");
}
