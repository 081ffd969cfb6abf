//! Games and levels that have many of one thing. Each function writes into `folder`, and gives what is to be played.

use std::path::PathBuf;

use serde_json::json;
use tilebeat::base::{Color, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

use crate::harness::Bench;
use crate::songs::inputs::{random_lanes, sm};
use crate::tmx::{
    BASIC_TILESET, EMPTY, GROUND, map, object, object_layer, object_with, tile_layer, write_tileset,
};

const HEIGHT: usize = 15;
/// The row that stands on the floor.
const STREET: usize = HEIGHT - 2;
/// How many columns each thing along a street gets.
const SPACING: usize = 4;
const ROOM_WIDTH: usize = 40;

fn floor(width: usize) -> Vec<u32> {
    let mut cells = vec![EMPTY; width * HEIGHT];
    cells[width * (HEIGHT - 1)..].fill(GROUND);
    cells
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}" value="{value}"/>"#)
}

/// A level floor from the hero to the goal. `thing` gives the objects for an index and a column.
fn street(count: usize, thing: impl Fn(usize, usize) -> String) -> String {
    let width = (count + 2) * SPACING;
    let mut objects = object("player", 1, STREET) + &object("goal", width - 2, STREET);
    for index in 0..count {
        objects += &thing(index, (index + 1) * SPACING);
    }
    let tiles = tile_layer("tiles", width, &floor(width));
    let body = format!("{BASIC_TILESET}{tiles}{}", object_layer(&objects));
    map(width, HEIGHT, &body)
}

fn write_level(bench: &Bench, folder: &str, level: String) -> PathBuf {
    write_tileset(bench, folder);
    bench.write(format!("{folder}/maps/level.tmx"), level)
}

pub fn wiring(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let level = street(count, |index, column| {
        let sets = property("sets", &format!("flag{index}"));
        let when = property("when", &format!("flag{index} and flag{}", index / 2));
        object_with("trigger", column, STREET, 1, &sets)
            + &object_with("door", column + 2, STREET, 1, &when)
    });
    write_level(bench, folder, level)
}

pub fn dialogue(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let level = street(count, |index, column| {
        let mut text = format!("[sets met{index}] Good morning.");
        for line in 1..20 {
            text += &format!("&#10;[when met{index}] This is line {line} of what I know.");
        }
        object_with("talker", column, STREET, 1, &property("text", &text))
    });
    write_level(bench, folder, level)
}

pub fn classes(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let mut sidecar = String::new();
    for index in 0..count {
        let speed = 10 + index % 30;
        sidecar += &format!("[classes.bat{index}]\nbase = 'flyer'\nspeed = {speed}\n");
    }
    bench.write(format!("{folder}/maps/level.tmx.toml"), sidecar);
    let level = street(count, |index, column| {
        object(&format!("bat{index}"), column, STREET - 6)
    });
    write_level(bench, folder, level)
}

pub fn sprites(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    for index in 0..count {
        let color_at = |x: i32| Color::hex(index as u32 * 977 + x as u32 * 4099);
        let strip = Picture::from_fn(ivec2(16 * 32, 32), |at| color_at(at.x));
        let png = picture::encode_png(&strip).expect("it is a small picture");
        bench.write(format!("{folder}/maps/{index}.png"), png);
    }
    let level = street(count, |index, column| {
        let sprite = property("sprite", &format!("{index}.png"));
        object_with("coin", column, STREET, 1, &sprite)
    });
    write_level(bench, folder, level)
}

/// The levels lie in a row, with the hero in the first and the goal in the last.
pub fn ldtk(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let mut levels = Vec::new();
    for index in 0..count {
        let class = match index {
            0 => "Player",
            _ if index == count - 1 => "Goal",
            _ => "Coin",
        };
        let entity = json!({"__identifier": class, "iid": format!("thing-{index}"),
            "px": [64, STREET * 16], "__pivot": [0, 0], "width": 16, "height": 16});
        let things = json!({"__identifier": "Things", "layerDefUid": 1, "__gridSize": 16,
            "__cWid": ROOM_WIDTH, "__cHei": HEIGHT, "entityInstances": [entity]});
        let ground = json!({"__identifier": "Ground", "layerDefUid": 2, "__gridSize": 16,
            "__cWid": ROOM_WIDTH, "__cHei": HEIGHT, "intGridCsv": floor(ROOM_WIDTH)});
        levels.push(json!({"identifier": format!("Level_{index}"),
            "worldX": index * ROOM_WIDTH * 16, "worldY": 0,
            "pxWid": ROOM_WIDTH * 16, "pxHei": HEIGHT * 16, "layerInstances": [things, ground]}));
    }
    let layers = json!([
        {"uid": 1, "identifier": "Things", "__type": "Entities", "gridSize": 16},
        {"uid": 2, "identifier": "Ground", "__type": "IntGrid", "gridSize": 16,
         "intGridValues": [{"value": GROUND, "identifier": "walls", "color": "#804020"}]},
    ]);
    let project = json!({"jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": "Free",
        "defs": {"layers": layers, "tilesets": []}, "levels": levels});
    bench.write(format!("{folder}/world.ldtk"), project.to_string())
}

/// A ring of rooms, with none of our tiles or classes. Their doors only name the rooms on both sides.
pub fn foreign(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let stone = Picture::from_fn(ivec2(16, 16), |_| Color::hex(0x4f5573));
    let png = picture::encode_png(&stone).expect("it is a small picture");
    bench.write(format!("{folder}/stone.png"), png);
    let tileset = r#"<tileset firstgid="1" name="stone" tilewidth="16" tileheight="16"><image source="stone.png"/></tileset>"#;
    let tiles = tile_layer("Tile Layer 1", ROOM_WIDTH, &floor(ROOM_WIDTH));
    let door = |to: usize, column: usize| {
        let target = property("target", &format!("room{}", to % count));
        object_with("warp", column, STREET, 1, &target)
    };
    for index in 0..count {
        let objects =
            door(index + count - 1, 0) + &object("spawn", 5, STREET) + &door(index + 1, 39);
        let body = format!("{tileset}{tiles}{}", object_layer(&objects));
        let name = format!("{folder}/room{index}.tmx");
        bench.write(name, map(ROOM_WIDTH, HEIGHT, &body));
    }
    bench.path(format!("{folder}/room0.tmx"))
}

pub fn game(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let level = street(20, |_, column| object("coin", column, STREET));
    let mut levels = Vec::new();
    for index in 0..count {
        let name = format!("maps/level-{index}.tmx");
        bench.write(format!("{folder}/{name}"), &level);
        levels.push(name);
    }
    let settings = format!("title = 'Streets'\nlevels = {levels:?}");
    bench.write(format!("{folder}/game.toml"), settings);
    bench.path(folder)
}

pub fn chart(bench: &Bench, folder: &str, count: usize) -> PathBuf {
    let lanes = random_lanes(&mut bench.random(), count);
    bench.write(format!("{folder}/song.sm"), sm(&lanes))
}
