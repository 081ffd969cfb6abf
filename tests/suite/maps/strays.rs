//! What lies beside a CSV level and is no part of it: other pictures, and other levels.

use std::fs;
use std::path::Path;

use tilebeat::base::{Color, IVec2, Random, ivec2};
use tilebeat::formats::{MemoryFiles, level, picture};
use tilebeat::model::picture::Picture;

use super::{no_files, read};
use crate::suite::support::{Sandbox, arguments, assert_contains};

/// A level for the built-in sheet, with a start (6), a coin (4) and a goal (7).
const WHOLE: &str = "\
-1,-1,-1,-1,-1,-1
 6,-1, 4,-1,-1, 7
 0, 0, 0, 0, 0, 0
";
/// The same without its start and goal.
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
        // Any large odd step gives neighbouring tiles very different colours.
        let rgb = (tile as u32 + 1) * 0x35_5b97;
        Color::hex(rgb & 0xff_ffff)
    }
}

/// 64 different tiles.
fn sheet() -> Vec<u8> {
    png(ivec2(128, 128), |point| {
        tile_color(point.y / 16 * 8 + point.x / 16, point)
    })
}

/// A smooth gradient with some grain.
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

/// A disc on a clear ground.
fn logo() -> Vec<u8> {
    png(ivec2(128, 128), |point| {
        if (point - 64).length_squared() < 55 * 55 {
            Color::WHITE
        } else {
            Color::CLEAR
        }
    })
}

/// The name of the tileset that `cave.csv` gets among `files`.
fn tileset_name(files: &MemoryFiles, csv: &str) -> String {
    let map = read(files.clone(), "cave.csv", csv);
    map.tilesets[0].name.to_string()
}

fn sheet_among_strays() -> MemoryFiles {
    no_files()
        .with("dungeon.png", sheet())
        .with("holiday.png", photo())
        .with("logo.png", logo())
}

#[test]
fn a_stray_picture_is_not_a_tileset() {
    for (name, stray) in [("holiday", photo()), ("preview", scene()), ("logo", logo())] {
        let files = no_files().with(format!("{name}.png"), stray);
        assert_eq!(tileset_name(&files, WHOLE), "basic", "{name}");
        assert_eq!(tileset_name(&files, UNFINISHED), "basic", "{name}");
    }
}

#[test]
fn a_photo_is_not_a_tileset_even_if_the_built_in_sheet_is_too_small() {
    let files = no_files().with("holiday.png", photo());
    assert_eq!(tileset_name(&files, FOR_A_LARGER_SHEET), "basic");
}

#[test]
fn a_sheet_is_found_among_strays() {
    let files = sheet_among_strays();
    assert_eq!(tileset_name(&files, UNFINISHED), "dungeon");
    assert_eq!(tileset_name(&files, FOR_A_LARGER_SHEET), "dungeon");
}

#[test]
fn only_a_sheet_that_is_named_as_one_takes_a_typed_goal_away() {
    let files = sheet_among_strays();
    assert_eq!(tileset_name(&files, WHOLE), "basic");
    let files = files.with("MyTiles16.png", sheet());
    assert_eq!(tileset_name(&files, WHOLE), "MyTiles16");
}

#[test]
fn start_and_goal_are_halves_of_one_thing_only_within_a_row() {
    let side_by_side = "\
-1, 6, 7
-1, 0, 0
 0, 0, 0
";
    let across_rows = "\
-1,-1, 6
 7,-1, 0
 0, 0, 0
";
    let files = no_files().with("dungeon.png", sheet());
    assert_eq!(tileset_name(&files, side_by_side), "dungeon");
    assert_eq!(tileset_name(&files, across_rows), "basic");
}

#[test]
fn a_backdrop_is_not_a_tileset() {
    let files = no_files()
        .with("wall.png", sheet())
        .with("cave.csv.toml", "[[backdrops]]\npicture = 'wall.png'");
    assert_eq!(tileset_name(&files, UNFINISHED), "basic");
}

#[test]
fn a_backdrop_named_in_another_letter_case_is_not_a_tileset() {
    let sandbox = Sandbox::new();
    sandbox.write("cave.csv", UNFINISHED);
    sandbox.write("wall.png", sheet());
    sandbox.write("cave.csv.toml", "[[backdrops]]\npicture = 'Wall.PNG'");
    let level = sandbox.json(&["inspect", "cave.csv", "--json"]);
    assert_eq!(level["tilesets"][0]["name"], "basic");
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
            sandbox.succeeds(&arguments(&format!("{call} {name}")));
            let checked = sandbox.json(&["check", "maps/cave.csv", "--json"]);
            assert_eq!(checked["files"][0]["verdict"], "won", "{call}");
        }
    }
}

#[test]
fn a_check_map_from_before_they_were_marked_is_not_a_tileset() {
    let sandbox = Sandbox::new();
    sandbox.write("cave.csv", WHOLE);
    sandbox.succeeds(&["check", "cave.csv", "--map", "reach.png"]);
    let marked = fs::read(sandbox.path("reach.png")).unwrap();
    let pixels = picture::decode(&marked, None).unwrap();
    let unmarked = picture::encode_png(&pixels).unwrap();
    for name in ["cave.png", "reach.png"] {
        let files = no_files().with(name, unmarked.clone());
        assert_eq!(tileset_name(&files, WHOLE), "basic", "{name}");
        assert_eq!(tileset_name(&files, UNFINISHED), "basic", "{name}");
    }
}

/// The levels in `maps`, with forward slashes.
fn listed(files: &MemoryFiles) -> Vec<String> {
    let mut names = Vec::new();
    for path in level::list(files, Path::new("maps")) {
        names.push(path.to_string_lossy().replace('\\', "/"));
    }
    names
}

fn two_whole_levels() -> MemoryFiles {
    no_files()
        .with("maps/mine/cave.csv", WHOLE)
        .with("maps/mine/hill.csv", WHOLE)
}

#[test]
fn files_that_each_have_a_start_are_listed_apart() {
    let levels = listed(&two_whole_levels());
    assert_eq!(levels, ["maps/mine/cave.csv", "maps/mine/hill.csv"]);
}

#[test]
fn files_that_are_named_as_levels_are_listed_apart() {
    let files = no_files()
        .with("maps/mine/Level 1.csv", "50,51")
        .with("maps/mine/Level 2.csv", "52,53");
    let levels = listed(&files);
    assert_eq!(levels, ["maps/mine/Level 1.csv", "maps/mine/Level 2.csv"]);
}

#[test]
fn a_folder_of_whole_levels_is_not_read_as_one() {
    let error = level::read(&two_whole_levels(), Path::new("maps/mine")).unwrap_err();
    assert_contains(&error.to_string(), "'cave.csv', 'hill.csv'");
    assert_contains(&error.to_string(), "mine.toml");
}

#[test]
fn a_sidecar_makes_layers_of_whole_levels() {
    let files = two_whole_levels().with("maps/mine.toml", "layers = ['cave', 'hill']");
    assert_eq!(listed(&files), ["maps/mine"]);
    let map = level::read(&files, Path::new("maps/mine")).unwrap();
    assert_eq!(map.layers.len(), 2);
}

#[test]
fn the_layers_of_one_level_stay_together() {
    let files = no_files()
        .with("maps/a/level1_main.csv", WHOLE)
        .with("maps/a/level1_back.csv", UNFINISHED);
    assert_eq!(listed(&files), ["maps/a"]);
}
