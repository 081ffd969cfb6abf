//! Gives a sheet that replaces a built-in one those of its clips that still fit.

use std::sync::Arc;

use crate::base::ivec2;
use crate::content::model::picture::{Picture, unpremultiply};
use crate::content::model::sprites::{Clip, SpriteSheet};

/// In these sheets each clip is a thing of its own, so none can stand in for another.
const COLLECTIONS: [&str; 4] = ["icons", "long_note", "map_node", "notes"];

/// Adds the clips that `sheet` lacks. It replaces `original`, the built-in sheet called `sheet_name`.
pub(super) fn add_missing_clips(sheet_name: &str, sheet: &mut SpriteSheet, original: &SpriteSheet) {
    if sheet.frames == original.frames {
        copy_clips(sheet, original, 0);
    } else if COLLECTIONS.contains(&sheet_name) {
        borrow_frames(sheet, original);
    } else if sheet.clips.is_empty() && original.clips.len() == 1 {
        // The only clip plays all of the new frames.
        sheet.clips = original.clips.clone();
        for clip in sheet.clips.values_mut() {
            clip.first = 0;
            clip.last = sheet.frames.len().saturating_sub(1) as u32;
        }
    }
}

/// Copies the missing clips from `original`, whose frames start at `first_frame` in `sheet`.
fn copy_clips(sheet: &mut SpriteSheet, original: &SpriteSheet, first_frame: u32) {
    for (name, clip) in &original.clips {
        sheet.clips.entry(name.clone()).or_insert(Clip {
            first: clip.first + first_frame,
            last: clip.last + first_frame,
            ..*clip
        });
    }
}

/// Puts the original's picture below the sheet's own, and takes the missing clips from there.
fn borrow_frames(sheet: &mut SpriteSheet, original: &SpriteSheet) {
    let offset = ivec2(0, sheet.picture.size().y);
    let first_borrowed = sheet.frames.len() as u32;
    sheet.picture = Arc::new(stack(&sheet.picture, &original.picture));
    for frame in &original.frames {
        sheet.frames.push(frame.moved(offset));
    }
    copy_clips(sheet, original, first_borrowed);
}

/// One picture with `top` above `bottom`.
fn stack(top: &Picture, bottom: &Picture) -> Picture {
    let top_height = top.size().y;
    let size = ivec2(
        top.size().x.max(bottom.size().x),
        top_height + bottom.size().y,
    );
    Picture::from_fn(size, |point| {
        let pixel = if point.y < top_height {
            top.pixel(point.x, point.y)
        } else {
            bottom.pixel(point.x, point.y - top_height)
        };
        unpremultiply(pixel)
    })
}
