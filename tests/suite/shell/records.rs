//! Which wins are recorded, and which level a record belongs to.

use serde_json::Value;
use tilebeat::base::{Color, Micros, ivec2};
use tilebeat::formats::picture::encode_png;
use tilebeat::game::app::level::standing;
use tilebeat::game::app::title;
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::main_loop::Game;
use tilebeat::model::input::Key;
use tilebeat::model::picture::Picture;
use tilebeat::model::progress::Record;

use super::{
    coin_and_goal, corridor, goal, object, play_level, portal, record_level, write_corridor,
};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// The level whose record the tests look at.
const LEVEL: &str = "maps/one.tmx";

fn win(sandbox: &Sandbox) -> Rig {
    let mut rig = play_level(sandbox, LEVEL);
    rig.hold(Key::D, 6.0);
    assert_eq!(rig.state()["outcome"], "won");
    rig
}

/// The record that the level list would show.
fn record(rig: &Rig) -> Option<Record> {
    let services = &rig.app.services;
    let loader = services.level_loader();
    let room = loader.read(LevelChoice::at(LEVEL)).unwrap();
    standing(LEVEL, &services.progress, &loader, &room).record
}

fn best_time(rig: &Rig) -> Option<Micros> {
    record(rig)?.time
}

fn hero_y(rig: &Rig) -> Value {
    rig.state()["player"]["y"].clone()
}

#[test]
fn a_win_is_recorded_without_the_time_spent_paused_or_cheering() {
    let sandbox = Sandbox::new();
    write_corridor(&sandbox, LEVEL, &[coin_and_goal()]);
    let mut rig = play_level(&sandbox, LEVEL);
    rig.press(&[Key::ESCAPE]);
    rig.wait(5.0);
    rig.press(&[Key::ESCAPE]);
    rig.hold(Key::D, 4.0);

    let record = record(&rig).unwrap();
    assert_eq!(record.coins, 1);
    assert_eq!(record.coins_in_level, 1);
    let seconds = record.time.unwrap().seconds();
    assert!((1.4..2.1).contains(&seconds), "{record:?}");
    rig.press(&[Key::RETURN]);
    assert!(rig.app.is_over());
}

#[test]
fn an_assisted_win_clears_the_level_but_sets_no_time() {
    let sandbox = Sandbox::new();
    write_corridor(&sandbox, LEVEL, &[coin_and_goal()]);
    let mut rig = play_level(&sandbox, LEVEL);
    let settings = &mut rig.app.services.settings;
    settings.change(|settings| settings.speed = 50);
    rig.wait(2.0);
    let level_seconds = rig.state()["seconds"].as_f64().unwrap();
    assert!((level_seconds - 1.0).abs() < 0.03);

    rig.hold(Key::D, 8.0);
    assert_eq!(record(&rig).unwrap().time, None);
    assert!(rig.app.services.progress.cleared.contains(LEVEL));
}

#[test]
fn another_level_at_the_same_path_has_a_record_of_its_own() {
    let sandbox = Sandbox::new();
    let short_level = corridor(0, &goal(100));
    sandbox.write(LEVEL, &short_level);
    let short_time = best_time(&win(&sandbox)).unwrap();

    write_corridor(&sandbox, LEVEL, &[goal(300)]);
    assert_eq!(record(&play_level(&sandbox, LEVEL)), None);
    let long_time = best_time(&win(&sandbox)).unwrap();
    assert!(long_time > short_time);

    // A title, another sky and other line ends do not change how the first level plays.
    let view = r#"<property name="view""#;
    let title = r#"<property name="title" value="One"/>"#;
    let restyled = short_level
        .replace(view, &format!("{title}{view}"))
        .replace("#000000", "#102030")
        .replace('\n', "\r\n");
    sandbox.write(LEVEL, restyled);
    assert_eq!(best_time(&play_level(&sandbox, LEVEL)), Some(short_time));
}

#[test]
fn a_record_ends_with_an_edit_to_any_room_on_its_way() {
    let sandbox = Sandbox::new();
    write_corridor(&sandbox, LEVEL, &[portal(100, "two.tmx")]);
    write_corridor(&sandbox, "maps/two.tmx", &[goal(100)]);
    let rig = win(&sandbox);
    assert!(best_time(&rig).is_some());
    write_corridor(&sandbox, "maps/two.tmx", &[goal(300)]);
    assert_eq!(record(&rig), None);
}

#[test]
fn a_record_from_version_1_goes_to_the_first_level_that_it_fits() {
    let sandbox = Sandbox::new();
    let old_progress = r#"{"version": 1, "data": {"cleared": ["maps/one.tmx"],
        "records": {"maps/one.tmx": {"time": 1000, "coins": 1, "coins_in_level": 1}}}}"#;
    let old_time = Some(Micros(1000));
    sandbox.write("progress.json", old_progress);

    write_corridor(&sandbox, LEVEL, &[goal(100)]);
    assert!(
        best_time(&win(&sandbox)) > old_time,
        "that level has no coin"
    );

    write_corridor(&sandbox, LEVEL, &[coin_and_goal()]);
    assert_eq!(best_time(&win(&sandbox)), old_time);

    let enemy = object("enemy", "", 150, &[]);
    write_corridor(&sandbox, LEVEL, &[coin_and_goal(), enemy]);
    assert_eq!(record(&play_level(&sandbox, LEVEL)), None);
}

