//! Whether a game of several rooms can be won.

use std::path::Path;
use std::sync::Arc;

use tilebeat::formats::keys;
use tilebeat::model::map::{Map, MapObject};
use tilebeat::solver::{CheckOptions, CheckReport, Checker, Verdict};

use super::drawn::{level, mentions, object};
use super::verdicts::{FIRST, alone, assert_sealed, assert_won, check, check_level};
use crate::suite::support::rooms::Rooms;

/// A corridor that is too low to jump over anything in it.
fn corridor(objects: impl IntoIterator<Item = MapObject>) -> Map {
    let drawing = "
        ##############
        .....@........
        ##############";
    level("side", drawing, objects)
}

fn at(class: &str, x: i32) -> MapObject {
    object(class, x, 1, 1, 1)
}

fn portal(x: i32, map: &str) -> MapObject {
    at("portal", x).with("map", map)
}

#[test]
fn a_portal_that_fills_the_way_to_the_goal_is_no_win() {
    let rooms = Rooms::new([
        (FIRST, corridor([portal(8, "b"), at("goal", 12)])),
        ("b", corridor([])),
    ]);
    assert_eq!(check(&rooms, 0.02).verdict, Verdict::NotDecided);
}

#[test]
fn a_key_opens_a_door_in_a_later_room() {
    let locked = || corridor([at("door", 8), at("goal", 12)]);
    let rooms = Rooms::new([
        (FIRST, corridor([at("key", 1), portal(8, "b")])),
        ("b", locked()),
    ]);
    assert_won(&rooms);
    let report = check_level(&rooms, "b", &[], 1.0);
    assert_eq!(report.verdict, Verdict::NotDecided);
    assert!(
        mentions(&report.diagnostics, &["a portal leads here from level.tmx"]),
        "{report:?}"
    );

    rooms.save(FIRST, corridor([portal(8, "b")]));
    assert_sealed(&rooms, &[]);
    assert_eq!(
        check_level(&rooms, "b", &[], 1.0).verdict,
        Verdict::SealedOff
    );
}

#[test]
fn a_key_is_fetched_from_a_side_room_past_a_dead_end() {
    let way_back = |to: &str| portal(0, FIRST).with("to", to);
    let hall = "
        ...................#
        ...................#
        ...................#
        ...................#
        ......@............G
        ####################";
    let doorway = |x, map: &str| object("portal", x, 4, 1, 1).named(map).with("map", map);
    let tall_door = object("door", 18, -9, 1, 14);
    let objects = [doorway(0, "vault"), doorway(9, "cupboard"), tall_door];
    let rooms = Rooms::new([
        (FIRST, level("side", hall, objects)),
        ("cupboard", corridor([way_back("cupboard")])),
        ("vault", corridor([way_back("vault"), at("key", 13)])),
    ]);
    assert_won(&rooms);
}

#[test]
fn a_long_row_of_rooms_is_searched_to_its_end() {
    let rooms = Rooms::new([(FIRST, corridor([at("key", 1), portal(8, "1")]))]);
    for number in 1..30 {
        let next = (number + 1).to_string();
        rooms.save(&number.to_string(), corridor([portal(8, &next)]));
    }
    rooms.save("30", corridor([at("door", 8), at("goal", 12)]));
    assert_won(&rooms);
}

#[test]
fn a_room_that_can_be_come_back_to_does_not_excuse_a_wall_before_it() {
    let walled = corridor([at("obstacle", 8), portal(12, "b").named("door")]);
    let last = corridor([portal(0, FIRST).with("to", "door"), at("goal", 12)]);
    let rooms = Rooms::new([(FIRST, walled), ("b", last)]);
    assert_sealed(&rooms, &[]);
}

#[test]
fn a_coin_may_be_reached_by_another_rooms_portal() {
    let nook = corridor([
        at("goal", 0),
        at("obstacle", 8),
        at("coin", 12).named("nook"),
    ]);
    let rooms = Rooms::new([(FIRST, nook)]);
    let report = check(&rooms, 1.0);
    assert!(mentions(&report.diagnostics, &["coin is out of reach"]));
    rooms.save("b", corridor([portal(8, FIRST).with("to", "nook")]));
    assert_won(&rooms);
}

#[test]
fn rooms_that_lead_to_no_goal_have_none() {
    let rooms = Rooms::new([
        (FIRST, corridor([portal(8, "b")])),
        ("b", corridor([portal(8, FIRST)])),
    ]);
    assert_eq!(check(&rooms, 1.0).verdict, Verdict::NoGoal);
}

fn check_recording(rooms: &Arc<Rooms>, text: &str) -> CheckReport {
    let path = Path::new("level.tmx.keys");
    let keys = keys::read(text.as_bytes(), path).unwrap();
    let options = CheckOptions {
        budget: 0.0,
        recorded: Some((path, &keys)),
        ..CheckOptions::default()
    };
    Checker::new(rooms.loader(&[]))
        .check(Path::new(FIRST), &options)
        .unwrap()
}

#[test]
fn a_recording_may_restart_and_use_portals() {
    let rooms = Rooms::new([
        (FIRST, corridor([portal(0, "trap"), portal(8, "b")])),
        ("trap", corridor([])),
        ("b", corridor([at("goal", 9)])),
    ]);
    let recording = "
        0 down A
        2 up A
        2.1 down R
        2.2 up R
        2.3 down D
        5 up D";
    let report = check_recording(&rooms, recording);
    let Verdict::Won { time, .. } = report.verdict else {
        panic!("{report:?}")
    };
    assert!(time.seconds() < 2.0);
    assert_eq!(report.diagnostics, []);
}

#[test]
fn a_recording_that_flips_the_view_proves_nothing() {
    let drawing = "
        G.
        ..
        ..
        ..
        ..
        ..
        @.
        ##";
    let recording = "
        0 down F2
        0 down W
        3 up W";
    let report = check_recording(&alone(level("side", drawing, [])), recording);
    assert_eq!(report.verdict, Verdict::SealedOff);
    assert!(
        mentions(&report.diagnostics, &["level.tmx.keys", "F2"]),
        "{report:?}"
    );
}
