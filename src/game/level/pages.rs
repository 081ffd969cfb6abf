//! The pages in a level: which there are, and which the hero has taken.

use super::Level;
use crate::base::Vec2;
use crate::content::model::pages::PageSet;
use crate::engine::components::{AnimSpriteComponent, TileSpriteComponent};

/// How clearly a page shows that the player has from an earlier play.
const KEPT_OPACITY: f32 = 0.4;

impl Level {
    /// The pages that are placed in this room, taken or not.
    pub fn pages_placed(&self) -> PageSet {
        let pages = self.population.circuit.music_pages.iter();
        pages.map(|page| page.number).collect()
    }

    /// The pages that the hero has taken, in all rooms.
    pub fn pages_taken(&self) -> PageSet {
        PageSet::from_flags(self.flags())
    }

    /// From the hero to the nearest page of this room that is neither taken nor among those `kept`.
    pub(crate) fn way_to_nearest_page(&self, kept: PageSet) -> Option<Vec2> {
        let pages = self.population.circuit.music_pages.iter();
        let missing = pages.filter(|page| !kept.contains(page.number));
        let places = missing.filter_map(|page| self.feet_of(page.index));
        let ways = places.map(|place| place - self.hero().feet());
        ways.min_by(|a, b| a.length().total_cmp(&b.length()))
    }

    /// Shows faintly the pages that the player has already. They play as before, so a recording does too.
    pub(super) fn fade_pages(&mut self, kept: PageSet) {
        for page in &self.population.circuit.music_pages {
            if kept.contains(page.number)
                && let Some(id) = self.population.actor_of(page.index)
            {
                if let Some(sprite) = self.world.get_mut::<AnimSpriteComponent>(id) {
                    sprite.look.color = sprite.look.color.faded(KEPT_OPACITY);
                }
                if let Some(tile) = self.world.get_mut::<TileSpriteComponent>(id) {
                    tile.look.color = tile.look.color.faded(KEPT_OPACITY);
                }
            }
        }
    }
}
