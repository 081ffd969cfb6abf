//! StepMania's `.sm` and `.ssc`.

mod negative;
mod rows;
mod symbols;
mod tags;
mod timing;

use std::borrow::Cow;
use std::sync::Arc;

use super::reading::{CHARTS, Reading, excerpt, label, preview, try_number};
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{Chart, Omitted, SourceGame};
use tags::Tag;
use timing::{Dialect, Timing, TimingTags};

const STYLES: [(&str, usize); 8] = [
    ("dance-single", 4),
    ("dance-solo", 6),
    ("dance-double", 8),
    ("dance-threepanel", 3),
    ("pump-single", 5),
    ("pump-halfdouble", 6),
    ("pump-double", 10),
    ("kb7-single", 7),
];
/// From this `#VERSION` on, a chart may have timing of its own, and a warp states its length and not its end.
const SPLIT_TIMING_VERSION: f64 = 0.7;

/// A chart as its tags give it.
#[derive(Default)]
struct Steps<'a> {
    style: Cow<'a, str>,
    description: Cow<'a, str>,
    difficulty: Cow<'a, str>,
    meter: Cow<'a, str>,
    audio: Option<String>,
    rows: Option<Tag<'a>>,
    timing: TimingTags<'a>,
    /// Where it starts.
    line: usize,
    omitted: Omitted,
}

#[derive(Default)]
struct Simfile<'a> {
    is_old: bool,
    audio: Option<String>,
    /// The name of the tag that gave the song its picture.
    picture_tag: Option<String>,
    timing: TimingTags<'a>,
    charts: Vec<Steps<'a>>,
    /// Whether a `#NOTEDATA` has been seen, after which tags belong to the last chart.
    in_chart: bool,
    has_notes_tag: bool,
}

pub fn read_sm(text: &str, reading: &mut Reading) -> Result<()> {
    read(text, true, reading)
}

pub fn read_ssc(text: &str, reading: &mut Reading) -> Result<()> {
    read(text, false, reading)
}

fn read(text: &str, is_sm: bool, reading: &mut Reading) -> Result<()> {
    let mut file = Simfile::default();
    for tag in tags::tags(text) {
        file.take(tag, reading)
            .map_err(|error| error.at_line(tag.line))?;
    }
    if text.contains("//") {
        reading.song.omitted.add("comments");
    }
    let dialect = Dialect {
        negatives_warp: is_sm,
        warps_state_their_end: file.is_old,
    };
    let mut song_timing = None;
    for steps in &file.charts {
        let style = steps.style.trim().to_ascii_lowercase();
        let Some(&(_, lanes)) = STYLES.iter().find(|(known, _)| *known == style) else {
            reading.warn(
                steps.line,
                format_args!("charts of the type '{}' are not played", excerpt(&style)),
            );
            continue;
        };
        let mut chart = Chart {
            name: steps.name(&style),
            lanes,
            level: try_number(&steps.meter).map(|meter| meter as u32),
            audio: steps.audio.clone().or_else(|| file.audio.clone()),
            source_game: SourceGame::StepMania,
            ..Chart::default()
        };
        match file.read_notes(steps, &mut chart, dialect, &mut song_timing, reading) {
            Ok(()) => reading.end_chart(chart)?,
            Err(cause) => reading.skip_chart(&chart.name, cause.at_line(steps.line))?,
        }
    }
    if !file.has_notes_tag && file.charts.is_empty() {
        return Err(Diagnostic::error(
            "there is no #NOTES tag, so there are no notes",
        ));
    }
    Ok(())
}

impl Steps<'_> {
    fn is_edit(&self) -> bool {
        self.difficulty.trim().eq_ignore_ascii_case("edit")
    }

    fn name(&self, style: &str) -> String {
        let detail = if self.is_edit() {
            self.description.trim()
        } else {
            ""
        };
        let style = if style == "dance-single" {
            ""
        } else {
            style.trim_start_matches("dance-")
        };
        let words = [self.difficulty.trim(), detail, style];
        let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
        label(&words.join(" "))
    }
}

