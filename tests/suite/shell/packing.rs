//! `pack`, and the programs that it writes.

use std::fs;
use std::process::Output;
use std::sync::Arc;

use serde_json::Value;
use tilebeat::formats::{Files, MemoryFiles};
use tilebeat::game::app::title;
use tilebeat::library::pack::Pack;
use tilebeat::library::{Folders, GameFiles, locate};
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};

use super::games::{LEAST_GAME, WALK_RIGHT, with_game};
use super::{corridor, goal, portal, write_corridor};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, arguments, assert_contains};

const PACK: [&str; 4] = ["pack", "trip", "-o", "out"];

fn run_packed(sandbox: &Sandbox, call: &str) -> Output {
    let mut command = sandbox.command_of(sandbox.path("out"), &arguments(call));
    command.output().unwrap()
}

fn packed_state(sandbox: &Sandbox, call: &str) -> Value {
    serde_json::from_slice(&run_packed(sandbox, call).stdout).unwrap()
}

fn read_pack(sandbox: &Sandbox, name: &str) -> Pack {
    Pack::read_from(&sandbox.path(name)).unwrap().unwrap()
}

fn packed_names(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let pack = read_pack(sandbox, name);
    let paths = pack.files().paths();
    paths.map(|path| path.display().to_string()).collect()
}

#[test]
fn a_packed_game_plays_by_itself_and_reaches_nothing_else() {
    let sandbox = with_game(LEAST_GAME);
    write_corridor(&sandbox, "trip/maps/one.tmx", &[portal(99, "TWO.tmx")]);
    sandbox.succeeds(&PACK);
    fs::rename(sandbox.path("trip/maps"), sandbox.path("maps")).unwrap();
    sandbox.write("maps/one.tmx", "broken");
    sandbox.write("assets/sprites.toml", "broken");
    write_corridor(&sandbox, "maps/loose.tmx", &[]);

    let state = packed_state(&sandbox, "--input walk.keys --headless --json");
    assert_eq!(state["outcome"], "won");
    assert!(
        run_packed(&sandbox, "check --solution win.keys")
            .status
            .success()
    );
    let loose = sandbox.path("maps/loose.tmx").display().to_string();
    for path in [
        "maps/starter.tmx",
        "charts/meadow/hard.tja",
        "maps/loose.tmx",
        &loose,
    ] {
        let output = run_packed(&sandbox, &format!("inspect {path}"));
        assert_contains(&String::from_utf8_lossy(&output.stderr), "no such file");
    }

    // The guard still sees the player's files.
    let output = run_packed(&sandbox, "--headless --record maps/loose.tmx");
    assert_eq!(output.status.code(), Some(1));
    let output = run_packed(&sandbox, "--headless --input walk.keys --record walk.keys");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(sandbox.read_text("walk.keys"), WALK_RIGHT);
}

#[test]
fn a_csv_level_stays_a_level_when_its_game_is_kept_in_a_folder_named_charts() {
    let sandbox = Sandbox::new();
    sandbox.write("charts/trip/game.toml", "title = 'Trip'\nstart = 'one.csv'");
    sandbox.write(
        "charts/trip/one.csv",
        "-1,-1,-1,-1\n-1,-1,-1,-1\n6,-1,-1,7\n0,0,0,0\n",
    );
    sandbox.succeeds(&arguments("pack charts/trip -o out"));
    let mut command = sandbox.command_of(sandbox.path("out"), &["--headless", "--json"]);
    let output = command
        .current_dir(sandbox.path("charts"))
        .output()
        .unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stdout), "\"player\"");
}

#[test]
fn no_path_leads_out_of_a_pack() {
    let sandbox = Sandbox::new();
    let secret = sandbox.write("secret.txt", "secret");
    let inside = MemoryFiles::default().with("maps/a.txt", "#@#");
    let files = GameFiles::in_pack(Arc::new(Pack::new(inside)));
    let climbing = format!("maps/{}{}", "../".repeat(40), secret.display());
    for path in [secret.as_path(), climbing.as_ref(), "Cargo.toml".as_ref()] {
        assert!(files.read(path).is_err() && files.open(path).is_err());
        assert!(!files.is_file(path) && files.stamp(path).is_none());
    }
    assert_eq!(files.list(&sandbox.path("")), []);
    assert_eq!(files.list("maps".as_ref()).len(), 1);
    assert!(files.is_file("assets/basic.tsx".as_ref()));
}

#[test]
fn a_packed_game_shares_its_saves_and_has_no_designers_keys() {
    let sandbox = with_game(LEAST_GAME);
    sandbox.succeeds(&PACK);
    let home = Folders::at(sandbox.path("home"));
    let folders = home.for_game(GameFiles::in_pack(Arc::new(read_pack(&sandbox, "out"))));
    assert_eq!(
        folders.data,
        locate(&home, &sandbox.path("trip")).folders.data
    );

    let mut rig = Rig::with_folders(folders, title::scene);
    rig.app
        .handle(InputEvent::FileDropped("maps/two.tmx".into()));
    rig.wait(1.0);
    assert!(rig.app.report().is_none());
    rig.press(&[Key::RETURN]);
    rig.wait(8.0);
    let before = (rig.frame.world_scale, rig.frame.overlay.quads().len());
    rig.press(&[Key::F2, Key::F3, Key::F4, Key::F5, Key::M]);
    assert_eq!(
        (rig.frame.world_scale, rig.frame.overlay.quads().len()),
        before
    );

    sandbox.write("up.keys", "0 down F2\n0.1 down W\n1 up W");
    let flipped = sandbox.json(&arguments("trip --input up.keys --headless --json"));
    let packed = packed_state(&sandbox, "--input up.keys --headless --json");
    assert_ne!(packed["player"]["y"], flipped["player"]["y"]);
}

