//! `tilebeat play`, and the program's own flags.

use super::{coin_and_goal, corridor, object};
use crate::support::Sandbox;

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
        // Without a display too: the file is read before the window opens.
        for arguments in [&[name][..], &["play", name], &["play", name, "--headless"]] {
            let message = sandbox.fails(arguments);
            assert!(
                message.contains(name) && message.contains(cause),
                "{arguments:?}: {message}"
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_names_what_works() {
    let message = Sandbox::new().fails(&[]);
    assert!(
        message.contains("render") && message.contains("--headless"),
        "{message}"
    );
}

#[test]
fn a_wrong_call_exits_with_2() {
    for arguments in [
        &["play"][..],
        &["--headless"],
        &["a.tmx", "--size", "0x9"],
        &["a.tmx", "--seconds", "nan"],
        &["a.tmx", "--zoom", "0"],
    ] {
        assert_eq!(
            Sandbox::new().run(arguments).status.code(),
            Some(2),
            "{arguments:?}"
        );
    }
}

#[test]
fn help_has_examples_and_shells_get_completions() {
    let sandbox = Sandbox::new();
    for command in ["play", "render", "inspect", "check", "convert"] {
        assert!(
            sandbox
                .succeeds(&[command, "--help"])
                .contains(&format!("Examples:\n  tilebeat {command} ")),
            "{command}"
        );
    }
    assert!(
        sandbox
            .succeeds(&["completions", "bash"])
            .contains("--from-object")
    );
}

#[test]
fn a_recording_repeats_across_portals_restarts_and_view_flips_and_saves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "maps/one.tmx",
        corridor(
            0,
            &(object("coin", "", 64, &[]) + &object("portal", "", 120, &[("map", "two.tmx")])),
        ),
    );
    sandbox.write("maps/two.tmx", corridor(0, &coin_and_goal()));
    sandbox.write(
        "keys.txt",
        "0.1 down D\n0.3 down R\n0.31 up R\n1.9 down F2\n1.9 up D\n2.2 down W\n2.4 up W\n",
    );
    let play = |flags: &[&str]| {
        let mut state =
            sandbox.json(&[&["play", "maps/one.tmx", "--headless", "--json"], flags].concat());
        state["frames"].take();
        state
    };
    let first = play(&[
        "--input",
        "keys.txt",
        "--seconds",
        "2.5",
        "--record",
        "again.txt",
    ]);
    assert_eq!(
        (&first["level"], &first["coins"]),
        (&"maps/two.tmx".into(), &2.into()),
        "{first}"
    );
    assert!(
        first["player"]["y"].as_f64().unwrap() < 170.0,
        "in the top view, W walks up: {first}"
    );
    assert_eq!(play(&["--input", "again.txt"]), first);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn tiled_can_start_at_an_object_or_at_none() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "maps/one.tmx",
        corridor(0, &object("sign", "far", 160, &[])),
    );
    for (from, x) in [("160", 168.0), ("far", 168.0), ("%objectid", 40.0)] {
        let state = sandbox.json(&[
            "maps/one.tmx",
            "--headless",
            "--json",
            "--from-object",
            from,
        ]);
        assert_eq!(state["player"]["x"], x, "{from}");
    }
}
