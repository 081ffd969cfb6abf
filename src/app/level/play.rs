//! A level in motion: turns the monotonic clock and keys into level time, and answers the level's events.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::controls::Tool;
use super::loading::{LevelChoice, Loaded, Loader};
use super::session::Session;
use crate::app::{Job, Jobs, PlayOptions, Report, Services, TITLE_THEME};
use crate::base::{Micros, Vec2};
use crate::game::plan::{Guess, LevelPlan};
use crate::game::{Event, Outcome, Sighted, View};
use crate::model::input::{Key, KeyEvent};
use crate::model::sound::Voices;

/// After a hitch the level loses time rather than racing to catch up with the player looking on.
const MOST_CAUGHT_UP: Micros = Micros::from_millis(250);

pub struct Play {
    pub session: Session,
    pub options: PlayOptions,
    /// The song of a bell that has just been rung.
    pub bell: Option<PathBuf>,
    /// Whether an assist has been on, or the level changed, during this attempt.
    pub is_assisted: bool,
    /// The level that an attempt starts in.
    pub start: LevelChoice,
    start_plan: Arc<LevelPlan>,
    loader: Loader,
    voices: Voices,
    script: VecDeque<KeyEvent>,
    recording: Vec<KeyEvent>,
    /// The monotonic time that the session has been run up to; none while it is paused.
    clock: Option<Micros>,
    travel: Job<(Loaded, String)>,
}

impl Play {
    pub fn new(start: Loaded, mut options: PlayOptions, voices: Voices, services: &mut Services) -> Self {
        let play = Self {
            start: start.choice.clone(),
            start_plan: start.plan.clone(),
            session: Session::new(start),
            script: options.input.take().unwrap_or_default().into(),
            recording: Vec::with_capacity(if options.records { 1 << 14 } else { 0 }),
            loader: Loader::new(services),
            bell: None,
            is_assisted: false,
            clock: None,
            travel: Job::default(),
            options,
            voices,
        };
        play.announce(services);
        play
    }

    /// Whether it must go the same way when its keys are played back, which rules out assists and waiting.
    fn is_exact(&self) -> bool {
        self.options.direct || self.options.records
    }

    pub fn is_scripted(&self) -> bool {
        !self.script.is_empty()
    }

    pub fn has_ended(&self) -> bool {
        self.session.current.level.is_over()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.options.seconds.is_some_and(|limit| self.session.time() >= limit)
    }

    pub fn coins(&self) -> (u32, u32) {
        let tallies = self.session.rooms().map(|room| room.level.tally());
        tallies.fold((0, 0), |sum, tally| (sum.0.saturating_add(tally.coins), sum.1.saturating_add(tally.total_coins)))
    }

    /// Runs the level up to `now` on the monotonic clock.
    pub fn run(&mut self, now: Micros, services: &mut Services) {
        let is_exact = self.is_exact();
        let speed = if is_exact { 1.0 } else { f64::from(services.settings.speed.clamp(10, 100)) / 100.0 };
        let no_damage = services.settings.no_damage && !is_exact;
        self.is_assisted |= no_damage || speed < 1.0;
        self.session.current.level.set_invulnerable(no_damage);

        let last = self.clock.unwrap_or(services.now);
        self.clock = Some(now.max(last));
        let passed = (now - last).clamp(Micros::ZERO, MOST_CAUGHT_UP).scaled(speed);
        let target = (self.session.time() + passed).min(self.options.seconds.unwrap_or(Micros(i64::MAX)));
        self.finish_travel(services);
        while let Some(&event) = self.script.front().filter(|event| event.time <= target) {
            self.run_until(event.time, services);
            self.script.pop_front();
            self.key(event.key, event.down, services);
        }
        self.run_until(target, services);
        if self.session.current.plan.music.is_some() {
            services.sound.follow(self.session.level_time(), speed, now.max(last));
        }
    }

    pub fn pause(&mut self, services: &mut Services) {
        while let Some(&key) = self.session.held().last() {
            self.key(key, false, services);
        }
        self.clock = None;
        if self.session.current.plan.music.is_some() {
            services.sound.follow(self.session.level_time(), 0.0, services.now);
        }
    }

    /// A key, in default bindings, at the time that the level has been run up to.
    pub fn key(&mut self, key: Key, down: bool, services: &mut Services) {
        if self.options.records {
            self.recording.push(KeyEvent { time: self.session.time(), key, down });
        }
        match Tool::of(key).filter(|_| down) {
            Some(Tool::Restart) => self.restart(services),
            Some(Tool::FlipView) => self.flip_view(services),
            Some(Tool::NextTileSize) => self.next_tile_size(services),
            _ => self.session.key(key, down),
        }
    }

    /// Goes on in a new version of the current level.
    pub fn replace(&mut self, fresh: Loaded, services: &mut Services) {
        if fresh.choice.path == self.start.path {
            (self.start, self.start_plan) = (fresh.choice.clone(), fresh.plan.clone());
        }
        self.is_assisted = true;
        self.session.reload(fresh);
        self.start_music(services);
    }

