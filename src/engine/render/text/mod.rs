//! Text in the game's pixel font.
//!
//! Latin letters come from the `font` sprite sheet and other scripts from bitmap fonts in a crate. Nothing here
//! allocates, except the first time that a character from outside the sheet is seen.

mod atlas;
mod block;
mod buffer;
mod fallback;
mod font;
mod glyphs;
mod style;
mod wrap;

pub use block::TextBlock;
pub use font::{Font, LINE_HEIGHT};
pub use style::{Align, TextEdge, TextStyle};
