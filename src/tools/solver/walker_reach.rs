//! Wherever walking and hopping enemies may get to, seen from the side. The hero may bounce off them there.

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, OutOfBudget};
use super::nav_grid::{NavGrid, Node, NodeFlags};
use crate::base::{IVec2, PixelRect, TICK_SECONDS, ivec2};
use crate::engine::physics::{Surface, Surroundings, Terrain};
use crate::game::plan::LevelPlan;
use crate::game::{HeroMetrics, HeroStats, Walker};

/// The longest that a fall through one row of nodes takes.
const SECONDS_PER_ROW: f32 = 0.14;
/// How much more than its own width a walker steps down.
const EXTRA_DROP: i32 = 3;
const SUPPORT: NodeFlags = NodeFlags::FOOTING.union(NodeFlags::TEMPORARY_FOOTING);
const NODES_PER_UNIT_OF_WORK: u64 = 64;
const WORK_OF_A_VISIT: u64 = 4;
const WORK_OF_A_STEP: u64 = 20;

/// A walker, and the area that it starts somewhere in.
#[derive(Clone, Copy)]
pub(crate) struct PlacedWalker {
    pub walker: Walker,
    pub start: PixelRect,
}

/// Boxes that cover all that the walkers may cover within `bounds`. They may stand anywhere in `footings` too.
pub(crate) fn covered_areas(
    plan: &LevelPlan,
    bounds: PixelRect,
    footings: &[PixelRect],
    mut walkers: Vec<PlacedWalker>,
    budget: &mut Budget,
) -> Result<Vec<PixelRect>, OutOfBudget> {
    let mut areas = Vec::new();
    walkers.sort_by_key(|placed| placed.walker.size.to_array());
    for same_size in walkers.chunk_by(|a, b| a.walker.size == b.walker.size) {
        let size = same_size[0].walker.size;
        let metrics = HeroMetrics {
            body: size,
            stats: HeroStats::DEFAULT,
            ..plan.metrics
        };
        let mut grid = NavGrid::new(metrics, &plan.terrain, bounds, Terrain::default())?;
        budget.spend(grid.node_count() as u64 / NODES_PER_UNIT_OF_WORK)?;
        for &tops in footings {
            grid.mark_all(grid.on_top_of(tops), NodeFlags::TEMPORARY_FOOTING, budget)?;
        }
        // Walkers that move alike share what has been seen.
        let mut seen_by_gait = FxHashMap::default();
        for &PlacedWalker { walker, start } in same_size {
            let gait = WalkerGait::new(&walker, start, &grid);
            let seen = seen_by_gait.entry(gait).or_default();
            let mut flood = WalkerFlood {
                terrain: &plan.terrain,
                grid: &mut grid,
                gait,
                seen,
                stack: Vec::new(),
                areas: &mut areas,
            };
            flood.start_in(start, budget)?;
            flood.run(budget)?;
        }
    }
    Ok(areas)
}

/// How a walker moves, counted in nodes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WalkerGait {
    /// Columns that it may drift while it falls through a row.
    drift: i32,
    /// Rows that it steps up.
    climb: i32,
    /// Rows that it steps down.
    drop: i32,
    /// Whether it is too quick to stop at an edge.
    overshoots: bool,
    hop: Option<HopCells>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct HopCells {
    rows: i32,
    columns: i32,
    /// The range of columns that it hops to.
    first_column: i32,
    last_column: i32,
}

