//! A stray token or a bad chart costs only itself, and a warning says where it is.

use std::path::Path;

use tilebeat::formats::MemoryFiles;
use tilebeat::library::songs;
use tilebeat::model::chart::Song;

use super::{notes, osu, read, sm, zip};
use crate::support::Sandbox;

fn warnings(song: &Song) -> Vec<String> {
    assert!(
        song.diagnostics
            .iter()
            .all(|diagnostic| !diagnostic.is_error()),
        "{:?}",
        song.diagnostics
    );
    song.diagnostics.iter().map(ToString::to_string).collect()
}

/// Checks that a file has one chart with the `wanted` notes, and one warning that starts with `warning`.
#[track_caller]
fn assert_reads(name: &str, bytes: impl Into<Vec<u8>>, wanted: &str, warning: &str) {
    let song = read(name, bytes);
    assert_eq!(
        song.charts.iter().map(notes).collect::<Vec<_>>(),
        [wanted],
        "{warning}"
    );
    let warnings = warnings(&song);
    assert!(
        warnings.len() == 1 && warnings[0].starts_with(warning),
        "wanted {warning:?} in {warnings:?}"
    );
}

#[test]
fn stepmania_timing_that_cannot_be_read_is_skipped() {
    let cases = [
        (
            "#BPMS:0=60;\n#STOPS:0=1,\n1;",
            "0/0 3/1",
            "a.sm: line 3: #STOPS lists beat=value, not '1'",
        ),
        (
            "#BPMS:0=60,1=;",
            "0/0 2/1",
            "a.sm: line 1: #BPMS lists beat=value",
        ),
        (
            "#BPMS:0=60,1=120=4;",
            "0/0 2/1",
            "a.sm: line 1: #BPMS lists beat=value",
        ),
        (
            "#BPMS:0=60,1=nan;",
            "0/0 2/1",
            "a.sm: line 1: a value in #BPMS must be a number",
        ),
        (
            "#BPMS:0=120bpm;",
            "0/0 1/1",
            "a.sm: line 1: a value in #BPMS is '120bpm', which is read as 120",
        ),
        (
            "#BPMS:0=60;\n#OFFSET:-1.5s;",
            "1.5/0 3.5/1",
            "a.sm: line 2: #OFFSET is '-1.5s', which is read as -1.5",
        ),
        (
            "#BPMS:0=60;\n#OFFSET:soon;",
            "0/0 2/1",
            "a.sm: line 2: #OFFSET must be a number",
        ),
        (
            "#BPMS:0=60;\n#DELAYS:1=-1;",
            "0/0 2/1",
            "a.sm: line 2: #DELAYS cannot be negative",
        ),
        (
            "\n#BPMS:0=0;",
            "0/0 2/1",
            "a.sm: line 2: no #BPMS gives a tempo above 0, so the tempo is 60",
        ),
    ];
    for (tags, wanted, warning) in cases {
        assert_reads("a.sm", sm(tags, "1000 0100"), wanted, warning);
    }
}

#[test]
fn stray_symbols_in_stepmania_rows_are_named_by_line() {
    // The rows start on line 8.
    let cases = [
        (
            "1000 , //one 0?00",
            "a.sm: line 11: in chart 'Easy', symbols that are no notes",
        ),
        (
            "1000 0{100",
            "a.sm: line 9: in chart 'Easy', symbols that are no notes",
        ),
        (
            "1000 0030",
            "a.sm: line 9: in chart 'Easy', tails (3) with no head",
        ),
        (
            "1000 0020",
            "a.sm: line 9: in chart 'Easy', holds and rolls with no tail",
        ),
        (
            "1000 00001",
            "a.sm: line 9: in chart 'Easy', notes past the last lane",
        ),
        ("1000 0000:0100", "a.sm: line 9: a colon ends the rows"),
    ];
    for (rows, warning) in cases {
        assert_reads("a.sm", sm("#BPMS:0=60;", rows), "0/0", warning);
    }
}

