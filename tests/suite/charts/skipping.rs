//! A stray token or a bad chart costs only itself, and a warning says where it is.

use std::path::Path;

use tilebeat::formats::MemoryFiles;
use tilebeat::library::songs;

use super::inputs::{
    assert_lines_start_with, claim_size, first_chart, notes, osu, printed, read, sm, taiko_osu, zip,
};
use crate::suite::support::Sandbox;

/// Checks that a file has one chart with the `wanted` notes, and one warning that starts with `warning`.
#[track_caller]
fn assert_reads(name: &str, bytes: impl Into<Vec<u8>>, wanted: &str, warning: &str) {
    let song = read(name, bytes);
    let charts: Vec<String> = song.charts.iter().map(notes).collect();
    assert_eq!(charts, [wanted], "{warning}");
    assert_lines_start_with(
        &printed(&song.diagnostics),
        &[&format!("warning: {warning}")],
    );
}

/// The same for an `.sm` with these timing tags, and notes on beats 0 and 2.
#[track_caller]
fn assert_timing(tags: &str, wanted: &str, warning: &str) {
    let text = sm(tags, "1000 0100");
    assert_reads("a.sm", text, wanted, &format!("a.sm: {warning}"));
}

#[test]
fn stepmania_timing_that_cannot_be_read_is_skipped() {
    assert_timing(
        "#BPMS:0=60;\n#STOPS:0=1,\n1;",
        "0/0 3/1",
        "line 3: #STOPS lists beat=value, not '1'",
    );
    let skips = |tags, warning| assert_timing(tags, "0/0 2/1", warning);
    skips("#BPMS:0=60,1=;", "line 1: #BPMS lists beat=value");
    skips("#BPMS:0=60,1=120=4;", "line 1: #BPMS lists beat=value");
    skips(
        "#BPMS:0=60,1=nan;",
        "line 1: a value in #BPMS must be a number",
    );
    skips(
        "#BPMS:0=60;\n#OFFSET:soon;",
        "line 2: #OFFSET must be a number",
    );
    skips(
        "#BPMS:0=60;\n#DELAYS:1=-1;",
        "line 2: #DELAYS cannot be negative",
    );
    skips(
        "\n#BPMS:0=0;",
        "line 2: no #BPMS gives a tempo above 0, so the tempo is 60",
    );
}

#[test]
fn letters_after_a_stepmania_number_are_skipped() {
    let warning = "line 1: a value in #BPMS is '120bpm', which is read as 120";
    assert_timing("#BPMS:0=120bpm;", "0/0 1/1", warning);
    let warning = "line 2: #OFFSET is '-1.5s', which is read as -1.5";
    assert_timing("#BPMS:0=60;\n#OFFSET:-1.5s;", "1.5/0 3.5/1", warning);
}

#[test]
fn stray_symbols_in_stepmania_rows_are_named_by_line() {
    // The rows start on line 8.
    let warns = |rows, line: usize, what: &str| {
        let warning = format!("a.sm: line {line}: in chart 'Easy', {what}");
        assert_reads("a.sm", sm("#BPMS:0=60;", rows), "0/0", &warning);
    };
    warns("1000 , //one 0?00", 11, "symbols that are no notes");
    warns("1000 0{100", 9, "symbols that are no notes");
    warns("1000 0030", 9, "tails (3) with no head");
    warns("1000 0020", 9, "holds and rolls with no tail");
    warns("1000 00001", 9, "notes past the last lane");
}

#[test]
fn stepmania_warnings_name_the_same_lines_with_any_line_ends() {
    // The first tag lacks its semicolon, and the rows start on line 11.
    let tags = "#BPMS:0=60\n// A comment.\n#STOPS:0=1,\n1;";
    let text = sm(tags, "1000 //one 0?00 , 0100");
    let expected = [
        "warning: a.sm: line 4: #STOPS lists beat=value",
        "warning: a.sm: line 13: in chart 'Easy', symbols that are no notes",
    ];
    let crlf = text.replace('\n', "\r\n");
    let cr = text.replace('\n', "\r");
    let mixed = crlf.replacen("\r\n", "\r", 2);
    for text in [text, crlf, cr, mixed] {
        let song = read("a.sm", text);
        assert_eq!(notes(&song.charts[0]), "0/0 5/1");
        assert_lines_start_with(&printed(&song.diagnostics), &expected);
    }
}

