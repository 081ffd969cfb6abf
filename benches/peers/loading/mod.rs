//! Loading levels beside the `tiled` crate, JSON beside XML, and every format's reading and conversion.

mod inputs;
mod loaders;
pub mod processes;
mod tiled_files;

use self::inputs::SampleMap;
use self::loaders::{load, load_with_peer, our_checksum, peer_checksum};
use self::tiled_files::{Encoding, to_tmj, to_tmx};
use crate::harness::{Bench, median_ms, process_ms};

const LOAD_RUNS: usize = 9;
const CONVERT_RUNS: usize = 5;
const SMALL_SIDE: usize = 128;
/// A square of this side has ten times the cells of a small one.
const MEDIUM_SIDE: usize = 404;
const LARGE_SIDE: usize = 1024;
const FEW_OBJECTS: usize = 1_000;
const MANY_OBJECTS: usize = 50_000;

/// Prints the `loading` table.
pub fn run(bench: &mut Bench) {
    bench.write("sheet.png", inputs::sheet());

    let cells = inputs::four_layers(&mut bench.random(), LARGE_SIDE);
    for encoding in [
        Encoding::Csv,
        Encoding::Base64,
        Encoding::Zlib,
        Encoding::Zstd,
    ] {
        let what = format!("{LARGE_SIDE}x{LARGE_SIDE}x4, {}", encoding.name());
        beside_peer(bench, &what, &to_tmx(&cells, encoding));
    }
    let objects = inputs::objects(&mut bench.random(), MANY_OBJECTS);
    beside_peer(
        bench,
        &format!("{MANY_OBJECTS} objects"),
        &to_tmx(&objects, Encoding::Csv),
    );

    json_beside_xml(bench, SMALL_SIDE, FEW_OBJECTS);
    json_beside_xml(bench, LARGE_SIDE, MANY_OBJECTS);

    every_format(bench, SMALL_SIDE, FEW_OBJECTS);
    every_format(bench, MEDIUM_SIDE, 10 * FEW_OBJECTS);
    // A stage cannot be ten times its usual size.
    let stage = inputs::stage(&mut bench.random());
    bench.write("stage.tmx", to_tmx(&stage, Encoding::Csv));
    convert_and_load(bench, "a full stage", "stage.tmx", "out.stg");
}

fn beside_peer(bench: &Bench, what: &str, tmx: &str) {
    let path = bench.write("large.tmx", tmx);
    assert_eq!(
        our_checksum(&path),
        peer_checksum(&path),
        "the loaders disagree on {what}"
    );
    let ours = median_ms(LOAD_RUNS, || load(&path));
    let theirs = median_ms(LOAD_RUNS, || load_with_peer(&path));
    bench.beside(format!("load {what}"), ours, "crate `tiled`", theirs, "ms");

    let inspect = processes::cost(bench.tilebeat().arg("inspect").arg(&path), LOAD_RUNS);
    let only_loading = processes::cost(&processes::ours(&path), LOAD_RUNS);
    let peer = processes::cost(&processes::peer(&path), LOAD_RUNS);
    let row = |work: &str, ours: f64, theirs: f64, unit: &str| {
        bench.beside(work, ours, "a process that only loads", theirs, unit);
    };
    row(
        "the same, a whole `inspect` process",
        inspect.wall_ms,
        peer.wall_ms,
        "ms",
    );
    row(
        "its processor time",
        inspect.processor_ms,
        peer.processor_ms,
        "ms",
    );
    row("its peak memory", inspect.peak_mb, peer.peak_mb, "MB");
    row(
        "peak memory of only loading",
        only_loading.peak_mb,
        peer.peak_mb,
        "MB",
    );
}

/// The ratio in these rows is how many times as long JSON takes. It should be at most 1.5.
fn json_beside_xml(bench: &Bench, side: usize, object_count: usize) {
    let finite = inputs::four_layers(&mut bench.random(), side);
    let infinite = inputs::infinite(&mut bench.random(), side);
    for encoding in [Encoding::Csv, Encoding::Base64, Encoding::Zlib] {
        let name = encoding.name();
        both_syntaxes(
            bench,
            &format!("{side}x{side}x4, {name}"),
            &finite,
            encoding,
        );
        both_syntaxes(
            bench,
            &format!("an infinite {side}x{side}, {name}"),
            &infinite,
            encoding,
        );
    }
    let objects = inputs::objects(&mut bench.random(), object_count);
    both_syntaxes(
        bench,
        &format!("{object_count} objects"),
        &objects,
        Encoding::Csv,
    );
}

fn both_syntaxes(bench: &Bench, what: &str, map: &SampleMap, encoding: Encoding) {
    let xml = bench.write("same.tmx", to_tmx(map, encoding));
    let json = bench.write("same.tmj", to_tmj(map, encoding));
    assert!(
        load(&xml).layers == load(&json).layers,
        "the syntaxes disagree on {what}"
    );
    let xml_ms = median_ms(LOAD_RUNS, || load(&xml));
    let json_ms = median_ms(LOAD_RUNS, || load(&json));
    bench.beside(
        format!("load {what} from XML"),
        xml_ms,
        "from JSON",
        json_ms,
        "ms",
    );
}

fn every_format(bench: &Bench, side: usize, object_count: usize) {
    let what = format!("{side}x{side}x4");
    let cells = inputs::four_layers(&mut bench.random(), side);
    bench.write("cells.tmx", to_tmx(&cells, Encoding::Csv));
    convert_and_load(bench, &what, "cells.tmx", "out.tmj");
    convert_and_load(bench, &what, "out.tmj", "out.tmx");
    convert_and_load(bench, &what, "cells.tmx", "out/");
    convert_and_load(bench, &what, "cells.tmx", "out.map");

    let what = format!("an infinite {side}x{side}");
    let infinite = inputs::infinite(&mut bench.random(), side);
    bench.write("infinite.tmx", to_tmx(&infinite, Encoding::Csv));
    convert_and_load(bench, &what, "infinite.tmx", "out.tmx");

    let what = format!("{object_count} objects");
    let objects = inputs::objects(&mut bench.random(), object_count);
    bench.write("objects.tmx", to_tmx(&objects, Encoding::Csv));
    convert_and_load(bench, &what, "objects.tmx", "out.tmj");
    convert_and_load(bench, &what, "objects.tmx", "out.tmx");

    bench.write("maze.txt", inputs::maze(&mut bench.random(), side));
    time_loading(bench, &format!("{side}x{side}"), "maze.txt");
}

fn convert_and_load(bench: &Bench, what: &str, from: &str, to: &str) {
    let time = process_ms(CONVERT_RUNS, bench.tilebeat().args(["convert", from, to]));
    bench.alone(format!("`convert` {what} to `{to}`"), time, "ms");
    time_loading(bench, what, to);
}

fn time_loading(bench: &Bench, what: &str, name: &str) {
    let path = bench.path(name);
    let time = median_ms(LOAD_RUNS, || load(&path));
    bench.alone(format!("load {what} from `{name}`"), time, "ms");
}
