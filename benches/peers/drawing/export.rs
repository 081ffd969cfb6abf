//! `tilebeat render` beside Tiled's `tmxrasterizer`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::job::succeeds;
use super::samples::{self, MapKind};
use crate::harness::{Bench, process_ms};

/// Names a folder of real Tiled maps, which is searched to any depth.
const CORPUS_VARIABLE: &str = "TILEBEAT_TILED_CORPUS";
const CORPUS_ROW: &str = "render real maps";
const TILED_EXTENSIONS: [&str; 4] = ["tmx", "tmj", "json", "world"];
const PEER: &str = "tmxrasterizer";

pub fn rows(bench: &Bench) {
    sample_rows(bench);
    corpus_row(bench);
}

fn sample_rows(bench: &Bench) {
    let usual = save_map(bench, 256);
    let large = save_map(bench, 810);
    let millis = process_ms(1, &mut our_command(bench, &large));
    bench.alone("render an 810x810 map (168 megapixels)", millis, "ms");

    let row = "render a 256x256 map";
    let ours = process_ms(5, &mut our_command(bench, &usual));
    if !succeeds(&mut peer_command(bench, &usual)) {
        bench.alone(row, ours, "ms");
        bench.skipped("render beside tmxrasterizer", "Tiled is not installed");
        return;
    }
    let theirs = process_ms(1, &mut peer_command(bench, &usual));
    bench.beside(row, ours, PEER, theirs, "ms");

    let ours = kilobytes(&bench.path("ours.png"));
    let theirs = kilobytes(&bench.path("theirs.png"));
    bench.beside("the size of that picture", ours, PEER, theirs, "kB");
}

fn corpus_row(bench: &Bench) {
    let Some(corpus) = env::var_os(CORPUS_VARIABLE) else {
        let reason = format!("set {CORPUS_VARIABLE} to a folder of them");
        bench.skipped(CORPUS_ROW, reason);
        return;
    };
    let mut levels = Vec::new();
    if let Ok(folder) = fs::canonicalize(corpus) {
        find_tiled_files(&folder, &mut levels);
    }
    // Tilesets are JSON too, and an older Tiled cannot read every map.
    levels.retain(|level| {
        succeeds(&mut our_command(bench, level)) && succeeds(&mut peer_command(bench, level))
    });
    if levels.is_empty() {
        let reason = format!("{CORPUS_VARIABLE} has no map that both programs can draw");
        bench.skipped(CORPUS_ROW, reason);
        return;
    }
    let total_ms = |command: fn(&Bench, &Path) -> Command| {
        let times = levels
            .iter()
            .map(|level| process_ms(1, &mut command(bench, level)));
        times.sum()
    };
    let row = format!("render {} real maps", levels.len());
    let ours = total_ms(our_command);
    let theirs = total_ms(peer_command);
    bench.beside(row, ours, PEER, theirs, "ms");
}

fn save_map(bench: &Bench, side: i32) -> PathBuf {
    let map = samples::map(MapKind::Orthogonal, side, &mut bench.random());
    samples::save(bench, &map)
}

fn our_command(bench: &Bench, level: &Path) -> Command {
    let mut command = bench.tilebeat();
    command.arg("render").arg(level).args(["-o", "ours.png"]);
    command
}

fn peer_command(bench: &Bench, level: &Path) -> Command {
    let mut command = Command::new(PEER);
    command
        .arg("--no-smoothing")
        .arg(level)
        .arg(bench.path("theirs.png"))
        .env("QT_QPA_PLATFORM", "offscreen");
    command
}

fn kilobytes(path: &Path) -> f64 {
    fs::metadata(path).map_or(0.0, |file| file.len() as f64 / 1e3)
}

fn find_tiled_files(path: &Path, found: &mut Vec<PathBuf>) {
    if let Ok(entries) = fs::read_dir(path) {
        for entry in entries.flatten() {
            find_tiled_files(&entry.path(), found);
        }
    } else if TILED_EXTENSIONS
        .iter()
        .any(|tiled| path.extension() == Some(tiled.as_ref()))
    {
        found.push(path.to_owned());
    }
}
