//! Questions about one point of a level, and the `[roles]` table that answers to them go into.

use serde_json::{Value, json};
use tilebeat::base::ivec2;
use tilebeat::formats::picture::encode_png;
use tilebeat::model::picture::Picture;

use crate::suite::support::{Sandbox, arguments, assert_contains};

/// A floor, and a wall that parts the level. A goal and a portal stand on the way to the wall.
const MAP: &str = r#"<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16">
    <properties><property name="view" value="side"/><property name="hero.jump_height" value="16"/></properties>
    <tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="9" columns="3">
        <image source="art.png" width="48" height="48"/></tileset>
    <tileset firstgid="10" name="art" tilewidth="16" tileheight="16" tilecount="9" columns="3">
        <image source="art.png" width="48" height="48"/></tileset>
    <layer name="1" width="9" height="4"><data encoding="csv">
        3,4,12,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,0</data></layer>
    <layer name="ground" width="9" height="4"><data encoding="csv">
        0,0,0,0,0,0,1,0,0, 0,0,0,0,0,0,1,0,0, 0,0,0,0,0,0,1,0,0, 1,1,1,1,1,1,1,1,1</data></layer>
    <objectgroup name="things">
        <object id="1" type="player" x="8" y="48"/>
        <object id="2" type="goal" x="32" y="16" width="16" height="32"/>
        <object id="3" type="portal" x="48" y="16" width="16" height="32">
            <properties><property name="to" value="0,2"/></properties></object>
        <object id="4" type="zork" x="112" y="0" width="16" height="16"/>
        <object id="5" type="zork" x="128" y="0" width="16" height="16"/>
    </objectgroup></map>"#;

fn sandbox(sidecar: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let art = Picture::from_pixels(ivec2(48, 48), vec![u32::MAX; 48 * 48]);
    sandbox.write("art.png", encode_png(&art).unwrap());
    sandbox.write("a.tmx", MAP);
    sandbox.write("a.tmx.toml", sidecar);
    sandbox
}

fn first_role_at(sandbox: &Sandbox, point: &str) -> Value {
    let facts = sandbox.json(&["inspect", "a.tmx", "--json", "--at", point]);
    facts["at"][0]["things"][0]["role"].clone()
}

#[test]
fn inspect_says_what_is_at_each_point_and_why() {
    let sandbox = sandbox("[roles.tiles]\n'art:3' = 'one_way'");
    let call = "inspect a.tmx --at 8,56 --at 8,24 --at 24,8 --at -5,8";
    let facts = sandbox.json(&arguments(&format!("{call} --json")));
    let solid = [0, 1, 2, 3].map(|index| facts["at"][index]["solid"].clone());
    assert_eq!(json!(solid), json!([true, false, true, true]));

    let text = sandbox.succeeds(&arguments(call));
    assert_contains(
        &text,
        "at 8,56: solid\n  layer 'ground', cell 0,3, tile art:0: solid, guessed",
    );
    assert_contains(&text, "by its name\nat 8,24: open\n");
    assert_contains(&text, "one_way, set in the settings for 'art:3'");
}

#[test]
fn a_line_of_roles_changes_one_kind_and_keeps_the_other_guesses() {
    let sandbox = sandbox("[roles.tiles]\n'art#2:2' = 'solid'\n[roles.objects]\n'#5' = 'enemy'");
    sandbox.write("tilebeat.toml", "[roles.objects]\nzork = 'coin'");
    assert_eq!(first_role_at(&sandbox, "40,8"), "solid");
    assert_eq!(first_role_at(&sandbox, "8,8"), Value::Null);
    assert_eq!(first_role_at(&sandbox, "8,56"), "solid");
    assert_eq!(first_role_at(&sandbox, "120,8"), "coin");
    assert_eq!(first_role_at(&sandbox, "136,8"), "enemy");
}

#[test]
fn a_layer_named_by_a_number_is_not_taken_for_a_tile() {
    let sandbox = sandbox("[roles.layers]\n1 = 'ladder'\n[roles.tiles]\n3 = 'water'");
    assert_eq!(first_role_at(&sandbox, "8,8"), "ladder");
    assert_eq!(first_role_at(&sandbox, "24,8"), "water");
}

