//! No output destroys an input, a file that one needs, or a file of another kind.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tilebeat::base::{Color, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

use super::{coin_and_goal, corridor, object};
use crate::suite::support::{Sandbox, arguments};

const TJA: &str = "\
TITLE:Song
BPM:120
#START
1212,
#END
";
const SM: &str = "\
#BANNER:banner.png;
#BACKGROUND:art/back.png;
#BPMS:0=120;
#NOTES:dance-single::Easy:1::
1000
0100
0010
0001
;
";

fn png() -> Vec<u8> {
    let white = Picture::from_fn(ivec2(32, 32), |_| Color::WHITE);
    picture::encode_png(&white).unwrap()
}

/// A corridor with a picture behind it.
fn level(picture: &str, objects: &[String]) -> String {
    let image_layer = format!("<imagelayer><image source='{picture}'/></imagelayer>");
    corridor(0, &objects.concat()).replace("<layer", &format!("{image_layer}<layer"))
}

/// Level `a` leads to `b`, and `b` to `c` and back. A bell in `c` plays a song.
fn game() -> Sandbox {
    let portal = |x, map| object("portal", "", x, &[("map", map)]);
    let bell = object("bell", "", 100, &[("chart", "../song/song.sm")]);
    let a = level("a.png", &[coin_and_goal(), portal(280, "b.tmx")]);
    let b = level("b.png", &[portal(100, "a.tmx"), portal(200, "c.tmx")]);
    let c = level("c.png", &[bell]);

    let sandbox = Sandbox::new();
    sandbox.write("maps/a.tmx", a);
    sandbox.write("maps/a.tmx.toml", "");
    sandbox.write("maps/b.tmx", b);
    sandbox.write("maps/c.tmx", c);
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

/// Every file below a folder, with its content.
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
    let message = sandbox.fails(&arguments(call));
    assert!(message.contains(cause), "{call}: {message}");
    let after = files_in(&sandbox.path(""));
    assert!(after == before, "{call} wrote something");
}

fn assert_refused_as_input(sandbox: &Sandbox, call: &str) {
    assert_refused(sandbox, call, "is an input");
}

/// Calls that lack only the name of their output.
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
            assert_refused_as_input(&sandbox, &format!("{call} {output}"));
        }
    }
}

#[test]
fn keys_do_not_replace_the_input_file() {
    let call = "play maps/a.tmx --headless --input run.txt --record run.txt";
    assert_refused_as_input(&game(), call);
}

#[test]
fn keys_do_not_hide_a_built_in_level() {
    let call = "check maps/starter.tmx --solution maps/starter.tmx";
    assert_refused_as_input(&game(), call);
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
            assert_refused_as_input(&sandbox, &format!("{call} {output}"));
        }
    }
}

#[test]
fn a_screenshot_does_not_replace_a_songs_pictures() {
    let sandbox = game();
    for output in ["song/banner.png", "song/art/back.png"] {
        for song in ["song/song.sm", "song"] {
            let call = format!("play {song} --headless --screenshot {output}");
            assert_refused_as_input(&sandbox, &call);
        }
    }
}

#[test]
fn a_name_that_only_ends_one_in_the_chart_is_not_needed() {
    let sandbox = game();
    // The chart names `banner.png`.
    sandbox.write("song/r.png", png());
    let call = "play song/song.sm --headless --screenshot song/r.png";
    sandbox.succeeds(&arguments(call));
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
        assert_refused_as_input(&sandbox, &format!("render maps/a.tmx -o {output}"));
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
        assert_refused_as_input(&sandbox, &format!("render maps/a.tmx -o {output}"));
    }
    let call = "check maps/a.tmx --solution to.keys";
    assert_refused(&sandbox, call, "not a file of keys");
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
        assert_refused_as_input(&sandbox, call);
    }
}

/// The [`game`], and files that none of its levels needs.
fn game_among_other_files() -> Sandbox {
    let sandbox = game();
    sandbox.write("walls.txt", "####\n#@.#\n####\n");
    sandbox.write("notes.png", "not a picture");
    sandbox.write("package.json", r#"{"name": "mine"}"#);
    sandbox.write("budget.csv", "rent,300.50\nfood,120.25\n");
    sandbox.write("level.csv", "-1,6,7\n0,0,0\n");
    sandbox.write("chart.csv", "1.0,2.0\n1.5\n");
    sandbox.write("out/ground.csv", "name,age\nAnn,7\n");
    sandbox
}

#[test]
fn keys_replace_only_keys() {
    let sandbox = game_among_other_files();
    for call in [
        "check maps/a.tmx --solution walls.txt",
        "play maps/a.tmx --headless --record song/song.tja",
        "play song/song.tja --headless --record maps/a.png",
    ] {
        assert_refused(&sandbox, call, "not a file of keys");
    }
}

#[test]
fn a_picture_replaces_only_a_png() {
    let sandbox = game_among_other_files();
    for call in [
        "check maps/a.tmx --map run.txt",
        "render maps/a.tmx -o notes.png",
        "--screenshot level.csv",
    ] {
        assert_refused(&sandbox, call, "not a PNG");
    }
}

#[test]
fn a_level_replaces_only_a_level() {
    let sandbox = game_among_other_files();
    for call in [
        "convert level.csv package.json",
        "convert level.csv budget.csv",
        "convert level.csv chart.csv",
        "convert maps/a.tmx out/",
    ] {
        assert_refused(&sandbox, call, "not a level");
    }
}

#[test]
fn a_chart_replaces_only_a_chart() {
    let sandbox = game_among_other_files();
    for call in [
        "convert song/song.tja level.csv",
        "convert song/song.tja budget.csv",
    ] {
        assert_refused(&sandbox, call, "not a chart");
    }
}

#[test]
fn two_outputs_cannot_share_a_name() {
    let sandbox = game();
    for call in [
        "play maps/a.tmx --record out --screenshot ./OUT",
        "play maps/a.tmx --record out --screenshot out/last.png",
        "play maps/a.tmx --record out/run.keys --screenshot out",
        "check maps/a.tmx --solution out --map out",
    ] {
        assert_refused(&sandbox, call, "two outputs");
    }
}

/// With no display, a play that was not refused first would fail for lack of a window.
#[test]
fn an_output_that_cannot_be_written_is_refused_before_play_starts() {
    let sandbox = game();
    for (flags, cause) in [
        ("--record run.keys --screenshot maps/a.png", "is an input"),
        ("--record song", "it is a folder"),
        ("--record run.txt/run.keys", "cannot be written"),
    ] {
        assert_refused(&sandbox, &format!("play maps/a.tmx {flags}"), cause);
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
        sandbox.succeeds(&arguments(call));
        sandbox.succeeds(&arguments(call));
    }
}

#[test]
fn temporary_files_that_a_kill_left_beside_an_output_are_removed() {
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
