//! The temporary file that is renamed over a target, and clearing up those that a kill has left.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::content::formats::picture;

const PREFIX: &str = ".tilebeat-";
const SUFFIX: &str = ".tmp";

/// A whole file on disk under a temporary name. Dropping it removes it, unless it has been renamed.
///
/// It stays locked, which is how another run tells it from an abandoned one.
pub struct Draft(NamedTempFile);

impl Draft {
    /// Gives the nameless file `content` a name in `folder`.
    pub fn new(mut content: File, folder: &Path) -> io::Result<Self> {
        let mut names = tempfile::Builder::new();
        names.prefix(PREFIX).suffix(SUFFIX);
        if let Ok(linked) = names.make_in(folder, |path| link(&content, path)) {
            return Ok(Self(linked));
        }
        // Made as any new file is: a temporary file's usual mode would hide it from other users.
        let mut copy = names.make_in(folder, |path| File::create_new(path))?;
        // Where there are no locks, nothing is taken for abandoned either.
        let _ = copy.as_file().lock();
        content.rewind()?;
        io::copy(&mut content, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        Ok(Self(copy))
    }

    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

/// Names the file as it is, which takes so little time that a kill hardly ever finds a draft.
#[cfg(target_os = "linux")]
fn link(content: &File, path: &Path) -> io::Result<File> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    content.sync_all()?;
    content.lock()?;
    let handle = content.try_clone()?;
    linkat(
        CWD,
        format!("/proc/self/fd/{}", content.as_raw_fd()),
        CWD,
        path,
        AtFlags::SYMLINK_FOLLOW,
    )?;
    Ok(handle)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Whose folder is cleared up.
#[derive(Clone, Copy)]
pub enum Owner {
    /// It holds saves, and the caller has its lock.
    Game,
    /// Any other folder.
    User,
}

/// Removes the drafts in `folder` that nobody is writing. What cannot be removed does no harm.
pub fn remove_abandoned(folder: &Path, owner: Owner) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && is_abandoned(&entry.path(), owner).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path, owner: Owner) -> io::Result<bool> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with(PREFIX) && name.ends_with(SUFFIX) {
        return Ok(File::open(path)?.try_lock().is_ok());
    }
    // Version 0.1 named its drafts as many programs do, so their content has to show that they are ours.
    let random = name.strip_prefix(".tmp").unwrap_or_default();
    if random.len() != 6 || !random.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(false);
    }
    let file = File::open(path)?;
    match owner {
        Owner::Game => {
            let mut first_byte = Vec::new();
            file.take(1).read_to_end(&mut first_byte)?;
            Ok(first_byte.is_empty() || first_byte == b"{")
        }
        Owner::User => Ok(picture::is_our_export(file)),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_draft_in_use_is_not_removed() {
        let folder = tempfile::tempdir().unwrap();
        // A file that has lost its name cannot be linked, so the second draft is a copy.
        let unlinked = NamedTempFile::new_in(folder.path()).unwrap().into_file();
        for mut content in [tempfile::tempfile_in(folder.path()).unwrap(), unlinked] {
            content.write_all(b"whole").unwrap();
            let draft = Draft::new(content, folder.path()).unwrap();
            remove_abandoned(folder.path(), Owner::User);
            assert_eq!(fs::metadata(draft.path()).unwrap().len(), 5);
        }
    }
}