impl WalkerGait {
    fn new(walker: &Walker, start: PixelRect, grid: &NavGrid) -> Self {
        let nodes = |pixels: f32| (pixels / grid.step as f32).ceil() as i32;
        let hop = walker.hop.map(|hop| {
            let range = if hop.range > 0.0 {
                nodes(hop.range) + 1
            } else {
                grid.size.x
            };
            let first = grid.cell_at(start.min()).x - range;
            let last = grid.cell_at(start.max() - walker.size).x + range;
            HopCells {
                rows: nodes(hop.height) + 1,
                columns: nodes(hop.span) + 1,
                first_column: first,
                last_column: last,
            }
        });
        Self {
            drift: nodes(walker.speed * SECONDS_PER_ROW),
            climb: nodes((walker.size.y / 4).max(2) as f32),
            drop: nodes((walker.size.x + EXTRA_DROP) as f32),
            overshoots: walker.speed * TICK_SECONDS >= walker.size.x as f32 / 2.0,
            hop,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum WalkerMotion {
    Standing,
    Falling,
    /// Above the place that it hopped from.
    Hopping,
}

/// A depth-first search over the nodes that a walker may be in.
struct WalkerFlood<'a> {
    terrain: &'a Terrain,
    grid: &'a mut NavGrid,
    gait: WalkerGait,
    seen: &'a mut FxHashSet<(Node, WalkerMotion)>,
    stack: Vec<(Node, WalkerMotion)>,
    areas: &'a mut Vec<PixelRect>,
}

impl WalkerFlood<'_> {
    fn start_in(&mut self, start: PixelRect, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.areas.push(start);
        let size = self.grid.metrics.body;
        if start.size() == size && Surroundings::from_terrain(self.terrain).has_footing(start) {
            self.visit(
                self.grid.node_at(start.to_rect().feet()),
                WalkerMotion::Standing,
            );
            return Ok(());
        }
        let drift = IVec2::X * self.gait.drift * self.grid.step;
        let corners = PixelRect::between(start.min() - drift, start.max() - size + 1 + drift);
        for node in self.grid.with_corner_in(corners) {
            budget.spend(WORK_OF_A_VISIT)?;
            self.visit(node, WalkerMotion::Falling);
        }
        Ok(())
    }

    fn run(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while let Some((node, motion)) = self.stack.pop() {
            let flags = self.grid.flags(node);
            let mut area = self.grid.extent(node);
            if motion == WalkerMotion::Standing && flags & SUPPORT == NodeFlags::FOOTING {
                let head = self.grid.feet(node).y as i32 - self.grid.metrics.body.y;
                area = PixelRect::between(ivec2(area.x, head), area.max());
            }
            self.areas.push(area);
            if flags.intersects(SUPPORT) {
                self.visit(node, WalkerMotion::Standing);
            }
            let visits = match motion {
                WalkerMotion::Standing => self.leave_ground(node, flags),
                WalkerMotion::Falling => self.fall(node),
                WalkerMotion::Hopping => 0,
            };
            budget.spend(WORK_OF_A_STEP + visits * WORK_OF_A_VISIT)?;
            self.grid.pay(budget)?;
        }
        Ok(())
    }

    fn visit(&mut self, node: Node, motion: WalkerMotion) {
        if self.seen.insert((node, motion)) {
            self.stack.push((node, motion));
        }
    }

    /// Follows every way on from standing, and returns about how many nodes that looked at.
    fn leave_ground(&mut self, node: Node, flags: NodeFlags) -> u64 {
        if flags.contains(NodeFlags::TEMPORARY_FOOTING) {
            // What it stands on may carry it anywhere along its way, or go from under it.
            self.visit(node, WalkerMotion::Falling);
            let around = PixelRect::at(self.grid.cell(node) - 1, IVec2::splat(3));
            for next in self.grid.nodes_in(around) {
                if self.grid.flags(next).contains(NodeFlags::TEMPORARY_FOOTING) {
                    self.visit(next, WalkerMotion::Standing);
                }
            }
        }
        let is_on_conveyor = flags.contains(NodeFlags::CONVEYOR);
        let may_be_pushed_off = is_on_conveyor || flags.contains(NodeFlags::TEMPORARY_FOOTING);
        if is_on_conveyor {
            self.visit(node, WalkerMotion::Falling);
        }
        match self.gait.hop {
            Some(hop) if is_on_conveyor => self.hop(node, hop) + self.walk(node, true),
            Some(hop) => self.hop(node, hop),
            None => self.walk(node, may_be_pushed_off),
        }
    }

    fn walk(&mut self, node: Node, may_be_pushed_off: bool) -> u64 {
        let mut above = Some(node);
        for _ in 0..=self.gait.climb {
            let Some(here) = above else { break };
            if self.grid.flags(here).intersects(SUPPORT) {
                self.visit(here, WalkerMotion::Standing);
            }
            let neighbours = self.grid.neighbours(here);
            for side in neighbours.sideways() {
                if self.grid.flags(side).intersects(SUPPORT) {
                    self.visit(side, WalkerMotion::Standing);
                }
                if here == node && (may_be_pushed_off || self.may_walk_off(node, side)) {
                    self.visit(side, WalkerMotion::Falling);
                }
            }
            above = neighbours.above;
        }
        (self.gait.climb + self.gait.drop) as u64 * 2
    }

    fn may_walk_off(&mut self, node: Node, side: Node) -> bool {
        // It takes a ladder or a ledge in front of its feet for ground, though it cannot stand on either there.
        let ankles = PixelRect {
            y: self.grid.feet(node).y as i32 - 1,
            h: 1,
            ..self.grid.extent(side)
        };
        let sees_false_ground = self
            .terrain
            .touches(ankles, Surface::ONE_WAY | Surface::LADDER);
        self.gait.overshoots || sees_false_ground || self.has_step_down(side)
    }

    fn has_step_down(&mut self, mut node: Node) -> bool {
        for _ in 0..self.gait.drop {
            let Some(below) = self.grid.neighbours(node).below else {
                return false;
            };
            if self.grid.flags(below).intersects(SUPPORT) {
                return true;
            }
            node = below;
        }
        false
    }

    /// Walls are ignored, which only adds to where it may be.
    fn hop(&mut self, node: Node, hop: HopCells) -> u64 {
        let origin = self.grid.cell(node);
        let first = (origin.x - hop.columns).max(hop.first_column.min(origin.x));
        let last = (origin.x + hop.columns).min(hop.last_column.max(origin.x));
        let cells =
            PixelRect::between(ivec2(first, origin.y - hop.rows), ivec2(last, origin.y) + 1);
        for next in self.grid.nodes_in(cells) {
            let is_on_the_way_down = self.grid.cell(next).y == origin.y;
            let motion = if is_on_the_way_down {
                WalkerMotion::Falling
            } else {
                WalkerMotion::Hopping
            };
            self.visit(next, motion);
        }
        cells.area()
    }

    fn fall(&mut self, node: Node) -> u64 {
        let Some(below) = self.grid.neighbours(node).below else {
            return 0;
        };
        self.visit(below, WalkerMotion::Falling);
        let mut left = Some(below);
        let mut right = Some(below);
        for _ in 0..self.gait.drift {
            left = left.and_then(|left| self.grid.neighbours(left).left);
            right = right.and_then(|right| self.grid.neighbours(right).right);
            for side in [left, right].into_iter().flatten() {
                self.visit(side, WalkerMotion::Falling);
            }
        }
        self.gait.drift as u64 * 2
    }
}
