//! Builds a [`NavGraph`], by following every step, jump, throw and portal from the starts.

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::flight_envelope::{FlightEnvelope, with_knocks};
use super::nav_graph::{NavEdge, NavGraph, STEP_COST, Waypoint};
use super::nav_grid::{NavGrid, Node, NodeFlags};
use super::room_layout::{Launcher, RoomLayout, Teleport};
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::physics::{Surface, TerrainBuilder};
use crate::game::{HeroMetrics, HeroMotion, View};

const HAZARD_COST: u32 = 150;
const PORTAL_COST: u32 = 150;
const TEMPORARY_FOOTING_COST: u32 = 6;
/// For a place where only a wall holds the hero up.
const WALL_COST: u32 = 40;
const DIAGONAL_COST: u32 = 4;
/// For each node that a flight falls.
const FALL_COST: u32 = 4;
/// A flight's risk stops growing at this many nodes.
const MAX_RISKY_NODES: u32 = 40;

/// Nodes in which the hero can stay, or that start something new.
const WAYPOINT_FLAGS: NodeFlags = NodeFlags::FOOTING
    .union(NodeFlags::TEMPORARY_FOOTING)
    .union(NodeFlags::FREE)
    .union(NodeFlags::LADDER)
    .union(NodeFlags::WALLS)
    .union(NodeFlags::SPRING)
    .union(NodeFlags::PORTAL)
    .union(NodeFlags::TARGET);
/// Water slows a thrown hero less than gravity does, so a spring throws up to this many times as high through it.
const WET_SPRING_GAIN: f32 = 2.2;
/// How many nodes apart a careful hero's jumps from level ground are.
const CAREFUL_JUMP_SPACING: u32 = 4;
/// The index of the envelope of a jump.
const JUMP: usize = 0;
const MAX_EDGES: usize = 12 << 20;
const WORK_OF_AN_EDGE: u64 = 12;
const WORK_OF_AN_ENVELOPE: u64 = 20_000;
const WORK_OF_A_SHUT_DOOR: u64 = 20;
const WORK_OF_A_TELEPORT_NODE: u64 = 10;
const WORK_OF_FOUR_STEPS: u64 = 12;
const WORK_OF_A_TAKE_OFF: u64 = 20;
const WORK_OF_A_FLIGHT_NODE: u64 = 3;
/// The side of a bucket in the index of shut doors, in pixels on 16 px tiles.
const DOOR_BUCKET_SIZE: f32 = 32.0;

/// Which of the hero's moves the graph includes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Less than a player would plan on, and quicker to find: no hazard is stood in, and on level ground the hero
    /// jumps only from every few nodes.
    Careful,
    /// What a player would plan on.
    Likely,
    /// Also every bounce off an enemy and every knock from a hazard. Nothing that can be done is left out.
    Generous,
}

/// What is asked of [`explore`].
pub(crate) struct NavQuery<'a> {
    pub outlook: Outlook,
    /// The hero, with the stats that it has by then.
    pub metrics: HeroMetrics,
    /// Where the hero's feet may start.
    pub starts: &'a [Vec2],
    /// The doors and walls that block the way.
    pub shut: &'a [PixelRect],
    /// What a way is sought to. With none, no edges are kept.
    pub targets: &'a [PixelRect],
}

/// The graph of all that a breadth-first search from the starts reaches.
pub(crate) fn explore(
    layout: &RoomLayout,
    query: &NavQuery<'_>,
    budget: &mut Budget,
) -> Result<NavGraph, OutOfBudget> {
    let plan = &layout.room.plan;
    let bucket_size = IVec2::splat(plan.metrics.pixels(DOOR_BUCKET_SIZE));
    let mut shut = TerrainBuilder::new(bucket_size);
    for &area in query.shut {
        shut.rect(area, Surface::SOLID);
    }
    budget.spend(query.shut.len() as u64 * WORK_OF_A_SHUT_DOOR)?;
    let grid = NavGrid::new(query.metrics, &plan.terrain, layout.bounds, shut.build())?;
    let mut explorer = Explorer::new(grid, query);
    explorer.mark_fixtures(layout, query, budget)?;
    for &feet in query.starts {
        let node = explorer.graph.grid.node_at(feet);
        explorer.graph.add_waypoint(node);
    }
    let mut next = 0;
    while next < explorer.graph.waypoints.len() {
        let work = explorer.leave(next as Waypoint);
        budget.spend(work)?;
        explorer.graph.grid.pay(budget)?;
        if explorer.graph.edges.len() > MAX_EDGES {
            return Err(OutOfBudget);
        }
        next += 1;
    }
    budget.spend(explorer.graph.edges.len() as u64 * WORK_OF_AN_EDGE)?;
    Ok(explorer.graph)
}

