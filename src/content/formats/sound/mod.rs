//! Reads audio files and text scores.

mod codebooks;
mod decoder;
mod downmix;
mod errors;
mod mp3;
mod recording;
mod score;

use std::path::Path;
use std::sync::Arc;

use self::recording::AudioFile;
use super::files::{Files, extension};
use crate::base::Result;
use crate::content::model::sound::Track;

/// The extensions of the files that hold a song's sound, in the order to prefer them.
pub(crate) const EXTENSIONS: &[&str] = &["ogg", "oga", "flac", "wav", "mp3", "score"];

/// The track in a file.
pub fn read(files: &dyn Files, path: &Path) -> Result<Track> {
    parse(files.read(path)?.into_owned(), path)
}

/// The track in `bytes`. An audio file is known by its content, and only its start is decoded here.
pub fn parse(bytes: Vec<u8>, path: &Path) -> Result<Track> {
    let track = if extension(path) == "score" {
        score::parse(&bytes).map(|score| Track::Score(Arc::new(score)))
    } else {
        AudioFile::open(bytes, path).map(|file| Track::Recording(Arc::new(file)))
    };
    track.map_err(|error| error.in_file(path))
}
