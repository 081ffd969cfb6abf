//! The state of one lane during a play: its key, the notes that are still to come, and its next deadline.

use std::collections::BTreeSet;

use super::grade::Grade;
use super::judgement::Judgement;
use super::rules::{NotePriority, RELEASE_LENIENCE, Rules};
use crate::base::Micros;
use crate::content::model::chart::{Note, NoteKind};

/// A note or mine that a lane is waiting for. They sort by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct QueuedNote {
    pub time: Micros,
    /// Its index in the chart.
    pub index: usize,
}

impl QueuedNote {
    /// Sorts before every note that is due at `time` or later, and after all others.
    fn bound(time: Micros) -> Self {
        Self { time, index: 0 }
    }
}

/// A hold or roll whose head has been judged, and whose tail has not.
#[derive(Clone, Copy, Debug)]
pub(super) struct LongNote {
    pub note: Note,
    /// Its index in the chart.
    pub index: usize,
    pub head: Judgement,
    /// Whether its key has come up too soon. Only a hold with a graded release goes on after that.
    pub was_dropped: bool,
}

/// Something that happens at a set time, unless a key event comes first. They sort by time, and then by kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Deadline {
    pub time: Micros,
    pub kind: DeadlineKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DeadlineKind {
    /// The long note ends: with the best grade if it was kept, and with a miss if it was dropped.
    Tail(Grade),
    /// The note with this index can no longer be hit.
    Miss(usize),
    /// The mine with this index crosses the judgement line.
    Mine(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct LaneState {
    /// The notes that have not been judged, without the mines.
    pub waiting: BTreeSet<QueuedNote>,
    pub mines: Vec<QueuedNote>,
    pub mines_passed: usize,
    pub long_note: Option<LongNote>,

    pub is_down: bool,
    pub pressed_at: Micros,
    pub released_at: Micros,
    /// How many presses on the latest long note are not strays, even if it was missed or dropped.
    free_presses: u32,
    free_presses_until: Micros,

    pub last_press_was_stray: bool,
    pub last_judgement: Option<Judgement>,
    pub last_explosion: Option<Micros>,
}

impl LaneState {
    /// Whether nothing more can happen in it after `time`.
    pub(crate) fn is_finished(&self, time: Micros, rules: &Rules) -> bool {
        let mine_window = rules.to_song_time(rules.mine_window);
        let mines_are_over = self
            .mines
            .last()
            .is_none_or(|mine| time > mine.time + mine_window);
        self.waiting.is_empty() && self.long_note.is_none() && mines_are_over
    }

    /// Whether the current hold or roll lasts beyond `time`. A mine inside it cannot be avoided, so it never goes off.
    pub(crate) fn long_note_covers(&self, time: Micros) -> bool {
        self.long_note.is_some_and(|long| time < long.note.end)
    }

    /// The waiting note that a press at `time` is aimed at, however far away it is.
    pub(crate) fn target(&self, time: Micros, rules: &Rules) -> Option<QueuedNote> {
        if rules.note_priority == NotePriority::Earliest {
            return self.waiting.first().copied();
        }
        let before = self.waiting.range(..QueuedNote::bound(time)).next_back();
        let after = self.waiting.range(QueuedNote::bound(time)..).next();
        let candidates = [before, after].into_iter().flatten().copied();
        candidates.min_by_key(|note| (time - note.time).abs())
    }

    /// The nearest waiting note to `time` that `is_wanted`, among the few on each side.
    pub(crate) fn nearest_wanted(
        &self,
        time: Micros,
        is_wanted: impl Fn(&QueuedNote) -> bool,
    ) -> Option<QueuedNote> {
        const ON_EACH_SIDE: usize = 4;
        let before = self.waiting.range(..QueuedNote::bound(time)).rev();
        let after = self.waiting.range(QueuedNote::bound(time)..);
        let candidates = before.take(ON_EACH_SIDE).chain(after.take(ON_EACH_SIDE));
        let wanted = candidates.copied().filter(is_wanted);
        wanted.min_by_key(|note| (time - note.time).abs())
    }

    /// From how far away a press can use up `note` now.
    pub(crate) fn window_for(&self, note: &Note, rules: &Rules) -> Micros {
        let usual = rules.miss_window();
        let Some(long) = &self.long_note else {
            return usual;
        };
        if note.kind.is_long() && rules.narrows_only_for_taps {
            usual
        } else if long.note.kind == NoteKind::Roll {
            usual.min(rules.window_during_roll)
        } else {
            usual.min(rules.window_during_hold)
        }
    }

    /// The last mine before `time` and the first from then on. With none before, the first two.
    pub(crate) fn mines_around(&self, time: Micros) -> impl Iterator<Item = &QueuedNote> {
        let next = self.mines.partition_point(|mine| mine.time < time);
        self.mines[next.saturating_sub(1)..].iter().take(2)
    }

    /// Lets the player press on the long `note` without making strays.
    pub(crate) fn allow_presses_on(&mut self, note: &Note, rules: &Rules) {
        if note.kind == NoteKind::Roll {
            self.free_presses = u32::MAX;
            self.free_presses_until = note.end + rules.to_song_time(rules.hit_window());
        } else {
            // A hold may be grabbed again once. With more, mashing would keep holds for free.
            self.free_presses = 1;
            self.free_presses_until = note.end;
        }
    }

    /// Uses up a free press at `time`, and returns whether there was one.
    pub(crate) fn use_free_press(&mut self, time: Micros) -> bool {
        if self.free_presses == 0 || time > self.free_presses_until {
            return false;
        }
        self.free_presses -= 1;
        true
    }

    pub(crate) fn next_deadline(&self, rules: &Rules) -> Option<Deadline> {
        let deadlines = [
            self.miss_deadline(rules),
            self.mine_deadline(),
            self.tail_deadline(rules),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn miss_deadline(&self, rules: &Rules) -> Option<Deadline> {
        let note = self.waiting.first()?;
        let mut time = note.time + rules.to_song_time(rules.hit_window());
        if rules.note_priority == NotePriority::Earliest {
            let later = QueuedNote::bound(note.time + Micros(1));
            if let Some(next) = self.waiting.range(later..).next() {
                time = time.min(next.time - Micros(1));
            }
        }
        let kind = DeadlineKind::Miss(note.index);
        Some(Deadline { time, kind })
    }

    fn mine_deadline(&self) -> Option<Deadline> {
        let mine = self.mines.get(self.mines_passed)?;
        Some(Deadline {
            time: mine.time,
            kind: DeadlineKind::Mine(mine.index),
        })
    }

    fn tail_deadline(&self, rules: &Rules) -> Option<Deadline> {
        let note = &self.long_note.as_ref()?.note;
        let tail = |time, grade| Deadline {
            time,
            kind: DeadlineKind::Tail(grade),
        };
        let drop_time = if note.kind == NoteKind::Roll {
            self.pressed_at.max(note.time) + rules.to_song_time(rules.roll_grace)
        } else if let Some(grace) = rules.hold_grace {
            if self.is_down {
                note.end
            } else {
                self.released_at.max(note.time) + rules.to_song_time(grace)
            }
        } else {
            // A graded release that never comes is a miss.
            let release_window = rules.hit_window().scaled(RELEASE_LENIENCE);
            return Some(tail(
                note.end + rules.to_song_time(release_window),
                Grade::MISS,
            ));
        };
        if drop_time < note.end {
            Some(tail(drop_time, Grade::MISS))
        } else {
            Some(tail(note.end, Grade::BEST))
        }
    }
}
