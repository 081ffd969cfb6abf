//! Where ITG, Etterna and osu!mania differ from our own rules and from each other. Times are in milliseconds.

use std::sync::Arc;

use tilebeat::game::rhythm::{Grade, Judge};
use tilebeat::model::chart::Preset::{Etterna, Itg, Osu, Tilebeat};
use tilebeat::model::chart::{Chart, LaneEvent, Note, Preset};

use super::inputs::{first_chart, osu};
use super::timeline::{
    chart, hold, in_lane, judge_events, mine, ms, offsets, play, play_taps, roll, tap, taps,
};

/// Each press is a time and a lane.
fn play_lanes(chart: &Arc<Chart>, preset: Preset, presses: &[(i64, u8)]) -> Judge {
    let mut events = Vec::new();
    for &(time, lane) in presses {
        events.push(LaneEvent::press(ms(time), lane));
        events.push(LaneEvent::release(ms(time), lane));
    }
    judge_events(chart, preset, &events)
}

fn life_percent(judge: &Judge) -> f64 {
    (f64::from(judge.score_sheet().life()) * 1e4).round() / 100.0
}

#[test]
fn a_tap_just_after_a_hold_is_hittable_under_every_preset() {
    let chart = chart([hold(0, 1000), tap(1060)]);
    for preset in Preset::ALL {
        for early in [0, 50, 70, 100, 130] {
            let judge = play(&chart, preset, &[(0, 920), (1060 - early, 1100)]);
            assert_eq!(offsets(&judge), [Some(0), Some(-early)], "{preset:?}");
            assert_eq!(judge.score_sheet().held, 1, "{preset:?}");
        }
    }
}

#[test]
fn a_press_in_a_roll_reaches_as_far_as_its_game_lets_it() {
    let is_hit = |preset, next: Note, early: i64| {
        let chart = chart([roll(0, 290), next]);
        let judge = play(&chart, preset, &[(0, 10), (300 - early, 300)]);
        offsets(&judge)[1].is_some()
    };
    for (preset, window) in [(Tilebeat, 60), (Itg, 181), (Etterna, 135)] {
        assert!(is_hit(preset, tap(300), window), "{preset:?}");
        assert!(!is_hit(preset, tap(300), window + 1), "{preset:?}");
    }
    assert!(is_hit(Etterna, hold(300, 300), 180));
}

#[test]
fn a_dropped_hold_keeps_the_combo_in_itg_and_etterna_but_is_no_full_combo() {
    let chart = chart([hold(0, 1000), tap(2000)]);
    for (preset, combo) in [(Tilebeat, 1), (Itg, 2), (Etterna, 2), (Osu, 1)] {
        let judge = play(&chart, preset, &[(0, 50), (2000, 2050)]);
        assert_eq!(judge.score_sheet().max_combo, combo, "{preset:?}");
        assert!(!judge.score_sheet().is_full_combo(), "{preset:?}");
    }
}

#[test]
fn itg_counts_a_chord_once_by_its_last_press() {
    let chart = chart([tap(0), in_lane(1, tap(0)), in_lane(2, mine(0)), tap(1000)]);

    let early_then_exact = play_lanes(&chart, Itg, &[(-120, 0), (0, 1), (1000, 0)]);
    let sheet = early_then_exact.score_sheet();
    assert_eq!(sheet.counts, [2, 0, 0, 0, 0, 0]);
    assert_eq!(sheet.score(), 1_000_000);
    assert_eq!(sheet.max_combo, 3);

    let exact_then_late = play_lanes(&chart, Itg, &[(0, 0), (100, 1), (1000, 0)]);
    assert_eq!(exact_then_late.score_sheet().score(), 700_000);
    assert_eq!(life_percent(&exact_then_late), 51.2);
}

#[test]
fn a_missed_chord_is_one_miss_in_itg() {
    let chord = chart([tap(0), in_lane(1, tap(0))]);
    let none_hit = play_lanes(&chord, Itg, &[]);
    let one_hit = play_lanes(&chord, Itg, &[(0, 1)]);
    for judge in [none_hit, one_hit] {
        assert_eq!(judge.score_sheet().counts[Grade::MISS.0], 1);
        assert_eq!(judge.score_sheet().max_combo, 0);
        assert_eq!(life_percent(&judge), 40.0);
    }
}

#[test]
fn a_missed_chord_is_a_miss_for_each_note_in_etterna() {
    let judge = play_lanes(&chart([tap(0), in_lane(1, tap(0))]), Etterna, &[]);
    assert_eq!(judge.score_sheet().counts[Grade::MISS.0], 2);
    assert_eq!(judge.score_sheet().max_combo, 0);
    assert_eq!(life_percent(&judge), 34.0);
}

#[test]
fn itg_takes_at_least_a_tenth_from_a_full_life_bar() {
    let mut times: Vec<i64> = (0..=70).map(|n| n * 500).collect();
    let chart = taps(times.clone());
    // The last press is way off, which usually costs 5.
    times[70] += 170;
    assert_eq!(life_percent(&play_taps(&chart, Itg, times)), 90.0);
}

#[test]
fn stray_presses_are_free_in_the_other_games_and_bring_no_life_back() {
    let chart = taps([0, 1000]);
    for preset in [Itg, Etterna, Osu] {
        let strays = (0..9).map(|n| 400 + 20 * n);
        let with_strays = play_taps(&chart, preset, strays.chain([1000]));
        let without = play_taps(&chart, preset, [1000]);
        assert_eq!(
            life_percent(&with_strays),
            life_percent(&without),
            "{preset:?}"
        );
    }
}

