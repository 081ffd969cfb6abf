//! Gives each press its note, and each note its grade.
//!
//! All that happens with time alone, such as a miss, happens at a deadline, and deadlines are met in order.
//! So the outcome depends on the strokes and not on how often [`Judge::advance`] is called.

use std::collections::BTreeSet;
use std::ops::RangeBounds;
use std::sync::Arc;

use super::rows::Rows;
use super::rules::{Grade, MinePriority, NoteOrder, RELEASE_LENIENCE, Rules};
use super::tally::ScoreSheet;
use crate::base::Micros;
use crate::content::model::chart::{Chart, Note, NoteKind, Stroke};

/// The notes this near to a moment are its passage: they say how dense it is, or that it is a rest.
const PASSAGE: Micros = Micros::from_millis(1000);

/// A grade, and the press that earned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// When it was given, in song time.
    pub at: Micros,
    /// The grade.
    pub grade: Grade,
    /// The press minus the note, in real time; none for a miss.
    pub offset: Option<Micros>,
}

/// What has become of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteState {
    /// Nothing yet. A mine that was avoided stays so.
    Waiting,
    /// It is outside the part being practised.
    Skipped,
    /// A hold or roll that is being kept going.
    Holding(Judgement),
    /// Hit or missed; if it is long and was hit, it was kept to its end.
    Judged(Judgement),
    /// A hold or roll that was let go of at the time given.
    Dropped(Judgement, Micros),
    /// A mine that went off.
    Exploded,
}

impl NoteState {
    /// The grade of the note's head, if it has one yet.
    pub fn judgement(self) -> Option<Judgement> {
        match self {
            Self::Holding(verdict) | Self::Judged(verdict) | Self::Dropped(verdict, _) => {
                Some(verdict)
            }
            Self::Waiting | Self::Skipped | Self::Exploded => None,
        }
    }
}

/// A hold or roll whose head has been judged, and whose tail has not.
#[derive(Clone, Copy, Debug)]
struct LongNote {
    index: usize,
    head: Judgement,
    /// Whether its key has come up too soon. Only a hold with a graded release outlasts that.
    was_dropped: bool,
}

/// Notes are known by their index in the chart.
#[derive(Clone, Debug, Default)]
struct Lane {
    waiting: BTreeSet<(Micros, usize)>,
    mines: Vec<(Micros, usize)>,
    mines_passed: usize,
    long_note: Option<LongNote>,
    /// Until when presses are aimed at the latest hold or roll, even if that was missed or dropped.
    busy_until: Micros,
    /// How many more of those presses are not strays.
    spare_presses: u32,
    is_down: bool,
    /// Whether the latest press was a stray.
    is_astray: bool,
    pressed_at: Micros,
    released_at: Micros,
    verdict: Option<Judgement>,
    blast: Option<Micros>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Deadline {
    /// A long note ends: with a miss if it is let go, and with the best grade if it is kept.
    Tail(Grade),
    Miss(usize),
    Mine(usize),
}

/// A play of one chart. Once made, it allocates nothing.
#[derive(Clone, Debug)]
pub struct Judge {
    chart: Arc<Chart>,
    rules: Rules,
    lanes: Vec<Lane>,
    rows: Rows,
    fates: Vec<NoteState>,
    tally: ScoreSheet,
    time: Micros,
}

impl Judge {
    /// A play of the whole chart.
    pub fn new(chart: Arc<Chart>, rules: Rules) -> Self {
        Self::of_part(chart, rules, ..)
    }

