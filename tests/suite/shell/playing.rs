//! A level inside the app: pausing, keys, portals and bells.

use tilebeat::base::{Micros, ivec2};
use tilebeat::game::Action;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};

use super::{coin, object, play_level, portal, record_level, write_corridor};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const ONE: &str = "maps/one.tmx";
const TWO: &str = "maps/two.tmx";
const START_X: f64 = 40.0;

fn play_corridor(sandbox: &Sandbox, objects: &[String]) -> Rig {
    write_corridor(sandbox, ONE, objects);
    play_level(sandbox, ONE)
}

fn hero_x(rig: &Rig) -> f64 {
    rig.state()["player"]["x"].as_f64().unwrap()
}

fn is_in_room(rig: &Rig, file_name: &str) -> bool {
    rig.state()["level"].as_str().unwrap().ends_with(file_name)
}

fn has_notice(rig: &Rig, words: &str) -> bool {
    let mut notices = rig.app.services.notices.texts();
    notices.any(|text| text.contains(words))
}

#[test]
fn a_rebound_key_replaces_the_default_one() {
    let sandbox = Sandbox::new();
    let mut rig = play_corridor(&sandbox, &[]);
    let settings = &mut rig.app.services.settings;
    settings.change(|settings| settings.bindings.rebind(Action::Right, Key::R));
    rig.hold(Key::D, 0.5);
    assert_eq!(hero_x(&rig), START_X);
    rig.hold(Key::R, 0.5);
    assert!(hero_x(&rig) > 80.0);
}

#[test]
fn losing_focus_stops_the_level_until_a_key() {
    let sandbox = Sandbox::new();
    let mut rig = play_corridor(&sandbox, &[]);
    rig.app.handle(InputEvent::Focus(false));
    rig.wait(1.0);
    assert_eq!(rig.state()["seconds"], 0.0);
    rig.hold(Key::D, 0.3);
    assert!(hero_x(&rig) > 50.0);
}

#[test]
fn a_long_stall_stops_the_level_and_says_so() {
    let sandbox = Sandbox::new();
    let mut rig = play_corridor(&sandbox, &[]);
    rig.hold(Key::D, 0.3);
    let before = rig.state();
    rig.step(Micros::from_seconds(600.0));
    rig.wait(1.0);
    assert_eq!(rig.state()["seconds"], before["seconds"]);
    assert!(has_notice(&rig, "held up for 600 seconds"));
}

/// A paused level whose last frame has just taken the key that resumes it.
fn resuming(sandbox: &Sandbox) -> Rig {
    let mut rig = play_corridor(sandbox, &[]);
    rig.press(&[Key::ESCAPE]);
    rig.send_key(Key::RETURN, true);
    rig.step(Micros::ZERO);
    rig
}

#[test]
fn a_key_just_after_resume_reaches_the_level() {
    let sandbox = Sandbox::new();
    let mut rig = resuming(&sandbox);
    rig.hold(Key::D, 0.3);
    assert!(hero_x(&rig) > 50.0);
}

#[test]
fn losing_focus_just_after_resume_stops_the_level_again() {
    let sandbox = Sandbox::new();
    let mut rig = resuming(&sandbox);
    rig.app.handle(InputEvent::Focus(false));
    rig.wait(1.0);
    assert_eq!(rig.state()["seconds"], 0.0);
}

#[test]
fn a_level_without_walls_says_so() {
    let sandbox = Sandbox::new();
    let empty_map = r#"<map width="20" height="12" tilewidth="16" tileheight="16"/>"#;
    sandbox.write(ONE, empty_map);
    let rig = play_level(&sandbox, ONE);
    let notice = "from above (F2 flips that), and nothing is solid";
    assert!(has_notice(&rig, notice));
}

#[test]
fn a_room_is_found_as_it_was_left() {
    let sandbox = Sandbox::new();
    write_corridor(&sandbox, TWO, &[portal(120, "one.tmx")]);
    let way_out = object("portal", "out", 120, &[("map", "two.tmx")]);
    let mut rig = play_corridor(&sandbox, &[coin(64), way_out]);
    rig.hold(Key::D, 1.1);
    assert!(is_in_room(&rig, "two.tmx"));
    assert_eq!(rig.state()["coins"], 1);

    rig.hold(Key::D, 1.0);
    let state = rig.state();
    assert!(is_in_room(&rig, "one.tmx"), "{state}");
    assert_eq!(state["coins"], 1);
    for actor in state["actors"].as_array().unwrap() {
        assert_ne!(actor["class"], "coin");
    }
}

#[test]
fn a_room_is_one_room_however_its_path_is_spelt() {
    let sandbox = Sandbox::new();
    write_corridor(&sandbox, TWO, &[portal(120, "../maps/ONE.tmx")]);
    let mut rig = play_corridor(&sandbox, &[coin(64), portal(120, "two.tmx")]);
    rig.hold(Key::D, 5.0);
    assert_eq!(rig.state()["coins"], 1);
}

/// Records a walk to a second room and back. While the hero is away, a coin is added to the first room.
fn record_across_an_edit(sandbox: &Sandbox, coin_x: u32) -> Rig {
    write_corridor(sandbox, ONE, &[portal(120, "two.tmx")]);
    write_corridor(sandbox, TWO, &[portal(120, "one.tmx")]);
    let mut rig = record_level(sandbox, ONE);
    rig.hold(Key::D, 0.8);
    write_corridor(sandbox, ONE, &[portal(120, "two.tmx"), coin(coin_x)]);
    rig.hold(Key::D, 0.75);
    assert_eq!(rig.state()["actors"][1]["class"], "coin");
    rig
}

