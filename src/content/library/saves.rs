//! Settings, progress, scores and replays: versioned JSON that survives kills, damage and a second game.
//!
//! A file is `{"version": N, "data": ...}`. A change is given as a function, and is applied twice: at once to the
//! value in memory, and on another thread to the file as it is on disk, under a lock. So two running games add to each
//! other's work and never overwrite it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::retry::retry_while_busy;
use super::temp_file::{self, FolderUse};
use super::{Folders, Wake, write_atomically};
use crate::base::{Diagnostic, Result};
use crate::content::formats::text;

/// Whoever reads or writes the saves in a folder first locks this file there.
const LOCK_FILE: &str = ".lock";
/// The folders in the data folder that hold saves.
const DATA_SUBFOLDERS: [&str; 3] = ["replays", "ghosts", "cache"];

/// Something that is kept between runs.
pub trait Saved: Serialize + DeserializeOwned + Clone + Default + Send + 'static {
    /// Raise it with every change of form, even a new field: an older game would drop what it does not know.
    const VERSION: u32;

    /// Reads the data of a file of `version`, which is at most [`Self::VERSION`].
    /// Override it to migrate an older form that serde's defaults cannot fill in.
    fn from_json(_version: u32, json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}

/// Which of the user's folders a file belongs in.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SaveDir {
    /// Preferences.
    Settings,
    /// What the user has achieved.
    Data,
}

/// The JSON of a file.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// The one part of a file that every later version must have.
#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

type SaveTask = Box<dyn FnOnce() + Send>;

/// A handle to the thread that writes, and to the queue of diagnostics for the user.
#[derive(Clone)]
struct SaveThread {
    tasks: Sender<SaveTask>,
    diagnostics: Sender<Diagnostic>,
    wake: Wake,
}

impl SaveThread {
    fn start(folders: Folders, diagnostics: Sender<Diagnostic>, wake: Wake) -> Self {
        let (tasks, queue) = mpsc::channel::<SaveTask>();
        thread::spawn(move || {
            remove_abandoned_temp_files(&folders);
            for task in queue {
                task();
            }
        });
        Self {
            tasks,
            diagnostics,
            wake,
        }
    }

    /// Runs `task` after all earlier ones.
    fn queue(&self, task: impl FnOnce() + Send + 'static) {
        let _ = self.tasks.send(Box::new(task));
    }

    fn report(&self, diagnostic: Diagnostic) {
        let _ = self.diagnostics.send(diagnostic);
        (self.wake)();
    }
}

struct SaveDisk {
    folders: Folders,
    thread: SaveThread,
}

impl SaveDisk {
    fn path(&self, dir: SaveDir, name: &str) -> PathBuf {
        let folder = match dir {
            SaveDir::Settings => &self.folders.config,
            SaveDir::Data => &self.folders.data,
        };
        folder.join(format!("{name}.json"))
    }
}

/// The user's saved files. Dropping it waits for what is still being written.
pub(crate) struct Saves {
    /// None if nothing is kept.
    disk: Option<SaveDisk>,
    diagnostics: Receiver<Diagnostic>,
}

impl Saves {
    /// Saves in `folders`. `wake` is called when there is a diagnostic to show.
    pub(crate) fn new(folders: Folders, wake: Wake) -> Self {
        let (sender, diagnostics) = mpsc::channel();
        let thread = SaveThread::start(folders.clone(), sender, wake);
        Self {
            disk: Some(SaveDisk { folders, thread }),
            diagnostics,
        }
    }

    /// Saves that start from the defaults and are never written.
    pub(crate) fn in_memory() -> Self {
        let (_, diagnostics) = mpsc::channel();
        Self {
            disk: None,
            diagnostics,
        }
    }

    /// Where the file `name` is; none if nothing is kept.
    pub(crate) fn path(&self, dir: SaveDir, name: &str) -> Option<PathBuf> {
        let disk = self.disk.as_ref()?;
        Some(disk.path(dir, name))
    }

    /// The value saved as `name`, which may hold a `/`. If there is none that can be used, the default.
    pub(crate) fn open<T: Saved>(&self, dir: SaveDir, name: &str) -> Stored<T> {
        let Some(disk) = &self.disk else {
            return Stored {
                value: Arc::default(),
                file: None,
            };
        };
        self.flush();
        let file = SaveFile {
            path: disk.path(dir, name),
            thread: disk.thread.clone(),
        };
        Stored {
            value: Arc::new(file.load_or_default()),
            file: Some(file),
        }
    }

    /// The next thing that went wrong and that the user has not been told of.
    pub(crate) fn next_diagnostic(&self) -> Option<Diagnostic> {
        self.diagnostics.try_recv().ok()
    }

