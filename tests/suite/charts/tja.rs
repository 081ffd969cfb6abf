//! Both forms of TJA. At the default 120 bpm a measure lasts two seconds.

use super::{notes, notes_of, read, shift_jis};

fn block(lines: &str) -> String {
    notes_of(
        "a.tja",
        format!("#START\n{}\n#END", lines.replace('|', "\n")),
    )
}

#[test]
fn each_field_of_the_lane_form_has_its_own_division() {
    assert_eq!(
        block("10001,019|| 0 ,, x1|// no measure|#GOGOSTART|EXAM1:g,97,100,m|1"),
        "0/0 0.6667/1 1.3333/1 1.6/0 5/1 6/0"
    );
    assert_eq!(read("a.txt", "#START\n1,0,0,0,0,1").charts[0].lanes, 6);
}

#[test]
fn commands_work_between_the_lines_of_the_lane_form() {
    assert_eq!(
        block("1,1|#BPMCHANGE 60|#MEASURE 2/4|01|#DELAY 0.5|0,1"),
        "0/0 0/1 3/0 4.5/1"
    );
}

#[test]
fn a_positive_offset_makes_notes_early() {
    let song = read(
        "a.tja",
        "title: Re: mix \r\nBPM:60\r\nOFFSET:1,5\r\nWAVE:a.ogg\r\n#start\r\n11",
    );
    assert_eq!(
        (song.title.as_str(), notes(&song.charts[0]).as_str()),
        ("Re: mix", "-1.5/0 0.5/0")
    );
}

#[test]
fn an_empty_measure_takes_its_time() {
    assert_eq!(block("1,|,|#MEASURE 1/4|,||2,"), "0/0 4.5/0");
}

#[test]
fn a_change_in_the_middle_of_a_measure_acts_where_it_stands() {
    assert_eq!(
        block("11|#BPMCHANGE 240|1|#DELAY 1|1,01,"),
        "0/0 0.5/0 1/0 2.25/0 3/0"
    );
}

#[test]
fn the_hardest_branch_is_played_and_the_others_change_nothing() {
    assert_eq!(
        block("#BRANCHSTART p,1,2|#N|#BPMCHANGE 30|1,|#M|11,|#E|1111,|#BRANCHEND|1,"),
        "0/0 1/0 2/0"
    );
    assert_eq!(
        block("#BRANCHSTART p,1,2|#N|1,|#E|01,|#BRANCHSTART p,1,2|#N|1,"),
        "1/0 2/0"
    );
}

#[test]
fn rolls_close_at_an_eight_or_become_taps() {
    assert_eq!(
        block("5798,|86C0,|AF0D,"),
        "0/0:roll-1.5 2.5/0 3/0:mine 4/0 5.5/0"
    );
}

#[test]
fn each_course_starts_afresh() {
    let song = read(
        "a.tja",
        "COURSE:3\nLEVEL:9\n#START\n#BPMCHANGE 60\n01,\n#END\nCOURSE:Easy\n#START P1\n01,\n#END",
    );
    let charts: Vec<_> = song
        .charts
        .iter()
        .map(|chart| format!("{} {}", chart.name, notes(chart)))
        .collect();
    assert_eq!(charts, ["Oni 2/0", "Easy P1 1/0"]);
}

#[test]
fn a_negative_tempo_with_a_negative_measure_still_goes_forwards() {
    assert_eq!(block("#BPMCHANGE -120|#MEASURE -4/4|11,"), "0/0 1/0");
}

#[test]
fn an_hour_of_measures_does_not_drift() {
    let song = read(
        "a.tja",
        format!("BPM:167.3\n#START\n{}", "1000000,\n".repeat(2500)),
    );
    assert!((song.charts[0].end().seconds() - 2499.0 * 240.0 / 167.3).abs() < 1e-6);
}

#[test]
fn japanese_titles_are_read_in_either_encoding() {
    // The second byte of 能 and of ソ is a backslash in Shift-JIS.
    let text = "TITLE:鐘のソナタと可能\r\n#START\r\n1,\r\n";
    assert_eq!(
        [text.into(), shift_jis(text)].map(|bytes| read("a.tja", bytes).title),
        ["鐘のソナタと可能"; 2]
    );
}
