//! The default members of custom classes, which are in the Tiled project and not in the map.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::properties::typed;
use super::{Reader, TiledCache, read_file};
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::extension;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::paths::folders_above;
use crate::content::model::map::{Content, Map, MapObject, Name, Properties, Typed, Value};

/// Each class's members, by its name.
#[derive(Default)]
pub struct Classes(FxHashMap<Name, Arc<Properties>>);

impl Classes {
    /// Gives a value of a class its defaults, and its members the types that JSON leaves out.
    pub fn complete(&self, class: &str, members: &mut Properties, file: &Path) {
        let Some(defaults) = self.0.get(class) else {
            return;
        };
        for member in members.own_mut() {
            let Some(default) = defaults
                .own()
                .iter()
                .find(|default| default.name == member.name)
            else {
                continue;
            };
            match (default.value.plain(), &mut member.value) {
                (Value::Float(_), Value::Int(number)) => {
                    member.value = Value::Float(*number as f64)
                }
                (Value::Object(_), Value::Int(id)) => {
                    member.value = typed("object", &id.to_string(), file)
                }
                (Value::Color(_), Value::Text(text)) => member.value = typed("color", text, file),
                (Value::File(_), Value::Text(text)) => member.value = typed("file", text, file),
                _ => {}
            }
            if let (Value::Typed(custom), false) =
                (&default.value, matches!(member.value, Value::Typed(_)))
            {
                let mut value = std::mem::replace(&mut member.value, Value::Int(0));
                if let Value::Class(inner) = &mut value {
                    self.complete(&custom.type_name, inner, file);
                }
                member.value = Value::Typed(Box::new(Typed {
                    type_name: custom.type_name.clone(),
                    value,
                }));
            }
        }
        members.inherit(Some(defaults.clone()));
    }

    fn members(&self, class: &str) -> Option<Arc<Properties>> {
        self.0.get(class).cloned()
    }
}

/// The classes of the nearest project above the level, which is read when it is first needed.
pub fn of_project(loader: &mut Loader<'_>) -> Arc<Classes> {
    if loader.cache::<TiledCache>().classes.is_none() {
        // The project's own values of a class ask for the classes too.
        loader.cache::<TiledCache>().classes = Some(Arc::default());
        if let Some(project) = find_project(loader) {
            match read_file(loader, &project, "project", |mut reader| reader.classes()) {
                Ok(classes) => loader.cache::<TiledCache>().classes = Some(Arc::new(classes)),
                Err(error) => loader.report(Diagnostic {
                    severity: Severity::Warning,
                    ..error
                }),
            }
        }
    }
    loader
        .cache::<TiledCache>()
        .classes
        .clone()
        .unwrap_or_default()
}

fn find_project(loader: &Loader<'_>) -> Option<PathBuf> {
    let entries = folders_above(loader.level_path)
        .into_iter()
        .flat_map(|folder| loader.files.list(&folder));
    entries
        .filter(|entry| !entry.is_folder)
        .map(|entry| entry.path)
        .find(|path| extension(path) == "tiled-project")
}

impl Reader<'_, '_> {
    fn classes(&mut self) -> Result<Classes> {
        let mut classes = Classes::default();
        while self.source.next_child()? {
            let tag = self.source.tag();
            if tag.name() != "propertyType" || tag.get("type").value != "class" {
                self.source.skip()?;
                continue;
            }
            let (name, mut members) = (Name::from(tag.get("name").value), Properties::default());
            while self.source.next_child()? {
                match self.source.tag().name() {
                    "properties" => self.properties(&mut members)?,
                    _ => self.source.skip()?,
                }
            }
            classes.0.insert(name, Arc::new(members));
        }
        // A member that is itself of a class takes that class's defaults. One pass cannot loop.
        let mut completed = Classes::default();
        for (name, members) in &classes.0 {
            let mut members = Properties::clone(members);
            for member in members.own_mut() {
                if let Value::Typed(custom) = &mut member.value
                    && let Value::Class(inner) = &mut custom.value
                {
                    classes.complete(&custom.type_name, inner, self.path);
                }
            }
            completed.0.insert(name.clone(), Arc::new(members));
        }
        Ok(completed)
    }
}

/// Links everything in the map to what it inherits: an object to its template, then its tile, then its class.
pub fn apply(loader: &mut Loader<'_>, map: &mut Map) {
    let mut project = None;
    let mut members = |class: &str| match class {
        "" => None,
        _ => project
            .get_or_insert_with(|| of_project(loader))
            .members(class),
    };
    map.properties.inherit(members(&map.class));
    let mut tiles = Map {
        tilesets: std::mem::take(&mut map.tilesets),
        ..Map::default()
    };
    for tileset in &mut tiles.tilesets {
        tileset.properties.inherit(members(&tileset.class));
        for tile in tileset.tiles.values_mut() {
            tile.properties.inherit(members(&tile.class));
            tile.shapes
                .iter_mut()
                .for_each(|shape| link(shape, None, members(&shape.class)));
        }
    }
    map.for_each_layer(|layer| {
        layer.properties.inherit(members(&layer.class));
        let Content::Objects(content) = &mut layer.content else {
            return;
        };
        for object in &mut content.objects {
            let tile = tiles.tile(object.gid).map(|tile| tile.properties());
            link(object, tile, members(&object.class));
        }
    });
    map.tilesets = tiles.tilesets;
}

fn link(object: &mut MapObject, tile: Option<&Properties>, class: Option<Arc<Properties>>) {
    let template = object
        .template
        .as_ref()
        .map(|template| &template.object.properties);
    let levels = [tile, template]
        .into_iter()
        .flatten()
        .filter(|level| !level.own().is_empty());
    let inherited = levels.fold(class, |behind, level| {
        let mut level = level.clone();
        level.inherit(behind);
        Some(Arc::new(level))
    });
    object.properties.inherit(inherited);
}
