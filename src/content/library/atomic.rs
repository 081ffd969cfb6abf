//! Writing a file so that a reader, or a crash, sees all of the old one or all of the new.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Component, Path, PathBuf};

use super::draft::{self, Draft};
use super::retry::while_held;
use crate::base::{Diagnostic, Result};

/// Replaces `path` with `bytes`, making its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically_with(path, |file| file.write_all(bytes).map_err(unwritable))
}

/// Replaces `path` with what `write` produces. If that fails, the old file stays as it was.
pub fn write_atomically_with(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
) -> Result<()> {
    replace(path, write).map_err(|error| error.in_file(path))
}

/// Tries whether files can be written in `folder`, which need not exist yet, and clears up after killed writes there.
pub fn prepare_to_write(folder: &Path) -> Result<()> {
    let nearest = folder
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(folder);
    tempfile::tempfile_in(nearest).map_err(unwritable)?;
    draft::remove_abandoned(folder, draft::Owner::User);
    Ok(())
}

/// The file that writing to `path` would replace: absolute, with links followed and `..` resolved, even through
/// folders that do not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let whole = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut real = PathBuf::new();
    for component in whole.components() {
        match component {
            Component::ParentDir => {
                real.pop();
            }
            Component::Normal(name) => {
                real.push(name);
                if let Ok(target) = real.canonicalize() {
                    real = target;
                }
            }
            root => real.push(root),
        }
    }
    real
}

fn replace(path: &Path, write: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>) -> Result<()> {
    let target = real_path(path);
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(Diagnostic::error(
            "cannot be written: it is a folder, a device or a pipe",
        ));
    }
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder).map_err(unwritable)?;

    // This file has no name, so a kill during the long part of the work leaves nothing behind.
    let mut writer = BufWriter::new(tempfile::tempfile_in(folder).map_err(unwritable)?);
    write(&mut writer)?;
    let content: File = writer
        .into_inner()
        .map_err(|error| unwritable(error.into_error()))?;

    let draft = Draft::new(content, folder).map_err(unwritable)?;
    if let Some(old) = old {
        draft
            .file()
            .set_permissions(old.permissions())
            .map_err(unwritable)?;
    }
    while_held(|| fs::rename(draft.path(), &target)).map_err(unwritable)
}

fn unwritable(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot be written: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.tmx");
        write_atomically(&path, b"old").unwrap();
        let failed = write_atomically_with(&path, |file| {
            file.write_all(b"half").unwrap();
            Err(Diagnostic::error("no"))
        });
        assert_eq!(failed.unwrap_err().file, path);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_kill_in_the_middle_of_a_write_would_leave_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let written = write_atomically_with(&folder.path().join("big.png"), |file| {
            file.write_all(&[0; 100_000]).unwrap();
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
            Ok(())
        });
        written.unwrap();
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let permissions = |name| {
            fs::metadata(folder.path().join(name))
                .unwrap()
                .permissions()
        };
        fs::write(folder.path().join("plain"), "").unwrap();
        write_atomically(&folder.path().join("atomic"), b"").unwrap();
        assert_eq!(permissions("atomic"), permissions("plain"));
    }
}
