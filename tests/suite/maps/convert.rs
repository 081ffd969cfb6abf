//! `tilebeat convert`, as a user runs it.

use std::fs;

use super::encodings::base64;
use super::{SHEET, png, tmx};
use crate::suite::support::{Sandbox, assert_contains};

/// A tile layer whose last tile is flipped.
const FLOOR: &str = "<layer name='floor'><data encoding='csv'>
1,2,3,
4,0,2147483654
</data></layer>";

/// A sandbox with the map `in/a.tmx`, whose picture's name differs in letter case from the one in [`SHEET`].
fn sandbox_with(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in/Sheet.png", png(64, 48));
    sandbox.write("in/a.tmx", tmx("", body));
    sandbox
}

/// Converts, and gives what was said on standard error.
fn convert(sandbox: &Sandbox, from: &str, to: &str) -> String {
    let output = sandbox.run(&["convert", from, to]);
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    messages
}

/// Converts a map with these attributes and this body to `out`, which must warn of each of `losses`.
#[track_caller]
fn assert_warns(attributes: &str, body: &str, out: &str, losses: &[&str]) {
    let sandbox = sandbox_with("");
    sandbox.write("in/a.tmx", tmx(attributes, body));
    let messages = convert(&sandbox, "in/a.tmx", out);
    for loss in losses {
        assert_contains(&messages, loss);
    }
}

fn render(sandbox: &Sandbox, level: &str) -> Vec<u8> {
    sandbox.succeeds(&["render", level, "-o", "picture.png"]);
    fs::read(sandbox.path("picture.png")).unwrap()
}

#[test]
fn the_picture_is_the_same_from_any_folder_and_format() {
    let with_margin = SHEET.replace("name=", "margin='1' name=");
    for tileset in [SHEET, &with_margin] {
        let sandbox = sandbox_with(&format!("{tileset}{FLOOR}"));
        let expected = render(&sandbox, "in/a.tmx");
        for out in ["x/y/b.tmj", "b.TMX", "z/b.csv", "z/layers/"] {
            convert(&sandbox, "in/a.tmx", out);
            assert!(render(&sandbox, out) == expected, "{out}");
        }
        // The path has the file's true letter case.
        assert_contains(&sandbox.read_text("x/y/b.tmj"), r#""../../in/Sheet.png""#);
        assert_eq!(sandbox.read_text("z/b.csv"), "0,1,2\n3,-1,-2147483643\n");
    }
}

#[test]
fn a_built_in_picture_is_saved_beside_the_level_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "0,4\n");
    sandbox.write("a.csv.toml", "view = 'side'");
    sandbox.write("out/basic.png", "mine");

    assert_contains(&convert(&sandbox, "a.csv", "out/a.tmx"), "written too");
    assert_eq!(sandbox.read_text("out/basic.png"), "mine");
    assert_eq!(sandbox.read_text("out/a.tmx.toml"), "view = \"side\"\n");
    assert!(render(&sandbox, "out/a.tmx") == render(&sandbox, "a.csv"));

    // A second run finds its own files, and adds none.
    assert_eq!(convert(&sandbox, "a.csv", "out/a.tmx"), "");
}

#[test]
fn a_maps_text_cannot_choose_where_files_go() {
    let data = base64(&png(64, 48));
    let image = format!("<image><data encoding='base64'>{data}</data></image>");
    let tileset = format!("<tileset firstgid='1' name='../../up'>{image}</tileset>");
    let layer = FLOOR.replace("floor", "../away");
    let sandbox = sandbox_with(&format!("{tileset}{layer}"));
    convert(&sandbox, "in/a.tmx", "out/b.tmj");
    convert(&sandbox, "in/a.tmx", "out/c/");
    assert!(sandbox.path("out/______up.png").is_file());
    assert!(sandbox.path("out/c/___away.csv").is_file());
}

#[test]
fn editor_data_and_templates_survive_both_syntaxes() {
    let tileset_end = r##"
        <grid orientation="isometric" width="4" height="2"/>
        <transformations hflip="1" vflip="0"/>
        <tile id="1" probability="0.5"/>
        <wangsets>
          <wangset name="7" type="corner" tile="-1">
            <wangcolor name="grass" color="#00ff00" tile="2"/>
            <wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
          </wangset>
        </wangsets>
        </tileset>"##;
    let layer = r##"
        <objectgroup name="things" locked="1" color="#ff0000">
          <object id="9" template="pot.tx" x="1" y="2"/>
        </objectgroup>"##;
    let template = "<template><object name='pot' width='3' height='3'/></template>";
    let tileset = SHEET.replace("</tileset>", tileset_end);
    let sandbox = sandbox_with(&format!("{tileset}{layer}"));
    sandbox.write("in/pot.tx", template);

    assert_eq!(convert(&sandbox, "in/a.tmx", "b.tmj"), "");
    let json: serde_json::Value = serde_json::from_str(&sandbox.read_text("b.tmj")).unwrap();
    assert_eq!(json["nextobjectid"], 10);
    assert_eq!(json["layers"][0]["locked"], true);
    let wang_set = &json["tilesets"][0]["wangsets"][0];
    assert_eq!(wang_set["wangtiles"][0]["wangid"][3], 1);

    assert_eq!(convert(&sandbox, "b.tmj", "in/c.tmx"), "");
    let xml = sandbox.read_text("in/c.tmx");
    for element in tileset_end.lines().chain(layer.lines()) {
        assert_contains(&xml, element.trim());
    }
}