#[test]
fn only_the_games_own_files_are_packed_and_repacking_drops_the_old_game() {
    let sandbox = with_game(LEAST_GAME);
    for name in ["a.tiled-session", ".git/config", "maps/one.tmx.bak"] {
        sandbox.write(format!("trip/{name}"), "{}");
    }
    sandbox.succeeds(&arguments("pack trip -o trip/out"));
    fs::remove_file(sandbox.path("trip/maps/two.tmx")).unwrap();
    sandbox.succeeds(&arguments("pack trip -o out --runtime trip/out"));
    assert_eq!(packed_names(&sandbox, "out"), ["game.toml", "maps/one.tmx"]);
    let size = |name| fs::metadata(sandbox.path(name)).unwrap().len();
    assert!(size("out") < size("trip/out"));
}

#[test]
fn of_a_tiled_project_only_the_class_defaults_are_packed() {
    let sandbox = Sandbox::new();
    sandbox.succeeds(&["new", "trip"]);
    sandbox.succeeds(&PACK);
    let pack = read_pack(&sandbox, "out");
    assert!(!pack.files().is_file("game.tiled-project".as_ref()));
    let defaults = pack
        .files()
        .read("class-defaults.tiled-project".as_ref())
        .unwrap();
    let defaults: Value = serde_json::from_slice(&defaults).unwrap();
    assert!(defaults["propertyTypes"].is_array() && defaults["commands"].is_null());
}

#[test]
fn a_game_with_an_error_or_a_file_outside_is_not_packed() {
    let sandbox = with_game(LEAST_GAME);
    sandbox.write(
        "far.tmx",
        corridor(0, &goal(150)).replace("../assets", "trip/assets"),
    );
    let absolute = sandbox.path("trip/maps/two.tmx").display().to_string();
    for (target, cause) in [
        ("missing.tmx", "1 error"),
        ("../../far.tmx", "outside the game's folder"),
        ("../../trip/maps/two.tmx", "relative path"),
        (&absolute, "relative path"),
    ] {
        write_corridor(
            &sandbox,
            "trip/maps/one.tmx",
            &[goal(200), portal(280, target)],
        );
        assert_contains(&sandbox.fails(&PACK), cause);
        assert!(!sandbox.path("out").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_never_packed() {
    let sandbox = with_game(LEAST_GAME);
    sandbox.write("far.ogg", "private");
    std::os::unix::fs::symlink("../far.ogg", sandbox.path("trip/link.ogg")).unwrap();
    sandbox.succeeds(&PACK);
    assert!(!packed_names(&sandbox, "out").contains(&"link.ogg".to_owned()));

    sandbox.write("trip/maps/one.tmx.toml", "music = '../link.ogg'");
    assert_contains(&sandbox.fails(&PACK), "a link leads to it");
}

#[test]
fn pack_refuses_a_wrong_runtime_and_replaces_only_a_packed_game() {
    let sandbox = with_game(LEAST_GAME);
    sandbox.write("other", b"\x7fELF another program");
    sandbox.write("old", b"MZ TILEBEAT_HOME");
    for (call, cause) in [
        ("pack trip -o out --runtime other", "not a tilebeat"),
        ("pack trip -o out --runtime old", "too old"),
        ("pack trip -o other", "not a packed game"),
        ("pack trip -o trip/game.toml", "not replaced"),
        ("pack trip/maps -o out", "no game.toml"),
    ] {
        assert_contains(&sandbox.fails(&arguments(call)), cause);
    }
    sandbox.succeeds(&PACK);
    sandbox.succeeds(&PACK);

    let mut program = fs::read(sandbox.path("out")).unwrap();
    let end = program.len() - 16;
    program[end - 200..end].fill(0);
    sandbox.write("damaged", program);
    let error = Pack::read_from(&sandbox.path("damaged")).unwrap_err();
    assert_contains(&error.message, "damaged");
}

#[cfg(not(target_os = "macos"))]
#[test]
fn a_packed_game_whose_end_is_damaged_or_cut_off_says_so() {
    let sandbox = with_game(LEAST_GAME);
    sandbox.succeeds(&PACK);
    let whole = fs::read(sandbox.path("out")).unwrap();
    let end = whole.len();
    let mut wrong_magic = whole.clone();
    wrong_magic[end - 1] ^= 1;
    let mut wrong_length = whole.clone();
    wrong_length[end - 9] = 0xff;
    for program in [
        &wrong_magic,
        &wrong_length,
        &whole[..end - 1],
        &whole[..end - 300],
    ] {
        sandbox.write("out", program);
        let output = run_packed(&sandbox, "--headless --json");
        assert_eq!(output.status.code(), Some(1));
        assert_contains(&String::from_utf8_lossy(&output.stderr), "is damaged");
    }
}

#[test]
fn a_damaged_pack_never_gives_other_files() {
    let files = MemoryFiles::default().with("game.toml", LEAST_GAME);
    let whole = Pack::new(files).to_bytes().unwrap();
    let sandbox = Sandbox::new();
    let mut refused = 0;
    for index in 0..whole.len() {
        let mut changed = whole.clone();
        changed[index] ^= 0x55;
        match Pack::read_from(&sandbox.write("out", changed)) {
            Ok(Some(pack)) => {
                for path in pack.files().paths() {
                    assert_eq!(pack.files().read(path).unwrap(), LEAST_GAME.as_bytes());
                }
            }
            Ok(None) => {}
            Err(error) => {
                assert_contains(&error.to_string(), "is damaged");
                refused += 1;
            }
        }
    }
    assert!(refused > 0);
}
