//! What a chart that is written to another folder must call its audio and its picture.

use std::path::{self, Path};

use path_clean::PathClean;

use super::archive::is_archive;
use crate::content::formats::beside;
use crate::content::model::chart::Chart;

/// Whether the chart was read from an archive.
pub(crate) fn is_in_archive(chart: &Chart) -> bool {
    chart.file.ancestors().any(is_archive)
}

/// What a file at `new_file` must call the file that `chart` calls `name`.
pub(super) fn moved_name(name: &str, chart: &Chart, new_file: &Path) -> String {
    // No path leads into an archive.
    if is_in_archive(chart) {
        return name.to_owned();
    }
    let target = beside(&chart.file, name);
    relative_path(&target, new_file).unwrap_or_else(|| name.to_owned())
}

fn relative_path(target: &Path, from_file: &Path) -> Option<String> {
    let target = path::absolute(target).ok()?.clean();
    let from_file = path::absolute(from_file).ok()?.clean();
    let relative = pathdiff::diff_paths(target, from_file.parent()?)?;
    Some(relative.to_string_lossy().replace('\\', "/"))
}