/// Records are saved under this number, so a change to it would lose them.
#[test]
fn a_levels_fingerprint_never_changes() {
    let sandbox = Sandbox::new();
    let tileset =
        r#"<tileset tilewidth="16" tileheight="16"><tile id="0" type="solid"/></tileset>"#;
    sandbox.write("maps/tiles.tsx", tileset);
    let map = corridor(0, &object("goal", "end", 100, &[("worth", "2")]));
    sandbox.write(LEVEL, map.replace("../assets/basic.tsx", "tiles.tsx"));

    let rig = play_level(&sandbox, LEVEL);
    let loader = rig.app.services.level_loader();
    let room = loader.read(LevelChoice::at(LEVEL)).unwrap();
    assert_eq!(room.plan.fingerprint(), 5_818_843_195_308_100_792);
}

/// The number is that of the first release, whose Tiled project gave enemies fewer defaults.
#[test]
fn new_defaults_of_enemies_leave_a_fingerprint_as_it_was() {
    let sandbox = Sandbox::new();
    let enemies = [
        object("enemy", "", 100, &[]),
        object("chaser", "", 200, &[]),
    ];
    let fingerprint_with = |objects: &[String]| {
        write_corridor(&sandbox, LEVEL, objects);
        let loader = play_level(&sandbox, LEVEL).app.services.level_loader();
        loader
            .read(LevelChoice::at(LEVEL))
            .unwrap()
            .plan
            .fingerprint()
    };
    assert_eq!(fingerprint_with(&enemies), 6_176_756_470_639_537_397);
    let tougher = [
        object("enemy", "", 100, &[("health", "2")]),
        enemies[1].clone(),
    ];
    assert_ne!(fingerprint_with(&tougher), fingerprint_with(&enemies));
}

#[test]
fn a_recorded_play_that_skips_a_bells_song_sets_no_time() {
    let sandbox = Sandbox::new();
    sandbox.write("charts/one.csv", "1.0\n");
    let bell = object("bell", "", 64, &[("chart", "../charts/one.csv")]);
    write_corridor(&sandbox, LEVEL, &[bell, coin_and_goal()]);
    let mut rig = record_level(&sandbox, LEVEL);
    rig.hold(Key::D, 4.0);
    assert_eq!(record(&rig).unwrap().time, None);
}

#[test]
fn a_flipped_view_sets_no_time_and_opens_no_stop_until_it_is_flipped_back() {
    let sandbox = Sandbox::new();
    write_corridor(&sandbox, LEVEL, &[coin_and_goal()]);
    let mut rig = play_level(&sandbox, LEVEL);
    rig.press(&[Key::F2, Key::R]);
    rig.hold(Key::D, 4.0);
    assert_eq!(record(&rig).unwrap().time, None);
    assert!(rig.app.services.progress.cleared.is_empty());

    let mut rig = play_level(&sandbox, LEVEL);
    rig.press(&[Key::F2, Key::F2, Key::R]);
    rig.hold(Key::D, 4.0);
    assert!(best_time(&rig).is_some());
    assert!(rig.app.services.progress.cleared.contains(LEVEL));
}

#[test]
fn the_view_cannot_be_flipped_in_the_story() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, title::scene);
    rig.press(&[Key::RETURN, Key::RETURN, Key::RETURN]);
    rig.wait(1.0);
    let y_before = hero_y(&rig);
    rig.press(&[Key::F2]);
    rig.hold(Key::W, 1.0);
    assert_eq!(hero_y(&rig), y_before);
}

/// Writes `maps/two.csv`, whose tile size has to be guessed from its picture.
fn write_csv_room(sandbox: &Sandbox) {
    let tiles = Picture::from_fn(ivec2(64, 64), |point| {
        Color::hex((point.x * 3 + point.y * 700) as u32)
    });
    let cells = "\
        ,,,,,\n\
        ,,,,,\n\
        ,2,,,,1\n\
        0,0,0,0,0,0\n";
    let settings = "\
        view = 'side'\n\
        solid = ['0']\n\
        goal = ['1']\n\
        player = ['2']";
    sandbox.write("maps/two.png", encode_png(&tiles).unwrap());
    sandbox.write("maps/two.csv", cells);
    sandbox.write("maps/two.csv.toml", settings);
}

#[test]
fn another_tile_size_behind_a_portal_leaves_the_win_with_the_first_level() {
    let sandbox = Sandbox::new();
    write_csv_room(&sandbox);
    write_corridor(&sandbox, LEVEL, &[portal(60, "two.csv")]);
    let mut rig = play_level(&sandbox, LEVEL);
    rig.hold(Key::D, 0.3);
    let y_before = hero_y(&rig);
    rig.press(&[Key::F4]);
    assert_ne!(hero_y(&rig), y_before);

    rig.hold(Key::D, 4.0);
    let levels: Vec<&String> = rig.app.services.progress.records.keys().collect();
    assert_eq!(levels, [LEVEL]);
}
