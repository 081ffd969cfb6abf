//! Listing songs, finding their audio, checking them, and telling them from levels.

use std::path::Path;

use tilebeat::formats::{Files, MemoryFiles, chart};
use tilebeat::library::GameFiles;
use tilebeat::library::kind::{self, FileKind};
use tilebeat::library::songs::{self, SongIndex};
use tilebeat::model::chart::ListedSong;

use super::{osu, shift_jis, sm, wav, zip};
use crate::support::Sandbox;

fn scan_with(files: &dyn Files, root: &Path, index: &mut SongIndex) -> Vec<ListedSong> {
    let mut all = Vec::new();
    songs::scan(files, root, index, &mut |songs| {
        all.extend(songs);
        true
    });
    all
}

/// Each song as `pack|title|audio's name|difficulties or diagnostic`.
fn listed(files: &dyn Files) -> Vec<String> {
    let line = |song: ListedSong| {
        let audio = song
            .audio
            .as_deref()
            .and_then(Path::file_name)
            .unwrap_or_default()
            .display()
            .to_string();
        let names: Vec<_> = song
            .charts
            .iter()
            .map(|chart| chart.name.as_str())
            .collect();
        format!(
            "{}|{}|{audio}|{}",
            song.pack,
            song.title,
            song.error.unwrap_or(names.join(","))
        )
    };
    scan_with(files, Path::new("charts"), &mut SongIndex::default())
        .into_iter()
        .map(line)
        .collect()
}

#[test]
fn charts_that_share_a_folder_and_audio_are_one_song() {
    let files = MemoryFiles::default()
        .with(
            "charts/pack/tune/hard.tja",
            "TITLE:Tune\nCOURSE:Hard\n#START\n1111",
        )
        .with("charts/pack/tune/easy.csv", "1.5")
        .with("charts/pack/tune/readme.txt", "Thanks for playing")
        .with("charts/pack/tune/song.ogg", "")
        .with("charts/pack/two/a.sm", sm("#TITLE:Old;#BPMS:0=60;", "1000"))
        .with(
            "charts/pack/two/A.ssc",
            sm("#TITLE:New;#BPMS:0=60;", "1000"),
        )
        .with("charts/loose.csv", "1.5")
        .with("charts/other.csv", "1.5")
        .with("charts/Other.MP3", "");
    assert_eq!(
        listed(&files),
        [
            "|loose||loose",
            "|other|Other.MP3|other",
            "pack|Tune|song.ogg|easy,Hard",
            "pack|New||Easy"
        ]
    );
}

#[test]
fn a_broken_song_is_listed_with_its_cause_beside_the_rest() {
    let files = MemoryFiles::default()
        .with("charts/pack/bad/a.tja", "BPM:fast\n#START")
        .with("charts/pack/good/a.csv", "1.5")
        .with("charts/pack/cut.zip", "PK");
    let lines = listed(&files);
    assert!(
        lines[0].starts_with("pack / bad|a.tja||line 1: BPM must be a number"),
        "{lines:?}"
    );
    assert!(
        lines[1].starts_with("pack|cut.zip||cannot be read as a zip"),
        "{lines:?}"
    );
    assert_eq!(lines[2], "pack|good||a");
}

#[test]
fn a_pack_of_archives_is_listed_and_played_in_place() {
    let set = zip(&[
        ("x.osu", osu("Set", 4, "0,0,0,1,0").as_bytes()),
        ("Audio.WAV", &wav(2)),
    ]);
    let files = MemoryFiles::default().with(
        "charts/pack.zip",
        zip(&[("Folder/a.csv", b"1.5"), ("set.osz", &set)]),
    );
    assert_eq!(
        listed(&files),
        ["pack.zip|Folder||a", "pack.zip|Set|Audio.WAV|4K"]
    );

    let song = chart::read(&files, Path::new("charts/pack.zip/set.osz/x.osu")).unwrap();
    let audio = songs::find_all_audio(&files, &song.charts)
        .remove(0)
        .unwrap();
    assert_eq!(
        songs::load_audio(&files, &audio.path)
            .unwrap()
            .length()
            .seconds(),
        2.0
    );
}

/// An archive in which each `*` of an entry's name is `raw`, which need not be UTF-8.
fn zip_with_raw_name(raw: &[u8], entries: &[(&str, &[u8])]) -> Vec<u8> {
    let placeholder = "#".repeat(raw.len());
    let names: Vec<_> = entries
        .iter()
        .map(|(name, _)| name.replace('*', &placeholder))
        .collect();
    let entries: Vec<_> = names
        .iter()
        .zip(entries)
        .map(|(name, (_, bytes))| (name.as_str(), *bytes))
        .collect();
    let mut bytes = zip(&entries);
    while let Some(at) = bytes
        .windows(raw.len())
        .position(|window| window == placeholder.as_bytes())
    {
        bytes[at..at + raw.len()].copy_from_slice(raw);
    }
    bytes
}

