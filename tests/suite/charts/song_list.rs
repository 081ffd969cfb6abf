//! The song list with many songs: ratings, folders, orders, filters and favourites.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use tilebeat::formats::{Files, MemoryFiles};
use tilebeat::game::app::rhythm::{self, RhythmSaves};
use tilebeat::game::ui::rhythm::difficulties::PresetScores;
use tilebeat::game::ui::rhythm::song_list::{ArrangedSongs, SongEntry, SongQuery, SongSet};
use tilebeat::library::built_in;
use tilebeat::library::songs::{self, SongIndex};
use tilebeat::model::chart::{
    DisplayTempo, GradeFilter, KeyMode, LibrarySettings, Modifiers, Preset, Rate, ScoreRecord,
    Scores, SongFilter, SongOrder, TitleScript,
};
use tilebeat::model::input::Key;

use super::inputs::first_chart;
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// A StepMania chart of `bars` bars, each with `per_bar` notes that go round its lanes.
fn steps(kind: &str, name: &str, per_bar: usize, bars: usize) -> String {
    let lanes = if kind == "double" { 8 } else { 4 };
    let mut bar = String::new();
    for row in 0..per_bar {
        let mut cells = vec!["0"; lanes];
        cells[row % lanes] = "1";
        bar += &(cells.concat() + "\n");
    }
    let rows = vec![bar; bars].join(",\n");
    format!("#NOTES:dance-{kind}::{name}:::\n{rows};\n")
}

fn scan(files: &dyn Files) -> SongSet {
    let mut entries = Vec::new();
    let mut index = SongIndex::default();
    songs::scan(files, Path::new("charts"), &mut index, &mut |found| {
        entries.extend(found.into_iter().map(SongEntry::new).map(Arc::new));
        ControlFlow::Continue(())
    });
    entries.into()
}

fn three_songs() -> SongSet {
    let bell = [
        "#TITLE:鐘;#TITLETRANSLIT:Kane;#ARTIST:Zed;#BPMS:0=120;#DISPLAYBPM:60:240;".to_owned(),
        steps("double", "Easy", 4, 8),
        steps("single", "Hard", 32, 8),
        steps("single", "Easy", 4, 8),
    ];
    let amble = "#TITLE:Amble;#ARTIST:Yu;#BPMS:0=90;".to_owned() + &steps("single", "Slow", 4, 40);
    let zip = "#TITLE:Zip;#ARTIST:Al;#BPMS:0=180;".to_owned() + &steps("single", "Fast", 8, 30);
    let files = MemoryFiles::default()
        .with("charts/Mix 10/amble/a.sm", amble)
        .with("charts/Mix 2/bell/a.sm", bell.concat())
        .with("charts/Mix 2/zip/a.sm", zip);
    scan(&files)
}

/// Each row as `folder: title charts`.
fn rows(songs: &SongSet, text: &str, settings: &LibrarySettings, scores: &Scores) -> Vec<String> {
    let scores = PresetScores {
        scores,
        preset: Preset::default(),
        rate: Rate::NORMAL,
    };
    let list = ArrangedSongs::new(Arc::clone(songs), &SongQuery::new(text, settings, scores));
    let mut lines = Vec::new();
    for folder in &list.folders {
        for item in folder.items.clone().map(|number| list.item(number)) {
            let title = item.entry.song.title_in(settings.arrangement.script);
            let charts: Vec<&str> = item.charts().map(|chart| chart.name.as_str()).collect();
            lines.push(format!("{}: {title} {}", folder.name, charts.join(",")));
        }
    }
    lines
}

fn sorted_by(order: SongOrder, scores: &Scores) -> Vec<String> {
    let mut settings = LibrarySettings::default();
    settings.arrangement.order = order;
    rows(&three_songs(), "", &settings, scores)
}

fn filtered(scores: &Scores, change: impl Fn(&mut SongFilter)) -> Vec<String> {
    let mut settings = LibrarySettings::default();
    change(&mut settings.arrangement.filter);
    rows(&three_songs(), "", &settings, scores)
}

#[test]
fn each_order_has_its_own_folders() {
    let sorted = |order| sorted_by(order, &Scores::default());
    let kane = "Kane Easy,Hard,Easy double";
    let expect = |order, expected: [&str; 3]| {
        assert_eq!(sorted(order), expected.map(|row| row.replace("Kane", kane)));
    };
    expect(
        SongOrder::Pack,
        ["Mix 2: Kane", "Mix 2: Zip Fast", "Mix 10: Amble Slow"],
    );
    expect(
        SongOrder::Title,
        ["A: Amble Slow", "K: Kane", "Z: Zip Fast"],
    );
    expect(
        SongOrder::Artist,
        ["A: Zip Fast", "Y: Amble Slow", "Z: Kane"],
    );
    expect(
        SongOrder::Tempo,
        [
            "80 to 99 bpm: Amble Slow",
            "180 to 199 bpm: Zip Fast",
            "240 to 259 bpm: Kane",
        ],
    );
    expect(
        SongOrder::Length,
        [
            "0:00 to 0:29: Kane",
            "0:30 to 0:59: Zip Fast",
            "1:30 to 1:59: Amble Slow",
        ],
    );
    assert_eq!(
        sorted(SongOrder::Keys),
        [
            "4 keys: Amble Slow",
            "4 keys: Kane Easy,Hard",
            "4 keys: Zip Fast",
            "Double, 8 keys: Kane Easy double"
        ]
    );
    let by_rating = sorted(SongOrder::Rating);
    assert_eq!(by_rating.len(), 5);
    assert!(by_rating[3].ends_with("Zip Fast"));
    assert!(by_rating[4].ends_with("Kane Hard"));
}

