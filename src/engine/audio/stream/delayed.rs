//! Puts silence in front of a source.

use crate::base::Result;
use crate::content::model::sound::{SILENCE, Source, Stereo};

/// Silence, and then a source if there is one.
pub(super) struct Delayed {
    pub silent_frames: u64,
    pub source: Option<Box<dyn Source>>,
}

impl Source for Delayed {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        out.fill(SILENCE);
        let mut filled = self.silent_frames.min(out.len() as u64) as usize;
        self.silent_frames -= filled as u64;
        if let Some(source) = &mut self.source {
            filled += source.read(&mut out[filled..])?;
        }
        Ok(filled)
    }
}
