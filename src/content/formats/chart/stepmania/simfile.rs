//! Sorts a simfile's tags into those of the song and those of each chart.

use std::borrow::Cow;

use super::steps_types::name_suffix;
use super::tags::{self, SimfileTag};
use super::timing_tags::TimingTags;
use crate::base::{Diagnostic, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::limits::CHARTS;
use crate::content::formats::chart::values::{excerpt, label, preview_start, try_number};
use crate::content::model::chart::{DisplayTempo, Omitted};

/// From this `#VERSION` on, a chart may have timing of its own, and a warp states its length instead of its end.
const SPLIT_TIMING_VERSION: f64 = 0.7;

/// The tags of a whole file. The title and the like go straight to the [`SongBuilder`].
#[derive(Default)]
pub(crate) struct Simfile<'a> {
    /// Whether it is older than [`SPLIT_TIMING_VERSION`].
    pub is_old: bool,
    pub audio: Option<String>,
    pub display_tempo: Option<DisplayTempo>,
    pub timing: TimingTags<'a>,
    pub charts: Vec<SimfileChart<'a>>,
    /// The name of the tag that gave the song its picture.
    picture_tag: Option<String>,
    /// Whether a `#NOTEDATA` has been seen, after which tags belong to the last chart.
    is_in_chart: bool,
    has_sm_notes_tag: bool,
}

impl<'a> Simfile<'a> {
    pub(crate) fn parse(text: &'a str, builder: &mut SongBuilder) -> Result<Self> {
        let mut simfile = Self::default();
        for tag in tags::split(text) {
            simfile
                .add_tag(tag, builder)
                .map_err(|error| error.at_line(tag.line))?;
        }
        if !simfile.has_sm_notes_tag && simfile.charts.is_empty() {
            let message = "there is no #NOTES tag, so there are no notes";
            return Err(Diagnostic::error(message));
        }
        if text.contains("//") {
            builder.song.omitted.add("comments");
        }
        Ok(simfile)
    }

    fn add_tag(&mut self, tag: SimfileTag<'a>, builder: &mut SongBuilder) -> Result<()> {
        let name = excerpt(tag.name).to_ascii_uppercase();
        self.read_display_tag(&name, tag, builder);
        match name.as_str() {
            "TITLE" => builder.song.title = label(&tag.text()),
            "ARTIST" => builder.song.artist = label(&tag.text()),
            "SAMPLESTART" => builder.song.preview = preview_start(&tag.text(), 1.0),
            "VERSION" => {
                let version = try_number(&tag.text());
                self.is_old = version.is_some_and(|version| version < SPLIT_TIMING_VERSION);
            }
            // Games work these out from the notes, so nothing is lost with them.
            "RADARVALUES" => {}
            "NOTEDATA" => {
                self.is_in_chart = true;
                self.charts.push(SimfileChart {
                    line: tag.line,
                    ..SimfileChart::default()
                });
            }
            _ => match self.charts.last_mut() {
                Some(chart) if self.is_in_chart => chart.add_tag(&name, tag),
                _ => self.add_song_tag(name, tag, builder)?,
            },
        }
        CHARTS.check(self.charts.len() as u64)
    }

    /// Reads the tags that only the song list uses. They are not written again, so they also count as omitted.
    fn read_display_tag(&mut self, name: &str, tag: SimfileTag, builder: &mut SongBuilder) {
        match name {
            "TITLETRANSLIT" => builder.song.romanised.title = label(&tag.text()),
            "ARTISTTRANSLIT" => builder.song.romanised.artist = label(&tag.text()),
            "DISPLAYBPM" => match self.charts.last_mut() {
                Some(chart) if self.is_in_chart => chart.display_tempo = display_tempo(tag),
                _ => self.display_tempo = display_tempo(tag),
            },
            _ => {}
        }
    }

