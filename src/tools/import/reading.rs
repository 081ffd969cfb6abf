//! Reads one layer, tile or object: what it is for, and why we think so.

use rustc_hash::FxHashMap;

use super::role::{Role, Trust};
use super::rules::{self, Meaning, Seen};
use super::settings::Listed;
use super::words::Words;
use crate::base::{Diagnostic, nearest_word};
use crate::content::model::map::{Cells, FlatLayer, Map, MapObject, Properties, Tile, Value};

/// Which tiles of a layer a [`Reading`] of that layer is about.
#[derive(Clone, Debug, Default)]
pub enum Filter {
    #[default]
    All,
    /// All but these numbers, in order.
    Except(Vec<u32>),
    /// These numbers, in order.
    Only(Vec<u32>),
    /// Those that have collision shapes.
    Shaped,
}

/// One conclusion about a layer, or about all tiles or objects that share a name.
#[derive(Clone, Debug)]
pub struct Reading {
    pub meaning: Meaning,
    /// What it is about: `layer 'walls'`.
    pub subject: String,
    /// Why: `by its name`.
    pub evidence: String,
    /// What a sidecar's list would call it.
    pub handle: String,
    /// Whether it is about a whole layer or a kind of tile, rather than some objects.
    pub is_broad: bool,
    pub filter: Filter,
}

/// A place in [`Reader::readings`].
pub type ReadingId = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Layer,
    Tiles,
    Objects,
}

/// How a name came to be looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Clue {
    Class,
    /// A name beside a class counts only as a whole.
    SecondName,
    Name,
    Flag,
    /// A property such as `walkable` that is false.
    Shut,
    Role,
}

