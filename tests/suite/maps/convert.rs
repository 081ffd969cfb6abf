//! `tilebeat convert`, as a user runs it.

use std::fs;

use super::encodings::base64;
use super::{SHEET, png, tmx};
use crate::support::Sandbox;

const CELLS: &str = "<layer name='floor'><data encoding='csv'>1,2,3,4,0,2147483654</data></layer>";

fn sandbox_with(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in/Sheet.png", png(64, 48));
    sandbox.write("in/a.tmx", tmx("", body));
    sandbox
}

/// Converts, and gives what was said on standard error.
fn convert(sandbox: &Sandbox, from: &str, to: &str) -> String {
    let output = sandbox.run(&["convert", from, to]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    said
}

fn text(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

fn picture(sandbox: &Sandbox, level: &str) -> Vec<u8> {
    sandbox.succeeds(&["render", level, "-o", "picture.png"]);
    fs::read(sandbox.path("picture.png")).unwrap()
}

#[test]
fn the_picture_is_the_same_from_any_folder_and_format() {
    let spaced = SHEET.replace("name=", "margin='1' name=");
    for tileset in [SHEET, &spaced] {
        let sandbox = sandbox_with(&format!("{tileset}{CELLS}"));
        let expected = picture(&sandbox, "in/a.tmx");
        for out in ["x/y/b.tmj", "b.TMX", "z/b.csv", "z/layers/"] {
            convert(&sandbox, "in/a.tmx", out);
            assert!(picture(&sandbox, out) == expected, "{out}");
        }
        assert!(
            text(&sandbox, "x/y/b.tmj").contains("\"../../in/Sheet.png\""),
            "the path has its true letter case"
        );
        assert_eq!(text(&sandbox, "z/b.csv"), "0,1,2\n3,-1,-2147483643\n");
    }
}

#[test]
fn a_built_in_picture_is_saved_beside_the_level_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "0,4\n");
    sandbox.write("a.csv.toml", "view = 'side'");
    sandbox.write("out/basic.png", "mine");
    assert!(convert(&sandbox, "a.csv", "out/a.tmx").contains("written too"));
    assert_eq!(
        (
            text(&sandbox, "out/basic.png"),
            text(&sandbox, "out/a.tmx.toml")
        ),
        ("mine".into(), "view = \"side\"\n".into())
    );
    assert!(picture(&sandbox, "out/a.tmx") == picture(&sandbox, "a.csv"));
    assert_eq!(
        convert(&sandbox, "a.csv", "out/a.tmx"),
        "",
        "a second run finds its own files"
    );
}

#[test]
fn a_maps_text_cannot_choose_where_files_go() {
    let image = format!(
        "<image><data encoding='base64'>{}</data></image>",
        base64(&png(64, 48))
    );
    let tileset = format!("<tileset firstgid='1' name='../../up'>{image}</tileset>");
    let sandbox = sandbox_with(&(tileset + &CELLS.replace("floor", "../away")));
    convert(&sandbox, "in/a.tmx", "out/b.tmj");
    convert(&sandbox, "in/a.tmx", "out/c/");
    assert!(
        sandbox.path("out/______up.png").is_file() && sandbox.path("out/c/___away.csv").is_file()
    );
}

#[test]
fn editor_data_and_templates_survive_both_syntaxes() {
    let editor_data = r##"<grid orientation="isometric" width="4" height="2"/><transformations hflip="1" vflip="0"/>
        <tile id="1" probability="0.5"/><wangsets><wangset name="7" type="corner" tile="-1">
        <wangcolor name="grass" color="#00ff00" tile="2"/><wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/></wangset></wangsets></tileset>"##;
    let layer = r##"<objectgroup name="things" locked="1" color="#ff0000"><object id="9" template="pot.tx" x="1" y="2"/></objectgroup>"##;
    let sandbox = sandbox_with(&(SHEET.replace("</tileset>", editor_data) + layer));
    sandbox.write(
        "in/pot.tx",
        "<template><object name='pot' width='3' height='3'/></template>",
    );
    assert_eq!(
        convert(&sandbox, "in/a.tmx", "b.tmj") + &convert(&sandbox, "b.tmj", "in/c.tmx"),
        ""
    );
    let back = text(&sandbox, "in/c.tmx");
    for element in editor_data
        .split_inclusive('>')
        .chain(layer.split_inclusive('>'))
    {
        assert!(back.contains(element.trim()), "{element} is not in {back}");
    }
    let json: serde_json::Value = serde_json::from_str(&text(&sandbox, "b.tmj")).unwrap();
    assert_eq!(
        (&json["nextobjectid"], &json["layers"][0]["locked"]),
        (&10.into(), &true.into())
    );
    assert_eq!(
        json["tilesets"][0]["wangsets"][0]["wangtiles"][0]["wangid"][3],
        1
    );
}