/// A graph that is being built, and what that needs.
struct Explorer {
    graph: NavGraph,
    outlook: Outlook,
    keeps_edges: bool,
    /// The hero whose flights are measured.
    flier: HeroMetrics,
    /// From the side the jump's, and then a dry and a wet one for each height of spring. From above there are none.
    envelopes: Vec<FlightEnvelope>,
    /// The highest of the dry envelopes in each node that has a spring.
    springs: FxHashMap<Node, usize>,
    /// The dry envelope of a bouncy tile, if the level has any.
    bounce: Option<usize>,
    arrivals: FxHashMap<Node, Vec<Node>>,
    /// For each node the number of the last flight that passed through it, from 1.
    last_flight: Vec<u32>,
    flights: u32,
}

impl Explorer {
    fn new(grid: NavGrid, query: &NavQuery<'_>) -> Self {
        let mut envelopes = Vec::new();
        let mut last_flight = Vec::new();
        let flier = match query.outlook {
            Outlook::Careful | Outlook::Likely => grid.metrics,
            Outlook::Generous => with_knocks(&grid.metrics),
        };
        if grid.metrics.view == View::Side {
            envelopes.push(FlightEnvelope::from_jump(&flier, grid.step));
            last_flight = vec![0; grid.node_count()];
        }
        Self {
            graph: NavGraph::new(grid),
            outlook: query.outlook,
            keeps_edges: !query.targets.is_empty(),
            flier,
            envelopes,
            springs: FxHashMap::default(),
            bounce: None,
            arrivals: FxHashMap::default(),
            last_flight,
            flights: 0,
        }
    }

    fn mark_fixtures(
        &mut self,
        layout: &RoomLayout,
        query: &NavQuery<'_>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        self.mark(query.targets, NodeFlags::TARGET, budget)?;
        self.mark(&layout.hazards, NodeFlags::HAZARD, budget)?;
        for exit in &layout.exits {
            self.mark(&[exit.area], NodeFlags::PORTAL, budget)?;
        }
        self.add_teleports(&layout.portals, budget)?;
        if self.outlook == Outlook::Generous {
            self.add_teleports(&layout.checkpoints, budget)?;
            self.mark(&layout.bouncers, NodeFlags::TEMPORARY_FOOTING, budget)?;
        }
        if self.graph.grid.metrics.view == View::Side {
            let grid = &mut self.graph.grid;
            for &tops in &layout.ledge_tops {
                grid.mark_all(grid.on_top_of(tops), NodeFlags::TEMPORARY_FOOTING, budget)?;
            }
            if query.metrics.stats.hold_chord {
                for &ledge in &layout.chord_ledges {
                    let tops = grid.on_top_of(PixelRect { h: 1, ..ledge });
                    grid.mark_all(tops, NodeFlags::TEMPORARY_FOOTING, budget)?;
                }
            }
            self.add_springs(&layout.springs, budget)?;
            if layout.room.plan.terrain.has_any(Surface::BOUNCE) {
                self.bounce = Some(self.add_throw(HeroMotion::BOUNCE_HEIGHT, budget)?);
            }
        }
        Ok(())
    }

    fn mark(
        &mut self,
        areas: &[PixelRect],
        flags: NodeFlags,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let grid = &mut self.graph.grid;
        for &area in areas {
            grid.mark_all(grid.touching(area), flags, budget)?;
        }
        Ok(())
    }

    fn add_teleports(
        &mut self,
        teleports: &[Teleport],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        for &Teleport { area, arrival } in teleports {
            self.mark(&[area], NodeFlags::PORTAL, budget)?;
            let arrival = self.graph.grid.node_at(arrival);
            for node in self.graph.grid.touching(area) {
                budget.spend(WORK_OF_A_TELEPORT_NODE)?;
                self.arrivals.entry(node).or_default().push(arrival);
            }
        }
        Ok(())
    }

