//! Picks the next move to try: along the cheapest way at first, and with random changes after that.

use super::{Move, TakeOff};
use crate::base::{Random, Vec2};
use crate::game::{Buttons, Level, View};
use crate::tools::solver::air_plan::AirPlan;
use crate::tools::solver::distance_field::DistanceField;
use crate::tools::solver::nav_graph::{NavGraph, Waypoint};
use crate::tools::solver::nav_grid::NodeFlags;
use crate::tools::solver::reflexes::Reflexes;

/// How many nodes one walk covers at most, and how many it may take as the run-up to a leap.
const STRIDE: usize = 6;
/// How long the key is held for a full jump with the default stats. It is scaled for other stats.
const FULL_JUMP_TICKS: u32 = 40;
/// A leap that is longer than this, in pixels on 16 px tiles, is taken on the beat at the first try.
const LONG_LEAP: f32 = 72.0;
const CLIMBABLE: NodeFlags = NodeFlags::FREE.union(NodeFlags::LADDER);

impl Move {
    /// The plain way on from `waypoint` at the first try, and random other ways after that.
    pub(crate) fn choose(
        field: &DistanceField,
        waypoint: Waypoint,
        tries: u32,
        level: &Level,
        random: &mut Random,
    ) -> Self {
        let feet = level.hero().feet();
        if tries == 0 {
            return Self::along_the_way(field, waypoint, 1);
        }
        let step = field.graph.grid.step as f32;
        // Of ten tries, five follow the way, three leap along an edge, one waits and one wanders off.
        let mut chosen = match random.rand_range(0..10) {
            0..=4 => Self::along_the_way(field, waypoint, random.rand_range(0..4) as usize),
            5..=7 => Self::along_a_random_edge(field, waypoint, random).unwrap_or(Self::walk(feet)),
            8 => return Self::pause(random.rand_range(8..58), feet),
            _ => {
                let away = Vec2::new(random_offset(12, random), random_offset(12, random)) * step;
                Self {
                    climbs: true,
                    ticks: random.rand_range(6..30),
                    ..Self::walk(feet + away)
                }
            }
        };
        chosen.punches = one_in(2, random);
        chosen.wait = random_wait(tries, random);
        if one_in(3, random) {
            chosen.target.x += random_offset(4, random) * step / 2.0;
        }
        if field.graph.grid.metrics.view == View::Side {
            chosen.vary_take_off(feet, step, random);
        }
        chosen.air_plan = AirPlan::random(field.graph.grid.metrics.stats, random);
        chosen.reflexes = Reflexes::random(level, random);
        if level.metrics().stats.beat_moves && one_in(3, random) {
            chosen.waits_for_beat = !chosen.waits_for_beat;
        }
        chosen
    }

    fn vary_take_off(&mut self, feet: Vec2, step: f32, random: &mut Random) {
        self.take_off = match random.rand_range(0..7) {
            0 | 1 => TakeOff::Jump(FULL_JUMP_TICKS),
            2 => TakeOff::Jump(random.rand_range(2..18)),
            3 => TakeOff::Walk,
            _ => self.take_off,
        };
        let onward = (self.target.x - feet.x).signum() * step;
        self.run_up = match random.rand_range(0..4) {
            0 => None,
            1 => Some(feet.x + onward * random.rand_range(0..8) as f32),
            _ => self.run_up,
        };
        if one_in(4, random) {
            let swerves = [Buttons::LEFT, Buttons::RIGHT, Buttons::empty()];
            self.swerve = swerves[random.rand_range(0..3) as usize];
            self.swerve_ticks = random.rand_range(2..26);
        }
    }

    /// A walk to a waypoint. If only a wall holds the hero up there, it presses on into that wall.
    fn walk_to(graph: &NavGraph, waypoint: Waypoint) -> Self {
        let flags = graph.flags(waypoint);
        let mut walk = Self::walk(graph.feet(waypoint));
        walk.ends_at_wall = is_only_wall(flags);
        if walk.ends_at_wall {
            let side = if flags.contains(NodeFlags::WALL_LEFT) {
                -1
            } else {
                1
            };
            walk.target.x += (side * 2 * graph.grid.step) as f32;
        }
        walk
    }

