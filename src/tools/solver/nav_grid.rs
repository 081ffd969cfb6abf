//! The places of a level, as a grid of half tiles. Each node stands for all of a body's positions within it.
//!
//! Every answer errs toward "possible", so what cannot be reached here cannot be reached in play.

use std::sync::Arc;

use bitflags::bitflags;

use super::budget::{Budget, OutOfBudget};
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::physics::{Surface, Surroundings, Terrain};
use crate::game::{HeroMetrics, HeroMotion, View};

/// Room above a level seen from the side, in nodes.
const SKY_ROWS: i32 = 24;
/// A larger grid is refused. Its arrays have an entry for every node, though few may be touched.
const MAX_NODES: u64 = 20 << 20;
const MAX_FOOTING_SAMPLES: i32 = 8;
/// The side of a node, in pixels on 16 px tiles.
const NODE_SIZE: f32 = 8.0;
const WORK_OF_A_NODE: u64 = 20;
const WORK_OF_AN_AREA: u64 = 10;
const WORK_OF_A_MARK: u64 = 4;
const WORK_OF_A_PIXEL_ROW: u64 = 3;
const WORK_OF_A_FOOTING_SAMPLE: u64 = 8;
const GROUND: Surface = Surface::SOLID
    .union(Surface::ONE_WAY)
    .union(Surface::LADDER);

/// A node's index in the grid, row by row.
pub(crate) type Node = u32;

bitflags! {
    /// What is true of a node.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct NodeFlags: u16 {
        /// The terrain has been asked about it.
        const KNOWN = 1;
        /// The body can pass to the node on its right.
        const OPEN_RIGHT = 1 << 1;
        /// The body can pass to the node below.
        const OPEN_DOWN = 1 << 2;
        /// There is ground to stand on.
        const FOOTING = 1 << 3;
        /// There is at times a platform or a block to stand on, or an enemy to bounce off.
        const TEMPORARY_FOOTING = 1 << 4;
        /// The hero moves freely: in water, or from above.
        const FREE = 1 << 5;
        /// The hero can climb.
        const LADDER = 1 << 6;
        /// It hurts.
        const HAZARD = 1 << 7;
        /// A spring throws the hero.
        const SPRING = 1 << 8;
        /// A portal takes the hero away.
        const PORTAL = 1 << 9;
        /// The hero touches what it is looking for.
        const TARGET = 1 << 10;
        /// The hero can get here.
        const REACHED = 1 << 11;
        /// The hero can jump off a wall on its left.
        const WALL_LEFT = 1 << 12;
        /// The same on its right.
        const WALL_RIGHT = 1 << 13;
        /// The ground throws the hero.
        const BOUNCE = 1 << 14;
        /// The ground carries what stands on it.
        const CONVEYOR = 1 << 15;
    }
}

impl NodeFlags {
    pub(crate) const WALLS: Self = Self::WALL_LEFT.union(Self::WALL_RIGHT);
}

/// The nodes next to one, where the body can pass to them.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours {
    pub left: Option<Node>,
    pub right: Option<Node>,
    pub above: Option<Node>,
    pub below: Option<Node>,
}

impl Neighbours {
    pub(crate) fn sideways(self) -> impl Iterator<Item = Node> {
        [self.left, self.right].into_iter().flatten()
    }

    pub(crate) fn all(self) -> impl Iterator<Item = Node> {
        [self.left, self.right, self.above, self.below]
            .into_iter()
            .flatten()
    }
}

/// A grid that asks the terrain about each node when that is first needed.
pub(crate) struct NavGrid {
    /// Its `body` is the box that the grid is for.
    pub metrics: HeroMetrics,
    /// The side of a node, in pixels.
    pub step: i32,
    /// Columns and rows.
    pub size: IVec2,
    terrain: Arc<Terrain>,
    /// Doors and the like that are shut.
    shut: Terrain,
    /// The top-left corner of the body at the first position of node 0.
    origin: IVec2,
    /// Plain numbers, so that the system hands out zeroed pages only as they are touched.
    flags: Vec<u16>,
    /// Where the body stands in a node with footing, from its first position, as x and y.
    stands: Vec<[u16; 2]>,
    unpaid_work: u64,
}

