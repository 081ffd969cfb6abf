//! Wherever walking and hopping enemies may get to, seen from the side. The hero may bounce off them there.

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, OutOfBudget};
use super::layout::Layout;
use super::nav_grid::{NavGrid, Node, NodeFlags};
use crate::base::{IVec2, PixelRect, TICK_SECONDS, ivec2};
use crate::engine::physics::{Surroundings, Terrain};
use crate::game::{HeroMetrics, Walker};

/// The longest that a fall through one row of nodes takes.
const SECONDS_A_ROW: f32 = 0.14;
/// How much more than its own width a walker steps down.
const EXTRA_DROP: i32 = 3;
const SUPPORT: NodeFlags = NodeFlags::FOOTING.union(NodeFlags::FLEETING);

/// Boxes that cover all that the walkers may cover. Each comes with the area that it starts in.
pub fn covered_areas(
    layout: &Layout,
    mut walkers: Vec<(Walker, PixelRect)>,
    budget: &mut Budget,
) -> Result<Vec<PixelRect>, OutOfBudget> {
    let plan = &layout.room.plan;
    let mut areas = Vec::new();
    walkers.sort_by_key(|(walker, _)| walker.size.to_array());
    for same_size in walkers.chunk_by(|a, b| a.0.size == b.0.size) {
        let size = same_size[0].0.size;
        let metrics = HeroMetrics {
            body: size,
            ..plan.metrics
        };
        let mut grid = NavGrid::new(metrics, &plan.terrain, layout.bounds, Terrain::default())?;
        budget.spend(grid.node_count() as u64 / 64)?;
        for &tops in &layout.ledge_tops {
            grid.mark_all(grid.on_top_of(tops), NodeFlags::FLEETING, budget)?;
        }
        // Walkers that move alike share what has been seen.
        let mut seen_by_gait = FxHashMap::default();
        for &(walker, start) in same_size {
            let gait = Gait::new(&walker, start, &grid);
            let seen = seen_by_gait.entry(gait).or_default();
            let mut flood = Flood {
                grid: &mut grid,
                gait,
                seen,
                stack: Vec::new(),
                areas: &mut areas,
            };
            flood.start_in(start, &plan.terrain, budget)?;
            flood.run(budget)?;
        }
    }
    Ok(areas)
}

/// How a walker moves, counted in nodes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Gait {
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
    /// The first and the last column that it hops to.
    limits: (i32, i32),
}

impl Gait {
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
                limits: (first, last),
            }
        });
        Self {
            drift: nodes(walker.speed * SECONDS_A_ROW),
            climb: nodes((walker.size.y / 4).max(2) as f32),
            drop: nodes((walker.size.x + EXTRA_DROP) as f32),
            overshoots: walker.speed * TICK_SECONDS >= walker.size.x as f32 / 2.0,
            hop,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Motion {
    Standing,
    Falling,
    /// Above the place that it hopped from.
    Hopping,
}

/// A depth-first search over the nodes that a walker may be in.
struct Flood<'a> {
    grid: &'a mut NavGrid,
    gait: Gait,
    seen: &'a mut FxHashSet<(Node, Motion)>,
    stack: Vec<(Node, Motion)>,
    areas: &'a mut Vec<PixelRect>,
}

impl Flood<'_> {
    fn start_in(
        &mut self,
        start: PixelRect,
        terrain: &Terrain,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        self.areas.push(start);
        let size = self.grid.metrics.body;
        if start.size() == size && Surroundings::from_terrain(terrain).has_footing(start) {
            self.visit(self.grid.node_at(start.to_rect().feet()), Motion::Standing);
            return Ok(());
        }
        let drift = IVec2::X * self.gait.drift * self.grid.step;
        let corners = PixelRect::between(start.min() - drift, start.max() - size + 1 + drift);
        for node in self.grid.with_corner_in(corners) {
            budget.spend(4)?;
            self.visit(node, Motion::Falling);
        }
        Ok(())
    }

    fn run(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while let Some((node, motion)) = self.stack.pop() {
            let flags = self.grid.flags(node);
            let mut area = self.grid.extent(node);
            if motion == Motion::Standing && flags & SUPPORT == NodeFlags::FOOTING {
                let head = self.grid.feet(node).y as i32 - self.grid.metrics.body.y;
                area = PixelRect::between(ivec2(area.x, head), area.max());
            }
            self.areas.push(area);
            if flags.intersects(SUPPORT) {
                self.visit(node, Motion::Standing);
            }
            let visits = match motion {
                Motion::Standing => self.leave_ground(node, flags),
                Motion::Falling => self.fall(node),
                Motion::Hopping => 0,
            };
            budget.spend(20 + visits * 4)?;
            self.grid.pay(budget)?;
        }
        Ok(())
    }

    fn visit(&mut self, node: Node, motion: Motion) {
        if self.seen.insert((node, motion)) {
            self.stack.push((node, motion));
        }
    }

    /// Follows every way on from standing, and returns about how many nodes that looked at.
    fn leave_ground(&mut self, node: Node, flags: NodeFlags) -> u64 {
        if flags.contains(NodeFlags::FLEETING) {
            // What it stands on may carry it anywhere along its way, or go from under it.
            self.visit(node, Motion::Falling);
            for next in self
                .grid
                .nodes_in(PixelRect::at(self.grid.cell(node) - 1, IVec2::splat(3)))
            {
                if self.grid.flags(next).contains(NodeFlags::FLEETING) {
                    self.visit(next, Motion::Standing);
                }
            }
        }
        match self.gait.hop {
            Some(hop) => self.hop(node, hop),
            None => self.walk(node, flags.contains(NodeFlags::FLEETING)),
        }
    }

    fn walk(&mut self, node: Node, may_be_pushed_off: bool) -> u64 {
        let mut above = Some(node);
        for _ in 0..=self.gait.climb {
            let Some(here) = above else { break };
            if self.grid.flags(here).intersects(SUPPORT) {
                self.visit(here, Motion::Standing);
            }
            let neighbours = self.grid.neighbours(here);
            for side in neighbours.sideways() {
                if self.grid.flags(side).intersects(SUPPORT) {
                    self.visit(side, Motion::Standing);
                }
                if here == node
                    && (self.gait.overshoots || may_be_pushed_off || self.has_step_down(side))
                {
                    self.visit(side, Motion::Falling);
                }
            }
            above = neighbours.above;
        }
        (self.gait.climb + self.gait.drop) as u64 * 2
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
        let home = self.grid.cell(node);
        let first = (home.x - hop.columns).max(hop.limits.0.min(home.x));
        let last = (home.x + hop.columns).min(hop.limits.1.max(home.x));
        let cells = PixelRect::between(ivec2(first, home.y - hop.rows), ivec2(last, home.y) + 1);
        for next in self.grid.nodes_in(cells) {
            let is_on_the_way_down = self.grid.cell(next).y == home.y;
            self.visit(
                next,
                if is_on_the_way_down {
                    Motion::Falling
                } else {
                    Motion::Hopping
                },
            );
        }
        cells.area()
    }

    fn fall(&mut self, node: Node) -> u64 {
        let Some(below) = self.grid.neighbours(node).below else {
            return 0;
        };
        self.visit(below, Motion::Falling);
        let mut left = Some(below);
        let mut right = Some(below);
        for _ in 0..self.gait.drift {
            left = left.and_then(|left| self.grid.neighbours(left).left);
            right = right.and_then(|right| self.grid.neighbours(right).right);
            for side in [left, right].into_iter().flatten() {
                self.visit(side, Motion::Falling);
            }
        }
        self.gait.drift as u64 * 2
    }
}
