//! The real window, with real key presses.

use std::fs;

use serde_json::Value;
use tilebeat::base::{Color, ivec2};
use tilebeat::formats::picture::encode_png;
use tilebeat::model::picture::Picture;

use super::games::{LEAST_GAME, with_game};
use super::{coin_and_goal, corridor};
use crate::suite::support::display::{Display, Running, wait_for};
use crate::suite::support::{Sandbox, assert_contains};

const SKY: u32 = 0x12_3456;
const OTHER_SKY: u32 = 0x65_4321;
const PANEL: u32 = 0x2b_2347;
/// The edge of a message about an error.
const ERROR_EDGE: u32 = 0xf2_695c;
/// The level that is saved anew while it is played.
const EDITED_LEVEL: &str = "maps/live.tmx";

fn has_color(pixel: u32, color: u32) -> bool {
    pixel & 0xff_ffff == color
}

/// The share of a picture's pixels that have `color`.
fn share(picture: &Picture, color: u32) -> f64 {
    let pixels = picture.pixels();
    let matching = pixels.iter().filter(|pixel| has_color(**pixel, color));
    matching.count() as f64 / pixels.len() as f64
}

fn is_mostly(picture: &Picture, color: u32) -> bool {
    share(picture, color) > 0.5
}

fn shows_level_title(picture: &Picture) -> bool {
    let title_y = 80;
    (0..picture.size().x).any(|x| !has_color(picture.pixel(x, title_y), SKY))
}

fn shows_reload_error(picture: &Picture) -> bool {
    has_color(picture.pixel(13, 180), ERROR_EDGE)
}

fn wait_for_sky(game: &Running, sky: u32) {
    game.wait_for_picture("the level", |picture| is_mostly(picture, sky));
}

fn press_all(game: &Running, keys: &[&str]) {
    for key in keys {
        game.press(key);
    }
}

fn read_save(sandbox: &Sandbox, name: &str) -> Option<Value> {
    let bytes = fs::read(sandbox.path("home").join(name)).ok()?;
    serde_json::from_slice(&bytes).ok()
}

fn read_only_replay(sandbox: &Sandbox) -> String {
    let entries = fs::read_dir(sandbox.path("home/replays")).unwrap();
    let mut paths = entries.map(|entry| entry.unwrap().path());
    let replay = paths.find(|path| path.extension().is_some()).unwrap();
    fs::read_to_string(replay).unwrap()
}

/// From the title screen: opens the level list, adds a level while it is open, wins that, and goes back.
fn win_a_level_added_to_the_open_list(sandbox: &Sandbox, game: &Running) {
    press_all(game, &["Down", "Return"]);
    game.wait_for_picture("the list", |picture| share(picture, PANEL) > 0.3);
    sandbox.write("home/maps/mine.tmx", corridor(SKY, &coin_and_goal()));
    game.wait_for_picture("the level in the list", |picture| {
        game.press("Home");
        share(picture, SKY) > 0.1
    });
    game.press("Return");
    wait_for_sky(game, SKY);

    let progress = wait_for("the win", || {
        game.key_up("d");
        game.key_down("d");
        read_save(sandbox, "progress.json")
    });
    game.key_up("d");
    assert_eq!(progress["data"]["records"]["maps/mine.tmx"][0]["coins"], 1);

    game.press("Return");
    game.wait_for_picture("the level in the list", |picture| {
        (0.1..0.4).contains(&share(picture, SKY))
    });
    game.press("Escape");
    game.wait_for_picture("the title", |picture| share(picture, PANEL) < 0.2);
}

/// From the title screen with Levels selected: searches for a song, and taps through it. Returns the saved scores.
fn play_a_song_found_by_typing(sandbox: &Sandbox, game: &Running) -> Value {
    press_all(game, &["Down", "Return"]);
    // The level list has panels too, and letters are lost until the song list is shown. Only that list makes a cache.
    wait_for("the scan", || {
        sandbox.path("home/cache").exists().then_some(())
    });
    game.wait_for_picture("the songs", |picture| share(picture, PANEL) > 0.2);
    press_all(game, &["f", "i", "r", "s", "t"]);
    game.wait_for_picture("the song to start", |picture| {
        game.press("Return");
        share(picture, PANEL) < 0.2
    });
    wait_for("the score", || {
        game.press("z");
        read_save(sandbox, "scores.json")
    })
}

