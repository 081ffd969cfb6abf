//! What a Tiled file holds for the editor alone, kept so that a conversion can write it back.

use super::{Name, Properties};

/// Attributes and elements that the game has no use for, such as terrain sets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// Names and values, in file order.
    pub attributes: Vec<(Name, Name)>,
    /// Elements, in file order.
    pub children: Vec<Extra>,
}

/// One kept element, with the names that it has in a TMX file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extra {
    /// The element's name.
    pub name: Name,
    /// Its custom properties.
    pub properties: Properties,
    /// Everything else in it.
    pub inside: Extras,
}

impl Extras {
    /// The value of an attribute.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// Whether nothing was kept.
    pub fn is_empty(&self) -> bool {
        self.attributes.is_empty() && self.children.is_empty()
    }
}
