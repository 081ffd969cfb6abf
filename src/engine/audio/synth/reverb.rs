//! Reverb: all-pass diffusers in front of a feedback delay network of eight lines.

use super::dsp::RATE;
use crate::content::model::sound::Stereo;

const LINES: usize = 8;
/// Lengths in frames with no common factor, so that the echoes never line up.
const LINE_LENGTHS: [usize; LINES] = [1123, 1361, 1627, 1913, 2237, 2591, 2953, 3371];
/// Each line is fed by the one this many places after it.
const FEEDBACK_ROTATION: usize = 3;
/// Short all-pass delays that smear a click before it enters the network.
const DIFFUSER_LENGTHS: [usize; 3] = [149, 383, 557];
const DIFFUSER_GAIN: f32 = 0.6;
/// Seconds to fall by 60 dB.
const RT60: f32 = 1.7;
const MINUS_60_DB: f32 = 0.001;
/// The coefficient of the low-pass filter in each line, which makes the treble die first.
const DAMPING: f32 = 0.6;
/// The coefficient of the filter that takes the bass out of the input, below about 180 Hz.
const LOW_CUT: f32 = 0.023;
const OUTPUT_GAIN: f32 = 0.4;
/// Far too quiet to hear, but it keeps silence clear of the slow subnormal floats.
const ANTI_SUBNORMAL: f32 = 1e-18;

struct DelayLine {
    samples: Vec<f32>,
    position: usize,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self {
            samples: vec![0.0; length],
            position: 0,
        }
    }

    #[inline(always)]
    fn oldest(&self) -> f32 {
        self.samples[self.position]
    }

    /// Replaces the oldest sample.
    #[inline(always)]
    fn push(&mut self, value: f32) {
        self.samples[self.position] = value;
        let next = self.position + 1;
        self.position = if next == self.samples.len() { 0 } else { next };
    }

    /// Uses the line as a Schroeder all-pass filter.
    #[inline(always)]
    fn all_pass(&mut self, input: f32) -> f32 {
        let delayed = self.oldest();
        let fed_back = input + DIFFUSER_GAIN * delayed;
        self.push(fed_back);
        delayed - DIFFUSER_GAIN * fed_back
    }
}

/// A reverb with a mono input and a stereo output.
pub(crate) struct Reverb {
    diffusers: [DelayLine; DIFFUSER_LENGTHS.len()],
    lines: [DelayLine; LINES],
    /// What each line's output is multiplied by, so that all die away in [`RT60`].
    line_gains: [f32; LINES],
    /// Each line's output after its low-pass filter.
    damped: [f32; LINES],
    /// The part of the input that the low cut removes.
    bass: f32,
}

impl Reverb {
    pub(crate) fn new() -> Self {
        let gain_for = |length: usize| MINUS_60_DB.powf(length as f32 / (RT60 * RATE));
        Self {
            diffusers: DIFFUSER_LENGTHS.map(DelayLine::new),
            lines: LINE_LENGTHS.map(DelayLine::new),
            line_gains: LINE_LENGTHS.map(gain_for),
            damped: [0.0; LINES],
            bass: 0.0,
        }
    }

    /// Adds the reverberation of `input` to `out`.
    pub(crate) fn process(&mut self, input: &[f32], out: &mut [Stereo]) {
        for (&dry, frame) in input.iter().zip(out) {
            self.bass += (dry + ANTI_SUBNORMAL - self.bass) * LOW_CUT;
            let mut diffused = dry - self.bass + ANTI_SUBNORMAL;
            for diffuser in &mut self.diffusers {
                diffused = diffuser.all_pass(diffused);
            }
            for line in 0..LINES {
                let echo = self.lines[line].oldest() * self.line_gains[line];
                self.damped[line] += (echo - self.damped[line]) * DAMPING;
            }
            let [a, b, c, d, e, f, g, h] = self.damped;
            frame[0] += OUTPUT_GAIN * (a - c + e - g);
            frame[1] += OUTPUT_GAIN * (b - d + f - h);

            // The feedback matrix is a Householder reflection, which spreads each echo to all lines without loss.
            let reflection = 2.0 / LINES as f32 * (a + b + c + d + e + f + g + h);
            let common_input = diffused - reflection;
            for line in 0..LINES {
                let feedback = self.damped[(line + FEEDBACK_ROTATION) % LINES];
                self.lines[line].push(feedback + common_input);
            }
        }
    }
}
