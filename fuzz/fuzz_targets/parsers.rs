//! Feeds the parser that `FUZZ_FORMAT` names, and plays what it accepts through its first ticks and one frame.
//!
//! Some formats span several files, such as a map and its tileset. For those, the input is cut at each `@@` line.

#![no_main]

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::{env, fs};

use memchr::memmem;
use tempfile::TempDir;
use tilebeat::base::{Micros, Result, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::import;
use tilebeat::internals::{
    App, Cue, Folders, LevelScene, PlayOptions, SampleBank, Scene, Services, check_game_file,
    song_scene,
};
use tilebeat::library::built_in;
use tilebeat::main_loop::Game;
use tilebeat::render::{Frame, rasterise};

/// Reads a file, and gives the scene that plays it, if it is to be played.
type OpenFn = fn(&Path, &mut Services) -> Result<Option<Box<dyn Scene>>>;

/// Each format's name, how it is opened, and the files that the parts of an input become.
const FORMATS: &[(&str, OpenFn, &[&str])] = &[
    ("tmx", open_level, &["a.tmx", "a.tsx", "a.tx", "a.tmx.toml"]),
    (
        "tmj",
        open_level,
        &["a.tmj", "a.tsj", "a.tj", "a.tiled-project", "a.world"],
    ),
    ("ldtk", open_level, &["a.ldtk", "a.ldtkl"]),
    ("level-csv", open_level, &["a.csv", "a.csv.toml"]),
    ("ascii", open_level, &["a.txt"]),
    ("stage", open_level, &["a.stg"]),
    ("quoyle", open_level, &["a.map"]),
    ("sprite", open_sprite, &["b.png", "b.json"]),
    ("sprite-list", open_sprite_list, &["sprites.toml"]),
    // Under its usual name it would be a sidecar of the sandbox's levels.
    ("game", open_game_file, &["a-game.toml"]),
    ("classes", open_classes, &["c.txt.toml"]),
    ("wiring", open_wiring, &["a.wiring"]),
    ("chart-csv", open_chart, &["a.csv"]),
    ("tja", open_chart, &["a.tja"]),
    ("stepmania", open_chart, &["a.ssc", "a.sm"]),
    ("osu", open_chart, &["a.osu", "a.osz"]),
    ("score", open_score, &["a.score"]),
    ("keys", open_keys, &["a.keys"]),
];
const PART_SEPARATOR: &[u8] = b"\n@@\n";
/// Parts that are opened as well as the first.
const ALSO_OPENED: [&str; 3] = ["a.world", "a.sm", "a.osz"];
/// Run, jump, punch and talk at once.
const LEVEL_KEYS: &[u8] = b"0 down D\n0 down Space\n0 down J\n0 down E";
/// A level whose letters a sidecar's legend gives a class.
const LETTER_LEVEL: &str = "#c@ a b#\n########";
/// Starting to play a chart takes a hundred times as long as reading it, so only one in this many is played.
const CHARTS_PER_PLAY: usize = 8;
const UPDATE_TIMES_MILLIS: [i64; 3] = [0, 50, 5000];

thread_local! {
    /// Setting up is slow, so one sandbox serves all inputs.
    static SANDBOX: RefCell<Option<Sandbox>> = const { RefCell::new(None) };
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| fuzz(input));

fn fuzz(input: &[u8]) {
    let wanted = env::var("FUZZ_FORMAT").expect("FUZZ_FORMAT names the parser");
    let format = FORMATS.iter().find(|(name, ..)| *name == wanted);
    let (_, open, file_names) = format.expect("a format in the table");
    let mut sandbox = SANDBOX.take().unwrap_or_else(Sandbox::new);
    for path in write_parts(input, sandbox.folder.path(), file_names) {
        sandbox.services.now = Micros::ZERO;
        if let Ok(Some(scene)) = open(&path, &mut sandbox.services) {
            sandbox.services = play(sandbox.services, scene);
        }
        sandbox.services.diagnostics.clear();
    }
    SANDBOX.set(Some(sandbox));
}

/// A folder with the pictures that levels look for, and a game that reads from it.
struct Sandbox {
    folder: TempDir,
    services: Services,
}

impl Sandbox {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let sheet = built_in().read(Path::new("assets/basic.png")).unwrap();
        for name in ["a.png", "GSLOT000.png"] {
            fs::write(folder.path().join(name), &sheet).unwrap();
        }
        let folders = Folders::at(folder.path());
        let levels = import::level_source(folders.files());
        let services = Services::headless(folders, levels).unwrap();
        Self { folder, services }
    }
}

