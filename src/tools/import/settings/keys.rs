//! The keys that settings have, and what to say about any other key.

use super::hero_settings::{HERO_KEY, is_hero_key};
use super::origin::SettingOrigin;
use crate::base::{Diagnostic, did_you_mean, nearest_word};
use crate::content::formats::level::READER_KEYS;
use crate::game::HeroStats;
use crate::game::classes::CLASSES_KEY;
use crate::game::plan::{HIDDEN_LAYERS_KEY, PIXEL_COLLISION_KEY, ROLES_KEY};
use crate::tools::import::role::Role;

/// A setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingKey {
    View,
    Start,
    GoalAt,
    Scale,
    Title,
    Bpm,
    Music,
    Flight,
    Zoom,
    Ambience,
    Medals,
    HiddenLayers,
    PixelCollision,
    /// The list of what has this role.
    List(Role),
}

/// The keys that hold one value.
const VALUE_KEYS: [(&str, SettingKey); 13] = [
    ("view", SettingKey::View),
    ("start", SettingKey::Start),
    ("goal_at", SettingKey::GoalAt),
    ("scale", SettingKey::Scale),
    ("title", SettingKey::Title),
    ("bpm", SettingKey::Bpm),
    ("music", SettingKey::Music),
    ("flight", SettingKey::Flight),
    ("zoom", SettingKey::Zoom),
    ("ambience", SettingKey::Ambience),
    ("medals", SettingKey::Medals),
    (HIDDEN_LAYERS_KEY, SettingKey::HiddenLayers),
    (PIXEL_COLLISION_KEY, SettingKey::PixelCollision),
];

impl SettingKey {
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        for (word, key) in VALUE_KEYS {
            if word.eq_ignore_ascii_case(typed.trim()) {
                return Some(key);
            }
        }
        Role::from_word(typed).map(Self::List)
    }
}

/// The warning for a key that is no [`SettingKey`], if it deserves one.
pub(crate) fn unknown_key_warning(origin: SettingOrigin<'_>) -> Option<Diagnostic> {
    if is_hero_key(origin.key) {
        return None;
    }
    let value_keys = VALUE_KEYS.into_iter().map(|(word, _)| word);
    let mut known: Vec<&str> = value_keys.chain(Role::words()).chain(["exit"]).collect();
    if origin.is_map_property() {
        // A map may have any properties, so only a typing mistake is reported.
        let nearest = nearest_word(origin.key, known.iter().copied())?;
        if !is_typo_of(origin.key, nearest) {
            return None;
        }
    } else {
        let typed = origin.key.trim();
        if READER_KEYS
            .iter()
            .chain(&[CLASSES_KEY, ROLES_KEY])
            .any(|key| key.eq_ignore_ascii_case(typed))
        {
            return None;
        }
        known.extend(READER_KEYS);
        if HeroStats::NAMES.contains(&typed) {
            return Some(origin.warning(format!("it belongs under a line [{HERO_KEY}]")));
        }
        known.extend([CLASSES_KEY, HERO_KEY, ROLES_KEY]);
    }
    let suggestion = did_you_mean(origin.key, known);
    Some(origin.warning(format!("unknown key{suggestion}")))
}

/// Whether `typed` is one edit away from `word`. A short word is that close to too many others.
fn is_typo_of(typed: &str, word: &str) -> bool {
    word.len() > 3 && strsim::damerau_levenshtein(&typed.to_lowercase(), word) == 1
}
