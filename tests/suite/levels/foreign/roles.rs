//! What is a wall, and what the names mean.

use super::*;

#[test]
fn a_thin_wall_can_block_only_where_it_is_drawn() {
    // The first tile is the corner of a fence, along its top and its left.
    let picture = Picture::from_fn(ivec2(32, 16), |point| {
        Color::WHITE.faded(if point.min_element() < 4 { 1.0 } else { 0.0 })
    });
    let solid_at = |setting: bool| {
        let map = foreign("collision", "... .#. ...").with("view", "top");
        let map = with_sheet(map, picture.clone());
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
fn a_word_that_is_denied_makes_no_wall() {
    let at_the_tile = |layer: Layer| {
        let map = blank(POND).with("view", "top").with_layer(layer);
        surface(&plan(map), 3, 0)
    };
    let named = |name| layer(name, POND, '~');
    assert_eq!(at_the_tile(named("WALLS")), Surface::SOLID);
    assert_eq!(at_the_tile(named("NO WALLS")), Surface::empty());
    let blocking = |when: &str| named("zork").with("block", when);
    assert_eq!(at_the_tile(blocking("always")), Surface::SOLID);
    assert_eq!(at_the_tile(blocking("None")), Surface::empty());
}

#[test]
fn walls_in_a_group_of_collision_are_no_art() {
    let layers = vec![layer("walls", POND, '~'), layer("zork", POND, '=')];
    let map = blank(POND).with_layer(Layer::group("collision", layers));
    let plan = plan(map.with("view", "top"));
    assert_eq!(surface(&plan, 3, 0), Surface::SOLID);
    assert_eq!(surface(&plan, 3, 1), Surface::SOLID);
}

#[test]
fn no_gravity_is_no_sign_of_a_side_view() {
    let view_with = |gravity: i64| {
        let map = foreign(
            "walls",
            "######## #......# #......# #......# #......# ########",
        );
        plan(map.with("GRAVITY", gravity)).view
    };
    assert_eq!(view_with(400), View::Side);
    assert_eq!(view_with(0), View::Top);
}

#[test]
fn from_above_bare_shapes_called_ground_are_walls_if_nothing_else_is() {
    let boxes = Vec::from_iter((0..4).map(|x| object("", x * 2, 0, 1, 1)));
    let map = foreign("zork", POND).with_layer(Layer::objects("ground", boxes));
    let plan = plan(map.with("view", "top"));
    assert_eq!(surface(&plan, 2, 0), Surface::SOLID);
    assert_eq!(surface(&plan, 3, 0), Surface::empty());
}

#[test]
fn what_turns_enemies_round_is_no_enemy() {
    let stoppers = Layer::objects("Enemy-Stopper", vec![object("", 5, 14, 1, 1)]);
    let plan = plan(foreign_course(2).with_layer(stoppers));
    assert_eq!(classes(&plan), ["goal"]);
}

#[test]
fn a_hidden_layer_that_one_wall_or_hazard_fills_is_left_over() {
    let drawing = course(2);
    let in_the_air = |property: &str, is_filled: fn(char) -> bool| {
        let tiles = |each| 3 * u32::from(is_filled(each));
        let mut hidden = numbered_layer("zork", &drawing, tiles);
        hidden.visible = false;
        let mut map = foreign_course(2).with_layer(hidden);
        map.tilesets[0].tiles.insert(2, tile_with(property, true));
        surface(&plan(map), 18, 14)
    };
    assert_eq!(in_the_air("collides", |_| true), Surface::empty());
    assert_eq!(in_the_air("isLethal", |_| true), Surface::empty());
    assert_eq!(in_the_air("water", |_| true), Surface::WATER);
    assert_eq!(in_the_air("isLethal", |each| each == 'G'), Surface::HAZARD);
}
