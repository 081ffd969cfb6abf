//! Leaving a wired level of the story, and going on with it later.

use std::fs;

use serde_json::{Value, json};
use tilebeat::base::Micros;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::level::LevelScene;
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};

use super::games::{game_folders, open_title, playing_level, win};
use super::{coin, goal, object, portal, write_corridor};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, assert_contains};

const ONE: &str = "trip/maps/one.tmx";
const CAVE: &str = "trip/maps/cave.tmx";
const ATTEMPTS: &str = "home/games/trip/attempts.json";
/// Where the hero's feet are at the start of a corridor.
const START_X: f64 = 40.0;

fn game_with(objects: &[String]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "trip/game.toml",
        "title = 'Trip'\nid = 'trip'\nstart = 'maps/one.tmx'",
    );
    write_corridor(&sandbox, ONE, objects);
    sandbox
}

/// The lever is within reach of the start.
fn lever() -> String {
    object("lever", "", 36, &[("sets", "power")])
}

fn powered_door(x: u32) -> String {
    object("door", "", x, &[("when", "power")])
}

fn checkpoint(x: u32) -> String {
    object("checkpoint", "", x, &[])
}

fn lever_game() -> Sandbox {
    game_with(&[lever(), checkpoint(100), powered_door(200), goal(260)])
}

/// The first room has a lever, a coin and a key. The cave behind it needs the lever and the key.
fn cave_game() -> Sandbox {
    let way_in = object("portal", "", 150, &[("map", "cave.tmx"), ("to", "mouth")]);
    let sandbox = game_with(&[lever(), coin(70), object("key", "", 100, &[]), way_in]);
    write_cave(&sandbox, 80);
    sandbox
}

fn write_cave(sandbox: &Sandbox, mouth_x: u32) {
    let mouth = object("lamp", "mouth", mouth_x, &[]);
    let key_door = object("door", "", 240, &[]);
    write_corridor(
        sandbox,
        CAVE,
        &[mouth, powered_door(200), key_door, goal(280)],
    );
}

fn open_story(sandbox: &Sandbox) -> Rig {
    let mut rig = open_title(sandbox, "trip");
    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
    rig
}

fn close_window(mut rig: Rig) {
    rig.app.handle(InputEvent::Quit);
}

fn hero_x(rig: &Rig) -> f64 {
    rig.state()["player"]["x"].as_f64().unwrap()
}

/// Walks right until `has_arrived`, which must happen within ten seconds.
fn walk_until(rig: &mut Rig, has_arrived: impl Fn(&Rig) -> bool) {
    rig.send_key(Key::D, true);
    for _ in 0..200 {
        rig.wait(0.05);
        if has_arrived(rig) {
            rig.send_key(Key::D, false);
            return;
        }
    }
    panic!("the hero got no further than {}", rig.state());
}

fn pull_lever_and_pass_checkpoint(sandbox: &Sandbox) -> Rig {
    let mut rig = open_story(sandbox);
    rig.press(&[Key::E]);
    walk_until(&mut rig, |rig| hero_x(rig) > 140.0);
    rig
}

fn pull_lever_and_enter_cave(sandbox: &Sandbox) -> Rig {
    let mut rig = open_story(sandbox);
    rig.press(&[Key::E]);
    walk_until(&mut rig, |rig| playing_level(rig) == "maps/cave.tmx");
    rig
}

fn wins_by_walking(rig: &mut Rig) -> bool {
    rig.hold(Key::D, 5.0);
    rig.state()["outcome"] == "won"
}

fn best_time(rig: &Rig) -> Option<Micros> {
    let records = rig.app.services.progress.records_of("maps/one.tmx");
    records[0].record.time
}

#[test]
fn a_lever_stays_pulled_when_the_window_is_closed() {
    let sandbox = lever_game();
    let mut rig = open_story(&sandbox);
    rig.press(&[Key::E]);
    close_window(rig);
    assert!(wins_by_walking(&mut open_story(&sandbox)));
}

#[test]
fn a_lever_that_was_pulled_back_stays_off() {
    let sandbox = lever_game();
    let mut rig = open_story(&sandbox);
    rig.press(&[Key::E]);
    close_window(rig);
    let mut rig = open_story(&sandbox);
    rig.press(&[Key::E]);
    close_window(rig);
    assert!(!wins_by_walking(&mut open_story(&sandbox)));
}

#[test]
fn leaving_by_the_menu_keeps_the_checkpoint_and_the_time() {
    let sandbox = lever_game();
    let mut rig = pull_lever_and_pass_checkpoint(&sandbox);
    rig.wait(10.0);
    rig.press(&[Key::ESCAPE, Key::UP, Key::RETURN]);
    assert!(rig.app.report().is_none());

    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
    assert_eq!(hero_x(&rig), 108.0);
    assert!(wins_by_walking(&mut rig));
    assert!(best_time(&rig).unwrap() > Micros::from_seconds(11.0));
}

