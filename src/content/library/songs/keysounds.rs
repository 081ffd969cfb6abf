//! Finds and decodes the audio files of a chart's keysounds.

use std::path::Path;

use super::audio::AudioFiles;
use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, chart, sound};
use crate::content::model::chart::Chart;
use crate::content::model::sound::{SILENCE, SoundSample, StoredFrame, Track};

/// About 20 minutes of sound, which takes 200 MB.
const KEYSOUND_FRAMES: Limit = Limit {
    max: 50_000_000,
    what: "frames of sound in one chart's keysounds",
};
/// How many frames are decoded at a time, so that a long file is never held twice.
const BLOCK_FRAMES: usize = 4096;

/// A chart's keysounds, ready to play.
pub(crate) struct LoadedKeysounds {
    /// One for each of the chart's files. One that cannot be read is silent.
    pub samples: Vec<SoundSample>,
    /// Why some are silent.
    pub warning: Option<Diagnostic>,
}

/// Decodes the files that `chart` names for its keysounds. They may be in an archive with it.
pub(crate) fn load_keysounds(files: &dyn Files, chart: &Chart) -> Result<LoadedKeysounds> {
    let Some(keysounds) = &chart.keysounds else {
        return Ok(LoadedKeysounds {
            samples: Vec::new(),
            warning: None,
        });
    };
    chart::through_archives(files, &chart.file, &|files| {
        let folder = chart.file.parent().unwrap_or(Path::new(""));
        let paths = files.list_files(folder);
        let audio_files = AudioFiles::new(folder, &paths);
        let mut samples = Vec::new();
        let mut failures = Vec::new();
        let mut frames_so_far = 0;
        for name in &keysounds.files {
            let decoded = match audio_files.find_by_name(files, &chart.file, name) {
                Some(audio) => decode(files, &audio.path, frames_so_far),
                None => Err(Diagnostic::error(MISSING)),
            };
            match decoded {
                Ok(sample) => {
                    frames_so_far += sample.frames.len() as u64;
                    samples.push(sample);
                }
                Err(error) => {
                    failures.push((name.as_str(), error.message));
                    samples.push(SoundSample::default());
                }
            }
        }
        let warning = summary(&failures).map(|warning| warning.in_file(&chart.file));
        Ok(LoadedKeysounds { samples, warning })
    })
}

const MISSING: &str = "the file is missing";

/// A warning if any of the files of the keysounds of `chart` is missing.
pub(super) fn check_keysounds(
    files: &dyn Files,
    chart: &Chart,
    audio_files: &AudioFiles,
) -> Option<Diagnostic> {
    let mut failures = Vec::new();
    for name in &chart.keysounds.as_ref()?.files {
        if audio_files.find_by_name(files, &chart.file, name).is_none() {
            failures.push((name.as_str(), MISSING.to_owned()));
        }
    }
    summary(&failures)
}

fn decode(files: &dyn Files, path: &Path, frames_so_far: u64) -> Result<SoundSample> {
    let Track::Recording(recording) = sound::read(files, path)? else {
        return Err(Diagnostic::error("it is a score, and not a recording"));
    };
    KEYSOUND_FRAMES.check(frames_so_far + recording.frames())?;
    let mut frames = vec![StoredFrame::default(); recording.frames() as usize];
    let mut decoder = recording.decode_from(0)?;
    let mut block = [SILENCE; BLOCK_FRAMES];
    for part in frames.chunks_mut(BLOCK_FRAMES) {
        decoder.read(&mut block)?;
        for (stored, &frame) in part.iter_mut().zip(&block) {
            *stored = frame.into();
        }
    }
    let sample_rate = recording.sample_rate();
    Ok(SoundSample {
        frames,
        sample_rate,
    })
}

/// One warning for all `failures`, each a file's name and the cause.
fn summary(failures: &[(&str, String)]) -> Option<Diagnostic> {
    let ((name, cause), others) = failures.split_first()?;
    let message = match others.len() {
        0 => format!("the keysound '{name}' is silent: {cause}"),
        count => format!("the keysound '{name}' and {count} more are silent: {cause}"),
    };
    Some(Diagnostic::warning(message))
}
