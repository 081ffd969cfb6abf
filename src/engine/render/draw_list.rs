//! A picture described as a list of source and destination rectangles.

use super::Quad;
use crate::base::{Color, Rect, Vec2, vec2};

/// Quads, back to front. Clearing it keeps its memory, so a steady frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    quads: Vec<Quad>,
    /// One for each quad.
    sort_keys: Vec<SortKey>,
    /// The depth of the quads that are added next.
    depth: f32,
}

#[derive(Clone, Copy, Debug)]
struct SortKey {
    depth: f32,
    /// The index of the quad that this key belongs to.
    index: u32,
}

impl DrawList {
    /// An empty list with room for `quads` quads.
    pub fn with_capacity(quads: usize) -> Self {
        Self {
            quads: Vec::with_capacity(quads),
            sort_keys: Vec::with_capacity(quads),
            depth: 0.0,
        }
    }

    /// Adds a quad in front of the others.
    pub fn push(&mut self, quad: Quad) {
        self.sort_keys.push(SortKey {
            depth: self.depth,
            index: self.quads.len() as u32,
        });
        self.quads.push(quad);
    }

    /// Adds a rectangle of flat colour.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push(Quad::filled(area, color));
    }

    /// Adds a border `width` thick, just inside `area`.
    pub fn outline(&mut self, area: Rect, width: f32, color: Color) {
        let inside = area.grown(-width);
        if inside.w <= 0.0 || inside.h <= 0.0 {
            self.fill(area, color);
            return;
        }
        let top = Rect::new(area.x, area.y, area.w, width);
        let bottom = Rect::new(area.x, inside.bottom(), area.w, width);
        let left = Rect::new(area.x, inside.y, width, inside.h);
        let right = Rect::new(inside.right(), inside.y, width, inside.h);
        for side in [top, bottom, left, right] {
            self.fill(side, color);
        }
    }

    /// Adds a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let along = to - from;
        let area = Rect::around(from.midpoint(to), vec2(along.length(), width));
        self.push(Quad::filled(area, color).rotated(along.to_angle()));
    }

    /// Adds lines through `points`, and back to the first if `closed`.
    pub fn polyline(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        closed: bool,
        width: f32,
        color: Color,
    ) {
        let mut points = points.into_iter();
        let Some(first) = points.next() else { return };
        let mut previous = first;
        for point in points {
            self.line(previous, point, width, color);
            previous = point;
        }
        if closed {
            self.line(previous, first, width, color);
        }
    }

    /// Sets the depth that [`Self::sort_by_depth`] gives the quads added from now on; greater is nearer.
    pub fn set_depth(&mut self, depth: f32) {
        self.depth = depth;
    }

    /// Sorts the quads from index `from` on by depth. Those of one depth keep their order.
    pub fn sort_by_depth(&mut self, from: usize) {
        // The standard stable sort allocates. An unstable sort does not, and the index breaks its ties.
        self.sort_keys[from..]
            .sort_unstable_by(|a, b| a.depth.total_cmp(&b.depth).then(a.index.cmp(&b.index)));
        for start in from..self.quads.len() {
            self.permute_cycle(start);
        }
    }

    /// Moves quads to the places of their sorted keys, along the cycle of the permutation that begins at `start`.
    fn permute_cycle(&mut self, start: usize) {
        let mut current = start;
        loop {
            let next = self.sort_keys[current].index as usize;
            self.sort_keys[current].index = current as u32;
            if next == start {
                return;
            }
            self.quads.swap(current, next);
            current = next;
        }
    }

    /// Empties the list.
    pub fn clear(&mut self) {
        self.quads.clear();
        self.sort_keys.clear();
        self.depth = 0.0;
    }

    /// How many quads it has.
    pub fn len(&self) -> usize {
        self.quads.len()
    }

    /// Whether it has no quads.
    pub fn is_empty(&self) -> bool {
        self.quads.is_empty()
    }

    /// The quads, back to front.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }
}
