//! The temporary file that is renamed over a target, and clearing up those that a killed run has left.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::content::formats::picture;

const PREFIX: &str = ".tilebeat-";
const SUFFIX: &str = ".tmp";
/// Version 0.1 named its temporary files with this and six letters or digits, as many other programs do.
const OLD_PREFIX: &str = ".tmp";
const OLD_RANDOM_LENGTH: usize = 6;

/// Gives the finished, nameless file `content` a temporary name in `folder`, and syncs it to disk.
///
/// The file stays locked, which is how another run tells it from an abandoned one. Dropping it removes the name.
pub(crate) fn give_name(mut content: File, folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    if let Ok(linked) = builder.make_in(folder, |path| link(&content, path)) {
        return Ok(linked);
    }
    // `create_new` gives the usual permissions. Those of a temporary file would hide it from other users.
    let mut copy = builder.make_in(folder, |path| File::create_new(path))?;
    // On a file system without locks, no file is taken for abandoned either.
    let _ = copy.as_file().lock();
    content.rewind()?;
    io::copy(&mut content, copy.as_file_mut())?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

/// Linux can name a file without copying it, so the name exists too briefly for a kill to leave it behind.
#[cfg(target_os = "linux")]
fn link(content: &File, path: &Path) -> io::Result<File> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    content.sync_all()?;
    content.lock()?;
    let handle = content.try_clone()?;
    let by_descriptor = format!("/proc/self/fd/{}", content.as_raw_fd());
    linkat(CWD, by_descriptor, CWD, path, AtFlags::SYMLINK_FOLLOW)?;
    Ok(handle)
}

#[cfg(not(target_os = "linux"))]
fn link(_content: &File, _path: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

/// What the game writes in a folder, which tells its old temporary files from those of other programs.
#[derive(Clone, Copy)]
pub(crate) enum FolderUse {
    /// Saves, as JSON. The caller holds the folder's lock.
    Saves,
    /// The outputs of commands, in any folder of the user's.
    Outputs,
}

/// Removes the game's temporary files in `folder` that nobody is writing. What cannot be removed does no harm.
pub(crate) fn remove_abandoned(folder: &Path, folder_use: FolderUse) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && is_abandoned(&entry.path(), folder_use).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path, folder_use: FolderUse) -> io::Result<bool> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with(PREFIX) && name.ends_with(SUFFIX) {
        let is_unlocked = File::open(path)?.try_lock().is_ok();
        return Ok(is_unlocked);
    }
    if !is_old_temporary_name(&name) {
        return Ok(false);
    }
    let file = File::open(path)?;
    match folder_use {
        FolderUse::Saves => is_empty_or_json(file),
        FolderUse::Outputs => Ok(picture::is_our_export(file)),
    }
}

fn is_old_temporary_name(name: &str) -> bool {
    let random = name.strip_prefix(OLD_PREFIX).unwrap_or_default();
    random.len() == OLD_RANDOM_LENGTH && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn is_empty_or_json(file: File) -> io::Result<bool> {
    let mut first_byte = Vec::new();
    file.take(1).read_to_end(&mut first_byte)?;
    Ok(first_byte.is_empty() || first_byte == b"{")
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn assert_kept_while_in_use(mut content: File, folder: &Path) {
        content.write_all(b"whole").unwrap();
        let named = give_name(content, folder).unwrap();
        remove_abandoned(folder, FolderUse::Outputs);
        assert_eq!(fs::metadata(named.path()).unwrap().len(), 5);
    }

    #[test]
    fn a_linked_file_in_use_is_not_removed() {
        let folder = tempfile::tempdir().unwrap();
        let content = tempfile::tempfile_in(folder.path()).unwrap();
        assert_kept_while_in_use(content, folder.path());
    }

    #[test]
    fn a_copied_file_in_use_is_not_removed() {
        let folder = tempfile::tempdir().unwrap();
        // A file that once had a name cannot be linked again, so it is copied.
        let content = NamedTempFile::new_in(folder.path()).unwrap().into_file();
        assert_kept_while_in_use(content, folder.path());
    }
}
