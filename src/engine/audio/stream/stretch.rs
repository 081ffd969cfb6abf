//! Changes a source's speed and keeps its pitch.

use timestretch::{
    Parameters, PreparedSession, ProcessStatus, RatioConstraint, SessionConfig, SessionError,
    StreamSession, TempoRate,
};

use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{SILENCE, Source, Stereo};
use crate::engine::audio::frames::SAMPLE_RATE;

const CHANNELS: usize = 2;
/// How many steps the stretcher takes before its output is collected.
const WORK_QUOTA: usize = 32;

/// `source`, which is at [`SAMPLE_RATE`], at `rate` times its speed.
pub(super) fn stretch(source: Box<dyn Source>, rate: f64) -> Result<Box<dyn Source>> {
    let tempo = TempoRate::new(rate).map_err(stretching_error)?;
    let config = SessionConfig {
        source_sample_rate: SAMPLE_RATE,
        output_sample_rate: SAMPLE_RATE,
        channels: CHANNELS,
        parameters: Parameters {
            // One of the two is rounded. A few cents of pitch are not heard, but a rounded tempo drifts off the notes.
            constraint: RatioConstraint::PreserveDuration,
            ..Parameters::keylock(tempo)
        },
        ..SessionConfig::default()
    };
    let session = PreparedSession::new(config).map_err(stretching_error)?;
    Ok(Box::new(Stretched {
        source,
        session: session.activate(),
        rate,
        input: Vec::new(),
        frames_read: 0,
        frames_written: 0,
    }))
}

struct Stretched {
    source: Box<dyn Source>,
    session: StreamSession,
    rate: f64,
    input: Vec<Stereo>,
    /// How many frames were read from the source, not counting the silence after its end.
    frames_read: u64,
    /// How many were given out, counted in the same way.
    frames_written: u64,
}

impl Stretched {
    /// Lets the stretcher work, and gives it more of the source if it asks.
    fn advance(&mut self) -> Result<()> {
        let status = self.session.advance(WORK_QUOTA).status;
        if let Some(fault) = self.session.fault() {
            return Err(stretching_error(fault));
        }
        if status == ProcessStatus::NeedSource
            && let Some(request) = self.session.source_request()
        {
            self.input.resize(request.frames, SILENCE);
            self.frames_read += self.source.read(&mut self.input)? as u64;
            self.session
                .supply(request, self.input.as_flattened())
                .map_err(stretching_error)?;
        }
        Ok(())
    }

    /// Moves what is ready into `out`. Returns how many frames that was.
    fn collect(&mut self, out: &mut [Stereo]) -> Result<usize, SessionError> {
        let stamp = self.session.read_output(out.as_flattened_mut())?;
        self.session.acknowledge(stamp.consumed(stamp.frames)?)?;
        Ok(stamp.frames)
    }
}

impl Source for Stretched {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let mut filled = 0;
        while filled < out.len() {
            self.advance()?;
            filled += self.collect(&mut out[filled..]).map_err(stretching_error)?;
        }
        let frames_due = (self.frames_read as f64 / self.rate).round() as u64;
        let written = (frames_due - self.frames_written).min(filled as u64);
        self.frames_written += written;
        Ok(written as usize)
    }
}

fn stretching_error(error: SessionError) -> Diagnostic {
    Diagnostic::error(format!("the audio's speed cannot be changed: {error}"))
}
