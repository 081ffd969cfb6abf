//! Where each move of a run is, and where there is ground.
//!
//! The hero's speed never changes, so a place on the course is a time in the song, whatever the tempo does.

use std::ops::Range;

use super::moves::RunMove;
use super::sections::{SongPhrase, phrases_of};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::{Chart, Note};

/// The side of a tile, in pixels.
pub(crate) const TILE: f32 = 16.0;
/// How many rows of tiles a course has.
pub(super) const ROWS: i32 = 32;
/// The ground's top row in the calmest part of a song. It is `HILL_ROWS` higher in the busiest.
pub(super) const VALLEY_ROW: i32 = 22;
const HILL_ROWS: f32 = 6.0;
/// On top of that the ground rolls up and down by these rows, one at each gap.
const ROLL: [i32; 6] = [0, 1, 2, 3, 2, 0];

const MAX_LENGTH: Micros = Micros::from_millis(3_600_000);
/// The ground before the song's start and after its end.
const MARGIN: Micros = Micros::from_millis(6000);
const LAST_NOTE_TO_GOAL: Micros = Micros::from_millis(700);

/// The speed is chosen so that moves are usually this many pixels apart.
const USUAL_SPACING: f32 = 64.0;
const MIN_SPEED: f32 = 128.0;
const MAX_SPEED: f32 = 208.0;

const MAX_AIR_TIME: Micros = Micros::from_millis(480);
/// The hero is on the ground for at least this long before the next move.
const LANDING_TIME: Micros = Micros::from_millis(100);
/// Pixels from a take-off or a landing to the edge.
const FOOTHOLD: f32 = 4.0;
/// The hero of an ordinary level can jump a gap of this many tiles, and end a row higher.
const MAX_GAP_TILES: i32 = 3;

/// One move on a course.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CourseStep {
    pub note: Note,
    pub kind: RunMove,
    /// When the hero is back on the ground; the note's time if it never leaves it.
    pub landing: Micros,
    /// The y of the ground before it.
    pub from_y: f32,
    /// The y of the ground after it.
    pub to_y: f32,
    /// The columns with no ground that it crosses.
    pub gap: Range<i32>,
    /// Its place in [`WORLDS`](super::WORLDS).
    pub world: usize,
}

impl CourseStep {
    /// How far ahead of the hero a foe, a bell or a beam is when its note is due, in pixels.
    pub(crate) const REACH: f32 = 15.0;
}

/// A piece of level ground between two gaps.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plateau {
    pub columns: Range<i32>,
    /// Its top row.
    pub row: i32,
    /// Its place in [`WORLDS`](super::WORLDS).
    pub world: usize,
}

/// The shape of a run's level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Course {
    /// A step for each note of the chart of moves.
    pub steps: Vec<CourseStep>,
    /// From left to right. There is at least one.
    pub plateaus: Vec<Plateau>,
    /// When the hero reaches the goal.
    pub goal_time: Micros,
    /// Pixels a second.
    speed: f32,
    /// The song's time at the left edge.
    origin: Micros,
}

impl Course {
    /// The course for `moves`, which were made from `source`.
    pub(crate) fn new(moves: &Chart, source: &Chart, title: &str) -> Result<Self> {
        if source.end() - source.song_start() > MAX_LENGTH {
            let error =
                Diagnostic::error("a run may last an hour at most, and this chart is longer");
            return Err(error.in_file(&source.file));
        }
        let phrases = phrases_of(source, title);
        let mut course = Self {
            steps: Vec::new(),
            plateaus: Vec::new(),
            goal_time: moves.end() + LAST_NOTE_TO_GOAL,
            speed: speed_for(&moves.notes),
            origin: moves.song_start() - MARGIN,
        };
        let mut ground = Plateau {
            columns: 0..0,
            row: hill_row(&phrases[0], 0),
            world: phrases[0].world,
        };
        for (index, &note) in moves.notes.iter().enumerate() {
            let mut step = course.level_step(note, moves.notes.get(index + 1), &ground);
            if !step.gap.is_empty() {
                let begun = phrases.partition_point(|phrase| phrase.start <= step.landing);
                let next = course.plateau_after(&step, &ground, &phrases[begun.max(1) - 1]);
                step.to_y = next.row as f32 * TILE;
                ground.columns.end = step.gap.start;
                course.plateaus.push(ground);
                ground = next;
            }
            course.steps.push(step);
        }
        ground.columns.end = (course.x_at(course.goal_time + MARGIN) / TILE) as i32;
        course.plateaus.push(ground);
        Ok(course)
    }

