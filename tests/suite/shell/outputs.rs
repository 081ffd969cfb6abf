//! No output destroys an input, a file that one needs, or a file of another kind.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tilebeat::base::{Color, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

use super::{coin_and_goal, corridor, object};
use crate::support::Sandbox;

const TJA: &str = "TITLE:Song\nBPM:120\n#START\n1212,\n#END\n";
const SM: &str = "#BANNER:banner.png;\n#BACKGROUND:art/back.png;\n#BPMS:0=120;\n\
    #NOTES:dance-single::Easy:1::\n1000\n0100\n0010\n0001\n;\n";

fn png() -> Vec<u8> {
    picture::encode_png(&Picture::from_fn(ivec2(32, 32), |_| Color::WHITE)).unwrap()
}

/// A corridor with a picture behind it.
fn level(picture: &str, objects: &str) -> String {
    corridor(0, objects).replace(
        "<layer",
        &format!("<imagelayer><image source='{picture}'/></imagelayer><layer"),
    )
}

/// Level `a` leads to `b`, and `b` to `c` and back. A bell in `c` plays a song.
fn game() -> Sandbox {
    let sandbox = Sandbox::new();
    let portal = |x, map| object("portal", "", x, &[("map", map)]);
    sandbox.write(
        "maps/a.tmx",
        level("a.png", &(coin_and_goal() + &portal(280, "b.tmx"))),
    );
    sandbox.write("maps/a.tmx.toml", "");
    sandbox.write(
        "maps/b.tmx",
        level("b.png", &(portal(100, "a.tmx") + &portal(200, "c.tmx"))),
    );
    sandbox.write(
        "maps/c.tmx",
        level(
            "c.png",
            &object("bell", "", 100, &[("chart", "../song/song.sm")]),
        ),
    );
    sandbox.write("song/song.sm", SM);
    sandbox.write("song/song.tja", TJA);
    for name in [
        "maps/a.png",
        "maps/b.png",
        "maps/c.png",
        "song/banner.png",
        "song/art/back.png",
    ] {
        sandbox.write(name, png());
    }
    sandbox.write("run.txt", "0.1 down D\n0.5 up D\n");
    sandbox
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files_in(&path));
        } else {
            found.insert(path.clone(), fs::read(&path).unwrap());
        }
    }
    found
}

/// Runs a call that must be refused for `cause`, and that must write nothing at all.
fn assert_refused(sandbox: &Sandbox, call: &str, cause: &str) {
    let before = files_in(&sandbox.path(""));
    let message = sandbox.fails(&call.split(' ').collect::<Vec<_>>());
    assert!(message.contains(cause), "{call}: {message}");
    assert!(
        files_in(&sandbox.path("")) == before,
        "{call} wrote something"
    );
}

const KEYS_OUTPUTS: [&str; 2] = [
    "check maps/a.tmx --solution",
    "play maps/a.tmx --headless --record",
];
const PICTURE_OUTPUTS: [&str; 3] = [
    "check maps/a.tmx --map",
    "play maps/a.tmx --headless --screenshot",
    "render maps/a.tmx -o",
];

#[test]
fn keys_do_not_replace_a_level_or_its_sidecar() {
    let sandbox = game();
    for call in KEYS_OUTPUTS {
        for output in [
            "maps/a.tmx",
            "maps/a.tmx.toml",
            "maps/c.tmx",
            "assets/basic.tsx",
        ] {
            assert_refused(&sandbox, &format!("{call} {output}"), "is an input");
        }
    }
    assert_refused(
        &sandbox,
        "play maps/a.tmx --headless --input run.txt --record run.txt",
        "is an input",
    );
    assert_refused(
        &sandbox,
        "check maps/starter.tmx --solution maps/starter.tmx",
        "is an input",
    );
}

#[test]
fn a_picture_does_not_replace_one_that_is_needed_however_far_away() {
    let sandbox = game();
    sandbox.write("assets/sprites.toml", "[hero]\npicture = '../me.png'\n");
    sandbox.write("me.png", png());
    for call in PICTURE_OUTPUTS {
        for output in [
            "maps/a.png",
            "maps/c.png",
            "song/art/back.png",
            "me.png",
            "assets/basic.png",
        ] {
            assert_refused(&sandbox, &format!("{call} {output}"), "is an input");
        }
    }
    for output in ["song/banner.png", "song/art/back.png"] {
        for song in ["song/song.sm", "song"] {
            assert_refused(
                &sandbox,
                &format!("play {song} --headless --screenshot {output}"),
                "is an input",
            );
        }
    }
}

