//! How far and how high the hero can get through the air, measured by running the game's own motion.

use crate::base::{IVec2, PixelRect, TICKS_PER_SECOND, Vec2};
use crate::engine::physics::{Surface, Surroundings, TerrainBuilder};
use crate::game::{Buttons, Command, HeroMetrics, HeroMotion};

/// Long enough to reach full speed.
const RUN_UP_TICKS: usize = 30;
/// Longer than the hero may wait past an edge and still jump.
const LATE_TICKS: usize = 12;
/// Long enough to be falling at full speed, after which the arc is a straight line.
const FLIGHT_TICKS: usize = 240;
/// What stepping onto an edge or slipping round a corner gains, in pixels on 16 px tiles.
const CORNER_GAIN: f32 = 4.0;
/// The floor that flights start from. It ends at x = 0, and is long enough for a run-up on the largest tiles.
const RUNWAY: PixelRect = PixelRect::new(-(1 << 15), 0, 1 << 15, 1 << 8);
/// A throw lasts longer by at most this many ticks for each unit of the square root of its height.
const THROW_TICKS: usize = 6;

/// The outer edge of every flight from one place.
#[derive(Clone, Debug)]
pub(crate) struct FlightEnvelope {
    /// The greatest height at each multiple of `step` pixels of distance.
    rises: Vec<i32>,
    /// The height lost with each further step.
    descent: i32,
}

#[derive(Clone, Copy)]
enum Launch {
    /// A jump, this many ticks after running off an edge.
    Jump { late_ticks: usize },
    /// A throw of this many pixels on 16 px tiles.
    Spring { height: f32 },
}

impl FlightEnvelope {
    /// A running jump, taken at any moment up to the last.
    pub(crate) fn from_jump(metrics: &HeroMetrics, step: i32) -> Self {
        let flights =
            (0..LATE_TICKS).map(|late_ticks| flight(metrics, Launch::Jump { late_ticks }));
        Self::around(metrics, step, flights)
    }

    /// A throw of `height` pixels on 16 px tiles, at a run.
    pub(crate) fn from_spring(metrics: &HeroMetrics, step: i32, height: f32) -> Self {
        Self::around(metrics, step, [flight(metrics, Launch::Spring { height })])
    }

    /// The greatest height after `steps` borders between nodes have been crossed sideways.
    pub(crate) fn rise(&self, steps: usize) -> i32 {
        let last = self.rises.len() - 1;
        let steps_beyond = steps.saturating_sub(last) as i32;
        self.rises[steps.min(last)].saturating_sub(self.descent.saturating_mul(steps_beyond))
    }

    fn around(
        metrics: &HeroMetrics,
        step: i32,
        flights: impl IntoIterator<Item = Vec<Vec2>>,
    ) -> Self {
        let gain = metrics.pixels(CORNER_GAIN) as f32;
        let mut rises = vec![0];
        let mut descent = 0;
        for flight in flights {
            for point in &flight {
                // The first border may lie right beside the hero.
                let steps = ((point.x + gain).max(0.0) / step as f32) as usize + 1;
                rises.resize(rises.len().max(steps + 1), i32::MIN);
                rises[steps] = rises[steps].max((gain - point.y) as i32);
            }
            let last_second =
                flight[flight.len() - 1] - flight[flight.len() - TICKS_PER_SECOND as usize];
            descent = (last_second.y / last_second.x.max(1.0) * step as f32).max(1.0) as i32;
        }
        // The hero can go slower, so a height that is reached far off is also reached nearer.
        for steps in (1..rises.len()).rev() {
            rises[steps - 1] = rises[steps - 1].max(rises[steps]);
        }
        Self { rises, descent }
    }
}

/// The hero's feet on each tick of a flight to the right, from where it last stood.
fn flight(metrics: &HeroMetrics, launch: Launch) -> Vec<Vec2> {
    let mut builder = TerrainBuilder::new(IVec2::splat(2 * RUNWAY.w));
    builder.rect(RUNWAY, Surface::SOLID);
    let around = Surroundings::from_terrain(builder.terrain());
    let run = Buttons::RIGHT;

    let mut hero = HeroMotion::new(metrics, Vec2::new((RUNWAY.x / 2) as f32, 0.0));
    for _ in 0..RUN_UP_TICKS {
        hero.step(metrics, &around, Command::holding(run, run));
    }
    let edge = Vec2::new(metrics.body.x as f32 / 2.0 - 1.0, 0.0);
    hero.body.area = metrics.body_at(edge);

    let mut ticks = FLIGHT_TICKS;
    if let Launch::Spring { height } = launch {
        hero.launch(height);
        ticks += height.max(0.0).sqrt() as usize * THROW_TICKS;
    }
    let mut points = Vec::with_capacity(ticks);
    let mut before = run;
    for tick in 0..ticks {
        let jumps = matches!(launch, Launch::Jump { late_ticks } if tick >= late_ticks);
        let held = if jumps { run | Buttons::JUMP } else { run };
        hero.step(metrics, &around, Command::holding(held, before));
        points.push(hero.feet() - edge);
        before = held;
    }
    points
}
