//! The map itself, and finding things in it.

use std::path::PathBuf;

use super::grid::{around, corners};
use super::layer::flatten;
use super::{
    Cells, Content, DVec2, Extras, FlatLayer, Gid, Grid, Layer, MapObject, Name, Properties, Shape,
    Tile, Tileset, Value,
};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Rect, Result, Vec2};

/// A TOML file of settings beside a level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sidecar {
    /// The file.
    pub path: PathBuf,
    /// Its keys. An array is a [`Value::List`] and a table a [`Value::Class`].
    pub properties: Properties,
}

/// A level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// The file or folder that it was read from.
    pub path: PathBuf,
    /// The name of that file's format, such as `TMX`.
    pub format: &'static str,
    /// The geometry of its cells. In a world, each map has its own: see [`FlatLayer::grid`].
    pub grid: Grid,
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
    /// What the reader had to guess.
    pub guesses: Vec<String>,
    /// What is wrong but did not stop the reading, such as a missing picture.
    pub diagnostics: Vec<Diagnostic>,
    /// Warnings about what the file holds and the model does not, which a conversion would lose.
    pub conversion_warnings: Vec<Diagnostic>,
    /// Every file that was read or looked for.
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
    pub fn with_tileset(mut self, tileset: Tileset) -> Self {
        self.tilesets.push(Tileset {
            first_gid: self.next_gid(),
            ..tileset
        });
        self
    }

    /// The same map with a property set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.properties.set(name, value);
        self
    }

    /// The first tile number that no tileset has.
    pub fn next_gid(&self) -> u32 {
        self.tilesets.last().map_or(1, |last| {
            last.first_gid.saturating_add(last.id_count().max(1))
        })
    }

    /// The tileset that a number falls in, and the tile's id there.
    pub fn tileset_of(&self, gid: Gid) -> Option<(&Tileset, u32)> {
        let after = self
            .tilesets
            .partition_point(|tileset| tileset.first_gid <= gid.number());
        let tileset = self.tilesets[..after].last().filter(|_| !gid.is_empty())?;
        Some((tileset, gid.number() - tileset.first_gid))
    }

    /// The tile with a number; none if the number is empty or no tileset has it.
    pub fn tile(&self, gid: Gid) -> Option<Tile<'_>> {
        self.tileset_of(gid)
            .and_then(|(tileset, id)| tileset.tile(id))
    }

    /// Every layer that is not a group, back to front.
    pub fn flat_layers(&self) -> Vec<FlatLayer<'_>> {
        let mut flat = Vec::new();
        flatten(&self.layers, &self.grid, &mut Vec::new(), &mut flat);
        flat
    }

    /// Every layer, groups too, in file order.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        descend(&self.layers)
    }

    /// Calls `change` on every layer, groups too, in file order.
    pub fn for_each_layer(&mut self, mut change: impl FnMut(&mut Layer)) {
        let mut waiting: Vec<&mut Layer> = self.layers.iter_mut().rev().collect();
        while let Some(layer) = waiting.pop() {
            change(layer);
            if let Content::Group(group) = &mut layer.content {
                waiting.extend(group.layers.iter_mut().rev());
            }
        }
    }

    /// The first layer with a name.
    pub fn layer_named(&self, name: &str) -> Option<&Layer> {
        self.all_layers().find(|layer| layer.name == name)
    }

    /// Every object, in file order.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.all_layers().flat_map(Layer::object_list)
    }

    /// The object with an id.
    pub fn object_by_id(&self, id: u32) -> Option<&MapObject> {
        self.objects().find(|object| object.id == id)
    }

    /// All objects with exactly this name.
    pub fn objects_named(&self, name: &str) -> impl Iterator<Item = &MapObject> {
        self.objects().filter(move |object| object.name == name)
    }

    /// The first object with exactly this name.
    pub fn object_named(&self, name: &str) -> Result<&MapObject> {
        self.objects_named(name)
            .next()
            .ok_or_else(|| self.lacks(format_args!("is named '{name}'")))
    }

    /// All objects of exactly this class.
    pub fn objects_of_class(&self, class: &str) -> impl Iterator<Item = &MapObject> {
        self.objects().filter(move |object| object.class == class)
    }

    /// The first object of exactly this class.
    pub fn object_of_class(&self, class: &str) -> Result<&MapObject> {
        self.objects_of_class(class)
            .next()
            .ok_or_else(|| self.lacks(format_args!("has the class '{class}'")))
    }

    /// What the nearest sidecar that has this key says, and which sidecar that is.
    pub fn sidecar_value(&self, key: &str) -> Option<(&Value, &Sidecar)> {
        self.sidecars
            .iter()
            .find_map(|sidecar| Some((sidecar.properties.get(key)?, sidecar)))
    }

    /// The first of [`Self::diagnostics`] that is an error.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics
            .iter()
            .find(|diagnostic| diagnostic.is_error())
    }

    /// Whether it is several maps joined by a world file.
    pub fn is_world(&self) -> bool {
        self.layers
            .iter()
            .any(|layer| matches!(&layer.content, Content::Group(group) if group.map.is_some()))
    }

    /// Its cells: the stated size, or for an infinite map the 16x16 blocks that hold tiles.
    pub fn cell_range(&self) -> PixelRect {
        cell_range(&self.grid, &self.layers)
    }

    /// The map pixels that its cells cover; in a world, those of all its maps.
    pub fn pixel_bounds(&self) -> PixelRect {
        if !self.is_world() {
            return self.grid.pixel_box(self.cell_range());
        }
        let boxes = self.layers.iter().filter_map(|layer| {
            let Content::Group(group) = &layer.content else {
                return None;
            };
            let grid = &group.map.as_ref()?.grid;
            Some(
                grid.pixel_box(cell_range(grid, &group.layers))
                    .moved(layer.offset.as_ivec2()),
            )
        });
        boxes.fold(PixelRect::default(), PixelRect::union)
    }

    /// Width and height in pixels.
    pub fn pixel_size(&self) -> IVec2 {
        self.pixel_bounds().size()
    }

    /// The map pixels that Tiled's image export shows: the cells, image layers, and room for layer offsets.
    pub fn export_bounds(&self) -> PixelRect {
        let mut frame = self.pixel_bounds();
        if self.is_world() {
            return frame;
        }
        let (mut before, mut after) = (Vec2::ZERO, Vec2::ZERO);
        for flat in self.flat_layers() {
            match &flat.layer.content {
                Content::Tiles(_) => {
                    (before, after) = (before.max(-flat.offset), after.max(flat.offset))
                }
                Content::Image(layer) => {
                    let size = layer.image.as_ref().map_or(IVec2::ZERO, |image| image.size);
                    let mut area = Rect::at(flat.offset, size.as_vec2()).covering_pixels();
                    if layer.repeat_x {
                        (area.x, area.w) = (frame.x, frame.w);
                    }
                    if layer.repeat_y {
                        (area.y, area.h) = (frame.y, frame.h);
                    }
                    frame = frame.union(area);
                }
                _ => {}
            }
        }
        let (before, after) = (before.ceil().as_ivec2(), after.ceil().as_ivec2());
        PixelRect::between(
            frame.min().saturating_sub(before),
            frame.max().saturating_add(after),
        )
    }

    /// An object's outline in map pixels, without the layer's offset. A tile object gives the corners of its box.
    pub fn object_outline(&self, object: &MapObject, grid: &Grid) -> Vec<Vec2> {
        let Some((tileset, _)) = self.tileset_of(object.gid) else {
            return object.outline(grid);
        };
        let (pivot, size) = (
            grid.project(object.position.as_vec2()),
            object.size.as_vec2(),
        );
        let upright = Rect::at(-tileset.alignment.anchor(grid.orientation) * size, size);
        corners(upright)
            .map(|corner| pivot + object.turned(corner))
            .into()
    }

    /// The smallest rectangle around [`Self::object_outline`].
    pub fn object_box(&self, object: &MapObject, grid: &Grid) -> Rect {
        let is_plain =
            object.gid.is_empty() && object.rotation == 0.0 && object.shape == Shape::Rectangle;
        match is_plain {
            true => around(
                corners(object.rect())
                    .into_iter()
                    .map(|corner| grid.project(corner)),
            ),
            false => around(self.object_outline(object, grid).into_iter()),
        }
    }

    fn lacks(&self, quality: std::fmt::Arguments<'_>) -> Diagnostic {
        Diagnostic::error(format!("no object {quality}")).in_file(&self.path)
    }
}

fn descend(layers: &[Layer]) -> impl Iterator<Item = &Layer> {
    let mut waiting: Vec<&Layer> = layers.iter().rev().collect();
    std::iter::from_fn(move || {
        let layer = waiting.pop()?;
        waiting.extend(layer.children().iter().rev());
        Some(layer)
    })
}

fn cell_range(grid: &Grid, layers: &[Layer]) -> PixelRect {
    if !grid.infinite {
        return grid.cells();
    }
    let used = descend(layers)
        .filter_map(Layer::cells)
        .map(Cells::used_bounds);
    let used = used.fold(PixelRect::default(), PixelRect::union);
    if used.is_empty() {
        PixelRect::new(0, 0, 1, 1)
    } else {
        Cells::blocks_around(used)
    }
}
