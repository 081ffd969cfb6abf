//! Classes that a game defines in its `game.toml`.

use serde_json::Value;
use tilebeat::library::{GameFiles, read_game};
use tilebeat::model::sprites::Art;

use super::games::{LEAST_GAME, with_game};
use super::{goal, object, write_corridor};
use crate::suite::support::{Sandbox, assert_contains};

/// A game whose `classes` begin on line 3.
fn with_classes(classes: &str) -> Sandbox {
    with_game(&format!("{LEAST_GAME}{classes}"))
}

fn check_output(sandbox: &Sandbox, path: &str) -> String {
    let output = sandbox.run(&["check", path]);
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_mistake_gives_its_file_line_and_cause() {
    for (classes, line, cause) in [
        ("[classes.a]\nbase = 'enmy'", 4, "did you mean 'enemy'"),
        (
            "[classes.a]\ncomponents = ['shot']",
            4,
            "no class or component 'shot'",
        ),
        ("[classes.a]\nspeed = 3", 3, "needs 'components'"),
        (
            "[classes.a]\nbase = 'enemy'\nspead = 3",
            5,
            "did you mean 'speed'",
        ),
        ("[classes.a]\nbase = 'enemy'\nhealth = 0", 5, "health"),
        ("[classes.a]\nbase = 'enemy'\nspeed = 'fast'", 5, "fast"),
        (
            "[classes.a]\nbase = 'door'\nwhen = 'a and'",
            5,
            "expected a flag's name",
        ),
        (
            "[classes.a]\nbase = 'b'\n[classes.b]\nbase = 'a'",
            6,
            "in a circle",
        ),
        ("[classes]\na = 3", 4, "must be a table"),
    ] {
        let output = check_output(&with_classes(classes), "trip");
        let place = format!("game.toml: line {line}:");
        let is_named = |message: &&str| message.contains(&place) && message.contains(cause);
        let count = output.lines().filter(is_named).count();
        assert_eq!(count, 1, "{classes}\n{output}");
    }
}

#[test]
fn a_property_that_nothing_reads_is_named() {
    let sandbox = with_game(LEAST_GAME);
    let objects = [object("coin", "", 96, &[("shots", "3")]), goal(200)];
    write_corridor(&sandbox, "trip/maps/one.tmx", &objects);
    let warning = "nothing reads the property 'shots' of class 'coin'";
    assert_contains(&check_output(&sandbox, "trip"), warning);
}

#[test]
fn a_tile_can_have_a_games_class_as_its_role() {
    let sandbox = with_classes("[classes.gem]\nbase = 'coin'\nworth = 7");
    let tileset = r#"<tileset firstgid="900" name="gems" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <image source="../assets/basic.png"/>
        <tile id="0"><properties><property name="role" value="gem"/></properties></tile></tileset>"#;
    let map = sandbox.read_text("trip/maps/one.tmx");
    let map = map.replace(" <layer", &format!("{tileset}<layer"));
    let map = map.replace("0,0,0,0,0,0,0,0,0,0,\n1,", "900,0,0,0,0,0,0,0,0,0,\n1,");
    sandbox.write("trip/maps/one.tmx", map);
    let arguments = ["play", "trip/maps/one.tmx", "--headless", "--json"];
    let state = sandbox.json(&[&arguments[..], &["--input", "walk.keys"]].concat());
    assert_eq!(state["coins"], 8, "{state}");
}

#[test]
fn a_games_classes_are_added_to_its_tiled_project_once() {
    let sandbox = Sandbox::new();
    sandbox.succeeds(&["new", "trip"]);
    let game_file = sandbox.read_text("trip/game.toml");
    let slime = "\n[classes.slime]\nbase = 'enemy'\nspeed = 15\n";
    sandbox.write("trip/game.toml", game_file + slime);
    sandbox.succeeds(&["check", "trip"]);

    let text = sandbox.read_text("trip/game.tiled-project");
    let project: Value = serde_json::from_str(&text).unwrap();
    let find = |list: &Value, name: &str| {
        let mut items = list.as_array().unwrap().iter();
        items.find(|item| item["name"] == name).unwrap().clone()
    };
    let slime = find(&project["propertyTypes"], "slime");
    assert_eq!(find(&slime["members"], "speed")["value"], 15.0);
    assert_eq!(project["commands"].as_array().unwrap().len(), 2);

    sandbox.succeeds(&["check", "trip"]);
    assert_eq!(sandbox.read_text("trip/game.tiled-project"), text);
}

#[test]
fn the_defaults_in_a_tiled_project_do_not_hide_a_changed_class() {
    let sandbox = Sandbox::new();
    sandbox.succeeds(&["new", "trip"]);
    sandbox.write(
        "trip/game.toml",
        format!("{LEAST_GAME}[classes.coin]\nworth = 5"),
    );
    sandbox.write("walk.keys", super::games::WALK_RIGHT);
    let objects = [object("coin", "", 96, &[]), goal(200)];
    write_corridor(&sandbox, "trip/maps/one.tmx", &objects);
    let arguments = ["play", "trip/maps/one.tmx", "--headless", "--json"];
    let state = sandbox.json(&[&arguments[..], &["--input", "walk.keys"]].concat());
    assert_eq!(state["coins"], 5, "{state}");
}

#[test]
fn the_menus_show_a_games_own_hero() {
    let sandbox = with_classes("[hero]\nsprite = 'assets/sprites/frog.png'");
    let files = GameFiles::in_folder(&sandbox.path("trip"));
    let game = read_game(&files, &Art::default()).unwrap();
    assert_eq!(game.hero.unwrap().frame(0).h, 24);
}

#[test]
fn another_programs_game_file_is_no_sidecar() {
    for text in ["[window", "hero = 'Bob'", "title = 'Other'\nclasses = 3"] {
        let sandbox = Sandbox::new();
        sandbox.write("trip/game.toml", text);
        sandbox.write("trip/maps/one.csv", "-1,-1\n1,1\n");
        let output = check_output(&sandbox, "trip/maps/one.csv");
        assert_contains(&output, "0 errors");
        assert!(!output.contains("game.toml"), "{output}");
    }
}

#[test]
fn classes_past_a_limit_are_refused() {
    let chain = |count: u32| -> String {
        let class = |number| format!("[classes.c{number}]\nbase = 'c{}'\n", number + 1);
        (0..count).map(class).collect()
    };
    let phases = "[[classes.a.phases]]\nhealth = 1\n".repeat(17);
    for (classes, cause) in [
        (chain(501), "at most 500 classes"),
        (chain(40), "more than 32 classes"),
        (format!("[classes.{}]", "a".repeat(65)), "1 to 64 letters"),
        (
            format!("[classes.a]\ncomponents = ['enemy', 'phases']\n{phases}"),
            "at most 16 phases",
        ),
    ] {
        let output = check_output(&with_classes(&classes), "trip");
        assert!(output.contains(cause), "{output}");
    }
}
