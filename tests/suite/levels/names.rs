//! What other games' names and properties are taken to mean.

use tilebeat::base::{PixelRect, Rect};
use tilebeat::game::plan::Depth;
use tilebeat::model::map::{Cells, DVec2, Gid, Layer, Map, MapObject, Shape, TileData, Value};
use tilebeat::physics::Surface;

use super::drawn::*;

const FIELD: &str = "........ ........ ...x.... ........ ........ ########";

/// A map with real collision, and one more layer whose only tile is in cell 3,2.
fn with_layer(view: &str, name: &str) -> Map {
    foreign("collision", FIELD)
        .with("view", view)
        .with_layer(layer(name, FIELD, 'x'))
}

fn with_objects(view: &str, name: &str, objects: Vec<MapObject>) -> Map {
    foreign("collision", FIELD)
        .with("view", view)
        .with_layer(Layer::objects(name, objects))
}

#[test]
fn layer_names_give_surfaces() {
    let cases: [(Surface, &[&str]); 6] = [
        (
            Surface::SOLID,
            &[
                "Collisions",
                "collisionLayer",
                "blockedLayer",
                "Colisión",
                "Kollision2",
                "коллизия",
                "碰撞层",
                "Obstacles",
            ],
        ),
        (
            Surface::ONE_WAY,
            &["OneWay", "one-way platforms", "jump_through", "Platforms"],
        ),
        (
            Surface::LADDER,
            &["Ladders", "Échelles", "ladder collision"],
        ),
        (
            Surface::HAZARD,
            &["Spikes", "Don't Touch", "LAVA", "killZone"],
        ),
        (Surface::WATER, &["Water", "agua"]),
        (
            Surface::empty(),
            &[
                "noncollide",
                "No Collision",
                "overworld",
                "wallpaper",
                "walls",
                "Waterfall",
                "EnemySolid",
                "sawdust",
            ],
        ),
    ];
    for (wanted, names) in cases {
        for name in names {
            assert_eq!(
                surface(&plan(with_layer("side", name)), 3, 2),
                wanted,
                "{name}"
            );
        }
    }
}

#[test]
fn weak_names_count_only_without_real_collision_and_in_their_view() {
    let solid_cells = |name, view| plan(foreign(name, FIELD).with("view", view)).solid_cells();
    for name in ["Ground", "Terrain", "Platforms", "suelo", "Walls"] {
        assert_eq!(solid_cells(name, "side"), 8, "{name}");
    }
    assert_eq!(
        (solid_cells("Ground", "top"), solid_cells("Walls", "top")),
        (0, 8)
    );
    assert_eq!(plan(with_layer("top", "Walls")).solid_cells(), 8);
}

#[test]
fn platforms_are_ledges_beside_a_ground_and_art_where_collision_covers_them() {
    let beside = foreign("Terrain", FIELD).with_layer(layer("Platforms", FIELD, 'x'));
    assert_eq!(surface(&plan(beside), 3, 2), Surface::ONE_WAY);
    let covered = foreign("Collision", FIELD).with_layer(layer("Platforms", FIELD, '#'));
    assert_eq!(surface(&plan(covered), 3, 5), Surface::SOLID);
}

