//! Flags, the objects that set them, and conditions on them.

use tilebeat::game::Outcome;
use tilebeat::model::input::Key;
use tilebeat::model::map::{MapObject, Value};

use super::player::Player;
use super::test_map::{hall, object};

/// The x at which a door in column 10 stops the hero.
const BEFORE_THE_DOOR: f32 = 160.0;

/// An object on the hall's floor. The hero starts in column 1.
fn at(class: &str, column: i32) -> MapObject {
    object(class, column, 7)
}

fn flag(player: &Player, name: &str) -> i32 {
    player.level.flags().get(name)
}

fn messages(player: &Player) -> String {
    let diagnostics = player.level.diagnostics();
    let texts: Vec<String> = diagnostics.map(ToString::to_string).collect();
    texts.join("\n")
}

/// Whether `condition` holds while `gems` is 3, `power` is 1 and `alarm` is 0.
fn holds(condition: &str) -> bool {
    let mut player = hall([
        at("switch", 1).with("sets", "Gems + 3; power"),
        at("switch", 20).with("sets", "alarm, power"),
        at("goal", 10).with("when", condition),
    ]);
    assert_eq!(messages(&player), "");
    player.wait(3).all("goal").len() == 1
}

#[test]
fn conditions_are_read_as_people_type_them() {
    for condition in [
        "power",
        " POWER ",
        "not\u{a0}e\u{301}tage",
        "not alarm",
        "no alarm",
        "!alarm",
        "gems>=3",
        "gems > 2",
        "gems == 3",
        "gems != -1",
        "all gems",
        "all coins",
        "no enemies",
        "alarm or power",
        "power && gems < 4",
        "power or alarm and gems = 0",
        "not (alarm or gems <= 2)",
    ] {
        assert!(holds(condition), "{condition}");
    }
    for condition in [
        "alarm",
        "gems > 3",
        "gems < 3",
        "all power",
        "all misspelt",
        "not power or alarm",
        "(power or alarm) and gems = 0",
    ] {
        assert!(!holds(condition), "{condition}");
    }
}

#[test]
fn a_condition_that_cannot_be_read_says_why_and_never_holds() {
    let too_deep = "(".repeat(100);
    let too_long = "a or ".repeat(300);
    for (condition, cause) in [
        ("gems >=", "expected a whole number at the end"),
        ("gems > 99999999999", "expected a whole number, not"),
        ("red door", "expected 'and' or 'or', not 'door'"),
        ("(a or b", "expected ')'"),
        ("a and", "expected a flag's name"),
        (&too_deep, "nested more than"),
        (&too_long, "longer than"),
    ] {
        let mut player = hall([at("goal", 10).with("when", condition)]);
        assert!(messages(&player).contains(cause), "{}", messages(&player));
        assert_eq!(player.wait(2).all("goal"), []);
    }
}

#[test]
fn the_games_own_counts_cannot_be_set() {
    let player = hall([at("switch", 5).with("sets", "enemies")]);
    assert!(messages(&player).contains("the game itself counts 'enemies'"));
}

#[test]
fn a_lever_goes_both_ways_by_the_talk_key_or_a_punch() {
    let mut player = hall([at("lever", 2).with("sets", "power")]);
    assert_eq!(flag(player.wait(5), "power"), 0);
    assert_eq!(flag(player.tap(Key::E).wait(5), "power"), 1);
    assert_eq!(flag(player.tap(Key::E).wait(5), "power"), 0);
    assert_eq!(flag(player.tap(Key::J).wait(40), "power"), 1);
}

#[test]
fn a_door_is_wired_by_a_flag_by_its_name_or_by_the_picker() {
    let mut named_door = at("door", 10);
    named_door.name = "gate".into();
    // The first object after the hero has the id 2.
    for (switch, door) in [
        (
            at("switch", 0).with("sets", "open"),
            at("door", 10).with("when", "open"),
        ),
        (at("switch", 0).with("opens", "gate"), named_door),
        (
            at("switch", 0),
            at("door", 10).with("wired_to", Value::Object(2)),
        ),
    ] {
        let mut player = hall([switch, door, at("key", 5)]);
        assert_eq!(messages(&player), "");
        assert!(player.run_right(120) < BEFORE_THE_DOOR);
        player.hold(Key::A, 0..120).wait(130);
        assert!(player.run_right(180) > BEFORE_THE_DOOR + 32.0);
    }
}

#[test]
fn one_object_can_work_several_doors_and_a_door_can_wait_for_several_objects() {
    let picked = |ids: [u32; 2]| Value::List(ids.map(Value::Object).into());
    let mut player = hall([
        at("switch", 3).with("opens", picked([3, 4])),
        at("door", 8),
        at("door", 10),
    ]);
    assert_eq!(messages(&player), "");
    assert!(player.run_right(180) > BEFORE_THE_DOOR + 32.0);

    for (second_column, opens) in [(5, true), (20, false)] {
        let mut player = hall([
            at("switch", 3),
            at("switch", second_column),
            at("door", 10).with("wired_to", picked([2, 3])),
        ]);
        assert_eq!(player.run_right(180) > BEFORE_THE_DOOR, opens);
    }
}

#[test]
fn a_platform_moves_only_while_its_condition_holds() {
    let mut player = hall([
        at("lever", 2).with("sets", "power"),
        object("moving_platform", 10, 4).with("when", "power"),
    ]);
    assert_eq!(player.area_covered_by("moving_platform", 60).w, 0.0);
    let start = player.all("moving_platform")[0];
    player.tap(Key::E).wait(30).tap(Key::E).wait(3);
    // Half a second at 40 pixels a second.
    let distance = player.all("moving_platform")[0].x - start.x;
    assert!((distance - 20.0).abs() <= 1.0, "{distance}");
    assert_eq!(player.area_covered_by("moving_platform", 60).w, 0.0);
}

