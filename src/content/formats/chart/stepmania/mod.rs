//! Reads StepMania's `.sm` and `.ssc` files, which it calls simfiles, and writes `.sm`.

mod entries;
mod negative;
mod row_clock;
mod rows;
mod scroll;
mod simfile;
mod steps_types;
mod symbols;
mod tags;
mod timing;
mod timing_tags;
mod write;

use std::rc::Rc;
use std::sync::Arc;

use super::builder::SongBuilder;
use super::values::{excerpt, try_number};
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{Chart, ScrollMap, SourceGame};
use entries::NegativeValues;
use simfile::{Simfile, SimfileChart};
use steps_types::STEPS_TYPES;
use timing::{Dialect, TimingData};
use timing_tags::TimingTags;
pub(crate) use write::write_sm;

/// The song's timing is gone through again for each chart. So that many charts cannot multiply that work without
/// limit, each use counts as one change of timing for this many of its bytes or sections.
const REUSE_PER_TIMING_CHANGE: usize = 256;

pub(crate) fn read_sm(text: &str, builder: &mut SongBuilder) -> Result<()> {
    read(text, NegativeValues::Keep, builder)
}

pub(crate) fn read_ssc(text: &str, builder: &mut SongBuilder) -> Result<()> {
    read(text, NegativeValues::Skip, builder)
}

fn read(text: &str, negatives: NegativeValues, builder: &mut SongBuilder) -> Result<()> {
    let text = tags::with_line_feeds(text);
    let simfile = Simfile::parse(&text, builder)?;
    let mut reader = SimfileReader {
        simfile: &simfile,
        dialect: Dialect {
            negatives,
            warps_state_their_end: simfile.is_old,
        },
        song_timing: None,
        song_scroll: None,
    };
    for source in &simfile.charts {
        reader.read_chart(source, builder)?;
    }
    Ok(())
}

/// Turns the tags of a simfile's charts into notes.
struct SimfileReader<'a> {
    simfile: &'a Simfile<'a>,
    dialect: Dialect,
    /// Worked out when the first chart needs it.
    song_timing: Option<Rc<TimingData>>,
    song_scroll: Option<Arc<ScrollMap>>,
}

impl<'a> SimfileReader<'a> {
    fn read_chart(&mut self, source: &SimfileChart<'a>, builder: &mut SongBuilder) -> Result<()> {
        let steps_type = &source.steps_type;
        let Some(&(_, lanes)) = STEPS_TYPES.iter().find(|(name, _)| name == steps_type) else {
            let message = format!(
                "charts of the type '{}' are not played",
                excerpt(steps_type)
            );
            builder.warn(source.line, message);
            return Ok(());
        };
        let mut chart = Chart {
            name: source.name(),
            lanes,
            is_double: steps_type.ends_with("double"),
            display_tempo: source.display_tempo.or(self.simfile.display_tempo),
            level: try_number(&source.meter).map(|meter| meter as u32),
            audio: source.audio.clone().or_else(|| self.simfile.audio.clone()),
            source_game: SourceGame::StepMania,
            ..Chart::default()
        };
        match self.read_notes(source, &mut chart, builder) {
            Ok(()) => builder.end_chart(chart),
            Err(error) => builder.skip_chart(&chart.name, error.at_line(source.line)),
        }
    }

    /// Adds the notes of `source` to `builder`, and gives `chart` its tempo and scrolling.
    fn read_notes(
        &mut self,
        source: &SimfileChart<'a>,
        chart: &mut Chart,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        let Some(notes) = source.notes else {
            return Err(Diagnostic::error("the chart has no #NOTES"));
        };
        builder.count_timing_changes(self.simfile.timing.bytes() / REUSE_PER_TIMING_CHANGE)?;
        let timing = self.timing_for(source, builder)?;
        builder.count_timing_changes(timing.tempo.sections().len() / REUSE_PER_TIMING_CHANGE)?;
        chart.tempo = Arc::clone(&timing.tempo);

        builder.omitted = source.omitted.clone();
        if !source.is_edit() && !source.description.trim().is_empty() {
            builder.omitted.add("the description");
        }
        if timing.has_pauses_or_warps() {
            let name = "stops, delays and warps (the notes keep their times)";
            builder.omitted.add(name);
        }
        let is_pump = source.steps_type.starts_with("pump-");
        rows::read(notes, chart, is_pump, &timing, builder)?;
        chart.scroll = self.scroll_for(source, &timing, builder)?;
        Ok(())
    }

    /// The timing tags of a chart that does not simply have the song's.
    fn own_tags(&self, source: &SimfileChart<'a>) -> Option<TimingTags<'a>> {
        if self.simfile.is_old {
            return None;
        }
        source.timing.merged_with_song(&self.simfile.timing)
    }

    /// The scrolling of the chart whose notes have just been added to `builder`.
    fn scroll_for(
        &mut self,
        source: &SimfileChart<'a>,
        timing: &TimingData,
        builder: &mut SongBuilder,
    ) -> Result<Arc<ScrollMap>> {
        let Some(end) = builder.notes_end() else {
            return Ok(Arc::default());
        };
        if let Some(own_tags) = self.own_tags(source) {
            return scroll::read(&own_tags, timing, end, builder).map(Arc::new);
        }
        if let Some(scroll) = &self.song_scroll {
            return Ok(Arc::clone(scroll));
        }
        let scroll = Arc::new(scroll::read(&self.simfile.timing, timing, end, builder)?);
        self.song_scroll = Some(Arc::clone(&scroll));
        Ok(scroll)
    }

    fn timing_for(
        &mut self,
        source: &SimfileChart<'a>,
        builder: &mut SongBuilder,
    ) -> Result<Rc<TimingData>> {
        let song_tags = &self.simfile.timing;
        if let Some(own_tags) = self.own_tags(source) {
            return TimingData::new(&own_tags, self.dialect, builder).map(Rc::new);
        }
        if let Some(timing) = &self.song_timing {
            return Ok(Rc::clone(timing));
        }
        let timing = Rc::new(TimingData::new(song_tags, self.dialect, builder)?);
        self.song_timing = Some(Rc::clone(&timing));
        Ok(timing)
    }
}
