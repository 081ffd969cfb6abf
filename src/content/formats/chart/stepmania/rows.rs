//! Reads a chart's notes. Commas separate measures, and each line of a measure has a symbol for each lane.

use super::symbols::{self, StepSymbol};
use super::tags::{self, SimfileTag};
use super::timing::{TimingData, row_in_measure};
use crate::base::Result;
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::values::song_time;
use crate::content::model::chart::{Chart, MAX_LANES, Note, NoteKind};

/// Adds the notes in `tag` to `builder`.
pub(crate) fn read(
    tag: SimfileTag,
    chart: &Chart,
    is_pump: bool,
    timing: &TimingData,
    builder: &mut SongBuilder,
) -> Result<()> {
    let text = tag.text();
    let mut reader = RowReader {
        timing,
        builder,
        lanes: chart.lanes,
        is_pump,
        open_heads: [None; MAX_LANES],
        heads_without_tail: MistakeCount::default(),
        tails_without_head: MistakeCount::default(),
        unknown_symbols: MistakeCount::default(),
        past_last_lane: MistakeCount::default(),
    };
    let mut line = tag.line + tags::leading_line_breaks(&text);
    let mut measure_lines = Vec::new();
    // As in StepMania, `,,` makes no measure, but a line break between two commas makes an empty one.
    let measures = text.trim().split(',').filter(|measure| !measure.is_empty());
    for (measure, measure_text) in measures.enumerate() {
        measure_lines.clear();
        for raw_line in measure_text
            .as_bytes()
            .split_inclusive(|byte| *byte == b'\n')
        {
            let symbols = raw_line.trim_ascii();
            if !symbols.is_empty() {
                measure_lines.push(NoteLine { line, symbols });
            }
            if raw_line.ends_with(b"\n") {
                line += 1;
            }
        }
        reader.read_measure(measure, &measure_lines)?;
    }
    reader.finish(&chart.name);
    Ok(())
}

/// A line of a measure that is not blank.
#[derive(Clone, Copy)]
struct NoteLine<'a> {
    line: usize,
    symbols: &'a [u8],
}

/// Where a note starts.
#[derive(Clone, Copy)]
struct NoteHead {
    row: i64,
    line: usize,
    kind: NoteKind,
    is_fake: bool,
}

/// How often one kind of mistake was found. A chart gets one warning for each kind, at its first line.
#[derive(Default)]
struct MistakeCount {
    count: usize,
    first_line: usize,
}

impl MistakeCount {
    fn add(&mut self, line: usize) {
        if self.count == 0 || line < self.first_line {
            self.first_line = line;
        }
        self.count += 1;
    }
}

struct RowReader<'a, 'b> {
    timing: &'a TimingData,
    builder: &'a mut SongBuilder<'b>,
    lanes: usize,
    is_pump: bool,
    /// The hold or roll in each lane that is waiting for its tail.
    open_heads: [Option<NoteHead>; MAX_LANES],
    heads_without_tail: MistakeCount,
    tails_without_head: MistakeCount,
    unknown_symbols: MistakeCount,
    past_last_lane: MistakeCount,
}

impl RowReader<'_, '_> {
    fn read_measure(&mut self, measure: usize, lines: &[NoteLine]) -> Result<()> {
        for (index, &note_line) in lines.iter().enumerate() {
            if note_line.symbols.iter().all(|symbol| *symbol == b'0') {
                continue;
            }
            let row = row_in_measure(measure, index, lines.len());
            self.read_row(note_line, row)
                .map_err(|error| error.at_line(note_line.line))?;
        }
        Ok(())
    }

    fn read_row(&mut self, note_line: NoteLine, row: i64) -> Result<()> {
        let NoteLine { line, mut symbols } = note_line;
        let mut lane = 0;
        while let Some(symbol) =
            symbols::take_next(&mut symbols, self.is_pump, &mut self.builder.omitted)
        {
            match symbol {
                StepSymbol::Empty => {}
                StepSymbol::Unknown => self.unknown_symbols.add(line),
                _ if lane >= self.lanes => self.past_last_lane.add(line),
                StepSymbol::Note(kind) | StepSymbol::Fake(kind) => {
                    let is_fake = matches!(symbol, StepSymbol::Fake(_));
                    let head = NoteHead {
                        row,
                        line,
                        kind,
                        is_fake,
                    };
                    self.start_note(lane, head)?;
                }
                StepSymbol::Tail => match self.open_heads[lane].take() {
                    Some(head) => self.add_note(lane, head, row)?,
                    None => self.tails_without_head.add(line),
                },
            }
            lane += 1;
        }
        Ok(())
    }

    fn start_note(&mut self, lane: usize, head: NoteHead) -> Result<()> {
        self.discard_open_head(lane);
        if head.kind.is_long() {
            self.open_heads[lane] = Some(head);
            return Ok(());
        }
        self.add_note(lane, head, head.row)
    }

    fn add_note(&mut self, lane: usize, head: NoteHead, end_row: i64) -> Result<()> {
        if head.is_fake {
            self.builder.omitted.add("fakes");
            return Ok(());
        }
        let Some(start) = self.timing.note_seconds(head.row) else {
            self.builder.omitted.add("notes inside #WARPS and #FAKES");
            return Ok(());
        };
        let end = if end_row == head.row {
            start
        } else {
            self.timing.seconds_at(end_row)
        };
        self.builder.add_note(Note {
            time: song_time(start)?,
            end: song_time(end)?,
            lane: lane as u8,
            kind: head.kind,
        })
    }

    fn discard_open_head(&mut self, lane: usize) {
        if let Some(head) = self.open_heads[lane].take() {
            self.heads_without_tail.add(head.line);
        }
    }

    fn finish(mut self, chart_name: &str) {
        for lane in 0..self.lanes {
            self.discard_open_head(lane);
        }
        let mistakes = [
            (self.heads_without_tail, "holds and rolls with no tail (3)"),
            (self.tails_without_head, "tails (3) with no head"),
            (self.unknown_symbols, "symbols that are no notes"),
            (self.past_last_lane, "notes past the last lane"),
        ];
        for (MistakeCount { count, first_line }, what) in mistakes {
            if count > 0 {
                let message = format!("in chart '{chart_name}', {what} are left out: {count}");
                self.builder.warn(first_line, message);
            }
        }
    }
}
