//! Ice, conveyors and bouncy tiles.

use tilebeat::base::{PixelRect, ivec2, vec2};
use tilebeat::model::input::Key;
use tilebeat::model::map::{Cells, Gid, Layer};

use super::test_map::{HALL, TestMap, object};

/// How far the hero slides once the key is let go.
fn sliding_distance(map: TestMap) -> f32 {
    let mut player = map.play();
    let let_go = player.hold(Key::D, 0..60).wait(60).feet().x;
    player.wait(60).feet().x - let_go
}

#[test]
fn ice_is_slippery_in_both_views() {
    assert!(sliding_distance(TestMap::side(HALL)) < 5.0);
    assert!(sliding_distance(TestMap::side(&HALL.replace('#', "I"))) > 24.0);
    assert!(sliding_distance(TestMap::top(HALL)) < 5.0);
    assert!(sliding_distance(TestMap::top(&HALL.replace('.', "I"))) > 16.0);
}

#[test]
fn a_conveyor_carries_the_hero_and_a_crate() {
    let map = TestMap::side(&HALL.replace('#', ">"));
    let mut player = map.with(object("push_crate", 6, 7)).play();
    let hero = player.wait(5).feet();
    let load = player.all("push_crate")[0];
    assert_eq!(player.wait(60).feet() - hero, vec2(60.0, 0.0));
    assert_eq!(player.all("push_crate")[0] - load, vec2(60.0, 0.0));
}

#[test]
fn a_conveyor_carries_an_enemy_off_its_end() {
    let map = TestMap::side(
        "
        ..........
        .....<<<..
        ..........
        @#........
        ##########",
    );
    let mut player = map.with(object("enemy", 6, 0)).play();
    assert_eq!(player.wait(240).all("enemy")[0].y, 64.0);
}

#[test]
fn from_above_conveyors_are_floors_that_lead_round_corners() {
    let mut player = TestMap::top(
        "
        .@>>V.
        ....V.
        ....V.
        ......",
    )
    .play();
    player.hold(Key::D, 0..8).wait(120);
    assert_eq!(player.level.hero().body.middle().min() / 16, ivec2(4, 3));
}

#[test]
fn a_flipped_conveyor_goes_the_other_way() {
    let flips = [0, Gid::FLIP_X, Gid::DIAGONAL, Gid::DIAGONAL | Gid::FLIP_Y];
    let cells = Cells::from_fn(ivec2(4, 1), |cell| Gid(1 | flips[cell.x as usize]));
    let mut map = TestMap::top(".... .@..");
    let belts = Layer::tiles("belts", cells).with("role", "conveyor_right");
    map.map = map.map.with_layer(belts);
    let level = map.level();
    let directions = [0, 1, 2, 3].map(|column| {
        let pixel = PixelRect::new(column * 16, 0, 1, 1);
        level.plan().terrain.floors_in(pixel).conveyor_direction()
    });
    assert_eq!(
        directions,
        [ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)]
    );
}

#[test]
fn a_bouncy_tile_throws_the_hero_past_five_tiles() {
    let mut player = TestMap::side(&HALL.replace('#', "B")).play();
    for _ in 0..2 {
        let rise = 128.0 - player.peak(70);
        assert!((82.0..90.0).contains(&rise), "{rise}");
    }
}

#[test]
fn from_above_a_bouncy_tile_is_a_bumper() {
    let mut player = TestMap::top("....@.B").play();
    player.hold(Key::D, 0..16).wait(60);
    assert!(player.feet().x < 72.0, "{}", player.feet());
}
