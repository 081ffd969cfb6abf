//! What `inspect --json` prints for a level. The objects are streamed from the map, not gathered first.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::point::PointDescription;
use crate::base::Diagnostic;
use crate::content::model::map::{Keyword, Layer, LayerKind, Map, MapObject, Properties, Tileset};
use crate::game::View;
use crate::game::plan::LevelPlan;

/// The whole output.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "level")]
pub(crate) struct LevelJson<'a> {
    format: &'static str,
    title: &'a str,
    orientation: &'static str,
    infinite: bool,
    width: i32,
    height: i32,
    tile_width: i32,
    tile_height: i32,
    properties: &'a Properties,
    tilesets: Vec<TilesetSummary<'a>>,
    layers: Vec<LayerSummary<'a>>,
    #[serde(serialize_with = "serialize_objects")]
    objects: &'a Map,
    view: View,
    scale: f32,
    solid_cells: u64,
    start: StartPosition,
    actors: BTreeMap<&'static str, usize>,
    guesses: Vec<String>,
    unknown_classes: Vec<&'a str>,
    #[serde(rename = "problems")]
    diagnostics: Vec<String>,
    #[serde(rename = "at", skip_serializing_if = "<[_]>::is_empty")]
    points: &'a [PointDescription],
}

#[derive(Serialize)]
struct TilesetSummary<'a> {
    name: &'a str,
    first_gid: u32,
    tiles: u32,
}

#[derive(Serialize)]
struct LayerSummary<'a> {
    name: &'a str,
    kind: LayerKind,
    visible: bool,
}

#[derive(Serialize)]
struct ObjectSummary<'a> {
    id: u32,
    name: &'a str,
    class: &'a str,
    x: PixelValue,
    y: PixelValue,
    width: PixelValue,
    height: PixelValue,
    properties: &'a Properties,
}

#[derive(Serialize)]
struct StartPosition {
    x: PixelValue,
    y: PixelValue,
}

/// A position or a length, written as Tiled writes it: a whole number has no fraction.
struct PixelValue(f64);

impl Serialize for PixelValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if f64::from(whole) == self.0 {
            serializer.serialize_i32(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'a> LevelJson<'a> {
    /// Describes a level and how it would be played.
    pub(crate) fn new(plan: &'a LevelPlan, points: &'a [PointDescription]) -> Self {
        let map = &plan.map;
        let grid = &map.grid;
        let start = grid.unproject(plan.start).as_dvec2();
        let unknown_classes = plan.unknown_classes.iter();
        let diagnostics = map.diagnostics.iter().chain(&plan.diagnostics);
        Self {
            format: map.format,
            title: &plan.title,
            orientation: grid.orientation.word(),
            infinite: grid.infinite,
            width: grid.size.x,
            height: grid.size.y,
            tile_width: grid.tile_size.x,
            tile_height: grid.tile_size.y,
            properties: &map.properties,
            tilesets: map.tilesets.iter().map(TilesetSummary::new).collect(),
            layers: map.all_layers().map(LayerSummary::new).collect(),
            objects: map,
            view: plan.view,
            scale: plan.metrics.scale,
            solid_cells: plan.solid_cells(),
            start: StartPosition {
                x: PixelValue(start.x),
                y: PixelValue(start.y),
            },
            actors: count_actors(plan),
            guesses: plan.guesses.iter().map(ToString::to_string).collect(),
            unknown_classes: unknown_classes.map(|each| each.class.as_str()).collect(),
            diagnostics: diagnostics.map(with_severity).collect(),
            points,
        }
    }
}

impl<'a> TilesetSummary<'a> {
    fn new(tileset: &'a Tileset) -> Self {
        Self {
            name: &tileset.name,
            first_gid: tileset.first_gid,
            tiles: tileset.id_count(),
        }
    }
}

impl<'a> LayerSummary<'a> {
    fn new(layer: &'a Layer) -> Self {
        Self {
            name: &layer.name,
            kind: layer.kind(),
            visible: layer.visible,
        }
    }
}

impl<'a> ObjectSummary<'a> {
    fn new(object: &'a MapObject) -> Self {
        Self {
            id: object.id,
            name: &object.name,
            class: &object.class,
            x: PixelValue(object.position.x),
            y: PixelValue(object.position.y),
            width: PixelValue(object.size.x),
            height: PixelValue(object.size.y),
            properties: &object.properties,
        }
    }
}

/// How many actors of each class there are.
pub(crate) fn count_actors(plan: &LevelPlan) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for spawn in &plan.spawns {
        *counts.entry(spawn.class).or_default() += 1;
    }
    counts
}

fn with_severity(diagnostic: &Diagnostic) -> String {
    format!("{}: {diagnostic}", diagnostic.severity)
}

fn serialize_objects<S: Serializer>(map: &Map, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map.objects().map(ObjectSummary::new))
}