    /// A walk up to the next flight; or if that is near, the flight, landing `beyond` steps further on.
    fn along_the_way(field: &DistanceField, waypoint: Waypoint, beyond: usize) -> Self {
        let graph = &field.graph;
        let way: Vec<Waypoint> = field.way(waypoint).take(2 * STRIDE).collect();
        let steps = steps_before_a_flight(graph, &way);
        let has_flight = steps + 1 < way.len();
        let is_on_foot = !graph
            .flags(way[steps])
            .intersects(CLIMBABLE | NodeFlags::PORTAL);
        if has_flight && (steps == 0 || (steps < STRIDE / 2 && is_on_foot)) {
            let after = &way[steps + 1..];
            let must_land_there = graph
                .flags(after[0])
                .intersects(NodeFlags::SPRING | NodeFlags::BOUNCE | NodeFlags::LADDER);
            let landing = if must_land_there {
                0
            } else {
                steps_before_a_flight(graph, after).min(beyond)
            };
            let run_up = (steps > 0).then(|| graph.feet(way[steps]).x);
            return Self {
                run_up,
                ..Self::leap(graph, way[steps], after[landing])
            };
        }
        let room_for_a_run_up = if has_flight && is_on_foot { 2 } else { 0 };
        let end = (steps - room_for_a_run_up).min(STRIDE - beyond);
        let climbs = way[..=end]
            .iter()
            .any(|&waypoint| graph.flags(waypoint).intersects(CLIMBABLE));
        let ends_on_the_ground = graph
            .flags(way[end])
            .intersects(NodeFlags::FOOTING | NodeFlags::TEMPORARY_FOOTING);
        let take_off = if ends_on_the_ground || climbs {
            TakeOff::Walk
        } else {
            TakeOff::Jump(FULL_JUMP_TICKS)
        };
        Self {
            climbs,
            take_off,
            ..Self::walk_to(graph, way[end])
        }
    }

    /// A leap along the best of a few edges.
    fn along_a_random_edge(
        field: &DistanceField,
        waypoint: Waypoint,
        random: &mut Random,
    ) -> Option<Self> {
        let edges = field.graph.edges_from(waypoint);
        if edges.is_empty() {
            return None;
        }
        let count = random.rand_range(1..7);
        let mut samples = Vec::new();
        for _ in 0..count {
            let choice = random.rand_range(0..edges.len() as u32);
            samples.push(edges[choice as usize]);
        }
        let best = samples
            .iter()
            .min_by_key(|edge| field.cost(edge.to).unwrap_or(u32::MAX))?;
        Some(Self::leap(&field.graph, waypoint, best.to))
    }

    fn leap(graph: &NavGraph, from: Waypoint, to: Waypoint) -> Self {
        let target = graph.feet(to);
        let across = (target - graph.feet(from)) / graph.grid.step as f32;
        let is_down = across.y > 1.0;
        let take_off = if graph.grid.metrics.view == View::Top {
            TakeOff::Walk
        } else if is_down && across.x.abs() < 0.9 {
            TakeOff::Drop
        } else if is_down && across.x.abs() <= 1.0 + across.y.sqrt() {
            TakeOff::Walk
        } else {
            TakeOff::Jump(FULL_JUMP_TICKS)
        };
        let metrics = graph.grid.metrics;
        let gap = (target - graph.feet(from)) / metrics.stretch;
        let is_hard = -gap.y > metrics.stats.jump_height as f32 || gap.x.abs() - gap.y > LONG_LEAP;
        Self {
            take_off,
            waits_for_beat: metrics.stats.beat_moves && is_hard,
            climbs: graph.flags(to).intersects(CLIMBABLE),
            ..Self::walk_to(graph, to)
        }
    }
}

/// Whether a wall is all that holds the hero up in a node.
fn is_only_wall(flags: NodeFlags) -> bool {
    let others = CLIMBABLE | NodeFlags::FOOTING | NodeFlags::TEMPORARY_FOOTING | NodeFlags::TARGET;
    flags.intersects(NodeFlags::WALLS) && !flags.intersects(others)
}

fn steps_before_a_flight(graph: &NavGraph, way: &[Waypoint]) -> usize {
    way.windows(2)
        .take_while(|pair| graph.is_step(pair[0], pair[1]))
        .count()
}

fn one_in(count: u32, random: &mut Random) -> bool {
    random.rand_range(0..count) == 0
}

/// A whole number from `-max` to `max`.
fn random_offset(max: u32, random: &mut Random) -> f32 {
    random.rand_range(0..2 * max + 1) as f32 - max as f32
}

/// Half of all moves wait for nothing. A spot that keeps failing waits longer, as for a slow platform.
fn random_wait(tries: u32, random: &mut Random) -> u32 {
    match random.rand_range(0..6) {
        0 => random.rand_range(0..20),
        1 => random.rand_range(0..60),
        2 => random.rand_range(0..60 + tries.min(40) * 6),
        _ => 0,
    }
}
