//! The ghost of the player's best run: where the hero was at each moment of it, saved and shown again.
//!
//! It keeps places and not keys, so it stays true when the hero has gained a move since.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::records;
use crate::base::{Micros, vec2};
use crate::content::library::saves::{SaveDir, Saved, Stored};
use crate::game::GhostPose;
use crate::game::app::Services;
use crate::game::playthrough::{Playthrough, room_name};

/// The least time between two steps of a trail.
const STEP_TIME: Micros = Micros::from_ticks(3);
/// Ten minutes of them. A longer run's ghost ends there.
const MAX_STEPS: usize = 12_000;
/// Between two steps that are further apart than this, in the hero's heights, it did not walk but was put back.
const MAX_STRIDE: f32 = 4.0;

/// The hero at one moment of a run. It is saved as one line of numbers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct GhostStep {
    time: Micros,
    /// A hash of the room's name.
    room: u32,
    pose: GhostPose,
}

impl From<GhostStep> for String {
    fn from(step: GhostStep) -> Self {
        let GhostStep { time, room, pose } = step;
        let millis = time.millis();
        let [x, y] = pose.feet.to_array();
        let faces_left = u8::from(pose.faces_left);
        format!(
            "{millis:.0} {room} {x:.1} {y:.1} {} {faces_left}",
            pose.frame
        )
    }
}

impl TryFrom<String> for GhostStep {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        let numbers: Vec<f64> = line
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect();
        let [millis, room, x, y, frame, faces_left] = numbers[..] else {
            return Err("a step of a ghost has six numbers");
        };
        Ok(Self {
            time: Micros::from_millis((millis as u32).into()),
            room: room as u32,
            pose: GhostPose {
                feet: vec2(x as f32, y as f32),
                frame: frame as u32,
                faces_left: faces_left != 0.0,
            },
        })
    }
}

/// One run through a level.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Trail {
    /// How long it took to win.
    time: Micros,
    steps: Vec<GhostStep>,
}

impl Saved for Trail {
    const VERSION: u32 = 1;
}

/// Notes the present attempt, and knows the best one.
pub(crate) struct Ghost {
    best: Stored<Trail>,
    /// False if that trail is not the record's, because the level has been edited since.
    is_current: bool,
    steps: Vec<GhostStep>,
    /// The room that the hero is in, as a step names it.
    room: u32,
}

impl Ghost {
    /// The ghost of the level with this progress key.
    pub(crate) fn open(level: &str, playthrough: &Playthrough, services: &Services) -> Self {
        let file = format!("ghosts/{:016x}", xxh3_64(level.as_bytes()));
        let best: Stored<Trail> = services.saves.open(SaveDir::Data, &file);
        let mut ghost = Self {
            is_current: records::best_time(playthrough, services) == Some(best.time),
            best,
            steps: Vec::with_capacity(MAX_STEPS),
            room: 0,
        };
        ghost.enter_room(playthrough);
        ghost
    }

    /// Call it whenever the hero may be in another room.
    pub(crate) fn enter_room(&mut self, playthrough: &Playthrough) {
        let name = room_name(&playthrough.room().identity, &playthrough.start().identity);
        self.room = xxh3_64(name.as_bytes()) as u32;
    }

    /// Notes where the hero is now.
    pub(crate) fn follow(&mut self, playthrough: &Playthrough) {
        let time = playthrough.attempt_time();
        match self.steps.last() {
            Some(last) if time < last.time => self.steps.clear(),
            Some(last) if time < last.time + STEP_TIME => return,
            _ => {}
        }
        if let Some(pose) = playthrough.level().hero_pose()
            && self.steps.len() < MAX_STEPS
        {
            let room = self.room;
            self.steps.push(GhostStep { time, room, pose });
        }
    }

    /// Saves the present attempt, which was won in `time`, as the best.
    pub(crate) fn keep(&mut self, time: Micros) {
        let steps = self.steps.clone();
        let trail = Trail { time, steps };
        self.best.change(move |best| best.clone_from(&trail));
        self.is_current = true;
    }

    /// The hero of the best run at this moment of the attempt, if it was in this room.
    pub(crate) fn pose(&self, playthrough: &Playthrough) -> Option<GhostPose> {
        if !self.is_current {
            return None;
        }
        let time = playthrough.attempt_time();
        let steps = &self.best.steps;
        let next_index = steps.partition_point(|step| step.time <= time);
        let last = steps.get(next_index.checked_sub(1)?)?;
        let next = steps.get(next_index)?;
        if last.room != self.room {
            return None;
        }
        let mut pose = last.pose;
        let max_stride = MAX_STRIDE * playthrough.level().metrics().body.y as f32;
        if next.room == last.room && pose.feet.distance(next.pose.feet) < max_stride {
            let fraction = (time - last.time).seconds() / (next.time - last.time).seconds();
            pose.feet = pose.feet.lerp(next.pose.feet, fraction as f32);
        }
        Some(pose)
    }
}
