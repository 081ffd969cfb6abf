//! The song list, the lobby, the options and calibration.

use tilebeat::base::{Micros, ivec2, vec2};
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm::{self, RhythmSaves};
use tilebeat::main_loop::Game;
use tilebeat::model::chart::{Preferences, Preset};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};

use super::scenes::{start_newest_replay, start_playing};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

fn saved_preferences(rig: &Rig) -> Preferences {
    let saves = RhythmSaves::open(&rig.app.services.saves);
    saves.preferences.clone()
}

fn open_song_list(sandbox: &Sandbox) -> Rig {
    let two_charts = "TITLE:Café Waltz\n#START\n01\n#START\n0111";
    sandbox.write("charts/Pack/one/a.tja", two_charts);
    sandbox.write("charts/Pack/two/a.tja", "TITLE:Zither\n#START\n0011");
    sandbox.write("charts/Pack/bad/a.tja", "TITLE:Broken");
    Rig::new(sandbox, rhythm::song_select)
}

fn is_playing(rig: &Rig) -> bool {
    rig.app.report().is_some()
}

#[test]
fn search_ignores_case_and_accents_and_arrows_choose_the_difficulty() {
    let sandbox = Sandbox::new();
    let mut rig = open_song_list(&sandbox);
    rig.type_text("CAFE pack");
    rig.press(&[Key::RIGHT, Key::RETURN]);
    assert_eq!(rig.offsets().len(), 3);
}

#[test]
fn a_gamepad_reaches_a_song_and_autoplay() {
    let sandbox = Sandbox::new();
    let mut rig = open_song_list(&sandbox);
    rig.press(&[Key::PAD_R2, Key::PAD_L2]);
    rig.press(&[Key::PAD_DOWN, Key::PAD_UP, Key::PAD_UP]);
    // Autoplay is the second row of the song's menu.
    rig.press(&[Key::PAD_Y, Key::PAD_DOWN, Key::PAD_A]);
    rig.wait(4.0);
    assert_eq!(rig.offsets().len(), 2);
    assert_eq!(rig.state()["score"], 1_000_000);
}

#[test]
fn a_click_plays_a_song_but_not_a_broken_one() {
    let sandbox = Sandbox::new();
    let mut rig = open_song_list(&sandbox);
    for (query, starts) in [("bad", false), ("zith", true)] {
        rig.type_text(query);
        rig.app.handle(InputEvent::Click(vec2(200.0, 100.0)));
        rig.wait(0.5);
        assert_eq!(is_playing(&rig), starts);
        rig.press(&[Key::ESCAPE]);
    }
}

#[test]
fn a_song_that_was_loading_does_not_start_on_return_from_another_scene() {
    let sandbox = Sandbox::new();
    let mut list = open_song_list(&sandbox);
    list.type_text("cafe");
    let lobby = Rig::playing(&sandbox, "charts/Pack/one/a.tja", PlayOptions::default());
    for mut rig in [list, lobby] {
        rig.send_key(Key::RETURN, true);
        rig.send_key(Key::RETURN, false);
        rig.step(Micros::ZERO);
        // The drop starts the load, and its scene is on top before the next update can take the result.
        let broken = sandbox.path("charts/Pack/bad/a.tja");
        rig.app.handle(InputEvent::FileDropped(broken));
        rig.step(Micros::from_millis(200));
        rig.wait(0.5);
        rig.press(&[Key::ESCAPE]);
        rig.wait(1.0);
        assert!(!is_playing(&rig));
        rig.press(&[Key::RETURN]);
        assert!(is_playing(&rig));
    }
}

#[test]
fn a_second_press_as_a_song_finishes_loading_does_not_load_it_again() {
    let sandbox = Sandbox::new();
    // Each load of this song gives one warning.
    sandbox.write("charts/a.tja", "TITLE:Zither\nWAVE:gone.ogg\n#START\n1");
    let mut rig = Rig::new(&sandbox, rhythm::song_select);
    rig.type_text("zither");
    for _ in 0..2 {
        rig.send_key(Key::RETURN, true);
        rig.step(Micros::ZERO);
    }
    rig.wait(0.5);
    assert!(is_playing(&rig));
    assert_eq!(rig.app.services.diagnostics.len(), 1);
}

#[test]
fn a_saved_replay_is_watched_in_a_later_run() {
    let sandbox = Sandbox::new();
    let mut rig = open_song_list(&sandbox);
    rig.type_text("zither");
    rig.press(&[Key::RETURN]);
    rig.tap_at(1.07, Key::Z);
    rig.wait(3.0);
    let played = rig.state();
    assert_eq!(played["score"], 325_000);
    drop(rig);

    let mut rig = start_newest_replay(&sandbox, "zither");
    rig.wait(6.0);
    assert_eq!(rig.state(), played);
}

#[test]
fn a_run_has_scores_and_replays_of_its_own() {
    let sandbox = Sandbox::new();
    let mut rig = open_song_list(&sandbox);
    rig.type_text("zither");
    rig.press(&[Key::F5]);
    // The first note is on the third beat, so it is a slide.
    rig.tap_at(1.0, Key::X);
    rig.wait(3.0);
    let played = rig.state();
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["score"], 500_000);
    drop(rig);

    assert!(!is_playing(&start_newest_replay(&sandbox, "zither")));
    let mut rig = open_song_list(&sandbox);
    rig.type_text("zither");
    rig.press(&[Key::PAD_Y]);
    rig.wait(0.5);
    rig.press(&[Key::UP, Key::RETURN, Key::RETURN]);
    rig.wait(6.0);
    assert_eq!(rig.state(), played);
}

