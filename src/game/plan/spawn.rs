//! An actor that a level starts with, and where in the map it comes from.

use crate::base::{IVec2, Place, Rect};
use crate::content::model::map::{Gid, Layer, MapObject, Properties};

/// An actor to be made.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    /// The name of a built-in class, or of one in the plan.
    pub class: &'static str,
    /// Its box in projected map pixels, with the layer's offset; a point has no size.
    pub area: Rect,
    /// Its layer's index in [`Map::flat_layers`](crate::content::model::map::Map::flat_layers).
    pub layer: usize,
    /// What it is in that layer.
    pub source: SpawnSource,
    /// The properties that its class reads, if those in the map were written for another game.
    pub properties: Option<Box<Properties>>,
}

impl Spawn {
    /// An actor in `cell` that no tile or object stands for. The map has to have a layer.
    pub(crate) fn without_source(class: &'static str, area: Rect, cell: IVec2) -> Self {
        Self {
            class,
            area,
            layer: 0,
            source: SpawnSource::Cell(cell, Gid::EMPTY),
            properties: None,
        }
    }

    /// Whether no tile or object stands for it.
    pub(crate) fn has_no_source(&self) -> bool {
        matches!(self.source, SpawnSource::Cell(_, gid) if gid.is_empty())
    }
}

/// A tile or an object in a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnSource {
    /// An object, by its index in the layer.
    Object(usize),
    /// A cell and the tile in it.
    Cell(IVec2, Gid),
}

impl SpawnSource {
    /// The object in `layer`, or none for a cell.
    pub fn object_in(self, layer: &Layer) -> Option<&MapObject> {
        match self {
            Self::Object(index) => layer.object_list().get(index),
            Self::Cell(..) => None,
        }
    }

    /// Where a designer finds it in `layer`: `layer 'things', object 7 'gate'`. A cell with no tile is in no layer.
    pub fn place_in(self, layer: &Layer) -> Place {
        let label = layer.label();
        Place::Named(match self {
            Self::Object(index) => format!("{label}, {}", layer.object_list()[index].label()),
            Self::Cell(cell, gid) if gid.is_empty() => format!("cell {},{}", cell.x, cell.y),
            Self::Cell(cell, _) => format!("{label}, cell {},{}", cell.x, cell.y),
        })
    }
}
