//! Finds flags that nothing sets, and flags that nothing reads.

use std::collections::BTreeSet;

use super::level_links::FlagNames;
use crate::base::{Diagnostic, Place, did_you_mean};
use crate::content::model::pages::page_of_flag;
use crate::game::wiring::{COMPASS, all_of, is_own_counter, is_private, missing};
use crate::game::{HeroStats, Level};

/// The mistakes in a level's flags, each name once. `names` are those of the whole game.
pub(crate) fn find(level: &Level, names: &FlagNames) -> Vec<Diagnostic> {
    let circuit = level.wiring().circuit();
    let set_here = circuit.names_set();
    let mut reported = BTreeSet::new();
    let mut found = Vec::new();
    for (index, condition) in circuit.conditions() {
        for name in condition.names() {
            let message = match all_of(name) {
                Some(counted) if is_own_counter(counted) || set_here.contains(counted) => continue,
                Some(counted) => format!(
                    "'all {counted}' counts the objects of this room that set '{counted}', and there are none{}",
                    suggest(counted, &set_here)
                ),
                None if is_private(name) || is_own_counter(name) || names.set.contains(name) => {
                    continue;
                }
                None => format!(
                    "nothing sets the flag '{name}'{}",
                    suggest(name, &names.set)
                ),
            };
            if reported.insert(name) {
                found.push(Diagnostic::error(message).at(place_of(level, index)));
            }
        }
    }
    for source in &circuit.sources {
        for name in source.settings.iter().map(|setting| setting.name.as_str()) {
            let is_read = is_private(name)
                || is_own_counter(name)
                || page_of_flag(name).is_some()
                || name == COMPASS
                || HeroStats::NAMES.contains(&name)
                || names.read.contains(name)
                || circuit.base.get(&missing(name)) > 0;
            if !is_read && reported.insert(name) {
                let known = names
                    .read
                    .iter()
                    .map(String::as_str)
                    .chain(HeroStats::NAMES);
                let hint = did_you_mean(name, known.filter(|known| !is_private(known)));
                let warning = Diagnostic::warning(format!("nothing reads the flag '{name}'{hint}"));
                found.push(warning.at(place_of(level, source.index)));
            }
        }
    }
    found
}

/// Where a designer finds the object with this index.
pub(crate) fn place_of(level: &Level, index: u32) -> Place {
    match level.spawns().nth(index as usize) {
        Some(spawn) => level.plan().place(spawn),
        None => Place::Whole,
    }
}

fn suggest(typed: &str, names: &BTreeSet<String>) -> String {
    let known = names.iter().map(String::as_str);
    did_you_mean(typed, known.filter(|name| !is_private(name)))
}
