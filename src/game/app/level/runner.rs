//! Runs a playthrough by the monotonic clock, and plays and shows its events.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::records;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Voices;
use crate::game::View;
use crate::game::app::{Job, PlayOptions, PlayReport, Services, TITLE_THEME};
use crate::game::plan::GuessKind;
use crate::game::playthrough::{LevelChoice, Pacing, Playthrough, PlaythroughEvent, Room};

/// After a hitch the level loses time rather than racing to catch up with the player looking on.
const MAX_CATCH_UP: Micros = Micros::from_millis(250);
const MAX_PROBLEMS_SHOWN: usize = 3;

pub struct LevelRunner {
    pub playthrough: Playthrough,
    pub options: PlayOptions,
    /// The level as it was asked for, before any flip of its view.
    asked: LevelChoice,
    voices: Voices,
    script: Vec<KeyEvent>,
    /// How many of the script's keys have been played.
    script_position: usize,
    /// The monotonic time that the playthrough has been run up to; none while it is paused.
    clock: Option<Micros>,
    travel: Job<Arc<Room>>,
}

/// A play that is scripted or recorded must go the same way when its keys are played back.
pub fn pacing(options: &PlayOptions) -> Pacing {
    if options.direct || options.records {
        Pacing::Exact
    } else {
        Pacing::Live
    }
}

impl LevelRunner {
    pub fn new(
        mut playthrough: Playthrough,
        mut options: PlayOptions,
        voices: Voices,
        services: &mut Services,
    ) -> Self {
        if options.records {
            playthrough.start_recording();
        }
        records::claim_old_record(&playthrough, services);
        let runner = Self {
            asked: playthrough.start().choice.clone(),
            script: options.input.take().unwrap_or_default(),
            script_position: 0,
            clock: None,
            travel: Job::default(),
            playthrough,
            options,
            voices,
        };
        runner.announce_room(services);
        runner
    }

    pub fn is_scripted(&self) -> bool {
        self.script_position < self.script.len()
    }

    pub fn has_ended(&self) -> bool {
        self.playthrough.level().is_over()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.options
            .seconds
            .is_some_and(|limit| self.playthrough.time() >= limit)
    }

    /// Runs the level up to `now` on the monotonic clock.
    pub fn run(&mut self, now: Micros, services: &mut Services) {
        let mut speed = 1.0;
        if pacing(&self.options) == Pacing::Live {
            speed = f64::from(services.settings.speed.clamp(10, 100)) / 100.0;
            self.playthrough
                .set_assists(services.settings.no_damage, speed < 1.0);
        }
        let last = self.clock.unwrap_or(services.now);
        let now = now.max(last);
        self.clock = Some(now);
        let passed = (now - last).min(MAX_CATCH_UP).scaled(speed);
        let limit = self.options.seconds.unwrap_or(Micros(i64::MAX));
        let target = limit.min(self.playthrough.time() + passed);

        let mut script = &self.script[self.script_position..];
        self.playthrough.play_script(&mut script, target);
        self.script_position = self.script.len() - script.len();
        self.travel(services);
        self.answer_events(services);
        if self.playthrough.room().plan.music.is_some() {
            services
                .sound
                .sync_music(self.playthrough.level_time(), speed, now);
        }
    }

    pub fn pause(&mut self, services: &mut Services) {
        self.playthrough.release_keys();
        self.clock = None;
        if self.playthrough.room().plan.music.is_some() {
            services
                .sound
                .sync_music(self.playthrough.level_time(), 0.0, services.now);
        }
    }

    /// A key, in default bindings, at the time that the level has been run up to.
    pub fn key(&mut self, key: Key, down: bool, services: &mut Services) {
        self.playthrough.key(key, down);
        self.answer_events(services);
    }

    /// Goes on in a new version of the current room.
    pub fn reload(&mut self, room: Arc<Room>, services: &mut Services) {
        self.playthrough.reload(room);
        services.notify("Reloaded.");
        if self.options.records {
            services.notify(
                "The recording is kept only if it still replays. R starts an attempt that does.",
            );
        }
        self.report_problems(services);
        self.answer_events(services);
    }

