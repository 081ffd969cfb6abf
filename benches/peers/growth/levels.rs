//! Seeded levels that hold very many of one thing, as TMX.

use serde_json::json;
use tilebeat::base::Random;

use crate::tmx::{
    BASIC_TILESET, EMPTY, GROUND, below, map, object, object_layer, object_with, tile_layer,
};

const FIELD_SIDE: usize = 1000;
const WORLD_COLUMNS: usize = 50;
const SCREEN_WIDTH: usize = 20;
const SCREEN_HEIGHT: usize = 15;

/// A walled room with the hero in its top left corner.
fn room(view: &str, width: usize, height: usize, objects: &str) -> String {
    let mut cells = vec![GROUND; width * height];
    for row in 1..height - 1 {
        cells[row * width + 1..(row + 1) * width - 1].fill(EMPTY);
    }
    let view = format!(r#"<properties><property name="view" value="{view}"/></properties>"#);
    let tiles = tile_layer("tiles", width, &cells);
    let objects = object_layer(&(object("player", 1, 1) + objects));
    map(
        width,
        height,
        &format!("{view}{BASIC_TILESET}{tiles}{objects}"),
    )
}

/// Objects in random cells of a room, of each class in turn. Its top row is left free.
fn scatter(
    classes: &[&str],
    count: usize,
    width: usize,
    height: usize,
    random: &mut Random,
) -> String {
    let mut objects = String::new();
    for class in classes.iter().cycle().take(count) {
        let column = 1 + below(random, width - 2);
        let row = 2 + below(random, height - 3);
        objects += &object(class, column, row);
    }
    objects
}

/// A field of a million cells, seen from above, with objects of these classes.
pub fn field(classes: &[&str], count: usize, random: &mut Random) -> String {
    let objects = scatter(classes, count, FIELD_SIDE, FIELD_SIDE, random);
    room("top", FIELD_SIDE, FIELD_SIDE, &objects)
}

/// One room with nothing in it but enemies.
pub fn arena(view: &str, width: usize, height: usize, count: usize, random: &mut Random) -> String {
    let enemies = scatter(&["enemy"], count, width, height, random);
    room(view, width, height, &enemies)
}

/// A field with `count` enemies, and as many breakable blocks that are six tiles wide.
pub fn quarry(count: usize, random: &mut Random) -> String {
    let mut objects = scatter(&["enemy"], count, FIELD_SIDE, FIELD_SIDE, random);
    for _ in 0..count {
        let column = 1 + below(random, FIELD_SIDE - 8);
        let row = 2 + below(random, FIELD_SIDE - 3);
        let breakable = r#"<property name="breakable" type="bool" value="true"/>"#;
        objects += &object_with("obstacle", column, row, 6, breakable);
    }
    room("top", FIELD_SIDE, FIELD_SIDE, &objects)
}

/// One map of a world: a floor, an empty layer in front, a coin and an enemy.
pub fn screen(has_start: bool) -> String {
    let mut cells = vec![EMPTY; SCREEN_WIDTH * SCREEN_HEIGHT];
    let front = tile_layer("foreground", SCREEN_WIDTH, &cells);
    cells[SCREEN_WIDTH * (SCREEN_HEIGHT - 1)..].fill(GROUND);
    let tiles = tile_layer("tiles", SCREEN_WIDTH, &cells);

    let row = SCREEN_HEIGHT - 2;
    let mut objects = object("coin", 6, row) + &object("enemy", 12, row);
    if has_start {
        objects += &object("player", 1, row);
    }
    let objects = object_layer(&objects);
    let body = format!("{BASIC_TILESET}{tiles}{objects}{front}");
    map(SCREEN_WIDTH, SCREEN_HEIGHT, &body)
}

pub fn screen_name(index: usize) -> String {
    format!("screen-{index}.tmx")
}

/// A `.world` file that lays so many screens side by side, in rows.
pub fn world(count: usize) -> String {
    let mut maps = Vec::new();
    for index in 0..count {
        let x = index % WORLD_COLUMNS * SCREEN_WIDTH * 16;
        let y = index / WORLD_COLUMNS * SCREEN_HEIGHT * 16;
        maps.push(json!({"fileName": screen_name(index), "x": x, "y": y}));
    }
    json!({"type": "world", "maps": maps}).to_string()
}
