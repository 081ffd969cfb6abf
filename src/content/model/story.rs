//! A game's story: its stops, and which of them the player may enter.

use std::path::PathBuf;
use std::sync::Arc;

use heck::ToSnakeCase;

use super::flags::{Condition, Flags, GivenFlags};
use super::picture::Picture;
use super::progress::Progress;
use super::shop::ShopItem;
use super::sound::{Voice, Voices};
use super::sprites::SpriteSheet;
use crate::base::Vec2;

/// The flag that counts the pages found in the whole story. That of one world ends in the same word.
pub(crate) const PAGES: &str = "pages";

/// The levels and songs of a game in their order, and what is shown around them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    /// What a new player is told. It is skipped if it has no text.
    pub opening: StoryPage,
    /// What is shown after the last stop.
    pub ending: StoryPage,
    /// The picture behind the ending.
    pub ending_picture: Option<Arc<Picture>>,
    /// Without a map, each stop leads straight to the next.
    pub world_map: Option<WorldMap>,
    /// The stops, in the order in which they are played.
    pub stops: Vec<Stop>,
    /// The index of the stop that a new player begins at.
    pub start: usize,
    /// What coins can buy on the world map.
    pub shop: Vec<ShopItem>,
    /// Whether a world is grey and still until its voice is won.
    pub worlds_sleep: bool,
}

/// A text with a heading.
#[derive(Clone, Debug, Default)]
pub(crate) struct StoryPage {
    /// The heading.
    pub title: String,
    /// The text.
    pub text: String,
}

/// The screen on which the player chooses a stop.
#[derive(Clone, Debug)]
pub(crate) struct WorldMap {
    /// Its picture, which moves if it has several frames. Without one, the stops are drawn on the game's background.
    pub sheet: Option<Arc<SpriteSheet>>,
}

/// A level or a song of the story.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    /// The name of the world that it is in.
    pub world: String,
    /// Its name.
    pub title: String,
    /// The level or the song.
    pub path: PathBuf,
    /// The name that [`Progress`] knows it by, such as `maps/meadow-1.tmx`.
    pub progress_key: String,
    /// Whether it is a song and not a level.
    pub is_song: bool,
    /// Whether its song is played as a run.
    pub is_run: bool,
    /// What it adds to the flags of every level once it is cleared. The name of its voice is among them.
    pub grants: Flags,
    /// A stop with a condition is a side stop: the story goes on without it, and it opens while this holds.
    pub when: Option<Condition>,
    /// What the player is told while it is shut.
    pub hint: String,
    /// The voice of the levels' music, such as the bass, that is silent until it is cleared.
    pub voice: Option<Voice>,
    /// What the player is told on first clearing it.
    pub message: Option<String>,
    /// Where it is on the world map's picture.
    pub position: Option<Vec2>,
}

/// How far the player may use a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopAccess {
    /// The story has not come this far.
    OutOfReach,
    /// The hero can walk up to it, but its condition fails.
    Shut,
    /// It can be played.
    Open,
}

impl Stop {
    /// Whether the player has won its level or passed its song.
    pub(crate) fn is_cleared(&self, progress: &Progress) -> bool {
        progress.cleared.contains(&self.progress_key)
    }

    /// Whether it lies off the main road.
    pub(crate) fn is_side(&self) -> bool {
        self.when.is_some()
    }

    /// The flag that counts the pages found in its world: `old_town_pages` in the world "Old Town".
    pub(crate) fn world_pages_flag(&self) -> String {
        format!("{}_{PAGES}", self.world.to_snake_case())
    }
}

impl Story {
    /// The stop that a new player begins at. A game without a story has none.
    pub(crate) fn first_stop(&self) -> Option<&Stop> {
        self.stops.get(self.start)
    }

    /// Whether the player has cleared any stop.
    pub(crate) fn is_begun(&self, progress: &Progress) -> bool {
        self.stops.iter().any(|stop| stop.is_cleared(progress))
    }

