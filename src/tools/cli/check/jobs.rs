//! Turns the paths that `check` is given into a list of things to check.

use std::path::{Path, PathBuf};

use crate::content::formats::{Files, chart, level};
use crate::content::library::kind::{self, FileKind};

/// Links can make a tree of folders endless.
const MAX_DEPTH: usize = 8;

/// One level, one chart file, or a whole folder of charts.
pub(crate) struct CheckJob {
    /// The file or folder.
    pub path: PathBuf,
    /// What it is checked as.
    pub kind: FileKind,
    /// Whether `--solution` and `--map` are for it. In a whole game they are for the first level only.
    pub gives_outputs: bool,
    /// Whether the story goes on after it.
    pub must_be_won: bool,
}

impl CheckJob {
    /// A job for something that was named, or found in a folder.
    pub(crate) fn new(path: PathBuf, kind: FileKind) -> Self {
        Self {
            path,
            kind,
            gives_outputs: true,
            must_be_won: false,
        }
    }
}

/// The jobs for a file or a folder, levels first. `stated` is the kind that `--as` gives.
pub(crate) fn find_jobs(files: &dyn Files, path: &Path, stated: Option<FileKind>) -> Vec<CheckJob> {
    if !files.is_folder(path) {
        let kind = kind::stated_or_detected(stated, files, path);
        return vec![CheckJob::new(path.to_owned(), kind)];
    }
    let levels = if level::is_layer_folder(files, path) {
        vec![path.to_owned()]
    } else {
        level::list(files, path)
    };
    jobs_in_folder(files, path, levels, stated)
}

/// The jobs for those of `levels` that are no charts, and for the charts in the folder at `path`.
pub(crate) fn jobs_in_folder(
    files: &dyn Files,
    path: &Path,
    mut levels: Vec<PathBuf>,
    stated: Option<FileKind>,
) -> Vec<CheckJob> {
    levels.retain(|level| kind::stated_or_detected(stated, files, level) == FileKind::Level);
    let mut charts = Vec::new();
    if stated != Some(FileKind::Level) {
        find_charts(files, path, &levels, &mut charts);
    }

    let mut jobs = Vec::new();
    for (paths, kind) in [(levels, FileKind::Level), (charts, FileKind::Chart)] {
        jobs.extend(paths.into_iter().map(|path| CheckJob::new(path, kind)));
    }
    jobs
}

/// Adds the largest folders that hold charts but none of `levels`, and the chart files that lie among levels.
fn find_charts(files: &dyn Files, folder: &Path, levels: &[PathBuf], charts: &mut Vec<PathBuf>) {
    let holds_levels = levels.iter().any(|level| level.starts_with(folder));
    if !holds_levels {
        if holds_charts(files, folder, 0) {
            charts.push(folder.to_owned());
        }
        return;
    }
    for entry in files.list(folder) {
        let is_part_of_level = levels.iter().any(|level| entry.path.starts_with(level));
        if is_part_of_level {
            continue;
        }
        if entry.is_folder {
            find_charts(files, &entry.path, levels, charts);
        } else if is_chart(files, &entry.path) {
            charts.push(entry.path);
        }
    }
}

fn holds_charts(files: &dyn Files, folder: &Path, depth: usize) -> bool {
    files.list(folder).iter().any(|entry| {
        if entry.is_folder {
            depth < MAX_DEPTH && holds_charts(files, &entry.path, depth + 1)
        } else {
            is_chart(files, &entry.path)
        }
    })
}

fn is_chart(files: &dyn Files, path: &Path) -> bool {
    chart::is_listed(files, path) && kind::detect(files, path) == FileKind::Chart
}
