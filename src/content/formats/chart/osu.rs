//! osu!mania's `.osu`.

use std::sync::Arc;

use super::reading::{
    LANES, Reading, excerpt, label, lines, number, preview, song_time, try_number,
};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::{Chart, Note, NoteKind, Omitted, Section, SourceGame, TempoMap};

const MODES: [&str; 4] = ["osu!standard", "osu!taiko", "osu!catch", "osu!mania"];
const MANIA: usize = 3;
const FIELD_WIDTH: f64 = 512.0;
const TAP: u32 = 1;
const SLIDER: u32 = 2;
const SPINNER: u32 = 8;
const HOLD: u32 = 128;
/// osu! plays files older than version 5 this much later.
const OLD_FILE_SHIFT_MS: f64 = 24.0;

/// A timing point, as far as a slider's length depends on it.
struct Pace {
    ms: f64,
    beat_ms: f64,
    speed: f64,
}

struct Beatmap {
    chart: Chart,
    mode: usize,
    /// Where the mode is stated.
    mode_line: usize,
    shift_ms: f64,
    slider_multiplier: f64,
    tempo: TempoMap,
    paces: Vec<Pace>,
}

pub fn read(text: &str, reading: &mut Reading) -> Result<()> {
    let version = text
        .trim_start()
        .strip_prefix("osu file format v")
        .and_then(|rest| try_number(rest.lines().next()?));
    let mut map = Beatmap {
        // osu! takes 5 for each difficulty value that a file leaves out.
        chart: Chart {
            lanes: 5,
            overall_difficulty: Some(5.0),
            source_game: SourceGame::Osu,
            ..Chart::default()
        },
        mode: 0,
        mode_line: 1,
        shift_ms: if version.is_some_and(|version| version < 5.0) {
            OLD_FILE_SHIFT_MS
        } else {
            0.0
        },
        slider_multiplier: 1.4,
        tempo: TempoMap::default(),
        paces: Vec::new(),
    };
    let (mut section, mut objects) = (String::new(), None);
    for (number, line) in lines(text).map(|(number, line)| (number, line.trim())) {
        match section.as_str() {
            _ if line.is_empty() => {}
            _ if line.starts_with("//") => reading.song.omitted.add("comments"),
            _ if line.starts_with('[') && line.ends_with(']') => {
                section = excerpt(line).to_ascii_lowercase();
                if section == "[hitobjects]" {
                    objects.get_or_insert_with(Vec::new);
                }
            }
            "[general]" | "[metadata]" | "[difficulty]" => {
                if let Err(cause) = map.read_value(number, line, reading) {
                    reading.skip(number, &cause);
                }
            }
            "[events]" if line.starts_with("0,") => {
                reading.song.picture = line.split('"').nth(1).map(label)
            }
            "[events]" => reading.omitted.add("breaks, video and storyboard"),
            "[timingpoints]" => {
                reading.count_timing_changes(1)?;
                if let Err(cause) =
                    map.read_timing_point(without_comment(line), &mut reading.omitted)
                {
                    reading.skip(number, &cause);
                }
            }
            "[hitobjects]" => objects
                .get_or_insert_with(Vec::new)
                .push((number, without_comment(line))),
            "" => {}
            other => reading.omitted.add(other),
        }
    }
    let objects = objects.ok_or_else(|| {
        Diagnostic::error("there is no [HitObjects] section, so there are no notes")
    })?;
    if map.mode != MANIA {
        let mode = MODES.get(map.mode).unwrap_or(&"an unknown mode");
        // What is wrong with its lines matters only to the game that it is for.
        reading.song.diagnostics.clear();
        reading.warn(
            map.mode_line,
            format_args!("this is a chart for {mode}; only osu!mania (Mode: 3) is played"),
        );
        return Ok(());
    }
    if map.chart.lanes == 0 {
        return Err(Diagnostic::error(
            "CircleSize, the number of lanes, must be 1 or more",
        ));
    }
    LANES.check(map.chart.lanes as u64)?;
    for (number, line) in objects {
        match map.read_object(line, &mut reading.omitted) {
            Ok(note) => reading.add(note).map_err(|error| error.at_line(number))?,
            Err(cause) => reading.skip(number, &cause),
        }
    }
    reading.end_chart(Chart {
        tempo: Arc::new(map.tempo),
        ..map.chart
    })
}

fn without_comment(line: &str) -> &str {
    // Nearly no line has a slash, and one byte is quicker to look for than two.
    if !line.contains('/') {
        return line;
    }
    line.split_once("//")
        .map_or(line, |(text, _)| text.trim_end())
}

