//! The story, played from the title screen to its ending.

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::Micros;
use tilebeat::formats::{self, Files, text};
use tilebeat::game::app::title;
use tilebeat::game::rhythm;
use tilebeat::library::built_in;
use tilebeat::main_loop::Game;
use tilebeat::model::chart::Preferences;
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::model::story::{Stop, Story};

use crate::support::Sandbox;
use crate::support::rig::Rig;

/// Few frames keep the test quick; keys carry their own times.
const FRAME: Micros = Micros::from_millis(200);

fn story() -> Story {
    let path = Path::new("assets/story.toml");
    text::toml(&built_in().read(path).unwrap(), path).unwrap()
}

/// Sends `events`, whose clock read zero at the rig's time `zero`.
fn send(rig: &mut Rig, zero: Micros, events: impl IntoIterator<Item = KeyEvent>) {
    for event in events {
        while rig.now + FRAME < zero + event.time {
            rig.step(FRAME);
        }
        rig.app.handle(InputEvent::Key(KeyEvent {
            time: zero + event.time,
            ..event
        }));
    }
    rig.step(FRAME);
}

fn win_level(rig: &mut Rig, stop: &Stop) {
    rig.app.handle(InputEvent::Key(KeyEvent {
        time: rig.now,
        key: Key::RETURN,
        down: true,
    }));
    while rig.app.report().is_none() {
        rig.step(FRAME);
    }
    assert_eq!(rig.state()["level"], *stop.path);
    let path = format!("{}.keys", stop.path);
    let keys =
        formats::keys::read(&built_in().read(path.as_ref()).unwrap(), path.as_ref()).unwrap();
    send(
        rig,
        rig.now - Micros::from_seconds(rig.state()["seconds"].as_f64().unwrap()),
        keys,
    );
    rig.wait(2.0);
    assert_eq!(rig.state()["outcome"], "won", "{}", stop.path);
}

fn perform(rig: &mut Rig, stop: &Stop) {
    rig.press(&[Key::RETURN, Key::RETURN]);
    let easy = formats::chart::read(built_in(), Path::new(&stop.path))
        .unwrap()
        .charts
        .into_iter()
        .min_by_key(|chart| chart.notes.len())
        .unwrap();
    let keys = Preferences::default_keys(easy.lanes);
    let strokes = rhythm::autoplay(&easy).into_iter().map(|stroke| KeyEvent {
        time: stroke.0,
        key: keys[usize::from(stroke.1)],
        down: stroke.2,
    });
    send(
        rig,
        rig.now - Micros::from_seconds(rig.song_time()),
        strokes,
    );
    rig.wait(4.0);
    assert_eq!(rig.state()["score"], 1_000_000, "{}", stop.path);
}

fn shows(rig: &Rig, sheet: &str) -> bool {
    let wanted = &rig.app.services.art.sheet(sheet).picture;
    rig.frame
        .world
        .quads()
        .iter()
        .filter_map(|quad| quad.picture.as_ref())
        .any(|picture| Arc::ptr_eq(picture, wanted))
}

#[test]
fn the_story_plays_from_title_to_ending() {
    let (sandbox, story) = (Sandbox::new(), story());
    let mut rig = Rig::new(&sandbox, title::scene);
    rig.frame.size = [384, 216].into();
    rig.press(&[Key::RETURN, Key::RETURN]);
    for (index, stop) in story.stops.iter().enumerate() {
        assert!(shows(&rig, "world_map"), "before {}", stop.path);
        assert_eq!(story.open_stops(&rig.app.services.progress), index + 1);
        assert_eq!(story.voices_won(&rig.app.services.progress), index / 3);
        // The next stop is locked, so this must not move the hero.
        rig.press(&[Key::RIGHT]);
        if stop.voice.is_some() {
            perform(&mut rig, stop)
        } else {
            win_level(&mut rig, stop)
        }
        rig.press(&[Key::RETURN]);
    }
    assert!(shows(&rig, "ending"));
    rig.press(&[Key::RETURN]);
    assert!(shows(&rig, "title_back"));
    assert_eq!(rig.app.services.diagnostics, []);
    drop(rig);
    assert_eq!(
        story.voices_won(&Rig::new(&sandbox, title::scene).app.services.progress),
        4
    );
}

#[test]
fn the_map_calls_each_level_by_its_own_title() {
    for stop in story().stops.iter().filter(|stop| stop.voice.is_none()) {
        let map = formats::level::read(built_in(), Path::new(&stop.path)).unwrap();
        assert_eq!(map.properties.text_or("title", "").unwrap(), stop.title);
    }
}
