//! The lock-free queues between the game's thread and the audio callback.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use rtrb::{Consumer, Producer, RingBuffer};

use super::clock_fit::CallbackReport;
use super::effects::EffectRequest;
use super::music_channel::MusicChannel;
use super::volumes::Gains;

const MAX_COMMANDS: usize = 1024;
/// Twenty seconds of callbacks, in case the game's thread sleeps.
const MAX_REPORTS: usize = 2048;

/// What the game asks of the mixer.
pub(super) enum MixerCommand {
    /// Fades out every track, and cancels the effects that were scheduled for them.
    StopTracks,
    PlayTrack(MusicChannel),
    /// Moves the newest track this many frames forward, gradually.
    CorrectDrift(i64),
    PlayEffect(EffectRequest),
    /// Plays an effect as a part of the song: at the volume of music, and only until the song stops.
    PlayKeysound(EffectRequest),
    SetGains(Gains),
}

/// The game's ends of the queues.
pub(super) struct GameQueues {
    pub commands: Producer<MixerCommand>,
    pub reports: Consumer<CallbackReport>,
    /// The mixer sends finished channels back, so that the callback never frees memory.
    pub finished: Consumer<MusicChannel>,
    /// Device time minus monotonic time, in microseconds. It tells a new device at which frame to start.
    pub clock_offset: Arc<AtomicI64>,
}

impl GameQueues {
    pub(super) fn free_finished_channels(&mut self) {
        while let Ok(channel) = self.finished.pop() {
            drop(channel);
        }
    }
}

/// The mixer's ends of the same queues.
pub(super) struct MixerQueues {
    pub commands: Consumer<MixerCommand>,
    pub reports: Producer<CallbackReport>,
    pub finished: Producer<MusicChannel>,
    pub clock_offset: Arc<AtomicI64>,
}

/// Makes the queues.
pub(super) fn connect() -> (GameQueues, MixerQueues) {
    let (command_producer, command_consumer) = RingBuffer::new(MAX_COMMANDS);
    let (report_producer, report_consumer) = RingBuffer::new(MAX_REPORTS);
    // The game empties this queue before it sends a channel, so there is room for all that can be on their way.
    let (finished_producer, finished_consumer) = RingBuffer::new(2 * MAX_COMMANDS);
    let clock_offset = Arc::new(AtomicI64::new(0));
    let game = GameQueues {
        commands: command_producer,
        reports: report_consumer,
        finished: finished_consumer,
        clock_offset: Arc::clone(&clock_offset),
    };
    let mixer = MixerQueues {
        commands: command_consumer,
        reports: report_producer,
        finished: finished_producer,
        clock_offset,
    };
    (game, mixer)
}
