//! How far and how high the hero can get through the air, measured by running the game's own motion.

use glam::DVec2;

use crate::base::{IVec2, PixelRect, TICKS_PER_SECOND, Vec2};
use crate::engine::physics::{Surface, Surroundings, TerrainBuilder};
use crate::game::{Buttons, Command, HeroMetrics, HeroMotion, HeroStats};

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
/// A flight is followed until its fall has been steady for a second.
const STEADY_TICKS: usize = TICKS_PER_SECOND as usize;
/// The share of a very shallow descent that is counted on.
const SHALLOW_MARGIN: f32 = 0.9;
/// Higher than a knock from a hazard or the least bounce off an enemy, in pixels on 16 px tiles.
const KNOCK_HEIGHT: i32 = 24;
/// In weak gravity, how much further the hero coasts up from a ladder before its last chance to jump.
const COASTING_HEIGHT: i32 = 8;

/// A hero whose jump goes wherever this one may be sent. Knocks and strokes do not weaken with its stats.
pub(crate) fn with_knocks(metrics: &HeroMetrics) -> HeroMetrics {
    let mut stats = metrics.stats;
    let stroke_speed = HeroMotion::STROKE_SPEED as i32;
    let stroke_height = stroke_speed * stroke_speed / (2 * stats.gravity) + 1;
    stats.run_speed = stats.run_speed.max(HeroStats::DEFAULT.run_speed);
    stats.jump_height = stats.jump_height.max(KNOCK_HEIGHT).max(stroke_height);
    if stats.gravity < HeroStats::DEFAULT.gravity {
        stats.jump_height += COASTING_HEIGHT;
    }
    HeroMetrics { stats, ..*metrics }
}

/// The outer edge of every flight from one place.
#[derive(Clone, Debug)]
pub(crate) struct FlightEnvelope {
    /// The greatest height at each multiple of `step` pixels of distance.
    rises: Vec<i32>,
    /// The height lost with each further step.
    descent: f32,
}

#[derive(Clone, Copy)]
enum Launch {
    /// A jump, this many ticks after running off an edge.
    Jump { late_ticks: usize },
    /// A throw of this many pixels on 16 px tiles.
    Spring { height: f32 },
    /// A dash off an edge.
    Dash,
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
        let steps_beyond = steps.saturating_sub(last) as f32;
        self.rises[steps.min(last)].saturating_sub((self.descent * steps_beyond) as i32)
    }

    fn around(
        metrics: &HeroMetrics,
        step: i32,
        flights: impl IntoIterator<Item = Vec<Vec2>>,
    ) -> Self {
        let gain = metrics.pixels(CORNER_GAIN) as f32;
        let mut rises = vec![0];
        let mut descent = 0.0;
        let air_moves = air_move_steps(metrics);
        for flight in flights {
            let flight = path(flight, &air_moves);
            for point in &flight {
                // The first border may lie right beside the hero.
                let steps = ((point.x + gain).max(0.0) / step as f32) as usize + 1;
                rises.resize(rises.len().max(steps + 1), i32::MIN);
                rises[steps] = rises[steps].max((gain - point.y) as i32);
            }
            let last_second = flight[flight.len() - 1] - flight[flight.len() - STEADY_TICKS];
            descent = last_second.y / last_second.x.max(1.0) * step as f32;
        }
        // Rounding down allows for the path's whole pixels.
        let descent = if descent >= 2.0 {
            descent.floor()
        } else {
            descent * SHALLOW_MARGIN
        };
        // The hero can go slower, so a height that is reached far off is also reached nearer.
        for steps in (1..rises.len()).rev() {
            rises[steps - 1] = rises[steps - 1].max(rises[steps]);
        }
        Self { rises, descent }
    }
}

/// Each tick's move in all the flights that the hero can add to one that has begun: its air jumps and its dash.
fn air_move_steps(metrics: &HeroMetrics) -> Vec<Vec2> {
    let mut steps = Vec::new();
    if metrics.stats.air_jumps > 0 {
        let jump = flight(metrics, Launch::Jump { late_ticks: 0 });
        steps = jump.repeat(metrics.stats.air_jumps.into());
    }
    if metrics.stats.dash {
        steps.extend(flight(metrics, Launch::Dash));
    }
    steps
}

/// The feet after each of the `steps` of a flight, if `air_moves` are made at the best moments.
///
/// The hero can cut each of these flights short and begin the next. No such choice gets above the path that takes all
/// their steps in order of slope, the steepest rise first: the edge of their Minkowski sum.
fn path(mut steps: Vec<Vec2>, air_moves: &[Vec2]) -> Vec<Vec2> {
    if !air_moves.is_empty() {
        steps.extend(air_moves);
        steps.sort_by(|a, b| (a.y / a.x).total_cmp(&(b.y / b.x)));
    }
    let mut feet = DVec2::ZERO;
    let mut points = Vec::with_capacity(steps.len());
    for step in steps {
        feet += step.as_dvec2();
        points.push(feet.round().as_vec2());
    }
    points
}

