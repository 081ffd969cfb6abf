//! What other games' names and properties are taken to mean.

use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::game::plan::{Depth, LevelPlan};
use tilebeat::model::map::{DVec2, Gid, Layer, Map, MapObject, Shape, TileData};
use tilebeat::physics::Surface;

use super::drawn::{
    assert_mentions, blank, classes, foreign, is_solid_pixel, layer, level, numbered_layer, object,
    plan, start_cell, surface, tile_with,
};

const FIELD: &str = "
    ........
    ........
    ...x....
    ........
    ........
    ########";
const FLOOR_CELLS: u64 = 8;

/// A map with real collision for its floor.
fn with_collision(view: &str) -> Map {
    foreign("collision", FIELD).with("view", view)
}

/// The plan of a map with real collision, and one more layer whose only tile is at the `x`.
fn plan_with_layer(view: &str, name: &str) -> LevelPlan {
    plan(with_collision(view).with_layer(layer(name, FIELD, 'x')))
}

/// The plan of a map with real collision and an object layer.
fn plan_with_objects(view: &str, name: &str, objects: Vec<MapObject>) -> LevelPlan {
    plan(with_collision(view).with_layer(Layer::objects(name, objects)))
}

/// A layer with one tile at the `x`.
fn single_tile(name: &str, number: u32) -> Layer {
    numbered_layer(
        name,
        FIELD,
        |character| if character == 'x' { number } else { 0 },
    )
}

fn surface_at_x(plan: &LevelPlan) -> Surface {
    surface(plan, 3, 2)
}

#[track_caller]
fn assert_layer_names_give(wanted: Surface, names: &[&str]) {
    for name in names {
        let plan = plan_with_layer("side", name);
        assert_eq!(surface_at_x(&plan), wanted, "{name}");
    }
}

#[test]
fn layer_names_give_solids_in_any_spelling_and_language() {
    let spellings = ["Collisions", "collisionLayer", "blockedLayer", "Obstacles"];
    assert_layer_names_give(Surface::SOLID, &spellings);
    let languages = ["Colisión", "Kollision2", "коллизия", "碰撞层"];
    assert_layer_names_give(Surface::SOLID, &languages);
}

#[test]
fn layer_names_give_other_surfaces() {
    let ledges = ["OneWay", "one-way platforms", "jump_through", "Platforms"];
    assert_layer_names_give(Surface::ONE_WAY, &ledges);
    let ladders = ["Ladders", "Échelles", "ladder collision"];
    assert_layer_names_give(Surface::LADDER, &ladders);
    let hazards = ["Spikes", "Don't Touch", "LAVA", "killZone"];
    assert_layer_names_give(Surface::HAZARD, &hazards);
    assert_layer_names_give(Surface::WATER, &["Water", "agua"]);
}

#[test]
fn names_that_only_resemble_known_ones_give_nothing() {
    let denials = ["noncollide", "No Collision", "EnemySolid"];
    assert_layer_names_give(Surface::empty(), &denials);
    let longer_words = ["overworld", "wallpaper", "Waterfall", "sawdust"];
    assert_layer_names_give(Surface::empty(), &longer_words);
}

#[test]
fn weak_names_count_in_their_own_view() {
    let solid_cells = |name, view| plan(foreign(name, FIELD).with("view", view)).solid_cells();
    for name in ["Ground", "Terrain", "Platforms", "suelo", "Walls"] {
        assert_eq!(solid_cells(name, "side"), FLOOR_CELLS, "{name}");
    }
    assert_eq!(solid_cells("Ground", "top"), 0);
    assert_eq!(solid_cells("Walls", "top"), FLOOR_CELLS);
}

#[test]
fn weak_names_do_not_count_beside_real_collision() {
    assert_layer_names_give(Surface::empty(), &["walls"]);
    assert_eq!(plan_with_layer("top", "Walls").solid_cells(), FLOOR_CELLS);
}

#[test]
fn platforms_beside_a_ground_are_ledges() {
    let map = foreign("Terrain", FIELD).with_layer(layer("Platforms", FIELD, 'x'));
    assert_eq!(surface_at_x(&plan(map)), Surface::ONE_WAY);
}

#[test]
fn platforms_that_collision_covers_are_art() {
    let map = foreign("Collision", FIELD).with_layer(layer("Platforms", FIELD, '#'));
    assert_eq!(surface(&plan(map), 3, 5), Surface::SOLID);
}

