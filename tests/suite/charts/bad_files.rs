//! Files that are broken or hostile get a message with the file, the place and the cause.

use std::path::Path;

use super::{osu, read, sm, try_read, zip};

/// An archive of one chart whose headers claim another size for it.
fn claiming(size: u32) -> Vec<u8> {
    let mut bytes = zip(&[("a.csv", &[b' '; 4000])]);
    let directory = bytes
        .windows(4)
        .position(|window| window == b"PK\x01\x02")
        .unwrap();
    for at in [22, directory + 24] {
        bytes[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

#[test]
fn each_is_refused_with_its_cause() {
    let tja = |head: &str, body: &str| format!("{head}\n#START\n{body}\n#END").into_bytes();
    let sm = |tags: &str| sm(tags, "1000 , 1000").into_bytes();
    let mania = |lanes, objects| osu("t", lanes, objects).into_bytes();
    let nested = (0..3).fold(Vec::new(), |inner, _| zip(&[("in.zip", &inner)]));
    let cases: Vec<(&str, Vec<u8>, &str)> = vec![
        ("a.csv", vec![], "there are no notes"),
        (
            "a.csv",
            "a,b,1.5".into(),
            "line 1: cell 1, a time in seconds, must be a number, not 'a'",
        ),
        ("a.csv", "inf".into(), "must be a number"),
        (
            "a.csv",
            "1e300".into(),
            "too many seconds from the song's start",
        ),
        ("a.csv", "-99999,120\n1".into(), "line 2: too many seconds"),
        (
            "a.csv",
            "1.5\n".repeat(40).into(),
            "line 33: too many lanes",
        ),
        (
            "a.csv",
            format!("0,120\n{}", "1,".repeat(40)).into(),
            "line 2: too many lanes",
        ),
        ("a.csv", "\n".repeat(2_000_001).into(), "too many lines"),
        ("a.tja", "TITLE:x".into(), "no #START"),
        ("a.tja", tja("BPM:0", "1,"), "line 1: BPM must be above 0"),
        (
            "a.tja",
            tja("BPM:-120", "1,"),
            "line 1: BPM must be above 0",
        ),
        (
            "a.tja",
            tja("BPM:NaN", "1,"),
            "line 1: BPM must be a number",
        ),
        (
            "a.tja",
            tja("BPM:1e-320", "01,"),
            "line 3: too many seconds",
        ),
        ("a.tja", tja("OFFSET:1e99", "1,"), "too many seconds"),
        (
            "a.tja",
            tja("", "#BPMCHANGE -60\n1,"),
            "line 4: time runs backwards",
        ),
        ("a.tja", tja("", &"1 ".repeat(40)), "too many lanes"),
        ("a.tja", tja("", &"1".repeat(2_000_001)), "too many notes"),
        ("a.tja", "#START\n".repeat(1001).into(), "too many charts"),
        ("a.sm", "#TITLE:x;".into(), "no #NOTES"),
        (
            "a.sm",
            "\n#NOTES:dance-single:1000;".into(),
            "line 2: #NOTES needs six fields",
        ),
        (
            "a.sm",
            "#NOTES:lights-cabinet:::::1;".into(),
            "'lights-cabinet' are not played",
        ),
        ("a.sm", sm("#BPMS:0=0.00001;"), "line 10: too many seconds"),
        (
            "a.sm",
            sm("#BPMS:0=60;#STOPS:1=1e308,2=1e308;"),
            "too many seconds",
        ),
        (
            "a.ssc",
            "#NOTEDATA:;#STEPSTYPE:dance-single;".into(),
            "has no #NOTES",
        ),
        ("a.osu", "osu file format v14".into(), "no [HitObjects]"),
        ("a.osu", "[HitObjects]\n0,0,0,1,0".into(), "osu!standard"),
        ("a.osu", mania(0, ""), "must be 1 or more"),
        ("a.osu", mania(4_000_000_000, ""), "too many lanes"),
        (
            "a.osz",
            "PK\x03\x04 cut short".into(),
            "cannot be read as a zip",
        ),
        (
            "a.osz",
            zip(&[("readme.md", b"hello")]),
            "there is no chart in it",
        ),
        (
            "a.zip",
            claiming(u32::MAX - 1),
            "too many bytes in one file",
        ),
        ("a.zip", claiming(200 << 20), "too many bytes unpacked"),
        ("a.zip", claiming(10), "cannot be unpacked"),
        ("a.zip", nested, "archives inside one another"),
        ("a.bms", vec![], "BMS charts (.bms) are not read"),
        ("a.doc", vec![], ".csv, .tja"),
    ];
    for (name, bytes, cause) in cases {
        let message = try_read(name, bytes)
            .map(|song| song.title)
            .expect_err(cause)
            .to_string();
        assert!(
            message.starts_with(name) && message.contains(cause),
            "wanted {cause:?} in {message:?}"
        );
    }
}

#[test]
fn an_entry_cannot_climb_out_of_its_archive() {
    let archive = zip(&[
        ("../../up.csv", b"1.5"),
        ("/etc/root.csv", b"1.5"),
        ("..\\win\\..\\w.csv", b"1.5"),
    ]);
    let files: Vec<_> = read("pack.zip", archive)
        .charts
        .into_iter()
        .map(|chart| chart.file)
        .collect();
    assert_eq!(
        files,
        [
            "pack.zip/up.csv",
            "pack.zip/etc/root.csv",
            "pack.zip/win/w.csv"
        ]
        .map(Path::new)
    );
}

#[test]
fn a_file_cut_at_any_byte_is_read_or_refused() {
    let samples = [
        (
            "a.sm",
            sm(
                "#TITLE:é\\;;#BPMS:0=60,1=-9,2=60;#STOPS:3=-1; // c",
                "2[1]000 3M00",
            )
            .into_bytes(),
        ),
        (
            "a.tja",
            "TITLE:é\n#START\n#BRANCHSTART\n#M\n5,\n#MEASURE 3/4\n8C,\n#END".into(),
        ),
        (
            "a.osu",
            osu("é", 4, "0,0,1,128,0,5:0: 0,0,9,2,0,L|1:1,1,9").into_bytes(),
        ),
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