#[test]
fn a_checkpoint_saves_without_a_clean_exit() {
    let sandbox = lever_game();
    drop(pull_lever_and_pass_checkpoint(&sandbox));
    assert_eq!(hero_x(&open_story(&sandbox)), 108.0);
}

#[test]
fn entering_a_room_saves_the_flags_keys_and_coins_of_the_last() {
    let sandbox = cave_game();
    drop(pull_lever_and_enter_cave(&sandbox));
    fs::rename(sandbox.path("trip"), sandbox.path("moved")).unwrap();

    let mut rig = open_title(&sandbox, "moved");
    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
    assert_eq!(playing_level(&rig), "maps/cave.tmx");
    assert_eq!(hero_x(&rig), 88.0);
    assert_eq!(rig.state()["coins"], 1);
    assert!(wins_by_walking(&mut rig));
    assert!(best_time(&rig).is_some());
    assert_eq!(rig.app.services.diagnostics, []);
}

#[test]
fn pickups_beaten_enemies_and_talks_are_saved() {
    let sandbox = game_with(&[
        object("sage", "", 36, &[("text", "[sets told] Go east.")]),
        object("boss", "", 50, &[]),
        object("heart", "", 100, &[]),
        object("door", "", 200, &[("when", "told and beaten")]),
        goal(260),
    ]);
    let classes = "
        [classes.sage]
        components = ['talk']
        [classes.boss]
        components = ['health']
        sets = 'beaten'
        [classes.heart]
        components = ['pickup']
        sets = 'hearts + 2'";
    sandbox.write(
        "trip/game.toml",
        sandbox.read_text("trip/game.toml") + classes,
    );
    let mut rig = open_story(&sandbox);
    let hearts = rig.state()["player"]["health"].as_u64().unwrap();
    rig.press(&[Key::E, Key::E, Key::J]);
    walk_until(&mut rig, |rig| hero_x(rig) > 140.0);
    close_window(rig);

    let mut rig = open_story(&sandbox);
    assert_eq!(rig.state()["player"]["health"], hearts + 2);
    let actors = rig.state()["actors"].to_string();
    assert!(
        !actors.contains("boss") && !actors.contains("heart"),
        "{actors}"
    );
    assert!(wins_by_walking(&mut rig));
}

#[test]
fn an_assist_before_the_save_still_rules_out_a_best_time() {
    let sandbox = lever_game();
    let mut rig = pull_lever_and_pass_checkpoint(&sandbox);
    for is_on in [true, false] {
        let settings = &mut rig.app.services.settings;
        settings.change(move |settings| settings.no_damage = is_on);
        rig.wait(0.1);
    }
    close_window(rig);
    let mut rig = open_story(&sandbox);
    assert!(wins_by_walking(&mut rig));
    assert_eq!(best_time(&rig), None);
}

#[test]
fn a_win_and_a_restart_each_clear_the_save() {
    let restart: fn(&mut Rig) = |rig| rig.press(&[Key::R, Key::R]);
    for end_attempt in [win, restart] {
        let sandbox = lever_game();
        let mut rig = pull_lever_and_pass_checkpoint(&sandbox);
        end_attempt(&mut rig);
        close_window(rig);
        let mut rig = open_story(&sandbox);
        assert!(rig.app.services.attempts.is_empty());
        assert_eq!(hero_x(&rig), START_X);
        assert!(!wins_by_walking(&mut rig));
    }
}

#[test]
fn a_level_with_no_wiring_is_not_saved() {
    let sandbox = game_with(&[coin(70), checkpoint(100), portal(150, "cave.tmx")]);
    write_corridor(&sandbox, CAVE, &[goal(260)]);
    close_window(pull_lever_and_enter_cave(&sandbox));
    assert!(!sandbox.path(ATTEMPTS).exists());
    assert_eq!(playing_level(&open_story(&sandbox)), "maps/one.tmx");
}

#[test]
fn a_recording_starts_afresh_and_leaves_the_save_alone() {
    let sandbox = lever_game();
    close_window(pull_lever_and_pass_checkpoint(&sandbox));
    let saved = sandbox.read_text(ATTEMPTS);
    let mut rig = Rig::with_folders(game_folders(&sandbox, "trip"), |services| {
        let options = PlayOptions {
            records: true,
            ..PlayOptions::default()
        };
        let choice = LevelChoice::at(sandbox.path(ONE));
        Box::new(LevelScene::open_now(choice, options, services).unwrap())
    });
    assert_eq!(hero_x(&rig), START_X);
    assert!(!wins_by_walking(&mut rig));
    close_window(rig);
    assert_eq!(sandbox.read_text(ATTEMPTS), saved);
}

