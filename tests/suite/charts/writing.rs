//! Writing TJA and seconds CSV.

use std::collections::BTreeSet;
use std::path::Path;

use proptest::prelude::*;
use tilebeat::base::{Micros, Result};
use tilebeat::formats::chart::{self, WrittenChart};
use tilebeat::model::chart::{Note, Song};

use super::inputs::{assert_lines_start_with, notes, notes_of, osu, printed, read, sm, zip};
use crate::suite::support::seeded;

fn write(song: &Song, name: &str) -> Result<WrittenChart> {
    chart::write(song, Path::new(name), None)
}

fn text_as(song: &Song, name: &str) -> String {
    write(song, name).unwrap().text
}

/// Checks that writing the first chart of `song` as `name` warns of each of `losses`.
#[track_caller]
fn assert_warns_as(song: &Song, name: &str, losses: &[&str]) {
    let written = chart::write(song, Path::new(name), Some(0)).unwrap();
    let warnings = printed(&written.warnings).join("\n");
    for loss in losses {
        assert!(warnings.contains(loss), "wanted {loss:?} in {warnings}");
    }
}

/// The same in both formats.
#[track_caller]
fn assert_warns_of(song: &Song, losses: &[&str]) {
    assert_warns_as(song, "b.tja", losses);
    assert_warns_as(song, "b.csv", losses);
}

/// Up to eight lanes of taps, at times that fall on no usual division of a measure.
fn any_taps() -> impl Strategy<Value = Song> {
    let lane = prop::collection::btree_set(-900..9000_i32, 1..12);
    prop::collection::vec(lane, 1..9).prop_map(|lanes: Vec<BTreeSet<i32>>| {
        let mut text = String::new();
        for steps in lanes {
            for step in steps {
                text += &format!("{:.6},", f64::from(step) * 0.003_217);
            }
            text.push('\n');
        }
        read("a.csv", text)
    })
}

fn notes_by_lane(song: &Song) -> Vec<Note> {
    let mut notes = song.charts[0].notes.clone();
    notes.sort_by_key(|note| note.lane);
    notes
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_taps_survive_csv_exactly(song in any_taps()) {
        let again = read("a.csv", text_as(&song, "b.csv"));
        prop_assert_eq!(again.charts, song.charts);
    }

    #[test]
    fn any_taps_survive_tja_to_half_a_millisecond(song in any_taps()) {
        let before = notes_by_lane(&song);
        let after = notes_by_lane(&read("b.tja", text_as(&song, "b.tja")));
        prop_assert_eq!(before.len(), after.len());
        for (old, new) in before.iter().zip(&after) {
            prop_assert_eq!(old.lane, new.lane);
            prop_assert!((old.time - new.time).abs() <= Micros(501));
        }
    }
}

#[test]
fn tja_keeps_the_charts_own_measures() {
    let tags = "#TITLE:T;#OFFSET:-1;#BPMS:0=90,4=180;#STOPS:6=0.5;";
    let song = read("a.sm", sm(tags, "1000 0100 1000 , 0001 0001 0001 0010"));
    let WrittenChart { text, warnings } = write(&song, "b.tja").unwrap();
    assert!(text.contains("BPM:90\nOFFSET:-1\n"), "{text}");
    assert!(
        text.contains("#START\n101,010,0,0\n#BPMCHANGE 180\n"),
        "{text}"
    );
    assert_eq!(notes_of("b.tja", text), notes(&song.charts[0]));
    let expected = "warning: b.tja: chart 'Easy': left out: stops";
    assert_lines_start_with(&printed(&warnings), &[expected]);
}

#[test]
fn plain_tja_keeps_its_rolls_mines_and_courses() {
    let text = "\
COURSE:Oni
#START
15,
,
08C1,
#END
COURSE:Easy
OFFSET:2
#START
0001,
#END";
    let song = read("a.tja", text);
    let again = read("a.tja", text_as(&song, "b.tja"));
    assert_eq!(again.charts.len(), 2);
    for (old, new) in song.charts.iter().zip(&again.charts) {
        assert_eq!(new.name, old.name);
        assert_eq!(notes(new), notes(old));
    }
}

