//! The score format.

use tilebeat::base::Micros;
use tilebeat::model::sound::{Instrument, Key, Part, Voice};

use super::signal::{load, score};

/// Each note's start and length in milliseconds, and its pitch, at one beat a second.
fn notes(text: &str) -> Vec<(i64, i64, u8)> {
    let track = score(&format!(
        "tempo 60\npart a melody flute\npart b bass bass\n{text}"
    ));
    let millis = |time: Micros| time.millis().round() as i64;
    track
        .score()
        .unwrap()
        .notes
        .iter()
        .map(|note| (millis(note.time), millis(note.length), note.pitch))
        .collect()
}

fn starts(text: &str) -> Vec<i64> {
    notes(text).iter().map(|note| note.0).collect()
}

#[test]
fn a_bar_is_shared_evenly_among_its_steps() {
    let wanted = [
        (0, 2000, 60),
        (3000, 500, 66),
        (3500, 2500, 58),
        (6000, 2000, 69),
        (6000, 2000, 72),
    ];
    assert_eq!(notes("a | c4 - . [f#4 bb3] | - a4+c5 |"), wanted);
}

#[test]
fn hits_need_no_spaces_and_have_three_strengths() {
    let track = score("part d drums snare\nd | x.Xo c3! c3? .. |");
    let strengths: Vec<f32> = track
        .score()
        .unwrap()
        .notes
        .iter()
        .map(|note| note.strength)
        .collect();
    assert_eq!(strengths, [1.0, 1.3, 0.55, 1.3, 0.55]);
    assert_eq!(starts("a | x.xx | % |"), [0, 2000, 3000, 4000, 6000, 7000]);
}

#[test]
fn swing_and_three_time() {
    assert_eq!(
        starts("beats 3\nswing 2:1\na | xx xx x. | x |"),
        [0, 667, 1000, 1667, 2000, 3000]
    );
}

#[test]
fn lines_go_on_and_short_ones_repeat() {
    let pitches: Vec<u8> = notes("a | c4 | d4 |\nb | c2 | g2 |\na | e4 |")
        .iter()
        .map(|note| note.2)
        .collect();
    assert_eq!(pitches, [60, 36, 62, 43, 64, 36]);
}

#[test]
fn sections_borrow_lines_and_play_in_the_order_asked() {
    let text = "play B A\nending A\nsection A\na | c4 |\nb | c2 |\nsection B from A\na | d4 |";
    let pitches: Vec<u8> = notes(text).iter().map(|note| note.2).collect();
    assert_eq!(pitches, [36, 62, 60, 36, 60, 36]);
    let track =
        score("tempo 60\npart a clock bell\nsection A\na | x |\nsection Z\na | x | x |\nending Z");
    let song = track.score().unwrap();
    assert_eq!(
        (song.loop_length.seconds(), song.length.seconds()),
        (4.0, 12.0)
    );
}

#[test]
fn settings_are_read() {
    let track = score(
        "title C# at night # a comment\nkey F# minor\npart a chords pad pan -0.5 room 1 volume 2\na | x |",
    );
    let song = track.score().unwrap();
    assert_eq!(
        (song.title.as_str(), song.key),
        (
            "C# at night",
            Some(Key {
                tonic: 6,
                minor: true
            })
        )
    );
    assert_eq!(
        song.parts,
        [Part {
            volume: 2.0,
            pan: -0.5,
            room: 1.0,
            ..Part::new("a", Voice::Chords, Instrument::Pad)
        }]
    );
}

#[test]
fn a_score_reads_the_same_however_it_was_saved() {
    let clean = "tempo 90.5\nkey Bb major\npart a melody flute\nsection one\na | bb4 - f#4 x |\nplay one one\n";
    let saved: [Vec<u8>; 12] = [
        format!("\u{feff}{clean}").into(),
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "  \n\n\t").into(),
        clean.replace(' ', "\t").into(),
        clean.replace(' ', "\u{a0}").into(),
        clean
            .replace("90.5", "90,5")
            .replace("one one", "one, one,")
            .into(),
        clean
            .replace("bb4 - f#4", "B♭4 - F♯4")
            .replace("tempo", "TEMPO")
            .replace("flute", "Flute")
            .into(),
        clean
            .replace("a | bb4", "A|bb4")
            .replace(" |\n", "\n")
            .replace("play one", "Play ONE")
            .into(),
        clean
            .replace("tempo", "tempo:")
            .replace("play", "play:")
            .into(),
        clean.trim_end().into(),
    ];
    for (index, bytes) in saved.into_iter().enumerate() {
        assert_eq!(
            load("A.SCORE", bytes).unwrap().score(),
            score(clean).score(),
            "form {index}"
        );
    }
}
