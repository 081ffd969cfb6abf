//! What every scene may use: files, sound, saves and background work.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::current_game::CurrentGame;
use super::music::BackgroundMusic;
use super::rhythm::{ChosenSkin, RhythmSaves};
use super::save_versions::SavedAttempts;
use super::{Job, Jobs};
use crate::base::{Diagnostic, Micros, Result, Vec2};
use crate::content::library::saves::{SaveDir, Saves, Stored};
use crate::content::library::{Folders, GameFiles, Wake, Watch, read_art};
use crate::content::model::progress::Progress;
use crate::content::model::sound::Voices;
use crate::content::model::sprites::Art;
use crate::engine::audio::{Sound, Volumes};
use crate::engine::render::text::Font;
use crate::game::LevelOptions;
use crate::game::classes::Class;
use crate::game::playthrough::{LevelLoader, LevelSource};
use crate::game::ui::notices::{NoticeKind, Notices};
use crate::game::ui::settings::Settings;

/// What every scene may use.
pub struct Services {
    /// The monotonic clock at the start of this frame.
    pub now: Micros,
    /// Where the pointer was last seen, in window pixels.
    pub(crate) pointer: Option<Vec2>,
    /// The user's folders.
    pub(crate) folders: Folders,
    /// Levels, songs and art.
    pub files: Arc<GameFiles>,
    /// What `game.toml` says.
    pub(crate) game: CurrentGame,
    /// The sprite sheets.
    pub(crate) art: Arc<Art>,
    /// Object classes from outside the crate.
    pub(crate) classes: Vec<Class>,
    /// Music, effects and the song clock.
    pub(crate) sound: Sound,
    /// Saved files.
    pub(crate) saves: Saves,
    /// The player's settings.
    pub settings: Stored<Settings>,
    /// What has been won.
    pub(crate) progress: Stored<Progress>,
    /// The story's levels that have been left unfinished.
    pub(crate) attempts: Stored<SavedAttempts>,
    /// The rhythm mode's settings and scores.
    pub(crate) rhythm: RhythmSaves,
    /// The pictures of notes.
    pub(crate) skin: ChosenSkin,
    /// Background work.
    pub(crate) jobs: Jobs,
    /// The messages on screen.
    pub(crate) notices: Notices,
    /// The errors and warnings that the main loop has not yet written to standard error.
    pub diagnostics: Vec<Diagnostic>,
    pub(super) font: Font,
    /// How long the last frame took.
    pub(super) frame_time: Micros,
    pub(super) music: BackgroundMusic,
    levels: Arc<dyn LevelSource>,
    /// Wakes the main loop. None without a window, and then no thread is started and no file is watched.
    wake: Option<Wake>,
}

impl Services {
    /// Services for a window. Background work calls `wake` when the main loop should run again.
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

    /// Like [`Self::headless`], but saves are read and written.
    #[cfg(test)]
    pub(crate) fn headless_with_saves(
        folders: Folders,
        levels: Arc<dyn LevelSource>,
    ) -> Result<Self> {
        let saves = Saves::new(folders.clone(), Arc::new(|| ()));
        Self::new(folders, levels, Sound::silent(), saves, None)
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
        let game = CurrentGame::open(&files, &art, wake.clone());
        let mut services = Self {
            game,
            now: Micros::ZERO,
            pointer: None,
            frame_time: Micros::ZERO,
            font: Font::new(art.sheet("font")),
            classes: Vec::new(),
            music: BackgroundMusic::default(),
            settings: saves.open(SaveDir::Settings, "settings"),
            progress: saves.open(SaveDir::Data, "progress"),
            attempts: saves.open(SaveDir::Data, "attempts"),
            rhythm: RhythmSaves::open(&saves),
            skin: ChosenSkin::default(),
            jobs: Jobs::new(wake.clone()),
            notices: Notices::default(),
            diagnostics: Vec::new(),
            art,
            folders,
            files,
            levels,
            sound,
            saves,
            wake,
        };
        for error in services.game.info.file_errors.clone() {
            services.show_diagnostic(error);
        }
        Ok(services)
    }

