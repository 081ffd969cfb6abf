//! The commands of plain TJA that change how a chart looks, and move no note.

use std::ops::Range;

use super::cursor::{DEFAULT_BPM, TimeCursor};
use crate::base::Micros;
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::values::{leading_number, number};
use crate::content::model::chart::ScrollMap;

/// Later than any note, and early enough to be moved without overflow.
const NEVER: Micros = Micros(i64::MAX / 2);

/// How a chart looks, as far as it has been read.
pub(super) struct ChartLooks {
    pub bar_lines: Vec<Micros>,
    pub go_go: Vec<Range<Micros>>,
    /// Each time at which the product of the tempo and `#SCROLL` changes, with its new value.
    scroll_tempos: Vec<(Micros, f64)>,
    scroll: f64,
    shows_bar_lines: bool,
}

impl ChartLooks {
    pub(super) fn new() -> Self {
        Self {
            bar_lines: Vec::new(),
            go_go: Vec::new(),
            scroll_tempos: Vec::new(),
            scroll: 1.0,
            shows_bar_lines: true,
        }
    }

    /// Runs the command `name` at `line`, if it is one of these.
    pub(super) fn run_command(
        &mut self,
        line: usize,
        name: &str,
        argument: &str,
        cursor: &TimeCursor,
        builder: &mut SongBuilder,
    ) {
        let Ok(time) = cursor.time() else { return };
        let open_go_go = self.go_go.last_mut().filter(|span| span.end == NEVER);
        match (name.to_ascii_uppercase().as_str(), open_go_go) {
            ("SCROLL", _) => self.change_scroll(line, argument, builder),
            ("BARLINEON", _) => self.shows_bar_lines = true,
            ("BARLINEOFF", _) => self.shows_bar_lines = false,
            ("GOGOSTART", None) => self.go_go.push(time..NEVER),
            ("GOGOEND", Some(span)) => span.end = time,
            _ => {}
        }
    }

    fn change_scroll(&mut self, line: usize, argument: &str, builder: &mut SongBuilder) {
        match number(argument.trim_end_matches(','), "#SCROLL") {
            Ok(scroll) => self.scroll = scroll,
            // Some games move notes upwards too, as in `1+0.5i`. Only the first number is used.
            Err(error) => match leading_number(argument) {
                Some(scroll) => self.scroll = scroll,
                None => builder.warn_skipped(line, &error),
            },
        }
    }

    /// Takes note of how things look where `cursor` is, before it moves on.
    pub(super) fn record(&mut self, cursor: &TimeCursor, starts_measure: bool) {
        // Rests may go on past the limit on a note's time.
        let Ok(time) = cursor.time() else { return };
        if starts_measure && self.shows_bar_lines && self.bar_lines.last() < Some(&time) {
            self.bar_lines.push(time);
        }
        let tempo = self.scroll * cursor.bpm();
        let is_new = |(_, last): &(Micros, f64)| *last != tempo;
        if self.scroll_tempos.last().is_none_or(is_new) {
            self.scroll_tempos.push((time, tempo));
        }
    }

    /// The tempo that scrolls at the normal velocity in a chart that lasts until `end`, and that chart's scrolling.
    pub(super) fn scroll_map(&self, cursor: &TimeCursor, end: Micros) -> (f64, ScrollMap) {
        let usual_bpm = cursor.tempo.usual_bpm(end).unwrap_or(DEFAULT_BPM);
        let mut scroll = ScrollMap::default();
        for (time, tempo) in &self.scroll_tempos {
            scroll.set_velocity(*time, tempo / usual_bpm);
        }
        (usual_bpm, scroll)
    }
}