impl NavGrid {
    pub(crate) fn new(
        metrics: HeroMetrics,
        terrain: &Arc<Terrain>,
        bounds: PixelRect,
        shut: Terrain,
    ) -> Result<Self, OutOfBudget> {
        let step = Self::step_for(&metrics);
        let sky = if metrics.view == View::Side {
            SKY_ROWS * step
        } else {
            0
        };
        // The tops of tiles fall on the last row of a node, which makes the height of a jump exact there.
        let origin = bounds.min() + IVec2::new(0, 1 - metrics.body.y - sky);
        let size = (bounds.max() - origin) / step + 2;
        let count = PixelRect::at(IVec2::ZERO, size).area();
        if count > MAX_NODES {
            return Err(OutOfBudget);
        }
        Ok(Self {
            metrics,
            step,
            size,
            terrain: Arc::clone(terrain),
            shut,
            origin,
            flags: vec![0; count as usize],
            stands: vec![[0; 2]; count as usize],
            unpaid_work: 0,
        })
    }

    pub(crate) fn step_for(metrics: &HeroMetrics) -> i32 {
        metrics
            .pixels(NODE_SIZE)
            .min(metrics.body.min_element())
            .max(1)
    }

    pub(crate) fn node_count(&self) -> usize {
        self.flags.len()
    }

    /// Pays for the questions put to the terrain since the last call.
    pub(crate) fn pay(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let work = self.unpaid_work;
        self.unpaid_work = 0;
        budget.spend(work)
    }

    /// A node's column and row.
    pub(crate) fn cell(&self, node: Node) -> IVec2 {
        let width = self.size.x as u32;
        IVec2::new((node % width) as i32, (node / width) as i32)
    }

    /// The nodes in a range of columns and rows.
    pub(crate) fn nodes_in(&self, cells: PixelRect) -> impl Iterator<Item = Node> + use<> {
        let width = self.size.x;
        let inside = cells.intersection(PixelRect::at(IVec2::ZERO, self.size));
        inside
            .points()
            .map(move |cell| (cell.y * width + cell.x) as Node)
    }

    /// The node of a body whose feet are at `feet`, or the nearest one.
    pub(crate) fn node_at(&self, feet: Vec2) -> Node {
        let cell = self
            .cell_at(self.metrics.body_at(feet).min())
            .clamp(IVec2::ZERO, self.size - 1);
        (cell.y * self.size.x + cell.x) as Node
    }

    /// The column and row of a body whose top-left corner is at `corner`.
    pub(crate) fn cell_at(&self, corner: IVec2) -> IVec2 {
        corner
            .saturating_sub(self.origin)
            .div_euclid(IVec2::splat(self.step))
    }

    /// The nodes of a body whose top-left corner is anywhere in `corners`.
    pub(crate) fn with_corner_in(&self, corners: PixelRect) -> impl Iterator<Item = Node> + use<> {
        let first = self.cell_at(corners.min());
        let last = self.cell_at(corners.max() - 1);
        self.nodes_in(PixelRect::between(first, last + 1))
    }

    /// The nodes in which the body may touch `area`.
    pub(crate) fn touching(&self, area: PixelRect) -> impl Iterator<Item = Node> + use<> {
        self.with_corner_in(PixelRect::between(
            area.min().saturating_sub(self.metrics.body - 1),
            area.max(),
        ))
    }

    /// The nodes in which the body may stand on a top edge that lies anywhere in `tops`.
    pub(crate) fn on_top_of(&self, tops: PixelRect) -> impl Iterator<Item = Node> + use<> {
        let body = self.metrics.body;
        self.with_corner_in(PixelRect::new(
            tops.x - body.x + 1,
            tops.y - body.y,
            tops.w + body.x - 1,
            tops.h,
        ))
    }

