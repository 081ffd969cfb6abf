//! Where the hero can get to: a graph of the places that hold it up, joined by steps and by flights.

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::envelope::Envelope;
use super::layout::Layout;
use super::nav_grid::{NavGrid, Node, NodeFlags};
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::physics::{Surface, TerrainBuilder};
use crate::game::View;

/// The cost of a step to the next node.
pub const STEP_COST: u32 = 10;
const HAZARD_COST: u32 = 150;
const PORTAL_COST: u32 = 150;
const FLEETING_COST: u32 = 6;

/// Nodes in which the hero can stay, or that start something new.
const ANCHOR_FLAGS: NodeFlags = NodeFlags::FOOTING
    .union(NodeFlags::FLEETING)
    .union(NodeFlags::FREE)
    .union(NodeFlags::LADDER)
    .union(NodeFlags::SPRING)
    .union(NodeFlags::PORTAL)
    .union(NodeFlags::TARGET);
/// Water slows a thrown hero less than gravity does, so a spring throws up to this many times as high through it.
const WET_SPRING_GAIN: f32 = 2.2;
const MAX_EDGES: usize = 12 << 20;
const WORK_OF_AN_EDGE: u64 = 12;
const WORK_OF_AN_ENVELOPE: u64 = 20_000;

/// A vertex of the graph, as its index in [`NavGraph::anchors`].
pub type Anchor = u32;

/// How much is taken to be possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// What a player would plan on.
    Likely,
    /// Also every bounce off an enemy and every knock from a hazard. Nothing that can be done is left out.
    Generous,
}

/// A way from one anchor to another.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: Anchor,
    pub to: Anchor,
    pub cost: u32,
}

/// What is asked of [`NavGraph::explore`].
pub struct Query<'a> {
    pub outlook: Outlook,
    /// Where the hero's feet may start.
    pub starts: &'a [Vec2],
    /// The doors and walls that block the way.
    pub shut: &'a [PixelRect],
    /// What a way is sought to. With none, no edges are kept.
    pub targets: &'a [PixelRect],
}

pub struct NavGraph {
    pub grid: NavGrid,
    /// The nodes that hold the hero up, in the order in which they were found.
    pub anchors: Vec<Node>,
    /// In order of `from`.
    pub edges: Vec<Edge>,
    /// For each node its anchor plus 1, or 0.
    anchor_numbers: Vec<u32>,
}

