//! A plain TJA chart as a drum: what is read, how strikes are judged, and what becomes of older plays.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::Micros;
use tilebeat::formats::chart;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm::RhythmSaves;
use tilebeat::game::rhythm::{Grade, Judge, Rules, autoplay};
use tilebeat::model::chart::DrumNote::{Balloon, Big, BigRoll, Mine, Roll, Small};
use tilebeat::model::chart::DrumSound::{Don, Ka};
use tilebeat::model::chart::{Chart, DrumNote, LaneEvent, Preset, Replay};
use tilebeat::model::input::Key;

use super::inputs::{first_chart, read};
use super::scenes::{saved_plays, start_newest_replay, start_playing};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, seeded};

const LEFT_KA: u8 = 0;
const LEFT_DON: u8 = 1;
const RIGHT_DON: u8 = 2;
const RIGHT_KA: u8 = 3;

/// A chart whose measures last four seconds, from 1 s on. Its balloons take three strikes.
fn tja(measures: &str) -> String {
    format!("TITLE:Drum\nBPM:60\nOFFSET:-1\nBALLOON:3\n#START\n{measures}\n#END")
}

fn drum_notes(chart: &Chart) -> &[DrumNote] {
    &chart.drum.as_ref().unwrap().notes
}

/// The judge after `strikes`, each a time in seconds and a key.
fn play(measures: &str, strikes: &[(f64, u8)]) -> Judge {
    let chart = Arc::new(first_chart("a.tja", tja(measures)));
    let mut events = Vec::new();
    for &(seconds, key) in strikes {
        let time = Micros::from_seconds(seconds);
        events.extend([LaneEvent::press(time, key), LaneEvent::release(time, key)]);
    }
    let rules = Rules::new(Preset::Tilebeat, &chart);
    Judge::from_events(chart, rules, &events)
}

fn misses(judge: &Judge) -> u32 {
    judge.score_sheet().counts[Grade::MISS.0]
}

#[test]
fn each_symbol_is_read_and_written_again() {
    let song = read("a.tja", tja("1234,\n5868,\n78C0,\n7008,"));
    let hits = [Small(Don), Small(Ka), Big(Don), Big(Ka)];
    let others = [Roll, BigRoll, Balloon(3), Mine, Balloon(5)];
    assert_eq!(drum_notes(&song.charts[0]), [&hits[..], &others].concat());

    let written = chart::write(&song, Path::new("b.tja"), None).unwrap();
    assert_eq!(written.warnings, []);
    let again = first_chart("b.tja", written.text);
    assert_eq!(again.notes, song.charts[0].notes);
    assert_eq!(again.drum, song.charts[0].drum);
    assert_eq!(first_chart("a.tja", "#START\n1,1\n").drum, None);
}

#[test]
fn sounds_stay_with_their_notes_when_a_delay_goes_backwards() {
    let chart = first_chart("a.tja", tja("01,\n#DELAY -4\n2,"));
    assert_eq!(drum_notes(&chart), [Small(Ka), Small(Don)]);
}

#[test]
fn a_balloon_gets_its_own_number_among_branches() {
    let body = "#START\n78,\n#BRANCHSTART p,1,2\n#N\n9098,\n#M\n78,\n#BRANCHEND\n78,";
    for headers in ["BALLOON:2,3,4,6", "BALLOON:\nBALLOONMAS:2, 4, 6,"] {
        let chart = first_chart("a.tja", format!("{headers}\n{body}"));
        assert_eq!(drum_notes(&chart), [Balloon(2), Balloon(4), Balloon(6)]);
    }
}

