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
}

/// The jobs for a file or a folder, levels first. `stated` is the kind that `--as` gives.
pub(crate) fn find_jobs(files: &dyn Files, path: &Path, stated: Option<FileKind>) -> Vec<CheckJob> {
    if !files.is_folder(path) {
        return vec![CheckJob {
            path: path.to_owned(),
            kind: kind::stated_or_detected(stated, files, path),
        }];
    }
    let mut levels = if level::is_layer_folder(files, path) {
        vec![path.to_owned()]
    } else {
        level::list(files, path)
    };
    levels.retain(|level| kind::stated_or_detected(stated, files, level) == FileKind::Level);
    let mut charts = Vec::new();
    if stated != Some(FileKind::Level) {
        find_charts(files, path, &levels, &mut charts);
    }

    let mut jobs = Vec::new();
    for (paths, kind) in [(levels, FileKind::Level), (charts, FileKind::Chart)] {
        jobs.extend(paths.into_iter().map(|path| CheckJob { path, kind }));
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
