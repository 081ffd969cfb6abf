//! `.sm` and `.ssc`. At 60 bpm a beat lasts a second.

use tilebeat::game::app::PlayOptions;
use tilebeat::model::input::Key;

use super::{notes, notes_of, read, shift_jis, sm};
use crate::support::Sandbox;
use crate::support::rig::Rig;

const EIGHT_BEATS: &str = "1000 1000 1000 1000 , 0100 0100 0100 0100";

fn timed(tags: &str) -> String {
    notes_of("a.sm", sm(tags, EIGHT_BEATS))
}

fn ssc(song: &str, charts: &[&str], rows: &str) -> Vec<String> {
    let chart = |tags: &&str| {
        format!(
            "#NOTEDATA:;#STEPSTYPE:dance-single;{tags}#NOTES:\n{}\n;",
            rows.replace(' ', "\n")
        )
    };
    read(
        "a.ssc",
        song.to_owned() + &charts.iter().map(chart).collect::<String>(),
    )
    .charts
    .iter()
    .map(notes)
    .collect()
}

#[test]
fn a_note_comes_before_a_stop_and_after_a_delay() {
    let timing = "#BPMS:0=60;#STOPS:1=0.5,3=1;#DELAYS:2=0.25,3=2;";
    assert_eq!(
        ssc(timing, &[""], "2000 0100 0100 0100 , 3000"),
        ["0/0:hold-7.75 1/1 2.75/1 5.75/1"]
    );
}

#[test]
fn a_warp_drops_its_notes_unless_their_row_pauses() {
    let timing = "#BPMS:0=60;#WARPS:1=2,2=2;#STOPS:2=0.5;#FAKES:6=1;";
    assert_eq!(
        ssc(timing, &[""], EIGHT_BEATS),
        ["0/0 1/0 1.5/1 2.5/1 4.5/1"]
    );
}

#[test]
fn a_negative_tempo_is_a_warp_until_time_catches_up() {
    assert_eq!(timed("#BPMS:0=60,2=-60,3=60;"), "0/0 1/0 2/1 3/1 4/1 5/1");
    assert_eq!(timed("#BPMS:0=60,2=-60,3=120;"), "0/0 1/0 2/1 2.5/1 3/1");
    assert_eq!(timed("#BPMS:0=60,2=-60;"), "0/0 1/0");
}

#[test]
fn a_negative_stop_is_a_warp_that_a_stop_can_end() {
    assert_eq!(
        timed("#BPMS:0=60;#STOPS:1.5=-2;"),
        "0/0 1/0 2/1 3/1 4/1 5/1"
    );
    assert_eq!(
        timed("#BPMS:0=60;#STOPS:1=-3,2=2.5;"),
        "0/0 1/0 2.5/0 3.5/1 4.5/1 5.5/1 6.5/1"
    );
}

#[test]
fn a_huge_tempo_is_a_warp_to_the_next() {
    assert_eq!(
        timed("#BPMS:0=60,1.5=99999999,6=30;"),
        "0/0 1/0 1.5/1 3.5/1"
    );
}

#[test]
fn a_chart_with_timing_of_its_own_inherits_only_the_offset() {
    let charts = ["", "#BPMS:0=120;", "#OFFSET:0;#BPMS:0=30;"];
    let song = "#OFFSET:-1;#BPMS:0=60;#STOPS:0=1;";
    assert_eq!(ssc(song, &charts, "0000 1000"), ["4/0", "2/0", "4/0"]);
    assert_eq!(
        ssc(&format!("#VERSION:0.6;{song}"), &charts[1..2], "0000 1000"),
        ["4/0"]
    );
}

#[test]
fn beats_fall_on_forty_eighths() {
    assert_eq!(
        notes_of(
            "a.sm",
            sm("#BPMS:0=60;#STOPS:0.998=1;", "0000 1000 0000 0000")
        ),
        "1/0"
    );
    assert_eq!(
        notes_of("a.sm", sm("#BPMS:0=60;", "0000 1000 0000 0000 0000")),
        "0.7917/0"
    );
}

#[test]
fn every_kind_of_note_is_told_apart() {
    assert_eq!(
        notes_of("a.sm", sm("#BPMS:0=60;", "4K[12]L3 0M0F 3200 0012")),
        "0/0:roll-2 0/2 1/1:mine 3/2"
    );
    assert!(
        read("a.sm", sm("#BPMS:0=60;", "2000 2000 3000 0200")).diagnostics[0]
            .message
            .ends_with("left out: 2")
    );
}

#[test]
fn loose_syntax_is_read_as_stepmania_reads_it() {
    let text = "// #TITLE:no;\n#title:A\\;B\n #OFFSET:0.5;#BPMS:0=60\n,\n;#MUSIC:..\\all\\a.ogg;\n\
                #NOTES:dance-couple::Easy:1::11111111;#NOTES:pump-single::Hard:7::00001, // a; b, c\n10000";
    let song = read("a.sm", text);
    let chart = &song.charts[0];
    assert_eq!(
        (
            song.title.as_str(),
            song.charts.len(),
            chart.lanes,
            chart.level
        ),
        ("A;B", 1, 5, Some(7))
    );
    assert_eq!(
        (notes(chart).as_str(), chart.audio.as_deref()),
        ("-0.5/4 3.5/0", Some("..\\all\\a.ogg"))
    );
}