#[test]
fn a_colon_in_stepmania_rows_ends_them() {
    let text = sm("#BPMS:0=60;", "1000 0000:0100");
    assert_reads("a.sm", text, "0/0", "a.sm: line 9: a colon ends the rows");
}

#[test]
fn a_bad_chart_leaves_the_others_in_an_sm() {
    let text = format!("#NOTES:;\n{}", sm("#BPMS:0=60;", "0100"));
    let warning = "a.sm: line 1: chart '#NOTES' is skipped";
    assert_reads("a.sm", text, "0/1", warning);
}

#[test]
fn a_bad_chart_leaves_the_others_in_an_ssc() {
    let text = "\
#BPMS:0=60;
#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Slow;#BPMS:0=0.001;#NOTES:1000,
1000;
#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:0100;
";
    let warning = "a.ssc: line 3: chart 'Slow' is skipped: too many seconds";
    assert_reads("a.ssc", text, "0/1", warning);
}

#[test]
fn a_bad_chart_leaves_the_others_in_a_tja() {
    let skips = |bad_chart: &str, line: usize, cause: &str| {
        let good_chart = "COURSE:Easy\nBPM:120\n#START\n01,\n#END";
        let text = format!("COURSE:Oni\n{bad_chart}\n#END\n{good_chart}");
        let warning = format!("a.tja: line {line}: chart 'Oni' is skipped: {cause}");
        assert_reads("a.tja", text, "1/0", &warning);
    };
    skips("#START\n1,\n#BPMCHANGE -60\n1,", 5, "time runs backwards");
    skips("BPM:0\n#START\n1,", 2, "BPM must be above 0");
    let endless = format!("#START\n{}", "1".repeat(2_000_001));
    skips(&endless, 3, "too many notes");
}

#[test]
fn tja_headers_that_cannot_be_read_are_skipped() {
    let reads = |header: &str, wanted, warning: &str| {
        let text = format!("{header}\n#START\n\n01,\n#END");
        assert_reads("a.tja", text, wanted, &format!("a.tja: line 1: {warning}"));
    };
    reads("OFFSET:soon", "1/0", "OFFSET must be a number");
    reads("BPM:60bpm", "2/0", "BPM is '60bpm', which is read as 60");
}

#[test]
fn tja_lines_that_cannot_be_read_are_skipped() {
    let reads = |lines: &str, wanted, warning: &str| {
        let text = format!("\n#START\n{lines}\n01,\n#END");
        assert_reads("a.tja", text, wanted, &format!("a.tja: {warning}"));
    };
    reads("#BPMCHANGE 0", "1/0", "line 3: #BPMCHANGE must be above 0");
    reads("#BPMCHANGE", "1/0", "line 3: #BPMCHANGE must be a number");
    reads("#MEASURE 4/0", "1/0", "line 3: #MEASURE is like 3/4");
    reads("#MEASURE 4", "1/0", "line 3: #MEASURE is like 3/4");
    reads("#DELAY inf", "1/0", "line 3: #DELAY must be a number");
    reads("#DELAY 0.5s", "1.5/0", "line 3: #DELAY is '0.5s'");
    reads("Z,", "3/0", "line 3: 'Z' is no note");
    reads("0,\n0,\n0,;", "7/0", "line 5: most lines end in a comma");
}

#[test]
fn osu_hit_objects_that_cannot_be_read_are_skipped() {
    let bad_lines = [
        "64,192",
        "NaN,0,0,1,0",
        "0,0,NaN,1,0",
        "0,0,0,128,0,soon:0",
        "0,0,0,128,0,1e12:0",
        "0,0,0,0,0",
    ];
    for line in bad_lines {
        let text = osu("t", 4, &[line, "200,0,1000,1,0//late"]);
        assert_reads("a.osu", text, "1/1", "a.osu: line 14: ");
    }
}

#[test]
fn osu_settings_and_timing_points_that_cannot_be_read_are_skipped() {
    let text = osu("t", 4, &["200,0,1000,1,0"]);
    let bad_setting = text.replace("Multiplier:1", "Multiplier:x");
    let warning = "a.osu: line 10: SliderMultiplier";
    assert_reads("a.osu", bad_setting, "1/1", warning);
    let bad_timing = text.replace("0,500,4", "0,x,4");
    let warning = "a.osu: line 12: a timing point's beat length";
    assert_reads("a.osu", bad_timing, "1/1", warning);
}

