//! The synthesiser.

use tilebeat::base::Micros;
use tilebeat::internals::{Cue, Repeat};
use tilebeat::model::sound::{Instrument, Stereo, Voice, Voices};

use super::measure::{RATE, amplitude_at, hertz_of, left, loudest_frequency, onsets, peak, right};
use super::tracks::{render, score};

const TUNED_INSTRUMENTS: [&str; 12] = [
    "musicbox", "bell", "marimba", "harp", "guitar", "keys", "bass", "upright", "flute",
    "clarinet", "horn", "pad",
];

/// The first `seconds` of a score with one note of a second, played at `rate`.
fn render_note(instrument: &str, note: &str, rate: f64, seconds: f64) -> Vec<Stereo> {
    let text = format!("tempo 60\npart a melody {instrument} room 0\na | {note} . . . |");
    let mut cue = Cue::new(&score(&text));
    cue.rate = rate;
    render(&cue, seconds)
}

#[test]
fn every_instrument_sounds_and_dies_away_at_any_pitch() {
    for (name, _) in Instrument::NAMED {
        let middle_c = render_note(name, "c4", 1.0, 0.4);
        assert!((0.02..0.7).contains(&peak(&middle_c)), "{name}");
        for extreme in ["c0", "b8"] {
            let sound = render_note(name, extreme, 4.0, 5.1);
            assert!(peak(&sound[..48_000]) < 0.9, "{name} {extreme}");
            assert_eq!(peak(&sound[242_000..]), 0.0, "{name} {extreme}");
        }
    }
}

#[test]
fn instruments_are_in_tune_at_any_tempo() {
    let rates = [1.0, 0.5, 2.0].into_iter().cycle();
    for (name, rate) in TUNED_INSTRUMENTS.into_iter().zip(rates) {
        let sound = render_note(name, "a4", rate, 0.4);
        let hertz = loudest_frequency(&sound, (434..=446).map(f64::from));
        assert!((hertz - 440.0).abs() <= 1.0, "{name} is at {hertz} Hz");
    }
}

#[test]
fn high_notes_do_not_alias() {
    let g8 = hertz_of(115);
    for name in TUNED_INSTRUMENTS {
        // Their breath would be mistaken for aliasing. The horn and the pad have the same oscillator.
        if name == "flute" || name == "clarinet" {
            continue;
        }
        let sound = render_note(name, "g8", 1.0, 0.1);
        let limit = amplitude_at(&sound, g8) / 500.0;
        for harmonic in 4..=7 {
            let alias = RATE - g8 * f64::from(harmonic);
            assert!(amplitude_at(&sound, alias) < limit, "{name} at {alias} Hz");
        }
    }
}

#[test]
fn a_voice_that_is_off_is_silent() {
    let track = score(
        "part left  clock click pan -1 room 0
         part right drums click pan  1 room 0
         left  | x |
         right | x |",
    );
    let clicks_on_each_side = |voices| {
        let mut cue = Cue::new(&track);
        cue.voices = voices;
        let sound = render(&cue, 0.1);
        [onsets(&left(&sound)).len(), onsets(&right(&sound)).len()]
    };
    assert_eq!(clicks_on_each_side(Voices::won(1)), [1, 0]);
    assert_eq!(clicks_on_each_side(Voices::won(2)), [1, 1]);
    assert_eq!(clicks_on_each_side(Voices::only(Voice::Drums)), [0, 1]);
}

#[test]
fn a_loop_rings_on_into_its_start_and_skips_the_ending() {
    let sections = "tempo 240
        part a clock bell
        section A
        a | c5 . . g5 |
        section Z
        a | e5 |";
    let mut looped = Cue::new(&score(&format!("{sections}\nplay A\nending Z")));
    looped.repeat = Repeat::Loop;
    let written_out = Cue::new(&score(&format!("{sections}\nplay A A A")));
    assert!(render(&looped, 2.9) == render(&written_out, 2.9));
}

#[test]
fn starting_in_the_middle_includes_the_notes_that_still_ring() {
    let mut cue = Cue::new(&score(
        "part a clock  bell room 0
         part b chords pad  room 0
         a | c5 e5 g5 . |
         b | c4+g4      |",
    ));
    let whole = render(&cue, 2.0);
    cue.start = Micros::from_millis(1250);
    assert!(render(&cue, 0.75) == whole[60_000..]);
}