#[test]
fn another_spelling_is_the_same_file() {
    let sandbox = game();
    fs::hard_link(sandbox.path("maps/a.png"), sandbox.path("hard.png")).unwrap();
    let absolute = sandbox.path("maps/a.png");
    let absolute = absolute.to_str().unwrap();
    for output in [
        "./maps/a.png",
        "song/../maps/a.png",
        "new/../maps/a.png",
        "MAPS/A.PNG",
        "hard.png",
        absolute,
    ] {
        assert_refused(
            &sandbox,
            &format!("render maps/a.tmx -o {output}"),
            "is an input",
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_the_file_that_it_leads_to() {
    let sandbox = game();
    sandbox.write("diary.txt", "Dear diary");
    for (link, target) in [
        ("to.png", "maps/a.png"),
        ("art", "song/art"),
        ("to.keys", "diary.txt"),
    ] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    for output in ["to.png", "art/back.png", "art/../banner.png"] {
        assert_refused(
            &sandbox,
            &format!("render maps/a.tmx -o {output}"),
            "is an input",
        );
    }
    assert_refused(
        &sandbox,
        "check maps/a.tmx --solution to.keys",
        "not a file of keys",
    );
}

#[test]
fn a_conversion_does_not_replace_its_source() {
    let sandbox = game();
    sandbox.write("layers/back.csv", "0,0\n0,0\n");
    sandbox.write("layers/front.csv", "4,4\n4,4\n");
    for call in [
        "convert song/song.tja song/song.tja",
        "convert song song/song.tja --chart 0",
        "convert maps/a.tmx maps/a.tmx",
        "convert maps/a.tmx maps/c.tmx",
        "convert layers layers/",
        "convert layers/front.csv layers/",
    ] {
        assert_refused(&sandbox, call, "is an input");
    }
}

#[test]
fn a_file_of_another_kind_is_kept() {
    let sandbox = game();
    sandbox.write("walls.txt", "####\n#@.#\n####\n");
    sandbox.write("notes.png", "not a picture");
    sandbox.write("package.json", r#"{"name": "mine"}"#);
    sandbox.write("budget.csv", "rent,300.50\nfood,120.25\n");
    sandbox.write("level.csv", "-1,6,7\n0,0,0\n");
    sandbox.write("chart.csv", "1.0,2.0\n1.5\n");
    sandbox.write("out/ground.csv", "name,age\nAnn,7\n");
    for (call, cause) in [
        (
            "check maps/a.tmx --solution walls.txt",
            "not a file of keys",
        ),
        (
            "play maps/a.tmx --headless --record song/song.tja",
            "not a file of keys",
        ),
        (
            "play song/song.tja --headless --record maps/a.png",
            "not a file of keys",
        ),
        ("check maps/a.tmx --map run.txt", "not a PNG"),
        ("render maps/a.tmx -o notes.png", "not a PNG"),
        ("--screenshot level.csv", "not a PNG"),
        ("convert level.csv package.json", "not a level"),
        ("convert level.csv budget.csv", "not a level"),
        ("convert level.csv chart.csv", "not a level"),
        ("convert maps/a.tmx out/", "not a level"),
        ("convert song/song.tja level.csv", "not a chart"),
        ("convert song/song.tja budget.csv", "not a chart"),
    ] {
        assert_refused(&sandbox, call, cause);
    }
}

/// With no display, a play that was not refused first would fail for lack of a window.
#[test]
fn an_output_that_cannot_be_written_is_refused_before_play_starts() {
    let sandbox = game();
    for (call, cause) in [
        (
            "play maps/a.tmx --record out --screenshot ./OUT",
            "two outputs",
        ),
        (
            "play maps/a.tmx --record out --screenshot out/last.png",
            "two outputs",
        ),
        (
            "play maps/a.tmx --record out/run.keys --screenshot out",
            "two outputs",
        ),
        ("check maps/a.tmx --solution out --map out", "two outputs"),
        (
            "play maps/a.tmx --record run.keys --screenshot maps/a.png",
            "is an input",
        ),
        ("play maps/a.tmx --record song", "it is a folder"),
        (
            "play maps/a.tmx --record run.txt/run.keys",
            "cannot be written",
        ),
    ] {
        assert_refused(&sandbox, call, cause);
    }
}

#[test]
fn every_command_can_be_run_again_over_its_own_output() {
    let sandbox = game();
    sandbox.write("typed/cave.csv", "-1,-1,-1\n6,-1,7\n0,0,0\n");
    sandbox.write("made-empty.png", "");
    for call in [
        "check maps/a.tmx --solution maps/a.tmx.keys --map reach.png",
        "check maps/a.tmx --solution way.txt --map made-empty.png",
        "play maps/a.tmx --headless --input run.txt --record maps/a.tmx.keys --screenshot last.png",
        "play maps/a.tmx --headless --record nothing-pressed.txt",
        "play song/song.tja --headless --autoplay --record full.keys --screenshot song/last.png",
        "render typed/cave.csv -o typed/cave.png",
        "convert typed/cave.csv typed/cave.tmx",
        "convert maps/a.tmx a.json",
        "convert maps/hangar hangar.tmx",
        "convert hangar.tmx layers/",
        "convert song/song.tja song/song.csv",
        "convert song/song.csv again.tja",
    ] {
        let arguments: Vec<_> = call.split(' ').collect();
        sandbox.succeeds(&arguments);
        sandbox.succeeds(&arguments);
    }
}

#[test]
fn drafts_that_a_kill_left_beside_an_output_are_removed() {
    let sandbox = game();
    let picture = picture::encode_screenshot(&Picture::new(ivec2(8, 8))).unwrap();
    let left = [
        sandbox.write("out/.tilebeat-a1B2c3.tmp", "half"),
        sandbox.write("out/.tmpQx81zA", &picture[..70]),
    ];
    let another_programs = sandbox.write("out/.tmp0aZ9yB", "{");
    sandbox.succeeds(&["render", "maps/a.tmx", "-o", "out/a.png"]);
    assert!(left.iter().all(|path| !path.exists()));
    assert!(another_programs.exists());
}
