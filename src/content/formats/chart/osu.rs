//! Reads osu!mania's `.osu` files. Their times are in milliseconds.

use std::sync::Arc;

use super::builder::SongBuilder;
use super::limits::LANES;
use super::osu_keysounds::KeysoundReader;
use super::osu_scroll::{ScrollPoint, scroll_map};
use super::values::{
    excerpt, label, number, numbered_lines, preview_start, song_time, split_file_name, try_number,
};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::{
    Chart, Note, NoteKind, Omitted, Section, SongNames, SourceGame, TempoMap,
};

/// The games of osu!, by the value of `Mode`.
const MODES: [&str; 4] = ["osu!standard", "osu!taiko", "osu!catch", "osu!mania"];
const MANIA: usize = 3;
/// The lanes divide this range of x evenly.
pub(super) const FIELD_WIDTH: f64 = 512.0;

// The bits of a hit object's type.
pub(super) const TAP: u32 = 1;
const SLIDER: u32 = 2;
const SPINNER: u32 = 8;
pub(super) const HOLD: u32 = 128;

// What osu! assumes for values that a file leaves out.
const DEFAULT_CIRCLE_SIZE: usize = 5;
const DEFAULT_OVERALL_DIFFICULTY: f64 = 5.0;
const DEFAULT_SLIDER_MULTIPLIER: f64 = 1.4;

/// A timing point, with only what a slider's length depends on.
struct TimingPoint {
    ms: f64,
    beat_ms: f64,
    slider_speed: f64,
}

/// osu!'s word for a chart.
struct Beatmap<'a> {
    chart: Chart,
    mode: usize,
    /// The line that states the mode.
    mode_line: usize,
    /// Added to every time in the file.
    shift_ms: f64,
    slider_multiplier: f64,
    tempo: TempoMap,
    timing_points: Vec<TimingPoint>,
    scroll_points: Vec<ScrollPoint>,
    keysounds: KeysoundReader,
    has_hit_objects_section: bool,
    /// Lines with their numbers. They are read last, since any other section can change their meaning.
    hit_objects: Vec<(usize, &'a str)>,
}

pub(crate) fn read(text: &str, builder: &mut SongBuilder) -> Result<()> {
    let mut beatmap = Beatmap::new(version_shift_ms(text));
    beatmap.read_sections(text, builder)?;
    if !beatmap.has_hit_objects_section {
        let message = "there is no [HitObjects] section, so there are no notes";
        return Err(Diagnostic::error(message));
    }
    if beatmap.mode != MANIA {
        // Mistakes in its lines matter only to the game that it is for.
        builder.song.diagnostics.clear();
        let mode = MODES.get(beatmap.mode).unwrap_or(&"an unknown mode");
        let message = format!("this is a chart for {mode}; only osu!mania (Mode: 3) is played");
        builder.warn(beatmap.mode_line, message);
        return Ok(());
    }
    if beatmap.chart.lanes == 0 {
        let message = "CircleSize, the number of lanes, must be 1 or more";
        return Err(Diagnostic::error(message));
    }
    LANES.check(beatmap.chart.lanes as u64)?;

    for &(number, line) in &beatmap.hit_objects {
        match beatmap.read_hit_object(line, &mut builder.omitted) {
            Ok(note) => {
                builder
                    .add_note(note)
                    .map_err(|error| error.at_line(number))?;
                beatmap.keysounds.read_note(line);
            }
            Err(error) => builder.warn_skipped(number, &error),
        }
    }
    beatmap.chart.keysounds = beatmap.keysounds.finish(builder);
    let end = builder.notes_end().unwrap_or_default();
    beatmap.chart.scroll = Arc::new(scroll_map(beatmap.scroll_points, &beatmap.tempo, end));
    beatmap.chart.tempo = Arc::new(beatmap.tempo);
    builder.end_chart(beatmap.chart)
}

/// osu! plays files older than version 5 a little later.
fn version_shift_ms(text: &str) -> f64 {
    const OLD_FILE_SHIFT_MS: f64 = 24.0;
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    match first_line
        .strip_prefix("osu file format v")
        .and_then(try_number)
    {
        Some(version) if version < 5.0 => OLD_FILE_SHIFT_MS,
        _ => 0.0,
    }
}

