//! The player's say in how a level is shown.

use crate::content::model::input::KeyLabels;
use crate::engine::input::Bindings;
use crate::engine::render::Camera;

/// How the player wants a level shown.
#[derive(Clone, Copy, Default)]
pub struct DrawOptions<'a> {
    /// The camera to use, in place of one that follows the hero.
    pub camera: Option<Camera>,
    /// Window pixels for each map pixel, in place of the zoom that suits the map.
    pub zoom: Option<f32>,
    /// Whether to show the whole map.
    pub fit: bool,
    /// Whether hits shake the view.
    pub shake: bool,
    /// Whether to outline what collides, and every object.
    pub debug: bool,
    /// The keys that signs name; without them, the default ones.
    pub bindings: Option<&'a Bindings>,
    /// What those keys are called on the player's keyboard.
    pub labels: Option<&'a KeyLabels>,
}
