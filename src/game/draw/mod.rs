//! How a level is shown. Nothing here changes what happens in it.

mod ambience;
mod beat_cue;
mod debug;
mod draw_options;
mod hero_camera;
mod level_renderer;
mod map_layers;
mod marks;
mod particles;
mod speech_bubble;
mod stand_ins;
mod style;
mod text_with_keys;
mod visual_effects;

pub use draw_options::DrawOptions;
pub(super) use level_renderer::LevelRenderer;
pub(super) use map_layers::add_map_layers;
pub(super) use marks::{draw_box, draw_dot, draw_icon, draw_ring};
pub use particles::Burst;
pub(super) use style::NIGHT;
pub(super) use text_with_keys::TextWithKeys;
pub(super) use visual_effects::VisualEffects;