#[test]
fn the_audio_is_still_found_from_another_folder() {
    let song = read("pack/song/a.tja", "WAVE:sound\\a.ogg\n#START\n1");
    let text = text_as(&song, "pack/copy/b.tja");
    assert!(text.contains("WAVE:../song/sound/a.ogg\n"), "{text}");
}

#[test]
fn times_that_look_like_a_grid_are_not_written_as_one() {
    let hit_objects = ["0,0,1000,1,0", "0,0,120000,1,0", "128,0,1000,1,0"];
    let song = read("a.osu", osu("t", 4, &hit_objects));
    assert_eq!(text_as(&song, "b.csv"), "1.0,120.0\n1.0\n");
}

#[track_caller]
fn assert_refused(song: &Song, name: &str, cause: &str) {
    let message = write(song, name).unwrap_err().to_string();
    assert!(message.starts_with(name), "{message}");
    assert!(message.contains(cause), "{message}");
}

#[test]
fn notes_that_a_format_cannot_hold_are_refused_by_name() {
    let song = |rows| read("a.sm", sm("#BPMS:0=60;", rows));
    let hold = song("0000 2000 3000 0000");
    assert_refused(&hold, "b.tja", "the hold at 1 s in lane 0");
    assert_refused(&song("1M00"), "b.tja", "the mine at 0 s in lane 1");
    assert_refused(&song("0040 0030"), "b.csv", "the roll at 0 s in lane 2");
    assert_refused(&read("a.csv", "1.5,1.5"), "b.tja", "two notes at 1.5 s");
}

#[test]
fn a_csv_holds_only_one_chart() {
    let song = read("a.sm", sm("#BPMS:0=60;", "1000").repeat(2));
    assert_refused(&song, "b.csv", "--chart N");
}

#[test]
fn a_format_that_is_only_read_is_refused() {
    let song = read("a.sm", sm("#BPMS:0=60;", "1000"));
    assert_refused(&song, "b.ssc", ".csv, .tja, .sm, .osu");
}

#[test]
fn what_a_format_has_no_place_for_is_warned_of() {
    let song = read(
        "a.osu",
        osu("a // b", 3, &["0,0,1003.3,1,0", "0,0,1777,1,0"]),
    );
    assert_warns_as(
        &song,
        "b.csv",
        &["the title", "the tempo", "the audio", "lanes"],
    );
    assert_warns_as(
        &song,
        "b.tja",
        &["'a / / b'", "4 lanes, not 3", "notes moved"],
    );
}

#[test]
fn a_chart_that_was_not_read_is_warned_of() {
    let song = read("a.sm", sm("#BPMS:0=60;#NOTES:dance-couple:::::1;", "1000"));
    let warning = write(&song, "b.tja").unwrap().warnings[0].to_string();
    assert!(
        warning.starts_with("a.sm: line 1: charts of the type"),
        "{warning}"
    );
}

#[test]
fn a_title_cannot_add_lines_to_a_tja() {
    let song = read("a.sm", sm("#TITLE:x\n\\#START\n1111;#BPMS:0=60;", "1000"));
    let again = read("b.tja", text_as(&song, "b.tja"));
    assert_eq!(again.charts.len(), 1);
}

#[test]
fn all_that_a_tja_loses_is_warned_of() {
    let text = "\
GENRE:Folk
BALLOON:5
#HBSCROLL
#START
#SCROLL 2
#GOGOSTART
12F3, // loud
EXAM1:g
#BRANCHSTART p,1,2
#N
1,
#M
#DELAY 1
11,
#END
COURSE:Easy
#START
1,
#END";
    let song = read("a.tja", text);
    assert_warns_of(&song, &["GENRE", "EXAM1", "comments"]);
    assert_warns_of(&song, &["#HBSCROLL", "#SCROLL", "#GOGOSTART", "#DELAY"]);
    assert_warns_as(&song, "b.csv", &["don and ka", "big notes"]);
    assert_warns_of(&song, &["ad-lib", "branches", "chart 'Easy'"]);
}

