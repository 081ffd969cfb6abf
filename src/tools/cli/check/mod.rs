//! `tilebeat check`.

mod jobs;
mod level_checker;
mod results;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use rayon::prelude::*;

use self::jobs::{CheckJob, find_jobs};
use self::level_checker::LevelChecker;
use self::results::{CheckResults, CheckedAs, CheckedFile};
use super::flag_values::parse_budget;
use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::output;
use crate::base::{Result, Severity};
use crate::content::formats::{Files, extension, keys, picture, sound};
use crate::content::library::kind::FileKind;
use crate::content::library::{GameFiles, songs, write_atomically};
use crate::game::classes::Class;
use crate::tools::solver::{CheckReport, Verdict};

/// The exit code for a wrong call, which clap uses too.
const WRONG_CALL: u8 = 2;

/// Finds mistakes in levels and charts, and searches each level for a way to win it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat check maps charts
  tilebeat check maps/starter.tmx --solution way.txt --map reach.png")]
pub(crate) struct CheckArguments {
    /// Levels, charts, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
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
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, value_parser = parse_budget)]
    budget: f64,
    /// Read each file as this kind, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
}

/// Checks everything in the paths, and fails if any of it has an error.
pub(crate) fn run(
    arguments: &CheckArguments,
    files: &GameFiles,
    classes: Vec<Class>,
) -> anyhow::Result<ExitCode> {
    let mut jobs = Vec::new();
    for path in &arguments.paths {
        jobs.extend(find_jobs(files, path, arguments.kind));
    }
    let level_jobs = jobs.iter().filter(|job| job.kind == FileKind::Level);
    let levels: Vec<&Path> = level_jobs.map(|job| job.path.as_path()).collect();
    let has_outputs = arguments.solution.is_some() || arguments.map.is_some();
    if has_outputs && levels.len() != 1 {
        output::tell(&format!(
            "error: --solution and --map need exactly one level, and there are {}",
            levels.len()
        ));
        return Ok(ExitCode::from(WRONG_CALL));
    }
    if jobs.is_empty() {
        let first_path = arguments.paths[0].display();
        bail!("there is no level or chart in {first_path}");
    }
    check_outputs(arguments, files, &jobs)?;

    let runner = JobRunner {
        arguments,
        files,
        level_checker: LevelChecker::new(files, &levels, classes)?,
    };
    let results = runner.run_all(&jobs);
    if arguments.json {
        results.print_json()?;
    } else {
        results.print_text()?;
    }
    if results.count(Severity::Error) > 0 {
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn check_outputs(arguments: &CheckArguments, files: &GameFiles, jobs: &[CheckJob]) -> Result<()> {
    let to_input = |job: &CheckJob| CommandInput::Playable(job.path.clone(), job.kind);
    let mut guard = OutputGuard::new(files, jobs.iter().map(to_input).collect());
    if let Some(path) = &arguments.solution {
        guard.check(path, OutputKind::Keys)?;
    }
    if let Some(path) = &arguments.map {
        guard.check(path, OutputKind::Png)?;
    }
    Ok(())
}

struct JobRunner<'a> {
    arguments: &'a CheckArguments,
    files: &'a GameFiles,
    level_checker: LevelChecker<'a>,
}

impl JobRunner<'_> {
    fn run_all(&self, jobs: &[CheckJob]) -> CheckResults {
        let progress = output::progress(jobs.len() as u64, "checking");
        let run_and_count = |job| {
            let checked = self.run(job);
            progress.inc(1);
            checked
        };
        // One job is not worth starting the thread pool for.
        if let [only] = jobs {
            return CheckResults(vec![run_and_count(only)]);
        }
        CheckResults(jobs.par_iter().map(run_and_count).collect())
    }

    fn run(&self, job: &CheckJob) -> CheckedFile {
        let path = &job.path;
        let has_sound_name = sound::EXTENSIONS.contains(&extension(path).as_str());
        if has_sound_name && !self.files.is_folder(path) {
            return self.check_sound(path);
        }
        match job.kind {
            FileKind::Level => self.check_level(path),
            FileKind::Chart => {
                CheckedFile::new(path, CheckedAs::Chart, songs::check(self.files, path))
            }
        }
    }

    fn check_sound(&self, path: &Path) -> CheckedFile {
        let diagnostics = match sound::read(self.files, path) {
            Ok(_) => Vec::new(),
            Err(error) => vec![error],
        };
        CheckedFile::new(path, CheckedAs::Sound, diagnostics)
    }

    fn check_level(&self, path: &Path) -> CheckedFile {
        let draws = self.arguments.map.is_some();
        let mut report = match self.level_checker.check(path, self.arguments.budget, draws) {
            Ok(report) => report,
            Err(error) => return CheckedFile::new(path, CheckedAs::Level, vec![error]),
        };
        if let Err(error) = self.write_outputs(&report) {
            report.diagnostics.push(error);
        }
        let mut checked = CheckedFile::new(path, CheckedAs::Level, report.diagnostics);
        checked.set_verdict(&report.verdict);
        checked
    }

    fn write_outputs(&self, report: &CheckReport) -> Result<()> {
        if let Some(path) = &self.arguments.solution
            && let Verdict::Won { keys, .. } = &report.verdict
        {
            write_atomically(path, keys::write(keys).as_bytes())?;
        }
        if let Some(path) = &self.arguments.map
            && let Some(drawn) = &report.picture
        {
            write_atomically(path, &picture::encode_screenshot(drawn)?)?;
        }
        Ok(())
    }
}
