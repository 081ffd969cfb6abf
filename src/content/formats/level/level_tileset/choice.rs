//! Picks the tileset and the tile size: from the sidecar, else from the format, else by guessing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in;
use super::picture_search::{any_picture_beside, find_sheet};
use super::request::TilesetRequest;
use super::tile_size::{exact_sides, rough_sides};
use crate::base::{Diagnostic, IVec2, Result, ivec2};
use crate::content::formats::extension;
use crate::content::formats::level::budget::{check_grid, check_tile_size};
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::paths::{ending_in_name, file_name, stem};
use crate::content::formats::level::{backdrops, tiled};
use crate::content::model::map::{Grid, Image, Layer, Map, RenderSize, Tileset, Value};

/// The side of a tile when nothing hints at another.
const FALLBACK_SIDE: i32 = 16;

/// The tileset chosen for a level.
pub(crate) struct LevelTileset {
    /// The tileset.
    pub tileset: Tileset,
    /// The size of the level's cells in pixels.
    pub cell_size: IVec2,
    /// See [`Map::tile_size_choices`].
    tile_size_choices: Vec<i32>,
}

impl LevelTileset {
    /// Chooses and loads the tileset of the level that `loader` is reading. Each guess is noted in the loader.
    pub(crate) fn choose(loader: &mut Loader<'_>, request: &TilesetRequest) -> Result<Self> {
        let sidecar_size = sidecar_tile_size(loader)?;
        let file = choose_file(loader, request)?;
        if tiled::is_any_extension(&extension(&file)) {
            return Ok(Self::from_tiled_file(loader, &file, request, sidecar_size));
        }
        let name = stem(&file);
        let image = loader.image(file, None, IVec2::ZERO);
        let (cell_size, tile_size_choices) = match sidecar_size.or(request.tile_size) {
            Some(size) => (size, Vec::new()),
            None => guess_tile_size(loader, &image, request.highest_number),
        };
        Ok(Self {
            tileset: Tileset::sheet(&name, image, cell_size),
            cell_size,
            tile_size_choices,
        })
    }

    /// An orthogonal map of `size` cells that has this tileset and these layers, back to front.
    pub(crate) fn into_map(self, size: IVec2, layers: Vec<Layer>) -> Result<Map> {
        let grid = Grid::orthogonal(size, self.cell_size);
        check_grid(&grid)?;
        let mut map = Map::new(grid);
        map.layers = layers;
        for (layer, id) in map.layers.iter_mut().zip(1..) {
            layer.id = id;
        }
        if built_in::is_built_in(&self.tileset) {
            map.background = Some(built_in::SKY);
        }
        map.tile_size_choices = self.tile_size_choices;
        Ok(map.with_tileset(self.tileset))
    }

    fn from_tiled_file(
        loader: &mut Loader<'_>,
        file: &Path,
        request: &TilesetRequest,
        sidecar_size: Option<IVec2>,
    ) -> Self {
        let mut tileset = Arc::unwrap_or_clone(tiled::read_tileset(loader, file));
        let own_size = tileset.tile_size.max(IVec2::ONE);
        let cell_size = sidecar_size.or(request.tile_size).unwrap_or(own_size);
        // A user who names a tileset and another size wants oversize tiles, as in Tiled. All others are scaled to fit.
        let keeps_its_size = sidecar_size.is_some() && file != Path::new(built_in::PATH);
        if cell_size != tileset.tile_size && !keeps_its_size {
            tileset.render_size = RenderSize::Grid;
            // It now differs from its file, so a conversion must write it out.
            tileset.source = None;
        }
        Self {
            tileset,
            cell_size,
            tile_size_choices: Vec::new(),
        }
    }
}

fn sidecar_tile_size(loader: &Loader<'_>) -> Result<Option<IVec2>> {
    let Some(setting) = loader.setting("tile_size") else {
        return Ok(None);
    };
    let Some(size) = parse_size(&setting.value) else {
        let message = "'tile_size' must be a number of pixels, or two such as [16, 24]";
        return Err(Diagnostic::error(message).in_file(setting.file));
    };
    if let Err(error) = check_tile_size(size) {
        return Err(error.at_part("key 'tile_size'").in_file(setting.file));
    }
    Ok(Some(size))
}

fn parse_size(value: &Value) -> Option<IVec2> {
    let pixels = |item: &Value| i32::try_from(item.as_int()?).ok();
    match value.items() {
        [side] => Some(IVec2::splat(pixels(side)?)),
        [width, height] => Some(ivec2(pixels(width)?, pixels(height)?)),
        _ => None,
    }
}

fn choose_file(loader: &mut Loader<'_>, request: &TilesetRequest) -> Result<PathBuf> {
    let Some(setting) = loader.setting("tileset") else {
        return match &request.file {
            Some(file) => Ok(file.clone()),
            None => Ok(guess_file(loader, request)),
        };
    };
    match setting.value.as_str() {
        Some(built_in::SIDECAR_NAME) => Ok(built_in::PATH.into()),
        Some(reference) => loader.locate(&setting.file, reference),
        None => {
            let error = Diagnostic::error("'tileset' must be a file's name in quotes");
            Err(error.in_file(setting.file))
        }
    }
}

fn guess_file(loader: &mut Loader<'_>, request: &TilesetRequest) -> PathBuf {
    let level = loader.level_path;
    // Saving a picture with the level's name would change the guess.
    loader.depends_on(&ending_in_name(level).with_extension("png"));

    let backdrops = backdrops::pictures(loader);
    if let Some(found) = find_sheet(loader.files, level, request, &backdrops) {
        let guess = format!("tileset = {} ({})", file_name(&found.path), found.reason);
        loader.guess_with_override(guess, "tileset = \"built-in\"");
        return found.path;
    }
    let example = match any_picture_beside(loader.files, level) {
        Some(picture) => file_name(&picture),
        None => "tiles.png".to_owned(),
    };
    loader.guess_with_override(
        "tileset = built-in (no picture beside it is plainly its tile sheet)",
        &format!("tileset = {example:?}"),
    );
    built_in::PATH.into()
}

/// The size for a picture's tiles, and the sides of all sizes that would suit.
fn guess_tile_size(loader: &mut Loader<'_>, image: &Image, tile_count: u32) -> (IVec2, Vec<i32>) {
    if image.missing {
        return (IVec2::splat(FALLBACK_SIDE), Vec::new());
    }
    let mut choices = exact_sides(image.size, tile_count);
    let mut reason = "it divides the picture and holds the highest id";
    if choices.is_empty() {
        choices = rough_sides(image.size, tile_count);
        reason = "unsure: no size both divides the picture and holds the highest id";
    }
    if let Some(players_choice) = loader.options.tile_size
        && choices.contains(&players_choice)
    {
        return (IVec2::splat(players_choice), choices);
    }
    let side = choices.first().copied().unwrap_or(FALLBACK_SIDE);
    let example = if side == 16 { 32 } else { 16 };
    loader.guess_with_override(
        format_args!("tile_size = {side} ({reason})"),
        &format!("tile_size = {example}"),
    );
    (IVec2::splat(side), choices)
}
