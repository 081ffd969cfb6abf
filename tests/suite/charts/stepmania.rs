//! `.sm` and `.ssc`. At 60 bpm, a beat lasts one second.

use super::inputs::{first_chart, notes, notes_of, read, shift_jis, sm};

const EIGHT_BEATS: &str = "1000 1000 1000 1000 , 0100 0100 0100 0100";

fn sm_notes(tags: &str, rows: &str) -> String {
    notes_of("a.sm", sm(tags, rows))
}

/// The notes of an `.ssc` with one chart. In `rows`, a space stands for a line break.
fn ssc_notes(song_tags: &str, chart_tags: &str, rows: &str) -> String {
    let rows = rows.replace(' ', "\n");
    let chart = format!("#NOTEDATA:;#STEPSTYPE:dance-single;{chart_tags}#NOTES:\n{rows}\n;");
    notes_of("a.ssc", format!("{song_tags}{chart}"))
}

fn pump(rows: &str) -> String {
    sm("#BPMS:0=60;", rows).replace("dance-single", "pump-single")
}

#[test]
fn a_note_comes_before_a_stop_and_after_a_delay() {
    let timing = "#BPMS:0=60;#STOPS:1=0.5,3=1;#DELAYS:2=0.25,3=2;";
    let notes = ssc_notes(timing, "", "2000 0100 0100 0100 , 3000");
    assert_eq!(notes, "0/0:hold-7.75 1/1 2.75/1 5.75/1");
}

#[test]
fn a_warp_drops_its_notes_unless_their_row_pauses() {
    let timing = "#BPMS:0=60;#WARPS:1=2,2=2;#STOPS:2=0.5;#FAKES:6=1;";
    let notes = ssc_notes(timing, "", EIGHT_BEATS);
    assert_eq!(notes, "0/0 1/0 1.5/1 2.5/1 4.5/1");
}

#[test]
fn a_negative_tempo_is_a_warp_until_time_catches_up() {
    let notes = |tags| sm_notes(tags, EIGHT_BEATS);
    assert_eq!(notes("#BPMS:0=60,2=-60,3=60;"), "0/0 1/0 2/1 3/1 4/1 5/1");
    assert_eq!(notes("#BPMS:0=60,2=-60,3=120;"), "0/0 1/0 2/1 2.5/1 3/1");
    assert_eq!(notes("#BPMS:0=60,2=-60;"), "0/0 1/0");
}

#[test]
fn a_negative_stop_is_a_warp() {
    let notes = sm_notes("#BPMS:0=60;#STOPS:1.5=-2;", EIGHT_BEATS);
    assert_eq!(notes, "0/0 1/0 2/1 3/1 4/1 5/1");
}

#[test]
fn a_stop_can_end_the_warp_of_a_negative_stop() {
    let notes = sm_notes("#BPMS:0=60;#STOPS:1=-3,2=2.5;", EIGHT_BEATS);
    assert_eq!(notes, "0/0 1/0 2.5/0 3.5/1 4.5/1 5.5/1 6.5/1");
}

#[test]
fn a_huge_tempo_is_a_warp_to_the_next() {
    let notes = sm_notes("#BPMS:0=60,1.5=99999999,6=30;", EIGHT_BEATS);
    assert_eq!(notes, "0/0 1/0 1.5/1 3.5/1");
}

#[test]
fn a_chart_with_timing_of_its_own_inherits_only_the_offset() {
    let text = "\
#OFFSET:-1;#BPMS:0=60;#STOPS:0=1;
#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:0000\n1000;
#NOTEDATA:;#STEPSTYPE:dance-single;#BPMS:0=120;#NOTES:0000\n1000;
#NOTEDATA:;#STEPSTYPE:dance-single;#OFFSET:0;#BPMS:0=30;#NOTES:0000\n1000;";
    let charts = read("a.ssc", text).charts;
    let all_notes: Vec<String> = charts.iter().map(notes).collect();
    assert_eq!(all_notes, ["4/0", "2/0", "4/0"]);
}

#[test]
fn a_chart_in_an_old_file_has_no_timing_of_its_own() {
    let song_tags = "#VERSION:0.6;#OFFSET:-1;#BPMS:0=60;#STOPS:0=1;";
    assert_eq!(ssc_notes(song_tags, "#BPMS:0=120;", "0000 1000"), "4/0");
}

#[test]
fn a_chart_with_only_an_offset_of_its_own_keeps_the_songs_stops() {
    let song_tags = "#BPMS:0=60;#STOPS:0=1;";
    let notes = ssc_notes(song_tags, "#OFFSET:-1;#STOPS:;", "0000 1000");
    assert_eq!(notes, "4/0");
}

#[test]
fn beats_fall_on_forty_eighths() {
    let stop_near_note = sm_notes("#BPMS:0=60;#STOPS:0.998=1;", "0000 1000 0000 0000");
    assert_eq!(stop_near_note, "1/0");
    let five_rows = sm_notes("#BPMS:0=60;", "0000 1000 0000 0000 0000");
    assert_eq!(five_rows, "0.7917/0");
}