#[test]
fn tile_properties_and_classes_give_surfaces() {
    let cases: [(TileData, Surface); 8] = [
        (tile_with("collides", true), Surface::SOLID),
        (tile_with("collides", "false"), Surface::empty()),
        (tile_with("solid", 0), Surface::empty()),
        (tile_with("walkable", false), Surface::SOLID),
        (tile_with("enter_from", ""), Surface::SOLID),
        (tile_with("isSpike", true), Surface::HAZARD),
        (tile_with("type", "platform"), Surface::ONE_WAY),
        (
            TileData {
                class: "Ladder".into(),
                ..TileData::default()
            },
            Surface::LADDER,
        ),
    ];
    for (tile, wanted) in cases {
        let mut map = foreign("collision", FIELD)
            .with("view", "side")
            .with_layer(layer_of("Tile Layer 2", FIELD, |c| (c == 'x').then_some(2)));
        map.tilesets[0].tiles.insert(1, tile.clone());
        assert_eq!(surface(&plan(map), 3, 2), wanted, "{tile:?}");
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
    let plan = plan(with_objects("side", "Collisions", objects));
    assert_eq!(
        [0, 1, 2].map(|x| surface(&plan, x, 0)),
        [Surface::SOLID, Surface::HAZARD, Surface::ONE_WAY]
    );
    assert_eq!(
        (start_cell(&plan), surface(&plan, 5, 4)),
        ((5, 4), Surface::empty())
    );
}

#[test]
fn foreign_words_become_our_classes() {
    let kinds = [
        "Gem",
        "RedCoin",
        "Goomba",
        "bat",
        "Exit",
        "Checkpoint",
        "Trampoline",
        "spawn",
        "lamppost",
        "door_mat_by_the_old_shed",
    ];
    let plan = plan(with_objects(
        "side",
        "Objects",
        kinds
            .iter()
            .map(|kind| object(kind, 6, 4, 1, 1).with("speed", "fast"))
            .collect(),
    ));
    assert_eq!(
        classes(&plan),
        [
            "coin",
            "coin",
            "enemy",
            "flyer",
            "goal",
            "checkpoint",
            "spring"
        ]
    );
    assert!(
        plan.object(&plan.spawns[2]).properties.is_empty(),
        "another game's speed is not ours"
    );
    assert!(
        mentions(&plan.guesses, &["'Gem'", "coin", "ignore = [\"Gem\"]"]),
        "{:?}",
        plan.guesses
    );
    assert_eq!(plan.unknown_classes[0].class, "lamppost");
}

#[test]
fn a_tile_layer_of_coins_becomes_actors_and_is_hidden() {
    let plan = plan(with_layer("side", "Coins"));
    assert_eq!(
        (classes(&plan), plan.spawns[0].area),
        (vec!["coin"], Rect::new(48.0, 32.0, 16.0, 16.0))
    );
    assert_eq!(
        plan.hidden_cells().collect::<Vec<_>>(),
        [(1, (3, 2).into())]
    );
    assert_eq!(
        classes(&self::plan(with_layer("side", "EnemyReverse"))),
        [""; 0]
    );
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
    let event =
        object("event", 3, 4, 1, 1).with("act1", "transition_teleport player,town.tmx,6,1,0.3");
    let plan = plan(with_objects("top", "Objects", vec![door, warp, event]));
    let leads = plan.spawns.iter().map(|spawn| {
        ["map", "to"].map(|name| {
            plan.object(spawn)
                .properties
                .get(name)
                .map(Value::to_string)
        })
    });
    let wanted = [
        ["forest.tmx", "main"],
        ["cave.tmj", "4,2"],
        ["town.tmx", "6,1"],
    ]
    .map(|pair| pair.map(|text| Some(text.to_owned())));
    assert_eq!(
        (classes(&plan), leads.collect::<Vec<_>>()),
        (vec!["portal"; 3], wanted.to_vec())
    );
    assert_eq!(plan.arrival("4,2"), Some((72.0, 48.0).into()));
}

#[test]
fn a_door_is_locked_only_in_a_level_that_has_keys_or_our_goal() {
    let doors = |other| {
        plan(with_objects(
            "top",
            "Objects",
            vec![object("door", 1, 4, 1, 1), object(other, 5, 4, 1, 1)],
        ))
    };
    assert_eq!(
        ["coin", "key", "goal"].map(|other| classes(&doors(other)).contains(&"door")),
        [false, true, true]
    );
    assert!(mentions(&doors("coin").guesses, &["doors are not locked"]));
}

#[test]
fn a_sea_painted_under_the_land_is_only_art() {
    let island = blank(FIELD, plain_tiles())
        .with("view", "top")
        .with_layer(layer_of("Water", FIELD, |_| Some(2)));
    assert_eq!(surface(&plan(island.clone()), 3, 4), Surface::WATER);
    assert_eq!(
        surface(&plan(island.with_layer(layer("Grass", FIELD, '.'))), 3, 4),
        Surface::empty()
    );
}

#[test]
fn an_obstacle_counts_as_solid_unless_it_breaks() {
    let crates = vec![
        object("obstacle", 1, 4, 2, 1),
        object("obstacle", 5, 4, 1, 1).with("breakable", true),
    ];
    assert_eq!(
        plan(with_objects("side", "Objects", crates)).solid_cells(),
        8 + 2
    );
}

#[test]
fn tile_shapes_flip_with_their_tile() {
    let ramp = [(0.0, 16.0), (16.0, 0.0), (16.0, 16.0)].map(DVec2::from);
    let shapes = vec![MapObject {
        shape: Shape::Polygon(ramp.into()),
        ..MapObject::default()
    }];
    for (flags, corner) in [
        (0, (14, 14)),
        (Gid::FLIP_X, (1, 14)),
        (Gid::FLIP_Y, (14, 1)),
        (Gid::FLIP_X | Gid::FLIP_Y, (1, 1)),
    ] {
        let mut map = blank(FIELD, plain_tiles()).with("view", "top");
        map.tilesets[0].tiles.insert(
            0,
            TileData {
                shapes: shapes.clone(),
                ..TileData::default()
            },
        );
        let cells = Cells::from_fn(map.grid.size, |cell| {
            Gid(if cell == (0, 0).into() { 1 | flags } else { 0 })
        });
        let plan = plan(map.with_layer(Layer::tiles("Tile Layer 1", cells)));
        let is_solid = |x, y| {
            plan.terrain
                .touches(PixelRect::new(x, y, 1, 1), Surface::SOLID)
        };
        assert!(
            is_solid(corner.0, corner.1) && !is_solid(15 - corner.0, 15 - corner.1),
            "{flags:x}"
        );
        assert_eq!(plan.solid_cells(), 1);
    }
}

#[test]
fn solid_cells_counts_each_overlapped_cell_once() {
    let boxes = [
        Rect::new(8.0, 8.0, 16.0, 16.0),
        Rect::new(16.0, 16.0, 16.0, 16.0),
        Rect::new(0.0, 80.0, 500.0, 16.0),
    ];
    let plan = plan(with_objects(
        "top",
        "Collision",
        boxes.map(|area| MapObject::new("", area)).into(),
    ));
    assert_eq!(plan.solid_cells(), 8 + 4);
}

#[test]
fn layers_are_put_behind_among_or_in_front_of_the_actors() {
    let depth = |view, name| plan(with_layer(view, name)).layers[1].depth;
    assert_eq!(
        ["Over2", "Above Player", "Fringe", "overworld"].map(|name| depth("top", name)),
        [Depth::Front, Depth::Front, Depth::Actors, Depth::Behind]
    );
    let ours = level("side", FIELD, [object("player", 1, 4, 1, 1)]).with_layer(layer_of(
        "leaves",
        FIELD,
        |c| (c == 'x').then_some(8),
    ));
    assert_eq!(plan(ours).layers[2].depth, Depth::Front);
}

#[test]
fn marker_tiles_count_but_are_not_drawn() {
    let mut map = with_layer("top", "Art");
    assert!(!plan(map.clone()).layers[0].hidden);
    map.tilesets[0].name = "collision-markers".into();
    let plan = plan(map);
    assert_eq!(
        (
            plan.layers[0].hidden,
            plan.layers[1].hidden,
            plan.solid_cells()
        ),
        (true, false, 8)
    );
}
