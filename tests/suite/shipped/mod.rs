//! The levels and songs that come with the game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;
use tilebeat::base::{IVec2, Vec2};
use tilebeat::formats::{level, sound};
use tilebeat::game::plan::Overrides;
use tilebeat::import;
use tilebeat::library::built_in;
use tilebeat::model::map::Content;
use tilebeat::model::sound::Track;
use tilebeat::render::Camera;

use crate::support::Sandbox;

const WORLDS: [&str; 4] = ["meadow", "market", "cistern", "belfry"];

fn in_repository(path: impl AsRef<Path>) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(path)
        .to_str()
        .unwrap()
        .to_owned()
}

fn story_levels(world: &str) -> [PathBuf; 2] {
    [1, 2].map(|number| format!("maps/{world}-{number}.tmx").into())
}

#[test]
fn each_level_is_won_by_its_recorded_keys() {
    let levels = level::list(built_in(), Path::new("maps"));
    assert!(
        WORLDS
            .into_iter()
            .flat_map(story_levels)
            .all(|story| levels.contains(&story)),
        "{levels:?}"
    );
    let sandbox = Sandbox::new();
    for level in levels {
        let (path, level) = (in_repository(&level), level.display());
        let end = sandbox.json(&[
            "play",
            &path,
            "--headless",
            "--json",
            "--input",
            &format!("{path}.keys"),
        ]);
        assert_eq!(
            end["outcome"], "won",
            "record it again: tilebeat check {level} --solution {level}.keys"
        );
    }
}

#[test]
fn check_has_nothing_to_report() {
    let report = Sandbox::new().json(&[
        "check",
        &in_repository("maps"),
        &in_repository("charts"),
        "--json",
    ]);
    assert_eq!(report["findings"], json!([]));
    let won = report["files"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|file| file["verdict"] == "won");
    assert_eq!(
        won.count(),
        level::list(built_in(), Path::new("maps")).len()
    );
}

#[test]
fn story_levels_keep_their_songs_tempo_and_leave_nothing_to_guess() {
    for world in WORLDS {
        let song = PathBuf::from(format!("charts/{world}/{world}.score"));
        let Track::Score(score) = sound::read(built_in(), &song).unwrap() else {
            panic!("{song:?} is not a score")
        };
        for path in story_levels(world) {
            let plan = import::plan(
                Arc::new(level::read(built_in(), &path).unwrap()),
                &Overrides::default(),
            );
            assert_eq!(plan.music.as_ref(), Some(&song), "{path:?}");
            assert_eq!(f64::from(plan.bpm), score.tempo, "{path:?}");
            assert_eq!(
                plan.guesses.first().map(ToString::to_string),
                None,
                "{path:?}"
            );
        }
    }
}

#[test]
fn backdrops_leave_no_gap_from_the_top_or_bottom_of_a_side_level() {
    for path in ["meadow", "cistern", "belfry"]
        .into_iter()
        .flat_map(story_levels)
    {
        let map = level::read(built_in(), &path).unwrap();
        let bounds = map.pixel_bounds().to_rect();
        for (depth, flat) in map.flat_layers()[..3].iter().enumerate() {
            let Content::Image(layer) = &flat.layer.content else {
                panic!("{path:?} lacks a backdrop")
            };
            let height = layer.image.as_ref().unwrap().picture.size().y as f32;
            assert!(layer.repeat_x, "{path:?}");
            for y in [bounds.y, bounds.bottom()] {
                let camera = Camera::new(Vec2::Y * y, 1.0, IVec2::new(480, 270)).clamped_to(bounds);
                let seen = camera
                    .with_parallax(flat.parallax, map.parallax_origin.as_vec2())
                    .view()
                    .moved(-flat.offset);
                // Nearer layers are clear at the top, so only the sky has to reach it.
                let covered = (depth > 0 || seen.y >= 0.0) && seen.bottom() <= height;
                assert!(
                    covered || layer.repeat_y,
                    "{path:?}, layer {depth}: {seen:?}"
                );
            }
        }
    }
}
