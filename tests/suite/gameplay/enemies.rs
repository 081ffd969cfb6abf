//! The four enemies, and fighting them.

use tilebeat::base::{Rect, vec2};
use tilebeat::game::Outcome;
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;

use super::test_map::{HALL, TestMap, hall, line, object};

/// A perch at y 80, with an edge at its left end and a wall at its right.
const PERCH: &str = "
    @.............
    #.............
    #.............
    #.............
    #.........#...
    #...#######...
    #.............";

#[test]
fn an_enemy_turns_at_an_edge_and_at_a_wall() {
    let mut player = TestMap::side(PERCH).with(object("enemy", 6, 4)).play();
    let covered = player.area_covered_by("enemy", 600);
    assert_eq!(covered, Rect::new(70.0, 80.0, 84.0, 0.0));
}

fn patrolled_area(map: TestMap, enemy: MapObject) -> Rect {
    let mut player = map.with(enemy.with("speed", 60)).play();
    player.area_covered_by("enemy", 400)
}

#[test]
fn an_enemy_keeps_to_its_range() {
    let enemy = object("enemy", 12, 7).with("range", 20);
    let covered = patrolled_area(TestMap::side(HALL), enemy);
    assert_eq!(covered, Rect::new(180.0, 128.0, 40.0, 0.0));
}

#[test]
fn an_enemy_keeps_to_its_direction() {
    let enemy = object("enemy", 12, 3)
        .with("range", 20)
        .with("direction", "down");
    let covered = patrolled_area(TestMap::top(HALL), enemy);
    assert_eq!(covered, Rect::new(200.0, 44.0, 0.0, 40.0));
}

#[test]
fn an_enemy_keeps_to_its_route() {
    let route = [vec2(100.0, 30.0), vec2(160.0, 30.0), vec2(160.0, 90.0)];
    let covered = patrolled_area(TestMap::top(HALL), line("enemy", &route));
    assert_eq!(covered, Rect::new(100.0, 30.0, 60.0, 60.0));
}

#[test]
fn enemies_turn_at_each_other() {
    let mut player = hall([
        object("enemy", 10, 7).with("direction", "right"),
        object("enemy", 13, 7),
    ]);
    let feet = player.wait(150).all("enemy");
    assert!(feet[1].x - feet[0].x > 80.0, "{feet:?}");
}

#[test]
fn a_touch_costs_one_heart() {
    let mut player = hall([object("enemy", 4, 7).with("speed", 0)]);
    player.hold(Key::D, 0..25);
    player.until(|level| level.tally().health == 2);
    let hit_at = player.feet();
    player.wait(10);
    assert!(player.feet().x < hit_at.x - 10.0, "it is knocked back");
    player.hold(Key::D, 0..60).wait(60);
    assert_eq!(player.health(), 2, "it is safe for a moment");
}

#[test]
fn losing_the_last_heart_returns_to_the_start() {
    let mut player = hall([object("chaser", 4, 7)]);
    player.tap(Key::D);
    player.until(|level| level.outcome() == Outcome::Dead);
    player.wait(40);
    assert_eq!(player.health(), 3);
    assert_eq!(player.feet(), vec2(24.0, 128.0));
    assert_eq!(player.level.outcome(), Outcome::Playing);
}

#[test]
fn the_assist_takes_all_harm_away() {
    let mut player = hall([object("chaser", 4, 7)]);
    player.level.set_invulnerable(true);
    player.tap(Key::D).wait(200);
    assert_eq!(player.health(), 3);
}

#[test]
fn a_punch_beats_only_what_is_in_front() {
    for class in ["enemy", "chaser", "flyer", "hopper"] {
        let standing_at =
            |x| MapObject::new(class, Rect::new(x, 112.0, 16.0, 16.0)).with("speed", 0);
        let mut player = hall([standing_at(0.0), standing_at(38.0)]);
        let survivors = player.tap(Key::J).wait(5).all(class);
        assert_eq!(survivors.len(), 1, "{class}");
        assert_eq!(survivors[0].x, 8.0, "{class}");
    }
}

#[test]
fn from_above_a_punch_goes_the_way_that_the_hero_faces() {
    let drawing = "
        ...
        .@.
        ...
        ...";
    let enemy_below = object("enemy", 1, 2).with("speed", 0);
    let mut player = TestMap::top(drawing).with(enemy_below).play();
    player.tap(Key::W).hold(Key::X, 2..3).wait(20);
    assert_eq!(player.all("enemy").len(), 1);
    player.tap(Key::S).hold(Key::X, 2..3).wait(20);
    assert_eq!(player.all("enemy").len(), 0);
}

#[test]
fn a_stomp_beats_an_enemy_and_bounces() {
    let mut player = hall([object("enemy", 3, 7).with("speed", 0)]);
    player.hold(Key::SPACE, 0..20).hold(Key::D, 0..18);
    player.until(|level| level.actors().count() == 0);
    assert!(player.level.hero().velocity.y < 0.0);
    assert_eq!(player.health(), 3);
}

#[test]
fn a_chaser_comes_only_when_it_sees_the_hero() {
    let covered = hall([object("chaser", 20, 7)]).area_covered_by("chaser", 400);
    assert!(covered.x > 290.0);
}

#[test]
fn a_chaser_stops_at_an_edge() {
    let drawing = "
        @.......
        #..#####";
    let mut player = TestMap::side(drawing).with(object("chaser", 5, 0)).play();
    let covered = player.wait(60).area_covered_by("chaser", 60);
    assert_eq!(covered.center(), vec2(54.0, 16.0));
}

#[test]
fn a_flyer_swings_through_its_range_in_the_air() {
    let mut player = hall([object("flyer", 12, 2).with("range", 40)]);
    let covered = player.area_covered_by("flyer", 400);
    assert!(
        covered.min().abs_diff_eq(vec2(160.0, 44.0), 0.1),
        "{covered:?}"
    );
    assert!(
        covered.size().abs_diff_eq(vec2(80.0, 8.0), 0.1),
        "{covered:?}"
    );
}

#[test]
fn a_hopper_leaves_the_ground_on_the_beat_and_stays_on_its_perch() {
    let mut player = TestMap::side(PERCH).with(object("hopper", 6, 4)).play();
    assert_eq!(player.wait(59).all("hopper")[0].y, 80.0);
    assert!(player.wait(3).all("hopper")[0].y < 80.0);
    let covered = player.area_covered_by("hopper", 900);
    assert!((29.0..=33.0).contains(&covered.h), "{covered:?}");
    assert!(covered.w > 20.0, "{covered:?}");
    assert_eq!(covered.bottom(), 80.0);
}
