//! A hash of everything in a map that can change how it plays.
//!
//! Players' records are filed under it, so what is hashed, and in which order, must stay the same in every release.

use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{
    Cells, DVec2, FlatLayer, LayerKind, Map, MapObject, Properties, Shape, Tileset, Value,
};

/// Properties that only change what is seen and heard.
const COSMETIC_PROPERTIES: [&str; 6] = ["title", "music", "zoom", "ambience", "text", "medals"];

/// The defaults that the built-in Tiled project has gained since the first release. They change no level's play, so
/// an object that only inherits one is hashed without it.
const ADDED_DEFAULTS: [(&str, &str); 10] = [
    ("when", ""),
    ("wired_to", "0"),
    ("sets", ""),
    ("hit_box", ""),
    ("health", "1"),
    ("stompable", "true"),
    ("damage", "1"),
    ("phrase", ""),
    ("needs", ""),
    ("bar", "4"),
];
/// The same for the default of `sprite`, which was empty for every class.
const ADDED_SPRITES: [&str; 3] = ["hound", "moth", "frog"];

impl Map {
    /// A hash of its cells, objects, tile data and settings. Pictures, paths and the file's encoding play no part.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = MapHasher(Xxh3::new());
        hasher.properties(&self.properties);
        for sidecar in &self.sidecars {
            hasher.properties(&sidecar.properties);
        }
        for tileset in &self.tilesets {
            hasher.tileset(tileset);
        }
        for flat in self.flat_layers() {
            if flat.layer.kind() != LayerKind::Image {
                hasher.layer(&flat);
            }
        }
        hasher.0.digest()
    }
}

/// Each method feeds one part of a map to the hash.
struct MapHasher(Xxh3);

impl MapHasher {
    fn text(&mut self, text: &str) {
        self.0.update(text.as_bytes());
        self.0.update(&[0]);
    }

    fn number(&mut self, number: f64) {
        self.0.update(&number.to_le_bytes());
    }

    fn vector(&mut self, vector: DVec2) {
        self.number(vector.x);
        self.number(vector.y);
    }

    fn properties(&mut self, properties: &Properties) {
        let mut sorted: Vec<(&str, &Value)> = properties.iter().collect();
        sorted.sort_by_key(|(name, _)| *name);
        for (name, value) in sorted {
            if COSMETIC_PROPERTIES.contains(&name) {
                continue;
            }
            let text = value.to_text();
            let is_inherited = || !properties.own().iter().any(|own| &*own.name == name);
            if ADDED_DEFAULTS.contains(&(name, &text)) && is_inherited() {
                continue;
            }
            self.text(name);
            if name == "sprite" && ADDED_SPRITES.contains(&&*text) && is_inherited() {
                self.text("");
            } else if let Value::File(path) = value {
                // The folder depends on where the game was started.
                let file_name = path.file_name().unwrap_or_default();
                self.text(&file_name.to_string_lossy());
            } else {
                self.text(&text);
            }
        }
    }

    fn tileset(&mut self, tileset: &Tileset) {
        for (id, tile) in &tileset.tiles {
            self.number(f64::from(tileset.first_gid) + f64::from(*id));
            self.text(&tile.class);
            self.properties(&tile.properties);
            for shape in &tile.shapes {
                self.object(shape);
            }
        }
    }

    fn layer(&mut self, flat: &FlatLayer<'_>) {
        for layer in flat.groups.iter().chain([&flat.layer]) {
            self.text(&layer.name);
            self.properties(&layer.properties);
        }
        self.vector(flat.offset.as_dvec2());
        self.vector(flat.parallax.as_dvec2());
        for object in flat.layer.object_list() {
            self.object(object);
        }
        if let Some(cells) = flat.layer.cells() {
            self.cells(cells);
        }
    }

    fn cells(&mut self, cells: &Cells) {
        // A sum does not depend on the order in which the cells are stored.
        let mut sum = 0_u64;
        for (cell, gid) in cells.iter() {
            let bytes = [
                cell.x.to_le_bytes(),
                cell.y.to_le_bytes(),
                gid.0.to_le_bytes(),
            ];
            sum = sum.wrapping_add(xxh3_64(bytes.as_flattened()));
        }
        self.0.update(&sum.to_le_bytes());
    }

    fn object(&mut self, object: &MapObject) {
        self.text(&object.class);
        self.text(&object.name);
        self.vector(object.position);
        self.vector(object.size);
        self.number(object.rotation);
        self.number(f64::from(object.gid.0));
        if let Shape::Polygon(points) | Shape::Polyline(points) = &object.shape {
            for point in points {
                self.vector(*point);
            }
        }
        self.properties(&object.properties);
    }
}
