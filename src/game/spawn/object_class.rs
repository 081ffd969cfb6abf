//! The properties of a class, and the values that it gives to its objects.

use std::borrow::Cow;
use std::sync::Arc;

use super::links::is_unset;
use super::{Class, ClassTraits, HIT_BOX, ObjectClass, Property, SETS, SPRITE, WHEN, WIRED_TO};
use crate::content::model::map::{MapObject, NamedValue, Properties, Value};

/// A property as one class has it.
#[derive(Clone, Copy, Debug)]
pub struct ClassProperty<'a> {
    /// The property.
    pub property: Property,
    /// The class's own value, in place of the property's default.
    pub value: Option<&'a Value>,
}

impl ObjectClass {
    /// The properties that every object has.
    pub const COMMON_PROPERTIES: [Property; 3] = [WHEN, WIRED_TO, HIT_BOX];

    /// Whether an object has a value for any of [`Self::COMMON_PROPERTIES`].
    pub(crate) fn is_customised(object: &MapObject) -> bool {
        let has_value = |property: &Property| {
            let value = object.properties.get(property.name);
            value.is_some_and(|value| !is_unset(value.to_text().trim()))
        };
        Self::COMMON_PROPERTIES.iter().any(has_value)
    }

    /// The class that is nothing but `class`.
    pub(crate) fn from_rust(class: Class, traits: ClassTraits) -> Self {
        Self {
            name: class.name,
            doc: class.doc.to_owned(),
            traits,
            components: vec![class],
            prototype: MapObject::default(),
        }
    }

    /// The properties that its components read, each once, without [`Self::COMMON_PROPERTIES`].
    pub fn properties(&self) -> Vec<ClassProperty<'_>> {
        let mut found: Vec<ClassProperty<'_>> = Vec::new();
        for &property in self.components.iter().flat_map(|part| part.properties) {
            if found
                .iter()
                .all(|known| known.property.name != property.name)
            {
                let value = self.prototype.properties.get(property.name);
                found.push(ClassProperty { property, value });
            }
        }
        found
    }

    /// Every property that is read on its objects, some of them twice.
    pub(crate) fn all_properties(&self) -> impl Iterator<Item = Property> + Clone {
        let own = self.components.iter().flat_map(|part| part.properties);
        own.copied().chain(Self::COMMON_PROPERTIES).chain([SPRITE])
    }

    /// Whether the property of this name is read on its objects.
    pub(crate) fn reads(&self, name: &str) -> bool {
        self.all_properties().any(|property| property.name == name)
    }

    /// Whether its objects can be on, and so set flags.
    pub(crate) fn can_turn_on(&self) -> bool {
        self.reads(SETS.name)
    }

    /// `object` with the class's value for each property that it leaves out or blank.
    /// Only a blank `sets` on the object itself is kept, since that is the way to say that it sets nothing.
    pub(crate) fn complete<'o>(&self, mut object: Cow<'o, MapObject>) -> Cow<'o, MapObject> {
        let values = &self.prototype.properties;
        if values.is_empty() {
            return object;
        }
        let mut properties = values.clone();
        if !object.properties.is_empty() {
            properties = overriding(&object.properties, values);
        }
        let is_blank_sets =
            |own: &NamedValue| own.name == SETS.name && own.value.to_text().is_empty();
        if object.properties.own().iter().any(is_blank_sets) {
            properties.set(SETS.name, "");
        }
        object.to_mut().properties = properties;
        object
    }
}

/// `changes`, and `values` where those are missing or blank.
pub(super) fn overriding(changes: &Properties, values: &Properties) -> Properties {
    let mut stated = Vec::new();
    for (name, value) in changes.iter() {
        if !value.to_text().is_empty() {
            let name = name.into();
            let value = value.clone();
            stated.push(NamedValue { name, value });
        }
    }
    let mut properties = Properties::from_iter(stated);
    properties.inherit(Some(Arc::new(values.clone())));
    properties
}
