//! The score format.

use tilebeat::base::Micros;
use tilebeat::model::sound::{Instrument, KeySignature, Score, ScorePart, Voice};

use super::tracks::{load, score};

fn parse(text: &str) -> Score {
    score(text).score().unwrap().clone()
}

/// A score at one beat a second with the parts `a` and `b`, and then `text`.
fn duet(text: &str) -> Score {
    parse(&format!(
        "tempo 60\npart a melody flute\npart b bass bass\n{text}"
    ))
}

fn millis(time: Micros) -> i64 {
    time.millis().round() as i64
}

fn starts(song: &Score) -> Vec<i64> {
    song.notes.iter().map(|note| millis(note.time)).collect()
}

fn lengths(song: &Score) -> Vec<i64> {
    song.notes.iter().map(|note| millis(note.length)).collect()
}

fn pitches(song: &Score) -> Vec<u8> {
    song.notes.iter().map(|note| note.pitch).collect()
}

#[test]
fn a_bar_is_shared_evenly_among_its_steps() {
    let song = duet("a | c4 - . [f#4 bb3] | - a4+c5 |");
    assert_eq!(starts(&song), [0, 3000, 3500, 6000, 6000]);
    assert_eq!(lengths(&song), [2000, 500, 2500, 2000, 2000]);
    assert_eq!(pitches(&song), [60, 66, 58, 69, 72]);
}

#[test]
fn hits_and_notes_have_three_velocities() {
    let song = parse("part d drums snare\nd | x.Xo c3! c3? .. |");
    let velocities: Vec<f32> = song.notes.iter().map(|note| note.velocity).collect();
    assert_eq!(velocities, [1.0, 1.3, 0.55, 1.3, 0.55]);
}

#[test]
fn hits_need_no_spaces_and_a_percent_sign_repeats_a_bar() {
    let song = duet("a | x.xx | % |");
    assert_eq!(starts(&song), [0, 2000, 3000, 4000, 6000, 7000]);
}

#[test]
fn swing_delays_the_second_half_of_each_beat_in_three_time() {
    let song = duet("beats 3\nswing 2:1\na | xx xx x. | x |");
    assert_eq!(starts(&song), [0, 667, 1000, 1667, 2000, 3000]);
}

#[test]
fn lines_go_on_and_short_ones_repeat() {
    let song = duet(
        "a | c4 | d4 |
         b | c2 | g2 |
         a | e4 |",
    );
    assert_eq!(pitches(&song), [60, 36, 62, 43, 64, 36]);
}

#[test]
fn sections_inherit_lines_and_play_in_the_order_asked() {
    let song = duet(
        "play B A
         ending A
         section A
         a | c4 |
         b | c2 |
         section B from A
         a | d4 |",
    );
    assert_eq!(pitches(&song), [36, 62, 60, 36, 60, 36]);
}

#[test]
fn a_section_can_be_quiet_or_swell_and_its_copy_does_not() {
    let sections = "section soft volume 0.5\na | c4 c4 |\n\
        section rise from soft VOLUME 1 to 2\n\
        section plain from soft";
    let song = duet(sections);
    let velocities: Vec<f32> = song.notes.iter().map(|note| note.velocity).collect();
    assert_eq!(velocities, [0.5, 0.5, 1.0, 1.5, 1.0, 1.0]);
}

#[test]
fn the_ending_is_not_part_of_the_loop() {
    let song = duet(
        "section A
         a | x |
         section Z
         a | x | x |
         ending Z",
    );
    assert_eq!(song.loop_length.seconds(), 4.0);
    assert_eq!(song.length.seconds(), 12.0);
}

#[test]
fn settings_are_read() {
    let song = parse(
        "title C# at night # a comment
         key F# minor
         part a chords pad pan -0.5 room 1 volume 2
         a | x |",
    );
    let f_sharp_minor = KeySignature {
        tonic: 6,
        minor: true,
    };
    let part = ScorePart {
        volume: 2.0,
        pan: -0.5,
        reverb: 1.0,
        ..ScorePart::new("a", Voice::Chords, Instrument::Pad)
    };
    assert_eq!(song.title, "C# at night");
    assert_eq!(song.key, Some(f_sharp_minor));
    assert_eq!(song.parts, [part]);
}

const CLEAN: &str = "\
tempo 90.5
key Bb major
part a melody flute
section one
a | bb4 - f#4 x |
play one one
";

#[track_caller]
fn assert_same_as_clean(bytes: impl Into<Vec<u8>>) {
    let track = load("A.SCORE", bytes).unwrap();
    assert_eq!(track.score(), Some(&parse(CLEAN)));
}

#[test]
fn a_score_reads_the_same_however_it_was_saved() {
    let with_bom = format!("\u{feff}{CLEAN}");
    let utf16: Vec<u8> = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_same_as_clean(with_bom);
    assert_same_as_clean(utf16);
    assert_same_as_clean(CLEAN.replace('\n', "\r\n"));
    assert_same_as_clean(CLEAN.replace('\n', "\r"));
    assert_same_as_clean(CLEAN.replace('\n', "  \n\n\t"));
    assert_same_as_clean(CLEAN.replace(' ', "\t"));
    assert_same_as_clean(CLEAN.replace(' ', "\u{a0}"));
    assert_same_as_clean(CLEAN.trim_end());
}

#[test]
fn a_score_reads_the_same_however_it_was_typed() {
    let variants = [
        ("90.5", "90,5"),
        ("one one", "one, one,"),
        ("bb4 - f#4", "B♭4 - F♯4"),
        ("tempo", "TEMPO"),
        ("tempo", "tempo:"),
        ("flute", "Flute"),
        ("a | bb4", "A|bb4"),
        (" |\n", "\n"),
        ("play one", "Play ONE"),
        ("play", "play:"),
    ];
    for (usual, typed) in variants {
        assert!(CLEAN.contains(usual), "{usual}");
        assert_same_as_clean(CLEAN.replace(usual, typed));
    }
}
