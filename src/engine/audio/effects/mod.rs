//! Effects: rendered once in C major, then played faster or slower to reach the song's key.

mod recipes;
mod shots;

use std::sync::{Once, OnceLock};
use std::thread;

use self::recipes::recipe;
pub(super) use self::shots::{Shot, Shots};
use super::synth::{Room, Strike, render};
use super::{add, frame_at};
use crate::base::Micros;
use crate::content::model::sound::{Effect, Key, Stereo, Track};

/// The steps that a run of coins climbs: a pentatonic scale, which suits every chord of the key.
const COIN_STEPS: [i32; 6] = [0, 2, 4, 7, 9, 12];
const COIN_RUN: Micros = Micros::from_millis(900);
/// Puts effects a little in front of a song.
const LEVEL: f32 = 1.25;
/// A tail below this level is not worth mixing.
const INAUDIBLE: f32 = 0.0007;
const ROOM_TAIL: Micros = Micros::from_millis(900);

static SOUNDS: [OnceLock<Vec<Stereo>>; Effect::ALL.len()] =
    [const { OnceLock::new() }; Effect::ALL.len()];

/// Renders the effects in the background, so that the first frame does not wait for them.
pub(super) fn prepare() {
    static STARTED: Once = Once::new();
    // The last effects are the short ones of menus and songs, which are needed first.
    let work = || {
        Effect::ALL
            .iter()
            .rev()
            .for_each(|&effect| _ = SOUNDS[effect as usize].set(synthesise(effect)))
    };
    STARTED.call_once(|| {
        thread::Builder::new()
            .name("effects".into())
            .spawn(work)
            .map_or_else(|_| work(), drop)
    });
}

pub(super) fn are_prepared() -> bool {
    SOUNDS.iter().all(|sound| sound.get().is_some())
}

/// An effect's frames; none until they are prepared. It never waits.
fn sound(effect: Effect) -> &'static [Stereo] {
    SOUNDS[effect as usize].get().map_or(&[], Vec::as_slice)
}

fn synthesise(effect: Effect) -> Vec<Stereo> {
    let recipe = recipe(effect);
    let mut out: Vec<Stereo> = Vec::new();
    for &(millis, layers, pitch, level) in recipe.notes {
        let start = frame_at(Micros::from_millis(millis)) as usize;
        let sound = render(
            layers,
            Strike {
                pitch,
                held: 0.12,
                take: 0,
            },
        );
        out.resize(out.len().max(start + sound.len()), [0.0; 2]);
        out[start..]
            .iter_mut()
            .zip(sound)
            .for_each(|(sum, value)| add(sum, [value; 2], level * LEVEL));
    }
    if recipe.room > 0.0 {
        out.resize(out.len() + frame_at(ROOM_TAIL) as usize, [0.0; 2]);
        let echo: Vec<f32> = out.iter().map(|frame| frame[0] * recipe.room).collect();
        Room::new().add(&echo, &mut out);
    }
    out.truncate(
        out.iter()
            .rposition(|frame| frame[0].abs().max(frame[1].abs()) > INAUDIBLE)
            .map_or(0, |last| last + 1),
    );
    out
}

/// Chooses each effect's pitch.
#[derive(Default)]
pub(super) struct Tuner {
    key: Key,
    /// When the last coin was taken, and its place in its run.
    last_coin: Option<(Micros, usize)>,
    left_foot: bool,
}

impl Tuner {
    pub(super) fn follow(&mut self, track: &Track) {
        self.key = track
            .score()
            .and_then(|score| score.key)
            .unwrap_or_default();
    }

    /// How fast to play `effect`.
    pub(super) fn pitch(&mut self, effect: Effect, now: Micros) -> f32 {
        let mut semitones = if recipe(effect).in_key {
            self.key.semitones_from_c()
        } else {
            0
        };
        if effect == Effect::Coin {
            let step = self
                .last_coin
                .filter(|&(at, _)| now - at < COIN_RUN)
                .map_or(0, |(_, step)| step + 1);
            let step = step.min(COIN_STEPS.len() - 1);
            self.last_coin = Some((now, step));
            semitones += COIN_STEPS[step];
        } else if effect == Effect::Step {
            self.left_foot = !self.left_foot;
            semitones -= 3 * i32::from(self.left_foot);
        }
        (semitones as f32 / 12.0).exp2()
    }
}
