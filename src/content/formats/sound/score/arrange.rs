//! Lays a score's sections end to end and gives each note its time.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::draft::{ScoreDraft, SectionPhrase, SectionReference};
use super::dynamics::Dynamics;
use crate::base::{Diagnostic, Micros, Result, limits};
use crate::content::model::sound::{Score, ScoreNote};

pub(super) fn arrange(draft: ScoreDraft) -> Result<Score> {
    let ending = section_indices(&draft, &draft.ending)?;
    let looped = if draft.play.is_empty() {
        sections_except(&draft, &ending)
    } else {
        section_indices(&draft, &draft.play)?
    };
    let loop_bars = total_bars(&draft, &looped);
    if loop_bars == 0 {
        return Err(Diagnostic::error("the score has no bars to play"));
    }
    let all_bars = loop_bars + total_bars(&draft, &ending);
    let loop_length = time_at(&draft, loop_bars as f64);
    let length = time_at(&draft, all_bars as f64);
    limits::SONG_SECONDS.check(length.seconds() as u64)?;

    let mut notes = Vec::new();
    let mut first_bar = 0;
    for &section in looped.iter().chain(&ending) {
        let end_bar = first_bar + bar_count(&draft, section);
        let dynamics = draft.sections[section].dynamics;
        for &phrase in &draft.sections[section].phrases {
            add_notes(&draft, phrase, first_bar..end_bar, dynamics, &mut notes)?;
        }
        first_bar = end_bar;
    }
    notes.sort_by_key(|note| note.time);
    Ok(Score {
        title: draft.title.to_owned(),
        tempo: draft.tempo,
        key: draft.key,
        parts: draft.parts,
        notes,
        loop_length,
        length,
    })
}

fn section_indices(draft: &ScoreDraft, references: &[SectionReference]) -> Result<Vec<usize>> {
    let mut indices = Vec::new();
    for reference in references {
        let index = draft.section_index(reference.name);
        indices.push(index.map_err(|error| error.at_line(reference.line))?);
    }
    Ok(indices)
}

/// The indices of all other sections, in the order in which they are written.
fn sections_except(draft: &ScoreDraft, excluded: &[usize]) -> Vec<usize> {
    let excluded: FxHashSet<&usize> = excluded.iter().collect();
    let all = 0..draft.sections.len();
    all.filter(|index| !excluded.contains(index)).collect()
}

/// A section is as long as its longest phrase.
fn bar_count(draft: &ScoreDraft, section: usize) -> usize {
    let entries = draft.sections[section].phrases.iter();
    let lengths = entries.map(|entry| draft.phrases[entry.phrase].bar_count);
    lengths.max().unwrap_or(0)
}

fn total_bars(draft: &ScoreDraft, sections: &[usize]) -> usize {
    sections
        .iter()
        .map(|&section| bar_count(draft, section))
        .sum()
}

/// Repeats a phrase to fill `bars`, and cuts it off at their end.
fn add_notes(
    draft: &ScoreDraft,
    entry: SectionPhrase,
    bars: Range<usize>,
    dynamics: Dynamics,
    notes: &mut Vec<ScoreNote>,
) -> Result<()> {
    let phrase = &draft.phrases[entry.phrase];
    let section_start = bars.start as f64;
    let section_end = bars.end as f64;
    for first_bar in bars.step_by(phrase.bar_count) {
        for note in &phrase.notes {
            let start = first_bar as f64 + note.start;
            if start >= section_end {
                break;
            }
            let end = (first_bar as f64 + note.end).min(section_end);
            limits::NOTES.check(notes.len() as u64 + 1)?;
            let time = time_at(draft, start);
            let progress = (start - section_start) / (section_end - section_start);
            notes.push(ScoreNote {
                time,
                length: time_at(draft, end) - time,
                part: entry.part,
                pitch: note.pitch,
                velocity: note.velocity * dynamics.volume_at(progress),
            });
        }
    }
    Ok(())
}

/// The time after some `bars`. Swing stretches the first half of each beat and squeezes the second.
fn time_at(draft: &ScoreDraft, bars: f64) -> Micros {
    let beats = bars * f64::from(draft.beats_per_bar);
    let half_beats = 2.0 * beats.fract();
    let swung_fraction = if half_beats < 1.0 {
        half_beats * draft.swing
    } else {
        draft.swing + (half_beats - 1.0) * (1.0 - draft.swing)
    };
    Micros::from_seconds((beats.floor() + swung_fraction) * 60.0 / draft.tempo)
}
