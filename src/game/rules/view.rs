//! The two ways of looking at a level.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::{IVec2, PixelRect, ivec2};

/// More room above and below a map than any body can use up.
const OPEN_SKY: IVec2 = ivec2(0, 1 << 26);

/// How a level is seen, which decides whether things fall.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// From the side, with gravity and a jump.
    Side,
    /// From above.
    #[default]
    Top,
}

impl View {
    /// The other view.
    pub fn flipped(self) -> Self {
        match self {
            Self::Side => Self::Top,
            Self::Top => Self::Side,
        }
    }

    /// The area that bodies cannot leave in a map of `bounds`. From the side it is open above and below.
    pub fn fence(self, bounds: PixelRect) -> PixelRect {
        match self {
            Self::Top => bounds,
            Self::Side => PixelRect::between(
                bounds.min().saturating_sub(OPEN_SKY),
                bounds.max().saturating_add(OPEN_SKY),
            ),
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Side => "side",
            Self::Top => "top",
        })
    }
}
