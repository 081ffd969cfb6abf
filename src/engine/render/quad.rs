//! The one thing that can be drawn: a source rectangle put on a destination rectangle.

use std::sync::Arc;

use crate::base::{Color, PixelRect, Rect, Vec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::Picture;

/// One rectangle of a picture, or of flat colour, put somewhere on the target.
///
/// `P` is the pointer to its picture. A draw list keeps an `Arc`, and a quad that is drawn at once can use a reference.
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
    /// Tiled's layer tint. Unlike `color`, it shifts translucent pixels towards the tint.
    pub tint: Color,
    /// How it mixes with what is behind it.
    pub blend: BlendMode,
    /// True if every pixel of the source is known to be opaque, so that it can be copied without blending.
    pub opaque: bool,
}

impl Quad {
    /// A quad that copies the `source` part of `picture` to `destination`.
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
    /// Like [`Quad::new`], for any kind of pointer to a picture.
    pub fn from_picture(picture: P, source: PixelRect, destination: Rect) -> Self {
        Self {
            source,
            ..Quad::filled(destination, Color::WHITE).with_picture(Some(picture))
        }
    }

    /// The same quad with another picture, or with another kind of pointer to its picture.
    pub fn with_picture<Other>(&self, picture: Option<Other>) -> Quad<Other> {
        Quad {
            picture,
            source: self.source,
            destination: self.destination,
            flip_x: self.flip_x,
            flip_y: self.flip_y,
            rotation: self.rotation,
            color: self.color,
            tint: self.tint,
            blend: self.blend,
            opaque: self.opaque,
        }
    }

    /// Its axis-aligned bounding box, after rotation.
    pub fn bounds(&self) -> Rect {
        if self.rotation == 0.0 {
            return self.destination;
        }
        let x_axis = Vec2::from_angle(self.rotation).abs();
        let y_axis = Vec2::new(x_axis.y, x_axis.x);
        let size = x_axis * self.destination.w + y_axis * self.destination.h;
        Rect::around(self.destination.center(), size)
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

    /// With another blend mode.
    pub fn blended(self, blend: BlendMode) -> Self {
        Self { blend, ..self }
    }
}
