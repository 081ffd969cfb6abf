//! The hero's components, and how they apply what is asked of the hero.

use tilebeat::base::{Rect, vec2};
use tilebeat::components::InputComponent;
use tilebeat::game::{Buttons, Command};
use tilebeat::model::input::Key;

use super::player::Player;
use super::test_map::{HALL, TestMap, hall, object, solid_box};

#[test]
fn the_hero_is_an_actor_whose_input_component_holds_the_command() {
    let mut level = TestMap::side(HALL).headless_level();
    let command = Command::holding(Buttons::RIGHT, Buttons::empty());
    for _ in 0..20 {
        level.tick(command);
    }
    let (_, actor, input) = level.world().all::<InputComponent>().next().unwrap();
    assert_eq!(input.command, command);
    assert_eq!(actor.position, level.hero().feet());
    assert!(actor.position.x > 40.0);
}

/// A player who was hurt on the last tick, by the hazard in cell 1,7.
fn just_hurt() -> Player {
    let mut player = hall([object("hazard", 1, 7).named("spikes")]);
    player.tap(Key::S).until(|level| level.tally().health == 2);
    player
}

#[test]
fn a_hit_shows_on_its_own_tick() {
    assert_eq!(just_hurt().level.hero_animation().0, "hurt");
}

#[test]
fn two_hits_on_one_tick_cost_one_heart() {
    let mut player = hall([object("hazard", 1, 7), object("hazard", 1, 7)]);
    player.tap(Key::S).wait(10);
    assert_eq!(player.health(), 2);
}

#[test]
fn a_hit_ends_a_dance_for_good() {
    let late_hazard = object("hazard", 1, 7).with("off_beats", 7).with("phase", 2);
    let mut player = hall([late_hazard]);
    player.tap(Key::S).wait(5).tap(Key::DIGIT_4).wait(5);
    assert_eq!(player.level.hero_animation().0, "spin");
    player.until(|level| level.tally().health == 2).wait(60);
    assert_eq!(player.level.hero_animation().0, "idle");
}

#[test]
fn an_arrival_ends_the_shield() {
    let mut player = just_hurt();
    player.level.arrive_at("spikes");
    assert_eq!(player.wait(1).health(), 1);
}

#[test]
fn an_arrival_ends_a_punch() {
    let mut player = hall([
        object("", 10, 7).named("far"),
        object("enemy", 11, 7).with("speed", 0),
    ]);
    player.tap(Key::J).wait(1);
    player.level.arrive_at("far");
    player.wait(1);
    assert_eq!(player.level.hero_animation().0, "idle");
    assert_eq!(player.all("enemy").len(), 1);
}

#[test]
fn a_reload_keeps_the_shield() {
    let mut old = just_hurt();
    old.wait(1);
    let mut reloaded = hall([object("hazard", 1, 7)]);
    reloaded.level.carry_over(&old.level);
    assert_eq!(reloaded.wait(5).health(), 2);
}

/// A player who has run right for 40 ticks, and still holds the key.
fn running() -> Player {
    let mut player = hall([]);
    player.hold(Key::D, 0..600).wait(40);
    player
}

#[test]
fn a_reload_keeps_the_time_the_place_and_the_held_key() {
    let mut old = running();
    let mut reloaded = hall([]);
    reloaded.level.carry_over(&old.level);
    assert_eq!(reloaded.feet(), old.feet());
    assert_eq!(reloaded.level.ticks(), 40);
    assert_eq!(reloaded.wait(10).feet(), old.wait(10).feet());
}

#[test]
fn a_reload_moves_the_hero_out_of_a_new_wall() {
    let old = running();
    let mut reloaded = hall([solid_box(Rect::around(old.feet(), vec2(20.0, 40.0)))]);
    reloaded.level.carry_over(&old.level);
    assert!((10.0..24.0).contains(&reloaded.feet().distance(old.feet())));
}
