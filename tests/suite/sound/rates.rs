//! Recordings at another rate, with their pitch kept or not, and songs at one loudness.

use std::f32::consts::TAU;

use tilebeat::base::Micros;
use tilebeat::internals::{Cue, Repeat};
use tilebeat::model::sound::Track;

use super::device::FakeDevice;
use super::measure::{RATE, assert_times, largest_step, left, loudest_frequency, peak, tail};
use super::tracks::{PIPS_OGG, load, pip_times, render, wav};

const RATES: [f64; 6] = [0.25, 0.5, 0.85, 1.05, 1.55, 2.0];

/// Three seconds of 441 Hz.
fn tone(amplitude: f32) -> Track {
    let wave = |frame: u32| amplitude * ((frame % 100) as f32 * TAU / 100.0).sin();
    let samples: Vec<f32> = (0..132_300).map(wave).collect();
    load("tone.wav", wav(44_100, 1, &samples)).unwrap()
}

#[test]
fn the_pitch_is_kept_only_if_that_is_asked_for() {
    let mut cue = Cue::new(&tone(0.5));
    for rate in RATES {
        for (keeps_pitch, expected) in [(true, 441.0), (false, 441.0 * rate)] {
            cue.rate = rate;
            cue.keeps_pitch = keeps_pitch;
            let sound = render(&cue, 1.0);
            let cents = (-10..=10).map(|step| f64::from(step) * 5.0);
            let candidates = cents.map(|cents| expected * (cents / 1200.0).exp2());
            let heard = loudest_frequency(tail(&sound, 24_000), candidates);
            assert!((heard / expected - 1.0).abs() < 0.004, "{heard} at {rate}");
        }
    }
}

#[test]
fn a_stretched_recording_stays_on_its_notes() {
    let mut cue = Cue::new(&load("pips.ogg", PIPS_OGG).unwrap());
    cue.keeps_pitch = true;
    for rate in &RATES[1..] {
        for start in [-0.4, 1.1] {
            cue.rate = *rate;
            cue.start = Micros::from_seconds(start);
            let samples = left(&render(&cue, (3.0 - start) / rate));
            let mut due = Vec::new();
            let mut heard = Vec::new();
            for pip in pip_times().into_iter().filter(|pip| *pip > start) {
                let time = (pip - start) / rate;
                let around = ((time - 0.05) * RATE) as usize..((time + 0.05) * RATE) as usize;
                let loudest = around.max_by(|a, b| samples[*a].abs().total_cmp(&samples[*b].abs()));
                due.push(time);
                heard.push(loudest.unwrap() as f64 / RATE);
            }
            assert_times(&heard, &due, 0.004, &format!("from {start} at {rate}"));
        }
    }
}

#[test]
fn a_loud_song_starts_at_once_and_is_turned_down_without_a_click() {
    let mut device = FakeDevice::perfect();
    let mut cue = Cue::new(&tone(1.0));
    cue.matches_loudness = true;
    cue.repeat = Repeat::Loop;
    device.sound.play_cue(cue, device.now);
    device.run(0.1);
    assert!(peak(&device.heard) > 0.15);
    let sudden_start = device.heard.len();

    // The loudness is measured in real time, and the device is quicker than that.
    let is_at_target = |device: &FakeDevice| (peak(tail(&device.heard, 480)) - 0.216).abs() < 0.005;
    for _ in 0..6000 {
        if !is_at_target(&device) {
            device.run(0.1);
        }
    }
    assert!(is_at_target(&device), "{}", peak(tail(&device.heard, 480)));
    // The tone alone changes by 0.033 a frame at the gain that it starts with.
    assert!(largest_step(&device.heard[sudden_start..]) < 0.035);
}
