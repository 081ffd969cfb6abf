//! The real window, with real key presses.

use std::fs;

use serde_json::Value;
use tilebeat::model::picture::Picture;

use super::{coin_and_goal, corridor};
use crate::support::Sandbox;
use crate::support::display::{Display, Running, wait_for};

const SKY: u32 = 0x12_3456;
const OTHER_SKY: u32 = 0x65_4321;
const PANEL: u32 = 0x2b_2347;
/// The edge of a message about trouble.
const TROUBLE: u32 = 0xf2_695c;

fn share(picture: &Picture, color: u32) -> f64 {
    picture
        .pixels()
        .iter()
        .filter(|pixel| **pixel & 0xff_ffff == color)
        .count() as f64
        / picture.pixels().len() as f64
}

fn wait_for_sky(game: &Running, sky: u32) {
    game.wait_for_picture("the level", |picture| share(picture, sky) > 0.5);
}

fn wait_for_preview(game: &Running) {
    game.wait_for_picture("the level in the list", |picture| {
        (0.1..0.4).contains(&share(picture, SKY))
    });
}

fn saved(sandbox: &Sandbox, name: &str) -> Option<Value> {
    serde_json::from_slice(&fs::read(sandbox.path("home").join(name)).ok()?).ok()
}

#[test]
fn keys_lead_from_the_title_through_a_dropped_level_and_a_song() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let lane: Vec<_> = (2..8)
        .map(|note| format!("{:.1}", f64::from(note) / 2.0))
        .collect();
    sandbox.write("charts/A first song.csv", lane.join(","));
    let game = display.launch(sandbox.command(&[]));
    ["Down", "Return"]
        .into_iter()
        .for_each(|key| game.press(key));
    // Dropped while the list is open.
    game.wait_for_picture("the list", |picture| share(picture, PANEL) > 0.3);
    sandbox.write("home/maps/mine.tmx", corridor(SKY, &coin_and_goal()));
    game.wait_for_picture("the level in the list", |picture| {
        game.press("Home");
        share(picture, SKY) > 0.1
    });
    game.press("Return");
    wait_for_sky(&game, SKY);
    let progress = wait_for("the win", || {
        game.key_up("d");
        game.key_down("d");
        saved(&sandbox, "progress.json")
    });
    game.key_up("d");
    assert_eq!(progress["data"]["records"]["maps/mine.tmx"][0]["coins"], 1);

    game.press("Return");
    wait_for_preview(&game);
    game.press("Escape");
    game.wait_for_picture("the title", |picture| share(picture, PANEL) < 0.2);
    ["Down", "Return"]
        .into_iter()
        .for_each(|key| game.press(key));
    game.wait_for_picture("the songs", |picture| share(picture, PANEL) > 0.2);
    ["f", "i", "r", "s", "t"]
        .into_iter()
        .for_each(|key| game.press(key));
    game.wait_for_picture("the song to start", |picture| {
        game.press("Return");
        share(picture, PANEL) < 0.2
    });
    let scores = wait_for("the score", || {
        game.press("z");
        saved(&sandbox, "scores.json")
    });
    let output = game.quit();
    let replay = fs::read_dir(sandbox.path("home/replays"))
        .unwrap()
        .flatten()
        .find(|file| file.path().extension().is_some());
    let replay = fs::read_to_string(replay.unwrap().path()).unwrap();
    assert!(
        replay.contains("A first song.csv") && replay.contains("true"),
        "presses were judged: {replay} {scores}"
    );
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("Your own levels go in")
    );
}

#[test]
fn saving_a_map_shows_at_once_and_keeps_the_hero_where_it_stands() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let map = sandbox.write("maps/live.tmx", corridor(SKY, ""));
    sandbox.write("keys.txt", "0 down D\n0.8 up D\n");
    let play = ["play", "maps/live.tmx", "--json", "--input", "keys.txt"];
    let walked =
        sandbox.json(&[&play[..], &["--headless", "--seconds", "2"]].concat())["player"]["x"]
            .clone();
    let game = display.launch(sandbox.command(&play));
    // The title leaves after three seconds, long after the hero has stopped.
    let title_row =
        |picture: &Picture| (0..picture.size().x).any(|x| picture.pixel(x, 80) & 0xff_ffff != SKY);
    wait_for_sky(&game, SKY);
    game.wait_for_picture("the title to leave", |picture| {
        !title_row(picture) && share(picture, SKY) > 0.5
    });

    sandbox.write("maps/live.tmx", corridor(OTHER_SKY, ""));
    wait_for_sky(&game, OTHER_SKY);

    let shows_trouble = |picture: &Picture| picture.pixel(13, 180) & 0xff_ffff == TROUBLE;
    sandbox.write("maps/live.tmx", &corridor(SKY, "")[..400]);
    game.wait_for_picture("the error over the last good version", |picture| {
        shows_trouble(picture) && share(picture, OTHER_SKY) > 0.5
    });
    fs::remove_file(&map).unwrap();
    wait_for("word of the deletion", || {
        game.messages().contains("no such file").then_some(())
    });

    // As editors save: a new file is renamed over the old.
    fs::rename(
        sandbox.write("maps/live.tmx.draft", corridor(SKY, "")),
        &map,
    )
    .unwrap();
    game.wait_for_picture("the mended level", |picture| {
        !shows_trouble(picture) && share(picture, SKY) > 0.5
    });
    let state: Value = serde_json::from_slice(&game.quit().stdout).unwrap();
    assert!(
        walked.as_f64().unwrap() > 100.0 && state["player"]["x"] == walked,
        "{walked} and {state}"
    );
}

#[test]
fn saving_a_picture_shows_at_once() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let paint = |color| {
        let picture = Picture::from_fn([320, 192].into(), |_| tilebeat::base::Color::hex(color));
        sandbox.write(
            "art/sky.png",
            tilebeat::formats::picture::encode_png(&picture).unwrap(),
        );
    };
    paint(SKY);
    let layer = r#"<imagelayer><image source="../art/sky.png"/></imagelayer><layer "#;
    sandbox.write("maps/live.tmx", corridor(0, "").replace("<layer ", layer));
    let game = display.launch(sandbox.command(&["maps/live.tmx"]));
    wait_for_sky(&game, SKY);
    paint(OTHER_SKY);
    wait_for_sky(&game, OTHER_SKY);
}
