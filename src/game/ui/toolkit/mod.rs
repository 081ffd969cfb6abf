//! An immediate-mode toolkit: a screen draws itself and learns of input in one call.

mod chrome;
mod input;
mod list;
mod menu;
mod painter;
mod theme;

pub use crate::engine::main_loop::Pace;
pub use input::MenuInput;
pub use list::{List, Pick};
pub use menu::{Menu, Row};
pub use painter::{Density, Feedback, Ui};
pub use theme::{Theme, colors};
