//! Charts through the `play`, `inspect` and `check` commands.

use serde_json::{Value, json};

use super::inputs::{sm, wav};
use crate::suite::support::Sandbox;

/// Plays without a window, and returns the result. `arguments` are separated by spaces.
fn play(sandbox: &Sandbox, arguments: &str) -> Value {
    let mut command = vec!["play", "--headless", "--json"];
    command.extend(arguments.split(' '));
    sandbox.json(&command)
}

#[test]
fn a_recording_repeats_a_play() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "1.0,2.0\n1.5");
    let keys = "\
0.987654 down Z
1.1 up Z
1.2 down Q
1.6 down X
";
    sandbox.write("keys.txt", keys);
    let hits = json!([
        {"time": 1.0, "lane": 0, "offset": -0.012346, "judgement": "perfect"},
        {"time": 1.5, "lane": 1, "offset": 0.1, "judgement": "good"},
        {"time": 2.0, "lane": 0, "offset": null, "judgement": "miss"},
    ]);

    let first = play(&sandbox, "a.csv --input keys.txt --record again.txt");
    assert_eq!(first["hits"], hits);
    assert_eq!(first["score"], 550_000);
    assert_eq!(first["max_combo"], 2);

    let second = play(&sandbox, "a.csv --input again.txt");
    assert_eq!(second["hits"], hits);
    assert!(!sandbox.path("home").exists());
}

const TWO_CHARTS: &str = "#START\n1\n#START\n1111";

#[test]
fn flags_choose_the_chart_the_windows_and_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("a.tja", TWO_CHARTS);
    let state = play(
        &sandbox,
        "a.tja --autoplay --preset itg --seconds 0.5 --chart 1",
    );
    assert_eq!(state["counts"]["fantastic"], 2);
    assert_eq!(state["hits"][2]["judgement"], "unplayed");
}

#[test]
fn a_chart_number_past_the_last_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.tja", TWO_CHARTS);
    let message = sandbox.fails(&["play", "a.tja", "--headless", "--chart", "2"]);
    let expected = "a.tja: there is no chart 2; they are 0 to 1";
    assert!(message.contains(expected), "{message}");
}

#[test]
fn a_chart_too_wide_to_play_can_still_be_inspected() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "1.5\n".repeat(12));
    let song = sandbox.json(&["inspect", "a.csv", "--json"]);
    assert_eq!(song["charts"][0]["lanes"], 12);
    let message = sandbox.fails(&["play", "a.csv", "--headless"]);
    assert!(
        message.contains("a.csv: the chart has 12 lanes"),
        "{message}"
    );
}

#[test]
fn check_reads_a_score_or_an_audio_file_on_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("a.wav", wav(1));
    sandbox.write("b.wav", "not a sound");
    sandbox.succeeds(&["check", "a.wav", "charts/meadow/meadow.score"]);
    assert_eq!(sandbox.run(&["check", "b.wav"]).status.code(), Some(1));
}

#[test]
fn inspect_gives_every_note_and_escapes_control_codes() {
    let sandbox = Sandbox::new();
    let text = sm("#TITLE:A\u{1b}[2J;#BPMS:0=60;", "2000 0M00 3010 0000");
    sandbox.write("a.sm", text);

    let song = sandbox.json(&["inspect", "a.sm", "--json"]);
    let notes = json!([
        [0.0, 0, "hold", 2.0],
        [1.0, 1, "mine", null],
        [2.0, 2, "tap", null]
    ]);
    assert_eq!(song["charts"][0]["notes"], notes);

    let summary = sandbox.succeeds(&["inspect", "a.sm"]);
    let expected = "A\\u{1b}[2J\nchart 0: Easy, level 1, 4 lanes, 1 tap";
    assert!(summary.starts_with(expected), "{summary}");
}
