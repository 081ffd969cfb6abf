//! Listing songs, finding their audio, checking them, and telling them from levels.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use tilebeat::formats::{Files, MemoryFiles, beside, chart};
use tilebeat::library::GameFiles;
use tilebeat::library::kind::{self, FileKind};
use tilebeat::library::songs::{self, SongIndex};
use tilebeat::model::chart::ListedSong;

use super::inputs::{
    assert_lines_start_with, find_bytes, osu, printed, shift_jis, sm, taiko_osu, wav, zip,
};
use crate::suite::support::Sandbox;

fn scan_with_index(files: &dyn Files, root: &Path, index: &mut SongIndex) -> Vec<ListedSong> {
    let mut all = Vec::new();
    songs::scan(files, root, index, &mut |songs| {
        all.extend(songs);
        ControlFlow::Continue(())
    });
    all
}

fn scan(files: &dyn Files) -> Vec<ListedSong> {
    scan_with_index(files, Path::new("charts"), &mut SongIndex::default())
}

/// Each song as `pack|title|audio's name|difficulties or error`.
fn listed(files: &dyn Files) -> Vec<String> {
    let mut lines = Vec::new();
    for song in scan(files) {
        let audio = song.audio.unwrap_or_default();
        let audio_name = audio.file_name().unwrap_or_default().display();
        let difficulties: Vec<String> = song.charts.into_iter().map(|chart| chart.name).collect();
        let details = song.error.unwrap_or(difficulties.join(","));
        lines.push(format!(
            "{}|{}|{audio_name}|{details}",
            song.pack, song.title
        ));
    }
    lines
}

/// The audio that is found for the first chart at `path`.
fn audio_of(files: &dyn Files, path: &Path) -> Option<PathBuf> {
    let song = chart::read(files, path).unwrap();
    let audio = songs::find_all_audio(files, &song.charts).remove(0)?;
    Some(audio.path)
}

fn audio_seconds(files: &dyn Files, chart_path: &str) -> f64 {
    let path = audio_of(files, Path::new(chart_path)).unwrap();
    songs::load_audio(files, &path).unwrap().length().seconds()
}

#[test]
fn charts_that_share_a_folder_and_audio_are_one_song() {
    let hard = "TITLE:Tune\nCOURSE:Hard\n#START\n1111";
    let older = sm("#TITLE:Old;#BPMS:0=60;", "1000");
    let newer = sm("#TITLE:New;#BPMS:0=60;", "1000");
    let files = MemoryFiles::default()
        .with("charts/pack/tune/hard.tja", hard)
        .with("charts/pack/tune/easy.csv", "1.5")
        .with("charts/pack/tune/readme.txt", "Thanks for playing")
        .with("charts/pack/tune/song.ogg", "")
        .with("charts/pack/two/a.sm", older)
        .with("charts/pack/two/A.ssc", newer)
        .with("charts/loose.csv", "1.5")
        .with("charts/other.csv", "1.5")
        .with("charts/Other.MP3", "");
    let expected = [
        "|loose||loose",
        "|other|Other.MP3|other",
        "pack|Tune|song.ogg|easy,Hard",
        "pack|New||Easy",
    ];
    assert_eq!(listed(&files), expected);
}

#[test]
fn a_broken_song_is_listed_with_its_cause_beside_the_rest() {
    let files = MemoryFiles::default()
        .with("charts/pack/bad/a.tja", "BPM:fast\n#START")
        .with("charts/pack/good/a.csv", "1.5")
        .with("charts/pack/cut.zip", "PK");
    let lines = listed(&files);
    let errors = [
        "pack / bad|a.tja||line 1: BPM must be a number",
        "pack|cut.zip||cannot be read as a zip",
    ];
    assert_lines_start_with(&lines[..2], &errors);
    assert_eq!(lines[2], "pack|good||a");
}

#[test]
fn a_pack_of_archives_is_listed_and_played_in_place() {
    let chart = osu("Set", 4, &["0,0,0,1,0"]);
    let set = zip(&[("x.osu", chart.as_bytes()), ("Audio.WAV", &wav(2))]);
    let pack = zip(&[("Folder/a.csv", b"1.5"), ("set.osz", &set)]);
    let files = MemoryFiles::default().with("charts/pack.zip", pack);
    assert_eq!(
        listed(&files),
        ["pack.zip|Folder||a", "pack.zip|Set|Audio.WAV|4K"]
    );
    assert_eq!(audio_seconds(&files, "charts/pack.zip/set.osz/x.osu"), 2.0);
}

