//! The result of a play, as `--json` and `--record` give it.

use serde_json::{Map, Value, json};

use super::session::SongSession;
use crate::content::model::chart::{DrumSound, Note, NoteKind, Preferences};
use crate::content::model::input::KeyEvent;
use crate::game::app::PlayReport;
use crate::game::rhythm::{DrumRoll, Judge, NoteState, Rank, Rules, Timing};

/// `finished` is the outcome of a play that has reached its end.
pub(super) fn report(session: &SongSession, finished: &str) -> PlayReport {
    let judge = &session.attempt.judge;
    // Input files name the default keys, so that they mean the same under any settings.
    let lane_keys = Preferences::default_keys(judge.chart().lanes);
    let events = &session.attempt.events;
    // A file with only the key of lane 0 would not be played on a drum, so it gets the other key of the rim.
    let is_one_key_on_drum = judge.drum().is_some() && events.iter().all(|event| event.lane == 0);
    let shift = if is_one_key_on_drum {
        DrumSound::Ka.keys()[1]
    } else {
        0
    };
    let keys = events.iter().map(|event| KeyEvent {
        time: event.time,
        key: lane_keys[usize::from(event.lane + shift)],
        down: event.down,
    });
    let mut state = play_json(judge, finished);
    state["rate"] = session.modifiers.rate.factor().into();
    state["mirror"] = session.modifiers.mirror.into();
    PlayReport {
        state,
        actors: None,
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
    for (index, note) in judge.chart().notes.iter().enumerate() {
        if let Some(roll) = judge.drum().and_then(|drum| drum.roll(index)) {
            hits.push(roll_json(roll));
        } else if note.kind != NoteKind::Mine {
            hits.push(note_json(note, judge.note_states()[index], rules));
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

/// A drum's roll or balloon gets no grade. Its offset is that of its first strike.
fn roll_json(roll: &DrumRoll) -> Value {
    let start = roll.note.time;
    json!({
        "time": start.seconds(),
        "lane": roll.note.lane,
        "offset": roll.first_strike.map(|time| (time - start).seconds()),
        "judgement": if roll.is_balloon { "balloon" } else { "roll" },
        "strikes": roll.strikes,
        "kept": roll.is_complete(),
    })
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
