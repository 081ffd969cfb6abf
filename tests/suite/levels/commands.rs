//! `inspect` and `check`, as a designer runs them.

use serde_json::json;
use tilebeat::formats::picture;

use crate::support::Sandbox;

/// On the built-in sheet: a start, a coin, a step and a goal over a floor.
const CSV: &str =
    ",,,,,,,,,\n,,,,,,,,,\n,,,,,,,,,\n,,,,,,,,,\n6,,4,,,0,,,7,\n0,0,0,0,0,0,0,0,0,0\n";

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

const FLOOR: &str = "7,0,0,0,0,8, 1,1,1,1,1,1";

fn thing(class: &str, property: &str, value: &str) -> String {
    format!(
        r#"<object id="5" type="{class}" x="32" y="-200"><properties><property name="{property}" value="{value}"/></properties></object>"#
    )
}

#[test]
fn inspect_gives_the_facts_as_json_and_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.tmx", tmx(FLOOR, &thing("acorn", "size", "big")));
    let facts = sandbox.json(&["inspect", "maps/a.tmx", "--json"]);
    let wanted = json!({
        "kind": "level", "orientation": "orthogonal", "width": 6, "height": 2, "tile_width": 16, "tile_height": 16,
        "objects": [{"id": 5, "name": "", "class": "acorn", "x": 32, "y": -200, "width": 0, "height": 0, "properties": {"size": "big"}}],
        "view": "side", "solid_cells": 6, "start": {"x": 8, "y": 16}, "guesses": [], "unknown_classes": ["acorn"],
    });
    wanted
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&facts[key], value, "{key}"));
    let text = sandbox.succeeds(&["inspect", "maps/a.tmx"]);
    assert!(
        text.contains("side view, 6 solid cells, start in cell 0,0")
            && text.contains("things: 1 object\n"),
        "{text}"
    );
}

#[test]
fn a_solution_wins_under_play_and_then_settles_the_check() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.csv", CSV);
    assert!(
        sandbox
            .succeeds(&["check", "maps/a.csv", "--budget", "0"])
            .contains("not decided")
    );
    assert!(
        sandbox
            .succeeds(&["check", "maps/a.csv", "--solution", "maps/a.csv.keys"])
            .contains("can be won")
    );
    assert_eq!(
        sandbox.json(&[
            "play",
            "maps/a.csv",
            "--headless",
            "--json",
            "--input",
            "maps/a.csv.keys"
        ])["outcome"],
        "won"
    );
    let report = sandbox.json(&["check", "maps/a.csv", "--budget", "0", "--json"]);
    assert_eq!(
        (&report["files"][0]["verdict"], &report["findings"]),
        (&json!("won"), &json!([]))
    );
    sandbox.write("maps/a.csv.keys", "0 down A\n1 up A\n");
    let report = sandbox.json(&["check", "maps/a.csv", "--json"]);
    assert_eq!(
        (&report["files"][0]["verdict"], &report["warnings"]),
        (&json!("won"), &json!(1))
    );
}

#[test]
fn a_sealed_goal_fails_writes_no_solution_and_is_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.csv", CSV.replace(",,,,,,,,,\n", ",,,,,0,,,,\n"));
    sandbox.write("maps/a.csv.toml", "view = 'side'");
    let message = sandbox.fails(&[
        "check",
        "maps/a.csv",
        "--solution",
        "way.keys",
        "--map",
        "reach.png",
    ]);
    assert!(
        message.contains("cell 8,4")
            && message.contains("sealed off")
            && !sandbox.path("way.keys").exists(),
        "{message}"
    );
    let drawn = picture::decode(&std::fs::read(sandbox.path("reach.png")).unwrap(), None).unwrap();
    let green = |x| drawn.pixel(x, 56) >> 8 & 0xff;
    assert!(drawn.size() == (160, 96).into() && green(56) > green(104) + 40);
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let cases: [(String, &str, &[&str]); 12] = [
        (
            tmx("7,0,999,0,0,8, 1,1,1,1,1,1", ""),
            "error",
            &["layer 'tiles', cell 2,0", "999", "tileset 'basic'"],
        ),
        (
            tmx(FLOOR, "").replace("basic.tsx", "absent.tsx"),
            "error",
            &["absent.tsx"],
        ),
        (
            tmx(FLOOR, &thing("cion", "a", "")),
            "warning",
            &["object 5", "unknown class 'cion'", "did you mean 'coin'"],
        ),
        (
            tmx(FLOOR, &thing("", "role", "soild")),
            "warning",
            &["object 5", "did you mean 'solid'"],
        ),
        (
            tmx(FLOOR, &thing("enemy", "speed", "fast")),
            "error",
            &["object 5", "'speed'", "'fast'"],
        ),
        (
            tmx(FLOOR, &thing("enemy", "sped", "3")),
            "warning",
            &["object 5", "did you mean 'speed'"],
        ),
        (
            tmx(FLOOR, &thing("portal", "to", "cellar")),
            "error",
            &["object 5", "leads nowhere", "'cellar'"],
        ),
        (
            tmx(FLOOR, &thing("portal", "map", "c.tmx")),
            "error",
            &["object 5", "leads nowhere", "c.tmx"],
        ),
        (
            tmx(
                FLOOR,
                &thing(
                    "portal",
                    "map",
                    r#"b.tmx"/><property name="to" value="cellar"#,
                ),
            ),
            "error",
            &["b.tmx", "'cellar'"],
        ),
        (
            tmx(FLOOR, &thing("bell", "chart", "none.tja")),
            "error",
            &["object 5", "none.tja"],
        ),
        (
            tmx(
                "0,0,0,0,0,8, 1,1,1,1,1,1",
                r#"<object id="5" type="player" x="16" y="16" width="16" height="16"/>"#,
            ),
            "error",
            &["object 5", "inside a wall"],
        ),
        (
            r#"<tileset name="t" tilewidth="16" tileheight="16"/>"#.into(),
            "error",
            &["tileset"],
        ),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("maps/b.tmx", tmx(FLOOR, ""));
    for (level, severity, words) in cases {
        sandbox.write("maps/a.tmx", level);
        let output = sandbox.run(&["check", "maps/a.tmx"]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            said.lines()
                .any(|line| line.starts_with(severity)
                    && words.iter().all(|word| line.contains(word))),
            "{words:?}: {said}"
        );
        assert_eq!(
            output.status.code(),
            Some(i32::from(severity == "error")),
            "{said}"
        );
    }
}

#[test]
fn a_folder_is_checked_for_levels_and_charts() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/maps/a.csv", CSV);
    sandbox.write(
        "mine/charts/song.tja",
        "TITLE:t\nBPM:120\n#START\n1111,\n#END\n",
    );
    let report = sandbox.json(&["check", "mine", "--json"]);
    let kinds: Vec<_> = report["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| file["kind"].as_str().unwrap())
        .collect();
    assert_eq!(kinds, ["level", "chart"]);
    assert_eq!(
        sandbox
            .run(&["check", "mine/charts", "--map", "a.png"])
            .status
            .code(),
        Some(2)
    );
    assert!(
        sandbox
            .fails(&["check", "absent.tmx"])
            .contains("absent.tmx")
    );
}
