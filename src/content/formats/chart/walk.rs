//! Walks through folders and archives alike, and picks out the chart files in each.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::archive::{Archive, is_archive};
use super::format::is_listed;
use crate::base::Result;
use crate::base::limits::NESTING;
use crate::content::formats::{Files, FolderEntry, extension};

/// One folder, on disk or in an archive.
pub(crate) struct SongFolder<'a> {
    /// What to read its files from.
    pub files: &'a dyn Files,
    /// Where it is.
    pub path: &'a Path,
    /// Its files, sorted by name or in the archive's order.
    pub paths: Vec<PathBuf>,
}

impl SongFolder<'_> {
    /// The files that are meant as charts, whether their format is supported or not.
    pub(crate) fn chart_paths(&self) -> Vec<&Path> {
        let mut ssc_names = FxHashSet::default();
        for path in &self.paths {
            if extension(path) == "ssc" {
                ssc_names.insert(lowercase_stem(path));
            }
        }
        let mut charts = Vec::new();
        for path in &self.paths {
            // An `.sm` beside an `.ssc` of the same name is a copy for older games.
            let is_copy = extension(path) == "sm" && ssc_names.contains(&lowercase_stem(path));
            if !is_copy && !is_archive(path) && is_listed(self.files, path) {
                charts.push(path.as_path());
            }
        }
        charts
    }
}

fn lowercase_stem(path: &Path) -> OsString {
    path.file_stem().unwrap_or_default().to_ascii_lowercase()
}

/// Is given each folder, or the error that keeps one from being opened. It can end the walk.
pub(crate) type FolderVisitor<'a> = dyn FnMut(Result<SongFolder>) -> ControlFlow<()> + 'a;

/// Visits the folder or archive at `path`, and then all that are inside it.
pub(crate) fn walk(files: &dyn Files, path: &Path, visit: &mut FolderVisitor) -> ControlFlow<()> {
    if is_archive(path) && files.is_file(path) {
        walk_archive(Archive::open(files, path), visit)
    } else {
        walk_folder(files, path, &mut Vec::new(), visit)
    }
}

/// Recognises a link that leads back to a folder above it: both have the same time stamp and contents.
#[derive(PartialEq)]
struct FolderSignature {
    stamp: Option<u64>,
    names: Vec<OsString>,
}

impl FolderSignature {
    fn new(stamp: Option<u64>, entries: &[FolderEntry]) -> Self {
        let names = entries.iter().filter_map(|entry| entry.path.file_name());
        Self {
            stamp,
            names: names.map(OsString::from).collect(),
        }
    }
}

fn walk_folder(
    files: &dyn Files,
    path: &Path,
    ancestors: &mut Vec<FolderSignature>,
    visit: &mut FolderVisitor,
) -> ControlFlow<()> {
    let entries = files.list(path);
    let signature = FolderSignature::new(files.stamp(path), &entries);
    if signature.stamp.is_some() && ancestors.contains(&signature) {
        return ControlFlow::Continue(());
    }
    if let Err(error) = NESTING.check(ancestors.len() as u64) {
        return visit(Err(error.in_file(path)));
    }

    let mut paths = Vec::new();
    let mut children = Vec::new();
    for entry in entries {
        if entry.is_folder || is_archive(&entry.path) {
            children.push(entry);
        } else {
            paths.push(entry.path);
        }
    }
    visit(Ok(SongFolder { files, path, paths }))?;

    ancestors.push(signature);
    for child in children {
        if child.is_folder {
            walk_folder(files, &child.path, ancestors, visit)?;
        } else {
            walk_archive(Archive::open(files, &child.path), visit)?;
        }
    }
    ancestors.pop();
    ControlFlow::Continue(())
}

fn walk_archive(archive: Result<Archive>, visit: &mut FolderVisitor) -> ControlFlow<()> {
    let archive = match archive {
        Ok(archive) => archive,
        Err(error) => return visit(Err(error)),
    };
    for folder in folders_in(&archive) {
        visit(Ok(folder))?;
    }
    for path in archive.paths() {
        if is_archive(path) {
            walk_archive(archive.open_inner(path), visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// An archive's files by folder, without the archives among them. Everything keeps the archive's order.
fn folders_in<'a>(archive: &'a Archive) -> Vec<SongFolder<'a>> {
    let mut folders = Vec::new();
    let mut indices = FxHashMap::default();
    for path in archive.paths() {
        if is_archive(path) {
            continue;
        }
        let parent = path.parent().unwrap_or(path);
        let index = *indices.entry(parent).or_insert(folders.len());
        if index == folders.len() {
            folders.push(SongFolder {
                files: archive,
                path: parent,
                paths: Vec::new(),
            });
        }
        folders[index].paths.push(path.clone());
    }
    folders
}
