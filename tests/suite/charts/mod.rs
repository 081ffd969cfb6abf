//! Charts, songs, judging, and the rhythm mode from its keys to its saves.

mod bad_files;
mod command_line;
mod csv;
mod judging;
mod library;
mod menus;
mod osu;
mod players;
mod playing;
mod presets;
mod resync;
mod saves;
mod skipping;
mod stepmania;
mod tja;
mod writing;

use std::io::{Cursor, Write};
use std::path::Path;

use tilebeat::base::Result;
use tilebeat::formats::{self, MemoryFiles};
use tilebeat::model::chart::{Chart, Song};

fn try_read(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Song> {
    formats::chart::read(&MemoryFiles::default().with(name, bytes), Path::new(name))
}

fn read(name: &str, bytes: impl Into<Vec<u8>>) -> Song {
    try_read(name, bytes).unwrap()
}

/// The notes as `seconds/lane`, with the kind and end of any but a tap: `1/0 1.5/2:hold-2`.
fn notes(chart: &Chart) -> String {
    let seconds = |time: tilebeat::base::Micros| (time.seconds() * 1e4).round() / 1e4;
    let words = chart.notes.iter().map(|note| {
        let place = format!("{}/{}", seconds(note.time), note.lane);
        match note.kind.name() {
            "tap" => place,
            "mine" => place + ":mine",
            long => format!("{place}:{long}-{}", seconds(note.end)),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

fn notes_of(name: &str, bytes: impl Into<Vec<u8>>) -> String {
    notes(&read(name, bytes).charts[0])
}

/// A dance-single `.sm`. In `rows`, a space stands for a line break.
fn sm(tags: &str, rows: &str) -> String {
    format!(
        "{tags}\n#NOTES:\ndance-single:\n:\nEasy:\n1:\n0,0,0,0,0:\n{}\n;\n",
        rows.replace(' ', "\n")
    )
}

/// A mania `.osu`. In `objects`, a space stands for a line break.
fn osu(title: &str, lanes: u32, objects: &str) -> String {
    format!(
        "osu file format v14\n[General]\nAudioFilename: audio.wav\nMode: 3\n[Metadata]\nTitle:{title}\nVersion:{lanes}K\n\
         [Difficulty]\nCircleSize:{lanes}\nSliderMultiplier:1\n[TimingPoints]\n0,500,4,1,0,100,1,0\n[HitObjects]\n{}\n",
        objects.replace(' ', "\n")
    )
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive
            .start_file(
                *name,
                zip::write::SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Silence as a WAV file.
fn wav(seconds: u32) -> Vec<u8> {
    let (rate, size) = (8000_u32, 8000 * seconds);
    let format = [16, 0x0001_0001, rate, rate, 0x0008_0001]
        .map(u32::to_le_bytes)
        .concat();
    let sizes = [36 + size, size].map(u32::to_le_bytes);
    [
        b"RIFF",
        &sizes[0][..],
        b"WAVEfmt ",
        &format,
        b"data",
        &sizes[1],
        &vec![128; size as usize],
    ]
    .concat()
}

fn shift_jis(text: &str) -> Vec<u8> {
    encoding_rs::SHIFT_JIS.encode(text).0.into_owned()
}
