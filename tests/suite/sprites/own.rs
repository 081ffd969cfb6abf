//! A user's own sprite list, which names only some sheets and only some of their clips.

use std::fs;

use tilebeat::base::{Color, ivec2, vec2};
use tilebeat::formats::sprites::SpriteList;
use tilebeat::formats::{MemoryFiles, picture, sprites};
use tilebeat::library::{GameFiles, built_in};
use tilebeat::model::picture::{Picture, premultiply};
use tilebeat::model::sprites::{Art, Clip};

use super::{ART, frame_pixels};
use crate::suite::support::{Sandbox, assert_contains};

fn white_png(width: i32, height: i32) -> Vec<u8> {
    picture::encode_png(&Picture::from_fn(ivec2(width, height), |_| Color::WHITE)).unwrap()
}

/// The list is read by its whole path, because the current folder has an `assets` too.
fn art_in(sandbox: &Sandbox) -> Art {
    let files = GameFiles::new([sandbox.path("")]);
    let defaults = SpriteList::read(built_in(), "assets/sprites.toml".as_ref()).unwrap();
    let own = SpriteList::read(&files, &sandbox.path("assets/sprites.toml")).unwrap();
    own.load_over(&files, &defaults, built_in()).unwrap()
}

/// The art of a user who has written `list`, and drawn `own.png`.
fn art_with(list: &str, picture: Vec<u8>) -> Art {
    let sandbox = Sandbox::new();
    sandbox.write("assets/sprites.toml", list);
    sandbox.write("assets/own.png", picture);
    art_in(&sandbox)
}

#[test]
fn a_list_with_only_a_hero_leaves_the_other_sheets_as_they_are() {
    let art = art_with("[hero]\npicture = 'own.png'", white_png(20, 20));
    assert_eq!(art.sheet("hero").frame(0).size(), ivec2(20, 20));
    for (name, usual) in ART.sheets.iter().filter(|(name, _)| *name != "hero") {
        let sheet = art.sheet(name);
        assert_eq!(sheet.picture, usual.picture, "{name}");
        assert_eq!(sheet.clips, usual.clips, "{name}");
    }
}

#[test]
fn an_empty_list_changes_nothing_on_screen() {
    let sandbox = Sandbox::new();
    let screenshot = || {
        sandbox.succeeds(&["maps/starter.tmx", "--headless", "--screenshot", "shot.png"]);
        fs::read(sandbox.path("shot.png")).unwrap()
    };
    let usual = screenshot();
    sandbox.write("assets/sprites.toml", "");
    assert!(screenshot() == usual);
}

#[test]
fn the_heros_missing_clips_have_stand_ins() {
    let list = "[hero]
        picture = 'own.png'
        frame = [16, 16]
        clips.walk = { frames = [1, 2] }
        clips.jump = { frames = [3, 3] }";
    let art = art_with(list, white_png(64, 16));
    let hero = art.sheet("hero");
    assert_eq!(hero.clip("idle"), Clip::looping(0, 0));
    assert_eq!(hero.clip("walk_up"), Clip::looping(1, 2));
    assert_eq!(hero.clip("fall"), Clip::looping(3, 3));
    assert_eq!(hero.clip("cheer"), Clip::looping(0, 0));
}

#[test]
fn a_repainted_sheet_keeps_its_frames_and_clips() {
    let usual = ART.sheet("hero");
    let size = usual.picture.size();
    let art = art_with("[hero]\npicture = 'own.png'", white_png(size.x, size.y));
    assert_eq!(art.sheet("hero").frames, usual.frames);
    assert_eq!(art.sheet("hero").clips, usual.clips);
}

#[test]
fn one_clip_can_be_changed_alone() {
    let art = art_with("[hero]\nclips.walk = { frames = [4, 5] }", Vec::new());
    let hero = art.sheet("hero");
    assert_eq!(hero.clip("walk"), Clip::looping(4, 5));
    assert_eq!(hero.clip("jump"), ART.sheet("hero").clip("jump"));
}

#[test]
fn a_sheet_keeps_its_anchor_and_its_only_clip() {
    let list = "[logo]
        picture = 'own.png'
        [dust]
        picture = 'own.png'
        frame = [8, 8]";
    let art = art_with(list, white_png(24, 8));
    assert_eq!(art.sheet("logo").anchor, vec2(0.0, 0.0));
    assert_eq!(art.sheet("dust").anchor, vec2(4.0, 4.0));
    let mut expected = ART.sheet("dust").clip("play");
    expected.last = 2;
    assert_eq!(art.sheet("dust").clip("play"), expected);
}

#[test]
fn missing_icons_are_the_built_in_ones() {
    let list = "[icons]
        picture = 'own.png'
        clips.heart = { frames = [0, 0] }";
    let art = art_with(list, white_png(12, 12));
    let icon = |art: &Art, name| {
        let sheet = art.sheet("icons");
        frame_pixels(sheet, sheet.clip(name).first)
    };
    assert_eq!(icon(&art, "heart"), [premultiply(Color::WHITE); 12 * 12]);
    assert_eq!(icon(&art, "coin"), icon(&ART, "coin"));
}

#[test]
fn a_picture_with_fewer_frames_replaces_a_built_in_one() {
    let sandbox = Sandbox::new();
    sandbox.write("assets/sprites/hero.png", white_png(22 * 32, 32));
    let art = art_in(&sandbox);
    let hero = art.sheet("hero");
    assert_eq!(hero.clip("walk"), Clip::looping(4, 9));
    assert_eq!(hero.clip("swim"), Clip::looping(4, 9));
    assert_eq!(hero.clip("idle"), Clip::looping(0, 0));
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let sheet = |name: u32, frame: &str| format!("[s{name}]\npicture = 'a.png'\nframe = {frame}\n");
    let many_sheets: String = (0..62).map(|name| sheet(name, "[1, 2]")).collect();
    for (list, cause) in [
        (sheet(0, "[0, 4]"), "sheet 's0': a frame needs a width"),
        (
            sheet(0, "[1, 1]"),
            "sheet 's0': too many frames in one sheet",
        ),
        (many_sheets, "too many frames in all sheets"),
        ("#".repeat(2 << 20), "too many bytes"),
    ] {
        let files = MemoryFiles::default()
            .with("a.png", white_png(256, 256))
            .with("a.toml", list);
        let error = sprites::read(&files, "a.toml".as_ref()).unwrap_err();
        assert_contains(&error.to_string(), cause);
    }
}