    /// Waits until every change made so far is on disk.
    pub(crate) fn flush(&self) {
        let Some(disk) = &self.disk else {
            return;
        };
        // `recv` returns when the sender is dropped, which happens after all earlier tasks.
        let (done, wait) = mpsc::channel::<()>();
        disk.thread.queue(move || drop(done));
        let _ = wait.recv();
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A saved value, read through `Deref`.
pub struct Stored<T> {
    value: Arc<T>,
    /// None if nothing is kept.
    file: Option<SaveFile>,
}

impl<T: Saved> Stored<T> {
    /// The value as it is now, for another thread. It is copied only if it changes while the snapshot is held.
    pub(crate) fn snapshot(&self) -> Arc<T> {
        Arc::clone(&self.value)
    }

    /// Changes the value now, and the file soon, without holding up the frame.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(Arc::make_mut(&mut self.value));
        if let Some(file) = &self.file {
            let for_task = file.clone();
            file.thread
                .queue(move || for_task.rewrite_or_report(change));
        }
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// The file behind one [`Stored`] value.
#[derive(Clone)]
struct SaveFile {
    path: PathBuf,
    thread: SaveThread,
}

impl SaveFile {
    fn load_or_default<T: Saved>(&self) -> T {
        // Locking makes the folder, so it is done only for a file that exists. It may fail: a folder that cannot be
        // written can still be read.
        let _lock = if self.path.exists() {
            self.lock_folder().ok()
        } else {
            None
        };
        match self.load() {
            Ok(value) => value,
            Err(error) => {
                self.report(error);
                T::default()
            }
        }
    }

    fn rewrite_or_report<T: Saved>(&self, change: impl Fn(&mut T)) {
        if let Err(mut error) = self.rewrite(change) {
            error.message += "; this change lasts only until you quit";
            self.report(error);
        }
    }

    fn rewrite<T: Saved>(&self, change: impl Fn(&mut T)) -> Result<()> {
        let _lock = self
            .lock_folder()
            .map_err(|error| Diagnostic::error(format!("cannot be saved: {error}")))?;
        let mut data = self.load()?;
        change(&mut data);
        let versioned = Versioned {
            version: T::VERSION,
            data,
        };
        let json = serde_json::to_vec_pretty(&versioned).map_err(Diagnostic::error)?;
        write_atomically(&self.path, &json)
    }

    /// A missing or damaged file gives the default. An error means that the file must not be written.
    fn load<T: Saved>(&self) -> Result<T> {
        let bytes = match retry_while_busy(|| fs::read(&self.path)) {
            Ok(bytes) => bytes,
            Err(error) if is_missing(&error) => return Ok(T::default()),
            Err(error) => return Err(Diagnostic::error(format!("cannot be read: {error}"))),
        };
        let json = text::unicode(&bytes);
        if let Ok(VersionOnly { version }) = serde_json::from_str(&json)
            && version > T::VERSION
        {
            return Err(Diagnostic::warning(
                "was saved by a newer tilebeat, so it is left as it is",
            ));
        }
        match parse(&json) {
            Ok(value) => Ok(value),
            Err(damage) => {
                self.move_aside(&damage)?;
                Ok(T::default())
            }
        }
    }

    /// Keeps a damaged file under another name, and tells the user.
    fn move_aside(&self, damage: &serde_json::Error) -> Result<()> {
        let backup = unused_backup_path(&self.path);
        if let Err(error) = retry_while_busy(|| fs::rename(&self.path, &backup)) {
            return Err(Diagnostic::error(format!(
                "is damaged ({damage}) and cannot be moved: {error}"
            )));
        }
        let name = backup.file_name().unwrap_or_default().display();
        let message = format!("is damaged ({damage}); it is kept as {name}");
        self.report(Diagnostic::warning(message));
        Ok(())
    }

    fn lock_folder(&self) -> io::Result<File> {
        lock(&self.path.with_file_name(""))
    }

    fn report(&self, diagnostic: Diagnostic) {
        self.thread.report(diagnostic.in_file(&self.path));
    }
}

fn parse<T: Saved>(json: &str) -> serde_json::Result<T> {
    let file: Versioned<&RawValue> = serde_json::from_str(json)?;
    T::from_json(file.version, file.data.get())
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn unused_backup_path(path: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let backup = path.with_extension(format!("damaged-{number}.json"));
        if !backup.exists() {
            return backup;
        }
        number += 1;
    }
}

/// Keeps other games out of `folder` until the file is dropped. The system lets go of the lock if we are killed.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows locks only a file that is open for reading or writing; appending is neither.
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let file = retry_while_busy(|| options.open(folder.join(LOCK_FILE)))?;
    match file.lock() {
        Ok(()) => Ok(file),
        // Some network drives have no locks, and saving without one is better than not saving.
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(file),
        Err(error) => Err(error),
    }
}

/// Removes what earlier games left half written when they were killed.
fn remove_abandoned_temp_files(folders: &Folders) {
    let mut save_folders = vec![folders.config.clone(), folders.data.clone()];
    for name in DATA_SUBFOLDERS {
        save_folders.push(folders.data.join(name));
    }
    for folder in save_folders {
        if folder.is_dir()
            && let Ok(_lock) = lock(&folder)
        {
            temp_file::remove_abandoned(&folder, FolderUse::Saves);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Seek, Write};

    use super::*;

    #[test]
    fn the_lock_file_is_open_for_reading_and_writing_as_windows_requires() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = lock(folder.path()).unwrap();
        for text in ["first", "later"] {
            file.write_all(text.as_bytes()).unwrap();
            file.rewind().unwrap();
        }
        let mut content = String::new();
        file.read_to_string(&mut content).unwrap();
        assert_eq!(content, "later");
    }
}