    /// The stop with this progress key, as its index.
    pub(crate) fn index_of(&self, progress_key: &str) -> Option<usize> {
        let mut stops = self.stops.iter();
        stops.position(|stop| stop.progress_key == progress_key)
    }

    /// Whether the player has cleared the last stop of the main road.
    pub(crate) fn is_finished(&self, progress: &Progress) -> bool {
        let last = self.stops.iter().rfind(|stop| !stop.is_side());
        last.is_some_and(|stop| stop.is_cleared(progress))
    }

    /// The stop of the main road that a side stop branches from. For a main stop it is that stop.
    pub(crate) fn junction_of(&self, index: usize) -> usize {
        let up_to_it = &self.stops[..=index];
        up_to_it
            .iter()
            .rposition(|stop| !stop.is_side())
            .unwrap_or(0)
    }

    /// The first stop of the main road after the one at `index`.
    pub(crate) fn next_main_stop(&self, index: usize) -> Option<usize> {
        (index + 1..self.stops.len()).find(|next| !self.stops[*next].is_side())
    }

    /// The furthest main stop that is open: the one after the last that is cleared, or the start.
    pub(crate) fn newest_stop(&self, progress: &Progress) -> usize {
        let is_done = |stop: &Stop| !stop.is_side() && stop.is_cleared(progress);
        let Some(last_cleared) = self.stops.iter().rposition(is_done) else {
            return self.start;
        };
        let next = self.next_main_stop(last_cleared).unwrap_or(last_cleared);
        next.max(self.start)
    }

    /// How far the player may use each stop.
    pub(crate) fn access(&self, progress: &Progress) -> Vec<StopAccess> {
        let newest = self.newest_stop(progress);
        let flags = self.flags_for_conditions(progress);
        let mut access = Vec::new();
        for (index, stop) in self.stops.iter().enumerate() {
            let junction = self.junction_of(index);
            let has_passed_junction =
                junction < newest || self.stops[junction].is_cleared(progress);
            access.push(match &stop.when {
                None if index <= newest => StopAccess::Open,
                Some(_) if stop.is_cleared(progress) => StopAccess::Open,
                Some(when) if has_passed_junction && when.holds(&flags) => StopAccess::Open,
                Some(_) if has_passed_junction => StopAccess::Shut,
                _ => StopAccess::OutOfReach,
            });
        }
        access
    }

    /// What the conditions of stops and of the shop read: all that has been granted or left by a win, and the pages.
    fn flags_for_conditions(&self, progress: &Progress) -> Flags {
        let mut flags = self.flags_of_purchases(progress);
        for stop in &self.stops {
            if stop.is_cleared(progress) {
                flags.add_all(&stop.grants);
            }
            flags.add_all(&progress.flags_of(&stop.progress_key));
            let pages = progress.pages_of(&stop.progress_key).count() as i32;
            flags.add(PAGES, pages);
            flags.add(&stop.world_pages_flag(), pages);
        }
        flags
    }

    /// The flags that a level starts with whatever has been saved: what the main stops before it grant, and `given`.
    pub(crate) fn fixed_flags(&self, level: &str, given: Option<&GivenFlags>) -> Flags {
        let Some(GivenFlags::Listed(listed)) = given else {
            return self.grants_for(level, |_| given.is_some());
        };
        let is_listed = |voice: Voice| listed.get(voice.name()) > 0;
        let mut flags = self.grants_for(level, |stop| stop.voice.is_some_and(is_listed));
        for (name, count) in listed.iter() {
            let granted = flags.get(name);
            if granted == 0 || granted < count {
                flags.add(name, count.saturating_sub(granted));
            }
        }
        flags
    }

    /// The flags that a player's `progress` gives to a level. One that is no stop gets none.
    pub(crate) fn earned_flags(&self, level: &str, progress: &Progress) -> Flags {
        if self.index_of(level).is_none() {
            return Flags::default();
        }
        let mut flags = self.grants_for(level, |stop| stop.is_cleared(progress));
        flags.add_all(&self.flags_of_purchases(progress));
        for stop in self.levels_before(level) {
            flags.add_all(&progress.flags_of(&stop.progress_key));
        }
        flags
    }

