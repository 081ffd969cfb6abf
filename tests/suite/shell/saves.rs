//! Nothing that a player has saved is ever lost.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilebeat::base::{Diagnostic, Micros};
use tilebeat::game::Action;
use tilebeat::game::app::Services;
use tilebeat::import;
use tilebeat::library::Folders;
use tilebeat::library::saves::{SaveDir, Saved, Saves, Stored};
use tilebeat::model::input::Key;
use tilebeat::model::progress::{Progress, Record, RoomVersions, StoredRecord};

use crate::suite::support::{Sandbox, assert_contains};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Scores(BTreeSet<u32>);

impl Saved for Scores {
    const VERSION: u32 = 2;

    /// Version 1 held a single score.
    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version == 1 {
            let score = serde_json::from_str(json)?;
            Ok(Self(BTreeSet::from([score])))
        } else {
            serde_json::from_str(json)
        }
    }
}

/// A running game that has opened its scores.
struct RunningGame {
    saves: Saves,
    scores: Stored<Scores>,
}

impl RunningGame {
    fn start(sandbox: &Sandbox) -> Self {
        let saves = Saves::new(Folders::at(sandbox.path("home")), Arc::new(|| ()));
        let scores = saves.open(SaveDir::Data, "scores");
        Self { saves, scores }
    }

    /// Adds a score, and waits until it is on disk.
    fn add(&mut self, score: u32) {
        self.scores.change(move |scores| {
            scores.0.insert(score);
        });
        self.saves.flush();
    }

    fn scores(&self) -> Vec<u32> {
        self.scores.0.iter().copied().collect()
    }

    fn next_diagnostic(&self) -> Diagnostic {
        self.saves.next_diagnostic().unwrap()
    }
}

#[test]
fn a_snapshot_is_no_copy_and_sees_no_later_change() {
    let sandbox = Sandbox::new();
    let mut game = RunningGame::start(&sandbox);
    game.add(1);
    let snapshot = game.scores.snapshot();
    assert!(std::ptr::eq(&*snapshot, &*game.scores));
    game.add(2);
    assert_eq!(snapshot.0, BTreeSet::from([1]));
    assert_eq!(game.scores(), [1, 2]);
}

#[test]
fn two_games_at_once_keep_each_others_scores() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for scores in [0..15, 100..115] {
            let mut game = RunningGame::start(&sandbox);
            scope.spawn(move || {
                for score in scores {
                    game.add(score);
                }
            });
        }
    });
    let expected: Vec<u32> = (0..15).chain(100..115).collect();
    assert_eq!(RunningGame::start(&sandbox).scores(), expected);
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported() {
    let sandbox = Sandbox::new();
    for (backup, damaged) in [
        ("scores.damaged-1.json", r#"{"version": 2, "data": [1, 2"#),
        ("scores.damaged-2.json", ""),
        ("scores.damaged-3.json", r#"{"version": 2, "data": "x"}"#),
    ] {
        sandbox.write("home/scores.json", damaged);
        let mut game = RunningGame::start(&sandbox);
        assert_contains(&game.next_diagnostic().message, backup);
        game.add(7);
        assert_eq!(sandbox.read_text(format!("home/{backup}")), damaged);
        assert_eq!(RunningGame::start(&sandbox).scores(), [7]);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let sandbox = Sandbox::new();
    let newer = r#"{"version": 99, "ledger": {}}"#;
    sandbox.write("home/scores.json", newer);
    let mut game = RunningGame::start(&sandbox);
    game.add(7);
    assert_contains(&game.next_diagnostic().message, "newer");
    assert_eq!(sandbox.read_text("home/scores.json"), newer);
    assert_eq!(game.scores(), [7]);
}

#[test]
fn an_older_file_is_migrated() {
    let sandbox = Sandbox::new();
    let saved_by_notepad = "\u{feff}{\"version\": 1, \"data\": 5}\r\n";
    sandbox.write("home/scores.json", saved_by_notepad);
    RunningGame::start(&sandbox).add(7);
    assert_eq!(RunningGame::start(&sandbox).scores(), [5, 7]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("home", "a file where the folder should be");
    let mut game = RunningGame::start(&sandbox);
    game.add(7);
    let message = game.next_diagnostic().to_string();
    assert_contains(&message, "scores.json");
    assert_contains(&message, "cannot be saved");
    assert_eq!(game.scores(), [7]);
}

#[test]
fn a_worse_win_keeps_the_better_record() {
    let win = |time: Option<i64>, coins| StoredRecord {
        record: Record {
            time: time.map(Micros),
            coins,
            coins_in_level: 9,
        },
        rooms: [(String::new(), 7)].into(),
    };
    let mut progress = Progress::default();
    progress.add_record("a", &win(Some(50), 2));
    progress.add_record("a", &win(Some(70), 8));
    progress.add_record("a", &win(None, 1));
    assert_eq!(progress.records["a"], [win(Some(50), 8)]);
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

    let settings = &services.settings;
    assert_eq!(settings.music, 3);
    assert_eq!(settings.effects, 6);
    assert_eq!(settings.speed, 70);
    assert!(settings.full_screen);
    assert!(!settings.screen_shake);
    assert!(!settings.key_hints);
    assert!(settings.no_damage);
    let jump_keys = settings.bindings.keys(Action::Jump);
    assert!(jump_keys.contains(&Key::LEFT_SHIFT));
    assert_eq!(settings.bindings.keys(Action::Dash), [Key::K, Key::PAD_R2]);

    let progress = &services.progress;
    let cleared = ["charts/meadow".into(), "maps/meadow-1.tmx".into()];
    assert_eq!(progress.cleared, cleared.into());
    let expected = StoredRecord {
        record: Record {
            time: Some(Micros(61_250_000)),
            coins: 12,
            coins_in_level: 40,
        },
        rooms: RoomVersions::new(),
    };
    assert_eq!(progress.records["maps/meadow-1.tmx"], [expected]);
}

#[test]
fn temporary_files_that_a_kill_left_are_removed_at_the_next_start() {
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
    drop(RunningGame::start(&sandbox));
    for (name, _) in left {
        assert!(!sandbox.path(name).exists(), "{name}");
    }
    for (name, _) in others {
        assert!(sandbox.path(name).exists(), "{name}");
    }
}
