//! Makes small charts and judges presses on them. Times are in milliseconds.

use std::sync::Arc;

use tilebeat::base::Micros;
use tilebeat::game::rhythm::{Judge, NoteState, Rules};
use tilebeat::model::chart::{Chart, LaneEvent, Note, NoteKind, Preset};

pub fn ms(millis: i64) -> Micros {
    Micros::from_millis(millis)
}

/// A note in lane 0.
pub fn note(kind: NoteKind, time: i64, end: i64) -> Note {
    Note {
        time: ms(time),
        end: ms(end),
        lane: 0,
        kind,
    }
}

pub fn tap(time: i64) -> Note {
    note(NoteKind::Tap, time, time)
}

pub fn mine(time: i64) -> Note {
    note(NoteKind::Mine, time, time)
}

pub fn hold(time: i64, end: i64) -> Note {
    note(NoteKind::Hold, time, end)
}

pub fn roll(time: i64, end: i64) -> Note {
    note(NoteKind::Roll, time, end)
}

pub fn in_lane(lane: u8, note: Note) -> Note {
    Note { lane, ..note }
}

/// A chart of four lanes.
pub fn chart(notes: impl IntoIterator<Item = Note>) -> Arc<Chart> {
    let mut notes: Vec<Note> = notes.into_iter().collect();
    notes.sort_by_key(|note| (note.time, note.lane));
    Arc::new(Chart {
        lanes: 4,
        notes,
        overall_difficulty: Some(5.0),
        ..Chart::default()
    })
}

pub fn taps(times: impl IntoIterator<Item = i64>) -> Arc<Chart> {
    chart(times.into_iter().map(tap))
}

pub fn judge_events(chart: &Arc<Chart>, preset: Preset, events: &[LaneEvent]) -> Judge {
    Judge::from_events(Arc::clone(chart), Rules::new(preset, chart), events)
}

/// Plays lane 0. Each press is the time at which the key goes down and the time at which it comes up.
pub fn play(chart: &Arc<Chart>, preset: Preset, presses: &[(i64, i64)]) -> Judge {
    let mut events = Vec::new();
    for &(down, up) in presses {
        events.push(LaneEvent::press(ms(down), 0));
        events.push(LaneEvent::release(ms(up), 0));
    }
    judge_events(chart, preset, &events)
}

/// Plays lane 0 with a press of one millisecond at each of `times`.
pub fn play_taps(
    chart: &Arc<Chart>,
    preset: Preset,
    times: impl IntoIterator<Item = i64>,
) -> Judge {
    let presses: Vec<(i64, i64)> = times.into_iter().map(|time| (time, time + 1)).collect();
    play(chart, preset, &presses)
}

/// How late each note was hit.
pub fn offsets(judge: &Judge) -> Vec<Option<i64>> {
    let offset_millis = |state: &NoteState| {
        let offset = state.judgement()?.offset?;
        Some(offset.0 / 1000)
    };
    judge.note_states().iter().map(offset_millis).collect()
}
