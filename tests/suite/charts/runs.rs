//! Charts as levels: the moves, the course, the screen, and the level that `convert` writes.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::Micros;
use tilebeat::game::course::{Course, RunMove, TILE, moves_of};
use tilebeat::game::rhythm::{Judge, Rules, autoplay};
use tilebeat::model::chart::{Chart, Note, NoteKind, Preset, Section};

use crate::suite::support::{Sandbox, arguments, assert_contains, seeded};

/// A chart with a tap in each of `lanes` in turn, `per_beat` to a beat.
fn stream(bpm: f64, per_beat: u32, lanes: &[u8], count: u32) -> Chart {
    let mut chart = Chart {
        lanes: 4,
        ..Chart::default()
    };
    Arc::make_mut(&mut chart.tempo).push(Section::in_four(Micros::ZERO, bpm));
    for (index, &lane) in (0..count).zip(lanes.iter().cycle()) {
        let seconds = f64::from(index) * 60.0 / bpm / f64::from(per_beat);
        chart
            .notes
            .push(Note::tap(Micros::from_seconds(seconds), lane));
    }
    chart
}

fn course_of(chart: &Chart) -> Course {
    Course::new(&moves_of(chart), chart, "Test").unwrap()
}

fn any_chart() -> impl Strategy<Value = Chart> {
    let length = prop_oneof![3 => Just(0_i64), 1 => 1..3000_i64];
    let notes = prop::collection::vec((0..700_i64, 0..7_u8, length), 0..120);
    (notes, 40.0..300.0).prop_map(|(notes, bpm)| {
        let mut chart = stream(bpm, 1, &[], 0);
        chart.lanes = 7;
        let mut time = Micros::from_millis(-2000);
        for (gap, lane, length) in notes {
            time += Micros::from_millis(gap);
            let mut note = Note::tap(time, lane);
            if length > 0 {
                note.kind = NoteKind::Hold;
                note.end += Micros::from_millis(length);
            }
            chart.notes.push(note);
        }
        chart
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_move_is_on_a_note_and_a_body_can_make_them_all(chart in any_chart()) {
        let moves = Arc::new(moves_of(&chart));
        for step in &moves.notes {
            prop_assert!(chart.notes.iter().any(|note| note.time == step.time));
        }
        for pair in moves.notes.windows(2) {
            prop_assert!(pair[1].time - pair[0].end > Micros::from_millis(195));
        }
        let rules = Rules::new(Preset::default(), &moves);
        let judge = Judge::from_events(Arc::clone(&moves), rules, &autoplay(&moves));
        prop_assert_eq!(judge.score_sheet().accuracy().unwrap_or(1.0), 1.0);
    }

    #[test]
    fn each_move_begins_on_ground_and_each_gap_has_its_move(chart in any_chart()) {
        let course = course_of(&chart);
        for step in &course.steps {
            let x = course.x_at(step.note.time);
            let is_under = |index: &usize| {
                let plateau = &course.plateaus[*index];
                plateau.columns.contains(&((x / TILE) as i32)) && plateau.row as f32 * TILE == step.from_y
            };
            prop_assert!((0..course.plateaus.len()).any(|index| is_under(&index)), "{step:?}");
            let leaves_the_ground = step.kind == RunMove::Jump || step.note.kind.is_long();
            prop_assert_eq!(!step.gap.is_empty(), leaves_the_ground);
        }
        let gaps = course.steps.iter().filter(|step| !step.gap.is_empty());
        prop_assert_eq!(gaps.count(), course.plateaus.len() - 1);
    }
}

#[test]
fn a_fast_stream_is_thinned_to_its_beats() {
    let moves = moves_of(&stream(200.0, 4, &[1, 2, 3], 64));
    let times: Vec<f64> = moves.notes.iter().map(|note| note.time.millis()).collect();
    let beats: Vec<f64> = (0..16).map(|beat| f64::from(beat) * 300.0).collect();
    assert_eq!(times[..16], beats);
}

#[test]
fn a_phrase_that_repeats_gives_moves_that_repeat() {
    for lanes in [&[0, 3, 1, 2, 2, 1, 0, 3][..], &[0]] {
        for bpm in [90.0, 150.0, 173.0] {
            let moves = moves_of(&stream(bpm, 4, lanes, 16 * 6));
            let lanes_in_bar = |bar: i64| {
                let bar_of = |note: &Note| (note.time.seconds() * bpm / 240.0 + 0.001) as i64;
                let in_bar = moves.notes.iter().filter(|note| bar_of(note) == bar);
                in_bar.map(|note| note.lane).collect::<Vec<_>>()
            };
            assert!(lanes_in_bar(0).len() >= 4);
            for bar in 1..5 {
                assert_eq!(lanes_in_bar(bar), lanes_in_bar(0), "{bpm} bpm");
            }
        }
    }
}

#[test]
fn a_busy_part_is_higher_and_in_another_world() {
    // Sixteen bars of half notes, and then sixteen of eighths.
    let mut chart = stream(120.0, 2, &[0, 1, 2, 3], 256);
    let is_kept = |note: &Note| note.time.seconds() >= 32.0 || note.time.0 % 1_000_000 == 0;
    chart.notes.retain(is_kept);
    let course = course_of(&chart);
    let calm = Micros::from_seconds(28.0);
    let busy = Micros::from_seconds(58.0);
    assert!(course.ground_y(busy) <= course.ground_y(calm) - 3.0 * TILE);
    assert_ne!(course.world_at(busy), course.world_at(calm));
}

#[test]
fn a_run_is_won_recorded_and_replayed() {
    let sandbox = Sandbox::new();
    let run = |flags: &str| {
        let line = format!("play charts/belfry/hard.tja --run --headless --json {flags}");
        sandbox.json(&arguments(line.trim()))
    };
    let best = run("--autoplay --record best.keys");
    assert_eq!(best["outcome"], "won");
    assert_eq!(best["accuracy"], 1.0);
    assert_eq!(run("--input best.keys")["hits"], best["hits"]);
    assert_eq!(run("")["accuracy"], 0.0);
}

#[test]
fn the_same_chart_gives_the_same_level_which_can_be_won() {
    let sandbox = Sandbox::new();
    for name in ["one.tmx", "two.tmx"] {
        sandbox.succeeds(&["convert", "charts/cistern/hard.tja", name]);
    }
    assert!(sandbox.read_text("one.tmx") == sandbox.read_text("two.tmx"));
    let report = sandbox.succeeds(&["check", "one.tmx"]);
    assert_contains(&report, "can be won");
    assert_contains(&report, "0 errors, 0 warnings");
}

#[test]
fn a_chart_of_over_an_hour_is_refused() {
    let mut chart = stream(60.0, 1, &[0], 1);
    chart.notes.push(Note::tap(Micros::from_seconds(4000.0), 0));
    let error = Course::new(&moves_of(&chart), &chart, "Test").unwrap_err();
    assert_contains(&error.message, "an hour at most");
}

/// The scores of runs are filed under their moves, so other moves would hide them.
#[test]
fn the_moves_of_a_chart_never_change() {
    let mut chart = stream(140.0, 4, &[0, 3, 1, 2, 2], 32);
    chart.notes.drain(17..26);
    chart.notes[16].kind = NoteKind::Roll;
    chart.notes[16].end += Micros::from_millis(2000);
    let moves = moves_of(&chart).notes;
    let describe = |note: &Note| {
        format!(
            "{}:{:.0}-{:.0}",
            note.lane,
            note.time.millis(),
            note.end.millis()
        )
    };
    let text = moves.iter().map(describe).collect::<Vec<_>>().join(" ");
    let first_bar = "0:0-0 2:429-429 3:643-643 2:857-857 2:1071-1071 1:1286-1286 2:1500-1500";
    let second_bar = "0:1714-2545 3:2786-2786 2:3000-3000 0:3214-3214";
    assert_eq!(text, format!("{first_bar} {second_bar}"));
}
