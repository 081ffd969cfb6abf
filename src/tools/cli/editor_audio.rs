//! Gives a converted chart audio that other games' editors can find and play.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use crate::base::{Diagnostic, Result};
use crate::content::formats::{absolute, chart, extension};
use crate::content::library::{GameFiles, songs};
use crate::content::model::chart::{Song, SourceGame};
use crate::content::model::sound::{SILENCE, Track};
use crate::engine::audio::SAMPLE_RATE;
use crate::engine::audio::stream::Cue;
use crate::engine::audio::synth::SampleBank;

const BLOCK_FRAMES: usize = 4096;

/// A score, and the WAV file that is to hold its sound.
pub(super) struct ScoreRendering {
    pub path: PathBuf,
    track: Track,
}

/// If `out` is another game's file, makes each chart of `song` name its audio, since editors do not guess it.
/// A chart whose audio is a score names a WAV file instead. Returns those files, which are still to be written.
pub(super) fn prepare(files: &GameFiles, song: &mut Song, out: &Path) -> Vec<ScoreRendering> {
    let mut renderings: Vec<ScoreRendering> = Vec::new();
    if chart::game_of_format(out) == SourceGame::Tilebeat {
        return renderings;
    }
    let found = songs::find_all_audio(files, &song.charts);
    for (chart, audio) in song.charts.iter_mut().zip(found) {
        let Some(audio) = audio else { continue };
        if audio.guess.is_some() {
            let name = audio.path.file_name().unwrap_or_default();
            chart.audio = Some(name.to_string_lossy().into_owned());
        }
        if extension(&audio.path) != "score" || chart::is_in_archive(chart) {
            continue;
        }
        let Ok(track) = songs::load_audio(files, &audio.path) else {
            continue;
        };
        let path = wav_path(&audio.path, out);
        chart.audio = Some(path.to_string_lossy().into_owned());
        if !renderings.iter().any(|known| known.path == path) {
            renderings.push(ScoreRendering { path, track });
        }
    }
    renderings
}

/// Beside `out`, unless the score is there too: the song's other charts would take the WAV for their audio.
fn wav_path(score: &Path, out: &Path) -> PathBuf {
    let name = format!("{}.wav", chart::stem(score));
    let out = absolute(out);
    if out.parent() == absolute(score).parent() {
        out.with_file_name("rendered").join(name)
    } else {
        out.with_file_name(name)
    }
}

impl ScoreRendering {
    /// The file's bytes: 16-bit stereo.
    pub(super) fn to_wav(&self) -> Result<Vec<u8>> {
        let unwritable =
            |error| Diagnostic::error(format!("cannot be written: {error}")).in_file(&self.path);
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, format).map_err(unwritable)?;
        let mut source = Cue::new(&self.track).open(0, &SampleBank::default())?;
        let frames = self.track.length().seconds() * f64::from(SAMPLE_RATE);
        let mut block = [SILENCE; BLOCK_FRAMES];
        for _ in 0..(frames as usize).div_ceil(BLOCK_FRAMES) {
            source.read(&mut block)?;
            for sample in block.as_flattened() {
                let value = (sample * f32::from(i16::MAX)) as i16;
                writer.write_sample(value).map_err(unwritable)?;
            }
        }
        writer.finalize().map_err(unwritable)?;
        Ok(bytes.into_inner())
    }
}
