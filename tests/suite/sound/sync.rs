//! A chart starts its audio where the game that it was made for would.

use std::io::{Cursor, Write};
use std::path::Path;

use memchr::memmem;
use tilebeat::formats::{MemoryFiles, chart};
use tilebeat::game::app::PlayOptions;
use tilebeat::library::songs;
use tilebeat::model::input::Key;

use super::capture::{autoplay_command, read_capture};
use super::measure::{assert_times, left_minus_right, onsets, pip_centers, right};
use super::tracks::{PIPS_MP3, PIPS_OGG, PIPS_UNTAGGED_MP3, pip_times, untagged_mp3_frames};
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// One note at 1 s in each format.
const SM: &str = "#MUSIC:a.mp3;#OFFSET:-1;#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;";
const OSU: &str = "\
[General]
AudioFilename:a.mp3
Mode:3
[Difficulty]
CircleSize:4
[HitObjects]
0,0,1000,1,0";
const TJA: &str = "WAVE:a.mp3\nOFFSET:-1\n#START\n1";
const PACK_INI: &str = "\u{feff}[Group]\r\nVersion=1\r\nSyncOffset = ITG\r\n";

/// The tagged MP3 as a file of constant bitrate has it, with `Info` in place of `Xing`.
fn with_info_frame() -> Vec<u8> {
    let mut bytes = PIPS_MP3.to_vec();
    let name = memmem::find(&bytes, b"Xing").unwrap();
    bytes[name..name + 4].copy_from_slice(b"Info");
    bytes
}

/// The untagged MP3 behind the header frame that Fraunhofer's encoder writes.
fn with_vbri_frame() -> Vec<u8> {
    let mut file = vec![0xff, 0xfb, 0x90, 0x00];
    file.resize(36, 0);
    file.extend(b"VBRI\0\x01");
    file.resize(417, 0);
    file[53] = 120; // The number of frames.
    file.extend(untagged_mp3_frames());
    file
}

/// Where the audio of the chart at `path` starts, in frames at 44.1 kHz.
fn start_of(files: &MemoryFiles, path: &str) -> f64 {
    let charts = chart::read(files, Path::new(path)).unwrap().charts;
    let audio = songs::find_all_audio(files, &charts);
    let starts = songs::audio_starts(files, &charts, &audio);
    (starts[0].seconds() * 44_100.0).round()
}

#[test]
fn each_game_starts_an_mp3_in_its_own_place() {
    let id3_title = b"ID3\x03\0\0\0\0\0\x0fTIT2\0\0\0\x05\0\0\0Info";
    let titled = [id3_title.as_slice(), PIPS_MP3].concat();
    // The starts are those of StepMania, osu! and TJA.
    let cases = [
        ("Xing", PIPS_MP3.to_vec(), [1105.0, 0.0, 0.0]),
        ("Info", with_info_frame(), [2257.0, 0.0, 0.0]),
        ("VBRI", with_vbri_frame(), [2257.0, 1105.0, 0.0]),
        (
            "untagged",
            PIPS_UNTAGGED_MP3.to_vec(),
            [1105.0, 1105.0, 0.0],
        ),
        ("titled Info", titled, [1105.0, 0.0, 0.0]),
        ("Ogg by its content", PIPS_OGG.to_vec(), [0.0; 3]),
    ];
    for (name, audio, expected) in cases {
        let files = MemoryFiles::default()
            .with("a.mp3", audio)
            .with("a.sm", SM)
            .with("a.osu", OSU)
            .with("a.tja", TJA);
        let starts = ["a.sm", "a.osu", "a.tja"].map(|path| start_of(&files, path));
        assert_eq!(starts, expected, "{name}");
    }
}

/// The pack `p`, with one song in two formats.
fn pack_with_ini(ini: &str) -> MemoryFiles {
    MemoryFiles::default()
        .with("p/Pack.ini", ini)
        .with("p/s/a.mp3", PIPS_OGG)
        .with("p/s/a.sm", SM)
        .with("p/s/a.osu", OSU)
}

#[test]
fn pack_ini_takes_nine_milliseconds_off_stepmania_charts() {
    let itg = pack_with_ini(PACK_INI);
    assert_eq!(start_of(&itg, "p/s/a.sm"), -397.0);
    assert_eq!(start_of(&itg, "p/s/a.osu"), 0.0);
    let null = pack_with_ini("SyncOffset=NULL");
    assert_eq!(start_of(&null, "p/s/a.sm"), 0.0);
}

#[test]
fn a_mistyped_sync_offset_is_ignored_and_reported() {
    let pack = pack_with_ini("[Group]\nSyncOffset=9");
    assert_eq!(start_of(&pack, "p/s/a.sm"), 0.0);
    let message = songs::check(&pack, Path::new("p"))[0].to_string();
    let expected = "Pack.ini: line 2: SyncOffset is ITG or NULL";
    assert!(message.contains(expected), "{message}");
}

#[test]
fn a_pack_in_an_archive_is_timed_like_one_on_disk() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let entries = [
        ("p/pack.ini", PACK_INI.as_bytes()),
        ("p/s/a.sm", SM.as_bytes()),
        ("p/s/a.mp3", PIPS_MP3),
    ];
    for (name, bytes) in entries {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    let files = MemoryFiles::default().with("p.zip", archive.finish().unwrap().into_inner());
    assert_eq!(start_of(&files, "p.zip"), 1105.0 - 397.0);
}

/// The note of [`SM`] is 51.179 ms before the pip at 1 s in StepMania, less the pack's 9 ms.
const NOTE_IN_AUDIO: f64 = 1.0 - 0.051_179 + 0.009;

fn itg_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("p/Pack.ini", PACK_INI);
    sandbox.write("p/s/a.sm", SM);
    sandbox.write("p/s/a.mp3", with_info_frame());
    sandbox
}

/// The second of a chart's first note, as `inspect` reports it.
fn first_note_time(sandbox: &Sandbox, path: &str) -> f64 {
    let report = sandbox.json(&["inspect", path, "--json"]);
    report["charts"][0]["notes"][0][0].as_f64().unwrap()
}

#[test]
fn a_press_on_the_music_is_exact_and_the_note_keeps_its_time() {
    let sandbox = itg_pack();
    let mut rig = Rig::playing(&sandbox, "p/s/a.sm", PlayOptions::default());
    rig.tap_at(NOTE_IN_AUDIO, Key::Z);
    assert_eq!(rig.offsets(), [Some(0.0)]);
    assert_eq!(first_note_time(&sandbox, "p/s/a.sm"), 1.0);
}

#[test]
fn autoplays_hit_sound_falls_where_stepmania_has_the_note() {
    let sandbox = itg_pack();
    let mut command = autoplay_command(&sandbox, "p/s/a.sm", "out.raw");
    assert!(command.output().unwrap().status.success());
    let heard = read_capture(&sandbox, "out.raw");
    let audio_start = pip_centers(&left_minus_right(&heard))[0] - pip_times()[0];
    let hit = onsets(&right(&heard))[0] - audio_start;
    assert_times(&[hit], &[NOTE_IN_AUDIO], 0.001, "the hit");
}

#[test]
fn a_converted_chart_stays_on_the_music() {
    let sandbox = itg_pack();
    let output = sandbox.run(&["convert", "p/s/a.sm", "p/s/b.tja"]);
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(messages.contains("the notes move by -42.2 ms"));
    let time = first_note_time(&sandbox, "p/s/b.tja");
    assert_times(&[time], &[NOTE_IN_AUDIO], 0.000_002, "the note");
}