#[test]
fn after_an_edit_the_hero_returns_to_its_checkpoint_only_if_that_is_still_there() {
    for (checkpoint_x, expected_x) in [(100, 108.0), (160, START_X)] {
        let sandbox = lever_game();
        close_window(pull_lever_and_pass_checkpoint(&sandbox));
        let objects = [
            coin(180),
            goal(260),
            powered_door(220),
            checkpoint(checkpoint_x),
            lever(),
        ];
        write_corridor(&sandbox, ONE, &objects);
        let mut rig = open_story(&sandbox);
        assert_eq!(hero_x(&rig), expected_x);
        assert!(wins_by_walking(&mut rig));
        assert_eq!(best_time(&rig), None);
    }
}

#[test]
fn the_hero_follows_an_entrance_that_has_been_moved() {
    let sandbox = cave_game();
    close_window(pull_lever_and_enter_cave(&sandbox));
    write_cave(&sandbox, 120);
    assert_eq!(hero_x(&open_story(&sandbox)), 128.0);
}

#[test]
fn a_saved_room_that_is_gone_leads_back_to_the_start() {
    let sandbox = cave_game();
    close_window(pull_lever_and_enter_cave(&sandbox));
    fs::remove_file(sandbox.path(CAVE)).unwrap();
    let mut rig = open_story(&sandbox);
    assert_eq!(playing_level(&rig), "maps/one.tmx");
    assert_eq!(hero_x(&rig), START_X);
    let messages = format!("{:?}", rig.app.services.diagnostics);
    assert_contains(&messages, "the saved game goes on without this room");

    write_cave(&sandbox, 80);
    walk_until(&mut rig, |rig| rig.state()["outcome"] == "won");
}

#[test]
fn a_damaged_file_is_reported_and_loses_nothing_else() {
    let sandbox = lever_game();
    let mut rig = pull_lever_and_pass_checkpoint(&sandbox);
    assert!(wins_by_walking(&mut rig));
    close_window(rig);
    sandbox.write(ATTEMPTS, r#"{"version": 1, "data": {"maps/one.tmx": {"ti"#);
    let rig = open_story(&sandbox);
    assert_contains(
        &rig.app.services.diagnostics[0].to_string(),
        "attempts.damaged-1.json",
    );
    assert_eq!(hero_x(&rig), START_X);
    assert!(best_time(&rig).is_some());
}

#[test]
fn wild_values_in_a_save_still_give_a_level_that_can_be_won() {
    let sandbox = lever_game();
    close_window(pull_lever_and_pass_checkpoint(&sandbox));
    let file: Value = serde_json::from_str(&sandbox.read_text(ATTEMPTS)).unwrap();
    let attempt = &file["data"]["maps/one.tmx"];
    for (field, value) in [
        ("/time", json!(i64::MAX)),
        ("/time", json!(i64::MIN)),
        ("/checkpoint", json!([1e38, -1e38])),
        ("/checkpoint", json!([100, 190])),
        ("/caveats", json!(255)),
        ("/visited", json!([attempt["room"], attempt["room"]])),
        ("/room/changes/coins", json!(u32::MAX)),
    ] {
        let mut changed = file.clone();
        *changed["data"]["maps/one.tmx"].pointer_mut(field).unwrap() = value;
        sandbox.write(ATTEMPTS, changed.to_string());
        assert!(wins_by_walking(&mut open_story(&sandbox)), "{field}");
    }
}

#[test]
fn a_bell_is_not_saved_as_rung_before_its_song_is_cleared() {
    let bell = object(
        "bell",
        "",
        150,
        &[("chart", "../charts/one.csv"), ("sets", "power")],
    );
    let sandbox = game_with(&[checkpoint(100), bell, powered_door(200), goal(260)]);
    sandbox.write("trip/charts/one.csv", "30.0\n");
    let mut rig = open_story(&sandbox);
    rig.hold(Key::D, 3.0);
    assert!(hero_x(&rig) > 130.0);
    close_window(rig);
    let mut rig = open_story(&sandbox);
    assert_eq!(hero_x(&rig), 108.0);
    assert!(!wins_by_walking(&mut rig));
}

/// The file is as version 1 wrote it. It must open in every later release: add a new one, never edit this.
#[test]
fn version_1_attempts_open_whole() {
    let key = object("key", "", 75, &[]);
    let key_door = object("door", "", 230, &[]);
    let sandbox = game_with(&[
        lever(),
        coin(60),
        key,
        checkpoint(100),
        powered_door(200),
        key_door,
        goal(260),
    ]);
    sandbox.write(ATTEMPTS, include_str!("saved/attempts-1.json"));
    let mut rig = open_story(&sandbox);
    assert_eq!(hero_x(&rig), 108.0);
    assert_eq!(rig.state()["coins"], 1);
    assert!(wins_by_walking(&mut rig));
}
