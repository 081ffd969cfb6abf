//! Broken and hostile scores and audio files.

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;
use tilebeat::audio::{Cue, Repeat, SampleBank};
use tilebeat::base::{Micros, Random, Result};

use super::rig::Rig;
use super::signal::*;

#[track_caller]
fn assert_refused(name: &str, bytes: Vec<u8>, cause: &str) {
    let mut message = String::new();
    let heap =
        allocation_counter::measure(|| message = load(name, bytes).expect_err(cause).to_string());
    assert!(
        message.starts_with(name) && message.contains(cause),
        "{message:?} should say {cause:?}"
    );
    assert!(
        message.len() < 500 && !message.contains('\u{1b}'),
        "{message:?}"
    );
    assert!(
        heap.bytes_max < 200 << 20,
        "{message}: {} bytes",
        heap.bytes_max
    );
}

#[test]
fn a_bad_score_is_refused_with_its_line_and_cause() {
    let parts: String = (0..64)
        .map(|part| format!("part p{part} clock bell\n"))
        .collect();
    let sections: String = (0..5000)
        .map(|section| format!("section s{section}\n"))
        .collect();
    let dense = "x".repeat(1000);
    let cases: &[(&str, &str)] = &[
        ("", "no bars to play"),
        ("section empty", "no bars to play"),
        (
            "tempo 0",
            "line 2: tempo must be a number from 20 to 400, not '0'",
        ),
        ("tempo -90", "tempo must be"),
        ("tempo NaN", "tempo must be"),
        ("tempo inf", "tempo must be"),
        ("tempo", "the number after 'tempo' is missing"),
        ("tempo 90 100", "'100' is one word too many"),
        ("tmepo 90", "did you mean 'tempo'?"),
        ("beats 0", "beats must be"),
        ("beats 2.5", "whole number"),
        ("swing 66", "such as 'swing 2:1'"),
        ("swing 1:0", "swing must be"),
        ("key H", "'H' is not a key"),
        ("key C dorian", "'dorian' is one word too many"),
        ("part b", "the voice is missing"),
        (
            "part b tenor flute",
            "there are bass, chords, clock, drums, melody",
        ),
        ("part b melody flutte", "did you mean 'flute'?"),
        ("part b melody flute volume 1e30", "volume must be"),
        ("part b melody flute volum 1", "did you mean 'volume'?"),
        ("part A melody flute", "the name 'A' is taken"),
        ("part play melody flute", "the name 'play' is taken"),
        (
            "section s\nsection S",
            "line 3: there are two sections named 'S'",
        ),
        ("section s from s", "there is no section 's'"),
        (
            "play chorsu\nsection chorus\na | x |",
            "line 2: there is no section 'chorsu'; did you mean 'chorus'?",
        ),
        ("play", "the names of the sections are missing"),
        ("a | c4 | h4 |", "line 2: bar 2: 'h4' is not a note"),
        ("a | c |", "'c' is not a note"),
        ("a | c99 |", "'c99' is not a note"),
        ("a | c4+ |", "'c4+' is not a note"),
        ("a | \u{1b}[2J |", "is not a note"),
        ("a | c4 | | c4 |", "bar 2: it is empty"),
        ("a | % |", "no bar before it"),
        ("a | [c4 |", "never closed"),
        ("a | c4] |", "has no '['"),
        ("a | [] |", "holds no notes"),
        (
            &format!("a | {} |", "[".repeat(100_000)),
            "too many levels of nesting",
        ),
        (
            &format!("a | {} |", "é".repeat(100_000)),
            "...' is not a note",
        ),
        (
            &format!("a | {} |", dense.repeat(1000)),
            "too many steps in one bar",
        ),
        (
            &format!("a | c4{} |", "+c4".repeat(100)),
            "too many notes in one chord",
        ),
        (
            &format!("a | {dense} {}", "| % ".repeat(3000)),
            "too many notes",
        ),
        (
            &format!("section s\na | {dense} |\nplay {}", "s ".repeat(3000)),
            "too many notes",
        ),
        (&format!("a {}", "| . ".repeat(20_000)), "too many seconds"),
        (
            &format!("section s\nplay {}", "s ".repeat(200_000)),
            "too many sections to play",
        ),
        (&parts, "too many parts"),
        (&sections, "too many sections"),
    ];
    for (text, cause) in cases {
        assert_refused(
            "bad.score",
            format!("part a melody flute\n{text}").into(),
            cause,
        );
    }
}

