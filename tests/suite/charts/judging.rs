//! The judge, driven by timed presses. Times are in milliseconds.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::Micros;
use tilebeat::game::rhythm::{
    Calibration, Grade, Judge, Rules, ScoreSheet, Timing, autoplay, suggested_correction,
};
use tilebeat::model::chart::Preset::{Etterna, Itg, Osu, Tilebeat};
use tilebeat::model::chart::{Chart, LaneEvent, NoteKind, Preset};

use super::timeline::{
    chart, hold, in_lane, judge_events, mine, ms, note, offsets, play, play_taps, roll, tap, taps,
};
use crate::suite::support::seeded;

#[test]
fn each_window_ends_on_its_microsecond() {
    let presets = [
        (Tilebeat, [30_000, 60_000, 110_000, 180_000, 299_999]),
        (Itg, [23_000, 44_500, 103_500, 136_500, 181_500]),
        (Etterna, [22_500, 45_000, 90_000, 135_000, 180_000]),
        (Osu, [19_500, 49_500, 82_500, 112_500, 136_500]),
    ];
    for (preset, windows) in presets {
        let grade_at = |micros| {
            let judge = judge_events(&taps([0]), preset, &[LaneEvent::press(Micros(micros), 0)]);
            judge.note_states()[0].judgement().unwrap().grade
        };
        for (index, edge) in windows.into_iter().enumerate() {
            assert_eq!(grade_at(edge), Grade(index), "{preset:?}");
            assert_eq!(grade_at(-edge), Grade(index), "{preset:?}");
            assert_eq!(grade_at(edge + 1), Grade(index + 1), "{preset:?}");
            assert_eq!(grade_at(-edge - 1), Grade(index + 1), "{preset:?}");
        }
    }
}

#[test]
fn a_press_takes_the_nearest_note_so_one_miss_stays_one_miss() {
    let judge = play_taps(&taps([0, 80, 160, 240]), Tilebeat, [10, 170, 250]);
    assert_eq!(offsets(&judge), [Some(10), None, Some(10), Some(10)]);
}

#[test]
fn notes_closer_than_a_frame_and_chords_keep_their_own_offsets() {
    let chart = chart([tap(0), in_lane(1, tap(0)), in_lane(2, tap(3))]);
    let events = [
        LaneEvent::press(ms(-2), 1),
        LaneEvent::press(ms(1), 2),
        LaneEvent::press(ms(4), 0),
    ];
    let judge = judge_events(&chart, Tilebeat, &events);
    assert_eq!(offsets(&judge), [Some(4), Some(-2), Some(-2)]);
    assert_eq!(judge.score_sheet().max_combo, 3);
}

#[test]
fn key_repeat_hits_nothing() {
    let events = [LaneEvent::press(ms(0), 0), LaneEvent::press(ms(500), 0)];
    let judge = judge_events(&taps([0, 500]), Tilebeat, &events);
    assert_eq!(offsets(&judge), [Some(0), None]);
}

#[test]
fn mashing_scores_badly_under_every_preset() {
    let mashing: Vec<_> = (0..600).map(|n| (n * 45, n * 45 + 20)).collect();
    for preset in Preset::ALL {
        for gap in [110, 500] {
            let chart = taps((0..40).map(|n| 1000 + n * gap));
            let score = play(&chart, preset, &mashing).score_sheet().score();
            assert!(score < 200_000, "{preset:?}: {score}");
        }
    }
}

#[test]
fn a_hold_survives_a_short_gap_and_not_a_long_one() {
    let chart = chart([hold(0, 2000)]);
    let held = |presses: &[(i64, i64)]| play(&chart, Tilebeat, presses).score_sheet().held;
    assert_eq!(held(&[(0, 1750)]), 1);
    assert_eq!(held(&[(0, 1749)]), 0);
    assert_eq!(held(&[(0, 500), (750, 9000)]), 1);
    assert_eq!(held(&[(0, 500), (751, 9000)]), 0);
}

#[test]
fn holds_back_to_back_are_both_kept() {
    let chart = chart([hold(0, 400), hold(460, 860)]);
    for preset in Preset::ALL {
        let judge = play(&chart, preset, &[(0, 395), (460, 865)]);
        assert_eq!(
            judge.score_sheet().score(),
            ScoreSheet::FULL_SCORE,
            "{preset:?}"
        );
    }
}

#[test]
fn osu_grades_a_release_with_wider_windows() {
    let chart = chart([hold(0, 1000)]);
    let score = |release| play(&chart, Osu, &[(0, release)]).score_sheet().score();
    assert_eq!(score(1029), 1_000_000);
    assert_eq!(score(1100), 827_868);
    assert_eq!(score(700), 500_000);
    assert_eq!(score(1300), 500_000);
}

