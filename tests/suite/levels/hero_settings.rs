//! Where the hero's settings are read from, and what is said about mistakes in them.

use std::path::Path;

use tilebeat::base::ivec2;
use tilebeat::game::HeroStats;
use tilebeat::model::map::{Map, Sidecar};
use tilebeat::physics::Surface;

use super::drawn::{assert_mentions, foreign, level, plan, surface};

fn room() -> Map {
    level("side", "... .@. ###", [])
}

/// Sidecars must be added nearest first.
fn with_sidecar(mut map: Map, name: &str, text: &str) -> Map {
    let sidecar = Sidecar::new(Path::new(name), text.parse().unwrap(), text);
    map.sidecars.push(sidecar.unwrap());
    map
}

#[test]
fn the_nearest_place_wins_key_by_key() {
    let mut map = room().with("hero.hearts", 6).with("hero.air_jumps", 2);
    map = with_sidecar(map, "level.tmx.toml", "[hero]\nhearts = 5");
    map = with_sidecar(
        map,
        "tilebeat.toml",
        "hero.air_jumps = 3\nhero.dash = false",
    );
    let game = "[hero]\ndash = true\nglide = true\nhit_box = '10x12'\nsprite = 'hero'";
    let plan = plan(with_sidecar(map, "game.toml", game));

    let expected = HeroStats {
        hearts: 5,
        air_jumps: 2,
        glide: true,
        ..HeroStats::DEFAULT
    };
    assert_eq!(plan.metrics.stats, expected);
    assert_eq!(plan.metrics.body, ivec2(10, 12));
    assert_eq!(plan.diagnostics, []);
}

#[test]
fn another_games_properties_change_nothing() {
    let map = room().with("gravity", 20).with("dash", true);
    let plan = plan(
        map.with("hero", "knight")
            .with("bounce", 0)
            .with("ice", "0"),
    );
    assert_eq!(plan.metrics.stats, HeroStats::DEFAULT);
    assert_eq!(surface(&plan, 0, 2), Surface::SOLID);
    assert_eq!(plan.diagnostics, []);
}

#[test]
fn ice_is_never_guessed_but_can_be_listed() {
    let map = || foreign("ice", "... ... ###").with("view", "side");
    assert!(!plan(map()).terrain.has_any(Surface::ICE));
    let listed = plan(with_sidecar(map(), "level.tmx.toml", "ice = ['ice']"));
    assert_eq!(surface(&listed, 0, 2), Surface::SOLID | Surface::ICE);
}

#[test]
fn a_mistake_gives_its_file_line_and_cause() {
    let text =
        "glide = true\n[hero]\nair_jump = 1\ngravity = 9.8\nhit_box = '1x900'\ndash = 'maybe'";
    let map = with_sidecar(room().with("hero.hearts", 0), "level.tmx.toml", text);
    let plan = plan(with_sidecar(map, "game.toml", "\nhero = 'fox.png'"));
    for words in [
        ["level.tmx.toml", "'glide'", "under a line [hero]"],
        [
            "level.tmx.toml: line 3",
            "'air_jump'",
            "did you mean 'air_jumps'",
        ],
        [
            "level.tmx.toml: line 4",
            "'gravity'",
            "100 to 5000, not '9.8'",
        ],
        ["level.tmx.toml: line 5", "'hit_box'", "4 to 128"],
        ["level.tmx.toml: line 6", "'dash'", "true or false"],
        ["level.tmx", "map property 'hero.hearts'", "1 to 20"],
        ["game.toml: line 2", "'hero'", "must be a table"],
    ] {
        assert_mentions(&plan.diagnostics, &words);
    }
    assert_eq!(plan.metrics.stats, HeroStats::DEFAULT);
}
