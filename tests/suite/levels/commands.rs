//! `inspect` and `check`, as a designer runs them.

use std::fs;

use serde_json::json;
use tilebeat::base::{Severity, ivec2};
use tilebeat::formats::picture;

use crate::suite::support::Sandbox;

/// On the built-in tileset: a start, a coin, a step and a goal over a floor.
const CSV: &str = "\
    ,,,,,,,,,\n\
    ,,,,,,,,,\n\
    ,,,,,,,,,\n\
    ,,,,,,,,,\n\
    6,,4,,,0,,,7,\n\
    0,0,0,0,0,0,0,0,0,0\n";

/// The same, with the step grown into a wall.
const WALLED_CSV: &str = "\
    ,,,,,0,,,,\n\
    ,,,,,0,,,,\n\
    ,,,,,0,,,,\n\
    ,,,,,0,,,,\n\
    6,,4,,,0,,,7,\n\
    0,0,0,0,0,0,0,0,0,0\n";

/// Cells for [`tmx`]: a start and a goal over a floor.
const FLOOR: &str = "
    7,0,0,0,0,8,
    1,1,1,1,1,1";

fn tmx(cells: &str, objects: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="6" height="2" tilewidth="16" tileheight="16">
            <properties><property name="view" value="side"/></properties>
            <tileset firstgid="1" source="../assets/basic.tsx"/>
            <layer name="tiles" width="6" height="2"><data encoding="csv">{cells}</data></layer>
            <objectgroup name="things">{objects}</objectgroup>
        </map>"#
    )
}

/// A sound level, with one more object out of the way. Its id is 5.
fn tmx_with_object(class: &str, properties: &[(&str, &str)]) -> String {
    let mut object = format!(r#"<object id="5" type="{class}" x="32" y="-200"><properties>"#);
    for (name, value) in properties {
        object += &format!(r#"<property name="{name}" value="{value}"/>"#);
    }
    object += "</properties></object>";
    tmx(FLOOR, &object)
}

/// Checks that `check` prints one line with all of `words` for a level, and fails only for an error.
#[track_caller]
fn assert_check_reports(level: &str, severity: Severity, words: &[&str]) {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.tmx", level);
    sandbox.write("maps/b.tmx", tmx(FLOOR, ""));
    let output = sandbox.run(&["check", "maps/a.tmx"]);
    let stderr = String::from_utf8_lossy(&output.stderr);
    let is_wanted = |line: &str| {
        line.starts_with(&severity.to_string()) && words.iter().all(|word| line.contains(word))
    };
    assert!(stderr.lines().any(is_wanted), "{words:?}: {stderr}");
    let exit_code = if severity == Severity::Error { 1 } else { 0 };
    assert_eq!(output.status.code(), Some(exit_code), "{stderr}");
}

#[test]
fn inspect_gives_the_facts_as_json() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.tmx", tmx_with_object("acorn", &[("size", "big")]));
    let facts = sandbox.json(&["inspect", "maps/a.tmx", "--json"]);
    let wanted = json!({
        "kind": "level",
        "orientation": "orthogonal",
        "width": 6,
        "height": 2,
        "tile_width": 16,
        "tile_height": 16,
        "objects": [{
            "id": 5, "name": "", "class": "acorn",
            "x": 32, "y": -200, "width": 0, "height": 0,
            "properties": {"size": "big"},
        }],
        "view": "side",
        "solid_cells": 6,
        "start": {"x": 8, "y": 16},
        "guesses": [],
        "unknown_classes": ["acorn"],
    });
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&facts[key], value, "{key}");
    }
}

#[test]
fn inspect_gives_the_facts_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.tmx", tmx_with_object("acorn", &[("size", "big")]));
    let text = sandbox.succeeds(&["inspect", "maps/a.tmx"]);
    assert!(
        text.contains("side view, 6 solid cells, start in cell 0,0"),
        "{text}"
    );
    assert!(text.contains("things: 1 object\n"), "{text}");
}

#[test]
fn a_solution_wins_under_play_and_then_settles_the_check() {
    let sandbox = Sandbox::new();
    let level = "maps/a.csv";
    let keys = "maps/a.csv.keys";
    sandbox.write(level, CSV);
    let without_search = sandbox.succeeds(&["check", level, "--budget", "0"]);
    assert!(without_search.contains("not decided"), "{without_search}");

    let with_search = sandbox.succeeds(&["check", level, "--solution", keys]);
    assert!(with_search.contains("can be won"), "{with_search}");
    let played = sandbox.json(&["play", level, "--headless", "--json", "--input", keys]);
    assert_eq!(played["outcome"], "won");

    let report = sandbox.json(&["check", level, "--budget", "0", "--json"]);
    assert_eq!(report["files"][0]["verdict"], "won");
    assert_eq!(report["findings"], json!([]));
}

#[test]
fn a_recording_that_does_not_win_is_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.csv", CSV);
    sandbox.write("maps/a.csv.keys", "0 down A\n1 up A\n");
    let report = sandbox.json(&["check", "maps/a.csv", "--json"]);
    assert_eq!(report["files"][0]["verdict"], "won");
    assert_eq!(report["warnings"], 1);
}

