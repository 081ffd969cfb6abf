//! Any chart written as `.sm` reads back with the same notes.

use std::path::Path;

use proptest::prelude::*;
use tilebeat::base::Micros;
use tilebeat::formats::chart;
use tilebeat::model::chart::{Chart, Song};

use super::inputs::{first_chart, sm};
use crate::suite::support::{assert_contains, seeded};

#[track_caller]
pub fn assert_same_notes(a: &Chart, b: &Chart, tolerance: Micros) {
    let by_lane = |chart: &Chart| {
        let mut notes = chart.notes.clone();
        notes.sort_by_key(|note| note.lane);
        notes
    };
    assert_eq!(a.notes.len(), b.notes.len());
    for (a, b) in by_lane(a).iter().zip(by_lane(b)) {
        assert_eq!((a.lane, a.kind), (b.lane, b.kind));
        let moved = (a.time - b.time).abs().max((a.end - b.end).abs());
        assert!(moved <= tolerance, "{a:?} became {b:?}");
    }
}

fn write_sm(chart: &Chart) -> tilebeat::base::Result<String> {
    let song = Song {
        title: "a;b // #c".to_owned(),
        charts: vec![chart.clone()],
        ..Song::default()
    };
    Ok(chart::write(&song, Path::new("out.sm"), None)?.text)
}

#[test]
fn an_sm_keeps_holds_rolls_mines_tempos_stops_and_delays() {
    let tags = "#OFFSET:0.25;#BPMS:0=133,2.5=190;#STOPS:1=0.3;#DELAYS:4=0.2;";
    let source = first_chart("a.sm", sm(tags, "2000 0100 00M0 3004 , 1000 0103 0010"));
    let text = write_sm(&source).unwrap();
    assert_contains(&text, r"#TITLE:a\;b /\/ \#c;");
    assert_contains(
        &text,
        "#OFFSET:0.25;\n#BPMS:0=133,\n2.5=190;\n#STOPS:1=0.3;",
    );
    assert_same_notes(&source, &first_chart("b.sm", text), Micros(5));
}

#[test]
fn an_sm_keeps_the_type_and_the_difficulty_of_a_chart() {
    for header in [
        "dance-double::Hard",
        "pump-halfdouble::Easy",
        "dance-solo:By me:Edit",
        "dance-single::Edit",
    ] {
        let source = first_chart("a.sm", format!("#BPMS:0=120;#NOTES:{header}:1::1;"));
        let text = write_sm(&source).unwrap();
        assert_contains(&text.replace("\n     ", ""), header);
    }
}

#[test]
fn an_sm_refuses_lanes_and_overlaps_that_it_cannot_hold() {
    let nine_lanes = first_chart("a.csv", "0.5\n".repeat(9));
    assert_contains(&write_sm(&nine_lanes).unwrap_err().message, "9 lanes");
    let overlapping = first_chart("a.csv", "0.5,0.50001");
    assert_contains(&write_sm(&overlapping).unwrap_err().message, "overlaps");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_sm_keeps_notes_at_any_times(gaps in prop::collection::vec(0.01..2.0_f64, 3..30)) {
        let mut time = -3.0;
        let mut cells = Vec::new();
        for gap in gaps {
            time += gap;
            cells.push(format!("{time:.6}"));
        }
        let source = first_chart("a.csv", cells.join(","));
        let written = first_chart("b.sm", write_sm(&source).unwrap());
        assert_same_notes(&source, &written, Micros(2002));
    }
}
