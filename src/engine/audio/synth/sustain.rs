//! Tones that last as long as they are held: winds, reeds and strings.

use std::f32::consts::TAU;

use super::layer::{BandPass, Strike, grown, signed};
use super::{HIGHEST_HERTZ, RATE, frames_in};
use crate::base::Random;

const TABLE: usize = 2048;
/// The envelope and the vibrato are worked out once in this many frames.
const CONTROL_FRAMES: usize = 32;
const VIBRATO_HERTZ: f32 = 5.2;

/// A held tone. Times are in seconds, and bends in cents.
#[derive(Clone, Copy)]
pub(in crate::engine::audio) struct Sustain {
    pub level: f32,
    /// The strength of each harmonic when the note is at its loudest. Quieter moments are duller.
    pub harmonics: &'static [f32],
    pub attack: f32,
    /// The share of its level that a long note sinks to.
    pub settle: f32,
    pub release: f32,
    /// The depth of the vibrato, which grows as the note goes on.
    pub vibrato: f32,
    /// How far below its pitch the note starts.
    pub scoop: f32,
    /// How far each of the players in unison is from the pitch.
    pub players: &'static [f32],
    /// The level of the noise of air.
    pub breath: f32,
}

impl Sustain {
    pub(super) fn add(&self, out: &mut Vec<f32>, strike: Strike, random: &mut Random) {
        let hertz = strike.hertz();
        let table = self.wave_table(hertz);
        let out = grown(out, frames_in(strike.held + self.release));
        let mut air = BandPass::new((hertz * 3.0).min(4000.0), 1.2);
        for (player, &detune) in self.players.iter().enumerate() {
            // The first player leads, so that the beating never cancels the note.
            let level = self.level * if player == 0 { 1.0 } else { 0.5 };
            let (mut phase, sway) = (
                random.rand_float(),
                VIBRATO_HERTZ * (1.0 + 0.08 * signed(random)),
            );
            for (index, chunk) in out.chunks_mut(CONTROL_FRAMES).enumerate() {
                let time = (index * CONTROL_FRAMES) as f32 / RATE;
                let vibrato = self.vibrato
                    * ((time - 0.15) / 0.35).clamp(0.0, 1.0)
                    * (time * sway * TAU).sin();
                let cents = detune + vibrato - self.scoop * (-time / 0.03).exp();
                let stride = hertz * (cents / 1200.0).exp2() / RATE;
                let mut size = self.envelope(time, strike.held);
                let rise = (self.envelope(time + CONTROL_FRAMES as f32 / RATE, strike.held) - size)
                    / CONTROL_FRAMES as f32;
                let breath = self.breath * (1.0 + 3.0 * (-time / 0.04).exp());
                for sample in chunk {
                    let place = phase * TABLE as f32;
                    let (before, after) = (table[place as usize], table[place as usize + 1]);
                    let share = place - (place as usize) as f32;
                    let dull = before[0] + (after[0] - before[0]) * share;
                    let bright = before[1] + (after[1] - before[1]) * share;
                    let noise = if breath > 0.0 {
                        breath * air.filter(signed(random))
                    } else {
                        0.0
                    };
                    *sample += (dull + (bright - dull) * size + noise) * size * level;
                    size += rise;
                    phase += stride;
                    phase -= if phase >= 1.0 { 1.0 } else { 0.0 };
                }
            }
        }
    }

    fn envelope(&self, time: f32, held: f32) -> f32 {
        let rising = (time / self.attack).min(1.0);
        let settled =
            self.settle + (1.0 - self.settle) * (-(time - self.attack).max(0.0) / 0.35).exp();
        let released = (1.0 - (time - held) / self.release).clamp(0.0, 1.0);
        rising * (2.0 - rising) * settled * released * released
    }

    /// One cycle, dull and bright, of only those harmonics that the sample rate can hold.
    fn wave_table(&self, hertz: f32) -> Vec<[f32; 2]> {
        let sine: Vec<f32> = (0..TABLE)
            .map(|index| (index as f32 * TAU / TABLE as f32).sin())
            .collect();
        let mut table = vec![[0.0; 2]; TABLE + 1];
        for (n, &strength) in (1..)
            .zip(self.harmonics)
            .take((HIGHEST_HERTZ / hertz) as usize)
        {
            for (index, [dull, bright]) in table.iter_mut().enumerate() {
                let wave = strength * sine[index * n % TABLE];
                *dull += wave / n as f32;
                *bright += wave;
            }
        }
        table
    }
}