#[test]
fn names_in_an_archive_may_be_shift_jis() {
    let tja = shift_jis("WAVE:鐘のソナタ.ogg\n#START\n1");
    let bytes = zip_with_raw_name(
        &shift_jis("鐘のソナタ"),
        &[("*/a.tja", &tja), ("*/*.ogg", b"")],
    );
    assert_eq!(
        listed(&MemoryFiles::default().with("charts/p.zip", bytes)),
        ["p.zip|鐘のソナタ|鐘のソナタ.ogg|a"]
    );
}

#[test]
fn names_in_an_archive_may_be_western_beside_unicode_ones() {
    let chart = sm("#MUSIC:Séance.ogg;#BPMS:0=60;", "1000");
    let entries = [
        ("*/a.sm", chart.as_bytes()),
        ("*/*.ogg", b""),
        ("*/other.ogg", b""),
        ("Ünï/a.csv", b"1.5"),
    ];
    let files =
        MemoryFiles::default().with("charts/p.zip", zip_with_raw_name(b"S\xe9ance", &entries));
    assert_eq!(
        listed(&files),
        ["p.zip|Séance|Séance.ogg|Easy", "p.zip|Ünï||a"]
    );
}

#[test]
fn audio_is_found_under_the_name_that_windows_gives_it_in_an_archive() {
    let chart = sm("#MUSIC:Müller.wav;#BPMS:0=60;", "1000");
    let entries = [
        ("song/a.sm", chart.as_bytes()),
        ("song/*.wav", &wav(2)),
        ("song/other.wav", &wav(1)),
    ];
    let files = MemoryFiles::default().with("p.zip", zip_with_raw_name(b"M\x81ller", &entries));
    let song = chart::read(&files, Path::new("p.zip")).unwrap();
    let audio = songs::find_all_audio(&files, &song.charts)
        .remove(0)
        .unwrap();
    assert_eq!(
        songs::load_audio(&files, &audio.path)
            .unwrap()
            .length()
            .seconds(),
        2.0
    );
}

#[cfg(unix)]
#[test]
fn names_on_disk_may_be_western() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Path::new(std::ffi::OsStr::from_bytes(b"charts/S\xe9ance"));
    let audio = folder.join(std::ffi::OsStr::from_bytes(b"S\xe9ance.ogg"));
    let chart = sm("#MUSIC:Séance.ogg;#BPMS:0=60;", "1000");
    let files = MemoryFiles::default()
        .with(folder.join("a.sm"), chart)
        .with(&audio, "")
        .with(folder.join("b.ogg"), "");
    let song = scan_with(&files, Path::new("charts"), &mut SongIndex::default()).remove(0);
    assert_eq!((song.title.as_str(), song.audio), ("Séance", Some(audio)));
}

#[test]
fn files_for_other_games_are_listed_with_a_word() {
    let files = MemoryFiles::default()
        .with("charts/a.qua", "")
        .with("charts/pack/b.7z", "")
        .with("charts/pack/c.rar", "")
        .with("charts/pack/song/easy.ksf", "")
        .with("charts/pack/song/hard.ksf", "");
    let lines = listed(&files);
    let expected = [
        "|a.qua||Quaver charts (.qua) are not read",
        "pack|b.7z||.7z archives are not read",
        "pack|c.rar||.rar archives are not read",
        "pack / song|easy.ksf and 1 more||Kick It Up charts",
    ];
    assert!(
        lines.len() == 4
            && lines
                .iter()
                .zip(expected)
                .all(|(line, start)| line.starts_with(start)),
        "{lines:?}"
    );
}

#[test]
fn a_song_in_the_list_says_what_was_skipped_of_it() {
    let taiko = osu("Set", 4, "").replace("Mode: 3", "Mode: 1");
    let set = zip(&[
        ("a.osu", osu("Set", 4, "0,0,0,1,0 x").as_bytes()),
        ("b.osu", taiko.as_bytes()),
    ]);
    let files = MemoryFiles::default().with("charts/set.osz", set);
    let [song] = &scan_with(&files, Path::new("charts"), &mut SongIndex::default())[..] else {
        panic!("one song")
    };
    assert!(
        song.skipped[0].starts_with("a.osu: line 15: a note's x"),
        "{:?}",
        song.skipped
    );
    assert!(
        song.skipped[1].starts_with("b.osu: line 4: this is a chart for osu!taiko"),
        "{:?}",
        song.skipped
    );
}