#[test]
fn a_backslash_inside_a_japanese_letter_escapes_nothing() {
    assert_eq!(
        read(
            "a.sm",
            shift_jis(&sm("#TITLE:とけいの可能;#BPMS:0=60;", "1000"))
        )
        .title,
        "とけいの可能"
    );
}

#[test]
fn beat_lines_keep_to_the_notes_through_a_stop() {
    let song = read(
        "a.sm",
        sm("#OFFSET:-1;#BPMS:0=60,4=120;#STOPS:1.5=0.25;", EIGHT_BEATS),
    );
    let chart = &song.charts[0];
    let lines: Vec<_> = chart
        .tempo
        .beat_lines(chart.start(), chart.end())
        .map(|line| (line.time, line.starts_bar))
        .collect();
    let beats: Vec<_> = chart
        .notes
        .iter()
        .enumerate()
        .map(|(beat, note)| (note.time, beat % 4 == 0))
        .collect();
    assert_eq!(lines, beats[..7]);
}

fn pump(rows: &str) -> String {
    notes_of(
        "a.ssc",
        sm("#BPMS:0=60;", rows).replace("dance-single", "pump-single"),
    )
}

#[test]
fn a_note_in_braces_is_one_column() {
    assert_eq!(
        pump("0{1|v|0|0}0{M|h|0|0}1 {108}{L|s|0|0}001"),
        "0/1 0/3:mine 0/4 2/0 2/1 2/4"
    );
    assert_eq!(
        pump("{2|h|0|0}2{4|h|0|0}00 3{3|h|0|0}{3|h|0|0}01"),
        "0/0:hold-2 0/1:hold-2 0/2:roll-2 2/4"
    );
}

#[test]
fn a_fake_in_braces_keeps_its_column_and_its_tail() {
    let rows = "{1|v|1|0}{2|n|1|0}{M|n|1|0}{2|n|1|0}1 0{3|n|1|0}031";
    assert_eq!(pump(rows), "0/4 2/4");
    assert_eq!(
        read(
            "a.ssc",
            sm("#BPMS:0=60;", rows).replace("dance-single", "pump-single")
        )
        .diagnostics,
        []
    );
}

#[test]
fn an_attack_in_braces_is_no_column() {
    assert_eq!(
        ssc("#BPMS:0=60;", &[""], "1{tipsy:15.2}01[3]0"),
        ["0/0 0/2"]
    );
}

#[test]
fn each_players_notes_in_a_pump_co_op_chart_are_read() {
    assert_eq!(pump("XYZ0{x|v|0|0} 00003"), "0/0 0/1 0/2 0/4:hold-2");
}

#[test]
fn only_a_line_break_between_two_commas_makes_a_measure() {
    assert_eq!(
        notes_of("a.sm", sm("#BPMS:0=60;", ", 1000 ,, 0100 , , 0010")),
        "0/0 4/1 12/2"
    );
}

#[test]
fn a_timing_entry_may_count_in_rows() {
    assert_eq!(
        notes_of("a.sm", sm("#BPMS:0=60,96r=120;", "1000 , 1000")),
        "0/0 3/0"
    );
}

#[test]
fn a_chart_with_only_an_offset_of_its_own_keeps_the_songs_stops() {
    assert_eq!(
        ssc(
            "#BPMS:0=60;#STOPS:0=1;",
            &["#OFFSET:-1;#STOPS:;"],
            "0000 1000"
        ),
        ["4/0"]
    );
}

#[test]
fn western_text_is_not_taken_for_japanese() {
    for title in [
        "Séance",
        "Don’t Stop",
        "Mötley Crüe",
        "Señorita",
        "À la mode",
        "©2003 µ",
    ] {
        let text = sm(
            &format!("#TITLE:{title};#MUSIC:{title}.ogg;#BPMS:0=60;"),
            "1000",
        );
        let song = read("a.sm", encoding_rs::WINDOWS_1252.encode(&text).0);
        assert_eq!(
            (song.title.as_str(), &song.charts[0].audio),
            (title, &Some(format!("{title}.ogg")))
        );
    }
}

#[test]
fn scores_set_on_a_misread_chart_stay_in_the_file() {
    // The first release did not count braces as a column.
    let misread = read("a.sm", sm("#BPMS:0=60;", "0000 100")).charts[0]
        .fingerprint()
        .exact_hash;
    let play = r#"{"date":1,"preset":"itg","score":7,"max_combo":1,"full_combo":true,"passed":true,"replay":"older"}"#;
    let sandbox = Sandbox::new();
    sandbox.write(
        "scores.json",
        format!(r#"{{"version":1,"data":{{"{misread}":[{play}]}}}}"#),
    );
    sandbox.write("a.sm", sm("#BPMS:0=60;", "0000 {1|v|1|0}100"));
    let mut rig = Rig::playing(&sandbox, "a.sm", PlayOptions::default());
    rig.tap_at(2.0, Key::X);
    rig.wait(5.0);
    drop(rig);
    let saved = std::fs::read_to_string(sandbox.path("scores.json")).unwrap();
    assert!(
        saved.contains("1000000") && saved.contains("older"),
        "{saved}"
    );
}
