//! The kinds of particles that can drift through a level.

/// A kind of drifting particles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambience {
    /// Pale specks on the wind.
    Pollen,
    /// Slowly rising lights.
    Lanterns,
    /// Falling drops.
    Drips,
    /// Quickly rising embers.
    Sparks,
}

impl Ambience {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Pollen, Self::Lanterns, Self::Drips, Self::Sparks];

    /// The value of the `ambience` setting that asks for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pollen => "pollen",
            Self::Lanterns => "lanterns",
            Self::Drips => "drips",
            Self::Sparks => "sparks",
        }
    }
}
