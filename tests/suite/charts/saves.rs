//! Saved scores and replays. Files as the first version saved them must open whole in every later one.

use serde_json::Value;
use tilebeat::base::Micros;
use tilebeat::game::app::rhythm;
use tilebeat::model::chart::{
    FieldSettings, Modifiers, Preferences, Preset, Replay, ScoreRecord, Scores,
};
use tilebeat::model::input::Key;

use super::inputs::{first_chart, sm};
use super::scenes::{saved_plays, start_newest_replay, start_playing};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const CHART: &str = "TITLE:Keepsake\n#START\n0110";
const PREFERENCES_V1: &str = include_str!("version-1/rhythm.json");
const SCORES_V1: &str = include_str!("version-1/scores.json");
const REPLAY_V1: &str = include_str!("version-1/replay.json");

/// The play in [`SCORES_V1`], once it has been filed under its chart.
fn old_play() -> ScoreRecord {
    ScoreRecord {
        date: 1_798_891_200,
        preset: Preset::Itg,
        modifiers: Modifiers::default(),
        score: 700_000,
        max_combo: 2,
        full_combo: true,
        passed: true,
        replay: "first".into(),
        chart_start: Some(Micros(500_000)),
    }
}

/// A data folder with these old files. The chart has been renamed since it was played.
fn sandbox_with(scores: &str, replay: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", scores);
    sandbox.write("replays/first.json", replay);
    sandbox.write("charts/moved.tja", CHART);
    sandbox
}

#[test]
fn settings_of_version_1_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("rhythm.json", PREFERENCES_V1);
    let rig = Rig::new(&sandbox, rhythm::song_select);
    let expected = Preferences {
        scroll_time: Micros::from_millis(400),
        scroll_up: true,
        field: FieldSettings::default(),
        preset: Preset::Itg,
        no_fail: true,
        hit_sounds: false,
        early_late: false,
        audio_offset: Micros(42_000),
        visual_offset: Micros(-8000),
        song_offsets: [("song.ogg, 93.512 s".into(), Micros(11_000))].into(),
        keys: [(2, vec![Key::LEFT_SHIFT, Key::SLASH])].into(),
        buttons: [(1, vec![Key::PAD_R2])].into(),
        ..Preferences::default()
    };
    assert_eq!(*rig.app.services.rhythm.preferences, expected);
}

#[test]
fn scores_of_version_1_open_whole() {
    let sandbox = sandbox_with(SCORES_V1, REPLAY_V1);
    let mut rig = Rig::new(&sandbox, rhythm::song_select);
    rig.wait(0.1);
    let chart = first_chart("a.tja", CHART).fingerprint();
    assert_eq!(rig.app.services.rhythm.scores.plays(chart), [old_play()]);
}

#[test]
fn a_replay_of_version_1_plays_the_same_under_any_offsets() {
    let sandbox = sandbox_with(SCORES_V1, REPLAY_V1);
    sandbox.write("rhythm.json", PREFERENCES_V1);
    let mut rig = start_newest_replay(&sandbox, "keepsake");
    rig.wait(4.0);
    assert_eq!(rig.offsets(), [Some(0.01), Some(-0.05)]);
    assert_eq!(rig.state()["score"], 700_000);
}

#[test]
fn a_replay_is_saved_in_the_form_of_version_1() {
    let file: Value = serde_json::from_str(REPLAY_V1).unwrap();
    let replay: Replay = serde_json::from_value(file["data"].clone()).unwrap();
    assert_eq!(serde_json::to_value(replay).unwrap(), file["data"]);
}

#[test]
fn an_old_replay_that_ends_otherwise_today_says_so_and_its_score_stays() {
    let same_sandbox = sandbox_with(SCORES_V1, REPLAY_V1);
    let other_sandbox = sandbox_with(&SCORES_V1.replace("700000", "812345"), REPLAY_V1);
    let mut same = start_newest_replay(&same_sandbox, "keepsake");
    let mut other = start_newest_replay(&other_sandbox, "keepsake");

    // The notice is shown during the play, and then with the results. Each of its letters is a quad.
    for seconds in [1.0, 5.0] {
        same.wait(seconds);
        other.wait(seconds);
        assert!(other.frame.overlay.len() > same.frame.overlay.len() + 60);
    }
    assert_eq!(other.state()["score"], 700_000);
    let plays = saved_plays(&other, "a.tja", CHART);
    assert_eq!(plays.len(), 1);
    assert_eq!(plays[0].score, 812_345);
}

#[test]
fn an_old_pass_is_shown_to_its_end_although_it_would_fail_today() {
    let mut mashing = String::new();
    for step in 0..80 {
        let is_down = step % 2 == 0;
        mashing += &format!("[{}, 1, {is_down}], ", step * 1000);
    }
    let replay = REPLAY_V1
        .replace("itg", "tilebeat")
        .replace("[[", &format!("[{mashing}["));
    let sandbox = sandbox_with(SCORES_V1, &replay);
    let mut rig = start_newest_replay(&sandbox, "keepsake");
    rig.wait(6.0);
    assert_eq!(rig.offsets(), [Some(0.01), Some(-0.05)]);
    assert_eq!(rig.state()["passed"], false);
}

#[test]
fn scores_set_on_a_misread_chart_stay_in_the_file() {
    // The first release did not count braces as a column.
    let misread = first_chart("a.sm", sm("#BPMS:0=60;", "0000 100"));
    let old_hash = misread.exact_hash(Micros::ZERO).to_string();
    let sandbox = Sandbox::new();
    sandbox.write(
        "scores.json",
        SCORES_V1.replace("7358881013974775372", &old_hash),
    );

    let text = sm("#BPMS:0=60;", "0000 {1|v|1|0}100");
    let mut rig = start_playing(&sandbox, "a.sm", &text);
    rig.tap_at(2.0, Key::X);
    rig.wait(5.0);
    drop(rig);
    let saved = std::fs::read_to_string(sandbox.path("scores.json")).unwrap();
    assert!(
        saved.contains("1000000"),
        "the new score is missing: {saved}"
    );
    assert!(
        saved.contains("\"first\""),
        "the old score is missing: {saved}"
    );
}

#[test]
fn a_new_best_is_a_play_that_the_list_will_show_as_the_best() {
    let chart = first_chart("a.tja", CHART).fingerprint();
    let play = |passed, score| ScoreRecord {
        passed,
        score,
        ..old_play()
    };
    let mut scores = Scores::default();
    assert!(!scores.is_new_best(chart, &play(true, 1)), "the first play");

    scores.add(chart, play(false, 500));
    assert!(scores.is_new_best(chart, &play(true, 400)));

    scores.add(chart, play(true, 400));
    assert!(scores.is_new_best(chart, &play(true, 401)));
    assert!(!scores.is_new_best(chart, &play(true, 400)));
    assert!(!scores.is_new_best(chart, &play(false, 900)));
}