#[test]
fn a_recording_made_across_an_edit_is_kept_only_if_it_replays() {
    let beyond_the_walk = 300;
    let on_the_walk = 60;
    for (coin_x, replays) in [(beyond_the_walk, true), (on_the_walk, false)] {
        let sandbox = Sandbox::new();
        let mut rig = record_across_an_edit(&sandbox, coin_x);
        assert_eq!(rig.app.check_recording().is_ok(), replays);

        rig.press(&[Key::R, Key::R]);
        rig.hold(Key::D, 0.5);
        assert_eq!(rig.app.check_recording(), Ok(()), "after a restart");
    }
}

#[test]
fn a_portal_to_nowhere_says_so_and_play_goes_on() {
    let sandbox = Sandbox::new();
    let mut rig = play_corridor(&sandbox, &[portal(80, "absent.tmx")]);
    rig.hold(Key::D, 1.5);
    assert!(has_notice(&rig, "absent.tmx"));
    assert!(hero_x(&rig) > 150.0);
}

/// A corridor with a bell, whose song has one note at one second, and the bell's door further on.
fn play_bell_and_door(sandbox: &Sandbox) -> Rig {
    sandbox.write("charts/one.csv", "1.0\n");
    let properties = [("chart", "../charts/one.csv"), ("opens", "gate")];
    let bell = object("bell", "", 64, &properties);
    let door = object("door", "gate", 130, &[]);
    play_corridor(sandbox, &[bell, door])
}

fn ring_bell(sandbox: &Sandbox) -> Rig {
    let mut rig = play_bell_and_door(sandbox);
    rig.hold(Key::D, 0.5);
    rig.wait(0.5);
    rig
}

#[test]
fn a_bell_opens_its_door_if_its_song_is_played() {
    let sandbox = Sandbox::new();
    let mut rig = ring_bell(&sandbox);
    rig.tap_at(1.0, Key::Z);
    rig.wait(4.0);
    rig.press(&[Key::RETURN]);
    rig.hold(Key::D, 1.5);
    assert!(hero_x(&rig) > 150.0, "{}", rig.state());
}

#[test]
fn a_bells_door_stays_shut_if_its_song_is_left() {
    let sandbox = Sandbox::new();
    let mut rig = ring_bell(&sandbox);
    rig.press(&[Key::ESCAPE, Key::UP, Key::RETURN]);
    rig.hold(Key::D, 1.5);
    assert!(hero_x(&rig) > 110.0, "{}", rig.state());
    assert!(hero_x(&rig) <= 150.0, "{}", rig.state());
}

#[test]
fn a_restart_forgets_a_bell_that_was_rung_as_the_level_paused() {
    let resume = [Key::RETURN];
    let restart = [Key::DOWN, Key::DOWN, Key::RETURN];
    for (menu_keys, song_follows) in [(&resume[..], true), (&restart[..], false)] {
        let sandbox = Sandbox::new();
        let mut rig = play_bell_and_door(&sandbox);
        // All of these come within one long frame, in which the hero reaches the bell.
        for key in [Key::D, Key::Y, Key::U, Key::ESCAPE] {
            rig.send_key(key, true);
            rig.now += Micros::from_millis(240);
        }
        rig.wait(0.1);
        rig.press(menu_keys);
        rig.wait(1.0);
        assert_eq!(rig.app.window_mode().exact_key_times, song_follows);
    }
}

#[test]
fn a_bells_song_starts_even_if_nothing_is_drawn() {
    let sandbox = Sandbox::new();
    let mut rig = play_bell_and_door(&sandbox);
    rig.send_key(Key::D, true);
    for tick in 0..80 {
        rig.app.update(Micros::from_ticks(tick));
    }
    let is_song_judged = rig.app.window_mode().exact_key_times;
    assert!(is_song_judged);
}

#[test]
fn drawing_changes_nothing_in_a_story_level() {
    let sandbox = Sandbox::new();
    for world in ["meadow", "market", "cistern", "belfry"] {
        let level = format!("maps/{world}-2.tmx");
        let mut drawn = play_level(&sandbox, &level);
        let mut undrawn = play_level(&sandbox, &level);
        drawn.send_key(Key::D, true);
        undrawn.send_key(Key::D, true);
        for frame in 0..100 {
            drawn.frame.size = ivec2(100 + 20 * frame, 720);
            drawn.step(Micros::from_millis(70));
            undrawn.app.update(drawn.now);
        }
        assert_eq!(drawn.state(), undrawn.state(), "{world}");
    }
}

#[test]
fn steady_frames_of_every_story_level_allocate_nothing() {
    fn run_and_jump(rig: &mut Rig) {
        rig.hold(Key::D, 1.5);
        rig.press(&[Key::SPACE, Key::J, Key::DIGIT_4]);
    }

    let sandbox = Sandbox::new();
    for world in ["meadow", "market", "cistern", "belfry"] {
        let mut rig = play_level(&sandbox, &format!("maps/{world}-2.tmx"));
        rig.press(&[Key::F3]);
        rig.wait(1.0);
        run_and_jump(&mut rig);
        let allocations = allocation_counter::measure(|| run_and_jump(&mut rig));
        assert_eq!(allocations.count_total, 0, "{world}");
    }
}