/// Writes each part of `input` to its file, and gives the files to open. An empty part removes its file.
fn write_parts(input: &[u8], folder: &Path, file_names: &[&str]) -> Vec<PathBuf> {
    let mut to_open = Vec::new();
    let mut rest = input;
    for (index, name) in file_names.iter().enumerate() {
        let (part, after) = if file_names.len() > 1 {
            split_off_part(rest)
        } else {
            (rest, &[][..])
        };
        rest = after;
        let path = folder.join(name);
        if part.is_empty() {
            let _ = fs::remove_file(&path);
            continue;
        }
        fs::write(&path, part).unwrap();
        if index == 0 || ALSO_OPENED.contains(name) {
            to_open.push(path);
        }
    }
    to_open
}

/// What comes before the first separator, and what comes after it.
fn split_off_part(input: &[u8]) -> (&[u8], &[u8]) {
    match memmem::find(input, PART_SEPARATOR) {
        Some(end) => (&input[..end], &input[end + PART_SEPARATOR.len()..]),
        None => (input, &[]),
    }
}

/// Updates and draws a scene, and hands the services back.
fn play(services: Services, scene: Box<dyn Scene>) -> Services {
    let mut app = App::new(services, scene);
    for millis in UPDATE_TIMES_MILLIS {
        app.update(Micros::from_millis(millis));
    }
    let mut frame = Frame::new(ivec2(96, 54));
    app.draw(&mut frame);
    rasterise(&frame);
    app.report();
    app.services
}

fn open_level(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    level_with_keys(path, LEVEL_KEYS, services).map(Some)
}

/// The first part may be an Aseprite file, since a picture is known by its content.
fn open_sprite(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let level = path.with_file_name("b.txt");
    fs::write(&level, "#@ #").unwrap();
    fs::write(path.with_file_name("b.txt.toml"), "hero.sprite = 'b.png'").unwrap();
    open_level(&level, services)
}

fn open_sprite_list(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    formats::sprites::read(&*services.files, path)?;
    Ok(None)
}

fn open_game_file(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    check_game_file(&*services.files, path)?;
    Ok(None)
}

/// The input is the sidecar of [`LETTER_LEVEL`].
fn open_classes(sidecar: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let level = sidecar.with_extension("");
    fs::write(&level, LETTER_LEVEL).unwrap();
    open_level(&level, services)
}

/// The first line is a condition, the second is a list of flags to set, and the rest is dialogue.
fn open_wiring(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let text = String::from_utf8_lossy(&services.files.read(path)?).into_owned();
    let (when, rest) = text.split_once('\n').unwrap_or((&text, ""));
    let (sets, dialogue) = rest.split_once('\n').unwrap_or((rest, ""));
    let classes = format!(
        "legend = {{ a = 'door', b = 'lever', c = 'talker' }}\n\
         classes.door.when = '''{when}'''\n\
         classes.lever.sets = '''{sets}'''\n\
         classes.talker.text = '''{dialogue}'''"
    );
    let sidecar = path.with_file_name("c.txt.toml");
    fs::write(&sidecar, classes).unwrap();
    open_classes(&sidecar, services)
}

fn open_keys(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let keys = services.files.read(path)?.into_owned();
    level_with_keys(Path::new("maps/ascii.txt"), &keys, services).map(Some)
}

fn level_with_keys(level: &Path, keys: &[u8], services: &mut Services) -> Result<Box<dyn Scene>> {
    let options = PlayOptions {
        direct: true,
        input: Some(formats::keys::read(keys, Path::new("a.keys"))?),
        ..PlayOptions::default()
    };
    let scene = LevelScene::open_now(LevelChoice::at(level), options, services)?;
    Ok(Box::new(scene))
}

fn open_chart(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let song = formats::chart::read(&*services.files, path)?;
    // The writer may refuse the song, but it must not panic.
    let _ = formats::chart::write(&song, Path::new("out.tja"), None);
    let file_length = services.files.read(path)?.len();
    if !file_length.is_multiple_of(CHARTS_PER_PLAY) {
        return Ok(None);
    }
    let options = PlayOptions {
        direct: true,
        autoplay: true,
        ..PlayOptions::default()
    };
    song_scene(path, &options, services).map(Some)
}

fn open_score(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let track = formats::sound::read(&*services.files, path)?;
    let mut stream = Cue::new(&track).open(0, &SampleBank::default())?;
    stream.read(&mut [[0.0; 2]; 512])?;
    Ok(None)
}
