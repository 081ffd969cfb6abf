//! The patch of each instrument. Levels are set so that parts at the usual volume balance.
//!
//! The arguments of `partial` are the multiple of the note's frequency, the level and the decay in seconds.

use super::generator::Generator::{Cymbal, Damper, Modal, Noise, Pluck, Sweep, Wavetable};
use super::generator::{SynthPatch, partial};
use super::wavetable::WavetableTone;
use crate::content::model::sound::Instrument;

/// The generators of `instrument`.
pub(crate) const fn patch(instrument: Instrument) -> SynthPatch {
    match instrument {
        Instrument::MusicBox => MUSIC_BOX,
        Instrument::Bell => BELL,
        Instrument::TowerBell => TOWER_BELL,
        Instrument::Marimba => MARIMBA,
        Instrument::Harp => HARP,
        Instrument::Guitar => GUITAR,
        Instrument::Keys => KEYS,
        Instrument::Bass => BASS,
        Instrument::Upright => UPRIGHT,
        Instrument::Flute => FLUTE,
        Instrument::Clarinet => CLARINET,
        Instrument::Accordion => ACCORDION,
        Instrument::Horn => HORN,
        Instrument::Pad => PAD,
        Instrument::Kick => KICK,
        Instrument::Snare => SNARE,
        Instrument::Brush => BRUSH,
        Instrument::Rim => RIM,
        Instrument::Tom => TOM,
        Instrument::Hat => HAT,
        Instrument::Ride => RIDE,
        Instrument::Crash => CRASH,
        Instrument::Shaker => SHAKER,
        Instrument::Block => BLOCK,
        Instrument::Drip => DRIP,
        Instrument::Click => CLICK,
    }
}

/// A tooth is a bar fixed at one end, whose overtones lie at 6.27 and 17.55. A second tooth beats slowly against it.
const MUSIC_BOX: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.12, 0.75),
        partial(1.0015, 0.035, 0.85),
        partial(2.0, 0.022, 0.35),
        partial(3.0, 0.008, 0.2),
        partial(6.27, 0.03, 0.1),
        partial(17.55, 0.01, 0.025),
    ]),
    Noise { level: 0.03, hertz: 5000.0, q: 1.5, attack: 0.0, decay: 0.003 },
];

const BELL: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.11, 0.9),
        partial(1.003, 0.03, 0.8),
        partial(2.0, 0.03, 0.6),
        partial(3.0, 0.05, 0.42),
        partial(4.16, 0.018, 0.2),
        partial(5.43, 0.018, 0.13),
        partial(8.2, 0.008, 0.06),
    ]),
    Noise { level: 0.04, hertz: 3500.0, q: 1.0, attack: 0.0, decay: 0.004 },
];

const TOWER_BELL: SynthPatch = &[
    Modal(&[
        partial(0.5, 0.05, 1.5),
        partial(1.0, 0.07, 1.1),
        partial(1.004, 0.025, 1.0),
        partial(1.189, 0.03, 0.7),
        partial(1.5, 0.018, 0.5),
        partial(2.0, 0.07, 0.7),
        partial(3.0, 0.035, 0.35),
        partial(4.07, 0.022, 0.2),
        partial(5.4, 0.012, 0.1),
    ]),
    Noise { level: 0.1, hertz: 1800.0, q: 0.8, attack: 0.0, decay: 0.008 },
];

const MARIMBA: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.21, 0.26),
        partial(4.0, 0.06, 0.07),
        partial(9.9, 0.018, 0.02),
    ]),
    Noise { level: 0.08, hertz: 1200.0, q: 0.8, attack: 0.0, decay: 0.004 },
];

const HARP: SynthPatch = &[
    Pluck { level: 0.1, position: 0.3, rolloff: 1.5, decay: 0.6 },
];

const GUITAR: SynthPatch = &[
    Pluck { level: 0.06, position: 0.17, rolloff: 1.45, decay: 0.55 },
    Noise { level: 0.025, hertz: 2600.0, q: 0.8, attack: 0.0, decay: 0.005 },
    Damper { release: 0.07 },
];

const KEYS: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.075, 1.2),
        partial(1.002, 0.02, 1.2),
        partial(2.0, 0.032, 0.6),
        partial(3.0, 0.014, 0.3),
        partial(4.0, 0.006, 0.2),
        partial(7.02, 0.007, 0.06),
    ]),
    Damper { release: 0.14 },
];

/// Strong second and third harmonics let it be heard on speakers that are too small for its fundamental.
const BASS: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.17, 0.8),
        partial(2.0, 0.1, 0.45),
        partial(3.0, 0.05, 0.24),
        partial(4.0, 0.028, 0.14),
        partial(5.0, 0.014, 0.09),
        partial(6.0, 0.008, 0.06),
        partial(8.0, 0.005, 0.03),
    ]),
    Damper { release: 0.06 },
];

const UPRIGHT: SynthPatch = &[
    Pluck { level: 0.18, position: 0.2, rolloff: 1.6, decay: 0.33 },
    Noise { level: 0.12, hertz: 500.0, q: 0.8, attack: 0.001, decay: 0.012 },
    Damper { release: 0.05 },
];

/// The flute's tone, from which the other winds take what they do not set.
const WIND: WavetableTone = WavetableTone {
    level: 0.128,
    harmonics: &[1.0, 0.38, 0.22, 0.09, 0.06, 0.025, 0.012],
    attack: 0.035,
    sustain: 0.8,
    release: 0.1,
    vibrato: 14.0,
    scoop: 15.0,
    unison: &[0.0],
    breath: 0.12,
};

