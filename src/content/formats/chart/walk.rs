//! Goes through folders and archives alike, and picks out the charts in each.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::archive::{Archive, is_archive};
use crate::base::{Result, limits};
use crate::content::formats::{Files, extension};

/// The files that lie side by side in a folder, on disk or in an archive.
pub struct Folder<'a> {
    /// What to read them from.
    pub files: &'a dyn Files,
    /// Where it is.
    pub path: &'a Path,
    /// Its files: by name, or in the archive's order.
    pub paths: &'a [PathBuf],
}

impl Folder<'_> {
    /// The files that are meant as charts, in formats that we read or not.
    /// An `.sm` beside its `.ssc` is the same song for older games.
    pub fn charts(&self) -> Vec<&Path> {
        let name = |path: &Path| path.file_stem().unwrap_or_default().to_ascii_lowercase();
        let paths = self.paths.iter().map(PathBuf::as_path);
        let newer: FxHashSet<_> = paths
            .clone()
            .filter(|path| extension(path) == "ssc")
            .map(name)
            .collect();
        let is_superseded = |path: &Path| extension(path) == "sm" && newer.contains(&name(path));
        paths
            .filter(|path| {
                !is_archive(path) && !is_superseded(path) && super::is_listed(self.files, path)
            })
            .collect()
    }
}

/// Takes each folder, or the reason that an archive cannot be opened. It returns whether to go on.
pub type Visit<'a> = dyn FnMut(Result<Folder>) -> bool + 'a;

/// Visits the folder or archive at `path`, and all that are inside it. Returns whether it came to the end.
pub fn walk(files: &dyn Files, path: &Path, visit: &mut Visit) -> bool {
    match is_archive(path) && files.is_file(path) {
        true => walk_archive(Archive::open(files, path), visit),
        false => walk_folder(files, path, &mut Vec::new(), visit),
    }
}

/// What tells a folder from those above it, unless it is a link back to one of them.
type Identity = (Option<u64>, Vec<std::ffi::OsString>);

fn walk_folder(
    files: &dyn Files,
    path: &Path,
    above: &mut Vec<Identity>,
    visit: &mut Visit,
) -> bool {
    let entries = files.list(path);
    let names = entries
        .iter()
        .filter_map(|entry| Some(entry.path.file_name()?.to_owned()))
        .collect();
    let identity = (files.stamp(path), names);
    if identity.0.is_some() && above.contains(&identity) {
        return true;
    }
    if let Err(error) = limits::NESTING.check(above.len() as u64) {
        return visit(Err(error.in_file(path)));
    }
    let (inner, plain): (Vec<_>, Vec<_>) = entries
        .into_iter()
        .partition(|e| e.is_folder || is_archive(&e.path));
    let paths: Vec<_> = plain.into_iter().map(|entry| entry.path).collect();
    above.push(identity);
    let finished = visit(Ok(Folder {
        files,
        path,
        paths: &paths,
    })) && inner.iter().all(|entry| match entry.is_folder {
        true => walk_folder(files, &entry.path, above, visit),
        false => walk_archive(Archive::open(files, &entry.path), visit),
    });
    above.pop();
    finished
}

fn walk_archive(archive: Result<Archive>, visit: &mut Visit) -> bool {
    let archive = match archive {
        Ok(archive) => archive,
        Err(error) => return visit(Err(error)),
    };
    let (inner, plain): (Vec<_>, Vec<_>) =
        archive.paths().iter().partition(|path| is_archive(path));
    let (mut folders, mut places) = (Vec::<(&Path, Vec<PathBuf>)>::new(), FxHashMap::default());
    for path in plain {
        let folder = path.parent().unwrap_or(path);
        let place = *places.entry(folder).or_insert_with(|| {
            folders.push((folder, Vec::new()));
            folders.len() - 1
        });
        folders[place].1.push(path.clone());
    }
    folders.iter().all(|(path, paths)| {
        visit(Ok(Folder {
            files: &archive,
            path,
            paths,
        }))
    }) && inner
        .into_iter()
        .all(|path| walk_archive(archive.open_inner(path), visit))
}
