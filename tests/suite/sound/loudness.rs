//! The gain that brings a song to the loudness of the others.

use std::f32::consts::TAU;

use tilebeat::engine::audio::loudness::{SharedGain, measure};
use tilebeat::internals::SampleBank;
use tilebeat::model::sound::Track;

use super::tracks::{load, wav};

/// Ten seconds of 1 kHz on both sides. At a steady amplitude, its loudness in LUFS is that amplitude in decibels.
fn tone(amplitude: impl Fn(u32) -> f32) -> Track {
    let wave = |frame: u32| amplitude(frame) * ((frame % 16) as f32 * TAU / 16.0).sin();
    let samples: Vec<f32> = (0..160_000).map(wave).collect();
    load("tone.wav", wav(16_000, 1, &samples)).unwrap()
}

fn gain_in_decibels(track: &Track) -> f32 {
    let gain = SharedGain::new(1.0);
    measure(track, &SampleBank::default(), &gain.clone()).unwrap();
    20.0 * gain.get().log10()
}

#[test]
fn loud_and_quiet_songs_are_brought_to_the_target() {
    for loudness in [-2.0f32, -14.0, -23.0] {
        let gain = gain_in_decibels(&tone(|_| 10f32.powf(loudness / 20.0)));
        assert!((loudness + gain + 14.0).abs() < 0.3, "{loudness}: {gain}");
    }
}

#[test]
fn a_silent_intro_does_not_count() {
    let gain = gain_in_decibels(&tone(|frame| if frame < 80_000 { 0.0 } else { 1.0 }));
    assert!((gain + 14.0).abs() < 1.0, "{gain}");
}

#[test]
fn noise_silence_and_high_peaks_are_not_raised_far() {
    assert!((gain_in_decibels(&tone(|_| 0.001)) - 12.04).abs() < 0.01);
    assert_eq!(gain_in_decibels(&tone(|_| 0.0)), 0.0);
    let spiky = tone(|frame| if frame % 16_000 == 4 { 0.8 } else { 0.03 });
    assert!((gain_in_decibels(&spiky) - 6.02).abs() < 0.01);
}
