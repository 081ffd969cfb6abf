//! The chart files of a song folder or an archive, read as one song.

use std::path::Path;

use super::archive::is_archive;
use super::read_file;
use super::reading::{skipped_file, stem};
use super::walk::walk;
use crate::base::{Result, limits};
use crate::content::formats::Files;
use crate::content::model::chart::Song;

/// A file that cannot be read is one of the song's problems, and the others still count.
pub fn read(files: &dyn Files, path: &Path) -> Result<Song> {
    let mut song = Song {
        title: stem(path),
        ..Song::default()
    };
    let (mut notes, mut size) = (0, Ok(()));
    walk(files, path, &mut |folder| {
        let Ok(folder) = folder.map_err(|error| song.diagnostics.push(error)) else {
            return true;
        };
        for chart in folder.charts() {
            match read_file(folder.files, chart) {
                Ok(part) => {
                    let entries = part
                        .charts
                        .iter()
                        .map(|chart| chart.notes.len() + chart.tempo.sections().len());
                    notes += entries.sum::<usize>() as u64;
                    song.absorb(part);
                }
                Err(error) => song.diagnostics.push(error),
            }
            size = limits::NOTES.check(notes);
            if size.is_err() {
                return false;
            }
        }
        is_archive(path)
    });
    size.map_err(|error| error.in_file(path))?;
    if !song.charts.is_empty() {
        for diagnostic in song
            .diagnostics
            .iter_mut()
            .filter(|diagnostic| diagnostic.is_error())
        {
            *diagnostic = skipped_file(diagnostic.clone());
        }
    }
    Ok(song)
}