#[test]
fn every_kind_of_note_is_told_apart() {
    let notes = sm_notes("#BPMS:0=60;", "4K[12]L3 0M0F 3200 0012");
    assert_eq!(notes, "0/0:roll-2 0/2 1/1:mine 3/2");
}

#[test]
fn heads_with_no_tail_are_counted() {
    let song = read("a.sm", sm("#BPMS:0=60;", "2000 2000 3000 0200"));
    assert!(song.diagnostics[0].message.ends_with("left out: 2"));
}

#[test]
fn loose_syntax_is_read_as_stepmania_reads_it() {
    let text = r"// #TITLE:no;
#title:A\;B
 #OFFSET:0.5;#BPMS:0=60
,
;#MUSIC:..\all\a.ogg;
#NOTES:dance-couple::Easy:1::11111111;#NOTES:pump-single::Hard:7::00001, // a; b, c
10000";
    let song = read("a.sm", text);
    assert_eq!(song.title, "A;B");
    assert_eq!(song.charts.len(), 1);
    let chart = &song.charts[0];
    assert_eq!(chart.lanes, 5);
    assert_eq!(chart.level, Some(7));
    assert_eq!(chart.audio.as_deref(), Some(r"..\all\a.ogg"));
    assert_eq!(notes_of("a.sm", text), "-0.5/4 3.5/0");
}

#[test]
fn a_backslash_inside_a_japanese_letter_escapes_nothing() {
    let text = sm("#TITLE:とけいの可能;#BPMS:0=60;", "1000");
    assert_eq!(read("a.sm", shift_jis(&text)).title, "とけいの可能");
}

#[test]
fn western_text_is_not_taken_for_japanese() {
    let titles = [
        "Séance",
        "Don’t Stop",
        "Mötley Crüe",
        "Señorita",
        "À la mode",
        "©2003 µ",
    ];
    for title in titles {
        let tags = format!("#TITLE:{title};#MUSIC:{title}.ogg;#BPMS:0=60;");
        let text = sm(&tags, "1000");
        let (bytes, _, _) = encoding_rs::WINDOWS_1252.encode(&text);
        let song = read("a.sm", bytes);
        assert_eq!(song.title, title);
        assert_eq!(song.charts[0].audio, Some(format!("{title}.ogg")));
    }
}

#[test]
fn beat_lines_keep_to_the_notes_through_a_stop() {
    let timing = "#OFFSET:-1;#BPMS:0=60,4=120;#STOPS:1.5=0.25;";
    let chart = first_chart("a.sm", sm(timing, EIGHT_BEATS));
    let lines: Vec<_> = chart.tempo.beat_lines(chart.start(), chart.end()).collect();
    assert_eq!(lines.len(), 7);
    for (beat, line) in lines.iter().enumerate() {
        assert_eq!(line.time, chart.notes[beat].time);
        assert_eq!(line.starts_bar, beat % 4 == 0);
    }
}

#[test]
fn a_note_in_braces_is_one_column() {
    let text = pump("0{1|v|0|0}0{M|h|0|0}1 {108}{L|s|0|0}001");
    assert_eq!(notes_of("a.ssc", text), "0/1 0/3:mine 0/4 2/0 2/1 2/4");
}

#[test]
fn heads_and_tails_may_be_in_braces() {
    let text = pump("{2|h|0|0}2{4|h|0|0}00 3{3|h|0|0}{3|h|0|0}01");
    assert_eq!(
        notes_of("a.ssc", text),
        "0/0:hold-2 0/1:hold-2 0/2:roll-2 2/4"
    );
}

#[test]
fn a_fake_in_braces_keeps_its_column_and_its_tail() {
    let text = pump("{1|v|1|0}{2|n|1|0}{M|n|1|0}{2|n|1|0}1 0{3|n|1|0}031");
    assert_eq!(notes_of("a.ssc", text.clone()), "0/4 2/4");
    assert_eq!(read("a.ssc", text).diagnostics, []);
}

#[test]
fn an_attack_in_braces_is_no_column() {
    let notes = ssc_notes("#BPMS:0=60;", "", "1{tipsy:15.2}01[3]0");
    assert_eq!(notes, "0/0 0/2");
}

#[test]
fn each_players_notes_in_a_pump_co_op_chart_are_read() {
    let text = pump("XYZ0{x|v|0|0} 00003");
    assert_eq!(notes_of("a.ssc", text), "0/0 0/1 0/2 0/4:hold-2");
}

#[test]
fn only_a_line_break_between_two_commas_makes_a_measure() {
    let notes = sm_notes("#BPMS:0=60;", ", 1000 ,, 0100 , , 0010");
    assert_eq!(notes, "0/0 4/1 12/2");
}

#[test]
fn a_timing_entry_may_count_in_rows() {
    assert_eq!(sm_notes("#BPMS:0=60,96r=120;", "1000 , 1000"), "0/0 3/0");
}