    /// All that the body may cover from within a node.
    pub(crate) fn extent(&self, node: Node) -> PixelRect {
        PixelRect::at(self.corner(node), self.metrics.body + self.step - 1)
    }

    /// Where the feet are at their lowest in a row of nodes.
    pub(crate) fn floor_of_row(&self, row: i32) -> i32 {
        self.origin.y + row * self.step + self.step - 1 + self.metrics.body.y
    }

    /// Where the feet stand in a node, or its middle if it has no footing.
    pub(crate) fn feet(&self, node: Node) -> Vec2 {
        let inside = if self.known_flags(node).contains(NodeFlags::FOOTING) {
            IVec2::from(self.stands[node as usize].map(i32::from))
        } else {
            IVec2::splat(self.step / 2)
        };
        PixelRect::at(self.corner(node) + inside, self.metrics.body)
            .to_rect()
            .feet()
    }

    /// What has been found out about a node so far.
    pub(crate) fn known_flags(&self, node: Node) -> NodeFlags {
        NodeFlags::from_bits_retain(self.flags[node as usize])
    }

    pub(crate) fn mark(&mut self, node: Node, flags: NodeFlags) {
        self.flags[node as usize] |= flags.bits();
    }

    /// Marks many nodes, and pays for that.
    pub(crate) fn mark_all(
        &mut self,
        nodes: impl Iterator<Item = Node>,
        flags: NodeFlags,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        self.unpaid_work += WORK_OF_AN_AREA;
        for node in nodes {
            self.mark(node, flags);
            self.unpaid_work += WORK_OF_A_MARK;
        }
        self.pay(budget)
    }

    /// All that is true of a node.
    #[inline]
    pub(crate) fn flags(&mut self, node: Node) -> NodeFlags {
        if !self.known_flags(node).contains(NodeFlags::KNOWN) {
            self.ask_terrain(node);
        }
        self.known_flags(node)
    }

    /// Whether the terrain hurts a body that stays in a node.
    pub(crate) fn hurts(&mut self, node: Node) -> bool {
        if !self.flags(node).contains(NodeFlags::HAZARD) {
            return false;
        }
        let body = self.metrics.body_at(self.feet(node));
        self.terrain.touches(body, Surface::HAZARD)
    }

    #[inline]
    pub(crate) fn neighbours(&mut self, node: Node) -> Neighbours {
        let own = self.flags(node);
        let width = self.size.x as u32;
        let mut neighbours = Neighbours {
            left: None,
            right: own.contains(NodeFlags::OPEN_RIGHT).then_some(node + 1),
            above: None,
            below: own.contains(NodeFlags::OPEN_DOWN).then_some(node + width),
        };
        if node > 0 && self.flags(node - 1).contains(NodeFlags::OPEN_RIGHT) {
            neighbours.left = Some(node - 1);
        }
        if node >= width && self.flags(node - width).contains(NodeFlags::OPEN_DOWN) {
            neighbours.above = Some(node - width);
        }
        neighbours
    }

    fn corner(&self, node: Node) -> IVec2 {
        self.origin + self.cell(node) * self.step
    }

    fn is_free(&self, area: PixelRect) -> bool {
        !self.terrain.touches(area, Surface::SOLID) && !self.shut.touches(area, Surface::SOLID)
    }

    #[cold]
    fn ask_terrain(&mut self, node: Node) {
        self.mark(node, NodeFlags::KNOWN);
        self.unpaid_work += WORK_OF_A_NODE;
        let extent = self.extent(node);
        let body = self.metrics.body;
        // What the body covers from every position in the node.
        let core = PixelRect::at(extent.min() + self.step - 1, body - self.step + 1);
        if !self.is_free(core) {
            return;
        }
        let next = self.cell(node) + 1;
        let into_right = PixelRect::new(core.x, core.y, body.x + 1, core.h);
        let into_below = PixelRect::new(core.x, core.y, core.w, body.y + 1);
        let with_soles = PixelRect::new(extent.x, extent.y, extent.w, extent.h + 1);
        if next.x < self.size.x && self.is_free(into_right) {
            self.mark(node, NodeFlags::OPEN_RIGHT);
        }
        if next.y < self.size.y && self.is_free(into_below) {
            self.mark(node, NodeFlags::OPEN_DOWN);
        }
        if self.terrain.touches(with_soles, Surface::HAZARD) {
            self.mark(node, NodeFlags::HAZARD);
        }
        match self.metrics.view {
            View::Top => self.mark(node, NodeFlags::FREE),
            View::Side => self.find_support(node, extent),
        }
    }

