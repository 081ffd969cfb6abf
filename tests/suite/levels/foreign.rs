//! Other games' maps, each by itself: the hero that fits them, their walls, and what is drawn.

use tilebeat::base::{Color, IVec2, PixelRect, Vec2, ivec2};
use tilebeat::game::HeroStats;
use tilebeat::game::plan::LevelPlan;
use tilebeat::model::map::{Image, Layer, Map, MapObject, Shape, TileData, Tileset};
use tilebeat::model::picture::Picture;
use tilebeat::physics::Surface;

use super::drawn::{
    assert_mentions, blank, classes, foreign, layer, level, numbered_layer, object, plan,
    start_cell, surface, tile_with,
};
use crate::suite::support::sidecars;

const USUAL_JUMP: i32 = 54;

fn named(name: &str, x: i32, y: i32) -> MapObject {
    object("", x, y, 1, 1).named(name)
}

fn with_objects(map: Map, objects: Vec<MapObject>) -> Map {
    map.with_layer(Layer::objects("things", objects))
}

/// A floor in row 15, with a wall of this many tiles between `@` and `G`.
fn course(wall_height: usize) -> String {
    let mut rows = vec!["...................."; 15 - wall_height];
    rows.extend(vec![".........##........."; wall_height - 1]);
    rows.extend([".@.......##.......G.", "####################"]);
    rows.join(" ")
}

fn foreign_course(wall_height: usize) -> Map {
    let map = foreign("ground", &course(wall_height)).with("view", "side");
    with_objects(map, vec![named("hero", 1, 14), named("finish", 18, 14)])
}

fn jump(plan: &LevelPlan) -> i32 {
    plan.metrics.stats.jump_height
}

#[test]
fn the_jump_is_the_least_that_gets_to_the_end() {
    for (wall_height, height) in [(2, USUAL_JUMP), (3, USUAL_JUMP), (5, 86), (9, 166)] {
        assert_eq!(jump(&plan(foreign_course(wall_height))), height);
    }
    let guesses = plan(foreign_course(5)).guesses;
    assert_mentions(&guesses, &["jump_height is 86", "hero.jump_height = 54"]);
}

#[test]
fn extra_jumps_are_given_only_if_they_alone_get_to_the_end() {
    let has_extra_jumps = |map: Map| {
        let stats = plan(map).metrics.stats;
        stats.wall_jump && stats.air_jumps == 1
    };
    assert!(has_extra_jumps(foreign_course(14)));
    assert_eq!(jump(&plan(foreign_course(14))), USUAL_JUMP);
    assert!(!has_extra_jumps(foreign_course(9)));
    assert!(!has_extra_jumps(
        foreign_course(14).with("hero.jump_height", 54)
    ));
}

#[test]
fn a_door_within_the_map_is_no_way_out() {
    let mut map = foreign_course(14);
    map.sidecars =
        sidecars("[roles.cells]\n'4,14' = 'hop'\n[classes.hop]\nbase = 'portal'\nto = '2,14'");
    let plan = plan(map);
    assert_eq!(classes(&plan), ["goal", "hop"]);
    assert!(plan.metrics.stats.wall_jump);
}

#[test]
fn a_class_of_portal_that_names_no_place_leaves_the_object_its_own() {
    let mut map = with_objects(
        foreign_course(2),
        vec![named("zork", 4, 14).with("to", "hero")],
    );
    map.sidecars = sidecars("[roles.objects]\nzork = 'hop'\n[classes.hop]\nbase = 'portal'");
    let plan = plan(map);
    assert!(plan.object(&plan.spawns[1]).properties.get("to").is_some());
}

#[test]
fn a_thin_wall_can_block_only_where_it_is_drawn() {
    // The first tile is the corner of a fence, along its top and its left.
    let picture = Picture::from_fn(ivec2(32, 16), |point| {
        Color::WHITE.faded(if point.min_element() < 4 { 1.0 } else { 0.0 })
    });
    let solid_at = |setting: bool| {
        let mut map = foreign("collision", "... .#. ...").with("view", "top");
        map.tilesets[0] = Tileset::sheet("tiles", Image::new(picture.clone()), IVec2::splat(16));
        map.tilesets[0].first_gid = 1;
        let plan = plan(map.with("pixel_collision", setting));
        [(17, 30), (30, 17), (20, 20), (30, 30)].map(|(x, y)| {
            plan.terrain
                .touches(PixelRect::new(x, y, 1, 1), Surface::SOLID)
        })
    };
    assert_eq!(solid_at(false), [true; 4]);
    assert_eq!(solid_at(true), [true, true, false, false]);
}

