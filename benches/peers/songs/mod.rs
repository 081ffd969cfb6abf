//! The `songs` group: reading charts, listing songs, and playing a long chart.

mod inputs;

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::{Micros, ivec2};
use tilebeat::formats::{MemoryFiles, chart};
use tilebeat::game::app::{App, PlayOptions, Services, rhythm};
use tilebeat::game::rhythm::{Judge, Rules, autoplay};
use tilebeat::game::ui::rhythm::song_list::{SongEntry, SongList};
use tilebeat::import;
use tilebeat::library::songs::{self, SongIndex};
use tilebeat::library::{Folders, GameFiles};
use tilebeat::main_loop::Game;
use tilebeat::model::chart::Preset;
use tilebeat::render::Frame;

use crate::harness::{Bench, median_ms, process_ms};

pub fn run(bench: &mut Bench) {
    for notes in [5_000, 50_000] {
        formats(bench, notes);
        playing(bench, notes);
    }
    for count in [500, 5_000] {
        listing(bench, count);
    }
}

fn formats(bench: &Bench, notes: usize) {
    let lanes = inputs::lanes(&mut bench.random(), notes);
    for (form, name, write) in inputs::FORMATS {
        let files = MemoryFiles::default().with(name, write(&lanes));
        let read = || chart::read(&files, Path::new(name)).expect("a good chart");
        assert_eq!(read().charts[0].notes.len(), notes, "{form}");
        bench.alone(
            format_args!("read {notes} notes, {form}"),
            median_ms(9, read),
            "ms",
        );
    }
    let (path, files) = (
        bench.write("long.sm", inputs::sm(&lanes)),
        GameFiles::default(),
    );
    let time = process_ms(5, bench.tilebeat().args(["inspect", "long.sm", "--json"]));
    bench.alone(
        format_args!("`inspect --json` of {notes} notes, whole process"),
        time,
        "ms",
    );
    bench.alone(
        format_args!("check {notes} notes"),
        median_ms(5, || songs::check(&files, &path)),
        "ms",
    );
    let song = chart::read(&files, &path).expect("a good chart");
    for out in ["out.tja", "out.csv"] {
        let time = median_ms(5, || {
            chart::write(&song, Path::new(out), None).expect("only taps")
        });
        bench.alone(format_args!("write {notes} notes as `{out}`"), time, "ms");
    }
}

fn playing(bench: &Bench, notes: usize) {
    const FRAMES: i64 = 600;
    let path = bench.path("long.sm");
    let chart = Arc::new(
        chart::read(&GameFiles::default(), &path)
            .expect("a good chart")
            .charts
            .remove(0),
    );
    let strokes = autoplay(&chart);
    let judge_all = || {
        let mut judge = Judge::new(chart.clone(), Rules::new(Preset::default(), &chart));
        assert!(strokes.iter().all(|stroke| judge.stroke(*stroke)));
    };
    bench.alone(
        format_args!("judge a whole play of {notes} notes"),
        median_ms(9, judge_all),
        "ms",
    );

    let folders = Folders::at(bench.path("home"));
    let levels = import::level_source(folders.files());
    let mut services = Services::headless(folders, levels).expect("the built-in art");
    let options = PlayOptions {
        autoplay: true,
        ..PlayOptions::default()
    };
    let mut open = || rhythm::play(&path, &options, &mut services).expect("a good chart");
    bench.alone(
        format_args!("open {notes} notes for play"),
        median_ms(5, &mut open),
        "ms",
    );
    let scene = open();
    let (mut app, mut frame, mut now) = (
        App::new(services, scene),
        Frame::new(ivec2(1280, 720)),
        Micros::ZERO,
    );
    let frames = || {
        for _ in 0..FRAMES {
            now += Micros(16_667);
            app.update(now);
            frame.reset(frame.size);
            app.draw(&mut frame);
        }
    };
    let time = median_ms(9, frames) * 1e3 / FRAMES as f64;
    bench.alone(
        format_args!("judge and lay out a frame of {notes} notes"),
        time,
        "µs",
    );
}

fn listing(bench: &Bench, count: usize) {
    let (root, kept) = (
        bench.path(format!("songs-{count}")),
        bench.path("index.json"),
    );
    let mut random = bench.random();
    for song in 0..count {
        let folder = root.join(format!("pack {}/song {song}", song / 100));
        let charts =
            [200, 400, 600, 800].map(|notes| inputs::sm(&inputs::lanes(&mut random, notes)));
        let text = format!("{}#TITLE:Song {};", charts.concat(), random.rand_u32());
        std::fs::create_dir_all(&folder).expect("the scratch folder is writable");
        for (name, text) in [("song.sm", text.as_str()), ("song.ogg", "")] {
            std::fs::write(folder.join(name), text).expect("the scratch folder is writable");
        }
    }
    let scan = |index: &mut SongIndex| {
        let (mut entries, mut list) = (Vec::new(), SongList::default());
        songs::scan(&GameFiles::default(), &root, index, &mut |found| {
            entries.extend(found.into_iter().map(SongEntry::new));
            true
        });
        list.add(entries);
        list.search("");
        assert_eq!(list.match_count(), count);
        list
    };
    bench.alone(
        format_args!("first scan of {count} songs"),
        median_ms(3, || scan(&mut SongIndex::default())),
        "ms",
    );
    let mut index = SongIndex::default();
    let mut list = scan(&mut index);
    index.store(&kept);
    bench.alone(
        format_args!("later scan of {count} songs"),
        median_ms(5, || scan(&mut SongIndex::load(&kept))),
        "ms",
    );
    bench.alone(
        format_args!("search {count} songs"),
        median_ms(9, || list.search("song 12")),
        "ms",
    );
}
