//! The components that classes are made of in TOML.

use tilebeat::game::Event;
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;
use tilebeat::model::sound::Effect;

use super::player::Player;
use super::test_map::{HALL, TestMap, hall, object};
use crate::suite::support::sidecars;

fn hall_with_classes(classes: &str, objects: impl IntoIterator<Item = MapObject>) -> Player {
    let mut map = TestMap::side(HALL).with_all(objects);
    map.map.sidecars = sidecars(classes);
    let player = map.play();
    assert_eq!(player.level.diagnostics().next(), None);
    player
}

/// Punches, and waits until an enemy can be hit again.
fn punch(player: &mut Player) {
    player.tap(Key::J).wait(60);
}

#[test]
fn health_is_the_number_of_hits() {
    let classes = "[classes.dummy]\ncomponents = ['health']\nhealth = 3\nsets = 'beaten'";
    let mut player = hall_with_classes(classes, [object("dummy", 2, 7)]);
    punch(&mut player);
    punch(&mut player);
    assert_eq!(player.level.flags().get("beaten"), 0);
    punch(&mut player);
    assert_eq!(player.level.flags().get("beaten"), 1);
    assert_eq!(player.all("dummy"), []);
    assert_eq!(player.health(), 3);
}

#[test]
fn an_object_changes_its_class_which_changes_its_base() {
    let classes = "
        [classes.brute]
        base = 'enemy'
        damage = 2
        speed = 0
        [classes.Big_Brute]
        base = 'brute'
        health = 9";
    let hearts_after_a_touch = |brute: MapObject| {
        let mut player = hall_with_classes(classes, [brute]);
        player.hold(Key::D, 0..60);
        player.until(|level| level.tally().health < 3).health()
    };
    assert_eq!(hearts_after_a_touch(object("big_brute", 4, 7)), 1);
    assert_eq!(hearts_after_a_touch(object("Big Brute", 4, 7)), 1);
    let gentle = object("big_brute", 4, 7).with("damage", 1);
    assert_eq!(hearts_after_a_touch(gentle), 2);
}

#[test]
fn a_built_in_class_can_be_changed() {
    let mut player = hall_with_classes("[classes.coin]\nworth = 5", [object("coin", 3, 7)]);
    player.run_right(40);
    assert_eq!(player.level.tally().coins, 5);
}

#[test]
fn the_hit_box_can_be_set() {
    let stopped_at = |hit_box: &str| {
        let classes = format!("[classes.rock]\nbase = 'obstacle'\nhit_box = '{hit_box}'");
        hall_with_classes(&classes, [object("rock", 6, 7)]).run_right(120)
    };
    assert_eq!(stopped_at("8x16") - stopped_at("40 x 16"), 16.0);
}

const CANNON: &str = "[classes.cannon]\ncomponents = ['obstacle', 'shoot']\nshot_beats = 2";

#[test]
fn a_shot_hurts_unless_it_is_stopped_or_out_of_range() {
    let hearts_left = |objects: Vec<MapObject>| {
        let mut player = hall_with_classes(CANNON, objects);
        // The hero is safe until the first key.
        player.tap(Key::J).wait(150).health()
    };
    let cannon = || object("cannon", 7, 7);
    assert!(hearts_left(vec![cannon()]) < 3);
    assert!(hearts_left(vec![cannon().with("aim", "Left")]) < 3);
    assert_eq!(hearts_left(vec![cannon().with("aim", "right")]), 3);
    assert_eq!(hearts_left(vec![cannon().with("shot_range", 64)]), 3);
    assert_eq!(hearts_left(vec![cannon(), object("obstacle", 4, 7)]), 3);
}

#[test]
fn one_volley_is_fired_each_time() {
    let cannon = object("cannon", 7, 7).with("aim", "right");
    let mut player = hall_with_classes(CANNON, [cannon]);
    player.wait(630);
    let is_shot = |event: &&Event| **event == Event::Sound(Effect::Punch);
    assert_eq!(player.events.iter().filter(is_shot).count(), 10);
}

#[test]
fn a_boss_changes_as_its_health_falls() {
    let classes = "
        [classes.boss]
        components = ['health', 'shoot', 'phases']
        health = 3
        shots = 0
        sets = 'beaten'
        [[classes.boss.phases]]
        health = 1
        shots = 1
        shot_beats = 1";
    let mut player = hall_with_classes(classes, [object("boss", 2, 7)]);
    punch(&mut player);
    assert_eq!(player.wait(120).health(), 3);
    punch(&mut player);
    player.until(|level| level.tally().health < 3);
    punch(&mut player);
    assert_eq!(player.level.flags().get("beaten"), 1);
}

#[test]
fn a_crumbling_block_falls_away_and_comes_back() {
    let drawing = "
        .@..
        ....
        ....
        ....
        ####";
    let block = object("crumbling_block", 1, 1).with("returns", 1);
    let mut player = TestMap::side(drawing).with(block).play();
    assert_eq!(player.wait(25).feet().y, 16.0);
    assert_eq!(player.wait(45).feet().y, 64.0);
    // The hero's head now meets it.
    player.wait(40).hold(Key::SPACE, 0..30);
    assert!(player.peak(30) > 40.0);
}

#[test]
fn a_crate_is_pushed_onto_a_plate() {
    let mut player = hall([
        object("push_crate", 3, 7),
        object("plate", 7, 7).with("sets", "pressed"),
        object("obstacle", 8, 7),
    ]);
    player.run_right(180);
    assert_eq!(player.all("push_crate")[0].x, 7.5 * 16.0);
    player.hold(Key::A, 0..40).wait(50);
    assert_eq!(player.level.flags().get("pressed"), 1);
}

#[test]
fn a_crate_that_is_lost_comes_back() {
    let drawing = "
        .@......
        ####..##";
    let pushed = object("push_crate", 3, 0);
    let mut player = TestMap::side(drawing).with(pushed).play();
    player.hold(Key::D, 0..42).hold(Key::A, 42..70);
    assert!(player.area_covered_by("push_crate", 150).h > 16.0);
    assert_eq!(player.all("push_crate")[0].x, 3.5 * 16.0);
}

#[test]
fn a_pickup_heals_speaks_and_grants_a_move() {
    let mut player = hall([
        object("hazard", 3, 7),
        object("power_up", 9, 7)
            .with("heals", 5)
            .with("message", "Boots!"),
    ]);
    player.hold(Key::D, 0..400);
    player.until(|level| level.tally().health < 3);
    player.hold(Key::SPACE, 20..50);
    player.until(|level| level.flags().get("air_jumps") == 1);
    assert_eq!(player.health(), 3);
    assert!(player.events.contains(&Event::Message("Boots!".into())));
}

#[test]
fn a_power_up_whose_sets_is_cleared_grants_nothing() {
    let mut player = hall([object("power_up", 3, 7).with("sets", "")]);
    player.run_right(60);
    assert_eq!(player.all("power_up"), []);
    assert_eq!(player.level.flags().get("air_jumps"), 0);
}

#[test]
fn a_spawner_names_its_class_in_any_letter_case() {
    let spawner = object("spawner", 12, 6)
        .with("spawns", "Slime ")
        .with("every", 0.5);
    let mut player = hall_with_classes("[classes.Slime]\nbase = 'enemy'", [spawner]);
    assert_eq!(player.wait(40).all("slime").len(), 1);
}