#[test]
fn an_end_that_nothing_gets_to_changes_nothing() {
    let map = foreign("ground", "....... ...###. ...#.#. #######").with("view", "side");
    let objects = vec![named("hero", 1, 2), named("finish", 4, 2)];
    let plan = plan(with_objects(map, objects));
    assert_eq!(plan.metrics.stats, HeroStats::DEFAULT);
}

#[test]
fn the_jump_is_not_fitted_to_our_own_levels_or_against_a_setting() {
    assert_eq!(jump(&plan(level("side", &course(5), []))), USUAL_JUMP);

    let objects = vec![object("player", 1, 14, 1, 1), object("goal", 18, 14, 1, 1)];
    let with_our_classes = with_objects(foreign("ground", &course(5)), objects);
    assert_eq!(jump(&plan(with_our_classes)), USUAL_JUMP);

    let mut in_a_game = foreign_course(5);
    in_a_game.sidecars = sidecars("");
    in_a_game.sidecars[0].path = "game.toml".into();
    assert_eq!(jump(&plan(in_a_game)), USUAL_JUMP);

    assert_eq!(
        jump(&plan(foreign_course(5).with("hero.jump_height", 40))),
        40
    );
}

#[test]
fn a_jump_pad_throws_the_hero_and_spares_a_higher_jump() {
    let plan = plan(with_objects(
        foreign_course(8),
        vec![named("BouncyPad", 7, 14)],
    ));
    assert_eq!(classes(&plan), ["goal", "spring"]);
    assert_eq!(jump(&plan), USUAL_JUMP);
}

#[test]
fn a_tall_start_shows_a_large_hero() {
    let hero = object("", 1, 9, 3, 6).named("hero");
    let map = foreign("ground", &course(8)).with("view", "side");
    let plan = plan(with_objects(map, vec![hero, named("finish", 18, 14)]));
    assert_eq!(plan.metrics.scale, 4.0);
    assert_eq!(jump(&plan), USUAL_JUMP);
}

#[test]
fn a_door_that_leads_nowhere_ends_a_side_view_unless_the_hero_starts_at_it() {
    let with_door = |x| {
        let map = foreign("ground", &course(2)).with("view", "side");
        classes(&plan(with_objects(
            map,
            vec![named("hero", 1, 14), named("Door", x, 14)],
        )))
    };
    assert_eq!(with_door(18), ["goal"]);
    assert!(with_door(2).is_empty());
}

#[test]
fn goal_at_puts_the_only_goal_in_a_cell() {
    let mut map = foreign_course(2);
    map.sidecars = sidecars("goal_at = [12, 14]");
    let plan = plan(map);
    assert_eq!(classes(&plan), ["goal"]);
    assert_eq!(plan.spawns[0].area.min(), Vec2::new(192.0, 224.0));
    assert_eq!(plan.hidden_cells().count(), 0);
}

#[test]
fn the_ground_is_the_layer_under_which_the_level_hangs_together() {
    // The decoy has more to walk along, but the hero and the coins would be inside it.
    let drawing = "
        ....................
        oooo.oooo.oooo.oooo.
        ....................
        oooooooooooooooooooo
        oooooooooooooooooooo
        ####################";
    let map = blank(drawing)
        .with("view", "side")
        .with_layer(layer("a", drawing, '#'))
        .with_layer(layer("b", drawing, 'o'));
    let things = vec![named("hero", 1, 4), named("gem", 9, 4), named("gem", 15, 4)];
    let plan = plan(with_objects(map, things));
    assert_eq!(surface(&plan, 5, 5), Surface::SOLID);
    assert_eq!(surface(&plan, 5, 4), Surface::empty());
}

const POND: &str = "
    ..~~~...
    ..~=~...
    ..~~~...
    ........";

