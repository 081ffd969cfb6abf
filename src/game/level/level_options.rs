//! The choices that are made when a level is set up.

use crate::engine::render::text::Font;
use crate::game::spawn::Class;

/// How to set a level up.
#[derive(Clone, Default)]
pub struct LevelOptions {
    /// Object classes from outside this crate. They win over the built-in ones of the same name.
    pub classes: Vec<Class>,
    /// Whether enemies and hazards do no harm.
    pub invulnerable: bool,
    /// For signs and text objects, which do not show without it.
    pub font: Option<Font>,
    /// Leaves out every cosmetic component. The rules are the same, and ticks and copies are cheaper.
    pub headless: bool,
}
