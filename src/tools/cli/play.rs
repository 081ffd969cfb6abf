//! `tilebeat play`, and `tilebeat` alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::guard::{Content, Guard};
use super::launch::{self, Ended};
use super::output;
use crate::base::{IVec2, Micros, ivec2, limits};
use crate::content::formats::{self, Files};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{Folders, GameFiles, write_atomically};
use crate::content::model::chart::Preset;
use crate::engine::main_loop::Game;
use crate::engine::render::{Frame, rasterise};
use crate::game::View;
use crate::game::app::level::{LevelChoice, LevelScene};
use crate::game::app::{App, PlayOptions, Scene, Services, rhythm, title};
use crate::game::classes::Class;
use crate::game::plan::{Overrides, StartAt};
use crate::tools::import;

/// Plays one level or chart
#[derive(clap::Args)]
// clap would make a group named after this type, which is also the name of the type that it is flattened into.
#[group(skip)]
#[command(after_help = "Examples:
  tilebeat play maps/starter.tmx
  tilebeat play charts/meadow/hard.tja --autoplay
  tilebeat play maps/meadow-1.tmx --input maps/meadow-1.tmx.keys --headless --json")]
pub struct Arguments {
    /// A level, a folder of CSV layers, a chart or a song's folder
    pub path: Option<PathBuf>,
    /// Take keys from a file, a line each: `0.5 down D`
    #[arg(long, value_name = "FILE", requires = "path")]
    input: Option<PathBuf>,
    /// Write the keys to such a file
    #[arg(long, value_name = "FILE", requires = "path")]
    record: Option<PathBuf>,
    /// No window or sound, as fast as possible; saves nothing
    #[arg(long, requires = "path")]
    headless: bool,
    /// Stop after this long
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Micros>,
    /// Save the last frame
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Print the end state
    #[arg(long, requires = "path")]
    json: bool,
    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "1152x648", value_parser = size)]
    size: IVec2,
    /// Screen pixels for each map pixel
    #[arg(long, value_name = "Z", value_parser = zoom)]
    zoom: Option<f32>,
    /// Frame cap with vsync off; 0 is uncapped
    #[arg(long, value_name = "N")]
    fps: Option<u32>,
    /// Which chart of the file, from 0
    #[arg(long, value_name = "N")]
    chart: Option<usize>,
    /// Let the game play the chart
    #[arg(long)]
    autoplay: bool,
    /// The hit windows to judge the chart by
    #[arg(long)]
    preset: Option<Preset>,
    /// What the file is, where that is not to be guessed
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
    /// How the level is seen, where that is not to be guessed
    #[arg(long)]
    view: Option<View>,
    /// Start at the object with this id or name
    #[arg(long, value_name = "OBJECT")]
    from_object: Option<String>,
}

fn seconds(text: &str) -> Result<Micros, String> {
    let most = limits::SONG_SECONDS.max as f64;
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.0..=most).contains(seconds));
    seconds
        .map(Micros::from_seconds)
        .ok_or_else(|| format!("expected seconds from 0 to {most}"))
}

fn size(text: &str) -> Result<IVec2, String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (16..=8192).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(ivec2(side(width)?, side(height)?)));
    size.ok_or_else(|| "expected a size such as 1280x720, each side from 16 to 8192".into())
}

fn zoom(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|zoom| (0.001..=64.0).contains(zoom))
        .ok_or_else(|| "expected a number from 0.001 to 64".into())
}

pub fn run(
    arguments: &Arguments,
    folders: Folders,
    classes: Vec<Class>,
) -> anyhow::Result<ExitCode> {
    guard_outputs(arguments, &folders.files())?;
    let start = |mut services: Services| {
        services.classes = classes;
        let scene = match &arguments.path {
            Some(path) => first_scene(arguments, path, &mut services)?,
            None => {
                make_shelves(&mut services);
                title::scene(&mut services)
            }
        };
        Ok(App::new(services, scene))
    };
    let ended = if arguments.headless {
        let levels = import::level_source(folders.files());
        launch::headless(start(Services::headless(folders, levels)?)?, arguments.size)
    } else {
        // A level or song counts its own seconds.
        let time_limit = if arguments.path.is_none() {
            arguments.seconds
        } else {
            None
        };
        launch::windowed(folders, arguments.size, arguments.fps, time_limit, start)?
    };
    write_results(arguments, ended)
}

