//! Rates, mirror, Etterna's judges, the speed of replays, skipping an intro, and what follows a failure.

use tilebeat::base::Micros;
use tilebeat::game::app::{PlayOptions, rhythm};
use tilebeat::game::rhythm::Grade;
use tilebeat::model::chart::{Modifiers, Preset, Rate};
use tilebeat::model::input::Key;

use super::inputs::{first_chart, osu};
use super::scenes::{saved_plays, start_playing, tap_at_rate};
use super::timeline::{play_taps, taps};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const FOUR_LANES: &str = "1.0\n2.0\n2.5\n3.0";

/// Starts the chart again with these settings.
fn retry_with(rig: &mut Rig, percent: i32, mirror: bool) {
    let rate = Rate::from(percent);
    let preferences = &mut rig.app.services.rhythm.preferences;
    preferences.change(move |saved| saved.modifiers = Modifiers { rate, mirror });
    rig.press(&[Key::GRAVE]);
}

#[test]
fn each_rate_has_its_own_best_and_a_replay_keeps_its_rate_and_mirror() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", FOUR_LANES);
    rig.tap_at(1.0, Key::Z);
    rig.tap_at(2.0, Key::X);
    rig.wait(5.0);

    retry_with(&mut rig, 150, true);
    // 30 ms of the song are 20 ms of the player's.
    tap_at_rate(&mut rig, 1.03, 1.5, Key::V);
    rig.wait(5.0);
    assert!((rig.offsets()[0].unwrap() - 0.02).abs() < 1e-5);
    let played = rig.state();

    let chart = first_chart("a.csv", FOUR_LANES).fingerprint();
    let scores = &rig.app.services.rhythm.scores;
    let best = |percent| scores.best(chart, Preset::Tilebeat, Rate::from(percent));
    assert_eq!(best(100).unwrap().score, 500_000);
    assert_eq!(best(150).unwrap().score, 250_000);
    assert_eq!(best(155), None);
    assert!(saved_plays(&rig, "a.csv", FOUR_LANES)[1].modifiers.mirror);

    let preferences = &mut rig.app.services.rhythm.preferences;
    preferences.change(|saved| saved.modifiers = Modifiers::default());
    rig.press(&[Key::DOWN, Key::DOWN, Key::RETURN]);
    rig.wait(8.0);
    assert_eq!(rig.state(), played);
}

#[test]
fn a_replay_is_judged_the_same_at_any_speed() {
    for (key, presses, speed) in [(Key::DOWN, 15, 0.25), (Key::UP, 20, 2.0)] {
        let sandbox = Sandbox::new();
        let mut rig = start_playing(&sandbox, "a.csv", "20.0,21.0");
        rig.tap_at(20.05, Key::Z);
        rig.wait(4.0);
        let played = rig.state();

        rig.press(&[Key::DOWN, Key::DOWN, Key::RETURN]);
        rig.press(&vec![key; presses]);
        let before = rig.song_time();
        rig.step(Micros::from_millis(100));
        assert!((rig.song_time() - before - speed / 10.0).abs() < 1e-5);
        rig.press(&[Key::SPACE]);
        rig.wait(16.0);
        assert_eq!(rig.state(), played);
    }
}

#[test]
fn scores_of_version_2_are_at_the_normal_rate() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", include_str!("version-2/scores.json"));
    let rig = Rig::new(&sandbox, rhythm::song_select);
    let chart = first_chart("a.csv", FOUR_LANES).fingerprint();
    let scores = &rig.app.services.rhythm.scores;
    let best = scores.best(chart, Preset::Etterna, Rate::NORMAL).unwrap();
    assert_eq!(best.score, 912_345);
    assert_eq!(best.max_combo, 4);
    assert_eq!(best.modifiers, Modifiers::default());
}

#[test]
fn etternas_judges_narrow_all_windows_but_the_last() {
    let chart = taps([1000]);
    let last_greats = [
        (Preset::Etterna, 90),
        (Preset::Etterna5, 75),
        (Preset::Etterna6, 59),
        (Preset::Etterna7, 45),
        (Preset::Etterna8, 29),
        (Preset::Etterna9, 18),
    ];
    for (preset, last_great) in last_greats {
        let grade = |late: i64| {
            let judge = play_taps(&chart, preset, [1000 + late]);
            judge.note_states()[0].judgement().unwrap().grade
        };
        assert_eq!(grade(last_great), Grade(2), "{preset:?}");
        assert_eq!(grade(last_great + 1), Grade(3), "{preset:?}");
        assert_eq!(grade(180), Grade::WORST_HIT, "{preset:?}");
        assert_eq!(grade(181), Grade::MISS, "{preset:?}");
    }
}

#[test]
fn judge_7_gives_the_points_of_its_curve() {
    // Nine exact hits, and one that is late.
    let chart = taps((0..10).map(|second| second * 1000));
    let score = |late: i64| {
        let exact = (0..9).map(|second| second * 1000);
        let judge = play_taps(&chart, Preset::Etterna7, exact.chain([9000 + late]));
        judge.score_sheet().score() / 100
    };
    assert_eq!(
        [2, 20, 60, 90, 150].map(score),
        [10_000, 9949, 7856, 6250, 6250]
    );
}

#[test]
fn a_long_intro_is_skipped_and_the_first_note_is_still_on_time() {
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "a.csv", "30.0,31.0");
    rig.press(&[Key::SPACE]);
    assert!((27.9..28.5).contains(&rig.song_time()));
    // Now there is nothing left to skip.
    let before = rig.song_time();
    rig.press(&[Key::SPACE]);
    assert!((0.3..0.4).contains(&(rig.song_time() - before)));
    rig.tap_at(30.01, Key::Z);
    assert_eq!(rig.offsets()[0], Some(0.01));
}

#[test]
fn where_space_plays_a_lane_return_skips_the_intro() {
    let sandbox = Sandbox::new();
    sandbox.write("a.osu", osu("t", 7, &[]) + "256,0,30000,1,0\n");
    let mut rig = Rig::playing(&sandbox, "a.osu", PlayOptions::default());
    rig.press(&[Key::SPACE]);
    assert!(rig.song_time() < 1.0);
    // Also during the count-in after a pause.
    rig.press(&[Key::ESCAPE, Key::ESCAPE, Key::RETURN]);
    assert!(rig.song_time() > 27.0);
    rig.tap_at(30.0, Key::SPACE);
    assert_eq!(rig.state()["score"], 1_000_000);
}

#[test]
fn after_a_failure_return_retries_and_no_fail_is_offered_for_this_song() {
    let sandbox = Sandbox::new();
    let text: String = (1..=20).map(|second| format!("{second}.0,")).collect();
    let mut rig = start_playing(&sandbox, "a.csv", &text);
    rig.wait(23.0);
    rig.press(&[Key::RETURN]);
    assert_eq!(rig.state()["outcome"], "playing");
    rig.wait(23.0);
    assert_eq!(rig.state()["outcome"], "failed");

    rig.press(&[Key::DOWN, Key::RETURN]);
    rig.wait(25.0);
    assert_eq!(rig.state()["outcome"], "finished");
    assert!(!rig.app.services.rhythm.preferences.no_fail);
}
