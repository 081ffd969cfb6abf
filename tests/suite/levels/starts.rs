//! Where the hero starts.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::{IVec2, Random, ivec2};
use tilebeat::game::plan::{Overrides, StartAt};
use tilebeat::game::{Command, Level, LevelOptions, View};
use tilebeat::import;
use tilebeat::model::map::{Cells, Gid, Grid, Layer, Map, Orientation};

use super::drawn::*;
use crate::support::seeded;

const FLOOR: &str = "........ ........ ........ ........ ########";

#[test]
fn a_closed_level_is_started_inside_and_not_on_its_roof() {
    let drawing = "............ ............ ############ #..........# #..........# ############";
    assert_eq!(start_cell(&plan(level("side", drawing, []))), (2, 4));
}

#[test]
fn from_the_side_the_start_shuns_perches_hazards_and_enemies() {
    let perch = "................ #............... #............... #............... #............... #^^............. ################";
    assert_eq!(start_cell(&plan(level("side", perch, []))), (4, 5));
    let guarded = "................ ..e............. ################";
    assert!(start_cell(&plan(level("side", guarded, []))).0 >= 9);
}

#[test]
fn from_above_the_start_is_in_the_largest_room_that_has_a_floor() {
    let drawing = "........#####...... ........#___#...... ........#___#...... ........#___#...... ........#####......";
    let map = blank(drawing, plain_tiles())
        .with("view", "top")
        .with_layer(layer("floor", drawing, '_'))
        .with_layer(layer("walls", drawing, '#'));
    assert_eq!(start_cell(&plan(map)), (10, 2));
}

#[test]
fn only_whole_names_mark_the_start() {
    let start = |names: &[&str]| {
        let objects = names
            .iter()
            .zip(4..)
            .map(|(name, x)| object("", x, 3, 1, 1).named(name))
            .collect();
        start_cell(&plan(
            foreign("Ground", FLOOR).with_layer(Layer::objects("Objects", objects)),
        ))
        .0
    };
    assert_eq!(
        [
            start(&["Spawn Point"]),
            start(&["Rename Player", "mainPlayer", "hero"]),
            start(&["spawn"])
        ],
        [4, 5, 4]
    );
    assert_eq!(
        [start(&["start battle?"]), start(&["spawn", "spawn"])],
        [1, 1]
    );
}

#[test]
fn what_spawns_other_things_is_not_the_start() {
    let start = |name, objects| {
        start_cell(&plan(
            foreign("Ground", FLOOR).with_layer(Layer::objects(name, objects)),
        ))
        .0
    };
    assert_eq!(
        start(
            "Spawnpoints",
            vec![object("Chicken", 3, 3, 1, 1), object("Player", 6, 3, 1, 1)]
        ),
        6
    );
    assert_eq!(
        start(
            "Objects",
            vec![object("spawn", 6, 3, 1, 1).with("monster", 7)]
        ),
        1
    );
}

#[test]
fn an_unsafe_start_is_moved_and_reported() {
    let buried = plan(level(
        "side",
        "........ ........ ...#.... ########",
        [object("player", 3, 2, 1, 1)],
    ));
    assert!(
        buried.diagnostics[0].is_error()
            && mentions(&buried.diagnostics, &["object 1 'player'", "inside a wall"])
    );
    assert_eq!(buried.free_near(buried.start), Some(buried.start));
    let over_a_pit = plan(level("side", "...@.... ........ ........ ##...###", []));
    assert!(mentions(&over_a_pit.diagnostics, &["no safe ground"]));
    assert_eq!(start_cell(&over_a_pit), (1, 2));
}

#[test]
fn play_can_start_at_the_editors_selection() {
    let map = Arc::new(level("side", "........ .@....o. ########", []));
    let from = |id| {
        import::plan(
            Arc::clone(&map),
            &Overrides {
                start: Some(StartAt::Object(id)),
                view: None,
            },
        )
    };
    assert_eq!(
        (start_cell(&from(2)), start_cell(&from(9))),
        ((6, 1), (1, 1))
    );
    assert!(mentions(&from(9).diagnostics, &["no object has the id 9"]));
}

#[test]
fn a_side_view_with_nothing_to_stand_on_gets_a_floor() {
    let plan = plan(level("side", "........ ........ ........", []));
    assert_eq!(
        (plan.view, plan.start.y, plan.solid_cells()),
        (View::Side, 48.0, 0)
    );
}

#[test]
fn chunks_that_lie_far_apart_cost_no_more_than_they_hold() {
    let mut cells = Cells::default();
    for corner in [IVec2::splat(-400_000), IVec2::splat(400_000)] {
        (0..12).for_each(|x| cells.set(corner + ivec2(x, 5), Gid(1)));
    }
    let mut map = blank(FLOOR, plain_tiles())
        .with("view", "side")
        .with_layer(Layer::tiles("solid", cells));
    map.grid.infinite = true;
    let plan = plan(map);
    assert_eq!(
        (start_cell(&plan), plan.solid_cells()),
        ((-399_999, -399_996), 24)
    );
}

fn random_map(seed: u64) -> Map {
    let mut random = Random::new(seed);
    let mut pick = |count: i32| random.rand_range(0..count as u32) as usize;
    let orientations = [
        Orientation::Orthogonal,
        Orientation::Orthogonal,
        Orientation::Isometric,
        Orientation::Staggered,
        Orientation::Hexagonal,
    ];
    let (size, tile) = (
        ivec2(8 + pick(20) as i32, 8 + pick(12) as i32),
        [ivec2(16, 16), ivec2(8, 8), ivec2(64, 32), ivec2(70, 70)][pick(4)],
    );
    let grid = Grid {
        orientation: orientations[pick(5)],
        hex_side: tile.y / 2,
        ..Grid::orthogonal(size, tile)
    };
    let mut map = Map::new(grid).with_tileset(plain_tiles());
    for _ in 0..pick(4) {
        let (name, density) = (
            [
                "collision",
                "Ground",
                "Platforms",
                "Tile Layer 1",
                "walls",
                "spikes",
            ][pick(6)],
            pick(5),
        );
        map = map.with_layer(Layer::tiles(
            name,
            Cells::from_fn(size, |_| Gid(u32::from(pick(10) < density))),
        ));
    }
    map
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_any_map_a_hero_left_alone_stays_unhurt_and_still(seed: u64) {
        let plan = Arc::new(plan(random_map(seed)));
        let mut level = Level::new(Arc::clone(&plan), Arc::default(), LevelOptions { headless: true, ..LevelOptions::default() });
        let first = level.hero().feet();
        (0..30).for_each(|_| level.tick(Command::default()));
        prop_assert_eq!((level.hero().feet(), plan.free_near(first)), (first, Some(first)), "{:?}", plan.guesses);
        prop_assert!(!level.hero().touches_hazard(&plan.terrain));
    }
}
