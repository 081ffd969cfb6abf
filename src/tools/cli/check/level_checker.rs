//! Hands levels to the solver, with the files beside them that matter. The solver reads no file itself.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::game::read_story;
use super::target::SourceWithTarget;
use crate::base::{Result, Vec2};
use crate::content::formats::{Files, extension, keys};
use crate::content::library::{GameFiles, read_art};
use crate::content::model::flags::GivenFlags;
use crate::content::model::input::KeyEvent;
use crate::content::model::story::Story;
use crate::game::LevelOptions;
use crate::game::classes::Class;
use crate::game::playthrough::{LevelLoader, LevelSource};
use crate::tools::import;
use crate::tools::solver::{CheckOptions, CheckReport, Checker, EarlierLevel, StoryFlags};

/// What the command line asks of the check of one level.
pub(crate) struct LevelCheckRequest<'a> {
    pub budget: f64,
    pub playtests: bool,
    pub draws: bool,
    pub given: Option<&'a GivenFlags>,
}

/// Checks the levels of one call of `check`.
pub(crate) struct LevelChecker<'a> {
    files: &'a GameFiles,
    source: Arc<dyn LevelSource>,
    checker: Checker,
    /// The identities of all levels in this call, in order.
    levels: Vec<PathBuf>,
    story: Story,
    /// Whether a point stands in for the goal.
    has_target: bool,
}

impl<'a> LevelChecker<'a> {
    /// A checker for `levels`, which knows the caller's own `classes` too. With a `target`, the first level is won by
    /// getting there.
    pub(crate) fn new(
        files: &'a GameFiles,
        levels: &[&Path],
        target: Option<Vec2>,
        classes: Vec<Class>,
    ) -> Result<Self> {
        let mut source = import::level_source(files.clone());
        if let Some(position) = target
            && let Some(level) = levels.first()
        {
            source = Arc::new(SourceWithTarget {
                level: source.identity(level),
                levels: source,
                position,
            });
        }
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
            // A broken `game.toml` is reported by the check of that file.
            story: read_story(files).unwrap_or_default(),
            files,
            source,
            checker: Checker::new(loader),
            levels,
            has_target: target.is_some(),
        })
    }

    /// Checks a level, with the recorded win in `<level>.keys` if there is one.
    pub(crate) fn check(&self, path: &Path, request: LevelCheckRequest<'_>) -> Result<CheckReport> {
        let LevelCheckRequest {
            budget,
            playtests,
            draws,
            given,
        } = request;
        let keys_path = recording_path(path);
        // A recorded win leads to the goal, and says nothing of the way to a target.
        let recording = if self.has_target {
            Ok(None)
        } else {
            self.read_recording(&keys_path)
        };
        let recorded = match &recording {
            Ok(Some(events)) => Some((keys_path.as_path(), events.as_slice())),
            Ok(None) | Err(_) => None,
        };
        let options = CheckOptions {
            budget,
            playtests,
            recorded,
            draws,
            levels_around: &|level| self.levels_around(level),
            levels_of_game: &|level| self.levels_of_game(level),
            earlier_levels: &self.earlier_levels(path),
            story_flags: &StoryFlags::new(&self.story, &self.files.progress_key(path), given),
            recorded_page: &|number| {
                let page_keys = keys_path.with_extension(format!("page-{number}.keys"));
                self.read_recording(&page_keys).unwrap_or_default()
            },
        };
        let mut report = self.checker.check(path, &options)?;
        if let Err(error) = recording {
            report.diagnostics.insert(0, error);
        }
        Ok(report)
    }

    /// The story's levels before the one at `path`. A recording that cannot be read is reported at its own level.
    fn earlier_levels(&self, path: &Path) -> Vec<EarlierLevel> {
        let mut levels = Vec::new();
        for stop in self.story.levels_before(&self.files.progress_key(path)) {
            let recording = self.read_recording(&recording_path(&stop.path));
            levels.push(EarlierLevel {
                path: stop.path.clone(),
                recorded: recording.unwrap_or_default(),
            });
        }
        levels
    }

    /// None if there is no such file.
    fn read_recording(&self, path: &Path) -> Result<Option<Vec<KeyEvent>>> {
        if !self.files.is_file(path) {
            return Ok(None);
        }
        let bytes = self.files.read(path)?;
        Ok(Some(keys::read(&bytes, path)?))
    }

    /// The levels that may have a portal to `level`: those of this call, and those beside it that mention its name.
    fn levels_around(&self, level: &Path) -> Vec<PathBuf> {
        let in_call: FxHashSet<&PathBuf> = self.levels.iter().collect();
        let folder = level.parent().unwrap_or(Path::new(""));
        let mut around = self.levels.clone();
        for neighbour in self.files.list_files(folder) {
            if extension(&neighbour) == extension(level)
                && !in_call.contains(&neighbour)
                && self.mentions(&neighbour, level)
            {
                around.push(self.source.identity(&neighbour));
            }
        }
        around
    }

    /// The levels that may share flags with `level`: those of this call, and all in its folder.
    fn levels_of_game(&self, level: &Path) -> Vec<PathBuf> {
        let folder = level.parent().unwrap_or(Path::new(""));
        let mut levels = self.levels.clone();
        for neighbour in self.files.list_files(folder) {
            if extension(&neighbour) == extension(level) {
                levels.push(self.source.identity(&neighbour));
            }
        }
        levels
    }

    fn mentions(&self, file: &Path, level: &Path) -> bool {
        let name = level.file_stem().unwrap_or_default().to_ascii_lowercase();
        let bytes = self.files.read(file).unwrap_or_default();
        memmem::find(&bytes.to_ascii_lowercase(), name.as_encoded_bytes()).is_some()
    }
}

/// The level's name with `.keys` added.
fn recording_path(level: &Path) -> PathBuf {
    // Going through `components` drops the slash at the end of a folder's name.
    let mut name = level.components().as_path().as_os_str().to_owned();
    name.push(".keys");
    name.into()
}
