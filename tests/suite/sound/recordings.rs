//! Audio files keep their time through decoding, seeking and resampling.

use tilebeat::base::Micros;
use tilebeat::internals::{Cue, Repeat};
use tilebeat::model::sound::{SILENCE, Stereo, Track};

use super::measure::{assert_times, left, onsets, peak, pip_centers, right};
use super::tracks::{
    PIPS_FLAC, PIPS_MP3, PIPS_OGG, load, pip_files, pip_times, pips_wav, render, silent_mp3_frame,
    untagged_mp3_frames,
};

/// About two frames, in seconds.
const TOLERANCE: f64 = 0.000_05;

/// When the pips come in the first `seconds` of a cue.
fn pips_heard(cue: &Cue, seconds: f64) -> Vec<f64> {
    pip_centers(&left(&render(cue, seconds)))
}

/// An audio file from the frame `from` to its end, at its own sample rate.
fn decode(track: &Track, from: usize) -> Vec<Stereo> {
    let Track::Recording(recording) = track else {
        panic!("it is an audio file")
    };
    let mut source = recording.decode_from(from as u64).unwrap();
    let mut out = vec![SILENCE; 140_000];
    let frames = source.read(&mut out).unwrap();
    out.truncate(frames);
    out
}

#[test]
fn each_format_starts_on_time() {
    for (name, bytes) in pip_files() {
        let cue = Cue::new(&load(name, bytes).unwrap());
        assert_times(&pips_heard(&cue, 3.2), &pip_times(), TOLERANCE, name);
    }
}

#[test]
fn each_format_knows_its_length() {
    for (name, bytes) in pip_files() {
        let seconds = load(name, bytes).unwrap().length().seconds();
        // With no tag, the padding of an MP3's last frame cannot be told from sound.
        let padding = if name.contains("untagged") {
            0.027
        } else {
            0.0
        };
        assert!(
            (3.0..=3.0 + padding).contains(&seconds),
            "{name}: {seconds}"
        );
    }
}

#[test]
fn seeks_are_exact_to_the_sample() {
    for (name, bytes) in pip_files() {
        let track = load(name, bytes).unwrap();
        let whole = decode(&track, 0);
        for from in [1, 11_020, 16_385, 44_100, 77_177, 121_270, 132_299] {
            let part = decode(&track, from);
            assert_eq!(part.len(), whole.len() - from, "{name} from {from}");
            for (frame, expected) in part.iter().zip(&whole[from..]) {
                assert!((frame[0] - expected[0]).abs() < 1e-5, "{name} from {from}");
            }
        }
    }
}

#[test]
fn any_sample_rate_and_channel_count_keeps_time() {
    let formats = [
        (8000, 1),
        (22_050, 2),
        (44_101, 1),
        (48_000, 6),
        (96_000, 2),
        (192_000, 1),
    ];
    for (rate, channels) in formats {
        let name = format!("{rate} Hz");
        let track = load("a.wav", pips_wav(rate, channels)).unwrap();
        let sound = render(&Cue::new(&track), 3.0);
        assert_times(&pip_centers(&left(&sound)), &pip_times(), TOLERANCE, &name);
        assert!((0.45..0.52).contains(&peak(&sound)), "{name}");
        let is_on_both_sides = !onsets(&right(&sound)).is_empty();
        assert_eq!(is_on_both_sides, channels == 1, "{name}");
    }
}

#[test]
fn rates_and_early_starts_move_every_pip_alike() {
    let mut cue = Cue::new(&load("pips.flac", PIPS_FLAC).unwrap());
    for (start, rate) in [(-1.0, 1.0), (0.6, 0.5), (-0.2, 0.85), (0.0, 2.0)] {
        cue.start = Micros::from_seconds(start);
        cue.rate = rate;
        let heard_at = |time: f64| (time - start) / rate;
        let mut expected: Vec<f64> = pip_times().into_iter().map(heard_at).collect();
        expected.retain(|&time| time > 0.0);
        let name = format!("from {start} at {rate}");
        assert_times(
            &pips_heard(&cue, heard_at(3.0)),
            &expected,
            TOLERANCE,
            &name,
        );
    }
}

#[test]
fn a_recording_loops_at_its_exact_length() {
    let mut cue = Cue::new(&load("pips.mp3", PIPS_MP3).unwrap());
    cue.start = Micros::from_seconds(302.4);
    cue.repeat = Repeat::Loop;
    let heard = pips_heard(&cue, 1.2);
    assert_times(&heard, &[0.1, 0.35, 0.85, 1.1], TOLERANCE, "pass 101");
}

#[test]
fn an_untagged_mp3_plays_past_the_length_that_its_bitrate_suggests() {
    // Silent frames of the highest bitrate, in front of frames of the lowest.
    let mut file = silent_mp3_frame([0xff, 0xfb, 0xe0, 0x00], 1044).repeat(40);
    file.extend(untagged_mp3_frames());
    let silent_seconds = 40.0 * 1152.0 / 44_100.0;
    let mut cue = Cue::new(&load("a.mp3", file).unwrap());
    cue.start = Micros::from_seconds(silent_seconds + 2.4);
    assert_times(&pips_heard(&cue, 1.0), &[0.1, 0.35], TOLERANCE, "the end");
}

#[test]
fn content_decides_the_format_and_not_the_name() {
    let mp3_with_id3_tag = [b"ID3\x03\0\0\0\0\x01\0".as_slice(), &[0; 128], PIPS_MP3].concat();
    let files = [
        ("SONG.MP3", PIPS_OGG),
        ("song.ogg", &mp3_with_id3_tag),
        ("song", PIPS_FLAC),
    ];
    for (name, bytes) in files {
        let length = load(name, bytes).unwrap().length();
        assert_eq!(length, Micros::from_millis(3000), "{name}");
    }
}

#[test]
fn a_hole_in_a_file_moves_nothing_after_it() {
    for (name, bytes) in [("a.ogg", PIPS_OGG), ("a.flac", PIPS_FLAC)] {
        let mut damaged = bytes.to_vec();
        damaged[bytes.len() * 3 / 4..][..40].fill(0x55);
        let heard = pips_heard(&Cue::new(&load(name, damaged).unwrap()), 3.0);
        assert_times(&heard[heard.len() - 2..], &[2.5, 2.75], TOLERANCE, name);
    }
}

#[test]
fn a_file_that_was_cut_short_plays_as_far_as_it_goes() {
    for (name, bytes) in pip_files() {
        let track = load(name, &bytes[..bytes.len() * 9 / 10]).unwrap();
        let heard = pips_heard(&Cue::new(&track), 3.0);
        assert!(heard.len() >= 6, "{name}");
        assert_times(&heard, &pip_times()[..heard.len()], TOLERANCE, name);
    }
}