#[test]
fn tile_properties_and_classes_give_surfaces() {
    let ladder = TileData {
        class: "Ladder".into(),
        ..TileData::default()
    };
    let cases = [
        (tile_with("collides", true), Surface::SOLID),
        (tile_with("collides", "false"), Surface::empty()),
        (tile_with("solid", 0), Surface::empty()),
        (tile_with("walkable", false), Surface::SOLID),
        (tile_with("enter_from", ""), Surface::SOLID),
        (tile_with("isSpike", true), Surface::HAZARD),
        (tile_with("type", "platform"), Surface::ONE_WAY),
        (ladder, Surface::LADDER),
    ];
    for (tile, wanted) in cases {
        let mut map = with_collision("side").with_layer(single_tile("Tile Layer 2", 2));
        map.tilesets[0].tiles.insert(1, tile.clone());
        assert_eq!(surface_at_x(&plan(map)), wanted, "{tile:?}");
    }
}

#[test]
fn an_object_keeps_its_own_role_inside_a_collision_layer() {
    let objects = vec![
        object("", 0, 0, 1, 1),
        object("spikes", 1, 0, 1, 1),
        object("platform", 2, 0, 1, 1),
        object("", 5, 4, 1, 1).named("Player"),
    ];
    let plan = plan_with_objects("side", "Collisions", objects);
    assert_eq!(surface(&plan, 0, 0), Surface::SOLID);
    assert_eq!(surface(&plan, 1, 0), Surface::HAZARD);
    assert_eq!(surface(&plan, 2, 0), Surface::ONE_WAY);
    assert_eq!(surface(&plan, 5, 4), Surface::empty());
    assert_eq!(start_cell(&plan), (5, 4));
}

/// The plan of a map with one object of this class, which has another game's property.
fn plan_with_class(class: &str) -> LevelPlan {
    let object = object(class, 6, 4, 1, 1).with("speed", "fast");
    plan_with_objects("side", "Objects", vec![object])
}

