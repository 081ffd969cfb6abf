//! The thread that decodes or synthesises one song ahead of the mixer.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rtrb::{Consumer, Producer, RingBuffer};

use super::{Cue, SAMPLE_RATE, SampleBank};
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::Stereo;

pub(super) const BLOCK_FRAMES: usize = 512;
/// About two seconds, which rides out a busy machine.
const BLOCKS_AHEAD: usize = 192;
const NAP: Duration = Duration::from_millis(100);
/// A worker that is further behind the mixer than this seeks instead of catching up.
const FAR_BEHIND: i64 = SAMPLE_RATE as i64 / 4;

/// Sound, with the place of its first frame counted from the cue.
pub(super) struct Block {
    pub start: i64,
    pub frames: [Stereo; BLOCK_FRAMES],
}

/// The mixer's end of a worker. Dropping it ends the thread.
pub(super) struct Feed {
    pub blocks: Consumer<Block>,
    /// The frame that the mixer needs next.
    pub wanted: Arc<AtomicI64>,
}

pub(super) fn spawn(cue: Cue, bank: SampleBank, diagnostics: Sender<Diagnostic>) -> Feed {
    let (mut producer, blocks) = RingBuffer::new(BLOCKS_AHEAD);
    let feed = Feed {
        blocks,
        wanted: Arc::default(),
    };
    let (wanted, report) = (feed.wanted.clone(), diagnostics.clone());
    let started = thread::Builder::new().name("song".into()).spawn(move || {
        if let Err(diagnostic) = work(&cue, &bank, &mut producer, &wanted) {
            // Nobody is left to tell if the game has ended.
            _ = report.send(diagnostic);
        }
    });
    if let Err(error) = started {
        _ = diagnostics.send(Diagnostic::error(format!(
            "the song cannot be started: {error}"
        )));
    }
    feed
}

fn work(
    cue: &Cue,
    bank: &SampleBank,
    blocks: &mut Producer<Block>,
    wanted: &AtomicI64,
) -> Result<()> {
    let mut start = 0;
    let mut source = cue.open(start, bank)?;
    while !blocks.is_abandoned() {
        if blocks.is_full() {
            thread::sleep(NAP);
            continue;
        }
        if wanted.load(Relaxed) - start > FAR_BEHIND {
            start = wanted.load(Relaxed);
            source = cue.open(start, bank)?;
        }
        let mut block = Block {
            start,
            frames: [[0.0; 2]; BLOCK_FRAMES],
        };
        source.read(&mut block.frames)?;
        start += BLOCK_FRAMES as i64;
        // There was room a moment ago, and only this thread fills it.
        _ = blocks.push(block);
    }
    Ok(())
}