/// Only the song list uses these settings. They are not written again, so they also count as omitted.
fn read_original_name(key: &str, value: &str, original: &mut SongNames) {
    match key {
        "titleunicode" => original.title = label(value),
        "artistunicode" => original.artist = label(value),
        _ => {}
    }
}

/// Reads event 0, the background: `0,0,"picture.jpg",0,0`. The quotes are optional.
fn background_name(line: &str) -> Option<String> {
    let (name, _offset) = split_file_name(line.splitn(3, ',').nth(2)?);
    let name = label(name);
    if name.is_empty() { None } else { Some(name) }
}

fn without_comment(line: &str) -> &str {
    // Hardly any line has a slash, and one character is quicker to look for than two.
    if !line.contains('/') {
        return line;
    }
    match line.split_once("//") {
        Some((before, _)) => before.trim_end(),
        None => line,
    }
}

/// The first `N` comma-separated fields of a line. Those that it lacks are empty.
fn fields<const N: usize>(line: &str) -> [&str; N] {
    let mut fields = [""; N];
    for (field, text) in fields.iter_mut().zip(line.split(',')) {
        *field = text;
    }
    fields
}

impl<'a> Beatmap<'a> {
    fn new(shift_ms: f64) -> Self {
        Self {
            chart: Chart {
                lanes: DEFAULT_CIRCLE_SIZE,
                overall_difficulty: Some(DEFAULT_OVERALL_DIFFICULTY),
                source_game: SourceGame::Osu,
                ..Chart::default()
            },
            mode: 0,
            mode_line: 1,
            shift_ms,
            slider_multiplier: DEFAULT_SLIDER_MULTIPLIER,
            tempo: TempoMap::default(),
            timing_points: Vec::new(),
            scroll_points: Vec::new(),
            keysounds: KeysoundReader::default(),
            has_hit_objects_section: false,
            hit_objects: Vec::new(),
        }
    }

    fn read_sections(&mut self, text: &'a str, builder: &mut SongBuilder) -> Result<()> {
        let mut section = String::new();
        for (number, line) in numbered_lines(text) {
            let line = line.trim();
            if line.starts_with("//") {
                builder.song.omitted.add("comments");
            } else if line.starts_with('[') && line.ends_with(']') {
                section = excerpt(line).to_ascii_lowercase();
                self.has_hit_objects_section |= section == "[hitobjects]";
            } else if !line.is_empty() {
                self.read_line(&section, number, line, builder)?;
            }
        }
        Ok(())
    }

