//! `tilebeat check`.

mod game;
mod jobs;
mod level_checker;
mod results;
mod target;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use rayon::prelude::*;

use self::jobs::{CheckJob, find_jobs};
use self::level_checker::{LevelCheckRequest, LevelChecker};
pub(super) use self::results::CheckResults;
use self::results::{CheckedAs, CheckedFile};
use super::flag_values::{parse_budget, parse_position};
use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::{output, tiled_project};
use crate::base::{Diagnostic, Result, Severity, Vec2};
use crate::content::formats::{Files, extension, keys, picture, sound};
use crate::content::library::kind::FileKind;
use crate::content::library::{Folders, GameFiles, locate, songs, write_atomically};
use crate::content::model::flags::GivenFlags;
use crate::game::classes::Class;
use crate::tools::solver::{CheckReport, Verdict};

/// Finds mistakes in games, levels and charts, and searches each level for a way to win it
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  tilebeat check my-game
  tilebeat check maps charts
  tilebeat check maps/starter.tmx --solution way.txt --map reach.png
  tilebeat check maps/starter.tmx --to 400,136")]
pub(crate) struct CheckArguments {
    /// Games, levels, charts, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    /// Save the keys that win the level, for `play --input`
    #[arg(long, value_name = "OUT")]
    solution: Option<PathBuf>,
    /// Save the keys that take this page, in place of those that win
    #[arg(long, value_name = "N", requires = "solution")]
    page: Option<u8>,
    /// Start with these flags too, such as `bass,drums`, or `all` that the story grants
    #[arg(long, value_name = "LIST")]
    flags: Option<GivenFlags>,
    /// Also win each level off the beat, measure its tightest jump, and try it by holding right and jumping
    #[arg(long)]
    playtest: bool,
    /// Draw where the hero can get to
    #[arg(long, value_name = "OUT.png")]
    map: Option<PathBuf>,
    /// Ask whether the hero can get to this point, in map pixels; goals and portals are passed by
    #[arg(long = "to", value_name = "X,Y", value_parser = parse_position, allow_hyphen_values = true)]
    target: Option<Vec2>,
    /// Search this many times as long as usual before giving up
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, value_parser = parse_budget)]
    budget: f64,
    /// Read each file as this kind, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
}

/// What is checked with the files of one game.
struct CheckGroup {
    files: GameFiles,
    jobs: Vec<CheckJob>,
    /// Whether the game itself was named, and not only some of its files.
    is_whole_game: bool,
}

impl CheckGroup {
    fn whole_game(files: GameFiles) -> Self {
        Self {
            jobs: game::find_jobs(&files),
            files,
            is_whole_game: true,
        }
    }

    fn levels(&self) -> impl Iterator<Item = &CheckJob> {
        self.jobs.iter().filter(|job| job.kind == FileKind::Level)
    }

    fn run(&self, arguments: &CheckArguments, classes: &[Class]) -> Result<Vec<CheckedFile>> {
        let levels: Vec<&Path> = self.levels().map(|job| job.path.as_path()).collect();
        let runner = JobRunner {
            arguments,
            files: &self.files,
            audio_folders: songs::AudioFolders::default(),
            level_checker: LevelChecker::new(
                &self.files,
                &levels,
                arguments.target,
                classes.to_vec(),
            )?,
        };
        let mut checked = runner.run_all(&self.jobs);
        if self.is_whole_game {
            let mut game_file = game::check_game_file(&self.files)?;
            for file in &mut checked {
                game_file.take_own_diagnostics(file);
            }
            checked.push(game_file);
        } else {
            checked.extend(game::warn_of_game_file(&self.files)?);
        }
        if self.files.game_folder().is_some() {
            for file in &mut checked {
                file.shorten_paths();
            }
        }
        Ok(checked)
    }
}

