//! What the wiring of a game's levels says about the flags that they pass on to later ones.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::gates::FlagRanges;
use crate::content::model::pages::PageSet;
use crate::game::HeroStats;
use crate::game::wiring::{Circuit, Condition, FlagSetting, Flags, is_own_counter, is_private};

/// The flags that the hero brings into a level.
pub(crate) struct CarriedFlags {
    /// What one way through the earlier levels leaves. The search plays with these.
    pub found: Flags,
    /// What any way through them may leave. The proof allows for all of that.
    pub possible: FlagRanges,
}

impl CarriedFlags {
    /// These flags, with no others possible.
    pub(crate) fn exactly(found: Flags) -> Self {
        Self {
            possible: FlagRanges::exactly(&found),
            found,
        }
    }
}

/// The wiring of one level of a game, through all of its rooms.
pub(crate) struct LevelCircuits(pub Vec<Arc<Circuit>>);

impl LevelCircuits {
    /// What its objects may add to the flags of later levels.
    pub(crate) fn lasting_settings(&self) -> impl Iterator<Item = &FlagSetting> {
        let sources = self.0.iter().flat_map(|circuit| &circuit.sources);
        let settings = sources.flat_map(|source| &source.settings);
        settings.filter(|setting| !is_private(&setting.name) && !is_own_counter(&setting.name))
    }

    /// The pages in all of its rooms.
    pub(crate) fn pages(&self) -> PageSet {
        let pages = self.0.iter().flat_map(|circuit| &circuit.music_pages);
        pages.map(|page| page.number).collect()
    }

    /// The flags that can change how it plays: those that it reads, and the hero's stats.
    pub(crate) fn names_that_matter(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::from(HeroStats::NAMES.map(str::to_owned));
        for circuit in &self.0 {
            names.extend(circuit.names_read());
        }
        names
    }

    /// Raises `needs` to the counts that its conditions wait for. The hero may need any stat, and all there is of it.
    pub(crate) fn add_needs(&self, needs: &mut Flags) {
        for name in HeroStats::NAMES {
            raise(needs, name, i32::MAX);
        }
        for circuit in &self.0 {
            for (_, condition) in circuit.conditions() {
                add_needs_of(condition, needs);
            }
            for granted in &circuit.moves {
                add_needs_of(&granted.condition, needs);
            }
        }
    }

    /// As much of `needs` as its objects can give.
    pub(crate) fn share_of(&self, needs: &Flags) -> Flags {
        let mut share = Flags::default();
        for setting in self.lasting_settings() {
            let still_needed = needs.get(&setting.name) - share.get(&setting.name);
            share.add(&setting.name, setting.amount.clamp(0, still_needed));
        }
        share
    }
}

fn add_needs_of(condition: &Condition, needs: &mut Flags) {
    match condition {
        Condition::Within(name, (least, _)) => raise(needs, name, *least),
        // `not alarm` is met by leaving the flag alone.
        Condition::Not(_) => {}
        Condition::And(parts) | Condition::Or(parts) => {
            for part in parts {
                add_needs_of(part, needs);
            }
        }
    }
}

fn raise(flags: &mut Flags, name: &str, least: i32) {
    let count = flags.get(name);
    if count < least {
        flags.add(name, least - count);
    }
}
