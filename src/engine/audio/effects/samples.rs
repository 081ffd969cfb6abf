//! Synthesises each effect once, and keeps its frames.

use std::sync::{Once, OnceLock};
use std::thread;

use super::recipes::recipe;
use crate::base::Micros;
use crate::content::model::sound::{Effect, SILENCE, Stereo, StoredFrame};
use crate::engine::audio::frames::{frame_at, mix_into};
use crate::engine::audio::synth::{NoteSettings, Reverb, render_note};

/// Makes effects a little louder than a song.
const GAIN: f32 = 1.25;
/// How long each note of an effect is held.
const NOTE_SECONDS: f32 = 0.12;
/// A tail below this level is not worth mixing.
const INAUDIBLE: f32 = 0.0007;
const REVERB_TAIL: Micros = Micros::from_millis(900);

static SAMPLES: [OnceLock<Vec<StoredFrame>>; Effect::ALL.len()] =
    [const { OnceLock::new() }; Effect::ALL.len()];

/// Starts to synthesise the effects on another thread, so that the game's first frame does not wait for them.
pub(crate) fn render_in_background() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let spawned = thread::Builder::new()
            .name("effects".into())
            .spawn(render_all);
        if spawned.is_err() {
            render_all();
        }
    });
}

/// Whether every effect can be played.
pub(crate) fn are_all_rendered() -> bool {
    SAMPLES.iter().all(|sample| sample.get().is_some())
}

/// An effect's frames. It never waits, so there are none until the effect has been synthesised.
pub(super) fn sample(effect: Effect) -> &'static [StoredFrame] {
    match SAMPLES[effect as usize].get() {
        Some(frames) => frames,
        None => &[],
    }
}

fn render_all() {
    // The last effects are the short ones of menus and songs, which are needed first.
    for &effect in Effect::ALL.iter().rev() {
        SAMPLES[effect as usize].get_or_init(|| render(effect));
    }
}

fn render(effect: Effect) -> Vec<StoredFrame> {
    let recipe = recipe(effect);
    let mut out = Vec::new();
    for note in recipe.notes {
        let settings = NoteSettings {
            pitch: note.pitch,
            seconds: NOTE_SECONDS,
            variant: 0,
        };
        let mono = render_note(note.patch, settings);
        let start = frame_at(Micros::from_millis(note.millis)) as usize;
        out.resize(out.len().max(start + mono.len()), SILENCE);
        for (sum, value) in out[start..].iter_mut().zip(mono) {
            mix_into(sum, [value, value], note.level * GAIN);
        }
    }
    if recipe.reverb > 0.0 {
        out.resize(out.len() + frame_at(REVERB_TAIL) as usize, SILENCE);
        let send: Vec<f32> = out.iter().map(|frame| frame[0] * recipe.reverb).collect();
        Reverb::new().process(&send, &mut out);
    }
    let audible = &out[..audible_length(&out)];
    audible.iter().copied().map(StoredFrame::from).collect()
}

fn audible_length(frames: &[Stereo]) -> usize {
    let is_audible = |frame: &Stereo| frame[0].abs().max(frame[1].abs()) > INAUDIBLE;
    match frames.iter().rposition(is_audible) {
        Some(last) => last + 1,
        None => 0,
    }
}
