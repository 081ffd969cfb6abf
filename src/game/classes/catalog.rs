//! Finds a class by its name, among the built-in ones and those of a level.

use std::sync::LazyLock;

use super::components::COMPONENTS;
use super::definitions::DefinitionReader;
use super::table::TABLE;
use crate::base::Diagnostic;
use crate::content::model::map::{MapObject, Sidecar};
use crate::game::plan::ClassDefinition;
use crate::game::spawn::{Class, ClassTraits, ObjectClass};

/// The classes in Rust, and then those of `built_in.toml`.
static BUILT_IN: LazyLock<Vec<ObjectClass>> = LazyLock::new(|| {
    let mut classes = from_rust(TABLE);
    let text = include_str!("built_in.toml");
    let table = toml::from_str(text).expect("the file is TOML");
    let file = Sidecar::new("built_in.toml".as_ref(), table, text).expect("its values are finite");
    let mut reader = DefinitionReader::new(&classes, all_components());
    reader.read(&file);
    assert_eq!(reader.diagnostics, []);
    let defined = reader.classes;
    classes.extend(defined);
    classes
});

/// Every built-in class.
pub fn all() -> impl Iterator<Item = &'static ObjectClass> + Clone {
    BUILT_IN.iter()
}

/// The components that are no class by themselves.
pub fn all_components() -> &'static [ObjectClass] {
    static ALL: LazyLock<Vec<ObjectClass>> = LazyLock::new(|| from_rust(COMPONENTS));
    &ALL
}

/// The built-in class of that name.
pub fn find(name: &str) -> Option<&'static ObjectClass> {
    all().find(|class| class.name == name)
}

/// The traits of the built-in class of that name; the default ones if there is no such class.
pub fn traits(name: &str) -> &'static ClassTraits {
    match find(name) {
        Some(class) => &class.traits,
        None => &ClassTraits::DEFAULT,
    }
}

/// The classes that a level's `sidecars` define, and what is wrong with them. The nearest sidecar is first, and wins.
pub(crate) fn read_definitions(sidecars: &[Sidecar]) -> (Vec<ClassDefinition>, Vec<Diagnostic>) {
    let mut reader = DefinitionReader::new(&BUILT_IN, all_components());
    for sidecar in sidecars.iter().rev() {
        reader.read(sidecar);
    }
    let definitions = reader.classes.into_iter().map(to_definition).collect();
    (definitions, reader.diagnostics)
}

/// The classes that one level has beside the built-in ones.
pub(crate) struct LevelClasses {
    own: Vec<ObjectClass>,
}

impl LevelClasses {
    /// A class from outside the crate wins over a definition of the same name.
    pub(crate) fn new(definitions: &[ClassDefinition], custom_classes: &[Class]) -> Self {
        let traits = ClassTraits {
            can_be_spawned: true,
            ..ClassTraits::DEFAULT
        };
        let mut own = Vec::new();
        for &class in custom_classes {
            own.push(ObjectClass::from_rust(class, traits));
        }
        own.extend(definitions.iter().map(from_definition));
        Self { own }
    }

    /// The class of that name. One of the level's own wins over a built-in one.
    pub(crate) fn find(&self, name: &str) -> Option<&ObjectClass> {
        let own = self.own.iter().find(|class| class.name == name);
        own.or_else(|| find(name))
    }

    /// Every class that an object of the level may have, the built-in ones first.
    pub(crate) fn all(&self) -> impl Iterator<Item = &ObjectClass> {
        let is_replaced = |class: &ObjectClass| self.own.iter().any(|own| own.name == class.name);
        let built_in = BUILT_IN.iter().filter(move |class| !is_replaced(class));
        built_in.chain(&self.own)
    }

    /// The classes that a spawner may make, with the enemies first.
    pub(crate) fn spawnable(&self) -> Vec<&ObjectClass> {
        let mut classes: Vec<&ObjectClass> = self.all().collect();
        classes.retain(|class| class.traits.can_be_spawned);
        classes.sort_by_key(|class| !class.traits.is_dangerous);
        classes
    }
}

fn from_rust(table: &[(Class, ClassTraits)]) -> Vec<ObjectClass> {
    let rows = table.iter();
    rows.map(|&(class, traits)| ObjectClass::from_rust(class, traits))
        .collect()
}

/// A plan is plain data, so it holds components by name.
fn to_definition(class: ObjectClass) -> ClassDefinition {
    ClassDefinition {
        name: class.name,
        doc: class.doc,
        components: class.components.iter().map(|part| part.name).collect(),
        values: class.prototype.properties,
    }
}

fn from_definition(definition: &ClassDefinition) -> ObjectClass {
    let mut components = Vec::new();
    let mut traits = Vec::new();
    for name in &definition.components {
        let mut rows = TABLE.iter().chain(COMPONENTS);
        if let Some(&(component, own_traits)) = rows.find(|(class, _)| class.name == *name) {
            components.push(component);
            traits.push(own_traits);
        }
    }
    let traits = traits.into_iter().reduce(ClassTraits::combined);
    ObjectClass {
        name: definition.name,
        doc: definition.doc.clone(),
        traits: traits.unwrap_or(ClassTraits::DEFAULT),
        components,
        prototype: MapObject {
            properties: definition.values.clone(),
            ..MapObject::default()
        },
    }
}
