//! A whole project: its levels, where they lie, which of them are joined, and the ids of their entities.

use std::mem;
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::document::{
    EntityInstance, LayerInstance, LevelDocument, ProjectDocument, WorldEntry, WorldLayout,
};
use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, IVec2, PixelRect, Result, did_you_mean, ivec2};
use crate::content::formats::level::budget::TILESETS;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::{extension, text};

const LEVELS: Limit = Limit {
    max: 4096,
    what: "levels in the project",
};
/// Far more than there may be entities, so that few of them ask for the same id.
const MAX_ENTITY_ID: u32 = 9_999_999;
/// Every wrong portal is compared with this many levels' names, for a suggestion.
const MAX_COMPARED_NAMES: usize = 256;

/// A project, with the levels that are in files of their own.
pub(super) struct Project {
    pub path: PathBuf,
    /// Without its levels.
    pub document: ProjectDocument,
    /// Those of all worlds, in order.
    pub levels: Vec<ProjectLevel>,
    /// By the entity's `iid`.
    pub entities: FxHashMap<String, EntityAddress>,
    /// The index of the first level in which the hero's start is marked, or else of the very first.
    pub start_level: usize,
    /// By the level's name in lower case.
    level_indices: FxHashMap<String, usize>,
}

/// Where an entity is found.
#[derive(Clone, Copy)]
pub(super) struct EntityAddress {
    /// The id of its object, which no other in the project has.
    pub id: u32,
    /// The index of its level.
    pub level: usize,
}

/// A level, and its place in its world.
pub(super) struct ProjectLevel {
    /// Its identifier, or `World.Level` if an earlier world has a level of that name.
    pub name: String,
    pub document: LevelDocument,
    /// In the world's pixels.
    pub bounds: PixelRect,
    /// The index of the first of the levels that it is joined with, which may be its own.
    pub first_joined: usize,
    /// Why its own file could not be read. That matters only to a room that holds it.
    pub error: Option<Diagnostic>,
    /// The id of the first entity with each `name` field. Other levels may well use the same names.
    pub entity_ids: FxHashMap<String, u32>,
    world: usize,
    file: PathBuf,
}

impl Project {
    pub(super) fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Self> {
        if extension(path) == "ldtkl" {
            return Err(Diagnostic::error(
                "this is one level of an LDtk project; open the .ldtk file, and choose the level with --level",
            ));
        }
        let mut document: ProjectDocument = read_json(loader, path)?;
        limits::LAYERS.check(document.defs.layers.len() as u64)?;
        TILESETS.check(document.defs.tilesets.len() as u64)?;
        let mut worlds = mem::take(&mut document.worlds);
        worlds.push(WorldEntry {
            identifier: String::new(),
            world_layout: document.world_layout,
            levels: mem::take(&mut document.levels),
        });
        let mut project = Self {
            path: path.to_owned(),
            document,
            levels: Vec::new(),
            entities: FxHashMap::default(),
            start_level: 0,
            level_indices: FxHashMap::default(),
        };
        for (index, world) in worlds.into_iter().enumerate() {
            project.add_world(world, index)?;
        }
        if project.levels.is_empty() {
            return Err(Diagnostic::error("the project has no levels"));
        }
        for level in &mut project.levels {
            level.error = level.read_own_file(loader).err();
        }
        project.join_levels();
        project.number_entities()?;
        let has_start = |level: &ProjectLevel| level.start().is_some();
        project.start_level = project.levels.iter().position(has_start).unwrap_or(0);
        Ok(project)
    }

    /// The index of the level with this name, in any letter case.
    pub(super) fn level_named(&self, name: &str) -> Option<usize> {
        let key = name.trim().to_ascii_lowercase();
        self.level_indices.get(&key).copied()
    }

    /// [`Self::level_named`], with an error that helps if there is none.
    pub(super) fn find_level(&self, name: &str) -> Result<usize> {
        if let Some(index) = self.level_named(name) {
            return Ok(index);
        }
        let names = self.levels.iter().map(|level| level.name.as_str());
        let mut hint = did_you_mean(name, names.clone().take(MAX_COMPARED_NAMES));
        if hint.is_empty() {
            hint = format!("; it has {}", list_names(names));
        }
        Err(Diagnostic::error(format!(
            "the project has no level named '{name}'{hint}"
        )))
    }

    fn add_world(&mut self, world: WorldEntry, index: usize) -> Result<()> {
        LEVELS.check((self.levels.len() + world.levels.len()) as u64)?;
        // In a linear layout each level begins where the one before it ends.
        let mut end = IVec2::ZERO;
        for document in world.levels {
            let corner = match world.world_layout {
                Some(WorldLayout::LinearHorizontal) => ivec2(end.x, 0),
                Some(WorldLayout::LinearVertical) => ivec2(0, end.y),
                _ => ivec2(document.world_x, document.world_y),
            };
            let size = ivec2(document.px_wid, document.px_hei);
            end = corner + size;
            limits::COORDINATE.check(end.abs().max_element() as u64)?;

            let mut name = document.identifier.clone();
            if self.levels.iter().any(|level| level.name == name) {
                name = format!("{}.{name}", world.identifier);
            }
            let key = name.to_ascii_lowercase();
            self.level_indices.entry(key).or_insert(self.levels.len());
            self.levels.push(ProjectLevel {
                name,
                document,
                bounds: PixelRect::at(corner, size),
                first_joined: self.levels.len(),
                error: None,
                entity_ids: FxHashMap::default(),
                world: index,
                file: self.path.clone(),
            });
        }
        Ok(())
    }

