//! An audio file in memory, with the facts that are needed to start anywhere in it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decoder::Decoder;
use super::failure::guarded;
use crate::base::{Diagnostic, Result, limits};
use crate::content::model::sound::{Mp3Start, Recording, Source, Stereo};

/// A decoder needs some sound before a seek's target to be exact: Vorbis overlaps blocks of up to 8192 frames, and
/// an MP3 frame may keep its bits in the frames before it.
const RUN_UP_FRAMES: i64 = 16_384;

/// A file's bytes, shared between its decoders without a copy.
#[derive(Clone)]
pub(super) struct SharedBytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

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
        let bytes = SharedBytes(Arc::new(bytes));
        guarded(|| {
            let mut decoder = Decoder::open(bytes.clone())?;
            if !decoder.decode_next()? {
                return Err(Diagnostic::error(
                    "the file holds no sound that can be decoded",
                ));
            }
            let origin = decoder.timestamp().saturating_add(decoder.untagged_delay());
            let mp3_start = decoder.mp3_start(&bytes, origin)?;
            let (sample_rate, frames) = (decoder.sample_rate(), decoder.measure(origin));
            limits::SONG_SECONDS.check(frames / u64::from(sample_rate))?;
            Ok(Self {
                bytes,
                path: path.to_owned(),
                sample_rate,
                frames,
                origin,
                mp3_start,
            })
        })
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
        let target = self.origin.saturating_add_unsigned(frame);
        let decoder = guarded(|| {
            let mut decoder = Decoder::open(self.bytes.clone())?;
            let run_up = target.saturating_sub(RUN_UP_FRAMES);
            if run_up > self.origin && !decoder.seek(run_up) {
                // A failed seek leaves the reader anywhere, but the start can always be found.
                decoder = Decoder::open(self.bytes.clone())?;
            }
            decoder.skip_to(target)?;
            Ok(decoder)
        });
        let decoder = decoder.map_err(|diagnostic| diagnostic.in_file(&self.path))?;
        Ok(Box::new(Reader {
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

struct Reader {
    decoder: Decoder,
    path: PathBuf,
}

impl Source for Reader {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        guarded(|| self.decoder.read(out)).map_err(|diagnostic| diagnostic.in_file(&self.path))
    }
}
