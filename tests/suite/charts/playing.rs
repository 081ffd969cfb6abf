//! The scene of a song, driven by stamped keys between slow frames.

use std::ops::Range;

use tilebeat::base::Micros;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm::RhythmSaves;
use tilebeat::main_loop::Game;
use tilebeat::model::chart::Preferences;
use tilebeat::model::input::{InputEvent, Key};

use super::inputs::{osu, sm};
use super::scenes::{saved_plays, start_playing};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// A CSV chart with a note in lane 0 on each second from 1 to `count`.
fn a_note_each_second(count: usize) -> String {
    (1..=count).map(|second| format!("{second}.0,")).collect()
}

#[test]
fn a_press_is_judged_by_its_stamp_and_not_by_its_frame() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", "1.0\n2.0\n3.0");
    rig.tap_at(1.004_321, Key::Z);
    rig.tap_at(2.299, Key::X);
    rig.tap_at(2.99, Key::PAD_A);
    assert_eq!(rig.offsets(), [Some(0.004_321), Some(0.299), Some(-0.01)]);
}

#[test]
fn offsets_are_taken_off_each_press() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", "1.0");
    rig.app.services.rhythm.preferences.change(|preferences| {
        preferences.audio_offset = Micros::from_millis(80);
        preferences.visual_offset = Micros::from_millis(-30);
        let song = "a.csv, 1.500 s".to_owned();
        preferences
            .song_offsets
            .insert(song, Micros::from_millis(5));
    });
    rig.tap_at(1.087, Key::Z);
    assert_eq!(rig.offsets(), [Some(0.002)]);
}

#[test]
fn losing_focus_pauses_and_a_hold_goes_on_after_the_count_in() {
    let sandbox = Sandbox::new();
    let text = sm("#BPMS:0=60;", "0000 2000 0000 0000 , 3000 0100 0000 0000");
    let mut rig = start_playing(&sandbox, "a.sm", &text);
    rig.key_at(1.0, Key::Z, true);
    rig.wait(1.0);
    rig.app.handle(InputEvent::Focus(false));
    rig.press(&[Key::Z]);
    rig.wait(30.0);
    assert_eq!(rig.state()["counts"]["miss"], 0);

    rig.press(&[Key::RETURN]);
    let time = rig.song_time();
    assert!(
        time < 0.5,
        "the count-in starts two seconds back, not at {time}"
    );
    rig.key_at(1.5, Key::Z, true);
    rig.key_at(4.0, Key::Z, false);
    rig.tap_at(5.0, Key::X);
    assert_eq!(rig.state()["score"], 1_000_000);
}

#[test]
fn a_stall_costs_no_notes() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", &a_note_each_second(9));
    rig.tap_at(1.0, Key::Z);
    rig.step(Micros::from_millis(6000));
    rig.press(&[Key::RETURN]);
    rig.tap_at(2.0, Key::Z);
    assert_eq!(rig.state()["max_combo"], 2);
    assert_eq!(rig.state()["counts"]["miss"], 0);
}

#[test]
fn a_play_is_saved_when_focus_is_lost_after_its_last_note() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", "1.0");
    rig.tap_at(1.0, Key::Z);
    rig.app.handle(InputEvent::Focus(false));
    assert_eq!(saved_plays(&rig, "a.csv", "1.0")[0].score, 1_000_000);
    assert_eq!(rig.state()["passed"], true);
}

#[test]
fn retry_is_instant_and_forgets_the_play() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", &a_note_each_second(9));
    rig.tap_at(1.0, Key::Z);
    rig.press(&[Key::GRAVE]);
    assert!(rig.song_time() < 0.0);
    assert_eq!(rig.offsets()[0], None);
}

#[test]
fn a_play_is_saved_and_its_replay_gives_the_same_result() {
    let sandbox = Sandbox::new();
    let rows = "0000 1000 0200 0000 , 0300 M000 0040 0000 , 0030 0001 1000 0000";
    let text = sm("#BPMS:0=120;", rows);
    let mut rig = start_playing(&sandbox, "a.sm", &text);
    rig.tap_at(0.53, Key::Z);
    // The hold, with a pause in it.
    rig.key_at(0.91, Key::X, true);
    rig.press(&[Key::ESCAPE, Key::ESCAPE]);
    rig.key_at(1.3, Key::X, false);
    // The mine, the roll, and one of the last two taps.
    rig.tap_at(2.51, Key::Z);
    for time in [3.0, 3.4, 3.8] {
        rig.tap_at(time, Key::C);
    }
    rig.tap_at(4.72, Key::V);
    rig.wait(3.0);

    let played = rig.state();
    let saved = saved_plays(&rig, "a.sm", &text);
    assert_eq!(saved.len(), 1);
    assert_eq!(played["score"], saved[0].score);
    assert_eq!(played["mines_hit"], 1);
    let replay = RhythmSaves::open_replay(&rig.app.services.saves, &saved[0].replay);
    assert_eq!(replay.events.len(), 14);

    // The third row of the results shows the replay.
    rig.press(&[Key::DOWN, Key::DOWN, Key::RETURN]);
    assert_eq!(rig.state()["score"], 0);
    rig.wait(10.0);
    assert_eq!(rig.state(), played);
    assert_eq!(saved_plays(&rig, "a.sm", &text).len(), 1);
}

