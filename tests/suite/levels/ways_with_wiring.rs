//! What `check` makes of flags, conditions and the objects that set them.

use tilebeat::model::map::{Map, MapObject};
use tilebeat::solver::Verdict;

use super::drawn::{assert_mentions, level, object};
use super::verdicts::{FIRST, alone, assert_sealed, assert_won, check};
use crate::suite::support::rooms::Rooms;
use crate::suite::support::sidecars;

/// The floor of a hall is row 5. The hero starts in column 6, and the goal is in column 22.
fn hall(objects: impl IntoIterator<Item = MapObject>) -> Map {
    let drawing = "
        ########################
        #......................#
        #......................#
        #......................#
        #.....@...............G#
        ########################";
    level("side", drawing, objects)
}

fn at(class: &str, x: i32) -> MapObject {
    object(class, x, 4, 1, 1)
}

/// A door from floor to ceiling, in column 18.
fn door(condition: &str) -> MapObject {
    object("door", 18, 1, 1, 4).with("when", condition)
}

#[test]
fn it_pulls_a_lever_and_rides_the_lift() {
    let drawing = "
        ..............G
        ...........####
        ...........####
        ...........####
        ...........####
        ...........####
        ...........####
        ...........####
        .....@.....####
        ###############";
    let lift = object("moving_platform", 9, 8, 2, 1)
        .with("direction", "up")
        .with("range", 112)
        .with("when", "power");
    let lever = object("lever", 1, 8, 1, 1).with("sets", "power");
    assert_won(&alone(level("side", drawing, [lift, lever])));
}

#[test]
fn it_pulls_only_the_right_levers() {
    assert_won(&alone(hall([
        at("lever", 1).with("sets", "a"),
        at("lever", 9).with("sets", "b"),
        at("lever", 13).with("sets", "c"),
        door("a and not b and c"),
    ])));
}

#[test]
fn it_pushes_a_crate_onto_a_plate() {
    assert_won(&alone(hall([
        at("push_crate", 4),
        at("plate", 1).with("sets", "pressed"),
        door("pressed"),
    ])));
}

#[test]
fn it_runs_through_a_timed_door() {
    assert_won(&alone(hall([
        at("plate", 2).with("sets", "pressed"),
        at("timer", 1)
            .with("when", "pressed")
            .with("linger", 4)
            .with("sets", "open"),
        door("open"),
    ])));
}

#[test]
fn it_waits_for_the_beat() {
    let metronome = at("metronome", 1).with("off_beats", 8).with("sets", "tick");
    assert_won(&alone(hall([metronome, door("tick")])));
}

#[test]
fn it_takes_all_coins_and_beats_all_enemies() {
    assert_won(&alone(hall([
        at("coin", 1),
        object("coin", 12, 2, 1, 1),
        at("enemy", 2),
        at("enemy", 14).with("health", 2),
        door("all coins and no enemies"),
    ])));
}

#[test]
fn it_earns_coins_and_buys_its_way() {
    let text = "Hello.\nA toll.\n[when coins >= 2] [sets paid, coins - 2] Pass.";
    assert_won(&alone(hall([
        at("coin", 1),
        at("coin", 2),
        at("talker", 12).with("text", text),
        door("paid"),
    ])));
}

#[test]
fn it_beats_a_boss_that_shoots() {
    let classes = "
        [classes.boss]
        components = ['health', 'damage', 'patrol', 'shoot', 'phases']
        health = 6
        sets = 'beaten'
        [[classes.boss.phases]]
        health = 3
        speed = 60
        shots = 3";
    let mut map = hall([at("boss", 14), door("beaten")]);
    map.sidecars = sidecars(classes);
    assert_won(&alone(map));
}

#[test]
fn a_lever_in_one_room_opens_a_door_in_another() {
    let cellar = level(
        "side",
        "
        ##########
        #........#
        #..@.....#
        ##########",
        [
            object("portal", 1, 2, 1, 1).with("map", FIRST),
            object("lever", 8, 2, 1, 1).with("sets", "power"),
        ],
    );
    let first = hall([at("portal", 1).with("map", "cellar"), door("power")]);
    assert_won(&Rooms::new([(FIRST, first), ("cellar", cellar)]));
}

#[test]
fn a_lever_behind_its_own_door_seals_the_goal_off() {
    let map = hall([at("lever", 20).with("sets", "power"), door("power")]);
    assert_sealed(&alone(map), &["nothing within reach opens the door"]);
}

#[test]
fn too_few_gems_seal_the_goal_off() {
    let gem = |x: i32| at("coin", x).with("sets", "gems");
    let map = hall([gem(1), gem(2), gem(20), door("gems >= 3")]);
    assert_sealed(&alone(map), &["nothing within reach opens the door"]);
}

#[test]
fn a_misspelt_flag_is_named_at_both_ends() {
    let map = hall([at("lever", 1).with("sets", "power"), door("powr")]);
    let report = check(&alone(map), 1.0);
    assert_eq!(report.verdict, Verdict::SealedOff);
    let nothing_sets = ["nothing sets the flag 'powr'", "did you mean 'power'"];
    assert_mentions(&report.diagnostics, &nothing_sets);
    assert_mentions(&report.diagnostics, &["nothing reads the flag 'power'"]);
}

#[test]
fn a_flag_that_nothing_sets_in_a_later_room_is_named() {
    let porch = "
        .@..
        ####";
    let portal = object("portal", 3, 0, 1, 1).with("map", "hall");
    // The crate keeps the goal from being proved sealed off.
    let last = hall([at("push_crate", 3), door("power")]);
    let rooms = Rooms::new([(FIRST, level("side", porch, [portal])), ("hall", last)]);
    let report = check(&rooms, 0.05);
    assert_mentions(
        &report.diagnostics,
        &["in hall", "nothing sets the flag 'power'"],
    );
}

#[test]
fn a_lamp_is_not_blamed_for_a_lift_that_never_moves() {
    let drawing = "
        ......G
        .....##
        .....##
        .....##
        .....##
        .....##
        .....##
        .....##
        .@...##
        #######";
    let lift = object("moving_platform", 3, 8, 2, 1)
        .with("direction", "up")
        .with("range", 112);
    let objects = [object("lamp", 0, 8, 1, 1), lift];
    let map = level(
        "side",
        drawing,
        objects.map(|object| object.with("when", "power")),
    );
    assert_sealed(&alone(map), &["meets the condition of", "moving_platform"]);
}