    fn add_springs(
        &mut self,
        springs: &[Launcher],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut by_height = FxHashMap::default();
        for &Launcher { area, height } in springs {
            self.mark(&[area], NodeFlags::SPRING, budget)?;
            let height = height.ceil();
            let index = match by_height.get(&(height as i32)) {
                Some(&index) => index,
                None => self.add_throw(height, budget)?,
            };
            by_height.insert(height as i32, index);
            for node in self.graph.grid.touching(area) {
                let highest = self.springs.entry(node).or_insert(index);
                if self.envelopes[index].rise(0) > self.envelopes[*highest].rise(0) {
                    *highest = index;
                }
            }
        }
        Ok(())
    }

    /// Adds the dry and the wet envelope of a throw, and returns the index of the dry one.
    fn add_throw(&mut self, height: f32, budget: &mut Budget) -> Result<usize, OutOfBudget> {
        let flights = 1 + u64::from(self.flier.stats.air_jumps);
        budget.spend(2 * flights * WORK_OF_AN_ENVELOPE)?;
        let index = self.envelopes.len();
        for throw in [height, height * WET_SPRING_GAIN] {
            let envelope = FlightEnvelope::from_spring(&self.flier, self.graph.grid.step, throw);
            self.envelopes.push(envelope);
        }
        Ok(index)
    }

    fn link(&mut self, from: Waypoint, node: Node, mut cost: u32) {
        if self.outlook == Outlook::Careful && self.graph.grid.hurts(node) {
            return;
        }
        let to = self.graph.add_waypoint(node);
        let flags = self.graph.grid.flags(node);
        if !self.keeps_edges || to == from {
            return;
        }
        let tolls = [
            (NodeFlags::HAZARD, HAZARD_COST),
            (NodeFlags::TEMPORARY_FOOTING, TEMPORARY_FOOTING_COST),
            (NodeFlags::PORTAL, PORTAL_COST),
        ];
        for (flag, toll) in tolls {
            if flags.contains(flag) {
                cost += toll;
            }
        }
        if flags.intersects(NodeFlags::WALLS) && !flags.contains(NodeFlags::FOOTING) {
            cost += WALL_COST;
        }
        self.graph.edges.push(NavEdge { from, to, cost });
    }

    /// Finds every way on from a waypoint, and returns how much work that was.
    fn leave(&mut self, from: Waypoint) -> u64 {
        let node = self.graph.waypoints[from as usize];
        let flags = self.graph.grid.flags(node);
        if flags.contains(NodeFlags::PORTAL) {
            for arrival in self.arrivals.remove(&node).unwrap_or_default() {
                self.link(from, arrival, STEP_COST);
            }
        }
        let grid = &mut self.graph.grid;
        let neighbours = grid.neighbours(node);
        let is_under_water = flags.contains(NodeFlags::FREE)
            && !flags.intersects(NodeFlags::SPRING | NodeFlags::BOUNCE)
            && neighbours
                .all()
                .all(|next| grid.flags(next).contains(NodeFlags::FREE));
        if self.envelopes.is_empty() || is_under_water {
            for next in neighbours.all() {
                self.link(from, next, STEP_COST);
            }
            return WORK_OF_FOUR_STEPS;
        }
        let is_plain_ground = |flags: NodeFlags| {
            flags.intersection(WAYPOINT_FLAGS | NodeFlags::HAZARD) == NodeFlags::FOOTING
        };
        if self.outlook == Outlook::Careful
            && !(grid.cell(node).x as u32).is_multiple_of(CAREFUL_JUMP_SPACING)
            && let (Some(left), Some(right)) = (neighbours.left, neighbours.right)
            && [left, node, right]
                .into_iter()
                .all(|each| is_plain_ground(grid.flags(each)))
        {
            self.link(from, left, STEP_COST);
            self.link(from, right, STEP_COST);
            return WORK_OF_FOUR_STEPS;
        }
        let spring = self.springs.get(&node).copied();
        let is_bouncy = flags.contains(NodeFlags::BOUNCE);
        let bounce = if is_bouncy { self.bounce } else { None };
        let mut work = 0;
        let mut may_jump = true;
        for dry in [spring, bounce].into_iter().flatten() {
            let flight = self.fly(from, dry);
            work += flight.work;
            if self.outlook != Outlook::Generous {
                may_jump &= self.envelopes[dry].rise(0) <= self.envelopes[JUMP].rise(0);
            } else if flight.met_water {
                work += self.fly(from, dry + 1).work;
            }
        }
        if may_jump {
            work += self.fly(from, JUMP).work;
        }
        work
    }

