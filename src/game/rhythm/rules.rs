//! Everything in which one game's judging differs from another's. The values are in `presets`.

use crate::base::Micros;
use crate::content::model::chart::{Note, NoteKind, Preset};

/// A row of the table of windows: 0 is the best, and [`Self::MISS`] follows the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(pub usize);

impl Grade {
    /// The narrowest window.
    pub const BEST: Self = Self(0);
    /// The widest window that is still a hit.
    pub const WORST_HIT: Self = Self(4);
    /// No press, or one outside every window.
    pub const MISS: Self = Self(5);
    /// How many grades there are, a miss included.
    pub const COUNT: usize = 6;
}

/// What something adds to the points and to the life bar.
#[derive(Clone, Copy, Debug)]
pub(super) struct Worth {
    pub points: i64,
    /// In millionths of the bar.
    pub life: i32,
}

/// A percentage of the life bar, in millionths.
pub(super) const fn percent(life: f64) -> i32 {
    (life * 1e4).round() as i32
}

/// Which of a lane's unjudged notes a press takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoteOrder {
    Nearest,
    /// A note is missed as soon as the next one in its lane is due.
    Earliest,
}

/// When a mine that is nearer to a press than any note keeps the press from the note.
#[derive(Clone, Copy, Debug)]
pub(super) enum MinePriority {
    /// Only if the press sets it off.
    InItsWindow,
    /// Even if the press is too far off to do that, and so does nothing.
    Always,
    /// As `Always`, but not once the mine has crossed the line.
    UntilPassed,
}

/// How a play is judged.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Which preset this is.
    pub preset: Preset,
    /// The name of each grade.
    pub names: [&'static str; Grade::COUNT],
    /// The largest offset of each grade. A press in the last window takes its note, and misses it.
    pub windows: [Micros; Grade::COUNT],
    /// Whether an empty life bar ends the play.
    pub can_fail: bool,
    /// Song time for each unit of real time. Windows are in real time.
    pub rate: f64,

    pub(super) note_order: NoteOrder,
    /// While a hold is going, a press takes the next note only from this near.
    pub(super) reach_in_hold: Micros,
    /// The same for a roll, whose presses are not aimed at the next note.
    pub(super) reach_in_roll: Micros,
    /// Whether those two limits also apply if the next note is a hold or roll.
    pub(super) reach_limits_long_notes: bool,

    /// Whether the notes of a chord are counted once, by its last press.
    pub(super) counts_rows: bool,
    pub(super) worth: [Worth; Grade::COUNT],
    /// A hit's points by its offset, in place of those of its grade.
    pub(super) curve: Option<fn(Micros) -> i64>,
    /// The worst grade that adds to a combo.
    pub(super) keeps_combo: Grade,

    /// How long a hold's key may be up; with none, its release is graded as a press is.
    pub(super) hold_grace: Option<Micros>,
    /// The longest gap between presses in a roll.
    pub(super) roll_grace: Micros,
    pub(super) held: Worth,
    pub(super) dropped: Worth,
    pub(super) let_go_breaks_combo: bool,

    pub(super) mine_window: Micros,
    pub(super) mine_priority: MinePriority,
    pub(super) mine: Worth,

    /// A press among the notes that is for none of them.
    pub(super) stray: Worth,
    /// Above this many notes a second in each lane, it takes a closer hit to earn the same life.
    pub(super) crowded_from: Option<f64>,
    pub(super) starting_life: i32,
    pub(super) least_loss_when_full: i32,
    /// Hits after a loss of life before it grows again.
    pub(super) hits_to_recover: u32,
}

/// A graded release gets windows this much wider.
pub(super) const RELEASE_LENIENCE: f64 = 1.5;
/// The limit on crowding, at which a hit in the best window still earns life.
const MAX_CROWDING: f64 = 3.5;

impl Rules {
    /// The same rules, where an empty life bar ends the play if `can_fail`.
    pub fn failing(self, can_fail: bool) -> Self {
        Self { can_fail, ..self }
    }

    /// The same rules for a song played at `rate` times its speed.
    pub fn at_rate(self, rate: f64) -> Self {
        Self { rate, ..self }
    }

    /// The grade of a press `offset` from its note.
    pub fn grade(&self, offset: Micros) -> Grade {
        self.windows
            .iter()
            .position(|window| offset.abs() <= *window)
            .map_or(Grade::MISS, Grade)
    }

    /// The largest offset that is still a hit.
    pub fn hit_window(&self) -> Micros {
        self.windows[Grade::WORST_HIT.0]
    }

    /// A span of real time, in song time.
    pub(super) fn in_song(&self, span: Micros) -> Micros {
        span.scaled(self.rate)
    }

    /// Whether the end of `note` gets a grade of its own.
    pub(super) fn grades_release(&self, note: &Note) -> bool {
        note.kind == NoteKind::Hold && self.hold_grace.is_none()
    }

    /// The worth of a hit among `density` notes a second in each lane.
    pub(super) fn worth_of_hit(&self, offset: Micros, density: f64) -> Worth {
        let points = match self.curve {
            Some(curve) => curve(offset),
            None => self.worth[self.grade(offset).0].points,
        };
        // In a dense passage even a blind press is close to some note.
        let crowding = self
            .crowded_from
            .map_or(1.0, |from| (density / from).clamp(1.0, MAX_CROWDING));
        let life_grade = self.grade(offset.scaled(crowding)).min(Grade::WORST_HIT);
        Worth {
            points,
            life: self.worth[life_grade.0].life,
        }
    }
}
