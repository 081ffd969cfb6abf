//! A picture described as a list of source and destination rectangles.

use super::Quad;
use crate::base::{Color, Rect, Vec2, vec2};

/// Quads, back to front. Clearing it keeps its memory, so a steady frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    quads: Vec<Quad>,
    /// For each quad, its depth and its place when it was added.
    order: Vec<(f32, u32)>,
    depth: f32,
}

impl DrawList {
    /// An empty list with room for `quads` quads.
    pub fn with_capacity(quads: usize) -> Self {
        Self {
            quads: Vec::with_capacity(quads),
            order: Vec::with_capacity(quads),
            depth: 0.0,
        }
    }

    /// Adds a quad in front of the others.
    pub fn push(&mut self, quad: Quad) {
        self.order.push((self.depth, self.quads.len() as u32));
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
            return self.fill(area, color);
        }
        self.fill(Rect { h: width, ..area }, color);
        self.fill(
            Rect {
                y: inside.bottom(),
                h: width,
                ..area
            },
            color,
        );
        self.fill(
            Rect {
                x: area.x,
                w: width,
                ..inside
            },
            color,
        );
        self.fill(
            Rect {
                x: inside.right(),
                w: width,
                ..inside
            },
            color,
        );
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
        points
            .chain(closed.then_some(first))
            .fold(first, |from, to| {
                self.line(from, to, width, color);
                to
            });
    }

    /// Sets the depth that [`Self::sort_by_depth`] gives the quads added from now on; greater is nearer.
    pub fn set_depth(&mut self, depth: f32) {
        self.depth = depth;
    }

    /// Sorts the quads from index `from` on by depth. Those of one depth keep their order.
    pub fn sort_by_depth(&mut self, from: usize) {
        // The standard stable sort allocates, so the keys are sorted and the quads follow them.
        self.order[from..].sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for start in from..self.quads.len() {
            let mut place = start;
            loop {
                let wanted = std::mem::replace(&mut self.order[place].1, place as u32) as usize;
                if wanted == start {
                    break;
                }
                self.quads.swap(place, wanted);
                place = wanted;
            }
        }
    }

    /// Empties the list.
    pub fn clear(&mut self) {
        self.quads.clear();
        self.order.clear();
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

    /// The quads, to move or recolour after they were added.
    pub fn quads_mut(&mut self) -> &mut [Quad] {
        &mut self.quads
    }
}