#[test]
fn scroll_and_tempo_set_the_speed_of_each_note() {
    let measures = "1,\n1\n#SCROLL 2\n1,\n#GOGOSTART\n#BPMCHANGE 120\n#BARLINEOFF\n1,\n#GOGOEND\n#SCROLL -1+2i\n1,";
    let chart = first_chart("a.tja", tja(measures));
    let times = chart.notes.iter().map(|note| note.time);
    let speeds: Vec<f64> = times
        .clone()
        .map(|time| chart.scroll.velocity_at(time))
        .collect();
    assert_eq!(speeds, [1.0, 1.0, 2.0, 4.0, -2.0]);
    let drum = chart.drum.as_ref().unwrap();
    assert_eq!(drum.bar_lines, [1000, 5000].map(Micros::from_millis));
    let go_go: Vec<bool> = times.map(|time| drum.is_go_go(time)).collect();
    assert_eq!(go_go, [false, false, false, true, false]);
}

#[test]
fn either_hand_hits_a_note_and_the_wrong_sound_misses_it() {
    let right = [
        (1.0, LEFT_DON),
        (2.0, RIGHT_DON),
        (3.0, LEFT_KA),
        (4.0, RIGHT_KA),
    ];
    assert_eq!(play("1122,", &right).score_sheet().score(), 1_000_000);
    let corrected = play("1,", &[(0.99, LEFT_KA), (1.0, LEFT_DON)]);
    assert_eq!(misses(&corrected), 1);
}

#[test]
fn a_late_strike_in_a_quick_run_is_not_the_wrong_sound() {
    // The notes are 62.5 ms apart, and each strike is 45 ms late.
    let strikes = [(1.045, LEFT_DON), (1.1075, RIGHT_KA), (1.17, LEFT_DON)];
    let judge = play("#MEASURE 1/16\n1210,", &strikes);
    assert_eq!(judge.score_sheet().max_combo, 3);
}

#[test]
fn a_big_note_is_worth_twice_as_much_with_both_hands() {
    let with_second = |time, key| play("3,", &[(1.0, LEFT_DON), (time, key)]);
    let both = with_second(1.03, RIGHT_DON);
    assert_eq!(both.score_sheet().score(), 1_000_000);
    assert_eq!(both.score_sheet().strays, 0);
    for (time, key) in [(1.03, LEFT_DON), (1.03, RIGHT_KA), (1.08, RIGHT_DON)] {
        let one = with_second(time, key);
        assert_eq!(one.score_sheet().score(), 500_000);
        assert_eq!(one.score_sheet().accuracy(), Some(1.0));
    }
}

#[test]
fn a_roll_takes_any_strikes_and_costs_nothing_if_left() {
    let left = play("5810,", &[(3.0, LEFT_DON)]);
    assert!(left.score_sheet().is_full_combo());
    assert_eq!(left.score_sheet().score(), 500_000);

    // The first strike is too early to count, and the last too late.
    let mut strikes: Vec<(f64, u8)> = (0..7)
        .map(|n| (0.95 + f64::from(n) * 0.19, n % 4))
        .collect();
    strikes.push((3.0, LEFT_DON));
    let played = play("5810,", &strikes);
    assert_eq!(played.drum().unwrap().rolls[0].strikes, 5);
    assert_eq!(played.score_sheet().strays, 0);
    assert_eq!(played.score_sheet().score(), 1_000_000);
}

#[test]
fn a_balloon_pops_at_its_number_of_dons() {
    let popped = |keys: &[u8]| {
        let times = (1..).map(|n| 1.0 + f64::from(n) * 0.1);
        let strikes: Vec<(f64, u8)> = times.zip(keys.iter().copied()).collect();
        play("78,", &strikes).drum().unwrap().balloons_popped
    };
    assert_eq!(popped(&[LEFT_DON, LEFT_KA, RIGHT_DON, RIGHT_KA]), 0);
    assert_eq!(popped(&[LEFT_DON; 3]), 1);
    assert_eq!(popped(&[LEFT_DON; 6]), 1);
}

