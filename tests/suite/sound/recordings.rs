//! Audio files keep their time through decoding, seeking and resampling.

use tilebeat::audio::{Cue, Repeat};
use tilebeat::base::Micros;
use tilebeat::model::sound::{Stereo, Track};

use super::signal::*;

/// About two frames.
const EXACT: f64 = 0.000_05;

fn pips_heard(cue: &Cue, seconds: f64) -> Vec<f64> {
    centres(&side(&render(cue, seconds), 0))
}

fn decode(track: &Track, from: usize) -> Vec<Stereo> {
    let Track::Recording(recording) = track else {
        panic!("it is an audio file")
    };
    let mut out = vec![[0.0; 2]; 140_000];
    let frames = recording
        .decode_from(from as u64)
        .unwrap()
        .read(&mut out)
        .unwrap();
    out.truncate(frames);
    out
}

#[test]
fn each_format_starts_on_time_and_knows_its_length() {
    for (name, bytes) in pip_files() {
        let track = load(name, bytes).unwrap();
        assert_times(
            &pips_heard(&Cue::new(&track), 3.2),
            &pip_times(),
            EXACT,
            name,
        );
        // With no tag, the padding of an MP3's last frame cannot be told from sound.
        let padding = if name.contains("untagged") {
            0.027
        } else {
            0.0
        };
        assert!(
            (3.0..=3.0 + padding).contains(&track.length().seconds()),
            "{name}: {:?}",
            track.length()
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
            assert!(
                part.iter()
                    .zip(&whole[from..])
                    .all(|(a, b)| (a[0] - b[0]).abs() < 1e-5),
                "{name} from {from}"
            );
        }
    }
}

#[test]
fn any_sample_rate_and_channel_count_keeps_time() {
    for (rate, channels) in [
        (8000, 1),
        (22_050, 2),
        (44_101, 1),
        (48_000, 6),
        (96_000, 2),
        (192_000, 1),
    ] {
        let track = load("a.wav", pips_wav(rate, channels)).unwrap();
        let sound = render(&Cue::new(&track), 3.0);
        assert_times(
            &centres(&side(&sound, 0)),
            &pip_times(),
            EXACT,
            &format!("{rate} Hz"),
        );
        assert!((0.45..0.52).contains(&peak(&sound)), "{rate} Hz");
        assert_eq!(
            onsets(side(&sound, 1)).is_empty(),
            channels > 1,
            "only mono is heard on both sides"
        );
    }
}

#[test]
fn rates_and_early_starts_move_every_pip_alike() {
    let track = load("pips.flac", PIPS_FLAC).unwrap();
    for (start, rate) in [(-1.0, 1.0), (0.6, 0.5), (-0.2, 0.85), (0.0, 2.0)] {
        let cue = Cue {
            start: Micros::from_seconds(start),
            rate,
            ..Cue::new(&track)
        };
        let wanted: Vec<f64> = pip_times()
            .iter()
            .map(|time| (time - start) / rate)
            .filter(|&at| at > 0.0)
            .collect();
        assert_times(
            &pips_heard(&cue, (3.0 - start) / rate),
            &wanted,
            EXACT,
            &format!("from {start} at {rate}"),
        );
    }
}

#[test]
fn a_recording_loops_at_its_exact_length() {
    let track = load("pips.mp3", PIPS_MP3).unwrap();
    let cue = Cue {
        start: Micros::from_seconds(302.4),
        repeat: Repeat::Loop,
        ..Cue::new(&track)
    };
    assert_times(
        &pips_heard(&cue, 1.2),
        &[0.1, 0.35, 0.85, 1.1],
        EXACT,
        "the 101st pass",
    );
}

#[test]
fn an_untagged_mp3_plays_past_the_length_that_its_bitrate_suggests() {
    // Silent frames of the highest bitrate, in front of frames of the lowest.
    let frame = [&[0xff, 0xfb, 0xe0, 0x00][..], &[0; 1040]].concat();
    let (_, untagged) = pip_files()
        .into_iter()
        .find(|(name, _)| name.contains("untagged"))
        .unwrap();
    let first_frame = untagged.iter().position(|&byte| byte == 0xff).unwrap();
    let track = load(
        "a.mp3",
        [&frame.repeat(40), &untagged[first_frame..]].concat(),
    )
    .unwrap();
    let cue = Cue {
        start: Micros::from_seconds(40.0 * 1152.0 / 44_100.0 + 2.4),
        ..Cue::new(&track)
    };
    assert_times(&pips_heard(&cue, 1.0), &[0.1, 0.35], EXACT, "the last pips");
}

#[test]
fn content_decides_the_format_and_not_the_name() {
    let tagged = [b"ID3\x03\0\0\0\0\x01\0".as_slice(), &[0; 128], PIPS_MP3].concat();
    for (name, bytes) in [
        ("SONG.MP3", PIPS_OGG),
        ("song.ogg", &tagged),
        ("song", PIPS_FLAC),
    ] {
        assert_eq!(
            load(name, bytes).unwrap().length(),
            Micros::from_millis(3000),
            "{name}"
        );
    }
}

#[test]
fn a_hole_in_a_file_moves_nothing_after_it() {
    for (name, bytes) in [("a.ogg", PIPS_OGG), ("a.flac", PIPS_FLAC)] {
        let mut damaged = bytes.to_vec();
        damaged[bytes.len() * 3 / 4..][..40].fill(0x55);
        let heard = pips_heard(&Cue::new(&load(name, damaged).unwrap()), 3.0);
        assert_times(&heard[heard.len() - 2..], &[2.5, 2.75], EXACT, name);
    }
}

#[test]
fn a_file_that_was_cut_short_plays_as_far_as_it_goes() {
    for (name, bytes) in pip_files() {
        let track = load(name, &bytes[..bytes.len() * 9 / 10]).unwrap();
        let heard = pips_heard(&Cue::new(&track), 3.0);
        assert!(heard.len() >= 6, "{name}");
        assert_times(&heard, &pip_times()[..heard.len()], EXACT, name);
    }
}
