//! The view and the solids of maps whose names say little.

use tilebeat::formats::level;
use tilebeat::game::View;
use tilebeat::game::plan::{GuessKind, LevelPlan};
use tilebeat::library::built_in;
use tilebeat::model::map::{Layer, Map, Orientation};

use super::drawn::{
    assert_mentions, blank, foreign, is_solid_pixel, layer, numbered_layer, object, plan,
};

const HILLS: &str = "
    ................
    ................
    .........###....
    ....###.........
    ................
    ######..########
    ######..########";
const CAVE: &str = "
    ##############
    #............#
    #.###....###.#
    #............#
    #....####....#
    #............#
    #.###....###.#
    #............#
    ##############";
const MAZE: &str = "
    ###########
    #...#.....#
    #.#.#.###.#
    #.#...#...#
    #.###.#.#.#
    #...#...#.#
    #.#.###.#.#
    #.#.......#
    ###########";

/// Checks that a map is seen in `view`, and has as many solid cells as `drawing` has `#`.
#[track_caller]
fn assert_read_as(map: Map, view: View, drawing: &str) {
    let plan = plan(map);
    assert_eq!(plan.view, view, "{drawing}");
    let drawn_cells = drawing.matches('#').count() as u64;
    assert_eq!(plan.solid_cells(), drawn_cells, "{drawing}");
}

/// A map of one full layer, in which tile 2 is the sky or the floor.
fn painted(drawing: &str) -> Map {
    let number = |character| if character == '#' { 1 } else { 2 };
    blank(drawing).with_layer(numbered_layer("Tile Layer 1", drawing, number))
}

/// The plan of a level's file, which may use the built-in files.
fn plan_file(name: &str, text: &str) -> LevelPlan {
    let files = built_in().clone().with(name, text);
    plan(level::read(&files, name.as_ref()).unwrap())
}

/// The view of a drawing that is typed as a CSV level for the built-in tileset.
fn view_of_csv(drawing: &str) -> View {
    const CHARACTERS_BY_TILE_ID: &str = "#=H^oe@G";
    let id = |character| match CHARACTERS_BY_TILE_ID.find(character) {
        Some(id) => id.to_string(),
        None => "-1".to_owned(),
    };
    let mut csv = String::new();
    for row in drawing.split_whitespace() {
        let ids: Vec<String> = row.chars().map(id).collect();
        csv += &ids.join(",");
        csv += "\n";
    }
    plan_file("typed.csv", &csv).view
}

#[test]
fn the_shape_alone_gives_view_and_solids() {
    for (drawing, view) in [(HILLS, View::Side), (CAVE, View::Side), (MAZE, View::Top)] {
        assert_read_as(foreign("Tile Layer 1", drawing), view, drawing);
        assert_read_as(painted(drawing), view, drawing);
    }
}

#[test]
fn the_terrain_is_told_from_a_sky_and_from_decoration() {
    let flowers = "
        ................
        .........#......
        ................
        ................
        .#..........#...
        ................
        ................";
    let map = blank(HILLS)
        .with_layer(numbered_layer("Tile Layer 1", HILLS, |_| 2))
        .with_layer(layer("Tile Layer 2", HILLS, '#'))
        .with_layer(layer("Tile Layer 3", flowers, '#'));
    assert_read_as(map, View::Side, HILLS);
}

#[test]
fn bare_shapes_are_the_collision_of_a_map_that_has_no_other() {
    let boxes = vec![
        object("", 0, 5, 6, 2),
        object("", 8, 5, 8, 2),
        object("", 4, 3, 3, 1),
        object("", 9, 2, 3, 1),
    ];
    let map = blank(HILLS).with_layer(Layer::objects("Object Layer 1", boxes));
    assert_read_as(map, View::Side, HILLS);
}

#[test]
fn words_decide_where_the_shape_does_not() {
    let room = "
        ########
        #......#
        #..x...#
        #......#
        #......#
        ########";
    let view_with_layer = |name| {
        let map = foreign("collision", room).with_layer(layer(name, room, 'x'));
        plan(map).view
    };
    assert_eq!(view_with_layer("Platforms"), View::Side);
    assert_eq!(view_with_layer("Clouds"), View::Side);
    assert_eq!(view_with_layer("Fringe"), View::Top);
    assert_eq!(view_with_layer("Tile Layer 2"), View::Top);
}

