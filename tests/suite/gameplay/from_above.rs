//! How the hero moves in top-down view.

use tilebeat::base::{Rect, Vec2, ivec2, vec2};
use tilebeat::model::input::Key;
use tilebeat::model::map::{MapObject, Orientation, Shape};

use super::test_map::{TestMap, solid_polygon};

const SQUARE: &str = "
    @...........
    ............
    ............
    ............
    ............
    ............
    ............
    ............";

#[test]
fn a_diagonal_is_no_faster() {
    let distance_in_a_second = |keys: &[Key]| {
        let mut player = TestMap::top(SQUARE).play();
        for &key in keys {
            player.hold(key, 0..99);
        }
        let trace = player.trace(71);
        trace[70].distance(trace[10])
    };
    assert_eq!(distance_in_a_second(&[Key::D]), 90.0);
    assert!((distance_in_a_second(&[Key::D, Key::S]) - 90.0).abs() < 1.5);
}

#[test]
fn it_slides_along_a_wall_and_stays_on_the_map() {
    let drawing = "
        @.#.
        ..#.
        ..#.
        ..#.";
    let mut player = TestMap::top(drawing).play();
    player.hold(Key::D, 0..90).hold(Key::S, 0..90).wait(90);
    assert_eq!(player.feet(), vec2(27.0, 64.0));
}

#[test]
fn it_slips_into_a_doorway_that_it_nearly_fits() {
    let drawing = "
        @.#...
        ......
        ..#...
        ..#...";
    for (ticks_down, passes) in [(0, false), (3, true), (13, true), (18, false)] {
        let mut player = TestMap::top(drawing).play();
        player.hold(Key::S, 0..ticks_down);
        player.hold(Key::D, 30..90).wait(90);
        assert_eq!(player.feet().x > 48.0, passes, "{ticks_down}");
    }
}

#[test]
fn one_key_follows_a_slanted_wall() {
    for foot in [vec2(120.0, 104.0), vec2(190.0, 87.0), vec2(70.0, 108.0)] {
        let wall = solid_polygon(&[vec2(16.0, 0.0), foot, foot.with_y(0.0)]);
        let mut player = TestMap::top(SQUARE).with(wall).play();
        player.hold(Key::D, 0..200).wait(200);
        assert!(player.feet().x > 180.0, "{foot}: {}", player.feet());
    }
}

#[test]
fn a_corridor_one_cell_wide_is_walked_on_slanted_grids() {
    let corridor = "
        ##########
        #........#
        ##########";
    for (orientation, tile, keys) in [
        (Orientation::Isometric, ivec2(64, 32), &[Key::D, Key::S][..]),
        (Orientation::Isometric, ivec2(32, 32), &[Key::D, Key::S]),
        (Orientation::Isometric, ivec2(64, 32), &[Key::D]),
        (Orientation::Hexagonal, ivec2(32, 32), &[Key::D]),
    ] {
        let mut test_map = TestMap::new("top", tile, corridor);
        test_map.map.grid.orientation = orientation;
        test_map.map.grid.hex_side = 16;
        let grid = test_map.map.grid;
        let mut start = MapObject::new("player", Rect::default());
        start.shape = Shape::Point;
        start.move_to(grid.unproject(grid.cell_center(ivec2(1, 1))));

        let mut player = test_map.with(start).play();
        for &key in keys {
            player.hold(key, 0..300);
        }
        player.wait(300);
        let cell = grid.cell_at(player.feet() - Vec2::Y * 4.0);
        assert_eq!(cell, ivec2(8, 1), "{orientation:?} {tile} {keys:?}");
    }
}

#[test]
fn free_flight_starts_as_the_ship_and_keeps_a_chosen_animation() {
    let mut test_map = TestMap::top(SQUARE);
    test_map.map.properties.set("flight", true);
    let mut player = test_map.play();
    assert_eq!(player.level.hero_animation(), ("ship", 0));
    player.tap(Key::DIGIT_1).hold(Key::S, 5..20).wait(30);
    assert_eq!(player.level.hero_animation().0, "walk");
    assert!(player.feet().y > 45.0);
}
