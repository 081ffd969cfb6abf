//! A drill as a way to play a song: its attempts, and what is heard when one ends.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::attempt::SongAttempt;
use crate::base::Micros;
use crate::content::model::chart::{Chart, Modifiers};
use crate::content::model::sound::Effect;
use crate::game::rhythm::{Drill, Judge, PassVerdict, Passage, Rules};
use crate::game::ui::rhythm::pause::SongPauseRequest;

/// The count-in ends this long before the first note, so that an early press on that note counts as early.
const COUNT_IN_GAP: Micros = Micros::from_millis(300);

pub(crate) struct DrillPlay {
    pub drill: Drill,
    /// How the last pass went, unless the player has changed the passage or the rate since.
    pub verdict: Option<PassVerdict>,
    mirror: bool,
}

impl DrillPlay {
    /// A drill of the `passages` of a play that had these `modifiers`. `None` if there are none.
    pub(crate) fn new(passages: &[Passage], modifiers: Modifiers) -> Option<Self> {
        Some(Self {
            drill: Drill::new(passages, modifiers.rate)?,
            verdict: None,
            mirror: modifiers.mirror,
        })
    }

    /// What the next pass is played with.
    pub(crate) fn modifiers(&self) -> Modifiers {
        Modifiers {
            rate: self.drill.current().rate,
            mirror: self.mirror,
        }
    }

    /// The next pass.
    pub(crate) fn new_attempt(&self, chart: Arc<Chart>, rules: Rules) -> SongAttempt {
        let passage = self.drill.current().passage;
        let count_in_end = passage.start - rules.to_song_time(COUNT_IN_GAP);
        let judge = Judge::for_range(chart, rules, passage.start..=passage.end);
        SongAttempt::live(judge, Some(count_in_end))
    }

    /// Changes the passage or the rate. Returns whether `request` was for one of those.
    pub(crate) fn apply(&mut self, request: SongPauseRequest) -> bool {
        match request {
            SongPauseRequest::Seek(steps) => self.drill.change_passage(steps),
            SongPauseRequest::Rate(steps) => self.drill.change_rate(steps),
            _ => return false,
        }
        self.verdict = None;
        true
    }

    /// Takes in the pass that `judge` has finished. Returns the sound that rewards it, if it was clean.
    pub(crate) fn finish_pass(&mut self, judge: &Judge) -> Option<Effect> {
        let verdict = self.drill.finish_pass(judge);
        self.verdict = Some(verdict);
        match verdict {
            PassVerdict::Faster => Some(Effect::Coin),
            PassVerdict::Learned => Some(Effect::Checkpoint),
            PassVerdict::Again(_) | PassVerdict::Slower(_) => None,
        }
    }

    /// Whether the last pass was the one that completed the drill.
    pub(crate) fn has_ended(&self) -> bool {
        self.verdict == Some(PassVerdict::Learned) && self.drill.is_done()
    }
}

/// The label that is shown during a drill.
impl Display for DrillPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Drill {}", self.drill.current().rate)
    }
}
