//! Works out how to play a map: its view, what is solid and where to start.
//!
//! `settings` holds what the designer said and `rules` what names mean. A `survey` applies both to the map; a
//! `cast` picks the readings that hold in one view; `ground` builds the terrain; and `stage` tries these until
//! the hero has somewhere to start.

mod cast;
mod count;
mod fallback;
mod ground;
mod guess;
mod home;
mod layers;
mod look;
mod places;
mod reading;
mod regions;
mod role;
mod rules;
mod settings;
mod shapes;
mod sheets;
mod spawns;
mod stage;
mod start;
mod survey;
mod unknown;
mod viewpoint;
mod words;

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

pub use guess::Guess;
pub use layers::{Depth, LayerPlan};
pub use role::Role;
pub use settings::AMBIENCES;
pub use spawns::{Source, Spawn};
pub use unknown::UnknownKind;

use self::cast::Cast;
use self::ground::SolidParts;
use self::settings::Settings;
use self::stage::Stage;
use self::survey::Survey;
use super::{HeroMetrics, View};
use crate::base::{Diagnostic, IVec2, PixelRect, Place, Vec2, limits};
use crate::content::model::map::{Grid, Layer, Map, MapObject, Name, Shape};
use crate::engine::physics::Terrain;

const DEFAULT_BPM: f32 = 120.0;

/// What the command line or the player asks for, which wins over all that the map says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    /// The view.
    pub view: Option<View>,
    /// The start.
    pub start: Option<StartAt>,
}

/// A place to start at.
#[derive(Clone, Debug, PartialEq)]
pub enum StartAt {
    /// The object with this id.
    Object(u32),
    /// The first object with this name.
    Named(String),
    /// A cell.
    Cell(IVec2),
    /// The safe place nearest to a point, in projected map pixels.
    Near(Vec2),
}

/// How to play a map. Positions are projected map pixels.
#[derive(Debug)]
pub struct LevelPlan {
    /// The map.
    pub map: Arc<Map>,
    /// How it is seen.
    pub view: View,
    /// The hero's size and pace.
    pub metrics: HeroMetrics,
    /// The area that is played in.
    pub bounds: PixelRect,
    /// All that never moves.
    pub terrain: Arc<Terrain>,
    /// Where the hero's feet start.
    pub start: Vec2,
    /// The actors, in file order, without the hero.
    pub spawns: Vec<Spawn>,
    /// One for each of [`Map::flat_layers`].
    pub layers: Vec<LayerPlan>,
    /// The level's name.
    pub title: String,
    /// Beats a minute, for all that moves on the beat.
    pub bpm: f32,
    /// The zoom that the level asks for.
    pub zoom: Option<f32>,
    /// The music that it asks for.
    pub music: Option<PathBuf>,
    /// One of [`AMBIENCES`].
    pub ambience: Option<String>,
    /// All that was guessed, by the map's reader too.
    pub guesses: Vec<Guess>,
    /// Classes that mean nothing to us.
    pub unknown: Vec<UnknownKind>,
    /// Mistakes in the settings and the start. Those of the file are in [`Map::diagnostics`].
    pub diagnostics: Vec<Diagnostic>,
    /// For each flat layer: the way down to it through its groups, its grid and its offset.
    paths: Vec<(Vec<usize>, Grid, Vec2)>,
    start_markers: Vec<(usize, Source)>,
    solids: SolidParts,
    arrivals: OnceLock<Arrivals>,
    fingerprint: OnceLock<u64>,
}

/// Where the hero's feet go at each object.
#[derive(Debug, Default)]
struct Arrivals {
    by_name: FxHashMap<Name, Vec2>,
    by_id: FxHashMap<u32, Vec2>,
}