fn guard_outputs(arguments: &Arguments, files: &GameFiles) -> anyhow::Result<()> {
    if arguments.record.is_none() && arguments.screenshot.is_none() {
        return Ok(());
    }
    let mut guard = Guard::new(files);
    if let Some(path) = &arguments.path {
        guard.protect(
            path,
            arguments.kind.unwrap_or_else(|| kind::detect(files, path)),
        );
    }
    if let Some(input) = &arguments.input {
        guard.protect_file(input);
    }
    guard.allow(arguments.record.as_deref(), Content::Keys)?;
    guard.allow(arguments.screenshot.as_deref(), Content::Png)?;
    Ok(())
}

fn first_scene(
    arguments: &Arguments,
    path: &Path,
    services: &mut Services,
) -> anyhow::Result<Box<dyn Scene>> {
    let read_input = |input: &PathBuf| formats::keys::read(&services.files.read(input)?, input);
    let mut options = PlayOptions {
        direct: arguments.json || arguments.headless || arguments.input.is_some(),
        input: arguments.input.as_ref().map(read_input).transpose()?,
        records: arguments.record.is_some(),
        seconds: arguments.seconds,
        chart: arguments.chart,
        autoplay: arguments.autoplay,
        preset: arguments.preset,
        zoom: arguments.zoom,
    };
    if arguments
        .kind
        .unwrap_or_else(|| kind::detect(&*services.files, path))
        == FileKind::Chart
    {
        return Ok(rhythm::play(path, &options, services)?);
    }
    if arguments.headless && options.seconds.is_none() {
        options.seconds = Some(
            options
                .input
                .iter()
                .flatten()
                .last()
                .map_or(Micros::ZERO, |event| event.time),
        );
    }

    // With no object selected, Tiled passes its variable's name.
    let object = arguments
        .from_object
        .as_ref()
        .filter(|object| *object != "%objectid");
    let start = object.map(|object| {
        object
            .parse()
            .map_or_else(|_| StartAt::Named(object.clone()), StartAt::Object)
    });
    let choice = LevelChoice {
        overrides: Overrides {
            view: arguments.view,
            start,
        },
        ..LevelChoice::at(path)
    };
    Ok(Box::new(LevelScene::open_now(choice, options, services)?))
}

/// On a first run, makes the user's `maps/` and `charts/` and says where they are.
fn make_shelves(services: &mut Services) {
    let [maps, charts] = ["maps", "charts"].map(|shelf| services.folders.data.join(shelf));
    if !maps.exists()
        && fs::create_dir_all(&maps)
            .and(fs::create_dir_all(&charts))
            .is_ok()
    {
        let welcome = format!(
            "Your own levels go in {}, and songs in {}",
            maps.display(),
            charts.display()
        );
        output::tell(&welcome);
        services.notify(welcome);
    }
}

/// Writes each result even if another fails, since a play cannot be had again.
fn write_results(
    arguments: &Arguments,
    Ended {
        mut app,
        size,
        times,
    }: Ended,
) -> anyhow::Result<ExitCode> {
    let mut failures = Vec::new();
    let report = app.report();
    if let (Some(path), Some(report)) = (&arguments.record, &report) {
        let text = formats::keys::write(&report.keys);
        let written = app
            .check_recording()
            .and_then(|()| write_atomically(path, text.as_bytes()));
        failures.extend(written.err().map(|error| error.in_file(path)));
    }
    if let Some(path) = &arguments.screenshot {
        let mut frame = Frame::new(size);
        app.draw(&mut frame);
        let png = formats::picture::encode_screenshot(&rasterise(&frame));
        failures.extend(png.and_then(|png| write_atomically(path, &png)).err());
    }
    for failure in &failures {
        output::report(failure);
    }
    if arguments.json
        && let Some(mut report) = report
    {
        report.state["frames"] = times.json();
        output::print_json(&report.state)?;
    }
    Ok(if failures.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
