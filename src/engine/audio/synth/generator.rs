//! The few kinds of sound from which every instrument and effect is built.

use std::array;
use std::f32::consts::{PI, TAU};

use wide::f32x8;

use super::dsp::{BandPass, MAX_HERTZ, NoteSettings, RATE, frames_in, grow_to, random_signed};
use super::wavetable::WavetableTone;
use crate::base::Random;

/// Nothing rings for longer than this after it is struck or let go.
pub(super) const MAX_RING_SECONDS: f32 = 5.0;
/// After this many decay times, a sound is 56 dB down and is dropped.
const AUDIBLE_DECAYS: f32 = 6.5;
const MIDDLE_C_HERTZ: f32 = 261.626;
/// High notes die sooner, as on a real instrument: the decay time falls with this power of the frequency.
const DECAY_KEY_TRACKING: f32 = 0.4;

const STRING_HARMONICS: u8 = 24;
/// A real string is stiff, which makes its higher harmonics sharp.
const STRING_STIFFNESS: f32 = 0.000_04;
const CYMBAL_PARTIALS: usize = 64;
const SWEEP_ATTACK: f32 = 0.0008;
const SWEEP_VIBRATO_HERTZ: f32 = 17.0;

/// The generators of one sound.
pub(crate) type SynthPatch = &'static [Generator];

/// One ingredient of a sound. Times are in seconds, and a `decay` is the time to fall to 1/e.
#[derive(Clone, Copy)]
pub(crate) enum Generator {
    /// A struck bar or bell, by modal synthesis: a few sine waves that die away.
    Modal(&'static [Partial]),
    /// A string, plucked at `position` (0 to 1) along its length. Harmonic n is divided by n to the power `rolloff`.
    Pluck {
        level: f32,
        position: f32,
        rolloff: f32,
        decay: f32,
    },
    /// Many sine waves at random frequencies from `low` to `high` hertz.
    Cymbal {
        level: f32,
        low: f32,
        high: f32,
        decay: f32,
    },
    /// A sine wave that glides between two multiples of the pitch: a drum skin, a drip, a spring.
    Sweep {
        level: f32,
        from: f32,
        to: f32,
        glide: f32,
        decay: f32,
        vibrato: f32,
    },
    /// A band of noise around `hertz`. A higher `q` is a narrower band.
    Noise {
        level: f32,
        hertz: f32,
        q: f32,
        attack: f32,
        decay: f32,
    },
    /// A tone that lasts as long as the note is held.
    Wavetable(WavetableTone),
    /// Fades out the generators before it when the note ends.
    Damper { release: f32 },
}

/// One decaying sine wave of a [`Generator::Modal`].
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    ratio: f32,
    level: f32,
    decay: f32,
}

/// A partial at `ratio` times the note's frequency. Its `decay` is that at middle C.
pub(crate) const fn partial(ratio: f32, level: f32, decay: f32) -> Partial {
    Partial {
        ratio,
        level,
        decay,
    }
}

/// Whether the length of a note changes the sound of `patch`.
pub(super) fn depends_on_length(patch: SynthPatch) -> bool {
    patch.iter().any(|generator| {
        matches!(
            generator,
            Generator::Wavetable(_) | Generator::Damper { .. }
        )
    })
}

/// The mono sound of one note on `patch`.
pub(crate) fn render_note(patch: SynthPatch, note: NoteSettings) -> Vec<f32> {
    let mut renderer = NoteRenderer::new(patch, note);
    for generator in patch {
        renderer.add(generator);
    }
    let mut out = renderer.out;
    if !depends_on_length(patch) {
        let fade_frames = out.len() / 8;
        fade_out(&mut out, fade_frames);
    }
    out
}

/// One note while its generators are added up.
struct NoteRenderer {
    out: Vec<f32>,
    note: NoteSettings,
    hertz: f32,
    /// What the decay times at middle C are multiplied by for this note.
    decay_scale: f32,
    /// No partial is rendered for longer than this.
    max_seconds: f32,
    random: Random,
}

impl NoteRenderer {
    fn new(patch: SynthPatch, note: NoteSettings) -> Self {
        let hertz = note.hertz();
        let max_seconds = match patch.last() {
            Some(Generator::Damper { release }) => (note.seconds + release).min(MAX_RING_SECONDS),
            _ => MAX_RING_SECONDS,
        };
        let seed = u16::from_be_bytes([note.pitch, note.variant]);
        Self {
            out: Vec::new(),
            note,
            hertz,
            decay_scale: (MIDDLE_C_HERTZ / hertz).powf(DECAY_KEY_TRACKING),
            max_seconds,
            random: Random::new(seed.into()),
        }
    }

    fn add(&mut self, generator: &Generator) {
        match *generator {
            Generator::Modal(partials) => self.add_modal(partials),
            Generator::Pluck {
                level,
                position,
                rolloff,
                decay,
            } => self.add_pluck(level, position, rolloff, decay),
            Generator::Cymbal {
                level,
                low,
                high,
                decay,
            } => self.add_cymbal(level, low, high, decay),
            Generator::Sweep {
                level,
                from,
                to,
                glide,
                decay,
                vibrato,
            } => {
                let wave = sweep_wave(self.hertz, from, to, glide, vibrato);
                add_with_envelope(&mut self.out, level, SWEEP_ATTACK, decay, wave);
            }
            Generator::Noise {
                level,
                hertz,
                q,
                attack,
                decay,
            } => {
                let mut filter = BandPass::new(hertz, q);
                let wave = |_| filter.process(random_signed(&mut self.random));
                add_with_envelope(&mut self.out, level, attack, decay, wave);
            }
            Generator::Wavetable(tone) => tone.add_to(&mut self.out, self.note, &mut self.random),
            Generator::Damper { release } => {
                self.out.truncate(frames_in(self.note.seconds + release));
                fade_out(&mut self.out, frames_in(release));
            }
        }
    }

