//! Feeds one of our parsers, chosen by `FUZZ_FORMAT`, and plays what it accepts through its first ticks and frame.

#![no_main]

use std::cell::RefCell;
use std::path::Path;
use std::{env, fs};

use tempfile::TempDir;
use tilebeat::game::app::level::{LevelChoice, LevelScene};
use tilebeat::game::app::{App, PlayOptions, Scene, Services, rhythm};
use tilebeat::audio::{Cue, SampleBank};
use tilebeat::base::{Micros, Result, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::library::{Folders, built_in};
use tilebeat::render::{Frame, rasterise};
use tilebeat::import;

type Open = fn(&Path, &mut Services) -> Result<Option<Box<dyn Scene>>>;

/// Each format's name, how it is opened, and the files that the parts of an input become.
const FORMATS: &[(&str, Open, &[&str])] = &[
    ("tmx", level, &["a.tmx", "a.tsx", "a.tx", "a.tmx.toml"]),
    ("tmj", level, &["a.tmj", "a.tsj", "a.tj", "a.tiled-project", "a.world"]),
    ("level-csv", level, &["a.csv", "a.csv.toml"]),
    ("ascii", level, &["a.txt"]),
    ("stage", level, &["a.stg"]),
    ("quoyle", level, &["a.map"]),
    ("chart-csv", chart, &["a.csv"]),
    ("tja", chart, &["a.tja"]),
    ("stepmania", chart, &["a.ssc", "a.sm"]),
    ("osu", chart, &["a.osu", "a.osz"]),
    ("score", score, &["a.score"]),
    ("keys", keys, &["a.keys"]),
];
const PART_BREAK: &[u8] = b"\n@@\n";
/// Parts that are opened as well as the first.
const ALSO_OPENED: [&str; 3] = ["a.world", "a.sm", "a.osz"];

fn level(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let input = formats::keys::read(b"0 down D\n0 down Space\n0 down J", path).ok();
    let options = PlayOptions { direct: true, input, ..Default::default() };
    Ok(Some(Box::new(LevelScene::open_now(LevelChoice::at(path), options, services)?)))
}

fn chart(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let song = formats::chart::read(&*services.files, path)?;
    let _ = formats::chart::write(&song, Path::new("out.tja"), None);
    // Setting the stage takes a hundred times as long as reading, so one input in eight is played.
    if services.files.read(path)?.len() % 8 != 0 {
        return Ok(None);
    }
    rhythm::play(path, &PlayOptions { direct: true, autoplay: true, ..Default::default() }, services).map(Some)
}

fn score(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let track = formats::sound::read(&*services.files, path)?;
    Cue::new(&track).open(0, &SampleBank::default())?.read(&mut [[0.0; 2]; 512])?;
    Ok(None)
}

fn keys(path: &Path, services: &mut Services) -> Result<Option<Box<dyn Scene>>> {
    let input = Some(formats::keys::read(&services.files.read(path)?, path)?);
    let options = PlayOptions { direct: true, input, ..Default::default() };
    Ok(Some(Box::new(LevelScene::open_now(LevelChoice::at("maps/ascii.txt"), options, services)?)))
}

thread_local! {
    static KEPT: RefCell<Option<(TempDir, Services)>> = const { RefCell::new(None) };
}

fn set_up() -> (TempDir, Services) {
    let folder = tempfile::tempdir().unwrap();
    let sheet = built_in().read(Path::new("assets/basic.png")).unwrap();
    for name in ["a.png", "GSLOT000.png"] {
        fs::write(folder.path().join(name), &sheet).unwrap();
    }
    let folders = Folders::at(folder.path());
    let levels = import::level_source(folders.files());
    let services = Services::headless(folders, levels).unwrap();
    (folder, services)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let format = env::var("FUZZ_FORMAT").expect("FUZZ_FORMAT names the parser");
    let (_, open, names) = FORMATS.iter().find(|(name, ..)| *name == format).expect("a format in the table");
    let (folder, mut services) = KEPT.take().unwrap_or_else(set_up);
    let (mut rest, mut opened) = (input, Vec::new());
    for name in *names {
        let end = memchr::memmem::find(rest, PART_BREAK).filter(|_| names.len() > 1).unwrap_or(rest.len());
        let path = folder.path().join(name);
        if end == 0 {
            let _ = fs::remove_file(&path);
        } else {
            fs::write(&path, &rest[..end]).unwrap();
            opened.extend((*name == names[0] || ALSO_OPENED.contains(name)).then_some(path));
        }
        rest = rest.get(end + PART_BREAK.len()..).unwrap_or_default();
    }
    for path in opened {
        services.now = Micros::ZERO;
        if let Ok(Some(scene)) = open(&path, &mut services) {
            let (mut app, mut frame) = (App::new(services, scene), Frame::new(ivec2(96, 54)));
            [0, 50, 5000].into_iter().for_each(|millis| app.update(Micros::from_millis(millis)));
            app.draw(&mut frame);
            rasterise(&frame);
            app.report();
            services = app.services;
        }
        services.diagnostics.clear();
    }
    KEPT.set(Some((folder, services)));
});
