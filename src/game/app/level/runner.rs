//! Runs a playthrough by the monotonic clock, and turns its events into sounds and notices.

use std::sync::Arc;

use super::autosave::Autosave;
use super::ghost::Ghost;
use super::keys::is_designer_key;
use super::pages::PageKeeper;
use super::{records, report};
use crate::base::{Micros, Result};
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::pages::PageSet;
use crate::content::model::sound::Voices;
use crate::game::View;
use crate::game::app::{Job, PlayOptions, Services};
use crate::game::draw::{DrawOptions, TextWithKeys};
use crate::game::plan::{GuessKind, LevelPlan};
use crate::game::playthrough::{LevelChoice, Pacing, Playthrough, PlaythroughEvent, Room};

/// After a longer gap between frames the level loses time, and does not race to catch up.
const MAX_CATCH_UP: Micros = Micros::from_millis(250);
const MAX_DIAGNOSTICS_SHOWN: usize = 3;
/// The slowest that a level runs, in percent, whatever a settings file says.
const MIN_SPEED: u8 = 10;

/// What the story tells a level that is one of its stops.
#[derive(Clone, Copy)]
pub(crate) struct StoryVisit {
    /// The voices of the music that have been won back.
    pub voices: Voices,
    /// The pages in all of the level's rooms.
    pub pages: PageSet,
}

pub(crate) struct LevelRunner {
    pub playthrough: Playthrough,
    pub options: PlayOptions,
    /// The level as it was asked for, before any flip of its view.
    first_choice: LevelChoice,
    /// None unless it is a stop of the story.
    story: Option<StoryVisit>,
    /// The keys of an input file.
    script: Vec<KeyEvent>,
    /// How many of the script's keys have been played.
    script_position: usize,
    /// The monotonic time that the playthrough has been run up to. None while it is paused.
    clock: Option<Micros>,
    /// Reads the room behind a portal.
    next_room: Job<Arc<Room>>,
    /// Only a stop of the story is saved before it is won.
    autosave: Option<Autosave>,
    pub pages: PageKeeper,
    /// None if the play is kept apart from the player's saves.
    pub ghost: Option<Ghost>,
}

impl LevelRunner {
    /// `visit` is given for a stop of the story, which goes on from where the player left it.
    pub(crate) fn new(
        room: Arc<Room>,
        mut options: PlayOptions,
        visit: Option<StoryVisit>,
        services: &mut Services,
    ) -> Self {
        // Keys that are recorded or played back must mean the same whatever has been saved.
        let uses_saves =
            pacing(&options) == Pacing::Live && options.input.is_none() && options.flags.is_none();
        let level = services.files.progress_key(&room.choice.path);
        let story = &services.game.info.story;
        let mut loader = services.level_loader();
        let mut pages = PageKeeper {
            known: visit.map(|visit| visit.pages).unwrap_or_default(),
            ..PageKeeper::default()
        };
        if uses_saves {
            pages.level = Some(level.clone());
            pages.found = services.progress.pages_of(&level);
            loader.options.flags = story.earned_flags(&level, &services.progress);
            loader.options.pages_kept = pages.found;
        } else {
            loader.options.flags = story.fixed_flags(&level, options.flags.as_ref());
        }
        let mut playthrough = Playthrough::new(loader, room, pacing(&options));
        if options.records {
            playthrough.start_recording();
        }
        records::claim_old_record(&playthrough, services);
        let mut autosave = None;
        if uses_saves && visit.is_some() {
            autosave = Some(Autosave::open(&mut playthrough, services));
        }
        let mut script = options.input.take().unwrap_or_default();
        if services.files.is_packed() {
            script.retain(|event| !is_designer_key(event.key));
        }
        let runner = Self {
            first_choice: playthrough.start().choice.clone(),
            script,
            script_position: 0,
            clock: None,
            next_room: Job::default(),
            ghost: uses_saves.then(|| Ghost::open(&level, &playthrough, services)),
            playthrough,
            options,
            story: visit,
            autosave,
            pages,
        };
        runner.introduce_room(services);
        runner
    }

