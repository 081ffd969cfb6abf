//! Makes chart files, archives and audio, and describes what is read from them.

use std::io::{Cursor, Write};
use std::path::Path;

use tilebeat::base::{Diagnostic, Micros, Result};
use tilebeat::formats::{self, MemoryFiles};
use tilebeat::model::chart::{Chart, Note, NoteKind, Song};
use zip::write::SimpleFileOptions;

pub fn try_read(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Song> {
    let files = MemoryFiles::default().with(name, bytes);
    formats::chart::read(&files, Path::new(name))
}

pub fn read(name: &str, bytes: impl Into<Vec<u8>>) -> Song {
    try_read(name, bytes).unwrap()
}

pub fn first_chart(name: &str, bytes: impl Into<Vec<u8>>) -> Chart {
    read(name, bytes).charts.remove(0)
}

/// The notes as `seconds/lane`. Any but a tap also has its kind and end: `1/0 1.5/2:hold-2`.
pub fn notes(chart: &Chart) -> String {
    let words: Vec<String> = chart.notes.iter().map(describe).collect();
    words.join(" ")
}

/// The [`notes`] of a file's first chart.
pub fn notes_of(name: &str, bytes: impl Into<Vec<u8>>) -> String {
    notes(&first_chart(name, bytes))
}

fn describe(note: &Note) -> String {
    let place = format!("{}/{}", rounded_seconds(note.time), note.lane);
    let end = rounded_seconds(note.end);
    match note.kind {
        NoteKind::Tap => place,
        NoteKind::Mine => format!("{place}:mine"),
        NoteKind::Hold => format!("{place}:hold-{end}"),
        NoteKind::Roll => format!("{place}:roll-{end}"),
    }
}

fn rounded_seconds(time: Micros) -> f64 {
    (time.seconds() * 1e4).round() / 1e4
}

/// Each diagnostic as the command line prints it.
pub fn printed(diagnostics: &[Diagnostic]) -> Vec<String> {
    let print = |diagnostic: &Diagnostic| format!("{}: {diagnostic}", diagnostic.severity);
    diagnostics.iter().map(print).collect()
}

/// Checks that there is one line for each of `starts`, and that it starts so.
#[track_caller]
pub fn assert_lines_start_with(lines: &[String], starts: &[&str]) {
    assert_eq!(lines.len(), starts.len(), "wanted {starts:?} in {lines:?}");
    for (line, start) in lines.iter().zip(starts) {
        assert!(line.starts_with(start), "wanted {start:?} in {line:?}");
    }
}

/// A dance-single `.sm`. In `rows`, a space stands for a line break.
pub fn sm(tags: &str, rows: &str) -> String {
    let rows = rows.replace(' ', "\n");
    format!("{tags}\n#NOTES:\ndance-single:\n:\nEasy:\n1:\n0,0,0,0,0:\n{rows}\n;\n")
}

/// A mania `.osu`. Its hit objects start on line 14.
pub fn osu(title: &str, lanes: u32, hit_objects: &[&str]) -> String {
    let hit_objects = hit_objects.join("\n");
    format!(
        "\
osu file format v14
[General]
AudioFilename: audio.wav
Mode: 3
[Metadata]
Title:{title}
Version:{lanes}K
[Difficulty]
CircleSize:{lanes}
SliderMultiplier:1
[TimingPoints]
0,500,4,1,0,100,1,0
[HitObjects]
{hit_objects}
"
    )
}

/// An `.osu` for a mode that is not played.
pub fn taiko_osu(title: &str) -> String {
    osu(title, 5, &["0,0,0,1,0"]).replace("Mode: 3", "Mode: 1")
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_level(Some(1));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Where `part` first occurs in `bytes`.
pub fn find_bytes(bytes: &[u8], part: &[u8]) -> Option<usize> {
    bytes.windows(part.len()).position(|window| window == part)
}

/// Where a zip file's central directory starts. It repeats the header of each entry.
pub fn central_directory(archive: &[u8]) -> usize {
    find_bytes(archive, b"PK\x01\x02").unwrap()
}

/// Makes both headers of an archive's first entry state a false unpacked size.
pub fn claim_size(archive: &mut [u8], size: u32) {
    for field in [22, central_directory(archive) + 24] {
        archive[field..field + 4].copy_from_slice(&size.to_le_bytes());
    }
}

/// Silence as a WAV file: 8-bit mono at 8 kHz.
pub fn wav(seconds: u32) -> Vec<u8> {
    const RATE: u32 = 8000;
    const SILENCE: u8 = 128;
    let samples = RATE * seconds;
    let mut bytes = Vec::new();
    bytes.extend(b"RIFF");
    bytes.extend((36 + samples).to_le_bytes());
    bytes.extend(b"WAVEfmt ");
    bytes.extend(16_u32.to_le_bytes()); // The size of the format chunk.
    bytes.extend(1_u16.to_le_bytes()); // PCM.
    bytes.extend(1_u16.to_le_bytes()); // Channels.
    bytes.extend(RATE.to_le_bytes()); // Samples per second.
    bytes.extend(RATE.to_le_bytes()); // Bytes per second.
    bytes.extend(1_u16.to_le_bytes()); // Bytes per sample.
    bytes.extend(8_u16.to_le_bytes()); // Bits per sample.
    bytes.extend(b"data");
    bytes.extend(samples.to_le_bytes());
    bytes.extend(vec![SILENCE; samples as usize]);
    bytes
}

pub fn shift_jis(text: &str) -> Vec<u8> {
    let (bytes, _, _) = encoding_rs::SHIFT_JIS.encode(text);
    bytes.into_owned()
}
