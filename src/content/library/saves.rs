//! Settings, progress, scores and replays: versioned JSON that survives kills, damage and a second game.
//!
//! A file is `{"version": N, "data": ...}`. A change is a function. It is applied to the value in memory
//! at once, and to the file as it is on disk under a lock, so two running games add to each other's work.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::draft::{self, Owner};
use super::retry::while_held;
use super::{Folders, Wake, write_atomically};
use crate::base::{Diagnostic, Result};
use crate::content::formats::text;

/// Whoever reads or writes the saves in a folder first locks this file there.
const LOCK_FILE: &str = ".lock";
/// The folders in the data folder that hold saves.
const DATA_SUBFOLDERS: [&str; 2] = ["replays", "cache"];

/// Something that is kept between runs.
pub trait Saved: Serialize + DeserializeOwned + Default + Send + 'static {
    /// Rises with every change of form, a new field too: an older game would drop what it does not know.
    const VERSION: u32;

    /// Reads the data of a file of `version`, which is at most [`Self::VERSION`].
    /// Override it to migrate an older form that serde's defaults cannot fill in.
    fn from_json(_version: u32, json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}

/// Which of the user's folders a file belongs in.
#[derive(Clone, Copy, Debug)]
pub enum SaveDir {
    /// Preferences.
    Settings,
    /// What the user has achieved.
    Data,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

type Task = Box<dyn FnOnce() + Send>;

/// The way to the thread that writes, and to the user for what goes wrong there.
#[derive(Clone)]
struct Link {
    tasks: Sender<Task>,
    diagnostics: Sender<Diagnostic>,
    wake: Wake,
}

impl Link {
    fn report(&self, diagnostic: Diagnostic) {
        let _ = self.diagnostics.send(diagnostic);
        (self.wake)();
    }
}

/// The user's saved files. Dropping it waits for what is still being written.
pub struct Saves {
    disk: Option<(Folders, Link)>,
    diagnostics: Receiver<Diagnostic>,
}

impl Saves {
    /// Saves in `folders`. `wake` is called when there is a problem to show.
    pub fn new(folders: Folders, wake: Wake) -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        let (report, diagnostics) = mpsc::channel();
        let folders_to_clear = folders.clone();
        thread::spawn(move || {
            remove_abandoned_drafts(&folders_to_clear);
            for task in queue {
                task();
            }
        });
        Self {
            disk: Some((
                folders,
                Link {
                    tasks,
                    diagnostics: report,
                    wake,
                },
            )),
            diagnostics,
        }
    }

    /// Saves that start from the defaults and keep nothing.
    pub fn in_memory() -> Self {
        Self {
            disk: None,
            diagnostics: mpsc::channel().1,
        }
    }

    /// Where the file `name` is; none if nothing is kept.
    pub fn path(&self, shelf: SaveDir, name: &str) -> Option<PathBuf> {
        let (folders, _) = self.disk.as_ref()?;
        let folder = match shelf {
            SaveDir::Settings => &folders.config,
            SaveDir::Data => &folders.data,
        };
        Some(folder.join(format!("{name}.json")))
    }

    /// The value saved as `name`, which may hold a `/`. If there is none that can be used, the default.
    pub fn open<T: Saved>(&self, shelf: SaveDir, name: &str) -> Stored<T> {
        let (Some(path), Some((_, link))) = (self.path(shelf, name), &self.disk) else {
            return Stored {
                value: T::default(),
                file: None,
            };
        };
        self.flush();
        // A folder that cannot be written cannot be locked either, and can still be read.
        let _lock = path.exists().then(|| lock(&path.with_file_name("")));
        let value = load(&path, link).unwrap_or_else(|diagnostic| {
            link.report(diagnostic);
            T::default()
        });
        Stored {
            value,
            file: Some((path, link.clone())),
        }
    }

    /// The next thing that went wrong and that the user has not been told of.
    pub fn next_diagnostic(&self) -> Option<Diagnostic> {
        self.diagnostics.try_recv().ok()
    }

    /// Waits until every change made so far is on disk.
    pub fn flush(&self) {
        if let Some((_, link)) = &self.disk {
            let (done, wait) = mpsc::channel::<()>();
            let _ = link.tasks.send(Box::new(move || drop(done)));
            let _ = wait.recv();
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A saved value, read through `Deref`.
pub struct Stored<T> {
    value: T,
    file: Option<(PathBuf, Link)>,
}

impl<T: Saved> Stored<T> {
    /// Changes the value now, and the file soon, without holding up the frame.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        if let Some((path, link)) = self.file.clone() {
            let tasks = link.tasks.clone();
            let _ = tasks.send(Box::new(move || {
                if let Err(mut diagnostic) = rewrite(&path, &link, change) {
                    diagnostic
                        .message
                        .push_str("; this change lasts only until you quit");
                    link.report(diagnostic.in_file(&path));
                }
            }));
        }
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

fn rewrite<T: Saved>(path: &Path, link: &Link, change: impl Fn(&mut T)) -> Result<()> {
    let _lock = lock(&path.with_file_name(""))
        .map_err(|error| Diagnostic::error(format!("cannot be saved: {error}")))?;
    let mut data = load(path, link)?;
    change(&mut data);
    let json = serde_json::to_vec_pretty(&Envelope {
        version: T::VERSION,
        data,
    })
    .map_err(Diagnostic::error)?;
    write_atomically(path, &json)
}

/// Keeps other games out of `folder`. The system lets go of it if we are killed.
fn lock(folder: &Path) -> std::io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows locks only a file that is open for reading or writing; appending is neither.
    let open = || {
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join(LOCK_FILE))
    };
    let file = while_held(open)?;
    match file.lock() {
        // Some network drives have no locks, and saving without one is better than not saving.
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// Removes what earlier games left half written when they were killed.
fn remove_abandoned_drafts(folders: &Folders) {
    let subfolders = DATA_SUBFOLDERS.map(|name| folders.data.join(name));
    for folder in [&folders.config, &folders.data]
        .into_iter()
        .chain(&subfolders)
    {
        if folder.is_dir()
            && let Ok(_lock) = lock(folder)
        {
            draft::remove_abandoned(folder, Owner::Game);
        }
    }
}

/// An error means that the file must not be written.
fn load<T: Saved>(path: &Path, link: &Link) -> Result<T> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    let bytes = match while_held(|| fs::read(path)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(T::default());
        }
        read => read
            .map_err(|error| Diagnostic::error(format!("cannot be read: {error}")).in_file(path))?,
    };
    let json = text::unicode(&bytes);
    if serde_json::from_str(&json).is_ok_and(|Version { version }| version > T::VERSION) {
        return Err(
            Diagnostic::warning("was saved by a newer tilebeat, so it is left as it is")
                .in_file(path),
        );
    }
    let value = serde_json::from_str(&json)
        .and_then(|file: Envelope<&RawValue>| T::from_json(file.version, file.data.get()));
    value.or_else(|damage| {
        let aside = keep_aside(path).map_err(|error| {
            Diagnostic::error(format!(
                "is damaged ({damage}) and cannot be moved: {error}"
            ))
            .in_file(path)
        })?;
        let name = aside.file_name().unwrap_or_default().display();
        link.report(
            Diagnostic::warning(format!("is damaged ({damage}); it is kept as {name}"))
                .in_file(path),
        );
        Ok(T::default())
    })
}

fn keep_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    while_held(|| fs::rename(path, &aside))?;
    Ok(aside)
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
