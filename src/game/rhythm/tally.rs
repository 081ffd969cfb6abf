//! Points, combo and life as a play goes on.

use super::rules::{Grade, Rules, Worth, percent};

const FULL_LIFE: i32 = percent(100.0);

/// The running totals of a play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreSheet {
    /// How often each grade was given: to notes or to rows, and to releases, as the rules have it.
    pub counts: [u32; Grade::COUNT],
    /// Holds and rolls that were kept to their end.
    pub held: u32,
    /// Those that were not.
    pub dropped: u32,
    /// Mines that went off.
    pub mines_hit: u32,
    /// Presses among the notes that were for none of them.
    pub strays: u32,
    /// Good hits since the last break.
    pub combo: u32,
    /// The longest combo.
    pub max_combo: u32,
    /// Whether the combo has ever broken.
    pub combo_broke: bool,
    /// Whether the life bar has ever been empty.
    pub life_ran_out: bool,
    life: i32,
    hits_to_recover: u32,
    points: i64,
    points_so_far: i64,
    points_in_all: i64,
}

impl ScoreSheet {
    /// The score of a play with no fault.
    pub const FULL_SCORE: u32 = 1_000_000;

    /// The start of a play that will give `grades` to notes or rows, and has `tails` to its holds and rolls.
    pub(super) fn new(rules: &Rules, grades: usize, tails: usize) -> Self {
        let points_in_all =
            grades as i64 * rules.worth[0].points + tails as i64 * rules.held.points;
        Self {
            life: rules.starting_life,
            points_in_all,
            ..Self::default()
        }
    }

    /// The share of the chart's points that has been won, in millionths.
    pub fn score(&self) -> u32 {
        (i128::from(self.points.max(0)) * i128::from(Self::FULL_SCORE)
            / i128::from(self.points_in_all.max(1))) as u32
    }

    /// The share of the points so far that has been won; none before the first note.
    pub fn accuracy(&self) -> Option<f64> {
        (self.points_so_far > 0).then(|| self.points.max(0) as f64 / self.points_so_far as f64)
    }

    /// How full the life bar is, 0 to 1.
    pub fn life(&self) -> f32 {
        self.life as f32 / FULL_LIFE as f32
    }

    /// Whether the combo has never broken, and no long note was dropped.
    pub fn is_full_combo(&self) -> bool {
        !self.combo_broke && self.dropped == 0
    }

    /// Counts one grade, which stands for a number of `notes` in the combo.
    pub(super) fn count_grade(&mut self, rules: &Rules, grade: Grade, worth: Worth, notes: u32) {
        self.counts[grade.0] += 1;
        self.points_so_far += rules.worth[0].points;
        self.add(rules, worth);
        if grade <= rules.keeps_combo {
            self.combo += notes;
            self.max_combo = self.max_combo.max(self.combo);
        } else {
            self.break_combo();
        }
    }

    /// Counts the end of a hold or roll that is either kept or not, with no grade.
    pub(super) fn count_tail(&mut self, rules: &Rules, is_kept: bool) {
        self.points_so_far += rules.held.points;
        if is_kept {
            self.held += 1;
            self.add(rules, rules.held);
        } else {
            self.dropped += 1;
            self.add(rules, rules.dropped);
            if rules.let_go_breaks_combo {
                self.break_combo();
            }
        }
    }

    /// Counts the graded end of a hold, which `is_whole` if its key was down from its head on.
    pub(super) fn count_release(&mut self, rules: &Rules, grade: Grade, is_whole: bool) {
        let worth = if grade == Grade::MISS {
            rules.dropped
        } else {
            rules.worth[grade.0]
        };
        self.count_grade(rules, grade, worth, 1);
        if is_whole {
            self.held += 1;
        } else {
            self.dropped += 1;
        }
    }

    /// The tail of a missed head, which has cost enough life already.
    pub(super) fn forfeit_tail(&mut self, rules: &Rules) {
        self.dropped += 1;
        self.points_so_far += rules.held.points;
        self.add(
            rules,
            Worth {
                life: 0,
                ..rules.dropped
            },
        );
    }

    pub(super) fn count_mine(&mut self, rules: &Rules) {
        self.mines_hit += 1;
        self.add(rules, rules.mine);
    }

    pub(super) fn count_stray(&mut self, rules: &Rules) {
        self.strays += 1;
        // A free stray must not count as one of the hits that life waits for.
        if rules.stray.life != 0 {
            self.add(rules, rules.stray);
        }
    }

    pub(super) fn break_combo(&mut self) {
        self.combo = 0;
        self.combo_broke = true;
    }

    fn add(&mut self, rules: &Rules, worth: Worth) {
        self.points += worth.points;
        if worth.life < 0 {
            self.lose_life(rules, -worth.life);
        } else {
            self.gain_life(worth.life);
        }
    }

    fn lose_life(&mut self, rules: &Rules, loss: i32) {
        let least = if self.life == FULL_LIFE {
            rules.least_loss_when_full
        } else {
            0
        };
        self.life = (self.life - loss.max(least)).max(0);
        self.life_ran_out |= self.life == 0;
        self.hits_to_recover =
            (self.hits_to_recover + rules.hits_to_recover).min(2 * rules.hits_to_recover);
    }

    fn gain_life(&mut self, gain: i32) {
        self.hits_to_recover = self.hits_to_recover.saturating_sub(1);
        if self.hits_to_recover == 0 {
            self.life = (self.life + gain).min(FULL_LIFE);
        }
    }
}

/// A score as a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(usize);

impl Rank {
    const LEAST_SCORES: [(u32, &str); 7] = [
        (990_000, "SS"),
        (950_000, "S"),
        (880_000, "A"),
        (780_000, "B"),
        (650_000, "C"),
        (500_000, "D"),
        (0, "E"),
    ];

    /// The rank of `score`.
    pub fn from_score(score: u32) -> Self {
        Self(Self::LEAST_SCORES.partition_point(|(least, _)| *least > score))
    }

    /// Its letter.
    pub fn letter(self) -> &'static str {
        Self::LEAST_SCORES[self.0].1
    }

    /// How many ranks are above it.
    pub fn index(self) -> usize {
        self.0
    }
}