#[test]
fn a_bridge_leads_over_tiles_that_block() {
    let number = |character| if character == '.' { 2 } else { 1 };
    let mut map = blank(POND)
        .with("view", "top")
        .with_layer(numbered_layer("land", POND, number))
        .with_layer(layer("Footbridge", POND, '='));
    map.tilesets[0]
        .tiles
        .insert(0, tile_with("impassable", true));
    let plan = plan(map);
    assert_eq!(surface(&plan, 3, 0), Surface::SOLID);
    assert_eq!(surface(&plan, 3, 1), Surface::empty());
}

#[test]
fn a_property_that_we_have_no_word_for_may_mark_the_walls_or_the_floor() {
    for (id, name) in [(0, "gesperrt"), (1, "walkable")] {
        let number = |character| if character == '.' { 2 } else { 1 };
        let mut map = blank(POND)
            .with("view", "top")
            .with_layer(numbered_layer("land", POND, number));
        map.tilesets[0].tiles.insert(id, tile_with(name, true));
        let plan = plan(map);
        assert_eq!(surface(&plan, 3, 0), Surface::SOLID, "{name}");
        assert_eq!(surface(&plan, 0, 0), Surface::empty(), "{name}");
    }
}

#[test]
fn from_above_water_and_trees_block_as_the_walls_do_if_all_are_shapes() {
    let shapes = ["wall", "deep water", "pine_tree", "quest"];
    let objects = (0..)
        .zip(shapes)
        .map(|(x, class)| object(class, x, 0, 1, 1));
    let plan = plan(with_objects(
        blank(POND).with("view", "top"),
        objects.collect(),
    ));
    let solid = [0, 1, 2, 3].map(|x| surface(&plan, x, 0) == Surface::SOLID);
    assert_eq!(solid, [true, true, true, false]);
}

#[test]
fn patrol_lines_particles_and_texts_are_not_what_their_words_say() {
    let mut line = named("zombie round", 4, 14);
    line.shape = Shape::Polyline([(0.0, 0.0).into(), (32.0, 0.0).into()].into());
    let objects = vec![named("zombie", 5, 14), line, named("fx_saw_sparks", 12, 14)];
    let plan = plan(with_objects(foreign_course(2), objects));
    assert_eq!(classes(&plan), ["goal", "enemy"]);
    assert_eq!(surface(&plan, 12, 14), Surface::empty());
}

/// Tile 1 has one colour, and tile 2 is art of many.
fn with_flat_tile(mut map: Map, color: Color) -> Map {
    let picture = Picture::from_fn(ivec2(32, 16), |point| match point.x {
        ..16 => color,
        _ => Color::hex(0x60_8040 + point.y as u32),
    });
    map.tilesets[0] = Tileset::sheet("tiles", Image::new(picture), IVec2::splat(16));
    map.tilesets[0].first_gid = 1;
    map
}

#[test]
fn the_hero_starts_in_a_cave_and_not_in_the_black_around_it() {
    let drawing = "
        ..............
        .#####........
        .#ooo#........
        .#ooo#........
        .#####........
        ..............";
    let paint = |character| if character == '.' { 1 } else { 2 };
    let map = blank(drawing)
        .with("view", "top")
        .with_layer(numbered_layer("paint", drawing, paint))
        .with_layer(layer("solid", drawing, '#'));
    let (x, y) = start_cell(&plan(with_flat_tile(map, Color::BLACK)));
    assert!((2..=4).contains(&x) && (2..=3).contains(&y), "{x},{y}");
}

#[test]
fn notes_in_flat_tiles_are_not_drawn_but_a_hidden_room_of_art_is() {
    let drawing = course(2);
    let is_hidden = |tile: u32| {
        let ground = numbered_layer("ground", &drawing, |each| 2 * u32::from(each == '#'));
        let notes = numbered_layer("hidden", &drawing, |each| tile * u32::from(each == 'G'));
        let map = blank(&drawing).with_layer(ground).with_layer(notes);
        plan(with_flat_tile(map, Color::hex(0xff00ff))).layers[1].hidden
    };
    assert!(is_hidden(1));
    assert!(!is_hidden(2));
}

