//! The play scene, driven by stamped keys between slow frames.

use tilebeat::base::Micros;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm::RhythmSaves;
use tilebeat::main_loop::Game;
use tilebeat::model::chart::{Preferences, ScoreRecord};
use tilebeat::model::input::{InputEvent, Key};

use super::{read, sm};
use crate::support::Sandbox;
use crate::support::rig::Rig;

fn live(name: &str, text: &str) -> (Rig, Sandbox) {
    let sandbox = Sandbox::new();
    sandbox.write(name, text);
    (
        Rig::playing(&sandbox, name, PlayOptions::default()),
        sandbox,
    )
}

fn plays(rig: &Rig, name: &str, text: &str) -> Vec<ScoreRecord> {
    RhythmSaves::open(&rig.app.services.saves)
        .scores
        .plays(read(name, text).charts[0].fingerprint())
        .to_vec()
}

fn seconds(count: usize) -> String {
    (1..=count).map(|second| format!("{second}.0,")).collect()
}

#[test]
fn a_press_is_judged_by_its_stamp_and_not_by_its_frame() {
    let (mut rig, _sandbox) = live("a.csv", "1.0\n2.0\n3.0");
    rig.tap_at(1.004_321, Key::Z);
    rig.tap_at(2.299, Key::X);
    rig.tap_at(2.99, Key::PAD_A);
    assert_eq!(rig.offsets(), [Some(0.004_321), Some(0.299), Some(-0.01)]);
}

#[test]
fn offsets_are_taken_off_each_press() {
    let (mut rig, _sandbox) = live("a.csv", "1.0");
    rig.app.services.rhythm.preferences.change(|preferences| {
        (preferences.audio_offset, preferences.visual_offset) =
            (Micros::from_millis(80), Micros::from_millis(-30));
        preferences
            .song_offsets
            .insert("a.csv, 1.500 s".into(), Micros::from_millis(5));
    });
    rig.tap_at(1.087, Key::Z);
    assert_eq!(rig.offsets(), [Some(0.002)]);
}

#[test]
fn losing_focus_pauses_and_a_hold_goes_on_after_the_count_in() {
    let (mut rig, _sandbox) = live(
        "a.sm",
        &sm("#BPMS:0=60;", "0000 2000 0000 0000 , 3000 0100 0000 0000"),
    );
    rig.key_at(1.0, Key::Z, true);
    rig.wait(1.0);
    rig.app.handle(InputEvent::Focus(false));
    rig.press(&[Key::Z]);
    rig.wait(30.0);
    assert_eq!(rig.state()["counts"]["miss"], 0);

    rig.press(&[Key::RETURN]);
    assert!(
        rig.song_time() < 0.5,
        "the count-in starts two seconds back, not at {}",
        rig.song_time()
    );
    rig.key_at(1.5, Key::Z, true);
    rig.key_at(4.0, Key::Z, false);
    rig.tap_at(5.0, Key::X);
    assert_eq!(rig.state()["score"], 1_000_000);
}

#[test]
fn a_stall_costs_no_notes() {
    let (mut rig, _sandbox) = live("a.csv", &seconds(9));
    rig.tap_at(1.0, Key::Z);
    rig.step(Micros::from_millis(6000));
    rig.press(&[Key::RETURN]);
    rig.tap_at(2.0, Key::Z);
    assert_eq!(
        (&rig.state()["max_combo"], &rig.state()["counts"]["miss"]),
        (&2.into(), &0.into())
    );
}

#[test]
fn a_play_is_saved_when_focus_is_lost_after_its_last_note() {
    let (mut rig, _sandbox) = live("a.csv", "1.0");
    rig.tap_at(1.0, Key::Z);
    rig.app.handle(InputEvent::Focus(false));
    assert_eq!(plays(&rig, "a.csv", "1.0")[0].score, 1_000_000);
    assert_eq!(rig.state()["passed"], true);
}

#[test]
fn retry_is_instant_and_forgets_the_play() {
    let (mut rig, _sandbox) = live("a.csv", &seconds(9));
    rig.tap_at(1.0, Key::Z);
    rig.press(&[Key::GRAVE]);
    assert!(rig.song_time() < 0.0 && rig.offsets()[0].is_none());
}

#[test]
fn a_play_is_saved_and_its_replay_gives_the_same_result() {
    let text = sm(
        "#BPMS:0=120;",
        "0000 1000 0200 0000 , 0300 M000 0040 0000 , 0030 0001 1000 0000",
    );
    let (mut rig, _sandbox) = live("a.sm", &text);
    rig.tap_at(0.53, Key::Z);
    rig.key_at(0.91, Key::X, true);
    rig.press(&[Key::ESCAPE, Key::ESCAPE]);
    rig.key_at(1.3, Key::X, false);
    for (time, key) in [
        (2.51, Key::Z),
        (3.0, Key::C),
        (3.4, Key::C),
        (3.8, Key::C),
        (4.72, Key::V),
    ] {
        rig.tap_at(time, key);
    }
    rig.wait(3.0);
    let (played, saved) = (rig.state(), plays(&rig, "a.sm", &text));
    assert_eq!(
        (saved.len(), &played["score"], &played["mines_hit"]),
        (1, &saved[0].score.into(), &1.into())
    );
    assert_eq!(
        RhythmSaves::replay(&rig.app.services.saves, &saved[0].replay)
            .strokes
            .len(),
        14
    );

    rig.press(&[Key::DOWN, Key::DOWN, Key::RETURN]);
    assert_eq!(rig.state()["score"], 0);
    rig.wait(10.0);
    assert_eq!((rig.state(), plays(&rig, "a.sm", &text).len()), (played, 1));
}

