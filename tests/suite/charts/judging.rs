//! The judge, driven by timed presses. Times are milliseconds.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::Micros;
use tilebeat::game::rhythm::{
    Calibration, Grade, Judge, Rules, ScoreSheet, Timing, autoplay, correction,
};
use tilebeat::model::chart::NoteKind::{Hold, Mine, Roll, Tap};
use tilebeat::model::chart::{Chart, Note, NoteKind, Preset, Stroke};

use crate::support::seeded;

const END: Micros = Micros(i64::MAX);

pub fn ms(millis: i64) -> Micros {
    Micros::from_millis(millis)
}

/// Each note is its kind, lane, start and end.
pub fn chart(notes: impl IntoIterator<Item = (NoteKind, u8, i64, i64)>) -> Arc<Chart> {
    let mut notes: Vec<_> = notes
        .into_iter()
        .map(|(kind, lane, time, end)| Note {
            time: ms(time),
            end: ms(end),
            lane,
            kind,
        })
        .collect();
    notes.sort_by_key(|note| (note.time, note.lane));
    Arc::new(Chart {
        lanes: 4,
        notes,
        overall_difficulty: Some(5.0),
        ..Chart::default()
    })
}

pub fn taps(times: impl IntoIterator<Item = i64>) -> Arc<Chart> {
    chart(times.into_iter().map(|time| (Tap, 0, time, time)))
}

fn judged(chart: &Arc<Chart>, rules: Rules, strokes: &[Stroke]) -> Judge {
    Judge::played(chart.clone(), rules, strokes)
}

/// Lane 0 is down from the first to the second time of each press.
pub fn play(
    chart: &Arc<Chart>,
    preset: Preset,
    presses: impl IntoIterator<Item = (i64, i64)>,
) -> Judge {
    let strokes = presses
        .into_iter()
        .flat_map(|(down, up)| [Stroke(ms(down), 0, true), Stroke(ms(up), 0, false)]);
    judged(
        chart,
        Rules::new(preset, chart),
        &strokes.collect::<Vec<_>>(),
    )
}

pub fn offsets(judge: &Judge) -> Vec<Option<i64>> {
    judge
        .note_states()
        .iter()
        .map(|fate| Some(fate.judgement()?.offset?.0 / 1000))
        .collect()
}

#[test]
fn each_window_ends_on_its_microsecond() {
    let tables = [
        (
            Preset::Tilebeat,
            [30_000, 60_000, 110_000, 180_000, 299_999],
        ),
        (Preset::Itg, [23_000, 44_500, 103_500, 136_500, 181_500]),
        (Preset::Etterna, [22_500, 45_000, 90_000, 135_000, 180_000]),
        (Preset::Osu, [19_500, 49_500, 82_500, 112_500, 136_500]),
    ];
    let chart = taps([0]);
    for (preset, windows) in tables {
        let grade = |at| {
            let judge = judged(
                &chart,
                Rules::new(preset, &chart),
                &[Stroke(Micros(at), 0, true)],
            );
            judge.note_states()[0].judgement().unwrap().grade.0
        };
        for (row, edge) in windows.into_iter().enumerate() {
            assert_eq!(
                [edge, -edge, edge + 1, -edge - 1].map(grade),
                [row, row, row + 1, row + 1],
                "{preset:?}"
            );
        }
    }
}

#[test]
fn a_press_takes_the_nearest_note_so_one_miss_stays_one_miss() {
    let judge = play(
        &taps([0, 80, 160, 240]),
        Preset::Tilebeat,
        [(10, 20), (170, 180), (250, 260)],
    );
    assert_eq!(offsets(&judge), [Some(10), None, Some(10), Some(10)]);
}

#[test]
fn notes_closer_than_a_frame_and_chords_keep_their_own_offsets() {
    let chart = chart([(Tap, 0, 0, 0), (Tap, 1, 0, 0), (Tap, 2, 3, 3)]);
    let strokes = [(-2, 1), (1, 2), (4, 0)].map(|(time, lane)| Stroke(ms(time), lane, true));
    let judge = judged(&chart, Rules::new(Preset::Tilebeat, &chart), &strokes);
    assert_eq!(
        (offsets(&judge), judge.score_sheet().max_combo),
        (vec![Some(4), Some(-2), Some(-2)], 3)
    );
}

#[test]
fn key_repeat_hits_nothing() {
    let chart = taps([0, 500]);
    let strokes = [Stroke(ms(0), 0, true), Stroke(ms(500), 0, true)];
    assert_eq!(
        offsets(&judged(
            &chart,
            Rules::new(Preset::Tilebeat, &chart),
            &strokes
        )),
        [Some(0), None]
    );
}

