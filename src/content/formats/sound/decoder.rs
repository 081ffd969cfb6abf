//! Turns Symphonia's packets into a stream of stereo frames, each at its exact timestamp.

use std::io::{Cursor, ErrorKind};
use std::sync::Arc;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP3, CODEC_ID_VORBIS};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use super::downmix::mix_down;
use super::errors::{damaged, to_diagnostic};
use super::{codebooks, mp3};
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{Mp3Start, SILENCE, Stereo};

const MIN_SAMPLE_RATE: u32 = 1000;
const MAX_SAMPLE_RATE: u32 = 768_000;
/// This many packets in a row with no sound mean that the rest of the file is no use.
const MAX_BAD_PACKETS: usize = 500;
/// The longest gap in the timestamps that is filled with silence. A longer one is a cut or a new stream.
const MAX_GAP_FRAMES: i64 = 1 << 20;
/// A length that a header states is checked by seeking to this many frames before it.
const LENGTH_CHECK_FRAMES: i64 = 1 << 16;

/// A file's bytes, shared between its decoders without a copy.
#[derive(Clone)]
pub(super) struct SharedBytes(pub Arc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Reads one audio file from front to back. Timestamps are in frames.
pub(super) struct Decoder {
    container: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: symphonia::core::formats::Track,
    sample_rate: u32,
    /// Scratch space for each channel of a packet.
    planes: Vec<Vec<f32>>,
    /// The last packet's sound.
    frames: Vec<Stereo>,
    /// The index of the next of `frames` to give out.
    position: usize,
    /// The timestamp of `frames[0]`.
    start: i64,
    /// Frames of silence to give out first, in place of packets that were lost.
    gap: usize,
}

impl Decoder {
    pub(super) fn open(bytes: SharedBytes) -> Result<Self> {
        let container = open_container(bytes)?;
        let no_sound = || Diagnostic::error("the file holds no Vorbis, MP3, FLAC or PCM sound");
        let track = container
            .default_track(TrackType::Audio)
            .ok_or_else(no_sound)?
            .clone();
        let parameters = track.codec_params.as_ref().and_then(|codec| codec.audio());
        let parameters = parameters.ok_or_else(no_sound)?;
        let sample_rate = parameters.sample_rate.unwrap_or(0);
        if !(MIN_SAMPLE_RATE..=MAX_SAMPLE_RATE).contains(&sample_rate) {
            return Err(Diagnostic::error(format!(
                "a sample rate of {sample_rate} is outside {MIN_SAMPLE_RATE} to {MAX_SAMPLE_RATE}"
            )));
        }
        if parameters.codec == CODEC_ID_VORBIS {
            codebooks::check(parameters.extra_data.as_deref().unwrap_or_default())?;
        }
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &AudioDecoderOptions::default())
            .map_err(to_diagnostic)?;
        Ok(Self {
            container,
            codec,
            track,
            sample_rate,
            planes: Vec::new(),
            frames: Vec::new(),
            position: 0,
            start: 0,
            gap: 0,
        })
    }

    pub(super) fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// The timestamp at which the last decoded packet's sound starts.
    pub(super) fn timestamp(&self) -> i64 {
        self.start
    }

    /// The encoder's delay, where Symphonia found no tag by which to trim it.
    pub(super) fn untagged_delay(&self) -> i64 {
        if self.is_mp3() && self.track.delay.unwrap_or(0) == 0 {
            mp3::USUAL_DELAY_FRAMES
        } else {
            0
        }
    }

    /// What comes before `origin` in the file `bytes`, if it is an MP3.
    pub(super) fn mp3_start(&self, bytes: &SharedBytes, origin: i64) -> Result<Option<Mp3Start>> {
        if !self.is_mp3() {
            return Ok(None);
        }
        let Some(first) = Self::open(bytes.clone())?.next_packet()? else {
            return Ok(None);
        };
        let dropped = origin - first.pts.get();
        let is_tagged = self.untagged_delay() == 0;
        let start = mp3::describe_start(
            bytes.as_ref(),
            &first.data,
            dropped,
            is_tagged,
            self.sample_rate,
        );
        Ok(Some(start))
    }

    fn is_mp3(&self) -> bool {
        self.codec.codec_params().codec == CODEC_ID_MP3
    }

    /// The frames from `origin` to the end. They are counted, since a header may guess, lie or say nothing.
    pub(super) fn count_frames(mut self, origin: i64) -> u64 {
        let mut end = self.end();
        if !self.is_mp3() {
            self.seek_near_stated_end(origin);
        }
        while let Ok(Some(packet)) = self.next_packet() {
            if packet.dur > Duration::ZERO {
                let packet_end = first_timestamp(&packet).saturating_add_unsigned(packet.dur.get());
                end = end.max(packet_end);
            }
        }
        end.saturating_sub(origin).max(0) as u64
    }

    /// Skips most of the file if its header states a length and a seek confirms that it is so long.
    fn seek_near_stated_end(&mut self, origin: i64) {
        let Some(stated_length) = self.track.num_frames else {
            return;
        };
        let Some(stated_end) = origin.checked_add_unsigned(stated_length) else {
            return;
        };
        let near_end = stated_end.saturating_sub(LENGTH_CHECK_FRAMES);
        if near_end > self.end() {
            let has_moved = self.seek(near_end);
            if !has_moved {
                self.seek(self.end());
            }
        }
    }

    /// Moves to a packet at or before `timestamp`. Returns false if that fails.
    pub(super) fn seek(&mut self, mut timestamp: i64) -> bool {
        self.codec.reset();
        // Symphonia refuses to seek past the length of an MP3, even where it has only guessed that length.
        if self.is_mp3()
            && let Some(stated_length) = self.track.num_frames
        {
            timestamp = timestamp.min(i64::try_from(stated_length).unwrap_or(i64::MAX));
        }
        let target = SeekTo::Timestamp {
            ts: Timestamp::new(timestamp),
            track_id: self.track.id,
        };
        let reached = self.container.seek(SeekMode::Accurate, target);
        reached.is_ok_and(|reached| reached.actual_ts.get() <= timestamp)
    }

    /// Decodes and drops all that comes before `timestamp`.
    pub(super) fn skip_to(&mut self, timestamp: i64) -> Result<()> {
        loop {
            let has_sound = self.decode_next()?;
            if !has_sound || self.end() > timestamp {
                break;
            }
        }
        let frames_before = timestamp.saturating_sub(self.start);
        self.position = frames_before.clamp(0, self.frames.len() as i64) as usize;
        let frames_missing = self.start.saturating_sub(timestamp);
        self.gap = frames_missing.clamp(0, MAX_GAP_FRAMES) as usize;
        Ok(())
    }

    /// Fills `out`, with silence past the end. Returns how many frames came before the end.
    pub(super) fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        out.fill(SILENCE);
        let mut filled = 0;
        while filled < out.len() {
            if self.position == self.frames.len() {
                let expected_start = self.end();
                let has_sound = self.decode_next()?;
                if !has_sound {
                    break;
                }
                self.gap = match self.start.saturating_sub(expected_start) {
                    gap @ 0..=MAX_GAP_FRAMES => gap as usize,
                    _ => 0,
                };
            }
            let silent_frames = self.gap.min(out.len() - filled);
            self.gap -= silent_frames;
            filled += silent_frames;

            let available = &self.frames[self.position..];
            let count = available.len().min(out.len() - filled);
            out[filled..][..count].copy_from_slice(&available[..count]);
            self.position += count;
            filled += count;
        }
        Ok(filled)
    }

    /// Decodes the next packet that holds sound; false at the end of the file.
    pub(super) fn decode_next(&mut self) -> Result<bool> {
        self.frames.clear();
        self.position = 0;
        for _ in 0..MAX_BAD_PACKETS {
            let Some(packet) = self.next_packet()? else {
                return Ok(false);
            };
            let Ok(sound) = self.codec.decode(&packet) else {
                continue;
            };
            if sound.frames() > 0 {
                sound.copy_to_vecs_planar(&mut self.planes);
                self.frames.resize(sound.frames(), SILENCE);
                mix_down(&self.planes, sound.spec().channels(), &mut self.frames);
                self.start = first_timestamp(&packet);
                return Ok(true);
            }
        }
        Err(damaged("its packets cannot be decoded"))
    }

    /// Symphonia cuts an untagged MP3 off at the length that it guessed, and counts trimmed frames in `dur`.
    fn correct_mp3_packet(&self, mut packet: Packet) -> Packet {
        if self.untagged_delay() > 0 {
            packet.trim_end = Duration::ZERO;
        }
        packet.dur = packet
            .dur
            .saturating_sub(packet.trim_start)
            .saturating_sub(packet.trim_end);
        packet
    }

    /// The timestamp that follows the last decoded packet.
    fn end(&self) -> i64 {
        self.start.saturating_add(self.frames.len() as i64)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        loop {
            match self.container.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track.id => {}
                Ok(Some(packet)) if self.is_mp3() => {
                    return Ok(Some(self.correct_mp3_packet(packet)));
                }
                Ok(packet) => return Ok(packet),
                // A file that was cut short plays as far as it goes, and a chained Ogg plays its first song.
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                Err(Error::ResetRequired) => return Ok(None),
                Err(error) => return Err(to_diagnostic(error)),
            }
        }
    }
}

/// Recognises the file's format by its content.
fn open_container(bytes: SharedBytes) -> Result<Box<dyn FormatReader>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let container = probe.probe(
        &Hint::new(),
        stream,
        FormatOptions::default(),
        MetadataOptions::default(),
    );
    container.map_err(to_diagnostic)
}

/// A packet's timestamp is that of its first decoded frame, which the codec may then trim off.
fn first_timestamp(packet: &Packet) -> i64 {
    packet
        .pts
        .get()
        .saturating_add_unsigned(packet.trim_start.get())
}
