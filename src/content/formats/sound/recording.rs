//! An audio file in memory, with the facts that are needed to start anywhere in it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decoder::{Decoder, SharedBytes};
use super::errors::catch_panic;
use crate::base::{Diagnostic, Result, limits};
use crate::content::model::sound::{Mp3Start, Recording, Source, Stereo};

/// A decoder needs some sound before a seek's target to be exact: Vorbis overlaps blocks of up to 8192 frames, and
/// an MP3 frame may keep its bits in the frames before it.
const PRE_ROLL_FRAMES: i64 = 16_384;

/// An Ogg Vorbis, MP3, WAV or FLAC file.
pub(super) struct AudioFile {
    bytes: SharedBytes,
    path: PathBuf,
    sample_rate: u32,
    frames: u64,
    /// The container's timestamp for the song's first frame.
    origin: i64,
    mp3_start: Option<Mp3Start>,
}

impl AudioFile {
    pub(super) fn open(bytes: Vec<u8>, path: &Path) -> Result<Self> {
        catch_panic(|| Self::measure(SharedBytes(Arc::new(bytes)), path))
    }

    /// Finds where the sound in `bytes` starts, and how long it is.
    fn measure(bytes: SharedBytes, path: &Path) -> Result<Self> {
        let mut decoder = Decoder::open(bytes.clone())?;
        let has_sound = decoder.decode_next()?;
        if !has_sound {
            return Err(Diagnostic::error(
                "the file holds no sound that can be decoded",
            ));
        }
        let origin = decoder.timestamp().saturating_add(decoder.untagged_delay());
        let mp3_start = decoder.mp3_start(&bytes, origin)?;
        let sample_rate = decoder.sample_rate();
        let frames = decoder.count_frames(origin);
        limits::SONG_SECONDS.check(frames / u64::from(sample_rate))?;
        Ok(Self {
            bytes,
            path: path.to_owned(),
            sample_rate,
            frames,
            origin,
            mp3_start,
        })
    }

    /// A decoder whose next frame is the song's `frame`.
    fn decoder_at(&self, frame: u64) -> Result<Decoder> {
        let target = self.origin.saturating_add_unsigned(frame);
        let pre_roll_start = target.saturating_sub(PRE_ROLL_FRAMES);
        let mut decoder = Decoder::open(self.bytes.clone())?;
        if pre_roll_start > self.origin {
            let has_moved = decoder.seek(pre_roll_start);
            if !has_moved {
                // A failed seek leaves the reader anywhere, so start again from the beginning.
                decoder = Decoder::open(self.bytes.clone())?;
            }
        }
        decoder.skip_to(target)?;
        Ok(decoder)
    }
}

impl Recording for AudioFile {
    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn frames(&self) -> u64 {
        self.frames
    }

    fn mp3_start(&self) -> Option<Mp3Start> {
        self.mp3_start
    }

    fn decode_from(&self, frame: u64) -> Result<Box<dyn Source>> {
        let decoder =
            catch_panic(|| self.decoder_at(frame)).map_err(|error| error.in_file(&self.path))?;
        Ok(Box::new(AudioFileSource {
            decoder,
            path: self.path.clone(),
        }))
    }
}

impl fmt::Debug for AudioFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?}, {} frames at {} Hz",
            self.path, self.frames, self.sample_rate
        )
    }
}

/// A decoder whose errors name its file.
struct AudioFileSource {
    decoder: Decoder,
    path: PathBuf,
}

impl Source for AudioFileSource {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        catch_panic(|| self.decoder.read(out)).map_err(|error| error.in_file(&self.path))
    }
}