#[test]
fn mashing_scores_badly_under_every_preset() {
    for (preset, gap) in Preset::ALL
        .into_iter()
        .flat_map(|preset| [(preset, 110), (preset, 500)])
    {
        let mash = (0..600).map(|press| (press * 45, press * 45 + 20));
        let judge = play(&taps((0..40).map(|note| 1000 + note * gap)), preset, mash);
        assert!(
            judge.score_sheet().score() < 200_000,
            "{preset:?}: {}",
            judge.score_sheet().score()
        );
    }
}

#[test]
fn a_hold_survives_a_short_gap_and_not_a_long_one() {
    let kept = |presses: &[(i64, i64)]| {
        play(
            &chart([(Hold, 0, 0, 2000)]),
            Preset::Tilebeat,
            presses.to_vec(),
        )
        .score_sheet()
        .held
    };
    assert_eq!([kept(&[(0, 1750)]), kept(&[(0, 1749)])], [1, 0]);
    assert_eq!(
        [
            kept(&[(0, 500), (750, 9000)]),
            kept(&[(0, 500), (751, 9000)])
        ],
        [1, 0]
    );
}

#[test]
fn holds_back_to_back_are_both_kept() {
    let holds = chart([(Hold, 0, 0, 400), (Hold, 0, 460, 860)]);
    for preset in Preset::ALL {
        assert_eq!(
            play(&holds, preset, [(0, 395), (460, 865)])
                .score_sheet()
                .score(),
            ScoreSheet::FULL_SCORE,
            "{preset:?}"
        );
    }
}

#[test]
fn osu_grades_a_release_with_wider_windows() {
    let score = |up| {
        play(&chart([(Hold, 0, 0, 1000)]), Preset::Osu, [(0, up)])
            .score_sheet()
            .score()
    };
    assert_eq!(
        [1029, 1100, 700, 1300].map(score),
        [1_000_000, 827_868, 500_000, 500_000]
    );
}

#[test]
fn a_roll_must_be_kept_going_and_its_presses_spare_the_next_note() {
    let roll = chart([(Roll, 0, 0, 1200), (Tap, 0, 1400, 1400)]);
    let drummed = play(
        &roll,
        Preset::Tilebeat,
        [0, 400, 800, 1190, 1405].map(|down| (down, down + 5)),
    );
    assert_eq!(
        (drummed.score_sheet().held, offsets(&drummed)),
        (1, vec![Some(0), Some(5)])
    );
    assert_eq!(
        play(&roll, Preset::Tilebeat, [(0, 1200)])
            .score_sheet()
            .dropped,
        1
    );
}

#[test]
fn a_mine_goes_off_under_a_press_or_a_held_key() {
    let mined = chart([(Tap, 0, 0, 0), (Mine, 0, 1000, 1000)]);
    let blasts = |press| {
        play(&mined, Preset::Tilebeat, [press])
            .score_sheet()
            .mines_hit
    };
    assert_eq!(
        [(0, 999), (0, 1001), (935, 940), (1065, 1070), (1075, 1080)].map(blasts),
        [0, 1, 1, 1, 0]
    );
}

#[test]
fn etterna_points_follow_its_curve() {
    let accuracy = |late| {
        play(&taps([0]), Preset::Etterna, [(late, 200)])
            .score_sheet()
            .accuracy()
            .unwrap()
    };
    assert_eq!([accuracy(5), accuracy(65)], [1.0, 0.0]);
    assert!((accuracy(40) - 0.8806).abs() < 1e-4, "{}", accuracy(40));
}

#[test]
fn an_empty_life_bar_ends_the_play_unless_it_cannot_fail() {
    let chart = taps((0..30).map(|note| note * 1000));
    let misses = |can_fail| {
        let judge = judged(
            &chart,
            Rules::new(Preset::Tilebeat, &chart).failing(can_fail),
            &[],
        );
        (
            judge.has_failed(),
            judge.is_finished(),
            judge.score_sheet().counts[Grade::MISS.0],
        )
    };
    assert_eq!(
        [misses(true), misses(false)],
        [(true, true, 18), (false, true, 30)]
    );
}

#[test]
fn itg_life_waits_five_hits_after_a_miss() {
    let life = |hits: i64| {
        let presses = (1..=hits).map(|note| (note * 1000, note * 1000 + 9));
        play(
            &taps((0..=hits).map(|note| note * 1000)),
            Preset::Itg,
            presses,
        )
        .score_sheet()
        .life()
    };
    assert_eq!([life(4), life(5)], [0.4, 0.408]);
}

#[test]
fn windows_stay_in_real_time_at_another_rate() {
    let chart = taps([0]);
    let judge = judged(
        &chart,
        Rules::new(Preset::Tilebeat, &chart).at_rate(0.5),
        &[Stroke(ms(20), 0, true)],
    );
    assert_eq!(
        (offsets(&judge), judge.score_sheet().counts[1]),
        (vec![Some(40)], 1)
    );
}

