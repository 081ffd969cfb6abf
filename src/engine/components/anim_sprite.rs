//! An animation on an actor.

use std::sync::Arc;

use super::Look;
use crate::base::{Rect, TICKS_PER_SECOND};
use crate::content::model::sprites::{Clip, SpriteSheet};
use crate::engine::actor::{Actor, Component, Cx, DrawContext, update_order};
use crate::engine::render::Quad;

/// Plays a range out of a sheet's one list of frames.
#[derive(Clone, Debug)]
pub struct AnimSpriteComponent {
    /// Draw order, colour and flips.
    pub look: Look,
    sheet: Arc<SpriteSheet>,
    clip: Clip,
    /// Counted in ticks, so that whole ticks add up with no error.
    elapsed: f64,
}

impl AnimSpriteComponent {
    /// Starts `clip`.
    pub fn new(sheet: &Arc<SpriteSheet>, clip: Clip) -> Self {
        Self {
            look: Look::default(),
            sheet: Arc::clone(sheet),
            clip,
            elapsed: 0.0,
        }
    }

    /// The same animation with another look.
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Switches to `clip` at its first frame. If it is playing already, it plays on.
    pub fn play(&mut self, clip: Clip) {
        if clip != self.clip {
            (self.clip, self.elapsed) = (clip, 0.0);
        }
    }

    /// [`Self::play`] the sheet's clip of that name, if it has one.
    pub fn play_named(&mut self, name: &str) {
        if let Some(clip) = self.sheet.clips.get(name) {
            self.play(*clip);
        }
    }

    /// Goes back to the clip's first frame.
    pub fn restart(&mut self) {
        self.elapsed = 0.0;
    }

    /// Moves on by any span of time. [`Component::update`] moves on by a tick.
    #[inline]
    pub fn advance(&mut self, seconds: f64) {
        self.elapsed += seconds * f64::from(TICKS_PER_SECOND);
    }

    fn seconds(&self) -> f64 {
        self.elapsed / f64::from(TICKS_PER_SECOND)
    }

    /// The frame that shows, counted in the whole sheet. It is always inside the clip's range.
    pub fn frame(&self) -> u32 {
        self.clip.frame_at(self.seconds())
    }

    /// The clip that is playing.
    pub fn clip(&self) -> Clip {
        self.clip
    }

    /// Whether a clip that does not loop is holding its last frame.
    pub fn has_ended(&self) -> bool {
        self.clip.has_ended(self.seconds())
    }

    /// The sheet that it plays from.
    pub fn sheet(&self) -> &SpriteSheet {
        &self.sheet
    }

    /// A frame of the sheet, placed by its anchor on the actor.
    pub fn quad(&self, frame: u32) -> Quad {
        Quad::new(
            &self.sheet.picture,
            self.sheet.frame(frame),
            self.area(frame),
        )
    }

    fn area(&self, frame: u32) -> Rect {
        Rect::at(-self.sheet.anchor, self.sheet.frame(frame).size().as_vec2())
    }
}

impl Component for AnimSpriteComponent {
    const ORDER: i32 = update_order::ANIMATE;
    const COSMETIC: bool = true;

    #[inline]
    fn update(&mut self, _: &mut Cx<'_>) {
        self.elapsed += 1.0;
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.look
            .draw_order_in_view(actor, self.area(self.clip.first), view)
    }

    fn draw(&self, actor: &Actor, scene: &mut DrawContext<'_>) {
        self.look.draw(self.quad(self.frame()), actor, scene);
    }
}
