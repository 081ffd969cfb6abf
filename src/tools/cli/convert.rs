//! `tilebeat convert`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;
use std::sync::Arc;

use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::{editor_audio, output};
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, absolute, chart, extension, level};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{GameFiles, songs, write_atomically};
use crate::content::model::chart::{BeatCorrection, Song};
use crate::content::model::map::{Map, Value};
use crate::game::course::{Course, KIT, Landscape, moves_of, to_level};
use crate::tools::import::BPM_RANGE;

/// Convert a level or a chart to another format
#[derive(clap::Args)]
#[command(after_help = "\
What the target cannot hold is refused, and nothing is written. Names, sizes and the like that it has no place for \
are left out with a warning.

Examples:
  tilebeat convert maps/starter.tmx starter.tmj
  tilebeat convert maps/hangar hangar.tmx     a folder of CSV layers, to edit in Tiled
  tilebeat convert maps/starter.tmx layers/   one CSV file for each tile layer
  tilebeat convert song.ogg song.sm           chart a recording
  tilebeat convert song.sm song.osu --chart 2
  tilebeat convert song.sm song.tmx           the level of a run through it")]
pub(crate) struct ConvertArguments {
    /// The level or chart to read
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write. A level: .tmx, .tmj, .csv, .stg, .map, or a folder ending in /. A chart: .sm, .osu, .tja, .csv
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Read IN as this, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
    /// Convert only this chart of the file, counted from 0
    #[arg(long, value_name = "N")]
    chart: Option<usize>,
    /// Chart a recording at about this tempo; the exact one is found within 4% of it
    #[arg(long, value_name = "BPM", value_parser = parse_bpm)]
    bpm: Option<f64>,
    /// Chart a recording with the beat where the off-beat was heard
    #[arg(long)]
    off_beat: bool,
}

impl ConvertArguments {
    fn correction(&self) -> BeatCorrection {
        BeatCorrection {
            bpm: self.bpm,
            is_shifted: self.off_beat,
        }
    }
}

fn parse_bpm(text: &str) -> std::result::Result<f64, String> {
    let (slowest, fastest) = BeatCorrection::BPM_RANGE.into_inner();
    match text.parse() {
        Ok(bpm) if BeatCorrection::BPM_RANGE.contains(&bpm) => Ok(bpm),
        _ => Err(format!("a tempo is a number from {slowest} to {fastest}")),
    }
}

/// Converts. Nothing is written until every output has passed the guard.
pub(crate) fn run(arguments: &ConvertArguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    if arguments.correction() != BeatCorrection::default() && !chart::is_recording(&arguments.input)
    {
        let error = Diagnostic::error("this is no recording, so --bpm and --off-beat do not apply");
        return Err(error.in_file(&arguments.input).into());
    }
    match kind::stated_or_detected(arguments.kind, files, &arguments.input) {
        FileKind::Level => convert_level(arguments, files)?,
        FileKind::Chart if is_tiled_map(&arguments.output) => convert_to_run(arguments, files)?,
        FileKind::Chart => convert_chart(arguments, files)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn convert_level(arguments: &ConvertArguments, files: &GameFiles) -> Result<()> {
    if arguments.chart.is_some() {
        let error = Diagnostic::error("this is a level, so --chart does not apply");
        return Err(error.in_file(&arguments.input));
    }
    let map = Arc::new(level::read(files, &arguments.input)?);
    write_level(&map, CommandInput::Map(Arc::clone(&map)), arguments, files)
}

fn is_tiled_map(path: &Path) -> bool {
    ["tmx", "tmj"].contains(&extension(path).as_str())
}

/// Writes the course of a run through a chart as a level.
fn convert_to_run(arguments: &ConvertArguments, files: &GameFiles) -> Result<()> {
    let path = &arguments.input;
    let song = read_song(arguments, files)?;
    let source = chart::nth_chart(&song, arguments.chart.unwrap_or(0));
    let source = source.map_err(|error| error.in_file(path))?;
    let course = Course::new(&moves_of(source), source, &song.title)?;
    let landscape = Landscape::new(&course, level::read(files, Path::new(KIT))?)?;
    let mut map = to_level(&course, landscape).with("title", song.title.as_str());
    let bpm = source.tempo.main_bpm(source.end());
    if let Some(bpm) = bpm.filter(|bpm| BPM_RANGE.contains(&(*bpm as f32))) {
        map = map.with("bpm", bpm);
    }
    let audio = songs::find_all_audio(files, slice::from_ref(source)).remove(0);
    if let Some(audio) = audio {
        match files.on_disk(&audio.path) {
            Some(music) => map = map.with("music", Value::File(absolute(&music).into())),
            None => {
                let message = "the level has no music, since this is built in or in an archive";
                output::report(&Diagnostic::warning(message).in_file(&audio.path));
            }
        }
    }
    output::report_all(&song.diagnostics);
    let input = CommandInput::Playable(path.clone(), FileKind::Chart);
    write_level(&map, input, arguments, files)
}

fn write_level(
    map: &Map,
    input: CommandInput,
    arguments: &ConvertArguments,
    files: &GameFiles,
) -> Result<()> {
    let converted = level::write(map, files, &arguments.output, &|path| files.on_disk(path))?;

    // The level is the output itself, or the files inside it if it is a folder.
    let kind_of = |path: &Path| {
        if path.starts_with(&arguments.output) {
            OutputKind::Level
        } else {
            OutputKind::Companion
        }
    };
    let mut guard = OutputGuard::new(files, vec![input]);
    for (path, _) in &converted.files {
        guard.check(path, kind_of(path))?;
    }
    output::report_all(&converted.warnings);
    for (path, bytes) in &converted.files {
        write_atomically(path, bytes)?;
        if kind_of(path) == OutputKind::Companion {
            let note = Diagnostic::note("written too, since the level needs it");
            output::report(&note.in_file(path));
        }
    }
    Ok(())
}

fn read_song(arguments: &ConvertArguments, files: &GameFiles) -> Result<Song> {
    chart::read_corrected(files, &arguments.input, &|_| arguments.correction())
}

fn convert_chart(arguments: &ConvertArguments, files: &GameFiles) -> Result<()> {
    let out = &arguments.output;
    let mut song = read_song(arguments, files)?;
    songs::retime(files, &mut song, out);
    let renderings = editor_audio::prepare(files, &mut song, out);
    let converted = chart::write(&song, out, arguments.chart)?;
    let input = CommandInput::Playable(arguments.input.clone(), FileKind::Chart);
    let mut guard = OutputGuard::new(files, vec![input]);
    guard.check(out, OutputKind::Chart)?;

    let mut companions = Vec::new();
    for rendering in renderings {
        let bytes = rendering.to_wav()?;
        // The other difficulties of a song are converted with the same audio.
        if files.read(&rendering.path).is_ok_and(|old| *old == *bytes) {
            continue;
        }
        guard.check(&rendering.path, OutputKind::Companion)?;
        companions.push((rendering.path, bytes));
    }
    output::report_all(&converted.warnings);
    for (path, bytes) in &companions {
        write_atomically(path, bytes)?;
        let note = Diagnostic::note("written too, since editors cannot play a score");
        output::report(&note.in_file(path));
    }
    write_atomically(out, converted.text.as_bytes())
}
