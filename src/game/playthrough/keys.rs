//! Keys as they come into a playthrough: from the player, a recording or the solver.

use super::Playthrough;
use crate::base::Micros;
use crate::content::model::input::{Key, KeyEvent};
use crate::engine::actor::{Buttons, Command};
use crate::engine::input::{Action, Bindings};

/// Begins a new attempt.
pub const RESTART_KEY: Key = Key::R;
/// Takes the hero back to its checkpoint, as a death does.
pub const CHECKPOINT_KEY: Key = Key::CHECKPOINT;
/// Flips between the side view and the view from above.
pub const FLIP_VIEW_KEY: Key = Key::F2;
/// Reads a CSV level with its next tile size.
pub const TILE_SIZE_KEY: Key = Key::F4;

/// Room for the keys of a long session, so that recording allocates nothing during play.
const RECORDING_CAPACITY: usize = 1 << 14;

impl Playthrough {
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
            CHECKPOINT_KEY if down => self.level.give_up_life(),
            FLIP_VIEW_KEY if down => self.flip_view(),
            TILE_SIZE_KEY if down => self.next_tile_size(),
            _ => self.pass_key_to_level(key, down),
        }
    }

    fn pass_key_to_level(&mut self, key: Key, down: bool) {
        let bindings = Bindings::standard();
        self.held.retain(|held| *held != key);
        if down && bindings.action(key).is_some() {
            self.held.push(key);
        }
        let time = self.level_time();
        self.level.key(KeyEvent { time, key, down }, bindings);
    }

    /// Lets go of every key.
    pub fn release_keys(&mut self) {
        while let Some(&key) = self.held.last() {
            self.key(key, false);
        }
    }

    /// Notes every key from now on, for [`Self::recorded_keys`].
    pub fn start_recording(&mut self) {
        self.recording = Some(Vec::with_capacity(RECORDING_CAPACITY));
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

    /// The buttons whose keys are down.
    pub fn held_buttons(&self) -> Buttons {
        let mut buttons = Buttons::empty();
        for &key in &self.held {
            if let Some(action) = Bindings::standard().action(key) {
                buttons |= action.button();
            }
        }
        buttons
    }
}

/// The default keys that must go down or up to give `command`, while the keys of `before` are down.
fn key_changes(before: Buttons, command: Command) -> Vec<(Key, bool)> {
    let mut changes = Vec::new();
    for action in Action::ALL {
        let key = Bindings::standard().keys(action)[0];
        let was_down = before.contains(action.button());
        let is_down = command.held.contains(action.button());
        let is_fresh = command.pressed.contains(action.button());
        if was_down && (!is_down || is_fresh) {
            changes.push((key, false));
        }
        if is_down && (!was_down || is_fresh) {
            changes.push((key, true));
        }
    }
    if let Some(digit) = command.digit
        && let Some((key, _)) = Key::named().find(|(key, _)| key.digit() == Some(digit))
    {
        changes.push((key, true));
        changes.push((key, false));
    }
    changes
}
