//! The map itself, and finding things in it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::layer::flatten;
use super::polygon::{bounding_box, corners};
use super::{
    Cells, Content, DVec2, Extras, FlatLayer, Gid, Grid, ImageLayer, Layer, MapObject, Name,
    Properties, Shape, Sidecar, Tile, Tileset, Value,
};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Rect, Result, Vec2};
use crate::content::model::sprites::{Art, SpriteSheet};

/// A level: its grid, tilesets and layers, and what was noted while it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// The file or folder that it was read from.
    pub path: PathBuf,
    /// The name of that file's format, such as `TMX`.
    pub format: &'static str,
    /// The geometry of its cells. In a world, each map has its own: see [`FlatLayer::grid`].
    pub grid: Grid,
    /// The map pixels that it covers, if its file states them. They need not be whole cells.
    pub stated_bounds: Option<PixelRect>,
    /// Its class.
    pub class: Name,
    /// The colour behind all layers.
    pub background: Option<Color>,
    /// The view's centre at which layers lie where they are placed, whatever their parallax.
    pub parallax_origin: DVec2,
    /// In order of `first_gid`.
    pub tilesets: Vec<Tileset>,
    /// Back to front.
    pub layers: Vec<Layer>,
    /// Its custom properties.
    pub properties: Properties,
    /// What only the editor uses.
    pub extras: Extras,
    /// The level's own sidecar first, then those of its folder and the folders above.
    pub sidecars: Vec<Sidecar>,
    /// The sprite sheets that its objects, tiles and sidecars name by their files.
    pub sprite_sheets: BTreeMap<PathBuf, Arc<SpriteSheet>>,
    /// The game's named sheets, if their files have changed since the game started.
    pub edited_art: Option<Arc<Art>>,
    /// What the reader had to guess.
    pub guesses: Vec<String>,
    /// What is wrong but did not stop the reading, such as a missing picture.
    pub diagnostics: Vec<Diagnostic>,
    /// Warnings about what the file holds and the model does not, which a conversion would lose.
    pub conversion_warnings: Vec<Diagnostic>,
    /// Every file that was read or looked for. A change to any of them reloads the level.
    pub dependencies: Vec<PathBuf>,
    /// The files that it was made from: its own, and its tilesets, pictures, templates and sidecars.
    pub files_read: Vec<PathBuf>,
    /// The tile sizes that would suit a CSV level's sheet, when its size was guessed.
    pub tile_size_choices: Vec<i32>,
    /// Whether the reader numbered the objects itself, so that an edit may give them other ids.
    pub has_generated_ids: bool,
}

