//! Changes a source's sample rate without moving it in time.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, SincInterpolationType,
    WindowFunction,
};

use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{Source, Stereo};

const FILTER_TAPS: usize = 128;
const CHUNK_FRAMES: usize = 1024;

pub(super) struct Resampled {
    source: Box<dyn Source>,
    resampler: Async<f32>,
    input: Vec<Stereo>,
    output: Vec<Stereo>,
    /// Frames of `output` that are used up. It starts past the end, by the filter's delay.
    taken: usize,
    ratio: f64,
    /// Frames of sound that were read from the source, and that were given out.
    sound_in: u64,
    sound_out: u64,
}

fn failed(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the audio cannot be resampled: {error}"))
}

impl Resampled {
    /// `source` with `ratio` frames for each of its own.
    pub(super) fn wrap(source: Box<dyn Source>, ratio: f64) -> Result<Box<dyn Source>> {
        if ratio == 1.0 {
            return Ok(source);
        }
        let filter = SincInterpolationParameters::new(FILTER_TAPS, WindowFunction::BlackmanHarris2)
            .interpolation(SincInterpolationType::Linear);
        let resampler = Async::new_sinc(ratio, 1.0, &filter, CHUNK_FRAMES, 2, FixedAsync::Output)
            .map_err(failed)?;
        // Rubato's first frame already lies one step into the input, which `output_delay` leaves out.
        let delay = (FILTER_TAPS as f64 / 2.0 * ratio - 1.0).round() as usize;
        let (input, output) = (Vec::new(), vec![[0.0; 2]; CHUNK_FRAMES]);
        Ok(Box::new(Self {
            source,
            resampler,
            input,
            output,
            taken: CHUNK_FRAMES + delay,
            ratio,
            sound_in: 0,
            sound_out: 0,
        }))
    }

    fn refill(&mut self) -> Result<()> {
        let frames = self.resampler.input_frames_next();
        self.input.resize(frames, [0.0; 2]);
        self.sound_in += self.source.read(&mut self.input)? as u64;
        let input = InterleavedSlice::new(self.input.as_flattened(), 2, frames).map_err(failed)?;
        let mut output = InterleavedSlice::new_mut(self.output.as_flattened_mut(), 2, CHUNK_FRAMES)
            .map_err(failed)?;
        self.resampler
            .process_into_buffer(&input, &mut output, None)
            .map_err(failed)?;
        self.taken -= CHUNK_FRAMES;
        Ok(())
    }
}

impl Source for Resampled {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let mut filled = 0;
        while filled < out.len() {
            while self.taken >= CHUNK_FRAMES {
                self.refill()?;
            }
            let count = (CHUNK_FRAMES - self.taken).min(out.len() - filled);
            out[filled..][..count].copy_from_slice(&self.output[self.taken..][..count]);
            self.taken += count;
            filled += count;
        }
        let sound = ((self.sound_in as f64 * self.ratio).round() as u64 - self.sound_out)
            .min(filled as u64);
        self.sound_out += sound;
        Ok(sound as usize)
    }
}
