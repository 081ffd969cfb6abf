//! Draws an animation.

use std::sync::Arc;

use super::Look;
use crate::base::{PixelRect, Rect, TICKS_PER_SECOND};
use crate::content::model::sprites::{Clip, SpriteSheet};
use crate::engine::actor::{Actor, Component, Cx, DrawContext, update_order};
use crate::engine::render::Quad;

/// Plays a [`Clip`], which is a range of a sprite sheet's frames, either in a loop or once.
#[derive(Clone, Debug)]
pub struct AnimSpriteComponent {
    /// Draw order, colour and flips.
    pub look: Look,
    sheet: Arc<SpriteSheet>,
    clip: Clip,
    /// Since the clip started. Whole ticks add up with no rounding error, which seconds would not.
    elapsed_ticks: f64,
}

impl AnimSpriteComponent {
    /// An animation at the first frame of `clip`.
    pub fn new(sheet: &Arc<SpriteSheet>, clip: Clip) -> Self {
        Self {
            look: Look::default(),
            sheet: Arc::clone(sheet),
            clip,
            elapsed_ticks: 0.0,
        }
    }

    /// The same animation with another look.
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Switches to `clip` at its first frame. If it is playing already, it plays on.
    pub fn play(&mut self, clip: Clip) {
        if clip != self.clip {
            self.clip = clip;
            self.restart();
        }
    }

    /// [`Self::play`] the clip of that name, or what [`SpriteSheet::clip`] gives in its place.
    pub fn play_named(&mut self, name: &str) {
        self.play(self.sheet.clip(name));
    }

    /// Goes back to the clip's first frame.
    pub fn restart(&mut self) {
        self.elapsed_ticks = 0.0;
    }

    /// Advances by any length of time. In a world, it advances by itself on every tick.
    #[inline]
    pub fn advance(&mut self, seconds: f64) {
        self.elapsed_ticks += seconds * f64::from(TICKS_PER_SECOND);
    }

    fn seconds(&self) -> f64 {
        self.elapsed_ticks / f64::from(TICKS_PER_SECOND)
    }

    /// The index in the sheet of the frame that shows. It is always inside the clip's range.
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
        let source = self.sheet.frame(frame);
        Quad::new(&self.sheet.picture, source, self.area(frame))
    }

    fn area(&self, frame: u32) -> Rect {
        let size = self.sheet.frame(frame).size();
        Rect::at(-self.sheet.anchor, size.as_vec2())
    }
}

impl Component for AnimSpriteComponent {
    const ORDER: i32 = update_order::ANIMATE;
    const COSMETIC: bool = true;

    #[inline]
    fn update(&mut self, _: &mut Cx<'_>) {
        self.elapsed_ticks += 1.0;
    }

    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(Look::bounds(actor, self.area(self.clip.first)))
    }

    fn catch_up(&mut self, ticks: u64) {
        self.elapsed_ticks += ticks as f64;
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        let area = self.area(self.clip.first);
        self.look.draw_order_in_view(actor, area, view)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        self.look.draw(self.quad(self.frame()), actor, context);
    }
}