impl Map {
    /// A map with no layers or tilesets.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            ..Self::default()
        }
    }

    /// The same map with a layer in front.
    pub fn with_layer(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    /// The same map with a tileset whose numbers follow those of the others.
    pub fn with_tileset(mut self, mut tileset: Tileset) -> Self {
        tileset.first_gid = self.next_gid();
        self.tilesets.push(tileset);
        self
    }

    /// The same map with a property set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.properties.set(name, value);
        self
    }

    /// The first tile number that no tileset has.
    pub fn next_gid(&self) -> u32 {
        match self.tilesets.last() {
            Some(last) => last.first_gid.saturating_add(last.id_count().max(1)),
            None => 1,
        }
    }

    /// The tileset that a number falls in, and the tile's id there.
    pub fn tileset_of(&self, gid: Gid) -> Option<(&Tileset, u32)> {
        if gid.is_empty() {
            return None;
        }
        let starts_at_or_below = |tileset: &Tileset| tileset.first_gid <= gid.number();
        let count = self.tilesets.partition_point(starts_at_or_below);
        let tileset = self.tilesets[..count].last()?;
        Some((tileset, gid.number() - tileset.first_gid))
    }

    /// The tile with a number; none if the number is empty or no tileset has it.
    pub fn tile(&self, gid: Gid) -> Option<Tile<'_>> {
        let (tileset, id) = self.tileset_of(gid)?;
        tileset.tile(id)
    }

    /// Every layer that is not a group, back to front.
    pub fn flat_layers(&self) -> Vec<FlatLayer<'_>> {
        let mut flat = Vec::new();
        flatten(&self.layers, &self.grid, &mut Vec::new(), &mut flat);
        flat
    }

    /// Every layer, groups too, in file order.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        depth_first(&self.layers)
    }

    /// Calls `change` on every layer, groups too, in file order.
    pub fn for_each_layer(&mut self, mut change: impl FnMut(&mut Layer)) {
        let mut stack: Vec<&mut Layer> = self.layers.iter_mut().rev().collect();
        while let Some(layer) = stack.pop() {
            change(layer);
            if let Content::Group(group) = &mut layer.content {
                stack.extend(group.layers.iter_mut().rev());
            }
        }
    }

    /// Every object, in file order.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.all_layers().flat_map(Layer::object_list)
    }

    /// All objects with exactly this name.
    pub fn objects_named(&self, name: &str) -> impl Iterator<Item = &MapObject> {
        self.objects().filter(move |object| object.name == name)
    }

    /// The first object with exactly this name.
    pub fn object_named(&self, name: &str) -> Result<&MapObject> {
        let first = self.objects_named(name).next();
        first.ok_or_else(|| self.error(format!("no object is named '{name}'")))
    }

    /// All objects of exactly this class.
    pub fn objects_of_class(&self, class: &str) -> impl Iterator<Item = &MapObject> {
        self.objects().filter(move |object| object.class == class)
    }

    /// The first object of exactly this class.
    pub fn object_of_class(&self, class: &str) -> Result<&MapObject> {
        let first = self.objects_of_class(class).next();
        first.ok_or_else(|| self.error(format!("no object has the class '{class}'")))
    }

    /// An object's outline in map pixels, without the layer's offset. A tile object gives the corners of its box.
    pub fn object_outline(&self, object: &MapObject, grid: &Grid) -> Vec<Vec2> {
        let Some((tileset, _)) = self.tileset_of(object.gid) else {
            return object.outline(grid);
        };
        let pivot = grid.project(object.position.as_vec2());
        let size = object.size.as_vec2();
        let anchor = tileset.alignment.anchor(grid.orientation);
        let unrotated = corners(Rect::at(-anchor * size, size));
        unrotated.map(|corner| pivot + object.rotate(corner)).into()
    }

    /// The smallest rectangle around [`Self::object_outline`].
    pub fn object_box(&self, object: &MapObject, grid: &Grid) -> Rect {
        // Most objects are plain rectangles, which need no list of points.
        if object.gid.is_empty() && object.rotation == 0.0 && object.shape == Shape::Rectangle {
            let projected = corners(object.rect()).map(|corner| grid.project(corner));
            return bounding_box(projected);
        }
        bounding_box(self.object_outline(object, grid))
    }

    /// The one of [`Self::sprite_sheets`] that a property in `file` names, as a file or as text.
    pub fn sprite_sheet(&self, value: &Value, file: &Path) -> Option<&Arc<SpriteSheet>> {
        if let Value::File(path) = value {
            return self.sprite_sheets.get(path.as_path());
        }
        let reference = value.as_str()?.trim().replace('\\', "/");
        let path = path_clean::clean(file.parent()?.join(reference));
        self.sprite_sheets.get(&path)
    }

    /// The first of [`Self::diagnostics`] that is an error.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        let mut diagnostics = self.diagnostics.iter();
        diagnostics.find(|diagnostic| diagnostic.is_error())
    }

    /// Whether it is several maps joined by a world file.
    pub fn is_world(&self) -> bool {
        self.layers
            .iter()
            .any(|layer| sub_map_grid(layer).is_some())
    }

    /// Its cells: the stated size, or for an infinite map the 16x16 chunks that hold tiles.
    pub fn cell_range(&self) -> PixelRect {
        cell_range(&self.grid, &self.layers)
    }

    /// The map pixels that its cells cover; in a world, those of all its maps.
    pub fn pixel_bounds(&self) -> PixelRect {
        if let Some(bounds) = self.stated_bounds {
            return bounds;
        }
        if !self.is_world() {
            return self.grid.pixel_box(self.cell_range());
        }
        let mut bounds = PixelRect::default();
        for layer in &self.layers {
            if let Some(grid) = sub_map_grid(layer) {
                let pixels = grid.pixel_box(cell_range(grid, layer.children()));
                bounds = bounds.union(pixels.moved(layer.offset.as_ivec2()));
            }
        }
        bounds
    }

    /// Width and height in pixels.
    pub fn pixel_size(&self) -> IVec2 {
        self.pixel_bounds().size()
    }

    /// The map pixels that Tiled's image export shows: the cells, image layers, and room for layer offsets.
    pub fn export_bounds(&self) -> PixelRect {
        let mut bounds = self.pixel_bounds();
        if self.is_world() || self.stated_bounds.is_some() {
            return bounds;
        }
        let mut top_left_margin = Vec2::ZERO;
        let mut bottom_right_margin = Vec2::ZERO;
        for flat in self.flat_layers() {
            match &flat.layer.content {
                Content::Tiles(_) => {
                    top_left_margin = top_left_margin.max(-flat.offset);
                    bottom_right_margin = bottom_right_margin.max(flat.offset);
                }
                Content::Image(layer) => {
                    bounds = bounds.union(image_layer_area(layer, flat.offset, bounds));
                }
                Content::Objects(_) | Content::Group(_) => {}
            }
        }
        let top_left_margin = top_left_margin.ceil().as_ivec2();
        let bottom_right_margin = bottom_right_margin.ceil().as_ivec2();
        PixelRect::between(
            bounds.min().saturating_sub(top_left_margin),
            bounds.max().saturating_add(bottom_right_margin),
        )
    }

    /// An error that names the map's file.
    pub fn error(&self, message: impl Display) -> Diagnostic {
        Diagnostic::error(message).in_file(&self.path)
    }
}

