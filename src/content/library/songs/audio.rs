//! Finds a chart's audio, though its name may differ from the one that the chart gives.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, beside, chart, extension, sound, text};
use crate::content::model::chart::Chart;
use crate::content::model::sound::Track;

/// Where a chart's audio is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audio {
    /// The file.
    pub path: PathBuf,
    /// Why this one, if it is not the one that the chart names.
    pub guess: Option<String>,
}

/// The audio files in one folder.
pub(super) struct AudioFiles<'a> {
    /// By name without its extension, the preferred format first.
    by_stem: FxHashMap<String, Vec<&'a Path>>,
    is_a_songs_own: bool,
}

fn folded(name: Option<&std::ffi::OsStr>) -> String {
    text::file_name(name.unwrap_or_default())
        .to_lowercase()
        .nfc()
        .collect()
}

/// Whether `path` is named as an audio file or a score is.
pub fn is_audio(path: &Path) -> bool {
    sound::EXTENSIONS.contains(&extension(path).as_str())
}

impl<'a> AudioFiles<'a> {
    pub fn among(folder: &Path, paths: &'a [PathBuf]) -> Self {
        let mut by_stem = FxHashMap::<_, Vec<_>>::default();
        let rank = |path: &Path| {
            sound::EXTENSIONS
                .iter()
                .position(|known| *known == extension(path))
        };
        for path in paths.iter().filter(|path| is_audio(path)) {
            by_stem
                .entry(folded(path.file_stem()))
                .or_default()
                .push(path.as_path());
        }
        by_stem
            .values_mut()
            .for_each(|paths| paths.sort_by_key(|path| rank(path)));
        let whole = std::path::absolute(folder.join(".")).unwrap_or_default();
        Self {
            by_stem,
            is_a_songs_own: folded(whole.file_name()) != "charts",
        }
    }

    /// The audio for the chart in `file`, which names it as `named`.
    pub fn find(&self, files: &dyn Files, file: &Path, named: Option<&str>) -> Option<Audio> {
        let with_stem = |path: &Path| self.by_stem.get(&folded(path.file_stem()));
        let guessed = |path: &Path, why: &str| {
            let name = path.file_name().unwrap_or_default().display();
            Audio {
                path: path.to_owned(),
                guess: Some(format!("the audio is '{name}', {why}")),
            }
        };
        if let Some(wanted) = named.map(|named| beside(file, named)) {
            let alike = with_stem(&wanted).map_or(&[][..], Vec::as_slice);
            let is_here = named.is_some_and(|named| !named.contains(['/', '\\']));
            let same = alike
                .iter()
                .find(|path| is_here && extension(path) == extension(&wanted));
            if let Some(path) = same
                .map(|path| path.to_path_buf())
                .or_else(|| files.is_file(&wanted).then_some(wanted))
            {
                return Some(Audio { path, guess: None });
            }
            if let Some(path) = alike.first() {
                return Some(guessed(
                    path,
                    "the nearest to the name that the chart gives",
                ));
            }
        }
        let only = self
            .by_stem
            .values()
            .next()
            .filter(|_| self.by_stem.len() == 1 && self.is_a_songs_own);
        let namesake = with_stem(file).map(|paths| guessed(paths[0], "which has the chart's name"));
        namesake.or_else(|| Some(guessed(only?[0], "the only audio in the song's folder")))
    }
}

/// The audio of each chart, where there is any.
pub fn find_all_audio(files: &dyn Files, charts: &[Chart]) -> Vec<Option<Audio>> {
    let in_folder = |charts: &[Chart]| {
        let folder = charts[0].file.parent().unwrap_or(Path::new(""));
        let found = chart::within(files, &charts[0].file, &mut |files| {
            let paths: Vec<_> = files
                .list(folder)
                .into_iter()
                .filter(|e| !e.is_folder)
                .map(|e| e.path)
                .collect();
            let audio = AudioFiles::among(folder, &paths);
            Ok(charts
                .iter()
                .map(|chart| audio.find(files, &chart.file, chart.audio.as_deref()))
                .collect())
        });
        found.unwrap_or_else(|_| vec![None; charts.len()])
    };
    charts
        .chunk_by(|a, b| a.file.parent() == b.file.parent())
        .flat_map(in_folder)
        .collect()
}

/// The audio at `path`, which may be in an archive.
pub fn load_audio(files: &dyn Files, path: &Path) -> Result<Track> {
    chart::within(files, path, &mut |files| sound::read(files, path))
}

/// The error for audio that a chart names as `named` and that is nowhere to be found.
pub fn missing(named: &str) -> Diagnostic {
    Diagnostic::error(format!("the audio '{named}' is missing"))
}
