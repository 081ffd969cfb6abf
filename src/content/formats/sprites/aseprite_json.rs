//! The JSON that Aseprite exports beside a sprite sheet, as a hash or as an array.

use std::fmt;
use std::path::Path;

use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::timeline::{FRAMES, FrameTag, Timeline};
use crate::base::{Diagnostic, IVec2, PixelRect, Result, Vec2, ivec2, limits};
use crate::content::formats::text;
use crate::content::model::picture::Picture;

const DEFAULT_MILLIS: u16 = 100;

#[derive(Deserialize)]
struct SheetJson {
    /// None in a file that only happens to have the picture's name, such as a map.
    frames: Option<JsonFrames>,
    #[serde(default)]
    meta: JsonMeta,
}

/// In file order.
struct JsonFrames(Vec<JsonFrame>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFrame {
    /// Where it is in the picture.
    frame: JsonRect,
    /// Where that part goes in the whole frame, if its empty edges were trimmed.
    #[serde(default)]
    sprite_source_size: JsonRect,
    source_size: Option<JsonRect>,
    #[serde(default)]
    rotated: bool,
    duration: Option<u16>,
}

/// A rectangle, a size or a point.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct JsonRect {
    x: i16,
    y: i16,
    w: u16,
    h: u16,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct JsonMeta {
    frame_tags: Vec<JsonTag>,
    slices: Vec<JsonSlice>,
}

#[derive(Deserialize)]
struct JsonTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: TagDirection,
    #[serde(default, deserialize_with = "repeat_count")]
    repeat: u16,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TagDirection {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
struct JsonSlice {
    keys: Vec<JsonSliceKey>,
}

#[derive(Deserialize)]
struct JsonSliceKey {
    bounds: JsonRect,
    pivot: Option<JsonRect>,
}

/// The frames of `picture` that the JSON at `path` lists; none if it is about something else.
pub(super) fn read(bytes: &[u8], path: &Path, picture: &Picture) -> Result<Option<Timeline>> {
    let json: SheetJson = text::json(bytes, path)?;
    let Some(JsonFrames(frames)) = json.frames else {
        return Ok(None);
    };
    let millis = frames
        .iter()
        .map(|frame| frame.duration.unwrap_or(DEFAULT_MILLIS));
    Ok(Some(Timeline {
        picture: stack_frames(&frames, picture)?,
        millis: millis.collect(),
        pivot: json.meta.slices.iter().find_map(JsonSlice::pivot),
        tags: json.meta.frame_tags.into_iter().map(to_frame_tag).collect(),
    }))
}

/// Each frame at its size before trimming, below the one before.
fn stack_frames(frames: &[JsonFrame], picture: &Picture) -> Result<Picture> {
    if frames.is_empty() {
        return Err(Diagnostic::error("it lists no frames"));
    }
    let sizes = frames.iter().map(JsonFrame::whole_size);
    let size = sizes.fold(IVec2::ONE, IVec2::max);
    limits::PICTURE_PIXELS.check(size.as_u64vec2().element_product() * frames.len() as u64)?;

    let mut pixels = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        let checked = frame.check(picture);
        checked.map_err(|error| error.at_part(format!("frame {index}")))?;
        let source = frame.frame.to_rect();
        // A frame that is smaller than the others stands on the middle of the bottom edge.
        let margin = (size - frame.whole_size()) / ivec2(2, 1);
        let shift = source.min() - frame.sprite_source_size.to_rect().min() - margin;
        for point in PixelRect::at(shift, size).points() {
            let is_inside = source.contains(point);
            pixels.push(if is_inside {
                picture.pixel(point.x, point.y)
            } else {
                0
            });
        }
    }
    Ok(Picture::from_pixels(
        size * ivec2(1, frames.len() as i32),
        pixels,
    ))
}

impl JsonFrame {
    fn whole_size(&self) -> IVec2 {
        self.source_size.unwrap_or(self.frame).to_rect().size()
    }

    fn check(&self, picture: &Picture) -> Result<()> {
        if self.rotated {
            return Err(Diagnostic::error(
                "it is rotated; export the sheet without rotation",
            ));
        }
        let source = self.frame.to_rect();
        let size = picture.size();
        if source.min().min_element() < 0 || source.max().cmpgt(size).any() {
            return Err(Diagnostic::error(format!(
                "it ends at {},{}, but the picture is {}x{}; export both files again",
                source.right(),
                source.bottom(),
                size.x,
                size.y
            )));
        }
        Ok(())
    }
}

impl JsonRect {
    fn to_rect(self) -> PixelRect {
        PixelRect::new(self.x.into(), self.y.into(), self.w.into(), self.h.into())
    }
}

impl JsonSlice {
    fn pivot(&self) -> Option<Vec2> {
        let key = self.keys.first()?;
        Some((key.bounds.to_rect().min() + key.pivot?.to_rect().min()).as_vec2())
    }
}

fn to_frame_tag(tag: JsonTag) -> FrameTag {
    use TagDirection::{Pingpong, PingpongReverse, Reverse};
    FrameTag {
        name: tag.name,
        first: tag.from,
        last: tag.to,
        is_reversed: matches!(tag.direction, Reverse | PingpongReverse),
        is_ping_pong: matches!(tag.direction, Pingpong | PingpongReverse),
        repeat: tag.repeat,
    }
}

/// Aseprite writes this number in quotes.
fn repeat_count<'de, D: Deserializer<'de>>(input: D) -> Result<u16, D::Error> {
    let value = serde_json::Value::deserialize(input)?.to_string();
    let count = value.trim_matches('"').parse();
    count.map_err(|_| D::Error::custom(format!("a tag cannot repeat {value} times")))
}

impl JsonFrames {
    fn add<E: Error>(&mut self, frame: JsonFrame) -> Result<(), E> {
        self.0.push(frame);
        text::to_serde(FRAMES.check(self.0.len() as u64))
    }
}

impl<'de> Deserialize<'de> for JsonFrames {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for JsonFrames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a hash or an array of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(frame) = array.next_element()? {
            self.add(frame)?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut hash: A) -> Result<Self, A::Error> {
        while let Some((IgnoredAny, frame)) = hash.next_entry()? {
            self.add(frame)?;
        }
        Ok(self)
    }
}
