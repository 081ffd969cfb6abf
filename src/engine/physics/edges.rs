//! A box in the form that is quickest to compare.

use crate::base::PixelRect;

/// A box of pixels or of cells, by its edges. The numbers are wide, so that no sum needs a check for overflow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edges {
    pub left: i64,
    pub top: i64,
    /// The first column past it.
    pub right: i64,
    /// The first row past it.
    pub bottom: i64,
}

impl Edges {
    /// Holds nothing, and adds nothing to a union.
    pub(super) const NOWHERE: Self = Self {
        left: i32::MAX as i64,
        top: i32::MAX as i64,
        right: i32::MIN as i64,
        bottom: i32::MIN as i64,
    };

    #[inline]
    pub(super) fn new(area: PixelRect) -> Self {
        let left = i64::from(area.x);
        let top = i64::from(area.y);
        Self {
            left,
            top,
            right: left + i64::from(area.w),
            bottom: top + i64::from(area.h),
        }
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// How many pixels or cells it covers. It must not be empty.
    #[inline]
    pub(super) fn area(self) -> i64 {
        (self.right - self.left).saturating_mul(self.bottom - self.top)
    }

    #[inline]
    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    #[inline]
    pub(super) fn grown(self, margin: i32) -> Self {
        let margin = i64::from(margin);
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The same box, measured from the top-left corner of `other`.
    #[inline]
    pub(super) fn relative_to(self, other: Self) -> Self {
        Self {
            left: self.left - other.left,
            top: self.top - other.top,
            right: self.right - other.left,
            bottom: self.bottom - other.top,
        }
    }

    #[inline]
    pub(super) fn encloses(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && self.right >= other.right
            && self.bottom >= other.bottom
    }
}
