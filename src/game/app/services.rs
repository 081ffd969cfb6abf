//! What every scene may use: files, sound, saves and background work.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Jobs;
use super::music::{Music, TITLE_THEME};
use super::rhythm::RhythmSaves;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::library::saves::{SaveDir, Saved, Saves, Stored};
use crate::content::library::{Folders, GameFiles, Wake, Watch, read_art};
use crate::content::model::progress::Progress;
use crate::content::model::sound::Voices;
use crate::content::model::sprites::Art;
use crate::engine::audio::{Sound, Volumes};
use crate::engine::render::text::Font;
use crate::game::LevelOptions;
use crate::game::classes::Class;
use crate::game::playthrough::{LevelLoader, LevelSource};
use crate::game::ui::notices::Notices;
use crate::game::ui::settings::Settings;

impl Saved for Settings {
    const VERSION: u32 = 1;
}

impl Saved for Progress {
    const VERSION: u32 = 2;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version < 2 {
            Self::from_version_1(json)
        } else {
            serde_json::from_str(json)
        }
    }
}

/// What every scene may use.
pub struct Services {
    /// The monotonic clock at the start of this frame.
    pub now: Micros,
    /// The user's folders.
    pub folders: Folders,
    /// Levels, songs and art.
    pub files: Arc<GameFiles>,
    /// The sprite sheets.
    pub art: Arc<Art>,
    /// The font.
    pub font: Font,
    /// Object classes from outside the crate.
    pub classes: Vec<Class>,
    /// How long the last frame took.
    pub frame_work: Micros,
    /// Music, effects and the song clock.
    pub sound: Sound,
    /// Saved files.
    pub saves: Saves,
    /// The player's preferences.
    pub settings: Stored<Settings>,
    /// What has been won.
    pub progress: Stored<Progress>,
    /// The rhythm mode's settings and scores.
    pub rhythm: RhythmSaves,
    /// Background work.
    pub jobs: Jobs,
    /// The messages on screen.
    pub notices: Notices,
    /// Trouble that has been shown, for the command line to repeat.
    pub diagnostics: Vec<Diagnostic>,
    pub(super) music: Music,
    levels: Arc<dyn LevelSource>,
    wake: Option<Wake>,
}

impl Services {
    /// Services for a window, whose loop `wake` rouses.
    pub fn live(
        folders: Folders,
        levels: Arc<dyn LevelSource>,
        sound: Sound,
        wake: Wake,
    ) -> Result<Self> {
        let saves = Saves::new(folders.clone(), Arc::clone(&wake));
        Self::new(folders, levels, sound, saves, Some(wake))
    }

    /// Services with no sound and no threads, which read no settings and save nothing.
    pub fn headless(folders: Folders, levels: Arc<dyn LevelSource>) -> Result<Self> {
        Self::new(folders, levels, Sound::silent(), Saves::in_memory(), None)
    }

    /// Like [`Self::headless`], but saves are read and kept.
    pub fn headless_with_saves(folders: Folders, levels: Arc<dyn LevelSource>) -> Result<Self> {
        Self::new(
            folders.clone(),
            levels,
            Sound::silent(),
            Saves::new(folders, Arc::new(|| ())),
            None,
        )
    }

    fn new(
        folders: Folders,
        levels: Arc<dyn LevelSource>,
        sound: Sound,
        saves: Saves,
        wake: Option<Wake>,
    ) -> Result<Self> {
        let files = Arc::new(folders.files());
        let art = Arc::new(read_art(&files)?);
        Ok(Self {
            now: Micros::ZERO,
            frame_work: Micros::ZERO,
            font: Font::new(art.sheet("font")),
            art,
            classes: Vec::new(),
            music: Music::default(),
            settings: saves.open(SaveDir::Settings, "settings"),
            progress: saves.open(SaveDir::Data, "progress"),
            jobs: wake.clone().map_or_else(Jobs::immediate, Jobs::threaded),
            notices: Notices::default(),
            rhythm: RhythmSaves::open(&saves),
            diagnostics: Vec::new(),
            folders,
            files,
            levels,
            sound,
            saves,
            wake,
        })
    }

    /// Keeps the sound going, and passes on what has gone wrong in the background.
    pub(super) fn update(&mut self) {
        let level = |steps: u8| f32::from(steps.min(10)) / 10.0;
        self.sound.set_volumes(Volumes {
            music: level(self.settings.music),
            effects: level(self.settings.effects),
        });
        self.sound.update(self.now);
        self.rhythm.update();
        let bad_music = self.music.update(&mut self.sound, self.now);
        if let Some(diagnostic) = bad_music
            .or_else(|| self.saves.next_diagnostic())
            .or_else(|| self.sound.take_diagnostic())
        {
            self.show_diagnostic(diagnostic);
        }
    }

    /// Loops a piece of music from when it has been read. Ask in [`Scene::update`](super::Scene::update) or
    /// [`Scene::resumed`](super::Scene::resumed): a change of scene forgets a piece that has not started.
    pub fn play_music(&mut self, path: &Path, voices: Voices) {
        self.music.ask(path, voices, &self.files, &self.jobs);
    }

    /// Loops the tune of the title screen.
    pub fn play_title_theme(&mut self) {
        self.play_music(Path::new(TITLE_THEME), Voices::ALL);
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, text: impl Display) {
        self.notices.add(&text.to_string(), false);
    }

    /// Shows what went wrong for a few seconds.
    pub fn show_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.notices.add(&diagnostic.to_string(), true);
        self.diagnostics.push(diagnostic);
    }

    /// What [`Progress`] knows a level as: its path on its shelf, so that the record outlives a move of the game.
    pub fn progress_key(&self, level: &Path) -> String {
        let path = self
            .files
            .content_path(level)
            .or_else(|| self.files.places(level).into_iter().next());
        path.unwrap_or_default()
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    }

    /// What reads levels for play.
    pub fn level_loader(&self) -> LevelLoader {
        let options = LevelOptions {
            classes: self.classes.clone(),
            font: Some(self.font.clone()),
            ..Default::default()
        };
        LevelLoader {
            source: Arc::clone(&self.levels),
            art: self.art.clone(),
            options,
        }
    }

    /// Watches a shelf such as `maps` or `charts`, at any depth.
    pub fn watch_tree(&self, folder: &Path) -> Watch {
        self.wake
            .clone()
            .map(|wake| Watch::tree(&self.files, folder, wake))
            .unwrap_or_default()
    }

    /// Watches some files.
    pub fn watch_paths(&self, paths: &[PathBuf]) -> Watch {
        self.wake
            .clone()
            .map(|wake| Watch::paths(&self.files, paths, wake))
            .unwrap_or_default()
    }
}
