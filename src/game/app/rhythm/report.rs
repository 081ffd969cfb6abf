//! The result of a play, as `--json` and `--record` give it.

use serde_json::{Map, Value, json};

use super::session::SongSession;
use crate::content::model::chart::{Note, NoteKind, Preferences};
use crate::content::model::input::KeyEvent;
use crate::game::app::PlayReport;
use crate::game::rhythm::{Judge, NoteState, Rank, Rules, Timing};

/// `finished` is the outcome of a play that has reached its end.
pub(super) fn report(session: &SongSession, finished: &str) -> PlayReport {
    let judge = &session.attempt.judge;
    // Input files name the default keys, so that they mean the same under any settings.
    let lane_keys = Preferences::default_keys(judge.chart().lanes);
    let keys = session.attempt.events.iter().map(|event| KeyEvent {
        time: event.time,
        key: lane_keys[usize::from(event.lane)],
        down: event.down,
    });
    let mut state = play_json(judge, finished);
    state["rate"] = session.modifiers.rate.factor().into();
    state["mirror"] = session.modifiers.mirror.into();
    PlayReport {
        state,
        keys: keys.collect(),
        flags: None,
    }
}

fn play_json(judge: &Judge, finished: &str) -> Value {
    let rules = judge.rules();
    let sheet = judge.score_sheet();
    let outcome = if judge.has_failed() {
        "failed"
    } else if judge.is_finished() {
        finished
    } else {
        "playing"
    };
    let life_to_four_decimals = f64::from((sheet.life() * 1e4).round()) / 1e4;
    let timing = Timing::from_offsets(judge.hits().map(|(_, offset)| offset));

    let mut counts = Map::new();
    for (name, count) in rules.names.into_iter().zip(sheet.counts) {
        counts.insert(name.to_owned(), count.into());
    }
    let mut hits = Vec::new();
    for (note, state) in judge.chart().notes.iter().zip(judge.note_states()) {
        if note.kind != NoteKind::Mine {
            hits.push(note_json(note, *state, rules));
        }
    }

    let mut play = json!({
        "outcome": outcome,
        "passed": !sheet.life_ran_out,
        "preset": rules.preset,
        "score": sheet.score(),
        "accuracy": sheet.accuracy().unwrap_or(0.0),
        "rank": Rank::from_score(sheet.score()).letter(),
        "max_combo": sheet.max_combo,
        "life": life_to_four_decimals,
        "counts": counts,
        "mines_hit": sheet.mines_hit,
        "strays": sheet.strays,
        "mean": timing.map(|timing| timing.mean.seconds()),
        "spread": timing.map(|timing| timing.spread.seconds()),
    });
    // `json!` would copy this long list.
    play["hits"] = Value::Array(hits);
    play
}

fn note_json(note: &Note, state: NoteState, rules: &Rules) -> Value {
    let judgement = state.judgement();
    let offset = judgement.and_then(|judgement| judgement.offset);
    let grade = match judgement {
        Some(judgement) => rules.names[judgement.grade.0],
        None => "unplayed",
    };
    let mut hit = json!({
        "time": note.time.seconds(),
        "lane": note.lane,
        "offset": offset.map(|offset| offset.seconds()),
        "judgement": grade,
    });
    if note.kind.is_long() {
        let was_kept = offset.is_some() && matches!(state, NoteState::Judged(_));
        hit["kept"] = was_kept.into();
    }
    hit
}
