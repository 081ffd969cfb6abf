//! The notes of each effect. Those that follow the key keep to C, D, E, G and A, which suit C major and A minor.

use crate::content::model::sound::{Effect, Instrument};
use crate::engine::audio::synth::Generator::{Cymbal, Modal, Noise, Sweep};
use crate::engine::audio::synth::{SynthPatch, partial, patch};

/// What an effect is made of.
pub(super) struct EffectRecipe {
    pub pitch: PitchRule,
    /// How much of it is sent to the reverb.
    pub reverb: f32,
    pub notes: &'static [EffectNote],
}

/// How an effect's pitch is chosen each time that it is played.
pub(super) enum PitchRule {
    /// It is played as written.
    Fixed,
    /// It is moved to the key of the song.
    InKey,
    /// It is in key, and climbs a scale when it is repeated quickly.
    Rising,
    /// It is written as a C, and is moved to the note of the music's melody. With no melody it is as `Rising`.
    Melody,
    /// Every other time it is a little lower.
    Alternating,
}

/// One note of an effect.
pub(super) struct EffectNote {
    /// When it starts.
    pub millis: i64,
    pub patch: SynthPatch,
    /// The MIDI note number.
    pub pitch: u8,
    pub level: f32,
}

/// The recipe of `effect`.
pub(super) const fn recipe(effect: Effect) -> EffectRecipe {
    match effect {
        Effect::Jump => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: HOP, pitch: 76, level: 1.0 },
        ] },
        Effect::AirJump => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: HOP, pitch: 81, level: 1.0 },
        ] },
        Effect::Dash => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: SWISH, pitch: 60, level: 1.0 },
            EffectNote { millis: 0, patch: HOP, pitch: 64, level: 0.6 },
            EffectNote { millis: 50, patch: SWISH, pitch: 60, level: 0.6 },
        ] },
        Effect::Pound => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.15, notes: &[
            EffectNote { millis: 0, patch: THUD, pitch: 38, level: 1.5 },
            EffectNote { millis: 0, patch: CLANK, pitch: 55, level: 0.6 },
        ] },
        Effect::Glide => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.3, notes: &[
            EffectNote { millis: 0, patch: SWISH, pitch: 60, level: 0.5 },
            EffectNote { millis: 20, patch: HARP, pitch: 79, level: 0.6 },
        ] },
        Effect::Melody => EffectRecipe { pitch: PitchRule::Melody, reverb: 0.3, notes: &[
            EffectNote { millis: 0, patch: BELL, pitch: 72, level: 0.8 },
        ] },
        Effect::Chord => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.4, notes: &[
            EffectNote { millis: 0, patch: HARP, pitch: 60, level: 0.6 },
            EffectNote { millis: 15, patch: HARP, pitch: 67, level: 0.6 },
            EffectNote { millis: 30, patch: HARP, pitch: 76, level: 0.5 },
        ] },
        Effect::Alert => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: BLOCK, pitch: 76, level: 0.9 },
            EffectNote { millis: 70, patch: BLOCK, pitch: 84, level: 1.0 },
        ] },
        Effect::Miss => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: CLANK, pitch: 54, level: 0.8 },
        ] },
        Effect::Do => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 72, level: 1.1 },
        ] },
        Effect::Re => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 74, level: 1.1 },
        ] },
        Effect::Mi => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 76, level: 1.1 },
        ] },
        Effect::Sol => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 79, level: 1.1 },
        ] },
        Effect::La => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 81, level: 1.1 },
        ] },
        Effect::HighDo => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 84, level: 1.1 },
        ] },
        Effect::Land => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: THUD, pitch: 45, level: 0.8 },
        ] },
        Effect::Step => EffectRecipe { pitch: PitchRule::Alternating, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: BLOCK, pitch: 69, level: 0.35 },
            EffectNote { millis: 0, patch: THUD, pitch: 52, level: 0.15 },
        ] },
        Effect::Coin => EffectRecipe { pitch: PitchRule::Rising, reverb: 0.15, notes: &[
            EffectNote { millis: 0, patch: CHIME, pitch: 79, level: 0.8 },
            EffectNote { millis: 60, patch: CHIME, pitch: 84, level: 1.0 },
        ] },
        Effect::Punch => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: SWISH, pitch: 60, level: 1.0 },
        ] },
        Effect::Hit => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: THUD, pitch: 48, level: 1.2 },
            EffectNote { millis: 0, patch: CLANK, pitch: 60, level: 0.8 },
            EffectNote { millis: 30, patch: CHIME, pitch: 79, level: 0.7 },
        ] },
        Effect::Hurt => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: CLANK, pitch: 61, level: 1.0 },
            EffectNote { millis: 0, patch: DROOP, pitch: 57, level: 1.0 },
        ] },
        Effect::Die => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: CLANK, pitch: 62, level: 1.0 },
            EffectNote { millis: 0, patch: MARIMBA, pitch: 76, level: 1.0 },
            EffectNote { millis: 80, patch: MARIMBA, pitch: 72, level: 1.0 },
            EffectNote { millis: 170, patch: MARIMBA, pitch: 69, level: 1.0 },
            EffectNote { millis: 280, patch: MARIMBA, pitch: 64, level: 1.0 },
            EffectNote { millis: 410, patch: DROOP, pitch: 57, level: 0.8 },
        ] },
        Effect::Spring => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.1, notes: &[
            EffectNote { millis: 0, patch: BOING, pitch: 72, level: 1.0 },
            EffectNote { millis: 0, patch: BLOCK, pitch: 60, level: 0.6 },
        ] },
        Effect::Checkpoint => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.3, notes: &[
            EffectNote { millis: 0, patch: BELL, pitch: 72, level: 0.7 },
            EffectNote { millis: 90, patch: BELL, pitch: 79, level: 0.7 },
            EffectNote { millis: 180, patch: BELL, pitch: 84, level: 0.8 },
        ] },
        Effect::Key => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.3, notes: &[
            EffectNote { millis: 0, patch: CHIME, pitch: 81, level: 0.9 },
            EffectNote { millis: 55, patch: CHIME, pitch: 84, level: 0.9 },
            EffectNote { millis: 110, patch: CHIME, pitch: 88, level: 0.9 },
            EffectNote { millis: 165, patch: CHIME, pitch: 93, level: 0.9 },
        ] },
        Effect::Door => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.2, notes: &[
            EffectNote { millis: 0, patch: BLOCK, pitch: 67, level: 1.0 },
            EffectNote { millis: 50, patch: BLOCK, pitch: 69, level: 0.9 },
            EffectNote { millis: 100, patch: BLOCK, pitch: 72, level: 0.9 },
            EffectNote { millis: 150, patch: BLOCK, pitch: 74, level: 0.9 },
            EffectNote { millis: 220, patch: THUD, pitch: 43, level: 1.2 },
            EffectNote { millis: 220, patch: MARIMBA, pitch: 60, level: 0.8 },
        ] },
        Effect::Portal => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.5, notes: &[
            EffectNote { millis: 0, patch: HARP, pitch: 67, level: 1.0 },
            EffectNote { millis: 40, patch: HARP, pitch: 72, level: 1.0 },
            EffectNote { millis: 80, patch: HARP, pitch: 74, level: 1.0 },
            EffectNote { millis: 120, patch: HARP, pitch: 76, level: 1.0 },
            EffectNote { millis: 160, patch: HARP, pitch: 81, level: 0.9 },
            EffectNote { millis: 200, patch: HARP, pitch: 86, level: 0.8 },
        ] },
        Effect::Splash => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.25, notes: &[
            EffectNote { millis: 0, patch: SPRAY, pitch: 60, level: 1.0 },
            EffectNote { millis: 20, patch: DRIP, pitch: 72, level: 0.9 },
            EffectNote { millis: 90, patch: DRIP, pitch: 81, level: 0.6 },
            EffectNote { millis: 150, patch: DRIP, pitch: 76, level: 0.5 },
        ] },
        Effect::Bell => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.4, notes: &[
            EffectNote { millis: 0, patch: TOWER_BELL, pitch: 69, level: 1.2 },
        ] },
        Effect::Mimic => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.3, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 72, level: 0.9 },
            EffectNote { millis: 100, patch: MARIMBA, pitch: 76, level: 0.9 },
            EffectNote { millis: 200, patch: MARIMBA, pitch: 74, level: 0.9 },
            EffectNote { millis: 300, patch: MARIMBA, pitch: 79, level: 0.9 },
            EffectNote { millis: 300, patch: CHIME, pitch: 91, level: 0.5 },
        ] },
        Effect::Win => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.35, notes: &[
            EffectNote { millis: 0, patch: BELL, pitch: 67, level: 0.7 },
            EffectNote { millis: 110, patch: BELL, pitch: 72, level: 0.7 },
            EffectNote { millis: 220, patch: BELL, pitch: 76, level: 0.7 },
            EffectNote { millis: 330, patch: BELL, pitch: 79, level: 0.7 },
            EffectNote { millis: 550, patch: BELL, pitch: 76, level: 0.6 },
            EffectNote { millis: 660, patch: BELL, pitch: 84, level: 0.8 },
            EffectNote { millis: 660, patch: HARP, pitch: 60, level: 1.0 },
            EffectNote { millis: 660, patch: HARP, pitch: 67, level: 0.8 },
        ] },
        Effect::MenuMove => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: BLOCK, pitch: 79, level: 0.8 },
        ] },
        Effect::MenuAccept => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.15, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 72, level: 0.7 },
            EffectNote { millis: 55, patch: MARIMBA, pitch: 79, level: 0.8 },
        ] },
        Effect::MenuBack => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.15, notes: &[
            EffectNote { millis: 0, patch: MARIMBA, pitch: 72, level: 0.6 },
            EffectNote { millis: 55, patch: MARIMBA, pitch: 67, level: 0.7 },
        ] },
        Effect::Tap => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: TAP, pitch: 60, level: 1.0 },
        ] },
        Effect::Mine => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: THUD, pitch: 38, level: 1.5 },
            EffectNote { millis: 0, patch: CLANK, pitch: 63, level: 1.2 },
            EffectNote { millis: 0, patch: SPRAY, pitch: 60, level: 0.8 },
        ] },
        Effect::Don => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: DRUM_HEAD, pitch: 48, level: 1.0 },
        ] },
        Effect::Ka => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: DRUM_RIM, pitch: 84, level: 1.0 },
        ] },
        Effect::Pop => EffectRecipe { pitch: PitchRule::InKey, reverb: 0.15, notes: &[
            EffectNote { millis: 0, patch: BANG, pitch: 60, level: 1.0 },
            EffectNote { millis: 30, patch: CHIME, pitch: 91, level: 0.7 },
        ] },
        Effect::Click => EffectRecipe { pitch: PitchRule::Fixed, reverb: 0.0, notes: &[
            EffectNote { millis: 0, patch: CLICK, pitch: 60, level: 1.0 },
        ] },
    }
}

