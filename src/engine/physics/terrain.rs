//! All that never moves in a level, indexed so that a query costs the same on a map of any size.

use bitflags::bitflags;
use rustc_hash::FxHashMap;

use super::Outline;
use crate::base::{IVec2, PixelRect, Vec2};

bitflags! {
    /// What a shape does to a body.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Surface: u8 {
        /// Blocks from every side.
        const SOLID = 1;
        /// Blocks only from above.
        const ONE_WAY = 2;
        /// Can be climbed, and stood on at its top.
        const LADDER = 4;
        /// Can be swum in.
        const WATER = 8;
        /// Hurts.
        const HAZARD = 16;
    }
}

/// An outline that a [`TerrainBuilder`] keeps, to be placed any number of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutlineId(u32);

/// An outline where it lies in the level.
#[derive(Clone, Copy, Debug)]
pub struct Collider<'a> {
    /// Its shape.
    pub outline: &'a Outline,
    /// Where the outline's origin is.
    pub at: IVec2,
    /// What it does.
    pub surface: Surface,
}

impl Collider<'_> {
    /// Whether it shares a pixel with `area`.
    pub fn touches(&self, area: PixelRect) -> bool {
        self.outline.touches(area.moved(-self.at))
    }
}

/// One piece in a cell and the rest of that cell's list. Cells that look alike share their lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Link {
    outline: OutlineId,
    offset: IVec2,
    surface: Surface,
    rest: LinkId,
}

/// A place in `Terrain::links`, from 1; 0 ends a list.
type LinkId = u32;

const CHUNK_BITS: i32 = 3;
const CHUNK_SIDE: i32 = 1 << CHUNK_BITS;
const TIER_GROWTH: i32 = 8;

/// A sparse grid. Each tier's cells are larger than the last's, so no shape fills more than nine.
#[derive(Clone, Debug)]
struct Tier {
    cell: IVec2,
    used: PixelRect,
    surfaces: Surface,
    chunks: FxHashMap<IVec2, Box<[LinkId; (CHUNK_SIDE * CHUNK_SIDE) as usize]>>,
}

impl Tier {
    fn new(cell: IVec2) -> Self {
        Self {
            cell,
            used: PixelRect::default(),
            surfaces: Surface::empty(),
            chunks: FxHashMap::default(),
        }
    }

    fn slot(cell: IVec2) -> usize {
        ((cell.y & (CHUNK_SIDE - 1)) * CHUNK_SIDE + (cell.x & (CHUNK_SIDE - 1))) as usize
    }
}

/// Whole rectangular cells, a byte each.
#[derive(Clone, Debug)]
struct Cells {
    area: PixelRect,
    cell: IVec2,
    outline: Outline,
    surfaces: Vec<Surface>,
}

impl Cells {
    fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        let near = area.intersection(self.area);
        if near.is_empty() {
            return false;
        }
        let cells = cells_under(near.moved(-self.area.min()), self.cell);
        let columns = (self.area.w / self.cell.x) as usize;
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                let surface = self.surfaces[y as usize * columns + x as usize];
                let at = self.area.min() + IVec2::new(x, y) * self.cell;
                if surface.intersects(wanted)
                    && accept(Collider {
                        outline: &self.outline,
                        at,
                        surface,
                    })
                {
                    return true;
                }
            }
        }
        false
    }
}

/// The cells of size `cell` that `area`, which must not be empty, lies in.
pub(super) fn cells_under(area: PixelRect, cell: IVec2) -> PixelRect {
    PixelRect::between(
        area.min().div_euclid(cell),
        (area.max() - 1).div_euclid(cell) + 1,
    )
}

/// The fixed shapes of a level, exact to the pixel, in the map's projected pixels.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    outlines: Vec<Outline>,
    links: Vec<Link>,
    tiers: Vec<Tier>,
    grids: Vec<Cells>,
    fence: Option<PixelRect>,
}

impl Terrain {
    /// Whether `area` touches any of the `wanted` surfaces. Outside the fence all is solid.
    pub fn touches(&self, area: PixelRect, wanted: Surface) -> bool {
        let escapes = |fence: PixelRect| {
            area.min().cmplt(fence.min()).any() || area.max().cmpgt(fence.max()).any()
        };
        (wanted.contains(Surface::SOLID) && self.fence.is_some_and(escapes))
            || self.any_collider(area, wanted, |_| true)
    }

    /// Whether `accept` is true of a piece of the `wanted` surfaces that touches `area`. It may see a piece twice.
    pub fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        mut accept: impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        if self
            .grids
            .iter()
            .any(|grid| grid.any_collider(area, wanted, &mut accept))
        {
            return true;
        }
        for tier in self
            .tiers
            .iter()
            .filter(|tier| tier.surfaces.intersects(wanted))
        {
            let near = area.intersection(tier.used);
            if near.is_empty() {
                continue;
            }
            let cells = cells_under(near, tier.cell);
            for y in cells.y..cells.bottom() {
                for x in cells.x..cells.right() {
                    let cell = IVec2::new(x, y);
                    let mut next = tier
                        .chunks
                        .get(&(cell >> CHUNK_BITS))
                        .map_or(0, |chunk| chunk[Tier::slot(cell)]);
                    while next != 0 {
                        let Link {
                            outline,
                            offset,
                            surface,
                            rest,
                        } = self.links[next as usize - 1];
                        let outline = &self.outlines[outline.0 as usize];
                        let piece = Collider {
                            outline,
                            at: cell * tier.cell + offset,
                            surface,
                        };
                        if surface.intersects(wanted) && piece.touches(area) && accept(piece) {
                            return true;
                        }
                        next = rest;
                    }
                }
            }
        }
        false
    }
}

