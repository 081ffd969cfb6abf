//! All that the game needs to know to play a map.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::ambience::Ambience;
use super::arrivals::{self, Arrivals};
use super::cell_area::CellArea;
use super::class_definition::ClassDefinition;
use super::entrance::{self, Entrance};
use super::guess::Guess;
use super::layer::{LayerPlan, StandIn};
use super::map_index::MapIndex;
use super::reasons::LayerReasons;
use super::solid_areas::SolidAreas;
use super::spawn::{Spawn, SpawnSource};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Place, Vec2};
use crate::content::model::map::{Gid, Grid, Layer, Map, MapObject, Shape};
use crate::content::model::medals::MedalTimes;
use crate::engine::physics::Terrain;
use crate::game::wiring::ConditionalMove;
use crate::game::{HeroMetrics, View};

/// The setting behind [`LevelPlan::pixel_collision`].
pub(crate) const PIXEL_COLLISION_KEY: &str = "pixel_collision";

/// A class that has no role. Its objects show as they do in the editor, and do nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownClass {
    /// The class as it is typed.
    pub class: String,
    /// How many objects have it.
    pub count: usize,
    /// Where the first of them is.
    pub first: Place,
    /// The class or role that it may be a misspelling of.
    pub nearest: Option<&'static str>,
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
    /// The grid that the settings count cells on: the map's own, or that of a world's first map.
    pub(crate) grid: Grid,
    /// Where that grid lies in a world.
    pub(crate) grid_offset: Vec2,
    /// The lines of `[roles.cells]`.
    pub(crate) cell_areas: Vec<CellArea>,
    /// All that never moves.
    pub terrain: Arc<Terrain>,
    /// Whether solid tiles that have no collision shapes block only where they are drawn.
    pub(crate) pixel_collision: bool,
    /// Where the hero's feet start.
    pub start: Vec2,
    /// The actors, in file order, without the hero.
    pub spawns: Vec<Spawn>,
    /// The classes that its sidecars define.
    pub classes: Vec<ClassDefinition>,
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
    /// The particles that drift through it.
    pub ambience: Option<Ambience>,
    /// The times that earn its medals.
    pub(crate) medals: Option<MedalTimes>,
    /// All that was guessed, by the map's reader too.
    pub guesses: Vec<Guess>,
    /// Classes that mean nothing to us.
    pub unknown_classes: Vec<UnknownClass>,
    /// Mistakes in the settings and the start. Those of the file are in [`Map::diagnostics`].
    pub diagnostics: Vec<Diagnostic>,
    /// The tiles and objects that mark the start, each with its layer.
    pub(crate) start_markers: Vec<(usize, SpawnSource)>,
    /// Where a hero from another map comes in.
    pub(crate) entrances: Vec<Entrance>,
    /// What is drawn for the walls and hazards that the map has no art for.
    pub(crate) stand_ins: Arc<[StandIn]>,
    /// The colour behind all layers, if it is not the usual one.
    pub(crate) background: Option<Color>,
    /// The hero's moves that it has only while a condition holds.
    pub(crate) conditional_moves: Vec<ConditionalMove>,
    /// One for each layer if they were asked for, and otherwise none.
    pub(crate) reasons: Vec<LayerReasons>,
    pub(crate) solid_areas: SolidAreas,
    pub(crate) index: MapIndex,
}

