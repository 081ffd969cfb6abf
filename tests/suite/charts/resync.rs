//! Scores and replays follow a chart whose notes have all been moved, and not one that has been edited.

use proptest::prelude::*;
use serde_json::json;
use tilebeat::base::Micros;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm::{self, RhythmSaves};
use tilebeat::model::chart::Chart;
use tilebeat::model::input::Key;

use super::{osu, read, sm};
use crate::support::rig::Rig;
use crate::support::{Sandbox, seeded};

const ROWS: &str =
    "1000 0100 0010 0001 2000 0100 3010 0001 1000 0M00 0010 1001 0100 0010 0001 1000";

/// At a tempo of 128, every other one of these notes is halfway between two microseconds.
fn stepfile(offset: &str, bpms: &str) -> String {
    sm(
        &format!("#TITLE:Drift;#OFFSET:{offset};#BPMS:{bpms};"),
        &[ROWS; 8].join(" , "),
    )
}

fn chart(name: &str, text: &str) -> Chart {
    read(name, text).charts.remove(0)
}

fn is_same_chart(a: &str, b: &str) -> bool {
    chart("a.sm", a)
        .fingerprint()
        .pattern
        .matches(&chart("a.sm", b).fingerprint().pattern)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_offset_leaves_a_chart_the_same(
        offsets in [-2.0..2.0_f64, -2.0..2.0_f64],
        decimals in 3..10_usize,
        tempos in [prop_oneof![Just(128.0), Just(192.0), 60.0..300.0_f64], prop_oneof![Just(128.0), Just(160.0), 60.0..300.0_f64]],
    ) {
        let bpms = format!("0={:.3},9={:.3}", tempos[0], tempos[1]);
        let [before, after] = offsets.map(|offset| stepfile(&format!("{offset:.decimals$}"), &bpms));
        prop_assert!(is_same_chart(&before, &after));
    }
}

#[test]
fn an_edit_makes_another_chart() {
    let original = stepfile("0", "0=128");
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
        assert!(
            !is_same_chart(&original, &original.replacen(old, new, 1)),
            "{old} to {new}"
        );
    }
    let [even, uneven] =
        ["1.0,1.5,2.0", "1.0,1.501,2.0"].map(|text| chart("a.csv", text).fingerprint().pattern);
    assert!(!even.matches(&uneven));
}

/// Opens the song list, and watches the newest replay of the song that is called Drift.
fn watch(sandbox: &Sandbox) -> Rig {
    let mut rig = Rig::new(sandbox, rhythm::song_select);
    rig.type_text("drift");
    rig.press(&[Key::TAB, Key::DOWN, Key::DOWN, Key::RETURN, Key::RETURN]);
    rig.wait(4.0);
    rig
}

#[test]
fn a_score_and_its_replay_follow_a_resync() {
    let song = |offset| format!("TITLE:Drift\nOFFSET:{offset}\n#START\n0110");
    let sandbox = Sandbox::new();
    sandbox.write("charts/a.tja", song("0"));
    let mut rig = Rig::playing(&sandbox, "charts/a.tja", PlayOptions::default());
    rig.tap_at(0.529, Key::Z);
    rig.tap_at(0.95, Key::Z);
    rig.wait(2.0);
    drop(rig);

    sandbox.write("charts/a.tja", song("0.009"));
    assert_eq!(watch(&sandbox).offsets(), [Some(0.029), Some(-0.05)]);
}

/// Saves plays as version 1 did, one for each text of `file`. Each pressed the first note 10 ms late.
fn save_version_1(sandbox: &Sandbox, file: &str, texts: &[&str]) {
    let mut scores = serde_json::Map::new();
    for (index, text) in texts.iter().enumerate() {
        let chart = chart(file, text);
        let hash = chart.exact_hash(Micros::ZERO);
        let strokes = [json!([chart.start().0 + 10_000, chart.notes[0].lane, true])];
        let replay = json!({"file": file, "fingerprint": hash, "preset": "itg", "can_fail": false, "strokes": strokes});
        sandbox.write(
            format!("replays/{index}.json"),
            json!({"version": 1, "data": replay}).to_string(),
        );
        let play = json!({
            "date": index, "preset": "itg", "score": index + 1, "max_combo": 1,
            "full_combo": false, "passed": true, "replay": index.to_string(),
        });
        scores.insert(hash.to_string(), json!([play]));
    }
    sandbox.write(
        "scores.json",
        json!({"version": 1, "data": scores}).to_string(),
    );
}

