//! No keys put the hero inside anything solid.

use proptest::prelude::*;
use tilebeat::base::{IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::game::{Buttons, Command, LevelOptions};
use tilebeat::model::map::MapObject;
use tilebeat::physics::{BoxGrid, Surface, TerrainBuilder};

use super::yard::{Yard, line, polygon};
use crate::support::seeded;

/// A cramped level with every surface, and every class that moves or blocks the hero.
pub fn busy_yard(view: &str, tile: i32) -> Yard {
    let drawing = r"
        ##############
        #....H..#....#
        #.--.H....-#.#
        #....H.#.....#
        #.#..H...##..#
        #..@.H./\..^.#
        #~~#####.#####
        #~~~~........#
        ######.#######";
    let at = |x: f32, y: f32| vec2(x, y) * tile as f32;
    let thing =
        |class: &str, x: f32, y: f32| MapObject::new(class, Rect::at(at(x, y), at(1.0, 1.0)));
    let objects = [
        line(
            "moving_platform",
            &[at(2.0, 5.5), at(9.0, 0.5), at(14.0, 4.0)],
        )
        .with("speed", 150),
        line("", &[at(9.0, 3.0), at(11.3, 1.2)]).with("role", "solid"),
        polygon(&[at(1.0, 1.0), at(2.7, 1.0), at(1.0, 3.3)]),
        thing("beat_block", 4.0, 5.0)
            .with("on_beats", 1)
            .with("off_beats", 1),
        thing("spring", 6.0, 5.0),
        thing("obstacle", 10.0, 5.0).with("breakable", true),
        thing("checkpoint", 9.0, 7.0),
        thing("portal", 12.0, 5.0).with("to", "buried"),
        thing("", 2.0, 4.0).named("buried"),
        thing("key", 3.0, 3.0),
        thing("door", 7.0, 7.0),
        thing("chaser", 9.0, 5.0),
        thing("hopper", 11.0, 7.0),
        thing("flyer", 7.0, 2.0),
        thing("coin", 2.0, 5.0),
        thing("sign", 3.0, 5.0).with("text", "{move} moves and {jump} jumps."),
        thing("lamp", 1.0, 5.0),
        thing("spawner", 3.0, 1.0).with("every", 0.1),
    ];
    objects
        .into_iter()
        .fold(Yard::new(view, IVec2::splat(tile), drawing), Yard::with)
}

pub fn commands() -> impl Strategy<Value = Vec<Command>> {
    prop::collection::vec((0..64_u8, 1..25_usize), 50).prop_map(|spans| {
        let held = spans.into_iter().flat_map(|(bits, ticks)| {
            std::iter::repeat_n(Buttons::from_bits_truncate(bits), ticks)
        });
        held.scan(Buttons::empty(), |before, held| {
            Some(Command::holding(held, std::mem::replace(before, held)))
        })
        .collect()
    })
}

fn boxes() -> impl Strategy<Value = PixelRect> {
    let side = || prop_oneof![8 => 1..24, 1 => 1..400];
    (-90..90, -90..90, side(), side()).prop_map(|(x, y, w, h)| PixelRect::new(x, y, w, h))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_keys_never_put_the_hero_inside_a_wall(
        commands in commands(),
        view in prop::sample::select(&["side", "side", "top"][..]),
        tile in prop::sample::select(&[8, 16, 16, 23, 64][..]),
    ) {
        let mut level = busy_yard(view, tile).level(LevelOptions { headless: true, ..Default::default() });
        for command in commands {
            level.tick(command);
            let hero = level.hero().body.area;
            let blocks = &level.world().stage().blocks;
            prop_assert!(!level.plan().terrain.touches(hero, Surface::SOLID), "in terrain at {:?}", hero);
            prop_assert!(!blocks.any(hero, |_, block| block.surface == Surface::SOLID), "in a block at {:?}", hero);
        }
    }

    #[test]
    fn the_indexes_find_what_a_plain_search_finds(all in prop::collection::vec(boxes(), 0..40), probes in prop::collection::vec(boxes(), 20)) {
        let (mut grid, mut rects, mut polygons) = (BoxGrid::new(16), TerrainBuilder::new(ivec2(16, 8)), TerrainBuilder::new(ivec2(8, 8)));
        for (index, area) in all.iter().enumerate() {
            let Rect { x, y, w, h } = area.to_rect();
            grid.insert(*area, index);
            rects.rect(*area, Surface::SOLID);
            polygons.polygon(&[(x, y), (x + w, y), (x + w, y + h), (x, y + h)].map(Vec2::from), Surface::SOLID);
        }
        for probe in probes {
            let expected: Vec<_> = (0..all.len()).filter(|index| all[*index].overlaps(probe)).collect();
            let mut found = Vec::new();
grid.for_each_overlap(probe, |_, index| found.push(index));
            found.sort_unstable();
            prop_assert_eq!([&rects, &polygons].map(|built| built.terrain().touches(probe, Surface::SOLID)), [!expected.is_empty(); 2]);
            prop_assert_eq!(found, expected);
        }
    }
}
