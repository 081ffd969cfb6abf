//! The view and the solids of maps whose names say little.

use tilebeat::base::PixelRect;
use tilebeat::formats::level;
use tilebeat::game::View;
use tilebeat::game::plan::LevelPlan;
use tilebeat::library::built_in;
use tilebeat::model::map::{Layer, Map, Orientation};
use tilebeat::physics::Surface;

use super::drawn::*;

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

fn count(drawing: &str) -> u64 {
    drawing.matches('#').count() as u64
}

fn judged(map: Map) -> (View, u64) {
    let plan = plan(map);
    (plan.view, plan.solid_cells())
}

/// One full layer, in which tile 2 is the sky or the floor.
fn painted(drawing: &str) -> Map {
    blank(drawing, plain_tiles()).with_layer(layer_of("Tile Layer 1", drawing, |c| {
        Some(if c == '#' { 1 } else { 2 })
    }))
}

#[test]
fn the_shape_alone_gives_view_and_solids() {
    for (drawing, view) in [(HILLS, View::Side), (CAVE, View::Side), (MAZE, View::Top)] {
        assert_eq!(
            judged(foreign("Tile Layer 1", drawing)),
            (view, count(drawing)),
            "{drawing}"
        );
        assert_eq!(
            judged(painted(drawing)),
            (view, count(drawing)),
            "painted in one layer: {drawing}"
        );
    }
}

#[test]
fn the_terrain_is_told_from_a_sky_and_from_decoration() {
    let sky = layer_of("Tile Layer 1", HILLS, |_| Some(2));
    let flowers = layer(
        "Tile Layer 3",
        "................ .........#...... ................ ................ .#..........#... . .",
        '#',
    );
    let map = blank(HILLS, plain_tiles())
        .with_layer(sky)
        .with_layer(layer("Tile Layer 2", HILLS, '#'))
        .with_layer(flowers);
    assert_eq!(judged(map), (View::Side, count(HILLS)));
}

#[test]
fn bare_shapes_are_the_collision_of_a_map_that_has_no_other() {
    let boxes = vec![
        object("", 0, 5, 6, 2),
        object("", 8, 5, 8, 2),
        object("", 4, 3, 3, 1),
        object("", 9, 2, 3, 1),
    ];
    let map = blank(HILLS, plain_tiles()).with_layer(Layer::objects("Object Layer 1", boxes));
    assert_eq!(judged(map), (View::Side, count(HILLS)));
}

#[test]
fn words_decide_where_the_shape_does_not() {
    let room = "######## #......# #..x...# #......# #......# ########";
    let with = |name| plan(foreign("collision", room).with_layer(layer(name, room, 'x'))).view;
    assert_eq!(
        ["Platforms", "Clouds", "Fringe", "Tile Layer 2"].map(with),
        [View::Side, View::Side, View::Top, View::Top]
    );
}

#[test]
fn a_guess_gives_its_evidence_and_the_line_that_changes_it() {
    let hills = plan(foreign("Ground", HILLS)).guesses;
    assert!(
        mentions(
            &hills,
            &[
                "the view is side",
                "a floor under an open top",
                "view = \"top\""
            ]
        ),
        "{hills:?}"
    );
    assert!(
        mentions(
            &hills,
            &["layer 'Ground' is solid, by its name; to change: ignore = [\"Ground\"]"]
        ),
        "{hills:?}"
    );
    let field = plan(painted(&"........ ".repeat(8))).guesses;
    assert!(
        mentions(&field, &["the view is top", "unsure"]) && mentions(&field, &["nothing is solid"]),
        "{field:?}"
    );
}

#[test]
fn slanted_grids_and_maps_with_no_footing_are_seen_from_above() {
    let mut slanted = foreign("Platforms", HILLS);
    slanted.grid.orientation = Orientation::Isometric;
    let only_sky = blank(HILLS, plain_tiles()).with_layer(layer_of("Sky", HILLS, |_| Some(1)));
    assert_eq!([plan(slanted).view, plan(only_sky).view], [View::Top; 2]);
}

/// The plan of a level's file, beside the built-in ones.
fn plan_of_file(name: &str, text: &str) -> LevelPlan {
    plan(level::read(&built_in().clone().with(name, text), name.as_ref()).unwrap())
}

/// A CSV level for the built-in sheet.
fn typed(drawing: &str) -> LevelPlan {
    let id = |mark| {
        "#=H^oe@G"
            .find(mark)
            .map_or("-1".to_owned(), |id| id.to_string())
    };
    let rows = drawing
        .split_whitespace()
        .map(|row| row.chars().map(id).collect::<Vec<_>>().join(",") + "\n");
    plan_of_file("typed.csv", &rows.collect::<String>())
}

#[test]
fn a_level_with_a_floor_is_seen_from_the_side_however_small() {
    for drawing in [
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
    ] {
        assert_eq!(typed(drawing).view, View::Side, "{drawing}");
    }
    let low = "
        ....##......
        ############";
    assert_eq!(judged(foreign("collision", low)), (View::Side, count(low)));
}

#[test]
fn a_small_level_with_no_floor_and_a_small_room_are_seen_from_above() {
    let yard = "
        @.#..
        ..#.G
        o...#";
    assert_eq!([typed(yard).view, typed("@..o..G").view], [View::Top; 2]);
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
    let map = |content: &str| {
        format!(
            r#"<map orientation="isometric" width="3" height="3" tilewidth="32" tileheight="16">
              <tileset firstgid="1" tilewidth="32" tileheight="48">
                <grid orientation="isometric" width="32" height="16"/><image source="assets/basic.png"/>
                <tile id="0"><objectgroup><object width="16" height="8"/></objectgroup></tile>
              </tileset>{content}</map>"#
        )
    };
    let in_a_cell =
        map(r#"<layer name="collision"><data encoding="csv">0,0,0, 0,1,0, 0,0,0</data></layer>"#);
    let as_an_object =
        map(r#"<objectgroup name="collision"><object gid="1" x="32" y="32"/></objectgroup>"#);
    for text in [in_a_cell, as_an_object] {
        let plan = plan_of_file("a.tmx", &text);
        let is_solid = |(x, y)| {
            plan.terrain
                .touches(PixelRect::new(x, y, 1, 1), Surface::SOLID)
        };
        // The middle cell is a diamond around 48,24, and the shape is its upper right half.
        let solid = [(52, 22), (43, 26), (62, 17), (48, 6)].map(is_solid);
        assert_eq!(solid, [true, false, false, false], "{text}");
    }
}
