//! A level's play as `--json` and `--record` give it.

use serde_json::{Value, json};

use crate::base::{Diagnostic, Result};
use crate::content::model::flags::GivenFlags;
use crate::game::app::{ActorReport, PlayReport};
use crate::game::playthrough::{LevelChoice, Pacing, Playthrough};

pub(crate) fn report(playthrough: &Playthrough, flags: Option<GivenFlags>) -> PlayReport {
    PlayReport {
        state: state_json(playthrough),
        actors: Some(actors(playthrough)),
        keys: playthrough.recorded_keys(),
        flags,
    }
}

/// After an edit, plays the recorded keys from `start` on the files as they are now.
/// It is an error if they end in another state than the play did.
pub(crate) fn check_recording(playthrough: &Playthrough, start: &LevelChoice) -> Result<()> {
    if !playthrough.was_edited() {
        return Ok(());
    }
    let loader = playthrough.loader().clone();
    let room = loader.read(start.clone())?;
    let keys = playthrough.recorded_keys();
    let mut replay = Playthrough::new(loader, room, Pacing::Exact);
    replay.play_script(&mut keys.as_slice(), playthrough.time());
    if state_json(&replay) == state_json(playthrough) && actors(&replay) == actors(playthrough) {
        return Ok(());
    }
    Err(Diagnostic::error(
        "not written: the level was edited during play, and these keys would not repeat that play; \
         press R after the last edit",
    ))
}

fn state_json(playthrough: &Playthrough) -> Value {
    let level = playthrough.level();
    let map = &level.plan().map;
    let feet = map.grid.unproject(level.hero().feet());
    let (animation, frame) = level.hero_animation();
    json!({
        "outcome": level.outcome(),
        "level": map.path.to_string_lossy(),
        "seconds": playthrough.time().seconds(),
        "player": {
            "x": feet.x,
            "y": feet.y,
            "animation": animation,
            "frame": frame,
            "health": level.tally().health,
        },
        "coins": playthrough.totals().coins,
        "pages": level.pages_taken(),
    })
}

fn actors(playthrough: &Playthrough) -> Vec<ActorReport> {
    let level = playthrough.level();
    let mut actors = Vec::new();
    for actor in level.actors() {
        let feet = level.plan().map.grid.unproject(actor.feet);
        actors.push(ActorReport {
            class: actor.class,
            name: actor.name.to_owned(),
            x: feet.x.into(),
            y: feet.y.into(),
        });
    }
    actors
}
