//! The game in the real window.

use std::fs;
use std::process::Command;

use tilebeat::base::{Color, IVec2, PixelRect, ivec2};
use tilebeat::formats::{MemoryFiles, level, picture};
use tilebeat::model::map::{BlendMode, Content, Keyword, Map, Orientation};
use tilebeat::model::picture::{Picture, premultiply};
use tilebeat::render::{Canvas, Quad};

use super::letters::difference;
use super::random_maps::random_map;
use crate::suite::support::Sandbox;
use crate::suite::support::display::Display;

const BACKGROUND: Color = Color::hex(0x30_2040);
/// The hero and its shadow fit in a square of this side.
const HERO_SIDE: i32 = 40;
/// How far two channels may differ and still count as the same colour.
const TOLERANCE: u8 = 8;

/// A random map with no animation, seen from above so that the hero stands still too.
fn still_map(orientation: Orientation, seed: u64) -> Map {
    let mut map = random_map(orientation, seed).with("view", "top");
    map.background = Some(BACKGROUND);
    for tileset in &mut map.tilesets {
        tileset.tiles.clear();
    }
    map.for_each_layer(|layer| layer.properties.set("role", "background"));

    // The export has no background for a blend mode to mix with, so one is put under the layer that has a mode.
    map.layers[2].blend = BlendMode::Overlay;
    let mut under = map.layers[2].clone();
    if let Content::Image(layer) = &mut under.content {
        let image = layer.image.as_mut().unwrap();
        image.picture = Picture::from_fn(image.size, |_| Color::hex(0x80_6040)).into();
    }
    under.blend = BlendMode::Normal;
    map.layers.insert(0, under);
    map
}

/// Writes a [`still_map`] as `level.tmx`.
fn write_level(sandbox: &Sandbox, orientation: Orientation, seed: u64) {
    let map = still_map(orientation, seed);
    let written = level::write(
        &map,
        &MemoryFiles::default(),
        &sandbox.path("level.tmx"),
        &|_| None,
    )
    .unwrap();
    for (path, bytes) in written.files {
        fs::write(path, bytes).unwrap();
    }
}

/// What `render` writes, over the map's background colour.
fn render(sandbox: &Sandbox) -> Picture {
    sandbox.succeeds(&["render", "level.tmx", "-o", "out.png"]);
    let export = picture::decode(&fs::read(sandbox.path("out.png")).unwrap(), None).unwrap();
    let mut picture = Picture::from_fn(export.size(), |_| BACKGROUND);
    Canvas::new(&mut picture).draw(&Quad::from_picture(
        &export,
        export.bounds(),
        export.bounds().to_rect(),
    ));
    picture
}

/// Whether `wanted` shows near the middle of `window`, enlarged by `zoom`, in all but the hero's square.
fn shows(window: &Picture, wanted: &Picture, zoom: i32) -> bool {
    let centered = (window.size() / zoom - wanted.size()) / 2;
    let corners = PixelRect::at(centered, IVec2::ONE).grown(8);
    corners
        .points()
        .any(|corner| shows_at(window, wanted, zoom, corner))
}

fn shows_at(window: &Picture, wanted: &Picture, zoom: i32, corner: IVec2) -> bool {
    let mut wrong_area = PixelRect::default();
    for at in wanted.bounds().points() {
        let seen = (corner + at) * zoom;
        if difference(window.pixel(seen.x, seen.y), wanted.pixel(at.x, at.y)) > TOLERANCE {
            wrong_area = wrong_area.union(PixelRect::at(at, IVec2::ONE));
            if wrong_area.size().max_element() > HERO_SIDE {
                return false;
            }
        }
    }
    true
}

/// The command that plays `level.tmx`, at a low frame rate to spare the processor.
fn play(sandbox: &Sandbox, zoom: i32, size: &str) -> Command {
    let mut command = sandbox.command(&["play", "level.tmx", "--fps", "10"]);
    command.args(["--zoom", &zoom.to_string(), "--size", size]);
    command
}

#[test]
fn the_window_shows_what_render_draws_on_each_orientation() {
    let display = Display::start();
    for (seed, (orientation, word)) in (0..).zip(Orientation::WORDS) {
        let sandbox = Sandbox::new();
        write_level(&sandbox, *orientation, seed);
        let wanted = render(&sandbox);
        for (renderer, zoom, size) in [("software", 1, "640x560"), ("opengl", 2, "1000x880")] {
            let mut command = play(&sandbox, zoom, size);
            command.env("SDL_RENDER_DRIVER", renderer);
            let game = display.launch(command);
            game.wait_for_picture(&format!("the {word} map on {renderer}"), |window| {
                shows(window, &wanted, zoom)
            });
        }
    }
}

#[test]
fn the_window_follows_a_resize_and_ends_cleanly_on_sigterm() {
    let display = Display::start();
    let sandbox = Sandbox::new();
    write_level(&sandbox, Orientation::Orthogonal, 0);
    let wanted = render(&sandbox);
    let mut command = play(&sandbox, 1, "200x100");
    command.arg("--json");
    let game = display.launch(command);

    game.resize(ivec2(601, 481));
    let window = game.wait_for_picture("the whole map", |window| shows(window, &wanted, 1));
    assert_eq!(window.size(), ivec2(601, 481));
    assert_eq!(window.pixel(590, 300), premultiply(BACKGROUND));

    let output = game.quit();
    assert!(output.status.success());
    let state: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(state["outcome"], "playing");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_works_without_one() {
    let message = Sandbox::new().fails(&[]);
    for words in ["no display", "tilebeat render", "--headless"] {
        assert!(message.contains(words), "{message}");
    }
}
