//! The menus, by keyboard, mouse and gamepad.

use tilebeat::base::vec2;
use tilebeat::game::Action;
use tilebeat::game::app::{Services, title};
use tilebeat::import;
use tilebeat::library::Folders;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};

use super::{coin_and_goal, corridor};
use crate::support::Sandbox;
use crate::support::rig::Rig;

fn with_own_level() -> (Sandbox, Rig) {
    let sandbox = Sandbox::new();
    sandbox.write("maps/zoo.tmx", corridor(0, &coin_and_goal()));
    let rig = Rig::new(&sandbox, title::scene);
    (sandbox, rig)
}

#[test]
fn keyboard_and_gamepad_reach_the_players_own_level_first() {
    for keys in [
        [Key::DOWN, Key::RETURN, Key::SPACE],
        [Key::STICK_DOWN, Key::PAD_A, Key::PAD_A],
    ] {
        let (_sandbox, mut rig) = with_own_level();
        rig.press(&keys);
        assert_eq!(rig.state()["level"], "maps/zoo.tmx");
    }
}

#[test]
fn the_mouse_reaches_it_too() {
    let (_sandbox, mut rig) = with_own_level();
    for point in [vec2(640.0, 415.0), vec2(200.0, 110.0)] {
        rig.app.handle(InputEvent::Click(point));
        rig.wait(0.5);
    }
    assert_eq!(rig.state()["level"], "maps/zoo.tmx");
}

#[test]
fn a_resting_pointer_does_not_move_the_selection() {
    let (_sandbox, mut rig) = with_own_level();
    rig.press(&[Key::DOWN]);
    let over_quit = InputEvent::PointerMoved(vec2(640.0, 550.0));
    [
        over_quit.clone(),
        over_quit,
        InputEvent::Focus(true),
        InputEvent::PointerMoved(vec2(641.0, 550.0)),
    ]
    .into_iter()
    .for_each(|event| rig.app.handle(event));
    rig.wait(0.1);
    rig.press(&[Key::RETURN, Key::RETURN]);
    assert_eq!(rig.state()["level"], "maps/zoo.tmx");
}

#[test]
fn a_dropped_file_plays_and_a_broken_one_can_be_left() {
    let (sandbox, mut rig) = with_own_level();
    rig.app
        .handle(InputEvent::FileDropped(sandbox.write("broken.tmx", "<map")));
    rig.wait(0.5);
    assert!(
        rig.app.report().is_none()
            && rig.app.services.diagnostics[0]
                .to_string()
                .contains("broken.tmx")
    );
    rig.press(&[Key::ESCAPE]);
    rig.app
        .handle(InputEvent::FileDropped(sandbox.path("maps/zoo.tmx")));
    rig.wait(0.5);
    assert_eq!(rig.state()["outcome"], "playing");
}

#[test]
fn options_are_there_in_the_next_run() {
    let (sandbox, mut rig) = with_own_level();
    rig.press(&[
        Key::UP,
        Key::UP,
        Key::RETURN,
        Key::LEFT,
        Key::DOWN,
        Key::DOWN,
        Key::DOWN,
        Key::RETURN,
    ]);
    rig.press(&[
        Key::DOWN,
        Key::DOWN,
        Key::DOWN,
        Key::LEFT,
        Key::DOWN,
        Key::RETURN,
        Key::RETURN,
        Key::Q,
    ]);
    drop(rig);
    let folders = Folders::at(sandbox.path(""));
    let levels = import::level_source(folders.files());
    let settings = Services::headless_with_saves(folders, levels)
        .unwrap()
        .settings;
    assert_eq!(
        (settings.music, settings.screen_shake, settings.speed),
        (7, false, 90)
    );
    assert_eq!(settings.bindings.action(Key::Q), Some(Action::Left));
}

#[test]
fn every_screen_survives_any_window_size() {
    let (_sandbox, mut rig) = with_own_level();
    let tour = [
        Key::RETURN,
        Key::RETURN,
        Key::ESCAPE,
        Key::DOWN,
        Key::RETURN,
        Key::RETURN,
        Key::F3,
        Key::F1,
        Key::ESCAPE,
        Key::ESCAPE,
        Key::UP,
        Key::UP,
        Key::RETURN,
    ];
    for key in tour {
        rig.press(&[key]);
        for size in [[1, 1], [16, 4000], [4000, 16], [1280, 720]] {
            rig.frame.size = size.into();
            rig.wait(0.01);
            assert!(!rig.frame.overlay.is_empty());
        }
    }
}
