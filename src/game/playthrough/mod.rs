//! A run through rooms. Play, replays, `check` and reloading all drive this one state.
//!
//! This file keeps the clock. `keys.rs` takes input, `travel.rs` and `reload.rs` change the room that is played,
//! `attempt.rs` sums up the result, and `saved_attempt.rs` carries it over to a later run of the program.

mod attempt;
mod caveats;
mod keys;
mod level_loader;
mod level_source;
mod reload;
mod room;
mod saved_attempt;
mod travel;
mod visited_rooms;

use std::path::Path;
use std::sync::Arc;

pub use attempt::Totals;
pub use caveats::Caveats;
pub use keys::{CHECKPOINT_KEY, FLIP_VIEW_KEY, RESTART_KEY, TILE_SIZE_KEY};
pub use level_loader::LevelLoader;
pub use level_source::{LevelChoice, LevelSource};
pub use room::Room;
pub(crate) use room::{START_ROOM, room_name};
pub(crate) use saved_attempt::SavedAttempt;

use self::visited_rooms::VisitedRooms;
use super::level::Level;
use super::rules::{Destination, Event};
use super::wiring::COINS;
use crate::base::{Color, Diagnostic, Micros};
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::pages::PageSet;
use crate::content::model::sound::Effect;
use crate::engine::input::Bindings;

/// How many held keys and waiting events there is room for, so that steady play allocates nothing.
const HELD_KEYS_CAPACITY: usize = 32;
const EVENTS_CAPACITY: usize = 64;

/// What a playthrough does where a player would have to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// It stops at a portal until [`Playthrough::finish_travel`], and at a bell until [`Playthrough::finish_song`].
    Live,
    /// It reads rooms at once and skips bells' songs, so the same keys always give the same result.
    Exact,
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
    /// The name of the place at which the hero came into the room; empty for its start.
    entrance: Arc<str>,
    visited: VisitedRooms,
    /// See [`Level::settle_keys`].
    owed_keys: Vec<Color>,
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
            entrance: Arc::default(),
            visited: VisitedRooms::default(),
            owed_keys: Vec::new(),
            time: Micros::ZERO,
            level_began: Micros::ZERO,
            attempt_began: Micros::ZERO,
            held: Vec::with_capacity(HELD_KEYS_CAPACITY),
            was_edited: false,
            destination: None,
            song: None,
            events: Vec::with_capacity(EVENTS_CAPACITY),
            recording: None,
        }
    }

    /// Runs every tick that ends by `time`. It stops early if the level is over or there is something to wait for.
    pub fn advance_to(&mut self, time: Micros) {
        while self.time < time && !self.level.is_over() && !self.is_waiting() {
            self.time = time.min(self.next_tick());
            self.level.advance_to(self.level_time());
            self.take_level_events();
        }
    }

    /// The chart of the bell that has just been rung. Play waits until [`Self::finish_song`].
    pub fn song(&self) -> Option<&Path> {
        self.song.as_deref()
    }

    /// Goes on after a bell's song. If it was not cleared, the bell's door shuts again.
    pub fn finish_song(&mut self, is_cleared: bool) {
        if self.song.is_some() && !is_cleared {
            self.level.take_back_bell();
        }
        self.song = None;
    }

    /// Says which assists are on. An attempt in which one has been on sets no best time.
    pub fn set_assists(&mut self, no_damage: bool, is_slowed: bool) {
        self.level.set_invulnerable(no_damage);
        if no_damage || is_slowed {
            self.caveats |= Caveats::ASSISTED;
        }
    }

    /// Says which pages the player has already. They show faintly in each room that is set up from now on.
    pub fn set_pages_kept(&mut self, pages: PageSet) {
        Arc::make_mut(&mut self.loader).options.pages_kept = pages;
    }

    /// Takes the oldest event that has not been taken.
    pub fn next_event(&mut self) -> Option<PlaythroughEvent> {
        if self.events.is_empty() {
            return None;
        }
        Some(self.events.remove(0))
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

    /// The level that is being played in that room.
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

    fn is_waiting(&self) -> bool {
        self.destination.is_some() || self.song.is_some()
    }

    fn take_level_events(&mut self) {
        for event in self.level.events() {
            match event {
                Event::Sound(effect) => self.events.push(PlaythroughEvent::Sound(effect)),
                Event::Message(text) => self.events.push(PlaythroughEvent::Message(text)),
                Event::Bell { .. } if self.pacing == Pacing::Exact => {
                    self.caveats |= Caveats::SKIPPED_SONG;
                }
                Event::Bell { chart } => self.song = Some(chart),
                Event::Travel(destination) => self.destination = Some(destination),
            }
        }
        if self.pacing == Pacing::Exact
            && let Some(work) = self.travel_work()
        {
            self.finish_travel(work());
        }
    }

    /// Makes `level` the one that is played.
    fn switch_to(&mut self, room: Arc<Room>, level: Level) {
        self.room = room;
        self.level = level;
        self.level_began = self.time - Micros::from_ticks(self.level.ticks());
        self.level.release_keys();
        self.carry_flags();
        let time = self.level_time();
        for &key in &self.held {
            let press = KeyEvent {
                time,
                key,
                down: true,
            };
            self.level.key(press, Bindings::standard());
        }
    }

    /// Tells the level what earlier levels and the other rooms add to its flags.
    fn carry_flags(&mut self) {
        let mut flags = self.loader.options.flags.clone();
        for room in self.visited.iter() {
            flags.add_all(&room.flags);
            flags.add(COINS, room.changes.coins as i32);
        }
        self.level.carry_flags(flags);
    }

    fn note_edit(&mut self) {
        self.caveats |= Caveats::EDITED;
        self.was_edited = true;
    }

    fn report(&mut self, mut error: Diagnostic, consequence: &str) {
        error.message = format!("{}; {consequence}", error.message);
        let event = PlaythroughEvent::Diagnostic(Box::new(error));
        self.events.push(event);
    }
}
