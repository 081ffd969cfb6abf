//! Broken and hostile audio files.

use memchr::memmem;
use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;
use tilebeat::base::{Micros, Random, Result};
use tilebeat::internals::{Cue, Repeat, SampleBank};
use tilebeat::model::sound::SILENCE;

use super::device::FakeDevice;
use super::tracks::{self, PIPS_FLAC, PIPS_MP3, PIPS_OGG, load, pip_files, silent_mp3_frame, wav};
use crate::suite::support::display::wait_for;

/// The header of an Ogg page. Its last byte counts the segment sizes that follow it.
const PAGE_HEADER_BYTES: usize = 27;

#[track_caller]
fn assert_refused(bytes: impl Into<Vec<u8>>, cause: &str) {
    tracks::assert_refused("bad.ogg", bytes.into(), cause);
}

/// The length of the Ogg page at the start of `file`, if there is a whole one.
fn page_length(file: &[u8]) -> Option<usize> {
    if !file.starts_with(b"OggS") {
        return None;
    }
    let segment_count = usize::from(*file.get(PAGE_HEADER_BYTES - 1)?);
    let sizes = file.get(PAGE_HEADER_BYTES..PAGE_HEADER_BYTES + segment_count)?;
    let body: usize = sizes.iter().map(|&size| usize::from(size)).sum();
    let length = PAGE_HEADER_BYTES + segment_count + body;
    (length <= file.len()).then_some(length)
}

/// Gives each page of an Ogg file its right checksum, so that damage reaches the decoder.
fn correct_checksums(mut file: &mut [u8]) {
    while let Some(length) = page_length(file) {
        let (page, rest) = file.split_at_mut(length);
        page[22..26].fill(0);
        let mut checksum = Crc32::new(0);
        checksum.process_buf_bytes(page);
        page[22..26].copy_from_slice(&checksum.crc().to_le_bytes());
        file = rest;
    }
}

/// The Ogg fixture with `bytes` written over it at `offset`.
fn patched_ogg(offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = PIPS_OGG.to_vec();
    file[offset..][..bytes.len()].copy_from_slice(bytes);
    correct_checksums(&mut file);
    file
}

/// Packs numbers as Vorbis does, lowest bit first.
#[derive(Default)]
struct BitWriter {
    bytes: Vec<u8>,
    bit_count: usize,
}

impl BitWriter {
    fn write(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            self.bytes.resize(self.bit_count / 8 + 1, 0);
            let bit_value = ((value >> bit) & 1) as u8;
            self.bytes[self.bit_count / 8] |= bit_value << (self.bit_count % 8);
            self.bit_count += 1;
        }
    }
}

/// A Vorbis setup header whose 256 codebooks take five kilobytes in the file and four gigabytes in memory.
fn huge_setup_header() -> Vec<u8> {
    const ENTRIES: u64 = 1 << 17;
    let mut bits = BitWriter::default();
    bits.write(255, 8); // The number of codebooks, less one.
    for _ in 0..256 {
        bits.write(0x56_4342, 24); // The sync pattern.
        bits.write(31, 16); // Dimensions.
        bits.write(ENTRIES, 24);
        bits.write(1, 1); // The codeword lengths are ordered.
        bits.write(16, 5); // The first length, less one.
        bits.write(ENTRIES, 18); // All entries have that length.
        bits.write(1, 4); // The lookup table is a lattice.
        bits.write(0, 64); // Its minimum and its step.
        bits.write(0, 6); // Its one value.
    }
    // The rest of a minimal header, with one time, floor, residue, mapping and mode, is nearly all zeros.
    bits.write(0, 28);
    bits.write(1, 16); // The floor's type.
    for width in [11, 6, 64, 42, 6, 44, 47] {
        bits.write(0, width);
    }
    bits.write(1, 1); // The framing bit.
    [b"\x05vorbis".as_slice(), &bits.bytes].concat()
}

/// The Ogg fixture with its second page, which holds the comments and the setup header, made anew.
fn ogg_with_setup_header(setup: &[u8]) -> Vec<u8> {
    let comments = b"\x03vorbis\0\0\0\0\0\0\0\0\x01";
    let mut segment_sizes = vec![comments.len() as u8];
    segment_sizes.extend([255].repeat(setup.len() / 255));
    segment_sizes.push((setup.len() % 255) as u8);

    let second_page = page_length(PIPS_OGG).unwrap();
    let third_page = second_page + page_length(&PIPS_OGG[second_page..]).unwrap();
    let mut file = PIPS_OGG[..second_page + PAGE_HEADER_BYTES - 1].to_vec();
    file.push(segment_sizes.len() as u8);
    file.extend(segment_sizes);
    file.extend(comments);
    file.extend(setup);
    file.extend(&PIPS_OGG[third_page..]);
    correct_checksums(&mut file);
    file
}

/// A WAV of one byte a frame and a thousand frames a second.
fn seven_hour_wav() -> Vec<u8> {
    let mut file = wav(1000, 1, &[]);
    file[20] = 1; // Integer samples.
    file[32] = 1; // Bytes in a frame.
    file[34] = 8; // Bits in a sample.

    // Both sizes are left open, as a program that writes to a pipe leaves them.
    file[4..8].fill(0xff);
    file[40..44].fill(0xff);
    file.resize(file.len() + 7 * 3600 * 1000, 0x80);
    file
}

