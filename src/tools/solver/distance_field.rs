//! For each place that the hero can get to, how far it is from a target and which way that lies.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::{Budget, OutOfBudget};
use super::nav_graph::{NavGraph, Waypoint};
use crate::base::{IVec2, PixelRect};

const NO_WAY: u32 = u32::MAX;
/// What is added to the cost of flights like one that keeps failing.
const FAILURE_COST: u32 = 250;
/// How many nodes away a flight is still like another.
const ALIKE_FLIGHT: IVec2 = IVec2::new(5, 1);
/// The cost of each node between a place that touches a target and the target's middle.
const OFF_CENTER_COST: f32 = 20.0;
/// How many waypoints ahead a failing flight is looked for.
const LOOK_AHEAD: usize = 6;
const WORK_OF_AN_EDGE: u64 = 3;
const WORK_OF_A_WAYPOINT: u64 = 10;

/// Something that is looked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchTarget {
    pub area: PixelRect,
    /// Added to the cost of every way that ends here.
    pub cost: u32,
    /// Whether the search has already gone on from it.
    pub is_tried: bool,
}

/// The cheapest way from each waypoint to any target.
pub(crate) struct DistanceField {
    pub graph: NavGraph,
    pub targets: Vec<SearchTarget>,
    /// The edges' indices, in order of `to`.
    arriving: Vec<u32>,
    costs: Vec<u32>,
    next: Vec<Waypoint>,
}

impl DistanceField {
    pub(crate) fn new(
        graph: NavGraph,
        targets: Vec<SearchTarget>,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let mut arriving: Vec<u32> = (0..graph.edges.len() as u32).collect();
        arriving.sort_unstable_by_key(|&edge| (graph.edges[edge as usize].to, edge));
        let mut field = Self {
            graph,
            targets,
            arriving,
            costs: Vec::new(),
            next: Vec::new(),
        };
        field.update(budget)?;
        Ok(field)
    }

    /// Dijkstra from the targets, along the edges backward.
    pub(crate) fn update(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let graph = &self.graph;
        let edge_work = graph.edges.len() as u64 * WORK_OF_AN_EDGE;
        let waypoint_work = graph.waypoints.len() as u64 * WORK_OF_A_WAYPOINT;
        budget.spend(edge_work + waypoint_work)?;
        self.costs = vec![NO_WAY; graph.waypoints.len()];
        self.next = vec![NO_WAY; graph.waypoints.len()];
        let mut queue = BinaryHeap::new();
        for target in &self.targets {
            let center = target.area.to_rect().center();
            for node in graph.grid.touching(target.area) {
                let Some(waypoint) = graph.waypoint_of(node) else {
                    continue;
                };
                // The rim of a target may be touched from only some of a node, so the way leads on toward its middle.
                let node_center = graph.grid.extent(node).to_rect().center();
                let off_center = node_center.distance(center) / graph.grid.step as f32;
                let cost = target.cost + (off_center * OFF_CENTER_COST) as u32;
                queue.push(Reverse((cost, waypoint, NO_WAY)));
            }
        }
        while let Some(Reverse((cost, waypoint, next))) = queue.pop() {
            if cost > self.costs[waypoint as usize] {
                continue;
            }
            self.costs[waypoint as usize] = cost;
            self.next[waypoint as usize] = next;
            let first = self
                .arriving
                .partition_point(|&edge| graph.edges[edge as usize].to < waypoint);
            let edges = self.arriving[first..]
                .iter()
                .map(|&edge| graph.edges[edge as usize]);
            for edge in edges.take_while(|edge| edge.to == waypoint) {
                let through = cost.saturating_add(edge.cost);
                if through < self.costs[edge.from as usize] {
                    self.costs[edge.from as usize] = through;
                    queue.push(Reverse((through, edge.from, waypoint)));
                }
            }
        }
        Ok(())
    }

    /// The cost of the cheapest way to a target, if there is one.
    pub(crate) fn cost(&self, waypoint: Waypoint) -> Option<u32> {
        let cost = self.costs[waypoint as usize];
        (cost != NO_WAY).then_some(cost)
    }

    /// The waypoints on the cheapest way, from `waypoint` itself on.
    pub(crate) fn way(&self, waypoint: Waypoint) -> impl Iterator<Item = Waypoint> {
        std::iter::successors(Some(waypoint), |&waypoint| {
            let next = self.next[waypoint as usize];
            (next != NO_WAY).then_some(next)
        })
    }

    /// Makes the next stretch of the way from `waypoint` cost more, with the edges near it, so that another is tried.
    pub(crate) fn avoid_next_stretch(
        &mut self,
        waypoint: Waypoint,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let way: Vec<Waypoint> = self.way(waypoint).take(LOOK_AHEAD).collect();
        let graph = &mut self.graph;
        let flight = way.windows(2).find(|pair| !graph.is_step(pair[0], pair[1]));
        let Some(&[from, to]) = flight.or(way.windows(2).next()) else {
            return Ok(());
        };
        let is_flight = flight.is_some();
        let tolerance = if is_flight { ALIKE_FLIGHT } else { IVec2::ONE };
        for index in 0..graph.edges.len() {
            let edge = graph.edges[index];
            let is_near = |own: Waypoint, other: Waypoint| {
                let gap = (graph.cell(own) - graph.cell(other)).abs();
                gap.x <= tolerance.x && gap.y <= tolerance.y
            };
            if is_near(edge.from, from)
                && is_near(edge.to, to)
                && is_flight != graph.is_step(edge.from, edge.to)
            {
                graph.edges[index].cost += FAILURE_COST;
            }
        }
        self.update(budget)
    }
}
