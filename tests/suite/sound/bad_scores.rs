//! A broken or hostile score is refused with its line and the cause.

use super::tracks;

/// `text` starts on line 2, after a line that declares the part `a`.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let score = format!("part a melody flute\n{text}");
    tracks::assert_refused("bad.score", score.into(), cause);
}

#[test]
fn a_score_needs_bars() {
    assert_refused("", "no bars to play");
    assert_refused("section empty", "no bars to play");
}

#[test]
fn a_bad_tempo_is_refused() {
    assert_refused(
        "tempo 0",
        "line 2: tempo must be a number from 20 to 400, not '0'",
    );
    assert_refused("tempo -90", "tempo must be");
    assert_refused("tempo NaN", "tempo must be");
    assert_refused("tempo inf", "tempo must be");
    assert_refused("tempo", "the number after 'tempo' is missing");
    assert_refused("tempo 90 100", "'100' is one word too many");
    assert_refused("tmepo 90", "did you mean 'tempo'?");
}

#[test]
fn other_bad_settings_are_refused() {
    assert_refused("beats 0", "beats must be");
    assert_refused("beats 2.5", "whole number");
    assert_refused("swing 66", "such as 'swing 2:1'");
    assert_refused("swing 1:0", "swing must be");
    assert_refused("key H", "'H' is not a key");
    assert_refused("key C dorian", "'dorian' is one word too many");
}

#[test]
fn a_bad_part_is_refused() {
    assert_refused("part b", "the voice is missing");
    assert_refused(
        "part b tenor flute",
        "there are bass, chords, clock, drums, melody",
    );
    assert_refused("part b melody flutte", "did you mean 'flute'?");
    assert_refused("part b melody flute volume 1e30", "volume must be");
    assert_refused("part b melody flute volum 1", "did you mean 'volume'?");
    assert_refused("part A melody flute", "the name 'A' is taken");
    assert_refused("part play melody flute", "the name 'play' is taken");
}

#[test]
fn a_bad_section_name_is_refused() {
    assert_refused(
        "section s\nsection S",
        "line 3: there are two sections named 'S'",
    );
    assert_refused("section s from s", "there is no section 's'");
    assert_refused(
        "play chorsu\nsection chorus\na | x |",
        "line 2: there is no section 'chorsu'; did you mean 'chorus'?",
    );
    assert_refused("play", "the names of the sections are missing");
}

#[test]
fn a_bad_note_is_refused() {
    assert_refused("a | c4 | h4 |", "line 2: bar 2: 'h4' is not a note");
    assert_refused("a | c |", "'c' is not a note");
    assert_refused("a | c99 |", "'c99' is not a note");
    assert_refused("a | c4+ |", "'c4+' is not a note");
    assert_refused("a | \u{1b}[2J |", "is not a note");
    let long_word = "é".repeat(100_000);
    assert_refused(&format!("a | {long_word} |"), "...' is not a note");
}

#[test]
fn a_bad_bar_is_refused() {
    assert_refused("a | c4 | | c4 |", "bar 2: it is empty");
    assert_refused("a | % |", "no bar before it");
    assert_refused("a | [c4 |", "never closed");
    assert_refused("a | c4] |", "has no '['");
    assert_refused("a | [] |", "holds no notes");
}

#[test]
fn a_bar_past_the_limits_is_refused() {
    let brackets = "[".repeat(100_000);
    assert_refused(&format!("a | {brackets} |"), "too many levels of nesting");
    let hits = "x".repeat(1_000_000);
    assert_refused(&format!("a | {hits} |"), "too many steps in one bar");
    let notes = "+c4".repeat(100);
    assert_refused(&format!("a | c4{notes} |"), "too many notes in one chord");
}

#[test]
fn too_many_notes_by_repetition_are_refused() {
    let hits = "x".repeat(1000);
    let repeats = "| % ".repeat(3000);
    assert_refused(&format!("a | {hits} {repeats}"), "too many notes");
    let plays = "s ".repeat(3000);
    assert_refused(
        &format!("section s\na | {hits} |\nplay {plays}"),
        "too many notes",
    );
}

#[test]
fn a_song_past_the_limits_is_refused() {
    let rests = "| . ".repeat(20_000);
    assert_refused(&format!("a {rests}"), "too many seconds");
    let plays = "s ".repeat(200_000);
    assert_refused(
        &format!("section s\nplay {plays}"),
        "too many sections to play",
    );
    let parts = (0..64).map(|number| format!("part p{number} clock bell\n"));
    assert_refused(&parts.collect::<String>(), "too many parts");
    let sections = (0..5000).map(|number| format!("section s{number}\n"));
    assert_refused(&sections.collect::<String>(), "too many sections");
}
