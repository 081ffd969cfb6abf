//! Where ITG, Etterna and osu!mania differ from our own rules and from each other. Times are milliseconds.

use std::sync::Arc;

use tilebeat::game::rhythm::{Grade, Judge, Rules};
use tilebeat::model::chart::NoteKind::{Hold, Mine, Roll, Tap};
use tilebeat::model::chart::Preset::{Etterna, Itg, Osu, Tilebeat};
use tilebeat::model::chart::{Chart, Preset, Stroke};

use super::judging::{chart, ms, offsets, play, taps};
use super::{osu, read};

/// Each press is a time and a lane.
fn play_lanes(chart: &Arc<Chart>, preset: Preset, presses: &[(i64, u8)]) -> Judge {
    let strokes = presses
        .iter()
        .flat_map(|&(at, lane)| [Stroke(ms(at), lane, true), Stroke(ms(at), lane, false)]);
    Judge::played(
        chart.clone(),
        Rules::new(preset, chart),
        &strokes.collect::<Vec<_>>(),
    )
}

fn life_percent(judge: &Judge) -> f64 {
    (f64::from(judge.score_sheet().life()) * 1e4).round() / 100.0
}

#[test]
fn a_tap_just_after_a_hold_is_hittable_under_every_preset() {
    let notes = chart([(Hold, 0, 0, 1000), (Tap, 0, 1060, 1060)]);
    for preset in Preset::ALL {
        for early in [0, 50, 70, 100, 130] {
            let judge = play(&notes, preset, [(0, 920), (1060 - early, 1100)]);
            assert_eq!(offsets(&judge), [Some(0), Some(-early)], "{preset:?}");
            assert_eq!(judge.score_sheet().held, 1, "{preset:?}");
        }
    }
}

#[test]
fn a_press_in_a_roll_reaches_as_far_as_its_game_lets_it() {
    let is_taken = |preset, kind, early: i64| {
        let notes = chart([(Roll, 0, 0, 290), (kind, 0, 300, 300)]);
        offsets(&play(&notes, preset, [(0, 10), (300 - early, 300)]))[1].is_some()
    };
    assert_eq!(
        [60, 61].map(|early| is_taken(Tilebeat, Tap, early)),
        [true, false]
    );
    assert_eq!(
        [181, 182].map(|early| is_taken(Itg, Tap, early)),
        [true, false]
    );
    assert_eq!(
        [135, 136].map(|early| is_taken(Etterna, Tap, early)),
        [true, false]
    );
    assert!(is_taken(Etterna, Hold, 180));
}

#[test]
fn a_dropped_hold_keeps_the_combo_in_itg_and_etterna_but_is_no_full_combo() {
    let notes = chart([(Hold, 0, 0, 1000), (Tap, 0, 2000, 2000)]);
    for (preset, combo) in [(Tilebeat, 1), (Itg, 2), (Etterna, 2), (Osu, 1)] {
        let judge = play(&notes, preset, [(0, 50), (2000, 2050)]);
        assert_eq!(
            (
                judge.score_sheet().max_combo,
                judge.score_sheet().is_full_combo()
            ),
            (combo, false),
            "{preset:?}"
        );
    }
}

#[test]
fn itg_counts_a_row_once_by_its_last_press() {
    let notes = chart([
        (Tap, 0, 0, 0),
        (Tap, 1, 0, 0),
        (Mine, 2, 0, 0),
        (Tap, 0, 1000, 1000),
    ]);
    let early_then_exact = play_lanes(&notes, Itg, &[(-120, 0), (0, 1), (1000, 0)]);
    assert_eq!(early_then_exact.score_sheet().counts, [2, 0, 0, 0, 0, 0]);
    assert_eq!(
        (
            early_then_exact.score_sheet().score(),
            early_then_exact.score_sheet().max_combo
        ),
        (1_000_000, 3)
    );

    let exact_then_late = play_lanes(&notes, Itg, &[(0, 0), (100, 1), (1000, 0)]);
    assert_eq!(
        (
            exact_then_late.score_sheet().score(),
            life_percent(&exact_then_late)
        ),
        (700_000, 51.2)
    );
}

#[test]
fn a_missed_jump_is_one_miss_in_itg_and_two_in_etterna() {
    let jump = chart([(Tap, 0, 0, 0), (Tap, 1, 0, 0)]);
    let outcome = |preset, presses: &[(i64, u8)]| {
        let judge = play_lanes(&jump, preset, presses);
        (
            judge.score_sheet().counts[Grade::MISS.0],
            judge.score_sheet().max_combo,
            life_percent(&judge),
        )
    };
    assert_eq!(
        [outcome(Itg, &[]), outcome(Itg, &[(0, 1)])],
        [(1, 0, 40.0); 2]
    );
    assert_eq!(outcome(Etterna, &[]), (2, 0, 34.0));
}

#[test]
fn itg_takes_at_least_a_tenth_from_a_full_life_bar() {
    let notes = taps((0..=70).map(|note| note * 500));
    let presses = (0..70).map(|note| note * 500).chain([70 * 500 + 170]);
    assert_eq!(
        life_percent(&play(&notes, Itg, presses.map(|down| (down, down + 9)))),
        90.0
    );
}