    fn add_song_tag(
        &mut self,
        name: String,
        tag: SimfileTag<'a>,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        match name.as_str() {
            "BACKGROUND" | "BANNER" | "JACKET" => self.add_picture(name, tag, builder),
            "MUSIC" => self.audio = file_name(tag),
            "NOTES" | "NOTES2" => {
                self.has_sm_notes_tag = true;
                match SimfileChart::from_sm_tag(tag, builder) {
                    Ok(chart) => self.charts.push(chart),
                    Err(error) => builder.skip_chart("#NOTES", error.at_line(tag.line))?,
                }
            }
            _ => self
                .timing
                .add_or_omit(&name, tag, &mut builder.song.omitted),
        }
        Ok(())
    }

    /// A song has one picture: its background, or else the first of the others.
    fn add_picture(&mut self, name: String, tag: SimfileTag, builder: &mut SongBuilder) {
        let Some(picture) = file_name(tag) else {
            return;
        };
        if let Some(earlier) = &self.picture_tag {
            if name != "BACKGROUND" {
                builder.song.omitted.add(&format!("#{name}"));
                return;
            }
            builder.song.omitted.add(&format!("#{earlier}"));
        }
        builder.song.picture = Some(picture);
        self.picture_tag = Some(name);
    }
}

/// The tags of one chart.
#[derive(Default)]
pub(crate) struct SimfileChart<'a> {
    /// The line that it starts on.
    pub line: usize,
    /// Such as `dance-single`, in lower case.
    pub steps_type: String,
    pub description: Cow<'a, str>,
    difficulty: Cow<'a, str>,
    pub meter: Cow<'a, str>,
    pub audio: Option<String>,
    pub display_tempo: Option<DisplayTempo>,
    pub notes: Option<SimfileTag<'a>>,
    pub timing: TimingTags<'a>,
    pub omitted: Omitted,
}

impl<'a> SimfileChart<'a> {
    /// In an `.sm` file, a whole chart is one tag with six fields.
    fn from_sm_tag(tag: SimfileTag<'a>, builder: &mut SongBuilder) -> Result<Self> {
        const FIELDS: usize = 6;
        let fields = tag.fields(FIELDS + 1);
        let Some(&[steps_type, description, difficulty, meter, _radar, notes]) =
            fields.first_chunk::<FIELDS>()
        else {
            let message = "#NOTES needs six fields: type:author:difficulty:meter:radar:rows";
            return Err(Diagnostic::error(message));
        };
        if let Some(extra) = fields.get(FIELDS)
            && !extra.is_empty()
        {
            let message = "a colon ends the rows here; what follows it is skipped";
            builder.warn(extra.line, message);
        }
        Ok(Self {
            line: tag.line,
            steps_type: steps_type_name(steps_type),
            description: description.text(),
            difficulty: difficulty.text(),
            meter: meter.text(),
            notes: Some(notes),
            ..Self::default()
        })
    }

    fn add_tag(&mut self, name: &str, tag: SimfileTag<'a>) {
        match name {
            "STEPSTYPE" => self.steps_type = steps_type_name(tag),
            "DESCRIPTION" => self.description = tag.text(),
            "DIFFICULTY" => self.difficulty = tag.text(),
            "METER" => self.meter = tag.text(),
            "MUSIC" => self.audio = file_name(tag),
            "NOTES" | "NOTES2" => self.notes = Some(tag),
            _ => self.timing.add_or_omit(name, tag, &mut self.omitted),
        }
    }

    /// A song can have many charts of the difficulty "Edit". Their descriptions tell them apart.
    pub(crate) fn is_edit(&self) -> bool {
        self.difficulty.trim().eq_ignore_ascii_case("edit")
    }

    /// Such as "Hard", or "Hard double" for a chart that is not of the usual type.
    pub(crate) fn name(&self) -> String {
        let mut words = vec![self.difficulty.trim()];
        if self.is_edit() {
            words.push(self.description.trim());
        }
        words.push(name_suffix(&self.steps_type));
        words.retain(|word| !word.is_empty());
        label(&words.join(" "))
    }
}

/// Reads `150`, `75:300` or `*`. With anything else, the chart's real tempo is shown.
fn display_tempo(tag: SimfileTag) -> Option<DisplayTempo> {
    let text = tag.text();
    if text.trim() == "*" {
        return Some(DisplayTempo::Secret);
    }
    let mut tempos = text.split(':').map(display_bpm);
    let first = tempos.next()??;
    let second = tempos.next().flatten().unwrap_or(first);
    Some(DisplayTempo::Range(first.min(second), first.max(second)))
}

fn display_bpm(text: &str) -> Option<f32> {
    let bpm = try_number(text)? as f32;
    (bpm > 0.0 && bpm.is_finite()).then_some(bpm)
}

fn steps_type_name(tag: SimfileTag) -> String {
    tag.text().trim().to_ascii_lowercase()
}

fn file_name(tag: SimfileTag) -> Option<String> {
    let name = label(&tag.path());
    if name.is_empty() { None } else { Some(name) }
}
