//! Skins: folders of pictures for the notes.

use std::f32::consts::FRAC_PI_4;

use super::field::play_until;
use super::inputs::{assert_lines_start_with, sm};
use crate::base::{Color, Diagnostic, ivec2};
use crate::content::formats::MemoryFiles;
use crate::content::formats::picture::encode_png;
use crate::content::library::{built_in, songs};
use crate::content::model::chart::{MAX_LANES, NoteSkin, SkinPart};
use crate::content::model::picture::Picture;
use crate::suite::support::{Sandbox, assert_contains};

fn png(width: i32, height: i32, color: Color) -> Vec<u8> {
    encode_png(&Picture::from_fn(ivec2(width, height), |_| color)).unwrap()
}

/// A white picture that can be told from others by its width.
fn white(width: i32) -> Vec<u8> {
    png(width, 4, Color::WHITE)
}

/// The skin that has these files, and its warnings.
fn read<Name: AsRef<str>>(pictures: &[(Name, Vec<u8>)]) -> (NoteSkin, Vec<String>) {
    let mut files = MemoryFiles::default();
    for (name, bytes) in pictures {
        files.insert(
            format!("assets/skins/mine/{}", name.as_ref()),
            bytes.clone(),
        );
    }
    let mut warnings = Vec::new();
    let skin = songs::read_skin(&files, "mine", &mut warnings);
    let describe = |warning: &Diagnostic| {
        let name = warning.file.file_name().unwrap().display();
        format!("{name}: {}", warning.message)
    };
    (skin, warnings.iter().map(describe).collect())
}

/// The width of each lane's picture of a note, and its eighths of a turn.
fn notes(skin: &NoteSkin, lanes: usize) -> Vec<(i32, u8)> {
    let found = (0..lanes).map(|lane| skin.find(SkinPart::Note, lane, lanes).unwrap());
    found
        .map(|note| (note.source.picture.size().x, note.eighths))
        .collect()
}

#[test]
fn the_built_in_skins_have_grey_notes_and_receptors_for_every_lane() {
    let names = songs::skin_names(built_in());
    assert_eq!(names, ["arrows", "bars", "circles"]);
    for name in names {
        let mut warnings = Vec::new();
        let skin = songs::read_skin(built_in(), &name, &mut warnings);
        assert_eq!(warnings, []);
        for lanes in 1..=MAX_LANES {
            for lane in 0..lanes {
                for part in [SkinPart::Note, SkinPart::Receptor] {
                    assert!(skin.find(part, lane, lanes).unwrap().source.is_grey);
                }
            }
        }
    }
}

#[test]
fn the_most_particular_picture_is_used() {
    let (skin, warnings) = read(&[
        ("Note.PNG", white(1)),
        ("note_up_left.png", white(2)),
        ("note-4of7.png", white(3)),
        ("readme.txt", b"Not a picture".to_vec()),
    ]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(notes(&skin, 4), [(1, 0); 4]);
    assert_eq!(notes(&skin, 7)[..4], [(1, 0), (2, 0), (1, 0), (3, 0)]);
    assert!(skin.find(SkinPart::Mine, 0, 4).is_none());
}

#[test]
fn an_arrow_that_points_down_is_turned() {
    let (skin, _) = read(&[("note-down.png", white(1))]);
    assert_eq!(notes(&skin, 4), [(1, 2), (1, 0), (1, 4), (1, 6)]);
    assert_eq!(notes(&skin, 5), [(1, 1), (1, 3), (1, 0), (1, 5), (1, 7)]);
    let (skin, _) = read(&[
        ("note-down.png", white(1)),
        ("note-down-left.png", white(2)),
    ]);
    assert_eq!(notes(&skin, 3), [(2, 2), (1, 0), (2, 4)]);
}

#[test]
fn each_bad_picture_is_named_and_the_rest_are_kept() {
    let (skin, warnings) = read(&[
        ("bead.png", Vec::new()),
        ("body.png", white(40)[..50].to_vec()),
        ("mine.png", png(1, 1025, Color::WHITE)),
        ("note-0of4.png", white(1)),
        ("note-8of7.png", white(1)),
        ("note.bmp", white(1024)),
        ("note.png", white(1)),
        ("tap.png", white(1)),
    ]);
    let expected = [
        "bead.png: this is not a PNG",
        "body.png: the picture cannot be read",
        "mine.png: too many pixels on a side of a skin's picture: 1025, and the limit is 1024",
        "note-0of4.png: '0of4' is not a direction",
        "note-8of7.png: '8of7' is not a direction",
        "note.png: another picture of the skin has the same name",
        "tap.png: the name of a skin's picture starts with one of note, receptor,",
    ];
    assert_lines_start_with(&warnings, &expected);
    assert_eq!(notes(&skin, 1), [(128, 0)]);
}

#[test]
fn a_folder_with_too_many_pictures_is_refused() {
    let pictures: Vec<_> = (0..257)
        .map(|index| (format!("{index}.png"), Vec::new()))
        .collect();
    assert_lines_start_with(
        &read(&pictures).1,
        &["mine: too many pictures in one skin: 257"],
    );
}

#[test]
fn a_players_skin_is_drawn_and_only_grey_pictures_are_coloured() {
    let sandbox = Sandbox::new();
    sandbox.write("assets/skins/mine/note-down.png", png(20, 10, Color::WHITE));
    sandbox.write(
        "assets/skins/mine/note-up.png",
        png(20, 5, Color::hex(0x20_c040)),
    );
    let chart = sm("#OFFSET:-1;#BPMS:0=60;", "1010");
    let rig = play_until(&sandbox, "a.sm", &chart, 0.5, |new| {
        new.field.skin = Some("mine".into());
    });
    let quads = rig.frame.overlay.quads();
    let find = |height: i32| {
        quads
            .iter()
            .find(|quad| quad.source.size() == ivec2(20, height))
            .unwrap()
    };
    assert_ne!(find(10).color, Color::WHITE);
    assert_eq!(find(10).rotation, 2.0 * FRAC_PI_4);
    assert_eq!(find(5).color, Color::WHITE);
    assert_eq!(find(5).destination.w, 4.0 * find(5).destination.h);
}

#[test]
fn a_skin_that_is_gone_is_reported_once() {
    let chart = sm("#BPMS:0=60;", "0000 1010");
    let rig = play_until(&Sandbox::new(), "a.sm", &chart, 0.5, |new| {
        new.field.skin = Some("gone".into());
    });
    let [warning] = &rig.app.services.diagnostics[..] else {
        panic!("{:?}", rig.app.services.diagnostics);
    };
    assert_contains(&warning.to_string(), "gone: this skin is missing");
}