    pub fn start_music(&self, services: &mut Services) {
        let music = self.playthrough.room().plan.music.as_deref();
        services.play_music(music.unwrap_or(Path::new(TITLE_THEME)), self.voices);
    }

    pub fn report(&self) -> PlayReport {
        PlayReport {
            state: end_state(&self.playthrough),
            keys: self.playthrough.recorded_keys(),
        }
    }

    /// After an edit, plays the recorded keys on the files as they are now, and refuses them if they end otherwise.
    pub fn check_recording(&self) -> Result<()> {
        if !self.playthrough.was_edited() {
            return Ok(());
        }
        let loader = self.playthrough.loader().clone();
        let room = loader.read(self.asked.clone())?;
        let mut replay = Playthrough::new(loader, room, Pacing::Exact);
        replay.play_script(
            &mut &self.playthrough.recorded_keys()[..],
            self.playthrough.time(),
        );
        if end_state(&replay) == end_state(&self.playthrough) {
            return Ok(());
        }
        Err(Diagnostic::error(
            "not written: the level was edited during play, and these keys would not repeat that play; \
             press R after the last edit",
        ))
    }

    /// Reads the room behind a portal in the background, and enters it when it is ready.
    fn travel(&mut self, services: &Services) {
        let Some(work) = self.playthrough.travel_work() else {
            self.travel = Job::default();
            return;
        };
        if !self.travel.is_pending() {
            self.travel = services.jobs.start(work);
        }
        if let Some(read) = self.travel.take() {
            self.playthrough.finish_travel(read);
        }
    }

    fn answer_events(&mut self, services: &mut Services) {
        while let Some(event) = self.playthrough.next_event() {
            match event {
                PlaythroughEvent::Sound(effect) => services.sound.play(effect),
                PlaythroughEvent::Message(text) => services.notices.add(&text, false),
                PlaythroughEvent::Diagnostic(diagnostic) => services.show_diagnostic(*diagnostic),
                PlaythroughEvent::EnteredRoom => self.announce_room(services),
                PlaythroughEvent::ReplacedRoom => {
                    self.travel = Job::default();
                    self.start_music(services);
                }
            }
        }
    }

    /// Starts the music of a room that has just been entered, and says what is wrong or unsure about it.
    fn announce_room(&self, services: &mut Services) {
        self.start_music(services);
        self.report_problems(services);
        let plan = &self.playthrough.room().plan;
        if !plan.guesses.is_empty() && !self.options.direct {
            let view = if plan.view == View::Side {
                "from the side"
            } else {
                "from above"
            };
            let no_walls = plan
                .guesses
                .iter()
                .find(|guess| guess.kind == GuessKind::NothingSolid);
            let walls = no_walls
                .map(|guess| format!(", and {}", guess.claim))
                .unwrap_or_default();
            services.notify(format_args!(
                "Seen {view} (F2 flips that){walls}. F1 lists what was guessed."
            ));
        }
    }

    fn report_problems(&self, services: &mut Services) {
        for diagnostic in self
            .playthrough
            .level()
            .diagnostics()
            .take(MAX_PROBLEMS_SHOWN)
        {
            services.show_diagnostic(diagnostic.clone());
        }
    }
}

/// What `--json` prints.
fn end_state(playthrough: &Playthrough) -> serde_json::Value {
    let level = playthrough.level();
    let map = &level.plan().map;
    let mut actors = Vec::new();
    for actor in level.actors() {
        let feet = map.grid.unproject(actor.feet);
        actors.push(json!({"class": actor.class, "name": actor.name, "x": feet.x, "y": feet.y}));
    }
    let feet = map.grid.unproject(level.hero().feet());
    let (animation, frame) = level.hero_animation();
    json!({
        "outcome": level.outcome(),
        "level": map.path.to_string_lossy(),
        "seconds": playthrough.time().seconds(),
        "player": {"x": feet.x, "y": feet.y, "animation": animation, "frame": frame, "health": level.tally().health},
        "coins": playthrough.totals().coins,
        "actors": actors,
    })
}
