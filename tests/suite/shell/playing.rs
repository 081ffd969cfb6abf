//! A level inside the app: pausing, keys, portals and bells.

use tilebeat::base::Micros;
use tilebeat::game::Action;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::level::{LevelChoice, LevelScene};
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};

use super::{corridor, object, playing};
use crate::support::Sandbox;
use crate::support::rig::Rig;

fn start(objects: &str) -> (Sandbox, Rig) {
    let sandbox = Sandbox::new();
    sandbox.write("maps/one.tmx", corridor(0, objects));
    let rig = playing(&sandbox, "maps/one.tmx");
    (sandbox, rig)
}

fn hero_x(rig: &Rig) -> f64 {
    rig.state()["player"]["x"].as_f64().unwrap()
}

fn says(rig: &Rig, words: &str) -> bool {
    rig.app
        .services
        .notices
        .texts()
        .any(|text| text.contains(words))
}

#[test]
fn a_rebound_key_replaces_the_default_one() {
    let (_sandbox, mut rig) = start("");
    rig.app
        .services
        .settings
        .change(|settings| settings.bindings.rebind(Action::Right, Key::R));
    rig.hold(Key::D, 0.5);
    assert_eq!(hero_x(&rig), 40.0);
    rig.hold(Key::R, 0.5);
    assert!(hero_x(&rig) > 80.0);
}

#[test]
fn losing_focus_or_a_long_stall_stops_the_level_until_a_key() {
    let (_sandbox, mut rig) = start("");
    rig.app.handle(InputEvent::Focus(false));
    rig.wait(1.0);
    assert_eq!(rig.state()["seconds"], 0.0);
    rig.hold(Key::D, 0.3);
    let before = rig.state()["seconds"].clone();
    rig.step(Micros::from_seconds(600.0));
    rig.wait(1.0);
    assert!(
        hero_x(&rig) > 50.0
            && rig.state()["seconds"] == before
            && says(&rig, "held up for 600 seconds")
    );
}

#[test]
fn a_level_without_walls_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "maps/open.tmx",
        r#"<map width="20" height="12" tilewidth="16" tileheight="16"/>"#,
    );
    assert!(says(
        &playing(&sandbox, "maps/open.tmx"),
        "from above (F2 flips that), and nothing is solid"
    ));
}

#[test]
fn a_room_is_found_as_it_was_left() {
    let (sandbox, mut rig) = start(
        &(object("coin", "", 64, &[]) + &object("portal", "out", 120, &[("map", "two.tmx")])),
    );
    sandbox.write(
        "maps/two.tmx",
        corridor(0, &object("portal", "", 120, &[("map", "one.tmx")])),
    );
    rig.hold(Key::D, 1.1);
    assert_eq!(
        (
            &rig.state()["coins"],
            rig.state()["level"].as_str().unwrap().ends_with("two.tmx")
        ),
        (&1.into(), true)
    );
    rig.hold(Key::D, 1.0);
    let state = rig.state();
    assert!(
        state["level"].as_str().unwrap().ends_with("one.tmx") && state["coins"] == 1,
        "{state}"
    );
    assert!(
        state["actors"]
            .as_array()
            .unwrap()
            .iter()
            .all(|actor| actor["class"] != "coin")
    );
}

#[test]
fn a_room_is_one_room_however_its_path_is_spelt() {
    let (sandbox, mut rig) =
        start(&(object("coin", "", 64, &[]) + &object("portal", "", 120, &[("map", "two.tmx")])));
    sandbox.write(
        "maps/two.tmx",
        corridor(0, &object("portal", "", 120, &[("map", "../maps/ONE.tmx")])),
    );
    rig.hold(Key::D, 5.0);
    assert_eq!(rig.state()["coins"], 1);
}

#[test]
fn a_recording_made_across_an_edit_is_kept_only_if_it_replays() {
    for (coin_x, replays) in [(300, true), (60, false)] {
        let sandbox = Sandbox::new();
        let portal = |map| object("portal", "", 120, &[("map", map)]);
        let choice =
            LevelChoice::at(sandbox.write("maps/one.tmx", corridor(0, &portal("two.tmx"))));
        sandbox.write("maps/two.tmx", corridor(0, &portal("one.tmx")));
        let options = PlayOptions {
            records: true,
            ..PlayOptions::default()
        };
        let mut rig = Rig::new(&sandbox, |services| {
            Box::new(LevelScene::open_now(choice, options, services).unwrap())
        });
        rig.hold(Key::D, 0.8);
        sandbox.write(
            "maps/one.tmx",
            corridor(0, &(portal("two.tmx") + &object("coin", "", coin_x, &[]))),
        );
        rig.hold(Key::D, 0.75);
        assert_eq!(rig.state()["actors"][1]["class"], "coin");
        assert_eq!(rig.app.check_recording().is_ok(), replays);
        rig.press(&[Key::R]);
        rig.hold(Key::D, 0.5);
        assert_eq!(rig.app.check_recording(), Ok(()));
    }
}

#[test]
fn a_portal_to_nowhere_says_so_and_play_goes_on() {
    let (_sandbox, mut rig) = start(&object("portal", "", 80, &[("map", "absent.tmx")]));
    rig.hold(Key::D, 1.5);
    assert!(says(&rig, "absent.tmx") && hero_x(&rig) > 150.0);
}

#[test]
fn a_bell_opens_its_door_only_if_its_song_is_played() {
    for plays in [false, true] {
        let bell = object(
            "bell",
            "",
            64,
            &[("chart", "../charts/one.csv"), ("opens", "gate")],
        );
        let (sandbox, mut rig) = start(&(bell + &object("door", "gate", 130, &[])));
        sandbox.write("charts/one.csv", "1.0\n");
        rig.hold(Key::D, 0.5);
        rig.wait(0.5);
        if plays {
            rig.tap_at(1.0, Key::Z);
            rig.wait(4.0);
            rig.press(&[Key::RETURN]);
        } else {
            rig.press(&[Key::ESCAPE, Key::UP, Key::RETURN]);
        }
        rig.hold(Key::D, 1.5);
        assert_eq!(hero_x(&rig) > 150.0, plays, "{}", rig.state());
        assert!(hero_x(&rig) > 110.0);
    }
}

#[test]
fn steady_frames_of_every_story_level_allocate_nothing() {
    let sandbox = Sandbox::new();
    for world in ["meadow", "market", "cistern", "belfry"] {
        let mut rig = playing(&sandbox, &format!("maps/{world}-2.tmx"));
        rig.press(&[Key::F3]);
        rig.wait(1.0);
        let mut run_and_jump = || {
            rig.hold(Key::D, 1.5);
            rig.press(&[Key::SPACE, Key::J, Key::DIGIT_4]);
        };
        run_and_jump();
        assert_eq!(
            allocation_counter::measure(run_and_jump).count_total,
            0,
            "{world}"
        );
    }
}
