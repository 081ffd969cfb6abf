//! The menus, by keyboard, mouse and gamepad.

use tilebeat::base::{IVec2, Micros, ivec2, vec2};
use tilebeat::game::Action;
use tilebeat::game::app::{rhythm, title};
use tilebeat::main_loop::{Game, Pace};
use tilebeat::model::input::{InputEvent, Key};

use super::{coin_and_goal, write_corridor};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const OWN_LEVEL: &str = "maps/zoo.tmx";
/// From the title screen, whose last two rows are Options and Quit.
const OPEN_OPTIONS: [Key; 3] = [Key::UP, Key::UP, Key::RETURN];
const WINDOW_SIZES: [IVec2; 4] = [
    ivec2(1, 1),
    ivec2(16, 4000),
    ivec2(4000, 16),
    ivec2(1280, 720),
];

/// The title screen, for a player who has one level of their own.
fn title_screen(sandbox: &Sandbox) -> Rig {
    write_corridor(sandbox, OWN_LEVEL, &[coin_and_goal()]);
    Rig::new(sandbox, title::scene)
}

#[test]
fn the_keyboard_reaches_the_players_own_level_first() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    rig.press(&[Key::DOWN, Key::RETURN, Key::SPACE]);
    assert_eq!(rig.state()["level"], OWN_LEVEL);
}

#[test]
fn a_gamepad_reaches_the_players_own_level_first() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    rig.press(&[Key::STICK_DOWN, Key::PAD_A, Key::PAD_A]);
    assert_eq!(rig.state()["level"], OWN_LEVEL);
}

#[test]
fn the_mouse_reaches_the_players_own_level_first() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    let levels_button = vec2(640.0, 415.0);
    let first_row = vec2(200.0, 110.0);
    for point in [levels_button, first_row] {
        rig.app.handle(InputEvent::Click(point));
        rig.wait(0.5);
    }
    assert_eq!(rig.state()["level"], OWN_LEVEL);
}

#[test]
fn a_resting_pointer_does_not_move_the_selection() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    rig.press(&[Key::DOWN]);

    let over_quit = vec2(640.0, 550.0);
    let also_over_quit = vec2(641.0, 550.0);
    rig.app.handle(InputEvent::PointerMoved(over_quit));
    rig.app.handle(InputEvent::PointerMoved(over_quit));
    rig.app.handle(InputEvent::Focus(true));
    rig.app.handle(InputEvent::PointerMoved(also_over_quit));
    rig.wait(0.1);

    rig.press(&[Key::RETURN, Key::RETURN]);
    assert_eq!(rig.state()["level"], OWN_LEVEL);
}

#[test]
fn a_dropped_file_plays_and_a_broken_one_can_be_left() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    let broken = sandbox.write("broken.tmx", "<map");
    rig.app.handle(InputEvent::FileDropped(broken));
    rig.wait(0.5);
    assert!(rig.app.report().is_none());
    let error = rig.app.services.diagnostics[0].to_string();
    assert!(error.contains("broken.tmx"), "{error}");

    rig.press(&[Key::ESCAPE]);
    let good = sandbox.path(OWN_LEVEL);
    rig.app.handle(InputEvent::FileDropped(good));
    rig.wait(0.5);
    assert_eq!(rig.state()["outcome"], "playing");
}

#[test]
fn options_are_there_in_the_next_run() {
    let lower_music = [Key::LEFT];
    let toggle_shake = [Key::DOWN, Key::DOWN, Key::DOWN, Key::RETURN];
    let lower_speed = [Key::DOWN, Key::DOWN, Key::DOWN, Key::DOWN, Key::LEFT];
    let bind_left_to_q = [Key::DOWN, Key::RETURN, Key::RETURN, Key::Q];
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    rig.press(&OPEN_OPTIONS);
    rig.press(&lower_music);
    rig.press(&toggle_shake);
    rig.press(&lower_speed);
    rig.press(&bind_left_to_q);
    drop(rig);

    let next_run = title_screen(&sandbox);
    let settings = &next_run.app.services.settings;
    assert_eq!(settings.music, 7);
    assert!(!settings.screen_shake);
    assert_eq!(settings.speed, 90);
    assert_eq!(settings.bindings.action(Key::Q), Some(Action::Left));
}

#[test]
fn a_request_is_carried_out_by_the_next_update_and_not_by_drawing() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    rig.press(&OPEN_OPTIONS);
    rig.wait(0.5);
    rig.send_key(Key::A, true);
    rig.step(Micros::ZERO);
    assert_eq!(rig.app.services.settings.music, 8);
    assert_eq!(rig.app.pace(), Pace::Smooth, "that update comes at once");

    rig.app.update(rig.now);
    assert_eq!(rig.app.services.settings.music, 7);
}

#[test]
fn the_level_list_comes_to_rest() {
    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    rig.press(&[Key::DOWN, Key::RETURN]);
    rig.wait(0.5);
    assert_eq!(rig.app.pace(), Pace::Still);
}

#[test]
fn every_screen_survives_any_window_size() {
    let story = [Key::RETURN, Key::RETURN, Key::ESCAPE];
    let level = [Key::DOWN, Key::RETURN, Key::RETURN];
    let debug_and_about = [Key::F3, Key::F1, Key::ESCAPE];
    let pause_and_options = [Key::ESCAPE, Key::UP, Key::UP, Key::RETURN];
    let tour = [&story[..], &level, &debug_and_about, &pause_and_options].concat();

    let sandbox = Sandbox::new();
    let mut rig = title_screen(&sandbox);
    for key in tour {
        rig.press(&[key]);
        for size in WINDOW_SIZES {
            rig.frame.size = size;
            rig.wait(0.01);
            assert!(!rig.frame.overlay.is_empty());
        }
    }
}

#[test]
fn the_rhythm_options_survive_a_window_with_no_room_for_their_preview() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::options);
    let select_lanes = [Key::END, Key::RETURN, Key::END, Key::UP];
    let down_to_one_lane = [Key::LEFT; 3];
    rig.press(&select_lanes);
    rig.press(&down_to_one_lane);
    rig.frame.size = ivec2(16, 16);
    rig.wait(0.01);
    assert!(!rig.frame.overlay.is_empty());
}
