//! Quick look-ups into a map, so that play need not search it.

use std::sync::OnceLock;

use super::arrivals::Arrivals;
use crate::base::Vec2;
use crate::content::model::map::{Content, Grid, Layer, Map};

/// Where one of [`Map::flat_layers`] is.
#[derive(Debug)]
pub(crate) struct LayerLocation {
    /// Its index among the map's layers, then among that group's, and so on down to the layer itself.
    path: Vec<usize>,
    /// The grid that it lies on.
    pub grid: Grid,
    /// The sum of its own offset and its groups'.
    pub offset: Vec2,
}

impl LayerLocation {
    /// The layer itself.
    pub(crate) fn layer_in<'a>(&self, map: &'a Map) -> &'a Layer {
        let mut layer = &map.layers[self.path[0]];
        for &index in &self.path[1..] {
            layer = &layer.children()[index];
        }
        layer
    }
}

/// Look-ups into one map. The costly ones are worked out when they are first needed.
#[derive(Debug)]
pub(crate) struct MapIndex {
    pub(super) layers: Vec<LayerLocation>,
    pub(super) arrivals: OnceLock<Arrivals>,
    pub(super) fingerprint: OnceLock<u64>,
}

impl MapIndex {
    /// Indexes the layers of `map`.
    pub(crate) fn new(map: &Map) -> Self {
        let mut layers = Vec::new();
        for (path, flat) in leaf_paths(&map.layers).into_iter().zip(map.flat_layers()) {
            layers.push(LayerLocation {
                path,
                grid: *flat.grid,
                offset: flat.offset,
            });
        }
        Self {
            layers,
            arrivals: OnceLock::new(),
            fingerprint: OnceLock::new(),
        }
    }
}

/// The path to each layer that is not a group, back to front.
fn leaf_paths(layers: &[Layer]) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        let Content::Group(group) = &layer.content else {
            paths.push(vec![index]);
            continue;
        };
        for mut path in leaf_paths(&group.layers) {
            path.insert(0, index);
            paths.push(path);
        }
    }
    paths
}
