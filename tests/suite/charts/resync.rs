//! Scores and replays follow a chart whose notes have all been moved, but not one that has been edited.

use proptest::prelude::*;
use serde_json::json;
use tilebeat::base::Micros;
use tilebeat::game::app::rhythm;
use tilebeat::model::input::Key;

use super::inputs::{first_chart, osu, sm, zip};
use super::scenes::{saved_plays, start_newest_replay, start_playing};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, seeded};

const MEASURE: &str =
    "1000 0100 0010 0001 2000 0100 3010 0001 1000 0M00 0010 1001 0100 0010 0001 1000";

/// An `.sm` called Drift. At a tempo of 128, every other note is halfway between two microseconds.
fn drift_sm(offset: &str, bpms: &str) -> String {
    let tags = format!("#TITLE:Drift;#OFFSET:{offset};#BPMS:{bpms};");
    sm(&tags, &[MEASURE; 8].join(" , "))
}

fn is_same_chart(name: &str, a: &str, b: &str) -> bool {
    let a = first_chart(name, a).fingerprint();
    let b = first_chart(name, b).fingerprint();
    a.pattern.matches(&b.pattern)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_offset_leaves_a_chart_the_same(
        old_offset in -2.0..2.0_f64,
        new_offset in -2.0..2.0_f64,
        decimals in 3..10_usize,
        first_bpm in prop_oneof![Just(128.0), Just(192.0), 60.0..300.0_f64],
        second_bpm in prop_oneof![Just(128.0), Just(160.0), 60.0..300.0_f64],
    ) {
        let bpms = format!("0={first_bpm:.3},9={second_bpm:.3}");
        let before = drift_sm(&format!("{old_offset:.decimals$}"), &bpms);
        let after = drift_sm(&format!("{new_offset:.decimals$}"), &bpms);
        prop_assert!(is_same_chart("a.sm", &before, &after));
    }
}

#[test]
fn an_edit_makes_another_chart() {
    let original = drift_sm("0", "0=128");
    let edits = [
        ("0100\n0010", "0010\n0100"),
        ("0100\n0010", "0110\n0000"),
        ("0100", "0000"),
        ("0100", "0101"),
        ("0M00", "0100"),
        ("2000", "4000"),
        ("3010\n0001", "0010\n3001"),
        ("0=128", "0=128.05"),
        ("#BPMS", "#STOPS:9=0.002;#BPMS"),
    ];
    for (old, new) in edits {
        let edited = original.replacen(old, new, 1);
        assert!(!is_same_chart("a.sm", &original, &edited), "{old} to {new}");
    }
}

#[test]
fn moving_one_note_by_a_millisecond_makes_another_chart() {
    assert!(!is_same_chart("a.csv", "1.0,1.5,2.0", "1.0,1.501,2.0"));
}

fn watch_drift(sandbox: &Sandbox) -> Rig {
    let mut rig = start_newest_replay(sandbox, "drift");
    rig.wait(4.0);
    rig
}

#[test]
fn a_score_and_its_replay_follow_a_resync() {
    let song = |offset| format!("TITLE:Drift\nOFFSET:{offset}\n#START\n0110");
    let sandbox = Sandbox::new();
    let mut rig = start_playing(&sandbox, "charts/a.tja", &song("0"));
    rig.tap_at(0.529, Key::Z);
    rig.tap_at(0.95, Key::Z);
    rig.wait(2.0);
    drop(rig);

    sandbox.write("charts/a.tja", song("0.009"));
    assert_eq!(watch_drift(&sandbox).offsets(), [Some(0.029), Some(-0.05)]);
}

/// Saves plays as version 1 did, one for each of the `texts` that `file` has had. Their scores are 1, 2, 3 and so on.
/// Each pressed the first note 10 ms late.
fn save_version_1(sandbox: &Sandbox, file: &str, texts: &[&str]) {
    let mut scores = serde_json::Map::new();
    for (index, text) in texts.iter().enumerate() {
        let chart = first_chart(file, *text);
        let hash = chart.exact_hash(Micros::ZERO);
        let replay = json!({
            "file": file,
            "fingerprint": hash,
            "preset": "itg",
            "can_fail": false,
            "strokes": [[chart.start().0 + 10_000, chart.notes[0].lane, true]],
        });
        let replay_file = json!({"version": 1, "data": replay});
        sandbox.write(format!("replays/{index}.json"), replay_file.to_string());
        let play = json!({
            "date": index,
            "preset": "itg",
            "score": index + 1,
            "max_combo": 1,
            "full_combo": false,
            "passed": true,
            "replay": index.to_string(),
        });
        scores.insert(hash.to_string(), json!([play]));
    }
    let scores_file = json!({"version": 1, "data": scores});
    sandbox.write("scores.json", scores_file.to_string());
}

