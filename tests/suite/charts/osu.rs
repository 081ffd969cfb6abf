//! `.osu` and `.osz`.

use super::{notes_of, osu, read, zip};

#[test]
fn a_lane_is_a_share_of_512_rounded_down() {
    let text = osu(
        "t",
        6,
        "-5,0,0,1,0 85,0,1000,1,0 86,0,2000,5,0 426,0,3000,1,0 427,0,4000,1,0 600,0,5000,1,0",
    );
    assert_eq!(notes_of("a.osu", text), "0/0 1/0 2/1 3/4 4/5 5/5");
}

#[test]
fn holds_may_touch_and_lines_may_be_out_of_order() {
    let text = osu(
        "t",
        4,
        "0,0,500,128,0,900:0:0:0:0: 0,0,100,132,0,500:0:0:0:0: 0,0,1000,128,0,1000:0: 200,0,102,1,0",
    );
    assert_eq!(
        notes_of("a.osu", text),
        "0.1/0:hold-0.5 0.102/1 0.5/0:hold-0.9 1/0"
    );
}

#[test]
fn sliders_and_spinners_are_holds_and_old_files_are_late() {
    let text = osu("t", 4, "0,0,1000,2,0,L|9:9,2,100 256,0,3000,8,0,3500");
    assert_eq!(notes_of("a.osu", text.clone()), "1/0:hold-2 3/2:hold-3.5");
    assert_eq!(
        notes_of("a.osu", text.replace("v14", "v4")),
        "1.024/0:hold-2.024 3.024/2:hold-3.524"
    );
}

#[test]
fn an_archive_gives_its_mania_charts_in_its_own_order() {
    let [seven, four] =
        [("Re:wind", 7), ("Other", 4)].map(|(title, lanes)| osu(title, lanes, "0,0,0,1,0"));
    let taiko = osu("Drums", 5, "0,0,0,1,0").replace("Mode: 3", "Mode: 1");
    let entries = [
        ("t.osu", &taiko),
        ("z.osu", &seven),
        ("__MACOSX/._a.osu", &four),
        ("a.OSU", &four),
    ];
    let song = read(
        "set.osz",
        zip(&entries.map(|(name, text)| (name, text.as_bytes()))),
    );
    assert_eq!(song.title, "Re:wind");
    assert_eq!(
        song.charts
            .iter()
            .map(|chart| chart.lanes)
            .collect::<Vec<_>>(),
        [7, 4]
    );
}

#[test]
fn an_archive_may_be_packed_with_deflate64() {
    // A Deflate stream with no match of the greatest length is also a Deflate64 stream.
    let mut archive = zip(&[("a.osu", osu("t", 4, "0,0,1000,1,0").as_bytes())]);
    let directory = archive
        .windows(4)
        .position(|window| window == b"PK\x01\x02")
        .unwrap();
    for method in [8, directory + 10] {
        assert_eq!(archive[method], 8);
        archive[method] = 9;
    }
    assert_eq!(notes_of("a.osz", archive), "1/0");
}
