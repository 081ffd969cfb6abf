//! `tilebeat play`, and `tilebeat` alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::flag_values::{parse_rate, parse_seconds, parse_size, parse_zoom};
use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::launch::{self, FinishedRun};
use super::output;
use super::tiled_project;
use crate::base::{Diagnostic, IVec2, Micros, Result};
use crate::content::formats::{Files, absolute, keys, picture};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{
    Folders, GameFiles, Located, default_game, first_level, locate, read_art, read_game,
    write_atomically,
};
use crate::content::model::chart::{Preset, Rate};
use crate::content::model::flags::GivenFlags;
use crate::content::model::input::KeyEvent;
use crate::engine::main_loop::Game;
use crate::engine::render::{Frame, rasterise};
use crate::game::View;
use crate::game::app::level::LevelScene;
use crate::game::app::{App, PlayOptions, PlayReport, Scene, Services, rhythm, title};
use crate::game::classes::Class;
use crate::game::plan::{Overrides, StartAt};
use crate::game::playthrough::LevelChoice;
use crate::game::rhythm::SongStyle;
use crate::tools::import;

/// What Tiled passes for `--from-object` when no object is selected: the name of its variable.
const NO_OBJECT_SELECTED: &str = "%objectid";

/// Plays a game, or one level or chart
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat play my-game
  tilebeat play maps/starter.tmx
  tilebeat play charts/meadow/hard.tja --autoplay
  tilebeat play charts/meadow/normal.csv --run
  tilebeat play maps/meadow-1.tmx --input maps/meadow-1.tmx.keys --headless --json")]
pub(crate) struct PlayArguments {
    /// A game's folder, a level, a folder of CSV layers, a chart or a song's folder
    pub path: Option<PathBuf>,
    /// Take keys from a file, a line each: `0.5 down D`
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write the keys to such a file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// No window or sound, as fast as possible; saves nothing
    #[arg(long)]
    headless: bool,
    /// Stop after this long
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Micros>,
    /// Save the last frame
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Print the end state
    #[arg(long)]
    json: bool,
    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "1152x648", value_parser = parse_size)]
    size: IVec2,
    /// Screen pixels for each map pixel
    #[arg(long, value_name = "Z", value_parser = parse_zoom)]
    zoom: Option<f32>,
    /// Frame cap with vsync off; 0 is uncapped
    #[arg(long, value_name = "N")]
    fps: Option<u32>,
    /// Which chart of the file, from 0
    #[arg(long, value_name = "N")]
    chart: Option<usize>,
    /// Play the chart as a level that the hero runs through
    #[arg(long)]
    run: bool,
    /// Let the game play the chart
    #[arg(long)]
    autoplay: bool,
    /// Whose rules to judge the chart by
    #[arg(long)]
    preset: Option<Preset>,
    /// How fast the song plays, from 0.5 to 2
    #[arg(long, value_name = "R", value_parser = parse_rate)]
    rate: Option<Rate>,
    /// Swap the chart's left and right
    #[arg(long)]
    mirror: bool,
    /// Go on when the life bar is empty
    #[arg(long)]
    no_fail: bool,
    /// What the file is, where that is not to be guessed
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
    /// How the level is seen, where that is not to be guessed
    #[arg(long)]
    view: Option<View>,
    /// Start at the object with this id or name
    #[arg(long, value_name = "OBJECT")]
    from_object: Option<String>,
    /// Start the level with these flags, such as `bass,drums`, or `all` that the story grants
    #[arg(long, value_name = "LIST")]
    flags: Option<GivenFlags>,
}

impl PlayArguments {
    /// Whether a flag asks for a play, so that a game starts at its first level and not at its title screen.
    fn skips_title(&self) -> bool {
        self.input.is_some() || self.record.is_some() || self.headless || self.json
    }
}

