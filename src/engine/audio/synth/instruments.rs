//! What each instrument is made of. Levels are set so that parts at the usual volume balance.

use super::layer::Layer::{self, Damper, Held, Metal, Modes, Noise, String, Sweep};
use super::sustain::Sustain;
use crate::content::model::sound::Instrument;

const WIND: Sustain = Sustain {
    level: 0.128,
    harmonics: &[1.0, 0.38, 0.22, 0.09, 0.06, 0.025, 0.012],
    attack: 0.035,
    settle: 0.8,
    release: 0.1,
    vibrato: 14.0,
    scoop: 15.0,
    players: &[0.0],
    breath: 0.12,
};

/// The layers of `instrument`.
#[rustfmt::skip]
pub(in crate::engine::audio) const fn patch(instrument: Instrument) -> &'static [Layer] {
    match instrument {
        // A tooth is a bar fixed at one end, whose overtones lie at 6.27 and 17.55. Its twin beats slowly against it.
        Instrument::MusicBox => &[
            Modes(&[(1.0, 0.12, 0.75), (1.0015, 0.035, 0.85), (2.0, 0.022, 0.35), (3.0, 0.008, 0.2), (6.27, 0.03, 0.1), (17.55, 0.01, 0.025)]),
            Noise { level: 0.03, hertz: 5000.0, focus: 1.5, attack: 0.0, decay: 0.003 },
        ],
        Instrument::Bell => &[
            Modes(&[(1.0, 0.11, 0.9), (1.003, 0.03, 0.8), (2.0, 0.03, 0.6), (3.0, 0.05, 0.42), (4.16, 0.018, 0.2), (5.43, 0.018, 0.13), (8.2, 0.008, 0.06)]),
            Noise { level: 0.04, hertz: 3500.0, focus: 1.0, attack: 0.0, decay: 0.004 },
        ],
        Instrument::TowerBell => &[
            Modes(&[(0.5, 0.05, 1.5), (1.0, 0.07, 1.1), (1.004, 0.025, 1.0), (1.189, 0.03, 0.7), (1.5, 0.018, 0.5), (2.0, 0.07, 0.7), (3.0, 0.035, 0.35), (4.07, 0.022, 0.2), (5.4, 0.012, 0.1)]),
            Noise { level: 0.1, hertz: 1800.0, focus: 0.8, attack: 0.0, decay: 0.008 },
        ],
        Instrument::Marimba => &[
            Modes(&[(1.0, 0.21, 0.26), (4.0, 0.06, 0.07), (9.9, 0.018, 0.02)]),
            Noise { level: 0.08, hertz: 1200.0, focus: 0.8, attack: 0.0, decay: 0.004 },
        ],
        Instrument::Harp => &[String { level: 0.1, at: 0.3, dullness: 1.5, decay: 0.6 }],
        Instrument::Guitar => &[
            String { level: 0.06, at: 0.17, dullness: 1.45, decay: 0.55 },
            Noise { level: 0.025, hertz: 2600.0, focus: 0.8, attack: 0.0, decay: 0.005 },
            Damper(0.07),
        ],
        Instrument::Keys => &[
            Modes(&[(1.0, 0.075, 1.2), (1.002, 0.02, 1.2), (2.0, 0.032, 0.6), (3.0, 0.014, 0.3), (4.0, 0.006, 0.2), (7.02, 0.007, 0.06)]),
            Damper(0.14),
        ],
        // Strong second and third harmonics carry the line on speakers too small for its fundamental.
        Instrument::Bass => &[
            Modes(&[(1.0, 0.17, 0.8), (2.0, 0.1, 0.45), (3.0, 0.05, 0.24), (4.0, 0.028, 0.14), (5.0, 0.014, 0.09), (6.0, 0.008, 0.06), (8.0, 0.005, 0.03)]),
            Damper(0.06),
        ],
        Instrument::Upright => &[
            String { level: 0.18, at: 0.2, dullness: 1.6, decay: 0.33 },
            Noise { level: 0.12, hertz: 500.0, focus: 0.8, attack: 0.001, decay: 0.012 },
            Damper(0.05),
        ],
        Instrument::Flute => &[Held(WIND)],
        Instrument::Clarinet => &[Held(Sustain {
            level: 0.125, harmonics: &[1.0, 0.06, 0.55, 0.1, 0.25, 0.06, 0.1, 0.02, 0.04], attack: 0.022, release: 0.07, vibrato: 9.0, scoop: 45.0, breath: 0.05, ..WIND
        })],
        Instrument::Accordion => &[Held(Sustain {
            level: 0.042, harmonics: &[1.0, 0.6, 0.55, 0.3, 0.3, 0.16, 0.14, 0.08, 0.06, 0.04, 0.03, 0.02], attack: 0.025, release: 0.06, vibrato: 0.0, scoop: 0.0, players: &[-2.0, 10.0], breath: 0.0, ..WIND
        })],
        Instrument::Horn => &[Held(Sustain {
            level: 0.09, harmonics: &[1.0, 0.7, 0.5, 0.34, 0.22, 0.14, 0.09, 0.055, 0.03, 0.018], attack: 0.018, settle: 0.7, release: 0.08, scoop: 40.0, players: &[0.0, 6.0], breath: 0.02, ..WIND
        })],
        Instrument::Pad => &[Held(Sustain {
            level: 0.03, harmonics: &[1.0, 0.5, 0.3, 0.18, 0.12, 0.08, 0.05, 0.035, 0.02, 0.012], attack: 0.3, settle: 0.9, release: 0.55, vibrato: 6.0, scoop: 0.0, players: &[0.0, -8.0, 7.0], breath: 0.0
        })],
        Instrument::Kick => &[
            Sweep { level: 0.36, from: 0.62, to: 0.2, slide: 0.02, decay: 0.07, wobble: 0.0 },
            Sweep { level: 0.1, from: 1.3, to: 0.45, slide: 0.01, decay: 0.025, wobble: 0.0 },
            Noise { level: 0.13, hertz: 2800.0, focus: 0.7, attack: 0.0, decay: 0.004 },
        ],
        Instrument::Snare => &[
            Sweep { level: 0.17, from: 0.95, to: 0.7, slide: 0.012, decay: 0.04, wobble: 0.0 },
            Modes(&[(1.26, 0.07, 0.03), (1.7, 0.04, 0.025)]),
            Noise { level: 0.26, hertz: 4200.0, focus: 0.6, attack: 0.0005, decay: 0.06 },
            Noise { level: 0.24, hertz: 1400.0, focus: 1.0, attack: 0.0, decay: 0.025 },
        ],
        Instrument::Brush => &[
            Modes(&[(0.72, 0.06, 0.035)]),
            Noise { level: 0.2, hertz: 3600.0, focus: 0.6, attack: 0.004, decay: 0.06 },
        ],
        Instrument::Rim => &[
            Modes(&[(1.8, 0.13, 0.014), (3.3, 0.09, 0.011), (6.6, 0.1, 0.008)]),
            Noise { level: 0.16, hertz: 2800.0, focus: 1.2, attack: 0.0, decay: 0.007 },
        ],
        Instrument::Tom => &[
            Sweep { level: 0.25, from: 1.4, to: 1.0, slide: 0.03, decay: 0.13, wobble: 0.0 },
            Modes(&[(1.59, 0.06, 0.05), (2.14, 0.03, 0.03)]),
            Noise { level: 0.14, hertz: 1500.0, focus: 0.7, attack: 0.0, decay: 0.01 },
        ],
        Instrument::Hat => &[
            Metal { level: 0.03, low: 5500.0, high: 14_000.0, decay: 0.03 },
            Noise { level: 0.1, hertz: 9500.0, focus: 1.3, attack: 0.0, decay: 0.02 },
        ],
        Instrument::Ride => &[
            Metal { level: 0.018, low: 2800.0, high: 12_000.0, decay: 0.35 },
            Noise { level: 0.02, hertz: 8000.0, focus: 1.0, attack: 0.0, decay: 0.22 },
            Noise { level: 0.07, hertz: 7000.0, focus: 1.0, attack: 0.0, decay: 0.008 },
        ],
        Instrument::Crash => &[
            Metal { level: 0.025, low: 900.0, high: 11_000.0, decay: 0.5 },
            Noise { level: 0.11, hertz: 6000.0, focus: 0.7, attack: 0.003, decay: 0.42 },
        ],
        Instrument::Shaker => &[Noise { level: 0.17, hertz: 7000.0, focus: 1.6, attack: 0.008, decay: 0.025 }],
        Instrument::Block => &[
            Modes(&[(1.0, 0.13, 0.02), (2.57, 0.06, 0.012), (4.6, 0.03, 0.007)]),
            Noise { level: 0.08, hertz: 3800.0, focus: 1.5, attack: 0.0, decay: 0.0025 },
        ],
        Instrument::Drip => &[Sweep { level: 0.14, from: 0.6, to: 1.0, slide: 0.012, decay: 0.035, wobble: 0.0 }],
        Instrument::Click => &[Modes(&[(4.0, 0.45, 0.012), (8.0, 0.18, 0.006)])],
    }
}