/// An archive in which each `*` in an entry's name is `raw`, which need not be UTF-8.
fn zip_with_raw_name(raw: &[u8], entries: &[(&str, &[u8])]) -> Vec<u8> {
    // The zip writer takes only UTF-8, so it is given a placeholder of the same length.
    let placeholder = "#".repeat(raw.len());
    let names: Vec<String> = entries
        .iter()
        .map(|(name, _)| name.replace('*', &placeholder))
        .collect();
    let mut renamed = Vec::new();
    for (name, (_, bytes)) in names.iter().zip(entries) {
        renamed.push((name.as_str(), *bytes));
    }
    let mut archive = zip(&renamed);
    while let Some(start) = find_bytes(&archive, placeholder.as_bytes()) {
        archive[start..start + raw.len()].copy_from_slice(raw);
    }
    archive
}

#[test]
fn names_in_an_archive_may_be_shift_jis() {
    let tja = shift_jis("WAVE:鐘のソナタ.ogg\n#START\n1");
    let name = shift_jis("鐘のソナタ");
    let archive = zip_with_raw_name(&name, &[("*/a.tja", &tja), ("*/*.ogg", b"")]);
    let files = MemoryFiles::default().with("charts/p.zip", archive);
    assert_eq!(listed(&files), ["p.zip|鐘のソナタ|鐘のソナタ.ogg|a"]);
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
    let archive = zip_with_raw_name(b"S\xe9ance", &entries);
    let files = MemoryFiles::default().with("charts/p.zip", archive);
    assert_eq!(
        listed(&files),
        [
            "p.zip|Séance|Séance.ogg|Easy",
            "p.zip|Ünï||a",
            "p.zip / Séance|other|other.ogg|"
        ]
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
    let archive = zip_with_raw_name(b"M\x81ller", &entries);
    let files = MemoryFiles::default().with("p.zip", archive);
    assert_eq!(audio_seconds(&files, "p.zip"), 2.0);
}

#[cfg(unix)]
#[test]
fn names_on_disk_may_be_western() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = Path::new(OsStr::from_bytes(b"charts/S\xe9ance"));
    let audio = folder.join(OsStr::from_bytes(b"S\xe9ance.ogg"));
    let chart = sm("#MUSIC:Séance.ogg;#BPMS:0=60;", "1000");
    let files = MemoryFiles::default()
        .with(folder.join("a.sm"), chart)
        .with(&audio, "")
        .with(folder.join("b.ogg"), "");
    let song = scan(&files).remove(0);
    assert_eq!(song.title, "Séance");
    assert_eq!(song.audio, Some(audio));
}

#[test]
fn files_for_other_games_are_listed_with_the_cause() {
    let files = MemoryFiles::default()
        .with("charts/a.qua", "")
        .with("charts/pack/b.7z", "")
        .with("charts/pack/c.rar", "")
        .with("charts/pack/song/easy.ksf", "")
        .with("charts/pack/song/hard.ksf", "");
    let expected = [
        "|a.qua||Quaver charts (.qua) are not read",
        "pack|b.7z||.7z archives are not read",
        "pack|c.rar||.rar archives are not read",
        "pack / song|easy.ksf and 1 more||Kick It Up charts",
    ];
    assert_lines_start_with(&listed(&files), &expected);
}

#[test]
fn a_song_in_the_list_says_what_was_skipped_of_it() {
    let set = zip(&[
        ("a.osu", osu("Set", 4, &["0,0,0,1,0", "x"]).as_bytes()),
        ("b.osu", taiko_osu("Set").as_bytes()),
    ]);
    let songs = scan(&MemoryFiles::default().with("charts/set.osz", set));
    assert_eq!(songs.len(), 1);
    let expected = [
        "a.osu: line 15: a note's x",
        "b.osu: line 4: this is a chart for osu!taiko",
    ];
    assert_lines_start_with(&songs[0].skipped, &expected);
}

/// Checks which of the `present` files is found for a chart that calls its audio `name`.
#[track_caller]
fn assert_finds(name: &str, present: &[&str], expected: Option<&str>) {
    let chart_file = Path::new("song/a.tja");
    let mut files = MemoryFiles::default().with(chart_file, format!("WAVE:{name}\n#START\n1"));
    for file in present {
        files = files.with(chart_file.with_file_name(file), "");
    }
    let expected = expected.map(|file| beside(chart_file, file));
    assert_eq!(audio_of(&files, chart_file), expected);
}

