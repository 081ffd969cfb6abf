//! The bar along the bottom of a screen that says what the keys do.

use super::{RectParts, Ui, colors};
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::input::Key;

/// The height of the bar.
pub(crate) const HINT_BAR_HEIGHT: f32 = 16.0;
const HINT_SPACING: f32 = 10.0;

/// A key, the gamepad button that does the same, and what they do.
#[derive(Clone, Copy)]
pub(crate) struct KeyHint {
    key: Key,
    button: Key,
    text: &'static str,
}

impl KeyHint {
    /// A hint for any key and button.
    pub(crate) fn new(key: Key, button: Key, text: &'static str) -> Self {
        Self { key, button, text }
    }

    /// A hint for Return and the A button.
    pub(crate) fn accept(text: &'static str) -> Self {
        Self::new(Key::RETURN, Key::PAD_A, text)
    }

    /// A hint for Escape and the B button.
    pub(crate) fn back(text: &'static str) -> Self {
        Self::new(Key::ESCAPE, Key::PAD_B, text)
    }
}

impl Ui<'_> {
    /// Shows the bar. Clicking a hint or pressing its button counts as pressing its key,
    /// so call this before the widgets that answer that key.
    pub(crate) fn hints(&mut self, hints: &[KeyHint]) {
        let bar = self.area().bottom_part(HINT_BAR_HEIGHT);
        self.fill(bar, colors::INK);
        let mut at = vec2(6.0, bar.y + 2.0);
        for &hint in hints {
            at.x += self.hint(hint, at) + HINT_SPACING;
        }
    }

    /// Shows one hint from its top left, as [`Self::hints`] does. Returns its width.
    pub(crate) fn hint(&mut self, hint: KeyHint, at: Vec2) -> f32 {
        let shown_key = self.theme.device.pick(hint.key, hint.button);
        let cap_width = self.key_cap(self.theme.short_label(shown_key), at);
        let text_offset = cap_width + 4.0;
        let text_width = self.text(hint.text, at + vec2(text_offset, 0.0), colors::TEXT);
        let width = text_offset + text_width;
        let area = Rect::new(at.x, at.y - 2.0, width + HINT_SPACING, HINT_BAR_HEIGHT);
        if self.clicked(area) || self.pressed(hint.button) {
            self.simulate_press(hint.key);
        }
        width
    }
}