impl Beatmap {
    fn read_value(&mut self, line_number: usize, line: &str, reading: &mut Reading) -> Result<()> {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let amount = || number(without_comment(value), excerpt(key));
        match key.trim().to_ascii_lowercase().as_str() {
            "title" => reading.song.title = label(value),
            "artist" => reading.song.artist = label(value),
            "previewtime" => reading.song.preview = preview(value, 0.001),
            "version" => self.chart.name = label(value),
            // `virtual` stands for a chart that has no music of its own.
            "audiofilename" => {
                self.chart.audio =
                    Some(label(value)).filter(|name| !["", "virtual"].contains(&&**name))
            }
            "mode" => {
                self.mode = amount()? as usize;
                self.mode_line = line_number;
            }
            "circlesize" => self.chart.lanes = amount()?.round_ties_even() as usize,
            "overalldifficulty" => self.chart.overall_difficulty = Some(amount()?),
            "hpdrainrate" => self.chart.drain_rate = Some(amount()?),
            "slidermultiplier" => self.slider_multiplier = amount()?,
            _ if value.trim().is_empty() => {}
            _ => reading.song.omitted.add(&excerpt(key)),
        }
        Ok(())
    }

    fn read_timing_point(&mut self, line: &str, omitted: &mut Omitted) -> Result<()> {
        let mut fields = line.split(',');
        let ms = number(fields.next().unwrap_or_default(), "a timing point's time")?;
        let length = number(
            fields.next().unwrap_or_default(),
            "a timing point's beat length",
        )?;
        if line.split(',').nth(3).is_some() {
            omitted.add("the samples, volumes and effects of timing points");
        }
        if length > 0.0 {
            let beats_per_bar = fields
                .next()
                .and_then(try_number)
                .filter(|beats| *beats >= 1.0)
                .unwrap_or(4.0);
            let start = Micros::from_seconds((ms + self.shift_ms) / 1e3);
            self.tempo.push(Section {
                start,
                beat: 0.0,
                bpm: 60_000.0 / length,
                beats_per_bar,
            });
            self.paces.push(Pace {
                ms,
                beat_ms: length,
                speed: 1.0,
            });
        } else if let Some(&Pace { beat_ms, .. }) = self.paces.last() {
            omitted.add("changes of scroll speed");
            self.paces.push(Pace {
                ms,
                beat_ms,
                speed: (-100.0 / length).clamp(0.1, 10.0),
            });
        }
        Ok(())
    }

    fn read_object(&self, line: &str, omitted: &mut Omitted) -> Result<Note> {
        let mut parts = line.split(',');
        let fields: [&str; 8] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        let (x, ms) = (
            number(fields[0], "a note's x")?,
            number(fields[2], "a note's time")?,
        );
        let end_ms = match number(fields[3], "a note's type")? as u32 {
            kind if kind & TAP != 0 => ms,
            kind if kind & SLIDER != 0 => ms + self.slider_ms(ms, fields[6], fields[7]),
            kind if kind & (SPINNER | HOLD) != 0 => {
                match fields[5].split(':').next().unwrap_or_default().trim() {
                    "" => ms,
                    end => number(end, "a hold's end")?,
                }
            }
            kind => {
                return Err(Diagnostic::error(format!(
                    "a note's type is 1 for a tap or 128 for a hold, not {kind}"
                )));
            }
        };
        if !matches!(fields[4].trim(), "" | "0") {
            omitted.add("hit sounds");
        }
        // The last field ends in the name of the note's own sample, if it has one.
        if line
            .rsplit_once(':')
            .is_some_and(|(_, sample)| sample.contains(char::is_alphabetic))
        {
            omitted.add("keysounds");
        }
        let lanes = self.chart.lanes as f64;
        let lane = (x.trunc() * lanes / FIELD_WIDTH)
            .floor()
            .clamp(0.0, lanes - 1.0) as u8;
        let time = |ms: f64| song_time((ms + self.shift_ms) / 1e3);
        let kind = if end_ms > ms {
            NoteKind::Hold
        } else {
            NoteKind::Tap
        };
        Ok(Note {
            time: time(ms)?,
            end: time(end_ms.max(ms))?,
            lane,
            kind,
        })
    }

    /// A slider in a mania file is a hold that lasts as long as the slider would.
    fn slider_ms(&self, ms: f64, slides: &str, length: &str) -> f64 {
        let pace = self.paces.get(
            self.paces
                .partition_point(|pace| pace.ms <= ms)
                .saturating_sub(1),
        );
        let pixels = try_number(slides).unwrap_or(1.0) * try_number(length).unwrap_or(0.0);
        pace.map_or(0.0, |pace| {
            pixels / (100.0 * self.slider_multiplier.clamp(0.4, 3.6) * pace.speed) * pace.beat_ms
        })
    }
}