impl<'a> Simfile<'a> {
    fn take(&mut self, tag: Tag<'a>, reading: &mut Reading) -> Result<()> {
        let name = excerpt(tag.name).to_ascii_uppercase();
        let value = || tags::plain(tag.value);
        match (
            name.as_str(),
            self.charts.last_mut().filter(|_| self.in_chart),
        ) {
            ("TITLE", _) => reading.song.title = label(&value()),
            ("ARTIST", _) => reading.song.artist = label(&value()),
            ("BACKGROUND" | "BANNER" | "JACKET", None) => self.take_picture(name, tag, reading),
            ("SAMPLESTART", _) => reading.song.preview = preview(&value(), 1.0),
            ("VERSION", _) => {
                self.is_old =
                    try_number(&value()).is_some_and(|number| number < SPLIT_TIMING_VERSION)
            }
            // Games work these out from the notes.
            ("RADARVALUES", _) => {}
            ("NOTEDATA", _) => {
                self.in_chart = true;
                self.charts.push(Steps {
                    line: tag.line,
                    ..Steps::default()
                });
            }
            ("STEPSTYPE", Some(steps)) => steps.style = value(),
            ("DESCRIPTION", Some(steps)) => steps.description = value(),
            ("DIFFICULTY", Some(steps)) => steps.difficulty = value(),
            ("METER", Some(steps)) => steps.meter = value(),
            ("MUSIC", Some(steps)) => steps.audio = file_name(tag),
            ("NOTES" | "NOTES2", Some(steps)) => steps.rows = Some(tag),
            (_, Some(steps)) => take_other(&name, tag, &mut steps.timing, &mut steps.omitted),
            ("MUSIC", None) => self.audio = file_name(tag),
            ("NOTES" | "NOTES2", None) => {
                self.has_notes_tag = true;
                match whole_chart(tag, reading) {
                    Ok(steps) => self.charts.push(steps),
                    Err(cause) => reading.skip_chart("#NOTES", cause.at_line(tag.line))?,
                }
            }
            (_, None) => take_other(&name, tag, &mut self.timing, &mut reading.song.omitted),
        }
        CHARTS.check(self.charts.len() as u64)
    }

    /// A song has one picture: its background, else the first of the others.
    fn take_picture(&mut self, name: String, tag: Tag, reading: &mut Reading) {
        let Some(picture) = file_name(tag) else {
            return;
        };
        let unused = if name == "BACKGROUND" || self.picture_tag.is_none() {
            reading.song.picture = Some(picture);
            self.picture_tag.replace(name)
        } else {
            Some(name)
        };
        if let Some(name) = unused {
            reading.song.omitted.add(&format!("#{name}"));
        }
    }

    /// Reads the notes of `steps`, and gives `chart` its tempo. `song_timing` is worked out when it is first needed.
    fn read_notes(
        &self,
        steps: &Steps<'a>,
        chart: &mut Chart,
        dialect: Dialect,
        song_timing: &mut Option<Timing>,
        reading: &mut Reading,
    ) -> Result<()> {
        let rows = steps
            .rows
            .ok_or_else(|| Diagnostic::error("the chart has no #NOTES"))?;
        let own_tags = if self.is_old {
            None
        } else {
            steps.timing.over(&self.timing)
        };
        // A long timing of the song's is gone through again for each chart, so it counts a little each time.
        reading.count_timing_changes(self.timing.bytes() / 256)?;
        let own_timing;
        let timing = match (own_tags, song_timing) {
            (Some(tags), _) => {
                own_timing = Timing::new(&tags, dialect, reading)?;
                &own_timing
            }
            (None, Some(shared)) => shared,
            (None, unread) => unread.insert(Timing::new(&self.timing, dialect, reading)?),
        };
        reading.count_timing_changes(timing.tempo.sections().len() / 256)?;
        chart.tempo = Arc::clone(&timing.tempo);

        reading.omitted = steps.omitted.clone();
        if !steps.is_edit() && !steps.description.trim().is_empty() {
            reading.omitted.add("the description");
        }
        if timing.is_uneven() {
            reading
                .omitted
                .add("stops, delays and warps (the notes keep their times)");
        }
        let is_pump = steps.style.trim().to_ascii_lowercase().starts_with("pump-");
        rows::read(rows, chart, is_pump, timing, reading)
    }
}

fn file_name(tag: Tag) -> Option<String> {
    Some(label(&tags::path(tag.value))).filter(|name| !name.is_empty())
}

/// Takes a tag that is either about timing or of no use to us.
fn take_other<'a>(name: &str, tag: Tag<'a>, timing: &mut TimingTags<'a>, omitted: &mut Omitted) {
    let moves_notes = timing.take(name, tag);
    if !moves_notes && !tag.is_empty() {
        omitted.add(&format!("#{name}"));
    }
}

/// An `.sm` chart, which is one tag.
fn whole_chart<'a>(tag: Tag<'a>, reading: &mut Reading) -> Result<Steps<'a>> {
    let fields: Vec<_> = tags::fields(tag.value).take(7).collect();
    let [
        style,
        description,
        difficulty,
        meter,
        _radar,
        rows,
        ref extra @ ..,
    ] = fields[..]
    else {
        return Err(Diagnostic::error(
            "#NOTES needs six fields: type:author:difficulty:meter:radar:rows",
        ));
    };
    let rows_line = tag.line
        + fields[..5]
            .iter()
            .map(|field| tags::line_breaks(field))
            .sum::<usize>();
    if extra
        .iter()
        .any(|field| !tags::plain(field).trim().is_empty())
    {
        reading.warn(
            rows_line + tags::line_breaks(rows),
            "a colon ends the rows here; what follows it is skipped",
        );
    }
    let [style, description, difficulty, meter] =
        [style, description, difficulty, meter].map(tags::plain);
    let rows = Some(Tag {
        value: rows,
        line: rows_line,
        ..tag
    });
    Ok(Steps {
        style,
        description,
        difficulty,
        meter,
        rows,
        line: tag.line,
        ..Steps::default()
    })
}
