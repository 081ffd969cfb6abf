//! The hero's stats, and the moves that they grant.

use tilebeat::base::ivec2;
use tilebeat::game::{Event, SpecialMove, Stance};
use tilebeat::model::input::Key;
use tilebeat::model::sound::Effect;

use super::player::Player;
use super::test_map::{HALL, TestMap, object};

const FLOOR: f32 = 128.0;

const SHAFT: &str = "
    #...#
    #...#
    #...#
    #...#
    #...#
    #...#
    #...#
    #..@#
    #####";

fn hall_with(name: &str, value: i64) -> Player {
    TestMap::side(HALL).with_hero(name, value).play()
}

fn times_heard(player: &Player, effect: Effect) -> usize {
    let is_it = |event: &&Event| **event == Event::Sound(effect);
    player.events.iter().filter(is_it).count()
}

#[test]
fn a_held_jump_rises_by_jump_height_at_any_gravity() {
    for gravity in [100, 333, 900, 2000, 5000] {
        for height in [0, 1, 7, 32, 54, 81, 200, 400] {
            let map = TestMap::side(HALL).with_hero("gravity", gravity);
            let mut player = map.with_hero("jump_height", height).play();
            let rise = FLOOR - player.hold(Key::SPACE, 0..240).peak(240);
            assert_eq!(rise, height as f32, "at a gravity of {gravity}");
        }
    }
}

#[test]
fn a_spring_throws_as_high_at_any_gravity() {
    let peak = |gravity: i64| {
        let map = TestMap::side(HALL).with_hero("gravity", gravity);
        let mut player = map.with(object("spring", 1, 7)).play();
        player.wait(2).until(|level| level.hero().velocity.y >= 0.0);
        player.feet().y
    };
    assert!((peak(150) - peak(900)).abs() <= 3.0);
    assert!((peak(4000) - peak(900)).abs() <= 5.0);
}

#[test]
fn run_speed_holds_in_both_views() {
    for (map, pixels_a_second) in [(TestMap::side(HALL), 220.0), (TestMap::top(HALL), 180.0)] {
        let mut player = map.with_hero("run_speed", 220).play();
        let start = player.hold(Key::D, 0..90).wait(20).feet().x;
        assert_eq!(player.wait(60).feet().x - start, pixels_a_second);
    }
}

#[test]
fn air_jumps_run_out_and_come_back_on_the_ground() {
    let mut player = hall_with("air_jumps", 1);
    for _ in 0..2 {
        player.hold(Key::SPACE, 0..22).hold(Key::SPACE, 23..46);
        player.hold(Key::SPACE, 47..60);
        assert_eq!(FLOOR - player.peak(120), 108.0);
    }
    assert_eq!(times_heard(&player, Effect::AirJump), 2);
}

#[test]
fn a_wall_slows_a_fall_and_can_be_climbed_by_jumping() {
    let mut player = TestMap::side(SHAFT).with_hero("wall_jump", true).play();
    player.hold(Key::D, 0..200).hold(Key::SPACE, 5..30).wait(40);
    assert_eq!(player.level.hero().special, Some(SpecialMove::WallSlide));
    assert_eq!(player.level.hero().velocity.y, 55.0);

    let on_wall = player.feet();
    player.hold(Key::SPACE, 0..25).wait(8);
    assert!(player.feet().x < on_wall.x - 10.0);
    assert!(player.peak(30) < on_wall.y - 50.0);
}

#[test]
fn ice_and_the_edge_of_the_map_give_no_hold() {
    for shaft in [
        SHAFT.replace('#', "I"),
        SHAFT.replace(".#", "..").replace("@#", ".@"),
    ] {
        let mut player = TestMap::side(&shaft).with_hero("wall_jump", true).play();
        player.hold(Key::D, 0..90);
        player.hold(Key::SPACE, 20..42).hold(Key::SPACE, 43..70);
        assert_eq!(FLOOR - player.peak(90), 54.0);
    }
}

#[test]
fn a_dash_is_level_and_works_once_in_the_air() {
    let map = TestMap::side(HALL).with_hero("jump_height", 200);
    let mut player = map.with_hero("dash", true).play();
    let start = player.hold(Key::SPACE, 0..40).wait(40).feet();
    let end = player.tap(Key::K).wait(10).feet();
    assert_eq!((end - start).as_ivec2(), ivec2(48, 0));

    player.wait(20).tap(Key::K).wait(2);
    assert!(player.level.hero().stance.is_airborne());
    assert_eq!(times_heard(&player, Effect::Dash), 1);
    player.until(|level| level.hero().stance == Stance::Ground);
    assert_eq!(times_heard(player.tap(Key::K).wait(2), Effect::Dash), 2);
}

#[test]
fn from_above_a_dash_goes_the_way_that_the_hero_faces() {
    let mut player = TestMap::top(HALL).with_hero("dash", true).play();
    let start = player.hold(Key::W, 0..3).wait(20).feet();
    let end = player.tap(Key::K).wait(10).feet();
    assert_eq!((end - start).as_ivec2(), ivec2(0, -48));
}

#[test]
fn a_ground_pound_breaks_what_is_below() {
    let map = TestMap::side(HALL).with_hero("ground_pound", true);
    let mut player = map
        .with(object("obstacle", 3, 7).with("breakable", true))
        .play();
    player.hold(Key::SPACE, 0..25).hold(Key::D, 0..20).wait(22);
    player.hold(Key::S, 0..5).tap(Key::J).wait(40);
    assert_eq!(player.all("obstacle"), []);
    assert_eq!(player.feet().y, FLOOR);
    assert_eq!(times_heard(&player, Effect::Pound), 1);
}

#[test]
fn a_glide_lasts_while_jump_is_held() {
    let mut player = hall_with("glide", 1);
    player.hold(Key::SPACE, 0..60).wait(59);
    assert_eq!(player.level.hero().special, Some(SpecialMove::Glide));
    assert_eq!(player.level.hero().velocity.y, 40.0);
    assert_eq!(player.wait(20).feet().y, FLOOR);
}

#[test]
fn talk_and_dash_keys_do_nothing_to_a_hero_who_cannot_dash() {
    let mut hanging = TestMap::side(".@. ... ... ..#").play();
    let start = hanging.feet();
    assert_eq!(hanging.tap(Key::E).tap(Key::K).wait(30).feet(), start);

    let mut dancing = TestMap::side(HALL).play();
    dancing.tap(Key::DIGIT_4).wait(2);
    dancing.tap(Key::E).tap(Key::LEFT_SHIFT).wait(5);
    assert_eq!(dancing.level.hero_animation().0, "spin");
}

#[test]
fn hit_box_decides_which_gaps_the_hero_fits() {
    let tunnel = "...#... ...#... .@..... #######";
    let far_end = |size: &str| {
        let mut player = TestMap::side(tunnel).with_hero("hit_box", size).play();
        player.run_right(90)
    };
    assert_eq!(far_end("10x20"), 43.0);
    assert_eq!(far_end("12x16"), 106.0);
}
