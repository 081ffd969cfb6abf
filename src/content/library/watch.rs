//! Notices when files change on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::GameFiles;
use super::game_files::is_litter;

/// Tells the main loop, from any thread, that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// One save is several writes and renames; they count as one change once there is this long a gap.
const QUIET: Duration = Duration::from_millis(25);
/// A long copy still shows its progress this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

enum Message {
    Changed,
    Stop,
}

/// Watches files or folders until it is dropped. The default one watches nothing.
#[derive(Default)]
pub struct Watch {
    changed: Arc<AtomicBool>,
    stop: Option<Sender<Message>>,
}

impl Watch {
    /// Watches all that is in `folder`, at any depth.
    pub fn tree(files: &GameFiles, folder: &Path, wake: Wake) -> Self {
        Self::start(
            files.places(folder),
            RecursiveMode::Recursive,
            |_| true,
            wake,
        )
    }

    /// Watches `paths`, which need not exist yet. It is their folders that are watched, because
    /// editors save by renaming a new file over the old one.
    pub fn paths(files: &GameFiles, paths: &[PathBuf], wake: Wake) -> Self {
        let folded = |path: &Path| path.to_string_lossy().to_lowercase();
        let mut places: Vec<_> = paths.iter().flat_map(|path| files.places(path)).collect();
        places.extend(paths.iter().filter_map(|path| path.canonicalize().ok()));
        let wanted: rustc_hash::FxHashSet<_> = places.iter().map(|place| folded(place)).collect();
        let folder_of = |place: &PathBuf| {
            if place.is_dir() {
                Some(place.clone())
            } else {
                place.parent().map(Path::to_owned)
            }
        };
        let mut folders: Vec<_> = places.iter().filter_map(folder_of).collect();
        folders.sort();
        folders.dedup();
        let matters = move |path: &Path| {
            path.ancestors()
                .take(2)
                .any(|path| wanted.contains(&folded(path)))
        };
        Self::start(folders, RecursiveMode::NonRecursive, matters, wake)
    }

    /// Whether anything has changed since the last call.
    pub fn changed(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }

    fn start(
        folders: Vec<PathBuf>,
        depth: RecursiveMode,
        matters: impl Fn(&Path) -> bool + Send + 'static,
        wake: Wake,
    ) -> Self {
        let (sender, messages) = mpsc::channel();
        let changed = Arc::new(AtomicBool::new(false));
        let watch = Self {
            changed: Arc::clone(&changed),
            stop: Some(sender.clone()),
        };
        let on_event = move |event: notify::Result<Event>| {
            let is_wanted =
                |path: &PathBuf| !path.file_name().is_some_and(is_litter) && matters(path);
            if event.is_ok_and(|event| {
                event.need_rescan() || is_change(event.kind) && event.paths.iter().any(is_wanted)
            }) {
                let _ = sender.send(Message::Changed);
            }
        };
        // On a thread of its own, because watching a tree first walks all of it.
        thread::spawn(move || {
            let Ok(mut watcher) = notify::recommended_watcher(on_event) else {
                return;
            };
            for folder in folders {
                // Most shelves exist in only one of their places.
                let _ = watcher.watch(&folder, depth);
            }
            while let Ok(Message::Changed) = messages.recv() {
                let first = Instant::now();
                while first.elapsed() < LONGEST_WAIT {
                    match messages.recv_timeout(QUIET) {
                        Ok(Message::Changed) => {}
                        Ok(Message::Stop) => return,
                        Err(_) => break,
                    }
                }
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
            let _ = stop.send(Message::Stop);
        }
    }
}

/// Reading is reported too, and our own reload would otherwise set off the next one.
fn is_change(kind: EventKind) -> bool {
    !kind.is_access() || kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
}
