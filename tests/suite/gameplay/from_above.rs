//! How the hero moves in top-down view.

use tilebeat::base::{Vec2, ivec2, vec2};
use tilebeat::model::input::Key;
use tilebeat::model::map::{Orientation, Shape};

use super::yard::{Yard, polygon};

const SQUARE: &str = "@........... ............ ............ ............ ............ ............ ............ ............";

#[test]
fn a_diagonal_is_no_faster() {
    let distance = |keys: &[Key]| {
        let mut player = Yard::top(SQUARE).play();
        keys.iter().for_each(|key| _ = player.hold(*key, 0..99));
        let trace = player.trace(71);
        trace[70].distance(trace[10])
    };
    assert_eq!(distance(&[Key::D]), 90.0);
    assert!((distance(&[Key::D, Key::S]) - 90.0).abs() < 1.5);
}

#[test]
fn it_slides_along_a_wall_and_stays_on_the_map() {
    let mut player = Yard::top("@.#. ..#. ..#. ..#.").play();
    assert_eq!(
        player
            .hold(Key::D, 0..90)
            .hold(Key::S, 0..90)
            .wait(90)
            .feet(),
        vec2(27.0, 64.0)
    );
}

#[test]
fn it_slips_into_a_doorway_that_it_nearly_fits() {
    let passes = |ticks_down: u64| {
        let mut player = Yard::top("@.#... ...... ..#... ..#...").play();
        player
            .hold(Key::S, 0..ticks_down)
            .hold(Key::D, 30..90)
            .wait(90)
            .feet()
            .x
            > 48.0
    };
    assert_eq!([0, 3, 13, 18].map(passes), [false, true, true, false]);
}

#[test]
fn one_key_follows_a_slanted_wall() {
    for foot in [vec2(120.0, 104.0), vec2(190.0, 87.0), vec2(70.0, 108.0)] {
        let wall = polygon(&[vec2(16.0, 0.0), foot, foot.with_y(0.0)]);
        let end = Yard::top(SQUARE)
            .with(wall)
            .play()
            .hold(Key::D, 0..200)
            .wait(200)
            .feet();
        assert!(end.x > 180.0, "{foot}: {end}");
    }
}

#[test]
fn a_corridor_one_cell_wide_is_walked_on_slanted_grids() {
    let corridor = "########## #@.......# ##########";
    for (orientation, tile, keys) in [
        (Orientation::Isometric, ivec2(64, 32), &[Key::D, Key::S][..]),
        (Orientation::Isometric, ivec2(32, 32), &[Key::D, Key::S]),
        (Orientation::Isometric, ivec2(64, 32), &[Key::D]),
        (Orientation::Hexagonal, ivec2(32, 32), &[Key::D]),
    ] {
        let mut yard = Yard::new("top", tile, &corridor.replace('@', "."));
        yard.map.grid.orientation = orientation;
        yard.map.grid.hex_side = 16;
        let grid = yard.map.grid;
        let mut start = super::yard::thing("player", 0, 0);
        start.move_to(grid.unproject(grid.cell_center(ivec2(1, 1))));
        let mut player = yard
            .with(tilebeat::model::map::MapObject {
                shape: Shape::Point,
                size: Default::default(),
                ..start
            })
            .play();
        keys.iter().for_each(|key| _ = player.hold(*key, 0..300));
        assert_eq!(
            grid.cell_at(player.wait(300).feet() - Vec2::Y * 4.0),
            ivec2(8, 1),
            "{orientation:?} {tile} {keys:?}"
        );
    }
}

#[test]
fn free_flight_starts_as_the_ship_and_keeps_a_chosen_animation() {
    let mut yard = Yard::top(SQUARE);
    yard.map = yard.map.with("flight", true);
    let mut player = yard.play();
    assert_eq!(player.level.hero_animation(), ("ship", 0));
    player.tap(Key::DIGIT_1).hold(Key::S, 5..20).wait(30);
    assert_eq!(player.level.hero_animation().0, "walk");
    assert!(player.feet().y > 45.0);
}
