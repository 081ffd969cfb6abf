//! Test signals, and ways to measure sound.

use std::f64::consts::TAU;
use std::path::Path;

use tilebeat::audio::{Cue, SAMPLE_RATE, SampleBank};
use tilebeat::base::Result;
use tilebeat::formats;
use tilebeat::model::sound::{Stereo, Track};

pub const RATE: f64 = SAMPLE_RATE as f64;

/// The moments of the pips, in seconds.
pub fn pip_times() -> Vec<f64> {
    (1..12).map(|quarter| f64::from(quarter) / 4.0).collect()
}

/// Three seconds with a pip at each of [`pip_times`] on the first channel only, as `fixtures/make.sh` makes them.
fn pips(rate: u32, channels: u16) -> Vec<f32> {
    let pip = |time: f64| match (time - (time * 4.0).round() / 4.0) / 0.001 {
        away if away.abs() < 5.0 && (0.1..2.9).contains(&time) => {
            0.5 * (-away * away).exp() * (TAU * 2000.0 * time).cos()
        }
        _ => 0.0,
    };
    let mut samples = vec![0.0; 3 * rate as usize * usize::from(channels)];
    for (frame, sample) in (0..).zip(samples.iter_mut().step_by(channels.into())) {
        *sample = pip(f64::from(frame) / f64::from(rate)) as f32;
    }
    samples
}

/// A WAV file of floats.
pub fn wav(rate: u32, channels: u16, samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|sample| sample.to_le_bytes())
        .collect();
    let (size, frame_bytes) = (data.len() as u32, channels.wrapping_mul(4));
    let format = [
        3,
        channels,
        rate as u16,
        (rate >> 16) as u16,
        0,
        0,
        frame_bytes,
        32,
    ]
    .map(u16::to_le_bytes);
    let riff = [
        b"RIFF",
        &(size + 36).to_le_bytes(),
        b"WAVE",
        b"fmt ",
        &16u32.to_le_bytes(),
    ]
    .map(|field| *field);
    [
        riff.as_flattened(),
        format.as_flattened(),
        b"data",
        &size.to_le_bytes(),
        &data,
    ]
    .concat()
}

pub fn pips_wav(rate: u32, channels: u16) -> Vec<u8> {
    wav(rate, channels, &pips(rate, channels))
}

pub const PIPS_OGG: &[u8] = include_bytes!("fixtures/pips.ogg");
pub const PIPS_MP3: &[u8] = include_bytes!("fixtures/pips.mp3");
pub const PIPS_FLAC: &[u8] = include_bytes!("fixtures/pips.flac");

/// The pips at 44.1 kHz in each format.
pub fn pip_files() -> [(&'static str, Vec<u8>); 5] {
    [
        ("pips.ogg", PIPS_OGG.into()),
        ("pips.mp3", PIPS_MP3.into()),
        (
            "pips-untagged.mp3",
            include_bytes!("fixtures/pips-untagged.mp3").into(),
        ),
        ("pips.flac", PIPS_FLAC.into()),
        ("pips.wav", pips_wav(44_100, 2)),
    ]
}

pub fn load(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Track> {
    formats::sound::parse(bytes.into(), Path::new(name))
}

pub fn score(text: &str) -> Track {
    load("test.score", text).unwrap()
}

pub fn render(cue: &Cue, seconds: f64) -> Vec<Stereo> {
    let mut out = vec![[0.0; 2]; (seconds * RATE) as usize];
    cue.open(0, &SampleBank::default())
        .unwrap()
        .read(&mut out)
        .unwrap();
    out
}

pub fn peak(sound: &[Stereo]) -> f32 {
    sound
        .as_flattened()
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The mean power in decibels below full scale.
pub fn level(sound: &[Stereo]) -> f64 {
    let energy: f64 = sound
        .as_flattened()
        .iter()
        .map(|&sample| f64::from(sample * sample))
        .sum();
    10.0 * (energy / (2 * sound.len()) as f64).log10()
}

/// The largest change from one frame to the next, on the left.
pub fn steepest(sound: &[Stereo]) -> f32 {
    sound
        .windows(2)
        .map(|pair| (pair[1][0] - pair[0][0]).abs())
        .fold(0.0, f32::max)
}

/// The second at which each sound in `samples` starts, after at least 30 ms of quiet.
pub fn onsets(samples: impl IntoIterator<Item = f32>) -> Vec<f64> {
    let loud = samples
        .into_iter()
        .enumerate()
        .filter(|(_, sample)| sample.abs() > 0.02);
    let mut last = f64::MIN;
    loud.map(|(frame, _)| frame as f64 / RATE)
        .filter(|&time| time - std::mem::replace(&mut last, time) > 0.03)
        .collect()
}

/// The second around which the energy of each pip in `samples` is centred.
pub fn centres(samples: &[f32]) -> Vec<f64> {
    let centre = |onset: f64| {
        let around = ((onset - 0.004) * RATE) as usize
            ..(((onset + 0.01) * RATE) as usize).min(samples.len());
        let energy = |frame: usize| f64::from(samples[frame]).powi(2);
        around
            .clone()
            .map(|frame| energy(frame) * frame as f64)
            .sum::<f64>()
            / around.map(energy).sum::<f64>()
            / RATE
    };
    onsets(samples.iter().copied())
        .into_iter()
        .map(centre)
        .collect()
}

pub fn side(sound: &[Stereo], channel: usize) -> Vec<f32> {
    sound.iter().map(|frame| frame[channel]).collect()
}

/// What is on the left and not on the right: the pips without the effects, which are in the middle.
pub fn left_only(sound: &[Stereo]) -> Vec<f32> {
    sound.iter().map(|[left, right]| left - right).collect()
}

#[track_caller]
pub fn assert_times(found: &[f64], wanted: &[f64], within: f64, what: &str) {
    let is_close = |(found, wanted): (&f64, &f64)| (found - wanted).abs() <= within;
    assert!(
        found.len() == wanted.len() && found.iter().zip(wanted).all(is_close),
        "{what}: {found:?} for {wanted:?}"
    );
}

pub fn hertz_of(pitch: u8) -> f64 {
    440.0 * ((f64::from(pitch) - 69.0) / 12.0).exp2()
}

/// The amplitude of the sine wave of `hertz` on the left of `sound`.
pub fn strength_at(sound: &[Stereo], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, frame) in sound.iter().enumerate() {
        let windowed =
            f64::from(frame[0]) * (1.0 - (TAU * index as f64 / sound.len() as f64).cos());
        let (sine, cosine) = (TAU * hertz * index as f64 / RATE).sin_cos();
        (real, imaginary) = (real + windowed * cosine, imaginary + windowed * sine);
    }
    2.0 * real.hypot(imaginary) / sound.len() as f64
}
