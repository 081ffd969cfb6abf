//! The four enemies, and fighting them.

use tilebeat::base::{Rect, vec2};
use tilebeat::game::Outcome;
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;

use super::yard::{HALL, Yard, line, thing};

const PERCH: &str = "@............. #............. #............. #............. #.........#... #...#######... #.............";

#[test]
fn an_enemy_turns_at_an_edge_and_at_a_wall() {
    let roamed = Yard::side(PERCH)
        .with(thing("enemy", 6, 4))
        .play()
        .roaming("enemy", 600);
    assert_eq!(roamed, Rect::new(70.0, 80.0, 84.0, 0.0));
}

#[test]
fn an_enemy_keeps_to_its_range_direction_or_route() {
    let roamed = |yard: Yard, enemy: MapObject| {
        yard.with(enemy.with("speed", 60))
            .play()
            .roaming("enemy", 400)
    };
    assert_eq!(
        roamed(Yard::side(HALL), thing("enemy", 12, 7).with("range", 20)),
        Rect::new(180.0, 128.0, 40.0, 0.0)
    );
    let guard = thing("enemy", 12, 3)
        .with("range", 20)
        .with("direction", "down");
    assert_eq!(
        roamed(Yard::top(HALL), guard),
        Rect::new(200.0, 44.0, 0.0, 40.0)
    );
    let route = line(
        "enemy",
        &[vec2(100.0, 30.0), vec2(160.0, 30.0), vec2(160.0, 90.0)],
    );
    assert_eq!(
        roamed(Yard::top(HALL), route),
        Rect::new(100.0, 30.0, 60.0, 60.0)
    );
}

#[test]
fn enemies_turn_at_each_other() {
    let mut player = Yard::side(HALL)
        .with(thing("enemy", 10, 7).with("direction", "right"))
        .with(thing("enemy", 13, 7))
        .play();
    let feet = player.wait(150).all("enemy");
    assert!(feet[1].x - feet[0].x > 80.0, "{feet:?}");
}

#[test]
fn a_touch_costs_one_heart_and_three_cost_a_life() {
    let mut player = Yard::side(HALL)
        .with(thing("enemy", 4, 7).with("speed", 0))
        .play();
    let hit = player
        .hold(Key::D, 0..25)
        .until(|level| level.tally().health == 2)
        .feet();
    assert!(
        player.wait(10).feet().x < hit.x - 10.0,
        "it is knocked back"
    );
    assert_eq!(
        player.hold(Key::D, 0..60).wait(60).health(),
        2,
        "it is safe for a moment"
    );

    let mut player = Yard::side(HALL).with(thing("chaser", 4, 7)).play();
    player
        .tap(Key::D)
        .until(|level| level.outcome() == Outcome::Dead)
        .wait(40);
    assert_eq!(
        (player.health(), player.feet(), player.level.outcome()),
        (3, vec2(24.0, 128.0), Outcome::Playing)
    );
}

#[test]
fn the_assist_takes_all_harm_away() {
    let mut player = Yard::side(HALL).with(thing("chaser", 4, 7)).play();
    player.level.set_invulnerable(true);
    assert_eq!(player.tap(Key::D).wait(200).health(), 3);
}

#[test]
fn a_punch_beats_only_what_is_in_front() {
    for class in ["enemy", "chaser", "flyer", "hopper"] {
        let still =
            |x: f32| MapObject::new(class, Rect::new(x, 112.0, 16.0, 16.0)).with("speed", 0);
        let mut player = Yard::side(HALL).with(still(0.0)).with(still(38.0)).play();
        assert_eq!(
            player
                .tap(Key::J)
                .wait(5)
                .all(class)
                .iter()
                .map(|feet| feet.x)
                .collect::<Vec<_>>(),
            [8.0],
            "{class}"
        );
    }
}

#[test]
fn from_above_a_punch_goes_the_way_that_the_hero_faces() {
    let mut player = Yard::top("... .@. ... ...")
        .with(thing("enemy", 1, 2).with("speed", 0))
        .play();
    assert_eq!(
        player
            .tap(Key::W)
            .hold(Key::X, 2..3)
            .wait(20)
            .all("enemy")
            .len(),
        1
    );
    assert_eq!(
        player
            .tap(Key::S)
            .hold(Key::X, 2..3)
            .wait(20)
            .all("enemy")
            .len(),
        0
    );
}

#[test]
fn a_stomp_beats_an_enemy_and_bounces() {
    let mut player = Yard::side(HALL)
        .with(thing("enemy", 3, 7).with("speed", 0))
        .play();
    player
        .hold(Key::SPACE, 0..20)
        .hold(Key::D, 0..18)
        .until(|level| level.actors().count() == 0);
    assert!(player.level.hero().velocity.y < 0.0 && player.health() == 3);
}

#[test]
fn a_chaser_comes_only_when_it_sees_the_hero_and_stops_at_an_edge() {
    let far = Yard::side(HALL)
        .with(thing("chaser", 20, 7))
        .play()
        .roaming("chaser", 400);
    assert!(far.x > 290.0);
    let mut player = Yard::side("@....... #..#####")
        .with(thing("chaser", 5, 0))
        .play();
    assert_eq!(
        player.wait(60).roaming("chaser", 60).center(),
        vec2(54.0, 16.0)
    );
}

#[test]
fn a_flyer_swings_through_its_range_in_the_air() {
    let roamed = Yard::side(HALL)
        .with(thing("flyer", 12, 2).with("range", 40))
        .play()
        .roaming("flyer", 400);
    assert!(
        roamed.min().abs_diff_eq(vec2(160.0, 44.0), 0.1)
            && roamed.size().abs_diff_eq(vec2(80.0, 8.0), 0.1),
        "{roamed:?}"
    );
}

#[test]
fn a_hopper_leaves_the_ground_on_the_beat_and_stays_on_its_perch() {
    let mut player = Yard::side(PERCH).with(thing("hopper", 6, 4)).play();
    assert_eq!(player.wait(59).all("hopper")[0].y, 80.0);
    assert!(player.wait(3).all("hopper")[0].y < 80.0);
    let roamed = player.roaming("hopper", 900);
    assert!(
        (29.0..=33.0).contains(&roamed.h) && roamed.w > 20.0 && roamed.bottom() == 80.0,
        "{roamed:?}"
    );
}