fn saved_scores(rig: &Rig, name: &str, text: &str) -> Vec<u32> {
    let plays = saved_plays(rig, name, text);
    plays.iter().map(|play| play.score).collect()
}

/// Checks that the chart in `text` has the score of [`save_version_1`], and that its replay still fits.
#[track_caller]
fn assert_has_old_play(sandbox: &Sandbox, name: &str, text: &str) {
    let rig = watch_drift(sandbox);
    assert_eq!(saved_scores(&rig, name, text), [1]);
    assert_eq!(rig.offsets()[0], Some(0.01));
}

#[test]
fn old_scores_follow_a_resync_after_the_upgrade() {
    let sandbox = Sandbox::new();
    let before = drift_sm("-0.5", "0=128");
    save_version_1(&sandbox, "charts/old place/old name.sm", &[&before]);
    sandbox.write("charts/a.sm", &before);
    Rig::new(&sandbox, rhythm::song_select).wait(0.1);

    let after = drift_sm("-0.9123456", "0=128");
    sandbox.write("charts/a.sm", &after);
    assert_has_old_play(&sandbox, "a.sm", &after);
}

/// Checks that an old score is found if its chart was moved and resynced before the upgrade.
#[track_caller]
fn assert_found_after_resync(name: &str, before: &str, after: &str) {
    let sandbox = Sandbox::new();
    save_version_1(&sandbox, &format!("/elsewhere/drift/{name}"), &[before]);
    sandbox.write(format!("charts/Pack/drift/{name}"), after);
    assert_has_old_play(&sandbox, name, after);
}

#[test]
fn old_stepmania_scores_are_found_after_a_resync_before_the_upgrade() {
    let resyncs = [
        ("0=133", "-0.5", "-0.8"),
        ("0=128,9=192", "-0.5", "-0.509"),
        ("0=128", "-0.500123", "-0.491123"),
        ("0=140", "-0.5", "-0.512345"),
    ];
    for (bpms, old_offset, new_offset) in resyncs {
        let before = drift_sm(old_offset, bpms);
        let after = drift_sm(new_offset, bpms);
        assert_found_after_resync("a.sm", &before, &after);
    }
}

#[test]
fn old_scores_of_other_formats_are_found_after_a_resync_before_the_upgrade() {
    let measures = "1111111111111111,\n".repeat(8);
    let tja = |offset| format!("TITLE:Drift\nBPM:128\nOFFSET:{offset}\n#START\n{measures}");
    assert_found_after_resync("a.tja", &tja("-1"), &tja("-1.009"));

    let before = osu("Drift", 4, &["64,0,500,1,0", "64,0,733,1,0"]);
    let after = osu("Drift", 4, &["64,0,491,1,0", "64,0,724,1,0"]);
    assert_found_after_resync("a.osu", &before, &after);

    assert_found_after_resync("drift.csv", "0.5,0.7333\n1.0", "0.509,0.7423\n1.009");
}

#[test]
fn old_scores_are_found_for_a_resynced_chart_in_an_archive() {
    // This is no whole number of milliseconds, so the file has to be read again with its old offset.
    let before = drift_sm("-0.5", "0=140");
    let after = drift_sm("-0.512345", "0=140");
    let sandbox = Sandbox::new();
    save_version_1(&sandbox, "charts/pack.zip/drift/a.sm", &[&before]);
    sandbox.write("charts/pack.zip", zip(&[("drift/a.sm", after.as_bytes())]));
    assert_has_old_play(&sandbox, "a.sm", &after);
}

#[test]
fn old_scores_from_each_side_of_a_resync_come_together_and_those_of_an_edit_stay_apart() {
    let before_edit = drift_sm("-0.2", "0=128,16=150");
    let before_resync = drift_sm("-0.5", "0=128");
    let current = drift_sm("-0.509", "0=128");
    let sandbox = Sandbox::new();
    save_version_1(
        &sandbox,
        "drift/a.sm",
        &[&before_edit, &before_resync, &current],
    );
    let mut rig = start_playing(&sandbox, "drift/a.sm", &current);
    rig.wait(0.1);
    assert_eq!(saved_scores(&rig, "a.sm", &current), [2, 3]);
    assert_eq!(saved_scores(&rig, "a.sm", &before_edit), [1]);
}
