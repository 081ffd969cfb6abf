//! Remembers where along a floor a test of the terrain has held.

use crate::base::PixelRect;

/// Neighbouring places of one box, in a row, at which some test is true.
///
/// The terrain never changes, so a body that walks to and fro need ask it only on its first trip.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KnownStretch {
    /// The box at the leftmost place.
    first: PixelRect,
    /// How many places there are, a pixel apart.
    length: i32,
}

impl KnownStretch {
    /// Whether `test` is true of `area`. It must be the same test on every call, and depend on nothing else.
    #[inline]
    pub(crate) fn holds(&mut self, area: PixelRect, test: impl FnOnce() -> bool) -> bool {
        let first = self.first;
        let is_in_row = area.y == first.y && area.w == first.w && area.h == first.h;
        let place = area.x.wrapping_sub(first.x);
        if is_in_row && (0..self.length).contains(&place) {
            return true;
        }
        if !test() {
            return false;
        }
        if is_in_row && place == self.length {
            self.length += 1;
        } else if is_in_row && place == -1 {
            self.first = area;
            self.length += 1;
        } else {
            self.first = area;
            self.length = 1;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_trip_asks_only_about_the_ends() {
        let mut stretch = KnownStretch::default();
        let mut tests = 0;
        for x in (3..=6).chain((-1..=5).rev()).chain(0..=6) {
            let is_floor = (0..6).contains(&x);
            let answer = stretch.holds(PixelRect::new(x, 0, 8, 8), || {
                tests += 1;
                is_floor
            });
            assert_eq!(answer, is_floor);
        }
        assert_eq!(tests, 6 + 3);
        assert!(!stretch.holds(PixelRect::new(2, 1, 8, 8), || false));
    }
}