    /// The sum of what the main stops before `level` grant, and the other stops that `also_counts`.
    fn grants_for(&self, level: &str, also_counts: impl Fn(&Stop) -> bool) -> Flags {
        let level_index = self.index_of(level).unwrap_or(0);
        let mut flags = Flags::default();
        for (index, stop) in self.stops.iter().enumerate() {
            let is_on_the_way = index < level_index && !stop.is_side();
            if is_on_the_way || also_counts(stop) {
                flags.add_all(&stop.grants);
            }
        }
        flags
    }

    fn flags_of_purchases(&self, progress: &Progress) -> Flags {
        let mut flags = Flags::default();
        for item in &self.shop {
            let purchase = progress.purchases.get(&item.title);
            if purchase.is_some_and(|purchase| purchase.is_in_use) {
                flags.add_all(&item.grants);
            }
        }
        flags
    }

    /// The coins that the player can spend: the best haul of each level, less what has been bought.
    pub(crate) fn purse(&self, progress: &Progress) -> u32 {
        let mut coins: u32 = 0;
        for stop in &self.stops {
            coins = coins.saturating_add(progress.most_coins_of(&stop.progress_key));
        }
        for purchase in progress.purchases.values() {
            coins = coins.saturating_sub(purchase.price);
        }
        coins
    }

    /// The items that are for sale or have been bought.
    pub(crate) fn items_on_show(&self, progress: &Progress) -> Vec<ShopItem> {
        let flags = self.flags_for_conditions(progress);
        let mut items = self.shop.clone();
        items.retain(|item| {
            let is_for_sale = item.when.as_ref().is_none_or(|when| when.holds(&flags));
            is_for_sale || progress.purchases.contains_key(&item.title)
        });
        items
    }

    /// Whether a world is grey and still, since a voice of it has not been won.
    pub(crate) fn is_asleep(&self, world: &str, progress: &Progress) -> bool {
        let withholds =
            |stop: &Stop| stop.world == world && stop.voice.is_some() && !stop.is_cleared(progress);
        self.worlds_sleep && self.stops.iter().any(withholds)
    }

    /// How many pages have been found in a world.
    pub(crate) fn pages_in(&self, world: &str, progress: &Progress) -> u32 {
        let stops = self.stops.iter().filter(|stop| stop.world == world);
        stops
            .map(|stop| progress.pages_of(&stop.progress_key).count())
            .sum()
    }

    /// The stop that is next to `from` on the way to `to`.
    pub(crate) fn step_towards(&self, from: usize, to: usize) -> usize {
        if from == to {
            return to;
        }
        let junction = self.junction_of(to);
        if self.stops[from].is_side() {
            self.junction_of(from)
        } else if from > junction {
            self.junction_of(from - 1)
        } else if from < junction {
            self.next_main_stop(from).unwrap_or(to)
        } else {
            to
        }
    }

    /// The levels that come before the one with this progress key, each once. None come before one that is no stop.
    pub(crate) fn levels_before(&self, progress_key: &str) -> Vec<&Stop> {
        let mut levels: Vec<&Stop> = Vec::new();
        for stop in &self.stops {
            if stop.progress_key == progress_key {
                return levels;
            }
            let is_listed = levels
                .iter()
                .any(|level| level.progress_key == stop.progress_key);
            if !stop.is_song && !is_listed {
                levels.push(stop);
            }
        }
        Vec::new()
    }

    /// The voices that are heard in levels: all but those that are still to be won.
    pub(crate) fn voices_heard(&self, progress: &Progress) -> Voices {
        let mut heard = Voices::only(Voice::Clock);
        for voice in Voice::WON {
            let withholds = |stop: &Stop| stop.voice == Some(voice) && !stop.is_cleared(progress);
            if !self.stops.iter().any(withholds) {
                heard = heard.with(voice);
            }
        }
        heard
    }
}
