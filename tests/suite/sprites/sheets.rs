//! The built-in sprite sheets have all that the game asks for.

use std::collections::BTreeSet;

use tilebeat::base::ivec2;
use tilebeat::model::sprites::Clip;

use super::{ART, frame_pixels};

const DANCES: [&str; 6] = ["spin", "bow", "wave", "jig", "chime", "cheer"];

/// What the game asks for by name: a sheet, its frame size and its clips.
const NEEDED: &[(&str, [i32; 2], &str)] = &[
    ("hero", [32, 32], "ship walk jump punch"),
    ("hero", [32, 32], "spin bow wave jig chime cheer"),
    ("hero", [32, 32], "idle rise fall climb swim hurt"),
    ("hero", [32, 32], "walk_up walk_down idle_up idle_down"),
    ("beetle", [24, 24], "move"),
    ("hound", [32, 24], "move"),
    ("moth", [24, 24], "move"),
    ("frog", [24, 24], "move jump"),
    ("guard", [24, 32], "move move_up move_down"),
    ("watchman", [24, 32], "move move_up move_down"),
    ("crab", [24, 24], "move"),
    ("jelly", [24, 24], "move"),
    ("fish", [24, 24], "move rise fall"),
    ("fiddler", [24, 32], "idle talk bow"),
    ("keeper", [64, 72], "idle call hurt bow"),
    ("ghost_block", [16, 16], "on off on_b off_b"),
    ("cracked_slab", [16, 16], "idle"),
    ("phrase", [17, 18], "key_0 key_9 jump punch dash rest"),
    ("phrase", [17, 18], "unknown listen answer alarm doubt"),
    ("coin", [16, 16], "spin"),
    ("page", [24, 24], "idle"),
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
    ("icons", [12, 12], "heart heart_empty coin key clock star"),
    ("icons", [12, 12], "lock bell note cursor check warning"),
    ("icons", [12, 12], "map folder"),
    ("icons", [12, 12], "bass drums chords melody"),
    (
        "icons",
        [12, 12],
        "page page_empty gold silver bronze arrow",
    ),
    ("map_node", [16, 16], "locked open won song"),
    ("notes", [32, 32], "shape_0 shape_1 shape_2 shape_3"),
    ("notes", [32, 32], "shape_4 mine burst"),
    ("notes", [32, 32], "receptor_0 receptor_1 receptor_2"),
    ("notes", [32, 32], "receptor_3 receptor_4"),
    ("long_note", [32, 8], "body tail bead"),
    ("logo", [196, 58], ""),
    ("title_back", [384, 216], ""),
    ("title_middle", [384, 216], ""),
    ("title_front", [384, 216], ""),
    ("world_map", [384, 216], ""),
    ("ending", [384, 216], ""),
];

#[test]
fn every_sheet_and_clip_that_the_game_names_is_drawn() {
    for &(name, [width, height], clip_names) in NEEDED {
        let Some(sheet) = ART.sheets.get(name) else {
            panic!("no sheet '{name}'");
        };
        assert_eq!(sheet.frame(0).size(), ivec2(width, height), "{name}");
        for clip_name in clip_names.split_whitespace() {
            let Some(clip) = sheet.clips.get(clip_name) else {
                panic!("'{name}' has no clip '{clip_name}'");
            };
            for frame in clip.first..=clip.last {
                let is_blank = frame_pixels(sheet, frame).iter().all(|&pixel| pixel == 0);
                assert!(!is_blank, "frame {frame} of '{name}' is blank");
            }
        }
    }
}

#[test]
fn the_hero_has_the_four_classic_ranges() {
    let hero = ART.sheet("hero");
    assert_eq!(hero.clip("ship"), Clip::looping(0, 3));
    assert_eq!(hero.clip("walk"), Clip::looping(4, 9));
    assert_eq!(hero.clip("jump"), Clip::looping(10, 18));
    assert_eq!(hero.clip("punch"), Clip::once(19, 21));
}

#[test]
fn only_the_bow_and_the_chime_end() {
    for name in DANCES {
        let should_end = name == "bow" || name == "chime";
        assert_eq!(ART.sheet("hero").clip(name).loops, !should_end, "{name}");
    }
}

#[test]
fn each_dance_moves_and_shares_no_pose_with_another() {
    let hero = ART.sheet("hero");
    let mut earlier_poses = BTreeSet::new();
    for name in DANCES {
        let clip = hero.clip(name);
        let frames = clip.first..=clip.last;
        let poses: BTreeSet<_> = frames.map(|frame| frame_pixels(hero, frame)).collect();
        assert!(poses.len() >= 3, "{name}");
        assert!(poses.is_disjoint(&earlier_poses), "{name}");
        earlier_poses.extend(poses);
    }
}

#[test]
fn effects_play_once_about_their_centre() {
    for name in ["dust", "spark", "poof", "splash", "note"] {
        let sheet = ART.sheet(name);
        let center = sheet.frame(0).size().as_vec2() / 2.0;
        assert!(!sheet.clip("play").loops, "{name}");
        assert_eq!(sheet.anchor, center, "{name}");
    }
}

#[test]
fn lanes_differ_in_shape() {
    let notes = ART.sheet("notes");
    let mut silhouettes = BTreeSet::new();
    for lane in 0..5 {
        let pixels = frame_pixels(notes, notes.clip(&format!("shape_{lane}")).first);
        let silhouette: Vec<bool> = pixels.iter().map(|&pixel| pixel != 0).collect();
        silhouettes.insert(silhouette);
    }
    assert_eq!(silhouettes.len(), 5);
}
