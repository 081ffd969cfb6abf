//! Sprite sheets that are files by themselves: strips, Aseprite's JSON and Aseprite's own files.

use std::path::Path;

use serde_json::json;
use tilebeat::base::{Color, Result, ivec2, vec2};
use tilebeat::formats::{MemoryFiles, picture};
use tilebeat::model::picture::Picture;
use tilebeat::model::sprites::SpriteSheet;

use super::aseprite_writer::{self as ase, GROUP, IMAGE_LAYER, TILEMAP, VISIBLE};
use crate::content::formats::sprites::read_sheet;
use crate::suite::support::assert_contains;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// A row of frames of 4x4 pixels. The red of each is its number.
fn strip(count: i32) -> Vec<u8> {
    let color = |x: i32| Color::hex((x as u32 / 4) << 16);
    picture::encode_png(&Picture::from_fn(ivec2(count * 4, 4), |at| color(at.x))).unwrap()
}

/// Frames of one pixel, numbered as in [`strip`].
fn aseprite(millis: &[u16], tags: &[(&str, u16, u16, u8, u16)]) -> Vec<u8> {
    let mut frames = Vec::new();
    for (&millis, number) in millis.iter().zip(0..) {
        frames.push((
            millis,
            vec![ase::cel(0, 0, 255, [1, 1], &[number, 0, 0, 255])],
        ));
    }
    frames[0]
        .1
        .extend([ase::layer(IMAGE_LAYER, VISIBLE, 0, 0), ase::tags(tags)]);
    ase::file([1, 1], 32, &frames)
}

fn read(name: &str, bytes: Vec<u8>) -> Result<SpriteSheet> {
    read_sheet(&MemoryFiles::default().with(name, bytes), Path::new(name))
}

fn read_with_json(json: &str) -> Result<SpriteSheet> {
    let files = MemoryFiles::default()
        .with("a.png", strip(3))
        .with("a.json", json);
    read_sheet(&files, Path::new("a.png"))
}

/// The number of the frame that shows in each of the first eight tenths of a second.
fn shown(sheet: &SpriteSheet, clip: &str) -> [u8; 8] {
    std::array::from_fn(|tenth| {
        let frame = sheet.frame(sheet.clip(clip).frame_at(tenth as f64 / 10.0 + 0.05));
        sheet.picture.pixel(frame.x, frame.y).to_be_bytes()[1]
    })
}

fn first_frame(size: [u16; 2], bits: u16, chunks: Vec<Vec<u8>>) -> Vec<u32> {
    let bytes = ase::file(size, bits, &[(100, chunks)]);
    picture::decode(&bytes, None).unwrap().pixels().to_vec()
}

#[test]
fn a_strip_of_squares_animates() {
    let sheet = read("a.png", strip(3)).unwrap();
    assert_eq!(shown(&sheet, "spin"), [0, 1, 2, 0, 1, 2, 0, 1]);
    assert_eq!(shown(&sheet, "off"), [0; 8]);
    let wide = picture::encode_png(&Picture::new(ivec2(10, 4))).unwrap();
    assert_eq!(read("a.png", wide).unwrap().frames.len(), 1);
}

#[test]
fn tags_keep_their_durations_direction_and_repeats() {
    let tags = [
        ("forward", 0, 3, 0, 0),
        ("reverse", 0, 2, 1, 0),
        ("ping pong", 0, 2, 2, 0),
        ("PongPing", 0, 2, 3, 2),
        ("twice", 0, 1, 0, 2),
        ("Open", 0, 2, 0, 0),
    ];
    let sheet = read("a.ase", aseprite(&[100, 100, 100, 300], &tags)).unwrap();
    assert_eq!(shown(&sheet, "forward"), [0, 1, 2, 3, 3, 3, 0, 1]);
    assert_eq!(shown(&sheet, "reverse"), [2, 1, 0, 2, 1, 0, 2, 1]);
    assert_eq!(shown(&sheet, "ping_pong"), [0, 1, 2, 1, 0, 1, 2, 1]);
    assert_eq!(shown(&sheet, "pong_ping"), [2, 1, 0, 1, 2, 2, 2, 2]);
    assert_eq!(shown(&sheet, "twice"), [0, 1, 0, 1, 1, 1, 1, 1]);
    assert_eq!(shown(&sheet, "open"), [0, 1, 2, 2, 2, 2, 2, 2]);
}

