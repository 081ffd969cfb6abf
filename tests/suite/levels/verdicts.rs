//! Asks the checker about levels in memory, and holds each win that it claims against play.

use std::path::Path;
use std::sync::Arc;

use tilebeat::game::Outcome;
use tilebeat::game::classes::Class;
use tilebeat::model::input::KeyEvent;
use tilebeat::model::map::Map;
use tilebeat::solver::{CheckOptions, CheckReport, Checker, Verdict};

use super::drawn::mentions;
use crate::suite::support::rooms::Rooms;

/// The level that play and checks begin in.
pub const FIRST: &str = "level.tmx";

/// A game of one level.
pub fn alone(map: Map) -> Arc<Rooms> {
    Rooms::new([(FIRST, map)])
}

/// Checks a level, and fails if a win that is claimed does not win in play.
pub fn check_level(rooms: &Arc<Rooms>, name: &str, classes: &[Class], budget: f64) -> CheckReport {
    let options = CheckOptions {
        budget,
        levels_around: &|_| rooms.names(),
        ..CheckOptions::default()
    };
    let report = Checker::new(rooms.loader(classes))
        .check(Path::new(name), &options)
        .unwrap();
    if let Verdict::Won { keys, .. } = &report.verdict {
        assert_eq!(outcome_of(rooms, name, classes, keys), Outcome::Won);
    }
    report
}

pub fn check(rooms: &Arc<Rooms>, budget: f64) -> CheckReport {
    check_level(rooms, FIRST, &[], budget)
}

fn outcome_of(rooms: &Arc<Rooms>, name: &str, classes: &[Class], mut keys: &[KeyEvent]) -> Outcome {
    let mut playthrough = rooms.play(name, classes);
    let end = keys.last().unwrap().time;
    playthrough.play_script(&mut keys, end);
    playthrough.level().outcome()
}

#[track_caller]
pub fn assert_won(rooms: &Arc<Rooms>) {
    let report = check(rooms, 1.0);
    assert!(matches!(report.verdict, Verdict::Won { .. }), "{report:?}");
    assert_eq!(report.diagnostics, []);
}

#[track_caller]
pub fn assert_sealed(rooms: &Arc<Rooms>, words: &[&str]) {
    let report = check(rooms, 1.0);
    assert_eq!(report.verdict, Verdict::SealedOff);
    let words = [words, &["sealed off"]].concat();
    assert!(mentions(&report.diagnostics, &words), "{report:?}");
}
