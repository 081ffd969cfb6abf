//! Notices when the hero enters a box.

use crate::base::PixelRect;
use crate::game::rules::Play;

/// Remembers whether the hero was in a box on the last tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct EntryTrigger {
    is_inside: bool,
}

impl EntryTrigger {
    /// Call this once a tick. True on the first tick of an overlap, unless the hero was put down inside the box.
    pub(crate) fn update(&mut self, play: &Play, area: PixelRect) -> bool {
        let was_inside = self.is_inside;
        self.is_inside = play.hero_touches(area);
        self.is_inside && !was_inside && play.hero.ticks_since_arrival > 1
    }
}
