//! `tilebeat check`.

mod levels;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use rayon::prelude::*;
use serde::Serialize;

use self::levels::LevelChecker;
use super::guard::{Content, Guard};
use super::inspect::counted;
use super::output;
use crate::base::{Diagnostic, Result, Severity, printable};
use crate::content::formats::{Files, FolderEntry, chart, extension, keys, level, picture, sound};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{GameFiles, songs, write_atomically};
use crate::game::classes::Class;
use crate::tools::solver::Verdict;

/// A link may lead back to a folder above it.
const MAX_DEPTH: usize = 8;

/// Finds mistakes in levels and charts, and searches each level for a way to win it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat check maps charts
  tilebeat check maps/starter.tmx --solution way.txt --map reach.png")]
pub struct Arguments {
    /// Levels, charts, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    /// Save the keys that win the level, for `play --input`
    #[arg(long, value_name = "OUT")]
    solution: Option<PathBuf>,
    /// Draw where the hero can get to
    #[arg(long, value_name = "OUT.png")]
    map: Option<PathBuf>,
    /// Search this many times as long as usual before giving up
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, value_parser = times)]
    budget: f64,
    /// Read each file as this kind, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
}

#[derive(Serialize)]
struct Summary<'a> {
    errors: usize,
    warnings: usize,
    files: &'a [Checked],
    findings: Vec<Finding<'a>>,
}

#[derive(Serialize)]
struct Checked {
    path: String,
    kind: &'static str,
    /// For a level that could be read.
    verdict: Option<&'static str>,
    #[serde(skip)]
    outcome: String,
    #[serde(skip)]
    found: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Finding<'a> {
    severity: Severity,
    file: String,
    place: String,
    message: &'a str,
}

fn times(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|times| (0.0..=1e6).contains(times))
        .ok_or("expected a number from 0 to 1000000")
}