#[test]
fn the_presses_that_keep_a_roll_going_spare_the_next_note() {
    let chart = chart([roll(0, 1200), tap(1400)]);
    let judge = play_taps(&chart, Tilebeat, [0, 400, 800, 1190, 1405]);
    assert_eq!(judge.score_sheet().held, 1);
    assert_eq!(offsets(&judge), [Some(0), Some(5)]);
}

#[test]
fn a_roll_that_is_only_held_down_is_dropped() {
    let judge = play(&chart([roll(0, 1200), tap(1400)]), Tilebeat, &[(0, 1200)]);
    assert_eq!(judge.score_sheet().dropped, 1);
}

#[test]
fn a_mine_goes_off_under_a_press_or_a_held_key() {
    let chart = chart([tap(0), mine(1000)]);
    let mines_hit = |down, up| {
        play(&chart, Tilebeat, &[(down, up)])
            .score_sheet()
            .mines_hit
    };
    assert_eq!(mines_hit(0, 999), 0);
    assert_eq!(mines_hit(0, 1001), 1);
    assert_eq!(mines_hit(935, 940), 1);
    assert_eq!(mines_hit(1065, 1070), 1);
    assert_eq!(mines_hit(1075, 1080), 0);
}

#[test]
fn etterna_points_follow_its_curve() {
    let accuracy = |lateness| {
        let judge = play_taps(&taps([0]), Etterna, [lateness]);
        judge.score_sheet().accuracy().unwrap()
    };
    assert_eq!(accuracy(5), 1.0);
    assert_eq!(accuracy(65), 0.0);
    assert!((accuracy(40) - 0.8806).abs() < 1e-4, "{}", accuracy(40));
}

fn miss_thirty_notes(can_fail: bool) -> Judge {
    let chart = taps((0..30).map(|n| n * 1000));
    let rules = Rules::new(Tilebeat, &chart).failing(can_fail);
    Judge::from_events(chart, rules, &[])
}

#[test]
fn an_empty_life_bar_ends_the_play() {
    let judge = miss_thirty_notes(true);
    assert!(judge.has_failed());
    assert!(judge.is_finished());
    assert_eq!(judge.score_sheet().counts[Grade::MISS.0], 18);
}

#[test]
fn a_play_that_cannot_fail_goes_on_with_an_empty_life_bar() {
    let judge = miss_thirty_notes(false);
    assert!(!judge.has_failed());
    assert!(judge.is_finished());
    assert_eq!(judge.score_sheet().counts[Grade::MISS.0], 30);
}

#[test]
fn itg_life_waits_five_hits_after_a_miss() {
    let life_after = |hits: i64| {
        let chart = taps((0..=hits).map(|n| n * 1000));
        let judge = play_taps(&chart, Itg, (1..=hits).map(|n| n * 1000));
        judge.score_sheet().life()
    };
    assert_eq!(life_after(4), 0.4);
    assert_eq!(life_after(5), 0.408);
}

#[test]
fn windows_stay_in_real_time_at_another_rate() {
    let chart = taps([0]);
    let rules = Rules::new(Tilebeat, &chart).at_rate(0.5);
    let judge = Judge::from_events(chart, rules, &[LaneEvent::press(ms(20), 0)]);
    assert_eq!(offsets(&judge), [Some(40)]);
    assert_eq!(judge.score_sheet().counts[1], 1);
}

#[test]
fn timing_gives_the_mean_and_the_standard_deviation() {
    let timing = Timing::from_offsets([ms(10), ms(20), ms(30)]).unwrap();
    assert_eq!(timing.mean, ms(20));
    assert_eq!(timing.spread, Micros(8165));
}

/// The correction that is offered after a note each second was hit with these errors.
fn correction_after(errors: &[i64]) -> Option<Micros> {
    let mut note_times = Vec::new();
    let mut press_times = Vec::new();
    for (second, error) in (0..).zip(errors) {
        note_times.push(second * 1000);
        press_times.push(second * 1000 + error);
    }
    suggested_correction(&play_taps(&taps(note_times), Tilebeat, press_times))
}

#[test]
fn a_correction_needs_twenty_hits() {
    assert_eq!(correction_after(&[-12; 19]), None);
}

#[test]
fn a_correction_ignores_wild_hits() {
    let mut errors = vec![-12; 25];
    errors.extend([280; 3]);
    assert_eq!(correction_after(&errors), Some(ms(-12)));
}

#[test]
fn no_correction_is_offered_for_what_may_be_chance() {
    assert_eq!(correction_after(&[-25, 5, 35].repeat(8)), None);
}

