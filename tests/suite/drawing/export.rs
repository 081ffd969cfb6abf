//! `tilebeat render`.

use std::fs;

use tilebeat::base::{Color, IVec2, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

use super::letters::*;
use crate::support::Sandbox;

fn with_level(side: i32) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("square.png", png(&spelt("ab cd")));
    sandbox.write(
        "level.tmx",
        tmx(
            [side; 2],
            [side; 2],
            "",
            &[&sheet("square", [2, 2], "", "")],
        ),
    );
    sandbox
}

#[test]
fn bands_join_into_one_valid_picture() {
    let sandbox = Sandbox::new();
    let colors = |at: IVec2| {
        Color::hex((at.x * 0x01_0305 + at.y * 0x07_0001) as u32)
            .with_alpha([255, 255, 0, 77][at.y as usize % 4])
    };
    let pattern = Picture::from_fn(ivec2(37, 23), colors);
    sandbox.write("pattern.png", png(&pattern));
    let image = "<imagelayer repeatx='1' repeaty='1'><image source='pattern.png'/></imagelayer>";
    sandbox.write("level.tmx", tmx([3000, 200], [1, 1], "", &[image]));
    assert_eq!(
        sandbox.succeeds(&["render", "level.tmx", "-o", "new/out.png"]),
        ""
    );

    let bytes = fs::read(sandbox.path("new/out.png")).unwrap();
    assert!(picture::is_our_export(&bytes[..]));
    let mut decoder = png::Decoder::new(std::io::Cursor::new(&bytes));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    reader.next_frame(&mut vec![0; 3000 * 200 * 4]).unwrap();
    reader.finish().unwrap();
    let picture = picture::decode(&bytes, None).unwrap();
    assert_eq!(picture.size(), ivec2(3000, 200));
    assert!(
        picture
            .bounds()
            .points()
            .all(|at| picture.pixel(at.x, at.y) == pattern.pixel(at.x % 37, at.y % 23))
    );
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let missing = with_level(1);
    fs::remove_file(missing.path("square.png")).unwrap();
    let cases = [
        (missing, "out.png", "square.png"),
        (with_level(200), "out.png", "too many pixels"),
        (with_level(1), "out.jpg", "has to end in .png"),
        (with_level(1), "./square.png", "a file that one needs"),
    ];
    for (sandbox, output, cause) in cases {
        let contents = || {
            fs::read_dir(sandbox.path(""))
                .unwrap()
                .map(|entry| fs::read(entry.unwrap().path()).ok())
                .collect::<Vec<_>>()
        };
        let before = contents();
        let message = sandbox.fails(&["render", "level.tmx", "-o", output]);
        assert!(message.contains(cause), "{message}");
        assert_eq!(contents(), before);
    }
}

#[test]
fn a_map_can_be_another_maps_picture() {
    let sandbox = with_level(1);
    sandbox.write(
        "inner.tmx",
        tmx(
            [1, 1],
            [2, 2],
            "",
            &[&sheet("square", [2, 2], "", ""), &layer(1, &[1], "")],
        ),
    );
    sandbox.write(
        "outer.tmx",
        tmx(
            [1, 1],
            [3, 2],
            "",
            &["<imagelayer offsetx='1'><image source='inner.tmx'/></imagelayer>"],
        ),
    );
    sandbox.succeeds(&["render", "outer.tmx", "-o", "out.png"]);
    let picture = picture::decode(&fs::read(sandbox.path("out.png")).unwrap(), None).unwrap();
    assert_eq!(spelling(&picture), ".ab .cd");
}
