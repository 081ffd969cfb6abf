//! Checks the values that a TOML file gives to a class, so that a mistake is reported once and with its line.

use std::path::Path;

use path_clean::PathClean;

use super::components::{HEALTH, MAX_PHASES, PHASES};
use crate::base::{Diagnostic, Result, did_you_mean};
use crate::content::model::map::{MapObject, Properties, Sidecar, Value};
use crate::game::plan::parse_size;
use crate::game::spawn::{HIT_BOX, ObjectClass, Property, PropertyValue, SETS, SPRITE, WHEN};
use crate::game::wiring::{Condition, parse_settings};

/// At most so many are reported for one class.
const MAX_MISTAKES: usize = 20;

/// Checks the values of one class.
pub(super) struct ValueChecker<'a> {
    file: &'a Sidecar,
    class: &'a ObjectClass,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> ValueChecker<'a> {
    pub(super) fn new(file: &'a Sidecar, class: &'a ObjectClass) -> Self {
        Self {
            file,
            class,
            diagnostics: Vec::new(),
        }
    }

    /// The value as an object would have it; none if it is wrong. `table` is the full name of the table that it is in.
    pub(super) fn check(&mut self, table: &str, name: &str, value: &Value) -> Option<Value> {
        if self.diagnostics.len() >= MAX_MISTAKES {
            return None;
        }
        let key = format!("{table}.{name}");
        let checked = match self.class.all_properties().find(|known| known.name == name) {
            Some(PHASES) => self.check_phases(&key, value),
            Some(property) => self.check_property(property, value),
            None => Err(self.nothing_reads(name)),
        };
        match checked {
            Ok(value) => Some(value),
            Err(error) => {
                let error = Diagnostic::error(error.message);
                self.diagnostics.push(self.file.locate(&key, error));
                None
            }
        }
    }

    fn nothing_reads(&self, name: &str) -> Diagnostic {
        let known = self.class.all_properties().map(|property| property.name);
        let hint = did_you_mean(name, known.chain(["base", "components", "doc"]));
        let class = self.class.name;
        Diagnostic::error(format!(
            "no component of class '{class}' reads '{name}'{hint}"
        ))
    }

    fn check_phases(&mut self, key: &str, value: &Value) -> Result<Value> {
        if value.items().len() > MAX_PHASES {
            return Err(Diagnostic::error(format!(
                "there may be at most {MAX_PHASES} phases"
            )));
        }
        let mut phases = Vec::new();
        for (number, item) in value.items().iter().enumerate() {
            let Value::Class(table) = item else {
                return Err(Diagnostic::error(format!(
                    "each phase is a table: [[{key}]]"
                )));
            };
            if table.get(HEALTH.name).is_none() || table.get(PHASES.name).is_some() {
                return Err(Diagnostic::error(
                    "each phase needs the 'health' at which it begins, and has no phases of its own",
                ));
            }
            let mut changes = Properties::default();
            for (name, value) in table.iter() {
                if let Some(value) = self.check(&format!("{key}.{number}"), name, value) {
                    changes.set(name, value);
                }
            }
            phases.push(Value::Class(Box::new(changes)));
        }
        Ok(Value::List(phases.into()))
    }

    fn check_property(&self, property: Property, value: &Value) -> Result<Value> {
        let name = property.name;
        let wrong = |why: String| {
            Diagnostic::error(format!(
                "property '{name}': '{value}' cannot be read: {why}"
            ))
        };
        let object = MapObject::default().with(name, value.clone());
        match property.default {
            PropertyValue::Number(_) | PropertyValue::Whole(_) => {
                property.read_number(&object)?;
            }
            PropertyValue::Flag(_) => {
                property.read_flag(&object)?;
            }
            _ if name == HIT_BOX.name => {
                parse_size(&value.to_text())
                    .ok_or(wrong("expected a size such as \"12x20\"".into()))?;
            }
            _ if name == SETS.name => {
                for item in value.items() {
                    parse_settings(&item.to_text()).map_err(wrong)?;
                }
            }
            _ if name == WHEN.name => {
                Condition::parse(&value.to_text()).map_err(wrong)?;
            }
            _ => {
                let text = property.read_text(&object)?;
                if names_a_file(property, &text) {
                    let path = self.file.path.with_file_name(text.replace('\\', "/"));
                    return Ok(path.clean().into());
                }
            }
        }
        Ok(value.clone())
    }
}

/// A sprite is a sheet's name, or a file with an extension.
fn names_a_file(property: Property, text: &str) -> bool {
    let is_file_property = matches!(property.default, PropertyValue::File(_));
    let is_picture = property.name.ends_with(SPRITE.name) && Path::new(text).extension().is_some();
    !text.is_empty() && (is_file_property || is_picture)
}
