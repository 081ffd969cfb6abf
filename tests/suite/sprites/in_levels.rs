//! Art that a level names by its file: on objects and the hero, and as tilesets.

use std::fs;
use std::sync::Arc;

use tilebeat::base::Color;
use tilebeat::formats::picture;
use tilebeat::game::LevelOptions;
use tilebeat::game::playthrough::{LevelChoice, LevelLoader};
use tilebeat::import;
use tilebeat::library::GameFiles;
use tilebeat::model::picture::premultiply;

use super::aseprite_writer::{self as ase, IMAGE_LAYER, VISIBLE};
use crate::suite::support::{Sandbox, arguments, assert_contains};

const TEAL: Color = Color::hex(0x01_fdc3);
const PINK: Color = Color::hex(0xfd_03a1);

/// An Aseprite file of one plain frame of 16x16 pixels.
fn square(Color { r, g, b, a }: Color) -> Vec<u8> {
    let cel = ase::cel(0, 0, 255, [16, 16], &[r, g, b, a].repeat(256));
    ase::file(
        [16, 16],
        32,
        &[(100, vec![ase::layer(IMAGE_LAYER, VISIBLE, 0, 0), cel])],
    )
}

/// A folder with `art/teal.aseprite`, and `a.tmx`, which has a floor, a start and these `tilesets` and `objects`.
fn game(tilesets: &str, objects: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("art/teal.aseprite", square(TEAL));
    sandbox.write(
        "a.tmx",
        format!(
            r#"<map width="10" height="5" tilewidth="16" tileheight="16">
        <properties><property name="view" value="side"/></properties>{tilesets}<objectgroup>
        <object id="1" type="wall" y="64" width="160" height="16"/>
        <object id="2" type="player" x="24" y="64"/>{objects}</objectgroup></map>"#
        ),
    );
    sandbox
}

fn object(class: &str, sprite: &str) -> String {
    format!(
        r#"<object id="3" type="{class}" x="96" y="48" width="16" height="16">
        <properties><property name="sprite" value="{sprite}"/></properties></object>"#
    )
}

fn has_color(sandbox: &Sandbox, color: Color) -> bool {
    let shot = picture::decode(&fs::read(sandbox.path("shot.png")).unwrap(), None).unwrap();
    shot.pixels().contains(&premultiply(color))
}

fn shows(sandbox: &Sandbox, color: Color) -> bool {
    sandbox.succeeds(&arguments(
        "a.tmx --headless --seconds 0.5 --size 320x180 --screenshot shot.png",
    ));
    has_color(sandbox, color)
}

#[test]
fn an_object_wears_the_file_that_it_names() {
    assert!(!shows(&game("", &object("coin", "")), TEAL));
    // `gem` is another game's word for a coin.
    for class in ["coin", "enemy", "obstacle", "gem"] {
        assert!(
            shows(&game("", &object(class, r"Art\Teal.aseprite")), TEAL),
            "{class}"
        );
    }
}

