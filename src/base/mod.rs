//! The types that every other module uses: geometry, colour, time, diagnostics and limits.

mod color;
mod diagnostic;
mod geometry;
pub(crate) mod limits;
mod text;
mod time;

pub use color::Color;
pub use diagnostic::{Diagnostic, Place, Result, Severity};
pub use geometry::{PixelRect, Rect};
pub use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
/// Random numbers that repeat from a seed, so replays stay exact.
pub use oorandom::Rand32 as Random;
pub(crate) use text::{did_you_mean, is_one_of, nearest_word, printable};
pub use time::{Micros, TICK_SECONDS, TICKS_PER_SECOND};
