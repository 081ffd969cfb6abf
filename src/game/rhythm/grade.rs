//! How good a hit is. Each preset has its own names for the grades, such as "perfect" and "great".

/// An index into a preset's tables. 0 is the best, and [`Self::MISS`] comes after the worst hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(pub usize);

impl Grade {
    /// The narrowest window.
    pub const BEST: Self = Self(0);
    /// The widest window that is still a hit.
    pub const WORST_HIT: Self = Self(4);
    /// No press, or one outside every hit window.
    pub const MISS: Self = Self(5);
    /// How many grades there are, including the miss.
    pub const COUNT: usize = 6;
}
