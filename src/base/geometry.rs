//! Axis-aligned rectangles. Y points down.

use glam::{IVec2, Vec2, ivec2, vec2};

/// A rectangle with fractional coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Left edge.
    pub x: f32,
    /// Top edge.
    pub y: f32,
    /// Width.
    pub w: f32,
    /// Height.
    pub h: f32,
}

impl Rect {
    /// From its top-left corner and size.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// From its top-left corner and size, as vectors.
    pub const fn at(min: Vec2, size: Vec2) -> Self {
        Self::new(min.x, min.y, size.x, size.y)
    }

    /// From its top-left and bottom-right corners.
    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::at(min, max - min)
    }

    /// From its centre and size.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::at(center - size / 2.0, size)
    }

    /// Top-left corner.
    pub const fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// Bottom-right corner.
    pub const fn max(self) -> Vec2 {
        vec2(self.right(), self.bottom())
    }

    /// Width and height.
    pub const fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// Right edge.
    pub const fn right(self) -> f32 {
        self.x + self.w
    }

    /// Bottom edge.
    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        self.min() + self.size() / 2.0
    }

    /// The middle of the bottom edge, where a body stands.
    pub fn feet(self) -> Vec2 {
        vec2(self.x + self.w / 2.0, self.bottom())
    }

    /// The same rectangle, moved.
    pub fn moved(self, by: Vec2) -> Self {
        Self::at(self.min() + by, self.size())
    }

    /// Larger by `margin` on every side; a negative margin shrinks it.
    pub fn grown(self, margin: f32) -> Self {
        Self::between(self.min() - margin, self.max() + margin)
    }

    /// Whether the two share area. Touching edges do not count.
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Whether `point` is inside; the right and bottom edges are outside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::between(self.min().min(other.min()), self.max().max(other.max()))
    }

    /// The whole pixels that it touches.
    pub fn covering_pixels(self) -> PixelRect {
        PixelRect::between(self.min().floor().as_ivec2(), self.max().ceil().as_ivec2())
    }
}

/// A rectangle of whole pixels or cells. Its edges saturate, so extreme input cannot overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PixelRect {
    /// Left edge.
    pub x: i32,
    /// Top edge.
    pub y: i32,
    /// Width.
    pub w: i32,
    /// Height.
    pub h: i32,
}

impl PixelRect {
    /// From its top-left corner and size.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// From its top-left corner and size, as vectors.
    pub const fn at(min: IVec2, size: IVec2) -> Self {
        Self::new(min.x, min.y, size.x, size.y)
    }

    /// From its top-left corner and the corner just past its bottom right; empty if they cross.
    pub fn between(min: IVec2, max: IVec2) -> Self {
        Self::at(min, max.saturating_sub(min).max(IVec2::ZERO))
    }

    /// Top-left corner.
    pub const fn min(self) -> IVec2 {
        ivec2(self.x, self.y)
    }

    /// The corner just past the bottom right.
    pub const fn max(self) -> IVec2 {
        ivec2(self.right(), self.bottom())
    }

    /// Width and height.
    pub const fn size(self) -> IVec2 {
        ivec2(self.w, self.h)
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// Whether it covers nothing.
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// How many pixels or cells it covers.
    pub const fn area(self) -> u64 {
        if self.is_empty() {
            0
        } else {
            self.w as u64 * self.h as u64
        }
    }

    /// The same rectangle, moved.
    pub fn moved(self, by: IVec2) -> Self {
        Self::at(self.min().saturating_add(by), self.size())
    }

    /// Larger by `margin` on every side; a negative margin shrinks it.
    pub fn grown(self, margin: i32) -> Self {
        let margin = IVec2::splat(margin);
        Self::between(
            self.min().saturating_sub(margin),
            self.max().saturating_add(margin),
        )
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    /// The part that both cover, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        Self::between(self.min().max(other.min()), self.max().min(other.max()))
    }

    /// Whether the two share a pixel.
    pub fn overlaps(self, other: Self) -> bool {
        let min = self.min().max(other.min());
        let max = self.max().min(other.max());
        min.x < max.x && min.y < max.y
    }

    /// The smallest rectangle that holds both; an empty one adds nothing.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        Self::between(self.min().min(other.min()), self.max().max(other.max()))
    }

    /// Every point inside, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| ivec2(x, y)))
    }

    /// The same rectangle with fractional coordinates.
    pub fn to_rect(self) -> Rect {
        Rect::at(self.min().as_vec2(), self.size().as_vec2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn touching_edges_do_not_overlap() {
        let left = PixelRect::new(0, 0, 16, 16);
        let right = left.moved(ivec2(16, 0));
        assert!(!left.overlaps(right));
        assert!(!left.to_rect().overlaps(right.to_rect()));
        assert!(left.grown(1).overlaps(right));
    }

    #[test]
    fn extreme_edges_saturate() {
        let huge = Rect::new(-1e30, -1e30, 3e30, 3e30).covering_pixels();
        assert_eq!(huge.size(), IVec2::MAX);
    }
}