impl LevelPlan {
    /// Plans any map; what is wrong with it goes into [`Self::diagnostics`].
    pub fn new(map: Arc<Map>, overrides: &Overrides) -> Self {
        let settings = Settings::of(&map);
        let mut survey = Survey::of(&map, &settings);
        let Stage {
            view,
            boldness,
            metrics,
            bounds,
            ground,
            start,
            mut guesses,
        } = Stage::set(&mut survey, &settings, overrides);
        let cast = Cast::new(&survey, view, boldness);
        guesses.splice(
            0..0,
            map.guesses.iter().map(|guess| Guess::new(guess, "", "")),
        );
        let spawns = spawns::of_markers(&cast, &ground.markers, &mut guesses);
        guesses.extend(cast.guesses(&spawns));
        if view == View::Top && !metrics.flight && !ground.solid_layers.contains(&true) {
            guesses.push(Guess::new(
                Guess::NOTHING_SOLID,
                "since no name or shape says so",
                "solid = [\"LAYER\"]",
            ));
        }
        guesses.extend(start.guesses);
        let layers = layers::arrange(&cast, &ground, &mut guesses);
        let too_many = limits::OBJECTS.check(ground.markers.len() as u64).err();
        let diagnostics = settings
            .diagnostics
            .iter()
            .chain(&survey.diagnostics)
            .cloned()
            .chain(start.diagnostics)
            .chain(too_many);
        let starts = ground
            .markers
            .iter()
            .filter(|marker| marker.role == Role::Start && marker.trust > role::Trust::Weak);
        let paths = layer_paths(&map.layers).into_iter().zip(&survey.layers);
        Self {
            view,
            metrics,
            bounds,
            start: start.feet,
            spawns,
            layers,
            title: settings.title.clone().unwrap_or_else(|| {
                map.path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into()
            }),
            bpm: settings.bpm.unwrap_or(DEFAULT_BPM),
            zoom: settings.zoom,
            music: settings.music.clone(),
            ambience: settings.ambience.clone(),
            guesses,
            unknown: unknown::kinds(&cast),
            diagnostics: diagnostics
                .map(|diagnostic| diagnostic.in_file(&map.path))
                .collect(),
            paths: paths
                .map(|(path, facts)| (path, *facts.flat.grid, facts.flat.offset))
                .collect(),
            start_markers: starts.map(|marker| (marker.layer, marker.source)).collect(),
            solids: ground.solids,
            arrivals: OnceLock::new(),
            fingerprint: OnceLock::new(),
            terrain: Arc::new(ground.builder.build()),
            map: Arc::clone(&map),
        }
    }

