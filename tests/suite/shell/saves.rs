//! Nothing that a player has saved is ever lost.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilebeat::base::Micros;
use tilebeat::game::Action;
use tilebeat::game::app::Services;
use tilebeat::import;
use tilebeat::library::Folders;
use tilebeat::library::saves::{SaveDir, Saved, Saves, Stored};
use tilebeat::model::input::Key;
use tilebeat::model::progress::{Progress, Record, RoomVersions, StoredRecord};

use crate::support::Sandbox;

#[derive(Default, Serialize, Deserialize)]
struct Scores(BTreeSet<u32>);

impl Saved for Scores {
    const VERSION: u32 = 2;

    /// Version 1 held a single score.
    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version == 1 {
            Ok(Self([serde_json::from_str(json)?].into()))
        } else {
            serde_json::from_str(json)
        }
    }
}

fn open(sandbox: &Sandbox) -> (Saves, Stored<Scores>) {
    let saves = Saves::new(Folders::at(sandbox.path("home")), Arc::new(|| ()));
    let scores = saves.open(SaveDir::Data, "scores");
    (saves, scores)
}

fn add(saves: &Saves, scores: &mut Stored<Scores>, score: u32) {
    scores.change(move |scores| scores.0.extend([score]));
    saves.flush();
}

#[test]
fn two_games_at_once_keep_each_others_scores() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for first in [0, 100] {
            let (saves, mut scores) = open(&sandbox);
            scope.spawn(move || {
                (first..first + 15).for_each(|score| add(&saves, &mut scores, score))
            });
        }
    });
    assert_eq!(open(&sandbox).1.0, (0..15).chain(100..115).collect());
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported() {
    let sandbox = Sandbox::new();
    for (count, damage) in [
        (1, r#"{"version": 2, "data": [1, 2"#),
        (2, ""),
        (3, r#"{"version": 2, "data": "x"}"#),
    ] {
        sandbox.write("home/scores.json", damage);
        let (saves, mut scores) = open(&sandbox);
        let name = format!("scores.damaged-{count}.json");
        assert!(saves.next_diagnostic().unwrap().message.contains(&name));
        add(&saves, &mut scores, 7);
        assert_eq!(
            fs::read_to_string(sandbox.path("home").join(name)).unwrap(),
            damage
        );
        assert_eq!(open(&sandbox).1.0, [7].into());
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let sandbox = Sandbox::new();
    let newer = r#"{"version": 3, "ledger": {}}"#;
    let path = sandbox.write("home/scores.json", newer);
    let (saves, mut scores) = open(&sandbox);
    add(&saves, &mut scores, 7);
    assert!(saves.next_diagnostic().unwrap().message.contains("newer"));
    assert_eq!(
        (fs::read_to_string(path).unwrap().as_str(), scores.0.len()),
        (newer, 1)
    );
}

#[test]
fn an_older_file_is_migrated() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "home/scores.json",
        "\u{feff}{\"version\": 1, \"data\": 5}\r\n",
    );
    let (saves, mut scores) = open(&sandbox);
    add(&saves, &mut scores, 7);
    assert_eq!(open(&sandbox).1.0, [5, 7].into());
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("home", "a file where the folder should be");
    let (saves, mut scores) = open(&sandbox);
    add(&saves, &mut scores, 7);
    let diagnostic = saves.next_diagnostic().unwrap().to_string();
    assert!(
        diagnostic.contains("scores.json") && diagnostic.contains("cannot be saved"),
        "{diagnostic}"
    );
    assert_eq!(scores.0, [7].into());
}

#[test]
fn a_worse_win_keeps_the_better_record() {
    let win = |time: Option<i64>, coins| Record {
        time: time.map(Micros),
        coins,
        coins_in_level: 9,
    };
    let mut progress = Progress::default();
    let stored = |record| StoredRecord {
        record,
        rooms: [(String::new(), 7)].into(),
    };
    for record in [win(Some(50), 2), win(Some(70), 8), win(None, 1)] {
        progress.add_record("a", &stored(record));
    }
    assert_eq!(progress.records["a"], [stored(win(Some(50), 8))]);
}

/// These files are as version 1 wrote them. They must open in every later release: add new ones, never edit these.
#[test]
fn version_1_settings_and_progress_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("settings.json", include_str!("saved/settings-1.json"));
    sandbox.write("progress.json", include_str!("saved/progress-1.json"));
    let folders = Folders::at(sandbox.path(""));
    let levels = import::level_source(folders.files());
    let services = Services::headless_with_saves(folders, levels).unwrap();
    assert_eq!(services.saves.next_diagnostic(), None);
    let (settings, progress) = (&services.settings, &services.progress);
    assert_eq!(
        (settings.music, settings.effects, settings.speed),
        (3, 6, 70)
    );
    assert!(
        settings.full_screen && !settings.screen_shake && !settings.key_hints && settings.no_damage
    );
    assert!(
        settings
            .bindings
            .keys(Action::Jump)
            .contains(&Key::LEFT_SHIFT)
    );
    assert_eq!(
        progress.cleared,
        ["charts/meadow".into(), "maps/meadow-1.tmx".into()].into()
    );
    let record = Record {
        time: Some(Micros(61_250_000)),
        coins: 12,
        coins_in_level: 40,
    };
    assert_eq!(
        progress.records["maps/meadow-1.tmx"],
        [StoredRecord {
            record,
            rooms: RoomVersions::new()
        }]
    );
}

#[test]
fn drafts_that_a_kill_left_are_removed_at_the_next_start() {
    let sandbox = Sandbox::new();
    let left = [
        ("home/.tilebeat-a1B2c3.tmp", "{"),
        ("home/.tmpQx81zA", "{\n  \"version\": 1,"),
        ("home/replays/.tmp0aZ9yB", ""),
        ("home/cache/.tmpKK41ab", "{\"version\":"),
    ];
    let others = [
        ("home/.tmpNotOur", "another program's"),
        ("home/notes.tmp", "{"),
    ];
    for (name, content) in left.into_iter().chain(others) {
        sandbox.write(name, content);
    }
    drop(open(&sandbox));
    for (name, _) in left {
        assert!(!sandbox.path(name).exists(), "{name}");
    }
    for (name, _) in others {
        assert!(sandbox.path(name).exists(), "{name}");
    }
}