/// Checks everything in the paths, and fails if any of it has an error.
pub(crate) fn run(
    arguments: &CheckArguments,
    program: &Folders,
    classes: &[Class],
) -> anyhow::Result<ExitCode> {
    let groups = find_groups(arguments, &program.for_one_pass());
    let has_outputs = arguments.solution.is_some() || arguments.map.is_some();
    let levels = groups.iter().flat_map(CheckGroup::levels);
    let output_count = levels.filter(|job| job.gives_outputs).count();
    let job_count: usize = groups.iter().map(|group| group.jobs.len()).sum();
    if arguments.target.is_some() && (output_count != 1 || job_count != 1) {
        return Ok(output::wrong_call("--to needs exactly one level"));
    }
    let is_broken_game = |group: &CheckGroup| group.is_whole_game && game::is_broken(&group.files);
    if has_outputs && output_count != 1 && !groups.iter().any(is_broken_game) {
        return Ok(output::wrong_call(&format!(
            "--solution and --map need exactly one level, and there are {output_count}"
        )));
    }
    if groups
        .iter()
        .all(|group| group.jobs.is_empty() && !group.is_whole_game)
    {
        let first_path = arguments.paths[0].display();
        bail!("there is no level or chart in {first_path}");
    }
    for group in &groups {
        check_outputs(arguments, &group.files, &group.jobs)?;
    }

    let mut results = CheckResults(Vec::new());
    for group in &groups {
        tiled_project::update(&group.files);
        results.0.extend(group.run(arguments, classes)?);
    }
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

/// Checks the whole game that `files` belong to, searching `budget` times as long as usual for each win.
pub(super) fn check_game(
    files: &GameFiles,
    budget: f64,
    classes: &[Class],
) -> Result<CheckResults> {
    let arguments = CheckArguments {
        budget,
        ..CheckArguments::default()
    };
    let group = CheckGroup::whole_game(files.clone());
    Ok(CheckResults(group.run(&arguments, classes)?))
}

/// Paths in a row that are in the same game form one group, since their levels may lead to each other.
fn find_groups(arguments: &CheckArguments, program: &Folders) -> Vec<CheckGroup> {
    let mut groups: Vec<CheckGroup> = Vec::new();
    for path in &arguments.paths {
        let located = locate(program, path);
        let files = located.folders.files();
        let Some(path) = located.path else {
            groups.push(CheckGroup::whole_game(files));
            continue;
        };
        let jobs = find_jobs(&files, &path, arguments.kind);
        match groups.last_mut() {
            Some(last) if last.files.game_folder() == files.game_folder() => last.jobs.extend(jobs),
            _ => groups.push(CheckGroup {
                files,
                jobs,
                is_whole_game: false,
            }),
        }
    }
    groups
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
    audio_folders: songs::AudioFolders,
    level_checker: LevelChecker<'a>,
}

impl JobRunner<'_> {
    fn run_all(&self, jobs: &[CheckJob]) -> Vec<CheckedFile> {
        let progress = output::progress(jobs.len() as u64, "checking");
        let run_and_count = |job| {
            let checked = self.run(job);
            progress.inc(1);
            checked
        };
        // One job is not worth starting the thread pool for.
        if let [only] = jobs {
            return vec![run_and_count(only)];
        }
        jobs.par_iter().map(run_and_count).collect()
    }

    fn run(&self, job: &CheckJob) -> CheckedFile {
        let path = &job.path;
        let has_sound_name = sound::EXTENSIONS.contains(&extension(path).as_str());
        if has_sound_name && !self.files.is_folder(path) {
            return self.check_sound(path);
        }
        match job.kind {
            FileKind::Level => self.check_level(job),
            FileKind::Chart => {
                let diagnostics = songs::check_among(self.files, path, &self.audio_folders);
                CheckedFile::new(path, CheckedAs::Chart, diagnostics)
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

    fn check_level(&self, job: &CheckJob) -> CheckedFile {
        let path = &job.path;
        let request = LevelCheckRequest {
            budget: self.arguments.budget,
            playtests: self.arguments.playtest,
            draws: job.gives_outputs && self.arguments.map.is_some(),
            given: self.arguments.flags.as_ref(),
        };
        let mut report = match self.level_checker.check(path, request) {
            Ok(report) => report,
            Err(error) => return CheckedFile::new(path, CheckedAs::Level, vec![error]),
        };
        if job.gives_outputs
            && let Err(error) = self.write_outputs(&report)
        {
            report.diagnostics.push(error);
        }
        if job.must_be_won && matches!(report.verdict, Verdict::NoGoal) {
            let warning =
                Diagnostic::warning("the game cannot go on past a level that has no goal");
            report.diagnostics.push(warning.in_file(path));
        }
        let mut checked = CheckedFile::new(path, CheckedAs::Level, report.diagnostics);
        checked.set_verdict(&report.verdict, &report.ways_to_pages);
        if let Some(target) = self.arguments.target {
            checked.tell_as_way_to(target, &report.verdict);
        }
        checked
    }

    /// The input file that `--solution` asks for, if such keys were found.
    fn solution_text(&self, report: &CheckReport) -> Option<String> {
        if let Some(number) = self.arguments.page {
            let way = report
                .ways_to_pages
                .iter()
                .find(|way| way.number == number)?;
            return Some(keys::write_with_flags(&way.keys, Some(&GivenFlags::All)));
        }
        let Verdict::Won { keys, .. } = &report.verdict else {
            return None;
        };
        Some(keys::write_with_flags(keys, self.arguments.flags.as_ref()))
    }

    fn write_outputs(&self, report: &CheckReport) -> Result<()> {
        if let Some(path) = &self.arguments.solution
            && let Some(text) = self.solution_text(report)
        {
            write_atomically(path, text.as_bytes())?;
        }
        if let Some(path) = &self.arguments.map
            && let Some(drawn) = &report.picture
        {
            write_atomically(path, &picture::encode_screenshot(drawn)?)?;
        }
        Ok(())
    }
}
