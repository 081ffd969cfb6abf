//! A drill: each passage is played over and over, slowly at first, and faster after each clean pass.

use super::judge::Judge;
use super::mistakes::{Passage, count_mistakes};
use super::timing::is_mashing;
use crate::content::model::chart::Rate;

/// One rung is this many of a rate's steps: 0.1.
const STEPS_PER_RUNG: i32 = 2;
/// After this many passes in a row that are not clean, the rate goes down.
const FAILURES_TO_SLOW_DOWN: u32 = 2;

/// What one pass through a passage led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassVerdict {
    /// It was clean, and the next is faster.
    Faster,
    /// It was clean at the goal's rate, so the passage is done.
    Learned,
    /// It had this many mistakes, and the next is at the same rate.
    Again(usize),
    /// It had this many mistakes, and the next is slower.
    Slower(usize),
}

/// A passage, and how far the player has come with it.
#[derive(Clone, Copy, Debug)]
pub struct DrillPassage {
    /// Its notes.
    pub passage: Passage,
    /// The rate of its next pass.
    pub rate: Rate,
    /// How often it has been played to its end.
    pub passes: u32,
    /// Whether a pass was clean at the goal's rate.
    pub is_learned: bool,
}

/// The state of a drill.
#[derive(Clone, Debug)]
pub struct Drill {
    passages: Vec<DrillPassage>,
    index: usize,
    goal: Rate,
    failures_in_a_row: u32,
}

impl Drill {
    /// How many clean passes lead from the first rate up to the goal, and through it.
    pub const RUNGS: usize = 4;

    /// A drill of `passages` up to the rate `goal`. `None` if there are no passages.
    pub fn new(passages: &[Passage], goal: Rate) -> Option<Self> {
        if passages.is_empty() {
            return None;
        }
        let begin = |&passage| DrillPassage {
            passage,
            rate: rungs_to(goal)[0],
            passes: 0,
            is_learned: false,
        };
        Some(Self {
            passages: passages.iter().map(begin).collect(),
            index: 0,
            goal,
            failures_in_a_row: 0,
        })
    }

    /// All passages, worst first.
    pub fn passages(&self) -> &[DrillPassage] {
        &self.passages
    }

    /// Which of them is being played.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The passage that is being played.
    pub fn current(&self) -> &DrillPassage {
        &self.passages[self.index]
    }

    /// The rates that a player who makes no mistake goes through. The last is the goal.
    pub fn rungs(&self) -> [Rate; Self::RUNGS] {
        rungs_to(self.goal)
    }

    /// Whether every passage has been learned.
    pub fn is_done(&self) -> bool {
        self.passages.iter().all(|passage| passage.is_learned)
    }

    /// Makes the current passage faster by some rungs, or slower if they are negative. It never passes the goal.
    pub fn change_rate(&mut self, rungs: i32) {
        let current = &mut self.passages[self.index];
        let rate = current.rate.stepped_unscored(rungs * STEPS_PER_RUNG);
        current.rate = rate.min(self.goal);
        self.failures_in_a_row = 0;
    }

    /// Goes some passages on, or back if `steps` is negative. The first comes after the last.
    pub fn change_passage(&mut self, steps: i32) {
        let count = self.passages.len() as i32;
        self.index = (self.index as i32 + steps).rem_euclid(count) as usize;
        self.failures_in_a_row = 0;
    }

    /// Takes in the pass that `judge` has finished, and chooses the next one.
    pub fn finish_pass(&mut self, judge: &Judge) -> PassVerdict {
        self.passages[self.index].passes += 1;
        let mut mistakes = count_mistakes(judge);
        if is_mashing(judge) {
            mistakes += judge.score_sheet().strays as usize;
        }
        if mistakes > 0 {
            return self.fail(mistakes);
        }
        if self.current().rate < self.goal {
            self.change_rate(1);
            return PassVerdict::Faster;
        }
        self.passages[self.index].is_learned = true;
        while self.current().is_learned && !self.is_done() {
            self.change_passage(1);
        }
        PassVerdict::Learned
    }

    fn fail(&mut self, mistakes: usize) -> PassVerdict {
        let old_rate = self.current().rate;
        self.failures_in_a_row += 1;
        if self.failures_in_a_row == FAILURES_TO_SLOW_DOWN {
            self.change_rate(-1);
        }
        if self.current().rate < old_rate {
            PassVerdict::Slower(mistakes)
        } else {
            PassVerdict::Again(mistakes)
        }
    }
}

fn rungs_to(goal: Rate) -> [Rate; Drill::RUNGS] {
    std::array::from_fn(|rung| {
        let rungs_below = (Drill::RUNGS - 1 - rung) as i32;
        goal.stepped_unscored(-rungs_below * STEPS_PER_RUNG)
    })
}
