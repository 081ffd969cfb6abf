//! Both forms of TJA. At the default 120 bpm, a measure lasts two seconds.

use super::inputs::{first_chart, notes, notes_of, read, shift_jis};

/// The notes of a chart with these lines between `#START` and `#END`.
fn notes_in(lines: &[&str]) -> String {
    notes_of("a.tja", format!("#START\n{}\n#END", lines.join("\n")))
}

#[test]
fn each_field_of_the_lane_form_has_its_own_division() {
    let lines = [
        "10001,019",
        "",
        " 0 ,, x1",
        "// no measure",
        "#GOGOSTART",
        "EXAM1:g,97,100,m",
        "1",
    ];
    assert_eq!(notes_in(&lines), "0/0 0.6667/1 1.3333/1 1.6/0 5/1 6/0");
}

#[test]
fn the_lane_form_has_a_lane_for_each_field() {
    assert_eq!(first_chart("a.txt", "#START\n1,0,0,0,0,1").lanes, 6);
}

#[test]
fn commands_work_between_the_lines_of_the_lane_form() {
    let lines = [
        "1,1",
        "#BPMCHANGE 60",
        "#MEASURE 2/4",
        "01",
        "#DELAY 0.5",
        "0,1",
    ];
    assert_eq!(notes_in(&lines), "0/0 0/1 3/0 4.5/1");
}

#[test]
fn a_positive_offset_makes_notes_early() {
    let text = "title: Re: mix \r\nBPM:60\r\nOFFSET:1,5\r\nWAVE:a.ogg\r\n#start\r\n11";
    let song = read("a.tja", text);
    assert_eq!(song.title, "Re: mix");
    assert_eq!(notes(&song.charts[0]), "-1.5/0 0.5/0");
}

#[test]
fn an_empty_measure_takes_its_time() {
    let lines = ["1,", ",", "#MEASURE 1/4", ",", "", "2,"];
    assert_eq!(notes_in(&lines), "0/0 4.5/0");
}

#[test]
fn a_change_in_the_middle_of_a_measure_acts_where_it_stands() {
    let lines = ["11", "#BPMCHANGE 240", "1", "#DELAY 1", "1,01,"];
    assert_eq!(notes_in(&lines), "0/0 0.5/0 1/0 2.25/0 3/0");
}

#[test]
fn the_hardest_branch_is_played_and_the_others_change_nothing() {
    let lines = [
        "#BRANCHSTART p,1,2",
        "#N",
        "#BPMCHANGE 30",
        "1,",
        "#M",
        "11,",
        "#E",
        "1111,",
        "#BRANCHEND",
        "1,",
    ];
    assert_eq!(notes_in(&lines), "0/0 1/0 2/0");
}

#[test]
fn each_section_of_branches_has_its_own_hardest() {
    let lines = [
        "#BRANCHSTART p,1,2",
        "#N",
        "1,",
        "#E",
        "01,",
        "#BRANCHSTART p,1,2",
        "#N",
        "1,",
    ];
    assert_eq!(notes_in(&lines), "1/0 2/0");
}

#[test]
fn rolls_close_at_an_eight_or_become_taps() {
    let lines = ["5798,", "86C0,", "AF0D,"];
    assert_eq!(notes_in(&lines), "0/0:roll-1.5 2.5/0 3/0:mine 4/0 5.5/0");
}

#[test]
fn each_course_starts_afresh() {
    let text = "\
COURSE:3
LEVEL:9
#START
#BPMCHANGE 60
01,
#END
COURSE:Easy
#START P1
01,
#END";
    let charts = read("a.tja", text).charts;
    assert_eq!(charts.len(), 2);
    assert_eq!(charts[0].name, "Oni");
    assert_eq!(notes(&charts[0]), "2/0");
    assert_eq!(charts[1].name, "Easy P1");
    assert_eq!(notes(&charts[1]), "1/0");
}

#[test]
fn a_negative_tempo_with_a_negative_measure_still_goes_forwards() {
    let lines = ["#BPMCHANGE -120", "#MEASURE -4/4", "11,"];
    assert_eq!(notes_in(&lines), "0/0 1/0");
}

#[test]
fn an_hour_of_measures_does_not_drift() {
    let measures = "1000000,\n".repeat(2500);
    let chart = first_chart("a.tja", format!("BPM:167.3\n#START\n{measures}"));
    let exact_end = 2499.0 * 240.0 / 167.3;
    assert!((chart.end().seconds() - exact_end).abs() < 1e-6);
}

#[test]
fn japanese_titles_are_read_in_either_encoding() {
    // The second byte of 能 and of ソ is a backslash in Shift-JIS.
    let text = "TITLE:鐘のソナタと可能\r\n#START\r\n1,\r\n";
    assert_eq!(read("a.tja", text).title, "鐘のソナタと可能");
    assert_eq!(read("a.tja", shift_jis(text)).title, "鐘のソナタと可能");
}
