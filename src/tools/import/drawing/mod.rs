//! Decides what is drawn otherwise than in the editor.

mod layers;
mod visibility;

pub(crate) use layers::{arrange_layers, hidden_layer_guesses};
pub(crate) use visibility::make_visible;