    /// Whether it is a stop of the story, which must be won as it was made.
    pub(crate) fn is_story(&self) -> bool {
        self.story.is_some()
    }

    /// Whether an input file still has keys to play.
    pub(crate) fn is_scripted(&self) -> bool {
        self.script_position < self.script.len()
    }

    /// Whether the level has been won, and the hero has finished cheering.
    pub(crate) fn is_won(&self) -> bool {
        self.playthrough.level().is_over()
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        let time = self.playthrough.time();
        self.options.seconds.is_some_and(|limit| time >= limit)
    }

    /// Runs the level up to `now` on the monotonic clock.
    pub(crate) fn run_until(&mut self, now: Micros, services: &mut Services) {
        let mut speed = 1.0;
        if pacing(&self.options) == Pacing::Live {
            let settings = &services.settings;
            speed = f64::from(settings.speed.clamp(MIN_SPEED, 100)) / 100.0;
            self.playthrough
                .set_assists(settings.no_damage, speed < 1.0);
        }

        // A key can carry a time from before the last frame, but the level never runs backwards.
        let last = self.clock.unwrap_or(services.now);
        let now = now.max(last);
        self.clock = Some(now);
        let elapsed = (now - last).min(MAX_CATCH_UP).scaled(speed);
        let mut target = self.playthrough.time() + elapsed;
        if let Some(limit) = self.options.seconds {
            target = target.min(limit);
        }

        let mut unplayed = &self.script[self.script_position..];
        self.playthrough.play_script(&mut unplayed, target);
        self.script_position = self.script.len() - unplayed.len();
        self.follow_portal(services);
        self.handle_events(services);
        self.sync_music(speed, now, services);
        if let Some(autosave) = &mut self.autosave {
            autosave.update(&self.playthrough, services);
        }
        self.pages.update(&mut self.playthrough, services);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.playthrough);
        }
    }

    /// Stops the clock and saves. Every way of leaving a level leads through this, and so does a win.
    pub(crate) fn pause(&mut self, services: &mut Services) {
        self.playthrough.release_keys();
        self.clock = None;
        self.sync_music(0.0, services.now, services);
        self.save(services);
    }

    /// Saves the attempt, if this is a stop of the story.
    pub(crate) fn save(&mut self, services: &mut Services) {
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&self.playthrough, services);
        }
    }

    /// Takes a key of the default bindings, at the time that the level has been run up to.
    pub(crate) fn key(&mut self, key: Key, down: bool, services: &mut Services) {
        self.playthrough.key(key, down);
        self.handle_events(services);
    }

    /// Presses and releases a key. Menus act through this, so that a recording does the same.
    pub(crate) fn tap(&mut self, key: Key, services: &mut Services) {
        self.key(key, true, services);
        self.key(key, false, services);
    }

    /// Goes on in a new version of the current room.
    pub(crate) fn reload(&mut self, room: Arc<Room>, services: &mut Services) {
        self.playthrough.reload(room);
        services.notify("Reloaded.");
        self.report_reload(services);
    }

    /// Goes on in the current room as it has been taught.
    pub(crate) fn reload_taught(&mut self, room: Arc<Room>, services: &mut Services) {
        self.playthrough.reload_taught(room);
        self.report_reload(services);
    }

    fn report_reload(&mut self, services: &mut Services) {
        if self.options.records {
            services.notify(
                "The recording is kept only if it still replays. R starts an attempt that does.",
            );
        }
        self.show_diagnostics(services);
        self.handle_events(services);
    }

    pub(crate) fn start_music(&self, services: &mut Services) {
        let voices = self.story.map_or(Voices::ALL, |visit| visit.voices);
        match &self.playthrough.room().plan.music {
            Some(path) => services.play_music(path, voices),
            None => services.play_game_music(voices),
        }
    }

    /// An error if the recorded keys would not repeat the play.
    pub(crate) fn check_recording(&self) -> Result<()> {
        report::check_recording(&self.playthrough, &self.first_choice)
    }

    /// Keeps a level's own music in step with the level, since things in it move to the beat.
    ///
    /// Where presses are judged, the beat sounds and shows early by the player's offsets. The rules never see those, so
    /// a recording plays the same for everyone.
    fn sync_music(&mut self, speed: f64, now: Micros, services: &mut Services) {
        let mut music_time = self.playthrough.level_time();
        let level = self.playthrough.level_mut();
        let is_judged = level.metrics().stats.beat_moves;
        if is_judged {
            let preferences = &services.rhythm.preferences;
            music_time = (music_time + preferences.audio_offset.scaled(speed)).max(Micros::ZERO);
            level.show_beat_early(preferences.visual_offset.scaled(speed));
        }
        if level.plan().music.is_none() {
            return;
        }
        services.sound.sync_music(music_time, speed, now);
        if is_judged && speed > 0.0 {
            let won = self.story.map_or(Voices::ALL, |visit| visit.voices);
            let voices = won.with_share_of_rest(level.streak());
            services.sound.set_music_voices(voices, now);
        }
    }

    /// Reads the room behind a portal in the background, and enters it when it is ready.
    fn follow_portal(&mut self, services: &Services) {
        let Some(read_room) = self.playthrough.travel_work() else {
            self.next_room = Job::default();
            return;
        };
        if !self.next_room.is_pending() {
            self.next_room = services.jobs.start(read_room);
        }
        if let Some(result) = self.next_room.take() {
            self.playthrough.finish_travel(result);
        }
    }

    fn handle_events(&mut self, services: &mut Services) {
        while let Some(event) = self.playthrough.next_event() {
            match event {
                PlaythroughEvent::Sound(effect) => services.sound.play(effect),
                PlaythroughEvent::Message(text) => show_message(&text, services),
                PlaythroughEvent::Diagnostic(diagnostic) => services.show_diagnostic(*diagnostic),
                PlaythroughEvent::EnteredRoom => {
                    self.introduce_room(services);
                    self.note_room_change(services);
                }
                PlaythroughEvent::ReplacedRoom => {
                    self.next_room = Job::default();
                    self.start_music(services);
                    self.note_room_change(services);
                }
            }
        }
    }

    fn note_room_change(&mut self, services: &mut Services) {
        self.save(services);
        if let Some(ghost) = &mut self.ghost {
            ghost.enter_room(&self.playthrough);
        }
    }

    /// Starts the music of a room that has just been entered, and tells a designer what is wrong or was guessed.
    fn introduce_room(&self, services: &mut Services) {
        self.start_music(services);
        if services.files.is_packed() {
            return;
        }
        self.show_diagnostics(services);
        let plan = &self.playthrough.room().plan;
        if !plan.guesses.is_empty() && !self.options.direct && !self.is_story() {
            services.notify(guesses_notice(plan));
        }
    }

    fn show_diagnostics(&self, services: &mut Services) {
        let diagnostics = self.playthrough.level().diagnostics();
        for diagnostic in diagnostics.take(MAX_DIAGNOSTICS_SHOWN) {
            services.show_diagnostic(diagnostic.clone());
        }
    }
}

/// A play that is scripted or recorded must go the same way when its keys are played back.
fn pacing(options: &PlayOptions) -> Pacing {
    if options.direct || options.records {
        Pacing::Exact
    } else {
        Pacing::Live
    }
}

/// Names the guesses that a player would notice first: the view, and that there are no walls.
fn guesses_notice(plan: &LevelPlan) -> String {
    let view = if plan.view == View::Side {
        "from the side"
    } else {
        "from above"
    };
    let mut guesses = plan.guesses.iter();
    let walls = match guesses.find(|guess| guess.kind == GuessKind::NothingSolid) {
        Some(guess) => format!(", and {}", guess.claim),
        None => String::new(),
    };
    format!("Seen {view} (F2 flips that){walls}. F1 lists what was guessed, and F5 puts it right.")
}

/// Shows a level's message, with the player's keys filled in.
fn show_message(text: &str, services: &mut Services) {
    let options = DrawOptions {
        bindings: Some(&services.settings.bindings),
        ..DrawOptions::default()
    };
    let message = TextWithKeys {
        text,
        options: &options,
    }
    .to_string();
    services.notify(message);
}
