//! Constants that all of a level's drawing shares.

use crate::base::{Color, Vec2, vec2};

/// The colour of shadows, ink and the space behind a map.
pub(crate) const NIGHT: Color = Color::hex(0x1b1427);
/// The size of view that the art is made for, in pixels on 16 px tiles.
pub(crate) const REFERENCE_VIEW: Vec2 = vec2(384.0, 216.0);