pub fn run(
    arguments: &Arguments,
    files: &GameFiles,
    classes: Vec<Class>,
) -> anyhow::Result<ExitCode> {
    let jobs: Vec<_> = arguments
        .paths
        .iter()
        .flat_map(|path| jobs_in(files, path, arguments.kind))
        .collect();
    let levels: Vec<&Path> = jobs
        .iter()
        .filter(|(_, kind)| *kind == FileKind::Level)
        .map(|(path, _)| &**path)
        .collect();
    if levels.len() != 1 && (arguments.solution.is_some() || arguments.map.is_some()) {
        eprintln!(
            "error: --solution and --map need exactly one level, and there are {}",
            levels.len()
        );
        return Ok(ExitCode::from(2));
    }
    if jobs.is_empty() {
        bail!(
            "there is no level or chart in {}",
            arguments.paths[0].display()
        );
    }
    guard_outputs(files, &jobs, arguments)?;
    let checker = LevelChecker::new(files, &levels, classes)?;
    let progress = output::progress(jobs.len() as u64, "checking");
    let check = |(path, kind): &(PathBuf, FileKind)| {
        let checked = check_one(files, &checker, path, *kind, arguments);
        progress.inc(1);
        checked
    };
    let checked: Vec<Checked> = if jobs.len() == 1 {
        jobs.iter().map(check).collect()
    } else {
        jobs.par_iter().map(check).collect()
    };
    drop(progress);
    let found = || checked.iter().flat_map(|checked| &checked.found);
    let count = |severity| {
        found()
            .filter(|finding| finding.severity == severity)
            .count()
    };
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    found()
        .filter(|finding| !arguments.json || finding.is_error())
        .for_each(output::report);
    if arguments.json {
        let findings = found().map(
            |Diagnostic {
                 severity,
                 file,
                 place,
                 message,
             }| Finding {
                severity: *severity,
                file: file.display().to_string(),
                place: place.to_string(),
                message,
            },
        );
        output::print_json(&Summary {
            errors,
            warnings,
            files: &checked,
            findings: findings.collect(),
        })?;
    } else {
        output::print(|out| {
            checked.iter().try_for_each(|checked| {
                writeln!(out, "{}: {}", printable(&checked.path), checked.outcome)
            })?;
            writeln!(
                out,
                "{}, {}",
                counted(errors, "error"),
                counted(warnings, "warning")
            )
        })?;
    }
    Ok(if errors == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn guard_outputs(
    files: &GameFiles,
    jobs: &[(PathBuf, FileKind)],
    arguments: &Arguments,
) -> Result<()> {
    let mut guard = Guard::new(files);
    for (path, kind) in jobs {
        guard.protect(path, *kind);
    }
    guard.allow(arguments.solution.as_deref(), Content::Keys)?;
    guard.allow(arguments.map.as_deref(), Content::Png)
}

/// Each level in `path`, and its charts, which are checked a whole folder at a time.
fn jobs_in(files: &GameFiles, path: &Path, asked: Option<FileKind>) -> Vec<(PathBuf, FileKind)> {
    let own_kind = || asked.unwrap_or_else(|| kind::detect(files, path));
    if !files.is_folder(path) {
        return vec![(path.to_owned(), own_kind())];
    }
    let mut levels = if level::is_layer_folder(files, path) {
        vec![path.to_owned()]
    } else {
        level::list(files, path)
    };
    levels.retain(|level| asked.unwrap_or_else(|| kind::detect(files, level)) == FileKind::Level);
    let charts = if asked == Some(FileKind::Level) {
        Vec::new()
    } else {
        charts_in(files, path, &levels)
    };
    let levels = levels.into_iter().map(|level| (level, FileKind::Level));
    levels
        .chain(charts.into_iter().map(|charts| (charts, FileKind::Chart)))
        .collect()
}

/// The chart files in `folder`, and the largest folders there that hold charts but none of `levels`.
fn charts_in(files: &GameFiles, folder: &Path, levels: &[PathBuf]) -> Vec<PathBuf> {
    if !levels.iter().any(|level| level.starts_with(folder)) {
        return Vec::from_iter(holds_charts(files, folder, 0).then(|| folder.to_owned()));
    }
    let others = files
        .list(folder)
        .into_iter()
        .filter(|entry| !levels.iter().any(|level| entry.path.starts_with(level)));
    let charts = others.flat_map(|FolderEntry { path, is_folder }| match is_folder {
        true => charts_in(files, &path, levels),
        false => Vec::from_iter(is_chart(files, &path).then_some(path)),
    });
    charts.collect()
}

fn holds_charts(files: &GameFiles, folder: &Path, depth: usize) -> bool {
    files
        .list(folder)
        .iter()
        .any(|entry| match entry.is_folder {
            true => depth < MAX_DEPTH && holds_charts(files, &entry.path, depth + 1),
            false => is_chart(files, &entry.path),
        })
}

fn is_chart(files: &GameFiles, path: &Path) -> bool {
    chart::is_listed(files, path) && kind::detect(files, path) == FileKind::Chart
}

fn check_one(
    files: &GameFiles,
    checker: &LevelChecker<'_>,
    path: &Path,
    kind: FileKind,
    arguments: &Arguments,
) -> Checked {
    let mut checked = Checked {
        path: path.display().to_string(),
        kind: "level",
        verdict: None,
        outcome: String::new(),
        found: Vec::new(),
    };
    match kind {
        _ if sound::EXTENSIONS.contains(&extension(path).as_str()) && !files.is_folder(path) => {
            (checked.kind, checked.found) =
                ("sound", Vec::from_iter(sound::read(files, path).err()));
        }
        FileKind::Chart => (checked.kind, checked.found) = ("chart", songs::check(files, path)),
        FileKind::Level => {
            let failure = check_level(checker, path, arguments, &mut checked).err();
            checked.found.extend(failure);
        }
    }
    let errors = checked
        .found
        .iter()
        .filter(|finding| finding.is_error())
        .count();
    checked.outcome = match (checked.outcome.is_empty(), errors) {
        (true, 0) => "no errors".to_owned(),
        (true, _) => counted(errors, "error"),
        (false, 0) => checked.outcome,
        (false, _) => format!("{}; {}", counted(errors, "error"), checked.outcome),
    };
    checked
}

fn check_level(
    checker: &LevelChecker<'_>,
    path: &Path,
    arguments: &Arguments,
    checked: &mut Checked,
) -> Result<()> {
    let report = checker.check(path, arguments.budget, arguments.map.is_some())?;
    checked.found.extend(report.diagnostics);
    (checked.verdict, checked.outcome) = (Some(report.verdict.word()), report.verdict.to_string());
    if let (Some(out), Verdict::Won { keys, .. }) = (&arguments.solution, &report.verdict) {
        write_atomically(out, keys::write(keys).as_bytes())?;
    }
    if let (Some(out), Some(drawn)) = (&arguments.map, &report.picture) {
        write_atomically(out, &picture::encode_screenshot(drawn)?)?;
    }
    Ok(())
}
