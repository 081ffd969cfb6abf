//! Writing TJA and seconds CSV.

use std::path::Path;

use proptest::prelude::*;
use tilebeat::base::Result;
use tilebeat::formats::chart::{WrittenChart, write};
use tilebeat::model::chart::Song;

use super::{notes, notes_of, osu, read, sm, zip};
use crate::support::seeded;

fn written(song: &Song, name: &str) -> Result<WrittenChart> {
    write(song, Path::new(name), None)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_taps_survive_both_formats(lanes in prop::collection::vec(prop::collection::btree_set(-900..9000_i64, 1..12), 1..9)) {
        let line = |times: &std::collections::BTreeSet<i64>| times.iter().map(|n| format!("{:.6},", *n as f64 * 0.003_217)).collect();
        let song = read("a.csv", lanes.iter().map(line).collect::<Vec<String>>().join("\n"));
        prop_assert_eq!(&read("a.csv", written(&song, "b.csv").unwrap().text).charts, &song.charts);

        let by_lane = |song: &Song| {
            let mut notes = song.charts[0].notes.clone();
            notes.sort_by_key(|note| note.lane);
            notes
        };
        let (before, after) = (by_lane(&song), by_lane(&read("b.tja", written(&song, "b.tja").unwrap().text)));
        prop_assert_eq!(before.len(), after.len());
        prop_assert!(before.iter().zip(after).all(|(a, b)| a.lane == b.lane && (a.time - b.time).abs().0 <= 501));
    }
}

#[test]
fn tja_keeps_the_charts_own_measures() {
    let song = read(
        "a.sm",
        sm(
            "#TITLE:T;#OFFSET:-1;#BPMS:0=90,4=180;#STOPS:6=0.5;",
            "1000 0100 1000 , 0001 0001 0001 0010",
        ),
    );
    let WrittenChart { text, warnings } = written(&song, "b.tja").unwrap();
    assert!(
        text.contains("BPM:90\nOFFSET:-1\n")
            && text.contains("#START\n101,010,0,0\n#BPMCHANGE 180\n"),
        "{text}"
    );
    assert_eq!(notes_of("b.tja", text), notes(&song.charts[0]));
    assert!(
        warnings.len() == 1 && warnings[0].message.starts_with("left out: stops"),
        "{warnings:?}"
    );
}

#[test]
fn plain_tja_keeps_its_rolls_mines_and_courses() {
    let song = read(
        "a.tja",
        "COURSE:Oni\n#START\n15,\n,\n08C1,\n#END\nCOURSE:Easy\nOFFSET:2\n#START\n0001,\n#END",
    );
    let again = read("a.tja", written(&song, "b.tja").unwrap().text);
    let facts = |song: &Song| {
        song.charts
            .iter()
            .map(|chart| (chart.name.clone(), notes(chart)))
            .collect::<Vec<_>>()
    };
    assert_eq!(facts(&again), facts(&song));
}

#[test]
fn the_audio_is_still_found_from_another_folder() {
    let song = read("pack/song/a.tja", "WAVE:sound\\a.ogg\n#START\n1");
    assert!(
        written(&song, "pack/copy/b.tja")
            .unwrap()
            .text
            .contains("WAVE:../song/sound/a.ogg\n")
    );
}

#[test]
fn times_that_look_like_a_grid_are_not_written_as_one() {
    let song = read(
        "a.osu",
        osu("t", 4, "0,0,1000,1,0 0,0,120000,1,0 128,0,1000,1,0"),
    );
    assert_eq!(written(&song, "b.csv").unwrap().text, "1.0,120.0\n1.0\n");
}

#[test]
fn what_a_format_cannot_hold_is_refused_by_name() {
    let refusals = [
        (
            sm("#BPMS:0=60;", "0000 2000 3000 0000"),
            "b.tja",
            "the hold at 1 s in lane 0",
        ),
        (
            sm("#BPMS:0=60;", "1M00"),
            "b.tja",
            "the mine at 0 s in lane 1",
        ),
        (
            sm("#BPMS:0=60;", "0040 0030"),
            "b.csv",
            "the roll at 0 s in lane 2",
        ),
        (sm("#BPMS:0=60;", "1000").repeat(2), "b.csv", "--chart N"),
        (sm("#BPMS:0=60;", "1000"), "b.osu", ".csv, .tja"),
    ];
    for (text, out, cause) in refusals {
        let message = written(&read("a.sm", text), out).unwrap_err().to_string();
        assert!(
            message.starts_with(out) && message.contains(cause),
            "{message}"
        );
    }
    assert!(
        written(&read("a.csv", "1.5,1.5"), "b.tja")
            .unwrap_err()
            .message
            .contains("two notes at 1.5 s")
    );
}

#[test]
fn what_is_left_out_is_warned_of() {
    let song = read("a.osu", osu("a // b", 3, "0,0,1003.3,1,0 0,0,1777,1,0"));
    let warnings = |out| {
        written(&song, out)
            .unwrap()
            .warnings
            .iter()
            .map(ToString::to_string)
            .collect::<String>()
    };
    assert!(
        ["the title", "the tempo", "the audio", "lanes"]
            .iter()
            .all(|part| warnings("b.csv").contains(part))
    );
    assert!(
        ["'a / / b'", "4 lanes, not 3", "notes moved"]
            .iter()
            .all(|part| warnings("b.tja").contains(part))
    );
}

