//! An immediate-mode toolkit: one call draws a widget and says what the player did to it.

mod background;
mod context;
mod hints;
mod input;
mod list;
mod menu;
mod rect_parts;
mod text;
mod theme;
mod widgets;

pub use context::{Feedback, PixelSize, Ui};
pub use hints::{HINT_BAR_HEIGHT, KeyHint};
pub use input::{InputDevice, MenuInput};
pub use list::{List, ListEvent, ListRow, stepped_index};
pub use menu::{Menu, MenuEvent, MenuRow};
pub use rect_parts::RectParts;
pub use theme::{Theme, colors};