#[test]
fn a_guess_gives_its_evidence_and_the_line_that_changes_it() {
    let guesses = plan(foreign("Ground", HILLS)).guesses;
    let view = [
        "the view is side",
        "most of its weight low down",
        r#"view = "top""#,
    ];
    assert_mentions(&guesses, &view);
    let ground = r#"layer 'Ground' is solid, by its name; to change: ignore = ["Ground"]"#;
    assert_mentions(&guesses, &[ground]);
}

#[test]
fn a_featureless_map_is_unsure_and_has_nothing_solid() {
    let guesses = plan(painted(&"........\n".repeat(8))).guesses;
    assert_mentions(&guesses, &["the view is top", "unsure"]);
    assert_mentions(&guesses, &["nothing is solid"]);
    assert!(
        guesses
            .iter()
            .any(|guess| guess.kind == GuessKind::NothingSolid)
    );
}

#[test]
fn a_slanted_grid_is_seen_from_above() {
    let mut map = foreign("Platforms", HILLS);
    map.grid.orientation = Orientation::Isometric;
    assert_eq!(plan(map).view, View::Top);
}

#[test]
fn a_map_with_nothing_to_stand_on_is_seen_from_above() {
    let map = blank(HILLS).with_layer(numbered_layer("Sky", HILLS, |_| 1));
    assert_eq!(plan(map).view, View::Top);
}

#[test]
fn a_level_with_a_floor_is_seen_from_the_side_however_small() {
    let drawings = [
        "@.#..G
         ######",
        "@.G
         ###",
        "@.#.#.#..o..#.G
         ###############",
        "......o.....
         @...#.....G.
         ###..###^^##",
        "############
         ............
         @..#...e...G
         ############",
        "....G
         ...##
         .....
         ##...
         ....@
         #####",
    ];
    for drawing in drawings {
        assert_eq!(view_of_csv(drawing), View::Side, "{drawing}");
    }
    let low = "
        ....##......
        ############";
    assert_read_as(foreign("collision", low), View::Side, low);
}

#[test]
fn a_small_level_with_no_floor_is_seen_from_above() {
    let yard = "
        @.#..
        ..#.G
        o...#";
    assert_eq!(view_of_csv(yard), View::Top);
    assert_eq!(view_of_csv("@..o..G"), View::Top);
}

#[test]
fn a_small_room_is_seen_from_above() {
    let room = "
        #####
        #...#
        #...#
        #####";
    assert_eq!(plan(foreign("collision", room)).view, View::Top);
}

/// Tiled draws such shapes on one isometric cell, in the bottom left corner of the tile's picture.
#[test]
fn shapes_on_an_isometric_tile_grid_lie_at_the_tiles_foot() {
    let in_a_cell = r#"
        <layer name="collision"><data encoding="csv">
            0,0,0,
            0,1,0,
            0,0,0
        </data></layer>"#;
    let as_an_object =
        r#"<objectgroup name="collision"><object gid="1" x="32" y="32"/></objectgroup>"#;
    for layer in [in_a_cell, as_an_object] {
        let tmx = format!(
            r#"<map orientation="isometric" width="3" height="3" tilewidth="32" tileheight="16">
                <tileset firstgid="1" tilewidth="32" tileheight="48">
                    <grid orientation="isometric" width="32" height="16"/>
                    <image source="assets/basic.png"/>
                    <tile id="0"><objectgroup><object width="16" height="8"/></objectgroup></tile>
                </tileset>
                {layer}
            </map>"#
        );
        let plan = plan_file("a.tmx", &tmx);
        // The middle cell is a diamond around 48,24, and the shape is its upper right half.
        assert!(is_solid_pixel(&plan, 52, 22), "{layer}");
        assert!(!is_solid_pixel(&plan, 43, 26), "{layer}");
        assert!(!is_solid_pixel(&plan, 62, 17), "{layer}");
        assert!(!is_solid_pixel(&plan, 48, 6), "{layer}");
    }
}

#[test]
fn a_field_that_fills_the_lower_part_of_a_square_map_is_no_floor_to_stand_on() {
    let drawing = "................ ".repeat(8) + &"################ ".repeat(8);
    let mut map = foreign("Ground", &drawing);
    map.path = "meadow.tmx".into();
    assert_eq!(plan(map).view, View::Top);
}