#[test]
fn stray_presses_are_free_in_the_other_games_and_bring_no_life_back() {
    let notes = taps([0, 1000]);
    for preset in [Itg, Etterna, Osu] {
        let strays = (0..9).map(|stray| (400 + 20 * stray, 410 + 20 * stray));
        let messy = play(&notes, preset, strays.chain([(1000, 1010)]));
        assert_eq!(
            life_percent(&messy),
            life_percent(&play(&notes, preset, [(1000, 1010)])),
            "{preset:?}"
        );
    }
}

#[test]
fn a_nearer_mine_keeps_a_press_from_its_note_as_in_each_game() {
    let outcome = |preset, mine, press: i64| {
        let judge = play(
            &chart([(Mine, 0, mine, mine), (Tap, 0, 0, 0)]),
            preset,
            [(press, press + 1)],
        );
        (judge.hits().count(), judge.score_sheet().mines_hit)
    };
    let presets = [Tilebeat, Itg, Etterna];
    // The mine has just passed.
    assert_eq!(
        presets.map(|preset| outcome(preset, -100, -60)),
        [(0, 1), (0, 1), (1, 0)]
    );
    // The mine is still to come, and too far off to explode.
    assert_eq!(
        presets.map(|preset| outcome(preset, 200, 110)),
        [(1, 0), (0, 0), (0, 0)]
    );
}

#[test]
fn osu_gives_a_press_the_earliest_note_until_the_next_is_due() {
    let jack = taps([0, 100, 200]);
    let judged = |preset, presses: &[i64]| {
        offsets(&play(&jack, preset, presses.iter().map(|at| (*at, at + 1))))
    };
    assert_eq!(judged(Osu, &[60, 160, 260]), [Some(60); 3]);
    assert_eq!(judged(Itg, &[60, 160, 260]), [None, Some(-40), Some(-40)]);
    assert_eq!(judged(Osu, &[99]), [Some(99), None, None]);
    assert_eq!(judged(Osu, &[100, 101]), [None, Some(0), Some(-99)]);
}

#[test]
fn an_osu_tail_has_a_grade_and_a_place_in_the_combo() {
    let judge = play(&chart([(Hold, 0, 0, 1000)]), Osu, [(0, 1100)]);
    assert_eq!(
        (judge.score_sheet().counts, judge.score_sheet().max_combo),
        ([1, 0, 1, 0, 0, 0], 2)
    );
}

#[test]
fn an_osu_hold_can_be_taken_up_again_for_a_meh() {
    let hold = chart([(Hold, 0, 0, 1000)]);
    let counts = |presses: &[(i64, i64)]| play(&hold, Osu, presses.to_vec()).score_sheet().counts;
    assert_eq!(
        counts(&[(0, 300), (500, 1000)]),
        [1, 0, 0, 0, 1, 0],
        "dropped"
    );
    assert_eq!(
        counts(&[(500, 1000)]),
        [0, 0, 0, 0, 1, 1],
        "the head was not pressed"
    );
    assert_eq!(
        counts(&[(-160, 1000)]),
        [0, 0, 0, 0, 1, 1],
        "the head was pressed too early"
    );
    assert_eq!(
        counts(&[(-400, 1000)]),
        [0, 0, 0, 0, 0, 2],
        "the key was down all along"
    );
    assert_eq!(
        counts(&[(0, 760), (800, 1000)]),
        [1, 0, 0, 0, 0, 1],
        "let go in the tail's miss window"
    );
    assert_eq!(
        counts(&[(0, 300), (1140, 1150)]),
        [1, 0, 0, 0, 0, 1],
        "taken up too late"
    );
}

#[test]
fn an_osu_hit_forfeits_the_tail_of_a_dropped_hold_before_it() {
    let judge = play(
        &chart([(Hold, 0, 0, 1000), (Tap, 0, 1050, 1050)]),
        Osu,
        [(0, 300), (1040, 1060)],
    );
    assert_eq!(
        (judge.score_sheet().counts, judge.score_sheet().combo),
        ([2, 0, 0, 0, 0, 1], 1)
    );
}

#[test]
fn osu_life_follows_the_drain_rate() {
    let life = |drain_rate: u32, objects, presses: &[(i64, i64)]| {
        let text = osu("t", 4, objects).replace(
            "[Difficulty]",
            &format!("[Difficulty]\nHPDrainRate:{drain_rate}"),
        );
        life_percent(&play(
            &Arc::new(read("a.osu", text).charts.remove(0)),
            Osu,
            presses.to_vec(),
        ))
    };
    assert_eq!(
        [0, 5, 9].map(|rate| life(rate, "64,0,0,1,0", &[])),
        [99.25, 95.5, 92.5]
    );
    assert_eq!(life(9, "64,0,0,1,0", &[(130, 140)]), 98.4, "a meh");
    assert_eq!(
        life(9, "64,0,0,128,0,1000:0", &[]),
        92.5,
        "half for the head and half for the tail"
    );
    assert_eq!(life(9, "64,0,0,128,0,1000:0", &[(0, 100)]), 96.25);
    let miss_and_perfect = |rate| life(rate, "64,0,0,1,0 64,0,1000,1,0", &[(1000, 1010)]);
    assert_eq!([5, 9].map(miss_and_perfect), [95.5 + 2.0, 92.9]);
}
