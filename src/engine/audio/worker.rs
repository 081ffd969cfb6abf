//! The thread that decodes or synthesises one track ahead of the mixer.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rtrb::{Consumer, Producer, RingBuffer};

use super::frames::SAMPLE_RATE;
use super::stream::Cue;
use super::synth::SampleBank;
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{SILENCE, Stereo};

const BLOCK_FRAMES: usize = 512;
/// About two seconds, which is enough to play on while the machine is busy.
const MAX_BLOCKS_AHEAD: usize = 192;
/// How long a worker sleeps when it is that far ahead.
const SLEEP_WHEN_FULL: Duration = Duration::from_millis(100);
/// A worker that is more than this many frames behind the mixer seeks instead of catching up.
const MAX_FRAMES_BEHIND: i64 = SAMPLE_RATE as i64 / 4;

/// A short run of a track's frames.
pub(super) struct StreamBlock {
    /// The number of its first frame, counted from the cue's start.
    pub start: i64,
    pub frames: [Stereo; BLOCK_FRAMES],
}

/// The mixer's end of a worker. Dropping it ends the thread.
pub(super) struct TrackStream {
    blocks: Consumer<StreamBlock>,
    /// The frame that the mixer needs next.
    read_position: Arc<AtomicI64>,
}

impl TrackStream {
    /// Starts a worker for `cue`. If it fails, the reason is sent to `errors` and the stream ends.
    pub(super) fn start(cue: Cue, bank: SampleBank, errors: &Sender<Diagnostic>) -> Self {
        let (producer, blocks) = RingBuffer::new(MAX_BLOCKS_AHEAD);
        let read_position = Arc::new(AtomicI64::new(0));
        let mut worker = StreamWorker {
            cue,
            bank,
            blocks: producer,
            read_position: Arc::clone(&read_position),
        };
        let worker_errors = errors.clone();
        let spawned = thread::Builder::new().name("song".into()).spawn(move || {
            if let Err(error) = worker.run() {
                // This fails only if the game has ended.
                _ = worker_errors.send(error);
            }
        });
        if let Err(error) = spawned {
            let message = format!("the song cannot be started: {error}");
            _ = errors.send(Diagnostic::error(message));
        }
        Self {
            blocks,
            read_position,
        }
    }

    /// The oldest block that has not been skipped.
    #[inline]
    pub(super) fn peek(&self) -> Option<&StreamBlock> {
        self.blocks.peek().ok()
    }

    /// Drops the blocks that end before `frame`, and tells the worker that this frame is needed next.
    pub(super) fn skip_to(&mut self, frame: i64) {
        self.read_position.store(frame, Relaxed);
        while let Some(block) = self.peek()
            && block.start + BLOCK_FRAMES as i64 <= frame
        {
            _ = self.blocks.pop();
        }
    }

    /// The frame up to which the worker has delivered.
    pub(super) fn buffered_until(&self) -> i64 {
        match self.peek() {
            Some(first) => first.start + (self.blocks.slots() * BLOCK_FRAMES) as i64,
            None => 0,
        }
    }

    /// Whether the worker has stopped, so that no more blocks will come.
    pub(super) fn has_ended(&self) -> bool {
        self.blocks.is_abandoned()
    }
}

struct StreamWorker {
    cue: Cue,
    bank: SampleBank,
    blocks: Producer<StreamBlock>,
    read_position: Arc<AtomicI64>,
}

impl StreamWorker {
    /// Keeps the queue full until the mixer's end is dropped.
    fn run(&mut self) -> Result<()> {
        let mut position = 0;
        let mut source = self.cue.open(position, &self.bank)?;
        while !self.blocks.is_abandoned() {
            if self.blocks.is_full() {
                thread::sleep(SLEEP_WHEN_FULL);
                continue;
            }
            let read_position = self.read_position.load(Relaxed);
            if read_position - position > MAX_FRAMES_BEHIND {
                position = read_position;
                source = self.cue.open(position, &self.bank)?;
            }
            let mut block = StreamBlock {
                start: position,
                frames: [SILENCE; BLOCK_FRAMES],
            };
            source.read(&mut block.frames)?;
            position += BLOCK_FRAMES as i64;
            // There was room a moment ago, and only this thread fills the queue.
            _ = self.blocks.push(block);
        }
        Ok(())
    }
}
