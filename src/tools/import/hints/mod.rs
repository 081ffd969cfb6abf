//! Corrects the hints that names gave by the shapes of the layers, and adds a ground where names gave none.
//!
//! Each pass takes a table of hints and returns a new one.

mod by_view;
mod ground;
mod layer_corrections;
mod ledges;
mod sky;

pub(crate) use by_view::HintsByView;
pub(crate) use layer_corrections::correct_layer_hints;
