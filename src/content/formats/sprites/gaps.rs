//! Gives a user's sheet the clips that it lacks and that the game will ask for.

use std::sync::Arc;

use crate::base::{IVec2, ivec2};
use crate::content::model::picture::{Picture, unpremultiply};
use crate::content::model::sprites::{Clip, SpriteSheet};

/// In these sheets each clip is a thing of its own, so none can stand in for another.
const COLLECTIONS: [&str; 3] = ["icons", "map_node", "notes"];
/// A clip of the hero and the one that is most like it. For all others that is `idle`.
const HERO_STAND_INS: [(&str, &str); 6] = [
    ("walk_up", "walk"),
    ("walk_down", "walk"),
    ("climb", "walk"),
    ("swim", "walk"),
    ("rise", "jump"),
    ("fall", "jump"),
];

/// Fills the gaps in `sheet`, which replaces `original`.
pub fn fill(name: &str, sheet: &mut SpriteSheet, original: &SpriteSheet) {
    if sheet.frames == original.frames {
        for (name, clip) in &original.clips {
            sheet.clips.entry(name.clone()).or_insert(*clip);
        }
    } else if COLLECTIONS.contains(&name) {
        borrow_frames(sheet, original);
    } else if name == "hero" {
        add_stand_ins(sheet, original);
    } else if sheet.clips.is_empty() && original.clips.len() == 1 {
        let last = sheet.frames.len().saturating_sub(1) as u32;
        for (name, clip) in &original.clips {
            sheet.clips.insert(
                name.clone(),
                Clip {
                    first: 0,
                    last,
                    ..*clip
                },
            );
        }
    }
}

/// Without these the hero would stay in its last clip, and walk on while it stands.
fn add_stand_ins(sheet: &mut SpriteSheet, original: &SpriteSheet) {
    let idle = sheet.clip("idle");
    for name in original.clips.keys() {
        let alike = HERO_STAND_INS.iter().find(|(lacking, _)| lacking == name);
        let stand_in = alike
            .and_then(|(_, alike)| sheet.clips.get(*alike))
            .copied()
            .unwrap_or(idle);
        sheet.clips.entry(name.clone()).or_insert(stand_in);
    }
}

/// Puts the original's picture below the sheet's own, and takes the missing clips from there.
fn borrow_frames(sheet: &mut SpriteSheet, original: &SpriteSheet) {
    let own = Arc::clone(&sheet.picture);
    let offset = ivec2(0, own.size().y);
    let size = ivec2(
        own.size().x.max(original.picture.size().x),
        offset.y + original.picture.size().y,
    );
    let pixel = |picture: &Picture, point: IVec2| {
        unpremultiply(if picture.bounds().contains(point) {
            picture.pixel(point.x, point.y)
        } else {
            0
        })
    };
    sheet.picture = Arc::new(Picture::from_fn(size, |point| {
        if point.y < offset.y {
            pixel(&own, point)
        } else {
            pixel(&original.picture, point - offset)
        }
    }));

    let first_borrowed = sheet.frames.len() as u32;
    sheet
        .frames
        .extend(original.frames.iter().map(|frame| frame.moved(offset)));
    for (name, clip) in &original.clips {
        let borrowed = Clip {
            first: clip.first + first_borrowed,
            last: clip.last + first_borrowed,
            ..*clip
        };
        sheet.clips.entry(name.clone()).or_insert(borrowed);
    }
}