#[test]
fn audio_is_found_by_the_nearest_name() {
    assert_finds(
        "Song.OGG",
        &["song.ogg", "song.flac", "a.ogg"],
        Some("song.ogg"),
    );
    assert_finds("song.mp3", &["SONG.wav", "a.ogg"], Some("SONG.wav"));
    let shared = "../shared/s.ogg";
    assert_finds("..\\shared\\s.ogg", &[shared, "s.ogg"], Some(shared));
}

#[test]
fn missing_audio_is_replaced_by_the_charts_namesake_or_the_only_one() {
    assert_finds("gone.ogg", &["A.flac", "b.ogg"], Some("A.flac"));
    assert_finds("gone.ogg", &["b.ogg", "cover.png"], Some("b.ogg"));
    assert_finds("gone.ogg", &["b.ogg", "c.ogg"], None);
}

#[test]
fn only_changed_files_are_read_again() {
    let sandbox = Sandbox::new();
    let index_path = sandbox.path("index.json");
    let scanned_title = || {
        let mut index = SongIndex::load(&index_path);
        let mut songs = scan_with_index(&GameFiles::default(), &sandbox.path("songs"), &mut index);
        index.store(&index_path);
        songs.remove(0).title
    };
    sandbox.write("songs/a.tja", "TITLE:First\n#START\n1");
    assert_eq!(scanned_title(), "First");

    let index_text = std::fs::read_to_string(&index_path).unwrap();
    sandbox.write("index.json", index_text.replace("First", "From the index"));
    assert_eq!(scanned_title(), "From the index");

    sandbox.write("songs/a.tja", "TITLE:Second\n#START\n1");
    assert_eq!(scanned_title(), "Second");
}

#[cfg(unix)]
#[test]
fn links_that_form_a_cycle_list_a_song_once() {
    use std::os::unix::fs::symlink;

    let sandbox = Sandbox::new();
    sandbox.write("songs/pack/a.csv", "1.5");
    symlink("..", sandbox.path("songs/pack/up")).unwrap();
    symlink(".", sandbox.path("songs/pack/here")).unwrap();
    let root = sandbox.path("songs");
    let songs = scan_with_index(&GameFiles::default(), &root, &mut SongIndex::default());
    assert_eq!(songs.len(), 1);
}

#[test]
fn check_finds_overlaps_and_missing_audio() {
    let overlapping = [
        "0,0,0,128,0,900:0:",
        "0,0,500,1,0",
        "0,0,900,1,0",
        "200,0,5000,1,0",
        "200,0,5000,1,0",
    ];
    let files = MemoryFiles::default()
        .with("charts/a/a.osu", osu("t", 4, &overlapping))
        .with("charts/a/audio.wav", wav(1))
        .with("charts/b/b.tja", "WAVE:gone.ogg\n#START\n1")
        .with("charts/c/c.csv", "0.5")
        .with("charts/c/c.wav", wav(1));
    let diagnostics = songs::check(&files, Path::new("charts"));
    let expected = [
        "error: charts/a/a.osu: chart 0 '4K': the tap at 0.500 s overlaps the hold at 0.000 s in lane 0",
        "error: charts/a/a.osu: chart 0 '4K': the tap at 5.000 s overlaps the tap at 5.000 s in lane 1",
        "warning: charts/a/a.osu: chart 0 '4K': the last note is at 5.000 s, but the audio ends at 1.000 s",
        "error: charts/b/b.tja: the audio 'gone.ogg' is missing",
    ];
    assert_eq!(printed(&diagnostics), expected);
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
        let files = MemoryFiles::default().with(path, text);
        let detected = kind::detect(&files, Path::new(path));
        assert_eq!(detected, expected, "{path} {text:?}");
    }
}

#[test]
fn recordings_that_no_chart_uses_are_listed_once_without_being_read() {
    let sandbox = Sandbox::new();
    let unread = [
        "alone.mp3",
        "alone.ogg",
        "a/used.ogg",
        "b/other.flac",
        "b/preview.ogg",
        "b/tune.score",
        "c/hits/clap.wav",
    ];
    for name in unread {
        sandbox.write(format!("charts/{name}"), "no sound");
    }
    sandbox.write("charts/b/b.tja", "WAVE:../a/used.ogg\n#START\n1111");
    sandbox.write("charts/c/c.osu", taiko_osu("Drums"));
    let songs = scan_with_index(
        &GameFiles::default(),
        &sandbox.path("charts"),
        &mut SongIndex::default(),
    );
    let recordings = songs.iter().filter(|song| song.is_recording());
    let titles: Vec<&str> = recordings.map(|song| song.title.as_str()).collect();
    assert_eq!(titles, ["alone", "other"]);
}