#[test]
fn an_empty_life_bar_ends_the_song_unless_no_fail_is_on() {
    let sandbox = Sandbox::new();
    let text = a_note_each_second(20);
    let mut rig = start_playing(&sandbox, "a.csv", &text);
    rig.wait(23.0);
    assert_eq!(rig.state()["outcome"], "failed");

    let preferences = &mut rig.app.services.rhythm.preferences;
    preferences.change(|preferences| preferences.no_fail = true);
    rig.press(&[Key::GRAVE]);
    rig.wait(25.0);
    assert_eq!(rig.state()["outcome"], "finished");
    assert_eq!(rig.state()["passed"], false);

    let saved = saved_plays(&rig, "a.csv", &text);
    assert_eq!(saved.len(), 2);
    assert!(saved.iter().all(|play| !play.passed));
}

#[test]
fn the_results_offer_the_correction_that_the_play_shows() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", &a_note_each_second(20));
    for second in 1..=20 {
        rig.tap_at(f64::from(second) + 0.025, Key::Z);
    }
    rig.wait(2.0);
    // Accept the correction, and play again.
    rig.press(&[Key::UP, Key::UP, Key::RETURN]);
    rig.press(&[Key::GRAVE]);
    rig.tap_at(1.025, Key::Z);
    assert_eq!(rig.offsets()[0], Some(0.0));
}

#[test]
fn practice_seeks_loops_slows_down_and_saves_nothing() {
    let sandbox = Sandbox::new();
    let text = a_note_each_second(30);
    let mut rig = start_playing(&sandbox, "a.csv", &text);
    rig.wait(1.3);
    // Choose "Practise from here" in the pause menu, and resume.
    rig.press(&[Key::ESCAPE, Key::DOWN, Key::DOWN, Key::RETURN, Key::ESCAPE]);

    // Seek ten seconds ahead, and start the loop there.
    rig.press(&[Key::RIGHT, Key::RIGHT, Key::LEFT_BRACKET]);
    rig.tap_at(11.0, Key::Z);
    assert_eq!(rig.offsets()[10], Some(0.0));
    assert_eq!(rig.state()["counts"]["miss"], 0);

    rig.key_at(12.5, Key::RIGHT_BRACKET, true);
    let mut times = Vec::new();
    for _ in 0..60 {
        rig.wait(0.5);
        times.push(rig.song_time());
    }
    assert!(
        times.iter().all(|time| (8.0..13.1).contains(time)),
        "{times:?}"
    );
    let jumps_back = times.windows(2).filter(|pair| pair[1] < pair[0]).count();
    assert!(jumps_back >= 5, "{times:?}");

    // Slow down to half speed.
    rig.press(&[Key::DOWN; 10]);
    rig.press(&[Key::GRAVE]);
    let before = rig.song_time();
    rig.step(Micros::from_millis(400));
    assert!((rig.song_time() - before - 0.2).abs() < 1e-5);
    assert!(saved_plays(&rig, "a.csv", &text).is_empty());
}

/// An `.osu` with one note in each lane from left to right, 200 ms apart from 1 s on.
fn staircase(lanes: u32) -> String {
    let mut text = osu("t", lanes, &[]);
    for lane in 0..lanes {
        let x = (512 * lane + 256) / lanes;
        let millis = 1000 + lane * 200;
        text += &format!("{x},0,{millis},1,0\n");
    }
    text
}

#[test]
fn every_number_of_lanes_has_keys_and_buttons_of_its_own() {
    let preferences = Preferences::default();
    for lanes in 1..=10 {
        for gamepad in [false, true] {
            let sandbox = Sandbox::new();
            let mut rig = start_playing(&sandbox, "a.osu", &staircase(lanes));
            let keys = preferences.lane_keys(lanes as usize, gamepad);
            for (lane, key) in keys.iter().enumerate() {
                rig.tap_at(1.0 + lane as f64 * 0.2, *key);
            }
            assert_eq!(rig.state()["score"], 1_000_000, "{lanes} lanes");
        }
    }
}

fn tap_each_beat(rig: &mut Rig, beats: Range<u32>) {
    for beat in beats {
        rig.tap_at(f64::from(beat) / 4.0, Key::Z);
    }
}

#[test]
fn steady_frames_allocate_nothing() {
    let sandbox = Sandbox::new();
    let measures = ["1200 0001 M340 1030"; 40].join(" , ");
    sandbox.write("a.sm", sm("#TITLE:鐘 é;#BPMS:0=240;", &measures));
    for autoplay in [false, true] {
        let options = PlayOptions {
            autoplay,
            direct: true,
            ..PlayOptions::default()
        };
        let mut rig = Rig::playing(&sandbox, "a.sm", options);
        tap_each_beat(&mut rig, 0..60);
        let allocations = allocation_counter::measure(|| tap_each_beat(&mut rig, 60..120));
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn a_frame_draws_no_more_for_notes_that_are_far_away() {
    let quads = |note_count| {
        let sandbox = Sandbox::new();
        let mut rig = start_playing(&sandbox, "a.csv", &a_note_each_second(note_count));
        rig.wait(1.0);
        rig.frame.overlay.len()
    };
    // The longer song's length has one more digit.
    assert_eq!(quads(3000), quads(10) + 1);
}
