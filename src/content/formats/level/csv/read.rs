//! Reads a CSV file, or a folder of them, into a map.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::folder::csv_files_in;
use super::table::TileTable;
use super::whole_level::{is_typed_for_built_in, is_whole_level};
use crate::base::{Diagnostic, IVec2, Result, did_you_mean};
use crate::content::formats::level::level_tileset::{LevelTileset, TilesetRequest};
use crate::content::formats::level::loader::{Loader, SidecarValue};
use crate::content::formats::level::lossy_export::quote_first_few;
use crate::content::formats::level::paths::stem;
use crate::content::formats::level::sidecar;
use crate::content::model::map::{Cells, Layer, Map, Tileset};

/// Reads the level at `path`, which is one file or a folder.
pub(crate) fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let is_folder = loader.files.is_folder(path);
    let paths = if is_folder {
        layer_files(loader, path)?
    } else {
        vec![path.to_owned()]
    };
    let must_guess_order = paths.len() > 1 && loader.setting("layers").is_none();

    let mut tables = Vec::new();
    for path in &paths {
        tables.push(read_table(loader, path)?);
    }
    if must_guess_order {
        refuse_whole_levels(loader, path, &paths, &tables)?;
    }
    let size = level_size(loader, &tables);
    let request = TilesetRequest {
        highest_number: highest_number(&tables),
        level_size: size,
        is_typed_for_built_in: is_typed_for_built_in(&tables),
        ..TilesetRequest::default()
    };
    let chosen = LevelTileset::choose(loader, &request)?;

    let mut layers = Vec::new();
    for (path, table) in paths.iter().zip(tables) {
        let cells = Cells::dense(table.area(), table.gids);
        layers.push(Layer::tiles(&stem(path), cells));
    }
    if must_guess_order {
        guess_order(loader, &mut layers, &chosen.tileset);
    }
    chosen.into_map(size, layers)
}

/// A folder's CSV files: in the order of the sidecar's `layers`, or else by name.
fn layer_files(loader: &mut Loader<'_>, folder: &Path) -> Result<Vec<PathBuf>> {
    loader.depends_on(folder);
    let mut paths = csv_files_in(loader.files, folder);
    if paths.is_empty() {
        return Err(Diagnostic::error(
            "this folder has no CSV files, so it is not a level",
        ));
    }
    paths.sort_by(|a, b| natord::compare_ignore_case(&stem(a), &stem(b)));
    match loader.setting("layers") {
        Some(order) => Ok(in_stated_order(loader, paths, &order)),
        None => Ok(paths),
    }
}

/// The files that `order` names, and then the others.
fn in_stated_order(
    loader: &mut Loader<'_>,
    mut unlisted: Vec<PathBuf>,
    order: &SidecarValue,
) -> Vec<PathBuf> {
    let mut ordered = Vec::new();
    for item in order.value.items() {
        let name = item.to_text().to_lowercase();
        let name = name.strip_suffix(".csv").unwrap_or(&name);
        let has_the_name = |path: &PathBuf| stem(path).to_lowercase() == name;
        if let Some(index) = unlisted.iter().position(has_the_name) {
            ordered.push(unlisted.remove(index));
            continue;
        }
        let stems: Vec<String> = unlisted.iter().map(|path| stem(path)).collect();
        let hint = did_you_mean(name, stems.iter().map(String::as_str));
        let message = format!("'layers' names '{name}', which is no CSV file here{hint}");
        loader.report(Diagnostic::warning(message).in_file(&order.file));
    }
    for path in unlisted {
        let name = stem(&path);
        loader.guess(format_args!(
            "layer '{name}' is in front (the sidecar's 'layers' leaves it out)"
        ));
        ordered.push(path);
    }
    ordered
}

fn read_table(loader: &mut Loader<'_>, path: &Path) -> Result<TileTable> {
    loader.budget.layers.spend(1)?;
    let bytes = loader.read(path)?;
    let table = TileTable::parse(&bytes).map_err(|error| error.in_file(path))?;
    loader.budget.cells.spend(table.area().area())?;
    if let Some(title) = &table.title {
        loader.guess(format_args!("'{title:.40}' is a title, not a row"));
        loader.note_loss(path, format!("the title line '{title:.40}' is left out"));
    }
    if table.has_comments {
        loader.note_loss(path, "its comments are left out");
    }
    Ok(table)
}

/// Refuses to stack levels on each other, unless the folder has a sidecar, which says that it is one level.
fn refuse_whole_levels(
    loader: &Loader<'_>,
    folder: &Path,
    paths: &[PathBuf],
    tables: &[TileTable],
) -> Result<()> {
    let mut levels = Vec::new();
    for (path, table) in paths.iter().zip(tables) {
        if is_whole_level(path, table) {
            levels.push(format!("{}.csv", stem(path)));
        }
    }
    let sidecar = sidecar::path_for(folder);
    if levels.len() < 2 || loader.files.is_file(&sidecar) {
        return Ok(());
    }
    Err(Diagnostic::error(format!(
        "this folder holds several levels ({}); name one of them or, if they are layers, list them in '{}'",
        quote_first_few(&levels),
        sidecar.display()
    )))
}

/// The size that holds every layer.
fn level_size(loader: &mut Loader<'_>, tables: &[TileTable]) -> IVec2 {
    let mut size = IVec2::ZERO;
    for table in tables {
        size = size.max(table.size);
    }
    if tables.iter().any(|table| table.size != size) {
        let IVec2 { x, y } = size;
        loader.guess(format_args!(
            "the layers differ in size, so each is padded to {x}x{y} cells"
        ));
    }
    size
}

fn highest_number(tables: &[TileTable]) -> u32 {
    let gids = tables.iter().flat_map(|table| &table.gids);
    gids.map(|gid| gid.number()).max().unwrap_or(0)
}

/// Puts the layer that covers most pixels at the back, where it hides nothing.
fn guess_order(loader: &mut Loader<'_>, layers: &mut [Layer], tileset: &Tileset) {
    let mut cache = FxHashMap::default();
    layers.sort_by_cached_key(|layer| Reverse(layer_coverage(layer, tileset, &mut cache)));
    let names: Vec<&str> = layers.iter().map(|layer| layer.name.as_str()).collect();
    loader.guess_with_override(
        format_args!("layers = {names:?} (back to front, by the pixels that each covers)"),
        "layers = [\"back\", \"front\"]",
    );
}

/// The sum of the alpha of all that a layer draws. `cache` has that of each tile seen so far, by id.
fn layer_coverage(layer: &Layer, tileset: &Tileset, cache: &mut FxHashMap<u32, u64>) -> u64 {
    let Some(cells) = layer.cells() else {
        return 0;
    };
    let mut coverage = 0;
    for gid in cells.slices().flatten() {
        if !gid.is_empty() {
            let id = gid.number() - 1;
            coverage += *cache
                .entry(id)
                .or_insert_with(|| tile_coverage(tileset, id));
        }
    }
    coverage
}

fn tile_coverage(tileset: &Tileset, id: u32) -> u64 {
    // An id past the sheet still counts a little, so that such layers sort by their number of tiles.
    let Some(tile) = tileset.tile(id) else {
        return 1;
    };
    let mut coverage = 0;
    for point in tile.source.points() {
        let alpha = tile.picture.pixel(point.x, point.y) >> 24;
        coverage += u64::from(alpha);
    }
    coverage
}