#[test]
fn an_id_names_a_layer_only_under_roles_layers() {
    let role_with = |sidecar: &str| {
        let sandbox = sandbox(sidecar);
        let map = MAP.replace(r#"<layer name="1""#, r#"<layer id="4" name="1""#);
        sandbox.write("a.tmx", map);
        first_role_at(&sandbox, "8,8")
    };
    let by_both = "[roles.layers]\n1 = 'water'\n'#4' = 'ladder'";
    assert_eq!(role_with(by_both), "ladder");
    assert_eq!(role_with("ladder = ['#4']"), Value::Null);
}

#[test]
fn an_area_of_cells_is_terrain_with_no_tile_on_any_grid() {
    let sandbox = sandbox("[roles.cells]\n'4,1-5,2' = 'Solid'\n'3,1' = ''");
    let call = arguments("inspect a.tmx --json --at 65,17 --at 90,40 --at 56,24 --at 72,8");
    for orientation in ["orthogonal", "isometric"] {
        sandbox.write("a.tmx", MAP.replace("orthogonal", orientation));
        let facts = sandbox.json(&call);
        let solid = [0, 1, 2, 3].map(|index| facts["at"][index]["solid"].clone());
        assert_eq!(json!(solid), json!([true, true, false, false]));
    }
}

#[test]
fn tiles_in_ignored_cells_are_only_art_on_any_grid() {
    let sandbox = sandbox("[roles.cells]\n'6,1-500000000,2' = 'ignore'");
    let call = arguments("inspect a.tmx --json --at 104,8 --at 104,24 --at 104,40 --at 104,56");
    let facts = sandbox.json(&call);
    let solid = [0, 1, 2, 3].map(|index| facts["at"][index]["solid"].clone());
    assert_eq!(json!(solid), json!([true, false, false, true]));
    let [area, tile] = [0, 1].map(|index| &facts["at"][1]["things"][index]);
    assert_eq!(area["role"], "ignore");
    assert_eq!(tile["role"], "ignore");
    assert_eq!(tile["why"], "set in the settings for cells 6,1-500000000,2");
    for orientation in ["orthogonal", "isometric"] {
        sandbox.write("a.tmx", MAP.replace("orthogonal", orientation));
        assert_eq!(sandbox.json(&call)["solid_cells"], 10, "{orientation}");
    }
}

#[test]
fn a_door_of_cells_in_a_wall_can_be_touched_however_its_class_is_spelt() {
    let door = "[roles.cells]\n'6,2' = 'Back Door'\n[classes.back_door]\nbase = 'portal'\n";
    let sandbox = sandbox(&format!("ignore = ['#2', '#3']\n{door}to = '8,2'"));
    sandbox.write("keys", "0 down D");
    let call = "play a.tmx --headless --input keys --seconds 2 --json";
    let state = sandbox.json(&arguments(call));
    assert!(state["player"]["x"].as_f64().unwrap() > 112.0);

    sandbox.write("a.tmx.toml", format!("{door}to = 'nowhere'"));
    assert_contains(&sandbox.fails(&["check", "a.tmx"]), "a.tmx: cell 6,2: ");
}

#[test]
fn a_world_counts_cells_on_its_first_map_wherever_its_layers_are_moved() {
    let sandbox = sandbox("");
    sandbox.write(
        "a.tmx",
        MAP.replace(r#"name="1""#, r#"name="1" offsetx="32""#),
    );
    sandbox.write(
        "a.world",
        r#"{"maps": [{"fileName": "a.tmx", "x": 160, "y": 0}]}"#,
    );
    sandbox.write("a.world.toml", "[roles.cells]\n'4,1' = 'water'");
    let call = "inspect a.world --json --at 232,24 --at 264,24";
    let facts = sandbox.json(&arguments(call));
    assert_eq!(facts["at"][0]["surfaces"], json!(["water"]));
    assert_eq!(facts["at"][0]["things"][0]["place"], "cells 4,1");
    assert_eq!(facts["at"][1]["surfaces"], json!(["solid"]));
}

#[test]
fn mistakes_in_cells_are_named_with_their_lines() {
    let sandbox = sandbox("[roles.cells]\nwall = 'solid'\n'1,1' = 'coin'\n'50,1' = 'water'");
    let message = sandbox.fails(&["check", "a.tmx"]);
    assert_contains(&message, "line 2: 'wall' must be a cell");
    assert_contains(&message, "line 3: cells can be one of solid");
    assert_contains(&message, "line 4: '50,1' is outside the map");
}

#[test]
fn one_tile_is_an_exception_to_its_range() {
    let sandbox = sandbox("[roles.tiles]\n'art:1-5' = 'solid'\n'art:3' = 'water'");
    assert_eq!(first_role_at(&sandbox, "8,8"), "solid");
    assert_eq!(first_role_at(&sandbox, "24,8"), "water");
}

#[test]
fn mistakes_in_roles_are_named_with_their_lines() {
    let sandbox = sandbox("[roles]\nzork = 'coin'\n[roles.objects]\nzork = 'coim'");
    let message = sandbox.fails(&["check", "a.tmx"]);
    assert_contains(&message, "line 2: a role belongs under");
    assert_contains(&message, "line 4: unknown role 'coim'");
}

#[test]
fn check_to_passes_goals_and_portals_but_not_walls() {
    let sandbox = sandbox("");
    let level = "\
        #########\n\
        #     # #\n\
        #@  G # #\n\
        #########\n";
    sandbox.write("b.txt", level);
    let verdict = |level: &str, point: &str| {
        let output = sandbox.run(&["check", level, "--json", "--to", point]);
        let results: Value = serde_json::from_slice(&output.stdout).unwrap();
        results["files"][0]["verdict"].clone()
    };
    assert_eq!(verdict("a.tmx", "88,40"), "won");
    assert_eq!(verdict("b.txt", "120,40"), "sealed off");
    assert_contains(
        &sandbox.fails(&arguments("check a.tmx --to 900,8")),
        "900,8 is outside the level",
    );
    for call in [
        "check a.tmx b.txt --to 8,8",
        "check a.tmx --to 8",
        "inspect a.tmx --at nan,8",
    ] {
        assert_eq!(
            sandbox.run(&arguments(call)).status.code(),
            Some(2),
            "{call}"
        );
    }
}