/// The layer's own grid, if it is one map of a world.
fn sub_map_grid(layer: &Layer) -> Option<&Grid> {
    match &layer.content {
        Content::Group(group) => Some(&group.map.as_ref()?.grid),
        _ => None,
    }
}

/// The pixels that an image layer covers. In a direction in which it repeats, it just fills `map_bounds`.
fn image_layer_area(layer: &ImageLayer, offset: Vec2, map_bounds: PixelRect) -> PixelRect {
    let size = layer.image.as_ref().map_or(IVec2::ZERO, |image| image.size);
    let mut area = Rect::at(offset, size.as_vec2()).covering_pixels();
    if layer.repeat_x {
        area.x = map_bounds.x;
        area.w = map_bounds.w;
    }
    if layer.repeat_y {
        area.y = map_bounds.y;
        area.h = map_bounds.h;
    }
    area
}

fn depth_first(layers: &[Layer]) -> impl Iterator<Item = &Layer> {
    let mut stack: Vec<&Layer> = layers.iter().rev().collect();
    std::iter::from_fn(move || {
        let layer = stack.pop()?;
        stack.extend(layer.children().iter().rev());
        Some(layer)
    })
}

fn cell_range(grid: &Grid, layers: &[Layer]) -> PixelRect {
    if !grid.infinite {
        return grid.cells();
    }
    let mut used = PixelRect::default();
    for cells in depth_first(layers).filter_map(Layer::cells) {
        used = used.union(cells.used_bounds());
    }
    if used.is_empty() {
        PixelRect::new(0, 0, 1, 1)
    } else {
        Cells::chunks_around(used)
    }
}
