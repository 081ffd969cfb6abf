//! Saves edits in a level's sidecars, and takes them back.

use std::fs;
use std::path::{Path, PathBuf};

use super::{GameFiles, write_atomically};
use crate::base::{Diagnostic, Result};
use crate::content::formats::Files;
use crate::content::formats::level::{
    FOLDER_SIDECAR, LevelAddress, edit_sidecar, own_sidecar_path, parse_sidecar,
};
use crate::content::model::map::{SaveScope, SidecarEdit};

/// A sidecar before and after a save.
pub(crate) struct SidecarChange {
    pub path: PathBuf,
    /// None if there was no such file.
    before: Option<Vec<u8>>,
    after: Vec<u8>,
}

impl SidecarChange {
    /// What `edits` make of the file as it is now. Nothing is written yet.
    fn new(files: &GameFiles, path: PathBuf, edits: &[SidecarEdit]) -> Result<Self> {
        let before = read_if_present(files, &path)?;
        let after = edit_sidecar(before.as_deref().unwrap_or_default(), &path, edits)?;
        let path = files.on_disk(&path).unwrap_or(path);
        // An atomic write replaces the file, which its permissions would not prevent.
        if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(Diagnostic::error("it is read-only").in_file(path));
        }
        Ok(Self {
            path,
            before,
            after,
        })
    }

    fn revert(&self) -> Result<()> {
        match &self.before {
            Some(bytes) => write_atomically(&self.path, bytes),
            None => fs::remove_file(&self.path).map_err(|error| {
                Diagnostic::error(format!("cannot be removed: {error}")).in_file(&self.path)
            }),
        }
    }
}

/// Writes `edits` into the sidecars of `level`: all of them, or after an error none.
pub(crate) fn save_edits(
    files: &GameFiles,
    level: &Path,
    edits: &[SidecarEdit],
    scope: SaveScope,
) -> Result<Vec<SidecarChange>> {
    let Some(level) = files.on_disk(&LevelAddress::parse(level).file) else {
        let message = "it is built into the program; 'tilebeat convert' makes a copy to work on";
        return Err(Diagnostic::error(message).in_file(level));
    };
    let own_path = own_sidecar_path(&level);
    let own_bytes = read_if_present(files, &own_path)?.unwrap_or_default();
    let own_sidecar = parse_sidecar(&own_bytes, &own_path)?;

    let mut own_edits = Vec::new();
    let mut shared_edits = Vec::new();
    for edit in edits {
        let is_shared = scope == SaveScope::Folder && !edit.is_for_one_map;
        if is_shared {
            shared_edits.push(edit.clone());
        }
        // The level's own sidecar wins over the folder's, so it must not go on saying something else.
        let replaces_own_edit = own_edits.iter().any(|own| edit.has_key_of(own));
        if !is_shared || replaces_own_edit || edit.is_contested_by(&own_sidecar) {
            own_edits.push(edit.clone());
        }
    }

    let folder_path = own_path.with_file_name(FOLDER_SIDECAR);
    let mut changes = Vec::new();
    for (path, edits) in [(folder_path, shared_edits), (own_path, own_edits)] {
        if !edits.is_empty() {
            changes.push(SidecarChange::new(files, path, &edits)?);
        }
    }
    for (index, change) in changes.iter().enumerate() {
        if let Err(error) = write_atomically(&change.path, &change.after) {
            revert_save(&changes[..index])?;
            return Err(error);
        }
    }
    Ok(changes)
}

/// Puts the files of a save back as they were, unless one of them has been edited since.
pub(crate) fn revert_save(changes: &[SidecarChange]) -> Result<()> {
    for change in changes {
        if !fs::read(&change.path).is_ok_and(|bytes| bytes == change.after) {
            let message = "it has changed since that save, so it is left as it is";
            return Err(Diagnostic::error(message).in_file(&change.path));
        }
    }
    for change in changes {
        change.revert()?;
    }
    Ok(())
}

/// Writes edits that could not be saved into a file of their own in `folder`, and returns its path.
pub(crate) fn set_edits_aside(
    folder: &Path,
    level: &Path,
    edits: &[SidecarEdit],
) -> Result<PathBuf> {
    let sidecar = own_sidecar_path(level);
    let name = sidecar.file_name().unwrap_or_default();
    let mut path = folder.join(name);
    let bytes = edit_sidecar(b"", &path, edits)?;
    let mut number = 1;
    while fs::read(&path).is_ok_and(|other| other != bytes) {
        number += 1;
        path = folder.join(format!("{number}-{}", name.display()));
    }
    write_atomically(&path, &bytes)?;
    Ok(path)
}

fn read_if_present(files: &GameFiles, path: &Path) -> Result<Option<Vec<u8>>> {
    if !files.is_file(path) {
        return Ok(None);
    }
    Ok(Some(files.read(path)?.into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn save_view(files: &GameFiles, level: &Path) -> Result<Vec<SidecarChange>> {
        let edits = [SidecarEdit::new(&[], "view", "top")];
        save_edits(files, level, &edits, SaveScope::Map)
    }

    #[test]
    fn a_built_in_level_gets_no_sidecar() {
        let folder = tempfile::tempdir().unwrap();
        let files = GameFiles::new([folder.path().to_owned()]);
        let level = folder.path().join("maps/starter.tmx");
        assert!(files.is_file(&level));
        let error = save_view(&files, &level).err().unwrap();
        assert!(error.message.contains("built into"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_sidecar_is_found_in_any_letter_case_and_kept_if_it_is_read_only() {
        let folder = tempfile::tempdir().unwrap();
        let files = GameFiles::default();
        let level = folder.path().join("cave.tmx");
        let sidecar = folder.path().join("Cave.TMX.toml");
        fs::write(&level, "").unwrap();
        fs::write(&sidecar, "bpm = 90\n").unwrap();
        let changes = save_view(&files, &level).unwrap();
        let text = fs::read_to_string(&sidecar).unwrap();
        assert_eq!(text, "bpm = 90\nview = \"top\"\n");
        revert_save(&changes).unwrap();

        let mut permissions = fs::metadata(&sidecar).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&sidecar, permissions).unwrap();
        let error = save_view(&files, &level).err().unwrap();
        assert!(error.message.contains("read-only"));
        assert_eq!(fs::read_to_string(&sidecar).unwrap(), "bpm = 90\n");
    }
}