    /// Marks what holds the body up in a node that is seen from the side: water, a ladder, the ground or a wall.
    fn find_support(&mut self, node: Node, extent: PixelRect) {
        let inset = self.metrics.body / IVec2::new(4, 3);
        let spine = PixelRect::new(
            extent.x + inset.x,
            extent.y,
            extent.w - inset.x * 2,
            extent.h,
        );
        let waist = PixelRect::new(spine.x, spine.y + inset.y, spine.w, spine.h - inset.y * 2);
        if self.terrain.touches(waist, Surface::WATER) {
            self.mark(node, NodeFlags::FREE);
        }
        if self.terrain.touches(spine, Surface::LADDER) {
            self.mark(node, NodeFlags::LADDER);
        }
        if let Some(stand) = self.find_footing(node) {
            self.mark(node, NodeFlags::FOOTING);
            self.stands[node as usize] = [stand.x as u16, stand.y as u16];
            let soles = PixelRect::new(
                extent.x,
                extent.y + self.metrics.body.y,
                extent.w,
                self.step,
            );
            let floor = self.terrain.floors_in(soles);
            if floor.contains(Surface::BOUNCE) {
                self.mark(node, NodeFlags::BOUNCE);
            }
            if floor.intersects(Surface::CONVEYORS) {
                self.mark(node, NodeFlags::CONVEYOR);
            }
        }
        if self.metrics.stats.wall_jump {
            self.find_walls(node, extent);
        }
    }

    /// Marks the walls that the hero's hand may reach from anywhere in a node.
    fn find_walls(&mut self, node: Node, extent: PixelRect) {
        let reach = self.metrics.pixels(HeroMotion::WALL_REACH);
        let body = self.metrics.body;
        let sides = [
            (NodeFlags::WALL_LEFT, extent.x - reach),
            (NodeFlags::WALL_RIGHT, extent.x + body.x),
        ];
        for (flag, x) in sides {
            let hands = PixelRect::new(x, extent.y + body.y / 2, reach + self.step - 1, self.step);
            if self.terrain.has_grip(hands) {
                self.mark(node, flag);
            }
        }
    }

    /// The highest place to stand in a node; of equals, the one nearest its middle.
    fn find_footing(&mut self, node: Node) -> Option<IVec2> {
        let corner = self.corner(node);
        let body = self.metrics.body;
        let under = PixelRect::new(
            corner.x,
            corner.y + body.y,
            body.x + self.step - 1,
            self.step,
        );
        if !self.terrain.touches(under, GROUND) {
            return None;
        }
        self.unpaid_work += self.step as u64 * WORK_OF_A_PIXEL_ROW;
        let samples = self.step.min(MAX_FOOTING_SAMPLES);
        for y in 0..self.step {
            let row = PixelRect::new(under.x, under.y + y, under.w, 1);
            if !self.terrain.touches(row, GROUND) {
                continue;
            }
            for turn in 0..samples {
                let from_middle = if turn % 2 == 0 {
                    turn / 2
                } else {
                    -(turn + 1) / 2
                };
                let x = (samples / 2 + from_middle) * (self.step - 1) / (samples - 1).max(1);
                let area = PixelRect::at(corner + IVec2::new(x, y), body);
                self.unpaid_work += WORK_OF_A_FOOTING_SAMPLE;
                if Surroundings::from_terrain(&self.terrain).has_footing(area) && self.is_free(area)
                {
                    return Some(IVec2::new(x, y));
                }
            }
        }
        None
    }
}