#[test]
fn a_sealed_goal_fails_writes_no_solution_and_is_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.csv", WALLED_CSV);
    sandbox.write("maps/a.csv.toml", "view = 'side'");
    let message = sandbox.fails(&[
        "check",
        "maps/a.csv",
        "--solution",
        "way.keys",
        "--map",
        "reach.png",
    ]);
    assert!(message.contains("cell 8,4"), "{message}");
    assert!(message.contains("sealed off"), "{message}");
    assert!(!sandbox.path("way.keys").exists());

    let png = fs::read(sandbox.path("reach.png")).unwrap();
    let reach = picture::decode(&png, None).unwrap();
    assert_eq!(reach.size(), ivec2(160, 96));
    let green_at = |x| (reach.pixel(x, 56) >> 8) & 0xff;
    let before_the_wall = green_at(56);
    let behind_the_wall = green_at(104);
    assert!(before_the_wall > behind_the_wall + 40);
}

#[test]
fn a_tile_outside_its_tileset_is_an_error() {
    let cells = "
        7,0,999,0,0,8,
        1,1,1,1,1,1";
    let words = ["layer 'tiles', cell 2,0", "999", "tileset 'basic'"];
    assert_check_reports(&tmx(cells, ""), Severity::Error, &words);
}

#[test]
fn a_missing_file_is_an_error() {
    let no_tileset = tmx(FLOOR, "").replace("basic.tsx", "absent.tsx");
    assert_check_reports(&no_tileset, Severity::Error, &["absent.tsx"]);
    let no_chart = tmx_with_object("bell", &[("chart", "none.tja")]);
    assert_check_reports(&no_chart, Severity::Error, &["object 5", "none.tja"]);
}

#[test]
fn a_misspelt_class_role_or_property_is_a_warning() {
    let class = tmx_with_object("cion", &[("a", "")]);
    let words = ["object 5", "unknown class 'cion'", "did you mean 'coin'"];
    assert_check_reports(&class, Severity::Warning, &words);

    let role = tmx_with_object("", &[("role", "soild")]);
    let words = ["object 5", "did you mean 'solid'"];
    assert_check_reports(&role, Severity::Warning, &words);

    let property = tmx_with_object("enemy", &[("sped", "3")]);
    let words = ["object 5", "did you mean 'speed'"];
    assert_check_reports(&property, Severity::Warning, &words);
}

#[test]
fn a_bad_property_value_is_an_error() {
    let level = tmx_with_object("enemy", &[("speed", "fast")]);
    assert_check_reports(&level, Severity::Error, &["object 5", "'speed'", "'fast'"]);
}

#[test]
fn a_portal_that_leads_nowhere_is_an_error() {
    let no_object = tmx_with_object("portal", &[("to", "cellar")]);
    let words = ["object 5", "leads nowhere", "'cellar'"];
    assert_check_reports(&no_object, Severity::Error, &words);

    let no_map = tmx_with_object("portal", &[("map", "c.tmx")]);
    let words = ["object 5", "leads nowhere", "c.tmx"];
    assert_check_reports(&no_map, Severity::Error, &words);

    let no_object_there = tmx_with_object("portal", &[("map", "b.tmx"), ("to", "cellar")]);
    assert_check_reports(&no_object_there, Severity::Error, &["b.tmx", "'cellar'"]);
}

#[test]
fn a_start_inside_a_wall_is_an_error() {
    let cells = "
        0,0,0,0,0,8,
        1,1,1,1,1,1";
    let player = r#"<object id="5" type="player" x="16" y="16" width="16" height="16"/>"#;
    let words = ["object 5", "inside a wall"];
    assert_check_reports(&tmx(cells, player), Severity::Error, &words);
}

#[test]
fn a_tileset_in_place_of_a_level_is_an_error() {
    let tileset = r#"<tileset name="t" tilewidth="16" tileheight="16"/>"#;
    assert_check_reports(tileset, Severity::Error, &["tileset"]);
}

fn sandbox_with_level_and_chart() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mine/maps/a.csv", CSV);
    let chart = "TITLE:t\nBPM:120\n#START\n1111,\n#END\n";
    sandbox.write("mine/charts/song.tja", chart);
    sandbox
}

#[test]
fn a_folder_is_checked_for_levels_and_charts() {
    let report = sandbox_with_level_and_chart().json(&["check", "mine", "--json"]);
    let files = report["files"].as_array().unwrap();
    let kinds: Vec<_> = files.iter().map(|file| &file["kind"]).collect();
    assert_eq!(kinds, ["level", "chart"]);
}

#[test]
fn a_picture_cannot_be_asked_for_without_a_level() {
    let sandbox = sandbox_with_level_and_chart();
    let output = sandbox.run(&["check", "mine/charts", "--map", "a.png"]);
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_missing_level_is_named() {
    let message = Sandbox::new().fails(&["check", "absent.tmx"]);
    assert!(message.contains("absent.tmx"), "{message}");
}