#[test]
fn black_art_gets_a_pale_sky_unless_the_map_has_a_background() {
    let background = |map| plan(map).background;
    let black = with_flat_tile(foreign_course(2), Color::BLACK);
    assert!(background(black.clone()).is_some_and(|sky| sky.b > 200));
    assert_eq!(background(foreign_course(2)), None);
    let stated = Some(Color::hex(0x102030));
    assert_eq!(
        background(Map {
            background: stated,
            ..black
        }),
        stated
    );
}

#[test]
fn only_what_has_no_art_gets_a_stand_in() {
    assert!(plan(foreign_course(2)).stand_ins.is_empty());
    let objects = vec![named("spikes", 5, 14), named("wall", 9, 14)];
    let plan = plan(with_objects(foreign_course(2), objects));
    let surfaces: Vec<Surface> = plan.stand_ins.iter().map(|each| each.surface).collect();
    assert_eq!(surfaces, [Surface::HAZARD]);
}

#[test]
fn in_the_void_around_a_floor_only_a_hazard_gets_a_stand_in() {
    let map = foreign("floor", "....... .###... .###... .......").with("view", "top");
    let objects = vec![
        named("hero", 1, 1),
        named("wall", 4, 1),
        named("spikes", 4, 2),
    ];
    let plan = plan(with_objects(map, objects));
    let surfaces: Vec<Surface> = plan.stand_ins.iter().map(|each| each.surface).collect();
    assert_eq!(surfaces, [Surface::HAZARD]);
}

#[test]
fn the_words_of_other_games_leave_our_own_levels_as_they_are() {
    let drawing = ".@... ..#.. #####";
    let in_front = "..... ..x.. .....";
    let with_layer = |view, name| level(view, drawing, []).with_layer(layer(name, in_front, 'x'));
    assert_eq!(
        surface(&plan(with_layer("top", "bridge")), 2, 1),
        Surface::SOLID
    );

    let coins = Layer::objects("hidden coins", vec![object("", 4, 0, 1, 1)]);
    assert_eq!(
        classes(&plan(level("side", drawing, []).with_layer(coins))),
        ["coin"]
    );

    let things = vec![named("trophy", 3, 0), named("launcher", 4, 0)];
    assert!(classes(&plan(level("side", drawing, things))).is_empty());

    let pond = vec![named("wall", 3, 0), named("water", 4, 0)];
    assert_eq!(
        surface(&plan(level("top", drawing, pond)), 4, 0),
        Surface::WATER
    );
}

#[test]
fn of_many_starts_the_one_with_a_name_of_its_own_is_taken() {
    let mut objects = vec![named("spawn point", 2, 14); 40];
    objects.extend(vec![named("start", 4, 14); 2]);
    objects.push(named("hero", 6, 14));
    let map = foreign("ground", &course(2)).with("view", "side");
    assert_eq!(start_cell(&plan(with_objects(map, objects))), (6, 14));
}

#[test]
fn a_second_start_tile_is_the_end_unless_the_goal_is_stated() {
    let drawing = course(2);
    let number = |character| "@G".find(character).map_or(0, |index| index as u32 + 2);
    let mut map =
        foreign("ground", &drawing).with_layer(numbered_layer("player", &drawing, number));
    assert_eq!(classes(&plan(map.clone())), ["goal"]);
    map.sidecars = sidecars("goal = []");
    assert!(classes(&plan(map)).is_empty());
}

#[test]
fn a_flat_level_that_is_too_long_to_try_twice_keeps_the_usual_jump() {
    let width = 7500;
    let mut rows = vec![".".repeat(width); 15];
    rows.push("#".repeat(width));
    let map = foreign("ground", &rows.join(" ")).with("view", "side");
    let objects = vec![named("hero", 1, 14), named("finish", 7498, 14)];
    assert_eq!(jump(&plan(with_objects(map, objects))), USUAL_JUMP);
}

/// Boxes of this name that lie on the floor of a [`course`].
fn boxes_on_the_floor(name: &str) -> Vec<MapObject> {
    let floor = object("", 0, 15, 20, 1).named(name);
    vec![floor, named("hero", 1, 14), named("finish", 18, 14)]
}

