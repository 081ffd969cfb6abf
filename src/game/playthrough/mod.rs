//! A run through rooms. Play, replays, `check` and reloading all drive this one state.

mod loader;
mod rooms;
mod visited;

use std::path::Path;
use std::sync::Arc;

use bitflags::bitflags;

pub use self::loader::{LevelChoice, LevelLoader, LevelSource, Room};
use self::visited::{VisitedRooms, progress_hash};
use super::controls::key_changes;
use super::plan::Overrides;
use super::{Bindings, Buttons, Command, Destination, Event, Level};
use crate::base::{Diagnostic, Micros};
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Effect;

/// Begins a new attempt.
pub const RESTART_KEY: Key = Key::R;
/// Flips between the side view and the view from above.
pub const FLIP_VIEW_KEY: Key = Key::F2;
/// Reads a CSV level with its next tile size.
pub const TILE_SIZE_KEY: Key = Key::F4;

/// What a playthrough does where a player would have to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// It stops at a portal until [`Playthrough::finish_travel`], and at a bell until [`Playthrough::finish_song`].
    Live,
    /// It reads rooms at once and skips bells' songs, so the same keys always give the same result.
    Exact,
}

bitflags! {
    /// Why an attempt is not a plain one. Any of these rules out a best time.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Caveats: u8 {
        /// An assist was on.
        const ASSISTED = 1;
        /// A room changed under the hero.
        const EDITED = 2;
        /// A bell opened its door without its song.
        const SKIPPED_SONG = 4;
        /// It did not use the level's own start or view.
        const SHORTCUT = 8;
    }
}

impl Caveats {
    fn at_start(choice: &LevelChoice) -> Self {
        if choice.overrides_in_force() == Overrides::default() {
            Self::empty()
        } else {
            Self::SHORTCUT
        }
    }
}

/// Something for the program around a playthrough to play or show.
#[derive(Clone, Debug, PartialEq)]
pub enum PlaythroughEvent {
    /// A sound.
    Sound(Effect),
    /// Something to tell the player.
    Message(Arc<str>),
    /// A file could not be read.
    Diagnostic(Box<Diagnostic>),
    /// The hero came into another room.
    EnteredRoom,
    /// The room was restarted, reloaded or flipped.
    ReplacedRoom,
}

/// The sums over all rooms of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// The worth of the coins collected.
    pub coins: u32,
    /// The worth of all coins in the rooms entered.
    pub total_coins: u32,
    /// How often the hero has died.
    pub deaths: u32,
}

/// One clock and one set of held keys, across all the rooms that portals, restarts and reloads lead through.
///
/// Keys are always in the default bindings, so that a recording means the same to everyone.
#[derive(Clone)]
pub struct Playthrough {
    loader: Arc<LevelLoader>,
    pacing: Pacing,
    /// Where an attempt begins.
    start: Arc<Room>,
    room: Arc<Room>,
    level: Level,
    visited: VisitedRooms,
    time: Micros,
    /// The time at which the current level's own clock read zero.
    level_began: Micros,
    attempt_began: Micros,
    held: Vec<Key>,
    caveats: Caveats,
    was_edited: bool,
    /// Where the portal that the hero stands in leads.
    destination: Option<Destination>,
    /// The chart of the bell that has just been rung.
    song: Option<Arc<Path>>,
    events: Vec<PlaythroughEvent>,
    recording: Option<Vec<KeyEvent>>,
}

impl Playthrough {
    /// A playthrough at the start of `room`.
    pub fn new(loader: LevelLoader, room: Arc<Room>, pacing: Pacing) -> Self {
        Self {
            level: loader.level(&room, &Arc::default()),
            loader: Arc::new(loader),
            pacing,
            caveats: Caveats::at_start(&room.choice),
            start: Arc::clone(&room),
            room,
            visited: VisitedRooms::default(),
            time: Micros::ZERO,
            level_began: Micros::ZERO,
            attempt_began: Micros::ZERO,
            held: Vec::with_capacity(32),
            was_edited: false,
            destination: None,
            song: None,
            events: Vec::with_capacity(64),
            recording: None,
        }
    }

    /// Runs every tick that ends by `time`. It stops early if the level is over or there is something to wait for.
    pub fn advance_to(&mut self, time: Micros) {
        while self.time < time
            && !self.level.is_over()
            && self.destination.is_none()
            && self.song.is_none()
        {
            self.time = time.min(self.next_tick());
            self.level.advance_to(self.level_time());
            self.take_level_events();
        }
    }

    /// Advances to `time`, taking from the front of `script` each key that is due by then.
    pub fn play_script(&mut self, script: &mut &[KeyEvent], time: Micros) {
        while let Some((event, rest)) = script.split_first()
            && event.time <= time
        {
            self.advance_to(event.time);
            self.key(event.key, event.down);
            *script = rest;
        }
        self.advance_to(time);
    }

    /// Moves the keys that give `command`, and runs one tick.
    pub fn play_command(&mut self, command: Command) {
        for (key, down) in key_changes(self.held_buttons(), command) {
            self.key(key, down);
        }
        self.advance_to(self.next_tick());
    }

    /// Takes a key at the present time.
    pub fn key(&mut self, key: Key, down: bool) {
        if let Some(recording) = &mut self.recording {
            recording.push(KeyEvent {
                time: self.time,
                key,
                down,
            });
        }
        match key {
            RESTART_KEY if down => self.restart(),
            FLIP_VIEW_KEY if down => self.flip_view(),
            TILE_SIZE_KEY if down => self.next_tile_size(),
            _ => {
                let bindings = Bindings::standard();
                self.held.retain(|held| *held != key);
                if down && bindings.action(key).is_some() {
                    self.held.push(key);
                }
                self.level.key(
                    KeyEvent {
                        time: self.level_time(),
                        key,
                        down,
                    },
                    bindings,
                );
            }
        }
    }

