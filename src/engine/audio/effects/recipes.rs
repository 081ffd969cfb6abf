//! What each effect is made of. Tuned ones keep to C, D, E, G and A, which suit both C major and A minor.

use crate::content::model::sound::{Effect, Instrument};
use crate::engine::audio::synth::Layer::{self, Metal, Modes, Noise, Sweep};
use crate::engine::audio::synth::patch;

/// Its start in milliseconds, its sound, its MIDI note number and its level.
type Note = (i64, &'static [Layer], u8, f32);

pub(super) struct Recipe {
    pub notes: &'static [Note],
    /// Whether it moves to the song's key.
    pub in_key: bool,
    /// How much of it the room echoes.
    pub room: f32,
}

const BELL: &[Layer] = patch(Instrument::Bell);
const TOWER: &[Layer] = patch(Instrument::TowerBell);
const WOOD: &[Layer] = patch(Instrument::Marimba);
const BLOCK: &[Layer] = patch(Instrument::Block);
const DRIP: &[Layer] = patch(Instrument::Drip);
const HARP: &[Layer] = patch(Instrument::Harp);
const CLICK: &[Layer] = patch(Instrument::Click);
const CHIME: &[Layer] = &[Modes(&[
    (1.0, 0.15, 0.2),
    (2.0, 0.05, 0.12),
    (3.0, 0.025, 0.07),
    (5.4, 0.012, 0.03),
])];
const HOP: &[Layer] = &[
    Sweep {
        level: 0.17,
        from: 0.55,
        to: 1.0,
        slide: 0.035,
        decay: 0.055,
        wobble: 0.0,
    },
    Sweep {
        level: 0.04,
        from: 1.1,
        to: 2.0,
        slide: 0.035,
        decay: 0.04,
        wobble: 0.0,
    },
];
const THUD: &[Layer] = &[
    Sweep {
        level: 0.2,
        from: 1.8,
        to: 1.0,
        slide: 0.015,
        decay: 0.03,
        wobble: 0.0,
    },
    Noise {
        level: 0.3,
        hertz: 700.0,
        focus: 0.7,
        attack: 0.001,
        decay: 0.02,
    },
];
const SWISH: &[Layer] = &[Noise {
    level: 0.4,
    hertz: 1700.0,
    focus: 1.4,
    attack: 0.03,
    decay: 0.025,
}];
const CLANK: &[Layer] = &[
    Metal {
        level: 0.07,
        low: 600.0,
        high: 4500.0,
        decay: 0.05,
    },
    Noise {
        level: 0.25,
        hertz: 2200.0,
        focus: 0.7,
        attack: 0.0,
        decay: 0.015,
    },
];
const DROOP: &[Layer] = &[
    Sweep {
        level: 0.2,
        from: 2.0,
        to: 1.0,
        slide: 0.07,
        decay: 0.1,
        wobble: 0.05,
    },
    Sweep {
        level: 0.06,
        from: 6.0,
        to: 3.0,
        slide: 0.07,
        decay: 0.07,
        wobble: 0.05,
    },
];
const BOING: &[Layer] = &[
    Sweep {
        level: 0.2,
        from: 0.35,
        to: 1.0,
        slide: 0.08,
        decay: 0.13,
        wobble: 0.09,
    },
    Sweep {
        level: 0.06,
        from: 1.05,
        to: 3.0,
        slide: 0.08,
        decay: 0.08,
        wobble: 0.09,
    },
];
const SPRAY: &[Layer] = &[Noise {
    level: 0.28,
    hertz: 2000.0,
    focus: 0.6,
    attack: 0.012,
    decay: 0.09,
}];
/// It starts at full strength, so that the ear, or a measurement, finds its exact moment.
const TAP: &[Layer] = &[
    Modes(&[(7.2, 0.17, 0.008), (11.9, 0.1, 0.005)]),
    Noise {
        level: 0.22,
        hertz: 6000.0,
        focus: 0.8,
        attack: 0.0,
        decay: 0.006,
    },
];

#[rustfmt::skip]
pub(super) const fn recipe(effect: Effect) -> Recipe {
    const fn plain(notes: &'static [Note]) -> Recipe {
        Recipe { notes, in_key: false, room: 0.0 }
    }
    const fn tuned(room: f32, notes: &'static [Note]) -> Recipe {
        Recipe { notes, in_key: true, room }
    }
    match effect {
        Effect::Jump => tuned(0.0, &[(0, HOP, 76, 1.0)]),
        Effect::Land => plain(&[(0, THUD, 45, 0.8)]),
        Effect::Step => plain(&[(0, BLOCK, 69, 0.35), (0, THUD, 52, 0.15)]),
        Effect::Coin => tuned(0.15, &[(0, CHIME, 79, 0.8), (60, CHIME, 84, 1.0)]),
        Effect::Punch => plain(&[(0, SWISH, 60, 1.0)]),
        Effect::Hit => tuned(0.1, &[(0, THUD, 48, 1.2), (0, CLANK, 60, 0.8), (30, CHIME, 79, 0.7)]),
        Effect::Hurt => tuned(0.1, &[(0, CLANK, 61, 1.0), (0, DROOP, 57, 1.0)]),
        Effect::Die => tuned(0.2, &[(0, CLANK, 62, 1.0), (0, WOOD, 76, 1.0), (80, WOOD, 72, 1.0), (170, WOOD, 69, 1.0), (280, WOOD, 64, 1.0), (410, DROOP, 57, 0.8)]),
        Effect::Spring => tuned(0.1, &[(0, BOING, 72, 1.0), (0, BLOCK, 60, 0.6)]),
        Effect::Checkpoint => tuned(0.3, &[(0, BELL, 72, 0.7), (90, BELL, 79, 0.7), (180, BELL, 84, 0.8)]),
        Effect::Key => tuned(0.3, &[(0, CHIME, 81, 0.9), (55, CHIME, 84, 0.9), (110, CHIME, 88, 0.9), (165, CHIME, 93, 0.9)]),
        Effect::Door => tuned(0.2, &[(0, BLOCK, 67, 1.0), (50, BLOCK, 69, 0.9), (100, BLOCK, 72, 0.9), (150, BLOCK, 74, 0.9), (220, THUD, 43, 1.2), (220, WOOD, 60, 0.8)]),
        Effect::Portal => tuned(0.5, &[(0, HARP, 67, 1.0), (40, HARP, 72, 1.0), (80, HARP, 74, 1.0), (120, HARP, 76, 1.0), (160, HARP, 81, 0.9), (200, HARP, 86, 0.8)]),
        Effect::Splash => tuned(0.25, &[(0, SPRAY, 60, 1.0), (20, DRIP, 72, 0.9), (90, DRIP, 81, 0.6), (150, DRIP, 76, 0.5)]),
        Effect::Bell => tuned(0.4, &[(0, TOWER, 69, 1.2)]),
        Effect::Mimic => tuned(0.3, &[(0, WOOD, 72, 0.9), (100, WOOD, 76, 0.9), (200, WOOD, 74, 0.9), (300, WOOD, 79, 0.9), (300, CHIME, 91, 0.5)]),
        Effect::Win => tuned(0.35, &[(0, BELL, 67, 0.7), (110, BELL, 72, 0.7), (220, BELL, 76, 0.7), (330, BELL, 79, 0.7), (550, BELL, 76, 0.6), (660, BELL, 84, 0.8), (660, HARP, 60, 1.0), (660, HARP, 67, 0.8)]),
        Effect::MenuMove => tuned(0.0, &[(0, BLOCK, 79, 0.8)]),
        Effect::MenuAccept => tuned(0.15, &[(0, WOOD, 72, 0.7), (55, WOOD, 79, 0.8)]),
        Effect::MenuBack => tuned(0.15, &[(0, WOOD, 72, 0.6), (55, WOOD, 67, 0.7)]),
        Effect::Tap => plain(&[(0, TAP, 60, 1.0)]),
        Effect::Mine => plain(&[(0, THUD, 38, 1.5), (0, CLANK, 63, 1.2), (0, SPRAY, 60, 0.8)]),
        Effect::Click => plain(&[(0, CLICK, 60, 1.0)]),
    }
}