#[test]
fn a_refusal_writes_nothing_and_keeps_the_old_file() {
    let sandbox = sandbox_with(&format!("{SHEET}{FLOOR}"));
    sandbox.write("out/b.map", "old");
    let message = sandbox.fails(&["convert", "in/a.tmx", "out/b.map"]);
    assert_contains(&message, "cell 1,1");
    assert_eq!(sandbox.read_text("out/b.map"), "old");
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 1);
}

#[test]
fn a_broken_sidecar_stops_a_conversion_and_a_missing_picture_does_not() {
    let sandbox = sandbox_with(&SHEET.replace("sheet.png", "gone.png"));
    let messages = convert(&sandbox, "in/a.tmx", "b.tmj");
    assert!(messages.starts_with("warning: in/gone.png"), "{messages}");

    sandbox.write("in/a.tmx.toml", "view = side");
    let message = sandbox.fails(&["convert", "in/a.tmx", "c.tmj"]);
    assert_contains(&message, "a.tmx.toml: line 1");
}

#[test]
fn a_csv_converts_as_the_kind_that_it_is_said_to_be() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "1,2\n3,4\n");
    let message = sandbox.fails(&["convert", "a.csv", "a.tja"]);
    assert_contains(&message, "a level is written as");

    sandbox.succeeds(&["convert", "a.csv", "a.tja", "--as", "chart"]);
    let song = sandbox.json(&["inspect", "a.tja", "--json"]);
    let notes = song["charts"][0]["notes"].as_array().unwrap();
    assert_eq!(notes.len(), 4);
}

#[test]
fn all_that_is_left_out_is_named() {
    let faded = FLOOR.replace("name", "opacity='0.5' name");
    let objects = "<objectgroup name='things'><object/></objectgroup>";
    let body = format!("{SHEET}{faded}<sound/>{objects}");
    let losses = [
        "'sound' is not understood",
        "objects ('things')",
        "layer names ('floor')",
        "opacity",
    ];
    assert_warns("", &body, "b.csv", &losses);
}

#[test]
fn lost_comments_are_named() {
    assert_warns("", "<!-- to do -->", "b.tmj", &["comments"]);
}

#[test]
fn unknown_attributes_and_property_types_are_named() {
    let sheet = SHEET.replace("<image", "<image dpi='72'");
    let property = "<property name='a' type='date' value='1' note='mine'/>";
    let body = format!("{sheet}<properties>{property}</properties>");
    assert_warns("", &body, "b.tmx", &["'dpi'", "'date'", "'note'"]);
}

#[test]
fn a_path_in_a_text_property_is_named() {
    let portal = "<objectgroup><object>
        <properties><property name='map' value='a.tmx'/></properties>
    </object></objectgroup>";
    assert_warns("", portal, "b.tmx", &["'map' names 'a.tmx' as text"]);
}

#[test]
fn lost_settings_of_the_map_are_named() {
    let attributes = "infinite='1' parallaxoriginx='9'";
    assert_warns(attributes, "", "b.csv", &["infinite", "parallax origin"]);
    // This is the built-in sheet's sky, which another sheet does not bring back.
    let sky = "backgroundcolor='#8fcdf0'";
    assert_warns(sky, SHEET, "b.csv", &["background colour"]);
}

#[test]
fn lost_empty_layers_and_locks_are_named() {
    let empty = "<group/><objectgroup name='later'/>";
    assert_warns("", empty, "b.csv", &["empty groups", "'later'"]);
    let locked = FLOOR.replace("name", "locked='1' name");
    let body = format!("{SHEET}{locked}");
    assert_warns("", &body, "b.csv", &["editor's settings"]);
}

#[test]
fn what_an_event_loses_of_its_object_is_named() {
    let sheet = SHEET.replace(r#"name="sheet""#, "name='GSLOT001'");
    let point = "<object x='1.5' y='2' opacity='0.5'><point/></object>";
    let body = format!("{sheet}<objectgroup>{point}</objectgroup>");
    assert_warns("", &body, "b.stg", &["fractions", "opacity"]);
}

#[test]
fn a_csv_files_title_and_comments_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "My cave\n# the floor\n0,0\n");
    let messages = convert(&sandbox, "a.csv", "a.tmx");
    assert_contains(&messages, "'My cave'");
    assert_contains(&messages, "comments");
}

#[test]
fn leaving_a_project_behind_is_named() {
    let project = r#"{"propertyTypes": [
        {"type": "class", "name": "coin", "members": [{"name": "worth", "type": "int", "value": 5}]}
    ]}"#;
    let sandbox = sandbox_with("<objectgroup><object class='coin'/></objectgroup>");
    sandbox.write("in/game.tiled-project", project);
    let messages = convert(&sandbox, "in/a.tmx", "b.tmj");
    assert_contains(&messages, "game.tiled-project");
    assert_eq!(convert(&sandbox, "in/a.tmx", "in/deeper/b.tmj"), "");
}

#[test]
fn a_csv_levels_tileset_keeps_its_properties() {
    let properties = "<properties><property name='by' value='me'/></properties>";
    let sheet = SHEET.replace("<image", &format!("{properties}<image"));
    let sandbox = sandbox_with(&format!("{sheet}{FLOOR}"));
    convert(&sandbox, "in/a.tmx", "b.csv");
    assert_contains(&sandbox.read_text("sheet.tsx"), r#""by""#);
}
