//! The onset envelope: one curve that peaks wherever a sound starts.

use super::features::{FRAME_RATE, REGISTERS, SoundFeatures, dot, mean, moving_mean};

/// How much each register counts. The bass has few bands and slow attacks, so it places onsets worst.
const REGISTER_WEIGHTS: [f32; REGISTERS] = [0.5, 1.0, 1.0, 1.0];
/// The envelope is measured against its mean within this many frames, about a third of a second.
const BASELINE_REACH: usize = 60;

/// A value for each frame, with a mean of 0 and a standard deviation of 1.
pub(super) struct OnsetEnvelope {
    pub values: Vec<f32>,
}

impl OnsetEnvelope {
    pub(super) fn new(features: &SoundFeatures) -> Self {
        let mut values = total_flux(features);
        // The root keeps a few loud onsets from outweighing all the others.
        for value in &mut values {
            *value = value.sqrt();
        }
        let baseline = moving_mean(&values, BASELINE_REACH);
        for (value, baseline) in values.iter_mut().zip(baseline) {
            *value -= baseline;
        }
        let variance = dot(&values, &values) / values.len().max(1) as f32;
        let deviation = variance.sqrt().max(f32::EPSILON);
        for value in &mut values {
            *value /= deviation;
        }
        Self { values }
    }

    /// Its value at a time in seconds.
    pub(super) fn at(&self, time: f64) -> f32 {
        interpolate(&self.values, time * FRAME_RATE)
    }

    /// How well `beats` fit: its mean on them and half way between them.
    pub(super) fn fit(&self, beats: &[f64]) -> f32 {
        let fit_of = |pair: &[f64]| self.at(pair[0]) + self.at(pair[0].midpoint(pair[1]));
        let fits: Vec<f32> = beats.windows(2).map(fit_of).collect();
        mean(&fits) / 2.0
    }
}

/// The flux of all registers together.
pub(super) fn total_flux(features: &SoundFeatures) -> Vec<f32> {
    let mut total = vec![0.0; features.level.len()];
    for (register, weight) in features.flux.iter().zip(REGISTER_WEIGHTS) {
        for (sum, flux) in total.iter_mut().zip(register) {
            *sum += weight * flux;
        }
    }
    total
}

/// The value at a `position` between two indices, or 0 outside the list.
pub(super) fn interpolate(values: &[f32], position: f64) -> f32 {
    let index = position as usize;
    if position < 0.0 || index >= values.len().saturating_sub(1) {
        return 0.0;
    }
    let fraction = (position - index as f64) as f32;
    values[index] + fraction * (values[index + 1] - values[index])
}