/// Applies the settings and the rules to names, each name once.
pub struct Reader<'a> {
    map: &'a Map,
    listed: &'a [Listed<'a>],
    by_name: FxHashMap<String, usize>,
    known: FxHashMap<(Owner, Clue, &'a str), Option<ReadingId>>,
    from_lists: FxHashMap<(usize, Owner), ReadingId>,
    /// Which of the listed names were met.
    pub met: Vec<bool>,
    pub readings: Vec<Reading>,
    /// Every name that was looked up, in order.
    pub vocabulary: Vec<(&'a str, Seen)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn new(map: &'a Map, listed: &'a [Listed<'a>]) -> Self {
        Self {
            map,
            listed,
            by_name: listed
                .iter()
                .enumerate()
                .rev()
                .map(|(index, item)| (item.name.to_lowercase(), index))
                .collect(),
            known: FxHashMap::default(),
            from_lists: FxHashMap::default(),
            met: vec![false; listed.len()],
            readings: Vec::new(),
            vocabulary: Vec::new(),
            diagnostics: Vec::new(),
        }
    }

    /// A layer is read by its own settings and name first, then by those of its groups, innermost first.
    pub fn layer(&mut self, flat: &FlatLayer<'a>) -> Option<ReadingId> {
        let seen = if flat.layer.cells().is_some() {
            Seen::TILES
        } else {
            Seen::OBJECTS
        };
        let line = || {
            [flat.layer]
                .into_iter()
                .chain(flat.groups.iter().rev().copied())
        };
        self.vocabulary
            .extend(line().map(|layer| (layer.name.as_str(), seen)));
        let shared = line()
            .find_map(|layer| self.listed_name(&layer.name, Owner::Layer))
            .or_else(|| {
                line().find_map(|layer| {
                    self.stated(&layer.properties, Owner::Layer, || layer.label())
                })
            });
        let shared = shared.or_else(|| self.flagged(&flat.layer.properties, Owner::Layer));
        let (subject, handle) = (flat.layer.label(), flat.layer.name.to_string());
        let reading = match shared {
            Some(id) => Reading {
                subject,
                handle,
                ..self.readings[id as usize].clone()
            },
            None => {
                let names = line().flat_map(|layer| [(&layer.class, layer), (&layer.name, layer)]);
                let mut names = names.filter(|(name, _)| !name.is_empty());
                let (meaning, name, holder) = names.find_map(|(name, holder)| {
                    Some((rules::meaning(&Words::of(name), seen)?, name, holder))
                })?;
                let is_denied = |(key, value): (&str, &Value)| {
                    value.as_bool() == Some(false)
                        && rules::meaning(&Words::of(key), Seen::FLAG)
                            .is_some_and(|flag| flag.role == meaning.role)
                };
                if flat.layer.properties.iter().any(is_denied) {
                    return None;
                }
                let evidence = match (std::ptr::eq(holder, flat.layer), *name == holder.name) {
                    (true, true) => "by its name".to_owned(),
                    (true, false) => format!("by its class '{name}'"),
                    (false, _) => format!("by its group '{name}'"),
                };
                // `Spawnpoints` holds all sorts of things, and a tile layer `Player` is often just the one at the hero's depth.
                let count = || {
                    flat.layer
                        .cells()
                        .map_or(flat.layer.object_list().len(), Cells::count)
                };
                let trust = if meaning.role == Role::Start && count() > 1 {
                    Trust::Weak
                } else {
                    meaning.trust
                };
                Reading {
                    meaning: Meaning { trust, ..meaning },
                    subject,
                    evidence,
                    handle,
                    is_broad: true,
                    filter: Filter::All,
                }
            }
        };
        Some(self.add(reading))
    }

    pub fn tile(&mut self, tile: Tile<'a>) -> Option<ReadingId> {
        let number = tile.tileset.first_gid.saturating_add(tile.id);
        let place = || format!("tileset '{}', tile {}", tile.tileset.name, tile.id);
        self.listed_tile(number)
            .or_else(|| self.listed_name(tile.class(), Owner::Tiles))
            .or_else(|| self.listed_flag(tile.properties(), Owner::Tiles))
            .or_else(|| self.stated(tile.properties(), Owner::Tiles, place))
            .or_else(|| self.named(Owner::Tiles, Clue::Class, tile.class()))
            .or_else(|| self.flagged(tile.properties(), Owner::Tiles))
            .or_else(|| self.flagged(&tile.tileset.properties, Owner::Tiles))
    }

    pub fn object(&mut self, object: &'a MapObject, flat: &FlatLayer<'_>) -> Option<ReadingId> {
        let owner = Owner::Objects;
        if !self.listed.is_empty() {
            let listed = self
                .listed_name(&object.name, owner)
                .or_else(|| self.listed_name(&object.class, owner))
                .or_else(|| self.listed_tile(object.gid.number()))
                .or_else(|| self.listed_flag(&object.properties, owner));
            if listed.is_some() {
                return listed;
            }
        }
        let name = if object.class.is_empty() {
            Clue::Name
        } else {
            Clue::SecondName
        };
        self.stated(&object.properties, owner, || {
            format!("{}, {}", flat.layer.label(), object.label())
        })
        .or_else(|| self.named(owner, Clue::Class, &object.class))
        .or_else(|| self.named(owner, name, &object.name))
        .or_else(|| self.flagged(&object.properties, owner))
    }

    pub fn add(&mut self, reading: Reading) -> ReadingId {
        self.readings.push(reading);
        self.readings.len() as ReadingId - 1
    }

    fn listed_name(&mut self, name: &str, owner: Owner) -> Option<ReadingId> {
        if self.by_name.is_empty() || name.is_empty() {
            return None;
        }
        let index = *self.by_name.get(&name.trim().to_lowercase())?;
        Some(self.of_list(index, owner))
    }

    fn listed_flag(&mut self, properties: &Properties, owner: Owner) -> Option<ReadingId> {
        let mut flags = properties
            .iter()
            .filter(|(_, value)| value.as_bool() == Some(true));
        flags.find_map(|(name, _)| self.listed_name(name, owner))
    }

    fn listed_tile(&mut self, number: u32) -> Option<ReadingId> {
        let holds = |item: &Listed<'_>| {
            item.tiles
                .as_ref()
                .is_some_and(|tiles| tiles.contains(&number))
        };
        let index = self.listed.iter().position(holds)?;
        Some(self.of_list(index, Owner::Tiles))
    }

    fn of_list(&mut self, index: usize, owner: Owner) -> ReadingId {
        self.met[index] = true;
        if let Some(&id) = self.from_lists.get(&(index, owner)) {
            return id;
        }
        let Listed { role, name, .. } = &self.listed[index];
        let meaning = Meaning {
            role: *role,
            trust: Trust::Listed,
            only: None,
        };
        let id = self.add(reading(meaning, owner, Clue::Name, name));
        self.from_lists.insert((index, owner), id);
        id
    }

    fn stated(
        &mut self,
        properties: &'a Properties,
        owner: Owner,
        place: impl FnOnce() -> String,
    ) -> Option<ReadingId> {
        let word = properties
            .get("role")?
            .as_str()
            .filter(|word| !word.trim().is_empty())?;
        let is_new = !self.known.contains_key(&(owner, Clue::Role, word));
        let id = self.named(owner, Clue::Role, word);
        if id.is_none() && is_new {
            let hint =
                nearest_word(word, Role::words()).map(|near| format!("; did you mean '{near}'?"));
            let warning =
                Diagnostic::warning(format!("unknown role '{word}'{}", hint.unwrap_or_default()));
            self.diagnostics
                .push(warning.in_file(&self.map.path).at_part(place()));
        }
        id
    }

    /// A telling role, such as `isSpike`, comes before a solid one, such as `collides`.
    fn flagged(&mut self, properties: &'a Properties, owner: Owner) -> Option<ReadingId> {
        let mut solid = None;
        for (name, value) in properties.iter() {
            let is_among =
                |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
            let id = match (value.as_bool(), value.as_str()) {
                (Some(false), _) | (_, Some("")) if is_among(&rules::OPEN_PROPERTIES) => {
                    self.named(owner, Clue::Shut, name)
                }
                (_, Some("static")) if is_among(&["bodyType"]) => {
                    self.named(owner, Clue::Shut, name)
                }
                (_, Some(script)) if script.starts_with(rules::TELEPORT_SCRIPT) => {
                    self.named(owner, Clue::Flag, rules::TELEPORT_SCRIPT.trim())
                }
                (Some(true), _) if is_flag(value) => self.named(owner, Clue::Flag, name),
                (None, Some(kind)) if is_among(&rules::KIND_PROPERTIES) => {
                    self.named(owner, Clue::Name, kind)
                }
                (_, Some("")) if owner == Owner::Tiles => self.named(owner, Clue::Flag, name),
                _ => None,
            };
            match id.map(|id| self.readings[id as usize].meaning.role) {
                Some(Role::Solid | Role::Water | Role::Background) => solid = solid.or(id),
                Some(_) => return id,
                None => {}
            }
        }
        solid
    }

    fn named(&mut self, owner: Owner, clue: Clue, name: &'a str) -> Option<ReadingId> {
        // `coin_17` is read once for all the coins.
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || " _-#".contains(c));
        if stem.is_empty() {
            return None;
        }
        if let Some(&known) = self.known.get(&(owner, clue, stem)) {
            return known;
        }
        let stated = |role: Role| Meaning {
            role,
            trust: Trust::Stated,
            only: None,
        };
        let seen = if matches!(clue, Clue::Flag | Clue::Shut) {
            Seen::FLAG
        } else {
            Seen::KIND
        };
        let by_words = |most| rules::meaning(&Words::of_at_most(stem, most), seen);
        let meaning = match clue {
            Clue::Role => Role::named(stem).map(stated),
            Clue::Class => Role::of_class(stem).map(stated).or_else(|| by_words(4)),
            Clue::Name | Clue::Flag => by_words(3),
            Clue::SecondName => by_words(1),
            Clue::Shut => Some(Meaning {
                role: Role::Solid,
                trust: Trust::Strong,
                only: None,
            }),
        };
        if clue != Clue::SecondName {
            self.vocabulary.push((stem, seen));
        }
        let id = meaning.map(|meaning| self.add(reading(meaning, owner, clue, name)));
        self.known.insert((owner, clue, stem), id);
        id
    }
}

/// `damage = 3` and `coins = 5` are amounts, not answers.
fn is_flag(value: &Value) -> bool {
    value.as_float().is_none_or(|number| number == 1.0)
}

fn reading(meaning: Meaning, owner: Owner, clue: Clue, name: &str) -> Reading {
    let (things, their) = match owner {
        Owner::Layer => ("layers", "its"),
        Owner::Tiles => ("tiles", "their"),
        Owner::Objects => ("objects", "their"),
    };
    let (subject, evidence) = match clue {
        Clue::Class => (
            format!("{things} of class '{name}'"),
            "by that word".to_owned(),
        ),
        Clue::Name | Clue::SecondName if owner != Owner::Layer => (
            format!("{things} named '{name}'"),
            "by that word".to_owned(),
        ),
        _ if owner == Owner::Layer => (String::new(), format!("by {their} property '{name}'")),
        _ => (
            format!("{things} with the property '{name}'"),
            format!("by {their} property"),
        ),
    };
    let handle = name.to_owned();
    Reading {
        meaning,
        subject,
        evidence,
        handle,
        is_broad: owner != Owner::Objects,
        filter: Filter::All,
    }
}
