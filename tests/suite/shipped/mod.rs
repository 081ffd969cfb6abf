//! The levels and songs that come with the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;
use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::formats::{level, sound};
use tilebeat::game::plan::Overrides;
use tilebeat::import;
use tilebeat::library::built_in;
use tilebeat::model::map::{Content, FlatLayer, Map};
use tilebeat::model::sound::Track;
use tilebeat::render::Camera;

use crate::suite::support::Sandbox;

const WORLDS: [&str; 4] = ["meadow", "market", "cistern", "belfry"];
const SIDE_VIEW_WORLDS: [&str; 3] = ["meadow", "cistern", "belfry"];
/// How many of a story level's layers, from the back, are its backdrop.
const BACKDROP_LAYERS: usize = 3;

/// The full path of a file in the repository, for the command line.
fn in_repository(path: impl AsRef<Path>) -> String {
    let full_path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    full_path.display().to_string()
}

fn all_levels() -> Vec<PathBuf> {
    level::list(built_in(), Path::new("maps"))
}

fn story_levels(world: &str) -> [PathBuf; 4] {
    ["1", "2", "3", "extra"].map(|name| PathBuf::from(format!("maps/{world}-{name}.tmx")))
}

#[test]
fn every_story_level_is_built_in() {
    let levels = all_levels();
    for path in WORLDS.into_iter().flat_map(story_levels) {
        assert!(levels.contains(&path), "{path:?} is not in {levels:?}");
    }
}

#[test]
fn each_level_is_won_by_its_recorded_keys() {
    let sandbox = Sandbox::new();
    for level in all_levels() {
        let path = level.display().to_string();
        let keys = format!("{path}.keys");
        let state = sandbox.json(&["play", &path, "--headless", "--json", "--input", &keys]);
        let name = level.display();
        assert_eq!(
            state["outcome"], "won",
            "record it again: tilebeat check {name} --solution {name}.keys"
        );
    }
}

#[test]
fn check_has_nothing_to_report() {
    let report = Sandbox::new().json(&["check", "maps", "charts", "--json"]);
    assert_eq!(report["findings"], json!([]));
    let files = report["files"].as_array().unwrap();
    let won = files.iter().filter(|file| file["verdict"] == "won");
    assert_eq!(won.count(), all_levels().len());
}

#[test]
fn no_story_level_after_the_first_is_won_without_looking() {
    let game: toml::Table = include_str!("../../../game.toml").parse().unwrap();
    let stops = game["levels"].as_array().unwrap();
    let paths = stops.iter().map(|stop| stop["path"].as_str().unwrap());
    let levels: Vec<&str> = paths.filter(|path| path.ends_with(".tmx")).collect();
    // Blind play takes none of the budget, so the searches can be cut short.
    let mut arguments = vec!["check", "--playtest", "--budget", "0", "--json"];
    arguments.extend(&levels[1..]);
    let report = Sandbox::new().json(&arguments);
    assert_eq!(report["files"].as_array().unwrap().len(), levels.len() - 1);
    for finding in report["findings"].as_array().unwrap() {
        assert!(
            !finding.to_string().contains("is won by holding"),
            "{finding}"
        );
    }
}

#[test]
fn the_markets_recordings_lose_at_another_tempo() {
    let sandbox = Sandbox::new();
    for level in story_levels("market") {
        let text = fs::read_to_string(in_repository(&level)).unwrap();
        let moved = text.replace("\"../", &format!("\"{}/", env!("CARGO_MANIFEST_DIR")));
        let keys = in_repository(level.with_extension("tmx.keys"));
        for (bpm, is_won) in [("116.0", true), ("130.0", false)] {
            sandbox.write("a.tmx", moved.replace("\"116.0\"", &format!("\"{bpm}\"")));
            let flags = if level.ends_with("market-extra.tmx") {
                "ground_pound,dash"
            } else {
                "ground_pound"
            };
            let state = sandbox.json(&[
                "play",
                "a.tmx",
                "--headless",
                "--json",
                "--flags",
                flags,
                "--input",
                &keys,
            ]);
            assert_eq!(state["outcome"] == "won", is_won, "{level:?} at {bpm}");
        }
    }
}

#[test]
fn story_levels_keep_their_songs_tempo_and_leave_nothing_to_guess() {
    for world in WORLDS {
        let song = PathBuf::from(format!("charts/{world}/{world}.score"));
        let Track::Score(score) = sound::read(built_in(), &song).unwrap() else {
            panic!("{song:?} is not a score")
        };
        for path in story_levels(world) {
            let map = level::read(built_in(), &path).unwrap();
            let plan = import::plan(Arc::new(map), &Overrides::default());
            assert_eq!(plan.music.as_ref(), Some(&song), "{path:?}");
            assert_eq!(f64::from(plan.bpm), score.tempo, "{path:?}");
            assert!(plan.guesses.is_empty(), "{path:?}: {}", plan.guesses[0]);
        }
    }
}

/// The parts of a layer that the camera sees at the very top of the map and at the very bottom.
fn views_at_top_and_bottom(map: &Map, layer: &FlatLayer) -> [Rect; 2] {
    let bounds = map.pixel_bounds().to_rect();
    [bounds.y, bounds.bottom()].map(|y| {
        let camera = Camera::new(vec2(0.0, y), 1.0, ivec2(480, 270)).clamped_to(bounds);
        let layer_camera = camera.with_parallax(layer.parallax, map.parallax_origin.as_vec2());
        layer_camera.view().moved(-layer.offset)
    })
}

#[test]
fn backdrops_leave_no_gap_from_the_top_or_bottom_of_a_side_level() {
    for path in SIDE_VIEW_WORLDS.into_iter().flat_map(story_levels) {
        let map = level::read(built_in(), &path).unwrap();
        for (depth, flat) in map.flat_layers()[..BACKDROP_LAYERS].iter().enumerate() {
            let Content::Image(layer) = &flat.layer.content else {
                panic!("{path:?} lacks a backdrop")
            };
            let height = layer.image.as_ref().unwrap().picture.size().y as f32;
            assert!(layer.repeat_x, "{path:?}");
            if layer.repeat_y {
                continue;
            }
            for view in views_at_top_and_bottom(&map, flat) {
                assert!(view.bottom() <= height, "{path:?}, layer {depth}: {view:?}");
                // Nearer layers are clear at the top, so only the sky has to reach it.
                if depth == 0 {
                    assert!(view.y >= 0.0, "{path:?}, the sky: {view:?}");
                }
            }
        }
    }
}