#[test]
fn a_length_that_a_header_only_claims_is_not_believed() {
    let granule_position = memmem::rfind(PIPS_OGG, b"OggS").unwrap() + 6;
    let file = patched_ogg(granule_position, &(1u64 << 60).to_le_bytes());
    assert!(load("a.ogg", file).unwrap().length() < Micros::from_millis(3100));
}

#[test]
fn a_file_in_another_format_is_refused() {
    assert_refused("", "not Ogg Vorbis");
    assert_refused("<html>404 Not Found</html>", "not Ogg Vorbis");
    assert_refused(vec![0; 1 << 20], "not Ogg Vorbis");

    let mut random = Random::new(1);
    let text: Vec<u8> = (0..50_000)
        .map(|_| random.rand_u32() as u8 & 0x7f)
        .collect();
    assert_refused(text, "not Ogg Vorbis");

    let codec_name = memmem::rfind(PIPS_OGG, b"\x01vorbis").unwrap();
    assert_refused(patched_ogg(codec_name, b"\x01opus??"), "not Ogg Vorbis");
}

#[test]
fn a_file_that_ends_in_its_header_is_refused() {
    assert_refused(&PIPS_OGG[..100], "ends too early");
    assert_refused(&PIPS_FLAC[..30], "ends too early");
    assert_refused(&PIPS_MP3[..60], "ends too early");
    assert_refused(b"ID3\x04\0\0\x7f\x7f\x7f\x7fTIT2", "ends too early");
    assert_refused(wav(44_100, 2, &[]), "holds no sound");
}

#[test]
fn an_absurd_sample_rate_or_channel_count_is_refused() {
    let samples = &[0.0; 64];
    assert_refused(wav(0, 2, samples), "a sample rate of 0 is outside");
    assert_refused(wav(1, 2, samples), "a sample rate of 1 is outside");
    assert_refused(wav(u32::MAX, 2, samples), "is outside 1000 to 768000");
    assert_refused(wav(44_100, 0, samples), "audio");
    assert_refused(wav(44_100, 9999, samples), "audio");
}

#[test]
fn a_file_that_is_too_long_is_refused() {
    assert_refused(seven_hour_wav(), "too many seconds");
}

#[test]
fn huge_codebooks_are_refused() {
    let file = ogg_with_setup_header(&huge_setup_header());
    assert_refused(file, "too many values in the Vorbis codebooks");
}

#[test]
fn samples_that_are_no_numbers_do_not_reach_the_speaker() {
    let samples = [f32::NAN, f32::INFINITY, -1e30, 0.5].repeat(2000);
    let track = load("a.wav", wav(44_100, 1, &samples)).unwrap();
    let mut device = FakeDevice::perfect();
    device
        .sound
        .play_song(&track, Micros::ZERO, f64::NAN, device.now);
    device.run(0.3);
    for sample in device.heard.as_flattened() {
        assert!(sample.abs() < 1.0);
    }
}

#[test]
fn audio_that_breaks_half_way_is_reported_and_the_clock_goes_on() {
    // Frames of another sample rate, which the decoder refuses one by one.
    let bad_frames = silent_mp3_frame([0xff, 0xfb, 0x14, 0x00], 96).repeat(600);
    let track = load("song.mp3", [PIPS_MP3, &bad_frames].concat()).unwrap();
    let start = Micros::from_millis(2500);
    let mut device = FakeDevice::perfect();
    device.sound.play_song(&track, start, 1.0, device.now);
    device.run(2.0);
    let error = wait_for("the error", || device.sound.take_diagnostic());
    assert_eq!(
        error.to_string(),
        "song.mp3: the audio is damaged (its packets cannot be decoded)"
    );
    assert!(device.song_time() > Micros::from_millis(4400));
}

/// Plays a file across the point where it loops.
fn play_across_loop(name: &str, bytes: Vec<u8>) -> Result<()> {
    let mut cue = Cue::new(&load(name, bytes)?);
    cue.start = Micros::from_millis(2990);
    cue.repeat = Repeat::Loop;
    let mut out = [SILENCE; 1024];
    cue.open(0, &SampleBank::default())?.read(&mut out)?;
    assert!(out.as_flattened().iter().all(|sample| sample.is_finite()));
    Ok(())
}

#[test]
fn randomly_damaged_audio_plays_or_is_refused() {
    let mut random = Random::new(1);
    for (name, bytes) in pip_files() {
        for max_offset in [60, 500, 6000].repeat(12) {
            let offset = random.rand_range(0..max_offset) as usize;
            let value = random.rand_u32() as u8;
            let mut damaged = bytes.clone();
            damaged[offset..][..2].fill(value);
            correct_checksums(&mut damaged);
            if let Err(error) = play_across_loop(name, damaged) {
                assert!(error.file.ends_with(name), "{error}");
            }
        }
    }
}