#[test]
fn any_key_sets_off_a_mine() {
    for key in 0..4 {
        assert_eq!(play("C,", &[(1.02, key)]).score_sheet().mines_hit, 1);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn autoplay_earns_everything(measure in "([012340C]|[567]000008){24}", preset in 0..4_usize) {
        let text = format!("BPM:200\nBALLOON:4,7,2\n#START\n#MEASURE {}/16\n1{measure},", measure.len() + 1);
        let chart = Arc::new(first_chart("a.tja", text));
        let events = autoplay(&chart);
        let rules = Rules::new(Preset::ALL[preset], &chart);
        let judge = Judge::from_events(chart, rules, &events);
        prop_assert_eq!(judge.score_sheet().score(), 1_000_000);
        prop_assert_eq!(judge.score_sheet().strays, 0);
    }
}

#[test]
fn a_replay_is_played_on_the_drum_unless_it_is_from_before_there_was_one() {
    let sandbox = Sandbox::new();
    let text = tja("12,");
    let mut rig = start_playing(&sandbox, "charts/a.tja", &text);
    rig.tap_at(1.0, Key::X);
    rig.tap_at(3.0, Key::V);
    rig.wait(3.0);
    let watched_score = || {
        let mut watching = start_newest_replay(&sandbox, "Drum");
        watching.wait(6.0);
        watching.state()["score"].clone()
    };
    assert_eq!(watched_score(), 1_000_000);

    let old = r#"{"file": "charts/a.tja", "fingerprint": 1, "preset": "tilebeat", "can_fail": true,
        "strokes": [[1000000, 0, true], [1050000, 0, false], [3000000, 0, true], [3050000, 0, false]]}"#;
    let name = &saved_plays(&rig, "a.tja", &text)[0].replay;
    let mut replay = RhythmSaves::open_replay(&rig.app.services.saves, name);
    replay.change(|replay| *replay = serde_json::from_str::<Replay>(old).unwrap());
    drop(replay);
    assert_eq!(watched_score(), 1_000_000);
}

#[test]
fn the_sounds_of_its_notes_are_no_part_of_a_charts_fingerprint() {
    let drum = first_chart("a.tja", tja("1234,"));
    let one_lane = first_chart("a.csv", "1.0,2.0,3.0,4.0");
    assert_eq!(drum.fingerprint(), one_lane.fingerprint());
}

#[test]
fn an_input_file_with_only_the_first_key_plays_as_it_did_without_a_drum() {
    let sandbox = Sandbox::new();
    sandbox.write("a.tja", tja("12,"));
    let score = |keys: &str| {
        sandbox.write("a.keys", keys);
        let out = sandbox.succeeds(&["play", "a.tja", "--headless", "--json", "--input", "a.keys"]);
        serde_json::from_str::<serde_json::Value>(&out).unwrap()["score"].clone()
    };
    assert_eq!(score("1.0 down Z\n1.1 up Z\n3.0 down Z\n"), 1_000_000);
    assert_eq!(score("1.0 down X\n3.0 down Z\n"), 1_000_000);
    assert_eq!(score("1.0 down V\n3.0 down Z\n"), 500_000);
}

#[test]
fn a_drums_steady_frames_allocate_nothing() {
    let sandbox = Sandbox::new();
    let measures = "1234C0,\n#GOGOSTART\n5008,\n#GOGOEND\n7008,\n".repeat(10);
    sandbox.write("a.tja", format!("BPM:240\n#START\n{measures}"));
    let strike_each_beat = |rig: &mut Rig, first: usize| {
        for beat in first..first + 48 {
            rig.tap_at(beat as f64 / 4.0, [Key::X, Key::Z, Key::C][beat % 3]);
        }
    };
    for autoplay in [false, true] {
        let options = PlayOptions {
            autoplay,
            direct: true,
            ..PlayOptions::default()
        };
        let mut rig = Rig::playing(&sandbox, "a.tja", options);
        strike_each_beat(&mut rig, 0);
        let allocations = allocation_counter::measure(|| strike_each_beat(&mut rig, 48));
        assert_eq!(allocations.count_total, 0);
    }
}
