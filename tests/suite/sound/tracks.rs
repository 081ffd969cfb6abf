//! Tracks for the tests, and ways to load and render them.

use std::f64::consts::TAU;
use std::path::Path;

use tilebeat::base::Result;
use tilebeat::formats;
use tilebeat::internals::{Cue, SampleBank};
use tilebeat::model::sound::{SILENCE, Stereo, Track};

use super::measure::RATE;

pub const PIPS_OGG: &[u8] = include_bytes!("fixtures/pips.ogg");
pub const PIPS_MP3: &[u8] = include_bytes!("fixtures/pips.mp3");
pub const PIPS_UNTAGGED_MP3: &[u8] = include_bytes!("fixtures/pips-untagged.mp3");
pub const PIPS_FLAC: &[u8] = include_bytes!("fixtures/pips.flac");

/// Three seconds of short beeps, or pips, at 44.1 kHz in each format.
pub fn pip_files() -> [(&'static str, Vec<u8>); 5] {
    [
        ("pips.ogg", PIPS_OGG.into()),
        ("pips.mp3", PIPS_MP3.into()),
        ("pips-untagged.mp3", PIPS_UNTAGGED_MP3.into()),
        ("pips.flac", PIPS_FLAC.into()),
        ("pips.wav", pips_wav(44_100, 2)),
    ]
}

/// The moments of the pips, in seconds.
pub fn pip_times() -> Vec<f64> {
    (1..12).map(|quarter| f64::from(quarter) / 4.0).collect()
}

/// The pips on the first channel only, as `fixtures/make.sh` makes them.
pub fn pips_wav(rate: u32, channels: u16) -> Vec<u8> {
    let mut samples = vec![0.0; 3 * rate as usize * usize::from(channels)];
    for (index, frame) in samples.chunks_mut(channels.into()).enumerate() {
        frame[0] = pips_at(index as f64 / f64::from(rate)) as f32;
    }
    wav(rate, channels, &samples)
}

/// A tone of 2 kHz under a bell curve at each quarter second.
fn pips_at(time: f64) -> f64 {
    let nearest_pip = (time * 4.0).round() / 4.0;
    let millis_away = (time - nearest_pip) / 0.001;
    if millis_away.abs() >= 5.0 || !(0.1..2.9).contains(&time) {
        return 0.0;
    }
    0.5 * (-millis_away * millis_away).exp() * (TAU * 2000.0 * time).cos()
}

/// A WAV file of floats.
pub fn wav(rate: u32, channels: u16, samples: &[f32]) -> Vec<u8> {
    const FLOAT_FORMAT: u16 = 3;
    const BITS_PER_SAMPLE: u16 = 32;
    let data_bytes = samples.len() as u32 * 4;
    let bytes_per_frame = channels.wrapping_mul(4);

    let mut file = b"RIFF".to_vec();
    file.extend((data_bytes + 36).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(16u32.to_le_bytes()); // The length of this chunk.
    file.extend(FLOAT_FORMAT.to_le_bytes());
    file.extend(channels.to_le_bytes());
    file.extend(rate.to_le_bytes());
    file.extend(0u32.to_le_bytes()); // Bytes a second, which no reader needs.
    file.extend(bytes_per_frame.to_le_bytes());
    file.extend(BITS_PER_SAMPLE.to_le_bytes());
    file.extend(b"data");
    file.extend(data_bytes.to_le_bytes());
    for sample in samples {
        file.extend(sample.to_le_bytes());
    }
    file
}

/// The untagged MP3 from its first frame on.
pub fn untagged_mp3_frames() -> &'static [u8] {
    let first_frame = PIPS_UNTAGGED_MP3.iter().position(|&byte| byte == 0xff);
    &PIPS_UNTAGGED_MP3[first_frame.unwrap()..]
}

/// An MP3 frame of `length` bytes that holds nothing after its `header`.
pub fn silent_mp3_frame(header: [u8; 4], length: usize) -> Vec<u8> {
    let mut frame = header.to_vec();
    frame.resize(length, 0);
    frame
}

pub fn load(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Track> {
    formats::sound::parse(bytes.into(), Path::new(name))
}

pub fn score(text: &str) -> Track {
    load("test.score", text).unwrap()
}

/// The first `seconds` of a cue's sound.
pub fn render(cue: &Cue, seconds: f64) -> Vec<Stereo> {
    let mut source = cue.open(0, &SampleBank::default()).unwrap();
    let mut out = vec![SILENCE; (seconds * RATE) as usize];
    source.read(&mut out).unwrap();
    out
}

/// Checks that a file is refused, in little memory, by a short and printable message that names it and `cause`.
#[track_caller]
pub fn assert_refused(name: &str, bytes: Vec<u8>, cause: &str) {
    let mut message = String::new();
    let heap = allocation_counter::measure(|| {
        message = load(name, bytes).expect_err(cause).to_string();
    });
    assert!(message.starts_with(name), "{message:?}");
    assert!(message.contains(cause), "{message:?} should say {cause:?}");
    assert!(message.len() < 500, "{message:?}");
    assert!(!message.contains('\u{1b}'), "{message:?}");
    assert!(heap.bytes_max < 200 << 20, "{message}: {heap:?}");
}
