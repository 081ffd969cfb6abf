//! A class that is written in TOML, as plain data.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashSet;

use crate::content::model::map::Properties;

/// A list of components with values. What it takes from other classes is already part of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassDefinition {
    /// What is typed as the object's class, in lower case.
    pub name: &'static str,
    /// What it does, in a sentence.
    pub doc: String,
    /// The names of its components, in order.
    pub components: Vec<&'static str>,
    /// The values of its properties, where an object sets none.
    pub values: Properties,
}

impl ClassDefinition {
    /// The one of `classes` with this name.
    pub(crate) fn find<'a>(classes: &'a [Self], name: &str) -> Option<&'a Self> {
        classes.iter().find(|class| class.name == name)
    }

    /// Whether a portal is one of its components.
    pub(crate) fn is_portal(&self) -> bool {
        self.components.contains(&"portal")
    }

    /// Whether it says where its portal arrives.
    pub(crate) fn has_arrival(&self) -> bool {
        self.values.get("to").is_some()
    }
}

/// A class's name that lasts as long as the program, like those of the classes in Rust. Each is stored once.
pub(crate) fn intern(name: &str) -> &'static str {
    static NAMES: LazyLock<Mutex<FxHashSet<&'static str>>> = LazyLock::new(Mutex::default);
    let mut names = NAMES.lock().expect("nothing panics while the lock is held");
    if let Some(known) = names.get(name) {
        return known;
    }
    let stored = name.to_owned().leak();
    names.insert(stored);
    stored
}

/// Whether `class` is that of a goal or a portal, or is one of `own_classes` that is made of a portal.
pub(crate) fn is_goal_or_portal(own_classes: &[ClassDefinition], class: &str) -> bool {
    let own_class = ClassDefinition::find(own_classes, class);
    matches!(class, "goal" | "portal") || own_class.is_some_and(ClassDefinition::is_portal)
}
