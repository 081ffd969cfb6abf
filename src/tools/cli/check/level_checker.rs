//! Hands levels to the checker, with the files beside them that matter.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use memchr::memmem;
use rustc_hash::FxHashSet;

use crate::base::Result;
use crate::content::formats::{Files, extension, keys};
use crate::content::library::{GameFiles, read_art};
use crate::game::LevelOptions;
use crate::game::classes::Class;
use crate::game::playthrough::{LevelLoader, LevelSource};
use crate::tools::import;
use crate::tools::solver::{CheckOptions, CheckReport, Checker};

pub struct LevelChecker<'a> {
    files: &'a GameFiles,
    source: Arc<dyn LevelSource>,
    checker: Checker,
    /// The identities of all levels in this call, in order.
    levels: Vec<PathBuf>,
}

impl<'a> LevelChecker<'a> {
    pub fn new(files: &'a GameFiles, levels: &[&Path], classes: Vec<Class>) -> Result<Self> {
        let source = import::level_source(files.clone());
        let loader = LevelLoader {
            source: Arc::clone(&source),
            art: Arc::new(read_art(files)?),
            options: LevelOptions {
                classes,
                ..LevelOptions::default()
            },
        };
        let levels = levels.iter().map(|level| source.identity(level)).collect();
        Ok(Self {
            files,
            source,
            checker: Checker::new(loader),
            levels,
        })
    }

    /// Checks a level, with the recorded win in `<level>.keys` if there is one.
    pub fn check(&self, path: &Path, budget: f64, draws: bool) -> Result<CheckReport> {
        // A folder of layers may be named with a slash at its end.
        let mut keys_path = path.components().as_path().as_os_str().to_owned();
        keys_path.push(".keys");
        let keys_path = Path::new(&keys_path);
        let mut recorded = None;
        if self.files.is_file(keys_path) {
            recorded = Some(
                self.files
                    .read(keys_path)
                    .and_then(|bytes| keys::read(&bytes, keys_path)),
            );
        }
        let keys = recorded.as_ref().and_then(|keys| keys.as_deref().ok());
        let options = CheckOptions {
            budget,
            recorded: keys.map(|keys| (keys_path, keys)),
            draws,
            levels_around: &|level| self.levels_around(level),
        };
        let mut report = self.checker.check(path, &options)?;
        if let Some(Err(error)) = recorded {
            report.diagnostics.insert(0, error);
        }
        Ok(report)
    }

    /// The levels of this call, and the others beside `level` in whose text its name occurs.
    fn levels_around(&self, level: &Path) -> Vec<PathBuf> {
        let in_call: FxHashSet<&PathBuf> = self.levels.iter().collect();
        let name = level
            .file_stem()
            .unwrap_or_default()
            .as_encoded_bytes()
            .to_ascii_lowercase();
        let mut around = self.levels.clone();
        for entry in self.files.list(level.parent().unwrap_or(Path::new(""))) {
            if entry.is_folder
                || extension(&entry.path) != extension(level)
                || in_call.contains(&entry.path)
            {
                continue;
            }
            let text = self
                .files
                .read(&entry.path)
                .unwrap_or_default()
                .to_ascii_lowercase();
            if memmem::find(&text, &name).is_some() {
                around.push(self.source.identity(&entry.path));
            }
        }
        around
    }
}
