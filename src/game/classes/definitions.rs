//! Reads the `[classes]` table of a TOML file.

use super::values::ValueChecker;
use crate::base::{Diagnostic, did_you_mean};
use crate::content::model::map::{MapObject, Properties, Sidecar, Value};
use crate::game::plan::{intern, split_list};
use crate::game::spawn::{ClassTraits, ObjectClass};

/// The key of the table.
pub(crate) const CLASSES_KEY: &str = "classes";
/// The keys of a class that name what it is made of. Either takes classes and components alike.
const PART_KEYS: [&str; 2] = ["base", "components"];
const DOC_KEY: &str = "doc";
const MAX_CLASSES: usize = 500;
const MAX_NAME_LETTERS: usize = 64;
/// How long a chain of classes that are each made from the next may be.
const MAX_DEPTH: usize = 32;

/// Reads the classes of one file after another. A later file may use or replace the classes of an earlier one.
pub(super) struct DefinitionReader<'a> {
    built_in: &'a [ObjectClass],
    components: &'a [ObjectClass],
    pub classes: Vec<ObjectClass>,
    pub diagnostics: Vec<Diagnostic>,
    /// The classes of the current file that are still to be read, by the names that it gives them.
    unread: Vec<(&'a str, &'a Value)>,
    /// The classes that are being read, each made from the next.
    open: Vec<&'static str>,
}

impl<'a> DefinitionReader<'a> {
    pub(super) fn new(built_in: &'a [ObjectClass], components: &'a [ObjectClass]) -> Self {
        Self {
            built_in,
            components,
            classes: Vec::new(),
            diagnostics: Vec::new(),
            unread: Vec::new(),
            open: Vec::new(),
        }
    }

    pub(super) fn read(&mut self, file: &'a Sidecar) {
        match file.properties.get(CLASSES_KEY) {
            None => {}
            Some(Value::Class(table)) if table.own().len() <= MAX_CLASSES => {
                self.unread = table.iter().collect();
                let line_of = |name: &str| file.lines.get(&format!("{CLASSES_KEY}.{name}"));
                self.unread.sort_by_cached_key(|(name, _)| line_of(name));
            }
            Some(Value::Class(_)) => {
                let message = format!("there may be at most {MAX_CLASSES} classes");
                self.report(file, CLASSES_KEY, message);
            }
            Some(_) => {
                let message = "each class must be a table, such as [classes.slime]";
                self.report(file, CLASSES_KEY, message.to_owned());
            }
        }
        while !self.unread.is_empty() {
            self.read_class(file, 0);
        }
    }

    /// Reads the class at this place in [`Self::unread`].
    fn read_class(&mut self, file: &'a Sidecar, place: usize) {
        let (typed_name, value) = self.unread.remove(place);
        let key = format!("{CLASSES_KEY}.{typed_name}");
        let Value::Class(table) = value else {
            let message = format!("class '{typed_name}' must be a table, such as [{key}]");
            return self.report(file, &key, message);
        };
        let name = typed_name.trim().to_lowercase();
        if name.is_empty() || name.chars().count() > MAX_NAME_LETTERS {
            let message = format!("a class's name must have 1 to {MAX_NAME_LETTERS} letters");
            return self.report(file, &key, message);
        }
        let name = intern(&name);
        self.open.push(name);
        let made = self.make_from_parts(file, &key, table);
        self.open.pop();
        let Some(mut class) = made else {
            return;
        };

        class.name = name;
        let mut checker = ValueChecker::new(file, &class);
        let mut values = class.prototype.properties.clone();
        let mut doc = class.doc.clone();
        for (property, value) in table.iter() {
            if property == DOC_KEY {
                doc = value.to_string();
            } else if !PART_KEYS.contains(&property)
                && let Some(value) = checker.check(&key, property, value)
            {
                values.set(property, value);
            }
        }
        self.diagnostics.extend(checker.diagnostics);
        class.doc = doc;
        class.prototype.properties = values;
        self.classes.retain(|other| other.name != name);
        self.classes.push(class);
    }

    /// What the class that was opened last takes from others. One that names no parts changes the class of its name.
    fn make_from_parts(
        &mut self,
        file: &'a Sidecar,
        key: &str,
        table: &Properties,
    ) -> Option<ObjectClass> {
        let mut class: Option<ObjectClass> = None;
        for part_key in PART_KEYS {
            let text = table.get(part_key).map(Value::to_text).unwrap_or_default();
            for part_name in split_list(&text) {
                match self.find_part(file, &part_name.to_lowercase()) {
                    Ok(part) => class = Some(combine(class, part)),
                    Err(message) => {
                        self.report(file, &format!("{key}.{part_key}"), message);
                        return None;
                    }
                }
            }
        }
        let name = *self.open.last()?;
        let class = class.or_else(|| self.known(name).cloned());
        let message = match &class {
            None => format!("class '{name}' needs 'components', or another class as its 'base'"),
            Some(class) if class.traits.marks_start => {
                "the hero is changed in the table [hero], and not by a class".to_owned()
            }
            Some(_) => return class,
        };
        self.report(file, key, message);
        None
    }

    /// The class or component of that name. In its own definition, a class's name means what it meant before.
    fn find_part(&mut self, file: &'a Sidecar, name: &str) -> Result<ObjectClass, String> {
        let is_own_name = self.open.last() == Some(&name);
        let cycle_start = self.open.iter().position(|open| *open == name);
        if let Some(start) = cycle_start
            && (!is_own_name || self.known(name).is_none())
        {
            let cycle = self.open[start..].join(" -> ");
            return Err(format!(
                "classes are made from each other in a circle: {cycle} -> {name}"
            ));
        }
        if self.open.len() > MAX_DEPTH {
            return Err(format!(
                "more than {MAX_DEPTH} classes are each made from the next"
            ));
        }
        let is_named = |(typed, _): &(&str, &Value)| typed.trim().to_lowercase() == name;
        if let Some(place) = self.unread.iter().position(is_named) {
            self.read_class(file, place);
            return self
                .known(name)
                .cloned()
                .ok_or(format!("class '{name}' has a mistake"));
        }
        if let Some(known) = self.known(name) {
            return Ok(known.clone());
        }
        let unread = self.unread.iter().map(|(typed, _)| *typed);
        let hint = did_you_mean(name, self.all_known().map(|class| class.name).chain(unread));
        Err(format!("there is no class or component '{name}'{hint}"))
    }

    fn known(&self, name: &str) -> Option<&ObjectClass> {
        self.all_known().find(|class| class.name == name)
    }

    fn all_known(&self) -> impl Iterator<Item = &ObjectClass> {
        self.classes
            .iter()
            .chain(self.built_in)
            .chain(self.components)
    }

    fn report(&mut self, file: &Sidecar, key: &str, message: String) {
        self.diagnostics
            .push(file.locate(key, Diagnostic::error(message)));
    }
}

/// A class with the components and values of both. Where both have a value, the later one's counts.
fn combine(earlier: Option<ObjectClass>, later: ObjectClass) -> ObjectClass {
    let Some(earlier) = earlier else {
        return later;
    };
    let mut components = earlier.components;
    for component in later.components {
        if components.iter().all(|known| known.name != component.name) {
            components.push(component);
        }
    }
    let mut properties = earlier.prototype.properties;
    for (name, value) in later.prototype.properties.iter() {
        properties.set(name, value.clone());
    }
    ObjectClass {
        name: later.name,
        doc: earlier.doc,
        traits: ClassTraits::combined(earlier.traits, later.traits),
        components,
        prototype: MapObject {
            properties,
            ..MapObject::default()
        },
    }
}