#[test]
fn tiles_that_shapes_cover_are_only_their_art() {
    // The shapes leave out the wall, so in its game it is scenery.
    for layer_name in ["ground", "Tile Layer 1"] {
        let map = foreign(layer_name, &course(2)).with("view", "side");
        let plan = plan(with_objects(map, boxes_on_the_floor("platform")));
        assert_eq!(surface(&plan, 5, 15), Surface::ONE_WAY, "{layer_name}");
        assert_eq!(surface(&plan, 9, 14), Surface::empty(), "{layer_name}");
    }
}

#[test]
fn a_ledge_in_the_air_leaves_the_tiles_as_the_ground() {
    for layer_name in ["ground", "Tile Layer 1"] {
        let map = foreign(layer_name, &course(2)).with("view", "side");
        let ledge = object("", 4, 12, 3, 1).named("platform");
        let objects = vec![ledge, named("hero", 1, 14), named("finish", 18, 14)];
        let plan = plan(with_objects(map, objects));
        assert_eq!(surface(&plan, 5, 15), Surface::SOLID, "{layer_name}");
        assert_eq!(surface(&plan, 5, 12), Surface::ONE_WAY, "{layer_name}");
    }
}

#[test]
fn a_layer_of_spawns_or_paths_does_not_hide_its_walls_or_its_start() {
    for layer_name in ["spawns", "paths"] {
        let objects = vec![
            named("hero", 6, 14),
            named("wall", 3, 14),
            named("anvil", 15, 14),
        ];
        let map = foreign("ground", &course(2)).with("view", "side");
        let plan = plan(map.with_layer(Layer::objects(layer_name, objects)));
        assert_eq!(start_cell(&plan), (6, 14), "{layer_name}");
        let is_solid = surface(&plan, 3, 14) == Surface::SOLID;
        assert_eq!(is_solid, layer_name == "spawns");
    }
}

#[test]
fn a_layer_of_obstacles_that_names_a_wall_has_other_things_too() {
    let mut objects = vec![named("wall", 0, 0)];
    objects.extend((1..6).map(|x| named("lamp", x, 0)));
    let map = blank(POND).with("view", "top");
    let plan = plan(map.with_layer(Layer::objects("Obstacles", objects)));
    assert_eq!(plan.solid_cells(), 1);
}

#[test]
fn a_collision_layer_has_a_sky_only_if_no_cell_is_empty() {
    let mut rows = ["##########"; 10];
    rows[5] = "###...####";
    let map = foreign("blocked", &rows.join(" ")).with("view", "top");
    assert_eq!(plan(map).solid_cells(), 97);

    let drawing = course(2);
    let painted = numbered_layer("blocked", &drawing, |each| 1 + u32::from(each == '#'));
    assert_eq!(plan(blank(&drawing).with_layer(painted)).solid_cells(), 24);
}

#[test]
fn the_hero_starts_on_an_island_and_not_in_the_sea_around_it() {
    let drawing = "
        ................
        .#######........
        .#ooooo#........
        .#ooooo#........
        .#ooooo#........
        .#######........
        ................";
    let map = blank(drawing)
        .with("view", "top")
        .with_layer(numbered_layer("water", drawing, |_| 2))
        .with_layer(layer("island", drawing, 'o'))
        .with_layer(layer("solid", drawing, '#'));
    assert_eq!(start_cell(&plan(map)), (4, 3));
}

#[test]
fn an_unknown_role_that_ends_in_a_number_is_reported_once() {
    let objects = vec![named("guard", 3, 14).with("role", "squad_1"); 5];
    let plan = plan(with_objects(foreign_course(2), objects));
    assert_eq!(plan.diagnostics.len(), 1);
    assert_mentions(&plan.diagnostics, &["unknown role 'squad_1'"]);
}

#[test]
fn tiles_that_are_said_not_to_be_solid_are_the_floor_and_not_the_walls() {
    let number = |character| if character == '.' { 2 } else { 1 };
    let mut map = blank(POND)
        .with("view", "top")
        .with_layer(numbered_layer("land", POND, number));
    map.tilesets[0].tiles.insert(1, tile_with("solid", false));
    let plan = plan(map);
    assert_eq!(surface(&plan, 3, 0), Surface::SOLID);
    assert_eq!(surface(&plan, 0, 0), Surface::empty());
}