#[test]
fn tja_symbols_that_become_simpler_are_warned_of() {
    assert_warns_of(&read("a.tja", "#START\n12,0"), &["the digits 2 to 9"]);
    let balloon = write(&read("a.tja", "#START\n7008,"), "b.sm").unwrap();
    assert!(balloon.warnings[0].message.contains("balloons"));
}

#[test]
fn all_that_a_stepmania_chart_loses_is_warned_of() {
    let text = "\
#BPMS:0=60;#FAKES:3=1;#SCROLLS:0=2;
#SUBTITLE:s;#BANNER:b.png;#BACKGROUND:c.png;#GENRE:;
#NOTEDATA:;#STEPSTYPE:pump-single;#CREDIT:c;#DESCRIPTION:d;
#NOTES:
L0000
F1[2]000
{1|v|0|0}X000
10000;";
    let song = read("a.ssc", text);
    assert_warns_of(&song, &["#SUBTITLE", "#BANNER", "#SCROLLS", "#FAKES"]);
    assert_warns_of(&song, &["#CREDIT", "the description"]);
    assert_warns_of(&song, &["lifts", "fakes", "keysounds"]);
    assert_warns_of(&song, &["notes in braces", "which player"]);
    for name in song.omitted.names() {
        assert_ne!(name, "#GENRE", "it is empty");
        assert_ne!(name, "#BACKGROUND", "it is kept");
    }
}

#[test]
fn all_that_an_osu_chart_loses_is_warned_of() {
    let more_sections = "\
[Metadata]
Creator:c
[Difficulty]
HPDrainRate:7
[Events]
2,5,9
[TimingPoints]
9,-50
[Colours]
Combo1:1,2,3
";
    let text = osu("t", 4, &["0,0,1000,1,8,0:0:0:0:kick.wav"]) + more_sections;
    let song = read("a.osu", text);
    assert_warns_of(&song, &["Creator", "[colours]"]);
    assert_warns_of(&song, &["OverallDifficulty", "HPDrainRate"]);
    assert_warns_of(&song, &["storyboard", "scroll speed"]);
    assert_warns_of(&song, &["hit sounds", "keysounds"]);
}

#[test]
fn what_a_csv_loses_is_warned_of() {
    let song = read("a.csv", "My song\n# left\n1.5");
    assert_warns_of(&song, &["the heading", "comments"]);
}

#[test]
fn what_an_archive_loses_is_warned_of() {
    let archive = zip(&[
        ("a.tja", b"TITLE:A\nGENRE:g\n#START\n1"),
        ("b.tja", b"TITLE:B\n#START\n1"),
        ("c.dwi", b""),
    ]);
    let song = read("p.zip", archive);
    assert_warns_of(&song, &["GENRE", "the titles", "chart 'b'", "c.dwi"]);
}

#[test]
fn a_chart_that_loses_nothing_gets_no_warning() {
    let text = "\
TITLE:T
BPM:90
COURSE:Easy
LEVEL:2
#START
1,01
#BPMCHANGE 180
0,1
#END";
    let written = write(&read("a.tja", text), "b.tja").unwrap();
    assert_eq!(written.warnings, []);
}

#[test]
fn a_tja_warns_that_a_chart_with_no_audio_gets_that_of_the_chart_before() {
    let text = "WAVE:a.ogg\n#START\n1,\n#END\nCOURSE:Easy\n#START\n11,\n#END\n";
    let mut song = read("a.tja", text);
    song.charts[1].audio = None;
    let warnings = printed(&write(&song, "b.tja").unwrap().warnings).join("\n");
    assert!(warnings.contains("'Easy' has no audio"), "{warnings}");
}
