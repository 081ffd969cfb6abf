//! What `inspect --json` prints for a level. The objects are streamed from the map, not gathered first.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::content::model::map::{Keyword, LayerKind, Map, Properties};
use crate::game::View;
use crate::game::plan::LevelPlan;

#[derive(Serialize)]
pub struct Facts<'a> {
    kind: &'static str,
    format: &'static str,
    title: &'a str,
    orientation: &'static str,
    infinite: bool,
    width: i32,
    height: i32,
    tile_width: i32,
    tile_height: i32,
    properties: &'a Properties,
    tilesets: Vec<TilesetFacts<'a>>,
    layers: Vec<LayerFacts<'a>>,
    #[serde(serialize_with = "objects_of")]
    objects: &'a Map,
    view: View,
    scale: f32,
    solid_cells: u64,
    start: Point,
    actors: BTreeMap<&'static str, usize>,
    guesses: Vec<String>,
    unknown_classes: Vec<&'a str>,
    #[serde(rename = "problems")]
    diagnostics: Vec<String>,
}

#[derive(Serialize)]
struct TilesetFacts<'a> {
    name: &'a str,
    first_gid: u32,
    tiles: u32,
}

#[derive(Serialize)]
struct LayerFacts<'a> {
    name: &'a str,
    kind: LayerKind,
    visible: bool,
}

#[derive(Serialize)]
struct ObjectFacts<'a> {
    id: u32,
    name: &'a str,
    class: &'a str,
    x: Number,
    y: Number,
    width: Number,
    height: Number,
    properties: &'a Properties,
}

#[derive(Serialize)]
struct Point {
    x: Number,
    y: Number,
}

/// Written as Tiled writes it: a whole number has no fraction.
struct Number(f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if f64::from(whole) == self.0 {
            serializer.serialize_i32(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'a> Facts<'a> {
    pub fn of(plan: &'a LevelPlan) -> Self {
        let (map, grid) = (&*plan.map, &plan.map.grid);
        let start = grid.unproject(plan.start).as_dvec2();
        let tilesets = map.tilesets.iter().map(|set| TilesetFacts {
            name: &set.name,
            first_gid: set.first_gid,
            tiles: set.id_count(),
        });
        let layers = map.all_layers().map(|layer| LayerFacts {
            name: &layer.name,
            kind: layer.kind(),
            visible: layer.visible,
        });
        Self {
            kind: "level",
            format: map.format,
            title: &plan.title,
            orientation: grid.orientation.word(),
            infinite: grid.infinite,
            width: grid.size.x,
            height: grid.size.y,
            tile_width: grid.tile_size.x,
            tile_height: grid.tile_size.y,
            properties: &map.properties,
            tilesets: tilesets.collect(),
            layers: layers.collect(),
            objects: map,
            view: plan.view,
            scale: plan.metrics.scale,
            solid_cells: plan.solid_cells(),
            start: Point {
                x: Number(start.x),
                y: Number(start.y),
            },
            actors: actors(plan),
            guesses: plan.guesses.iter().map(ToString::to_string).collect(),
            unknown_classes: plan
                .unknown_classes
                .iter()
                .map(|kind| kind.class.as_str())
                .collect(),
            diagnostics: map
                .diagnostics
                .iter()
                .chain(&plan.diagnostics)
                .map(|diagnostic| format!("{}: {diagnostic}", diagnostic.severity))
                .collect(),
        }
    }
}

/// How many actors of each class there are.
pub fn actors(plan: &LevelPlan) -> BTreeMap<&'static str, usize> {
    let mut counts: Vec<(&'static str, usize)> = Vec::new();
    for spawn in &plan.spawns {
        match counts.iter_mut().find(|(class, _)| *class == spawn.class) {
            Some((_, count)) => *count += 1,
            None => counts.push((spawn.class, 1)),
        }
    }
    counts.into_iter().collect()
}

fn objects_of<S: Serializer>(map: &Map, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map.objects().map(|object| ObjectFacts {
        id: object.id,
        name: &object.name,
        class: &object.class,
        x: Number(object.position.x),
        y: Number(object.position.y),
        width: Number(object.size.x),
        height: Number(object.size.y),
        properties: &object.properties,
    }))
}
