//! Plays keys as `play --input` does. No win is claimed that has not passed this.

use crate::base::{Micros, Vec2};
use crate::content::model::input::KeyEvent;
use crate::content::model::pages::PageSet;
use crate::game::playthrough::{Caveats, Playthrough};
use crate::game::{Flags, Outcome};

/// A recording is played for an hour at most.
const MAX_REPLAY_TIME: Micros = Micros::from_millis(3_600_000);

/// A play that reached a goal.
pub(crate) struct Win {
    pub keys: Vec<KeyEvent>,
    /// From the last restart to the goal.
    pub time: Micros,
    /// The hero's feet after each tick in the room that it began in.
    pub way: Vec<Vec2>,
    /// What it leaves for later levels.
    pub flags: Flags,
}

/// The win that `keys` give from `start`, or why they give none.
pub(crate) fn replay(start: &Playthrough, keys: &[KeyEvent]) -> Result<Win, &'static str> {
    let last_key = keys.last().map_or(Micros::ZERO, |key| key.time);
    let end = last_key.min(MAX_REPLAY_TIME);
    let mut playthrough = start.clone();
    let mut script = keys;
    let mut way = Vec::new();
    while playthrough.time() < end && !playthrough.level().is_over() {
        let until = playthrough.next_tick().min(end);
        playthrough.play_script(&mut script, until);
        playthrough.discard_events();
        let level = playthrough.level();
        if playthrough.room().identity == start.room().identity && level.outcome() != Outcome::Won {
            way.push(level.hero().feet());
        }
    }
    if playthrough.level().outcome() != Outcome::Won {
        let is_cut_short = last_key > end;
        return Err(if is_cut_short {
            "these keys do not win within an hour"
        } else {
            "these keys no longer win the level"
        });
    }
    if playthrough.caveats().contains(Caveats::SHORTCUT) {
        return Err(
            "these keys flip the view with F2, so they do not show that the level can be won",
        );
    }
    Ok(Win {
        keys: keys.to_vec(),
        time: playthrough.attempt_time(),
        way,
        flags: playthrough.lasting_flags(),
    })
}

/// The pages that `keys` take from `start`.
pub(crate) fn pages_taken(start: &Playthrough, keys: &[KeyEvent]) -> PageSet {
    let last_key = keys.last().map_or(Micros::ZERO, |key| key.time);
    let mut playthrough = start.clone();
    let mut script = keys;
    playthrough.play_script(&mut script, last_key.min(MAX_REPLAY_TIME));
    if playthrough.caveats().contains(Caveats::SHORTCUT) {
        return PageSet::default();
    }
    playthrough.level().pages_taken()
}
