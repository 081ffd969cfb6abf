//! Turns Aseprite's frames and tags into a sprite sheet with clips.
//!
//! A clip is a range of a sheet's frames, shown at one speed. So each tag adds frames of its own to the sheet's list:
//! in the order in which they play, and each as many times as its duration needs. They all share the same pixels.

use std::sync::Arc;

use heck::ToSnakeCase;

use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result, Vec2, ivec2};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::{Clip, SpriteSheet, clip_names};

/// A clip that would need more steps than this has its durations rounded.
const MAX_STEPS_IN_CLIP: u64 = 4096;
const STEPS: Limit = Limit {
    max: 1 << 20,
    what: "frames in all tags",
};
/// As many as an Aseprite file can have.
pub(super) const FRAMES: Limit = Limit {
    max: 65_535,
    what: "frames in one sheet",
};
const TAGS: Limit = Limit {
    max: 1024,
    what: "tags",
};

/// What Aseprite's files and its JSON both say.
pub(super) struct Timeline {
    /// The frames, each below the one before.
    pub picture: Picture,
    /// How long each frame shows. There is at least one.
    pub millis: Vec<u16>,
    pub tags: Vec<FrameTag>,
    /// The first pivot of any slice.
    pub pivot: Option<Vec2>,
}

/// A named range of frames.
pub(super) struct FrameTag {
    pub name: String,
    pub first: usize,
    pub last: usize,
    /// Whether it begins at its last frame.
    pub is_reversed: bool,
    /// Whether it turns round at each end.
    pub is_ping_pong: bool,
    /// How many times it runs from end to end; 0 if that is not stated.
    pub repeat: u16,
}

impl Timeline {
    pub(super) fn into_sheet(mut self) -> Result<SpriteSheet> {
        TAGS.check(self.tags.len() as u64)?;
        let count = self.millis.len();
        let frame_size = self.picture.size() / ivec2(1, count as i32);
        let mut sheet = SpriteSheet::cut(Arc::new(self.picture), frame_size);
        sheet.anchor = self.pivot.unwrap_or(sheet.anchor);
        if self.tags.is_empty() && count > 1 {
            self.tags.push(FrameTag {
                name: clip_names::UNTAGGED.to_owned(),
                first: 0,
                last: count - 1,
                is_reversed: false,
                is_ping_pong: false,
                repeat: 0,
            });
        }
        for tag in &self.tags {
            let added = add_clip(&mut sheet, tag, &self.millis);
            added.map_err(|error| error.at_part(format!("tag '{}'", tag.name)))?;
        }
        Ok(sheet)
    }
}

impl FrameTag {
    /// Its frames in the order in which they play.
    fn sequence(&self) -> Result<Vec<usize>> {
        let mut pass: Vec<usize> = (self.first..=self.last).collect();
        if self.is_reversed {
            pass.reverse();
        }
        let passes = match self.repeat {
            0 if self.is_ping_pong => 2,
            0 => 1,
            repeat => u64::from(repeat),
        };
        STEPS.check(passes * pass.len() as u64)?;
        let mut frames = pass.clone();
        for _ in 1..passes {
            if self.is_ping_pong {
                // The frame at which it turns shows only once.
                pass.reverse();
                frames.extend(&pass[1..]);
            } else {
                frames.extend(&pass);
            }
        }
        if self.is_ping_pong && self.repeat == 0 && frames.len() > 1 {
            frames.pop();
        }
        Ok(frames)
    }
}

/// Of several tags with one name, the first counts.
fn add_clip(sheet: &mut SpriteSheet, tag: &FrameTag, millis: &[u16]) -> Result<()> {
    if tag.first > tag.last || tag.last >= millis.len() {
        return Err(Diagnostic::error(format!(
            "it runs from frame {} to {}, but there are {} frames, from 0",
            tag.first,
            tag.last,
            millis.len()
        )));
    }
    let name = tag.name.to_snake_case();
    if sheet.clips.contains_key(&name) {
        return Ok(());
    }
    let frames = tag.sequence()?;
    let duration = |frame: &usize| u64::from(millis[*frame].max(1));
    let total: u64 = frames.iter().map(duration).sum();
    let exact_step = frames.iter().map(duration).fold(0, greatest_common_divisor);
    let step = exact_step.max(total / MAX_STEPS_IN_CLIP.max(frames.len() as u64));

    let first = sheet.frames.len() as u32;
    for frame in &frames {
        let steps = ((duration(frame) + step / 2) / step).max(1);
        let length = sheet.frames.len() as u64 + steps;
        STEPS.check(length)?;
        sheet.frames.resize(length as usize, sheet.frames[*frame]);
    }
    let clip = Clip {
        first,
        last: sheet.frames.len() as u32 - 1,
        loops: tag.repeat == 0 && !clip_names::plays_once(&name),
        fps: 1000.0 / step as f32,
    };
    sheet.clips.insert(name, clip);
    Ok(())
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}