/// Gives each page of an Ogg file its right checksum, so that damage reaches the decoder.
fn mend_checksums(mut file: &mut [u8]) {
    while file.len() > 27 && file.starts_with(b"OggS") {
        let Some(sizes) = file.get(27..27 + usize::from(file[26])) else {
            return;
        };
        let length = 27 + sizes.len() + sizes.iter().map(|&size| usize::from(size)).sum::<usize>();
        let Some((page, rest)) = file.split_at_mut_checked(length) else {
            return;
        };
        page[22..26].fill(0);
        let mut checksum = Crc32::new(0);
        checksum.process_buf_bytes(page);
        page[22..26].copy_from_slice(&checksum.crc().to_le_bytes());
        file = rest;
    }
}

fn ogg_with(at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = PIPS_OGG.to_vec();
    file[at..][..bytes.len()].copy_from_slice(bytes);
    mend_checksums(&mut file);
    file
}

fn find_last(file: &[u8], text: &[u8]) -> usize {
    file.windows(text.len())
        .rposition(|window| window == text)
        .unwrap()
}

/// An Ogg whose 256 codebooks take five kilobytes in the file and four gigabytes in memory.
fn codebook_bomb() -> Vec<u8> {
    let codebook = [
        (0x56_4342, 24),
        (31, 16),
        (1 << 17, 24),
        (1, 1),
        (16, 5),
        (1 << 17, 18),
        (1, 4),
        (0, 64),
        (0, 6),
    ];
    let mut fields: Vec<(u64, u32)> = vec![(255, 8)];
    fields.extend(codebook.repeat(256));
    // The rest of a minimal header: one time, floor, residue, mapping and mode.
    fields.extend([
        (0, 28),
        (1, 16),
        (0, 11),
        (0, 6),
        (0, 64),
        (0, 42),
        (0, 6),
        (0, 44),
        (0, 47),
        (1, 1),
    ]);
    let bits: Vec<u8> = fields
        .iter()
        .flat_map(|&(value, width)| (0..width).map(move |bit| (value >> bit & 1) as u8))
        .collect();
    let mut setup = b"\x05vorbis".to_vec();
    setup.extend(
        bits.chunks(8)
            .map(|byte| byte.iter().rfold(0, |packed, bit| packed << 1 | bit)),
    );
    let comments = b"\x03vorbis\0\0\0\0\0\0\0\0\x01";
    let mut sizes = vec![comments.len() as u8];
    sizes.extend([255].repeat(setup.len() / 255));
    sizes.push((setup.len() % 255) as u8);
    let sound_pages = (84..)
        .find(|&at| PIPS_OGG[at..].starts_with(b"OggS"))
        .unwrap();
    // The first page is 58 bytes long, and the second's header 26.
    let mut file = [
        &PIPS_OGG[..84],
        &[sizes.len() as u8],
        &sizes,
        comments,
        &setup,
        &PIPS_OGG[sound_pages..],
    ]
    .concat();
    mend_checksums(&mut file);
    file
}

/// A WAV of one byte a frame and a thousand frames a second, with its sizes left open as a pipe leaves them.
fn seven_hours() -> Vec<u8> {
    let mut header = wav(1000, 1, &[]);
    (header[20], header[32], header[34]) = (1, 1, 8);
    header[4..8].fill(0xff);
    header[40..44].fill(0xff);
    [header, vec![0x80; 7 * 3600 * 1000]].concat()
}

#[test]
fn a_length_that_a_header_only_claims_is_not_believed() {
    let liar = ogg_with(
        find_last(PIPS_OGG, b"OggS") + 6,
        &(1u64 << 60).to_le_bytes(),
    );
    assert!(load("a.ogg", liar).unwrap().length() < Micros::from_millis(3100));
}

