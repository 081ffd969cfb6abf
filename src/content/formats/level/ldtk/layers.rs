//! Merges the layers of a room's levels, so that each of the project's layers runs through the whole map.

use rustc_hash::FxHashMap;

use super::document::{LayerDefinition, LayerInstance, LayerType};
use super::project::ProjectLevel;
use super::room::LdtkRoom;
use super::tiles::{TileStack, in_file_order};
use super::tilesets::ProjectTilesets;
use super::{entities, int_grid};
use crate::base::{Diagnostic, IVec2, PixelRect, Result, limits};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Cells, Content, DVec2, Layer, MapObject, Tileset, dvec2};

/// What the levels have in one layer, as far as they agree on its settings.
struct MergedLayer {
    settings: LayerSettings,
    opacity: f32,
    values: Cells,
    tiles: TileStack,
    entities: Vec<MapObject>,
}

/// Levels can share a layer of the map only if these are the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct LayerSettings {
    /// Its index among the project's layers, which are listed front to back.
    definition: usize,
    visible: bool,
    /// In pixels. It includes how far the level lies off the map's grid.
    offset: IVec2,
    /// What makes a layer with parallax line up in the middle of its own level.
    parallax_shift: IVec2,
}

/// The map's layers, back to front.
pub(super) fn read(
    loader: &mut Loader<'_>,
    room: &LdtkRoom<'_>,
    tilesets: &mut ProjectTilesets,
) -> Result<Vec<Layer>> {
    let mut merger = LayerMerger {
        room,
        tilesets,
        layers: Vec::new(),
        indices: FxHashMap::default(),
    };
    for level in room.levels() {
        for layer in level.layers() {
            let part = format!("layer '{}'", layer.identifier);
            let added = merger.add(loader, level, layer);
            added.map_err(|error| level.locate_part(error, &part))?;
        }
    }
    let layers = merger.finish();
    loader.budget.layers.spend(layers.len() as u64)?;
    Ok(layers)
}

struct LayerMerger<'a> {
    room: &'a LdtkRoom<'a>,
    tilesets: &'a mut ProjectTilesets,
    layers: Vec<MergedLayer>,
    indices: FxHashMap<LayerSettings, usize>,
}

impl LayerMerger<'_> {
    fn add(
        &mut self,
        loader: &mut Loader<'_>,
        level: &ProjectLevel,
        layer: &LayerInstance,
    ) -> Result<()> {
        let room = self.room;
        let settings = self.settings(loader, level, layer)?;
        let index = *self.indices.entry(settings).or_insert(self.layers.len());
        if index == self.layers.len() {
            limits::LAYERS.check(index as u64 + 1)?;
            self.layers.push(MergedLayer {
                settings,
                opacity: layer.opacity.clamp(0.0, 1.0),
                values: Cells::default(),
                tiles: TileStack::default(),
                entities: Vec::new(),
            });
        }
        let merged = &mut self.layers[index];

        let cell_size = room.grid.tile_size;
        let first_cell = room.position_of(level).div_euclid(cell_size);
        let area = PixelRect::at(
            first_cell,
            (level.bounds.size() + cell_size - 1) / cell_size,
        );
        if let Some(values) = self.tilesets.values(layer.layer_def_uid) {
            loader
                .budget
                .cells
                .spend(Cells::chunks_around(area).area())?;
            int_grid::fill(&mut merged.values, area, layer, values)?;
        }
        merged
            .tiles
            .add(loader, self.tilesets, layer, area, cell_size)?;
        if !loader.options.is_for_export {
            let objects = entities::read(loader, room, self.tilesets, level, layer)?;
            merged.entities.extend(objects);
        }
        Ok(())
    }

    fn settings(
        &self,
        loader: &Loader<'_>,
        level: &ProjectLevel,
        layer: &LayerInstance,
    ) -> Result<LayerSettings> {
        let room = self.room;
        let definitions = &room.project.document.defs.layers;
        let is_its_own = |definition: &LayerDefinition| definition.uid == layer.layer_def_uid;
        let Some(index) = definitions.iter().position(is_its_own) else {
            return Err(Diagnostic::error("the project does not define this layer"));
        };
        let mut parallax_shift = DVec2::ZERO;
        if !loader.options.is_for_export {
            let distance = room.parallax_origin() - room.center_of(level);
            parallax_shift = distance * parallax_factor(&definitions[index]);
        }
        Ok(LayerSettings {
            definition: index,
            visible: layer.visible.unwrap_or(true),
            offset: layer.offset() + room.position_of(level).rem_euclid(room.grid.tile_size),
            parallax_shift: parallax_shift.round().as_ivec2(),
        })
    }

    fn finish(mut self) -> Vec<Layer> {
        let definitions = &self.room.project.document.defs.layers;
        let is_entities = |definition: &LayerDefinition| definition.kind == LayerType::Entities;
        let front_entities = definitions.iter().position(is_entities);
        // Bare values are shown only in a level that is still a sketch.
        let mut all_layers = self.room.levels().flat_map(ProjectLevel::layers);
        let has_art = all_layers.any(LayerInstance::has_tiles);

        self.layers
            .sort_by_key(|merged| std::cmp::Reverse(merged.settings.definition));
        let mut layers = Vec::new();
        for merged in self.layers {
            let index = merged.settings.definition;
            let is_in_front = front_entities.is_some_and(|entities| index < entities);
            merged.add_to(&mut layers, &definitions[index], has_art, is_in_front);
        }
        layers
    }
}

impl MergedLayer {
    fn add_to(
        mut self,
        layers: &mut Vec<Layer>,
        definition: &LayerDefinition,
        has_art: bool,
        is_in_front: bool,
    ) {
        let settings = self.settings;
        let new_layer = |content| {
            let mut layer = Layer::new(&definition.identifier, content);
            layer.visible = settings.visible;
            layer.opacity = self.opacity.into();
            layer
        };
        if definition.kind == LayerType::IntGrid {
            self.values.compact();
            let mut layer = new_layer(Content::Tiles(self.values));
            layer.class = Tileset::INT_GRID.into();
            layer.visible &= !has_art;
            layer.offset = settings.offset.as_dvec2();
            layers.push(layer);
        }
        for content in self.tiles.finish() {
            let mut layer = new_layer(content);
            layer.offset = (settings.offset + settings.parallax_shift).as_dvec2();
            layer.parallax = DVec2::ONE - parallax_factor(definition);
            // Tiles that rules have placed only dress the values. Those placed by hand go by their layer's name.
            if definition.kind != LayerType::Tiles {
                let role = if is_in_front {
                    "foreground"
                } else {
                    "background"
                };
                layer.properties.set("role", role);
            }
            if definition.kind == LayerType::IntGrid {
                // A list of roles that names the layer means its values.
                layer.name.push_str(" (tiles)");
            }
            layers.push(layer);
        }
        if definition.kind == LayerType::Entities {
            layers.push(new_layer(in_file_order(self.entities)));
        }
    }
}

/// The share of the camera's movement that a layer goes along with.
fn parallax_factor(definition: &LayerDefinition) -> DVec2 {
    let factor = dvec2(definition.parallax_factor_x, definition.parallax_factor_y);
    factor.clamp(DVec2::NEG_ONE, DVec2::ONE)
}
