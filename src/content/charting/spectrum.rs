//! The short-time Fourier transform.

use std::f32::consts::TAU;
use std::sync::Arc;

use realfft::num_complex::Complex;
use realfft::{RealFftPlanner, RealToComplex};

/// Measures how much power a fixed number of samples has at each frequency.
pub(super) struct Spectrum {
    fft: Arc<dyn RealToComplex<f32>>,
    window: Vec<f32>,
    input: Vec<f32>,
    output: Vec<Complex<f32>>,
    scratch: Vec<Complex<f32>>,
    power: Vec<f32>,
}

impl Spectrum {
    /// A transform of `size` samples under a Hann window.
    pub(super) fn new(size: usize) -> Self {
        let fft = RealFftPlanner::new().plan_fft_forward(size);
        // With this gain, a sine at full scale has a power of 1.
        let gain = 2.0 / size as f32;
        let hann = |index| gain * (1.0 - libm::cosf(TAU * index as f32 / size as f32));
        Self {
            window: (0..size).map(hann).collect(),
            input: fft.make_input_vec(),
            output: fft.make_output_vec(),
            scratch: fft.make_scratch_vec(),
            power: vec![0.0; size / 2 + 1],
            fft,
        }
    }

    /// The power in each bin, from 0 Hz to half the sample rate.
    pub(super) fn power(&mut self, samples: &[f32]) -> &[f32] {
        for ((input, sample), weight) in self.input.iter_mut().zip(samples).zip(&self.window) {
            *input = sample * weight;
        }
        // It fails only if a buffer has the wrong length, and the transform made them itself.
        let _ = self
            .fft
            .process_with_scratch(&mut self.input, &mut self.output, &mut self.scratch);
        for (power, bin) in self.power.iter_mut().zip(&self.output) {
            *power = bin.norm_sqr();
        }
        &self.power
    }
}
