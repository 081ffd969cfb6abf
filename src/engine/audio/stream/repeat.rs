//! Plays the same stretch of a source again and again.

use crate::base::Result;
use crate::content::model::sound::{Source, Stereo};
use crate::engine::audio::frames::{SAMPLE_RATE, apply_gain};

/// A shorter stretch is padded to this many frames, so that a tiny file is not opened thousands of times a second.
const MIN_PERIOD: i64 = 4096;
const FADE_IN_FRAMES: f32 = 0.3 * SAMPLE_RATE as f32;
const FADE_OUT_FRAMES: f32 = 1.5 * SAMPLE_RATE as f32;

/// A source that starts over every `period` frames.
pub(super) struct Repeating<Open> {
    /// Opens the source at a frame.
    open: Open,
    /// `None` until the current pass is first read.
    source: Option<Box<dyn Source>>,
    /// The next frame of the current pass. It is negative before the first pass.
    position: i64,
    period: i64,
    has_fades: bool,
}

impl<Open: Fn(i64) -> Result<Box<dyn Source>> + Send> Repeating<Open> {
    /// Starts at `frame`, which is counted from the start of the first pass.
    pub(super) fn new(frame: i64, period: i64, open: Open) -> Self {
        let period = period.max(MIN_PERIOD);
        Self {
            open,
            source: None,
            position: if frame < 0 { frame } else { frame % period },
            period,
            has_fades: false,
        }
    }

    /// Makes each pass fade in and out.
    pub(super) fn with_fades(self) -> Self {
        Self {
            has_fades: true,
            ..self
        }
    }

    /// Fills `out`, which must not reach past the end of the current pass.
    fn read_within_pass(&mut self, out: &mut [Stereo]) -> Result<()> {
        let source = match &mut self.source {
            Some(source) => source,
            None => self.source.insert((self.open)(self.position)?),
        };
        source.read(out)?;
        if self.has_fades {
            self.apply_fades(out);
        }
        self.position += out.len() as i64;
        if self.position == self.period {
            self.position = 0;
            self.source = None;
        }
        Ok(())
    }

    fn apply_fades(&self, frames: &mut [Stereo]) {
        for (position, frame) in (self.position..).zip(frames) {
            let fade_in = position as f32 / FADE_IN_FRAMES;
            let fade_out = (self.period - position) as f32 / FADE_OUT_FRAMES;
            let gain = fade_in.min(fade_out).clamp(0.0, 1.0);
            // Applied twice, because a quadratic fade sounds more even than a linear one.
            apply_gain(frame, gain);
            apply_gain(frame, gain);
        }
    }
}

impl<Open: Fn(i64) -> Result<Box<dyn Source>> + Send> Source for Repeating<Open> {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let mut filled = 0;
        while filled < out.len() {
            let left_in_pass = self.period.saturating_sub(self.position);
            let count = left_in_pass.min((out.len() - filled) as i64) as usize;
            self.read_within_pass(&mut out[filled..][..count])?;
            filled += count;
        }
        Ok(filled)
    }
}