#[test]
fn what_is_switched_off_neither_blocks_nor_hurts() {
    let mut player = hall([
        at("obstacle", 5).with("when", "alarm"),
        at("hazard", 7).with("when", "alarm"),
        at("enemy", 9).with("when", "alarm"),
        at("trigger", 14).with("sets", "alarm"),
    ]);
    assert!(player.run_right(150) > 14.0 * 16.0);
    assert_eq!(player.health(), 3);
    assert_eq!(player.all("obstacle").len(), 1);
    assert_eq!(player.all("enemy").len(), 1);
}

#[test]
fn a_goal_can_wait_for_all_coins_and_no_enemies() {
    let mut player = hall([
        at("goal", 1).with("when", "all coins and no enemies"),
        at("coin", 0),
        at("enemy", 2).with("speed", 0),
    ]);
    player.wait(5).tap(Key::J).wait(60);
    assert_eq!(player.all("enemy"), []);
    assert_eq!(player.all("goal"), []);
    player.hold(Key::A, 0..30).hold(Key::D, 30..60);
    player.until(|level| level.outcome() == Outcome::Won);
}

#[test]
fn a_timer_lingers_after_its_plate_is_left() {
    let mut player = hall([
        at("plate", 1).with("sets", "pressed"),
        at("timer", 20)
            .with("when", "pressed")
            .with("delay", 0.5)
            .with("linger", 1)
            .with("sets", "open"),
    ]);
    assert_eq!(flag(player.wait(25), "pressed"), 1);
    assert_eq!(flag(&player, "open"), 0);
    assert_eq!(flag(player.wait(10), "open"), 1);
    player.hold(Key::D, 0..30);
    player.until(|level| level.flags().get("pressed") == 0);
    assert_eq!(flag(player.wait(55), "open"), 1);
    assert_eq!(flag(player.wait(10), "open"), 0);
}

#[test]
fn a_trigger_stays_on_unless_it_is_told_not_to() {
    let mut player = hall([
        at("trigger", 1).with("sets", "been"),
        at("trigger", 1)
            .with("sets", "here")
            .with("stays_on", false),
    ]);
    assert_eq!(flag(player.wait(3), "here"), 1);
    player.run_right(40);
    assert_eq!(flag(&player, "here"), 0);
    assert_eq!(flag(&player, "been"), 1);
}

#[test]
fn a_metronome_follows_the_beat() {
    // A beat is 30 ticks.
    let mut player = hall([at("metronome", 20)
        .with("on_beats", 1)
        .with("off_beats", 2)
        .with("sets", "tick")]);
    player.wait(15);
    let mut counts = Vec::new();
    for _ in 0..6 {
        counts.push(flag(&player, "tick"));
        player.wait(30);
    }
    assert_eq!(counts, [1, 0, 0, 1, 0, 0]);
}

#[test]
fn dialogue_reads_and_sets_flags_and_charges_once() {
    let text = "Hello.\r\n\r\n[when coins >= 5] [sets paid, coins - 5] Thanks.\r\nBye.";
    let mut player = hall([
        at("talker", 2).with("text", text).with("sets", "met"),
        at("coin", 0).with("worth", 12),
    ]);
    let talk = |player: &mut Player, presses: u32| {
        for _ in 0..presses {
            player.tap(Key::E).wait(5);
        }
    };
    talk(&mut player, 2);
    assert_eq!(flag(&player, "met"), 0);
    talk(&mut player, 1);
    assert_eq!(flag(&player, "met"), 1);
    assert_eq!(flag(&player, "paid"), 0);

    player.hold(Key::A, 0..20).hold(Key::D, 20..35).wait(45);
    assert_eq!(flag(&player, "coins"), 12);
    talk(&mut player, 8);
    assert_eq!(flag(&player, "paid"), 1);
    assert_eq!(player.level.coins_held(), 7);
}

#[test]
fn conditions_that_wait_for_each_other_are_refused() {
    let waiting = |class: &str, column: i32, when: &str, sets: &str| {
        at(class, column).with("when", when).with("sets", sets)
    };
    let stuck = hall([
        waiting("switch", 4, "a", "b"),
        waiting("switch", 6, "b", "a"),
    ]);
    assert!(messages(&stuck).contains("in a circle"));
    let flickering = hall([waiting("timer", 4, "not a", "a")]);
    assert!(messages(&flickering).contains("in a circle"));
    let hiding_itself = hall([waiting("switch", 4, "not a", "a")]);
    assert_eq!(messages(&hiding_itself), "");
}

#[test]
fn dialogue_may_have_any_line_ends_and_spaces() {
    let text = "Hello.\r[Sets\u{a0}first] [sets\tsecond] Bye.";
    let mut player = hall([at("talker", 2).with("text", text)]);
    player.tap(Key::E).wait(5).tap(Key::E).wait(5);
    assert_eq!([flag(&player, "first"), flag(&player, "second")], [1, 1]);
}

#[test]
fn dialogue_that_is_wrong_or_too_long_says_why() {
    for (text, cause) in [
        ("a\n".repeat(101), "at most 100 pages"),
        ("a".repeat(2001), "of 2000 letters"),
        ("[when a and] Hello.".to_owned(), "expected a flag's name"),
        (
            "Hi.\n[When a Hello.".to_owned(),
            "page 2 has a '[' with no ']'",
        ),
        ("[sets keys] Hello.".to_owned(), "the game itself counts"),
    ] {
        let player = hall([at("talker", 2).with("text", text)]);
        assert!(messages(&player).contains(cause), "{}", messages(&player));
    }
}