const BELL: SynthPatch = patch(Instrument::Bell);
const TOWER_BELL: SynthPatch = patch(Instrument::TowerBell);
const MARIMBA: SynthPatch = patch(Instrument::Marimba);
const BLOCK: SynthPatch = patch(Instrument::Block);
const DRIP: SynthPatch = patch(Instrument::Drip);
const HARP: SynthPatch = patch(Instrument::Harp);
const CLICK: SynthPatch = patch(Instrument::Click);

const CHIME: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.15, 0.2),
        partial(2.0, 0.05, 0.12),
        partial(3.0, 0.025, 0.07),
        partial(5.4, 0.012, 0.03),
    ]),
];

const HOP: SynthPatch = &[
    Sweep { level: 0.17, from: 0.55, to: 1.0, glide: 0.035, decay: 0.055, vibrato: 0.0 },
    Sweep { level: 0.04, from: 1.1, to: 2.0, glide: 0.035, decay: 0.04, vibrato: 0.0 },
];

const THUD: SynthPatch = &[
    Sweep { level: 0.2, from: 1.8, to: 1.0, glide: 0.015, decay: 0.03, vibrato: 0.0 },
    Noise { level: 0.3, hertz: 700.0, q: 0.7, attack: 0.001, decay: 0.02 },
];

