//! Other games' maps, each by itself: the hero that fits them, their walls, and what is drawn.

mod drawing;
mod hero;
mod roles;
mod starts_and_ends;

use tilebeat::base::{Color, IVec2, PixelRect, Vec2, ivec2};
use tilebeat::game::plan::LevelPlan;
use tilebeat::game::{HeroStats, View};
use tilebeat::model::map::{Image, Layer, Map, MapObject, Shape, TileData, Tileset};
use tilebeat::model::picture::Picture;
use tilebeat::physics::Surface;

use super::drawn::{
    assert_mentions, blank, classes, foreign, layer, level, numbered_layer, object, plan,
    start_cell, surface, tile_with,
};
use crate::suite::support::sidecars;

const USUAL_JUMP: i32 = 54;

fn named(name: &str, x: i32, y: i32) -> MapObject {
    object("", x, y, 1, 1).named(name)
}

fn with_objects(map: Map, objects: Vec<MapObject>) -> Map {
    map.with_layer(Layer::objects("things", objects))
}

/// A floor in row 15, with a wall of this many tiles between `@` and `G`.
fn course(wall_height: usize) -> String {
    let mut rows = vec!["...................."; 15 - wall_height];
    rows.extend(vec![".........##........."; wall_height - 1]);
    rows.extend([".@.......##.......G.", "####################"]);
    rows.join(" ")
}

fn foreign_course(wall_height: usize) -> Map {
    let map = foreign("ground", &course(wall_height)).with("view", "side");
    with_objects(map, vec![named("hero", 1, 14), named("finish", 18, 14)])
}

fn jump(plan: &LevelPlan) -> i32 {
    plan.metrics.stats.jump_height
}

const POND: &str = "
    ..~~~...
    ..~=~...
    ..~~~...
    ........";

/// Tile 1 has one colour, and tile 2 is art of many.
fn with_flat_tile(map: Map, color: Color) -> Map {
    let picture = Picture::from_fn(ivec2(32, 16), |point| match point.x {
        ..16 => color,
        _ => Color::hex(0x60_8040 + point.y as u32),
    });
    with_sheet(map, picture)
}

fn with_sheet(mut map: Map, picture: Picture) -> Map {
    map.tilesets[0] = Tileset::sheet("tiles", Image::new(picture), IVec2::splat(16));
    map.tilesets[0].first_gid = 1;
    map
}

/// Boxes of this name that lie on the floor of a [`course`].
fn boxes_on_the_floor(name: &str) -> Vec<MapObject> {
    let floor = object("", 0, 15, 20, 1).named(name);
    vec![floor, named("hero", 1, 14), named("finish", 18, 14)]
}
