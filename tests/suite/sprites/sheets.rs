use std::collections::BTreeSet;

use tilebeat::base::ivec2;
use tilebeat::model::picture::Pixel;
use tilebeat::model::sprites::{Clip, SpriteSheet};

use super::ART;

const DANCES: [&str; 6] = ["spin", "bow", "wave", "jig", "chime", "cheer"];

/// What the game asks for by name: a sheet, its frame size and its clips.
const NEEDED: &[(&str, [i32; 2], &str)] = &[
    (
        "hero",
        [32, 32],
        "ship walk jump punch spin bow wave jig chime cheer",
    ),
    (
        "hero",
        [32, 32],
        "idle rise fall climb swim hurt walk_up walk_down idle_up idle_down",
    ),
    ("beetle", [24, 24], "move"),
    ("hound", [32, 24], "move"),
    ("moth", [24, 24], "move"),
    ("frog", [24, 24], "move jump"),
    ("guard", [24, 32], "move move_up move_down"),
    ("coin", [16, 16], "spin"),
    ("key", [16, 16], "idle"),
    ("door", [16, 32], "shut open"),
    ("checkpoint", [24, 32], "off on"),
    ("goal", [32, 32], "idle"),
    ("spring", [16, 24], "idle bounce"),
    ("sign", [16, 16], "idle"),
    ("portal", [16, 32], "idle"),
    ("platform", [16, 8], "left middle right"),
    ("beat_block", [16, 16], "on off on_b off_b"),
    ("crate", [16, 16], "idle"),
    ("spikes", [16, 16], "idle"),
    ("saw", [24, 24], "idle"),
    ("steam", [16, 32], "off warn on"),
    ("mimic", [32, 48], "shut open"),
    ("bell", [32, 32], "idle ring"),
    ("lamp", [16, 32], "off on"),
    ("dust", [16, 16], "play"),
    ("spark", [24, 24], "play"),
    ("poof", [32, 32], "play"),
    ("splash", [24, 24], "play"),
    ("note", [16, 24], "play"),
    ("glow", [48, 48], ""),
    ("font", [12, 14], ""),
    ("panel", [24, 24], ""),
    (
        "icons",
        [12, 12],
        "heart heart_empty coin key clock star lock bell note cursor check warning map folder",
    ),
    ("icons", [12, 12], "bass drums chords melody"),
    ("map_node", [16, 16], "locked open won song"),
    (
        "notes",
        [32, 32],
        "shape_0 shape_1 shape_2 shape_3 shape_4 mine burst",
    ),
    (
        "notes",
        [32, 32],
        "receptor_0 receptor_1 receptor_2 receptor_3 receptor_4",
    ),
    ("logo", [196, 58], ""),
    ("title_back", [384, 216], ""),
    ("title_middle", [384, 216], ""),
    ("title_front", [384, 216], ""),
    ("world_map", [384, 216], ""),
    ("ending", [384, 216], ""),
];

fn pixels(sheet: &SpriteSheet, frame: u32) -> Vec<Pixel> {
    sheet
        .frame(frame)
        .points()
        .map(|point| sheet.picture.pixel(point.x, point.y))
        .collect()
}

#[test]
fn every_sheet_and_clip_that_the_game_names_is_drawn() {
    for &(name, [width, height], clips) in NEEDED {
        let sheet = ART
            .sheets
            .get(name)
            .unwrap_or_else(|| panic!("no sheet '{name}'"));
        assert_eq!(sheet.frame(0).size(), ivec2(width, height), "{name}");
        for clip in clips.split_whitespace() {
            let range = sheet
                .clips
                .get(clip)
                .unwrap_or_else(|| panic!("'{name}' has no clip '{clip}'"));
            for frame in range.first..=range.last {
                assert!(
                    pixels(sheet, frame).iter().any(|&pixel| pixel != 0),
                    "frame {frame} of '{name}' is blank"
                );
            }
        }
    }
}

#[test]
fn the_hero_has_the_four_classic_ranges() {
    let clips = ["ship", "walk", "jump", "punch"].map(|name| ART.sheet("hero").clip(name));
    assert_eq!(
        clips,
        [
            Clip::looping(0, 3),
            Clip::looping(4, 9),
            Clip::looping(10, 18),
            Clip::once(19, 21)
        ]
    );
}

#[test]
fn only_the_bow_and_the_chime_end() {
    let ending: Vec<_> = DANCES
        .into_iter()
        .filter(|name| !ART.sheet("hero").clip(name).loops)
        .collect();
    assert_eq!(ending, ["bow", "chime"]);
}

#[test]
fn each_dance_moves_and_shares_no_pose_with_another() {
    let hero = ART.sheet("hero");
    let mut seen = BTreeSet::new();
    for name in DANCES {
        let clip = hero.clip(name);
        let poses: BTreeSet<_> = (clip.first..=clip.last)
            .map(|frame| pixels(hero, frame))
            .collect();
        assert!(poses.len() >= 3 && poses.is_disjoint(&seen), "{name}");
        seen.extend(poses);
    }
}

#[test]
fn effects_play_once_about_their_centre() {
    for name in ["dust", "spark", "poof", "splash", "note"] {
        let sheet = ART.sheet(name);
        assert!(!sheet.clip("play").loops, "{name}");
        assert_eq!(
            sheet.anchor * 2.0,
            sheet.frame(0).size().as_vec2(),
            "{name}"
        );
    }
}

#[test]
fn lanes_differ_in_shape() {
    let notes = ART.sheet("notes");
    let silhouette = |lane| -> Vec<bool> {
        pixels(notes, notes.clip(&format!("shape_{lane}")).first)
            .iter()
            .map(|&pixel| pixel != 0)
            .collect()
    };
    assert_eq!((0..5).map(silhouette).collect::<BTreeSet<_>>().len(), 5);
}