/// Plays, and then writes the outputs that were asked for.
pub(crate) fn run(
    arguments: &PlayArguments,
    program: &Folders,
    classes: Vec<Class>,
) -> anyhow::Result<ExitCode> {
    let Located { folders, mut path } = match &arguments.path {
        Some(path) => locate(program, path),
        None => Located {
            folders: default_game(program),
            path: None,
        },
    };
    let files = folders.files();
    if path.is_none() && arguments.skips_title() {
        if files.game_folder().is_none() {
            return Ok(output::wrong_call(
                "--input, --record, --headless and --json need the PATH of a game, a level or a chart",
            ));
        }
        let game = read_game(&files, &read_art(&files)?)?;
        path = Some(first_level(&game, &files)?);
    }
    let path = path.as_deref();

    check_outputs(arguments, path, &files)?;
    let start = |services| start_app(arguments, path, services, classes);
    let finished = if arguments.headless {
        let levels = import::level_source(files);
        let app = start(Services::headless(folders, levels)?)?;
        launch::headless(app, arguments.size)
    } else {
        tiled_project::update(&files);
        // A level or song counts its own seconds, so the main loop counts them only in the menus.
        let time_limit = match path {
            Some(_) => None,
            None => arguments.seconds,
        };
        launch::windowed(folders, arguments.size, arguments.fps, time_limit, start)?
    };
    write_outputs(arguments, finished)
}

fn check_outputs(arguments: &PlayArguments, path: Option<&Path>, files: &GameFiles) -> Result<()> {
    if arguments.record.is_none() && arguments.screenshot.is_none() {
        return Ok(());
    }
    let mut inputs = Vec::new();
    if let Some(path) = path {
        let kind = kind::stated_or_detected(arguments.kind, files, path);
        inputs.push(CommandInput::Playable(path.to_owned(), kind));
    }
    if let Some(path) = &arguments.input {
        inputs.push(CommandInput::File(absolute(path)));
    }
    let mut guard = OutputGuard::new(files, inputs);
    if let Some(path) = &arguments.record {
        guard.check(path, OutputKind::Keys)?;
    }
    if let Some(path) = &arguments.screenshot {
        guard.check(path, OutputKind::Png)?;
    }
    Ok(())
}

/// Starts with the level or chart at `path`, or else with the title screen.
fn start_app(
    arguments: &PlayArguments,
    path: Option<&Path>,
    mut services: Services,
    classes: Vec<Class>,
) -> anyhow::Result<App> {
    services.classes = classes;
    let scene = match (path, services.game.error.clone()) {
        (Some(path), game_error) => {
            services.diagnostics.extend(game_error);
            open_scene(arguments, path, &mut services)?
        }
        (None, Some(game_error)) => return Err(game_error.into()),
        (None, None) => {
            if services.files.game_folder().is_none() {
                create_content_folders(&mut services);
                warn_of_old_story(&mut services);
            }
            title::scene(&mut services)
        }
    };
    Ok(App::new(services, scene))
}

fn open_scene(
    arguments: &PlayArguments,
    path: &Path,
    services: &mut Services,
) -> Result<Box<dyn Scene>> {
    let mut options = play_options(arguments, &*services.files)?;
    let kind = kind::stated_or_detected(arguments.kind, &*services.files, path);
    if kind == FileKind::Chart {
        return rhythm::play(path, &options, services);
    }
    // Nothing else would end a level that is neither won nor lost.
    if arguments.headless && options.seconds.is_none() {
        options.seconds = Some(end_of_input(options.input.as_deref()));
    }
    let mut choice = LevelChoice::at(path);
    choice.overrides = Overrides {
        view: arguments.view,
        start: arguments.from_object.as_deref().and_then(start_at),
        ..Overrides::default()
    };
    let scene = LevelScene::open_now(choice, options, services)?;
    Ok(Box::new(scene))
}

