//! Turns samples into [`SoundFeatures`] as they are decoded, and keeps only the last tenth of a second of them.

use super::features::{
    FRAMES_PER_TONE, HOP, REGISTERS, SAMPLE_RATE, SoundFeatures, Tone, index_of_max, mean,
};
use super::spectrum::Spectrum;

/// A short window places onsets well, and a long one tells pitches apart.
const ONSET_WINDOW: usize = 512;
const TONE_WINDOW: usize = 2048;

/// The flux peaks this many samples after a click, so every window looks that far ahead.
const FLUX_DELAY: usize = 64;

/// The first bin of each band of the short window, and the end of the last. A bin is 43 Hz wide.
const BAND_EDGES: [usize; BANDS + 1] = [
    1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 48, 58, 70, 84, 100, 120, 144, 172, 208, 256,
];
const BANDS: usize = 23;
/// The first band of each register, and the end of the last. They meet at 170 Hz, 950 Hz and 3.6 kHz.
const REGISTER_EDGES: [usize; REGISTERS + 1] = [0, 3, 10, 17, BANDS];

/// A band is compared with its highest power in these frames before, so that a beating chord is no onset.
const HISTORY: usize = 4;
/// Sound with less than this share of the recent peak power is masked by it.
const MASKING: f32 = 3e-4;
/// The recent peak power halves in about two seconds.
const PEAK_DECAY: f32 = 0.998;
/// The power of sound that is too faint to hear.
const INAUDIBLE: f32 = 1e-8;

/// The bins of the long window, each 10.8 Hz wide, that count for the harmony and for the tune.
const HARMONY_BINS: std::ops::Range<usize> = 6..190;
const TUNE_BINS: std::ops::Range<usize> = 18..190;
/// A pitch stands out if its bin has this many times the mean power. The strongest bin of noise has about 6.
const MIN_PROMINENCE: f32 = 10.0;

/// Listens to a recording from start to end.
pub(super) struct SoundListener {
    resampler: AreaResampler,
    /// The samples that later frames still need. The next frame is in the middle of the first [`TONE_WINDOW`].
    samples: Vec<f32>,
    onset_spectrum: Spectrum,
    tone_spectrum: Spectrum,
    /// The pitch of each bin of the long window.
    pitches: Vec<f32>,
    /// The power of each band in the latest frames, the newest first.
    history: [[f32; BANDS]; HISTORY],
    peak_power: f32,
    features: SoundFeatures,
}

impl SoundListener {
    pub(super) fn new(sample_rate: u32) -> Self {
        Self {
            resampler: AreaResampler::new(sample_rate),
            samples: vec![0.0; TONE_WINDOW / 2 - FLUX_DELAY],
            onset_spectrum: Spectrum::new(ONSET_WINDOW),
            tone_spectrum: Spectrum::new(TONE_WINDOW),
            pitches: (0..HARMONY_BINS.end).map(pitch_of_bin).collect(),
            history: [[0.0; BANDS]; HISTORY],
            peak_power: 0.0,
            features: SoundFeatures::default(),
        }
    }

    /// Hears the next samples, which are mono.
    pub(super) fn hear(&mut self, samples: impl Iterator<Item = f32>) {
        for sample in samples {
            // A file of floats can hold any number at all.
            let sample = if sample.abs() < 16.0 { sample } else { 0.0 };
            self.resampler.push(sample, &mut self.samples);
        }
        let mut start = 0;
        while start + TONE_WINDOW <= self.samples.len() {
            if self.features.level.len().is_multiple_of(FRAMES_PER_TONE) {
                self.measure_tone(start);
            }
            self.measure_onset(start + (TONE_WINDOW - ONSET_WINDOW) / 2);
            start += HOP;
        }
        self.samples.drain(..start);
    }

    /// All that it has heard.
    pub(super) fn finish(self) -> SoundFeatures {
        self.features
    }

    fn measure_onset(&mut self, start: usize) {
        let power = self.onset_spectrum.power(&self.samples[start..]);
        let mut bands = [0.0; BANDS];
        for (band, edges) in bands.iter_mut().zip(BAND_EDGES.windows(2)) {
            *band = power[edges[0]..edges[1]].iter().sum();
        }
        let total: f32 = bands.iter().sum();
        self.features.level.push(total.sqrt());
        self.peak_power = total.max(self.peak_power * PEAK_DECAY);
        let floor = self.peak_power * MASKING + INAUDIBLE;

        for (register, edges) in REGISTER_EDGES.windows(2).enumerate() {
            // The logarithm of a product is the sum of the logarithms, and takes one call.
            let mut growth = 1.0;
            for band in edges[0]..edges[1] {
                let earlier = self.history[1..].iter().map(|frame| frame[band]);
                let before = earlier.fold(0.0, f32::max);
                growth *= ((bands[band] + floor) / (before + floor)).max(1.0);
            }
            let flux = libm::logf(growth) / (edges[1] - edges[0]) as f32;
            self.features.flux[register].push(flux);
            let power: f32 = bands[edges[0]..edges[1]].iter().sum();
            self.features.register_levels[register].push(power.sqrt());
        }
        self.history.rotate_right(1);
        self.history[0] = bands;
    }

    fn measure_tone(&mut self, start: usize) {
        let power = self.tone_spectrum.power(&self.samples[start..]);
        let mut tone = Tone::default();
        for bin in HARMONY_BINS {
            let is_peak = power[bin] > power[bin - 1] && power[bin] >= power[bin + 1];
            if is_peak {
                let note = self.pitches[bin].round() as usize % 12;
                tone.chroma[note] += power[bin].sqrt();
            }
        }
        let strongest = TUNE_BINS.start + index_of_max(&power[TUNE_BINS]);
        tone.pitch = self.pitches[strongest];
        if power[strongest] > MIN_PROMINENCE * mean(&power[TUNE_BINS]) {
            tone.amplitude = power[strongest].sqrt();
        }
        self.features.tones.push(tone);
    }
}

/// The A at 440 Hz is pitch 69.
fn pitch_of_bin(bin: usize) -> f32 {
    let hertz = bin as f32 * SAMPLE_RATE as f32 / TONE_WINDOW as f32;
    69.0 + 12.0 * libm::log2f(hertz / 440.0)
}

/// Converts to [`SAMPLE_RATE`] by averaging. That is too rough to listen to, but fast, and onsets do not suffer.
///
/// An input sample is [`SAMPLE_RATE`] units long, and an output sample `input_rate` units.
struct AreaResampler {
    input_rate: u32,
    /// How many units of the next output sample have been seen, and their sum.
    filled: u32,
    sum: f32,
}

impl AreaResampler {
    fn new(input_rate: u32) -> Self {
        Self {
            input_rate: input_rate.max(1),
            filled: 0,
            sum: 0.0,
        }
    }

    fn push(&mut self, sample: f32, out: &mut Vec<f32>) {
        let mut left = SAMPLE_RATE;
        while self.filled + left >= self.input_rate {
            let taken = self.input_rate - self.filled;
            out.push((self.sum + sample * taken as f32) / self.input_rate as f32);
            left -= taken;
            self.filled = 0;
            self.sum = 0.0;
        }
        self.filled += left;
        self.sum += sample * left as f32;
    }
}
