//! What the game's thread and the audio callback say to each other. No part of it locks.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use rtrb::{Consumer, Producer, RingBuffer};

use super::clock::Report;
use super::deck::MusicChannel;
use super::effects::Shot;

const COMMANDS: usize = 1024;
/// Twenty seconds of callbacks, in case the game's thread sleeps.
const REPORTS: usize = 2048;

pub(super) enum Command {
    /// Fades out whatever plays, and drops the effects that were scheduled for it.
    Stop,
    /// Adds a song.
    Play(MusicChannel),
    /// Eases the song this many frames forward.
    Nudge(i64),
    /// Starts an effect.
    Effect(Shot),
    /// The gains of songs and of effects.
    Gains(f32, f32),
}

pub(super) struct GameEnd {
    pub commands: Producer<Command>,
    pub reports: Consumer<Report>,
    /// Finished decks come back, so that the callback never frees memory.
    pub spent: Consumer<MusicChannel>,
    /// Device time minus monotonic time, in microseconds: where a new device joins the timeline.
    pub offset: Arc<AtomicI64>,
}

pub(super) struct MixerEnd {
    pub commands: Consumer<Command>,
    pub reports: Producer<Report>,
    pub spent: Producer<MusicChannel>,
    pub offset: Arc<AtomicI64>,
}

pub(super) fn link() -> (GameEnd, MixerEnd) {
    let (commands_in, commands_out) = RingBuffer::new(COMMANDS);
    let (reports_in, reports_out) = RingBuffer::new(REPORTS);
    // The game empties this ring before it sends a deck, so it has room for all that can be under way.
    let (spent_in, spent_out) = RingBuffer::new(2 * COMMANDS);
    let offset = Arc::<AtomicI64>::default();
    (
        GameEnd {
            commands: commands_in,
            reports: reports_out,
            spent: spent_out,
            offset: offset.clone(),
        },
        MixerEnd {
            commands: commands_out,
            reports: reports_in,
            spent: spent_in,
            offset,
        },
    )
}