#[test]
fn a_bad_chart_leaves_the_others_in_its_file() {
    let good = sm("#BPMS:0=60;", "0100");
    assert_reads(
        "a.sm",
        format!("#NOTES:;\n{good}"),
        "0/1",
        "a.sm: line 1: chart '#NOTES' is skipped",
    );

    let chart = |tags: &str| format!("#NOTEDATA:;#STEPSTYPE:dance-single;{tags}\n");
    let slow = chart("#DIFFICULTY:Slow;#BPMS:0=0.001;#NOTES:1000,\n1000;");
    let text = format!("#BPMS:0=60;\n{slow}{}", chart("#NOTES:0100;"));
    assert_reads(
        "a.ssc",
        text,
        "0/1",
        "a.ssc: line 3: chart 'Slow' is skipped: too many seconds",
    );

    let good = "COURSE:Easy\nBPM:120\n#START\n01,\n#END";
    let backwards = format!("COURSE:Oni\n#START\n1,\n#BPMCHANGE -60\n1,\n#END\n{good}");
    assert_reads(
        "a.tja",
        backwards,
        "1/0",
        "a.tja: line 5: chart 'Oni' is skipped: time runs backwards",
    );
    let no_tempo = format!("COURSE:Oni\nBPM:0\n#START\n1,\n#END\n{good}");
    assert_reads(
        "a.tja",
        no_tempo,
        "1/0",
        "a.tja: line 2: chart 'Oni' is skipped: BPM must be above 0",
    );
    let endless = format!(
        "COURSE:Oni\n#START\n{}\n#END\n{good}",
        "1".repeat(2_000_001)
    );
    assert_reads(
        "a.tja",
        endless,
        "1/0",
        "a.tja: line 3: chart 'Oni' is skipped: too many notes",
    );
}

#[test]
fn tja_lines_that_cannot_be_read_are_skipped() {
    let cases = [
        (
            "OFFSET:soon",
            "",
            "1/0",
            "a.tja: line 1: OFFSET must be a number",
        ),
        (
            "BPM:60bpm",
            "",
            "2/0",
            "a.tja: line 1: BPM is '60bpm', which is read as 60",
        ),
        (
            "",
            "#BPMCHANGE 0",
            "1/0",
            "a.tja: line 3: #BPMCHANGE must be above 0",
        ),
        (
            "",
            "#BPMCHANGE",
            "1/0",
            "a.tja: line 3: #BPMCHANGE must be a number",
        ),
        (
            "",
            "#MEASURE 4/0",
            "1/0",
            "a.tja: line 3: #MEASURE is like 3/4",
        ),
        (
            "",
            "#MEASURE 4",
            "1/0",
            "a.tja: line 3: #MEASURE is like 3/4",
        ),
        (
            "",
            "#DELAY inf",
            "1/0",
            "a.tja: line 3: #DELAY must be a number",
        ),
        (
            "",
            "#DELAY 0.5s",
            "1.5/0",
            "a.tja: line 3: #DELAY is '0.5s'",
        ),
        ("", "Z,", "3/0", "a.tja: line 3: 'Z' is no note"),
        (
            "",
            "0,\n0,\n0,;",
            "7/0",
            "a.tja: line 5: most lines end in a comma",
        ),
    ];
    for (header, line, wanted, warning) in cases {
        assert_reads(
            "a.tja",
            format!("{header}\n#START\n{line}\n01,\n#END"),
            wanted,
            warning,
        );
    }
}

#[test]
fn osu_lines_that_cannot_be_read_are_skipped() {
    for line in [
        "64,192",
        "NaN,0,0,1,0",
        "0,0,NaN,1,0",
        "0,0,0,128,0,soon:0",
        "0,0,0,128,0,1e12:0",
        "0,0,0,0,0",
    ] {
        assert_reads(
            "a.osu",
            osu("t", 4, &format!("{line} 200,0,1000,1,0//late")),
            "1/1",
            "a.osu: line 14: ",
        );
    }
    let text = osu("t", 4, "200,0,1000,1,0");
    assert_reads(
        "a.osu",
        text.replace("Multiplier:1", "Multiplier:x"),
        "1/1",
        "a.osu: line 10: SliderMultiplier",
    );
    assert_reads(
        "a.osu",
        text.replace("0,500,4", "0,x,4"),
        "1/1",
        "a.osu: line 12: a timing point's beat length",
    );
}

