//! Where the hero can get to: a graph of the places that hold it up, joined by steps and by flights.

use super::nav_grid::{NavGrid, Node, NodeFlags};
use crate::base::{IVec2, PixelRect, Vec2};
use crate::game::View;

/// The cost of a step to the next node.
pub(crate) const STEP_COST: u32 = 10;

/// A vertex of the graph, as its index in [`NavGraph::waypoints`].
pub(crate) type Waypoint = u32;

/// A way from one waypoint to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NavEdge {
    pub from: Waypoint,
    pub to: Waypoint,
    pub cost: u32,
}

/// The waypoints that the hero can get to from some starts, and the ways between them.
pub(crate) struct NavGraph {
    pub grid: NavGrid,
    /// The nodes that hold the hero up, in the order in which they were found.
    pub waypoints: Vec<Node>,
    /// In order of `from`.
    pub edges: Vec<NavEdge>,
    /// For each node its waypoint plus 1, or 0.
    waypoint_numbers: Vec<u32>,
}

impl NavGraph {
    /// A graph with no waypoints yet.
    pub(crate) fn new(grid: NavGrid) -> Self {
        Self {
            waypoint_numbers: vec![0; grid.node_count()],
            grid,
            waypoints: Vec::new(),
            edges: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn waypoint_of(&self, node: Node) -> Option<Waypoint> {
        self.waypoint_numbers.get(node as usize)?.checked_sub(1)
    }

    /// The waypoint of a hero whose feet are at `feet`, or one right beside it.
    pub(crate) fn waypoint_near(&self, feet: Vec2) -> Option<Waypoint> {
        let node = self.grid.node_at(feet);
        let width = self.grid.size.x;
        [0, width, -width, -1, 1]
            .into_iter()
            .find_map(|shift| self.waypoint_of(node.checked_add_signed(shift)?))
    }

    /// Whether the hero can touch `area`.
    pub(crate) fn reaches(&self, area: PixelRect) -> bool {
        self.grid
            .touching(area)
            .any(|node| self.grid.known_flags(node).contains(NodeFlags::REACHED))
    }

    /// Whether the hero may rise out of the grid, or start above it. What it can do up there is not known.
    pub(crate) fn reaches_the_sky(&self) -> bool {
        let mut top_row = self
            .grid
            .nodes_in(PixelRect::new(0, 0, self.grid.size.x, 1));
        self.grid.metrics.view == View::Side
            && top_row.any(|node| self.grid.known_flags(node).contains(NodeFlags::REACHED))
    }

    pub(crate) fn edges_from(&self, waypoint: Waypoint) -> &[NavEdge] {
        let first = self.edges.partition_point(|edge| edge.from < waypoint);
        let end = self.edges.partition_point(|edge| edge.from <= waypoint);
        &self.edges[first..end]
    }

    pub(crate) fn feet(&self, waypoint: Waypoint) -> Vec2 {
        self.grid.feet(self.waypoints[waypoint as usize])
    }

    pub(crate) fn flags(&self, waypoint: Waypoint) -> NodeFlags {
        self.grid.known_flags(self.waypoints[waypoint as usize])
    }

    pub(crate) fn cell(&self, waypoint: Waypoint) -> IVec2 {
        self.grid.cell(self.waypoints[waypoint as usize])
    }

    /// Whether two waypoints are neighbours, with no flight between them.
    pub(crate) fn is_step(&self, from: Waypoint, to: Waypoint) -> bool {
        (self.cell(from) - self.cell(to)).abs().max_element() <= 1
    }

    /// The waypoint at `node`, which is added if it is new.
    #[inline]
    pub(crate) fn add_waypoint(&mut self, node: Node) -> Waypoint {
        if let Some(known) = self.waypoint_of(node) {
            return known;
        }
        self.grid.mark(node, NodeFlags::REACHED);
        self.waypoints.push(node);
        self.waypoint_numbers[node as usize] = self.waypoints.len() as u32;
        self.waypoints.len() as Waypoint - 1
    }
}
