//! Tile objects: alignment, size, rotation, order and templates.

use tilebeat::model::map::Gid;

use super::letters::*;

fn on_four_by_four(tileset: &str, objects: &str) -> String {
    tmx(
        [4, 4],
        [1, 1],
        "",
        &[tileset, &format!("<objectgroup>{objects}</objectgroup>")],
    )
}

#[test]
fn the_position_marks_the_point_that_the_tileset_names() {
    let cases = [
        ("unspecified", [2, 0]),
        ("topleft", [2, 2]),
        ("top", [1, 2]),
        ("topright", [0, 2]),
        ("left", [2, 1]),
        ("center", [1, 1]),
        ("right", [0, 1]),
        ("bottomleft", [2, 0]),
        ("bottom", [1, 0]),
        ("bottomright", [0, 0]),
    ];
    for (alignment, corner) in cases {
        let tileset = sheet(
            "square",
            [2, 2],
            &format!("objectalignment='{alignment}'"),
            "",
        );
        assert_eq!(
            places(
                &exported(&on_four_by_four(&tileset, "<object gid='1' x='2' y='2'/>")),
                "a"
            ),
            [corner],
            "{alignment}"
        );
    }
}

#[test]
fn an_isometric_object_is_moved_but_not_slanted_and_stands_on_its_middle() {
    let parts = [
        &*sheet("square", [2, 2], "", ""),
        "<objectgroup><object gid='1' x='4' y='2'/></objectgroup>",
    ];
    assert_eq!(
        drawn(&tmx([2, 2], [4, 2], "orientation='isometric'", &parts)),
        "........ .....ab. .....cd. ........"
    );
}

#[test]
fn an_object_turns_about_its_position_and_flips_inside_its_box() {
    let turned = |gid: u32, degrees: i32| {
        drawn(&on_four_by_four(
            &sheet("square", [2, 2], "", ""),
            &format!("<object gid='{gid}' x='2' y='2' rotation='{degrees}'/>"),
        ))
    };
    assert_eq!(turned(1, 90), ".... .... ..ca ..db");
    assert_eq!(turned(1, 180), ".... .... dc.. ba..");
    assert_eq!(turned(1, -90), "bd.. ac.. .... ....");
    assert_eq!(turned(1 | Gid::FLIP_X, 0), "..ba ..dc .... ....");
    assert_eq!(turned(1 | Gid::FLIP_X, 450), ".... .... ..db ..ca");
}

#[test]
fn an_object_can_be_stretched_and_turned_freely() {
    let tileset = sheet("square", [2, 2], "objectalignment='center'", "");
    let object = |more: &str| {
        drawn(&on_four_by_four(
            &tileset,
            &format!("<object gid='1' x='2' y='2' {more}/>"),
        ))
    };
    assert_eq!(object("width='4' height='2'"), ".... aabb ccdd ....");
    assert_eq!(
        object("width='4' height='4' rotation='30'"),
        ".aa. cabb ccdb .dd."
    );
}

#[test]
fn a_stretched_object_doubles_the_columns_that_tiled_doubles() {
    let stretched = |gid: u32| {
        let object = format!(
            "<objectgroup><object gid='{gid}' x='0' y='1' width='7' height='1'/></objectgroup>"
        );
        drawn(&tmx(
            [7, 1],
            [1, 1],
            "",
            &[&sheet("dots", [4, 1], "", ""), &object],
        ))
    };
    assert_eq!([1, 1 | Gid::FLIP_X].map(stretched), ["aabbcdd", "ddcbbaa"]);
}

#[test]
fn objects_are_drawn_by_their_y_or_in_file_order() {
    let objects = "<object gid='1' x='0' y='3'/><object gid='2' x='1' y='2'/><object gid='3' x='1' y='3'/>\
                   <object gid='4' x='0' y='2' visible='0'/><object x='0' y='0' width='4' height='4'/>";
    let map = on_four_by_four(&sheet("blocks", [2, 2], "", ""), objects);
    assert_eq!(drawn(&map), ".bb. acc. acc. ....");
    let swapped = map.replace("gid='3'", "gid='3' visible='0'");
    assert_eq!(drawn(&swapped), ".bb. aab. aa.. ....");
    assert_eq!(
        drawn(&swapped.replace("<objectgroup>", "<objectgroup draworder='index'>")),
        ".bb. abb. aa.. ...."
    );
}

#[test]
fn a_class_or_a_type_changes_nothing() {
    let objects =
        "<object gid='1' class='tree' x='0' y='1'/><object gid='2' type='tree' x='1' y='1'/>";
    let tileset = sheet(
        "dots",
        [1, 1],
        "",
        "<tile id='0' class='a'/><tile id='1' type='b'/>",
    );
    assert_eq!(
        drawn(&on_four_by_four(&tileset, objects)),
        "ab.. .... .... ...."
    );
}

#[test]
fn a_templates_tile_is_from_its_own_tileset_which_the_map_need_not_list() {
    let files = pictures()
        .with("square.tsx", "<tileset name='s' tilewidth='2' tileheight='2'><image source='square.png'/></tileset>")
        .with(
            "t.tx",
            "<template><tileset firstgid='1' source='square.tsx'/><object gid='1' width='2' height='2'/></template>",
        );
    let objects =
        "<object template='t.tx' x='0' y='2'/><object template='t.tx' gid='8' x='2' y='4'/>";
    for listed in ["", "<tileset firstgid='9' source='square.tsx'/>"] {
        let map = on_four_by_four(&(sheet("dots", [1, 1], "", "") + listed), objects);
        assert_eq!(
            spelling(&exported_with(files.clone(), &map)),
            "ab.. cd.. ..hh ..hh"
        );
    }
}
