//! `.osu` and `.osz`. A hit object is `x,y,milliseconds,type,sound,...`.

use super::inputs::{central_directory, notes_of, osu, read, taiko_osu, zip};

#[test]
fn a_lane_is_a_share_of_512_rounded_down() {
    let hit_objects = [
        "-5,0,0,1,0",
        "85,0,1000,1,0",
        "86,0,2000,5,0",
        "426,0,3000,1,0",
        "427,0,4000,1,0",
        "600,0,5000,1,0",
    ];
    let text = osu("t", 6, &hit_objects);
    assert_eq!(notes_of("a.osu", text), "0/0 1/0 2/1 3/4 4/5 5/5");
}

#[test]
fn holds_may_touch_and_lines_may_be_out_of_order() {
    let hit_objects = [
        "0,0,500,128,0,900:0:0:0:0:",
        "0,0,100,132,0,500:0:0:0:0:",
        "0,0,1000,128,0,1000:0:",
        "200,0,102,1,0",
    ];
    let notes = notes_of("a.osu", osu("t", 4, &hit_objects));
    assert_eq!(notes, "0.1/0:hold-0.5 0.102/1 0.5/0:hold-0.9 1/0");
}

const SLIDER_AND_SPINNER: [&str; 2] = ["0,0,1000,2,0,L|9:9,2,100", "256,0,3000,8,0,3500"];

#[test]
fn sliders_and_spinners_are_holds() {
    let text = osu("t", 4, &SLIDER_AND_SPINNER);
    assert_eq!(notes_of("a.osu", text), "1/0:hold-2 3/2:hold-3.5");
}

#[test]
fn old_files_are_24_ms_late() {
    let text = osu("t", 4, &SLIDER_AND_SPINNER).replace("v14", "v4");
    assert_eq!(
        notes_of("a.osu", text),
        "1.024/0:hold-2.024 3.024/2:hold-3.524"
    );
}

#[test]
fn a_background_is_named_with_quotes_or_without() {
    for (event, name) in [
        ("0,0,\"a, b.jpg\",0,0", Some("a, b.jpg")),
        ("0,0,a b.jpg,0,0", Some("a b.jpg")),
        ("0,0,a.jpg", Some("a.jpg")),
        ("0,0,,0,0", None),
    ] {
        let text = osu("t", 4, &["0,0,0,1,0", "[Events]", event]);
        assert_eq!(read("a.osu", text).picture.as_deref(), name);
    }
}

#[test]
fn an_archive_gives_its_mania_charts_in_its_own_order() {
    let seven_lanes = osu("Re:wind", 7, &["0,0,0,1,0"]);
    let four_lanes = osu("Other", 4, &["0,0,0,1,0"]);
    let archive = zip(&[
        ("t.osu", taiko_osu("Drums").as_bytes()),
        ("z.osu", seven_lanes.as_bytes()),
        ("__MACOSX/._a.osu", four_lanes.as_bytes()),
        ("a.OSU", four_lanes.as_bytes()),
    ]);
    let song = read("set.osz", archive);
    assert_eq!(song.title, "Re:wind");
    let lanes: Vec<usize> = song.charts.iter().map(|chart| chart.lanes).collect();
    assert_eq!(lanes, [7, 4]);
}

#[test]
fn an_archive_may_be_packed_with_deflate64() {
    const DEFLATE: u8 = 8;
    const DEFLATE_64: u8 = 9;
    // A Deflate stream with no match of the greatest length is also a Deflate64 stream.
    let mut archive = zip(&[("a.osu", osu("t", 4, &["0,0,1000,1,0"]).as_bytes())]);
    for method_field in [8, central_directory(&archive) + 10] {
        assert_eq!(archive[method_field], DEFLATE);
        archive[method_field] = DEFLATE_64;
    }
    assert_eq!(notes_of("a.osz", archive), "1/0");
}