#[test]
fn csv_cells_that_cannot_be_read_are_skipped() {
    let reads = |text: &str, wanted, warning: &str| {
        assert_reads("a.csv", text, wanted, &format!("a.csv: {warning}"));
    };
    reads(
        "1.5,soon\n2.5",
        "1.5/0 2.5/1",
        "line 1: cell 2, a time in seconds, must be",
    );
    reads("#DIV/0!,1.5", "1.5/0", "line 1: cell 1");
    reads("1.5\n1e300", "1.5/0", "line 2: too many seconds");
    reads(
        "0,60\n1,x\n0,1",
        "0/0 1/1",
        "line 2: cell 2 must be 0 or 1, not 'x'",
    );
    let long_grid = format!("0,60\n1,11\n{}", "0\n".repeat(40));
    reads(&long_grid, "0/0", "line 2: cell 2 must be 0 or 1, not '11'");
}

#[test]
fn a_skipped_csv_line_adds_no_lane() {
    assert_eq!(first_chart("a.csv", "1.5\n\n\n\n\nThe end").lanes, 4);
}

#[test]
fn a_flood_of_warnings_is_counted() {
    let song = read("a.osu", osu("t", 4, &["x"; 80]));
    let lines = printed(&song.diagnostics);
    assert_eq!(lines.len(), 51);
    assert!(lines.iter().all(|line| line.starts_with("warning: ")));
    assert_eq!(
        lines[50],
        "warning: a.osu: warnings that are not listed: 30"
    );
}

#[test]
fn a_bad_file_leaves_the_others_in_its_archive() {
    let archive = zip(&[("a.tja", b"TITLE:x"), ("b.csv", b"1.5")]);
    let warning = "p.zip/a.tja: there is no #START line";
    assert_reads("p.zip", archive, "1.5/0", warning);
}

#[test]
fn a_file_that_is_too_large_leaves_the_others_in_its_archive() {
    let mut archive = zip(&[("a.csv", b"2.5"), ("b.csv", b"1.5")]);
    claim_size(&mut archive, 200 << 20);
    let warning = "p.zip/a.csv: too many bytes unpacked";
    assert_reads("p.zip", archive, "1.5/0", warning);
}

#[test]
fn check_warns_of_each_file_that_is_for_another_game() {
    let files = MemoryFiles::default()
        .with("charts/a/a.dwi", "")
        .with("charts/b/b.osu", taiko_osu("t"))
        .with("charts/b/cover.png", "")
        .with("charts/c.zip", zip(&[("c.KSF", b"")]))
        .with("charts/d.rar", "");
    let diagnostics = songs::check(&files, Path::new("charts"));
    let expected = [
        "warning: charts/d.rar: .rar archives are not read; unpack it",
        "warning: charts/a/a.dwi: Dance With Intensity charts (.dwi) are not read",
        "warning: charts/b/b.osu: line 4: this is a chart for osu!taiko",
        "warning: charts/c.zip/c.KSF: Kick It Up charts (.ksf) are not read",
    ];
    assert_lines_start_with(&printed(&diagnostics), &expected);
}

/// The commands that read the chart at `path`.
fn reading_commands(path: &str) -> [Vec<&str>; 3] {
    [
        vec!["check", path],
        vec!["inspect", path],
        vec!["play", path, "--headless"],
    ]
}

#[test]
fn each_command_names_a_format_that_is_not_read() {
    let sandbox = Sandbox::new();
    for extension in ["dwi", "ksf", "bms", "qua", "ucs", "rar", "7z"] {
        let name = format!("other/a.{extension}");
        sandbox.write(&name, "x");
        for command in reading_commands(&name) {
            let message = sandbox.fails(&command);
            assert!(message.contains(&name), "{command:?}: {message}");
            assert!(message.contains("are not read"), "{command:?}: {message}");
        }
    }
    let summary = sandbox.succeeds(&["check", "other"]);
    assert!(summary.contains("0 errors, 7 warnings"), "{summary}");
}

#[test]
fn each_command_prints_the_warnings_of_a_song() {
    let sandbox = Sandbox::new();
    sandbox.write("song/a.csv", "1.5,soon");
    sandbox.write("song/a.dwi", "x");
    for command in reading_commands("song") {
        let output = sandbox.run(&command);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {message}");
        assert!(
            message.contains("a.dwi: Dance With"),
            "{command:?}: {message}"
        );
        assert!(message.contains("a.csv: line 1"), "{command:?}: {message}");
    }
}
