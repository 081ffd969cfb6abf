//! Lays a score's sections end to end and gives each note its time.

use super::{Cue, Draft, Section};
use crate::base::{Diagnostic, Micros, Result, limits};
use crate::content::model::sound::{Note, Score};

pub(super) fn arrange(draft: Draft) -> Result<Score> {
    let ending = draft.cued(&draft.ending)?;
    let mut looped = draft.cued(&draft.play)?;
    if looped.is_empty() {
        let mut in_ending = vec![false; draft.sections.len()];
        ending.iter().for_each(|&index| in_ending[index] = true);
        looped.extend((0..draft.sections.len()).filter(|&index| !in_ending[index]));
    }
    let played = || {
        looped
            .iter()
            .chain(&ending)
            .map(|&index| &draft.sections[index])
    };
    let loop_bars: usize = played()
        .take(looped.len())
        .map(|section| draft.bars(section))
        .sum();
    let bars: usize = played().map(|section| draft.bars(section)).sum();
    if loop_bars == 0 {
        return Err(Diagnostic::error("the score has no bars to play"));
    }
    let (loop_length, length) = (draft.time(loop_bars as f64), draft.time(bars as f64));
    limits::SONG_SECONDS.check(length.seconds() as u64)?;

    let mut notes = Vec::new();
    let mut bar = 0;
    for section in played() {
        draft.add_notes(section, bar, &mut notes)?;
        bar += draft.bars(section);
    }
    notes.sort_by_key(|note| note.time);
    let Draft {
        title,
        tempo,
        key,
        parts,
        ..
    } = draft;
    Ok(Score {
        title: title.to_owned(),
        tempo,
        key,
        parts,
        notes,
        loop_length,
        length,
    })
}

impl Draft<'_> {
    fn cued(&self, cues: &[Cue]) -> Result<Vec<usize>> {
        cues.iter()
            .map(|cue| {
                self.section_named(cue.name)
                    .map_err(|diagnostic| diagnostic.at_line(cue.line))
            })
            .collect()
    }

    /// A section is as long as its longest line.
    fn bars(&self, section: &Section) -> usize {
        section
            .lines
            .iter()
            .map(|&(_, line)| self.lines[line].bars)
            .max()
            .unwrap_or(0)
    }

    /// Shorter lines repeat to fill the section, and are cut off at its end.
    fn add_notes(&self, section: &Section, first_bar: usize, notes: &mut Vec<Note>) -> Result<()> {
        let end_bar = first_bar + self.bars(section);
        for &(part, line) in &section.lines {
            let line = &self.lines[line];
            for from in (first_bar..end_bar)
                .step_by(line.bars)
                .map(|bar| bar as f64)
            {
                for written in line
                    .notes
                    .iter()
                    .take_while(|note| from + note.start < end_bar as f64)
                {
                    limits::NOTES.check(notes.len() as u64 + 1)?;
                    let time = self.time(from + written.start);
                    let length = self.time((from + written.end).min(end_bar as f64)) - time;
                    notes.push(Note {
                        time,
                        length,
                        part,
                        pitch: written.pitch,
                        strength: written.strength,
                    });
                }
            }
        }
        Ok(())
    }

    /// The time of a place in bars. Swing stretches the first half of each beat and squeezes the second.
    fn time(&self, bars: f64) -> Micros {
        let beats = bars * f64::from(self.beats);
        let swung = match 2.0 * beats.fract() {
            halves if halves < 1.0 => halves * self.swing,
            halves => self.swing + (halves - 1.0) * (1.0 - self.swing),
        };
        Micros::from_seconds((beats.floor() + swung) * 60.0 / self.tempo)
    }
}