#[test]
fn a_tile_names_its_sprite_from_its_own_folder() {
    let tileset = r#"<tileset firstgid="1" source="art/set.tsx"/>"#;
    let sandbox = game(
        tileset,
        r#"<object id="3" gid="1" x="96" y="64" width="16" height="16"/>"#,
    );
    sandbox.write("art/pink.ase", square(PINK));
    sandbox.write("art/set.tsx", r#"<tileset tilewidth="16" tileheight="16"><image source="pink.ase"/>
        <tile id="0" type="coin"><properties><property name="sprite" value="teal.aseprite"/></properties></tile></tileset>"#);
    assert!(shows(&sandbox, TEAL));
    sandbox.succeeds(&arguments("render a.tmx -o shot.png"));
    assert!(
        has_color(&sandbox, PINK),
        "an Aseprite file is a tileset too"
    );
}

#[test]
fn the_hero_wears_the_file_that_a_sidecar_names() {
    let sandbox = game("", "");
    sandbox.write("tilebeat.toml", "[hero]\nsprite = 'art/teal.aseprite'");
    assert!(shows(&sandbox, TEAL));
}

#[test]
fn a_class_and_its_shots_wear_the_files_that_the_game_names() {
    let sandbox = game("", &object("turret", ""));
    sandbox.write("art/pink.ase", square(PINK));
    sandbox.write(
        "game.toml",
        "title = 'Turret'
        start = 'a.tmx'
        [classes.turret]
        components = ['shoot']
        sprite = 'art/teal.aseprite'
        shot_sprite = 'art/pink.ase'
        shot_beats = 0.5",
    );
    assert!(shows(&sandbox, TEAL));
    assert!(has_color(&sandbox, PINK));
}

#[test]
fn a_door_with_no_open_clip_vanishes() {
    let key = r#"<object id="4" type="key" x="24" y="64"/>"#;
    let sandbox = game("", &(object("door", "art/teal.aseprite") + key));
    let shows_door = |keys: &str| {
        sandbox.write("a.keys", keys);
        sandbox.succeeds(&arguments(
            "a.tmx --headless --input a.keys --size 320x180 --screenshot shot.png",
        ));
        let shot = picture::decode(&fs::read(sandbox.path("shot.png")).unwrap(), None).unwrap();
        // The door is tinted, and nothing else is green with no red in it.
        let mut colors = shot.pixels().iter().map(|pixel| pixel.to_be_bytes());
        colors.any(|[_, red, green, _]| red <= 1 && green > 100)
    };
    assert!(shows_door("2 up D"));
    assert!(!shows_door("0 down D\n2 up D"));
}

#[test]
fn a_converted_level_still_finds_its_sprites() {
    let sandbox = game("", &object("coin", "art/teal.aseprite"));
    sandbox.write("a.tmx.toml", "[hero]\nsprite = 'art/teal.aseprite'");
    sandbox.write("out/empty.txt", "");
    sandbox.succeeds(&arguments("convert a.tmx out/b.tmx"));
    for file in ["out/b.tmx", "out/b.tmx.toml"] {
        assert_contains(&sandbox.read_text(file), "\"../art/teal.aseprite\"");
    }
}

#[test]
fn the_sprite_list_takes_aseprite_files() {
    let sandbox = game("", "");
    sandbox.write(
        "assets/sprites.toml",
        "[hero]\npicture = '../art/teal.aseprite'",
    );
    assert!(shows(&sandbox, TEAL));
}

#[test]
fn check_names_a_broken_sprite_and_no_output_replaces_a_good_one() {
    let sandbox = game("", &object("coin", "art/coin.png"));
    assert_contains(
        &sandbox.fails(&arguments("check a.tmx")),
        "art/coin.png: there is no such file",
    );
    sandbox.succeeds(&arguments("render a.tmx -o shot.png"));
    fs::copy(sandbox.path("shot.png"), sandbox.path("art/coin.png")).unwrap();
    assert_contains(
        &sandbox.fails(&arguments("a.tmx --headless --screenshot art/coin.png")),
        "art/coin.png",
    );
    assert_contains(
        &sandbox.fails(&arguments("render a.tmx -o art/coin.png")),
        "art/coin.png",
    );
}

#[test]
fn a_saved_sprite_reloads_its_level_unless_it_is_broken() {
    let sandbox = game("", &object("coin", "art/teal.aseprite"));
    let loader = LevelLoader {
        source: import::level_source(GameFiles::default()),
        art: Arc::default(),
        options: LevelOptions::default(),
    };
    let room = loader.read(LevelChoice::at(sandbox.path("a.tmx"))).unwrap();

    let path = sandbox.write("art/teal.aseprite", &square(PINK)[..140]);
    assert_eq!(loader.refresh(&room).unwrap_err().file, path);
    sandbox.write("art/teal.aseprite", square(PINK));
    let fresh = loader.refresh(&room).unwrap();
    assert_eq!(
        fresh.plan.map.sprite_sheets[&path].picture.pixel(0, 0),
        premultiply(PINK)
    );
}
