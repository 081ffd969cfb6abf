//! Wavetable synthesis, for tones that last as long as they are held: winds, reeds and bowed strings.

use std::f32::consts::TAU;

use super::dsp::{BandPass, MAX_HERTZ, NoteSettings, RATE, frames_in, grow_to, random_signed};
use crate::base::Random;

const TABLE_LENGTH: usize = 2048;
/// The envelope and the pitch are worked out once in this many frames.
const CONTROL_FRAMES: usize = 32;
const CENTS_PER_OCTAVE: f32 = 1200.0;
/// The time in which the level decays towards the sustain level.
const DECAY_SECONDS: f32 = 0.35;
const SCOOP_SECONDS: f32 = 0.03;

const VIBRATO_HERTZ: f32 = 5.2;
/// Each oscillator's vibrato is faster or slower by up to this fraction.
const VIBRATO_SPREAD: f32 = 0.08;
const VIBRATO_DELAY_SECONDS: f32 = 0.15;
const VIBRATO_FADE_IN_SECONDS: f32 = 0.35;

/// Breath noise is centred on this harmonic.
const BREATH_HARMONIC: f32 = 3.0;
const MAX_BREATH_HERTZ: f32 = 4000.0;
const BREATH_Q: f32 = 1.2;
/// A note starts with a puff of this much more breath.
const PUFF_LEVEL: f32 = 3.0;
const PUFF_SECONDS: f32 = 0.04;

/// A held tone. Times are in seconds, and changes of pitch in cents.
#[derive(Clone, Copy)]
pub(crate) struct WavetableTone {
    pub level: f32,
    /// The strength of each harmonic when the note is at its loudest. Quieter moments are duller.
    pub harmonics: &'static [f32],
    pub attack: f32,
    /// The fraction of its level that a long note sinks to.
    pub sustain: f32,
    pub release: f32,
    /// The depth of the vibrato, which fades in as the note goes on.
    pub vibrato: f32,
    /// How far below its pitch the note starts.
    pub scoop: f32,
    /// The detuning of each oscillator.
    pub unison: &'static [f32],
    /// The level of the breath noise.
    pub breath: f32,
}

/// One point of a cycle, in two timbres. The envelope crossfades between them.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    dull: f32,
    bright: f32,
}

impl WavetableTone {
    /// Adds the sound of `note` to `out`.
    pub(super) fn add_to(&self, out: &mut Vec<f32>, note: NoteSettings, random: &mut Random) {
        let hertz = note.hertz();
        let table = self.build_table(hertz);
        let out = grow_to(out, frames_in(note.seconds + self.release));
        let breath_hertz = (hertz * BREATH_HARMONIC).min(MAX_BREATH_HERTZ);
        let mut breath_filter = BandPass::new(breath_hertz, BREATH_Q);

        for (oscillator, &detune) in self.unison.iter().enumerate() {
            // The first oscillator is the loudest, so that their beating never cancels the note.
            let level = if oscillator == 0 {
                self.level
            } else {
                self.level * 0.5
            };
            let mut phase = random.rand_float();
            let vibrato_hertz = VIBRATO_HERTZ * (1.0 + VIBRATO_SPREAD * random_signed(random));

            for (index, chunk) in out.chunks_mut(CONTROL_FRAMES).enumerate() {
                let time = (index * CONTROL_FRAMES) as f32 / RATE;
                let cents = self.pitch_bend(time, detune, vibrato_hertz);
                let phase_step = hertz * (cents / CENTS_PER_OCTAVE).exp2() / RATE;
                let mut envelope = self.envelope(time, note.seconds);
                let next_envelope =
                    self.envelope(time + CONTROL_FRAMES as f32 / RATE, note.seconds);
                let envelope_step = (next_envelope - envelope) / CONTROL_FRAMES as f32;
                let breath = self.breath * (1.0 + PUFF_LEVEL * (-time / PUFF_SECONDS).exp());

                for sample in chunk {
                    let noise = if breath > 0.0 {
                        breath * breath_filter.process(random_signed(random))
                    } else {
                        0.0
                    };
                    *sample += (look_up(&table, phase, envelope) + noise) * envelope * level;
                    envelope += envelope_step;
                    phase += phase_step;
                    if phase >= 1.0 {
                        phase -= 1.0;
                    }
                }
            }
        }
    }

    /// How many cents an oscillator is from the note's pitch at `time`.
    fn pitch_bend(&self, time: f32, detune: f32, vibrato_hertz: f32) -> f32 {
        let fade_in = ((time - VIBRATO_DELAY_SECONDS) / VIBRATO_FADE_IN_SECONDS).clamp(0.0, 1.0);
        let vibrato = self.vibrato * fade_in * (time * vibrato_hertz * TAU).sin();
        let scoop = self.scoop * (-time / SCOOP_SECONDS).exp();
        detune + vibrato - scoop
    }

    /// The ADSR envelope at `time`, for a note that is held for `seconds`.
    fn envelope(&self, time: f32, seconds: f32) -> f32 {
        let attack = (time / self.attack).min(1.0);
        let eased_attack = attack * (2.0 - attack);
        let since_attack = (time - self.attack).max(0.0);
        let decay = self.sustain + (1.0 - self.sustain) * (-since_attack / DECAY_SECONDS).exp();
        let release = (1.0 - (time - seconds) / self.release).clamp(0.0, 1.0);
        eased_attack * decay * release * release
    }

    /// One cycle of the harmonics that do not alias at `hertz`. Its first entry is repeated at the end.
    fn build_table(&self, hertz: f32) -> Vec<TableEntry> {
        let sine: Vec<f32> = (0..TABLE_LENGTH)
            .map(|index| (index as f32 * TAU / TABLE_LENGTH as f32).sin())
            .collect();
        let highest_harmonic = (MAX_HERTZ / hertz) as usize;
        let mut table = vec![TableEntry::default(); TABLE_LENGTH + 1];
        for (harmonic, &strength) in (1..=highest_harmonic).zip(self.harmonics) {
            for (index, entry) in table.iter_mut().enumerate() {
                let wave = strength * sine[index * harmonic % TABLE_LENGTH];
                entry.dull += wave / harmonic as f32;
                entry.bright += wave;
            }
        }
        table
    }
}

/// The wave at `phase` (0 to 1), from dull at a `brightness` of 0 to bright at 1.
#[inline(always)]
fn look_up(table: &[TableEntry], phase: f32, brightness: f32) -> f32 {
    let position = phase * TABLE_LENGTH as f32;
    let index = position as usize;
    let fraction = position - index as f32;
    let before = table[index];
    let after = table[index + 1];
    let dull = lerp(before.dull, after.dull, fraction);
    let bright = lerp(before.bright, after.bright, fraction);
    lerp(dull, bright, brightness)
}

#[inline(always)]
fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}
