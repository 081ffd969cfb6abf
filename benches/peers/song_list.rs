//! The `song-list` group: scanning, opening and using a large library, and checking a folder full of charts.

use std::path::Path;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tilebeat::audio::Sound;
use tilebeat::base::{Micros, ivec2};
use tilebeat::import;
use tilebeat::internals::{App, Folders, Services, song_list_scene};
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::render::Frame;

use crate::harness::{Bench, median, process_ms};
use crate::songs::inputs;

/// The wait between two frames. Jobs run during it, as they do beside a window.
const FRAME_GAP: Duration = Duration::from_millis(4);

pub fn run(bench: &mut Bench) {
    for count in [1_000, 10_000] {
        let home = bench.path(format!("home-{count}"));
        write_songs(bench, &home.join("charts"), count);
        first_start(bench, &home, count);
        warm_start(bench, &home, count);
        browsing(bench, &home, count);
    }
    for count in [300, 3_000] {
        checking(bench, count);
    }
}

/// The song list with its threads, but with no window.
struct ListRunner {
    app: App,
    frame: Frame,
    start: Instant,
    /// How long each frame took to update and lay out.
    frame_ms: Vec<f64>,
}

impl ListRunner {
    fn open(home: &Path) -> Self {
        let start = Instant::now();
        let folders = Folders::at(home.to_owned());
        let levels = import::level_source(folders.files());
        let services = Services::live(folders, levels, Sound::silent(), Arc::new(|| ()));
        let mut services = services.expect("the built-in art");
        let scene = song_list_scene(&mut services);
        Self {
            app: App::new(services, scene),
            frame: Frame::new(ivec2(1280, 720)),
            start,
            frame_ms: Vec::new(),
        }
    }

    fn now(&self) -> Micros {
        Micros::from_seconds(self.start.elapsed().as_secs_f64())
    }

    fn draw(&mut self) {
        self.frame.reset(self.frame.size);
        self.app.draw(&mut self.frame);
    }

    fn run_frame(&mut self) {
        let start = Instant::now();
        self.app.update(self.now());
        self.draw();
        self.frame_ms.push(start.elapsed().as_secs_f64() * 1e3);
        sleep(FRAME_GAP);
    }

    /// Runs until the screen has more than twice as much on it as it has without songs.
    fn wait_for_songs(&mut self) {
        self.draw();
        let without_songs = self.frame.overlay.len();
        while self.frame.overlay.len() <= 2 * without_songs {
            assert!(self.start.elapsed().as_secs() < 60, "no song was listed");
            self.run_frame();
        }
    }

    fn send(&mut self, event: InputEvent) {
        self.app.handle(event);
        for _ in 0..4 {
            self.run_frame();
        }
    }

    fn press(&mut self, key: Key, times: usize) {
        for down in [true, false].repeat(times) {
            let time = self.now();
            self.send(InputEvent::Key(KeyEvent { key, down, time }));
        }
    }

    fn report_frames(&self, bench: &Bench, work: &str) {
        let usual = median(self.frame_ms.iter().copied());
        let longest = self.frame_ms.iter().copied().fold(0.0, f64::max);
        bench.alone(format_args!("median frame {work}"), usual, "ms");
        bench.alone(format_args!("longest frame {work}"), longest, "ms");
    }
}

fn first_start(bench: &Bench, home: &Path, count: usize) {
    let mut list = ListRunner::open(home);
    // The index is the last thing that a scan writes.
    while !home.join("cache/songs.json").exists() {
        list.run_frame();
    }
    let name = format!("first scan of {count} songs, with their ratings");
    bench.alone(name, list.now().seconds(), "s");
    list.report_frames(bench, "during that scan");
}

fn warm_start(bench: &Bench, home: &Path, count: usize) {
    let mut times = Vec::new();
    for _ in 0..5 {
        let mut list = ListRunner::open(home);
        list.wait_for_songs();
        times.push(list.now().millis());
        drop(list);
        // Lets the scan that it started come to an end.
        sleep(Duration::from_secs(1));
    }
    let name = format!("warm start until {count} songs are shown");
    bench.alone(name, median(times), "ms");
}

/// Scrolls, searches, marks favourites, changes the rate, and goes through every order and filter.
fn browsing(bench: &Bench, home: &Path, count: usize) {
    let mut list = ListRunner::open(home);
    list.wait_for_songs();
    list.press(Key::PAGE_DOWN, 20);
    for _ in 0..10 {
        list.press(Key::F4, 1);
        list.press(Key::F3, 1);
    }
    list.press(Key::F7, 4);
    for letter in "song 12".chars() {
        list.send(InputEvent::Text(letter));
    }
    list.press(Key::BACKSPACE, 7);
    list.press(Key::F2, 1);
    for _ in 0..11 {
        list.press(Key::RIGHT, 8);
        list.press(Key::LEFT, 8);
        list.press(Key::DOWN, 1);
    }
    list.report_frames(bench, &format!("in using a list of {count} songs"));
}

/// Writes packs of a hundred songs, each with four difficulties.
fn write_songs(bench: &Bench, root: &Path, count: usize) {
    let mut random = bench.random();
    for song in 0..count {
        let mut text = String::new();
        for notes in [200, 400, 600, 800] {
            text += &inputs::sm(&inputs::random_lanes(&mut random, notes));
        }
        text += &format!("#TITLE:Song {};", random.rand_u32());
        let folder = root.join(format!("pack {}/song {song}", song / 100));
        bench.write(folder.join("song.sm"), text);
        bench.write(folder.join("song.ogg"), "");
    }
}

/// No chart names its audio, so that the folder is searched for it.
fn checking(bench: &Bench, count: usize) {
    let folder = bench.path(format!("one-folder-{count}"));
    let mut random = bench.random();
    for chart in 0..count {
        let text = inputs::sm(&inputs::random_lanes(&mut random, 200));
        bench.write(folder.join(format!("{chart}.sm")), text);
    }
    let time = process_ms(5, bench.tilebeat().arg("check").arg(&folder));
    let name = format!("`check` of {count} charts in one folder, whole process");
    bench.alone(name, time, "ms");
}
