//! Finds the hint for one layer, tile or object.
//!
//! Each is read in the same order, and the first answer is used: the lists in the settings, a `role` property, and
//! then other games' words.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hint::{HintId, HintTable, HintTarget, RoleHint};
use super::layer_names::{hint_from_layer_name, layer_and_groups, layer_site};
use super::list_index::ListIndex;
use super::word_hints::{WordUse, hint_from_word, name_says_more, property_word, word_meaning};
use crate::base::{Diagnostic, did_you_mean};
use crate::content::model::map::{FlatLayer, Layer, Map, MapObject, Properties, Tile, Tileset};
use crate::tools::import::links::MapLink;
use crate::tools::import::names::file_stem;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, NameMeaning, NameSite, PORTAL};
use crate::tools::import::role::{Confidence, Role, spells};
use crate::tools::import::settings::ListEntry;

/// A name that the map uses, and where.
pub(crate) struct SeenName<'a> {
    pub name: &'a str,
    pub site: NameSite,
}

/// Makes hints. Things that share a word share one hint, so each word is looked up only once.
pub(crate) struct HintReader<'a, 's> {
    map: &'a Map,
    is_foreign: bool,
    lists: ListIndex<'s>,
    /// The classes that the map's sidecars define, each with its hint once it has been met.
    own_classes: Vec<(&'static str, Option<HintId>)>,
    entry_hints: FxHashMap<(usize, HintTarget), HintId>,
    word_hints: FxHashMap<(HintTarget, WordUse, &'a str), Option<HintId>>,
    unknown_roles: FxHashSet<&'a str>,
    /// For each list entry, whether something in the map has matched it.
    pub matched_entries: Vec<bool>,
    pub hints: HintTable,
    pub seen_names: Vec<SeenName<'a>>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a, 's> HintReader<'a, 's> {
    pub(crate) fn new(
        map: &'a Map,
        is_foreign: bool,
        list_entries: &'s [ListEntry<'s>],
        own_classes: &[&'static str],
    ) -> Self {
        Self {
            map,
            is_foreign,
            lists: ListIndex::new(list_entries),
            own_classes: own_classes.iter().map(|&name| (name, None)).collect(),
            entry_hints: FxHashMap::default(),
            word_hints: FxHashMap::default(),
            unknown_roles: FxHashSet::default(),
            matched_entries: vec![false; list_entries.len()],
            hints: HintTable::default(),
            seen_names: Vec::new(),
            diagnostics: Vec::new(),
        }
    }

    /// Each layer gets a hint of its own, which later passes can correct without changing another layer.
    pub(crate) fn read_layer(&mut self, flat: &FlatLayer<'a>) -> Option<HintId> {
        for layer in layer_and_groups(flat) {
            self.seen_names.push(SeenName {
                name: &layer.name,
                site: layer_site(flat.layer),
            });
        }
        let hint = match self.layer_list_or_property(flat) {
            Some(id) => {
                let shared = &self.hints[id];
                RoleHint::for_layer(flat.layer, shared.meaning, shared.evidence.clone())
            }
            None => hint_from_layer_name(flat, self.is_foreign)?,
        };
        Some(self.hints.add(hint))
    }

    pub(crate) fn read_tile(&mut self, tile: Tile<'a>) -> Option<HintId> {
        let target = HintTarget::Tiles;
        let place = || format!("tileset '{}', tile {}", tile.tileset.name, tile.id);
        let class_use = if tile.tileset.class == Tileset::INT_GRID {
            WordUse::GridValue
        } else {
            WordUse::Class
        };
        let entry = self.lists.find_tile(tile);
        entry
            .map(|index| self.match_entry(index, target))
            .or_else(|| self.role_property(tile.properties(), target, place))
            .or_else(|| self.word(tile.class(), class_use, target))
            .or_else(|| self.other_properties(tile.properties(), target))
            .or_else(|| self.other_properties(&tile.tileset.properties, target))
    }

    pub(crate) fn read_object(&mut self, object: &'a MapObject, layer: &Layer) -> Option<HintId> {
        let target = HintTarget::Objects;
        let place = || format!("{}, {}", layer.label(), object.label());
        let name_use = if object.class.is_empty() {
            WordUse::Name
        } else {
            WordUse::NameBesideClass
        };
        let entry = self.lists.find_object(object);
        let mut by_words = entry
            .map(|index| self.match_entry(index, target))
            .or_else(|| self.role_property(&object.properties, target, place))
            .or_else(|| self.word(&object.class, WordUse::Class, target));
        match by_words {
            None => by_words = self.word(&object.name, name_use, target),
            Some(class) if self.is_foreign && self.hints[class].is_guess() => {
                if let Some(name) = self.word(&object.name, name_use, target)
                    && name_says_more(self.hints[name].meaning, self.hints[class].meaning, object)
                {
                    by_words = Some(name);
                }
            }
            Some(_) => {}
        }
        let is_firm = |meaning: NameMeaning| {
            meaning.confidence > Confidence::Weak || meaning.role == Role::Actor(GOAL)
        };
        if by_words.is_some_and(|id| is_firm(self.hints[id].meaning)) {
            return by_words;
        }
        self.other_properties(&object.properties, target)
            .or(by_words)
    }

    /// The hint for an object that names another map, given those of its own words and of its layer.
    pub(crate) fn read_link(
        &mut self,
        link: &MapLink,
        own_hint: Option<HintId>,
        layer_hint: Option<HintId>,
    ) -> Option<HintId> {
        let is_goal = |id: &HintId| self.hints[*id].meaning.role == Role::Actor(GOAL);
        if let Some(id) = own_hint.or(layer_hint.filter(is_goal)) {
            let own = self.hints[id].meaning;
            let is_kept = match own.role {
                Role::Start => true,
                _ if link.is_arrival => false,
                Role::Actor(DOOR | GOAL | PORTAL) => true,
                // A wall that is called `house` is no door to the map of that name.
                _ => !link.is_sure && own.confidence > Confidence::Weak,
            };
            let is_from_a_sidecar = self.own_classes.iter().any(|&(_, hint)| hint == Some(id));
            if is_kept || is_from_a_sidecar || own.confidence >= Confidence::Listed {
                return own_hint;
            }
        }
        let role = if link.is_arrival {
            Role::Ignore
        } else {
            Role::Actor(PORTAL)
        };
        let meaning = NameMeaning::in_both_views(role, Confidence::Strong);
        let name = file_stem(&link.map);
        let hint = hint_from_word(&name, WordUse::Name, HintTarget::Objects, meaning);
        Some(self.hints.add(hint))
    }

    fn layer_list_or_property(&mut self, flat: &FlatLayer<'a>) -> Option<HintId> {
        let target = HintTarget::Layer;
        for layer in layer_and_groups(flat) {
            if let Some(index) = self.lists.find_layer(self.map, layer) {
                return Some(self.match_entry(index, target));
            }
        }
        for layer in layer_and_groups(flat) {
            if let Some(id) = self.role_property(&layer.properties, target, || layer.label()) {
                return Some(id);
            }
        }
        self.other_properties(&flat.layer.properties, target)
    }

    /// Notes that a list entry has matched something, and gives its hint.
    fn match_entry(&mut self, index: usize, target: HintTarget) -> HintId {
        self.matched_entries[index] = true;
        if let Some(&id) = self.entry_hints.get(&(index, target)) {
            return id;
        }
        let entry = &self.lists.entries[index];
        let confidence = match entry.table {
            Some(_) => Confidence::Assigned,
            None => Confidence::Listed,
        };
        let meaning = NameMeaning::in_both_views(entry.role, confidence);
        let hint = hint_from_word(&entry.name, WordUse::Name, target, meaning);
        let id = self.hints.add(hint);
        self.entry_hints.insert((index, target), id);
        id
    }

    /// An unknown role is reported where it is first met.
    fn role_property(
        &mut self,
        properties: &'a Properties,
        target: HintTarget,
        place: impl FnOnce() -> String,
    ) -> Option<HintId> {
        let word = properties.get("role")?.as_str()?;
        if word.trim().is_empty() {
            return None;
        }
        let id = self.word(word, WordUse::Role, target);
        if id.is_none() && self.unknown_roles.insert(word) {
            let suggestion = did_you_mean(word, Role::words());
            let warning = Diagnostic::warning(format!("unknown role '{word}'{suggestion}"));
            let warning = warning.in_file(&self.map.path).at_part(place());
            self.diagnostics.push(warning);
        }
        id
    }

    /// A specific property, such as `isSpike`, wins over a general one, such as `collides`. One that is false
    /// comes last.
    fn other_properties(
        &mut self,
        properties: &'a Properties,
        target: HintTarget,
    ) -> Option<HintId> {
        let mut general = None;
        let mut denial = None;
        for (name, value) in properties.iter() {
            let Some((word, word_use)) = property_word(name, value, target) else {
                continue;
            };
            let Some(id) = self.word(word, word_use, target) else {
                continue;
            };
            match self.hints[id].meaning.role {
                _ if word_use == WordUse::FalseFlag => denial = Some(id),
                Role::Solid | Role::Water | Role::Background => general = general.or(Some(id)),
                _ => return Some(id),
            }
        }
        general.or(denial)
    }

    fn own_class(&mut self, word: &str, target: HintTarget) -> Option<HintId> {
        if self.own_classes.is_empty() {
            return None;
        }
        let typed = word.trim().to_lowercase();
        let (name, id) = self
            .own_classes
            .iter_mut()
            .find(|(name, _)| spells(&typed, name))?;
        let meaning = NameMeaning::in_both_views(Role::Actor(name), Confidence::Stated);
        let add_hint = || {
            self.hints
                .add(hint_from_word(word, WordUse::Class, target, meaning))
        };
        Some(*id.get_or_insert_with(add_hint))
    }

    fn word(&mut self, word: &'a str, word_use: WordUse, target: HintTarget) -> Option<HintId> {
        // A class that changes a built-in one of its name does not take over that name's role, as `hazard` has.
        let is_built_in_role = word_use == WordUse::Role && Role::from_word(word).is_some();
        if matches!(word_use, WordUse::Class | WordUse::Name | WordUse::Role)
            && !is_built_in_role
            && let Some(id) = self.own_class(word, target)
        {
            return Some(id);
        }
        // Without its number, `coin_17` is looked up once for all the coins.
        let stem = word.trim_end_matches(|c: char| matches!(c, '0'..='9' | ' ' | '_' | '-' | '#'));
        if stem.is_empty() {
            return None;
        }
        if let Some(&known) = self.word_hints.get(&(target, word_use, stem)) {
            return known;
        }
        if !matches!(word_use, WordUse::NameBesideClass | WordUse::FalseFlag) {
            self.seen_names.push(SeenName {
                name: stem,
                site: word_use.site(),
            });
        }
        let mut id = None;
        if let Some(meaning) = word_meaning(stem, word_use, self.is_foreign) {
            let hint = hint_from_word(word, word_use, target, meaning);
            id = Some(self.hints.add(hint));
        }
        self.word_hints.insert((target, word_use, stem), id);
        id
    }
}