/// The scores that a later run would find for a chart.
fn scores(rig: &Rig, file: &str, text: &str) -> Vec<u32> {
    let kept = RhythmSaves::open(&rig.app.services.saves);
    kept.scores
        .plays(chart(file, text).fingerprint())
        .iter()
        .map(|play| play.score)
        .collect()
}

#[test]
fn old_scores_follow_a_resync_after_the_upgrade() {
    let sandbox = Sandbox::new();
    let before = stepfile("-0.5", "0=128");
    save_version_1(&sandbox, "charts/old place/old name.sm", &[&before]);
    sandbox.write("charts/a.sm", &before);
    Rig::new(&sandbox, rhythm::song_select).wait(0.1);

    let after = stepfile("-0.9123456", "0=128");
    sandbox.write("charts/a.sm", &after);
    let rig = watch(&sandbox);
    assert_eq!(
        (scores(&rig, "a.sm", &after), rig.offsets()[0]),
        (vec![1], Some(0.01))
    );
}

#[test]
fn old_scores_are_found_after_a_resync_before_the_upgrade() {
    let tja = |offset| {
        format!(
            "TITLE:Drift\nBPM:128\nOFFSET:{offset}\n#START\n{}",
            "1111111111111111,\n".repeat(8)
        )
    };
    let resyncs = [
        ("a.sm", stepfile("-0.5", "0=133"), stepfile("-0.8", "0=133")),
        (
            "a.sm",
            stepfile("-0.5", "0=128,9=192"),
            stepfile("-0.509", "0=128,9=192"),
        ),
        (
            "a.sm",
            stepfile("-0.500123", "0=128"),
            stepfile("-0.491123", "0=128"),
        ),
        (
            "a.sm",
            stepfile("-0.5", "0=140"),
            stepfile("-0.512345", "0=140"),
        ),
        ("a.tja", tja("-1"), tja("-1.009")),
        (
            "a.osu",
            osu("Drift", 4, "64,0,500,1,0 64,0,733,1,0"),
            osu("Drift", 4, "64,0,491,1,0 64,0,724,1,0"),
        ),
        (
            "drift.csv",
            "0.5,0.7333\n1.0".into(),
            "0.509,0.7423\n1.009".into(),
        ),
    ];
    for (name, before, after) in resyncs {
        let sandbox = Sandbox::new();
        save_version_1(&sandbox, &format!("/elsewhere/drift/{name}"), &[&before]);
        sandbox.write(format!("charts/Pack/drift/{name}"), &after);
        let rig = watch(&sandbox);
        assert_eq!(scores(&rig, name, &after), [1], "{after}");
        assert_eq!(rig.offsets()[0], Some(0.01), "{after}");
    }
}

#[test]
fn old_scores_from_each_side_of_a_resync_come_together_and_those_of_an_edit_stay_apart() {
    let [first, second, third] = ["-0.2", "-0.5", "-0.509"].map(|offset| stepfile(offset, "0=128"));
    let first = first.replace("#BPMS:0=128", "#BPMS:0=128,16=150");
    let sandbox = Sandbox::new();
    save_version_1(&sandbox, "drift/a.sm", &[&first, &second, &third]);
    sandbox.write("drift/a.sm", &third);
    let mut rig = Rig::playing(&sandbox, "drift/a.sm", PlayOptions::default());
    rig.wait(0.1);
    assert_eq!(
        (scores(&rig, "a.sm", &third), scores(&rig, "a.sm", &first)),
        (vec![2, 3], vec![1])
    );
}
