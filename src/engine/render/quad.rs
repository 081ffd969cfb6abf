//! The one thing that can be drawn: a source rectangle put on a destination rectangle.

use std::sync::Arc;

use crate::base::{Color, PixelRect, Rect, Vec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::Picture;

/// One rectangle of a picture, or of flat colour, put somewhere on the target.
///
/// `P` is how it holds its picture: a draw list shares it, and a quad that is drawn at once can borrow it.
#[derive(Clone, Copy, Debug)]
pub struct Quad<P = Arc<Picture>> {
    /// What to copy from; with none, `color` fills the destination.
    pub picture: Option<P>,
    /// The part of the picture.
    pub source: PixelRect,
    /// Where it goes, before rotation.
    pub destination: Rect,
    /// Mirrored left to right, before rotation.
    pub flip_x: bool,
    /// Mirrored top to bottom, before rotation.
    pub flip_y: bool,
    /// Radians clockwise about the destination's centre.
    pub rotation: f32,
    /// Multiplies colour and alpha.
    pub color: Color,
    /// Tiled's layer tint. Unlike `color`, it pulls half-clear pixels towards itself.
    pub tint: Color,
    /// How it mixes with what is behind it.
    pub blend: BlendMode,
    /// A promise that every pixel of the source is opaque, which lets it be copied unread.
    pub opaque: bool,
}

impl Quad {
    /// A plain copy.
    pub fn new(picture: &Arc<Picture>, source: PixelRect, destination: Rect) -> Self {
        Quad::from_picture(Arc::clone(picture), source, destination)
    }

    /// A rectangle of flat colour.
    pub fn filled(destination: Rect, color: Color) -> Self {
        Self {
            picture: None,
            source: PixelRect::default(),
            destination,
            flip_x: false,
            flip_y: false,
            rotation: 0.0,
            color,
            tint: Color::WHITE,
            blend: BlendMode::Normal,
            opaque: false,
        }
    }
}

impl<P> Quad<P> {
    /// A plain copy of a picture that is held in any way.
    pub fn from_picture(picture: P, source: PixelRect, destination: Rect) -> Self {
        Self {
            source,
            ..Quad::filled(destination, Color::WHITE).with_picture(Some(picture))
        }
    }

    /// The same quad, holding another picture or the same one in another way.
    pub fn with_picture<Other>(&self, picture: Option<Other>) -> Quad<Other> {
        let Self {
            source,
            destination,
            flip_x,
            flip_y,
            rotation,
            color,
            tint,
            blend,
            opaque,
            ..
        } = *self;
        Quad {
            picture,
            source,
            destination,
            flip_x,
            flip_y,
            rotation,
            color,
            tint,
            blend,
            opaque,
        }
    }

    /// The smallest rectangle around it, once it is turned.
    pub fn bounds(&self) -> Rect {
        if self.rotation == 0.0 {
            return self.destination;
        }
        let turn = Vec2::from_angle(self.rotation).abs();
        Rect::around(
            self.destination.center(),
            turn * self.destination.w + Vec2::new(turn.y, turn.x) * self.destination.h,
        )
    }

    /// Multiplied by a colour.
    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Mirrored.
    pub fn flipped(self, flip_x: bool, flip_y: bool) -> Self {
        Self {
            flip_x,
            flip_y,
            ..self
        }
    }

    /// Turned clockwise about its centre.
    pub fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Mixed with what is behind it in another way.
    pub fn blended(self, blend: BlendMode) -> Self {
        Self { blend, ..self }
    }
}
