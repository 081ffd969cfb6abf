//! Charts through `play`, `inspect`, `check` and `convert`.

use serde_json::json;

use super::sm;
use crate::support::Sandbox;

#[test]
fn a_recording_repeats_a_play() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "1.0,2.0\n1.5");
    sandbox.write(
        "keys.txt",
        "0.987654 down Z\n1.1 up Z\n1.2 down Q\n1.6 down X\n",
    );
    let first = sandbox.json(&[
        "play",
        "a.csv",
        "--headless",
        "--json",
        "--input",
        "keys.txt",
        "--record",
        "again.txt",
    ]);
    let hits = json!([
        {"time": 1.0, "lane": 0, "offset": -0.012346, "judgement": "perfect"},
        {"time": 1.5, "lane": 1, "offset": 0.1, "judgement": "good"},
        {"time": 2.0, "lane": 0, "offset": null, "judgement": "miss"},
    ]);
    assert_eq!(
        (&first["hits"], &first["score"], &first["max_combo"]),
        (&hits, &json!(550_000), &json!(2))
    );
    assert_eq!(
        sandbox.json(&[
            "play",
            "a.csv",
            "--headless",
            "--json",
            "--input",
            "again.txt"
        ])["hits"],
        hits
    );
    assert!(!sandbox.path("home").exists());
}

#[test]
fn flags_choose_the_chart_the_windows_and_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("a.tja", "#START\n1\n#START\n1111");
    let play = [
        "play",
        "a.tja",
        "--headless",
        "--json",
        "--autoplay",
        "--preset",
        "itg",
        "--seconds",
        "0.5",
        "--chart",
    ];
    let state = sandbox.json(&[&play[..], &["1"]].concat());
    assert_eq!(
        (
            &state["counts"]["fantastic"],
            &state["hits"][2]["judgement"]
        ),
        (&json!(2), &json!("unplayed"))
    );
    assert!(
        sandbox
            .fails(&[&play[..], &["2"]].concat())
            .contains("a.tja: there is no chart 2; they are 0 to 1")
    );
}

#[test]
fn a_chart_too_wide_to_play_can_still_be_inspected() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "1.5\n".repeat(12));
    assert_eq!(
        sandbox.json(&["inspect", "a.csv", "--json"])["charts"][0]["lanes"],
        12
    );
    assert!(
        sandbox
            .fails(&["play", "a.csv", "--headless"])
            .contains("a.csv: the chart has 12 lanes")
    );
}

#[test]
fn check_reads_a_score_or_an_audio_file_on_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("a.wav", super::wav(1));
    sandbox.write("b.wav", "not a sound");
    sandbox.succeeds(&["check", "a.wav", "charts/meadow/meadow.score"]);
    assert_eq!(sandbox.run(&["check", "b.wav"]).status.code(), Some(1));
}

#[test]
fn inspect_gives_every_note_and_escapes_control_codes() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.sm",
        sm("#TITLE:A\u{1b}[2J;#BPMS:0=60;", "2000 0M00 3010 0000"),
    );
    let notes = json!([
        [0.0, 0, "hold", 2.0],
        [1.0, 1, "mine", null],
        [2.0, 2, "tap", null]
    ]);
    assert_eq!(
        sandbox.json(&["inspect", "a.sm", "--json"])["charts"][0]["notes"],
        notes
    );
    assert!(
        sandbox
            .succeeds(&["inspect", "a.sm"])
            .starts_with("A\\u{1b}[2J\nchart 0: Easy, level 1, 4 lanes, 1 tap")
    );
}
