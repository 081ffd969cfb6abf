//! A hash of all in a map that can change how it plays.
//!
//! Players' records are filed under it, so what is hashed, and in which order, must stay the same in every release.

use xxhash_rust::xxh3::Xxh3;

use super::{Content, FlatLayer, Map, MapObject, Properties, Shape, Value};

/// Properties that only change what is seen and heard.
const COSMETIC_PROPERTIES: [&str; 5] = ["title", "music", "zoom", "ambience", "text"];

impl Map {
    /// A hash of its cells, objects, tile data and settings. Pictures, paths and the file's encoding play no part.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = Hasher(Xxh3::new());
        hasher.properties(&self.properties);
        for sidecar in &self.sidecars {
            hasher.properties(&sidecar.properties);
        }
        for tileset in &self.tilesets {
            for (id, tile) in &tileset.tiles {
                hasher.numbers([f64::from(tileset.first_gid) + f64::from(*id)]);
                hasher.text(&tile.class);
                hasher.properties(&tile.properties);
                for shape in &tile.shapes {
                    hasher.object(shape);
                }
            }
        }
        for flat in self.flat_layers() {
            hasher.layer(&flat);
        }
        hasher.0.digest()
    }
}

struct Hasher(Xxh3);

impl Hasher {
    fn text(&mut self, text: &str) {
        self.0.update(text.as_bytes());
        self.0.update(&[0]);
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = f64>) {
        for number in numbers {
            self.0.update(&number.to_le_bytes());
        }
    }

    fn properties(&mut self, properties: &Properties) {
        let mut entries: Vec<_> = properties
            .iter()
            .filter(|(name, _)| !COSMETIC_PROPERTIES.contains(name))
            .collect();
        entries.sort_by_key(|(name, _)| *name);
        for (name, value) in entries {
            self.text(name);
            match value {
                // The folder depends on where the game was started.
                Value::File(path) => {
                    self.text(&path.file_name().unwrap_or_default().to_string_lossy())
                }
                other => self.text(&other.to_text()),
            }
        }
    }

    fn layer(&mut self, flat: &FlatLayer<'_>) {
        if matches!(flat.layer.content, Content::Image(_)) {
            return;
        }
        for layer in flat.groups.iter().chain([&flat.layer]) {
            self.text(&layer.name);
            self.properties(&layer.properties);
        }
        self.numbers(flat.offset.as_dvec2().to_array());
        self.numbers(flat.parallax.as_dvec2().to_array());
        for object in flat.layer.object_list() {
            self.object(object);
        }
        let Some(cells) = flat.layer.cells() else {
            return;
        };
        // A sum does not depend on the order in which the cells are stored.
        let mut sum = 0_u64;
        for (cell, gid) in cells.iter() {
            let words = [
                cell.x.to_le_bytes(),
                cell.y.to_le_bytes(),
                gid.0.to_le_bytes(),
            ];
            sum = sum.wrapping_add(xxhash_rust::xxh3::xxh3_64(words.as_flattened()));
        }
        self.0.update(&sum.to_le_bytes());
    }

    fn object(&mut self, object: &MapObject) {
        self.text(&object.class);
        self.text(&object.name);
        self.numbers(object.position.to_array());
        self.numbers(object.size.to_array());
        self.numbers([object.rotation, f64::from(object.gid.0)]);
        if let Shape::Polygon(points) | Shape::Polyline(points) = &object.shape {
            self.numbers(points.iter().flat_map(|point| point.to_array()));
        }
        self.properties(&object.properties);
    }
}
