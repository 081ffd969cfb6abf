//! CSV levels, their tilesets and their sidecars.

use std::path::Path;

use tilebeat::base::{Color, ivec2};
use tilebeat::formats::level::{self, ReadOptions};
use tilebeat::formats::{MemoryFiles, picture};
use tilebeat::model::map::{Gid, Map};
use tilebeat::model::picture::Picture;

use super::{SHEET, no_files, numbers, png, read, tmx};

fn sheet_of(files: MemoryFiles, csv: &str) -> (String, i32) {
    let map = read(files, "cave.csv", csv);
    (map.tilesets[0].name.to_string(), map.grid.tile_size.x)
}

fn names(map: &Map) -> Vec<&str> {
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
        assert_eq!(
            (map.grid.size, numbers(&map, 0)),
            (ivec2(3, 2), vec![1, 0, 3, 4, 5, 0]),
            "{form:?}"
        );
    }
}

#[test]
fn blank_rows_and_columns_count_where_blank_means_empty() {
    assert_eq!(
        read(no_files(), "a.csv", ",,,,\n0,,0,,\n,,,,\n").grid.size,
        ivec2(5, 3)
    );
}

#[test]
fn flip_bits_may_be_signed_or_unsigned() {
    let map = read(no_files(), "a.csv", "-2147483648,2147483650,1610612737");
    assert_eq!(
        numbers(&map, 0),
        [
            Gid::FLIP_X | 1,
            Gid::FLIP_X | 3,
            Gid::FLIP_Y | Gid::DIAGONAL | 2
        ]
    );
}

#[test]
fn the_tileset_is_the_namesake_then_the_only_free_picture_then_built_in() {
    let one = no_files().with("tiles.png", png(64, 64));
    let screenshot = picture::encode_screenshot(&Picture::new(ivec2(64, 64))).unwrap();
    assert_eq!(
        sheet_of(one.clone().with("Cave.PNG", png(48, 48)), "0"),
        ("Cave".into(), 16)
    );
    assert_eq!(sheet_of(one.clone(), "0"), ("tiles".into(), 32));
    assert_eq!(
        sheet_of(one.clone().with("cave.png", screenshot), "0"),
        ("tiles".into(), 32)
    );
    assert_eq!(
        sheet_of(
            one.clone()
                .with("sheet.png", png(8, 8))
                .with("b.tmx", tmx("", SHEET)),
            "0"
        ),
        ("tiles".into(), 32)
    );
    assert_eq!(
        sheet_of(one.with("more tiles.png", png(8, 8)), "0"),
        ("basic".into(), 16)
    );
}

#[test]
fn the_tile_size_holds_the_highest_id_and_can_be_cycled() {
    let files = no_files().with("tiles.png", png(96, 96));
    assert_eq!(
        ["8", "9", "36"].map(|id| sheet_of(files.clone(), id).1),
        [32, 16, 8]
    );
    let options = ReadOptions {
        tile_size: Some(24),
        ..Default::default()
    };
    let map = level::read_with(&files.with("a.csv", "9"), Path::new("a.csv"), &options).unwrap();
    assert_eq!(
        (map.grid.tile_size.x, map.tile_size_choices),
        (24, vec![16, 24, 8])
    );
}

#[test]
fn the_layer_that_covers_most_pixels_is_at_the_back() {
    let half_clear = Picture::from_fn(ivec2(64, 32), |at| {
        if at.x < 40 {
            Color::WHITE
        } else {
            Color::CLEAR
        }
    });
    let files = no_files()
        .with("cave/tiles.png", picture::encode_png(&half_clear).unwrap())
        .with("cave/1.csv", "0,-1,-1")
        .with("cave/2.csv", "0,1,1")
        .with("cave/3.csv", "0,0,0");
    assert_eq!(
        names(&level::read(&files, Path::new("cave")).unwrap()),
        ["3", "2", "1"]
    );
}

#[test]
fn sidecars_override_every_guess() {
    let own = "layers = ['b.csv', 'A']\ntile_size = [8, 12]\n[[backdrops]]\npicture = '../art.png'\nspeed = -4\ny = 9";
    let files = no_files()
        .with("art.png", png(64, 48))
        .with("tilebeat.toml", "tileset = 'art.png'\ntile_size = 32")
        .with("game/cave.toml", own)
        .with("game/cave/a.csv", "0,0")
        .with("game/cave/b.csv", "0,-1");
    let map = level::read(&files, Path::new("game/cave/")).unwrap();
    assert_eq!(
        (names(&map), map.grid.tile_size),
        (vec!["art", "b", "a"], ivec2(8, 12))
    );
    assert_eq!(
        (
            map.tilesets[0].name.as_str(),
            map.layers[0].properties.float_or("speed", 0.0)
        ),
        ("art", Ok(-4.0))
    );
    assert_eq!(
        map.export_bounds().bottom(),
        9 + 48,
        "a backdrop with a `y` does not repeat downwards"
    );
    assert_eq!((map.guesses, map.diagnostics), (vec![], vec![]));
}