#[test]
fn foreign_words_become_our_classes() {
    let cases = [
        ("Gem", "coin"),
        ("RedCoin", "coin"),
        ("Goomba", "enemy"),
        ("bat", "flyer"),
        ("Exit", "goal"),
        ("Checkpoint", "checkpoint"),
        ("Trampoline", "spring"),
    ];
    for (theirs, ours) in cases {
        assert_eq!(classes(&plan_with_class(theirs)), [ours], "{theirs}");
    }
    let guesses = plan_with_class("Gem").guesses;
    assert_mentions(&guesses, &["'Gem'", "coin", r#"ignore = ["Gem"]"#]);
}

#[test]
fn other_words_and_sentences_become_no_actor() {
    for class in ["spawn", "lamppost", "door_mat_by_the_old_shed"] {
        assert!(plan_with_class(class).spawns.is_empty(), "{class}");
    }
    let unknown = plan_with_class("lamppost").unknown_classes;
    assert_eq!(unknown[0].class, "lamppost");
}

#[test]
fn a_foreign_actor_loses_its_properties_but_our_class_in_capitals_does_not() {
    let keeps_properties = |class| {
        let plan = plan_with_class(class);
        !plan.object(&plan.spawns[0]).properties.is_empty()
    };
    assert!(!keeps_properties("Goomba"));
    assert!(keeps_properties("Enemy"));
}

#[test]
fn a_tile_layer_of_coins_becomes_actors_and_is_hidden() {
    let plan = plan_with_layer("side", "Coins");
    assert_eq!(classes(&plan), ["coin"]);
    assert_eq!(plan.spawns[0].area, Rect::new(48.0, 32.0, 16.0, 16.0));
    let hidden: Vec<_> = plan.hidden_cells().collect();
    assert_eq!(hidden, [(1, ivec2(3, 2))]);
}

#[test]
fn a_tile_layer_that_only_steers_enemies_holds_none() {
    assert!(plan_with_layer("side", "EnemyReverse").spawns.is_empty());
}

#[test]
fn foreign_doors_become_portals() {
    let door = object("door", 1, 4, 1, 1)
        .with("level", "forest")
        .with("to", "main");
    let warp = object("warp", 2, 4, 1, 1)
        .with("dest_map", "cave.tmj")
        .with("dest_x", 4)
        .with("dest_y", "2");
    let script = "transition_teleport player,town.tmx,6,1,0.3";
    let event = object("event", 3, 4, 1, 1).with("act1", script);
    let plan = plan_with_objects("top", "Objects", vec![door, warp, event]);
    assert_eq!(classes(&plan), ["portal"; 3]);

    let destinations = [
        ("forest.tmx", "main"),
        ("cave.tmj", "4,2"),
        ("town.tmx", "6,1"),
    ];
    for (spawn, (map, to)) in plan.spawns.iter().zip(destinations) {
        let portal = plan.object(spawn);
        assert_eq!(portal.properties.get("map").unwrap().to_string(), map);
        assert_eq!(portal.properties.get("to").unwrap().to_string(), to);
    }
    assert_eq!(plan.arrival("4,2"), Some(vec2(72.0, 48.0)));
}

#[test]
fn a_door_is_locked_only_in_a_level_that_has_keys_or_our_goal() {
    let door_beside = |other| {
        let objects = vec![object("door", 1, 4, 1, 1), object(other, 5, 4, 1, 1)];
        plan_with_objects("top", "Objects", objects)
    };
    assert_eq!(classes(&door_beside("key")), ["door", "key"]);
    assert_eq!(classes(&door_beside("goal")), ["door", "goal"]);
    assert_eq!(classes(&door_beside("coin")), ["coin"]);
    assert_mentions(&door_beside("coin").guesses, &["doors are not locked"]);
}

#[test]
fn a_sea_painted_under_the_land_is_only_art() {
    let water = numbered_layer("Water", FIELD, |_| 2);
    let sea = blank(FIELD).with("view", "top").with_layer(water);
    let island = sea.clone().with_layer(layer("Grass", FIELD, '.'));
    assert_eq!(surface(&plan(sea), 3, 4), Surface::WATER);
    assert_eq!(surface(&plan(island), 3, 4), Surface::empty());
}

#[test]
fn an_obstacle_counts_as_solid_unless_it_breaks() {
    let crates = vec![
        object("obstacle", 1, 4, 2, 1),
        object("obstacle", 5, 4, 1, 1).with("breakable", true),
    ];
    let plan = plan_with_objects("side", "Objects", crates);
    assert_eq!(plan.solid_cells(), FLOOR_CELLS + 2);
}

#[test]
fn tile_shapes_flip_with_their_tile() {
    let corners = [(0.0, 16.0), (16.0, 0.0), (16.0, 16.0)].map(DVec2::from);
    let ramp = TileData {
        shapes: vec![MapObject {
            shape: Shape::Polygon(corners.into()),
            ..MapObject::default()
        }],
        ..TileData::default()
    };
    // Each set of flips, and a pixel in the ramp's square corner.
    let cases = [
        (0, (14, 14)),
        (Gid::FLIP_X, (1, 14)),
        (Gid::FLIP_Y, (14, 1)),
        (Gid::FLIP_X | Gid::FLIP_Y, (1, 1)),
    ];
    for (flips, (x, y)) in cases {
        let mut map = blank(FIELD).with("view", "top");
        map.tilesets[0].tiles.insert(0, ramp.clone());
        let first_cell = numbered_layer("Tile Layer 1", "x", |_| 1 | flips);
        let plan = plan(map.with_layer(first_cell));
        assert!(is_solid_pixel(&plan, x, y), "{flips:x}");
        assert!(!is_solid_pixel(&plan, 15 - x, 15 - y), "{flips:x}");
        assert_eq!(plan.solid_cells(), 1);
    }
}

#[test]
fn solid_cells_counts_each_overlapped_cell_once() {
    let boxes = vec![
        MapObject::new("", Rect::new(8.0, 8.0, 16.0, 16.0)),
        MapObject::new("", Rect::new(16.0, 16.0, 16.0, 16.0)),
        MapObject::new("", Rect::new(0.0, 80.0, 500.0, 16.0)),
    ];
    let plan = plan_with_objects("top", "Collision", boxes);
    assert_eq!(plan.solid_cells(), FLOOR_CELLS + 4);
}

#[test]
fn layers_are_put_behind_among_or_in_front_of_the_actors() {
    let depth = |name| plan_with_layer("top", name).layers[1].depth;
    assert_eq!(depth("Over2"), Depth::Front);
    assert_eq!(depth("Above Player"), Depth::Front);
    assert_eq!(depth("Fringe"), Depth::Actors);
    assert_eq!(depth("overworld"), Depth::Behind);
}

#[test]
fn a_layer_above_our_player_object_is_in_front() {
    let map = level("side", FIELD, [object("player", 1, 4, 1, 1)]);
    let plan = plan(map.with_layer(single_tile("leaves", 8)));
    assert_eq!(plan.layers[2].depth, Depth::Front);
}

#[test]
fn marker_tiles_count_but_are_not_drawn() {
    let mut map = with_collision("top").with_layer(layer("Art", FIELD, 'x'));
    assert!(!plan(map.clone()).layers[0].hidden);

    map.tilesets[0].name = "collision-markers".into();
    let plan = plan(map);
    assert!(plan.layers[0].hidden);
    assert!(!plan.layers[1].hidden);
    assert_eq!(plan.solid_cells(), FLOOR_CELLS);
}