#[test]
fn a_press_is_no_stray_in_a_rest_or_on_a_roll() {
    let chart = chart([
        tap(0),
        roll(5000, 7000),
        in_lane(1, tap(6000)),
        in_lane(1, tap(7500)),
    ]);
    let strays = |press| play_taps(&chart, Tilebeat, [press]).score_sheet().strays;
    assert_eq!(strays(-1100), 0, "before the first note");
    assert_eq!(strays(-500), 1);
    assert_eq!(strays(500), 1);
    assert_eq!(strays(2500), 0, "in a rest");
    assert_eq!(strays(6000), 0, "on the roll");
    assert_eq!(strays(7200), 0, "just after the roll");
    assert_eq!(strays(7400), 1);
}

#[test]
fn a_hold_may_be_grabbed_again_only_once_for_free() {
    let judge = play(
        &chart([hold(0, 900)]),
        Tilebeat,
        &[(0, 100), (200, 300), (400, 900)],
    );
    assert_eq!(judge.score_sheet().strays, 1);
}

#[test]
fn a_stray_costs_the_life_that_a_hit_earns() {
    let judge = play_taps(&taps([0]), Tilebeat, [-500, 0]);
    assert_eq!(judge.score_sheet().life(), 0.7);
}

/// The mean that calibration measures if each beat is tapped with `error(beat)`.
fn calibrate(error: fn(i64) -> i64) -> Option<Micros> {
    let mut calibration = Calibration::default();
    for beat in 0..24 {
        calibration.tap(ms(750 * beat + error(beat)));
    }
    calibration.result().map(|timing| timing.mean)
}

#[test]
fn calibration_measures_taps_that_are_over_half_a_beat_late() {
    assert_eq!(calibrate(|beat| 400 + beat % 2 * 10), Some(ms(405)));
}

#[test]
fn calibration_ignores_an_outlier() {
    assert_eq!(
        calibrate(|beat| if beat == 9 { 200 } else { -20 }),
        Some(ms(-20))
    );
}

#[test]
fn calibration_refuses_uneven_taps() {
    assert_eq!(calibrate(|beat| beat * 67 % 300), None);
}

/// Notes of every kind, down to a millisecond apart, that do not overlap.
fn any_chart() -> impl Strategy<Value = Arc<Chart>> {
    use NoteKind::{Hold, Mine, Roll, Tap};
    let kind = prop::sample::select(vec![Tap, Tap, Hold, Roll, Mine]);
    let kind_lane_gap_length = (kind, 0..4_u8, 1..300_i64, 0..1500_i64);
    prop::collection::vec(kind_lane_gap_length, 0..60).prop_map(|choices| {
        // With no note to hit, there would be no score to get.
        let mut notes = vec![tap(-500)];
        let mut lane_ends = [0; 4];
        for (kind, lane, gap, length) in choices {
            let time = lane_ends[usize::from(lane)] + gap;
            let end = if kind.is_long() { time + length } else { time };
            lane_ends[usize::from(lane)] = end;
            notes.push(in_lane(lane, note(kind, time, end)));
        }
        chart(notes)
    })
}

fn any_preset() -> impl Strategy<Value = Preset> {
    prop::sample::select(&Preset::ALL[..])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn autoplay_gets_the_full_score(chart in any_chart(), preset in any_preset()) {
        let judge = judge_events(&chart, preset, &autoplay(&chart));
        prop_assert_eq!(judge.score_sheet().score(), ScoreSheet::FULL_SCORE);
    }

    #[test]
    fn the_frame_rate_changes_nothing(
        chart in any_chart(),
        preset in any_preset(),
        key_moves in prop::collection::vec((0..120_000_i64, 0..4_u8, any::<bool>()), 0..200),
        frame_micros in 1_000..90_000_usize,
    ) {
        let rules = Rules::new(preset, &chart).failing(true);
        let mut by_frames = Judge::new(chart.clone(), rules.clone());
        let mut events = Vec::new();
        let mut time = 0;
        for (gap, lane, down) in key_moves {
            for now in (time..time + gap).step_by(frame_micros) {
                by_frames.advance(Micros(now));
            }
            time += gap;
            let event = LaneEvent { time: Micros(time), lane, down };
            by_frames.handle(event);
            events.push(event);
        }
        by_frames.advance(Micros(i64::MAX));

        let at_once = Judge::from_events(chart, rules, &events);
        prop_assert_eq!(by_frames.score_sheet(), at_once.score_sheet());
        prop_assert_eq!(by_frames.note_states(), at_once.note_states());
    }
}