#[test]
fn the_folder_of_one_song_is_not_a_pack() {
    let tja = |title: &str| format!("TITLE:{title}\nCOURSE:Easy\n#START\n1");
    let mut files = MemoryFiles::default()
        .with("charts/Mix/song/new.tja", tja("New"))
        .with("charts/Mix/song/old/a.tja", tja("Old"))
        .with("charts/Mix/song/wip.tja", tja("Wip"))
        .with("charts/broken/a.tja", "TITLE:Broken");
    for number in 1..=6 {
        files = files.with(format!("charts/Mix/Extra/{number}/a.tja"), tja("More"));
    }
    let listed = rows(
        &scan(&files),
        "",
        &LibrarySettings::default(),
        &Scores::default(),
    );
    let folders: Vec<&str> = listed
        .iter()
        .filter_map(|row| row.split(':').next())
        .collect();
    assert_eq!(folders[..4], ["Songs in no pack", "Mix", "Mix", "Mix"]);
    assert_eq!(folders[4..], ["Mix / Extra"; 6]);
}

#[test]
fn a_song_is_listed_for_the_charts_that_pass_every_filter() {
    let none = Scores::default();
    let doubles = filtered(&none, |filter| filter.mode = Some(KeyMode::Double(8)));
    assert_eq!(doubles, ["Mix 2: Kane Easy double"]);
    assert!(filtered(&none, |filter| filter.mode = Some(KeyMode::Keys(8))).is_empty());
    assert_eq!(
        filtered(&none, |filter| filter.rating.min = Some(200)),
        ["Mix 2: Kane Hard"]
    );
    assert_eq!(
        filtered(&none, |filter| filter.tempo.max = Some(100)),
        ["Mix 10: Amble Slow"]
    );
    let both = filtered(&none, |filter| {
        filter.tempo.min = Some(100);
        filter.length.min = Some(30);
    });
    assert_eq!(both, ["Mix 2: Zip Fast"]);
}

#[test]
fn grades_are_those_at_the_chosen_rate() {
    let songs = three_songs();
    let mut scores = Scores::default();
    for (title, score, passed, percent) in [
        ("Zip", 960_000, true, 100),
        ("Amble", 400_000, false, 100),
        ("Amble", 999_000, true, 80),
    ] {
        let entry = songs.iter().find(|entry| entry.song.title == title);
        let play = ScoreRecord {
            date: 0,
            preset: Preset::default(),
            modifiers: Modifiers {
                rate: Rate::from(percent),
                mirror: false,
            },
            score,
            max_combo: 0,
            full_combo: false,
            passed,
            replay: String::new(),
            chart_start: None,
        };
        scores.add(entry.unwrap().song.charts[0].fingerprint, play);
    }
    assert_eq!(
        sorted_by(SongOrder::Grade, &scores),
        [
            "Grade S: Zip Fast",
            "Failed: Amble Slow",
            "Not played: Kane Easy,Hard,Easy double"
        ]
    );
    let with_grade = |grade| filtered(&scores, |filter| filter.grade = grade);
    assert_eq!(with_grade(GradeFilter::Passed), ["Mix 2: Zip Fast"]);
    assert_eq!(with_grade(GradeFilter::Below(1)), ["Mix 10: Amble Slow"]);
    assert_eq!(with_grade(GradeFilter::Below(0)).len(), 2);
}

#[test]
fn both_forms_of_a_title_are_searched_and_either_is_shown() {
    let songs = three_songs();
    let mut settings = LibrarySettings::default();
    settings.arrangement.script = TitleScript::Original;
    for text in ["KANE", "鐘 zed"] {
        let found = rows(&songs, text, &settings, &Scores::default());
        assert_eq!(found, ["Mix 2: 鐘 Easy,Hard,Easy double"]);
    }
    let bell = songs.iter().find(|entry| entry.song.title == "鐘").unwrap();
    let tempo = bell.song.charts[0].display_tempo;
    assert_eq!(tempo, Some(DisplayTempo::Range(60.0, 240.0)));
}

