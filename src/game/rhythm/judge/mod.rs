//! Matches each press with a note, and gives each note its grade.
//!
//! Whatever happens without a key event, such as a miss, happens at a deadline, and deadlines are handled in order.
//! So the result depends only on the key events, and not on how often [`Judge::advance`] is called.

mod strikes;

use std::ops::RangeBounds;
use std::sync::Arc;

use super::chords::{ChordGrade, NoteChords};
use super::drum::DrumPlay;
use super::grade::Grade;
use super::judgement::{Judgement, NoteState};
use super::lane::{Deadline, DeadlineKind, LaneState, LongNote, QueuedNote};
use super::rules::{MinePriority, RELEASE_LENIENCE, Rules};
use super::score_sheet::ScoreSheet;
use crate::base::Micros;
use crate::content::model::chart::{Chart, LaneEvent, Note, NoteKind};

/// The notes within this time of a moment say how dense the chart is there. With none, it is a rest.
const DENSITY_RADIUS: Micros = Micros::from_millis(1000);

/// The note or mine that a press lands on.
#[derive(Clone, Copy)]
struct PressTarget {
    /// Its index in the chart.
    index: usize,
    /// How late the press is for it, in real time.
    offset: Micros,
}

/// Judges one play of a chart. Once it has been made, it allocates nothing.
#[derive(Clone, Debug)]
pub struct Judge {
    chart: Arc<Chart>,
    rules: Rules,
    lanes: Vec<LaneState>,
    chords: NoteChords,
    drum: Option<DrumPlay>,
    note_states: Vec<NoteState>,
    score_sheet: ScoreSheet,
    time: Micros,
}

impl Judge {
    /// A judge for the whole chart.
    pub fn new(chart: Arc<Chart>, rules: Rules) -> Self {
        Self::for_range(chart, rules, ..)
    }

    /// A judge for the notes that start in `range`. The others are skipped.
    pub fn for_range(chart: Arc<Chart>, rules: Rules, range: impl RangeBounds<Micros>) -> Self {
        let mut note_states = vec![NoteState::Skipped; chart.notes.len()];
        let mut lanes = vec![LaneState::default(); chart.lanes];
        let mut chords = NoteChords::default();
        let mut long_notes = 0;
        let mut drum = match &chart.drum {
            Some(part) if rules.uses_drum => Some(DrumPlay::new(Arc::clone(part), rules.rate)),
            _ => None,
        };
        for (index, note) in chart.notes.iter().enumerate() {
            let time = note.time;
            if !range.contains(&time) {
                continue;
            }
            note_states[index] = NoteState::Waiting;
            if let Some(drum) = &mut drum {
                let is_roll = drum.add_note(index, *note);
                if is_roll {
                    continue;
                }
            }
            let lane = &mut lanes[usize::from(note.lane)];
            if note.kind == NoteKind::Mine {
                lane.mines.push(QueuedNote { time, index });
            } else {
                lane.waiting.insert(QueuedNote { time, index });
                chords.add_note(time);
            }
            if note.kind.is_long() {
                long_notes += 1;
            }
        }
        let grades = if rules.grades_whole_chords {
            chords.chord_count()
        } else {
            chords.note_count() as usize
        };
        let mut score_sheet = ScoreSheet::new(&rules, grades, long_notes);
        score_sheet.offer_bonuses(&rules, drum.as_ref().map_or(0, DrumPlay::bonuses));
        Self {
            score_sheet,
            drum,
            chart,
            rules,
            lanes,
            chords,
            note_states,
            time: Micros(i64::MIN),
        }
    }

    /// A judge that has been given `events`, and has judged the whole chart to its end.
    pub fn from_events(chart: Arc<Chart>, rules: Rules, events: &[LaneEvent]) -> Self {
        let mut judge = Self::new(chart, rules);
        for event in events {
            judge.handle(*event);
        }
        judge.advance(Micros(i64::MAX));
        judge
    }

