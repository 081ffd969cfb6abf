//! Finds a chart's audio, even if its name differs from the one that the chart gives.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, beside, chart, extension, sound, text};
use crate::content::model::chart::Chart;
use crate::content::model::sound::Track;

/// The audio file that was found for a chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChartAudio {
    /// Where it is.
    pub path: PathBuf,
    /// Why it was chosen, if it is not the file that the chart names.
    pub guess: Option<String>,
}

impl ChartAudio {
    fn named(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            guess: None,
        }
    }

    fn guessed(path: &Path, reason: &str) -> Self {
        let name = path.file_name().unwrap_or_default().display();
        Self {
            path: path.to_owned(),
            guess: Some(format!("the audio is '{name}', {reason}")),
        }
    }
}

/// The audio files in one folder.
pub(super) struct AudioFiles {
    /// By the [`normalised`] name without its extension. Each list starts with the preferred format.
    by_stem: FxHashMap<String, Vec<PathBuf>>,
    /// The files directly in `charts/` belong to different songs.
    is_charts_folder: bool,
}

impl AudioFiles {
    /// The audio among `paths`, the files in `folder`.
    pub(crate) fn new(folder: &Path, paths: &[PathBuf]) -> Self {
        let mut by_stem: FxHashMap<String, Vec<PathBuf>> = FxHashMap::default();
        for path in paths {
            if is_audio(path) {
                let stem = normalised(path.file_stem());
                by_stem.entry(stem).or_default().push(path.clone());
            }
        }
        for paths in by_stem.values_mut() {
            paths.sort_by_key(|path| format_rank(path));
        }
        let absolute = std::path::absolute(folder.join(".")).unwrap_or_default();
        Self {
            by_stem,
            is_charts_folder: normalised(absolute.file_name()) == "charts",
        }
    }

    /// The audio for a chart in `chart_file` that calls it `name`.
    pub(crate) fn find(
        &self,
        files: &dyn Files,
        chart_file: &Path,
        name: Option<&str>,
    ) -> Option<ChartAudio> {
        if let Some(name) = name
            && let Some(audio) = self.find_by_name(files, chart_file, name)
        {
            return Some(audio);
        }
        if let Some(path) = self.with_stem_of(chart_file).first() {
            return Some(ChartAudio::guessed(path, "which has the chart's name"));
        }
        if self.by_stem.len() == 1 && !self.is_charts_folder {
            let path = self.by_stem.values().flatten().next()?;
            return Some(ChartAudio::guessed(
                path,
                "the only audio in the song's folder",
            ));
        }
        None
    }

    /// The music of `chart`. A chart with keysounds has none unless it names it, since a guess could be a keysound.
    pub(crate) fn find_music(&self, files: &dyn Files, chart: &Chart) -> Option<ChartAudio> {
        if chart.keysounds.is_some() {
            return self.find_by_name(files, &chart.file, chart.audio.as_deref()?);
        }
        self.find(files, &chart.file, chart.audio.as_deref())
    }

    /// The file called `name` beside `chart_file`, in any letter case, or else with another extension.
    pub(super) fn find_by_name(
        &self,
        files: &dyn Files,
        chart_file: &Path,
        name: &str,
    ) -> Option<ChartAudio> {
        let wanted = beside(chart_file, name);
        let similar = self.with_stem_of(&wanted);
        let is_in_this_folder = !name.contains(['/', '\\']);
        if is_in_this_folder
            && let Some(path) = similar
                .iter()
                .find(|path| extension(path) == extension(&wanted))
        {
            return Some(ChartAudio::named(path));
        }
        if files.is_file(&wanted) {
            return Some(ChartAudio::named(&wanted));
        }
        let path = similar.first()?;
        Some(ChartAudio::guessed(
            path,
            "the nearest to the name that the chart gives",
        ))
    }

    fn with_stem_of(&self, path: &Path) -> &[PathBuf] {
        match self.by_stem.get(&normalised(path.file_stem())) {
            Some(paths) => paths,
            None => &[],
        }
    }
}

/// A name in lower case, with its accents composed. macOS stores them apart from their letters.
fn normalised(name: Option<&OsStr>) -> String {
    let name = text::file_name(name.unwrap_or_default());
    name.to_lowercase().nfc().collect()
}

fn format_rank(path: &Path) -> Option<usize> {
    let extension = extension(path);
    sound::EXTENSIONS
        .iter()
        .position(|known| *known == extension)
}

/// Whether a file has the extension of a recording or a score.
pub(crate) fn is_audio(path: &Path) -> bool {
    format_rank(path).is_some()
}

/// The audio of each chart, where there is any.
pub(crate) fn find_all_audio(files: &dyn Files, charts: &[Chart]) -> Vec<Option<ChartAudio>> {
    let mut found = Vec::new();
    for neighbours in charts.chunk_by(|a, b| a.file.parent() == b.file.parent()) {
        let search = |files: &dyn Files| Ok(find_in_one_folder(files, neighbours));
        match chart::through_archives(files, &neighbours[0].file, &search) {
            Ok(audio) => found.extend(audio),
            Err(_) => found.resize(found.len() + neighbours.len(), None),
        }
    }
    found
}

fn find_in_one_folder(files: &dyn Files, charts: &[Chart]) -> Vec<Option<ChartAudio>> {
    let folder = charts[0].file.parent().unwrap_or(Path::new(""));
    let paths = files.list_files(folder);
    let audio_files = AudioFiles::new(folder, &paths);
    let find = |chart: &Chart| audio_files.find_music(files, chart);
    charts.iter().map(find).collect()
}

/// Reads the audio at `path`, which may be in an archive.
pub(crate) fn load_audio(files: &dyn Files, path: &Path) -> Result<Track> {
    chart::through_archives(files, path, &|files| sound::read(files, path))
}

/// The error for audio that a chart calls `name` and that cannot be found.
pub(crate) fn missing_audio(name: &str) -> Diagnostic {
    Diagnostic::error(format!("the audio '{name}' is missing"))
}