impl NavGraph {
    /// A breadth-first search from the starts.
    pub fn explore(
        layout: &Layout,
        query: &Query<'_>,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let plan = &layout.room.plan;
        let mut shut = TerrainBuilder::new(IVec2::splat(plan.metrics.pixels(32.0)));
        for &area in query.shut {
            shut.rect(area, Surface::SOLID);
        }
        budget.spend(query.shut.len() as u64 * 20)?;
        let grid = NavGrid::new(plan.metrics, &plan.terrain, layout.bounds, shut.build())?;
        let mut explorer = Explorer::new(grid, query);
        explorer.mark_fixtures(layout, query, budget)?;
        for &feet in query.starts {
            let node = explorer.graph.grid.node_at(feet);
            explorer.graph.add_anchor(node);
        }
        let mut next = 0;
        while next < explorer.graph.anchors.len() {
            let work = explorer.leave(next as Anchor);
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

    pub fn anchor_of(&self, node: Node) -> Option<Anchor> {
        self.anchor_numbers.get(node as usize)?.checked_sub(1)
    }

    /// The anchor of a hero whose feet are at `feet`, or one right beside it.
    pub fn anchor_near(&self, feet: Vec2) -> Option<Anchor> {
        let node = self.grid.node_at(feet);
        let width = self.grid.size.x;
        [0, width, -width, -1, 1]
            .into_iter()
            .find_map(|shift| self.anchor_of(node.checked_add_signed(shift)?))
    }

    /// Whether the hero can touch `area`.
    pub fn reaches(&self, area: PixelRect) -> bool {
        self.grid
            .touching(area)
            .any(|node| self.grid.known_flags(node).contains(NodeFlags::REACHED))
    }

    pub fn edges_from(&self, anchor: Anchor) -> &[Edge] {
        let first = self.edges.partition_point(|edge| edge.from < anchor);
        let end = self.edges.partition_point(|edge| edge.from <= anchor);
        &self.edges[first..end]
    }

    pub fn feet(&self, anchor: Anchor) -> Vec2 {
        self.grid.feet(self.anchors[anchor as usize])
    }

    pub fn flags(&self, anchor: Anchor) -> NodeFlags {
        self.grid.known_flags(self.anchors[anchor as usize])
    }

    pub fn cell(&self, anchor: Anchor) -> IVec2 {
        self.grid.cell(self.anchors[anchor as usize])
    }

    /// Whether two anchors are neighbours, with no flight between them.
    pub fn is_step(&self, from: Anchor, to: Anchor) -> bool {
        (self.cell(from) - self.cell(to)).abs().max_element() <= 1
    }

    fn add_anchor(&mut self, node: Node) -> Anchor {
        if let Some(known) = self.anchor_of(node) {
            return known;
        }
        self.grid.mark(node, NodeFlags::REACHED);
        self.anchors.push(node);
        self.anchor_numbers[node as usize] = self.anchors.len() as u32;
        self.anchors.len() as Anchor - 1
    }
}

/// A graph that is being built, and what that needs.
struct Explorer {
    graph: NavGraph,
    outlook: Outlook,
    keeps_edges: bool,
    /// From the side the jump's, and then a dry and a wet one for each height of spring. From above there are none.
    envelopes: Vec<Envelope>,
    /// The highest of the dry envelopes in each node that has a spring.
    springs: FxHashMap<Node, usize>,
    arrivals: FxHashMap<Node, Vec<Node>>,
    /// For each node the number of the last flight that passed through it, from 1.
    last_flight: Vec<u32>,
    flights: u32,
}

impl Explorer {
    fn new(grid: NavGrid, query: &Query<'_>) -> Self {
        let mut envelopes = Vec::new();
        let mut last_flight = Vec::new();
        if grid.metrics.view == View::Side {
            envelopes.push(Envelope::of_jump(&grid.metrics, grid.step));
            last_flight = vec![0; grid.node_count()];
        }
        let anchor_numbers = vec![0; grid.node_count()];
        Self {
            graph: NavGraph {
                grid,
                anchors: Vec::new(),
                edges: Vec::new(),
                anchor_numbers,
            },
            outlook: query.outlook,
            keeps_edges: !query.targets.is_empty(),
            envelopes,
            springs: FxHashMap::default(),
            arrivals: FxHashMap::default(),
            last_flight,
            flights: 0,
        }
    }

    fn mark_fixtures(
        &mut self,
        layout: &Layout,
        query: &Query<'_>,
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
            self.mark(&layout.bouncers, NodeFlags::FLEETING, budget)?;
        }
        if self.graph.grid.metrics.view == View::Side {
            let grid = &mut self.graph.grid;
            for &tops in &layout.ledge_tops {
                grid.mark_all(grid.on_top_of(tops), NodeFlags::FLEETING, budget)?;
            }
            self.add_springs(&layout.springs, budget)?;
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
        teleports: &[(PixelRect, Vec2)],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        for &(area, feet) in teleports {
            self.mark(&[area], NodeFlags::PORTAL, budget)?;
            let arrival = self.graph.grid.node_at(feet);
            for node in self.graph.grid.touching(area) {
                budget.spend(10)?;
                self.arrivals.entry(node).or_default().push(arrival);
            }
        }
        Ok(())
    }

    fn add_springs(
        &mut self,
        springs: &[(PixelRect, f32)],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut by_height = FxHashMap::default();
        for &(area, height) in springs {
            self.mark(&[area], NodeFlags::SPRING, budget)?;
            let grid = &self.graph.grid;
            let height = height.ceil();
            let index = *by_height
                .entry(height as i32)
                .or_insert(self.envelopes.len());
            if index == self.envelopes.len() {
                budget.spend(2 * WORK_OF_AN_ENVELOPE)?;
                self.envelopes
                    .push(Envelope::of_spring(&grid.metrics, grid.step, height));
                self.envelopes.push(Envelope::of_spring(
                    &grid.metrics,
                    grid.step,
                    height * WET_SPRING_GAIN,
                ));
            }
            for node in grid.touching(area) {
                let highest = self.springs.entry(node).or_insert(0);
                if self.envelopes[index].rise(0) > self.envelopes[*highest].rise(0) {
                    *highest = index;
                }
            }
        }
        Ok(())
    }

    fn link(&mut self, from: Anchor, node: Node, mut cost: u32) {
        let to = self.graph.add_anchor(node);
        let flags = self.graph.grid.flags(node);
        if !self.keeps_edges || to == from {
            return;
        }
        let tolls = [
            (NodeFlags::HAZARD, HAZARD_COST),
            (NodeFlags::FLEETING, FLEETING_COST),
            (NodeFlags::PORTAL, PORTAL_COST),
        ];
        for (flag, toll) in tolls {
            if flags.contains(flag) {
                cost += toll;
            }
        }
        self.graph.edges.push(Edge { from, to, cost });
    }

    /// Finds every way on from an anchor, and returns how much work that was.
    fn leave(&mut self, from: Anchor) -> u64 {
        let node = self.graph.anchors[from as usize];
        let flags = self.graph.grid.flags(node);
        if flags.contains(NodeFlags::PORTAL) {
            for arrival in self.arrivals.remove(&node).unwrap_or_default() {
                self.link(from, arrival, STEP_COST);
            }
        }
        let grid = &mut self.graph.grid;
        let neighbours = grid.neighbours(node);
        let is_under_water = flags.contains(NodeFlags::FREE)
            && !flags.contains(NodeFlags::SPRING)
            && neighbours
                .all()
                .all(|next| grid.flags(next).contains(NodeFlags::FREE));
        if self.envelopes.is_empty() || is_under_water {
            for next in neighbours.all() {
                self.link(from, next, STEP_COST);
            }
            return 12;
        }
        let spring = self
            .springs
            .get(&node)
            .copied()
            .filter(|&envelope| envelope > 0);
        let flight = self.fly(from, spring.unwrap_or(0));
        match spring {
            Some(dry) if flight.met_water && self.outlook == Outlook::Generous => {
                flight.work + self.fly(from, dry + 1).work
            }
            _ => flight.work,
        }
    }

    /// The highest that the feet may be when a flight from `node` begins.
    fn take_off_height(&self, node: Node) -> i32 {
        let grid = &self.graph.grid;
        let mut lifts = NodeFlags::FREE | NodeFlags::LADDER | NodeFlags::SPRING;
        if self.outlook == Outlook::Generous {
            lifts |= NodeFlags::FLEETING | NodeFlags::HAZARD;
        }
        let flags = grid.known_flags(node);
        if flags.contains(NodeFlags::FOOTING) && !flags.intersects(lifts) {
            grid.feet(node).y as i32
        } else {
            grid.floor_of_row(grid.cell(node).y) - grid.step + 1
        }
    }

    /// Floods the air one step sideways at a time, so that each node is first met with the most height in hand.
    fn fly(&mut self, from: Anchor, envelope: usize) -> Flight {
        let first = self.graph.anchors[from as usize];
        let take_off = self.take_off_height(first);
        let home_row = self.graph.grid.cell(first).y;
        let anchor_flags = match self.outlook {
            Outlook::Likely => ANCHOR_FLAGS,
            Outlook::Generous => ANCHOR_FLAGS | NodeFlags::HAZARD,
        };
        self.flights += 1;
        let flight = self.flights;
        let mut met_water = false;
        let mut this_column = vec![(first, home_row)];
        let mut next_column = Vec::new();
        let mut work = 20;
        let mut steps = 0;
        while !this_column.is_empty() {
            let ceiling = take_off.saturating_sub(self.envelopes[envelope].rise(steps));
            let next_ceiling = take_off.saturating_sub(self.envelopes[envelope].rise(steps + 1));
            while let Some((node, row)) = this_column.pop() {
                if self.last_flight[node as usize] == flight {
                    continue;
                }
                self.last_flight[node as usize] = flight;
                work += 3;
                self.graph.grid.mark(node, NodeFlags::REACHED);
                let flags = self.graph.grid.flags(node);
                met_water |= flags.contains(NodeFlags::FREE);
                if node != first && flags.intersects(anchor_flags) {
                    self.link(from, node, flight_cost(steps as u32, home_row - row));
                    if flags.contains(NodeFlags::FREE) && row > home_row {
                        continue;
                    }
                }
                let grid = &mut self.graph.grid;
                let neighbours = grid.neighbours(node);
                if let Some(above) = neighbours.above
                    && row <= home_row
                    && grid.floor_of_row(row - 1) >= ceiling
                {
                    this_column.push((above, row - 1));
                }
                if let Some(below) = neighbours.below {
                    this_column.push((below, row + 1));
                }
                if grid.floor_of_row(row) >= next_ceiling {
                    for side in neighbours.sideways() {
                        if self.last_flight[side as usize] != flight {
                            next_column.push((side, row));
                        }
                    }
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
        return STEP_COST + if is_diagonal { 4 } else { 0 };
    }
    let risk = steps.min(40).pow(2) + up.min(40).pow(2);
    (2 + steps + up) * STEP_COST + down * 4 + risk
}
