//! Song select, options and calibration.

use tilebeat::base::{Micros, ivec2, vec2};
use tilebeat::game::app::rhythm::{self, RhythmSaves};
use tilebeat::main_loop::Game;
use tilebeat::model::chart::{Preferences, Preset};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};

use crate::support::Sandbox;
use crate::support::rig::Rig;

fn saved(rig: &Rig) -> Preferences {
    RhythmSaves::open(&rig.app.services.saves)
        .preferences
        .clone()
}

fn select() -> (Rig, Sandbox) {
    let sandbox = Sandbox::new();
    sandbox.write(
        "charts/Pack/one/a.tja",
        "TITLE:Café Waltz\n#START\n01\n#START\n0111",
    );
    sandbox.write("charts/Pack/two/a.tja", "TITLE:Zither\n#START\n0011");
    sandbox.write("charts/Pack/bad/a.tja", "TITLE:Broken");
    (Rig::new(&sandbox, rhythm::song_select), sandbox)
}

#[test]
fn search_ignores_case_and_accents_and_arrows_choose_the_difficulty() {
    let (mut rig, _sandbox) = select();
    rig.type_text("CAFE pack");
    rig.press(&[Key::RIGHT, Key::RETURN]);
    assert_eq!(rig.offsets().len(), 3);
}

#[test]
fn a_gamepad_reaches_a_song_and_autoplay() {
    let (mut rig, _sandbox) = select();
    rig.press(&[
        Key::PAD_UP,
        Key::PAD_R2,
        Key::PAD_L2,
        Key::PAD_DOWN,
        Key::PAD_UP,
        Key::PAD_UP,
    ]);
    rig.press(&[Key::PAD_Y, Key::PAD_DOWN, Key::PAD_A]);
    rig.wait(4.0);
    assert_eq!(
        (rig.offsets().len(), &rig.state()["score"]),
        (2, &1_000_000.into())
    );
}

#[test]
fn a_click_plays_a_song_and_a_broken_one_stays_put() {
    let (mut rig, _sandbox) = select();
    for (query, starts) in [("bad", false), ("zith", true)] {
        rig.type_text(query);
        rig.app.handle(InputEvent::Click(vec2(200.0, 100.0)));
        rig.wait(0.5);
        assert_eq!(rig.app.report().is_some(), starts);
        rig.press(&[Key::ESCAPE]);
    }
}

#[test]
fn a_saved_replay_is_watched_in_a_later_run() {
    let (mut rig, sandbox) = select();
    rig.type_text("zither");
    rig.press(&[Key::RETURN]);
    rig.tap_at(1.07, Key::Z);
    rig.wait(3.0);
    let played = rig.state();
    drop(rig);

    let mut rig = Rig::new(&sandbox, rhythm::song_select);
    rig.type_text("zither");
    rig.press(&[Key::TAB, Key::DOWN, Key::DOWN, Key::RETURN, Key::RETURN]);
    rig.wait(6.0);
    assert_eq!(
        (rig.state(), &played["score"]),
        (played.clone(), &325_000.into())
    );
}

#[test]
fn options_and_keys_are_saved() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::options);
    rig.press(&[
        Key::RIGHT,
        Key::DOWN,
        Key::RETURN,
        Key::DOWN,
        Key::LEFT,
        Key::END,
        Key::UP,
        Key::UP,
        Key::RETURN,
    ]);
    rig.press(&[
        Key::D,
        Key::D,
        Key::GRAVE,
        Key::PAD_A,
        Key::F,
        Key::J,
        Key::RETURN,
    ]);
    let keys = [(4, vec![Key::D, Key::F, Key::J, Key::RETURN])].into();
    assert_eq!(
        saved(&rig),
        Preferences {
            scroll_speed: 8,
            scroll_up: true,
            preset: Preset::Osu,
            keys,
            ..Preferences::default()
        }
    );
    rig.press(&[Key::END, Key::RETURN]);
    assert!(saved(&rig).keys.is_empty());
}

#[test]
fn tapping_measures_each_offset_on_its_own() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::options);
    rig.press(&[Key::DOWN; 8]);
    rig.press(&[Key::RETURN]);
    (0..24).for_each(|beat| rig.key_at(f64::from(beat) * 0.75 + 0.062, Key::SPACE, true));
    rig.wait(0.7);
    rig.press(&[Key::SPACE]);
    assert_eq!(
        saved(&rig).audio_offset,
        Micros::ZERO,
        "one tap too many must not answer the menu"
    );
    rig.wait(1.5);
    rig.press(&[Key::RETURN]);
    for _ in 0..24 {
        rig.wait(0.7);
        let time = Micros(rig.now.0 / 750_000 * 750_000 + 17_000);
        rig.app.handle(InputEvent::Key(KeyEvent {
            time,
            key: Key::PAD_A,
            down: true,
        }));
    }
    rig.wait(1.5);
    rig.press(&[Key::RETURN]);
    assert_eq!(
        (saved(&rig).audio_offset, saved(&rig).visual_offset),
        (Micros(62_000), Micros(17_000))
    );
}

#[test]
fn every_screen_can_be_drawn_in_any_window() {
    for size in [
        ivec2(16, 16),
        ivec2(320, 240),
        ivec2(300, 1400),
        ivec2(3840, 2160),
    ] {
        let (mut rig, _sandbox) = select();
        rig.frame.size = size;
        rig.type_text("zither");
        rig.press(&[
            Key::TAB,
            Key::UP,
            Key::RETURN,
            Key::ESCAPE,
            Key::RETURN,
            Key::ESCAPE,
            Key::ESCAPE,
        ]);
        rig.wait(8.0);
        assert!(rig.state()["outcome"] == "finished" && !rig.frame.overlay.is_empty());
    }
}
