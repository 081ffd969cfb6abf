//! Tile objects: alignment, size, rotation, order and templates.

use tilebeat::model::map::Gid;

use super::letters::find_letter;
use super::tmx::{Tmx, object_layer, tileset, tileset_with};

/// A map of four by four pixels with these objects.
fn small_map(tilesets: &str, objects: &[&str]) -> Tmx {
    Tmx::new([4, 4], [1, 1])
        .with(tilesets)
        .with(object_layer("", objects))
}

/// A tileset whose one tile is two by two pixels.
fn square_aligned(alignment: &str) -> String {
    let attributes = format!("objectalignment='{alignment}'");
    tileset_with("square.png", [2, 2], &attributes, "")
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
        let map = small_map(
            &square_aligned(alignment),
            &["<object gid='1' x='2' y='2'/>"],
        );
        assert_eq!(find_letter(&map.render(), 'a'), corner, "{alignment}");
    }
}

#[test]
fn an_isometric_object_is_moved_but_not_slanted_and_stands_on_its_middle() {
    let map = Tmx::new([2, 2], [4, 2])
        .attributes("orientation='isometric'")
        .with(tileset("square.png", [2, 2]))
        .with(object_layer("", &["<object gid='1' x='4' y='2'/>"]));
    assert_eq!(
        map.letters(),
        ["........", ".....ab.", ".....cd.", "........"]
    );
}

#[test]
fn an_object_turns_about_its_position_and_flips_inside_its_box() {
    const FLIPPED: u32 = 1 | Gid::FLIP_X;
    let render = |gid: u32, degrees: i32| {
        let object = format!("<object gid='{gid}' x='2' y='2' rotation='{degrees}'/>");
        small_map(&tileset("square.png", [2, 2]), &[&object]).letters()
    };
    assert_eq!(render(1, 90), ["....", "....", "..ca", "..db"]);
    assert_eq!(render(1, 180), ["....", "....", "dc..", "ba.."]);
    assert_eq!(render(1, -90), ["bd..", "ac..", "....", "...."]);
    assert_eq!(render(FLIPPED, 0), ["..ba", "..dc", "....", "...."]);
    assert_eq!(render(FLIPPED, 450), ["....", "....", "..db", "..ca"]);
}

#[test]
fn an_object_can_be_stretched() {
    let object = "<object gid='1' x='2' y='2' width='4' height='2'/>";
    let map = small_map(&square_aligned("center"), &[object]);
    assert_eq!(map.letters(), ["....", "aabb", "ccdd", "...."]);
}

#[test]
fn an_object_can_be_turned_by_any_angle() {
    let object = "<object gid='1' x='2' y='2' width='4' height='4' rotation='30'/>";
    let map = small_map(&square_aligned("center"), &[object]);
    assert_eq!(map.letters(), [".aa.", "cabb", "ccdb", ".dd."]);
}

#[test]
fn a_stretched_object_doubles_the_columns_that_tiled_doubles() {
    let render = |gid: u32| {
        let object = format!("<object gid='{gid}' x='0' y='1' width='7' height='1'/>");
        Tmx::new([7, 1], [1, 1])
            .with(tileset("dots.png", [4, 1]))
            .with(object_layer("", &[&object]))
            .letters()
    };
    assert_eq!(render(1), ["aabbcdd"]);
    assert_eq!(render(1 | Gid::FLIP_X), ["ddcbbaa"]);
}

#[test]
fn objects_are_drawn_by_their_y_or_in_file_order() {
    let render = |layer_attributes: &str, c_attributes: &str| {
        let objects = [
            "<object gid='1' x='0' y='3'/>",
            "<object gid='2' x='1' y='2'/>",
            &format!("<object gid='3' x='1' y='3' {c_attributes}/>"),
            "<object gid='4' x='0' y='2' visible='0'/>",
            "<object x='0' y='0' width='4' height='4'/>",
        ];
        Tmx::new([4, 4], [1, 1])
            .with(tileset("blocks.png", [2, 2]))
            .with(object_layer(layer_attributes, &objects))
            .letters()
    };
    assert_eq!(render("", ""), [".bb.", "acc.", "acc.", "...."]);
    let by_y = render("", "visible='0'");
    assert_eq!(by_y, [".bb.", "aab.", "aa..", "...."]);
    let in_file_order = render("draworder='index'", "visible='0'");
    assert_eq!(in_file_order, [".bb.", "abb.", "aa..", "...."]);
}

#[test]
fn a_class_or_a_type_changes_nothing() {
    let tiles = "<tile id='0' class='a'/><tile id='1' type='b'/>";
    let objects = [
        "<object gid='1' class='tree' x='0' y='1'/>",
        "<object gid='2' type='tree' x='1' y='1'/>",
    ];
    let map = small_map(&tileset_with("dots.png", [1, 1], "", tiles), &objects);
    assert_eq!(map.letters(), ["ab..", "....", "....", "...."]);
}

#[test]
fn a_templates_tile_is_from_its_own_tileset_which_the_map_need_not_list() {
    let square = "<tileset name='s' tilewidth='2' tileheight='2'>
        <image source='square.png'/>
        </tileset>";
    let template = "<template>
        <tileset firstgid='1' source='square.tsx'/>
        <object gid='1' width='2' height='2'/>
        </template>";
    let objects = [
        "<object template='t.tx' x='0' y='2'/>",
        "<object template='t.tx' gid='8' x='2' y='4'/>",
    ];
    for listed in ["", "<tileset firstgid='9' source='square.tsx'/>"] {
        let tilesets = tileset("dots.png", [1, 1]) + listed;
        let map = small_map(&tilesets, &objects)
            .with_file("square.tsx", square)
            .with_file("t.tx", template);
        assert_eq!(map.letters(), ["ab..", "cd..", "..hh", "..hh"]);
    }
}