#[test]
fn a_missing_clip_has_a_stand_in() {
    let tags = [
        ("RUN", 1, 1, 0, 0),
        ("Jump", 2, 2, 0, 0),
        ("attack", 3, 3, 0, 0),
    ];
    let sheet = read("a.aseprite", aseprite(&[100; 4], &tags)).unwrap();
    for (clip, frame) in [
        ("walk", 1),
        ("move_up", 1),
        ("swim", 1),
        ("fall", 2),
        ("punch", 3),
        ("idle", 0),
        ("hurt", 0),
    ] {
        assert_eq!(shown(&sheet, clip), [frame; 8], "{clip}");
    }
    let untagged = read("a.aseprite", aseprite(&[100, 200], &[])).unwrap();
    assert_eq!(shown(&untagged, "move"), [0, 1, 1, 0, 1, 1, 0, 1]);
}

#[test]
fn json_is_read_as_a_hash_or_an_array() {
    let frame = |x, millis| json!({"frame": {"x": x, "y": 0, "w": 4, "h": 4}, "duration": millis});
    let meta = json!({"frameTags": [{"name": "Walk", "from": 0, "to": 2, "direction": "reverse", "repeat": "2"}]});
    let array = json!([frame(0, 100), frame(4, 200), frame(8, 100)]);
    let hash = json!({"a 9": array[0], "a 10": array[1], "a 11": array[2]});
    for frames in [array, hash] {
        let text = format!("\u{feff}{}\r\n", json!({"frames": frames, "meta": meta}));
        assert_eq!(
            shown(&read_with_json(&text).unwrap(), "walk"),
            [2, 1, 1, 0, 2, 1, 1, 0]
        );
    }
    let not_a_sheet = read_with_json(r#"{"tilewidth": 16}"#).unwrap();
    assert_eq!(not_a_sheet.frames.len(), 3);
}

#[test]
fn trimmed_frames_go_back_to_their_place() {
    let json = json!({
        "frames": [{"frame": {"x": 4, "y": 0, "w": 2, "h": 1}, "trimmed": true,
                    "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 4, "h": 2}}],
        "meta": {"slices": [{"keys": [{"bounds": {"x": 1, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 0, "y": 1}}]}]}
    });
    let sheet = read_with_json(&json.to_string()).unwrap();
    assert_eq!(
        sheet.picture.pixels(),
        [0, 0, 0, 0, 0, 0xff01_0000, 0xff01_0000, 0]
    );
    assert_eq!(sheet.anchor, vec2(1.0, 1.0));
}

#[test]
fn mistakes_in_json_have_a_place() {
    let frame = r#"{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}"#;
    for (json, expected) in [
        ("{\n\"frames\": [".to_owned(), "a.json: line 2"),
        (r#"{"frames": []}"#.to_owned(), "a.json: it lists no frames"),
        (
            r#"{"frames": [{"frame": {"x": 9, "w": 4, "h": 4}}]}"#.to_owned(),
            "a.json: frame 0: it ends at 13,4",
        ),
        (
            format!(
                r#"{{"frames": [{frame}], "meta": {{"frameTags": [{{"name": "x", "from": 0, "to": 1}}]}}}}"#
            ),
            "a.json: tag 'x'",
        ),
    ] {
        assert_contains(&read_with_json(&json).unwrap_err().to_string(), expected);
    }
}

#[test]
fn aseprite_layers_are_flattened() {
    let multiply = 1;
    let pixels = first_frame(
        [4, 1],
        32,
        vec![
            ase::layer(IMAGE_LAYER, VISIBLE, 0, 0),
            ase::layer(GROUP, 0, 0, 0),
            ase::layer(IMAGE_LAYER, VISIBLE, 1, 0),
            ase::layer(IMAGE_LAYER, VISIBLE, 0, 0),
            ase::layer(IMAGE_LAYER, VISIBLE, 0, multiply),
            ase::cel(0, -1, 255, [4, 1], &RED.repeat(4)),
            ase::cel(2, 0, 255, [4, 1], &BLUE.repeat(4)),
            ase::cel(3, 1, 51, [1, 1], &BLUE),
            ase::cel(4, 2, 255, [1, 1], &[128, 128, 128, 255]),
        ],
    );
    assert_eq!(pixels, [0xffff_0000, 0xffcc_0033, 0xff80_0000, 0]);
}

#[test]
fn aseprite_palettes_tilemaps_and_links_are_read() {
    let flip_x = 1 << 31;
    let pixels = first_frame(
        [6, 1],
        8,
        vec![
            ase::palette(&[BLUE, RED, BLUE]),
            ase::tileset(2, [2, 1], &[0, 0, 1, 2]),
            ase::layer(TILEMAP, VISIBLE, 0, 0),
            ase::tilemap_cel(0, &[1, 0, 1 | flip_x]),
        ],
    );
    assert_eq!(
        pixels,
        [0xffff_0000, 0xff00_00ff, 0, 0, 0xff00_00ff, 0xffff_0000]
    );

    let first = vec![
        ase::layer(IMAGE_LAYER, VISIBLE, 0, 0),
        ase::cel(0, 0, 255, [1, 1], &[9, 255]),
    ];
    let grey = ase::file(
        [1, 1],
        16,
        &[(100, first), (100, vec![ase::linked_cel(0, 0)])],
    );
    assert_eq!(
        read("a.ase", grey).unwrap().picture.pixels(),
        [0xff09_0909; 2]
    );
}

#[test]
fn a_damaged_aseprite_file_never_panics() {
    let whole = ase::file(
        [4, 2],
        8,
        &[
            (
                100,
                vec![
                    ase::palette(&[BLUE, RED]),
                    ase::tileset(2, [2, 1], &[0, 0, 1, 1]),
                    ase::layer(TILEMAP, VISIBLE, 0, 0),
                    ase::layer(IMAGE_LAYER, VISIBLE, 0, 0),
                    ase::tilemap_cel(0, &[1, 0]),
                    ase::cel(1, 0, 255, [2, 1], &[1, 0]),
                    ase::tags(&[("walk", 0, 1, 2, 3)]),
                ],
            ),
            (50, vec![ase::linked_cel(1, 0)]),
        ],
    );
    assert!(read("a.ase", whole.clone()).is_ok());
    for index in 0..whole.len() {
        let error = read("a.ase", whole[..index].to_vec()).unwrap_err();
        assert_eq!(error.file, Path::new("a.ase"));
        for byte in [0, 1, 3, 0x7f, 0xff] {
            let mut changed = whole.clone();
            changed[index] = byte;
            _ = read("a.ase", changed);
        }
    }
}

#[test]
fn parts_of_an_aseprite_file_that_are_not_drawn_do_not_matter() {
    for unused in [ase::palette(&[BLUE; 300]), ase::nested_user_data(200_000)] {
        let layer = ase::layer(IMAGE_LAYER, VISIBLE, 0, 0);
        let cel = ase::cel(0, 0, 255, [1, 1], &RED);
        assert_eq!(
            first_frame([1, 1], 32, vec![unused, layer, cel]),
            [0xffff_0000]
        );
    }
}

#[test]
fn a_sheet_past_a_limit_is_refused() {
    let large_palette = ase::file([1, 1], 8, &[(100, vec![ase::palette(&[BLUE; 300])])]);
    let many_links = vec![(100, vec![ase::linked_cel(0, 0); 1000]); 251];
    for (bytes, cause) in [
        (large_palette, "more than 256 colours"),
        (ase::file([1, 1], 32, &many_links), "too many cels"),
        (
            ase::file([9000, 9000], 32, &[(100, vec![])]),
            "too many pixels",
        ),
        (
            aseprite(&[100], &[("a", 0, 0, 0, 0); 1025]),
            "too many tags",
        ),
    ] {
        assert_contains(&read("a.ase", bytes).unwrap_err().to_string(), cause);
    }
    let frames = vec![r#"{"frame": {}}"#; 65_536].join(",");
    let error = read_with_json(&format!(r#"{{"frames": [{frames}]}}"#)).unwrap_err();
    assert_contains(&error.to_string(), "too many frames in one sheet");
}