/// Collects shapes into a [`Terrain`]. Parts beyond 2^26 pixels from the origin are left out.
#[derive(Clone, Debug)]
pub struct TerrainBuilder {
    terrain: Terrain,
    outline_bounds: Vec<PixelRect>,
    rects: FxHashMap<IVec2, OutlineId>,
    known_links: FxHashMap<Link, LinkId>,
}

impl TerrainBuilder {
    const REACH: PixelRect = PixelRect::new(-(1 << 26), -(1 << 26), 1 << 27, 1 << 27);

    /// An empty terrain that is quickest for shapes of about `cell` pixels: the map's tile size.
    pub fn new(cell: IVec2) -> Self {
        let first = Tier::new(cell.clamp(IVec2::splat(4), IVec2::splat(1 << 16)));
        Self {
            terrain: Terrain {
                tiers: vec![first],
                ..Terrain::default()
            },
            outline_bounds: Vec::new(),
            rects: FxHashMap::default(),
            known_links: FxHashMap::default(),
        }
    }

    /// Adds a grid of whole cells at no cost per cell. `surfaces` goes row by row from `origin`.
    pub fn cells(&mut self, origin: IVec2, cell: IVec2, columns: usize, surfaces: Vec<Surface>) {
        let count = IVec2::new(
            columns as i32,
            surfaces.len().checked_div(columns).unwrap_or(0) as i32,
        );
        let area = PixelRect::at(origin, count.saturating_mul(cell));
        if cell.min_element() > 0 && area.intersection(Self::REACH) == area {
            self.terrain.grids.push(Cells {
                area,
                cell,
                outline: Outline::of_size(cell),
                surfaces,
            });
        }
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, area: PixelRect, surface: Surface) {
        let area = area.intersection(Self::REACH);
        let outline = self.rects.get(&area.size()).copied().unwrap_or_else(|| {
            let outline = self.add_outline(Outline::of_size(area.size()));
            self.rects.insert(area.size(), outline);
            outline
        });
        self.place(outline, area.min(), surface);
    }

    /// Adds a filled polygon.
    pub fn polygon(&mut self, points: &[Vec2], surface: Surface) {
        self.near_its_first_point(points, Outline::Polygon, surface);
    }

    /// Adds a thin wall or ramp.
    pub fn polyline(&mut self, points: &[Vec2], surface: Surface) {
        for ends in points.windows(2) {
            self.near_its_first_point(ends, Outline::Polyline, surface);
        }
    }

    /// Small coordinates keep `f32` exact far from the map's origin.
    fn near_its_first_point(
        &mut self,
        points: &[Vec2],
        outline: fn(Vec<Vec2>) -> Outline,
        surface: Surface,
    ) {
        let Some(origin) = points.first().map(|first| first.floor()) else {
            return;
        };
        let outline = self.add_outline(outline(
            points.iter().map(|point| *point - origin).collect(),
        ));
        self.place(outline, origin.as_ivec2(), surface);
    }

    /// Keeps an outline that repeats, such as a tile's slope or an isometric cell, for [`Self::place`].
    pub fn add_outline(&mut self, outline: Outline) -> OutlineId {
        self.outline_bounds.push(outline.bounds());
        self.terrain.outlines.push(outline);
        OutlineId(self.outline_bounds.len() as u32 - 1)
    }

    /// Adds a kept outline with its origin `at` a pixel.
    pub fn place(&mut self, outline: OutlineId, at: IVec2, surface: Surface) {
        let area = self.outline_bounds[outline.0 as usize]
            .moved(at)
            .intersection(Self::REACH);
        if area.is_empty() || surface.is_empty() || !Self::REACH.contains(at) {
            return;
        }
        let Terrain { tiers, links, .. } = &mut self.terrain;
        let mut depth = 0;
        while area.size().cmpgt(tiers[depth].cell * 2).any() {
            depth += 1;
            if depth == tiers.len() {
                tiers.push(Tier::new(
                    tiers[depth - 1].cell.min(IVec2::splat(1 << 23)) * TIER_GROWTH,
                ));
            }
        }
        let tier = &mut tiers[depth];
        tier.used = tier.used.union(area);
        tier.surfaces |= surface;
        for cell in cells_under(area, tier.cell).points() {
            let chunk = tier
                .chunks
                .entry(cell >> CHUNK_BITS)
                .or_insert_with(|| Box::new([0; _]));
            let head = &mut chunk[Tier::slot(cell)];
            let link = Link {
                outline,
                offset: at - cell * tier.cell,
                surface,
                rest: *head,
            };
            *head = *self.known_links.entry(link).or_insert_with(|| {
                links.push(link);
                links.len() as LinkId
            });
        }
    }

    /// Makes all outside `area` solid.
    pub fn fence(&mut self, area: PixelRect) {
        self.terrain.fence = Some(area);
    }

    /// The terrain so far.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The finished terrain.
    pub fn build(self) -> Terrain {
        self.terrain
    }
}
