//! `tilebeat render` beside Tiled's `tmxrasterizer`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::samples::{self, Kind};
use crate::harness::{Bench, process_ms};

/// Names a folder of real Tiled maps, which is searched to any depth.
const CORPUS_VARIABLE: &str = "TILEBEAT_TILED_CORPUS";
const DEFAULT_CORPUS: &str = "../shared/tiled";

pub fn rows(bench: &Bench) {
    let ours = |level: &Path| {
        let mut command = bench.tilebeat();
        command.arg("render").arg(level).args(["-o", "ours.png"]);
        command
    };
    let theirs = |level: &Path| {
        let mut command = Command::new("tmxrasterizer");
        command
            .arg("--no-smoothing")
            .arg(level)
            .arg(bench.path("theirs.png"))
            .env("QT_QPA_PLATFORM", "offscreen");
        command
    };
    let works = |mut command: Command| {
        command
            .stderr(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    };
    let kilobytes =
        |name: &str| fs::metadata(bench.path(name)).map_or(0.0, |file| file.len() as f64 / 1e3);

    let [usual, large] = [256, 810].map(|side| {
        samples::saved(
            bench,
            &samples::map(Kind::Orthogonal, side, &mut bench.random()),
        )
    });
    bench.alone(
        "render an 810x810 map (168 megapixels)",
        process_ms(1, &mut ours(&large)),
        "ms",
    );
    if !works(theirs(&usual)) {
        bench.alone(
            "render a 256x256 map",
            process_ms(5, &mut ours(&usual)),
            "ms",
        );
        return bench.skipped("render beside tmxrasterizer", "Tiled is not installed");
    }
    bench.beside(
        "render a 256x256 map",
        process_ms(5, &mut ours(&usual)),
        "tmxrasterizer",
        process_ms(1, &mut theirs(&usual)),
        "ms",
    );
    bench.beside(
        "the size of that picture",
        kilobytes("ours.png"),
        "tmxrasterizer",
        kilobytes("theirs.png"),
        "kB",
    );

    let corpus = env::var_os(CORPUS_VARIABLE).map_or(DEFAULT_CORPUS.into(), PathBuf::from);
    let mut levels = corpus
        .canonicalize()
        .map_or(Vec::new(), |corpus| tiled_files(&corpus));
    // Tilesets are JSON too, and an older Tiled cannot read every map.
    levels.retain(|level| works(ours(level)) && works(theirs(level)));
    if levels.is_empty() {
        return bench.skipped(
            "render real maps",
            format_args!("set {CORPUS_VARIABLE} to a folder of them"),
        );
    }
    let total = |command: &dyn Fn(&Path) -> Command| {
        levels
            .iter()
            .map(|level| process_ms(1, &mut command(level)))
            .sum()
    };
    bench.beside(
        format!("render {} real maps", levels.len()),
        total(&ours),
        "tmxrasterizer",
        total(&theirs),
        "ms",
    );
}

fn tiled_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flatten()
            .flat_map(|entry| tiled_files(&entry.path()))
            .collect(),
        Err(_)
            if ["tmx", "tmj", "json", "world"].contains(&&*tilebeat::formats::extension(path)) =>
        {
            vec![path.to_owned()]
        }
        Err(_) => Vec::new(),
    }
}
