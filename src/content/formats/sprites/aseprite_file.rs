//! The frames and tags of an `.aseprite` file.

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::AnimationDirection::{
    PingPong, PingPongReverse, Reverse,
};
use aseprite_loader::binary::chunks::tags::Tag;

use super::timeline::{FrameTag, Timeline};
use crate::base::{Result, Vec2, ivec2};
use crate::content::formats::picture::aseprite::AsepriteDocument;

pub(super) fn read(bytes: &[u8]) -> Result<Timeline> {
    let document = AsepriteDocument::parse(bytes)?;
    let frames = &document.file.frames;
    let mut timeline = Timeline {
        picture: document.flatten(frames.len())?,
        millis: frames.iter().map(|frame| frame.duration).collect(),
        tags: Vec::new(),
        pivot: None,
    };
    for chunk in document.chunks() {
        match chunk {
            Chunk::Tags(chunk) => timeline.tags.extend(chunk.tags.iter().map(to_frame_tag)),
            Chunk::Slice(slice) => timeline.pivot = timeline.pivot.or(pivot_of(slice)),
            _ => {}
        }
    }
    Ok(timeline)
}

fn to_frame_tag(tag: &Tag<'_>) -> FrameTag {
    FrameTag {
        name: tag.name.to_owned(),
        first: (*tag.frames.start()).into(),
        last: (*tag.frames.end()).into(),
        is_reversed: matches!(tag.animation_direction, Reverse | PingPongReverse),
        is_ping_pong: matches!(tag.animation_direction, PingPong | PingPongReverse),
        repeat: tag.animation_repeat,
    }
}

fn pivot_of(slice: &SliceChunk<'_>) -> Option<Vec2> {
    let key = slice.slice_keys.first()?;
    let pivot = key.pivot?;
    Some(ivec2(key.x, key.y).as_vec2() + ivec2(pivot.x, pivot.y).as_vec2())
}
