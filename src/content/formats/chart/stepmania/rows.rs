//! Measures of rows, with a symbol for each lane.

use super::symbols::{self, Symbol};
use super::tags::{self, Tag};
use super::timing::{Timing, row_in_measure};
use crate::base::Result;
use crate::content::formats::chart::reading::{Reading, song_time};
use crate::content::model::chart::{Chart, MAX_LANES, Note, NoteKind};

/// Where a note starts.
#[derive(Clone, Copy)]
struct Head {
    row: i64,
    line: usize,
    kind: NoteKind,
    is_fake: bool,
}

/// How often one kind of mistake was met. A chart gets one warning for each kind, at its first line.
#[derive(Default)]
struct Mistakes {
    count: usize,
    first_line: Option<usize>,
}

impl Mistakes {
    fn add(&mut self, line: usize) {
        self.count += 1;
        self.first_line = Some(self.first_line.unwrap_or(line).min(line));
    }
}

struct RowReader<'a, 'b> {
    timing: &'a Timing,
    reading: &'a mut Reading<'b>,
    lanes: usize,
    is_pump: bool,
    /// The hold or roll in each lane that waits for its tail.
    open: [Option<Head>; MAX_LANES],
    tailless: Mistakes,
    headless: Mistakes,
    unknown: Mistakes,
    too_wide: Mistakes,
}

/// Reads the notes of `chart` from the value of `tag`.
pub fn read(
    tag: Tag,
    chart: &Chart,
    is_pump: bool,
    timing: &Timing,
    reading: &mut Reading,
) -> Result<()> {
    let mut reader = RowReader {
        timing,
        reading,
        lanes: chart.lanes,
        is_pump,
        open: [None; MAX_LANES],
        tailless: Mistakes::default(),
        headless: Mistakes::default(),
        unknown: Mistakes::default(),
        too_wide: Mistakes::default(),
    };
    let text = tags::plain(tag.value);
    let mut line = tag.line + tags::blank_lines(&text);
    let mut rows = Vec::new();
    // As in StepMania, `,,` makes no measure, but a line break between two commas makes an empty one.
    let measures = text.trim().split(',').filter(|measure| !measure.is_empty());
    for (measure, text) in measures.enumerate() {
        rows.clear();
        for row in text
            .as_bytes()
            .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        {
            if !row.trim_ascii().is_empty() {
                rows.push((line, row.trim_ascii()));
            }
            line += usize::from(row.ends_with(b"\n"));
        }
        for (index, &(line, symbols)) in rows.iter().enumerate() {
            if symbols.iter().any(|byte| *byte != b'0') {
                let row = row_in_measure(measure, index, rows.len());
                reader
                    .read_row(symbols, row, line)
                    .map_err(|error| error.at_line(line))?;
            }
        }
    }
    reader.finish(&chart.name);
    Ok(())
}

impl RowReader<'_, '_> {
    fn read_row(&mut self, mut symbols: &[u8], row: i64, line: usize) -> Result<()> {
        for lane in 0.. {
            let Some(symbol) = symbols::next(&mut symbols, self.is_pump, &mut self.reading.omitted)
            else {
                break;
            };
            match symbol {
                Symbol::Empty => {}
                Symbol::Unknown => self.unknown.add(line),
                _ if lane >= self.lanes => self.too_wide.add(line),
                Symbol::Note(kind) => self.start_note(
                    lane,
                    Head {
                        row,
                        line,
                        kind,
                        is_fake: false,
                    },
                )?,
                Symbol::Fake(kind) => self.start_note(
                    lane,
                    Head {
                        row,
                        line,
                        kind,
                        is_fake: true,
                    },
                )?,
                Symbol::Tail => match self.open[lane].take() {
                    Some(head) => self.end_note(lane, head, row)?,
                    None => self.headless.add(line),
                },
            }
        }
        Ok(())
    }

    fn start_note(&mut self, lane: usize, head: Head) -> Result<()> {
        self.drop_open_note(lane);
        if head.kind.is_long() {
            self.open[lane] = Some(head);
            return Ok(());
        }
        self.end_note(lane, head, head.row)
    }

    fn end_note(&mut self, lane: usize, head: Head, row: i64) -> Result<()> {
        if head.is_fake {
            self.reading.omitted.add("fakes");
            return Ok(());
        }
        let Some(start) = self.timing.of_note(head.row) else {
            self.reading.omitted.add("notes inside #WARPS and #FAKES");
            return Ok(());
        };
        let end = if row == head.row {
            start
        } else {
            self.timing.seconds(row)
        };
        self.reading.add(Note {
            time: song_time(start)?,
            end: song_time(end)?,
            lane: lane as u8,
            kind: head.kind,
        })
    }

    fn drop_open_note(&mut self, lane: usize) {
        if let Some(head) = self.open[lane].take() {
            self.tailless.add(head.line);
        }
    }

    fn finish(mut self, chart: &str) {
        for lane in 0..self.lanes {
            self.drop_open_note(lane);
        }
        let kinds = [
            (self.tailless, "holds and rolls with no tail (3)"),
            (self.headless, "tails (3) with no head"),
            (self.unknown, "symbols that are no notes"),
            (self.too_wide, "notes past the last lane"),
        ];
        for (Mistakes { count, first_line }, what) in kinds {
            if let Some(line) = first_line {
                self.reading.warn(
                    line,
                    format_args!("in chart '{chart}', {what} are left out: {count}"),
                );
            }
        }
    }
}
