//! Putting a map right with the mouse, through the whole app.

mod doors_and_goals;
mod hero;
mod pointing;
mod saving;

use std::fs;
use std::sync::Arc;

use tilebeat::base::{Color, Vec2, ivec2, vec2};
use tilebeat::formats::level;
use tilebeat::formats::picture::encode_png;
use tilebeat::game::app::title;
use tilebeat::game::plan::Overrides;
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::game::ui::toolkit::colors;
use tilebeat::import;
use tilebeat::library::GameFiles;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};
use tilebeat::model::picture::Picture;

use super::{play_level, record_level, write_corridor};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, assert_contains};

const LEVEL: &str = "maps/yard.tmx";
const SIDECAR: &str = "maps/yard.tmx.toml";
const FOLDER_SIDECAR: &str = "maps/tilebeat.toml";

/// The middles of things in [`yard`], in map pixels.
const FIRST_POST: Vec2 = vec2(104.0, 168.0);
const SECOND_POST: Vec2 = vec2(136.0, 168.0);
const THING: Vec2 = vec2(248.0, 168.0);
const OPEN_FLOOR: Vec2 = vec2(200.0, 168.0);

const SAVE_FOR_MAP: [Key; 2] = [Key::ESCAPE, Key::RETURN];
const SAVE_FOR_FOLDER: [Key; 3] = [Key::ESCAPE, Key::DOWN, Key::RETURN];

/// A floor with two posts and an object on it, none of which mean anything.
fn yard() -> Sandbox {
    let sky = "0,".repeat(20 * 10);
    let no_tiles = "0,".repeat(19) + "0";
    let floor = "1,".repeat(19) + "1";
    let posts = "0,0,0,0,0,0,2,0,3,0,0,0,0,0,0,0,0,0,0,0,";
    let map = format!(
        r#"<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
 <properties><property name="view" value="side"/></properties>
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="../assets/font.png"/></tileset>
 <layer name="ground" width="20" height="12"><data encoding="csv">{sky}{no_tiles},{floor}</data></layer>
 <layer name="zwei" width="20" height="12"><data encoding="csv">{sky}{posts}{no_tiles}</data></layer>
 <objectgroup name="drei">
  <object id="1" class="player" x="32" y="160" width="16" height="16"/>
  <object id="2" class="dings" x="240" y="160" width="16" height="16"/>
 </objectgroup>
</map>"#
    );
    let sandbox = Sandbox::new();
    sandbox.write(LEVEL, map);
    sandbox
}

fn teach(sandbox: &Sandbox) -> Rig {
    let mut rig = play_level(sandbox, LEVEL);
    rig.press(&[Key::F5]);
    rig
}

/// The yard's 192 rows of pixels fill the 608 between the panels.
fn in_window(point: Vec2) -> Vec2 {
    vec2(528.0, 384.0) + (point - vec2(160.0, 96.0)) * 608.0 / 192.0
}

fn send(rig: &mut Rig, events: impl IntoIterator<Item = InputEvent>) {
    for event in events {
        rig.app.handle(event);
    }
    rig.wait(0.3);
}

fn drag(rig: &mut Rig, from: Vec2, to: Vec2) {
    let events = [
        InputEvent::Click(in_window(from)),
        InputEvent::PointerMoved(in_window(to)),
        InputEvent::Release(in_window(to)),
    ];
    send(rig, events);
}

fn click(rig: &mut Rig, point: Vec2) {
    drag(rig, point, point);
}

fn hover(rig: &mut Rig, point: Vec2) {
    let points = [Vec2::ZERO, in_window(point)];
    send(rig, points.map(InputEvent::PointerMoved));
}

fn hero_x(rig: &Rig) -> f64 {
    rig.state()["player"]["x"].as_f64().unwrap()
}

/// Whether the hero, walking right, stops at the first post.
fn is_blocked(rig: &mut Rig) -> bool {
    rig.hold(Key::D, 1.0);
    hero_x(rig) < 96.0
}

fn has_notice(rig: &Rig, words: &str) -> bool {
    let mut notices = rig.app.services.notices.texts();
    notices.any(|text| text.contains(words))
}

fn middle_of(x: i32, y: i32) -> Vec2 {
    ivec2(x, y).as_vec2() * 16.0 + 8.0
}

/// A layer as large as the yard, with the tile that `tile_at` gives for each column and row.
fn layer(id: u32, name: &str, tile_at: impl Fn(i32, i32) -> u32) -> String {
    let tiles = (0..20 * 12).map(|index| tile_at(index % 20, index / 20).to_string());
    let tiles = tiles.collect::<Vec<_>>().join(",");
    format!(
        r#"<layer id="{id}" name="{name}" width="20" height="12"><data encoding="csv">{tiles}</data></layer>"#
    )
}

fn floor(name: &str) -> String {
    layer(1, name, |_, y| u32::from(y == 11))
}

/// Another game's map, with a start on the left. Of its four tiles, the last is blank.
fn foreign_yard(layers: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    let color_at = |x| Color::WHITE.faded(if x < 48 { 1.0 } else { 0.0 });
    let art = Picture::from_fn(ivec2(64, 16), |point| color_at(point.x));
    sandbox.write("maps/art.png", encode_png(&art).unwrap());
    let map = format!(
        r#"<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="art.png"/></tileset>
 {}
 <objectgroup id="9" name="drei"><object id="1" name="hero" x="32" y="160" width="16" height="16"/></objectgroup>
</map>"#,
        layers.concat()
    );
    sandbox.write(LEVEL, map);
    sandbox
}

const FINISH: &str = r#"<objectgroup id="8"><object id="2" name="finish" x="288" y="160" width="16" height="16"/></objectgroup>"#;

/// The indices of the goals and portals that the hero is not found to get to, by the saved files.
fn missed_spawns(sandbox: &Sandbox) -> Vec<usize> {
    let source = import::level_source(GameFiles::default());
    let plan = source.plan(&LevelChoice::at(sandbox.path(LEVEL))).unwrap();
    source.hero_reach(&plan).unwrap().missed_spawns
}
