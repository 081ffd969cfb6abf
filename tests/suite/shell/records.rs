//! Which wins are recorded, and which level a record belongs to.

use std::sync::Arc;

use tilebeat::base::Micros;
use tilebeat::game::app::level::{LevelChoice, LevelScene};
use tilebeat::game::app::{PlayOptions, title};
use tilebeat::game::playthrough::LevelLoader;
use tilebeat::main_loop::Game;
use tilebeat::model::input::Key;
use tilebeat::model::progress::Record;

use super::{coin_and_goal, corridor, object, playing};
use crate::support::Sandbox;
use crate::support::rig::Rig;

const ONE: &str = "maps/one.tmx";

fn win(sandbox: &Sandbox, name: &str) -> Rig {
    let mut rig = playing(sandbox, name);
    rig.hold(Key::D, 6.0);
    assert_eq!(rig.state()["outcome"], "won");
    rig
}

/// The record that the level list shows for a level.
fn record(rig: &Rig, name: &str) -> Option<Record> {
    let services = &rig.app.services;
    let loader: LevelLoader = services.level_loader();
    let room = loader.read(LevelChoice::at(name)).unwrap();
    let level = loader.level(&room, &Arc::default());
    tilebeat::game::app::level::best_record(
        services.progress.records_of(name),
        &loader,
        &room,
        &level,
    )
}

fn time(rig: &Rig, name: &str) -> Option<Micros> {
    record(rig, name)?.time
}

#[test]
fn a_win_is_recorded_without_the_time_spent_paused_or_cheering() {
    let sandbox = Sandbox::new();
    sandbox.write(ONE, corridor(0, &coin_and_goal()));
    let mut rig = playing(&sandbox, ONE);
    rig.press(&[Key::ESCAPE]);
    rig.wait(5.0);
    rig.press(&[Key::ESCAPE]);
    rig.hold(Key::D, 4.0);
    let record = record(&rig, ONE).unwrap();
    assert_eq!((record.coins, record.coins_in_level), (1, 1));
    assert!(
        (1.4..2.1).contains(&record.time.unwrap().seconds()),
        "{record:?}"
    );
    rig.press(&[Key::RETURN]);
    assert!(rig.app.is_over());
}

#[test]
fn an_assisted_win_clears_the_level_but_sets_no_time() {
    let sandbox = Sandbox::new();
    sandbox.write(ONE, corridor(0, &coin_and_goal()));
    let mut rig = playing(&sandbox, ONE);
    rig.app
        .services
        .settings
        .change(|settings| settings.speed = 50);
    rig.wait(2.0);
    assert!((rig.state()["seconds"].as_f64().unwrap() - 1.0).abs() < 0.03);
    rig.hold(Key::D, 8.0);
    assert_eq!(record(&rig, ONE).unwrap().time, None);
    assert!(rig.app.services.progress.cleared.contains(ONE));
}

#[test]
fn another_level_at_the_same_path_has_a_record_of_its_own() {
    let sandbox = Sandbox::new();
    let near = corridor(0, &object("goal", "", 100, &[]));
    sandbox.write(ONE, &near);
    let quick = time(&win(&sandbox, ONE), ONE).unwrap();

    sandbox.write(ONE, corridor(0, &object("goal", "", 300, &[])));
    assert_eq!(record(&playing(&sandbox, ONE), ONE), None);
    assert!(time(&win(&sandbox, ONE), ONE).unwrap() > quick);

    // Another sky, other line ends and a title do not change how it plays.
    let titled = near.replace(
        "<properties><property name=\"view\"",
        "<properties><property name=\"title\" value=\"One\"/><property name=\"view\"",
    );
    sandbox.write(
        ONE,
        titled.replace("#000000", "#102030").replace('\n', "\r\n"),
    );
    assert_eq!(time(&playing(&sandbox, ONE), ONE), Some(quick));
}

#[test]
fn a_record_ends_with_an_edit_to_any_room_on_its_way() {
    let sandbox = Sandbox::new();
    sandbox.write(
        ONE,
        corridor(0, &object("portal", "", 100, &[("map", "two.tmx")])),
    );
    sandbox.write("maps/two.tmx", corridor(0, &object("goal", "", 100, &[])));
    let rig = win(&sandbox, ONE);
    assert!(time(&rig, ONE).is_some());
    sandbox.write("maps/two.tmx", corridor(0, &object("goal", "", 300, &[])));
    assert_eq!(record(&rig, ONE), None);
}

