//! Where the hero starts.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::{IVec2, Random, ivec2};
use tilebeat::game::plan::{LevelPlan, Overrides, StartAt};
use tilebeat::game::{Command, Level, LevelOptions, View};
use tilebeat::import;
use tilebeat::model::map::{Cells, Gid, Grid, Layer, Map, MapObject, Orientation};

use super::drawn::{
    assert_mentions, blank, blank_on, foreign, layer, level, object, plan, start_cell,
};
use crate::suite::support::seeded;

const FLOOR: &str = "
    ........
    ........
    ........
    ........
    ########";
/// The column that the hero starts in on that floor if no start is marked.
const UNMARKED_COLUMN: i32 = 1;

fn plan_side(drawing: &str) -> LevelPlan {
    plan(level("side", drawing, []))
}

/// The start's column in another game's map that has a floor and an object layer.
fn start_column(layer_name: &str, objects: Vec<MapObject>) -> i32 {
    let map = foreign("Ground", FLOOR).with_layer(Layer::objects(layer_name, objects));
    let (column, _) = start_cell(&plan(map));
    column
}

/// The start's column with objects of these names in columns 4, 5 and so on.
fn start_column_among(names: &[&str]) -> i32 {
    let mut objects = Vec::new();
    for (column, name) in (4..).zip(names) {
        objects.push(object("", column, 3, 1, 1).named(name));
    }
    start_column("Objects", objects)
}

#[test]
fn a_closed_level_is_started_inside_and_not_on_its_roof() {
    let drawing = "
        ............
        ............
        ############
        #..........#
        #..........#
        ############";
    assert_eq!(start_cell(&plan_side(drawing)), (2, 4));
}

#[test]
fn from_the_side_the_start_avoids_perches_and_hazards() {
    let drawing = "
        ................
        #...............
        #...............
        #...............
        #...............
        #^^.............
        ################";
    assert_eq!(start_cell(&plan_side(drawing)), (4, 5));
}

#[test]
fn from_the_side_the_start_keeps_away_from_enemies() {
    let drawing = "
        ................
        ..e.............
        ################";
    let (column, _) = start_cell(&plan_side(drawing));
    assert!(column >= 9, "{column}");
}

#[test]
fn from_above_the_start_is_in_the_largest_room_that_has_a_floor() {
    let drawing = "
        ........#####......
        ........#___#......
        ........#___#......
        ........#___#......
        ........#####......";
    let map = blank(drawing)
        .with("view", "top")
        .with_layer(layer("floor", drawing, '_'))
        .with_layer(layer("walls", drawing, '#'));
    assert_eq!(start_cell(&plan(map)), (10, 2));
}

#[test]
fn only_whole_names_mark_the_start() {
    assert_eq!(start_column_among(&["Spawn Point"]), 4);
    assert_eq!(
        start_column_among(&["Rename Player", "mainPlayer", "hero"]),
        5
    );
    assert_eq!(start_column_among(&["start battle?"]), UNMARKED_COLUMN);
}

#[test]
fn spawn_marks_the_start_only_if_it_is_alone_and_bare() {
    assert_eq!(start_column_among(&["spawn"]), 4);
    assert_eq!(start_column_among(&["spawn", "spawn"]), UNMARKED_COLUMN);
    let for_monsters = object("spawn", 6, 3, 1, 1).with("monster", 7);
    assert_eq!(start_column("Objects", vec![for_monsters]), UNMARKED_COLUMN);
}

#[test]
fn in_a_layer_of_spawn_points_only_the_players_is_the_start() {
    let objects = vec![object("Chicken", 3, 3, 1, 1), object("Player", 6, 3, 1, 1)];
    assert_eq!(start_column("Spawnpoints", objects), 6);
}

#[test]
fn a_start_in_a_wall_is_moved_and_is_an_error() {
    let drawing = "
        ........
        ........
        ...#....
        ########";
    let plan = plan(level("side", drawing, [object("player", 3, 2, 1, 1)]));
    assert!(plan.diagnostics[0].is_error());
    assert_mentions(&plan.diagnostics, &["object 1 'player'", "inside a wall"]);
    assert_eq!(plan.free_near(plan.start), Some(plan.start));
}

