//! Symphonia's packets as a run of stereo frames, each at its exact timestamp.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP3, CODEC_ID_VORBIS};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use super::channels::mix_down;
use super::codebooks;
use super::failure::{damaged, explain};
use super::mp3;
use super::recording::SharedBytes;
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{Mp3Start, Stereo};

const SAMPLE_RATES: RangeInclusive<u32> = 1000..=768_000;
/// The silence that opens an MP3 whose header does not state it: 576 frames from LAME and 529 from the decoder.
const USUAL_MP3_DELAY: i64 = 576 + 529;
/// This many packets in a row with no sound mean that the rest of the file is no use.
const MAX_BAD_PACKETS: usize = 500;
/// The longest hole in the timestamps that is filled with silence. A longer one is a cut or a new stream.
const LONGEST_GAP_FRAMES: i64 = 1 << 20;

pub(super) struct Decoder {
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: symphonia::core::formats::Track,
    sample_rate: u32,
    planes: Vec<Vec<f32>>,
    /// The last packet's sound, of which `taken` frames are used up.
    frames: Vec<Stereo>,
    taken: usize,
    /// The timestamp of `frames[0]`.
    start: i64,
    /// Silence that is owed before `frames`, in place of packets that were lost.
    gap: usize,
}

impl Decoder {
    pub(super) fn open(bytes: SharedBytes) -> Result<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let format = symphonia::default::get_probe()
            .probe(
                &Hint::new(),
                stream,
                FormatOptions::default(),
                MetadataOptions::default(),
            )
            .map_err(explain)?;
        let no_sound = || Diagnostic::error("the file holds no Vorbis, MP3, FLAC or PCM sound");
        let track = format
            .default_track(TrackType::Audio)
            .ok_or_else(no_sound)?
            .clone();
        let parameters = track
            .codec_params
            .as_ref()
            .and_then(|codec| codec.audio())
            .ok_or_else(no_sound)?;
        let sample_rate = parameters.sample_rate.unwrap_or(0);
        if !SAMPLE_RATES.contains(&sample_rate) {
            let (least, most) = SAMPLE_RATES.into_inner();
            return Err(Diagnostic::error(format!(
                "a sample rate of {sample_rate} is outside {least} to {most}"
            )));
        }
        if parameters.codec == CODEC_ID_VORBIS {
            codebooks::check(parameters.extra_data.as_deref().unwrap_or_default())?;
        }
        let options = AudioDecoderOptions::default();
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &options)
            .map_err(explain)?;
        let (planes, frames) = (Vec::new(), Vec::new());
        Ok(Self {
            format,
            codec,
            track,
            sample_rate,
            planes,
            frames,
            taken: 0,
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
            USUAL_MP3_DELAY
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
        Ok(Some(mp3::start(
            bytes.as_ref(),
            &first.data,
            dropped,
            is_tagged,
            self.sample_rate,
        )))
    }

    fn is_mp3(&self) -> bool {
        self.codec.codec_params().codec == CODEC_ID_MP3
    }

    /// The frames from `origin` to the end. They are counted, since a header may guess, lie or say nothing.
    pub(super) fn measure(mut self, origin: i64) -> u64 {
        let mut end = self.end();
        // A seek that works bears the header out, and spares the walk through the file.
        let stated = self
            .track
            .num_frames
            .and_then(|frames| origin.checked_add_unsigned(frames));
        if let Some(near_end) = stated
            .map(|stated| stated.saturating_sub(1 << 16))
            .filter(|&near| near > end)
            && !self.is_mp3()
            && !self.seek(near_end)
        {
            self.seek(end);
        }
        while let Ok(Some(packet)) = self.next_packet() {
            if packet.dur > Duration::ZERO {
                end = end.max(first_timestamp(&packet).saturating_add_unsigned(packet.dur.get()));
            }
        }
        end.saturating_sub(origin).max(0) as u64
    }

    /// Moves to a packet at or before `timestamp`, and says whether that worked.
    pub(super) fn seek(&mut self, timestamp: i64) -> bool {
        self.codec.reset();
        // Symphonia refuses to seek past the length of an MP3, even where it has only guessed that length.
        let stated_end = self
            .track
            .num_frames
            .filter(|_| self.is_mp3())
            .and_then(|frames| frames.try_into().ok());
        let timestamp = timestamp.min(stated_end.unwrap_or(i64::MAX));
        let to = SeekTo::Timestamp {
            ts: Timestamp::new(timestamp),
            track_id: self.track.id,
        };
        self.format
            .seek(SeekMode::Accurate, to)
            .is_ok_and(|reached| reached.actual_ts.get() <= timestamp)
    }

    /// Decodes and drops all that comes before `timestamp`.
    pub(super) fn skip_to(&mut self, timestamp: i64) -> Result<()> {
        while self.decode_next()? && self.end() <= timestamp {}
        self.taken = timestamp
            .saturating_sub(self.start)
            .clamp(0, self.frames.len() as i64) as usize;
        self.gap = self
            .start
            .saturating_sub(timestamp)
            .clamp(0, LONGEST_GAP_FRAMES) as usize;
        Ok(())
    }

    pub(super) fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        out.fill([0.0; 2]);
        let mut filled = 0;
        while filled < out.len() {
            if self.taken == self.frames.len() {
                let expected = self.end();
                if !self.decode_next()? {
                    break;
                }
                let gap = self.start.saturating_sub(expected);
                self.gap = if (0..=LONGEST_GAP_FRAMES).contains(&gap) {
                    gap as usize
                } else {
                    0
                };
            }
            let silent = self.gap.min(out.len() - filled);
            self.gap -= silent;
            filled += silent;
            let count = (self.frames.len() - self.taken).min(out.len() - filled);
            out[filled..][..count].copy_from_slice(&self.frames[self.taken..][..count]);
            self.taken += count;
            filled += count;
        }
        Ok(filled)
    }

    /// Decodes the next packet that holds sound; false at the end of the file.
    pub(super) fn decode_next(&mut self) -> Result<bool> {
        self.frames.clear();
        self.taken = 0;
        for _ in 0..MAX_BAD_PACKETS {
            let Some(packet) = self.next_packet()? else {
                return Ok(false);
            };
            let Ok(sound) = self.codec.decode(&packet) else {
                continue;
            };
            if sound.frames() > 0 {
                sound.copy_to_vecs_planar(&mut self.planes);
                self.frames.resize(sound.frames(), [0.0; 2]);
                mix_down(&self.planes, sound.spec().channels(), &mut self.frames);
                self.start = first_timestamp(&packet);
                return Ok(true);
            }
        }
        Err(damaged("its packets cannot be decoded"))
    }

    /// Symphonia cuts an untagged MP3 off at the length that it guessed, and counts trimmed frames in `dur`.
    fn mend_mp3(&self, mut packet: Packet) -> Packet {
        if self.untagged_delay() > 0 {
            packet.trim_end = Duration::ZERO;
        }
        packet.dur = packet
            .dur
            .saturating_sub(packet.trim_start)
            .saturating_sub(packet.trim_end);
        packet
    }

    fn end(&self) -> i64 {
        self.start.saturating_add(self.frames.len() as i64)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        loop {
            match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track.id => {}
                Ok(Some(packet)) if self.is_mp3() => return Ok(Some(self.mend_mp3(packet))),
                Ok(packet) => return Ok(packet),
                // A file that was cut short plays as far as it goes, and a chained Ogg plays its first song.
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                Err(Error::ResetRequired) => return Ok(None),
                Err(error) => return Err(explain(error)),
            }
        }
    }
}

/// A packet's timestamp is that of its first decoded frame, which the codec may then trim off.
fn first_timestamp(packet: &Packet) -> i64 {
    packet
        .pts
        .get()
        .saturating_add_unsigned(packet.trim_start.get())
}