impl LevelPlan {
    /// A spawn's name, tile, shape and properties. A tile in a cell gives a tile object with that tile's properties.
    pub fn object(&self, spawn: &Spawn) -> Cow<'_, MapObject> {
        let mut object = match spawn.source {
            SpawnSource::Object(index) => Cow::Borrowed(&self.layer(spawn).object_list()[index]),
            SpawnSource::Cell(_, gid) => Cow::Owned(self.tile_object(spawn, gid)),
        };
        if let Some(properties) = spawn.properties.as_deref() {
            object.to_mut().properties = properties.clone();
        }
        object
    }

    /// The points of a spawn that is a polyline or a polygon; none for any other.
    pub fn route(&self, spawn: &Spawn) -> Vec<Vec2> {
        let Some(object) = spawn.source.object_in(self.layer(spawn)) else {
            return Vec::new();
        };
        if !matches!(object.shape, Shape::Polyline(_) | Shape::Polygon(_)) {
            return Vec::new();
        }
        let location = &self.index.layers[spawn.layer];
        let mut points = object.outline(&location.grid);
        for point in &mut points {
            *point += location.offset;
        }
        points
    }

    /// Where a designer finds a spawn: `layer 'things', object 7 'gate'`.
    pub fn place(&self, spawn: &Spawn) -> Place {
        spawn.source.place_in(self.layer(spawn))
    }

    /// A free place for the hero's feet at the object with this name, at the one whose id is written `#7`, or in the
    /// cell written `3,8`. `from:cave` is the way in from the map `cave`, or the start if there is none.
    pub fn arrival(&self, name: &str) -> Option<Vec2> {
        if let Some(origin) = name.strip_prefix(entrance::FROM) {
            let feet = entrance::find(&self.entrances, origin);
            let free = feet.and_then(|feet| self.free_near(feet));
            return Some(free.unwrap_or(self.start));
        }
        let feet = self.arrivals().find(name, &self.map.grid)?;
        self.free_near(feet)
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
        if self.arrivals().find(name, &self.map.grid).is_some() {
            format!("'{name}' is deep inside a wall")
        } else if let Some(id) = arrivals::parse_id(name) {
            format!("no object has the id {id}")
        } else {
            arrivals::no_object_named(&self.map, name)
        }
    }

    /// Reads every object now, so that [`Self::arrival`] need not during play.
    pub fn index_arrivals(&self) {
        self.arrivals();
    }

    /// See [`Map::fingerprint`].
    pub fn fingerprint(&self) -> u64 {
        let cached = &self.index.fingerprint;
        *cached.get_or_init(|| self.map.fingerprint())
    }

    /// The nearest place to `feet` at which the hero is clear of the terrain.
    pub fn free_near(&self, feet: Vec2) -> Option<Vec2> {
        arrivals::free_near(&self.terrain, &self.metrics, feet)
    }

    /// The cells that play does not draw, each with its layer: those of actors and of the start.
    pub fn hidden_cells(&self) -> impl Iterator<Item = (usize, IVec2)> {
        self.hidden().filter_map(|(layer, source)| match source {
            SpawnSource::Cell(cell, gid) if !gid.is_empty() => Some((layer, cell)),
            _ => None,
        })
    }

    /// The objects that play does not draw, each as its layer and its index there.
    pub fn hidden_objects(&self) -> impl Iterator<Item = (usize, usize)> {
        self.hidden().filter_map(|(layer, source)| match source {
            SpawnSource::Object(index) => Some((layer, index)),
            SpawnSource::Cell(..) => None,
        })
    }

    /// How many cells a solid of any kind overlaps.
    pub fn solid_cells(&self) -> u64 {
        let grid = &self.grid;
        let cells = if self.map.is_world() || grid.infinite {
            grid.cells_touching(self.bounds.to_rect().grown(-0.5))
        } else {
            grid.cells()
        };
        self.solid_areas.count_cells(&self.terrain, grid, cells)
    }

    fn arrivals(&self) -> &Arrivals {
        self.index.arrivals.get_or_init(|| Arrivals::new(&self.map))
    }

    fn hidden(&self) -> impl Iterator<Item = (usize, SpawnSource)> {
        let actors = self.spawns.iter().map(|spawn| (spawn.layer, spawn.source));
        actors.chain(self.start_markers.iter().copied())
    }

    fn layer(&self, spawn: &Spawn) -> &Layer {
        self.index.layers[spawn.layer].layer_in(&self.map)
    }

    fn tile_object(&self, spawn: &Spawn, gid: Gid) -> MapObject {
        let mut object = MapObject::new(spawn.class, spawn.area);
        object.gid = gid;
        if let Some(tile) = self.map.tile(gid) {
            object.properties = tile.properties().clone();
        }
        object
    }
}