#[test]
fn a_start_over_a_pit_is_moved_and_reported() {
    let drawing = "
        ...@....
        ........
        ........
        ##...###";
    let plan = plan_side(drawing);
    assert_mentions(&plan.diagnostics, &["no safe ground"]);
    assert_eq!(start_cell(&plan), (1, 2));
}

#[test]
fn play_can_start_at_the_editors_selection() {
    let drawing = "
        ........
        .@....o.
        ########";
    let plan_from_object = |id| {
        let overrides = Overrides {
            start: Some(StartAt::Object(id)),
            ..Overrides::default()
        };
        import::plan(Arc::new(level("side", drawing, [])), &overrides)
    };
    assert_eq!(start_cell(&plan_from_object(2)), (6, 1));

    let from_nothing = plan_from_object(9);
    assert_eq!(start_cell(&from_nothing), (1, 1));
    assert_mentions(&from_nothing.diagnostics, &["no object has the id 9"]);
}

#[test]
fn a_side_view_with_nothing_to_stand_on_gets_a_floor() {
    let drawing = "
        ........
        ........
        ........";
    let plan = plan_side(drawing);
    assert_eq!(plan.view, View::Side);
    assert_eq!(plan.start.y, 48.0);
    assert_eq!(plan.solid_cells(), 0);
}

#[test]
fn chunks_that_lie_far_apart_cost_no_more_than_they_hold() {
    let mut cells = Cells::default();
    for corner in [IVec2::splat(-400_000), IVec2::splat(400_000)] {
        for x in 0..12 {
            cells.set(corner + ivec2(x, 5), Gid(1));
        }
    }
    let mut map = blank(FLOOR)
        .with("view", "side")
        .with_layer(Layer::tiles("solid", cells));
    map.grid.infinite = true;
    let plan = plan(map);
    assert_eq!(start_cell(&plan), (-399_999, -399_996));
    assert_eq!(plan.solid_cells(), 24);
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

fn random_grid(random: &mut Random) -> Grid {
    let width = random.rand_range(8..28) as i32;
    let height = random.rand_range(8..20) as i32;
    let tile_sizes = [ivec2(16, 16), ivec2(8, 8), ivec2(64, 32), ivec2(70, 70)];
    let tile = pick(random, &tile_sizes);
    let orientations = [
        Orientation::Orthogonal,
        Orientation::Orthogonal,
        Orientation::Isometric,
        Orientation::Staggered,
        Orientation::Hexagonal,
    ];
    Grid {
        orientation: pick(random, &orientations),
        hex_side: tile.y / 2,
        ..Grid::orthogonal(ivec2(width, height), tile)
    }
}

/// Up to three layers of scattered tiles, on any kind of grid.
fn random_map(seed: u64) -> Map {
    let names = [
        "collision",
        "Ground",
        "Platforms",
        "Tile Layer 1",
        "walls",
        "spikes",
    ];
    let mut random = Random::new(seed);
    let grid = random_grid(&mut random);
    let mut map = blank_on(grid);
    for _ in 0..random.rand_range(0..4) {
        let name = pick(&mut random, &names);
        let filled_tenths = random.rand_range(0..5);
        let cells = Cells::from_fn(grid.size, |_| {
            let is_filled = random.rand_range(0..10) < filled_tenths;
            if is_filled { Gid(1) } else { Gid::EMPTY }
        });
        map = map.with_layer(Layer::tiles(name, cells));
    }
    map
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_any_map_a_hero_left_alone_stays_unhurt_and_still(seed: u64) {
        let plan = Arc::new(plan(random_map(seed)));
        let options = LevelOptions { headless: true, ..LevelOptions::default() };
        let mut level = Level::new(Arc::clone(&plan), Arc::default(), options);
        let start = level.hero().feet();
        for _ in 0..30 {
            level.tick(Command::default());
        }
        prop_assert_eq!(level.hero().feet(), start, "{:?}", plan.guesses);
        prop_assert_eq!(plan.free_near(start), Some(start), "{:?}", plan.guesses);
        prop_assert!(!level.hero().touches_hazard(&plan.terrain));
    }
}
