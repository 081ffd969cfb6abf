//! No keys put the hero inside anything solid.

use proptest::prelude::{Strategy, prop};
use proptest::{prop_assert, prop_assert_eq, prop_oneof, proptest};
use tilebeat::base::{PixelRect, Vec2, ivec2, vec2};
use tilebeat::physics::{BoxGrid, Surface, TerrainBuilder};

use super::busy_map::{busy_map, random_commands};
use crate::suite::support::seeded;

/// Mostly small boxes, and now and then one that spans many buckets.
fn random_box() -> impl Strategy<Value = PixelRect> {
    let side = || prop_oneof![8 => 1..24, 1 => 1..400];
    (-90..90, -90..90, side(), side()).prop_map(|(x, y, w, h)| PixelRect::new(x, y, w, h))
}

fn corners(area: PixelRect) -> [Vec2; 4] {
    let area = area.to_rect();
    [
        area.min(),
        vec2(area.right(), area.y),
        area.max(),
        vec2(area.x, area.bottom()),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_keys_never_put_the_hero_inside_a_wall(
        commands in random_commands(),
        view in prop::sample::select(&["side", "side", "top"][..]),
        tile in prop::sample::select(&[8, 16, 16, 23, 64][..]),
    ) {
        let mut level = busy_map(view, tile).headless_level();
        for command in commands {
            level.tick(command);
            let hero = level.hero().body.area;
            let is_in_terrain = level.plan().terrain.touches(hero, Surface::SOLID);
            prop_assert!(!is_in_terrain, "in terrain at {:?}", hero);
            let blocks = &level.world().stage().blocks;
            let is_in_block = blocks.any(hero, |_, block| block.surface == Surface::SOLID);
            prop_assert!(!is_in_block, "in a block at {:?}", hero);
        }
    }

    #[test]
    fn the_indexes_find_what_a_plain_search_finds(
        boxes in prop::collection::vec(random_box(), 0..40),
        probes in prop::collection::vec(random_box(), 20),
    ) {
        let mut grid = BoxGrid::new(16);
        let mut rects = TerrainBuilder::new(ivec2(16, 8));
        let mut polygons = TerrainBuilder::new(ivec2(8, 8));
        for (index, &area) in boxes.iter().enumerate() {
            grid.insert(area, index);
            rects.rect(area, Surface::SOLID);
            polygons.polygon(&corners(area), Surface::SOLID);
        }
        for probe in probes {
            let mut expected: Vec<usize> = (0..boxes.len()).collect();
            expected.retain(|&index| boxes[index].overlaps(probe));
            let touches_any = !expected.is_empty();
            prop_assert_eq!(rects.terrain().touches(probe, Surface::SOLID), touches_any);
            prop_assert_eq!(polygons.terrain().touches(probe, Surface::SOLID), touches_any);

            let mut found = Vec::new();
            grid.for_each_overlap(probe, |_, index| found.push(index));
            found.sort_unstable();
            prop_assert_eq!(found, expected);
        }
    }

    /// Enemies heed only the first few of a crowd, so recordings depend on this order.
    #[test]
    fn a_crowd_is_visited_cell_by_cell_and_newest_first_with_large_boxes_last(
        boxes in prop::collection::vec(random_box(), 100..600),
        corner in (-90..90, -90..90),
    ) {
        let probe = PixelRect::new(corner.0, corner.1, 20, 20);
        let mut grid = BoxGrid::new(16);
        for (index, &area) in boxes.iter().enumerate() {
            grid.insert(area, index);
        }
        let mut expected: Vec<usize> = (0..boxes.len()).rev().collect();
        expected.retain(|&index| boxes[index].overlaps(probe));
        expected.sort_by_key(|&index| {
            let area = boxes[index];
            let is_large = area.size().max_element() > 16;
            if is_large { [i32::MAX; 2] } else { [area.y.div_euclid(16), area.x.div_euclid(16)] }
        });

        let mut found = Vec::new();
        grid.for_each_overlap(probe, |area, index| {
            assert_eq!(area, boxes[index]);
            found.push(index);
        });
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn each_of_many_grids_of_tiles_is_found() {
    let origin_of = |index: i32| ivec2(index % 10, index / 10) * 300 - 1000;
    let mut terrain = TerrainBuilder::new(ivec2(16, 16));
    for index in 0..100 {
        let surfaces = vec![Surface::empty(), Surface::SOLID];
        terrain.cells(origin_of(index), ivec2(24, 16), 2, surfaces);
    }
    let terrain = terrain.build();
    for index in 0..100 {
        let is_solid = |x: i32| {
            let pixel = PixelRect::new(x, 15, 1, 1).moved(origin_of(index));
            terrain.touches(pixel, Surface::SOLID)
        };
        assert_eq!([23, 24, 47, 48].map(is_solid), [false, true, true, false]);
    }
}