    /// A spawn's name, tile, shape and properties. A tile in a cell gives a tile object with that tile's properties.
    pub fn object(&self, spawn: &Spawn) -> Cow<'_, MapObject> {
        spawns::object_of(&self.map, self.layer(spawn.layer), spawn)
    }

    /// The points of a spawn that is a polyline or a polygon; none for any other.
    pub fn route(&self, spawn: &Spawn) -> Vec<Vec2> {
        let Source::Object(index) = spawn.source else {
            return Vec::new();
        };
        let (object, (_, grid, offset)) = (
            &self.layer(spawn.layer).object_list()[index],
            &self.paths[spawn.layer],
        );
        match object.shape {
            Shape::Polyline(_) | Shape::Polygon(_) => object
                .outline(grid)
                .into_iter()
                .map(|point| point + *offset)
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Where a designer finds a spawn: `layer 'things', object 7 'gate'`.
    pub fn place(&self, spawn: &Spawn) -> Place {
        spawns::place_of(self.layer(spawn.layer), spawn.source)
    }

    /// A free place for the hero's feet at the object with this name, at the one whose id is written `#7`, or in the
    /// cell written `3,8`.
    pub fn arrival(&self, name: &str) -> Option<Vec2> {
        self.free_near(self.place_named(name)?)
    }

    /// [`Self::arrival`], or the start if `name` is empty or names nothing.
    pub fn arrival_or_start(&self, name: &str) -> Vec2 {
        if name.is_empty() {
            self.start
        } else {
            self.arrival(name).unwrap_or(self.start)
        }
    }

    /// Why [`Self::arrival`] finds nothing by this name.
    pub fn no_arrival(&self, name: &str) -> String {
        if self.place_named(name).is_some() {
            format!("'{name}' is deep inside a wall")
        } else if let Some(id) = id_named(name) {
            format!("no object has the id {id}")
        } else {
            start::no_object_named(&self.map, name)
        }
    }

    /// Reads every object now, so that [`Self::arrival`] need not during play.
    pub fn index_arrivals(&self) {
        self.arrivals();
    }

    /// See [`Map::fingerprint`].
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| self.map.fingerprint())
    }

    /// The nearest place to `feet` at which the hero is clear of the terrain.
    pub fn free_near(&self, feet: Vec2) -> Option<Vec2> {
        start::free_near(&self.terrain, &self.metrics, feet)
    }

    /// The cells that play does not draw, each with its layer: those of actors and of the start.
    pub fn hidden_cells(&self) -> impl Iterator<Item = (usize, IVec2)> {
        self.hidden().filter_map(|(layer, source)| {
            if let Source::Cell(cell, _) = source {
                Some((layer, cell))
            } else {
                None
            }
        })
    }

    /// The objects that play does not draw, each as its layer and its place there.
    pub fn hidden_objects(&self) -> impl Iterator<Item = (usize, usize)> {
        self.hidden().filter_map(|(layer, source)| {
            if let Source::Object(index) = source {
                Some((layer, index))
            } else {
                None
            }
        })
    }

    /// How many cells a solid of any kind overlaps.
    pub fn solid_cells(&self) -> u64 {
        let grid = self
            .paths
            .first()
            .map_or(&self.map.grid, |(_, grid, _)| grid);
        let cells = match self.map.is_world() || grid.infinite {
            true => grid.cells_touching(self.bounds.to_rect().grown(-0.5)),
            false => grid.cells(),
        };
        count::solid_cells(&self.terrain, &self.solids, grid, cells)
    }

    fn place_named(&self, name: &str) -> Option<Vec2> {
        let arrivals = self.arrivals();
        if let Some(feet) = arrivals.by_name.get(name) {
            return Some(*feet);
        }
        if let Some(id) = id_named(name) {
            return arrivals.by_id.get(&id).copied();
        }
        Some(self.map.grid.cell_box(settings::cell_named(name)?).feet())
    }

    fn arrivals(&self) -> &Arrivals {
        self.arrivals.get_or_init(|| {
            let mut arrivals = Arrivals::default();
            for flat in self.map.flat_layers() {
                for object in flat.layer.object_list() {
                    let (feet, _) = start::stand_at(&self.map, &flat, object);
                    arrivals.by_id.entry(object.id).or_insert(feet);
                    if !object.name.is_empty() {
                        arrivals.by_name.entry(object.name.clone()).or_insert(feet);
                    }
                }
            }
            arrivals
        })
    }

    fn hidden(&self) -> impl Iterator<Item = (usize, Source)> {
        self.spawns
            .iter()
            .map(|spawn| (spawn.layer, spawn.source))
            .chain(self.start_markers.iter().copied())
    }

    fn layer(&self, index: usize) -> &Layer {
        let path = &self.paths[index].0;
        path[1..]
            .iter()
            .fold(&self.map.layers[path[0]], |group, &step| {
                &group.children()[step]
            })
    }
}

/// The id in a name such as `#7`.
fn id_named(name: &str) -> Option<u32> {
    name.strip_prefix('#')?.parse().ok()
}

fn layer_paths(layers: &[Layer]) -> Vec<Vec<usize>> {
    let of_layer = |(step, layer): (usize, &Layer)| {
        let below = if layer.kind() == "group" {
            layer_paths(layer.children())
        } else {
            vec![Vec::new()]
        };
        below
            .into_iter()
            .map(move |rest| [vec![step], rest].concat())
    };
    layers.iter().enumerate().flat_map(of_layer).collect()
}