#[test]
fn keys_lead_from_the_title_through_a_dropped_level_and_a_song() {
    let sandbox = Sandbox::new();
    let display = Display::start();
    sandbox.write("charts/A first song.csv", "1.0,1.5,2.0,2.5,3.0,3.5");
    let game = display.launch(sandbox.command(&[]));
    win_a_level_added_to_the_open_list(&sandbox, &game);
    let scores = play_a_song_found_by_typing(&sandbox, &game);
    let output = game.quit();

    let replay = read_only_replay(&sandbox);
    assert!(replay.contains("A first song.csv"), "{replay} {scores}");
    assert!(replay.contains("true"), "a press was judged: {replay}");
    assert!(output.status.success());
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(messages.contains("Your own levels go in"));
}

#[test]
fn saving_a_map_shows_at_once_and_keeps_the_hero_where_it_stands() {
    let sandbox = Sandbox::new();
    let display = Display::start();
    let map = sandbox.write(EDITED_LEVEL, corridor(SKY, ""));
    sandbox.write("keys.txt", "0 down D\n0.8 up D\n");
    let play = ["play", EDITED_LEVEL, "--json", "--input", "keys.txt"];
    let play_headless = [&play[..], &["--headless", "--seconds", "2"]].concat();
    let x_after_walk = sandbox.json(&play_headless)["player"]["x"].clone();
    assert!(x_after_walk.as_f64().unwrap() > 100.0);

    let game = display.launch(sandbox.command(&play));
    wait_for_sky(&game, SKY);
    // The title leaves after three seconds, long after the hero has stopped.
    game.wait_for_picture("the title to leave", |picture| {
        !shows_level_title(picture) && is_mostly(picture, SKY)
    });
    sandbox.write(EDITED_LEVEL, corridor(OTHER_SKY, ""));
    wait_for_sky(&game, OTHER_SKY);

    let half_written = &corridor(SKY, "")[..400];
    sandbox.write(EDITED_LEVEL, half_written);
    game.wait_for_picture("the error over the last good version", |picture| {
        shows_reload_error(picture) && is_mostly(picture, OTHER_SKY)
    });
    fs::remove_file(&map).unwrap();
    wait_for("word of the deletion", || {
        game.messages().contains("no such file").then_some(())
    });

    // Editors save by renaming a new file over the old one.
    let draft = sandbox.write("maps/live.tmx.draft", corridor(SKY, ""));
    fs::rename(draft, &map).unwrap();
    game.wait_for_picture("the mended level", |picture| {
        !shows_reload_error(picture) && is_mostly(picture, SKY)
    });
    let state: Value = serde_json::from_slice(&game.quit().stdout).unwrap();
    assert_eq!(state["player"]["x"], x_after_walk, "{state}");
}

fn write_sky_picture(sandbox: &Sandbox, color: u32) {
    let picture = Picture::from_fn(ivec2(320, 192), |_| Color::hex(color));
    sandbox.write("art/sky.png", encode_png(&picture).unwrap());
}

#[test]
fn saving_a_picture_shows_at_once() {
    let sandbox = Sandbox::new();
    let display = Display::start();
    write_sky_picture(&sandbox, SKY);
    let image_layer = r#"<imagelayer><image source="../art/sky.png"/></imagelayer>"#;
    let map = corridor(0, "").replace("<layer ", &format!("{image_layer}<layer "));
    sandbox.write(EDITED_LEVEL, map);

    let game = display.launch(sandbox.command(&[EDITED_LEVEL]));
    wait_for_sky(&game, SKY);
    write_sky_picture(&sandbox, OTHER_SKY);
    wait_for_sky(&game, OTHER_SKY);
}

#[test]
fn a_broken_game_file_shows_over_the_last_good_version_until_it_is_mended() {
    let sandbox = with_game(LEAST_GAME);
    let display = Display::start();
    let game = display.launch(sandbox.command(&["trip"]));
    game.wait_for_picture("the title screen", |picture| share(picture, PANEL) > 0.01);
    assert_eq!(game.title(), "tilebeat: Trip");

    sandbox.write("trip/game.toml", format!("{LEAST_GAME}musik = 1"));
    game.wait_for_picture("the error", |picture| share(picture, ERROR_EDGE) > 0.0);
    assert_contains(&game.messages(), "line 3");

    let sky = Picture::from_fn(ivec2(8, 8), |_| Color::hex(SKY));
    sandbox.write("trip/sky.png", encode_png(&sky).unwrap());
    sandbox.write(
        "trip/game.toml",
        format!("{LEAST_GAME}background = 'sky.png'"),
    );
    game.wait_for_picture("the new background", |picture| {
        is_mostly(picture, SKY) && share(picture, ERROR_EDGE) == 0.0
    });
}
