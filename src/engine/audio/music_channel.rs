//! One track inside the mixer: its place in time, its fades and its drift correction.

use super::frames::{frame_at, mix_into};
use super::loudness::SharedGain;
use super::worker::TrackStream;
use crate::base::Micros;
use crate::content::model::sound::{SILENCE, Stereo};

/// The most frames that are mixed in one go.
pub(super) const CHUNK_FRAMES: usize = 512;
/// The most that drift correction changes the speed. A small drift changes it by a tenth of this, which nobody hears.
pub(super) const MAX_SPEED_CORRECTION: f64 = 0.02;
/// The most frames that are skipped or repeated in one chunk.
const MAX_CORRECTION_FRAMES: i64 = (CHUNK_FRAMES as f64 * MAX_SPEED_CORRECTION) as i64;
/// Each chunk corrects one more frame for every this many frames of drift.
const DRIFT_PER_CORRECTED_FRAME: i64 = 256;
/// A short chunk corrects at most one frame for every this many that it has.
const MIN_FRAMES_PER_CORRECTED_FRAME: i64 = 40;
/// After an underrun the track fades back in over 5 ms, which is enough not to click.
const UNDERRUN_GAIN_STEP: f32 = 1.0 / 240.0;
/// The level closes this share of the gap to its target in each frame: two thirds in about 100 ms.
const LEVEL_SMOOTHING: f32 = 1.0 / 4800.0;

/// How long a track takes to start and to stop.
#[derive(Clone, Copy)]
pub(super) struct Fades {
    pub fade_in: Micros,
    pub fade_out: Micros,
}

/// A track that the mixer is playing.
pub(super) struct MusicChannel {
    stream: TrackStream,
    /// The device frame at which the stream's frame 0 is heard.
    start_frame: i64,
    /// Frames that are still to be skipped, or repeated if negative.
    drift: i64,
    gain: f32,
    /// The gain's change per frame. It is negative once the track is stopped.
    gain_step: f32,
    fade_out: Micros,
    /// The gain that matches the track's loudness. It changes while that is being measured.
    target_level: SharedGain,
    level: f32,
}

impl MusicChannel {
    pub(super) fn new(
        stream: TrackStream,
        start_frame: i64,
        fades: Fades,
        level: SharedGain,
    ) -> Self {
        Self {
            stream,
            start_frame,
            drift: 0,
            gain: 0.0,
            gain_step: gain_step(fades.fade_in),
            fade_out: fades.fade_out,
            level: level.get(),
            target_level: level,
        }
    }

    /// Starts to fade out.
    pub(super) fn stop(&mut self) {
        self.gain_step = -gain_step(self.fade_out);
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.gain_step < 0.0
    }

    pub(super) fn has_faded_out(&self) -> bool {
        self.is_stopped() && self.gain == 0.0
    }

    /// Moves the track `frames` forward, by playing it slightly faster or slower for a while.
    pub(super) fn correct_drift(&mut self, frames: i64) {
        self.drift += frames;
    }

    /// Whether there is no reason to wait before mixing the device frames from `start` to `end`.
    pub(super) fn is_ready(&mut self, start: i64, end: i64) -> bool {
        self.stream.skip_to(start - self.start_frame);
        let needed = end - self.start_frame + MAX_CORRECTION_FRAMES;
        self.is_stopped() || self.stream.has_ended() || self.stream.buffered_until() >= needed
    }

    /// Adds the track's sound for the device frames from `start` on.
    pub(super) fn mix(&mut self, start: i64, out: &mut [Stereo]) {
        let correction = self.next_correction(out.len());
        let mut scratch = [SILENCE; CHUNK_FRAMES + MAX_CORRECTION_FRAMES as usize];
        let input = &mut scratch[..out.len().saturating_add_signed(correction as isize)];
        self.read(start - self.start_frame, input);
        self.drift -= correction;
        self.start_frame -= correction;
        if correction == 0 {
            for (sum, frame) in out.iter_mut().zip(input) {
                mix_into(sum, *frame, 1.0);
            }
        } else {
            mix_stretched(input, out);
        }
    }

    /// How many frames to skip, or to repeat if negative, in a chunk of `frames`.
    fn next_correction(&self, frames: usize) -> i64 {
        let wanted = 1 + self.drift.abs() / DRIFT_PER_CORRECTED_FRAME;
        let allowed = MAX_CORRECTION_FRAMES.min(frames as i64 / MIN_FRAMES_PER_CORRECTED_FRAME);
        let limit = wanted.min(allowed);
        self.drift.clamp(-limit, limit)
    }

    /// Copies the stream's frames from `from` on, faded. Frames that have not arrived stay silent, so nothing drifts.
    fn read(&mut self, from: i64, out: &mut [Stereo]) {
        let end = from + out.len() as i64;
        let mut position = from.max(0);
        let target_level = self.target_level.get();
        // While nothing is heard, a jump cannot click.
        if self.gain == 0.0 {
            self.level = target_level;
        }
        while position < end {
            self.stream.skip_to(position);
            let Some(block) = self.stream.peek() else {
                break;
            };
            if block.start >= end {
                break;
            }
            // The worker may have sent a block that is too late since the skip above.
            if block.start + block.frames.len() as i64 <= position {
                continue;
            }
            position = position.max(block.start);
            let frames = &block.frames[(position - block.start) as usize..];
            let targets = &mut out[(position - from) as usize..];
            for (target, frame) in targets.iter_mut().zip(frames) {
                self.gain = (self.gain + self.gain_step).clamp(0.0, 1.0);
                self.level += (target_level - self.level) * LEVEL_SMOOTHING;
                mix_into(target, *frame, self.gain * self.level);
            }
            position += frames.len() as i64;
        }
        let is_underrun = position < end;
        if is_underrun {
            self.gain = 0.0;
            self.gain_step = self.gain_step.min(UNDERRUN_GAIN_STEP);
        }
    }
}

/// The change of gain per frame that makes a fade last for `duration`.
fn gain_step(duration: Micros) -> f32 {
    1.0 / frame_at(duration).max(1) as f32
}

/// Adds `input` to `out`, stretched to its length by linear interpolation.
fn mix_stretched(input: &[Stereo], out: &mut [Stereo]) {
    let step = (input.len() - 1) as f32 / (out.len() - 1) as f32;
    for (index, sum) in out.iter_mut().enumerate() {
        let position = index as f32 * step;
        let before = (position as usize).min(input.len() - 2);
        let fraction = position - before as f32;
        mix_into(sum, input[before], 1.0 - fraction);
        mix_into(sum, input[before + 1], fraction);
    }
}