/// The hero's move on each tick of a flight to the right, from where it last stood. It glides if it can.
fn flight(metrics: &HeroMetrics, launch: Launch) -> Vec<Vec2> {
    let mut metrics = *metrics;
    metrics.stats.air_jumps = 0;
    metrics.stats.wall_jump = false;
    let mut builder = TerrainBuilder::new(IVec2::splat(2 * RUNWAY.w));
    builder.rect(RUNWAY, Surface::SOLID);
    let around = Surroundings::from_terrain(builder.terrain());
    let run = Buttons::RIGHT;

    let mut hero = HeroMotion::new(&metrics, Vec2::new((RUNWAY.x / 2) as f32, 0.0));
    hero.is_on_beat = metrics.stats.beat_moves;
    for _ in 0..RUN_UP_TICKS {
        hero.step(&metrics, &around, Command::holding(run, run));
    }
    let edge = Vec2::new(metrics.body.x as f32 / 2.0 - 1.0, 0.0);
    hero.body.area = metrics.body_at(edge);

    let mut min_ticks = FLIGHT_TICKS;
    if let Launch::Spring { height } = launch {
        hero.launch(height);
        min_ticks += height.max(0.0).sqrt() as usize * THROW_TICKS;
    }
    let mut steps = Vec::with_capacity(min_ticks);
    let mut position = exact_feet(&hero);
    let mut steady_ticks = 0;
    while steps.len() < min_ticks || steady_ticks < STEADY_TICKS {
        let speed_before = hero.velocity.y;
        hero.step(&metrics, &around, launch.command(steps.len()));
        let next = exact_feet(&hero);
        steps.push((next - position).as_vec2());
        position = next;
        steady_ticks = if hero.velocity.y == speed_before {
            steady_ticks + 1
        } else {
            0
        };
    }
    steps
}

/// With the fraction of a pixel that the body has yet to move.
fn exact_feet(hero: &HeroMotion) -> DVec2 {
    hero.feet().as_dvec2() + hero.body.remainder.as_dvec2()
}

impl Launch {
    fn command(self, tick: usize) -> Command {
        let mut command = Command::holding(Buttons::RIGHT | Buttons::JUMP, Buttons::all());
        match self {
            Self::Jump { late_ticks } if tick == late_ticks => command.pressed = Buttons::JUMP,
            Self::Dash if tick == 0 => command.pressed = Buttons::DASH,
            _ => {}
        }
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::game::{Stance, View};

    const STEP: i32 = 8;

    fn choose(choices: &[i32], random: &mut Random) -> i32 {
        choices[random.rand_range(0..choices.len() as u32) as usize]
    }

    fn random_stats(random: &mut Random) -> HeroStats {
        HeroStats {
            run_speed: choose(&[10, 110, 170, 600], random),
            jump_height: choose(&[0, 10, 54, 150], random),
            gravity: choose(&[100, 400, 900, 5000], random),
            air_jumps: choose(&[0, 1, 3], random) as u8,
            dash: choose(&[0, 1], random) == 1,
            glide: choose(&[0, 1], random) == 1,
            beat_moves: choose(&[0, 1], random) == 1,
            ground_pound: true,
            ..HeroStats::DEFAULT
        }
    }

    /// Stats that flags may give a hero whose best ones are `best`.
    fn worse_stats(best: HeroStats, random: &mut Random) -> HeroStats {
        HeroStats {
            run_speed: best.run_speed / choose(&[1, 1, 2], random),
            jump_height: best.jump_height / choose(&[1, 1, 2], random),
            gravity: (best.gravity * choose(&[1, 2, 50], random)).min(5000),
            ..best
        }
    }

    /// Runs off the runway with jump mostly held, and returns the feet on each tick, from where it last could stand.
    fn random_flight(best: &HeroMetrics, random: &mut Random) -> Vec<Vec2> {
        let mut builder = TerrainBuilder::new(IVec2::splat(2 * RUNWAY.w));
        builder.rect(RUNWAY, Surface::SOLID);
        let around = Surroundings::from_terrain(builder.terrain());
        let edge = Vec2::new(best.body.x as f32 / 2.0 - 1.0, 0.0);
        let mut metrics = *best;
        let mut hero = HeroMotion::new(&metrics, edge - Vec2::X * random.rand_range(0..60) as f32);
        hero.velocity.x = best.stats.run_speed as f32;

        let has_flags = random.rand_range(0..3) == 0;
        let mut points = Vec::new();
        for _ in 0..FLIGHT_TICKS {
            let mut command = Command::holding(Buttons::RIGHT | Buttons::JUMP, Buttons::all());
            let is_at_edge = hero.stance == Stance::Ground && hero.feet().x > -STEP as f32;
            match random.rand_range(0..if is_at_edge { 6 } else { 50 }) {
                0 | 1 => command.pressed = Buttons::JUMP,
                2 | 3 => command.pressed = Buttons::DASH,
                4 if has_flags => metrics.stats = worse_stats(best.stats, random),
                5 => metrics.stats = best.stats,
                _ => {}
            }
            hero.is_on_beat = best.stats.beat_moves && random.rand_range(0..2) == 0;
            hero.step(&metrics, &around, command);
            points.push(hero.feet() - edge);
        }
        points
    }

    #[test]
    fn no_flight_leaves_the_envelope_of_the_best_stats() {
        let mut random = Random::new(1);
        for _ in 0..150 {
            let mut best = HeroMetrics::new(View::Side, Vec2::splat(16.0));
            best.stats = random_stats(&mut random);
            let envelope = FlightEnvelope::from_jump(&with_knocks(&best), STEP);
            for _ in 0..30 {
                for point in random_flight(&best, &mut random) {
                    let steps = (point.x.max(0.0) / STEP as f32).ceil() as usize;
                    let rise = envelope.rise(steps) as f32;
                    assert!(-point.y <= rise, "{point} is over {rise}: {:?}", best.stats);
                }
            }
        }
    }
}