fn drop_on_window(sandbox: &Sandbox, name: &str, text: &str) -> Rig {
    let path = sandbox.write(name, text);
    let mut rig = Rig::new(sandbox, rhythm::options);
    rig.app.handle(InputEvent::FileDropped(path));
    rig.wait(1.0);
    rig
}

#[test]
fn a_dropped_chart_starts_at_once() {
    let sandbox = Sandbox::new();
    let rig = drop_on_window(&sandbox, "a.csv", "1.5");
    assert!(is_playing(&rig));
    assert_eq!(rig.app.services.notices.texts().count(), 0);
}

#[test]
fn a_dropped_chart_shows_its_warnings_and_waits() {
    let sandbox = Sandbox::new();
    let mut rig = drop_on_window(&sandbox, "a.csv", "1.5,soon,2.5\n3.5,later");
    let notices: Vec<&str> = rig.app.services.notices.texts().collect();
    assert_eq!(notices.len(), 2);
    assert!(notices[0].contains("a.csv: line 1: cell 2"), "{notices:?}");
    assert!(notices[1].contains("2 warnings"), "{notices:?}");
    assert!(!is_playing(&rig));

    rig.press(&[Key::RETURN]);
    assert_eq!(rig.offsets().len(), 3);
}

#[test]
fn options_and_keys_are_saved() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::options);
    // The first two rows are the speed and the direction. The last three open the pages of judging, offsets and keys.
    rig.press(&[Key::RIGHT]);
    rig.press(&[Key::DOWN, Key::RETURN]);
    rig.press(&[Key::END, Key::UP, Key::UP, Key::RETURN]);
    rig.press(&[Key::LEFT, Key::ESCAPE]);
    // Binding ignores a key that is taken, a reserved key and a gamepad's button.
    rig.press(&[Key::END, Key::RETURN, Key::RETURN]);
    rig.press(&[Key::D, Key::D, Key::GRAVE, Key::PAD_A]);
    rig.press(&[Key::F, Key::J, Key::RETURN]);
    let expected = Preferences {
        scroll_time: Micros::from_millis(1150),
        scroll_up: true,
        preset: Preset::Osu,
        keys: [(4, vec![Key::D, Key::F, Key::J, Key::RETURN])].into(),
        ..Preferences::default()
    };
    assert_eq!(saved_preferences(&rig), expected);

    // The last row resets the keys.
    rig.press(&[Key::END, Key::RETURN]);
    assert!(saved_preferences(&rig).keys.is_empty());
}

#[test]
fn a_dance_pad_is_bound_to_the_lanes_and_plays_them_after_a_restart() {
    let sandbox = Sandbox::new();
    let arrows = ["Joy 3", "Joy 2", "Joy 33", "Axis 1+"].map(|name| Key::from_name(name).unwrap());
    let mut rig = Rig::new(&sandbox, rhythm::options);
    rig.press(&[Key::END, Key::RETURN, Key::DOWN, Key::RETURN]);
    rig.press(&arrows);
    drop(rig);

    let mut rig = start_playing(&sandbox, "a.csv", "1.0\n2.0\n3.0\n4.0");
    for (second, arrow) in (1..).zip(arrows) {
        rig.tap_at(f64::from(second), arrow);
    }
    assert_eq!(rig.offsets(), [Some(0.0); 4]);
}

#[test]
fn the_song_list_tells_an_input_method_where_its_search_field_is() {
    let sandbox = Sandbox::new();
    let mut rig = open_song_list(&sandbox);
    rig.wait(0.1);
    let field = rig.app.window_mode().text_area.unwrap();
    assert!(field.w > 200 && field.h > 10 && field.y < 100, "{field:?}");
}

#[test]
fn tapping_measures_each_offset_on_its_own() {
    const PERIOD_MICROS: i64 = 750_000;
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::options);
    rig.press(&[Key::END, Key::UP, Key::RETURN]);
    rig.press(&[Key::RETURN]);

    for beat in 0..24 {
        rig.key_at(f64::from(beat) * 0.75 + 0.062, Key::SPACE, true);
    }
    rig.wait(0.7);
    // One tap too many must not answer the menu.
    rig.press(&[Key::SPACE]);
    assert_eq!(saved_preferences(&rig).audio_offset, Micros::ZERO);
    rig.wait(1.5);
    rig.press(&[Key::RETURN]);

    for _ in 0..24 {
        rig.wait(0.7);
        let last_beat = rig.now.0 / PERIOD_MICROS * PERIOD_MICROS;
        rig.app.handle(InputEvent::Key(KeyEvent {
            time: Micros(last_beat + 17_000),
            key: Key::PAD_A,
            down: true,
        }));
    }
    rig.wait(1.5);
    rig.press(&[Key::RETURN]);

    let preferences = saved_preferences(&rig);
    assert_eq!(preferences.audio_offset, Micros(62_000));
    assert_eq!(preferences.visual_offset, Micros(17_000));
}

#[test]
fn every_screen_can_be_drawn_in_any_window() {
    for (width, height) in [(16, 16), (320, 240), (300, 1400), (3840, 2160)] {
        let sandbox = Sandbox::new();
        let mut rig = open_song_list(&sandbox);
        rig.frame.size = ivec2(width, height);
        rig.type_text("zither");
        // Visit the options. Then start the song, pause it and resume it.
        rig.press(&[Key::TAB, Key::UP, Key::RETURN, Key::ESCAPE]);
        rig.press(&[Key::RETURN, Key::ESCAPE, Key::ESCAPE]);
        rig.wait(8.0);
        assert_eq!(rig.state()["outcome"], "finished");
        assert!(!rig.frame.overlay.is_empty());
    }
}
