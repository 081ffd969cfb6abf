//! The hero on the world map.

use super::layout::MapLayout;
use crate::content::model::story::Story;
use crate::engine::main_loop::Pace;
use crate::game::ui::toolkit::Ui;

/// How fast the hero walks, in stops a second. It is faster with more than one stop to go.
const WALK_SPEED: f32 = 3.5;

/// Walks from stop to stop.
pub(super) struct MapWalker {
    /// The stop that it was at last.
    from: usize,
    /// The one that it is on its way to; the same while it stands.
    to: usize,
    /// How much of that way it has come, from 0 to 1.
    fraction: f32,
}

impl MapWalker {
    pub(super) fn at(stop: usize) -> Self {
        Self {
            from: stop,
            to: stop,
            fraction: 0.0,
        }
    }

    /// Walks for some `seconds` along the roads that lead to `target`.
    pub(super) fn walk(&mut self, story: &Story, target: usize, seconds: f32) {
        if self.from != self.to {
            let stops_to_go = self.from.abs_diff(target).max(1);
            self.fraction += seconds * WALK_SPEED * stops_to_go as f32;
        }
        if self.from == self.to || self.fraction >= 1.0 {
            self.from = self.to;
            self.to = story.step_towards(self.from, target);
            self.fraction = 0.0;
        }
    }

    /// Draws it. While it stands, it plays `standing_clip`.
    pub(super) fn draw(&self, ui: &mut Ui, layout: &MapLayout, standing_clip: &str) {
        let from = layout.position(self.from);
        let to = layout.position(self.to);
        let mut clip = standing_clip;
        ui.animate(Pace::Ambient);
        if self.from != self.to {
            clip = "walk";
            ui.animate(Pace::Smooth);
        }
        let feet = from.lerp(to, self.fraction).round();
        let hero = ui.sprite_quad("hero", clip, ui.seconds(), feet);
        ui.frame.overlay.push(hero.flipped(to.x < from.x, false));
    }
}
