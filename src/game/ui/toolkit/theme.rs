//! The colours, art and font that all screens share.

use std::sync::Arc;

use super::InputDevice;
use crate::content::model::input::{Key, KeyLabels};
use crate::content::model::sprites::Art;
use crate::engine::render::text::Font;

/// The colours of the interface.
pub(crate) mod colors {
    use crate::base::Color;

    /// Outlines, shade, and text on a highlight.
    pub(crate) const INK: Color = Color::hex(0x1b_1427);
    /// Panels.
    pub(crate) const NIGHT: Color = Color::hex(0x2b_2347);
    /// Things on panels.
    pub(crate) const DUSK: Color = Color::hex(0x46_3a6b);
    /// Text.
    pub(crate) const TEXT: Color = Color::hex(0xff_f0cf);
    /// Text that matters less.
    pub(crate) const DIM: Color = Color::hex(0xa6_7fc0);
    /// Titles and values.
    pub(crate) const ACCENT: Color = Color::hex(0xfd_e274);
    /// The selected row.
    pub(crate) const BRASS: Color = Color::hex(0xe3_b03c);
    /// Its shaded edge.
    pub(crate) const BRONZE: Color = Color::hex(0xa8_742e);
    /// Success.
    pub(crate) const GOOD: Color = Color::hex(0xa9_d65a);
    /// Errors and failure.
    pub(crate) const BAD: Color = Color::hex(0xf2_695c);
    /// Plain information.
    pub(crate) const COOL: Color = Color::hex(0x8f_cdf0);
}

/// The art, the font, and the names of keys.
pub struct Theme {
    /// All sprite sheets.
    pub art: Arc<Art>,
    /// The font.
    pub font: Font,
    /// Keys as the user's layout labels them.
    pub labels: KeyLabels,
    /// Where the last press came from. Hints name the keys or buttons of this device.
    pub device: InputDevice,
}

impl Theme {
    /// The theme that `art` and `font` give.
    pub fn new(art: Arc<Art>, font: Font) -> Self {
        Self {
            font,
            art,
            labels: KeyLabels::default(),
            device: InputDevice::Keyboard,
        }
    }

    /// The label of `key` without the "Pad " that starts a gamepad button's.
    pub(crate) fn short_label(&self, key: Key) -> &str {
        self.labels.label(key).trim_start_matches("Pad ")
    }
}
