//! The `tilebeat render` command.

use std::fs;
use std::io::Cursor;

use tilebeat::base::{Color, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

use super::letters::{from_letters, png, to_letters};
use super::tmx::{Tmx, image_layer, layer, tileset};
use crate::suite::support::Sandbox;

/// A folder with `square.png`, and a `level.tmx` of `side` by `side` cells that are `side` pixels each.
fn sandbox_with_level(side: i32) -> Sandbox {
    let level = Tmx::new([side, side], [side, side]).with(tileset("square.png", [2, 2]));
    let sandbox = Sandbox::new();
    sandbox.write("square.png", png(&from_letters(&["ab", "cd"])));
    sandbox.write("level.tmx", level.xml());
    sandbox
}

/// The bytes of each file in the folder.
fn contents(sandbox: &Sandbox) -> Vec<Option<Vec<u8>>> {
    let entries = fs::read_dir(sandbox.path("")).unwrap();
    entries
        .map(|entry| fs::read(entry.unwrap().path()).ok())
        .collect()
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, output: &str, cause: &str) {
    let before = contents(sandbox);
    let message = sandbox.fails(&["render", "level.tmx", "-o", output]);
    assert!(message.contains(cause), "{message}");
    assert_eq!(contents(sandbox), before);
}

fn assert_checksums_are_right(png_file: &[u8]) {
    let mut decoder = png::Decoder::new(Cursor::new(png_file));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    reader.finish().unwrap();
}

#[test]
fn bands_join_into_one_valid_picture() {
    const ROW_ALPHAS: [u8; 4] = [255, 255, 0, 77];
    let pattern = Picture::from_fn(ivec2(37, 23), |point| {
        let rgb = point.x * 0x01_0305 + point.y * 0x07_0001;
        Color::hex(rgb as u32).with_alpha(ROW_ALPHAS[point.y as usize % 4])
    });
    let level =
        Tmx::new([3000, 200], [1, 1]).with(image_layer("pattern.png", "repeatx='1' repeaty='1'"));
    let sandbox = Sandbox::new();
    sandbox.write("pattern.png", png(&pattern));
    sandbox.write("level.tmx", level.xml());
    let printed = sandbox.succeeds(&["render", "level.tmx", "-o", "new/out.png"]);
    assert_eq!(printed, "");

    let bytes = fs::read(sandbox.path("new/out.png")).unwrap();
    assert!(picture::is_our_export(&bytes[..]));
    assert_checksums_are_right(&bytes);
    let picture = picture::decode(&bytes, None).unwrap();
    assert_eq!(picture.size(), ivec2(3000, 200));
    for point in picture.bounds().points() {
        let expected = pattern.pixel(point.x % 37, point.y % 23);
        assert_eq!(picture.pixel(point.x, point.y), expected, "at {point}");
    }
}

#[test]
fn a_missing_picture_is_refused() {
    let sandbox = sandbox_with_level(1);
    fs::remove_file(sandbox.path("square.png")).unwrap();
    assert_refused(&sandbox, "out.png", "square.png");
}

#[test]
fn a_huge_picture_is_refused() {
    assert_refused(&sandbox_with_level(200), "out.png", "too many pixels");
}

#[test]
fn only_png_is_written() {
    assert_refused(&sandbox_with_level(1), "out.jpg", "has to end in .png");
}

#[test]
fn the_levels_own_tileset_is_not_overwritten() {
    assert_refused(
        &sandbox_with_level(1),
        "./square.png",
        "a file that one needs",
    );
}

#[test]
fn a_map_can_be_another_maps_picture() {
    let inner = Tmx::new([1, 1], [2, 2])
        .with(tileset("square.png", [2, 2]))
        .with(layer(&[[1]]));
    let outer = Tmx::new([1, 1], [3, 2]).with(image_layer("inner.tmx", "offsetx='1'"));
    let sandbox = sandbox_with_level(1);
    sandbox.write("inner.tmx", inner.xml());
    sandbox.write("outer.tmx", outer.xml());
    sandbox.succeeds(&["render", "outer.tmx", "-o", "out.png"]);
    let bytes = fs::read(sandbox.path("out.png")).unwrap();
    let picture = picture::decode(&bytes, None).unwrap();
    assert_eq!(to_letters(&picture), [".ab", ".cd"]);
}
