//! What a Tiled file holds for the editor alone, kept so that a conversion can write it back.

use super::Name;

/// Attributes and elements that the game has no use for, such as terrain sets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// Names and values, in file order.
    pub attributes: Vec<(Name, Name)>,
    /// Elements, in file order.
    pub children: Vec<Extra>,
}

/// One kept element, in the words of TMX.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extra {
    /// The element's name.
    pub name: Name,
    /// Its custom properties.
    pub properties: super::Properties,
    /// Everything else in it.
    pub inside: Extras,
}

impl Extras {
    /// Whether nothing was kept.
    pub fn is_empty(&self) -> bool {
        self.attributes.is_empty() && self.children.is_empty()
    }
}