#[test]
fn a_nearer_mine_that_has_passed_takes_the_press_except_in_etterna() {
    let chart = chart([mine(-100), tap(0)]);
    for (preset, hits, mines_hit) in [(Tilebeat, 0, 1), (Itg, 0, 1), (Etterna, 1, 0)] {
        let judge = play_taps(&chart, preset, [-60]);
        assert_eq!(judge.hits().count(), hits, "{preset:?}");
        assert_eq!(judge.score_sheet().mines_hit, mines_hit, "{preset:?}");
    }
}

#[test]
fn a_nearer_mine_that_is_too_far_to_explode_takes_the_press_in_itg_and_etterna() {
    let chart = chart([tap(0), mine(200)]);
    for (preset, hits) in [(Tilebeat, 1), (Itg, 0), (Etterna, 0)] {
        let judge = play_taps(&chart, preset, [110]);
        assert_eq!(judge.hits().count(), hits, "{preset:?}");
        assert_eq!(judge.score_sheet().mines_hit, 0, "{preset:?}");
    }
}

#[test]
fn osu_gives_a_press_the_earliest_note_until_the_next_is_due() {
    let chart = taps([0, 100, 200]);
    let judged = |preset, times: &[i64]| offsets(&play_taps(&chart, preset, times.to_vec()));
    assert_eq!(judged(Osu, &[60, 160, 260]), [Some(60); 3]);
    assert_eq!(judged(Itg, &[60, 160, 260]), [None, Some(-40), Some(-40)]);
    assert_eq!(judged(Osu, &[99]), [Some(99), None, None]);
    assert_eq!(judged(Osu, &[100, 101]), [None, Some(0), Some(-99)]);
}

#[test]
fn an_osu_tail_has_a_grade_and_a_place_in_the_combo() {
    let judge = play(&chart([hold(0, 1000)]), Osu, &[(0, 1100)]);
    assert_eq!(judge.score_sheet().counts, [1, 0, 1, 0, 0, 0]);
    assert_eq!(judge.score_sheet().max_combo, 2);
}

/// How often each grade is given for a hold of one second.
fn osu_hold_counts(presses: &[(i64, i64)]) -> [u32; Grade::COUNT] {
    let judge = play(&chart([hold(0, 1000)]), Osu, presses);
    judge.score_sheet().counts
}

#[test]
fn an_osu_hold_can_be_grabbed_again_for_a_meh() {
    let dropped = osu_hold_counts(&[(0, 300), (500, 1000)]);
    assert_eq!(dropped, [1, 0, 0, 0, 1, 0]);
    let head_not_pressed = osu_hold_counts(&[(500, 1000)]);
    assert_eq!(head_not_pressed, [0, 0, 0, 0, 1, 1]);
    let head_pressed_too_early = osu_hold_counts(&[(-160, 1000)]);
    assert_eq!(head_pressed_too_early, [0, 0, 0, 0, 1, 1]);
}

#[test]
fn an_osu_tail_is_missed_if_the_hold_is_not_grabbed_again_in_time() {
    let down_all_along = osu_hold_counts(&[(-400, 1000)]);
    assert_eq!(down_all_along, [0, 0, 0, 0, 0, 2]);
    let released_in_miss_window = osu_hold_counts(&[(0, 760), (800, 1000)]);
    assert_eq!(released_in_miss_window, [1, 0, 0, 0, 0, 1]);
    let grabbed_too_late = osu_hold_counts(&[(0, 300), (1140, 1150)]);
    assert_eq!(grabbed_too_late, [1, 0, 0, 0, 0, 1]);
}

#[test]
fn an_osu_hit_misses_the_tail_of_a_dropped_hold_before_it() {
    let chart = chart([hold(0, 1000), tap(1050)]);
    let judge = play(&chart, Osu, &[(0, 300), (1040, 1060)]);
    assert_eq!(judge.score_sheet().counts, [2, 0, 0, 0, 0, 1]);
    assert_eq!(judge.score_sheet().combo, 1);
}

fn osu_life(drain_rate: u32, hit_objects: &[&str], presses: &[(i64, i64)]) -> f64 {
    let difficulty = format!("[Difficulty]\nHPDrainRate:{drain_rate}");
    let text = osu("t", 4, hit_objects).replace("[Difficulty]", &difficulty);
    let chart = Arc::new(first_chart("a.osu", text));
    life_percent(&play(&chart, Osu, presses))
}

#[test]
fn osu_losses_of_life_follow_the_drain_rate() {
    let one_tap = ["64,0,0,1,0"];
    assert_eq!(osu_life(0, &one_tap, &[]), 99.25);
    assert_eq!(osu_life(5, &one_tap, &[]), 95.5);
    assert_eq!(osu_life(9, &one_tap, &[]), 92.5);
    assert_eq!(osu_life(9, &one_tap, &[(130, 140)]), 98.4, "a meh");
}

#[test]
fn an_osu_head_and_its_tail_each_cost_half_a_miss() {
    let one_hold = ["64,0,0,128,0,1000:0"];
    assert_eq!(osu_life(9, &one_hold, &[]), 92.5);
    assert_eq!(osu_life(9, &one_hold, &[(0, 100)]), 96.25);
}

#[test]
fn osu_gains_of_life_follow_the_drain_rate() {
    let two_taps = ["64,0,0,1,0", "64,0,1000,1,0"];
    let second_only = [(1000, 1010)];
    assert_eq!(osu_life(5, &two_taps, &second_only), 95.5 + 2.0);
    assert_eq!(osu_life(9, &two_taps, &second_only), 92.9);
}