const SWISH: SynthPatch = &[
    Noise { level: 0.4, hertz: 1700.0, q: 1.4, attack: 0.03, decay: 0.025 },
];

const CLANK: SynthPatch = &[
    Cymbal { level: 0.07, low: 600.0, high: 4500.0, decay: 0.05 },
    Noise { level: 0.25, hertz: 2200.0, q: 0.7, attack: 0.0, decay: 0.015 },
];

const DROOP: SynthPatch = &[
    Sweep { level: 0.2, from: 2.0, to: 1.0, glide: 0.07, decay: 0.1, vibrato: 0.05 },
    Sweep { level: 0.06, from: 6.0, to: 3.0, glide: 0.07, decay: 0.07, vibrato: 0.05 },
];

const BOING: SynthPatch = &[
    Sweep { level: 0.2, from: 0.35, to: 1.0, glide: 0.08, decay: 0.13, vibrato: 0.09 },
    Sweep { level: 0.06, from: 1.05, to: 3.0, glide: 0.08, decay: 0.08, vibrato: 0.09 },
];

const SPRAY: SynthPatch = &[
    Noise { level: 0.28, hertz: 2000.0, q: 0.6, attack: 0.012, decay: 0.09 },
];

/// The partials are those of a round skin. The higher ones let small speakers play it.
const DRUM_HEAD: SynthPatch = &[
    Sweep { level: 0.26, from: 1.5, to: 1.0, glide: 0.02, decay: 0.07, vibrato: 0.0 },
    Modal(&[partial(1.59, 0.1, 0.05), partial(2.3, 0.07, 0.035), partial(3.6, 0.05, 0.02)]),
    Noise { level: 0.3, hertz: 900.0, q: 0.7, attack: 0.0, decay: 0.01 },
];

const DRUM_RIM: SynthPatch = &[
    Modal(&[partial(1.0, 0.16, 0.018), partial(1.83, 0.13, 0.012), partial(3.1, 0.07, 0.008)]),
    Noise { level: 0.3, hertz: 3500.0, q: 0.9, attack: 0.0, decay: 0.008 },
];

const BANG: SynthPatch = &[
    Noise { level: 0.7, hertz: 1500.0, q: 0.4, attack: 0.0, decay: 0.03 },
];

/// It starts at full strength, so that its exact moment is easy to hear and to measure.
const TAP: SynthPatch = &[
    Modal(&[partial(7.2, 0.17, 0.008), partial(11.9, 0.1, 0.005)]),
    Noise { level: 0.22, hertz: 6000.0, q: 0.8, attack: 0.0, decay: 0.006 },
];
