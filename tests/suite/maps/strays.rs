//! What lies beside a CSV level and is no part of it: other pictures, and other levels.

use std::path::Path;

use tilebeat::base::{Color, IVec2, Random, ivec2};
use tilebeat::formats::{MemoryFiles, level, picture};
use tilebeat::model::picture::Picture;

use super::{no_files, read};
use crate::support::Sandbox;

const WHOLE: &str = "\
-1,-1,-1,-1,-1,-1
 6,-1, 4,-1,-1, 7
 0, 0, 0, 0, 0, 0
";
const UNFINISHED: &str = "\
-1,-1,-1,-1,-1,-1
-1,-1, 4,-1,-1,-1
 0, 0, 0, 0, 0, 0
";
const FOR_A_LARGER_SHEET: &str = "\
50,51,52
 1, 2, 3
";

fn png(size: IVec2, color: impl FnMut(IVec2) -> Color) -> Vec<u8> {
    picture::encode_png(&Picture::from_fn(size, color)).unwrap()
}

/// The colour at `point` of tile number `tile`, which has a dark spot.
fn tile_color(tile: i32, point: IVec2) -> Color {
    if point % 16 == ivec2(5, 5) {
        Color::BLACK
    } else {
        Color::hex(((tile + 1) * 0x35_5b97) as u32 & 0xff_ffff)
    }
}

fn sheet() -> Vec<u8> {
    png(ivec2(128, 128), |point| {
        tile_color(point.y / 16 * 8 + point.x / 16, point)
    })
}

fn photo() -> Vec<u8> {
    let mut random = Random::new(1);
    png(ivec2(320, 240), |point| {
        let grain = random.rand_range(0..30) as i32;
        Color {
            r: (point.x / 2 + grain) as u8,
            g: point.y as u8,
            b: 90,
            a: 255,
        }
    })
}

/// Another program's picture of a level.
fn scene() -> Vec<u8> {
    png(ivec2(320, 160), |point| {
        tile_color((point.x / 16 + point.y / 16) % 3, point)
    })
}

fn logo() -> Vec<u8> {
    png(ivec2(128, 128), |point| {
        if (point - 64).length_squared() < 55 * 55 {
            Color::WHITE
        } else {
            Color::CLEAR
        }
    })
}

fn tileset(files: &MemoryFiles, csv: &str) -> String {
    read(files.clone(), "cave.csv", csv).tilesets[0]
        .name
        .to_string()
}

#[test]
fn a_stray_picture_is_not_a_tileset() {
    for (name, stray) in [("holiday", photo()), ("preview", scene()), ("logo", logo())] {
        let files = no_files().with(format!("{name}.png"), stray);
        assert_eq!(
            [tileset(&files, WHOLE), tileset(&files, UNFINISHED)],
            ["basic"; 2],
            "{name}"
        );
    }
    assert_eq!(
        tileset(&no_files().with("holiday.png", photo()), FOR_A_LARGER_SHEET),
        "basic"
    );
}

#[test]
fn a_sheet_is_found_among_strays_but_takes_no_typed_goal_away() {
    let files = no_files()
        .with("dungeon.png", sheet())
        .with("holiday.png", photo())
        .with("logo.png", logo());
    assert_eq!(
        [UNFINISHED, FOR_A_LARGER_SHEET, WHOLE].map(|csv| tileset(&files, csv)),
        ["dungeon", "dungeon", "basic"]
    );
    assert_eq!(
        tileset(&files.with("MyTiles16.png", sheet()), WHOLE),
        "MyTiles16"
    );
}

#[test]
fn a_backdrop_is_not_a_tileset() {
    let files = no_files()
        .with("wall.png", sheet())
        .with("cave.csv.toml", "[[backdrops]]\npicture = 'wall.png'");
    assert_eq!(tileset(&files, UNFINISHED), "basic");
}

#[test]
fn our_own_pictures_are_not_a_tileset_whatever_their_names() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/cave.csv", WHOLE);
    for name in ["maps/cave.png", "maps/tiles.png"] {
        for call in [
            "check maps/cave.csv --map",
            "render maps/cave.csv -o",
            "maps/cave.csv --headless --screenshot",
        ] {
            sandbox.succeeds(&call.split(' ').chain([name]).collect::<Vec<_>>());
            assert_eq!(
                sandbox.json(&["check", "maps/cave.csv", "--json"])["files"][0]["verdict"],
                "won",
                "{call}"
            );
        }
    }
}

#[test]
fn nor_is_a_reach_map_from_before_they_were_marked() {
    let sandbox = Sandbox::new();
    sandbox.write("cave.csv", WHOLE);
    sandbox.succeeds(&["check", "cave.csv", "--map", "reach.png"]);
    let drawn = picture::decode(&std::fs::read(sandbox.path("reach.png")).unwrap(), None).unwrap();
    for name in ["cave.png", "reach.png"] {
        let files = no_files().with(name, picture::encode_png(&drawn).unwrap());
        assert_eq!(
            [tileset(&files, WHOLE), tileset(&files, UNFINISHED)],
            ["basic"; 2],
            "{name}"
        );
    }
}

fn listed(files: &MemoryFiles) -> Vec<String> {
    level::list(files, Path::new("maps"))
        .iter()
        .map(|path| path.display().to_string().replace('\\', "/"))
        .collect()
}

#[test]
fn whole_levels_in_one_folder_stay_apart() {
    let by_content = no_files()
        .with("maps/mine/cave.csv", WHOLE)
        .with("maps/mine/hill.csv", WHOLE);
    assert_eq!(
        listed(&by_content),
        ["maps/mine/cave.csv", "maps/mine/hill.csv"]
    );
    let by_name = no_files()
        .with("maps/mine/Level 1.csv", "50,51")
        .with("maps/mine/Level 2.csv", "52,53");
    assert_eq!(
        listed(&by_name),
        ["maps/mine/Level 1.csv", "maps/mine/Level 2.csv"]
    );
    let refusal = level::read(&by_content, Path::new("maps/mine"))
        .unwrap_err()
        .to_string();
    assert!(
        refusal.contains("'cave.csv', 'hill.csv'") && refusal.contains("mine.toml"),
        "{refusal}"
    );

    let said_to_be_layers = by_content.with("maps/mine.toml", "layers = ['cave', 'hill']");
    assert_eq!(listed(&said_to_be_layers), ["maps/mine"]);
    assert_eq!(
        level::read(&said_to_be_layers, Path::new("maps/mine"))
            .unwrap()
            .layers
            .len(),
        2
    );
}

#[test]
fn the_layers_of_one_level_stay_together() {
    let files = no_files()
        .with("maps/a/level1_main.csv", WHOLE)
        .with("maps/a/level1_back.csv", UNFINISHED);
    assert_eq!(listed(&files), ["maps/a"]);
}