#[test]
fn a_correction_needs_enough_hits_and_ignores_wild_ones() {
    let timing = Timing::from_offsets([10, 20, 30].map(ms)).unwrap();
    assert_eq!((timing.mean, timing.spread), (ms(20), Micros(8165)));
    let offered = |errors: &[i64]| {
        let times = (0..errors.len() as i64).map(|note| note * 1000);
        let presses = times
            .clone()
            .zip(errors)
            .map(|(time, error)| (time + error, time + error + 9));
        correction(&play(&taps(times), Preset::Tilebeat, presses))
    };
    assert_eq!(offered(&[-12; 19]), None);
    assert_eq!(
        offered(&[[-12; 25].as_slice(), &[280; 3]].concat()),
        Some(ms(-12))
    );
    assert_eq!(
        offered(&[-25, 5, 35].repeat(8)),
        None,
        "5 ms is within chance for so few hits"
    );
}

#[test]
fn a_stray_press_costs_life_but_not_in_a_rest_or_on_a_long_note() {
    let notes = chart([
        (Tap, 0, 0, 0),
        (Roll, 0, 5000, 7000),
        (Tap, 1, 6000, 6000),
        (Tap, 1, 7500, 7500),
    ]);
    let strays = |press: i64| {
        play(&notes, Preset::Tilebeat, [(press, press + 9)])
            .score_sheet()
            .strays
    };
    assert_eq!(
        [-1100, -500, 500, 2500, 6000, 7200, 7400].map(strays),
        [0, 1, 1, 0, 0, 0, 1]
    );
    let drummed_hold = play(
        &chart([(Hold, 0, 0, 900)]),
        Preset::Tilebeat,
        [(0, 100), (200, 300), (400, 900)],
    );
    assert_eq!(
        drummed_hold.score_sheet().strays,
        1,
        "only the first press again is free"
    );
    assert_eq!(
        play(&taps([0]), Preset::Tilebeat, [(-500, -490), (0, 10)])
            .score_sheet()
            .life(),
        0.7
    );
}

#[test]
fn calibration_measures_steady_taps_and_refuses_uneven_ones() {
    let measured = |offset: fn(i64) -> i64| {
        let mut taps = Calibration::default();
        (0..24).for_each(|beat| taps.tap(ms(750 * beat + offset(beat))));
        taps.result().map(|timing| timing.mean)
    };
    assert_eq!(measured(|beat| 400 + beat % 2 * 10), Some(ms(405)));
    assert_eq!(
        measured(|beat| if beat == 9 { 200 } else { -20 }),
        Some(ms(-20))
    );
    assert_eq!(measured(|beat| beat * 67 % 300), None);
}

/// Notes of every kind, down to a millisecond apart, that do not overlap.
fn any_chart() -> impl Strategy<Value = Arc<Chart>> {
    let note = (
        prop::sample::select(vec![Tap, Tap, Hold, Roll, Mine]),
        0..4_u8,
        1..300_i64,
        0..1500_i64,
    );
    prop::collection::vec(note, 0..60).prop_map(|notes| {
        let mut free = [0; 4];
        let placed = notes.into_iter().map(|(kind, lane, gap, length)| {
            let time = free[usize::from(lane)] + gap;
            free[usize::from(lane)] = time + if kind.is_long() { length } else { 0 };
            (kind, lane, time, free[usize::from(lane)])
        });
        chart(placed.chain([(Tap, 0, -500, -500)]))
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn autoplay_gets_the_full_score(chart in any_chart(), preset in prop::sample::select(&Preset::ALL[..])) {
        let judge = judged(&chart, Rules::new(preset, &chart), &autoplay(&chart));
        prop_assert_eq!(judge.score_sheet().score(), ScoreSheet::FULL_SCORE);
    }

    #[test]
    fn the_frame_rate_changes_nothing(
        chart in any_chart(),
        preset in prop::sample::select(&Preset::ALL[..]),
        moves in prop::collection::vec((0..120_000_i64, 0..4_u8, any::<bool>()), 0..200),
        frame in 1_000..90_000_usize,
    ) {
        let rules = Rules::new(preset, &chart).failing(true);
        let (mut framed, mut strokes, mut time) = (Judge::new(chart.clone(), rules.clone()), Vec::new(), 0);
        for (gap, lane, down) in moves {
            (time..time + gap).step_by(frame).for_each(|now| framed.advance(Micros(now)));
            time += gap;
            strokes.push(Stroke(Micros(time), lane, down));
            framed.stroke(Stroke(Micros(time), lane, down));
        }
        framed.advance(END);
        let at_once = judged(&chart, rules, &strokes);
        prop_assert_eq!((framed.score_sheet(), framed.note_states()), (at_once.score_sheet(), at_once.note_states()));
    }
}
