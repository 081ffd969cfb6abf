//! Custom classes. Their default members are in the Tiled project, and not in the map.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::file::{Parsers, read_file};
use crate::base::{Diagnostic, Severity};
use crate::content::formats::extension;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::paths::folders_above;
use crate::content::formats::level::tiled::document::context::{FileContext, TiledFileKind};
use crate::content::formats::level::tiled::document::property::PropertyType;
use crate::content::formats::level::tiled::json;
use crate::content::model::map::{Extras, Name, Properties, Typed, Value};

const PROJECT_PARSERS: Parsers<FxHashMap<Name, Properties>> = Parsers {
    kind: TiledFileKind::Project,
    xml: None,
    json: json::read_project,
};

/// The default members of each class, by the class's name.
#[derive(Default)]
pub(crate) struct ProjectClasses(FxHashMap<Name, Arc<Properties>>);

/// The project's classes, once they have been needed.
#[derive(Default)]
struct ProjectCache(Option<Arc<ProjectClasses>>);

impl ProjectClasses {
    /// The classes of the nearest project above the level. The first call reads it.
    pub(crate) fn get(loader: &mut Loader<'_>) -> Arc<Self> {
        if let Some(known) = &loader.cache::<ProjectCache>().0 {
            return known.clone();
        }
        let classes = Arc::new(Self::read(loader));
        loader.cache::<ProjectCache>().0 = Some(classes.clone());
        classes
    }

    /// The default members of a class.
    pub(crate) fn members(&self, class: &str) -> Option<Arc<Properties>> {
        self.0.get(class).cloned()
    }

    fn read(loader: &mut Loader<'_>) -> Self {
        let Some(path) = find_project(loader) else {
            return Self::default();
        };
        match read_file(loader, &path, &PROJECT_PARSERS, |classes, _| Ok(classes)) {
            Ok(mut classes) => {
                // The project's copy of such a class may be out of date, and must not hide the sidecar's values.
                classes.retain(|name, _| !loader.defines_class(name));
                Self::new(classes, &path)
            }
            Err(error) => {
                let severity = Severity::Warning;
                loader.report(Diagnostic { severity, ..error });
                Self::default()
            }
        }
    }

    /// A member that is itself of a class takes that class's defaults. This is done in one pass, so it cannot loop.
    fn new(classes: FxHashMap<Name, Properties>, project: &Path) -> Self {
        let mut as_written = Self::default();
        for (name, members) in &classes {
            as_written.0.insert(name.clone(), Arc::new(members.clone()));
        }
        let mut completed = Self::default();
        for (name, mut members) in classes {
            for member in members.own_mut() {
                if let Value::Typed(typed) = &mut member.value
                    && let Value::Class(inner) = &mut typed.value
                {
                    as_written.complete(&typed.type_name, inner, project);
                }
            }
            completed.0.insert(name, Arc::new(members));
        }
        completed
    }

    /// Gives a value of `class` its defaults, and its members the types that JSON leaves out.
    fn complete(&self, class: &str, members: &mut Properties, path: &Path) {
        let Some(defaults) = self.members(class) else {
            return;
        };
        for member in members.own_mut() {
            let default = defaults
                .own()
                .iter()
                .find(|default| default.name == member.name);
            if let Some(default) = default {
                self.take_type(&mut member.value, &default.value, path);
            }
        }
        members.inherit(Some(defaults));
    }

    /// Gives `value` the type of the member's default.
    fn take_type(&self, value: &mut Value, default: &Value, path: &Path) {
        match (default.plain(), &*value) {
            (Value::Float(_), Value::Int(number)) => *value = Value::Float(*number as f64),
            (Value::Object(_), Value::Int(id)) => {
                *value = PropertyType::Object.parse(&id.to_string(), path)
            }
            (Value::Color(_), Value::Text(text)) => *value = PropertyType::Color.parse(text, path),
            (Value::File(_), Value::Text(text)) => *value = PropertyType::File.parse(text, path),
            _ => {}
        }
        if let Value::Typed(typed) = default
            && !matches!(value, Value::Typed(_))
        {
            if let Value::Class(members) = value {
                self.complete(&typed.type_name, members, path);
            }
            *value = Value::Typed(Box::new(Typed {
                type_name: typed.type_name.clone(),
                value: value.clone(),
            }));
        }
    }
}

fn find_project(loader: &Loader<'_>) -> Option<PathBuf> {
    for folder in folders_above(loader.level_path) {
        for entry in loader.files.list(&folder) {
            if !entry.is_folder && extension(&entry.path) == "tiled-project" {
                return Some(entry.path);
            }
        }
    }
    None
}

/// Completes every value of a custom class among `properties`, however deep it lies.
#[inline]
pub(crate) fn complete_class_values(properties: &mut Properties, file: &mut FileContext<'_, '_>) {
    if file.has_class_values && !properties.own().is_empty() {
        for property in properties.own_mut() {
            complete_value(&mut property.value, file);
        }
    }
}

/// [`complete_class_values`] for the properties of the editor's own elements.
pub(crate) fn complete_class_values_in_extras(extras: &mut Extras, file: &mut FileContext<'_, '_>) {
    for child in &mut extras.children {
        complete_class_values(&mut child.properties, file);
        complete_class_values_in_extras(&mut child.inside, file);
    }
}

fn complete_value(value: &mut Value, file: &mut FileContext<'_, '_>) {
    match value {
        Value::Class(members) => complete_class_values(members, file),
        Value::List(items) => {
            for item in items {
                complete_value(item, file);
            }
        }
        Value::Typed(typed) => {
            complete_value(&mut typed.value, file);
            if let Value::Class(members) = &mut typed.value {
                ProjectClasses::get(file.loader).complete(&typed.type_name, members, file.path);
            }
        }
        _ => {}
    }
}
