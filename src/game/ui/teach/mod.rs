//! The screen on which a map is put right by pointing at its tiles and objects.

mod brush;
mod dialogs;
mod map_camera;
mod marks;
mod overlay;
mod panels;
mod request;
mod screen;
mod selection;

pub(crate) use brush::role_name;
pub(crate) use dialogs::TeachDialog;
pub(crate) use request::{TEACH_KEY, TeachRequest};
pub(crate) use screen::TeachScreen;