    /// Lets go of every key.
    pub fn release_keys(&mut self) {
        while let Some(&key) = self.held.last() {
            self.key(key, false);
        }
    }

    /// Notes every key from now on, for [`Self::recorded_keys`].
    pub fn start_recording(&mut self) {
        self.recording = Some(Vec::with_capacity(1 << 14));
    }

    /// The keys that have been recorded.
    pub fn recorded_keys(&self) -> Vec<KeyEvent> {
        let mut keys = self.recording.clone().unwrap_or_default();
        // A release that does nothing marks the end, so that a playback runs for just as long.
        keys.push(KeyEvent {
            time: self.time,
            key: Key::ESCAPE,
            down: false,
        });
        keys
    }

    /// The chart of the bell that has just been rung. Play waits until [`Self::finish_song`].
    pub fn song(&self) -> Option<&Path> {
        self.song.as_deref()
    }

    /// Goes on after a bell's song. If it was not cleared, the bell's door shuts again.
    pub fn finish_song(&mut self, is_cleared: bool) {
        if self.song.take().is_some() && !is_cleared {
            self.level.take_back_bell();
        }
    }

    /// Says which assists are on. An attempt in which one has been on sets no best time.
    pub fn set_assists(&mut self, no_damage: bool, is_slowed: bool) {
        self.level.set_invulnerable(no_damage);
        if no_damage || is_slowed {
            self.caveats |= Caveats::ASSISTED;
        }
    }

    /// Takes the oldest event that has not been taken.
    pub fn next_event(&mut self) -> Option<PlaythroughEvent> {
        (!self.events.is_empty()).then(|| self.events.remove(0))
    }

    /// Drops the events that have not been taken.
    pub fn discard_events(&mut self) {
        self.events.clear();
    }

    /// What reads its rooms.
    pub fn loader(&self) -> &LevelLoader {
        &self.loader
    }

    /// The room in which an attempt begins.
    pub fn start(&self) -> &Arc<Room> {
        &self.start
    }

    /// The room that the hero is in.
    pub fn room(&self) -> &Arc<Room> {
        &self.room
    }

    /// That room in motion.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The same, to draw.
    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.level
    }

    /// The time since it began, through all restarts.
    pub fn time(&self) -> Micros {
        self.time
    }

    /// The time at which the next tick runs.
    pub fn next_tick(&self) -> Micros {
        self.level_began + Micros::from_ticks(self.level_time().ticks() + 1)
    }

    /// The current room's own clock, which its beat follows.
    pub fn level_time(&self) -> Micros {
        self.time - self.level_began
    }

    /// The time since the last restart. It stops at the goal.
    pub fn attempt_time(&self) -> Micros {
        let cheering_ticks = self.level.ticks() - self.level.tally().ticks;
        let ticks = (self.time - self.attempt_began).ticks();
        Micros::from_ticks(ticks) - Micros::from_ticks(cheering_ticks)
    }

    /// Why this attempt is not a plain one.
    pub fn caveats(&self) -> Caveats {
        self.caveats
    }

    /// Whether a room's files have changed since it began, so that its keys may not replay.
    pub fn was_edited(&self) -> bool {
        self.was_edited
    }

    /// Coins and deaths in all rooms of this attempt.
    pub fn totals(&self) -> Totals {
        let tally = self.level.tally();
        let mut totals = Totals {
            coins: tally.coins,
            total_coins: tally.total_coins,
            deaths: tally.deaths,
        };
        for room in self.visited.iter() {
            totals.coins = totals.coins.saturating_add(room.changes.coins);
            totals.total_coins = totals.total_coins.saturating_add(room.changes.total_coins);
            totals.deaths = totals.deaths.saturating_add(room.changes.deaths);
        }
        totals
    }

    /// The identity and [fingerprint](super::plan::LevelPlan::fingerprint) of each room of this attempt.
    pub fn rooms(&self) -> impl Iterator<Item = (&Path, u64)> {
        let visited = self
            .visited
            .iter()
            .map(|room| (room.identity.as_path(), room.fingerprint));
        visited.chain([(self.room.identity.as_path(), self.room.plan.fingerprint())])
    }

    /// A hash of the keys taken, doors opened, bells rung and crates broken in all rooms, in any order.
    pub fn progress(&self) -> u64 {
        let current = progress_hash(&self.room, &self.level);
        self.visited
            .iter()
            .fold(current, |hash, room| hash.wrapping_add(room.progress))
    }

    /// The buttons whose keys are down.
    pub fn held_buttons(&self) -> Buttons {
        let actions = self
            .held
            .iter()
            .filter_map(|&key| Bindings::standard().action(key));
        actions.map(|action| action.button()).collect()
    }

    fn take_level_events(&mut self) {
        for event in self.level.events() {
            match event {
                Event::Sound(effect) => self.events.push(PlaythroughEvent::Sound(effect)),
                Event::Message(text) => self.events.push(PlaythroughEvent::Message(text)),
                Event::Bell { .. } if self.pacing == Pacing::Exact => {
                    self.caveats |= Caveats::SKIPPED_SONG
                }
                Event::Bell { chart } => self.song = Some(chart),
                Event::Travel { map, to } => self.destination = Some(Destination { map, to }),
            }
        }
        if self.pacing == Pacing::Exact
            && let Some(work) = self.travel_work()
        {
            self.finish_travel(work());
        }
    }
}
