//! Each chart hears its audio as its own game would.

use std::io::{Cursor, Write};
use std::path::Path;

use tilebeat::formats::{MemoryFiles, chart};
use tilebeat::game::app::PlayOptions;
use tilebeat::library::songs;
use tilebeat::model::input::Key;
use tilebeat::model::sound::Stereo;

use super::signal::*;
use crate::support::Sandbox;
use crate::support::rig::Rig;

/// One note at 1 s in each format.
const SM: &str = "#MUSIC:a.mp3;#OFFSET:-1;#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;";
const OSU: &str = "[General]\nAudioFilename:a.mp3\nMode:3\n[Difficulty]\nCircleSize:4\n[HitObjects]\n0,0,1000,1,0";
const TJA: &str = "WAVE:a.mp3\nOFFSET:-1\n#START\n1";
const PACK_INI: &str = "\u{feff}[Group]\r\nVersion=1\r\nSyncOffset = ITG\r\n";
const UNTAGGED: &[u8] = include_bytes!("fixtures/pips-untagged.mp3");

/// The tagged MP3 as a file of constant bitrate has it, with `Info` in place of `Xing`.
fn with_info_frame() -> Vec<u8> {
    let mut bytes = PIPS_MP3.to_vec();
    let name = bytes
        .windows(4)
        .position(|window| window == b"Xing")
        .unwrap();
    bytes[name..name + 4].copy_from_slice(b"Info");
    bytes
}

fn with_vbri_frame() -> Vec<u8> {
    let mut frame = [&[0xff, 0xfb, 0x90, 0x00][..], &[0; 32], b"VBRI\0\x01"].concat();
    frame.resize(417, 0);
    frame[53] = 120;
    let sound = UNTAGGED.iter().position(|&byte| byte == 0xff).unwrap();
    [&frame, &UNTAGGED[sound..]].concat()
}

/// Where the audio of the chart at `path` starts, in frames at 44.1 kHz.
fn start_of(files: &MemoryFiles, path: &str) -> f64 {
    let charts = chart::read(files, Path::new(path)).unwrap().charts;
    let starts = songs::audio_starts(files, &charts, &songs::find_all_audio(files, &charts));
    (starts[0].seconds() * 44_100.0).round()
}

#[test]
fn each_game_starts_an_mp3_in_its_own_place() {
    let titled = [
        b"ID3\x03\0\0\0\0\0\x0fTIT2\0\0\0\x05\0\0\0Info".as_slice(),
        PIPS_MP3,
    ]
    .concat();
    let cases = [
        ("Xing", PIPS_MP3.to_vec(), [1105.0, 0.0, 0.0]),
        ("Info", with_info_frame(), [2257.0, 0.0, 0.0]),
        ("VBRI", with_vbri_frame(), [2257.0, 1105.0, 0.0]),
        ("untagged", UNTAGGED.to_vec(), [1105.0, 1105.0, 0.0]),
        ("titled Info", titled, [1105.0, 0.0, 0.0]),
        ("Ogg by its content", PIPS_OGG.to_vec(), [0.0; 3]),
    ];
    for (name, audio, wanted) in cases {
        let files = MemoryFiles::default()
            .with("a.mp3", audio)
            .with("a.sm", SM)
            .with("a.osu", OSU)
            .with("a.tja", TJA);
        assert_eq!(
            ["a.sm", "a.osu", "a.tja"].map(|path| start_of(&files, path)),
            wanted,
            "{name}"
        );
    }
}

#[test]
fn pack_ini_takes_nine_milliseconds_off_stepmania_charts() {
    let song = MemoryFiles::default()
        .with("p/s/a.mp3", PIPS_OGG)
        .with("p/s/a.sm", SM)
        .with("p/s/a.osu", OSU);
    let itg = song.clone().with("p/Pack.ini", PACK_INI);
    assert_eq!(
        [start_of(&itg, "p/s/a.sm"), start_of(&itg, "p/s/a.osu")],
        [-397.0, 0.0]
    );
    assert_eq!(
        start_of(
            &song.clone().with("p/Pack.ini", "SyncOffset=NULL"),
            "p/s/a.sm"
        ),
        0.0
    );

    let mistyped = song.with("p/Pack.ini", "[Group]\nSyncOffset=9");
    assert_eq!(start_of(&mistyped, "p/s/a.sm"), 0.0);
    let found = songs::check(&mistyped, Path::new("p"));
    assert!(
        found[0]
            .to_string()
            .contains("Pack.ini: line 2: SyncOffset is ITG or NULL"),
        "{found:?}"
    );
}

#[test]
fn a_pack_in_an_archive_is_timed_like_one_on_disk() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [
        ("p/pack.ini", PACK_INI.as_bytes()),
        ("p/s/a.sm", SM.as_bytes()),
        ("p/s/a.mp3", PIPS_MP3),
    ] {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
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

#[test]
fn a_press_on_the_music_is_exact_and_the_note_keeps_its_time() {
    let sandbox = itg_pack();
    let mut rig = Rig::playing(&sandbox, "p/s/a.sm", PlayOptions::default());
    rig.tap_at(NOTE_IN_AUDIO, Key::Z);
    assert_eq!(rig.offsets(), [Some(0.0)]);
    assert_eq!(
        sandbox.json(&["inspect", "p/s/a.sm", "--json"])["charts"][0]["notes"][0][0],
        1.0
    );
}

#[test]
fn autoplays_hit_sound_falls_where_stepmania_has_the_note() {
    let sandbox = itg_pack();
    let mut command = sandbox.command(&[
        "play",
        "p/s/a.sm",
        "--autoplay",
        "--json",
        "--size",
        "384x216",
        "--fps",
        "30",
    ]);
    command
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", "out.raw");
    assert!(command.output().unwrap().status.success());
    let heard: Vec<Stereo> =
        bytemuck::pod_collect_to_vec(&std::fs::read(sandbox.path("out.raw")).unwrap());
    let audio_starts = centres(&left_only(&heard))[0] - pip_times()[0];
    assert_times(
        &[onsets(side(&heard, 1))[0] - audio_starts],
        &[NOTE_IN_AUDIO],
        0.001,
        "the hit",
    );
}

#[test]
fn a_converted_chart_stays_on_the_music() {
    let sandbox = itg_pack();
    let output = sandbox.run(&["convert", "p/s/a.sm", "p/s/b.tja"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("the notes move by -42.2 ms"));
    let time = sandbox.json(&["inspect", "p/s/b.tja", "--json"])["charts"][0]["notes"][0][0]
        .as_f64()
        .unwrap();
    assert_times(&[time], &[NOTE_IN_AUDIO], 0.000_002, "the note");
}