    fn read_line(
        &mut self,
        section: &str,
        number: usize,
        line: &'a str,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        match section {
            "[hitobjects]" => self.hit_objects.push((number, without_comment(line))),
            "[general]" | "[metadata]" | "[difficulty]" => {
                if let Err(error) = self.read_setting(number, line, builder) {
                    builder.warn_skipped(number, &error);
                }
            }
            "[timingpoints]" => {
                builder.count_timing_changes(1)?;
                let line = without_comment(line);
                if let Err(error) = self.read_timing_point(line, &mut builder.omitted) {
                    builder.warn_skipped(number, &error);
                }
            }
            "[events]" if line.starts_with("0,") => builder.song.picture = background_name(line),
            "[events]" if KeysoundReader::is_sample_event(line) => {
                if let Err(error) = self.keysounds.read_sample_event(line, self.shift_ms) {
                    builder.warn_skipped(number, &error);
                }
            }
            "[events]" => builder.omitted.add("breaks, video and storyboard"),
            "" => {}
            other => builder.omitted.add(other),
        }
        Ok(())
    }

    fn read_setting(
        &mut self,
        line_number: usize,
        line: &str,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let as_number = || number(without_comment(value), excerpt(key));
        let name = key.trim().to_ascii_lowercase();
        read_original_name(&name, value, &mut builder.song.original);
        match name.as_str() {
            "title" => builder.song.title = label(value),
            "artist" => builder.song.artist = label(value),
            "previewtime" => builder.song.preview = preview_start(value, 0.001),
            "version" => self.chart.name = label(value),
            "audiofilename" => {
                self.chart.audio = match value.trim() {
                    // `virtual` stands for a chart that has no music of its own.
                    "" | "virtual" => None,
                    name => Some(label(name)),
                };
            }
            "mode" => {
                self.mode = as_number()? as usize;
                self.mode_line = line_number;
            }
            "circlesize" => self.chart.lanes = as_number()?.round_ties_even() as usize,
            "overalldifficulty" => self.chart.overall_difficulty = Some(as_number()?),
            "hpdrainrate" => self.chart.drain_rate = Some(as_number()?),
            "slidermultiplier" => self.slider_multiplier = as_number()?,
            _ if value.trim().is_empty() => {}
            _ => builder.song.omitted.add(&excerpt(key)),
        }
        Ok(())
    }

    /// A positive beat length sets the tempo. A negative one sets the speed of sliders, and of scrolling.
    fn read_timing_point(&mut self, line: &str, omitted: &mut Omitted) -> Result<()> {
        let [time, beat_length, meter] = fields(line);
        let ms = number(time, "a timing point's time")?;
        let beat_ms = number(beat_length, "a timing point's beat length")?;
        if line.split(',').count() > 3 {
            omitted.add("the samples, volumes and effects of timing points");
        }
        self.keysounds.read_timing_point(ms, line);
        self.scroll_points.push(ScrollPoint {
            time: Micros::from_seconds(self.seconds(ms)),
            beat_length: beat_ms,
        });
        if beat_ms > 0.0 {
            let beats_per_bar = try_number(meter).filter(|beats| *beats >= 1.0);
            self.tempo.push(Section {
                start: Micros::from_seconds(self.seconds(ms)),
                beat: 0.0,
                bpm: 60_000.0 / beat_ms,
                beats_per_bar: beats_per_bar.unwrap_or(4.0),
            });
            self.timing_points.push(TimingPoint {
                ms,
                beat_ms,
                slider_speed: 1.0,
            });
        } else if let Some(previous) = self.timing_points.last() {
            omitted.add("changes of scroll speed");
            self.timing_points.push(TimingPoint {
                ms,
                beat_ms: previous.beat_ms,
                slider_speed: (-100.0 / beat_ms).clamp(0.1, 10.0),
            });
        }
        Ok(())
    }

    fn read_hit_object(&self, line: &str, omitted: &mut Omitted) -> Result<Note> {
        let [x, _y, time, type_bits, hit_sound, extra, slides, length] = fields(line);
        let x = number(x, "a note's x")?;
        let start_ms = number(time, "a note's time")?;
        let type_bits = number(type_bits, "a note's type")? as u32;
        let end_ms = if type_bits & TAP != 0 {
            start_ms
        } else if type_bits & SLIDER != 0 {
            start_ms + self.slider_ms(start_ms, slides, length)
        } else if type_bits & (SPINNER | HOLD) != 0 {
            match extra.split(':').next().unwrap_or_default().trim() {
                "" => start_ms,
                end => number(end, "a hold's end")?,
            }
        } else {
            let message =
                format!("a note's type is 1 for a tap or 128 for a hold, not {type_bits}");
            return Err(Diagnostic::error(message));
        };

        if !matches!(hit_sound.trim(), "" | "0") {
            omitted.add("hit sounds");
        }

        let mut note = Note::tap(song_time(self.seconds(start_ms))?, self.lane_at(x));
        if end_ms > start_ms {
            note.kind = NoteKind::Hold;
            note.end = song_time(self.seconds(end_ms))?;
        }
        Ok(note)
    }

    fn seconds(&self, ms: f64) -> f64 {
        (ms + self.shift_ms) / 1e3
    }

    fn lane_at(&self, x: f64) -> u8 {
        let lanes = self.chart.lanes as f64;
        let lane = (x.trunc() * lanes / FIELD_WIDTH).floor();
        lane.clamp(0.0, lanes - 1.0) as u8
    }

    /// How long a slider lasts. In a mania file, it is played as a hold of that length.
    fn slider_ms(&self, start_ms: f64, slides: &str, length: &str) -> f64 {
        let passed = self
            .timing_points
            .partition_point(|point| point.ms <= start_ms);
        let Some(point) = self.timing_points.get(passed.saturating_sub(1)) else {
            return 0.0;
        };
        let pixels = try_number(slides).unwrap_or(1.0) * try_number(length).unwrap_or(0.0);
        let pixels_per_beat = 100.0 * self.slider_multiplier.clamp(0.4, 3.6) * point.slider_speed;
        pixels / pixels_per_beat * point.beat_ms
    }
}
