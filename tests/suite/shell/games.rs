//! Games in folders: `game.toml`, `new`, and playing and checking them from any folder.

use std::fs;
use std::path::Path;

use serde_json::json;
use tilebeat::game::app::title;
use tilebeat::library::{Folders, GameFiles, locate, read_game};
use tilebeat::model::input::Key;
use tilebeat::model::sprites::Art;

use super::{coin_and_goal, corridor, goal, portal, write_corridor};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, arguments, assert_contains};

pub(super) const LEAST_GAME: &str = "title = \"Trip\"\nstart = \"maps/one.tmx\"\n";
/// Walks a corridor from end to end.
pub(super) const WALK_RIGHT: &str = "0 down D\n4 up D\n";

/// A sandbox with a game in `trip/`. It has two corridors and this `game.toml`.
pub(super) fn with_game(game_file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("trip/game.toml", game_file);
    sandbox.write("trip/maps/one.tmx", corridor(0, &coin_and_goal()));
    sandbox.write("trip/maps/two.tmx", corridor(0, &goal(150)));
    sandbox.write("walk.keys", WALK_RIGHT);
    sandbox
}

pub(super) fn game_folders(sandbox: &Sandbox, path: &str) -> Folders {
    locate(&Folders::at(sandbox.path("home")), &sandbox.path(path)).folders
}

pub(super) fn open_title(sandbox: &Sandbox, folder: &str) -> Rig {
    Rig::with_folders(game_folders(sandbox, folder), title::scene)
}

pub(super) fn playing_level(rig: &Rig) -> String {
    let level = rig.state()["level"].as_str().unwrap().to_owned();
    rig.app.services.files.progress_key(Path::new(&level))
}

/// Walks to the goal, and leaves the results.
pub(super) fn win(rig: &mut Rig) {
    rig.hold(Key::D, 4.0);
    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
}

#[test]
fn a_new_game_is_won_by_check_with_nothing_to_report() {
    let sandbox = Sandbox::new();
    sandbox.succeeds(&["new", "star road"]);
    let report = sandbox.json(&["check", "star road", "--json", "--solution", "win.keys"]);
    assert_eq!(report["findings"], json!([]));
    assert_eq!(report["files"].as_array().unwrap().len(), 2);
    let state = sandbox.json(&["star road", "--input", "win.keys", "--headless", "--json"]);
    assert_eq!(state["outcome"], "won");
    assert_contains(
        &sandbox.read_text("star road/game.toml"),
        "title = \"Star Road\"",
    );

    let project = sandbox.read_text("star road/game.tiled-project");
    let project: serde_json::Value = serde_json::from_str(&project).unwrap();
    let command = Path::new(project["commands"][0]["command"].as_str().unwrap());
    assert!(command.is_absolute() && command.is_file());
}

#[test]
fn new_writes_nothing_if_any_of_its_files_is_there() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/Maps/Level-1.tmx", "my work");
    assert_contains(&sandbox.fails(&["new", "mine"]), "exists already");
    assert!(!sandbox.path("mine/game.toml").exists());
}

#[test]
fn levels_follow_each_other_and_the_saves_follow_the_folder() {
    let game = "title = 'Trip'\nlevels = ['maps/one.tmx', '.\\MAPS\\two.tmx']\nopening = 'Go.'";
    let sandbox = with_game(game);
    let mut rig = open_title(&sandbox, "trip");
    rig.press(&[Key::RETURN, Key::RETURN]);
    assert_eq!(playing_level(&rig), "maps/one.tmx");
    win(&mut rig);
    assert_eq!(playing_level(&rig), "maps/two.tmx");
    drop(rig);
    assert!(!sandbox.path("home/progress.json").exists());

    fs::rename(sandbox.path("trip"), sandbox.path("moved")).unwrap();
    let mut rig = open_title(&sandbox, "moved");
    rig.press(&[Key::RETURN]);
    rig.wait(0.5);
    assert_eq!(playing_level(&rig), "maps/two.tmx");
    win(&mut rig);
    assert!(rig.app.report().is_none());
    let services = &rig.app.services;
    assert!(services.game.info.story.is_finished(&services.progress));
    assert_eq!(services.diagnostics, []);
}

#[test]
fn check_follows_portals_into_any_folder_and_leaves_drafts_alone() {
    let sandbox = with_game(LEAST_GAME);
    write_corridor(
        &sandbox,
        "trip/maps/one.tmx",
        &[portal(99, "../rooms/far.tmx")],
    );
    write_corridor(&sandbox, "trip/rooms/far.tmx", &[goal(150)]);
    sandbox.write("trip/drafts/broken.tmx", "<map");
    assert_contains(
        &sandbox.succeeds(&["check", "trip"]),
        "trip/rooms/far.tmx: can be won",
    );
}

#[test]
fn start_chooses_the_first_level() {
    let order = "title = 'Trip'\nlevels = ['maps/one.tmx', 'maps/two.tmx']\nstart = 'maps/two.tmx'";
    let state = with_game(order).json(&arguments("trip --headless --json"));
    assert!(state["level"].as_str().unwrap().ends_with("two.tmx"));
}

#[test]
fn a_level_has_the_saves_of_its_game_even_while_the_game_file_is_broken() {
    let sandbox = with_game(LEAST_GAME);
    let saves = game_folders(&sandbox, "trip").data;
    sandbox.write("trip/game.toml", format!("{LEAST_GAME}music = \n"));
    assert_eq!(game_folders(&sandbox, "trip/maps/two.tmx").data, saves);
    sandbox.succeeds(&arguments("trip/maps/two.tmx --headless"));
    sandbox.write("trip/game.toml", LEAST_GAME.replace("Trip", "Other"));
    assert_ne!(game_folders(&sandbox, "trip").data, saves);
}

