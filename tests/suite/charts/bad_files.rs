//! Files that are broken or hostile get a message with the file, the place and the cause.

use std::path::Path;

use super::inputs::{claim_size, osu, read, sm, try_read, zip};

#[track_caller]
fn assert_refused(name: &str, bytes: impl Into<Vec<u8>>, cause: &str) {
    let Err(error) = try_read(name, bytes) else {
        panic!("{name} was read, but should be refused with {cause:?}");
    };
    let message = error.to_string();
    assert!(message.starts_with(name), "{message:?}");
    assert!(message.contains(cause), "wanted {cause:?} in {message:?}");
}

#[test]
fn a_bad_csv_is_refused_with_its_cause() {
    let refused = |text: &str, cause| assert_refused("a.csv", text, cause);
    refused("", "there are no notes");
    refused(
        "a,b,1.5",
        "line 1: cell 1, a time in seconds, must be a number, not 'a'",
    );
    refused("inf", "must be a number");
    refused("1e300", "too many seconds from the song's start");
    refused("-99999,120\n1", "line 2: too many seconds");
    refused(&"1.5\n".repeat(40), "line 33: too many lanes");
    refused(
        &format!("0,120\n{}", "1,".repeat(40)),
        "line 2: too many lanes",
    );
    refused(&"\n".repeat(2_000_001), "too many lines");
}

#[test]
fn a_bad_tja_is_refused_with_its_cause() {
    assert_refused("a.tja", "TITLE:x", "no #START");
    assert_refused("a.tja", "#START\n".repeat(1001), "too many charts");

    let refused = |header: &str, body: &str, cause| {
        assert_refused("a.tja", format!("{header}\n#START\n{body}\n#END"), cause);
    };
    refused("BPM:0", "1,", "line 1: BPM must be above 0");
    refused("BPM:-120", "1,", "line 1: BPM must be above 0");
    refused("BPM:NaN", "1,", "line 1: BPM must be a number");
    refused("BPM:1e-320", "01,", "line 3: too many seconds");
    refused("OFFSET:1e99", "1,", "too many seconds");
    refused("", "#BPMCHANGE -60\n1,", "line 4: time runs backwards");
    refused("", &"1 ".repeat(40), "too many lanes");
    refused("", &"1".repeat(2_000_001), "too many notes");
}

#[test]
fn a_bad_simfile_is_refused_with_its_cause() {
    let refused = |text: &str, cause| assert_refused("a.sm", text, cause);
    refused("#TITLE:x;", "no #NOTES");
    refused(
        "\n#NOTES:dance-single:1000;",
        "line 2: #NOTES needs six fields",
    );
    refused(
        "#NOTES:lights-cabinet:::::1;",
        "'lights-cabinet' are not played",
    );
    let too_slow = sm("#BPMS:0=0.00001;", "1000 , 1000");
    refused(&too_slow, "line 10: too many seconds");
    let endless_stops = sm("#BPMS:0=60;#STOPS:1=1e308,2=1e308;", "1000 , 1000");
    refused(&endless_stops, "too many seconds");
    let no_notes = "#NOTEDATA:;#STEPSTYPE:dance-single;";
    assert_refused("a.ssc", no_notes, "has no #NOTES");
}

#[test]
fn a_bad_osu_is_refused_with_its_cause() {
    assert_refused("a.osu", "osu file format v14", "no [HitObjects]");
    assert_refused("a.osu", "[HitObjects]\n0,0,0,1,0", "osu!standard");
    assert_refused("a.osu", osu("t", 0, &[]), "must be 1 or more");
    assert_refused("a.osu", osu("t", 4_000_000_000, &[]), "too many lanes");
}

#[test]
fn a_bad_archive_is_refused_with_its_cause() {
    assert_refused("a.osz", "PK\x03\x04 cut short", "cannot be read as a zip");
    let no_chart = zip(&[("readme.md", b"hello")]);
    assert_refused("a.osz", no_chart, "there is no chart in it");

    let mut nested = Vec::new();
    for _ in 0..3 {
        nested = zip(&[("in.zip", &nested)]);
    }
    assert_refused("a.zip", nested, "archives inside one another");
}

#[test]
fn an_archive_that_states_a_false_size_is_refused() {
    let claiming = |size| {
        let mut archive = zip(&[("a.csv", &[b' '; 4000])]);
        claim_size(&mut archive, size);
        archive
    };
    assert_refused(
        "a.zip",
        claiming(u32::MAX - 1),
        "too many bytes in one file",
    );
    assert_refused("a.zip", claiming(200 << 20), "too many bytes unpacked");
    assert_refused("a.zip", claiming(10), "cannot be unpacked");
}

#[test]
fn a_file_in_another_format_is_refused_with_its_cause() {
    assert_refused("a.bms", "", "BMS charts (.bms) are not read");
    assert_refused("a.doc", "", ".csv, .tja");
}

#[test]
fn an_entry_cannot_climb_out_of_its_archive() {
    let archive = zip(&[
        ("../../up.csv", b"1.5"),
        ("/etc/root.csv", b"1.5"),
        ("..\\win\\..\\w.csv", b"1.5"),
    ]);
    let song = read("pack.zip", archive);
    let files: Vec<&Path> = song
        .charts
        .iter()
        .map(|chart| chart.file.as_path())
        .collect();
    let inside = [
        "pack.zip/up.csv",
        "pack.zip/etc/root.csv",
        "pack.zip/win/w.csv",
    ];
    assert_eq!(files, inside.map(Path::new));
}

#[test]
fn a_file_cut_at_any_byte_is_read_or_refused() {
    let sm_tags = "#TITLE:é\\;;#BPMS:0=60,1=-9,2=60;#STOPS:3=-1; // c";
    let tja = "TITLE:é\n#START\n#BRANCHSTART\n#M\n5,\n#MEASURE 3/4\n8C,\n#END";
    let hit_objects = ["0,0,1,128,0,5:0:", "0,0,9,2,0,L|1:1,1,9"];
    let samples = [
        ("a.sm", sm(sm_tags, "2[1]000 3M00").into_bytes()),
        ("a.tja", tja.as_bytes().to_vec()),
        ("a.osu", osu("é", 4, &hit_objects).into_bytes()),
        ("a.osz", zip(&[("a.csv", b"\"1,5\";2")])),
    ];
    for (name, bytes) in samples {
        for cut in 0..bytes.len() {
            match try_read(name, &bytes[..cut]) {
                Ok(song) => assert!(!song.charts.is_empty()),
                Err(error) => assert!(error.file.starts_with(name)),
            }
        }
    }
}
