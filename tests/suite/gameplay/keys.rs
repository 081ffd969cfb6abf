//! From keys to ticks: short presses, number keys, bindings and replays.

use proptest::prelude::{Strategy, any, prop};
use proptest::{prop_assert_eq, proptest};
use tilebeat::base::{Micros, Vec2, ivec2};
use tilebeat::game::{ANIMATIONS, Action, Bindings, Buttons, Command, Level};
use tilebeat::model::input::{Key, KeyEvent};

use super::busy_map::{busy_map, random_commands};
use super::test_map::hall;
use crate::suite::support::seeded;

#[test]
fn a_press_shorter_than_a_tick_counts() {
    let mut player = hall([]);
    for (micros, down) in [(1000, true), (1001, false)] {
        let event = KeyEvent {
            time: Micros(micros),
            key: Key::SPACE,
            down,
        };
        player.level.key(event, Bindings::standard());
    }
    player.wait(5);
    assert!(player.feet().y < 120.0);
}

#[test]
fn two_keys_for_one_action_hold_it_until_both_are_up() {
    let with_one = hall([]).hold(Key::D, 0..40).trace(50);
    let with_two = hall([])
        .hold(Key::D, 0..20)
        .hold(Key::RIGHT, 10..40)
        .trace(50);
    assert_eq!(with_two, with_one);
}

#[test]
fn opposite_directions_cancel() {
    let held = Buttons::LEFT | Buttons::RIGHT | Buttons::UP;
    let command = Command::holding(held, Buttons::empty());
    assert_eq!(command.direction(), ivec2(0, -1));
}

#[test]
fn every_number_key_chooses_an_animation_that_stays_until_a_move() {
    for (key, _) in Key::named() {
        let Some(digit) = key.digit() else {
            continue;
        };
        let mut player = hall([]);
        player.tap(key).wait(300);
        assert_eq!(
            player.level.hero_animation().0,
            ANIMATIONS[usize::from(digit)]
        );
        player.tap(Key::D).wait(30);
        assert_eq!(player.level.hero_animation().0, "idle");
    }
}

#[test]
fn a_fresh_press_restarts_only_an_animation_that_has_ended() {
    let mut player = hall([]);
    player.tap(Key::DIGIT_3).wait(60);
    assert_eq!(player.level.hero_animation(), ("punch", 2));
    player.tap(Key::DIGIT_3).wait(1);
    assert_eq!(player.level.hero_animation(), ("punch", 0));

    player.tap(Key::DIGIT_2).wait(10);
    assert_eq!(player.level.hero_animation(), ("jump", 4));
    player.tap(Key::DIGIT_2).wait(5);
    assert_eq!(player.level.hero_animation(), ("jump", 6));
}

#[test]
fn rebinding_to_a_key_in_use_swaps_the_two() {
    let mut bindings = Bindings::default();
    bindings.rebind(Action::Jump, Key::W);
    assert_eq!(bindings.action(Key::W), Some(Action::Jump));
    assert_eq!(bindings.action(Key::SPACE), Some(Action::Up));
    assert_eq!(bindings.action(Key::PAD_A), Some(Action::Jump));
}

/// A key event that reaches the level some time after it happened.
#[derive(Debug)]
struct LatePress {
    /// The time since the last one came.
    gap: Micros,
    lateness: Micros,
    action: Action,
    down: bool,
}

fn late_press() -> impl Strategy<Value = LatePress> {
    let parts = (
        0..90_000_i64,
        0..40_000_i64,
        0..Action::ALL.len(),
        any::<bool>(),
    );
    parts.prop_map(|(gap, lateness, action, down)| LatePress {
        gap: Micros(gap),
        lateness: Micros(lateness),
        action: Action::ALL[action],
        down,
    })
}

fn actor_feet(level: &Level) -> Vec<Vec2> {
    level.actors().map(|actor| actor.feet).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_recording_repeats_however_late_the_keys_came(
        presses in prop::collection::vec(late_press(), 80),
    ) {
        let bindings = Bindings::standard();
        let mut live = busy_map("side", 16).level();
        let mut replay = live.clone();
        let mut now = Micros::ZERO;
        for press in presses {
            now += press.gap;
            live.advance_to(now);
            let event = KeyEvent {
                time: now - press.lateness,
                key: bindings.keys(press.action)[0],
                down: press.down,
            };
            let recorded = live.key(event, bindings);
            replay.key(recorded, bindings);
        }
        replay.advance_to(now);
        prop_assert_eq!(live.hero(), replay.hero());
        prop_assert_eq!(live.tally(), replay.tally());
        prop_assert_eq!(actor_feet(&live), actor_feet(&replay));
    }

    #[test]
    fn a_level_plays_the_same_headless_and_when_copied(commands in random_commands()) {
        let mut headless = busy_map("side", 16).headless_level();
        let mut drawn = busy_map("side", 16).level();
        for command in commands {
            headless = headless.clone();
            headless.tick(command);
            drawn.tick(command);
        }
        prop_assert_eq!(drawn.hero(), headless.hero());
        prop_assert_eq!(drawn.tally(), headless.tally());
        prop_assert_eq!(drawn.used(), headless.used());
    }
}
