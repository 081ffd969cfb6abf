//! Sprite sheets and the animations in them.

pub(crate) mod clip_names;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::picture::Picture;
use crate::base::{Color, IVec2, PixelRect, Vec2, ivec2, vec2};

/// The speed of a sheet that has frames but no clips.
const STRIP_FPS: f32 = 10.0;

/// An animation: an inclusive range in a sheet's one list of frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    /// The first frame.
    pub first: u32,
    /// The last frame.
    pub last: u32,
    /// Whether it starts over; if not, it holds its last frame.
    pub loops: bool,
    /// Frames a second.
    pub fps: f32,
}

impl Clip {
    /// The speed of a clip that states none.
    pub const DEFAULT_FPS: f32 = 24.0;

    /// A range that starts over.
    pub const fn looping(first: u32, last: u32) -> Self {
        Self {
            first,
            last,
            loops: true,
            fps: Self::DEFAULT_FPS,
        }
    }

    /// A range that holds its last frame.
    pub const fn once(first: u32, last: u32) -> Self {
        Self {
            loops: false,
            ..Self::looping(first, last)
        }
    }

    /// How many frames it has.
    pub const fn frame_count(self) -> u32 {
        self.last.saturating_sub(self.first).saturating_add(1)
    }

    /// The frame that shows `seconds` after its start. It is always inside the range.
    pub fn frame_at(self, seconds: f64) -> u32 {
        let elapsed_frames = (seconds * f64::from(self.fps)) as u64;
        let count = u64::from(self.frame_count());
        let index = if self.loops {
            elapsed_frames % count
        } else {
            elapsed_frames.min(count - 1)
        };
        self.first + index as u32
    }

    /// Whether a clip that does not loop has shown its last frame in full.
    pub fn has_ended(self, seconds: f64) -> bool {
        !self.loops && seconds * f64::from(self.fps) >= f64::from(self.frame_count())
    }
}

/// A picture cut into frames, with named clips.
#[derive(Clone, Debug, PartialEq)]
pub struct SpriteSheet {
    /// The picture.
    pub picture: Arc<Picture>,
    /// Where each frame is in the picture.
    pub frames: Vec<PixelRect>,
    /// The point of a frame, from its top left, that is placed on the actor.
    pub anchor: Vec2,
    /// Its animations, by name.
    pub clips: BTreeMap<String, Clip>,
}

impl SpriteSheet {
    /// Cuts `picture` into frames of `frame_size`, row by row, anchored at the middle of their bottom edge.
    pub fn cut(picture: Arc<Picture>, frame_size: IVec2) -> Self {
        let frame_size = frame_size.min(picture.size()).max(IVec2::ONE);
        let cells = PixelRect::at(IVec2::ZERO, picture.size() / frame_size);
        let frames = cells
            .points()
            .map(|cell| PixelRect::at(cell * frame_size, frame_size));
        Self {
            frames: frames.collect(),
            anchor: frame_size.as_vec2() * vec2(0.5, 1.0),
            clips: BTreeMap::new(),
            picture,
        }
    }

    /// A checkerboard, which stands in for a sheet that is missing.
    pub(crate) fn placeholder() -> &'static Arc<Self> {
        static MISSING: LazyLock<Arc<SpriteSheet>> = LazyLock::new(|| Arc::new(checkerboard()));
        &MISSING
    }

    /// The source rectangle of a frame; empty past the last.
    pub fn frame(&self, index: u32) -> PixelRect {
        self.frames.get(index as usize).copied().unwrap_or_default()
    }

    /// The clip of that name or of another that means the same, such as `run` for `walk`. Failing that, it is one
    /// that is like it, such as `jump` for `fall`.
    pub fn find_clip(&self, name: &str) -> Option<Clip> {
        if let Some(clip) = self.clips.get(name) {
            return Some(*clip);
        }
        let mut names = clip_names::with_stand_ins(name).flat_map(clip_names::synonyms);
        names.find_map(|name| self.clips.get(name).copied())
    }

    /// [`Self::find_clip`], or else what the sheet looks like when nothing happens.
    pub fn clip(&self, name: &str) -> Clip {
        if let Some(clip) = self.find_clip(name).or_else(|| self.find_clip("idle")) {
            return clip;
        }
        // A figure must not walk on the spot, and what is shut or off keeps still.
        let has = |name: &str| self.clips.contains_key(name);
        let is_figure = !has("move") && (has("walk") || has("run") || has("jump"));
        if is_figure || matches!(name, "shut" | "off") || self.frames.len() < 2 {
            return Clip::looping(0, 0);
        }
        let usual = self.find_clip("move").or_else(|| self.find_clip("on"));
        let any = usual.or_else(|| self.clips.values().next().copied());
        any.unwrap_or(Clip {
            fps: STRIP_FPS,
            ..Clip::looping(0, self.frames.len() as u32 - 1)
        })
    }
}

/// The game's sprite sheets, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// Every sheet.
    pub sheets: BTreeMap<String, Arc<SpriteSheet>>,
}

impl Art {
    /// The sheet of that name. If there is none, it is a checkerboard that shows that something is missing.
    pub fn sheet(&self, name: &str) -> &Arc<SpriteSheet> {
        self.sheets.get(name).unwrap_or(SpriteSheet::placeholder())
    }
}

/// One frame of magenta and black squares.
fn checkerboard() -> SpriteSheet {
    const SIZE: IVec2 = ivec2(16, 16);
    const SQUARE_SIDE: i32 = 4;
    const MAGENTA: Color = Color::hex(0xff_00ff);
    let picture = Picture::from_fn(SIZE, |point| {
        let square = point / SQUARE_SIDE;
        if (square.x + square.y) % 2 == 0 {
            MAGENTA
        } else {
            Color::BLACK
        }
    });
    SpriteSheet::cut(Arc::new(picture), SIZE)
}
