//! A play as `--json` and `--record` give it, and an input file as a play.

use serde_json::{Value, json};

use crate::content::model::chart::{NoteKind, Preferences, Stroke};
use crate::content::model::input::KeyEvent;
use crate::game::app::PlayReport;
use crate::game::rhythm::{Judge, NoteState, Rank, Timing};

/// Input files name the default keys, so that they mean the same under any settings.
pub fn strokes_of(events: &[KeyEvent], lanes: usize) -> Vec<Stroke> {
    let lane_of = |event: &KeyEvent| {
        Preferences::default_keys(lanes)
            .iter()
            .position(|key| *key == event.key)
    };
    events
        .iter()
        .filter_map(|event| Some(Stroke(event.time, lane_of(event)? as u8, event.down)))
        .collect()
}

pub fn report(judge: &Judge, strokes: &[Stroke]) -> PlayReport {
    let (chart, rules, tally) = (judge.chart(), judge.rules(), judge.score_sheet());
    let notes = chart
        .notes
        .iter()
        .zip(judge.note_states())
        .filter(|(note, _)| note.kind != NoteKind::Mine);
    let hits = notes.map(|(note, fate)| {
        let verdict = fate.judgement();
        let mut hit = json!({
            "time": note.time.seconds(),
            "lane": note.lane,
            "offset": verdict.and_then(|verdict| verdict.offset).map(|offset| offset.seconds()),
            "judgement": verdict.map_or("unplayed", |verdict| rules.names[verdict.grade.0]),
        });
        if note.kind.is_long() {
            hit["kept"] =
                matches!(fate, NoteState::Judged(verdict) if verdict.offset.is_some()).into();
        }
        hit
    });
    let timing = Timing::from_offsets(judge.hits().map(|(_, offset)| offset));
    let counts = rules
        .names
        .into_iter()
        .zip(tally.counts)
        .map(|(name, count)| (name.to_owned(), count.into()));
    let outcome = if judge.has_failed() {
        "failed"
    } else if judge.is_finished() {
        "finished"
    } else {
        "playing"
    };
    let mut state = json!({
        "outcome": outcome,
        "passed": !tally.life_ran_out,
        "preset": rules.preset,
        "score": tally.score(),
        "accuracy": tally.accuracy().unwrap_or(0.0),
        "rank": Rank::from_score(tally.score()).letter(),
        "max_combo": tally.max_combo,
        "life": f64::from((tally.life() * 1e4).round()) / 1e4,
        "counts": Value::Object(counts.collect()),
        "mines_hit": tally.mines_hit,
        "strays": tally.strays,
        "mean": timing.map(|timing| timing.mean.seconds()),
        "spread": timing.map(|timing| timing.spread.seconds()),
    });
    state["hits"] = hits.collect();
    let keys = Preferences::default_keys(chart.lanes);
    let event = |&Stroke(time, lane, down): &Stroke| KeyEvent {
        time,
        key: keys[usize::from(lane)],
        down,
    };
    PlayReport {
        state,
        keys: strokes.iter().map(event).collect(),
    }
}
