//! The short stretches of play that the search is made of: a walk, a leap, a wait, a dance or an answer.

use super::air_plan::AirPlan;
use super::distance_field::DistanceField;
use super::nav_graph::{NavGraph, Waypoint};
use super::nav_grid::NodeFlags;
use super::reflexes::Reflexes;
use super::room_layout::RoomLayout;
use crate::base::{Random, Vec2};
use crate::game::{Buttons, Command, HeroMotion, HeroStats, Level, View};

/// How many nodes one walk covers at most, and how many it may take as the run-up to a leap.
const STRIDE: usize = 6;
/// For the default jump. One that rises for longer is held for longer.
const FULL_JUMP_TICKS: u32 = 40;
const PUNCH_EVERY_TICKS: u32 = 8;
/// When in its wait a dance begins, so that the hero has come to rest.
const DANCE_TICK: u32 = 12;
const DANCE_WAIT_TICKS: u32 = 45;
const TALK_WAIT_TICKS: u32 = 120;
const TALK_EVERY_TICKS: u32 = 6;
const MAX_WALK_TICKS: u32 = 40;
/// How long after a jump the hero begins to press up or down for a ladder.
const LADDER_GRAB_TICKS: u32 = 6;
/// How far ahead, in seconds, the hero looks to know when to stop pushing.
const FORESIGHT: f32 = 0.05;
/// How long after taking off a move may end at a wall, so that it gets away from the one where it began.
const MIN_WALL_TICKS: u32 = 8;
/// A leap that is longer than this, in pixels on 16 px tiles, is taken on the beat at the first try.
const LONG_LEAP: f32 = 72.0;
const CLIMBABLE: NodeFlags = NodeFlags::FREE.union(NodeFlags::LADDER);

/// How the hero leaves the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TakeOff {
    /// It does not, or it walks off an edge.
    Walk,
    /// It jumps, holding the key for this many ticks.
    Jump(u32),
    /// It drops through the ledge.
    Drop,
}

/// One stretch of play. It steers by the hero's state, so it fits any speed and place that the hero comes with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    /// Ticks of standing still, before all else.
    wait: u32,
    dance: Option<u8>,
    /// Whether it presses the talk key again and again while it waits.
    talks: bool,
    /// Whether it does nothing but answer a phrase.
    answers: bool,
    /// Where the hero runs to before it takes off. It takes off sooner if the ground ends.
    run_up: Option<f32>,
    take_off: TakeOff,
    /// Whether it waits for the beat before it takes off.
    waits_for_beat: bool,
    /// For how many ticks the hero carries on when it should jump.
    lateness: u32,
    reflexes: Reflexes,
    /// Keys held for `swerve_ticks` after taking off, to get round an overhang.
    swerve: Buttons,
    swerve_ticks: u32,
    air_plan: AirPlan,
    target: Vec2,
    /// Whether it is over once the hero begins to fall beside a wall.
    ends_at_wall: bool,
    /// Whether up and down lead toward the target too.
    climbs: bool,
    punches: bool,
    /// How long it goes on for if the hero stays on the ground.
    ticks: u32,
}

/// How far a [`Move`] has got.
#[derive(Default)]
pub(crate) struct MoveProgress {
    tick: u32,
    take_off_tick: Option<u32>,
    ticks_late: u32,
    has_flown: bool,
    /// Whether it began in a throw or a fall, where a press of jump would use up an air jump.
    began_in_flight: bool,
}

impl Move {
    /// Stand still, and then dance.
    pub(crate) fn dance(number: u8, feet: Vec2) -> Self {
        Self {
            wait: DANCE_WAIT_TICKS,
            dance: Some(number),
            ticks: 0,
            ..Self::walk(feet)
        }
    }

    /// Stand still, and talk.
    pub(crate) fn talk(feet: Vec2) -> Self {
        Self {
            wait: TALK_WAIT_TICKS,
            talks: true,
            ticks: 0,
            ..Self::walk(feet)
        }
    }

    /// Stand still, and answer the phrase that is being called.
    pub(crate) fn answer(feet: Vec2) -> Self {
        Self {
            answers: true,
            ..Self::walk(feet)
        }
    }

    /// The same move with its jump so many ticks late; none if it has no jump.
    pub(crate) fn late_by(self, lateness: u32) -> Option<Self> {
        let jumps = matches!(self.take_off, TakeOff::Jump(_));
        jumps.then_some(Self { lateness, ..self })
    }

    /// Stand still for so many ticks.
    pub(crate) fn pause(wait: u32, feet: Vec2) -> Self {
        Self {
            wait,
            ticks: 0,
            ..Self::walk(feet)
        }
    }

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

