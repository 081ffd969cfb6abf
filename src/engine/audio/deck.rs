//! One song inside the mixer: its place on the timeline and its fade.

use std::sync::atomic::Ordering::Relaxed;

use super::worker::{BLOCK_FRAMES, Feed};
use super::{add, frame_at};
use crate::base::Micros;
use crate::content::model::sound::Stereo;

/// The most frames that are mixed in one go.
pub(super) const CHUNK_FRAMES: usize = 512;
/// The most that a correction bends the pitch. Small ones bend it by a tenth of this, which nobody hears.
pub(super) const FASTEST_EASING: f64 = 0.02;
const MAX_SLIP: i64 = (CHUNK_FRAMES as f64 * FASTEST_EASING) as i64;
const FRAMES_OWED_PER_SLIP: i64 = 256;
/// How fast a song comes back after its worker was late: 5 ms, enough not to click.
const RECOVERY_STEP: f32 = 1.0 / 240.0;

pub(super) struct MusicChannel {
    feed: Feed,
    /// The device frame at which the feed's frame 0 is heard.
    anchor: i64,
    /// Frames still to be skipped (or repeated, if negative) to follow a level.
    owed: i64,
    gain: f32,
    /// The gain's change per frame; negative once the song is stopped.
    step: f32,
    fade_out: Micros,
}

fn step_of(fade: Micros) -> f32 {
    1.0 / frame_at(fade).max(1) as f32
}

impl MusicChannel {
    pub(super) fn new(feed: Feed, anchor: i64, fade_in: Micros, fade_out: Micros) -> Self {
        Self {
            feed,
            anchor,
            owed: 0,
            gain: 0.0,
            step: step_of(fade_in),
            fade_out,
        }
    }

    pub(super) fn stop(&mut self) {
        self.step = -step_of(self.fade_out);
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.step < 0.0
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_stopped() && self.gain == 0.0
    }

    pub(super) fn nudge(&mut self, frames: i64) {
        self.owed += frames;
    }

    /// Whether the worker has got past device frame `end`, or never will.
    pub(super) fn reaches(&mut self, start: i64, end: i64) -> bool {
        self.drop_blocks_before(start - self.anchor);
        let blocks = &self.feed.blocks;
        let ready = blocks.peek().map_or(0, |first| {
            first.start + (blocks.slots() * BLOCK_FRAMES) as i64
        });
        self.is_stopped() || blocks.is_abandoned() || ready >= end - self.anchor + MAX_SLIP
    }

    /// Adds the song's sound for the device frames from `start` on.
    pub(super) fn mix(&mut self, start: i64, out: &mut [Stereo]) {
        let slip = self.take_slip(out.len());
        let mut scratch = [[0.0; 2]; CHUNK_FRAMES + MAX_SLIP as usize];
        let scratch = &mut scratch[..out.len().saturating_add_signed(slip as isize)];
        self.read(start - self.anchor, scratch);
        self.anchor -= slip;
        if slip == 0 {
            return out
                .iter_mut()
                .zip(scratch)
                .for_each(|(sum, frame)| add(sum, *frame, 1.0));
        }
        let stride = (scratch.len() - 1) as f32 / (out.len() - 1) as f32;
        for (index, sum) in out.iter_mut().enumerate() {
            let place = index as f32 * stride;
            let before = (place as usize).min(scratch.len() - 2);
            let share = place - before as f32;
            add(sum, scratch[before], 1.0 - share);
            add(sum, scratch[before + 1], share);
        }
    }

    fn take_slip(&mut self, frames: usize) -> i64 {
        let most = (1 + self.owed.abs() / FRAMES_OWED_PER_SLIP)
            .min(MAX_SLIP)
            .min(frames as i64 / 40);
        let slip = self.owed.clamp(-most, most);
        self.owed -= slip;
        slip
    }

    /// Copies the feed's frames from `from` on, faded. What has not arrived stays silent, so nothing drifts.
    fn read(&mut self, from: i64, out: &mut [Stereo]) {
        let end = from + out.len() as i64;
        let mut at = from.max(0);
        while at < end {
            self.drop_blocks_before(at);
            let Some(block) = self
                .feed
                .blocks
                .peek()
                .ok()
                .filter(|block| block.start < end)
            else {
                break;
            };
            at = at.max(block.start);
            let frames = &block.frames[(at - block.start) as usize..];
            for (target, frame) in out[(at - from) as usize..].iter_mut().zip(frames) {
                self.gain = (self.gain + self.step).clamp(0.0, 1.0);
                add(target, *frame, self.gain);
            }
            at += frames.len() as i64;
        }
        if at < end {
            self.gain = 0.0;
            self.step = self.step.min(RECOVERY_STEP);
        }
    }

    fn drop_blocks_before(&mut self, frame: i64) {
        self.feed.wanted.store(frame, Relaxed);
        while self
            .feed
            .blocks
            .peek()
            .is_ok_and(|block| block.start + BLOCK_FRAMES as i64 <= frame)
        {
            _ = self.feed.blocks.pop();
        }
    }
}
