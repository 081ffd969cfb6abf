//! Ways to measure sound.

use std::f64::consts::TAU;

use tilebeat::audio::SAMPLE_RATE;
use tilebeat::model::sound::Stereo;

pub const RATE: f64 = SAMPLE_RATE as f64;

pub fn left(sound: &[Stereo]) -> Vec<f32> {
    sound.iter().map(|frame| frame[0]).collect()
}

pub fn right(sound: &[Stereo]) -> Vec<f32> {
    sound.iter().map(|frame| frame[1]).collect()
}

/// What is on the left and not on the right: the pips without the effects, which are in the middle.
pub fn left_minus_right(sound: &[Stereo]) -> Vec<f32> {
    sound.iter().map(|[left, right]| left - right).collect()
}

/// The last `frames` of `sound`.
pub fn tail(sound: &[Stereo], frames: usize) -> &[Stereo] {
    &sound[sound.len() - frames..]
}

pub fn peak(sound: &[Stereo]) -> f32 {
    let magnitudes = sound.as_flattened().iter().map(|sample| sample.abs());
    magnitudes.fold(0.0, f32::max)
}

/// The mean power in decibels below full scale.
pub fn rms_decibels(sound: &[Stereo]) -> f64 {
    let samples = sound.as_flattened();
    let energy: f64 = samples
        .iter()
        .map(|&sample| f64::from(sample * sample))
        .sum();
    10.0 * (energy / samples.len() as f64).log10()
}

/// The largest change from one frame to the next, on the left. A click shows as a large one.
pub fn largest_step(sound: &[Stereo]) -> f32 {
    let steps = sound.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs());
    steps.fold(0.0, f32::max)
}

/// The second at which each sound in `samples` starts, after at least 30 ms of quiet.
pub fn onsets(samples: &[f32]) -> Vec<f64> {
    const QUIET_LEVEL: f32 = 0.02;
    const QUIET_SECONDS: f64 = 0.03;
    let mut onsets = Vec::new();
    let mut last_loud = f64::MIN;
    for (frame, sample) in samples.iter().enumerate() {
        if sample.abs() > QUIET_LEVEL {
            let time = frame as f64 / RATE;
            if time - last_loud > QUIET_SECONDS {
                onsets.push(time);
            }
            last_loud = time;
        }
    }
    onsets
}

/// The second around which the energy of each pip in `samples` is centred.
pub fn pip_centers(samples: &[f32]) -> Vec<f64> {
    let onsets = onsets(samples).into_iter();
    onsets
        .map(|onset| center_of_energy(samples, onset - 0.004, onset + 0.01))
        .collect()
}

fn center_of_energy(samples: &[f32], from: f64, to: f64) -> f64 {
    let mut total = 0.0;
    let mut moment = 0.0;
    let frames = samples.iter().enumerate().take((to * RATE) as usize);
    for (frame, &sample) in frames.skip((from * RATE) as usize) {
        let energy = f64::from(sample).powi(2);
        total += energy;
        moment += energy * frame as f64;
    }
    moment / total / RATE
}

#[track_caller]
pub fn assert_times(found: &[f64], expected: &[f64], tolerance: f64, what: &str) {
    let is_close = |(found, expected): (&f64, &f64)| (found - expected).abs() <= tolerance;
    let all_match = found.len() == expected.len() && found.iter().zip(expected).all(is_close);
    assert!(all_match, "{what}: {found:?} for {expected:?}");
}

/// The frequency of a MIDI note number.
pub fn hertz_of(pitch: u8) -> f64 {
    440.0 * ((f64::from(pitch) - 69.0) / 12.0).exp2()
}

/// The amplitude of the sine wave of `hertz` on the left: one bin of a Fourier transform with a Hann window.
pub fn amplitude_at(sound: &[Stereo], hertz: f64) -> f64 {
    let length = sound.len() as f64;
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, frame) in sound.iter().enumerate() {
        let window = 1.0 - (TAU * index as f64 / length).cos();
        let sample = f64::from(frame[0]) * window;
        let (sine, cosine) = (TAU * hertz * index as f64 / RATE).sin_cos();
        real += sample * cosine;
        imaginary += sample * sine;
    }
    2.0 * real.hypot(imaginary) / length
}

/// Which of `frequencies` is the loudest in `sound`.
pub fn loudest_frequency(sound: &[Stereo], frequencies: impl Iterator<Item = f64>) -> f64 {
    let amplitudes = frequencies.map(|hertz| (hertz, amplitude_at(sound, hertz)));
    let (hertz, _) = amplitudes.max_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap();
    hertz
}
