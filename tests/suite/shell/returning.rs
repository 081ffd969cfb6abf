//! What is around a level's play: going back to a checkpoint, restarting, the results, medals and the ghost.

use std::sync::Arc;

use tilebeat::base::Micros;
use tilebeat::game::app::level::standing;
use tilebeat::game::app::title;
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::main_loop::Game;
use tilebeat::model::input::Key;
use tilebeat::model::medals::{Medal, MedalTimes};

use super::story::read_story;
use super::{coin, goal, object, play_level, portal, write_corridor};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const LEVEL: &str = "maps/one.tmx";

fn corridor_with_checkpoint() -> Sandbox {
    let sandbox = Sandbox::new();
    let objects = [coin(64), object("checkpoint", "", 96, &[]), goal(280)];
    write_corridor(&sandbox, LEVEL, &objects);
    sandbox
}

fn hero_x(rig: &Rig) -> f64 {
    rig.state()["player"]["x"].as_f64().unwrap()
}

#[test]
fn back_to_checkpoint_works_even_when_nothing_can_hurt() {
    let sandbox = corridor_with_checkpoint();
    let mut rig = play_level(&sandbox, LEVEL);
    rig.app
        .services
        .settings
        .change(|settings| settings.no_damage = true);
    rig.hold(Key::D, 1.5);
    assert!(hero_x(&rig) > 180.0);
    rig.press(&[Key::ESCAPE, Key::DOWN, Key::RETURN]);
    rig.wait(1.0);
    assert_eq!(hero_x(&rig), 104.0);
    assert_eq!(rig.state()["coins"], 1);
}

#[test]
fn r_asks_before_it_throws_progress_away() {
    let sandbox = corridor_with_checkpoint();
    let mut rig = play_level(&sandbox, LEVEL);
    let start = hero_x(&rig);
    rig.hold(Key::A, 0.2);
    rig.press(&[Key::R]);
    assert_eq!(hero_x(&rig), start, "with nothing to lose it does not ask");
    rig.hold(Key::D, 1.0);
    rig.press(&[Key::R, Key::SPACE]);
    assert_eq!(rig.state()["coins"], 1);
    rig.press(&[Key::R, Key::R]);
    assert_eq!(rig.state()["coins"], 0);
}

#[test]
fn jumps_at_the_goal_do_not_leave_the_results() {
    for jump in [Key::SPACE, Key::PAD_A] {
        let sandbox = corridor_with_checkpoint();
        let mut rig = play_level(&sandbox, LEVEL);
        rig.hold(Key::D, 2.4);
        for _ in 0..20 {
            rig.press(&[jump]);
        }
        assert_eq!(rig.state()["outcome"], "won");
        assert!(!rig.app.is_over());
        rig.wait(1.0);
        rig.press(&[jump]);
        assert!(rig.app.is_over());
    }
}

#[test]
fn medal_times_are_one_number_or_three_that_rise() {
    let seconds = |seconds: f64| Some(Micros::from_seconds(seconds));
    let times = MedalTimes::parse("60").unwrap();
    assert_eq!(MedalTimes::parse("60, 75, 96"), Some(times));
    assert_eq!(times.earned(seconds(60.0)), Some(Medal::Gold));
    assert_eq!(times.earned(seconds(60.1)), Some(Medal::Silver));
    assert_eq!(times.earned(seconds(97.0)), None);
    assert_eq!(times.next(seconds(80.0)), Some(Medal::Silver));
    assert_eq!(times.next(seconds(50.0)), None);
    for wrong in ["", "0", "60, 50, 70", "60, 70", "soon", "NaN", "inf"] {
        assert_eq!(MedalTimes::parse(wrong), None, "{wrong}");
    }
}

#[test]
fn a_standing_has_the_medal_and_the_pages_of_every_room() {
    let sandbox = Sandbox::new();
    write_corridor(
        &sandbox,
        LEVEL,
        &[object("page", "", 64, &[]), portal(120, "two.tmx")],
    );
    let second_page = object("page", "", 280, &[("number", "2")]);
    write_corridor(&sandbox, "maps/two.tmx", &[goal(150), second_page]);
    sandbox.write("maps/one.tmx.toml", "medals = [0.5, 20, 30]");
    let mut rig = play_level(&sandbox, LEVEL);
    rig.hold(Key::D, 5.0);

    let services = &rig.app.services;
    let loader = services.level_loader();
    let room = loader.read(LevelChoice::at(LEVEL)).unwrap();
    let standing = standing(LEVEL, &services.progress, &loader, &room);
    assert_eq!(standing.medal(), Some(Medal::Silver));
    assert_eq!(Vec::from(standing.pages), [1, 2]);
    assert_eq!(Vec::from(standing.pages_found), [1]);
}

/// How far to the right of the hero its ghost is drawn, after the hero has stood for a second.
fn lead_of_ghost(sandbox: &Sandbox) -> Option<f32> {
    let mut rig = play_level(sandbox, LEVEL);
    rig.wait(1.0);
    let sheet = &rig.app.services.art.sheet("hero").picture;
    let mut places = Vec::new();
    for quad in rig.frame.world.quads() {
        if quad
            .picture
            .as_ref()
            .is_some_and(|picture| Arc::ptr_eq(picture, sheet))
        {
            places.push(quad.destination.x);
        }
    }
    Some(places.get(1)? - places[0])
}

#[test]
fn the_ghost_is_the_best_run_in_the_level_as_it_is() {
    let sandbox = corridor_with_checkpoint();
    assert_eq!(lead_of_ghost(&sandbox), None);
    let win_after = |seconds: f64| {
        let mut rig = play_level(&sandbox, LEVEL);
        rig.wait(seconds);
        rig.hold(Key::D, 5.0);
    };
    win_after(0.5);
    let slow_lead = lead_of_ghost(&sandbox).unwrap();
    win_after(0.0);
    let lead = lead_of_ghost(&sandbox).unwrap();
    assert!(
        (95.0..115.0).contains(&lead) && slow_lead < 60.0,
        "{lead} {slow_lead}"
    );
    win_after(2.0);
    assert_eq!(lead_of_ghost(&sandbox), Some(lead));

    write_corridor(&sandbox, LEVEL, &[goal(260)]);
    assert_eq!(lead_of_ghost(&sandbox), None);
}

#[test]
fn the_level_list_ends_with_the_only_story_level_that_is_open() {
    let sandbox = Sandbox::new();
    let story = read_story();
    let mut rig = Rig::new(&sandbox, title::scene);
    rig.press(&[Key::DOWN, Key::RETURN, Key::END, Key::RETURN]);
    assert_eq!(rig.state()["level"], *story.stops[0].progress_key);
    let leave = [Key::ESCAPE, Key::UP, Key::RETURN];
    rig.press(&leave);
    rig.press(&[Key::UP, Key::RETURN]);
    assert_eq!(story.index_of(rig.state()["level"].as_str().unwrap()), None);
}