    fn add_modal(&mut self, partials: &[Partial]) {
        for partial in partials {
            let decay = partial.decay * self.decay_scale;
            self.add_decaying_sine(self.hertz * partial.ratio, partial.level, decay);
        }
    }

    fn add_pluck(&mut self, level: f32, position: f32, rolloff: f32, decay: f32) {
        for harmonic in 1..=STRING_HARMONICS {
            let n = f32::from(harmonic);
            let hertz = self.hertz * n * (1.0 + STRING_STIFFNESS * n * n);
            // A harmonic that has a node where the string is plucked is not excited.
            let excitation = (n * PI * position).sin() / (PI * position).sin();
            let strength = excitation / n.powf(rolloff);
            // Higher harmonics die sooner.
            let damping = 1.0 + 0.22 * (n - 1.0).powf(1.4);
            self.add_decaying_sine(hertz, level * strength, decay * self.decay_scale / damping);
        }
    }

    fn add_cymbal(&mut self, level: f32, low: f32, high: f32, decay: f32) {
        for _ in 0..CYMBAL_PARTIALS {
            let hertz = low * (high / low).powf(self.random.rand_float());
            let level = level * 0.25 * random_signed(&mut self.random);
            let decay = decay * (0.4 + 0.6 * self.random.rand_float());
            self.add_decaying_sine(hertz, level, decay);
        }
    }

    /// The wave is the imaginary part of a complex number that is rotated and shrunk by one multiplication at each
    /// step. SIMD does eight frames at once.
    fn add_decaying_sine(&mut self, hertz: f32, level: f32, decay: f32) {
        const LANES: usize = 8;
        if hertz > MAX_HERTZ {
            return;
        }
        let angle = |frame: usize| frame as f32 * TAU * hertz / RATE;
        let amplitude = |frame: usize| decay_per_frame(decay).powi(frame as i32);
        let real_at = |frame| angle(frame).cos() * amplitude(frame);
        let imaginary_at = |frame| angle(frame).sin() * amplitude(frame);

        let mut real = f32x8::from_array(array::from_fn(|frame| real_at(frame) * level));
        let mut imaginary = f32x8::from_array(array::from_fn(|frame| imaginary_at(frame) * level));
        let step_real = f32x8::splat(real_at(LANES));
        let step_imaginary = f32x8::splat(imaginary_at(LANES));

        let seconds = (decay * AUDIBLE_DECAYS).min(self.max_seconds);
        let out = grow_to(&mut self.out, frames_in(seconds).next_multiple_of(LANES));
        let (groups, _) = out.as_chunks_mut::<LANES>();
        for group in groups {
            *group = (f32x8::from_array(*group) + imaginary).to_array();
            let next_real = real * step_real - imaginary * step_imaginary;
            imaginary = real * step_imaginary + imaginary * step_real;
            real = next_real;
        }
    }
}

/// The wave of a [`Generator::Sweep`]. It must be called for each frame in turn.
fn sweep_wave(
    hertz: f32,
    from: f32,
    to: f32,
    glide: f32,
    vibrato: f32,
) -> impl FnMut(usize) -> f32 {
    let glide_per_frame = decay_per_frame(glide);
    let mut ratio_left = from - to;
    let mut phase = 0.0f32;
    move |frame| {
        ratio_left *= glide_per_frame;
        let bend = 1.0 + vibrato * (frame as f32 * TAU * SWEEP_VIBRATO_HERTZ / RATE).sin();
        let frequency = (hertz * (to + ratio_left) * bend).min(MAX_HERTZ);
        phase = (phase + frequency / RATE).fract();
        (phase * TAU).sin()
    }
}

/// Adds `wave` under an envelope with a linear attack and an exponential decay.
fn add_with_envelope(
    out: &mut Vec<f32>,
    level: f32,
    attack: f32,
    decay: f32,
    mut wave: impl FnMut(usize) -> f32,
) {
    let attack_frames = frames_in(attack).max(1);
    let decay_factor = decay_per_frame(decay);
    let out = grow_to(out, attack_frames + frames_in(decay * AUDIBLE_DECAYS));
    let mut amplitude = level;
    for (frame, sample) in out.iter_mut().enumerate() {
        if frame >= attack_frames {
            amplitude *= decay_factor;
        }
        let attack_gain = ((frame + 1) as f32 / attack_frames as f32).min(1.0);
        *sample += wave(frame) * amplitude * attack_gain;
    }
}

/// The factor for each frame that makes a value fall to 1/e in `decay` seconds.
fn decay_per_frame(decay: f32) -> f32 {
    (-1.0 / (decay * RATE)).exp()
}

/// Fades the last `frames` of `out` to silence.
fn fade_out(out: &mut [f32], frames: usize) {
    for (frames_left, sample) in out.iter_mut().rev().take(frames).enumerate() {
        *sample *= (frames_left as f32 / frames as f32).powi(2);
    }
}
