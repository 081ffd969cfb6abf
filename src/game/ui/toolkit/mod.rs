//! An immediate-mode toolkit: one call draws a widget and says what the player did to it.

mod background;
pub(crate) mod colors;
mod context;
mod hints;
mod input;
mod list;
mod menu;
mod plain_background;
mod rect_parts;
mod text;
mod theme;
mod widgets;

pub(crate) use context::{Feedback, PixelSize, SCREEN_SIZE, Ui};
pub(crate) use hints::{HINT_BAR_HEIGHT, KeyHint};
pub(crate) use input::{InputDevice, MenuInput};
pub(crate) use list::{List, ListEvent, ListRow, stepped_index};
pub(crate) use menu::{Menu, MenuEvent, MenuRow};
pub(crate) use rect_parts::RectParts;
pub(crate) use theme::Theme;