#[test]
fn a_chart_that_was_not_read_is_warned_of() {
    let song = read("a.sm", sm("#BPMS:0=60;#NOTES:dance-couple:::::1;", "1000"));
    assert!(
        written(&song, "b.tja").unwrap().warnings[0]
            .to_string()
            .starts_with("a.sm: line 1: charts of the type")
    );
}

#[test]
fn a_title_cannot_add_lines_to_a_tja() {
    let song = read("a.sm", sm("#TITLE:x\n\\#START\n1111;#BPMS:0=60;", "1000"));
    assert_eq!(
        read("b.tja", written(&song, "b.tja").unwrap().text)
            .charts
            .len(),
        1
    );
}

/// Checks that writing `song` in either format warns of each of `losses`.
#[track_caller]
fn assert_warns_of(song: &Song, losses: &[&str]) {
    for out in ["b.tja", "b.csv"] {
        let warnings = write(song, Path::new(out), Some(0)).unwrap().warnings;
        let warnings: String = warnings
            .iter()
            .map(|warning| format!("{warning}\n"))
            .collect();
        for loss in losses {
            assert!(warnings.contains(loss), "wanted {loss:?} in {warnings}");
        }
    }
}

#[test]
fn all_that_a_tja_loses_is_warned_of() {
    let text = "GENRE:Folk\nBALLOON:5\n#HBSCROLL\n#START\n#SCROLL 2\n#GOGOSTART\n12F3, // loud\nEXAM1:g\n\
                #BRANCHSTART p,1,2\n#N\n1,\n#M\n#DELAY 1\n11,\n#END\nCOURSE:Easy\n#START\n1,\n#END";
    let symbols = [
        "don and ka",
        "big notes",
        "ad-lib",
        "branches",
        "chart 'Easy'",
        "comments",
    ];
    let lines = [
        "GENRE",
        "BALLOON",
        "#HBSCROLL",
        "#SCROLL",
        "#GOGOSTART",
        "#DELAY",
        "EXAM1",
    ];
    assert_warns_of(&read("a.tja", text), &[&symbols[..], &lines].concat());
    assert_warns_of(&read("a.tja", "#START\n12,0"), &["the digits 2 to 9"]);
    let balloon = written(&read("a.tja", "#START\n7008,"), "b.tja").unwrap();
    assert!(balloon.warnings[0].message.contains("balloons"));
}

#[test]
fn all_that_a_stepmania_chart_loses_is_warned_of() {
    let text = "#BPMS:0=60;#SUBTITLE:s;#BANNER:b.png;#BACKGROUND:c.png;#GENRE:;#FAKES:3=1;#SCROLLS:0=2;#NOTEDATA:;\
                #STEPSTYPE:pump-single;#CREDIT:c;#DESCRIPTION:d;#NOTES:L0000\nF1[2]000\n{1|v|0|0}X000\n10000;";
    let song = read("a.ssc", text);
    let tags = [
        "#SUBTITLE",
        "#BANNER",
        "#SCROLLS",
        "#CREDIT",
        "the description",
    ];
    let notes = [
        "lifts",
        "fakes",
        "keysounds",
        "notes in braces",
        "which player",
        "#FAKES",
    ];
    assert_warns_of(&song, &[&tags[..], &notes].concat());
    assert!(
        !song
            .omitted
            .names()
            .iter()
            .any(|name| name == "#GENRE" || name == "#BACKGROUND")
    );
}

#[test]
fn all_that_an_osu_chart_loses_is_warned_of() {
    let extra =
        "[Metadata]\nCreator:c\n[Events]\n2,5,9\n[TimingPoints]\n9,-50\n[Colours]\nCombo1:1,2,3\n";
    let song = read(
        "a.osu",
        osu("t", 4, "0,0,1000,1,8,0:0:0:0:kick.wav") + extra,
    );
    let losses = [
        "Creator",
        "storyboard",
        "scroll speed",
        "[colours]",
        "hit sounds",
        "keysounds",
        "OverallDifficulty",
    ];
    assert_warns_of(&song, &losses);
}

#[test]
fn what_a_csv_or_an_archive_loses_is_warned_of() {
    assert_warns_of(
        &read("a.csv", "My song\n# left\n1.5"),
        &["the heading", "comments"],
    );
    let archive = zip(&[
        ("a.tja", b"TITLE:A\nGENRE:g\n#START\n1"),
        ("b.tja", b"TITLE:B\n#START\n1"),
        ("c.dwi", b""),
    ]);
    assert_warns_of(
        &read("p.zip", archive),
        &["GENRE", "the titles", "chart 'b'", "c.dwi"],
    );
}

#[test]
fn a_chart_that_loses_nothing_gets_no_warning() {
    let song = read(
        "a.tja",
        "TITLE:T\nBPM:90\nCOURSE:Easy\nLEVEL:2\n#START\n1,01\n#BPMCHANGE 180\n0,1\n#END",
    );
    assert_eq!(written(&song, "b.tja").unwrap().warnings, []);
}
