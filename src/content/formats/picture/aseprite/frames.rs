//! Cuts a file into frames and chunks, and has only the chunks that the game uses parsed.
//!
//! The crate would parse them all. It then refuses a full-colour file for its large palette, and overflows the stack
//! on deeply nested user data.

use aseprite_loader::binary::chunk::parse_chunk;
use aseprite_loader::binary::chunk_type::{ChunkType, parse_chunk_type};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::parse_header;
use aseprite_loader::binary::raw_file::RawFile;
use aseprite_loader::binary::raw_frame::RawFrame;

use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result};

const CHUNKS: Limit = Limit {
    max: 250_000,
    what: "cels, layers and other parts of an Aseprite file",
};
const FRAME_HEADER_BYTES: usize = 16;
const FRAME_MAGIC_NUMBER: [u8; 2] = [0xfa, 0xf1];
/// A frame and a chunk each begin with their own length.
const LENGTH_BYTES: usize = 4;

/// The header and the frames, of which there is at least one.
pub(super) fn parse_file(bytes: &[u8]) -> Result<RawFile<'_>> {
    let (mut rest, header) = parse_header(bytes).map_err(|_| damaged())?;
    if header.frames == 0 {
        return Err(damaged());
    }
    let mut frames = Vec::new();
    let mut chunk_count = 0;
    for index in 0..header.frames {
        let (duration, mut body) = split_frame(take_block(&mut rest)?)?;
        let needs_palette = index == 0 && header.color_depth == ColorDepth::Indexed;
        let mut chunks = Vec::new();
        while !body.is_empty() {
            chunk_count += 1;
            CHUNKS.check(chunk_count)?;
            let block = take_block(&mut body)?;
            let (_, kind) = parse_chunk_type(&block[LENGTH_BYTES..]).map_err(|_| damaged())?;
            if let Ok(kind) = kind
                && is_used(kind, needs_palette)
            {
                let (_, chunk) = parse_chunk(block).map_err(|_| unreadable(kind))?;
                chunks.push(chunk);
            }
        }
        frames.push(RawFrame { duration, chunks });
    }
    Ok(RawFile { header, frames })
}

/// Takes one frame or chunk off the front of `rest`.
fn take_block<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
    let length = rest.first_chunk().ok_or_else(damaged)?;
    let length = u32::from_le_bytes(*length) as usize;
    if length < LENGTH_BYTES {
        return Err(damaged());
    }
    rest.split_off(..length).ok_or_else(damaged)
}

/// A frame's milliseconds, and the bytes of its chunks.
fn split_frame(frame: &[u8]) -> Result<(u16, &[u8])> {
    if frame.len() < FRAME_HEADER_BYTES || frame[4..6] != FRAME_MAGIC_NUMBER {
        return Err(damaged());
    }
    let duration = u16::from_le_bytes([frame[8], frame[9]]);
    Ok((duration, &frame[FRAME_HEADER_BYTES..]))
}

fn is_used(kind: ChunkType, needs_palette: bool) -> bool {
    use ChunkType::{Cel, Layer, Palette, Palette0004, Palette0011, Slice, Tags, Tileset};
    match kind {
        Layer | Cel | Tags | Slice | Tileset => true,
        Palette | Palette0004 | Palette0011 => needs_palette,
        _ => false,
    }
}

fn unreadable(kind: ChunkType) -> Diagnostic {
    match kind {
        ChunkType::Palette => {
            Diagnostic::error("its palette is damaged, or has more than 256 colours")
        }
        _ => damaged(),
    }
}

/// The error for a file whose parts do not fit together.
pub(super) fn damaged() -> Diagnostic {
    Diagnostic::error("this Aseprite file is damaged or cut short")
}
