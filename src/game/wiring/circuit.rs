//! How the objects of one room are wired. It never changes during play.

use std::collections::BTreeSet;

use crate::content::model::flags::{COINS, ENEMIES, Flags, all_of, missing};
use crate::content::model::flags::{Condition, FlagRange, FlagSetting, Truth};

/// An object that sets flags while it is on, or a page of dialogue that does once it has been read.
#[derive(Clone, Debug)]
pub(crate) struct FlagSource {
    /// The object's index.
    pub index: u32,
    /// The page's number, and the condition on which it is shown.
    pub page: Option<(u32, Condition)>,
    pub settings: Vec<FlagSetting>,
    /// Whether it goes on and off with the beat, whatever the hero does.
    pub follows_beat: bool,
}

/// The condition of one object.
#[derive(Clone, Debug)]
pub(crate) struct Gate {
    /// The object's index.
    pub index: u32,
    pub condition: Condition,
    /// Whether the object is gone while the condition fails. If not, its class acts on it, as a door does.
    pub hides: bool,
}

/// An object of the class `page`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedPage {
    /// The object's index.
    pub index: u32,
    /// Which of its level's pages it is.
    pub number: u8,
}

/// A move that the hero has while a condition holds.
#[derive(Clone, Debug)]
pub(crate) struct ConditionalMove {
    /// The name of the hero's setting.
    pub name: &'static str,
    pub condition: Condition,
}

/// The sources and the gates of a room, each in the order of their objects.
#[derive(Clone, Debug, Default)]
pub(crate) struct Circuit {
    pub sources: Vec<FlagSource>,
    pub gates: Vec<Gate>,
    /// The conditions of pages of dialogue, each with its object's index.
    pub page_conditions: Vec<(u32, Condition)>,
    /// The objects of the class `page`.
    pub music_pages: Vec<PlacedPage>,
    pub moves: Vec<ConditionalMove>,
    /// The counts while every source is off.
    pub base: Flags,
    /// Whether a condition reads the count of enemies.
    pub counts_enemies: bool,
}

impl Circuit {
    pub(crate) fn is_empty(&self) -> bool {
        self.sources.is_empty()
            && self.gates.is_empty()
            && self.page_conditions.is_empty()
            && self.moves.is_empty()
    }

    /// The least and the most that flags add to the hero's setting of this name, if each is within `range_of`.
    pub(crate) fn added_to_stat(
        &self,
        name: &str,
        range_of: &impl Fn(&str) -> FlagRange,
    ) -> FlagRange {
        let (min, max) = range_of(name);
        let truth = match self.moves.iter().find(|granted| granted.name == name) {
            Some(granted) => granted.condition.truth(range_of),
            None => Truth::No,
        };
        let least = min.saturating_add((truth == Truth::Yes).into());
        let most = max.saturating_add((truth != Truth::No).into());
        (least, most)
    }

    /// The place in [`Self::gates`] of an object's gate.
    pub(crate) fn gate_number(&self, index: u32) -> Option<usize> {
        let found = self.gates.binary_search_by_key(&index, |gate| gate.index);
        found.ok()
    }

    /// The sources that belong to an object.
    pub(crate) fn sources_of(&self, index: u32) -> &[FlagSource] {
        let first = self.sources.partition_point(|source| source.index < index);
        let end = self.sources.partition_point(|source| source.index <= index);
        &self.sources[first..end]
    }

    /// Every condition, with its object's index.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = (u32, &Condition)> {
        let of_gates = self.gates.iter().map(|gate| (gate.index, &gate.condition));
        let of_pages = self.page_conditions.iter();
        of_gates.chain(of_pages.map(|(index, condition)| (*index, condition)))
    }

    /// The flags that its conditions read.
    pub(crate) fn names_read(&self) -> BTreeSet<String> {
        let of_objects = self.conditions().map(|(_, condition)| condition);
        let of_moves = self.moves.iter().map(|granted| &granted.condition);
        let names = of_objects.chain(of_moves).flat_map(Condition::names);
        names.map(str::to_owned).collect()
    }

    /// The flags that its sources set.
    pub(crate) fn names_set(&self) -> BTreeSet<String> {
        let settings = self.sources.iter().flat_map(|source| &source.settings);
        settings.map(|setting| setting.name.clone()).collect()
    }

    /// Call this once every object is in it. For each `all NAME`, the sources of that flag then count down to 0.
    pub(crate) fn finish(&mut self) {
        let names_read = self.names_read();
        self.counts_enemies = names_read.contains(ENEMIES);
        for source in &mut self.sources {
            let mut countdowns = Vec::new();
            for setting in &source.settings {
                let name = missing(&setting.name);
                if setting.name != COINS && names_read.contains(&name) {
                    self.base.add(&name, 1);
                    countdowns.push(FlagSetting { name, amount: -1 });
                }
            }
            source.settings.extend(countdowns);
        }
        // With no sources there is nothing to finish, and a misspelt name must not open a door.
        for name in &names_read {
            let is_countdown = all_of(name).is_some_and(|counted| counted != COINS);
            if is_countdown && self.base.get(name) == 0 {
                self.base.add(name, 1);
            }
        }
    }
}