    /// The highest that the feet may be when a flight from `node` begins.
    fn take_off_height(&self, node: Node) -> i32 {
        let grid = &self.graph.grid;
        let mut lifts = NodeFlags::FREE | NodeFlags::LADDER | NodeFlags::SPRING;
        if self.outlook == Outlook::Generous {
            lifts |= NodeFlags::TEMPORARY_FOOTING | NodeFlags::HAZARD | NodeFlags::WALLS;
        }
        let flags = grid.known_flags(node);
        if flags.contains(NodeFlags::FOOTING) && !flags.intersects(lifts) {
            grid.feet(node).y as i32
        } else {
            grid.floor_of_row(grid.cell(node).y) - grid.step + 1
        }
    }

    /// Floods the air one step sideways at a time, so that each node is first reached at the earliest point of the arc.
    fn fly(&mut self, from: Waypoint, envelope: usize) -> Flight {
        let first = self.graph.waypoints[from as usize];
        let take_off = self.take_off_height(first);
        let start_row = self.graph.grid.cell(first).y;
        let waypoint_flags = match self.outlook {
            Outlook::Careful | Outlook::Likely => WAYPOINT_FLAGS,
            Outlook::Generous => WAYPOINT_FLAGS | NodeFlags::HAZARD,
        };
        self.flights += 1;
        let flight = self.flights;
        // With an air jump, the hero can fall below an overhang and come up behind it.
        let can_rise_again = self.flier.stats.air_jumps > 0;
        let mut met_water = false;
        let mut this_column = vec![(first, start_row)];
        let mut next_column = Vec::new();
        let mut work = WORK_OF_A_TAKE_OFF;
        let mut steps = 0;
        while !this_column.is_empty() {
            let ceiling = take_off.saturating_sub(self.envelopes[envelope].rise(steps));
            let next_ceiling = take_off.saturating_sub(self.envelopes[envelope].rise(steps + 1));
            while let Some((node, row)) = this_column.pop() {
                if self.last_flight[node as usize] == flight {
                    continue;
                }
                self.last_flight[node as usize] = flight;
                work += WORK_OF_A_FLIGHT_NODE;
                self.graph.grid.mark(node, NodeFlags::REACHED);
                let flags = self.graph.grid.flags(node);
                met_water |= flags.contains(NodeFlags::FREE);
                if node != first && flags.intersects(waypoint_flags) {
                    self.link(from, node, flight_cost(steps as u32, start_row - row));
                    if flags.contains(NodeFlags::FREE) && row > start_row {
                        continue;
                    }
                }
                let grid = &mut self.graph.grid;
                let neighbours = grid.neighbours(node);
                if let Some(above) = neighbours.above
                    && (row <= start_row || can_rise_again)
                    && grid.floor_of_row(row - 1) >= ceiling
                {
                    this_column.push((above, row - 1));
                }
                if let Some(below) = neighbours.below {
                    this_column.push((below, row + 1));
                }
                if grid.floor_of_row(row) >= next_ceiling {
                    // A loop over `sideways` would make a whole flight much slower.
                    let mut go_sideways = |side: Option<Node>| {
                        if let Some(side) = side
                            && self.last_flight[side as usize] != flight
                        {
                            next_column.push((side, row));
                        }
                    };
                    go_sideways(neighbours.left);
                    go_sideways(neighbours.right);
                }
            }
            std::mem::swap(&mut this_column, &mut next_column);
            steps += 1;
        }
        Flight { work, met_water }
    }
}

struct Flight {
    work: u64,
    met_water: bool,
}

/// A long or high flight costs more than the steps that it saves, since it is the likelier to fail.
fn flight_cost(steps: u32, rise: i32) -> u32 {
    let up = rise.max(0) as u32;
    let down = (-rise).max(0) as u32;
    if steps <= 1 && rise.abs() <= 1 {
        let is_diagonal = steps == 1 && rise != 0;
        return STEP_COST + if is_diagonal { DIAGONAL_COST } else { 0 };
    }
    let risk = steps.min(MAX_RISKY_NODES).pow(2) + up.min(MAX_RISKY_NODES).pow(2);
    (2 + steps + up) * STEP_COST + down * FALL_COST + risk
}
