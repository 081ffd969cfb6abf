//! Writing a file so that a reader, or a crash, sees all of the old one or all of the new.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Component, Path, PathBuf};

use super::retry::retry_while_busy;
use super::temp_file::{self, FolderUse};
use crate::base::{Diagnostic, Result};

/// Replaces `path` with `bytes`, making its folder if need be.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically_with(path, |file| file.write_all(bytes).map_err(unwritable))
}

/// Replaces `path` with what `write` produces. If that fails, the old file stays as it was.
pub(crate) fn write_atomically_with(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
) -> Result<()> {
    replace(path, write).map_err(|error| error.in_file(path))
}

/// Fails if something other than a plain file is at `target`.
pub(crate) fn check_replaceable(target: &Path) -> Result<()> {
    if target.exists() && !target.is_file() {
        return Err(Diagnostic::error(
            "cannot be written: it is a folder, a device or a pipe",
        ));
    }
    Ok(())
}

/// Fails if no file can be made in `folder`, which need not exist yet. Also clears up after killed writes there.
pub(crate) fn prepare_to_write(folder: &Path) -> Result<()> {
    let nearest_existing = folder.ancestors().find(|ancestor| ancestor.exists());
    tempfile::tempfile_in(nearest_existing.unwrap_or(folder)).map_err(unwritable)?;
    temp_file::remove_abandoned(folder, FolderUse::Outputs);
    Ok(())
}

/// The file that writing to `path` would replace: absolute, with links followed and `..` resolved, even through
/// folders that do not exist yet.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut real = PathBuf::new();
    for component in absolute.components() {
        match component {
            Component::ParentDir => {
                real.pop();
            }
            Component::Normal(name) => {
                real.push(name);
                // On Windows, `canonicalize` would add a prefix, and the path would equal no other.
                if let Ok(target) = dunce::canonicalize(&real) {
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
    check_replaceable(&target)?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder).map_err(unwritable)?;

    // This file has no name, so a kill during the long part of the work leaves nothing behind.
    let nameless = tempfile::tempfile_in(folder).map_err(unwritable)?;
    let mut writer = BufWriter::new(nameless);
    write(&mut writer)?;
    move_into_place(writer, folder, &target).map_err(unwritable)
}

fn move_into_place(writer: BufWriter<File>, folder: &Path, target: &Path) -> io::Result<()> {
    let content = writer.into_inner()?;
    let temporary = temp_file::give_name(content, folder)?;
    if let Ok(old) = fs::metadata(target) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    retry_while_busy(|| fs::rename(temporary.path(), target))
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
            let metadata = fs::metadata(folder.path().join(name)).unwrap();
            metadata.permissions()
        };
        fs::write(folder.path().join("plain"), "").unwrap();
        write_atomically(&folder.path().join("atomic"), b"").unwrap();
        assert_eq!(permissions("atomic"), permissions("plain"));
    }
}