#[test]
fn audio_is_found_by_the_nearest_name() {
    let cases: [(&str, &[&str], Option<&str>); 6] = [
        (
            "Song.OGG",
            &["song.ogg", "song.flac", "a.ogg"],
            Some("song.ogg"),
        ),
        ("song.mp3", &["SONG.wav", "a.ogg"], Some("SONG.wav")),
        (
            "..\\shared\\s.ogg",
            &["../shared/s.ogg", "s.ogg"],
            Some("../shared/s.ogg"),
        ),
        ("gone.ogg", &["A.flac", "b.ogg"], Some("A.flac")),
        ("gone.ogg", &["b.ogg", "cover.png"], Some("b.ogg")),
        ("gone.ogg", &["b.ogg", "c.ogg"], None),
    ];
    for (named, present, expected) in cases {
        let file = Path::new("song/a.tja");
        let files = MemoryFiles::default().with(file, format!("WAVE:{named}\n#START\n1"));
        let files = present.iter().fold(files, |files, name| {
            files.with(file.with_file_name(name), "")
        });
        let found =
            songs::find_all_audio(&files, &chart::read(&files, file).unwrap().charts).remove(0);
        assert_eq!(
            found.map(|audio| audio.path),
            expected.map(|name| tilebeat::formats::beside(file, name))
        );
    }
}

#[test]
fn only_changed_files_are_read_again() {
    let sandbox = Sandbox::new();
    let (files, root, kept) = (
        GameFiles::default(),
        sandbox.path("songs"),
        sandbox.path("index.json"),
    );
    sandbox.write("songs/a.tja", "TITLE:First\n#START\n1");
    let mut index = SongIndex::load(&kept);
    scan_with(&files, &root, &mut index);
    index.store(&kept);
    sandbox.write(
        "index.json",
        std::fs::read_to_string(&kept)
            .unwrap()
            .replace("First", "From the index"),
    );
    assert_eq!(
        scan_with(&files, &root, &mut SongIndex::load(&kept))[0].title,
        "From the index"
    );
    sandbox.write("songs/a.tja", "TITLE:Second\n#START\n1");
    assert_eq!(
        scan_with(&files, &root, &mut SongIndex::load(&kept))[0].title,
        "Second"
    );
}

#[cfg(unix)]
#[test]
fn links_that_form_a_cycle_list_a_song_once() {
    let sandbox = Sandbox::new();
    sandbox.write("songs/pack/a.csv", "1.5");
    for (target, link) in [("..", "songs/pack/up"), (".", "songs/pack/here")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    assert_eq!(
        scan_with(
            &GameFiles::default(),
            &sandbox.path("songs"),
            &mut SongIndex::default()
        )
        .len(),
        1
    );
}

#[test]
fn check_finds_overlaps_and_missing_audio() {
    let overlapping = osu(
        "t",
        4,
        "0,0,0,128,0,900:0: 0,0,500,1,0 0,0,900,1,0 200,0,5000,1,0 200,0,5000,1,0",
    );
    let files = MemoryFiles::default()
        .with("charts/a/a.osu", overlapping)
        .with("charts/a/audio.wav", wav(1))
        .with("charts/b/b.tja", "WAVE:gone.ogg\n#START\n1")
        .with("charts/c/c.csv", "0.5")
        .with("charts/c/c.wav", wav(1));
    let found = songs::check(&files, Path::new("charts"));
    let lines: Vec<_> = found
        .iter()
        .map(|diagnostic| format!("{}: {diagnostic}", diagnostic.severity))
        .collect();
    let expected = [
        "error: charts/a/a.osu: chart 0 '4K': the tap at 0.500 s overlaps the hold at 0.000 s in lane 0",
        "error: charts/a/a.osu: chart 0 '4K': the tap at 5.000 s overlaps the tap at 5.000 s in lane 1",
        "warning: charts/a/a.osu: chart 0 '4K': the last note is at 5.000 s, but the audio ends at 1.000 s",
        "error: charts/b/b.tja: the audio 'gone.ogg' is missing",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_chart_is_told_from_a_level() {
    let cases = [
        ("/x/charts/maps/a.csv", "1.5", FileKind::Level),
        ("/x/maps/charts/pack/a.csv", "1,2", FileKind::Chart),
        ("/x/a.csv", "1,2\n3,-1", FileKind::Level),
        ("/x/a.csv", "1,2\n3,4.5", FileKind::Chart),
        ("/x/a.csv", "1;2,5", FileKind::Chart),
        ("/x/a.csv", "0,20\n1,0", FileKind::Chart),
        ("/x/a.csv", "0,19\n1,0", FileKind::Level),
        ("/x/maps/a.txt", "BPM:90\n#START\n1", FileKind::Chart),
        ("/x/charts/a.txt", "####\n#S.#", FileKind::Level),
        ("/x/maps/a.SM", "", FileKind::Chart),
        ("/x/charts/a.tmx", "", FileKind::Level),
    ];
    for (path, text, expected) in cases {
        assert_eq!(
            kind::detect(&MemoryFiles::default().with(path, text), Path::new(path)),
            expected,
            "{path} {text:?}"
        );
    }
}