    pub fn start_music(&self, services: &mut Services) {
        let music = self.session.current.plan.music.as_deref();
        services.play_music(music.unwrap_or(Path::new(TITLE_THEME)), self.voices);
    }

    pub fn report(&self) -> Report {
        let Loaded { level, plan, .. } = &self.session.current;
        let point = |feet: Vec2| plan.map.grid.unproject(feet);
        let (feet, (animation, frame)) = (point(level.hero().feet()), level.hero_animation());
        let actors = level.actors().map(|Sighted { class, name, feet, .. }| json!({"class": class, "name": name, "x": point(feet).x, "y": point(feet).y}));
        let outcome = match level.outcome() {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Dead => "dead",
        };
        let state = json!({
            "outcome": outcome,
            "level": plan.map.path.to_string_lossy(),
            "seconds": self.session.time().seconds(),
            "player": {"x": feet.x, "y": feet.y, "animation": animation, "frame": frame, "health": level.tally().health},
            "coins": self.coins().0,
            "actors": actors.collect::<Vec<_>>(),
        });
        // A release that does nothing marks the end, so that a playback runs for just as long.
        let end = KeyEvent { time: self.session.time(), key: Key::ESCAPE, down: false };
        Report { state, keys: self.recording.iter().copied().chain([end]).collect() }
    }

    fn run_until(&mut self, time: Micros, services: &mut Services) {
        while self.session.time() < time && !self.has_ended() && !self.travel.is_pending() && self.bell.is_none() {
            let mut portal = None;
            for event in self.session.step(time) {
                match event {
                    Event::Sound(effect) => services.sound.play(effect),
                    Event::Message(text) => services.notices.add(&text, false),
                    Event::Bell { chart } => self.bell = Some(chart.to_path_buf()),
                    Event::Travel { map, to } => portal = Some((map.to_path_buf(), to.to_string())),
                }
            }
            self.bell.take_if(|_| self.options.direct || self.options.records);
            if let Some((map, to)) = portal {
                self.begin_travel(map, to, services);
            }
        }
    }

    fn begin_travel(&mut self, path: PathBuf, to: String, services: &mut Services) {
        let (room, loader) = (self.session.recall(&path), self.loader.clone());
        let jobs = if self.is_exact() || room.is_some() { Jobs::immediate() } else { services.jobs.clone() };
        self.travel = jobs.start(move || Ok((room.map_or_else(|| loader.load(LevelChoice::at(path)), Ok)?, to)));
        self.finish_travel(services);
    }

    fn finish_travel(&mut self, services: &mut Services) {
        match self.travel.take() {
            Some(Ok((room, to))) => {
                self.session.travel(room, &to);
                self.announce(services);
            }
            Some(Err(mut trouble)) => {
                trouble.message.push_str("; the portal stays shut");
                services.report(trouble);
            }
            None => {}
        }
    }

    fn restart(&mut self, services: &mut Services) {
        self.session.restart(self.loader.begin(self.start.clone(), self.start_plan.clone()));
        (self.is_assisted, self.travel) = (false, Job::default());
        self.start_music(services);
    }

    fn flip_view(&mut self, services: &mut Services) {
        let Loaded { choice, plan, .. } = &self.session.current;
        let (view, name) = if plan.view == View::Side { (View::Top, "top") } else { (View::Side, "side") };
        let mut choice = choice.clone();
        choice.overrides.view = Some(view);
        self.replace(self.loader.replan(choice, plan.map.clone()), services);
        services.notify(format_args!("To keep this view, give the map the property view = {name}"));
    }

    fn next_tile_size(&mut self, services: &mut Services) {
        let Loaded { choice, plan, .. } = &self.session.current;
        let sizes = &plan.map.tile_size_choices;
        let current = sizes.iter().position(|size| *size == plan.map.grid.tile_size.x).unwrap_or(0);
        let Some(&size) = sizes.iter().cycle().nth(current + 1).filter(|_| sizes.len() > 1) else {
            return services.notify("This level has only one tile size that fits.");
        };
        let mut choice = choice.clone();
        choice.reading.tile_size = Some(size);
        match self.loader.load(choice) {
            Ok(fresh) => {
                (self.start, self.start_plan) = (fresh.choice, fresh.plan);
                self.restart(services);
                services.notify(format_args!("To keep this size, write tile_size = {size} in the level's .toml file"));
            }
            Err(trouble) => services.report(trouble),
        }
    }

    /// Starts the music of a level that has just been entered, and says what is wrong or unsure about it.
    fn announce(&self, services: &mut Services) {
        self.start_music(services);
        let room = &self.session.current;
        room.problems().take(3).for_each(|problem| services.report(problem.clone()));
        if !room.plan.guesses.is_empty() && !self.options.direct {
            let view = if room.plan.view == View::Side { "from the side" } else { "from above" };
            let no_walls = room.plan.guesses.iter().find(|guess| guess.claim == Guess::NOTHING_SOLID);
            let walls = no_walls.map(|guess| format!(", and {}", guess.claim)).unwrap_or_default();
            services.notify(format_args!("Seen {view} (F2 flips that){walls}. F1 lists what was guessed."));
        }
    }
}
