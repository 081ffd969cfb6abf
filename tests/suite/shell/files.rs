//! Finding files as people name them, and input files as people type them.

use std::path::Path;

use tilebeat::base::Micros;
use tilebeat::formats::{Files, beside, keys};
use tilebeat::library::GameFiles;
use tilebeat::model::input::{Key, KeyEvent};

use crate::suite::support::{Sandbox, arguments, assert_contains};

#[test]
fn a_reference_may_differ_in_slashes_case_and_accents() {
    let sandbox = Sandbox::new();
    sandbox.write("Art/タイル Cafe\u{301}.PNG", "picture");
    let path = beside(&sandbox.path("levels/one.tmx"), r"..\art\タイル café.png");
    let files = GameFiles::default();
    assert_eq!(files.read(&path).unwrap().as_ref(), b"picture");
}

fn with_two_roots(sandbox: &Sandbox) -> GameFiles {
    GameFiles::new([sandbox.path("here"), sandbox.path("home")])
}

/// How many of the names in the merged `maps` folder have `part` in them.
fn count_in_maps(sandbox: &Sandbox, part: &str) -> usize {
    let mut count = 0;
    for entry in with_two_roots(sandbox).list(&sandbox.path("here/maps")) {
        let name = entry.path.file_name().unwrap().to_string_lossy();
        if name.contains(part) {
            count += 1;
        }
    }
    count
}

#[test]
fn a_content_folder_lists_every_root_and_the_built_in_files_but_no_junk() {
    let sandbox = Sandbox::new();
    sandbox.write("here/maps/other.csv", "");
    sandbox.write("home/maps/mine.csv", "");
    for junk in [
        "mine.csv~",
        "mine.csv.BAK",
        "._mine.csv",
        "~$mine.csv",
        "__MACOSX/mine.csv",
    ] {
        sandbox.write(Path::new("home/maps").join(junk), "");
    }
    assert_eq!(count_in_maps(&sandbox, "mine"), 1);
    assert_eq!(count_in_maps(&sandbox, "MACOSX"), 0);
    assert_eq!(count_in_maps(&sandbox, "tiled-project"), 1);
}

#[test]
fn the_first_root_hides_later_ones_and_the_built_in_file() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("here/maps/ascii.txt", "first");
    sandbox.write("home/maps/ascii.txt", "second");
    let files = with_two_roots(&sandbox);
    assert_eq!(files.read(&path).unwrap().as_ref(), b"first");
}

#[test]
fn a_users_map_can_name_a_built_in_file() {
    let sandbox = Sandbox::new();
    let map = sandbox.write("home/maps/mine.csv", "");
    let tileset = beside(&map, "../assets/basic.tsx");
    assert!(with_two_roots(&sandbox).is_file(&tileset));
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_refused_without_waiting() {
    let sandbox = Sandbox::new();
    let mut mkfifo = std::process::Command::new("mkfifo");
    mkfifo.arg(sandbox.path("pipe.tmx"));
    assert!(mkfifo.status().unwrap().success());
    for name in ["pipe.tmx", "/dev/zero"] {
        for call in [
            format!("inspect {name}"),
            format!("play {name} --headless"),
            format!("render {name} -o out.png"),
        ] {
            let message = sandbox.fails(&arguments(&call));
            assert_contains(&message, name);
            assert_contains(&message, "device or a pipe");
        }
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let sandbox = Sandbox::new();
    sandbox.write("levels/a/one.txt", "#@.#");
    sandbox.write("elsewhere/two.txt", "#@.#");
    for (link, target) in [
        ("levels/self", "."),
        ("levels/a/up", "../.."),
        ("levels/far", "../elsewhere"),
        ("elsewhere/back", "../levels"),
    ] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    let found = tilebeat::formats::level::list(&GameFiles::default(), &sandbox.path("levels"));
    let one = sandbox.path("levels/a/one.txt");
    let two = sandbox.path("levels/far/two.txt");
    assert_eq!(found, [one, two]);
}

#[test]
fn input_files_read_the_same_however_they_are_typed() {
    let event = |time, key, down| KeyEvent {
        time: Micros(time),
        key,
        down,
    };
    let events = [
        event(-1, Key::KEYPAD_1, true),
        event(500_000, Key::COMMA, true),
        event(1_250_001, Key::SPACE, false),
    ];
    let typed_lines = [
        "\u{feff}# a title\r\n",
        "\r\n",
        "1.250001\tUP\tspace # late\r\n",
        "  0,5 down ,\r",
        "-0.000001 Down keypad  1",
    ];
    for text in [typed_lines.concat(), keys::write(&events)] {
        let read = keys::read(text.as_bytes(), Path::new("keys.txt"));
        assert_eq!(read.unwrap(), events);
    }
}

#[test]
fn a_bad_input_line_is_named() {
    for (line, cause) in [
        ("0.5 down", "expected a time"),
        ("NaN down D", "'NaN' is not a time"),
        ("1e300 down D", "limit"),
        ("0.5 pressed D", "not 'pressed'"),
        ("0.5 down Spcae", "did you mean 'Space'"),
    ] {
        let text = format!("0 down A\n{line}");
        let error = keys::read(text.as_bytes(), Path::new("keys.txt")).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with("keys.txt: line 2: "), "{message}");
        assert_contains(&message, cause);
    }
}