const FLUTE: SynthPatch = &[
    Wavetable(WIND),
];

const CLARINET: SynthPatch = &[
    Wavetable(WavetableTone {
        level: 0.125,
        harmonics: &[1.0, 0.06, 0.55, 0.1, 0.25, 0.06, 0.1, 0.02, 0.04],
        attack: 0.022,
        release: 0.07,
        vibrato: 9.0,
        scoop: 45.0,
        breath: 0.05,
        ..WIND
    }),
];

const ACCORDION: SynthPatch = &[
    Wavetable(WavetableTone {
        level: 0.042,
        harmonics: &[1.0, 0.6, 0.55, 0.3, 0.3, 0.16, 0.14, 0.08, 0.06, 0.04, 0.03, 0.02],
        attack: 0.025,
        release: 0.06,
        vibrato: 0.0,
        scoop: 0.0,
        unison: &[-2.0, 10.0],
        breath: 0.0,
        ..WIND
    }),
];

const HORN: SynthPatch = &[
    Wavetable(WavetableTone {
        level: 0.09,
        harmonics: &[1.0, 0.7, 0.5, 0.34, 0.22, 0.14, 0.09, 0.055, 0.03, 0.018],
        attack: 0.018,
        sustain: 0.7,
        release: 0.08,
        scoop: 40.0,
        unison: &[0.0, 6.0],
        breath: 0.02,
        ..WIND
    }),
];

const PAD: SynthPatch = &[
    Wavetable(WavetableTone {
        level: 0.03,
        harmonics: &[1.0, 0.5, 0.3, 0.18, 0.12, 0.08, 0.05, 0.035, 0.02, 0.012],
        attack: 0.3,
        sustain: 0.9,
        release: 0.55,
        vibrato: 6.0,
        scoop: 0.0,
        unison: &[0.0, -8.0, 7.0],
        breath: 0.0,
    }),
];

const KICK: SynthPatch = &[
    Sweep { level: 0.36, from: 0.62, to: 0.2, glide: 0.02, decay: 0.07, vibrato: 0.0 },
    Sweep { level: 0.1, from: 1.3, to: 0.45, glide: 0.01, decay: 0.025, vibrato: 0.0 },
    Noise { level: 0.13, hertz: 2800.0, q: 0.7, attack: 0.0, decay: 0.004 },
];

const SNARE: SynthPatch = &[
    Sweep { level: 0.17, from: 0.95, to: 0.7, glide: 0.012, decay: 0.04, vibrato: 0.0 },
    Modal(&[partial(1.26, 0.07, 0.03), partial(1.7, 0.04, 0.025)]),
    Noise { level: 0.26, hertz: 4200.0, q: 0.6, attack: 0.0005, decay: 0.06 },
    Noise { level: 0.24, hertz: 1400.0, q: 1.0, attack: 0.0, decay: 0.025 },
];

const BRUSH: SynthPatch = &[
    Modal(&[partial(0.72, 0.06, 0.035)]),
    Noise { level: 0.2, hertz: 3600.0, q: 0.6, attack: 0.004, decay: 0.06 },
];

const RIM: SynthPatch = &[
    Modal(&[
        partial(1.8, 0.13, 0.014),
        partial(3.3, 0.09, 0.011),
        partial(6.6, 0.1, 0.008),
    ]),
    Noise { level: 0.16, hertz: 2800.0, q: 1.2, attack: 0.0, decay: 0.007 },
];

const TOM: SynthPatch = &[
    Sweep { level: 0.25, from: 1.4, to: 1.0, glide: 0.03, decay: 0.13, vibrato: 0.0 },
    Modal(&[partial(1.59, 0.06, 0.05), partial(2.14, 0.03, 0.03)]),
    Noise { level: 0.14, hertz: 1500.0, q: 0.7, attack: 0.0, decay: 0.01 },
];

const HAT: SynthPatch = &[
    Cymbal { level: 0.03, low: 5500.0, high: 14_000.0, decay: 0.03 },
    Noise { level: 0.1, hertz: 9500.0, q: 1.3, attack: 0.0, decay: 0.02 },
];

const RIDE: SynthPatch = &[
    Cymbal { level: 0.018, low: 2800.0, high: 12_000.0, decay: 0.35 },
    Noise { level: 0.02, hertz: 8000.0, q: 1.0, attack: 0.0, decay: 0.22 },
    Noise { level: 0.07, hertz: 7000.0, q: 1.0, attack: 0.0, decay: 0.008 },
];

const CRASH: SynthPatch = &[
    Cymbal { level: 0.025, low: 900.0, high: 11_000.0, decay: 0.5 },
    Noise { level: 0.11, hertz: 6000.0, q: 0.7, attack: 0.003, decay: 0.42 },
];

const SHAKER: SynthPatch = &[
    Noise { level: 0.17, hertz: 7000.0, q: 1.6, attack: 0.008, decay: 0.025 },
];

const BLOCK: SynthPatch = &[
    Modal(&[
        partial(1.0, 0.13, 0.02),
        partial(2.57, 0.06, 0.012),
        partial(4.6, 0.03, 0.007),
    ]),
    Noise { level: 0.08, hertz: 3800.0, q: 1.5, attack: 0.0, decay: 0.0025 },
];

const DRIP: SynthPatch = &[
    Sweep { level: 0.14, from: 0.6, to: 1.0, glide: 0.012, decay: 0.035, vibrato: 0.0 },
];

const CLICK: SynthPatch = &[
    Modal(&[partial(4.0, 0.45, 0.012), partial(8.0, 0.18, 0.006)]),
];