#[test]
fn a_record_from_version_1_goes_to_the_first_level_that_it_fits() {
    let sandbox = Sandbox::new();
    let old = r#"{"version": 1, "data": {"cleared": ["maps/one.tmx"],
        "records": {"maps/one.tmx": {"time": 1000, "coins": 1, "coins_in_level": 1}}}}"#;
    sandbox.write("progress.json", old);
    sandbox.write(ONE, corridor(0, &object("goal", "", 100, &[])));
    assert!(
        time(&win(&sandbox, ONE), ONE) > Some(Micros(1000)),
        "that level has no coin"
    );

    sandbox.write(ONE, corridor(0, &coin_and_goal()));
    assert_eq!(time(&win(&sandbox, ONE), ONE), Some(Micros(1000)));
    sandbox.write(
        ONE,
        corridor(0, &(coin_and_goal() + &object("enemy", "", 150, &[]))),
    );
    assert_eq!(record(&playing(&sandbox, ONE), ONE), None);
}

/// Records are filed under this number, so a change to it would lose them.
#[test]
fn a_levels_fingerprint_never_changes() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "maps/tiles.tsx",
        r#"<tileset tilewidth="16" tileheight="16"><tile id="0" type="solid"/></tileset>"#,
    );
    sandbox.write(
        ONE,
        corridor(0, &object("goal", "end", 100, &[("worth", "2")]))
            .replace("../assets/basic.tsx", "tiles.tsx"),
    );
    let room = playing(&sandbox, ONE)
        .app
        .services
        .level_loader()
        .read(LevelChoice::at(ONE))
        .unwrap();
    assert_eq!(room.plan.fingerprint(), 5_818_843_195_308_100_792);
}

#[test]
fn a_recorded_play_that_skips_a_bells_song_sets_no_time() {
    let sandbox = Sandbox::new();
    sandbox.write("charts/one.csv", "1.0\n");
    let bell = object("bell", "", 64, &[("chart", "../charts/one.csv")]);
    let choice = LevelChoice::at(sandbox.write(ONE, corridor(0, &(bell + &coin_and_goal()))));
    let options = PlayOptions {
        records: true,
        ..PlayOptions::default()
    };
    let mut rig = Rig::new(&sandbox, |services| {
        Box::new(LevelScene::open_now(choice, options, services).unwrap())
    });
    rig.hold(Key::D, 4.0);
    assert_eq!(record(&rig, ONE).unwrap().time, None);
}

#[test]
fn a_flipped_view_sets_no_time_and_opens_no_stop_until_it_is_flipped_back() {
    let sandbox = Sandbox::new();
    sandbox.write(ONE, corridor(0, &coin_and_goal()));
    let mut rig = playing(&sandbox, ONE);
    rig.press(&[Key::F2, Key::R]);
    rig.hold(Key::D, 4.0);
    assert_eq!(record(&rig, ONE).unwrap().time, None);
    assert!(rig.app.services.progress.cleared.is_empty());

    let mut rig = playing(&sandbox, ONE);
    rig.press(&[Key::F2, Key::F2, Key::R]);
    rig.hold(Key::D, 4.0);
    assert!(time(&rig, ONE).is_some());
    assert!(rig.app.services.progress.cleared.contains(ONE));
}

#[test]
fn the_view_cannot_be_flipped_in_the_story() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, title::scene);
    rig.press(&[Key::RETURN, Key::RETURN, Key::RETURN]);
    rig.wait(1.0);
    let before = rig.state()["player"]["y"].clone();
    rig.press(&[Key::F2]);
    rig.hold(Key::W, 1.0);
    assert_eq!(rig.state()["player"]["y"], before);
}

#[test]
fn another_tile_size_behind_a_portal_leaves_the_win_with_the_first_level() {
    let sandbox = Sandbox::new();
    let sheet = tilebeat::model::picture::Picture::from_fn([64, 64].into(), |point| {
        tilebeat::base::Color::hex((point.x * 3 + point.y * 700) as u32)
    });
    sandbox.write(
        "maps/two.png",
        tilebeat::formats::picture::encode_png(&sheet).unwrap(),
    );
    sandbox.write("maps/two.csv", ",,,,,\n,,,,,\n,2,,,,1\n0,0,0,0,0,0\n");
    sandbox.write(
        "maps/two.csv.toml",
        "view = 'side'\nsolid = ['0']\ngoal = ['1']\nplayer = ['2']",
    );
    sandbox.write(
        ONE,
        corridor(0, &object("portal", "", 60, &[("map", "two.csv")])),
    );
    let mut rig = playing(&sandbox, ONE);
    rig.hold(Key::D, 0.3);
    let before = rig.state()["player"]["y"].clone();
    rig.press(&[Key::F4]);
    assert_ne!(rig.state()["player"]["y"], before);
    rig.hold(Key::D, 4.0);
    let levels: Vec<&String> = rig.app.services.progress.records.keys().collect();
    assert_eq!(levels, [ONE]);
}
