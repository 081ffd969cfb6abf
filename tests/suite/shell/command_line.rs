//! `tilebeat play`, and the program's own flags.

use super::{coin_and_goal, corridor, object};
use crate::suite::support::{Sandbox, arguments, assert_contains};

#[test]
fn a_missing_or_broken_file_is_named_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.tmx", &corridor(0, "")[..300]);
    sandbox.write("maps/word.csv", "0,0\n0,zero\n");
    sandbox.write("still.tja", "BPM:0\n#START\n1111\n");
    for (name, cause) in [
        ("absent.tmx", "no such file"),
        ("cut.tmx", "line"),
        ("maps/word.csv", "zero"),
        ("still.tja", "line 1"),
    ] {
        // The sandbox has no display, so this also shows that the file is read before the window opens.
        for call in [
            name.to_owned(),
            format!("play {name}"),
            format!("play {name} --headless"),
        ] {
            let message = sandbox.fails(&arguments(&call));
            assert_contains(&message, name);
            assert_contains(&message, cause);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_names_what_works() {
    let message = Sandbox::new().fails(&[]);
    assert_contains(&message, "render");
    assert_contains(&message, "--headless");
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        "play",
        "--headless",
        "a.tmx --size 0x9",
        "a.tmx --seconds nan",
        "a.tmx --zoom 0",
    ] {
        let output = Sandbox::new().run(&arguments(call));
        assert_eq!(output.status.code(), Some(2), "{call}");
    }
}

#[test]
fn each_commands_help_has_examples() {
    let sandbox = Sandbox::new();
    for command in ["play", "render", "inspect", "check", "convert"] {
        let help = sandbox.succeeds(&[command, "--help"]);
        assert_contains(&help, &format!("Examples:\n  tilebeat {command} "));
    }
}

#[test]
fn shells_get_completions() {
    let script = Sandbox::new().succeeds(&["completions", "bash"]);
    assert_contains(&script, "--from-object");
}

/// The end state of a headless play, without the frame times, which vary.
fn end_state(sandbox: &Sandbox, flags: &str) -> serde_json::Value {
    let call = format!("play maps/one.tmx --headless --json {flags}");
    let mut state = sandbox.json(&arguments(&call));
    state["frames"] = serde_json::Value::Null;
    state
}

#[test]
fn a_recording_repeats_across_portals_restarts_and_view_flips_and_saves_nothing() {
    let keys = "
        0.1  down D
        0.3  down R   # restart
        0.31 up R
        1.9  down F2  # flip to the top view, in the second room
        1.9  up D
        2.2  down W
        2.4  up W
    ";
    let coin = object("coin", "", 64, &[]);
    let portal = object("portal", "", 120, &[("map", "two.tmx")]);
    let sandbox = Sandbox::new();
    sandbox.write("maps/one.tmx", corridor(0, &format!("{coin}{portal}")));
    sandbox.write("maps/two.tmx", corridor(0, &coin_and_goal()));
    sandbox.write("keys.txt", keys);

    let first = end_state(
        &sandbox,
        "--input keys.txt --seconds 2.5 --record again.txt",
    );
    assert_eq!(first["level"], "maps/two.tmx", "{first}");
    assert_eq!(first["coins"], 2, "{first}");
    let y = first["player"]["y"].as_f64().unwrap();
    assert!(y < 170.0, "in the top view, W walks up: {first}");

    assert_eq!(end_state(&sandbox, "--input again.txt"), first);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn tiled_can_start_at_an_object_or_at_none() {
    let sandbox = Sandbox::new();
    let sign = object("sign", "far", 160, &[]);
    sandbox.write("maps/one.tmx", corridor(0, &sign));
    for (from, x) in [("160", 168.0), ("far", 168.0), ("%objectid", 40.0)] {
        let call = format!("maps/one.tmx --headless --json --from-object {from}");
        let state = sandbox.json(&arguments(&call));
        assert_eq!(state["player"]["x"], x, "{from}");
    }
}