    /// Keeps the sound going, and shows one thing that has gone wrong in the background.
    pub(super) fn update(&mut self) {
        self.sound.set_volumes(Volumes {
            music: volume_fraction(self.settings.music),
            effects: volume_fraction(self.settings.effects),
        });
        self.sound.update(self.now);
        self.rhythm.update();
        let skin_name = self.rhythm.preferences.field.skin.as_deref();
        for warning in self.skin.choose(&*self.files, skin_name) {
            self.show_diagnostic(warning);
        }
        if self.game.has_changed() {
            self.game.reload(&self.files, &self.art);
            self.diagnostics.extend(self.game.error.clone());
        }

        let music_result = self.music.update(&mut self.sound, self.now);
        if let Err(error) = music_result {
            self.show_diagnostic(error);
        } else if let Some(diagnostic) = self.saves.next_diagnostic() {
            self.show_diagnostic(diagnostic);
        } else if let Some(diagnostic) = self.sound.take_diagnostic() {
            self.show_diagnostic(diagnostic);
        }
    }

    /// Loops a track from when it has been read. A change of scene cancels a track that has not started,
    /// so a scene should ask once it is on top, and not while it is being made.
    pub fn play_music(&mut self, path: &Path, voices: Voices) {
        self.music.play(path, voices, &self.files, &self.jobs);
    }

    /// Loops the game's own music. A game that has none is silent.
    pub(crate) fn play_game_music(&mut self, voices: Voices) {
        match self.game.info.music.clone() {
            Some(path) => self.play_music(&path, voices),
            None => self.sound.stop_music(),
        }
    }

    /// Loops the music of the menus.
    pub(crate) fn play_menu_music(&mut self) {
        self.play_game_music(Voices::ALL);
    }

    /// Where the user can add files to a content folder such as `maps`.
    pub(super) fn user_folder(&self, name: &str) -> PathBuf {
        let top = self.files.game_folder().unwrap_or(&self.folders.data);
        top.join(name)
    }

    /// Shows a message for a few seconds.
    pub(crate) fn notify(&mut self, text: impl Display) {
        self.notices.add(&text.to_string(), NoticeKind::Info);
    }

    /// The result of a job that has just ended. Its error is only shown to the player.
    pub(crate) fn take_result<T>(&mut self, job: &mut Job<T>) -> Option<T> {
        match job.take()? {
            Ok(value) => Some(value),
            Err(error) => {
                self.show_diagnostic(error);
                None
            }
        }
    }

    /// Shows an error or a warning for a few seconds, and has it written to standard error.
    pub(crate) fn show_diagnostic(&mut self, diagnostic: Diagnostic) {
        let text = diagnostic.to_string();
        self.notices.add(&text, NoticeKind::Diagnostic);
        self.diagnostics.push(diagnostic);
    }

    /// What reads levels for play.
    pub(crate) fn level_loader(&self) -> LevelLoader {
        let options = LevelOptions {
            classes: self.classes.clone(),
            font: Some(self.font.clone()),
            ..LevelOptions::default()
        };
        LevelLoader {
            source: Arc::clone(&self.levels),
            art: Arc::clone(&self.art),
            options,
        }
    }

    /// Watches a folder such as `maps` or `charts`, at any depth.
    pub(crate) fn watch_tree(&self, folder: &Path) -> Watch {
        match &self.wake {
            Some(wake) => Watch::tree(&self.files, folder, Arc::clone(wake)),
            None => Watch::default(),
        }
    }

    /// Watches some files.
    pub(super) fn watch_paths(&self, paths: &[PathBuf]) -> Watch {
        match &self.wake {
            Some(wake) => Watch::paths(&self.files, paths, Arc::clone(wake)),
            None => Watch::default(),
        }
    }
}

/// A volume of the settings as a number from 0 to 1.
fn volume_fraction(volume: u8) -> f32 {
    f32::from(volume.min(Settings::MAX_VOLUME)) / f32::from(Settings::MAX_VOLUME)
}