#[test]
fn csv_cells_that_cannot_be_read_are_skipped() {
    assert_reads(
        "a.csv",
        "1.5,soon\n2.5",
        "1.5/0 2.5/1",
        "a.csv: line 1: cell 2, a time in seconds, must be",
    );
    assert_reads("a.csv", "#DIV/0!,1.5", "1.5/0", "a.csv: line 1: cell 1");
    assert_reads(
        "a.csv",
        "1.5\n1e300",
        "1.5/0",
        "a.csv: line 2: too many seconds",
    );
    assert_reads(
        "a.csv",
        "0,60\n1,x\n0,1",
        "0/0 1/1",
        "a.csv: line 2: cell 2 must be 0 or 1, not 'x'",
    );
    let long_grid = format!("0,60\n1,11\n{}", "0\n".repeat(40));
    assert_reads(
        "a.csv",
        long_grid,
        "0/0",
        "a.csv: line 2: cell 2 must be 0 or 1, not '11'",
    );
    assert_eq!(read("a.csv", "1.5\n\n\n\n\nThe end").charts[0].lanes, 4);
}

#[test]
fn a_flood_of_warnings_is_counted() {
    let warnings = warnings(&read("a.osu", osu("t", 4, &"x ".repeat(80))));
    assert_eq!(
        (warnings.len(), warnings[50].as_str()),
        (51, "a.osu: warnings that are not listed: 30")
    );
}

#[test]
fn a_bad_file_leaves_the_others_in_its_archive() {
    let archive = zip(&[("a.tja", b"TITLE:x"), ("b.csv", b"1.5")]);
    assert_reads(
        "p.zip",
        archive,
        "1.5/0",
        "p.zip/a.tja: there is no #START line",
    );

    let mut archive = zip(&[("a.csv", b"2.5"), ("b.csv", b"1.5")]);
    let directory = archive
        .windows(4)
        .position(|window| window == b"PK\x01\x02")
        .unwrap();
    archive[directory + 24..][..4].copy_from_slice(&(200_u32 << 20).to_le_bytes());
    assert_reads(
        "p.zip",
        archive,
        "1.5/0",
        "p.zip/a.csv: too many bytes unpacked",
    );
}

#[test]
fn check_warns_of_each_file_that_is_for_another_game() {
    let taiko = osu("t", 4, "").replace("Mode: 3", "Mode: 1");
    let files = MemoryFiles::default()
        .with("charts/a/a.dwi", "")
        .with("charts/b/b.osu", taiko)
        .with("charts/b/cover.png", "")
        .with("charts/c.zip", zip(&[("c.KSF", b"")]))
        .with("charts/d.rar", "");
    let found = songs::check(&files, Path::new("charts"));
    let lines: Vec<_> = found
        .iter()
        .map(|diagnostic| format!("{}: {diagnostic}", diagnostic.severity))
        .collect();
    let expected = [
        "warning: charts/d.rar: .rar archives are not read; unpack it",
        "warning: charts/a/a.dwi: Dance With Intensity charts (.dwi) are not read",
        "warning: charts/b/b.osu: line 4: this is a chart for osu!taiko",
        "warning: charts/c.zip/c.KSF: Kick It Up charts (.ksf) are not read",
    ];
    assert!(
        lines.len() == 4
            && lines
                .iter()
                .zip(expected)
                .all(|(line, start)| line.starts_with(start)),
        "{lines:?}"
    );
}

#[test]
fn each_command_names_a_format_that_is_not_read() {
    let sandbox = Sandbox::new();
    for extension in ["dwi", "ksf", "bms", "qua", "ucs", "rar", "7z"] {
        let name = format!("other/a.{extension}");
        sandbox.write(&name, "x");
        for command in [
            &["check", &name][..],
            &["inspect", &name],
            &["play", &name, "--headless"],
        ] {
            let message = sandbox.fails(command);
            assert!(
                message.contains(&name) && message.contains("are not read"),
                "{command:?}: {message}"
            );
        }
    }
    assert!(
        sandbox
            .succeeds(&["check", "other"])
            .contains("0 errors, 7 warnings")
    );

    sandbox.write("song/a.csv", "1.5,soon");
    sandbox.write("song/a.dwi", "x");
    for command in [
        &["check", "song"][..],
        &["inspect", "song"],
        &["play", "song", "--headless"],
    ] {
        let output = sandbox.run(command);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {message}");
        assert!(
            message.contains("a.dwi: Dance With") && message.contains("a.csv: line 1"),
            "{command:?}: {message}"
        );
    }
}
