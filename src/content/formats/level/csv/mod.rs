//! CSV levels: one file of tile ids, or a folder with one for each layer.

mod table;
mod whole;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use self::table::Table;
use super::format::LevelFormat;
use super::loader::Loader;
use super::numbers::write_rows;
use super::output::LevelOutput;
use super::paths::safe_name;
use super::plain::{Holds, Sheet, SheetRequest, TileGrid, describe_sheet, some_of, warn_of_losses};
use super::sidecar;
use crate::base::{Diagnostic, IVec2, PixelRect, Result, nearest_word};
use crate::content::formats::{Files, extension};
use crate::content::model::map::{Cells, Gid, Layer, Map, Tile, Tileset};

pub const FORMAT: LevelFormat = LevelFormat {
    name: "CSV",
    extensions: &["csv"],
    shared_extensions: &[],
    recognises: |bytes| Table::parse(bytes).is_ok_and(|table| table.size.min_element() > 1),
    read,
    write: Some(write),
};

pub fn is_csv(path: &Path) -> bool {
    extension(path) == "csv"
}

/// Whether a file holds rows of tile ids.
pub fn is_tile_table(files: &dyn Files, path: &Path) -> bool {
    files
        .read(path)
        .is_ok_and(|bytes| Table::parse(&bytes).is_ok())
}

/// Whether the CSV files of a folder are the layers of one level: the folder has a sidecar, or they have one size
/// and are not whole levels themselves.
pub fn are_layers(files: &dyn Files, folder: &Path, paths: &[&Path]) -> bool {
    if paths.is_empty() {
        return false;
    }
    if files.is_file(&sidecar::path_for(folder)) {
        return true;
    }
    // Settings for one file say that it stands alone.
    if paths
        .iter()
        .any(|path| files.is_file(&sidecar::path_for(path)))
    {
        return false;
    }
    if paths.len() == 1 {
        return true;
    }
    let mut common_size = None;
    let mut whole_levels = 0;
    for path in paths {
        let Ok(table) = files.read(path).and_then(|bytes| Table::parse(&bytes)) else {
            return false;
        };
        whole_levels += usize::from(whole::is_whole_level(path, &table));
        if *common_size.get_or_insert(table.size) != table.size || whole_levels > 1 {
            return false;
        }
    }
    true
}

/// Refuses to stack levels on each other, unless a sidecar says that they are layers.
fn refuse_whole_levels(
    loader: &Loader<'_>,
    folder: &Path,
    paths: &[PathBuf],
    tables: &[Table],
) -> Result<()> {
    let levels = paths
        .iter()
        .zip(tables)
        .filter(|(path, table)| whole::is_whole_level(path, table));
    let names: Vec<String> = levels
        .map(|(path, _)| format!("{}.csv", stem(path)))
        .collect();
    let sidecar = sidecar::path_for(folder);
    if names.len() < 2 || loader.files.is_file(&sidecar) {
        return Ok(());
    }
    let names = some_of(&names.iter().map(String::as_str).collect::<Vec<_>>());
    Err(Diagnostic::error(format!(
        "this folder holds several levels ({names}); name one of them or, if they are layers, list them in '{}'",
        sidecar.display()
    )))
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let is_folder = loader.files.is_folder(path);
    let (paths, is_ordered) = if is_folder {
        layer_files(loader, path)?
    } else {
        (vec![path.to_owned()], true)
    };
    let mut tables = Vec::new();
    for path in &paths {
        loader.budget.layers.spend(1)?;
        let table = Table::parse(&loader.read(path)?).map_err(|error| error.in_file(path))?;
        loader.budget.cells.spend(table.area().area())?;
        if let Some(title) = &table.title {
            loader.guess(format_args!("'{title:.40}' is a title, not a row"));
            loader.note_loss(
                path,
                format_args!("the title line '{title:.40}' is left out"),
            );
        }
        if table.has_comments {
            loader.note_loss(path, "its comments are left out");
        }
        tables.push(table);
    }
    if !is_ordered {
        refuse_whole_levels(loader, path, &paths, &tables)?;
    }
    let size = tables
        .iter()
        .fold(IVec2::ZERO, |size, table| size.max(table.size));
    if tables.iter().any(|table| table.size != size) {
        loader.guess(format_args!(
            "the layers differ in size, so each is padded to {}x{} cells",
            size.x, size.y
        ));
    }
    let highest = tables
        .iter()
        .flat_map(|table| &table.gids)
        .map(|gid| gid.number())
        .max()
        .unwrap_or(0);
    let is_typed_for_built_in = whole::is_typed_for_built_in(&tables);
    let request = SheetRequest {
        highest,
        size,
        is_typed_for_built_in,
        ..SheetRequest::default()
    };
    let sheet = Sheet::choose(loader, path, request)?;
    let layer = |(path, table): (&PathBuf, Table)| {
        Layer::tiles(&stem(path), Cells::dense(table.area(), table.gids))
    };
    let mut layers: Vec<_> = paths.iter().zip(tables).map(layer).collect();
    if !is_ordered && layers.len() > 1 {
        let mut known = FxHashMap::default();
        layers.sort_by_cached_key(|layer| Reverse(coverage(layer, &sheet.tileset, &mut known)));
        let names: Vec<_> = layers
            .iter()
            .map(|layer| format!("{:?}", layer.name.as_str()))
            .collect();
        let guess = format!(
            "layers = [{}] (back to front, by the pixels that each covers)",
            names.join(", ")
        );
        loader.guess_with_override(guess, "layers = [\"back\", \"front\"]");
    }
    sheet.map(size, layers)
}

