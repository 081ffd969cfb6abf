//! Loading levels beside the `tiled` crate, and every format's reading and conversion.

mod inputs;
mod processes;

use std::path::Path;

use tilebeat::formats::level;
use tilebeat::library::GameFiles;

use self::inputs::Encoding;
use crate::harness::{Bench, median_ms, process_ms};

const RUNS: usize = 9;

pub fn run(bench: &mut Bench) {
    processes::act_as_helper_if_asked();
    bench.write("sheet.png", inputs::sheet());
    for encoding in [
        Encoding::Csv,
        Encoding::Base64,
        Encoding::Zlib,
        Encoding::Zstd,
    ] {
        let path = bench.write(
            "large.tmx",
            inputs::layers(&mut bench.random(), 1024, encoding),
        );
        beside_peer(bench, &format!("1024x1024x4, {}", encoding.name()), &path);
    }
    let path = bench.write("objects.tmx", inputs::objects(&mut bench.random(), 50_000));
    beside_peer(bench, "50,000 objects", &path);
    // 404 is to 128 as ten times the cells.
    for (side, objects) in [(128, 1_000), (404, 10_000)] {
        every_format(bench, side, objects);
    }
}

fn load(path: &Path) -> tilebeat::model::map::Map {
    level::read(&GameFiles::default(), path).expect("the level is valid")
}

fn load_with_peer(path: &Path) -> tiled::Map {
    tiled::Loader::new()
        .load_tmx_map(path)
        .expect("the level is valid")
}

fn beside_peer(bench: &Bench, what: &str, path: &Path) {
    assert_eq!(
        our_sums(path),
        peer_sums(path),
        "the loaders disagree on {what}"
    );
    let (ours, theirs) = (
        median_ms(RUNS, || load(path)),
        median_ms(RUNS, || load_with_peer(path)),
    );
    bench.beside(
        format_args!("load {what}"),
        ours,
        "crate `tiled`",
        theirs,
        "ms",
    );

    let ours = processes::cost(bench.tilebeat().arg("inspect").arg(path), RUNS);
    let theirs = processes::cost(&processes::peer(path), RUNS);
    bench.beside(
        "the same, a whole `inspect` process",
        ours.wall_ms,
        "a process that only loads",
        theirs.wall_ms,
        "ms",
    );
    bench.beside(
        "its processor time",
        ours.processor_ms,
        "that process",
        theirs.processor_ms,
        "ms",
    );
    bench.beside(
        "its peak memory",
        ours.peak_mb,
        "that process",
        theirs.peak_mb,
        "MB",
    );
    let only_loading = processes::cost(&processes::ours(path), RUNS);
    bench.beside(
        "peak memory of only loading",
        only_loading.peak_mb,
        "that process",
        theirs.peak_mb,
        "MB",
    );
}

/// The sum of all tile numbers, and the number of objects.
fn our_sums(path: &Path) -> (u64, usize) {
    let map = load(path);
    let tiles = map
        .all_layers()
        .filter_map(|layer| layer.cells())
        .flat_map(|cells| cells.iter());
    (
        tiles.map(|(_, gid)| u64::from(gid.number())).sum(),
        map.objects().count(),
    )
}

fn peer_sums(path: &Path) -> (u64, usize) {
    let map = load_with_peer(path);
    let cells = || (0..map.height as i32).flat_map(|y| (0..map.width as i32).map(move |x| (x, y)));
    let sum = |layer: tiled::TileLayer<'_>| -> u64 {
        cells()
            .filter_map(|(x, y)| layer.get_tile(x, y))
            .map(|tile| u64::from(tile.id()) + 1)
            .sum()
    };
    let objects = map
        .layers()
        .filter_map(|layer| layer.as_object_layer())
        .map(|layer| layer.objects().len());
    (
        map.layers()
            .filter_map(|layer| layer.as_tile_layer())
            .map(sum)
            .sum(),
        objects.sum(),
    )
}

fn every_format(bench: &Bench, side: usize, objects: usize) {
    let convert = |what: &str, from: &str, to: &str| {
        let time = process_ms(5, bench.tilebeat().args(["convert", from, to]));
        bench.alone(format_args!("`convert` {what} to `{to}`"), time, "ms");
        read(bench, what, to);
    };
    let cells = format!("{side}x{side}x4");
    bench.write(
        "cells.tmx",
        inputs::layers(&mut bench.random(), side, Encoding::Csv),
    );
    for (from, to) in [
        ("cells.tmx", "out.tmj"),
        ("out.tmj", "out.tmx"),
        ("cells.tmx", "out/"),
        ("cells.tmx", "out.map"),
    ] {
        convert(&cells, from, to);
    }
    bench.write("endless.tmx", inputs::chunks(&mut bench.random(), side));
    convert(
        &format!("an infinite {side}x{side}"),
        "endless.tmx",
        "out.tmx",
    );
    bench.write("things.tmx", inputs::objects(&mut bench.random(), objects));
    for to in ["out.tmj", "out.tmx"] {
        convert(&format!("{objects} objects"), "things.tmx", to);
    }
    bench.write("maze.txt", inputs::maze(&mut bench.random(), side));
    read(bench, &format!("{side}x{side}"), "maze.txt");
    // A stage cannot be ten times its usual size.
    if side <= 128 {
        bench.write("stage.tmx", inputs::stage(&mut bench.random()));
        convert("a full stage", "stage.tmx", "out.stg");
    }
}

fn read(bench: &Bench, what: &str, name: &str) {
    bench.alone(
        format_args!("load {what} from `{name}`"),
        median_ms(RUNS, || load(&bench.path(name))),
        "ms",
    );
}
