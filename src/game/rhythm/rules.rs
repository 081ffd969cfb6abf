//! Everything in which one game's judging differs from another's. The values are in `presets`.

use super::grade::Grade;
use super::wife;
use crate::base::Micros;
use crate::content::model::chart::{Note, NoteKind, Preset};

/// A release that gets a grade has windows this much wider than a press.
pub(super) const RELEASE_LENIENCE: f64 = 1.5;
/// The limit on the density factor. Even at this limit, a hit in the best window earns life.
const MAX_DENSITY_FACTOR: f64 = 3.5;

/// What an event adds to the points and to the life bar. Either may be negative.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reward {
    pub points: i64,
    /// In millionths of the bar.
    pub life: i32,
}

/// A percentage of the life bar, in millionths of the bar.
pub(super) const fn percent(life: f64) -> i32 {
    (life * 1e4).round() as i32
}

/// Which of a lane's waiting notes a press hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NotePriority {
    Nearest,
    /// Here, a note is missed as soon as the next one in its lane is due.
    Earliest,
}

/// When a mine that is nearer to a press than the note takes the press away from that note.
#[derive(Clone, Copy, Debug)]
pub(super) enum MinePriority {
    /// Only if the press sets it off.
    InItsWindow,
    /// Even if the press is too far away to set it off, and so does nothing.
    Always,
    /// Like `Always`, but not after the mine has crossed the judgement line.
    UntilPassed,
}

/// How a play is judged.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Which preset this is.
    pub preset: Preset,
    /// The name of each grade.
    pub names: [&'static str; Grade::COUNT],
    /// The largest offset of each grade. A press in the last window uses its note up as a miss.
    pub windows: [Micros; Grade::COUNT],
    /// Whether an empty life bar ends the play.
    pub can_fail: bool,
    /// The speed of the song: 0.5 is half speed. Windows stay the same in real time.
    pub rate: f64,
    /// Whether a Taiko chart is played on a drum. If not, it is played with the key of lane 0.
    pub uses_drum: bool,

    pub(super) note_priority: NotePriority,
    /// During a hold, a press hits the next note only from this near.
    pub(super) window_during_hold: Micros,
    /// The same during a roll, whose presses are not aimed at the next note.
    pub(super) window_during_roll: Micros,
    /// Whether those two windows apply only if the next note is a tap.
    pub(super) narrows_only_for_taps: bool,

    /// Whether a chord is graded once, by its last press, instead of note by note.
    pub(super) grades_whole_chords: bool,
    pub(super) grade_rewards: [Reward; Grade::COUNT],
    /// If set, a hit gets its points from Etterna's curve at this scale, and not from its grade.
    pub(super) wife_scale: Option<f64>,
    pub(super) worst_combo_grade: Grade,

    /// How long a hold's key may be up. With `None`, its release gets a grade, as a press does.
    pub(super) hold_grace: Option<Micros>,
    /// The longest gap between presses in a roll.
    pub(super) roll_grace: Micros,
    /// For a long note that is kept to its end.
    pub(super) held_reward: Reward,
    pub(super) dropped_reward: Reward,
    pub(super) drop_breaks_combo: bool,

    pub(super) mine_window: Micros,
    pub(super) mine_priority: MinePriority,
    pub(super) mine_reward: Reward,

    /// For a stray: a press among the notes that hits none of them.
    pub(super) stray_reward: Reward,
    /// Above this many notes per second in each lane, it takes a closer hit to earn the same life.
    pub(super) density_threshold: Option<f64>,
    pub(super) starting_life: i32,
    /// A full life bar loses at least this much.
    pub(super) min_loss_when_full: i32,
    /// How many hits it takes after a loss of life before life grows again.
    pub(super) hits_to_recover: u32,
}

impl Rules {
    /// The same rules, with an empty life bar ending the play if `can_fail`.
    pub fn failing(self, can_fail: bool) -> Self {
        Self { can_fail, ..self }
    }

    /// The same rules for a song that is played at `rate` times its speed.
    pub fn at_rate(self, rate: f64) -> Self {
        Self { rate, ..self }
    }

    /// The grade of a press that is `offset` away from its note.
    pub fn grade(&self, offset: Micros) -> Grade {
        let narrowest = self
            .windows
            .iter()
            .position(|window| offset.abs() <= *window);
        narrowest.map_or(Grade::MISS, Grade)
    }

    /// The largest offset that is still a hit.
    pub fn hit_window(&self) -> Micros {
        self.windows[Grade::WORST_HIT.0]
    }

    /// Converts a span of real time to song time.
    pub fn to_song_time(&self, span: Micros) -> Micros {
        span.scaled(self.rate)
    }

    /// The largest offset at which a press uses up a note, as a hit or as a miss.
    pub(super) fn miss_window(&self) -> Micros {
        self.windows[Grade::MISS.0]
    }

    /// Whether the end of `note` gets a grade of its own.
    pub(super) fn grades_release(&self, note: &Note) -> bool {
        note.kind == NoteKind::Hold && self.hold_grace.is_none()
    }

    pub(super) fn grade_reward(&self, grade: Grade) -> Reward {
        self.grade_rewards[grade.0]
    }

    /// The reward for a hit in a passage with `density` notes per second in each lane.
    pub(super) fn hit_reward(&self, offset: Micros, density: f64) -> Reward {
        let points = match self.wife_scale {
            Some(scale) => wife::points(offset, scale),
            None => self.grade_reward(self.grade(offset)).points,
        };
        // In a dense passage even a blind press is close to some note, so life is earned as if it were further off.
        let density_factor = match self.density_threshold {
            Some(threshold) => (density / threshold).clamp(1.0, MAX_DENSITY_FACTOR),
            None => 1.0,
        };
        let life_grade = self.grade(offset.scaled(density_factor));
        let life = self.grade_reward(life_grade.min(Grade::WORST_HIT)).life;
        Reward { points, life }
    }
}
