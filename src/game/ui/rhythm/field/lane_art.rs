//! The sprites of one lane: those of the player's skin, and the game's own for the parts that it lacks.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use crate::base::{Color, PixelRect, Rect, Vec2, vec2};
use crate::content::model::chart::{NoteColoring, SkinPart};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;
use crate::game::ui::rhythm::skin;
use crate::game::ui::toolkit::Theme;

use super::PlayView;

/// One part of a note, or a receptor.
pub(super) struct PartSprite<'a> {
    picture: &'a Arc<Picture>,
    source: PixelRect,
    rotation: f32,
    is_grey: bool,
}

impl PartSprite<'_> {
    /// Its height when it is drawn `width` wide.
    pub(super) fn height(&self, width: f32) -> f32 {
        let size = self.source.size().as_vec2();
        (width * size.y / size.x.max(1.0)).round().max(1.0)
    }

    /// What to multiply it by to show `color`. A picture that has colours of its own keeps them.
    pub(super) fn tint(&self, color: Color) -> Color {
        if self.is_grey { color } else { Color::WHITE }
    }

    /// Fills `area` with it.
    pub(super) fn stretched(&self, area: Rect) -> Quad {
        Quad::new(self.picture, self.source, area)
    }

    /// Puts it around a point, in its own proportions and turned to fit its lane.
    pub(super) fn around(&self, center: Vec2, width: f32) -> Quad {
        let size = vec2(width.round(), self.height(width));
        let area = Rect::at((center - size / 2.0).round(), size);
        self.stretched(area).rotated(self.rotation)
    }
}

/// All that one lane is drawn with.
pub(super) struct LaneArt<'a> {
    pub lane: usize,
    /// The colour of its receptor.
    pub color: Color,
    pub note: PartSprite<'a>,
    pub receptor: PartSprite<'a>,
    pub mine: PartSprite<'a>,
    pub body: PartSprite<'a>,
    pub tail: PartSprite<'a>,
    pub bead: PartSprite<'a>,
}

impl<'a> LaneArt<'a> {
    pub(super) fn new(theme: &'a Theme, play: &PlayView, lane: usize) -> Self {
        let own = skin::mirrored_lane(lane, play.lanes());
        let sprite = |part: SkinPart, sheet: &str, clip: &str| {
            if let Some(found) = theme.note_skin.find(part, lane, play.lanes()) {
                return PartSprite {
                    picture: &found.source.picture,
                    source: found.source.picture.bounds(),
                    rotation: f32::from(found.eighths) * FRAC_PI_4,
                    is_grey: found.source.is_grey,
                };
            }
            let sheet = theme.art.sheet(sheet);
            PartSprite {
                picture: &sheet.picture,
                source: sheet.frame(sheet.clip(clip).first),
                rotation: 0.0,
                is_grey: true,
            }
        };
        let color = match play.preferences.field.coloring {
            NoteColoring::Lane => own.color,
            NoteColoring::Rhythm | NoteColoring::None => Color::WHITE,
        };
        Self {
            lane,
            color,
            note: sprite(SkinPart::Note, "notes", own.note),
            receptor: sprite(SkinPart::Receptor, "notes", own.receptor),
            mine: sprite(SkinPart::Mine, "notes", "mine"),
            body: sprite(SkinPart::Body, "long_note", "body"),
            tail: sprite(SkinPart::Tail, "long_note", "tail"),
            bead: sprite(SkinPart::Bead, "long_note", "bead"),
        }
    }
}
