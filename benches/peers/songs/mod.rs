//! The `songs` group: reading charts, listing songs, and playing a long chart.

pub mod inputs;

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::{Micros, ivec2};
use tilebeat::formats::{MemoryFiles, chart};
use tilebeat::game::rhythm::{Judge, Rules, autoplay};
use tilebeat::import;
use tilebeat::internals::{App, Folders, PlayOptions, Services, check_song, song_scene};
use tilebeat::library::GameFiles;
use tilebeat::main_loop::Game;
use tilebeat::model::chart::Preset;
use tilebeat::render::Frame;

use crate::harness::{Bench, median_ms, process_ms};

const LONG_CHART: &str = "long.sm";

pub fn run(bench: &mut Bench) {
    for notes in [5_000, 50_000] {
        let lanes = inputs::random_lanes(&mut bench.random(), notes);
        let path = bench.write(LONG_CHART, inputs::sm(&lanes));
        reading(bench, &lanes);
        commands(bench, &path, notes);
        judging(bench, &path, notes);
        playing(bench, &path, notes);
    }
}

fn reading(bench: &Bench, lanes: &[usize]) {
    let notes = lanes.len();
    for input in inputs::in_each_format(lanes) {
        let format = input.format;
        let files = MemoryFiles::default().with(input.file_name, input.text);
        let read = || chart::read(&files, Path::new(input.file_name)).expect("a good chart");
        assert_eq!(read().charts[0].notes.len(), notes, "{format}");
        let time = median_ms(9, read);
        bench.alone(format_args!("read {notes} notes, {format}"), time, "ms");
    }
}

fn commands(bench: &Bench, path: &Path, notes: usize) {
    let time = process_ms(5, bench.tilebeat().args(["inspect", LONG_CHART, "--json"]));
    let name = format!("`inspect --json` of {notes} notes, whole process");
    bench.alone(name, time, "ms");

    let files = GameFiles::default();
    let time = median_ms(5, || check_song(&files, path));
    bench.alone(format_args!("check {notes} notes"), time, "ms");

    let song = chart::read(&files, path).expect("a good chart");
    for out in ["out.tja", "out.csv"] {
        let write = || chart::write(&song, Path::new(out), None).expect("only taps");
        let time = median_ms(5, write);
        bench.alone(format_args!("write {notes} notes as `{out}`"), time, "ms");
    }
}

fn judging(bench: &Bench, path: &Path, notes: usize) {
    let mut song = chart::read(&GameFiles::default(), path).expect("a good chart");
    let chart = Arc::new(song.charts.remove(0));
    let events = autoplay(&chart);
    let time = median_ms(9, || {
        let rules = Rules::new(Preset::default(), &chart);
        let mut judge = Judge::new(Arc::clone(&chart), rules);
        for event in &events {
            let has_counted = judge.handle(*event);
            assert!(has_counted);
        }
    });
    let name = format!("judge a whole play of {notes} notes");
    bench.alone(name, time, "ms");
}

fn playing(bench: &Bench, path: &Path, notes: usize) {
    const FRAMES: u32 = 600;
    const FRAME_TIME: Micros = Micros(16_667);
    let folders = Folders::at(bench.path("home"));
    let levels = import::level_source(folders.files());
    let mut services = Services::headless(folders, levels).expect("the built-in art");
    let options = PlayOptions {
        autoplay: true,
        ..PlayOptions::default()
    };
    let mut open = || song_scene(path, &options, &mut services).expect("a good chart");
    let time = median_ms(5, &mut open);
    bench.alone(format_args!("open {notes} notes for play"), time, "ms");

    let scene = open();
    let mut app = App::new(services, scene);
    let mut frame = Frame::new(ivec2(1280, 720));
    let mut now = Micros::ZERO;
    let all_frames_ms = median_ms(9, || {
        for _ in 0..FRAMES {
            now += FRAME_TIME;
            app.update(now);
            frame.reset(frame.size);
            app.draw(&mut frame);
        }
    });
    let name = format!("judge and lay out a frame of {notes} notes");
    bench.alone(name, all_frames_ms * 1e3 / f64::from(FRAMES), "µs");
}