fn play_options(arguments: &PlayArguments, files: &dyn Files) -> Result<PlayOptions> {
    let mut input = None;
    let mut flags = arguments.flags.clone();
    if let Some(path) = &arguments.input {
        let bytes = read_input(path, files)?;
        input = Some(keys::read(&bytes, path)?);
        flags = flags.or(keys::read_flags(&bytes, path)?);
    }
    Ok(PlayOptions {
        direct: arguments.json || arguments.headless || input.is_some(),
        input,
        flags,
        records: arguments.record.is_some(),
        seconds: arguments.seconds,
        chart: arguments.chart,
        style: if arguments.run {
            SongStyle::Run
        } else {
            SongStyle::Notes
        },
        autoplay: arguments.autoplay,
        preset: arguments.preset,
        rate: arguments.rate,
        mirror: arguments.mirror,
        no_fail: arguments.no_fail,
        zoom: arguments.zoom,
    })
}

/// The player has named this file, so even a packed game looks on disk first, and only then among its own files.
fn read_input(path: &Path, files: &dyn Files) -> Result<Vec<u8>> {
    let disk = GameFiles::default();
    let source = if disk.on_disk(path).is_some() {
        &disk
    } else {
        files
    };
    Ok(source.read(path)?.to_vec())
}

fn end_of_input(events: Option<&[KeyEvent]>) -> Micros {
    match events {
        Some([.., last]) => last.time,
        _ => Micros::ZERO,
    }
}

/// A number is an object's id, and anything else its name.
fn start_at(object: &str) -> Option<StartAt> {
    if object == NO_OBJECT_SELECTED {
        return None;
    }
    match object.parse() {
        Ok(id) => Some(StartAt::Object(id)),
        Err(_) => Some(StartAt::Named(object.to_owned())),
    }
}

/// On a first run, makes the user's `maps/` and `charts/` and says where they are.
fn create_content_folders(services: &mut Services) {
    let maps = services.folders.data.join("maps");
    let charts = services.folders.data.join("charts");
    if maps.exists() {
        return;
    }
    let made_maps = fs::create_dir_all(&maps).is_ok();
    let made_charts = fs::create_dir_all(&charts).is_ok();
    if made_maps && made_charts {
        let welcome = format!(
            "Your own levels go in {}, and songs in {}",
            maps.display(),
            charts.display()
        );
        output::tell(&welcome);
        services.notify(welcome);
    }
}

/// Earlier versions let this file replace the story.
fn warn_of_old_story(services: &mut Services) {
    if let Some(path) = services.files.on_disk(Path::new("assets/story.toml")) {
        let advice = "is no longer read; move it up one folder as game.toml, add title = \"tilebeat\", \
            and change [[stops]] to [[levels]]";
        services.show_diagnostic(Diagnostic::warning(advice).in_file(path));
    }
}

/// Writes each output even if another fails, since a play cannot be had again.
fn write_outputs(arguments: &PlayArguments, finished: FinishedRun) -> anyhow::Result<ExitCode> {
    let FinishedRun {
        mut app,
        size,
        times,
    } = finished;
    let wants_report = arguments.json || arguments.record.is_some();
    let report = if wants_report { app.report() } else { None };
    let mut exit_code = ExitCode::SUCCESS;
    if let Some(path) = &arguments.record
        && let Some(report) = &report
        && let Err(error) = write_recording(&app, report, path)
    {
        output::report(&error.in_file(path));
        exit_code = ExitCode::FAILURE;
    }
    if let Some(path) = &arguments.screenshot
        && let Err(error) = write_screenshot(&mut app, size, path)
    {
        output::report(&error);
        exit_code = ExitCode::FAILURE;
    }
    if arguments.json
        && let Some(mut report) = report
    {
        report.state["frames"] = times.json();
        output::print_json(&report)?;
    }
    Ok(exit_code)
}

fn write_recording(app: &App, report: &PlayReport, path: &Path) -> Result<()> {
    app.check_recording()?;
    let text = keys::write_with_flags(&report.keys, report.flags.as_ref());
    write_atomically(path, text.as_bytes())
}

fn write_screenshot(app: &mut App, size: IVec2, path: &Path) -> Result<()> {
    let mut frame = Frame::new(size);
    app.draw(&mut frame);
    let png = picture::encode_screenshot(&rasterise(&frame))?;
    write_atomically(path, &png)
}
