//! The game in the real window.

use std::fs;

use tilebeat::base::{Color, IVec2, PixelRect, ivec2};
use tilebeat::formats::{MemoryFiles, level, picture};
use tilebeat::model::map::{BlendMode, Content, Keyword, Map, Orientation};
use tilebeat::model::picture::{Picture, premultiply};
use tilebeat::render::{Canvas, Quad};

use super::letters::difference;
use super::random_maps::random_map;
use crate::support::Sandbox;
use crate::support::display::Display;

const BACKGROUND: Color = Color::hex(0x30_2040);
/// The hero and its shadow fit in a square of this side.
const HERO: i32 = 40;

/// A map that stands still, on which the hero does too, saved as `level.tmx`.
fn saved(sandbox: &Sandbox, orientation: Orientation, seed: u64) {
    let mut map = Map {
        background: Some(BACKGROUND),
        ..random_map(orientation, seed)
    }
    .with("view", "top");
    map.tilesets
        .iter_mut()
        .for_each(|tileset| tileset.tiles.clear());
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
fn rendered(sandbox: &Sandbox) -> Picture {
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
    PixelRect::at(centered, IVec2::ONE)
        .grown(8)
        .points()
        .any(|corner| {
            let mut wrong = wanted.bounds().points().filter(|at| {
                let seen = (corner + *at) * zoom;
                difference(window.pixel(seen.x, seen.y), wanted.pixel(at.x, at.y)) > 8
            });
            let within_hero = |area: PixelRect| (area.size().max_element() <= HERO).then_some(area);
            wrong
                .try_fold(PixelRect::default(), |area, at| {
                    within_hero(area.union(PixelRect::at(at, IVec2::ONE)))
                })
                .is_some()
        })
}

#[test]
fn the_window_shows_what_render_draws_on_each_orientation() {
    let display = Display::start();
    for (seed, (orientation, word)) in (0..).zip(Orientation::WORDS) {
        let sandbox = Sandbox::new();
        saved(&sandbox, *orientation, seed);
        let wanted = rendered(&sandbox);
        for (renderer, zoom, size) in [("software", 1, "640x560"), ("opengl", 2, "1000x880")] {
            let mut command = sandbox.command(&[
                "play",
                "level.tmx",
                "--zoom",
                &zoom.to_string(),
                "--size",
                size,
                "--fps",
                "10",
            ]);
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
    let (display, sandbox) = (Display::start(), Sandbox::new());
    saved(&sandbox, Orientation::Orthogonal, 0);
    let wanted = rendered(&sandbox);
    let game = display.launch(sandbox.command(&[
        "play",
        "level.tmx",
        "--zoom",
        "1",
        "--size",
        "200x100",
        "--fps",
        "10",
        "--json",
    ]));
    game.resize(ivec2(601, 481));
    let window = game.wait_for_picture("the whole map", |window| shows(window, &wanted, 1));
    assert_eq!(
        (window.size(), window.pixel(590, 300)),
        (ivec2(601, 481), premultiply(BACKGROUND))
    );
    let output = game.quit();
    assert!(output.status.success());
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["outcome"],
        "playing"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_works_without_one() {
    let message = Sandbox::new().fails(&[]);
    assert!(
        ["no display", "tilebeat render", "--headless"]
            .iter()
            .all(|words| message.contains(words)),
        "{message}"
    );
}