/// A folder's layers, and whether the sidecar has put them in order.
fn layer_files(loader: &mut Loader<'_>, folder: &Path) -> Result<(Vec<PathBuf>, bool)> {
    loader.depends_on(folder);
    let entries = loader.files.list(folder).into_iter();
    let mut found: Vec<_> = entries
        .filter(|entry| !entry.is_folder && is_csv(&entry.path))
        .map(|entry| entry.path)
        .collect();
    found.sort_by(|a, b| natord::compare_ignore_case(&stem(a), &stem(b)));
    if found.is_empty() {
        return Err(Diagnostic::error(
            "this folder has no CSV files, so it is not a level",
        ));
    }
    let Some((names, sidecar)) = loader.setting("layers").map(|s| (s.value, s.file)) else {
        return Ok((found, false));
    };
    let mut ordered = Vec::new();
    for name in names
        .items()
        .iter()
        .map(|name| name.to_text().to_lowercase())
    {
        let name = name.strip_suffix(".csv").unwrap_or(&name);
        match found
            .iter()
            .position(|path| stem(path).to_lowercase() == name)
        {
            Some(index) => ordered.push(found.remove(index)),
            None => {
                let stems: Vec<_> = found.iter().map(|path| stem(path)).collect();
                let hint = nearest_word(name, stems.iter().map(String::as_str));
                let hint = hint.map_or(String::new(), |stem| format!("; did you mean '{stem}'?"));
                loader.report(
                    Diagnostic::warning(format!(
                        "'layers' names '{name}', which is no CSV file here{hint}"
                    ))
                    .in_file(&sidecar),
                );
            }
        }
    }
    for unlisted in &found {
        loader.guess(format_args!(
            "layer '{}' is in front (the sidecar's 'layers' leaves it out)",
            stem(unlisted)
        ));
    }
    Ok(([ordered, found].concat(), true))
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// The sum of the alpha of all that a layer draws. `known` has that of each tile seen so far.
fn coverage(layer: &Layer, tileset: &Tileset, known: &mut FxHashMap<u32, u64>) -> u64 {
    let alpha = |tile: Tile<'_>| {
        tile.source
            .points()
            .map(|at| u64::from(tile.picture.pixel(at.x, at.y) >> 24))
            .sum()
    };
    let numbers = layer
        .cells()
        .into_iter()
        .flat_map(Cells::slices)
        .flatten()
        .filter_map(|gid| gid.number().checked_sub(1));
    numbers
        .map(|id| {
            *known
                .entry(id)
                .or_insert_with(|| tileset.tile(id).map_or(1, alpha))
        })
        .sum()
}

fn write(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let empty = (Layer::tiles("tiles", Cells::default()), Cells::default());
    let mut grid = TileGrid::of(map)?;
    let tileset = grid.only_tileset()?;
    if !output.is_folder() && grid.layers.len() > 1 {
        grid.layers.retain(|(_, cells)| !cells.is_empty());
        output.left_out("empty tile layers");
    }
    let names: Vec<_> = grid
        .layers
        .iter()
        .map(|(layer, _)| layer.name.as_str())
        .collect();
    if names.len() > 1 && !output.is_folder() {
        let folder = output.path.with_extension("");
        let fix = format!(
            "convert to '{}/' for a folder with one file for each",
            folder.display()
        );
        let message = format!(
            "a CSV file holds one tile layer, and this has {}; {fix}",
            some_of(&names)
        );
        return Err(Diagnostic::error(message).in_file(&map.path));
    }
    let holds = Holds {
        objects: false,
        layer_names: output.is_folder() || names == [stem(output.path)],
    };
    if grid.layers.is_empty() {
        grid.layers.push((&empty.0, &empty.1));
    }
    let first_gid = tileset.map_or(1, |tileset| tileset.first_gid);
    let mut stems: Vec<String> = Vec::new();
    for (index, (layer, cells)) in grid.layers.iter().enumerate() {
        let text = layer_text(cells, grid.area, first_gid);
        if !output.is_folder() {
            output.write(text);
            continue;
        }
        let mut name = safe_name(&layer.name);
        while stems
            .iter()
            .any(|taken| taken.to_lowercase() == name.to_lowercase())
        {
            name = format!("{name}-{}", index + 1);
        }
        if name != layer.name {
            output.warn(format_args!("{} is saved as '{name}'", layer.label()));
        }
        output.write_inside(&format!("{name}.csv"), text);
        stems.push(name);
    }
    if output.is_folder() {
        let is_stale = |path: &PathBuf| is_csv(path) && !stems.contains(&stem(path));
        for stale in output
            .files
            .list(output.path)
            .into_iter()
            .map(|entry| entry.path)
            .filter(is_stale)
        {
            output.warn(format_args!(
                "'{}' was there before, and is a layer of the level too",
                stale.display()
            ));
        }
        output.set_sidecar_key("layers", stems);
    }
    warn_of_losses(&grid, holds, output);
    describe_sheet(map, tileset, (None, None), output)
}

/// As Tiled exports it: -1 for empty, and flip flags in the top bits of a signed number.
fn layer_text(cells: &Cells, area: PixelRect, first_gid: u32) -> Vec<u8> {
    let id = |gid: Gid| {
        if gid.is_empty() {
            -1
        } else {
            gid.with_number(gid.number() - first_gid)
                .0
                .cast_signed()
                .into()
        }
    };
    let mut text = Vec::new();
    write_rows(
        &mut text,
        cells.rectangle(area).into_iter().map(id),
        area.w as usize,
        b"\n",
    );
    text.push(b'\n');
    text
}