    /// A play of the notes that start in `part`.
    pub fn of_part(chart: Arc<Chart>, rules: Rules, part: impl RangeBounds<Micros>) -> Self {
        let mut fates = vec![NoteState::Skipped; chart.notes.len()];
        let mut lanes = vec![Lane::default(); chart.lanes];
        let played = || {
            chart
                .notes
                .iter()
                .enumerate()
                .filter(|(_, note)| part.contains(&note.time))
        };
        for (index, note) in played() {
            fates[index] = NoteState::Waiting;
            let lane = &mut lanes[usize::from(note.lane)];
            match note.kind {
                NoteKind::Mine => lane.mines.push((note.time, index)),
                _ => lane.waiting.extend([(note.time, index)]),
            }
        }
        let rows = Rows::new(played().map(|(_, note)| note));
        let notes = lanes.iter().map(|lane| lane.waiting.len()).sum();
        let tails = played().filter(|(_, note)| note.kind.is_long()).count();
        let tally = ScoreSheet::new(
            &rules,
            if rules.counts_rows {
                rows.count()
            } else {
                notes
            },
            tails,
        );
        Self {
            chart,
            rules,
            lanes,
            rows,
            fates,
            tally,
            time: Micros(i64::MIN),
        }
    }

    /// A play of the whole chart with these `strokes`, judged to its end.
    pub fn played(chart: Arc<Chart>, rules: Rules, strokes: &[Stroke]) -> Self {
        let mut judge = Self::new(chart, rules);
        for stroke in strokes {
            judge.stroke(*stroke);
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

    /// The totals.
    pub fn score_sheet(&self) -> &ScoreSheet {
        &self.tally
    }

    /// The fate of each of the chart's notes.
    pub fn note_states(&self) -> &[NoteState] {
        &self.fates
    }

    /// The song time up to which everything is judged.
    pub fn time(&self) -> Micros {
        self.time
    }

    /// Whether a lane's key is down.
    pub fn is_down(&self, lane: usize) -> bool {
        self.lanes[lane].is_down
    }

    /// Whether the latest press in a lane was a stray that cost life.
    pub fn last_press_was_stray(&self, lane: usize) -> bool {
        self.lanes[lane].is_astray && self.rules.stray.life < 0
    }

    /// The latest grade in a lane.
    pub fn last_judgement(&self, lane: usize) -> Option<Judgement> {
        self.lanes[lane].verdict
    }

    /// When a mine last went off in a lane.
    pub fn last_explosion(&self, lane: usize) -> Option<Micros> {
        self.lanes[lane].blast
    }

    /// Each note that was hit, with the offset of its press.
    pub fn hits(&self) -> impl Iterator<Item = (&Note, Micros)> {
        self.chart
            .notes
            .iter()
            .zip(&self.fates)
            .filter_map(|(note, fate)| Some((note, fate.judgement()?.offset?)))
    }

    /// Whether the life bar has ended the play.
    pub fn has_failed(&self) -> bool {
        self.rules.can_fail && self.tally.life_ran_out
    }

    /// Whether nothing can change any more.
    pub fn is_finished(&self) -> bool {
        let is_armed = |mine: &(Micros, usize)| {
            self.time <= mine.0 + self.rules.in_song(self.rules.mine_window)
        };
        let is_clear = |lane: &Lane| lane.waiting.is_empty() && lane.long_note.is_none();
        self.has_failed()
            || self
                .lanes
                .iter()
                .all(|lane| is_clear(lane) && !lane.mines.last().is_some_and(is_armed))
    }

    /// Judges all that is over before `time`.
    pub fn advance(&mut self, time: Micros) {
        while let Some((at, deadline, lane)) = (0..self.lanes.len())
            .filter_map(|lane| self.deadline(lane))
            .min()
            && at < time
            && !self.has_failed()
        {
            match deadline {
                Deadline::Tail(grade) => self.end_long_note(lane, at, grade),
                Deadline::Miss(note) => self.judge(
                    note,
                    Judgement {
                        at,
                        grade: Grade::MISS,
                        offset: None,
                    },
                ),
                Deadline::Mine(mine) => {
                    self.lanes[lane].mines_passed += 1;
                    if self.lanes[lane].is_down && !self.is_inside_long_note(lane, at) {
                        self.explode(mine, at);
                    }
                }
            }
        }
        self.time = self.time.max(time);
    }

    /// Takes a key's move, and returns whether it counted: a second press with no release between does not.
    /// A stroke from before [`Self::time`] is taken as made then.
    pub fn stroke(&mut self, Stroke(time, lane, down): Stroke) -> bool {
        self.advance(time);
        let lane = usize::from(lane);
        if self.has_failed() || self.lanes.get(lane).is_none_or(|lane| lane.is_down == down) {
            return false;
        }
        self.lanes[lane].is_down = down;
        if down {
            self.press(lane)
        } else {
            self.release(lane)
        }
        true
    }

    /// The press or release being made, minus `due`, in real time.
    fn offset_from(&self, due: Micros) -> Micros {
        (self.time - due).scaled(1.0 / self.rules.rate)
    }

    /// The hold or roll that is going in a lane.
    fn long_note(&self, lane: usize) -> Option<Note> {
        self.lanes[lane]
            .long_note
            .map(|long| self.chart.notes[long.index])
    }

    fn is_inside_long_note(&self, lane: usize, time: Micros) -> bool {
        self.long_note(lane).is_some_and(|note| time < note.end)
    }

    /// The next thing that time alone will do in a lane.
    fn deadline(&self, index: usize) -> Option<(Micros, Deadline, usize)> {
        let lane = &self.lanes[index];
        let miss = lane
            .waiting
            .first()
            .map(|&(due, note)| (self.last_chance(lane, due), Deadline::Miss(note)));
        let mine = lane
            .mines
            .get(lane.mines_passed)
            .map(|&(due, mine)| (due, Deadline::Mine(mine)));
        let tail = self
            .long_note(index)
            .map(|note| self.tail_deadline(lane, note));
        let (at, deadline) = [miss, mine, tail].into_iter().flatten().min()?;
        Some((at, deadline, index))
    }

    /// The last moment at which a note can be hit.
    fn last_chance(&self, lane: &Lane, due: Micros) -> Micros {
        let window_end = due + self.rules.in_song(self.rules.hit_window());
        if self.rules.note_order == NoteOrder::Earliest
            && let Some(&(next, _)) = lane.waiting.range((due + Micros(1), 0)..).next()
        {
            return window_end.min(next - Micros(1));
        }
        window_end
    }

    fn tail_deadline(&self, lane: &Lane, note: Note) -> (Micros, Deadline) {
        let rules = &self.rules;
        let lapses = match (note.kind, rules.hold_grace) {
            (NoteKind::Roll, _) => lane.pressed_at.max(note.time) + rules.in_song(rules.roll_grace),
            (_, None) => {
                let too_late =
                    note.end + rules.in_song(rules.hit_window().scaled(RELEASE_LENIENCE));
                return (too_late, Deadline::Tail(Grade::MISS));
            }
            (_, Some(_)) if lane.is_down => note.end,
            (_, Some(grace)) => lane.released_at.max(note.time) + rules.in_song(grace),
        };
        if lapses < note.end {
            (lapses, Deadline::Tail(Grade::MISS))
        } else {
            (note.end, Deadline::Tail(Grade::BEST))
        }
    }

    fn press(&mut self, lane: usize) {
        self.lanes[lane].pressed_at = self.time;
        self.lanes[lane].is_astray = false;
        self.take_up_hold(lane);
        let note = self.note_for_press(lane);
        if let Some((offset, mine)) = self.mine_for_press(lane, note.map(|(offset, _)| offset)) {
            if offset.abs() <= self.rules.mine_window {
                self.explode(mine, self.time);
            }
        } else if let Some((offset, note)) = note {
            let grade = self.rules.grade(offset);
            self.judge(
                note,
                Judgement {
                    at: self.time,
                    grade,
                    offset: (grade != Grade::MISS).then_some(offset),
                },
            );
        } else if self.lanes[lane].spare_presses > 0 && self.time <= self.lanes[lane].busy_until {
            self.lanes[lane].spare_presses -= 1;
        } else if !self.is_in_rest() {
            self.lanes[lane].is_astray = true;
            self.tally.count_stray(&self.rules);
        }
    }

    /// A hold with a graded release can be taken up again after a drop or a missed head, until the next note is due.
    fn take_up_hold(&mut self, lane: usize) {
        let Some(long) = self.lanes[lane].long_note else {
            return;
        };
        let is_too_late =
            self.offset_from(self.chart.notes[long.index].end) > self.rules.hit_window();
        let is_next_due = self.lanes[lane]
            .waiting
            .first()
            .is_some_and(|&(due, _)| due <= self.time);
        if !is_too_late && !is_next_due {
            self.fates[long.index] = NoteState::Holding(long.head);
        }
    }

    /// The note that a press in `lane` can take now, after the press's offset from it.
    fn note_for_press(&self, lane: usize) -> Option<(Micros, usize)> {
        let waiting = &self.lanes[lane].waiting;
        let &(due, note) = match self.rules.note_order {
            NoteOrder::Earliest => waiting.first()?,
            NoteOrder::Nearest => {
                let before = waiting.range(..(self.time, 0)).next_back();
                let after = waiting.range((self.time, 0)..).next();
                [before, after]
                    .into_iter()
                    .flatten()
                    .min_by_key(|(due, _)| (self.time - *due).abs())?
            }
        };
        let offset = self.offset_from(due);
        (offset.abs() <= self.reach(lane, &self.chart.notes[note])).then_some((offset, note))
    }

    /// From how far a press can take `note` now.
    fn reach(&self, lane: usize, note: &Note) -> Micros {
        let rules = &self.rules;
        let usual = rules.windows[Grade::MISS.0];
        if note.kind.is_long() && !rules.reach_limits_long_notes {
            return usual;
        }
        match self.long_note(lane) {
            Some(Note {
                kind: NoteKind::Roll,
                ..
            }) => usual.min(rules.reach_in_roll),
            Some(_) => usual.min(rules.reach_in_hold),
            None => usual,
        }
    }

    /// The mine that gets a press in `lane`, in place of the note that is `note_offset` away, if there is one.
    fn mine_for_press(&self, lane: usize, note_offset: Option<Micros>) -> Option<(Micros, usize)> {
        let can_get_press = |offset: Micros| {
            let goes_off = offset.abs() <= self.rules.mine_window;
            let Some(note_offset) = note_offset else {
                return goes_off;
            };
            let has_priority = match self.rules.mine_priority {
                MinePriority::InItsWindow => goes_off,
                MinePriority::Always => true,
                MinePriority::UntilPassed => offset <= Micros::ZERO,
            };
            has_priority && offset.abs() < note_offset.abs()
        };
        let mines = &self.lanes[lane].mines;
        let next = mines.partition_point(|(due, _)| *due < self.time);
        let on_each_side = mines[next.saturating_sub(1)..].iter().take(2);
        on_each_side
            .filter(|&&(due, mine)| {
                self.fates[mine] == NoteState::Waiting && !self.is_inside_long_note(lane, due)
            })
            .map(|&(due, mine)| (self.offset_from(due), mine))
            .filter(|(offset, _)| can_get_press(*offset))
            .min_by_key(|(offset, _)| offset.abs())
    }

    fn is_in_rest(&self) -> bool {
        self.rows.notes_near(self.time, self.rules.in_song(PASSAGE)) == 0
    }

    fn release(&mut self, lane: usize) {
        self.lanes[lane].released_at = self.time;
        let Some(long) = self.lanes[lane].long_note else {
            return;
        };
        let note = self.chart.notes[long.index];
        if !self.rules.grades_release(&note)
            || !matches!(self.fates[long.index], NoteState::Holding(_))
        {
            return;
        }
        let offset = self.offset_from(note.end).scaled(1.0 / RELEASE_LENIENCE);
        if offset.abs() <= self.rules.windows[Grade::MISS.0] {
            self.end_long_note(lane, self.time, self.rules.grade(offset));
            return;
        }
        if !long.was_dropped {
            self.tally.break_combo();
        }
        self.lanes[lane].long_note = Some(LongNote {
            was_dropped: true,
            ..long
        });
        self.fates[long.index] = NoteState::Dropped(long.head, self.time);
    }

    /// Gives a tap or the head of a long note its grade.
    fn judge(&mut self, index: usize, verdict: Judgement) {
        let note = self.chart.notes[index];
        let lane = usize::from(note.lane);
        let is_hit = verdict.grade != Grade::MISS;
        let has_live_tail = note.kind.is_long() && (is_hit || self.rules.grades_release(&note));
        if let Some(earlier) = self.long_note(lane) {
            // Going on to the next note forfeits a release that is still owed, and completes any other long note.
            let owes_release = self.rules.grades_release(&earlier);
            if has_live_tail || (owes_release && is_hit && earlier.end < note.time) {
                self.end_long_note(
                    lane,
                    verdict.at,
                    if owes_release {
                        Grade::MISS
                    } else {
                        Grade::BEST
                    },
                );
            }
        }

        self.lanes[lane].waiting.remove(&(note.time, index));
        self.lanes[lane].verdict = Some(verdict);
        self.fates[index] = NoteState::Judged(verdict);
        self.count(&note, verdict);
        if !note.kind.is_long() {
            return;
        }
        if note.kind == NoteKind::Roll {
            self.lanes[lane].busy_until = note.end + self.rules.in_song(self.rules.hit_window());
            self.lanes[lane].spare_presses = u32::MAX;
        } else {
            // A hold may be taken up again once. Any more, and mashing would keep holds for free.
            self.lanes[lane].busy_until = note.end;
            self.lanes[lane].spare_presses = 1;
        }
        if !has_live_tail {
            self.tally.forfeit_tail(&self.rules);
            return;
        }
        self.lanes[lane].long_note = Some(LongNote {
            index,
            head: verdict,
            was_dropped: false,
        });
        // A press takes hold of the note even if it is so early that it misses the head.
        if is_hit || verdict.at < note.time {
            self.fates[index] = NoteState::Holding(verdict);
        }
    }

    /// Adds the verdict on `note` to the totals: now, or when the rest of its row has been judged.
    fn count(&mut self, note: &Note, verdict: Judgement) {
        let counted = if self.rules.counts_rows {
            self.rows.record(note.time, verdict.grade)
        } else {
            Some((verdict.grade, 1))
        };
        let Some((grade, notes)) = counted else {
            return;
        };
        let worth = match verdict.offset {
            Some(offset) if grade != Grade::MISS => {
                self.rules.worth_of_hit(offset, self.density(note.time))
            }
            // Head and tail share the cost of one miss.
            _ if self.rules.grades_release(note) => self.rules.dropped,
            _ => self.rules.worth[Grade::MISS.0],
        };
        self.tally.count_grade(&self.rules, grade, worth, notes);
    }

    /// The notes a second in each lane, in the passage around `time`.
    fn density(&self, time: Micros) -> f64 {
        let notes = self.rows.notes_near(time, self.rules.in_song(PASSAGE));
        f64::from(notes) / (2.0 * PASSAGE.seconds()) / self.lanes.len() as f64
    }

    /// Ends the long note in a lane. Where releases are not graded, any `grade` but a miss means that it was kept.
    fn end_long_note(&mut self, lane: usize, at: Micros, grade: Grade) {
        let Some(long) = self.lanes[lane].long_note.take() else {
            return;
        };
        let is_whole = long.head.grade != Grade::MISS && !long.was_dropped && grade != Grade::MISS;
        if self.rules.grades_release(&self.chart.notes[long.index]) {
            let grade = if is_whole {
                grade
            } else {
                grade.max(Grade::WORST_HIT)
            };
            self.tally.count_release(&self.rules, grade, is_whole);
        } else {
            self.tally.count_tail(&self.rules, is_whole);
        }
        if is_whole {
            self.fates[long.index] = NoteState::Judged(long.head);
        } else if matches!(self.fates[long.index], NoteState::Holding(_)) {
            self.fates[long.index] = NoteState::Dropped(long.head, at);
        }
    }

    fn explode(&mut self, mine: usize, at: Micros) {
        if self.fates[mine] == NoteState::Waiting {
            self.fates[mine] = NoteState::Exploded;
            self.lanes[usize::from(self.chart.notes[mine].lane)].blast = Some(at);
            self.tally.count_mine(&self.rules);
        }
    }
}