    fn walk(target: Vec2) -> Self {
        Self {
            wait: 0,
            dance: None,
            talks: false,
            answers: false,
            waits_for_beat: false,
            lateness: 0,
            reflexes: Reflexes::ALL,
            run_up: None,
            take_off: TakeOff::Walk,
            swerve: Buttons::empty(),
            swerve_ticks: 0,
            air_plan: AirPlan::PLAIN,
            target,
            ends_at_wall: false,
            climbs: false,
            punches: false,
            ticks: MAX_WALK_TICKS,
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

    /// The next tick's command, after one that held `before`; none once the move is over.
    pub(crate) fn command(
        &self,
        progress: &mut MoveProgress,
        level: &Level,
        layout: &RoomLayout,
        before: Buttons,
    ) -> Option<Command> {
        if self.answers {
            return level.right_answer();
        }
        let planned = self.planned_command(progress, level, before)?;
        Some(
            self.reflexes
                .apply(planned, before, self.target, level, layout),
        )
    }

    fn planned_command(
        &self,
        progress: &mut MoveProgress,
        level: &Level,
        before: Buttons,
    ) -> Option<Command> {
        let hero = level.hero();
        let metrics = level.metrics();
        let stretch = metrics.stretch;
        let tick = progress.tick;
        progress.tick += 1;
        if tick < self.wait {
            let digit = if tick == DANCE_TICK { self.dance } else { None };
            let mut held = Buttons::empty();
            held.set(
                Buttons::TALK,
                self.talks && tick.is_multiple_of(TALK_EVERY_TICKS),
            );
            return Some(Command {
                digit,
                ..Command::holding(held, before)
            });
        }
        let mut held = Buttons::empty();
        if self.punches && (tick - self.wait).is_multiple_of(PUNCH_EVERY_TICKS) {
            held |= Buttons::ATTACK;
        }
        if progress.take_off_tick.is_none() {
            let mut run = self.run_up_buttons(tick, hero, stretch);
            if progress.ticks_late > 0 {
                run = Buttons::empty();
            }
            // A key that is still down from the last move cannot be pressed.
            let must_let_go = self.take_off != TakeOff::Walk && before.contains(Buttons::JUMP);
            let is_early =
                self.waits_for_beat && !hero.stance.is_airborne() && !level.is_next_tick_on_beat();
            if !run.is_empty() || must_let_go || is_early {
                return Some(Command::holding(held | run, before));
            }
            if progress.ticks_late < self.lateness {
                progress.ticks_late += 1;
                return Some(Command::holding(
                    held | (before & Buttons::DIRECTIONS),
                    before,
                ));
            }
        }
        let since_take_off = tick - *progress.take_off_tick.get_or_insert(tick);
        if since_take_off == 0 {
            progress.began_in_flight = hero.stance.is_airborne() && !hero.is_at_wall();
        }
        if hero.stance.is_airborne() {
            let is_sliding = hero.is_at_wall() && hero.velocity.y >= 0.0;
            if self.ends_at_wall && is_sliding && since_take_off > MIN_WALL_TICKS {
                return None;
            }
            progress.has_flown |= since_take_off > 0;
        } else if progress.has_flown
            || since_take_off >= self.ticks
            || (since_take_off > 0 && self.has_walked_there(hero, stretch))
        {
            return None;
        }
        let stats = metrics.stats;
        held |= self.steering_buttons(since_take_off, hero, stretch);
        let saves_air_jump =
            progress.began_in_flight && hero.velocity.y < 0.0 && hero.can_air_jump();
        if self.holds_jump(since_take_off, stats)
            && (!saves_air_jump || before.contains(Buttons::JUMP))
        {
            held |= Buttons::JUMP;
        }
        let gap = (self.target - hero.feet()) / stretch;
        held = self.air_plan.apply(held, before, hero, stats, gap);
        Some(Command::holding(held, before))
    }

    fn run_up_buttons(&self, tick: u32, hero: &HeroMotion, stretch: Vec2) -> Buttons {
        let Some(take_off_x) = self.run_up else {
            return Buttons::empty();
        };
        if hero.stance.is_airborne() || tick >= self.wait + self.ticks {
            return Buttons::empty();
        }
        let gap = take_off_x - hero.feet().x;
        toward(gap, 2.0 * stretch.x, Buttons::LEFT, Buttons::RIGHT)
    }

    fn has_walked_there(&self, hero: &HeroMotion, stretch: Vec2) -> bool {
        let is_near = (self.target - hero.feet()).abs().cmple(2.0 * stretch);
        self.take_off == TakeOff::Walk && is_near.x && (is_near.y || !self.climbs)
    }

    fn steering_buttons(&self, since_take_off: u32, hero: &HeroMotion, stretch: Vec2) -> Buttons {
        if self.take_off == TakeOff::Drop && since_take_off == 0 {
            return Buttons::DOWN | Buttons::JUMP;
        }
        let gap = self.target - hero.feet();
        let drift = if hero.stance.is_airborne() {
            hero.velocity.x * stretch.x * FORESIGHT
        } else {
            0.0
        };
        let mut held = if since_take_off < self.swerve_ticks {
            self.swerve
        } else {
            toward(gap.x - drift, stretch.x, Buttons::LEFT, Buttons::RIGHT)
        };
        if self.climbs && (self.take_off == TakeOff::Walk || since_take_off > LADDER_GRAB_TICKS) {
            held |= toward(gap.y, stretch.y, Buttons::UP, Buttons::DOWN);
        }
        held
    }

    fn holds_jump(&self, since_take_off: u32, stats: HeroStats) -> bool {
        let TakeOff::Jump(ticks) = self.take_off else {
            return false;
        };
        let height_factor = stats.jump_height as f32 / HeroStats::DEFAULT.jump_height as f32;
        let time_factor = height_factor.sqrt() / stats.throw_factor();
        (since_take_off as f32) < ticks as f32 * time_factor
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

/// The button that closes a `gap`, unless that is within `slack`.
fn toward(gap: f32, slack: f32, less: Buttons, more: Buttons) -> Buttons {
    if gap < -slack {
        less
    } else if gap > slack {
        more
    } else {
        Buttons::empty()
    }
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