#[test]
fn a_game_takes_nothing_from_the_current_folder_or_from_our_levels() {
    let sandbox = with_game(LEAST_GAME);
    for name in ["assets/sprites.toml", "assets/basic.tsx", "maps/one.tmx"] {
        sandbox.write(name, "broken");
        sandbox.write(Path::new("home").join(name), "broken");
    }
    for call in [
        "check trip",
        "check trip/maps/one.tmx",
        "render trip/maps/one.tmx -o a.png",
    ] {
        sandbox.succeeds(&arguments(call));
    }
    let state = sandbox.json(&arguments("trip --input walk.keys --headless --json"));
    assert_eq!(state["outcome"], "won");

    write_corridor(&sandbox, "trip/maps/two.tmx", &[portal(99, "starter.tmx")]);
    assert_contains(&sandbox.fails(&["check", "trip"]), "starter.tmx");
}

#[test]
fn another_programs_game_file_leaves_a_loose_map_alone() {
    for foreign in [
        "title = 'X'\nstart = 'intro'\nlevels = 3",
        "[window",
        "map = 'maps/a.tmx'",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", foreign);
        write_corridor(&sandbox, "maps/a.tmx", &[portal(99, "starter.tmx")]);
        let output = sandbox.run(&arguments("play maps/a.tmx --headless"));
        assert!(output.status.success());
        assert_eq!(
            game_folders(&sandbox, "maps/a.tmx").data,
            sandbox.path("home")
        );
    }
}

#[test]
fn a_mistake_is_given_with_its_line_and_cause() {
    for (line, cause) in [
        (
            "musik = 'a.ogg'",
            "unknown key 'musik'; did you mean 'music'?",
        ),
        ("music = 'a.ogg'", "there is no such file: a.ogg"),
        ("icon = 'maps/two.tmx'", "'maps/two.tmx': "),
        ("icon = 3", "'icon' has to be a file's name"),
        ("levels = ['maps/tow.tmx']", "did you mean 'two.tmx'?"),
        ("levels = ['maps/two.tmx', 'maps/two.tmx']", "twice"),
        ("levels = [{ title = 'A' }]", "needs a line such as path"),
        (
            "levels = [{ path = 'maps/two.tmx', at = [1] }]",
            "two whole numbers",
        ),
        (
            "levels = [{ path = 'maps/two.tmx', icon = 'a' }]",
            "move it above",
        ),
        ("levels = [\"maps\\one.tmx\"]", "write / in place of \\"),
        ("menus = ['story', 'song']", "did you mean 'songs'?"),
        ("menus = []", "nothing could be played"),
        ("id = '../..'", "'id' has to be"),
    ] {
        let message = with_game(&format!("{LEAST_GAME}{line}")).fails(&["check", "trip"]);
        assert_contains(&message, "game.toml: line 3");
        assert_contains(&message, cause);
    }
    assert_contains(
        &with_game("title = 'A'").fails(&["trip", "--json"]),
        "needs a level",
    );
    assert_contains(&with_game("").fails(&["check", "trip"]), "needs a title");
}

#[test]
fn the_game_file_reads_the_same_as_windows_saves_it() {
    let game = "\u{feff}title = \"Trip\"\r\nstart = \"Maps\\two.tmx\"\r\nmenus = [\"Story\"]\r\n";
    let report = with_game(game).json(&["check", "trip", "--json"]);
    assert_eq!(report["findings"], json!([]));
    assert_eq!(report["files"].as_array().unwrap().len(), 3);
}

#[test]
fn no_output_replaces_a_file_that_the_game_file_names() {
    let sandbox = Sandbox::new();
    sandbox.succeeds(&["new", "a"]);
    let message = sandbox.fails(&arguments("a --headless --screenshot a/icon.png"));
    assert_contains(&message, "a file that one needs");
}

#[test]
fn a_copy_of_our_game_file_in_the_data_folder_replaces_the_story() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "game.toml",
        "title = 'tilebeat'\nlevels = ['maps/ascii.txt']",
    );
    let files = GameFiles::new([sandbox.path("")]);
    let game = read_game(&files, &Art::default()).unwrap();
    assert_eq!(game.story.stops.len(), 1);
    assert_eq!(game.file_errors, []);
}

#[test]
fn a_game_file_past_a_limit_is_refused() {
    let list = |key: &str, count| format!("{key} = [{}]", "'a',".repeat(count));
    for (line, cause) in [
        (
            list("background", 17),
            "line 3, column 79: too many pictures",
        ),
        (list("levels", 1001), "too many levels"),
        (list("shop", 101) + "\nworld_map = true", "too many items"),
        (list("menus", 300_000), "too many bytes"),
    ] {
        let message = with_game(&format!("{LEAST_GAME}{line}")).fails(&["check", "trip"]);
        assert_contains(&message, cause);
    }
}

#[test]
fn the_game_file_may_be_in_the_encoding_of_an_old_editor() {
    let text = "title = 'Café'\r\nlevels = [{ path = 'maps/one.tmx', message = '''A\r\nB''' }]";
    let western: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let marked = format!("\u{feff}{text}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [western, utf16] {
        let sandbox = with_game("");
        sandbox.write("trip/game.toml", bytes);
        let files = game_folders(&sandbox, "trip").files();
        let game = read_game(&files, &Art::default()).unwrap();
        assert_eq!(game.title, "Café");
        assert_eq!(game.story.stops[0].message.as_deref(), Some("A\nB"));
    }
}
