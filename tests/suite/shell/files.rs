//! Finding files as people name them, and input files as people type them.

use std::path::Path;

use tilebeat::base::Micros;
use tilebeat::formats::{Files, beside, keys};
use tilebeat::library::GameFiles;
use tilebeat::model::input::{Key, KeyEvent};

use crate::support::Sandbox;

#[test]
fn a_reference_may_differ_in_slashes_case_and_accents() {
    let sandbox = Sandbox::new();
    sandbox.write("Art/タイル Cafe\u{301}.PNG", "picture");
    let path = beside(&sandbox.path("levels/one.tmx"), r"..\art\タイル café.png");
    assert_eq!(
        GameFiles::default().read(&path).unwrap().as_ref(),
        b"picture"
    );
}

#[test]
fn a_shelf_merges_its_roots_with_the_built_in_files_and_hides_litter() {
    let sandbox = Sandbox::new();
    let files = GameFiles::new([sandbox.path("here"), sandbox.path("home")]);
    for name in [
        "here/maps/ascii.txt",
        "home/maps/ascii.txt",
        "home/maps/mine.csv",
    ] {
        sandbox.write(name, name);
    }
    for litter in [
        "mine.csv~",
        "mine.csv.BAK",
        "._mine.csv",
        "~$mine.csv",
        "__MACOSX/mine.csv",
    ] {
        sandbox.write(Path::new("home/maps").join(litter), "");
    }
    let names: Vec<_> = files
        .list(&sandbox.path("here/maps"))
        .into_iter()
        .map(|entry| entry.path)
        .collect();
    let count = |part: &str| {
        names
            .iter()
            .filter(|path| path.file_name().unwrap().to_string_lossy().contains(part))
            .count()
    };
    assert_eq!(
        [count("mine"), count("MACOSX"), count("tiled-project")],
        [1, 0, 1]
    );
    assert_eq!(
        files
            .read(&sandbox.path("here/maps/ascii.txt"))
            .unwrap()
            .as_ref(),
        b"here/maps/ascii.txt"
    );
    assert!(files.is_file(&beside(
        &sandbox.path("home/maps/mine.csv"),
        "../assets/basic.tsx"
    )));
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_refused_without_waiting() {
    let sandbox = Sandbox::new();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(sandbox.path("pipe.tmx"))
            .status()
            .unwrap()
            .success()
    );
    for name in ["pipe.tmx", "/dev/zero"] {
        for command in [
            &["inspect", name][..],
            &["play", name, "--headless"],
            &["render", name, "-o", "out.png"],
        ] {
            let message = sandbox.fails(command);
            assert!(
                message.contains(name) && message.contains("device or a pipe"),
                "{command:?}: {message}"
            );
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
    assert_eq!(
        found,
        [
            sandbox.path("levels/a/one.txt"),
            sandbox.path("levels/far/two.txt")
        ]
    );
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
    let typed = "\u{feff}# a title\r\n\r\n1.250001\tUP\tspace # late\r\n  0,5 down ,\r-0.000001 Down keypad  1";
    for text in [typed, &keys::write(&events)] {
        assert_eq!(
            keys::read(text.as_bytes(), Path::new("keys.txt")).unwrap(),
            events
        );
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
        let error = keys::read(
            format!("0 down A\n{line}").as_bytes(),
            Path::new("keys.txt"),
        )
        .unwrap_err()
        .to_string();
        assert!(
            error.starts_with("keys.txt: line 2: ") && error.contains(cause),
            "{error}"
        );
    }
}
