//! CSV levels, their tilesets and their sidecars.

use std::path::Path;

use tilebeat::base::{Color, ivec2};
use tilebeat::formats::level::{self, ReadOptions};
use tilebeat::formats::{MemoryFiles, picture};
use tilebeat::model::map::{Gid, Map};
use tilebeat::model::picture::Picture;

use super::{SHEET, no_files, numbers, png, read, tmx};

/// The name of the tileset and the tile size that `cave.csv` gets among `files`.
fn guessed_sheet(files: MemoryFiles, csv: &str) -> (String, i32) {
    let map = read(files, "cave.csv", csv);
    (map.tilesets[0].name.to_string(), map.grid.tile_size.x)
}

fn with_tiles_png() -> MemoryFiles {
    no_files().with("tiles.png", png(64, 64))
}

fn layer_names(map: &Map) -> Vec<&str> {
    map.layers.iter().map(|layer| layer.name.as_str()).collect()
}

#[test]
fn spreadsheets_and_people_get_the_clean_files_cells() {
    for form in [
        "0,-1,2\n3,4,-1\n",
        "\u{feff}0,-1,2\r\n3,4,-1",
        "0,-1,2\r3,4,-1\r",
        "0;-1;2\n3;4;-1\n",
        "0\t\t2\n3\t4\t\n",
        "0  -1 2\n 3 4 -1\n",
        "0,,2\n3,4\n",
        "0,,2,\n3,4,,\n",
        "0,-1,2,\n3,4,-1,\n",
        "0,-1,2,,,\n3,4,-1,,,\n,,,,,\n,,,,,\n",
        "\n0, -1, 2\n\n  \n3, 4, -1\n\n",
        "\"0\",\"-1\",\"2\"\n\"3\",\"4\",\"\"\n",
        "0.0,-1.0,2.0\n3.0,4.0,-1.0\n",
        "0,0;-1,0;2,0\n3,0;4,0;-1,0\n",
        "My cave, first try,,\n,,\n0,-1,2\n3,4,-1\n",
        "sep=;\n0;-1;2\n3;4;-1\n",
        "# ground\n0,\u{2212}1,\u{ff12}\n3,4,'-1\n",
    ] {
        let map = read(no_files(), "a.CSV", form);
        assert_eq!(map.grid.size, ivec2(3, 2), "{form:?}");
        assert_eq!(numbers(&map, 0), [1, 0, 3, 4, 5, 0], "{form:?}");
    }
}

#[test]
fn blank_rows_and_columns_count_where_blank_means_empty() {
    let rows = "\
,,,,
0,,0,,
,,,,
";
    let map = read(no_files(), "a.csv", rows);
    assert_eq!(map.grid.size, ivec2(5, 3));
}

#[test]
fn flip_bits_may_be_signed_or_unsigned() {
    let map = read(no_files(), "a.csv", "-2147483648,2147483650,1610612737");
    let expected = [
        Gid::FLIP_X | 1,
        Gid::FLIP_X | 3,
        Gid::FLIP_Y | Gid::DIAGONAL | 2,
    ];
    assert_eq!(numbers(&map, 0), expected);
}

#[test]
fn the_picture_with_the_levels_name_comes_first() {
    let files = with_tiles_png().with("Cave.PNG", png(48, 48));
    assert_eq!(guessed_sheet(files, "0"), ("Cave".into(), 16));
}

#[test]
fn the_only_picture_named_as_a_sheet_comes_next() {
    assert_eq!(guessed_sheet(with_tiles_png(), "0"), ("tiles".into(), 32));
}

#[test]
fn a_screenshot_with_the_levels_name_is_passed_over() {
    let screenshot = picture::encode_screenshot(&Picture::new(ivec2(64, 64))).unwrap();
    let files = with_tiles_png().with("cave.png", screenshot);
    assert_eq!(guessed_sheet(files, "0"), ("tiles".into(), 32));
}

#[test]
fn a_picture_that_a_tiled_map_uses_is_passed_over() {
    let files = with_tiles_png()
        .with("sheet.png", png(8, 8))
        .with("b.tmx", tmx("", SHEET));
    assert_eq!(guessed_sheet(files, "0"), ("tiles".into(), 32));
}

#[test]
fn a_tiled_map_with_the_levels_name_does_not_take_its_picture_away() {
    let files = no_files()
        .with("sheet.png", png(64, 64))
        .with("cave.tmx", tmx("", SHEET));
    assert_eq!(guessed_sheet(files, "0"), ("sheet".into(), 32));
}

#[test]
fn between_two_likely_pictures_the_built_in_sheet_is_used() {
    let files = with_tiles_png().with("more tiles.png", png(8, 8));
    assert_eq!(guessed_sheet(files, "0"), ("basic".into(), 16));
}

#[test]
fn the_tile_size_holds_the_highest_id() {
    for (highest_id, expected) in [("8", 32), ("9", 16), ("36", 8)] {
        let files = no_files().with("tiles.png", png(96, 96));
        let (_, tile_size) = guessed_sheet(files, highest_id);
        assert_eq!(tile_size, expected, "{highest_id}");
    }
}

#[test]
fn another_tile_size_that_suits_can_be_chosen() {
    let files = no_files().with("tiles.png", png(96, 96)).with("a.csv", "9");
    let options = ReadOptions {
        tile_size: Some(24),
        ..ReadOptions::default()
    };
    let map = level::read_with(&files, Path::new("a.csv"), &options).unwrap();
    assert_eq!(map.grid.tile_size.x, 24);
    assert_eq!(map.tile_size_choices, [16, 24, 8]);
}

#[test]
fn the_layer_that_covers_most_pixels_is_at_the_back() {
    // Tile 0 is opaque, and tile 1 mostly clear.
    let sheet = Picture::from_fn(ivec2(64, 32), |at| {
        if at.x < 40 {
            Color::WHITE
        } else {
            Color::CLEAR
        }
    });
    let files = no_files()
        .with("cave/tiles.png", picture::encode_png(&sheet).unwrap())
        .with("cave/1.csv", "0,-1,-1")
        .with("cave/2.csv", "0,1,1")
        .with("cave/3.csv", "0,0,0");
    let map = level::read(&files, Path::new("cave")).unwrap();
    assert_eq!(layer_names(&map), ["3", "2", "1"]);
}

#[test]
fn sidecars_override_every_guess() {
    let own_sidecar = "
        layers = ['b.csv', 'A']
        tile_size = [8, 12]

        [[backdrops]]
        picture = '../art.png'
        speed = -4
        y = 9
    ";
    let files = no_files()
        .with("art.png", png(64, 48))
        .with("tilebeat.toml", "tileset = 'art.png'\ntile_size = 32")
        .with("game/cave.toml", own_sidecar)
        .with("game/cave/a.csv", "0,0")
        .with("game/cave/b.csv", "0,-1");
    let map = level::read(&files, Path::new("game/cave/")).unwrap();
    assert_eq!(layer_names(&map), ["art", "b", "a"]);
    assert_eq!(map.grid.tile_size, ivec2(8, 12));
    assert_eq!(map.tilesets[0].name, "art");
    assert_eq!(map.layers[0].properties.float_or("speed", 0.0), Ok(-4.0));
    // A backdrop with a `y` does not repeat downwards.
    assert_eq!(map.export_bounds().bottom(), 9 + 48);
    assert_eq!(map.guesses, Vec::<String>::new());
    assert_eq!(map.diagnostics, []);
}
