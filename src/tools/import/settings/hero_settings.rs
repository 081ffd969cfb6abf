//! Reads the `[hero]` tables of a level's sidecars, and map properties such as `hero.air_jumps`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeInclusive;

use super::origin::SettingsFile;
use crate::base::{Diagnostic, IVec2, Place, did_you_mean};
use crate::content::model::map::{Map, Properties, Sidecar, Value};
use crate::game::HeroStats;
use crate::game::plan::parse_size;
use crate::game::wiring::{Condition, ConditionalMove};

pub(super) const HERO_KEY: &str = "hero";
const PREFIX: &str = "hero.";
const HIT_BOX: &str = "hit_box";
/// The sheet is chosen with the rest of the art, and not here.
const SPRITE: &str = "sprite";
const MOVE_RANGE: RangeInclusive<i32> = 0..=1;
const HIT_BOX_SIDES: RangeInclusive<i32> = 4..=128;

/// Whether a key at the top of a file is about the hero.
pub(super) fn is_hero_key(key: &str) -> bool {
    key == HERO_KEY || key.starts_with(PREFIX)
}

/// What the designer has said about the hero.
#[derive(Debug, Default)]
pub(crate) struct HeroSettings {
    /// In pixels on 16 px tiles.
    pub hit_box: Option<IVec2>,
    pub conditional_moves: Vec<ConditionalMove>,
    /// The stats that are set, by name.
    values: BTreeMap<&'static str, i32>,
}

impl HeroSettings {
    /// Each key comes from the nearest place that has it: the level's own sidecar, its map, then the folders above.
    pub(super) fn read(map: &Map, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let is_own =
            |sidecar: &&Sidecar| SettingsFile::from_sidecar(&sidecar.path) == SettingsFile::Sidecar;
        let (own, of_folders): (Vec<_>, Vec<_>) = map.sidecars.iter().partition(is_own);
        let mut settings = Self::default();
        for sidecar in own {
            settings.read_sidecar(sidecar, diagnostics);
        }
        for (key, value) in hero_values(&map.properties) {
            if let Err(diagnostic) = settings.set(key, value) {
                let place = Place::Named(format!("map property '{PREFIX}{key}'"));
                diagnostics.push(diagnostic.in_file(&map.path).at(place));
            }
        }
        for sidecar in of_folders {
            settings.read_sidecar(sidecar, diagnostics);
        }
        settings
    }

    pub(crate) fn stats(&self) -> HeroStats {
        HeroStats::DEFAULT.map(|name, default| self.values.get(name).copied().unwrap_or(default))
    }

    /// Whether the designer has said how high the hero gets, so that this is not to be guessed.
    pub(crate) fn states_its_jump(&self) -> bool {
        let names = ["jump_height", "air_jumps", "wall_jump"];
        names.iter().any(|name| self.values.contains_key(name))
    }

    fn read_sidecar(&mut self, sidecar: &Sidecar, diagnostics: &mut Vec<Diagnostic>) {
        if let Some(value) = sidecar.properties.get(HERO_KEY)
            && !matches!(value, Value::Class(_))
        {
            let error =
                Diagnostic::error("'hero' must be a table; write [hero] and put its keys below");
            diagnostics.push(sidecar.locate(HERO_KEY, error));
        }
        for (key, value) in hero_values(&sidecar.properties) {
            if key != SPRITE
                && let Err(diagnostic) = self.set(key, value)
            {
                diagnostics.push(sidecar.locate(&format!("{PREFIX}{key}"), diagnostic));
            }
        }
    }

    /// Checks a value, and keeps it unless a nearer place has set that key. A blank value sets nothing.
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Diagnostic> {
        let wrong_value =
            |expected| Diagnostic::error(format!("'{key}' must be {expected}, not '{value}'"));
        if value.to_text().trim().is_empty() {
            return Ok(());
        }
        if key == HIT_BOX {
            let size = parse_hit_box(value).map_err(wrong_value)?;
            self.hit_box.get_or_insert(size);
        } else if let Some(name) = HeroStats::NAMES.into_iter().find(|name| *name == key) {
            if let Some(text) = condition_in(value, name) {
                return self.set_condition(name, text);
            }
            let number = parse_stat(value, HeroStats::range(name)).map_err(wrong_value)?;
            self.values.entry(name).or_insert(number);
        } else {
            return Err(unknown_key(key));
        }
        Ok(())
    }

    fn set_condition(&mut self, name: &'static str, text: &str) -> Result<(), Diagnostic> {
        let condition = Condition::parse(text).map_err(|why| {
            Diagnostic::error(format!("'{name}': '{text}' cannot be read: {why}"))
        })?;
        if let Entry::Vacant(entry) = self.values.entry(name) {
            entry.insert(0);
            self.conditional_moves
                .push(ConditionalMove { name, condition });
        }
        Ok(())
    }
}

/// What follows the word `when`, if the setting of this name is a move.
fn condition_in<'a>(value: &'a Value, name: &str) -> Option<&'a str> {
    let (word, condition) = value.as_str()?.trim().split_once(' ')?;
    let is_conditional = word.eq_ignore_ascii_case("when") && HeroStats::range(name) == MOVE_RANGE;
    is_conditional.then_some(condition)
}

/// The members of a table or class called `hero`, and the keys that begin with `hero.`, each by its short name.
fn hero_values(properties: &Properties) -> Vec<(&str, &Value)> {
    let mut values = Vec::new();
    for (key, value) in properties.iter() {
        if let Some(short_name) = key.strip_prefix(PREFIX) {
            values.push((short_name, value));
        } else if key == HERO_KEY
            && let Value::Class(members) = value
        {
            values.extend(members.iter());
        }
    }
    values
}

fn unknown_key(key: &str) -> Diagnostic {
    if key == SPRITE {
        return Diagnostic::warning("give the 'player' object a 'sprite' property instead");
    }
    let known = HeroStats::NAMES.into_iter().chain([HIT_BOX, SPRITE]);
    let mut hint = did_you_mean(key, known.clone());
    if hint.is_empty() {
        hint = format!("; it has {}", known.collect::<Vec<_>>().join(", "));
    }
    Diagnostic::warning(format!("the hero has no setting '{key}'{hint}"))
}

/// The error says what the value has to be.
fn parse_stat(value: &Value, range: RangeInclusive<i32>) -> Result<i32, String> {
    if range == MOVE_RANGE {
        let has_move = value.as_bool().ok_or("true or false")?;
        return Ok(has_move.into());
    }
    match value.as_int().map(i32::try_from) {
        Some(Ok(number)) if range.contains(&number) => Ok(number),
        _ => Err(format!(
            "a whole number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

fn parse_hit_box(value: &Value) -> Result<IVec2, String> {
    match parse_size(&value.to_text()) {
        Some(size) if HIT_BOX_SIDES.contains(&size.x) && HIT_BOX_SIDES.contains(&size.y) => {
            Ok(size)
        }
        _ => Err(format!(
            "a size such as \"10x20\", each side from {} to {}",
            HIT_BOX_SIDES.start(),
            HIT_BOX_SIDES.end()
        )),
    }
}
