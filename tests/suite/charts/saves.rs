//! Files as the first version saved them, which every later one must open whole.

use tilebeat::base::Micros;
use tilebeat::game::app::rhythm::{self, RhythmSaves};
use tilebeat::model::chart::{Preferences, Preset, ScoreRecord};
use tilebeat::model::input::Key;

use super::read;
use crate::support::Sandbox;
use crate::support::rig::Rig;

const CHART: &str = "TITLE:Keepsake\n#START\n0110";

#[test]
fn settings_scores_and_replays_of_version_1_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("rhythm.json", include_str!("version-1/rhythm.json"));
    sandbox.write("scores.json", include_str!("version-1/scores.json"));
    sandbox.write("replays/first.json", include_str!("version-1/replay.json"));
    sandbox.write("charts/moved.tja", CHART);
    let mut rig = Rig::new(&sandbox, rhythm::song_select);

    rig.wait(0.1);
    let RhythmSaves {
        preferences,
        scores,
        ..
    } = &rig.app.services.rhythm;
    let expected = Preferences {
        scroll_speed: 21,
        scroll_up: true,
        preset: Preset::Itg,
        no_fail: true,
        hit_sounds: false,
        early_late: false,
        audio_offset: Micros(42_000),
        visual_offset: Micros(-8000),
        song_offsets: [("song.ogg, 93.512 s".into(), Micros(11_000))].into(),
        keys: [(2, vec![Key::LEFT_SHIFT, Key::SLASH])].into(),
        buttons: [(1, vec![Key::PAD_R2])].into(),
    };
    assert_eq!(**preferences, expected);
    let (date, preset, replay) = (1_798_891_200, Preset::Itg, "first".into());
    let chart_start = Some(Micros(500_000));
    let play = ScoreRecord {
        date,
        preset,
        score: 700_000,
        max_combo: 2,
        full_combo: true,
        passed: true,
        replay,
        chart_start,
    };
    assert_eq!(
        scores.plays(read("a.tja", CHART).charts[0].fingerprint()),
        [play]
    );

    rig.type_text("keepsake");
    rig.press(&[Key::TAB, Key::DOWN, Key::DOWN, Key::RETURN, Key::RETURN]);
    rig.wait(4.0);
    assert_eq!(
        (rig.offsets(), &rig.state()["score"]),
        (vec![Some(0.01), Some(-0.05)], &700_000.into())
    );
}

/// Watches the replay of version 1 to its results, with the `score` that was saved for it.
fn watch_old_replay(sandbox: &Sandbox, score: &str) -> (Rig, [usize; 2]) {
    sandbox.write(
        "scores.json",
        include_str!("version-1/scores.json").replace("700000", score),
    );
    sandbox.write("replays/first.json", include_str!("version-1/replay.json"));
    sandbox.write("charts/keepsake.tja", CHART);
    let mut rig = Rig::new(sandbox, rhythm::song_select);
    rig.type_text("keepsake");
    rig.press(&[Key::TAB, Key::DOWN, Key::DOWN, Key::RETURN, Key::RETURN]);
    rig.wait(1.0);
    let drawn_in_play = rig.frame.overlay.len();
    rig.wait(5.0);
    let drawn_in_results = rig.frame.overlay.len();
    (rig, [drawn_in_play, drawn_in_results])
}

#[test]
fn an_old_replay_that_ends_otherwise_today_says_so_and_its_score_stays() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let (_, drawn_if_same) = watch_old_replay(&sandboxes[0], "700000");
    let (rig, drawn) = watch_old_replay(&sandboxes[1], "812345");
    // Each letter of the notice is a quad.
    assert!(
        drawn[0] > drawn_if_same[0] + 60 && drawn[1] > drawn_if_same[1] + 60,
        "{drawn:?}, {drawn_if_same:?}"
    );
    let kept = RhythmSaves::open(&rig.app.services.saves);
    let plays = kept
        .scores
        .plays(read("a.tja", CHART).charts[0].fingerprint());
    assert_eq!(
        (&rig.state()["score"], plays.len(), plays[0].score),
        (&700_000.into(), 1, 812_345)
    );
}

#[test]
fn an_old_pass_is_shown_to_its_end_although_it_would_fail_today() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", include_str!("version-1/scores.json"));
    sandbox.write("charts/keepsake.tja", CHART);
    let mashing: String = (0..80)
        .map(|step| format!("[{}, 1, {}], ", step * 1000, step % 2 == 0))
        .collect();
    let replay = include_str!("version-1/replay.json").replace("itg", "tilebeat");
    sandbox.write(
        "replays/first.json",
        replay.replace("[[", &format!("[{mashing}[")),
    );
    let mut rig = Rig::new(&sandbox, rhythm::song_select);
    rig.type_text("keepsake");
    rig.press(&[Key::TAB, Key::DOWN, Key::DOWN, Key::RETURN, Key::RETURN]);
    rig.wait(6.0);
    assert_eq!(
        (rig.offsets(), &rig.state()["passed"]),
        (vec![Some(0.01), Some(-0.05)], &false.into())
    );
}
