//! Recordings whose beats are known exactly.

use std::f64::consts::TAU;

use oorandom::Rand32;

use crate::suite::sound::tracks::wav;

const RATE: u32 = 11_025;

/// Mono sound that is added to piece by piece.
pub struct Tape {
    samples: Vec<f32>,
    random: Rand32,
}

impl Tape {
    pub fn silent(seconds: f64) -> Self {
        Self {
            samples: vec![0.0; (seconds * f64::from(RATE)) as usize],
            random: Rand32::new(1),
        }
    }

    /// A kick and a snare in turn, a hi-hat between them, and a new bass note in each bar of four.
    pub fn band(beats: &[f64]) -> Self {
        let mut tape = Self::silent(beats[beats.len() - 1] + 1.0);
        for (index, pair) in beats.windows(2).enumerate() {
            if index % 4 == 0 {
                let hertz = [82.0, 110.0, 98.0][index / 4 % 3];
                tape.add_tone(pair[0], 3.5 * (pair[1] - pair[0]), hertz, 0.1);
            }
            tape.add_noise(pair[0], 0.1, if index % 2 == 0 { 0.2 } else { 0.3 });
            tape.add_noise(pair[0].midpoint(pair[1]), 0.03, 0.05);
        }
        tape
    }

    /// Syllables of random lengths, with random pauses.
    pub fn speech(seconds: f64) -> Self {
        let mut tape = Self::silent(seconds);
        let mut time = 0.2;
        while time < seconds {
            let [length, pause, pitch] = [(); 3].map(|()| f64::from(tape.random.rand_float()));
            let length = 0.08 + 0.2 * length;
            tape.add_noise(time, length, 0.05);
            tape.add_tone(time, length, 200.0 + 200.0 * pitch, 0.2);
            time += length + 0.3 * pause;
        }
        tape
    }

    /// A sine that fades out in its last 30 ms.
    pub fn add_tone(&mut self, start: f64, length: f64, hertz: f64, amplitude: f64) {
        let fade = |time: f64| ((length - time) / 0.03).min(1.0);
        self.add(start, length, |time| {
            amplitude * fade(time) * (TAU * hertz * time).sin()
        });
    }

    fn add_noise(&mut self, start: f64, length: f64, amplitude: f64) {
        let mut random = Rand32::new(u64::from(self.random.rand_u32()));
        self.add(start, length, |time| {
            amplitude * (-5.0 * time / length).exp() * f64::from(random.rand_float() - 0.5)
        });
    }

    fn add(&mut self, start: f64, length: f64, mut sound: impl FnMut(f64) -> f64) {
        let rate = f64::from(RATE);
        let samples = self.samples.iter_mut().skip((start * rate) as usize);
        for (index, sample) in samples.take((length * rate) as usize).enumerate() {
            *sample += sound(index as f64 / rate) as f32;
        }
    }

    pub fn erase(&mut self, from: f64, to: f64) {
        let index = |time: f64| (time * f64::from(RATE)) as usize;
        self.samples[index(from)..index(to)].fill(0.0);
    }

    pub fn to_wav(&self) -> Vec<u8> {
        wav(RATE, 1, &self.samples)
    }
}

/// The times of `count` beats from `start`, with the tempo that `bpm` gives for each beat's number.
pub fn beats(start: f64, count: u32, bpm: impl Fn(f64) -> f64) -> Vec<f64> {
    let mut times = vec![start];
    for beat in 0..count {
        times.push(times[times.len() - 1] + 60.0 / bpm(f64::from(beat)));
    }
    times
}
