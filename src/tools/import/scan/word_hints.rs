//! The hint that one word gives, whether it is a class, a name or part of a property.

use super::hint::{HintTarget, RoleHint, TileFilter, has_extent};
use crate::base::is_one_of;
use crate::content::model::map::{MapObject, Value};
use crate::tools::import::names::NameWords;
use crate::tools::import::names::vocabulary::{self, NameMeaning, NameSite, SPRING};
use crate::tools::import::role::{Confidence, Role};

/// A class or name with more words than these may be a sentence, so it has to match as a whole.
const MAX_CLASS_WORDS: usize = 4;
const MAX_NAME_WORDS: usize = 3;

/// What a word is to the thing that has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum WordUse {
    Class,
    /// The name of a value in an LDtk IntGrid layer.
    GridValue,
    Name,
    /// The name of an object that has a class too. It counts only as a whole.
    NameBesideClass,
    /// The name of a property that is true.
    Flag,
    /// The name of a tile's property that is false.
    FalseFlag,
    /// The name of a property whose value makes the thing solid, such as `walkable = false`.
    BlockingProperty,
    /// The value of a `role` property.
    Role,
}

impl WordUse {
    pub(crate) fn site(self) -> NameSite {
        match self {
            Self::Flag | Self::FalseFlag | Self::BlockingProperty => NameSite::FLAG,
            _ => NameSite::KIND,
        }
    }
}

pub(crate) fn word_meaning(word: &str, word_use: WordUse, is_foreign: bool) -> Option<NameMeaning> {
    let stated = |role| NameMeaning::in_both_views(role, Confidence::Stated);
    let look_up = |max_words| {
        let words = NameWords::with_word_limit(word, max_words);
        vocabulary::meaning(&words, word_use.site(), is_foreign)
    };
    match word_use {
        WordUse::Role => Role::from_word(word).map(stated),
        WordUse::Class => match Role::from_class(word) {
            Some(role) => Some(stated(role)),
            None => look_up(MAX_CLASS_WORDS),
        },
        WordUse::GridValue => vocabulary::grid_value_meaning(&NameWords::new(word), is_foreign)
            .or_else(|| Role::from_word(word).map(stated)),
        WordUse::Name | WordUse::Flag => look_up(MAX_NAME_WORDS),
        WordUse::NameBesideClass => look_up(1),
        // A tile with `solid = false` is marked as walkable.
        WordUse::FalseFlag => {
            let denied = look_up(1).filter(|_| is_foreign)?;
            let walkable = NameMeaning::in_both_views(Role::Background, Confidence::Strong);
            let is_collision =
                denied.role == Role::Solid && denied.confidence == Confidence::Strong;
            is_collision.then_some(walkable)
        }
        WordUse::BlockingProperty => {
            Some(NameMeaning::in_both_views(Role::Solid, Confidence::Strong))
        }
    }
}

/// Whether an object's name wins over its class. A `block` that is named `spikes` hurts, but one that is named `sign`
/// or `start` is still a wall.
pub(crate) fn name_says_more(name: NameMeaning, class: NameMeaning, object: &MapObject) -> bool {
    let is_wall = class.role == Role::Solid && has_extent(object);
    match name.role {
        Role::Hazard | Role::OneWay | Role::Ladder | Role::Actor(SPRING) => is_wall,
        Role::Start if class.role == Role::Start => name.confidence > class.confidence,
        Role::Start => class.role == Role::Solid && !is_wall,
        _ => false,
    }
}

/// The word to look up for a property, which may be its name or its value.
pub(crate) fn property_word<'a>(
    name: &'a str,
    value: &'a Value,
    target: HintTarget,
) -> Option<(&'a str, WordUse)> {
    let flag = value.as_bool();
    let text = value.as_str();

    let is_no = flag == Some(false) || text == Some("");
    let says_how =
        flag.is_none() && text.is_some_and(|text| !is_one_of(text, &vocabulary::BLOCKS_NOTHING));
    let is_static = text == Some(vocabulary::STATIC_BODY);
    if (is_no && is_one_of(name, &vocabulary::WALKABLE_PROPERTIES))
        || (says_how && is_one_of(name, &vocabulary::BLOCKING_PROPERTIES))
        || (is_static && is_one_of(name, &[vocabulary::BODY_PROPERTY]))
    {
        return Some((name, WordUse::BlockingProperty));
    }
    if text.is_some_and(|script| script.starts_with(vocabulary::TELEPORT_SCRIPT)) {
        return Some((vocabulary::TELEPORT_SCRIPT.trim(), WordUse::Flag));
    }
    if flag == Some(true) && !is_amount(value) {
        return Some((name, WordUse::Flag));
    }
    if flag == Some(false) && target == HintTarget::Tiles {
        return Some((name, WordUse::FalseFlag));
    }
    if let Some(kind) = text
        && flag.is_none()
        && is_one_of(name, &vocabulary::KIND_PROPERTIES)
    {
        return Some((kind, WordUse::Name));
    }
    // Tiles are often tagged with a property that has no value.
    if text == Some("") && target == HintTarget::Tiles {
        return Some((name, WordUse::Flag));
    }
    None
}

/// `damage = 3` and `coins = 5` are amounts, though they would read as true.
fn is_amount(value: &Value) -> bool {
    value.as_float().is_some_and(|number| number != 1.0)
}

pub(crate) fn hint_from_word(
    word: &str,
    word_use: WordUse,
    target: HintTarget,
    meaning: NameMeaning,
) -> RoleHint {
    let things = match target {
        HintTarget::Layer => "layers",
        HintTarget::Tiles => "tiles",
        HintTarget::Objects => "objects",
    };
    let (relation, evidence) = match word_use {
        WordUse::Class => ("of class", "by that word"),
        WordUse::Name | WordUse::NameBesideClass | WordUse::GridValue => ("named", "by that word"),
        _ => ("with the property", "by their property"),
    };
    let evidence = if target == HintTarget::Layer {
        format!("by its property '{word}'")
    } else {
        evidence.to_owned()
    };
    RoleHint {
        meaning,
        target,
        filter: TileFilter::All,
        subject: format!("{things} {relation} '{word}'"),
        name: word.to_owned(),
        evidence,
        is_about_shapes: false,
        is_believed: true,
    }
}
