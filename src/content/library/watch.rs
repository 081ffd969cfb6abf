//! Notices when files change on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use rustc_hash::FxHashSet;

use super::GameFiles;
use super::disk::is_junk;

/// Tells the main loop, from any thread, that there is something new to show.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

/// One save is several writes and renames. They count as one change once there has been this long a gap.
const DEBOUNCE_GAP: Duration = Duration::from_millis(25);
/// A long copy still shows its progress this often.
const MAX_DEBOUNCE: Duration = Duration::from_millis(500);

#[derive(PartialEq, Eq)]
enum WatchMessage {
    Changed,
    Stop,
}

/// Watches files or folders until it is dropped. The default one watches nothing.
#[derive(Default)]
pub(crate) struct Watch {
    changed: Arc<AtomicBool>,
    stop: Option<Sender<WatchMessage>>,
}

impl Watch {
    /// Watches all that is in `folder`, at any depth.
    pub(crate) fn tree(files: &GameFiles, folder: &Path, wake: Wake) -> Self {
        let folders = files.places(folder);
        Self::start(folders, RecursiveMode::Recursive, |_| true, wake)
    }

    /// Watches `paths`, which need not exist yet.
    ///
    /// It is their folders that are watched, because editors save by renaming a new file over the old one.
    pub(crate) fn paths(files: &GameFiles, paths: &[PathBuf], wake: Wake) -> Self {
        if files.is_packed() {
            return Self::default();
        }
        let mut places = Vec::new();
        for path in paths {
            places.extend(files.places(path));
            if let Ok(link_target) = dunce::canonicalize(path) {
                places.push(link_target);
            }
        }
        let mut folders = Vec::new();
        for place in &places {
            if place.is_dir() {
                folders.push(place.clone());
            } else if let Some(parent) = place.parent() {
                folders.push(parent.to_owned());
            }
        }
        folders.sort();
        folders.dedup();

        let watched: FxHashSet<PathBuf> = places.iter().map(|place| lower_case(place)).collect();
        let is_watched = move |path: &Path| {
            let mut path_and_parent = path.ancestors().take(2);
            path_and_parent.any(|each| watched.contains(&lower_case(each)))
        };
        Self::start(folders, RecursiveMode::NonRecursive, is_watched, wake)
    }

    /// Whether anything has changed since the last call.
    pub(crate) fn changed(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }

    fn start(
        folders: Vec<PathBuf>,
        mode: RecursiveMode,
        is_watched: impl Fn(&Path) -> bool + Send + 'static,
        wake: Wake,
    ) -> Self {
        let (sender, messages) = mpsc::channel();
        let changed = Arc::new(AtomicBool::new(false));
        let watch = Self {
            changed: Arc::clone(&changed),
            stop: Some(sender.clone()),
        };
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| is_relevant(&event, &is_watched)) {
                let _ = sender.send(WatchMessage::Changed);
            }
        };
        // Watching a tree first walks all of it, so even the start is on another thread.
        thread::spawn(move || {
            let Ok(mut watcher) = notify::recommended_watcher(on_event) else {
                return;
            };
            for folder in folders {
                // This fails for a folder that does not exist, and most content folders exist in only one root.
                let _ = watcher.watch(&folder, mode);
            }
            while wait_for_change(&messages) == WatchMessage::Changed {
                changed.store(true, Ordering::Relaxed);
                wake();
            }
        });
        watch
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(stop) = &self.stop {
            let _ = stop.send(WatchMessage::Stop);
        }
    }
}

/// Waits for a burst of changes to start and to end, unless the watch is stopped first.
fn wait_for_change(messages: &Receiver<WatchMessage>) -> WatchMessage {
    if messages.recv() != Ok(WatchMessage::Changed) {
        return WatchMessage::Stop;
    }
    let start = Instant::now();
    while start.elapsed() < MAX_DEBOUNCE {
        match messages.recv_timeout(DEBOUNCE_GAP) {
            Ok(WatchMessage::Changed) => {}
            Ok(WatchMessage::Stop) => return WatchMessage::Stop,
            Err(_) => break,
        }
    }
    WatchMessage::Changed
}

fn is_relevant(event: &Event, is_watched: impl Fn(&Path) -> bool) -> bool {
    // The system has dropped events, so anything may have changed.
    if event.need_rescan() {
        return true;
    }
    // Reading is reported too, and our own reload would otherwise set off the next one.
    let is_end_of_write = event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
    if event.kind.is_access() && !is_end_of_write {
        return false;
    }
    let mut paths = event.paths.iter();
    paths.any(|path| !path.file_name().is_some_and(is_junk) && is_watched(path))
}

/// It stays a path, because on Windows two paths are equal whichever way their slashes lean.
fn lower_case(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().into()
}
