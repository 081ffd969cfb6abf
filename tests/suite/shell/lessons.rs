//! The lesson before a story's first song.

use tilebeat::base::ivec2;
use tilebeat::model::input::Key;

use super::games::{open_title, with_game};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const CHART: &str = "time,lane\n2,0\n3,1\n4,2\n5,3\n";
const LANE_KEYS: [Key; 4] = [Key::Z, Key::X, Key::C, Key::V];

fn game_of_one_song(is_run: bool) -> Sandbox {
    let sandbox = with_game(&format!(
        "title = 'Trip'\nlevels = [{{ path = 'charts/song.csv', run = {is_run} }}]"
    ));
    sandbox.write("trip/charts/song.csv", CHART);
    sandbox
}

fn enter_song(sandbox: &Sandbox) -> Rig {
    let mut rig = open_title(sandbox, "trip");
    rig.frame.size = ivec2(384, 216);
    rig.press(&[Key::RETURN]);
    rig.wait(1.5);
    rig
}

fn is_in_song(rig: &Rig) -> bool {
    rig.app.report().is_some()
}

#[test]
fn the_lesson_waits_for_each_key_and_is_given_once() {
    for is_run in [true, false] {
        let sandbox = game_of_one_song(is_run);
        let mut rig = enter_song(&sandbox);
        rig.wait(40.0);
        for key in LANE_KEYS {
            rig.press(&[Key::SPACE, Key::RETURN]);
            assert!(!is_in_song(&rig), "it waits for {key:?}");
            rig.wait(1.5);
            rig.press(&[key]);
        }
        rig.wait(2.0);
        rig.press(&[Key::Z]);
        rig.wait(2.0);
        rig.press(&[Key::RETURN]);
        assert!(!is_in_song(&rig), "a tap is no hold");
        rig.hold(Key::Z, 1.5);
        rig.press(&[Key::RETURN]);
        assert!(is_in_song(&rig));
        drop(rig);

        let mut rig = enter_song(&sandbox);
        for (seconds, key) in (2..).zip(LANE_KEYS) {
            rig.tap_at(f64::from(seconds), key);
        }
        rig.wait(1.0);
        assert_eq!(
            rig.state()["outcome"],
            if is_run { "won" } else { "finished" }
        );
    }
}

#[test]
fn a_lesson_that_was_left_comes_again_and_can_be_skipped() {
    let sandbox = game_of_one_song(true);
    enter_song(&sandbox).press(&[Key::ESCAPE]);
    let mut rig = enter_song(&sandbox);
    assert!(!is_in_song(&rig));
    rig.press(&[Key::TAB]);
    assert!(is_in_song(&rig));
}

#[test]
fn a_taiko_song_gets_the_lesson_of_the_drum() {
    let sandbox = with_game("title = 'Trip'\nlevels = ['charts/song.tja']");
    sandbox.write("trip/charts/song.tja", "#START\n0,\n1212,\n#END");
    let mut rig = enter_song(&sandbox);
    // A don, a ka, a big don and a roll. The other sound does not count.
    for (wrong, right) in [(Key::Z, Key::C), (Key::X, Key::V), (Key::V, Key::X)] {
        rig.wait(3.0);
        rig.press(&[wrong, right]);
    }
    rig.wait(10.0);
    rig.press(&[Key::RETURN]);
    assert!(!is_in_song(&rig), "it waits at the roll");
    rig.press(&[Key::V]);
    rig.wait(1.5);
    rig.press(&[Key::RETURN]);
    assert!(is_in_song(&rig));
    let lessons = &rig.app.services.progress.lessons;
    assert_eq!(Vec::from_iter(lessons), ["drum"]);
}