#[test]
fn a_rating_rises_with_the_rate_as_it_does_with_the_tempo() {
    let chart_at = |bpm: u32| {
        let text = format!("#BPMS:0={bpm};{}", steps("single", "Hard", 16, 30));
        first_chart("a.sm", text)
    };
    let normal = songs::rate_chart(&chart_at(120), Rate::NORMAL);
    let faster = songs::rate_chart(&chart_at(120), Rate::from(150));
    assert!(faster.0 > normal.0 + 30);
    let written_faster = songs::rate_chart(&chart_at(180), Rate::NORMAL);
    assert!(faster.0.abs_diff(written_faster.0) <= 1);
}

#[test]
fn the_built_in_songs_are_listed_from_easy_to_hard() {
    let settings = LibrarySettings::default();
    let scores = PresetScores {
        scores: &Scores::default(),
        preset: Preset::default(),
        rate: Rate::NORMAL,
    };
    let list = ArrangedSongs::new(scan(built_in()), &SongQuery::new("", &settings, scores));
    assert_eq!(list.folders[0].name, "Built-in songs");
    let mut hardest = Vec::new();
    for item in (0..list.item_count()).map(|number| list.item(number)) {
        assert!(item.charts().is_sorted_by_key(|chart| chart.rating));
        hardest.extend(item.charts().filter_map(|chart| chart.level).max());
    }
    assert!(hardest.len() >= 4 && hardest.is_sorted());
}

/// Two packs of ten songs. Song number `n` has `n` notes, so a play shows which it is.
fn sandbox_with_packs() -> Sandbox {
    let sandbox = Sandbox::new();
    for number in 1..=20 {
        let pack = if number <= 10 { "One" } else { "Two" };
        let text = format!("TITLE:Tune {number:02}\n#START\n{}", "1".repeat(number));
        sandbox.write(format!("charts/{pack}/{number}/a.tja"), text);
    }
    sandbox
}

/// Opens the list, presses `keys` and then plays the selected song. Returns how many notes it has.
fn notes_after(sandbox: &Sandbox, keys: &[Key]) -> usize {
    let mut rig = Rig::new(sandbox, rhythm::song_select);
    rig.press(keys);
    rig.press(&[Key::RETURN]);
    rig.offsets().len()
}

#[test]
fn packs_fold_and_the_list_opens_at_the_last_song() {
    use Key as K;
    let sandbox = sandbox_with_packs();
    assert_eq!(
        notes_after(&sandbox, &[K::ESCAPE, K::END, K::RETURN, K::DOWN, K::DOWN]),
        12
    );
    assert_eq!(notes_after(&sandbox, &[]), 12);
    // Opening the first pack folds the second.
    assert_eq!(
        notes_after(&sandbox, &[K::UP, K::UP, K::UP, K::RETURN, K::END, K::UP]),
        10
    );
    assert_eq!(notes_after(&sandbox, &[K::PAD_R2]), 11);
}

#[test]
fn favourites_and_filters_are_saved_and_a_random_pick_keeps_to_them() {
    use Key as K;
    let sandbox = sandbox_with_packs();
    let mark_two = [K::PAD_R2, K::PAD_L3, K::PAD_R2, K::DOWN, K::F3];
    assert_eq!(notes_after(&sandbox, &mark_two), 12);
    assert_eq!(notes_after(&sandbox, &[K::HOME, K::DOWN]), 1);

    fs::rename(sandbox.path("charts/Two/12"), sandbox.path("charts/One/12")).unwrap();
    let only_favourites = [
        K::PAD_BACK,
        K::PAD_UP,
        K::PAD_UP,
        K::PAD_UP,
        K::PAD_A,
        K::PAD_B,
    ];
    assert_eq!(notes_after(&sandbox, &only_favourites), 1);
    for expected in [12, 1, 12] {
        assert_eq!(notes_after(&sandbox, &[K::F4]), expected);
    }
}

#[test]
fn the_list_changes_the_rate_by_key_and_by_pad() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::song_select);
    rig.press(&[Key::F7, Key::F7, Key::F6, Key::PAD_Y]);
    rig.press(&[Key::PAD_DOWN; 4]);
    rig.press(&[Key::PAD_RIGHT; 3]);
    rig.app.services.saves.flush();
    let saved = RhythmSaves::open(&rig.app.services.saves);
    assert_eq!(saved.preferences.modifiers.rate, Rate::from(120));
}

#[test]
fn the_remembered_list_follows_the_files_and_may_be_damaged() {
    let sandbox = sandbox_with_packs();
    assert_eq!(notes_after(&sandbox, &[Key::PAD_R2]), 1);
    let path = sandbox.path("cache/song-list.bin");
    let count = songs::load_last_list(&path).len();
    assert!(count > 20);

    fs::remove_dir_all(sandbox.path("charts/One/1")).unwrap();
    assert_eq!(notes_after(&sandbox, &[Key::PAD_R2]), 2);
    assert_eq!(songs::load_last_list(&path).len(), count - 1);

    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
    assert_eq!(notes_after(&sandbox, &[Key::DOWN]), 3);
    assert_eq!(songs::load_last_list(&path).len(), count - 1);
}
