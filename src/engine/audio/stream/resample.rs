//! Changes a source's sample rate without moving it in time.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, SincInterpolationType,
    WindowFunction,
};

use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{SILENCE, Source, Stereo};

const CHANNELS: usize = 2;
const FILTER_TAPS: usize = 128;
const CHUNK_FRAMES: usize = 1024;

/// `source` with `ratio` frames for each of its own.
pub(super) fn resample(source: Box<dyn Source>, ratio: f64) -> Result<Box<dyn Source>> {
    if ratio == 1.0 {
        return Ok(source);
    }
    Ok(Box::new(Resampled::new(source, ratio)?))
}

struct Resampled {
    source: Box<dyn Source>,
    resampler: Async<f32>,
    ratio: f64,
    input: Vec<Stereo>,
    output: Vec<Stereo>,
    /// The next frame of `output`. It starts past the end by the filter's delay, so that the delay is skipped.
    output_position: usize,
    /// How many frames were read from the source, not counting the silence after its end.
    frames_read: u64,
    /// How many were given out, counted in the same way.
    frames_written: u64,
}

impl Resampled {
    fn new(source: Box<dyn Source>, ratio: f64) -> Result<Self> {
        let filter = SincInterpolationParameters::new(FILTER_TAPS, WindowFunction::BlackmanHarris2)
            .interpolation(SincInterpolationType::Linear);
        let resampler = Async::new_sinc(
            ratio,
            1.0,
            &filter,
            CHUNK_FRAMES,
            CHANNELS,
            FixedAsync::Output,
        )
        .map_err(resampling_error)?;
        // Rubato's first frame already lies one step into the input, which `output_delay` leaves out.
        let delay = (FILTER_TAPS as f64 / 2.0 * ratio - 1.0).round() as usize;
        Ok(Self {
            source,
            resampler,
            ratio,
            input: Vec::new(),
            output: vec![SILENCE; CHUNK_FRAMES],
            output_position: CHUNK_FRAMES + delay,
            frames_read: 0,
            frames_written: 0,
        })
    }

    /// Replaces `output` by the next chunk.
    fn refill(&mut self) -> Result<()> {
        let input_frames = self.resampler.input_frames_next();
        self.input.resize(input_frames, SILENCE);
        let read = self.source.read(&mut self.input)?;
        self.frames_read += read as u64;

        let input = InterleavedSlice::new(self.input.as_flattened(), CHANNELS, input_frames)
            .map_err(resampling_error)?;
        let mut output =
            InterleavedSlice::new_mut(self.output.as_flattened_mut(), CHANNELS, CHUNK_FRAMES)
                .map_err(resampling_error)?;
        self.resampler
            .process_into_buffer(&input, &mut output, None)
            .map_err(resampling_error)?;
        self.output_position -= CHUNK_FRAMES;
        Ok(())
    }
}

impl Source for Resampled {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let mut filled = 0;
        while filled < out.len() {
            while self.output_position >= CHUNK_FRAMES {
                self.refill()?;
            }
            let available = &self.output[self.output_position..];
            let count = available.len().min(out.len() - filled);
            out[filled..][..count].copy_from_slice(&available[..count]);
            self.output_position += count;
            filled += count;
        }
        let frames_due = (self.frames_read as f64 * self.ratio).round() as u64;
        let written = (frames_due - self.frames_written).min(filled as u64);
        self.frames_written += written;
        Ok(written as usize)
    }
}

fn resampling_error(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the audio cannot be resampled: {error}"))
}