#[test]
fn an_empty_life_bar_ends_the_song_unless_no_fail_is_on() {
    let (mut rig, _sandbox) = live("a.csv", &seconds(20));
    rig.wait(23.0);
    assert_eq!(rig.state()["outcome"], "failed");
    rig.app
        .services
        .rhythm
        .preferences
        .change(|preferences| preferences.no_fail = true);
    rig.press(&[Key::GRAVE]);
    rig.wait(25.0);
    assert_eq!(rig.state()["outcome"], "finished");
    assert_eq!(rig.state()["passed"], false);
    assert_eq!(
        plays(&rig, "a.csv", &seconds(20))
            .iter()
            .map(|play| play.passed)
            .collect::<Vec<_>>(),
        [false; 2]
    );
}

#[test]
fn the_results_offer_the_correction_that_the_play_shows() {
    let (mut rig, _sandbox) = live("a.csv", &seconds(20));
    (1..=20).for_each(|second| rig.tap_at(f64::from(second) + 0.025, Key::Z));
    rig.wait(2.0);
    rig.press(&[Key::UP, Key::UP, Key::RETURN, Key::GRAVE]);
    rig.tap_at(1.025, Key::Z);
    assert_eq!(rig.offsets()[0], Some(0.0));
}

#[test]
fn practice_seeks_loops_slows_down_and_saves_nothing() {
    let (mut rig, _sandbox) = live("a.csv", &seconds(30));
    rig.wait(1.3);
    rig.press(&[
        Key::ESCAPE,
        Key::DOWN,
        Key::DOWN,
        Key::RETURN,
        Key::ESCAPE,
        Key::RIGHT,
        Key::RIGHT,
        Key::LEFT_BRACKET,
    ]);
    rig.tap_at(11.0, Key::Z);
    assert_eq!(
        (rig.offsets()[10], &rig.state()["counts"]["miss"]),
        (Some(0.0), &0.into())
    );

    rig.key_at(12.5, Key::RIGHT_BRACKET, true);
    let visited: Vec<_> = (0..60)
        .map(|_| (rig.wait(0.5), rig.song_time()).1)
        .collect();
    assert!(
        visited.iter().all(|time| (8.0..13.1).contains(time)),
        "{visited:?}"
    );
    assert!(visited.windows(2).filter(|pair| pair[1] < pair[0]).count() >= 5);

    rig.press(&[Key::DOWN; 10]);
    rig.press(&[Key::GRAVE]);
    let before = rig.song_time();
    rig.step(Micros::from_millis(400));
    assert!((rig.song_time() - before - 0.2).abs() < 1e-5);
    assert!(plays(&rig, "a.csv", &seconds(30)).is_empty());
}

#[test]
fn every_number_of_lanes_has_keys_and_buttons_of_its_own() {
    for lanes in 1..=10 {
        let objects: Vec<_> = (0..lanes)
            .map(|n| format!("{},0,{},1,0", (512 * n + 256) / lanes, 1000 + n * 200))
            .collect();
        for gamepad in [false, true] {
            let (mut rig, _sandbox) = live("a.osu", &super::osu("t", lanes, &objects.join(" ")));
            for (lane, key) in Preferences::default()
                .lane_keys(lanes as usize, gamepad)
                .iter()
                .enumerate()
            {
                rig.tap_at(1.0 + lane as f64 * 0.2, *key);
            }
            assert_eq!(rig.state()["score"], 1_000_000, "{lanes} lanes");
        }
    }
}

#[test]
fn steady_frames_allocate_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.sm",
        sm(
            "#TITLE:鐘 é;#BPMS:0=240;",
            &["1200 0001 M340 1030"; 40].join(" , "),
        ),
    );
    for autoplay in [false, true] {
        let mut rig = Rig::playing(
            &sandbox,
            "a.sm",
            PlayOptions {
                autoplay,
                direct: true,
                ..PlayOptions::default()
            },
        );
        let mut play = |from: u32| {
            (from..from + 60).for_each(|step| rig.tap_at(f64::from(step) / 4.0, Key::Z))
        };
        play(0);
        assert_eq!(allocation_counter::measure(|| play(60)).count_total, 0);
    }
}

#[test]
fn a_frame_draws_no_more_for_notes_that_are_far_away() {
    let quads = |count| {
        let (mut rig, _sandbox) = live("a.csv", &seconds(count));
        rig.wait(1.0);
        rig.frame.overlay.len()
    };
    // The longer song's length has one more digit.
    assert_eq!(quads(3000), quads(10) + 1);
}
