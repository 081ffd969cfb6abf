//! From keys to ticks: short presses, number keys, bindings and replays.

use proptest::prelude::*;
use tilebeat::base::Micros;
use tilebeat::game::{ANIMATIONS, Action, Bindings, Buttons, Command, Level, LevelOptions};
use tilebeat::model::input::{Key, KeyEvent};

use super::walls::{busy_yard, commands};
use super::yard::{HALL, Yard};
use crate::support::seeded;

#[test]
fn a_press_shorter_than_a_tick_counts() {
    let mut player = Yard::side(HALL).play();
    for (micros, down) in [(1000, true), (1001, false)] {
        player.level.key(
            KeyEvent {
                time: Micros(micros),
                key: Key::SPACE,
                down,
            },
            &Bindings::default(),
        );
    }
    assert!(player.wait(5).feet().y < 120.0);
}

#[test]
fn two_keys_for_one_action_hold_it_until_both_are_up() {
    let mut one = Yard::side(HALL).play();
    let mut two = one.clone();
    assert_eq!(
        two.hold(Key::D, 0..20).hold(Key::RIGHT, 10..40).trace(50),
        one.hold(Key::D, 0..40).trace(50)
    );
}

#[test]
fn every_number_key_chooses_an_animation_that_stays_until_a_move() {
    for (key, digit) in Key::named().filter_map(|(key, _)| Some((key, key.digit()?))) {
        let mut player = Yard::side(HALL).play();
        assert_eq!(
            player.tap(key).wait(300).level.hero_animation().0,
            ANIMATIONS[usize::from(digit)]
        );
        assert_eq!(player.tap(Key::D).wait(30).level.hero_animation().0, "idle");
    }
}

#[test]
fn a_fresh_press_restarts_only_an_animation_that_has_ended() {
    let mut player = Yard::side(HALL).play();
    assert_eq!(
        player.tap(Key::DIGIT_3).wait(60).level.hero_animation(),
        ("punch", 2)
    );
    assert_eq!(
        player.tap(Key::DIGIT_3).wait(1).level.hero_animation(),
        ("punch", 0)
    );
    assert_eq!(
        player.tap(Key::DIGIT_2).wait(10).level.hero_animation(),
        ("jump", 4)
    );
    assert_eq!(
        player.tap(Key::DIGIT_2).wait(5).level.hero_animation(),
        ("jump", 6)
    );
}

#[test]
fn rebinding_to_a_key_in_use_swaps_the_two() {
    let mut bindings = Bindings::default();
    bindings.rebind(Action::Jump, Key::W);
    assert_eq!(
        [Key::W, Key::SPACE, Key::PAD_A].map(|key| bindings.action(key)),
        [Action::Jump, Action::Up, Action::Jump].map(Some)
    );
}

fn end_state(level: &Level) -> String {
    format!(
        "{:?} {:?} {:?}",
        level.hero(),
        level.tally(),
        level.actors().map(|actor| actor.feet).collect::<Vec<_>>()
    )
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_recording_repeats_however_late_the_keys_came(presses in prop::collection::vec((0..90_000_i64, 0..40_000_i64, 0..6_usize, any::<bool>()), 80)) {
        let (bindings, mut live) = (Bindings::default(), busy_yard("side", 16).level(LevelOptions::default()));
        let (mut replay, mut now) = (live.clone(), Micros::ZERO);
        for (gap, lateness, action, down) in presses {
            now += Micros(gap);
            live.advance_to(now);
            let key = bindings.keys(Action::ALL[action])[0];
            let recorded = live.key(KeyEvent { time: now - Micros(lateness), key, down }, &bindings);
            replay.key(recorded, &bindings);
        }
        replay.advance_to(now);
        prop_assert_eq!(end_state(&live), end_state(&replay));
    }

    #[test]
    fn a_level_plays_the_same_unseen_and_when_copied(held in commands()) {
        let mut headless = busy_yard("side", 16).level(LevelOptions { headless: true, ..Default::default() });
        let mut seen = busy_yard("side", 16).level(LevelOptions::default());
        for command in held {
            headless = headless.clone();
            headless.tick(command);
            seen.tick(command);
        }
        prop_assert_eq!((seen.hero(), seen.tally(), seen.used()), (headless.hero(), headless.tally(), headless.used()));
    }
}

#[test]
fn opposite_directions_cancel() {
    assert_eq!(
        Command::holding(
            Buttons::LEFT | Buttons::RIGHT | Buttons::UP,
            Buttons::empty()
        )
        .direction()
        .to_array(),
        [0, -1]
    );
}
