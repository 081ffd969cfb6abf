//! Moves on the beat, the moves that voices give, guards and phrases. A beat is 30 ticks here.

use tilebeat::game::{Event, Flags, LevelOptions, Outcome};
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;
use tilebeat::model::sound::{Effect, Voices};

use super::player::Player;
use super::test_map::{HALL, TestMap, object};

const BEAT: u64 = 30;
const FLOOR: f32 = 128.0;

const YARD: &str = "
    ....................
    ....................
    .@..................
    ....................
    ....................
    ....................";

fn beat_hall() -> TestMap {
    TestMap::side(HALL).with_hero("beat_moves", true)
}

fn digit(number: u8) -> Key {
    let (key, _) = Key::named()
        .find(|(key, _)| key.digit() == Some(number))
        .unwrap();
    key
}

fn has_heard(player: &Player, effect: Effect) -> bool {
    player.events.contains(&Event::Sound(effect))
}

fn jump_height_at(map: TestMap, tick: u64) -> f32 {
    FLOOR - map.play().wait(tick).hold(Key::SPACE, 0..40).peak(60)
}

#[test]
fn a_jump_within_100_ms_of_the_beat_goes_a_tile_higher() {
    for (tick, height) in [
        (53, 54.0),
        (54, 70.0),
        (60, 70.0),
        (65, 70.0),
        (66, 54.0),
        (75, 54.0),
    ] {
        let measured = jump_height_at(beat_hall(), tick);
        assert!(
            (measured - height).abs() <= 1.0,
            "{measured} at tick {tick}"
        );
    }
}

#[test]
fn from_above_a_punch_breaks_a_slab_once_the_hero_can_pound() {
    for (can_pound, slabs_left) in [(false, 1), (true, 0)] {
        let yard = TestMap::top(YARD).with_hero("ground_pound", can_pound);
        let mut player = yard.with(object("cracked_slab", 3, 2)).play();
        player.run_right(30);
        player.tap(Key::J).wait(10);
        assert_eq!(player.all("cracked_slab").len(), slabs_left);
    }
}

#[test]
fn the_beat_does_nothing_unless_the_map_asks() {
    let on_the_beat = jump_height_at(TestMap::side(HALL), 60);
    assert_eq!(on_the_beat, jump_height_at(TestMap::side(HALL), 75));
}

#[test]
fn moves_on_the_beat_ring_the_melody_and_make_a_streak() {
    let mut player = beat_hall().play();
    player.wait(BEAT / 2).tap(Key::J).wait(BEAT / 2);
    assert!(!has_heard(&player, Effect::Melody));
    for _ in 0..16 {
        player.tap(Key::J).wait(BEAT);
    }
    assert!(has_heard(&player, Effect::Melody));
    assert_eq!(player.level.streak(), 1.0);
    player.wait(BEAT / 2).tap(Key::J).wait(2);
    assert_eq!(player.level.streak(), 0.5);
}

#[test]
fn a_streak_brings_in_the_missing_voices_one_by_one() {
    assert_eq!(Voices::won(0).with_share_of_rest(0.2), Voices::won(0));
    assert_eq!(Voices::won(0).with_share_of_rest(0.5), Voices::won(2));
    assert_eq!(Voices::won(3).with_share_of_rest(1.0), Voices::ALL);
}

#[test]
fn a_move_can_wait_for_a_flag() {
    for count in [0, 1] {
        let mut flags = Flags::default();
        flags.add("drums", count);
        let options = LevelOptions {
            flags,
            ..LevelOptions::default()
        };
        let level = TestMap::side(HALL)
            .with_hero("dash", "when drums")
            .level_with(options);
        assert_eq!(level.metrics().stats.dash, count == 1);
    }
}

#[test]
fn a_chord_swaps_the_two_kinds_of_ghost_block() {
    for (is_inverted, holds_chord) in [(false, false), (false, true), (true, false), (true, true)] {
        let block = object("ghost_block", 5, 7).with("inverted", is_inverted);
        let mut player = TestMap::side(HALL)
            .with_hero("hold_chord", true)
            .with(block)
            .play();
        if holds_chord {
            player.hold(Key::J, 0..100);
        }
        let is_stopped = player.run_right(80) < 80.0;
        assert_eq!(is_stopped, is_inverted != holds_chord);
    }
}