#[test]
fn from_above_water_blocks_where_its_tiles_collide() {
    let mut map = blank(POND)
        .with("view", "top")
        .with_layer(layer("water", POND, '~'));
    assert_eq!(surface(&plan(map.clone()), 3, 0), Surface::WATER);
    let with_shapes = TileData {
        shapes: vec![object("", 0, 0, 1, 1)],
        ..TileData::default()
    };
    for tile in [tile_with("collider", true), with_shapes] {
        map.tilesets[0].tiles.insert(0, tile);
        assert_eq!(surface(&plan(map.clone()), 3, 0), Surface::SOLID);
    }
}

#[test]
fn a_box_around_the_whole_map_is_no_wall() {
    let frame = object("", 0, 0, 20, 16).named("border");
    let sea = object("", 0, 0, 20, 16).named("water");
    let plan = plan(with_objects(foreign_course(2), vec![frame, sea]));
    assert_eq!(surface(&plan, 5, 5), Surface::WATER);
    assert_eq!(start_cell(&plan), (1, 14));
}

#[test]
fn a_name_that_says_more_wins_over_a_class_that_says_little() {
    let spikes = object("Block", 5, 14, 1, 1).named("spikes");
    let pond = object("Block", 6, 14, 1, 1).named("water");
    let mut blocks = vec![spikes, pond];
    for (x, name) in [(12, "sign"), (13, "start"), (14, "hidden")] {
        blocks.push(object("Block", x, 14, 1, 1).named(name));
    }
    let plan = plan(with_objects(foreign_course(2), blocks));
    assert_eq!(
        [12, 13, 14].map(|x| surface(&plan, x, 14)),
        [Surface::SOLID; 3]
    );
    assert_eq!(surface(&plan, 5, 14), Surface::HAZARD);
    assert_eq!(surface(&plan, 6, 14), Surface::SOLID);
}

#[test]
fn a_ground_is_found_beside_named_ledges_that_are_too_few() {
    let drawing = course(2).replacen("....................", "..==................", 1);
    let map = foreign("Tile Layer 1", &drawing)
        .with("view", "side")
        .with_layer(layer("platforms", &drawing, '='));
    let objects = vec![named("hero", 1, 14), named("finish", 18, 14)];
    let plan = plan(with_objects(map, objects));
    assert_eq!(surface(&plan, 5, 15), Surface::SOLID);
}

#[test]
fn an_end_beyond_the_edge_of_the_map_reaches_into_it() {
    let map = foreign("ground", &course(2)).with("view", "side");
    let objects = vec![named("hero", 1, 14), named("finish", 21, 14)];
    let goal = plan(with_objects(map, objects)).spawns[0].area;
    assert_eq!((goal.x, goal.right()), (316.0, 352.0));
}

#[test]
fn a_false_property_takes_nothing_from_a_true_one() {
    for denied in ["isSlope", "blocked"] {
        let mut map = foreign("land", &course(2)).with("view", "top");
        let mut tile = tile_with(denied, false);
        tile.properties.set("solid", true);
        map.tilesets[0].tiles.insert(0, tile);
        assert_eq!(surface(&plan(map), 9, 14), Surface::SOLID, "{denied}");
    }
}

#[test]
fn the_surer_of_a_class_and_a_name_marks_the_start() {
    for (class, name) in [("Player", "Spawn"), ("entrance", "player_start")] {
        let objects = vec![
            object(class, 12, 14, 1, 1).named(name),
            named("entry", 4, 14),
        ];
        let map = foreign("ground", &course(2)).with("view", "side");
        assert_eq!(
            start_cell(&plan(with_objects(map, objects))),
            (12, 14),
            "{class}"
        );
    }
}

#[test]
fn an_end_in_a_wall_reaches_out_of_it() {
    let map = foreign("ground", &course(2)).with("view", "side");
    let objects = vec![named("hero", 1, 14), named("finish", 9, 14)];
    let goal = plan(with_objects(map, objects)).spawns[0].area;
    assert_eq!((goal.x, goal.right()), (140.0, 164.0));
}
