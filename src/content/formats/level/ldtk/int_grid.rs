//! IntGrid layers. Each value becomes a tile of the value's colour, whose class is the value's name.

use heck::ToSnakeCase;

use super::document::{LayerDefinition, LayerInstance, LayerType};
use crate::base::limits::Limit;
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Cells, Gid, Image, TileData, Tileset};
use crate::content::model::picture::Picture;

const VALUES: Limit = Limit {
    max: 4096,
    what: "values in an IntGrid layer",
};
/// How many tiles lie side by side in the picture.
const COLUMNS: i32 = 16;

/// The tiles for a layer's values, if it is an IntGrid layer. A tile's id is its value.
pub(super) fn tileset(
    loader: &mut Loader<'_>,
    definition: &LayerDefinition,
    tile_size: IVec2,
) -> Result<Option<Tileset>> {
    if definition.kind != LayerType::IntGrid {
        return Ok(None);
    }
    let in_layer = |error: Diagnostic| error.at_part(format!("layer '{}'", definition.identifier));
    let mut colors = vec![Color::CLEAR];
    let mut tiles = Vec::new();
    for (entry, position) in definition.int_grid_values.iter().zip(1..) {
        let value = entry.value.unwrap_or(position);
        VALUES.check(value.into()).map_err(in_layer)?;
        loader.budget.tile_entries.spend(1)?;
        colors.resize(colors.len().max(value as usize + 1), Color::CLEAR);
        colors[value as usize] = Color::parse(&entry.color).unwrap_or(Color::BLACK);
        if let Some(name) = &entry.identifier {
            let data = TileData {
                class: name.to_snake_case().into(),
                ..TileData::default()
            };
            tiles.push((value, data));
        }
    }

    let count = colors.len() as i32;
    let size = ivec2(count.min(COLUMNS), (count + COLUMNS - 1) / COLUMNS) * tile_size;
    let pixels = size.as_u64vec2().element_product();
    loader.budget.pixels.spend(pixels).map_err(in_layer)?;
    let picture = Picture::from_fn(size, |point| {
        let cell = point / tile_size;
        let color = colors.get((cell.y * COLUMNS + cell.x) as usize);
        color.copied().unwrap_or(Color::CLEAR)
    });
    let mut sheet = Tileset::sheet(&definition.identifier, Image::new(picture), tile_size);
    sheet.class = Tileset::INT_GRID.into();
    sheet.tiles.extend(tiles);
    Ok(Some(sheet))
}

/// Writes a level's values into `area` of `cells`. The layer's grid may be coarser than the map's.
pub(super) fn fill(
    cells: &mut Cells,
    area: PixelRect,
    layer: &LayerInstance,
    values: &Tileset,
) -> Result<()> {
    let own_cells = PixelRect::new(0, 0, layer.columns, layer.rows);
    let count = layer.int_grid_csv.len();
    if count as u64 != own_cells.area() {
        return Err(Diagnostic::error(format!(
            "it has {count} values, but {}x{} cells",
            layer.columns, layer.rows
        )));
    }
    let id_count = values.id_count();
    for cell in area.points() {
        let middle = (cell - area.min()) * values.tile_size + values.tile_size / 2;
        let own_cell = middle / layer.grid_size;
        if !own_cells.contains(own_cell) {
            continue;
        }
        let index = own_cell.y as usize * layer.columns as usize + own_cell.x as usize;
        let value = layer.int_grid_csv[index];
        if value >= id_count {
            return Err(Diagnostic::error(format!(
                "cell {},{} has the value {value}, which the layer does not define",
                own_cell.x, own_cell.y
            )));
        }
        if value != 0 {
            cells.set(cell, Gid(values.first_gid + value));
        }
    }
    Ok(())
}