    /// A flood fill from each level that no earlier one has reached.
    fn join_levels(&mut self) {
        let count = self.levels.len();
        for first in 0..count {
            if self.levels[first].first_joined != first {
                continue;
            }
            let mut stack = vec![first];
            while let Some(reached) = stack.pop() {
                for other in first + 1..count {
                    let is_new = self.levels[other].first_joined == other;
                    if is_new && self.levels[other].touches(&self.levels[reached]) {
                        self.levels[other].first_joined = first;
                        stack.push(other);
                    }
                }
            }
        }
    }

    /// An id is a hash of the entity's `iid`, so that it stays the same when other entities come and go.
    fn number_entities(&mut self) -> Result<()> {
        let mut taken = FxHashSet::default();
        for (index, level) in self.levels.iter_mut().enumerate() {
            let layers = level.document.layer_instances.iter_mut().flatten();
            for entity in layers.flat_map(|layer| &mut layer.entities) {
                limits::OBJECTS.check(taken.len() as u64 + 1)?;
                if entity.iid.is_empty() || self.entities.contains_key(&entity.iid) {
                    entity.iid = format!("entity {}", taken.len());
                }
                let hash = xxh3_64(entity.iid.as_bytes());
                let mut id = (hash % u64::from(MAX_ENTITY_ID)) as u32 + 1;
                while !taken.insert(id) {
                    id = id % MAX_ENTITY_ID + 1;
                }
                let address = EntityAddress { id, level: index };
                self.entities.insert(entity.iid.clone(), address);
                if let Some(name) = entity.name() {
                    level.entity_ids.entry(name).or_insert(id);
                }
            }
        }
        Ok(())
    }
}

impl ProjectLevel {
    /// Front to back.
    pub(super) fn layers(&self) -> &[LayerInstance] {
        self.document.layer_instances.as_deref().unwrap_or_default()
    }

    /// Its entities, each with its layer.
    fn entities(&self) -> impl Iterator<Item = (&LayerInstance, &EntityInstance)> {
        let layers = self.layers().iter();
        layers.flat_map(|layer| layer.entities.iter().map(move |entity| (layer, entity)))
    }

    /// The entity that marks where the hero starts, with its layer.
    pub(super) fn start(&self) -> Option<(&LayerInstance, &EntityInstance)> {
        const NAMES: [&str; 5] = ["player", "playerstart", "playerspawn", "hero", "start"];
        self.entities().find(|(_, entity)| {
            let name = entity.identifier.to_lowercase().replace('_', "");
            NAMES.contains(&name.as_str())
        })
    }

    /// Adds its file and its name to an error.
    pub(super) fn locate(&self, error: Diagnostic) -> Diagnostic {
        let place = format!("level '{}'", self.name);
        error.at_part(place).in_file(&self.file)
    }

    /// Adds its file, its name and one of its parts to an error.
    pub(super) fn locate_part(&self, error: Diagnostic, part: &str) -> Diagnostic {
        let place = format!("level '{}', {part}", self.name);
        error.at_part(place).in_file(&self.file)
    }

    fn read_own_file(&mut self, loader: &mut Loader<'_>) -> Result<()> {
        if self.bounds.is_empty() {
            return Err(self.locate(Diagnostic::error("it needs a width and a height")));
        }
        if self.document.layer_instances.is_some() {
            return Ok(());
        }
        let Some(reference) = &self.document.external_rel_path else {
            let error = Diagnostic::error("it has no layers, and names no file that holds them");
            return Err(self.locate(error));
        };
        self.file = loader.locate(&self.file, reference)?;
        self.document = read_json(loader, &self.file)?;
        Ok(())
    }

    /// Whether the hero can walk from one to the other: they share more than a corner.
    fn touches(&self, other: &Self) -> bool {
        let depth = self.document.world_depth;
        if self.world != other.world || depth != other.document.world_depth {
            return false;
        }
        let min = self.bounds.min().max(other.bounds.min());
        let max = self.bounds.max().min(other.bounds.max());
        let shared = max - min;
        shared.min_element() >= 0 && shared.max_element() > 0
    }
}

/// The first few of `names`, for a message.
pub(super) fn list_names<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    const MAX_NAMES: usize = 8;
    let first: Vec<&str> = names.by_ref().take(MAX_NAMES).collect();
    match names.count() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

fn read_json<T: DeserializeOwned>(loader: &mut Loader<'_>, path: &Path) -> Result<T> {
    let bytes = loader.read(path)?;
    let spent = loader.budget.bytes.spend(bytes.len() as u64);
    spent.map_err(|error| error.in_file(path))?;
    text::json(&bytes, path)
}
