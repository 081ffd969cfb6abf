//! Finding what went wrong in a play, and drilling it.

use tilebeat::game::rhythm::{Drill, LaneErrors, PassVerdict, Passage, worst_passages};
use tilebeat::model::chart::{LaneEvent, Preset, Rate};
use tilebeat::model::input::Key;

use super::inputs::{first_chart, sm};
use super::scenes::{saved_plays, start_playing, tap_at_rate};
use super::timeline::{chart, in_lane, judge_events, ms, play_taps, tap, taps};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

fn passage(start: i64, end: i64) -> Passage {
    Passage {
        start: ms(start),
        end: ms(end),
    }
}

#[test]
fn passages_are_whole_bars_that_lead_up_to_the_mistakes_worst_first() {
    // A bar lasts 2.4 s, and has four notes.
    let bars = ["1000 1000 1000 1000"; 12].join(" , ");
    let chart = first_chart("a.sm", sm("#BPMS:0=100;", &bars)).into();
    let missed = [9, 32, 33, 35];
    let hit = (0..48).filter(|note| !missed.contains(note));
    let judge = play_taps(&chart, Preset::Tilebeat, hit.map(|note| note * 600));
    let expected = [passage(16_800, 21_000), passage(2400, 6600)];
    assert_eq!(worst_passages(&judge), expected);
}

#[test]
fn a_passage_does_not_reach_across_a_rest_and_a_clean_play_has_none() {
    let chart = taps([0, 500, 60_000, 60_500]);
    let judge = play_taps(&chart, Preset::Tilebeat, [0, 500, 60_000, 60_650]);
    assert_eq!(worst_passages(&judge), [passage(60_000, 60_500)]);
    let judge = play_taps(&chart, Preset::Tilebeat, [0, 500, 60_000, 60_600]);
    assert_eq!(worst_passages(&judge), []);
}

#[test]
fn errors_are_told_apart_by_lane_and_by_hand() {
    let chart = chart((0..4).map(|lane| in_lane(lane, tap(1000))));
    let presses = [(980, 3), (1010, 0), (1030, 1)];
    let events = presses.map(|(time, lane)| LaneEvent::press(ms(time), lane));
    let judge = judge_events(&chart, Preset::Tilebeat, &events);
    let summary = |errors: LaneErrors| (errors.timing.map(|timing| timing.mean), errors.mistakes);
    assert_eq!(summary(LaneErrors::new(&judge, 1..2)), (Some(ms(30)), 0));
    assert_eq!(summary(LaneErrors::new(&judge, 2..3)), (None, 1));
    let hands = LaneErrors::of_hands(&judge).map(summary);
    assert_eq!(hands, [(Some(ms(20)), 0), (Some(ms(-20)), 1)]);
}

#[test]
fn a_drill_slows_down_after_two_bad_passes_and_mashing_is_not_clean() {
    let chart = taps([1000, 2000]);
    let pass = |times: &[i64]| play_taps(&chart, Preset::Tilebeat, times.to_vec());
    let mut drill = Drill::new(&[passage(1000, 2000)], Rate::from(120)).unwrap();
    assert_eq!(drill.current().rate, Rate::from(90));
    assert_eq!(drill.finish_pass(&pass(&[1000])), PassVerdict::Again(1));
    let mashed = pass(&[1000, 1400, 1600, 2000]);
    assert_eq!(drill.finish_pass(&mashed), PassVerdict::Slower(2));
    assert_eq!(drill.current().rate, Rate::from(80));
    for _ in 0..4 {
        assert_eq!(drill.finish_pass(&pass(&[1000, 2000])), PassVerdict::Faster);
    }
    assert!(!drill.is_done());
    assert_eq!(
        drill.finish_pass(&pass(&[1000, 2000])),
        PassVerdict::Learned
    );
    assert!(drill.is_done());
}

const TWO_PASSAGES: &str = "1.0,2.0,20.0,21.0";

/// Misses the last three notes, and starts the drill.
fn start_drill(sandbox: &Sandbox) -> Rig {
    let mut rig = start_playing(sandbox, "a.csv", TWO_PASSAGES);
    rig.tap_at(1.0, Key::Z);
    rig.wait(24.0);
    rig.press(&[Key::M]);
    rig
}

#[test]
fn one_key_drills_each_passage_up_to_full_speed_and_saves_nothing() {
    let sandbox = Sandbox::new();
    let mut rig = start_drill(&sandbox);
    for first_note in [20.0, 1.0] {
        for rate in [0.7, 0.8, 0.9, 1.0] {
            assert_eq!(rig.state()["rate"], rate);
            assert!((first_note - 3.0..first_note).contains(&rig.song_time()));
            tap_at_rate(&mut rig, first_note, rate, Key::Z);
            tap_at_rate(&mut rig, first_note + 1.0, rate, Key::Z);
            rig.wait(1.2);
        }
    }
    assert_eq!(saved_plays(&rig, "a.csv", TWO_PASSAGES).len(), 1);

    // The summary's default is to play the whole song, which counts again.
    rig.press(&[Key::RETURN]);
    rig.wait(26.0);
    assert_eq!(saved_plays(&rig, "a.csv", TWO_PASSAGES).len(), 2);
}

#[test]
fn a_drill_follows_the_arrows_and_a_pause_after_a_pass_keeps_its_reward() {
    let sandbox = Sandbox::new();
    let mut rig = start_drill(&sandbox);
    rig.press(&[Key::RIGHT, Key::UP]);
    tap_at_rate(&mut rig, 1.0, 0.8, Key::Z);
    tap_at_rate(&mut rig, 2.0, 0.8, Key::Z);
    rig.wait(0.2);
    rig.press(&[Key::ESCAPE]);
    rig.wait(30.0);
    assert_eq!(rig.state()["rate"], 0.9);

    rig.press(&[Key::RETURN]);
    let allocations = allocation_counter::measure(|| tap_at_rate(&mut rig, 1.0, 0.9, Key::Z));
    assert_eq!(allocations.count_total, 0);
}