#[test]
fn only_a_blow_on_the_beat_gets_through_armor() {
    let mut player = beat_hall()
        .with(object("pipe_crab", 2, 7).with("speed", 0))
        .play();
    player.wait(BEAT / 2).tap(Key::J).wait(BEAT / 2);
    assert_eq!(player.all("pipe_crab").len(), 1);
    player.tap(Key::J).wait(5);
    assert_eq!(player.all("pipe_crab").len(), 0);
}

#[test]
fn a_bell_rings_twice_as_long_after_a_blow_on_the_beat() {
    for (tick, beats) in [(45, 4), (60, 8)] {
        let bell = object("timed_bell", 2, 7).with("sets", "ringing");
        let mut player = beat_hall().with(bell).play();
        player.wait(tick).tap(Key::J).wait(beats * BEAT - 3);
        assert_eq!(player.level.flags().get("ringing"), 1);
        assert_eq!(player.wait(6).level.flags().get("ringing"), 0);
    }
}

/// Walks past the back of a guard, with a new step on each beat or half way between.
fn is_caught(first_step: u64) -> bool {
    let guard = object("watchman", 10, 4)
        .with("direction", "down")
        .with("hearing", 96);
    let mut player = TestMap::top(YARD)
        .with_hero("beat_moves", true)
        .with(guard)
        .play();
    player.wait(first_step);
    for _ in 0..7 {
        player.hold(Key::D, 0..BEAT - 4).wait(BEAT);
    }
    player.level.tally().deaths > 0
}

#[test]
fn a_guard_hears_only_steps_off_the_beat() {
    assert!(!is_caught(BEAT));
    assert!(is_caught(BEAT + BEAT / 2));
}

#[test]
fn a_wall_stops_a_lantern() {
    for (drawing, is_seen) in [(".@....", true), (".@#...", false)] {
        let guard = object("watchman", 4, 0).with("direction", "left");
        let mut player = TestMap::top(drawing).with(guard).play();
        player.tap(Key::W).wait(10);
        assert_eq!(player.level.outcome() == Outcome::Dead, is_seen);
    }
}

fn before(asker: MapObject) -> Player {
    let mut player = beat_hall().with(asker.with("sets", "answered")).play();
    player.wait(2 * BEAT);
    player
}

fn mimic(phrase: &str) -> MapObject {
    object("mimic", 3, 7).with("phrase", phrase)
}

/// Presses one number key every so many ticks, and tells whether that was the answer.
fn dance(player: &mut Player, numbers: &[u8], every: u64) -> bool {
    for &number in numbers {
        player.tap(digit(number)).wait(every);
    }
    player.level.flags().get("answered") > 0
}

#[test]
fn a_mimic_opens_for_its_phrase_in_time() {
    assert!(dance(&mut before(mimic("4 6 5")), &[4, 6, 5], BEAT));
    assert!(!dance(&mut before(mimic("4 6 5")), &[4, 6, 5], BEAT / 2));
    assert!(!dance(&mut before(mimic("4 6 5")), &[4, 5, 6], BEAT));
    assert!(!dance(&mut before(mimic("4 - 6")), &[4, 6], BEAT));
    assert!(!dance(
        &mut before(mimic("4 6").with("needs", "taught")),
        &[4, 6],
        BEAT
    ));
}

#[test]
fn sweeping_the_dances_opens_no_mimic() {
    let sweeps = [4, 5, 6, 7, 8, 9].repeat(8);
    for every in 1..=BEAT + 10 {
        for phrase in ["4 5 4 -", "4 6 5", "7 - 7"] {
            assert!(
                !dance(&mut before(mimic(phrase)), &sweeps, every),
                "{phrase}, {every}"
            );
        }
    }
}

#[test]
fn a_phrase_that_cannot_be_read_says_why() {
    let level = beat_hall().with(mimic("4 hop")).level();
    assert!(
        level
            .diagnostics()
            .any(|found| found.message.contains("'hop' is no step"))
    );
}

#[test]
fn a_duel_goes_round_by_round_and_a_miss_costs_a_heart() {
    let keeper = object("bell_keeper", 5, 7)
        .with("phrase", "4 5; 6 6")
        .with("round_sets", "round");
    // It calls on beats 4 and 5, and then on the first bar after each answer.
    let mut player = before(keeper);
    assert!(!dance(player.wait(4 * BEAT), &[4, 5], BEAT));
    assert_eq!(player.level.flags().get("round"), 1);
    player.until(|level| level.tally().health == 2);
    player.until(|level| {
        level
            .right_answer()
            .is_some_and(|command| command.digit.is_some())
    });
    assert!(dance(&mut player, &[6, 6], BEAT));
}
