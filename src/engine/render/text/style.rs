//! The size, colour, alignment and edge of text.

use crate::base::Color;

/// The dark colour that also outlines the game's sprites.
const EDGE_COLOR: Color = Color::hex(0x1b_1427);

/// Which part of a line is put at its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

impl Align {
    /// The fraction of a line that lies left of its position.
    pub(in crate::engine::render) fn anchor(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// A dark edge that makes text readable on any background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextEdge {
    /// No edge.
    #[default]
    None,
    /// One pixel below.
    Shadow,
    /// One pixel all round, for text over a level.
    Outline,
}

/// How text is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// Target pixels for each pixel of the font; whole numbers look best.
    pub scale: f32,
    /// The colour of the letters. The edge fades with it.
    pub color: Color,
    /// Which part of a line is put at its position.
    pub align: Align,
    /// The dark edge.
    pub edge: TextEdge,
}

impl TextStyle {
    /// Left-aligned text with no edge.
    pub const fn new(scale: f32, color: Color) -> Self {
        Self {
            scale,
            color,
            align: Align::Left,
            edge: TextEdge::None,
        }
    }

    /// Centred on its position.
    pub const fn centered(self) -> Self {
        Self {
            align: Align::Center,
            ..self
        }
    }

    /// Ending at its position.
    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// With a shadow.
    pub const fn shadowed(self) -> Self {
        Self {
            edge: TextEdge::Shadow,
            ..self
        }
    }

    /// With an outline.
    pub const fn outlined(self) -> Self {
        Self {
            edge: TextEdge::Outline,
            ..self
        }
    }

    /// In another colour.
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// At another scale.
    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub(super) const fn edge_color(self) -> Color {
        EDGE_COLOR.with_alpha(self.color.a)
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new(1.0, Color::WHITE)
    }
}
