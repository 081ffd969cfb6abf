//! The synthesiser.

use tilebeat::audio::{Cue, Repeat};
use tilebeat::base::Micros;
use tilebeat::model::sound::{Instrument, Stereo, Voice, Voices};

use super::signal::*;

const TUNED: [&str; 12] = [
    "musicbox", "bell", "marimba", "harp", "guitar", "keys", "bass", "upright", "flute",
    "clarinet", "horn", "pad",
];

fn note(instrument: &str, note: &str, rate: f64, seconds: f64) -> Vec<Stereo> {
    let track = score(&format!(
        "tempo 60\npart a melody {instrument} room 0\na | {note} . . . |"
    ));
    render(
        &Cue {
            rate,
            ..Cue::new(&track)
        },
        seconds,
    )
}

#[test]
fn every_instrument_sounds_and_dies_away_at_any_pitch() {
    for (name, _) in Instrument::NAMED {
        assert!(
            (0.02..0.7).contains(&peak(&note(name, "c4", 1.0, 0.4))),
            "{name}"
        );
        for extreme in ["c0", "b8"] {
            let sound = note(name, extreme, 4.0, 5.1);
            assert!(
                peak(&sound[..48_000]) < 0.9 && peak(&sound[242_000..]) == 0.0,
                "{name} {extreme}"
            );
        }
    }
}

#[test]
fn instruments_are_in_tune_at_any_tempo() {
    for (name, rate) in TUNED.into_iter().zip([1.0, 0.5, 2.0].into_iter().cycle()) {
        let sound = note(name, "a4", rate, 0.4);
        let loudest = (-6..=6i32)
            .max_by_key(|step| (strength_at(&sound, 440.0 + f64::from(*step)) * 1e9) as u64);
        assert!(loudest.unwrap().abs() <= 1, "{name} is {loudest:?} Hz out");
    }
}

#[test]
fn high_notes_do_not_alias() {
    let hertz = hertz_of(115);
    // The breath of the winds would be mistaken for aliasing; the horn and the pad have the same oscillator.
    for name in TUNED
        .into_iter()
        .filter(|name| !["flute", "clarinet"].contains(name))
    {
        let sound = note(name, "g8", 1.0, 0.1);
        for harmonic in 4..=7 {
            let folded = RATE - hertz * f64::from(harmonic);
            assert!(
                strength_at(&sound, folded) < strength_at(&sound, hertz) / 500.0,
                "{name} at {folded} Hz"
            );
        }
    }
}

#[test]
fn a_voice_that_is_off_is_silent() {
    let track = score(
        "part a clock click pan -1 room 0\npart b drums click pan 1 room 0\na | x |\nb | x |",
    );
    let sides = |voices| {
        let sound = render(
            &Cue {
                voices,
                ..Cue::new(&track)
            },
            0.1,
        );
        [0, 1].map(|channel| onsets(side(&sound, channel)).len())
    };
    assert_eq!(
        [Voices::won(1), Voices::won(2), Voices::only(Voice::Drums)].map(sides),
        [[1, 0], [1, 1], [0, 1]]
    );
}

#[test]
fn a_loop_rings_on_into_its_start_and_skips_the_ending() {
    let parts = "tempo 240\npart a clock bell\nsection A\na | c5 . . g5 |\nsection Z\na | e5 |\n";
    let looped = score(&format!("{parts}play A\nending Z"));
    let written_out = score(&format!("{parts}play A A A"));
    assert!(
        render(
            &Cue {
                repeat: Repeat::Loop,
                ..Cue::new(&looped)
            },
            2.9
        ) == render(&Cue::new(&written_out), 2.9)
    );
}

#[test]
fn starting_in_the_middle_includes_the_notes_that_still_ring() {
    let track =
        score("part a clock bell room 0\npart b chords pad room 0\na | c5 e5 g5 . |\nb | c4+g4 |");
    let whole = render(&Cue::new(&track), 2.0);
    let part = render(
        &Cue {
            start: Micros::from_millis(1250),
            ..Cue::new(&track)
        },
        0.75,
    );
    assert!(part == whole[60_000..]);
}
