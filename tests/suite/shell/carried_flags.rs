//! The flags that the story's levels leave for later ones, in play and in `check`.

use serde_json::Value;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::level::LevelScene;
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::model::input::Key;

use super::games::{game_folders, open_title, playing_level, win};
use super::{goal, object, write_corridor};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, assert_contains};

/// A game in `trip/` with a level for each list of objects. They are `maps/1.tmx` and so on, and each ends in a goal.
fn story_of(levels: &[&[String]]) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut paths = Vec::new();
    for (number, objects) in (1..).zip(levels) {
        let path = format!("maps/{number}.tmx");
        write_corridor(
            &sandbox,
            &format!("trip/{path}"),
            &[objects.concat(), goal(224)],
        );
        paths.push(path);
    }
    sandbox.write(
        "trip/game.toml",
        format!("title = 'Trip'\nid = 'trip'\nlevels = {paths:?}"),
    );
    sandbox
}

/// An area that no hero can get past without setting its flags.
pub(super) fn trigger(sets: &str) -> String {
    floor_to_sky("trigger", 100, "sets", sets)
}

/// A door that no hero can jump over.
pub(super) fn door(when: &str) -> String {
    floor_to_sky("door", 200, "when", when)
}

pub(super) fn floor_to_sky(class: &str, x: u32, property: &str, value: &str) -> String {
    let small = object(class, "", x, &[(property, value)]);
    small.replace(
        r#"y="160" width="16" height="16""#,
        r#"y="0" width="16" height="176""#,
    )
}

/// A lever behind the start, which the way to the goal does not need.
fn lever(sets: &str) -> String {
    object("lever", "", 4, &[("sets", sets)])
}

pub(super) fn open_level(sandbox: &Sandbox, number: u32, options: PlayOptions) -> Rig {
    let choice = LevelChoice::at(sandbox.path(format!("trip/maps/{number}.tmx")));
    Rig::with_folders(game_folders(sandbox, "trip"), |services| {
        Box::new(LevelScene::open_now(choice, options, services).unwrap())
    })
}

pub(super) fn wins_by_walking(mut rig: Rig) -> bool {
    rig.hold(Key::D, 5.0);
    rig.state()["outcome"] == "won"
}

pub(super) fn wins_level(sandbox: &Sandbox, number: u32) -> bool {
    wins_by_walking(open_level(sandbox, number, PlayOptions::default()))
}

pub(super) fn check(sandbox: &Sandbox, path: &str) -> Value {
    serde_json::from_slice(&sandbox.run(&["check", path, "--json"]).stdout).unwrap()
}

pub(super) fn verdicts(report: &Value) -> Vec<&str> {
    let files = report["files"].as_array().unwrap();
    files
        .iter()
        .filter_map(|file| file["verdict"].as_str())
        .collect()
}

#[test]
fn a_flag_of_a_won_level_opens_a_door_in_a_later_run() {
    let sandbox = story_of(&[&[trigger("power")], &[], &[door("power")]]);
    assert!(!wins_level(&sandbox, 3));
    let mut rig = open_title(&sandbox, "trip");
    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
    win(&mut rig);
    win(&mut rig);
    drop(rig);

    let mut rig = open_title(&sandbox, "trip");
    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
    assert_eq!(playing_level(&rig), "maps/3.tmx");
    assert!(wins_by_walking(rig));
}

#[test]
fn a_second_win_does_not_double_a_counter_and_later_levels_add_nothing() {
    let level = [trigger("gems + 2"), door("gems = 2")];
    let sandbox = story_of(&[&level, &[trigger("gems"), door("gems = 3")]]);
    for number in [1, 1, 2, 2, 1] {
        assert!(wins_level(&sandbox, number), "level {number}");
    }
}

#[test]
fn a_recording_gets_no_flags_from_the_saves() {
    let sandbox = story_of(&[&[trigger("power")], &[door("power")]]);
    assert!(wins_level(&sandbox, 1));
    let options = PlayOptions {
        records: true,
        ..PlayOptions::default()
    };
    assert!(!wins_by_walking(open_level(&sandbox, 2, options)));
    assert!(wins_level(&sandbox, 2));
}

#[test]
fn progress_from_before_flags_were_saved_opens_whole() {
    let sandbox = story_of(&[&[], &[]]);
    let version_2 = r#"{"version": 2, "data": {"cleared": ["maps/1.tmx"], "records": {"maps/1.tmx":
        [{"time": 4500000, "coins": 2, "coins_in_level": 3, "rooms": {"": 77}}]}}}"#;
    sandbox.write("home/games/trip/progress.json", version_2);
    assert!(wins_level(&sandbox, 2));

    let old: Value = serde_json::from_str(version_2).unwrap();
    let new: Value =
        serde_json::from_str(&sandbox.read_text("home/games/trip/progress.json")).unwrap();
    assert_eq!(new["version"], 4);
    assert_eq!(
        new["data"]["cleared"],
        serde_json::json!(["maps/1.tmx", "maps/2.tmx"])
    );
    assert_eq!(
        new["data"]["records"]["maps/1.tmx"],
        old["data"]["records"]["maps/1.tmx"]
    );
}

#[test]
fn check_wins_a_level_with_the_flags_of_earlier_wins() {
    let sandbox = story_of(&[
        &[trigger("gems")],
        &[trigger("gems + 2")],
        &[door("gems = 3")],
    ]);
    let report = check(&sandbox, "trip");
    assert_eq!(verdicts(&report), ["won"; 3]);
    assert_eq!(report["findings"], serde_json::json!([]));
    assert_eq!(verdicts(&check(&sandbox, "trip/maps/3.tmx")), ["won"]);
}

#[test]
fn check_goes_back_for_levers_that_only_later_levels_need() {
    let second = [lever("water"), door("power")];
    let sandbox = story_of(&[&[lever("power")], &second, &[door("water")]]);
    assert_eq!(verdicts(&check(&sandbox, "trip")), ["won"; 3]);
}

#[test]
fn check_seals_off_a_goal_that_no_earlier_level_can_open() {
    let too_few = story_of(&[&[trigger("gems + 2")], &[door("gems > 2")]]);
    assert_eq!(verdicts(&check(&too_few, "trip")), ["won", "sealed off"]);
    let too_late = story_of(&[&[door("power")], &[trigger("power")]]);
    assert_eq!(verdicts(&check(&too_late, "trip")), ["sealed off", "won"]);
}

#[test]
fn check_does_not_seal_off_a_goal_because_of_the_ways_that_it_chose() {
    let sandbox = story_of(&[&[trigger("alarm")], &[door("not alarm")]]);
    let report = check(&sandbox, "trip");
    assert_eq!(verdicts(&report), ["won", "not decided"]);
    assert_contains(
        &report["findings"].to_string(),
        "needs flags from earlier levels",
    );
}
