//! Plays the same stretch of a source again and again.

use crate::base::Result;
use crate::content::model::sound::{Source, Stereo};
use crate::engine::audio::SAMPLE_RATE;

/// Shorter stretches are padded to this, so that a tiny file is not opened thousands of times a second.
const SHORTEST_FRAMES: i64 = 4096;
const FADE_IN_FRAMES: f32 = 0.3 * SAMPLE_RATE as f32;
const FADE_OUT_FRAMES: f32 = 1.5 * SAMPLE_RATE as f32;

pub(super) struct Repeating<Open> {
    /// Gives the source from a frame on.
    open: Open,
    source: Option<Box<dyn Source>>,
    /// Negative before the first pass.
    frame: i64,
    period: i64,
    fades: bool,
}

impl<Open: Fn(i64) -> Result<Box<dyn Source>> + Send> Repeating<Open> {
    pub(super) fn plain(frame: i64, period: i64, open: Open) -> Self {
        let period = period.max(SHORTEST_FRAMES);
        Self {
            open,
            source: None,
            frame: if frame < 0 { frame } else { frame % period },
            period,
            fades: false,
        }
    }

    pub(super) fn faded(frame: i64, period: i64, open: Open) -> Self {
        Self {
            fades: true,
            ..Self::plain(frame, period, open)
        }
    }

    fn fade(&self, frames: &mut [Stereo]) {
        for (at, frame) in (self.frame..).zip(frames) {
            let gain = (at as f32 / FADE_IN_FRAMES)
                .min((self.period - at) as f32 / FADE_OUT_FRAMES)
                .clamp(0.0, 1.0);
            *frame = [frame[0] * gain * gain, frame[1] * gain * gain];
        }
    }
}

impl<Open: Fn(i64) -> Result<Box<dyn Source>> + Send> Source for Repeating<Open> {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let mut rest = &mut *out;
        while !rest.is_empty() {
            let count = self
                .period
                .saturating_sub(self.frame)
                .min(rest.len() as i64);
            let (frames, later) = rest.split_at_mut(count as usize);
            let source = match &mut self.source {
                Some(source) => source,
                None => self.source.insert((self.open)(self.frame)?),
            };
            source.read(frames)?;
            if self.fades {
                self.fade(frames);
            }
            self.frame += count;
            if self.frame == self.period {
                (self.frame, self.source) = (0, None);
            }
            rest = later;
        }
        Ok(out.len())
    }
}
