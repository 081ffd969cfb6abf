//! The points, combo and life of a play as it goes on.

use super::grade::Grade;
use super::rules::{Reward, Rules, percent};

const FULL_LIFE: i32 = percent(100.0);

/// The running totals of a play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreSheet {
    /// How often each grade was given. The rules say whether that is to notes or to chords, and also to releases.
    pub counts: [u32; Grade::COUNT],
    /// Holds and rolls that were kept to their end.
    pub held: u32,
    /// Holds and rolls that were not.
    pub dropped: u32,
    /// Mines that went off.
    pub mines_hit: u32,
    /// Presses among the notes that hit none of them.
    pub strays: u32,
    /// Good hits since the combo last broke.
    pub combo: u32,
    /// The longest combo.
    pub max_combo: u32,
    /// Whether the life bar has ever been empty.
    pub life_ran_out: bool,
    combo_broke: bool,
    /// In millionths of the bar.
    life: i32,
    /// How many more hits it takes before life grows again.
    hits_to_recover: u32,
    points: i64,
    /// What a perfect play would have by now.
    max_points_so_far: i64,
    /// The points for a drum's bonuses. They count for the score, and not for the accuracy.
    bonus_points: i64,
    /// What a perfect play has at the end.
    max_points: i64,
}

impl ScoreSheet {
    /// The score of a perfect play.
    pub const FULL_SCORE: u32 = 1_000_000;

    /// The start of a play that has this many notes or chords to grade, and this many long notes.
    pub(super) fn new(rules: &Rules, grades: usize, long_notes: usize) -> Self {
        let for_grades = grades as i64 * rules.grade_reward(Grade::BEST).points;
        let for_tails = long_notes as i64 * rules.held_reward.points;
        Self {
            life: rules.starting_life,
            max_points: for_grades + for_tails,
            ..Self::default()
        }
    }

    /// The share of the chart's points that has been won, from 0 to [`Self::FULL_SCORE`].
    pub fn score(&self) -> u32 {
        let points = i128::from((self.points + self.bonus_points).max(0));
        let max_points = i128::from(self.max_points.max(1));
        (points * i128::from(Self::FULL_SCORE) / max_points) as u32
    }

    /// The share of the points so far that has been won, from 0 to 1. `None` before the first note.
    pub fn accuracy(&self) -> Option<f64> {
        if self.max_points_so_far == 0 {
            return None;
        }
        Some(self.points.max(0) as f64 / self.max_points_so_far as f64)
    }

    /// How full the life bar is, from 0 to 1.
    pub fn life(&self) -> f32 {
        self.life as f32 / FULL_LIFE as f32
    }

    /// Whether the combo has never broken, and no long note was dropped.
    pub fn is_full_combo(&self) -> bool {
        !self.combo_broke && self.dropped == 0
    }

    /// Counts one grade, which stands for this many `notes` in the combo.
    pub(super) fn count_grade(&mut self, rules: &Rules, grade: Grade, reward: Reward, notes: u32) {
        self.counts[grade.0] += 1;
        self.max_points_so_far += rules.grade_reward(Grade::BEST).points;
        self.apply(rules, reward);
        if grade <= rules.worst_combo_grade {
            self.combo += notes;
            self.max_combo = self.max_combo.max(self.combo);
        } else {
            self.break_combo();
        }
    }

    /// Counts the end of a hold or roll that gets no grade.
    pub(super) fn count_tail(&mut self, rules: &Rules, was_held: bool) {
        self.max_points_so_far += rules.held_reward.points;
        if was_held {
            self.held += 1;
            self.apply(rules, rules.held_reward);
        } else {
            self.dropped += 1;
            self.apply(rules, rules.dropped_reward);
            if rules.drop_breaks_combo {
                self.break_combo();
            }
        }
    }

    /// Counts the end of a hold whose release gets a grade.
    pub(super) fn count_release(&mut self, rules: &Rules, grade: Grade, was_held: bool) {
        let reward = if grade == Grade::MISS {
            rules.dropped_reward
        } else {
            rules.grade_reward(grade)
        };
        self.count_grade(rules, grade, reward, 1);
        if was_held {
            self.held += 1;
        } else {
            self.dropped += 1;
        }
    }

    /// Counts the tail of a long note whose head was missed. It costs points, but the miss has cost life already.
    pub(super) fn count_missed_tail(&mut self, rules: &Rules) {
        self.dropped += 1;
        self.max_points_so_far += rules.held_reward.points;
        let reward = Reward {
            points: rules.dropped_reward.points,
            life: 0,
        };
        self.apply(rules, reward);
    }

    /// Raises what a perfect play has by this many `bonuses`. Each is worth as much as the best grade.
    pub(super) fn offer_bonuses(&mut self, rules: &Rules, bonuses: usize) {
        self.max_points += bonuses as i64 * rules.grade_reward(Grade::BEST).points;
    }

    pub(super) fn count_bonus(&mut self, rules: &Rules) {
        self.bonus_points += rules.grade_reward(Grade::BEST).points;
    }

    pub(super) fn count_mine(&mut self, rules: &Rules) {
        self.mines_hit += 1;
        self.apply(rules, rules.mine_reward);
    }

    pub(super) fn count_stray(&mut self, rules: &Rules) {
        self.strays += 1;
        // A stray that costs nothing must not count towards `hits_to_recover`.
        if rules.stray_reward.life != 0 {
            self.apply(rules, rules.stray_reward);
        }
    }

    pub(super) fn break_combo(&mut self) {
        self.combo = 0;
        self.combo_broke = true;
    }

    fn apply(&mut self, rules: &Rules, reward: Reward) {
        self.points += reward.points;
        if reward.life < 0 {
            self.lose_life(rules, -reward.life);
        } else {
            self.gain_life(reward.life);
        }
    }

    fn lose_life(&mut self, rules: &Rules, mut loss: i32) {
        if self.life == FULL_LIFE {
            loss = loss.max(rules.min_loss_when_full);
        }
        self.life = (self.life - loss).max(0);
        if self.life == 0 {
            self.life_ran_out = true;
        }
        // Several losses in a row add up to at most twice the usual wait.
        let longer_wait = self.hits_to_recover + rules.hits_to_recover;
        self.hits_to_recover = longer_wait.min(2 * rules.hits_to_recover);
    }

    fn gain_life(&mut self, gain: i32) {
        self.hits_to_recover = self.hits_to_recover.saturating_sub(1);
        if self.hits_to_recover == 0 {
            self.life = (self.life + gain).min(FULL_LIFE);
        }
    }
}
