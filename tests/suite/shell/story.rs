//! The story, played from the title screen to its ending.

use std::path::PathBuf;
use std::sync::Arc;

use tilebeat::base::{Micros, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::game::app::title;
use tilebeat::game::course::moves_of;
use tilebeat::game::rhythm;
use tilebeat::library::{GameFiles, built_in, read_art, read_game};
use tilebeat::main_loop::Game;
use tilebeat::model::chart::{LaneEvent, Preferences};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::model::sound::Voices;
use tilebeat::model::story::{Stop, Story};

use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// Long frames keep the test quick. Keys carry their own times, so they are still exact.
const FRAME: Micros = Micros::from_millis(200);

pub(super) fn read_story() -> Story {
    let files = GameFiles::default();
    read_game(&files, &read_art(&files).unwrap()).unwrap().story
}

/// Sends `events`, which are timed by a level's or song's clock. That clock now reads `clock_seconds`.
fn send_keys(rig: &mut Rig, clock_seconds: f64, events: &[KeyEvent]) {
    let clock_zero = rig.now - Micros::from_seconds(clock_seconds);
    for event in events {
        let time = clock_zero + event.time;
        while rig.now + FRAME < time {
            rig.step(FRAME);
        }
        rig.app.handle(InputEvent::Key(KeyEvent { time, ..*event }));
    }
    rig.step(FRAME);
}

/// Enters a level from the world map, and wins it with the keys that ship beside it.
fn win_level(rig: &mut Rig, stop: &Stop) {
    rig.send_key(Key::RETURN, true);
    while rig.app.report().is_none() {
        rig.step(FRAME);
    }
    assert_eq!(rig.state()["level"], *stop.progress_key);

    let keys_path = PathBuf::from(format!("{}.keys", stop.progress_key));
    let bytes = built_in().read(&keys_path).unwrap();
    let keys = formats::keys::read(&bytes, &keys_path).unwrap();
    let level_seconds = rig.state()["seconds"].as_f64().unwrap();
    send_keys(rig, level_seconds, &keys);
    rig.wait(2.0);
    assert_eq!(rig.state()["outcome"], "won", "{}", stop.progress_key);
}

/// Enters a song from the world map, and plays its easiest chart perfectly.
fn pass_song(rig: &mut Rig, stop: &Stop) {
    rig.press(&[Key::RETURN, Key::RETURN]);
    let is_in_lesson = rig.app.report().is_none();
    if is_in_lesson {
        rig.press(&[Key::TAB]);
    }
    let song = formats::chart::read(built_in(), &stop.path).unwrap();
    let charts = song.charts.iter();
    let easiest = charts.min_by_key(|chart| chart.notes.len()).unwrap();
    let chart = if stop.is_run {
        moves_of(easiest)
    } else {
        easiest.clone()
    };
    let lane_keys = Preferences::default_keys(chart.lanes);
    let mut keys = Vec::new();
    for LaneEvent { time, lane, down } in rhythm::autoplay(&chart) {
        let key = lane_keys[usize::from(lane)];
        keys.push(KeyEvent { time, key, down });
    }
    send_keys(rig, rig.song_time(), &keys);
    rig.wait(4.0);
    assert_eq!(rig.state()["score"], 1_000_000, "{}", stop.progress_key);
}

/// Whether the last frame has the picture of this sprite sheet in its background.
pub(super) fn shows_background(rig: &Rig, sheet: &str) -> bool {
    let wanted = &rig.app.services.art.sheet(sheet).picture;
    let quads = rig.frame.world.quads();
    let mut pictures = quads.iter().filter_map(|quad| quad.picture.as_ref());
    pictures.any(|picture| Arc::ptr_eq(picture, wanted))
}

#[test]
fn the_story_plays_from_title_to_ending() {
    let sandbox = Sandbox::new();
    let story = read_story();
    let mut rig = Rig::new(&sandbox, title::scene);
    rig.frame.size = ivec2(384, 216);
    rig.press(&[Key::RETURN, Key::RETURN]);
    let mut voices_won = 0;
    for (index, stop) in story.stops.iter().enumerate() {
        if stop.is_side() {
            continue;
        }
        let progress = &rig.app.services.progress;
        assert!(
            shows_background(&rig, "world_map"),
            "before {}",
            stop.progress_key
        );
        assert_eq!(story.newest_stop(progress), index);
        assert_eq!(story.voices_heard(progress), Voices::won(voices_won));
        // The next stop is locked, so this must not move the hero.
        rig.press(&[Key::RIGHT]);
        if stop.is_song {
            pass_song(&mut rig, stop);
        } else {
            win_level(&mut rig, stop);
        }
        rig.press(&[Key::RETURN]);
        voices_won += usize::from(stop.voice.is_some());
    }
    assert!(shows_background(&rig, "ending"));
    rig.press(&[Key::RETURN]);
    assert!(shows_background(&rig, "world_map"));
    rig.press(&[Key::ESCAPE]);
    assert!(shows_background(&rig, "title_back"));
    assert_eq!(rig.app.services.diagnostics, []);
    drop(rig);

    let next_run = Rig::new(&sandbox, title::scene);
    assert_eq!(
        story.voices_heard(&next_run.app.services.progress),
        Voices::ALL
    );
}

#[test]
fn the_map_calls_each_level_by_its_own_title() {
    for stop in read_story().stops.iter().filter(|stop| !stop.is_song) {
        let map = formats::level::read(built_in(), &stop.path).unwrap();
        assert_eq!(map.properties.text_or("title", "").unwrap(), stop.title);
    }
}