#[test]
fn all_that_is_left_out_is_named() {
    let body = format!(
        "{SHEET}{}<sound/><objectgroup name='things'><object/></objectgroup>",
        CELLS.replace("name", "opacity='0.5' name")
    );
    let said = convert(&sandbox_with(&body), "in/a.tmx", "b.csv");
    for loss in [
        "'sound' is not understood",
        "objects ('things')",
        "layer names ('floor')",
        "opacity",
    ] {
        assert!(said.contains(loss), "{said:?} lacks {loss:?}");
    }
}

#[test]
fn a_refusal_writes_nothing_and_keeps_the_old_file() {
    let sandbox = sandbox_with(&format!("{SHEET}{CELLS}"));
    sandbox.write("out/b.map", "old");
    assert!(
        sandbox
            .fails(&["convert", "in/a.tmx", "out/b.map"])
            .contains("cell 1,1")
    );
    assert_eq!(
        (
            text(&sandbox, "out/b.map"),
            fs::read_dir(sandbox.path("out")).unwrap().count()
        ),
        ("old".into(), 1)
    );
}

#[test]
fn a_broken_sidecar_stops_a_conversion_and_a_missing_picture_does_not() {
    let sandbox = sandbox_with(&SHEET.replace("sheet.png", "gone.png"));
    assert!(convert(&sandbox, "in/a.tmx", "b.tmj").starts_with("warning: in/gone.png"));
    sandbox.write("in/a.tmx.toml", "view = side");
    assert!(
        sandbox
            .fails(&["convert", "in/a.tmx", "c.tmj"])
            .contains("a.tmx.toml: line 1")
    );
}

#[test]
fn a_csv_converts_as_the_kind_that_it_is_said_to_be() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "1,2\n3,4\n");
    assert!(
        sandbox
            .fails(&["convert", "a.csv", "a.tja"])
            .contains("a level is written as")
    );
    sandbox.succeeds(&["convert", "a.csv", "a.tja", "--as", "chart"]);
    assert_eq!(
        sandbox.json(&["inspect", "a.tja", "--json"])["charts"][0]["notes"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn small_losses_are_named_too() {
    let odd_sheet = SHEET.replace("<image", "<image dpi='72'");
    let point = "<objectgroup><object x='1.5' y='2' opacity='0.5'><point/></object></objectgroup>";
    let odd_property =
        "<properties><property name='a' type='date' value='1' note='mine'/></properties>";
    let portal = "<objectgroup><object><properties><property name='map' value='a.tmx'/></properties></object></objectgroup>";
    let slot = SHEET.replace("name=\"sheet\"", "name='GSLOT001'");
    for (attributes, body, out, losses) in [
        ("", "<!-- to do -->".to_owned(), "b.tmj", &["comments"][..]),
        (
            "",
            odd_sheet + odd_property,
            "b.tmx",
            &["'dpi'", "'date'", "'note'"],
        ),
        (
            "",
            portal.to_owned(),
            "b.tmx",
            &["'map' names 'a.tmx' as text"],
        ),
        (
            "infinite='1' parallaxoriginx='9'",
            String::new(),
            "b.csv",
            &["infinite", "parallax origin"],
        ),
        (
            "backgroundcolor='#8fcdf0'",
            SHEET.to_owned(),
            "b.csv",
            &["background colour"],
        ),
        (
            "",
            "<group/><objectgroup name='later'/>".to_owned(),
            "b.csv",
            &["empty groups", "'later'"],
        ),
        (
            "",
            SHEET.to_owned() + &CELLS.replace("name", "locked='1' name"),
            "b.csv",
            &["editor's settings"],
        ),
        ("", slot + point, "b.stg", &["fractions", "opacity"]),
    ] {
        let sandbox = sandbox_with("");
        sandbox.write("in/a.tmx", tmx(attributes, &body));
        let said = convert(&sandbox, "in/a.tmx", out);
        for loss in losses {
            assert!(said.contains(loss), "{said:?} lacks {loss:?}");
        }
    }
}

#[test]
fn a_csv_files_title_and_comments_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "My cave\n# the floor\n0,0\n");
    let said = convert(&sandbox, "a.csv", "a.tmx");
    assert!(
        said.contains("'My cave'") && said.contains("comments"),
        "{said}"
    );
}

#[test]
fn leaving_a_project_behind_is_named() {
    let sandbox = sandbox_with("<objectgroup><object class='coin'/></objectgroup>");
    let class = r#"{"type": "class", "name": "coin", "members": [{"name": "worth", "type": "int", "value": 5}]}"#;
    sandbox.write(
        "in/game.tiled-project",
        format!(r#"{{"propertyTypes": [{class}]}}"#),
    );
    assert!(convert(&sandbox, "in/a.tmx", "b.tmj").contains("game.tiled-project"));
    assert_eq!(convert(&sandbox, "in/a.tmx", "in/deeper/b.tmj"), "");
}

#[test]
fn a_plain_formats_tileset_keeps_its_properties() {
    let sheet = SHEET.replace(
        "<image",
        "<properties><property name='by' value='me'/></properties><image",
    );
    let sandbox = sandbox_with(&(sheet + CELLS));
    convert(&sandbox, "in/a.tmx", "b.csv");
    assert!(text(&sandbox, "sheet.tsx").contains("\"by\""));
}