    /// Where the hero is at a time of the song.
    pub(crate) fn x_at(&self, time: Micros) -> f32 {
        (time - self.origin).seconds() as f32 * self.speed
    }

    /// When the hero is at `x`.
    pub(crate) fn time_at(&self, x: f32) -> Micros {
        self.origin + Micros::from_seconds(f64::from(x / self.speed))
    }

    /// The y of the ground under the hero at a time. Over a gap it goes evenly from one side to the other.
    pub(crate) fn ground_y(&self, time: Micros) -> f32 {
        let begun = self.steps.partition_point(|step| step.note.time <= time);
        let Some(step) = self.steps[..begun].last() else {
            return self.plateaus[0].row as f32 * TILE;
        };
        if time >= step.landing {
            return step.to_y;
        }
        let progress =
            (time - step.note.time).seconds() / (step.landing - step.note.time).seconds();
        step.from_y + (step.to_y - step.from_y) * progress as f32
    }

    /// The world that the hero is in at a time.
    pub(crate) fn world_at(&self, time: Micros) -> usize {
        let column = (self.x_at(time) / TILE) as i32;
        let plateaus = &self.plateaus;
        let passed = plateaus.partition_point(|plateau| plateau.columns.end <= column);
        plateaus[passed.min(plateaus.len() - 1)].world
    }

    /// The step for a note on `ground`, as if the ground went on at the same height.
    fn level_step(&self, note: Note, next: Option<&Note>, ground: &Plateau) -> CourseStep {
        let kind = RunMove::in_lane(note.lane.into());
        let mut landing = note.time;
        if note.kind.is_long() {
            landing = note.end + LANDING_TIME;
        } else if kind == RunMove::Jump {
            landing = note.time + MAX_AIR_TIME;
            if let Some(next) = next {
                landing = landing.min(next.time - LANDING_TIME);
            }
        }

        let mut gap = 0..0;
        if landing > note.time {
            gap.start = ((self.x_at(note.time) + FOOTHOLD) / TILE).ceil() as i32;
            gap.start = gap.start.max(ground.columns.start + 1);
            gap.end = ((self.x_at(landing) - FOOTHOLD) / TILE).floor() as i32;
            gap.end = gap.end.max(gap.start + 1);
            if !note.kind.is_long() {
                gap.end = gap.end.min(gap.start + MAX_GAP_TILES);
            }
        }
        CourseStep {
            note,
            kind,
            landing,
            from_y: ground.row as f32 * TILE,
            to_y: ground.row as f32 * TILE,
            gap,
            world: ground.world,
        }
    }

    fn plateau_after(&self, step: &CourseStep, before: &Plateau, phrase: &SongPhrase) -> Plateau {
        let wanted_row = hill_row(phrase, self.plateaus.len() + 1);
        // Ropes and rails are level.
        let change = if step.note.kind.is_long() {
            0
        } else {
            (wanted_row - before.row).clamp(-1, 2)
        };
        Plateau {
            columns: step.gap.end..step.gap.end,
            row: before.row + change,
            world: phrase.world,
        }
    }
}

/// The top row that the plateau with this number should have.
fn hill_row(phrase: &SongPhrase, number: usize) -> i32 {
    VALLEY_ROW - (phrase.intensity * HILL_ROWS).round() as i32 - ROLL[number % ROLL.len()]
}

fn speed_for(moves: &[Note]) -> f32 {
    let pairs = moves.windows(2);
    let mut gaps: Vec<Micros> = pairs.map(|pair| pair[1].time - pair[0].time).collect();
    gaps.sort_unstable();
    // The quick parts need the room, so this is a gap that three in four are longer than.
    let Some(quick_gap) = gaps.get(gaps.len() / 4) else {
        return MIN_SPEED;
    };
    let speed = USUAL_SPACING / quick_gap.seconds() as f32;
    speed.round().clamp(MIN_SPEED, MAX_SPEED)
}
