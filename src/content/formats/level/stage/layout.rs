//! The bytes of a stage: a header, room for the cells, and room for the events. All numbers are little-endian.

use std::array;
use std::path::{Path, PathBuf};

use crate::base::{Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::formats::beside;

/// The room for cells, which have one byte each.
pub(crate) const MAX_CELLS: usize = 8192;
/// The room for events.
pub(crate) const MAX_EVENTS: usize = 1024;
/// The size of one event.
pub(crate) const EVENT_BYTES: usize = 16;
/// Where the cells start, after the header.
pub(crate) const CELLS_START: usize = 16;
/// Where the events start.
pub(crate) const EVENTS_START: usize = CELLS_START + MAX_CELLS;
/// The size of every stage.
pub(crate) const STAGE_BYTES: usize = EVENTS_START + MAX_EVENTS * EVENT_BYTES;

/// The names of an event's fields after x and y. In a map they are an object's properties.
pub(crate) const FIELD_NAMES: [&str; 6] = ["type", "cnum", "arg1", "arg2", "arg3", "arg4"];
/// The name of a graphics slot is this and a number.
pub(crate) const SLOT_PREFIX: &str = "GSLOT";
/// The size of every stage's tiles.
pub(crate) const TILE_SIZE: IVec2 = IVec2::splat(16);

/// The first four numbers of a stage.
pub(crate) struct StageHeader {
    /// Width and height in cells.
    pub size: IVec2,
    /// The graphics slot, which says which picture holds the tiles.
    pub slot: i32,
    /// How much of the room for events is used.
    pub event_count: usize,
}

impl StageHeader {
    /// Reads the header of a whole file, and checks both.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() != STAGE_BYTES {
            let length = bytes.len();
            return Err(not_a_stage(format!(
                "it has {length} bytes, not {STAGE_BYTES}"
            )));
        }
        let (words, _) = bytes.as_chunks();
        let [width, height, slot, event_count] = array::from_fn(|i| i32::from_le_bytes(words[i]));
        let cell_count = PixelRect::new(0, 0, width, height).area();
        if cell_count == 0 || cell_count > MAX_CELLS as u64 {
            return Err(not_a_stage(format!(
                "it claims {width}x{height} cells, and a stage has 1 to {MAX_CELLS}"
            )));
        }
        if event_count < 0 || event_count > MAX_EVENTS as i32 {
            return Err(not_a_stage(format!(
                "it claims {event_count} events, and a stage has 0 to {MAX_EVENTS}"
            )));
        }
        Ok(Self {
            size: ivec2(width, height),
            slot,
            event_count: event_count as usize,
        })
    }

    /// The start of a file.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let numbers = [self.size.x, self.size.y, self.slot, self.event_count as i32];
        numbers.map(i32::to_le_bytes).concat()
    }
}

/// Something placed in a stage. What its fields mean is up to the game.
pub(crate) struct StageEvent {
    /// Pixels from the left.
    pub x: i16,
    /// Pixels from the top.
    pub y: i16,
    /// In the order of [`FIELD_NAMES`].
    pub fields: [i16; 6],
}

impl StageEvent {
    /// Reads one event.
    pub(crate) fn from_bytes(bytes: &[u8; EVENT_BYTES]) -> Self {
        let (words, _) = bytes.as_chunks();
        let [x, y, fields @ ..]: [i16; 8] = array::from_fn(|i| i16::from_le_bytes(words[i]));
        Self { x, y, fields }
    }

    /// Appends its bytes to a file.
    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.x.to_le_bytes());
        bytes.extend(self.y.to_le_bytes());
        for field in self.fields {
            bytes.extend(field.to_le_bytes());
        }
    }
}

/// `GSLOT012` for slot 12.
pub(crate) fn slot_name(slot: i32) -> String {
    format!("{SLOT_PREFIX}{slot:03}")
}

/// The picture of a graphics slot, which lies beside the stage.
pub(crate) fn slot_picture(stage: &Path, slot: i32) -> PathBuf {
    beside(stage, &format!("{}.png", slot_name(slot)))
}

fn not_a_stage(reason: String) -> Diagnostic {
    Diagnostic::error(format!("this is not a mkstg stage: {reason}"))
}