    /// The chart.
    pub fn chart(&self) -> &Arc<Chart> {
        &self.chart
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The state of the drum, if the chart is played on one.
    pub fn drum(&self) -> Option<&DrumPlay> {
        self.drum.as_ref()
    }

    /// The totals so far.
    pub fn score_sheet(&self) -> &ScoreSheet {
        &self.score_sheet
    }

    /// The state of each of the chart's notes.
    pub fn note_states(&self) -> &[NoteState] {
        &self.note_states
    }

    /// The song time up to which everything has been judged.
    pub fn time(&self) -> Micros {
        self.time
    }

    /// Whether a lane's key is down.
    pub fn is_down(&self, lane: usize) -> bool {
        self.lanes[lane].is_down
    }

    /// Whether the latest press in a lane was a stray that cost life.
    pub fn last_press_was_stray(&self, lane: usize) -> bool {
        self.lanes[lane].last_press_was_stray && self.rules.stray_reward.life < 0
    }

    /// The latest judgement in a lane.
    pub fn last_judgement(&self, lane: usize) -> Option<Judgement> {
        self.lanes[lane].last_judgement
    }

    /// When a mine last went off in a lane.
    pub fn last_explosion(&self, lane: usize) -> Option<Micros> {
        self.lanes[lane].last_explosion
    }

    /// Each note that was hit, with the offset of its press.
    pub fn hits(&self) -> impl Iterator<Item = (&Note, Micros)> {
        let notes = self.chart.notes.iter().zip(&self.note_states);
        notes.filter_map(|(note, state)| {
            let offset = state.judgement()?.offset?;
            Some((note, offset))
        })
    }

    /// Whether the life bar has ended the play.
    pub fn has_failed(&self) -> bool {
        self.rules.can_fail && self.score_sheet.life_ran_out
    }

    /// Whether nothing can change any more.
    pub fn is_finished(&self) -> bool {
        let mut lanes = self.lanes.iter();
        let lanes_are_finished = lanes.all(|lane| lane.is_finished(self.time, &self.rules));
        let drum_is_finished = self.drum().is_none_or(|drum| drum.is_finished(self.time));
        self.has_failed() || (lanes_are_finished && drum_is_finished)
    }

    /// Handles every deadline before `time`.
    pub fn advance(&mut self, time: Micros) {
        while let Some((deadline, lane)) = self.next_deadline() {
            if deadline.time >= time || self.has_failed() {
                break;
            }
            match deadline.kind {
                DeadlineKind::Tail(grade) => self.end_long_note(lane, deadline.time, grade),
                DeadlineKind::Miss(index) => self.judge_head(index, Judgement::miss(deadline.time)),
                DeadlineKind::Mine(index) => self.pass_mine(lane, index, deadline.time),
            }
        }
        self.time = self.time.max(time);
    }

    /// Handles a key event, and returns whether it counted. A second press with no release in between does not.
    /// An event from before [`Self::time`] is treated as happening then.
    pub fn handle(&mut self, event: LaneEvent) -> bool {
        self.advance(event.time);
        let lane = usize::from(event.lane);
        if self.has_failed() || lane >= self.lanes.len() || self.is_down(lane) == event.down {
            return false;
        }
        self.lanes[lane].is_down = event.down;
        if !event.down {
            self.release(lane);
        } else if let Some(mut drum) = self.drum.take() {
            self.strike(&mut drum, lane);
            self.drum = Some(drum);
        } else {
            self.press(lane);
        }
        true
    }

    /// The earliest deadline of any lane, with that lane.
    fn next_deadline(&self) -> Option<(Deadline, usize)> {
        let lanes = self.lanes.iter().enumerate();
        let deadlines = lanes.filter_map(|(index, lane)| {
            let deadline = lane.next_deadline(&self.rules)?;
            Some((deadline, index))
        });
        deadlines.min()
    }

    /// How late the current key event is for something that is due at `time`, in real time.
    fn offset_from(&self, time: Micros) -> Micros {
        (self.time - time).scaled(1.0 / self.rules.rate)
    }

    fn press(&mut self, lane: usize) {
        self.lanes[lane].pressed_at = self.time;
        self.lanes[lane].last_press_was_stray = false;
        self.regrab_hold(lane);

        let note = self.note_for_press(lane);
        let mine = self.mine_for_press(lane, note);
        match (mine, note) {
            (Some(mine), _) => self.press_mine(lane, mine),
            (None, Some(note)) => self.press_note(note),
            (None, None) => self.press_nothing(lane),
        }
    }

    fn press_mine(&mut self, lane: usize, mine: PressTarget) {
        if mine.offset.abs() <= self.rules.mine_window {
            self.explode_mine(lane, mine.index, self.time);
        }
    }

    fn press_note(&mut self, note: PressTarget) {
        let judgement = match self.rules.grade(note.offset) {
            Grade::MISS => Judgement::miss(self.time),
            grade => Judgement {
                at: self.time,
                grade,
                offset: Some(note.offset),
            },
        };
        self.judge_head(note.index, judgement);
    }

    /// Such a press is a stray, unless it is on a long note or in a rest.
    fn press_nothing(&mut self, lane: usize) {
        let is_on_long_note = self.lanes[lane].use_free_press(self.time);
        if !is_on_long_note && self.notes_near(self.time) > 0 {
            self.lanes[lane].last_press_was_stray = true;
            self.score_sheet.count_stray(&self.rules);
        }
    }

    /// A hold with a graded release can be grabbed again after a drop or a missed head, until the next note is due.
    fn regrab_hold(&mut self, lane: usize) {
        let lane = &self.lanes[lane];
        let Some(long) = lane.long_note else {
            return;
        };
        let is_too_late = self.offset_from(long.note.end) > self.rules.hit_window();
        let next_is_due = lane
            .waiting
            .first()
            .is_some_and(|next| next.time <= self.time);
        if !is_too_late && !next_is_due {
            self.note_states[long.index] = NoteState::Holding(long.head);
        }
    }

    /// The note that a press in `lane` is near enough to use up.
    fn note_for_press(&self, lane: usize) -> Option<PressTarget> {
        let lane = &self.lanes[lane];
        let QueuedNote { time, index } = lane.target(self.time, &self.rules)?;
        let offset = self.offset_from(time);
        let window = lane.window_for(&self.chart.notes[index], &self.rules);
        (offset.abs() <= window).then_some(PressTarget { index, offset })
    }

    /// The mine that a press in `lane` lands on instead of on `note`.
    fn mine_for_press(&self, lane: usize, note: Option<PressTarget>) -> Option<PressTarget> {
        let lane = &self.lanes[lane];
        let mut nearest: Option<PressTarget> = None;
        for &QueuedNote { time, index } in lane.mines_around(self.time) {
            let offset = self.offset_from(time);
            let is_armed =
                self.note_states[index] == NoteState::Waiting && !lane.long_note_covers(time);
            let is_nearest = nearest.is_none_or(|other| offset.abs() < other.offset.abs());
            if is_armed && is_nearest && self.mine_takes_press(offset, note) {
                nearest = Some(PressTarget { index, offset });
            }
        }
        nearest
    }

    fn mine_takes_press(&self, mine_offset: Micros, note: Option<PressTarget>) -> bool {
        let would_explode = mine_offset.abs() <= self.rules.mine_window;
        let Some(note) = note else {
            return would_explode;
        };
        let has_priority = match self.rules.mine_priority {
            MinePriority::InItsWindow => would_explode,
            MinePriority::Always => true,
            MinePriority::UntilPassed => mine_offset <= Micros::ZERO,
        };
        has_priority && mine_offset.abs() < note.offset.abs()
    }

    /// A release matters at once only to a hold with a graded release. Any other long note has a deadline for it.
    fn release(&mut self, lane: usize) {
        self.lanes[lane].released_at = self.time;
        let Some(mut long) = self.lanes[lane].long_note else {
            return;
        };
        if !self.rules.grades_release(&long.note) || !self.note_states[long.index].is_holding() {
            return;
        }
        let offset = self
            .offset_from(long.note.end)
            .scaled(1.0 / RELEASE_LENIENCE);
        if offset.abs() <= self.rules.miss_window() {
            self.end_long_note(lane, self.time, self.rules.grade(offset));
            return;
        }
        if !long.was_dropped {
            self.score_sheet.break_combo();
        }
        long.was_dropped = true;
        self.lanes[lane].long_note = Some(long);
        self.note_states[long.index] = NoteState::Dropped(long.head, self.time);
    }

    /// Gives a tap, or the head of a long note, its judgement.
    fn judge_head(&mut self, index: usize, judgement: Judgement) {
        let note = self.chart.notes[index];
        let lane = usize::from(note.lane);
        self.end_previous_long_note(&note, judgement);

        let time = note.time;
        self.lanes[lane].waiting.remove(&QueuedNote { time, index });
        self.lanes[lane].last_judgement = Some(judgement);
        self.note_states[index] = NoteState::Judged(judgement);
        self.score_head(&note, judgement);

        if note.kind.is_long() {
            self.lanes[lane].allow_presses_on(&note, &self.rules);
            if self.has_playable_tail(&note, judgement) {
                self.start_long_note(index, judgement);
            } else {
                self.score_sheet.count_missed_tail(&self.rules);
            }
        }
    }

    /// After a missed head, only a hold with a graded release can still be played.
    fn has_playable_tail(&self, note: &Note, head: Judgement) -> bool {
        note.kind.is_long() && (head.is_hit() || self.rules.grades_release(note))
    }

    /// Going on to `next` misses a graded release that has not come, and completes any other long note.
    fn end_previous_long_note(&mut self, next: &Note, judgement: Judgement) {
        let lane = usize::from(next.lane);
        let Some(previous) = self.lanes[lane].long_note else {
            return;
        };
        let is_replaced = self.has_playable_tail(next, judgement);
        if self.rules.grades_release(&previous.note) {
            let is_passed = judgement.is_hit() && previous.note.end < next.time;
            if is_replaced || is_passed {
                self.end_long_note(lane, judgement.at, Grade::MISS);
            }
        } else if is_replaced {
            self.end_long_note(lane, judgement.at, Grade::BEST);
        }
    }

    fn start_long_note(&mut self, index: usize, head: Judgement) {
        let note = self.chart.notes[index];
        self.lanes[usize::from(note.lane)].long_note = Some(LongNote {
            note,
            index,
            head,
            was_dropped: false,
        });
        // A press grabs the note even if it is so early that it misses the head.
        if head.is_hit() || head.at < note.time {
            self.note_states[index] = NoteState::Holding(head);
        }
    }

    /// Ends the long note in a lane. If its release is not graded, any `grade` but a miss means that it was kept.
    fn end_long_note(&mut self, lane: usize, time: Micros, grade: Grade) {
        let Some(long) = self.lanes[lane].long_note.take() else {
            return;
        };
        let was_held = long.head.is_hit() && !long.was_dropped && grade != Grade::MISS;
        if self.rules.grades_release(&long.note) {
            // A hold that was grabbed again can earn no more than the worst hit.
            let best_allowed = if was_held {
                Grade::BEST
            } else {
                Grade::WORST_HIT
            };
            self.score_sheet
                .count_release(&self.rules, grade.max(best_allowed), was_held);
        } else {
            self.score_sheet.count_tail(&self.rules, was_held);
        }

        let state = &mut self.note_states[long.index];
        if was_held {
            *state = NoteState::Judged(long.head);
        } else if state.is_holding() {
            *state = NoteState::Dropped(long.head, time);
        }
    }

    /// Adds a head's judgement to the totals: now, or when the rest of its chord has been judged.
    fn score_head(&mut self, note: &Note, judgement: Judgement) {
        let grade = judgement.grade;
        let completed = if self.rules.grades_whole_chords {
            self.chords.record(note.time, grade)
        } else {
            Some(ChordGrade { grade, notes: 1 })
        };
        let Some(ChordGrade { grade, notes }) = completed else {
            return;
        };
        let reward = match judgement.offset {
            Some(offset) if grade != Grade::MISS => {
                self.rules.hit_reward(offset, self.density(note.time))
            }
            // The head and the tail share the cost of one miss.
            _ if self.rules.grades_release(note) => self.rules.dropped_reward,
            _ => self.rules.grade_reward(Grade::MISS),
        };
        self.score_sheet
            .count_grade(&self.rules, grade, reward, notes);
    }

    fn notes_near(&self, time: Micros) -> u32 {
        let radius = self.rules.to_song_time(DENSITY_RADIUS);
        self.chords.notes_near(time, radius)
    }

    /// The notes per second in each lane, around `time`.
    fn density(&self, time: Micros) -> f64 {
        let seconds = 2.0 * DENSITY_RADIUS.seconds();
        f64::from(self.notes_near(time)) / seconds / self.lanes.len() as f64
    }

    fn pass_mine(&mut self, lane: usize, index: usize, time: Micros) {
        self.lanes[lane].mines_passed += 1;
        let is_held = self.is_down(lane) && self.drum.is_none();
        if is_held && !self.lanes[lane].long_note_covers(time) {
            self.explode_mine(lane, index, time);
        }
    }

    fn explode_mine(&mut self, lane: usize, index: usize, time: Micros) {
        if self.note_states[index] == NoteState::Waiting {
            self.note_states[index] = NoteState::Exploded;
            self.lanes[lane].last_explosion = Some(time);
            self.score_sheet.count_mine(&self.rules);
        }
    }
}
