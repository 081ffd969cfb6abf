//! Terrain shapes of any size, in a hierarchical spatial hash.
//!
//! The grid has several tiers, each with larger cells than the one before. A shape goes in the first tier in which
//! it is at most two cells on a side, so it is listed in at most nine cells however large it is.

use rustc_hash::FxHashMap;

use super::cells::CellSize;
use super::edges::Edges;
use super::{Collider, Outline, Surface};
use crate::base::{IVec2, PixelRect, ivec2};

/// Cells are stored in square chunks, so that empty parts of a level take no memory.
const CHUNK_BITS: i32 = 3;
const CHUNK_SIDE: i32 = 1 << CHUNK_BITS;
const CELLS_PER_CHUNK: usize = (CHUNK_SIDE * CHUNK_SIDE) as usize;
/// How many times larger the cells of each next tier are.
const TIER_GROWTH: i32 = 8;
const MAX_CELL_SIDE: i32 = 1 << 26;

/// Names an outline that a [`TerrainBuilder`](super::TerrainBuilder) holds, to be placed any number of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutlineId(pub(super) u32);

/// A node in a cell's linked list of shapes. Cells that hold the same shapes share their nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ShapeNode {
    outline: OutlineId,
    /// From the cell's corner to the outline's origin.
    offset: IVec2,
    surface: Surface,
    next: ShapeNodeId,
}

/// One more than a node's index, or [`END`].
type ShapeNodeId = u32;

/// Ends a list.
const END: ShapeNodeId = 0;

/// The nodes that a grid already has, so that each is stored once. It is needed only while building.
pub(crate) type KnownShapeNodes = FxHashMap<ShapeNode, ShapeNodeId>;

/// One sparse grid of the hierarchy.
#[derive(Clone, Debug)]
struct Tier {
    cell_size: CellSize,
    /// The bounds and the surfaces of all its shapes together, by which most queries can skip it.
    bounds: Edges,
    surfaces: Surface,
    /// The first node of each cell.
    chunks: FxHashMap<IVec2, Box<[ShapeNodeId; CELLS_PER_CHUNK]>>,
}

impl Tier {
    fn new(cell_size: IVec2) -> Self {
        Self {
            cell_size: CellSize::new(cell_size),
            bounds: Edges::NOWHERE,
            surfaces: Surface::empty(),
            chunks: FxHashMap::default(),
        }
    }

    fn first_node(&self, cell: IVec2) -> ShapeNodeId {
        match self.chunks.get(&(cell >> CHUNK_BITS)) {
            Some(chunk) => chunk[index_in_chunk(cell)],
            None => END,
        }
    }

    fn first_node_mut(&mut self, cell: IVec2) -> &mut ShapeNodeId {
        let entry = self.chunks.entry(cell >> CHUNK_BITS);
        let chunk = entry.or_insert_with(|| Box::new([END; CELLS_PER_CHUNK]));
        &mut chunk[index_in_chunk(cell)]
    }
}

fn index_in_chunk(cell: IVec2) -> usize {
    let inside = cell & (CHUNK_SIDE - 1);
    (inside.y * CHUNK_SIDE + inside.x) as usize
}

/// Outlines, and the places where they lie.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShapeGrid {
    outlines: Vec<Outline>,
    nodes: Vec<ShapeNode>,
    tiers: Vec<Tier>,
    /// The surfaces of all its shapes together.
    surfaces: Surface,
}

impl ShapeGrid {
    /// An empty grid whose first tier has cells of `cell_size`.
    pub(crate) fn new(cell_size: IVec2) -> Self {
        Self {
            tiers: vec![Tier::new(cell_size)],
            ..Self::default()
        }
    }

    pub(crate) fn add_outline(&mut self, outline: Outline) -> OutlineId {
        let id = OutlineId(self.outlines.len() as u32);
        self.outlines.push(outline);
        id
    }

    /// Lists an outline, with its origin `at` a pixel, in every cell that its `bounds` lie in.
    pub(crate) fn insert(
        &mut self,
        outline: OutlineId,
        at: IVec2,
        bounds: PixelRect,
        surface: Surface,
        known: &mut KnownShapeNodes,
    ) {
        let tier = self.find_or_add_tier(bounds.size());
        let tier = &mut self.tiers[tier];
        let bounds = Edges::new(bounds);
        tier.bounds = tier.bounds.union(bounds);
        tier.surfaces |= surface;
        self.surfaces |= surface;
        let cells = tier.cell_size.cells_under(bounds);
        for row in cells.top..cells.bottom {
            for column in cells.left..cells.right {
                let offset = at - tier.cell_size.corner(column, row);
                let first = tier.first_node_mut(ivec2(column as i32, row as i32));
                let node = ShapeNode {
                    outline,
                    offset,
                    surface,
                    next: *first,
                };
                *first = *known.entry(node).or_insert_with(|| {
                    self.nodes.push(node);
                    self.nodes.len() as ShapeNodeId
                });
            }
        }
    }

    /// The index of the tier for a shape of `size`.
    fn find_or_add_tier(&mut self, size: IVec2) -> usize {
        let mut index = 0;
        loop {
            let cell_size = self.tiers[index].cell_size.pixels;
            if size.cmple(cell_size * 2).all() {
                return index;
            }
            index += 1;
            if index == self.tiers.len() {
                let larger = (cell_size * TIER_GROWTH).min(IVec2::splat(MAX_CELL_SIDE));
                self.tiers.push(Tier::new(larger));
            }
        }
    }

    /// Whether `accept` is true of a shape with one of the `wanted` surfaces that touches `area`.
    #[inline]
    pub(crate) fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        self.surfaces.intersects(wanted) && self.any_in_tiers(area, wanted, accept)
    }

    fn any_in_tiers(
        &self,
        area: PixelRect,
        wanted: Surface,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        let mut is_match = |collider: Collider<'_>| {
            collider.surface.intersects(wanted) && collider.touches(area) && accept(collider)
        };
        for tier in &self.tiers {
            let inside = Edges::new(area).intersection(tier.bounds);
            if !tier.surfaces.intersects(wanted) || inside.is_empty() {
                continue;
            }
            let cells = tier.cell_size.cells_under(inside);
            for row in cells.top..cells.bottom {
                for column in cells.left..cells.right {
                    let cell = ivec2(column as i32, row as i32);
                    if self.any_in_cell(tier, cell, &mut is_match) {
                        return true;
                    }
                }
            }
        }
        false
    }

    #[inline]
    fn any_in_cell(
        &self,
        tier: &Tier,
        cell: IVec2,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        let mut next = tier.first_node(cell);
        while next != END {
            let node = self.nodes[next as usize - 1];
            let collider = Collider {
                outline: &self.outlines[node.outline.0 as usize],
                at: cell * tier.cell_size.pixels + node.offset,
                surface: node.surface,
            };
            if accept(collider) {
                return true;
            }
            next = node.next;
        }
        false
    }
}
