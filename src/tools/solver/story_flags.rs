//! What a game's story adds to the flags of one of its levels.

use std::collections::BTreeSet;

use crate::content::model::flags::GivenFlags;
use crate::content::model::story::Story;
use crate::game::Flags;

/// The flags that come from `game.toml` and not from levels.
#[derive(Clone, Debug, Default)]
pub struct StoryFlags {
    /// What the level starts with. It has to be won with these.
    pub(super) granted: Flags,
    /// What it starts with once every stop is cleared. Its coins and pages may need these.
    pub(super) all_granted: Flags,
    /// The flags that stops and the shop set.
    pub(super) names_set: BTreeSet<String>,
    /// The flags that their conditions read.
    pub(super) names_read: BTreeSet<String>,
}

impl StoryFlags {
    /// Those of a level that is in no story.
    pub(super) const NONE: &Self = &Self {
        granted: Flags::NONE,
        all_granted: Flags::NONE,
        names_set: BTreeSet::new(),
        names_read: BTreeSet::new(),
    };

    /// Those of the level with this progress key.
    pub(crate) fn new(story: &Story, level: &str, given: Option<&GivenFlags>) -> Self {
        let granted = story.fixed_flags(level, given);
        let mut all_granted = story.fixed_flags(level, Some(&GivenFlags::All));
        for (name, count) in granted.iter() {
            all_granted.add(name, count.saturating_sub(all_granted.get(name)).max(0));
        }

        let mut names_set = BTreeSet::new();
        let of_shop = story.shop.iter().map(|item| &item.grants);
        for flags in of_shop.chain([&all_granted]) {
            names_set.extend(flags.iter().map(|(name, _)| name.to_owned()));
        }
        let mut names_read = BTreeSet::new();
        let of_stops = story.stops.iter().map(|stop| &stop.when);
        let of_shop = story.shop.iter().map(|item| &item.when);
        for condition in of_stops.chain(of_shop).flatten() {
            names_read.extend(condition.names().into_iter().map(str::to_owned));
        }
        Self {
            granted,
            all_granted,
            names_set,
            names_read,
        }
    }

    /// What the stops that are cleared later add to [`Self::granted`].
    pub(super) fn granted_later(&self) -> Flags {
        let mut later = self.all_granted.clone();
        for (name, count) in self.granted.iter() {
            later.add(name, count.saturating_neg());
        }
        later
    }
}