#[test]
fn bad_audio_is_refused_with_its_cause() {
    let mut random = Random::new(1);
    let cases = [
        (Vec::new(), "not Ogg Vorbis"),
        (b"<html>404 Not Found</html>".into(), "not Ogg Vorbis"),
        (vec![0; 1 << 20], "not Ogg Vorbis"),
        (
            (0..50_000)
                .map(|_| random.rand_u32() as u8 & 0x7f)
                .collect(),
            "not Ogg Vorbis",
        ),
        (PIPS_OGG[..100].into(), "ends too early"),
        (PIPS_FLAC[..30].into(), "ends too early"),
        (PIPS_MP3[..60].into(), "ends too early"),
        (b"ID3\x04\0\0\x7f\x7f\x7f\x7fTIT2".into(), "ends too early"),
        (wav(44_100, 2, &[]), "holds no sound"),
        (wav(0, 2, &[0.0; 64]), "a sample rate of 0 is outside"),
        (wav(1, 2, &[0.0; 64]), "a sample rate of 1 is outside"),
        (wav(u32::MAX, 2, &[0.0; 64]), "is outside 1000 to 768000"),
        (wav(44_100, 0, &[0.0; 64]), "audio"),
        (wav(44_100, 9999, &[0.0; 64]), "audio"),
        (
            ogg_with(find_last(PIPS_OGG, b"\x01vorbis"), b"\x01opus??"),
            "not Ogg Vorbis",
        ),
        (seven_hours(), "too many seconds"),
        (codebook_bomb(), "too many values in the Vorbis codebooks"),
    ];
    for (bytes, cause) in cases {
        assert_refused("bad.ogg", bytes, cause);
    }
}

#[test]
fn samples_that_are_no_numbers_do_not_reach_the_speaker() {
    let track = load(
        "a.wav",
        wav(
            44_100,
            1,
            &[f32::NAN, f32::INFINITY, -1e30, 0.5].repeat(2000),
        ),
    )
    .unwrap();
    let mut rig = Rig::new(1.0, 0);
    rig.sound.play_song(&track, Micros::ZERO, f64::NAN, rig.now);
    rig.run(0.3);
    assert!(
        rig.heard
            .as_flattened()
            .iter()
            .all(|sample| sample.abs() < 1.0)
    );
}

#[test]
fn audio_that_breaks_half_way_is_reported_and_the_clock_goes_on() {
    // Frames of another sample rate, which the decoder refuses one by one.
    let stranger = [&[0xff, 0xfb, 0x14, 0x00][..], &[0; 92]].concat();
    let track = load("song.mp3", [PIPS_MP3, &stranger.repeat(600)].concat()).unwrap();
    let mut rig = Rig::new(1.0, 0);
    rig.sound
        .play_song(&track, Micros::from_millis(2500), 1.0, rig.now);
    rig.run(2.0);
    let diagnostic =
        crate::support::display::wait_for("the problem", || rig.sound.take_diagnostic());
    assert_eq!(
        diagnostic.to_string(),
        "song.mp3: the audio is damaged (its packets cannot be decoded)"
    );
    assert!(rig.song_time() > Micros::from_millis(4400));
}

#[test]
fn randomly_damaged_audio_plays_or_is_refused() {
    let play = |name: &str, bytes: Vec<u8>| -> Result<()> {
        let cue = Cue {
            start: Micros::from_millis(2990),
            repeat: Repeat::Loop,
            ..Cue::new(&load(name, bytes)?)
        };
        let mut out = [[0.0; 2]; 1024];
        cue.open(0, &SampleBank::default())?.read(&mut out)?;
        assert!(out.as_flattened().iter().all(|sample| sample.is_finite()));
        Ok(())
    };
    let mut random = Random::new(1);
    for (name, bytes) in pip_files() {
        for reach in [60, 500, 6000].repeat(12) {
            let mut damaged = bytes.clone();
            damaged[random.rand_range(0..reach) as usize..][..2].fill(random.rand_u32() as u8);
            mend_checksums(&mut damaged);
            assert!(
                play(name, damaged)
                    .err()
                    .is_none_or(|diagnostic| diagnostic.file.ends_with(name))
            );
        }
    }
}
