//! The tileset of a level whose file names none.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::finding::{any_picture_beside, sheet_beside};
use crate::base::{Color, Diagnostic, IVec2, Result, ivec2};
use crate::content::formats::extension;
use crate::content::formats::level::budget::{check_grid, check_tile_size};
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::{backdrops, tiled};
use crate::content::model::map::{Gid, Grid, Image, Layer, Map, RenderSize, Tileset, Value};

/// The tile sizes that are tried for a picture, in order.
const USUAL_SIZES: [i32; 4] = [32, 16, 24, 8];

/// Tiles of the built-in sheet, by id.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    Ground = 0,
    Ledge = 1,
    Start = 6,
    Goal = 7,
    Brick = 9,
    Grass = 32,
}

impl BuiltIn {
    pub const PATH: &str = "assets/basic.tsx";
    /// What a sidecar's `tileset` calls it.
    pub const WORD: &str = "built-in";
    pub const TILE_COUNT: u32 = 40;
    pub const SKY: Color = Color::hex(0x8f_cdf0);

    pub const fn gid(self) -> Gid {
        Gid(self as u32 + 1)
    }
}

/// What a level's file says about its tiles.
#[derive(Default)]
pub struct SheetRequest {
    /// The tileset or picture, if the format implies one.
    pub file: Option<PathBuf>,
    pub tile_size: Option<IVec2>,
    /// The highest tile number in the level.
    pub highest: u32,
    /// The level's width and height in cells.
    pub size: IVec2,
    /// Whether its ids make a whole level on the built-in sheet.
    pub is_typed_for_built_in: bool,
}

/// The tileset chosen for a level.
pub struct Sheet {
    pub tileset: Tileset,
    cell_size: IVec2,
    choices: Vec<i32>,
}

impl Sheet {
    /// Takes the sidecar's word, else the format's, else guesses, and lists the guesses.
    pub fn choose(loader: &mut Loader<'_>, level: &Path, request: SheetRequest) -> Result<Self> {
        let stated_size = stated_tile_size(loader)?;
        let file = match loader.setting("tileset").map(|s| (s.value, s.file)) {
            Some((Value::Text(word), _)) if word == BuiltIn::WORD => BuiltIn::PATH.into(),
            Some((Value::Text(reference), sidecar)) => loader.locate(&sidecar, &reference)?,
            Some((_, sidecar)) => {
                return Err(wrong("tileset", "a file's name in quotes", &sidecar));
            }
            None => request
                .file
                .clone()
                .unwrap_or_else(|| guess_file(loader, level, &request)),
        };
        if tiled::is_any_extension(&extension(&file)) {
            let mut tileset = Arc::unwrap_or_clone(tiled::read_tileset(loader, &file));
            let cell_size = stated_size
                .or(request.tile_size)
                .unwrap_or(tileset.tile_size.max(IVec2::ONE));
            if cell_size != tileset.tile_size
                && (stated_size.is_none() || file == Path::new(BuiltIn::PATH))
            {
                (tileset.render_size, tileset.source) = (RenderSize::Grid, None);
            }
            return Ok(Self {
                tileset,
                cell_size,
                choices: Vec::new(),
            });
        }
        let name = file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let image = loader.image(file, None, IVec2::ZERO);
        let (cell_size, choices) = match stated_size.or(request.tile_size) {
            Some(size) => (size, Vec::new()),
            None => guess_tile_size(loader, &image, request.highest),
        };
        Ok(Self {
            tileset: Tileset::sheet(&name, image, cell_size),
            cell_size,
            choices,
        })
    }

    /// An orthogonal map of `size` cells that uses this tileset.
    pub fn map(self, size: IVec2, mut layers: Vec<Layer>) -> Result<Map> {
        let grid = Grid::orthogonal(size, self.cell_size);
        check_grid(&grid)?;
        layers
            .iter_mut()
            .zip(1..)
            .for_each(|(layer, id)| layer.id = id);
        let background = (self.tileset.source.as_deref() == Some(Path::new(BuiltIn::PATH)))
            .then_some(BuiltIn::SKY);
        Ok(Map {
            layers,
            background,
            tile_size_choices: self.choices,
            ..Map::new(grid)
        }
        .with_tileset(self.tileset))
    }

    pub fn cell_size(&self) -> IVec2 {
        self.cell_size
    }
}

fn stated_tile_size(loader: &Loader<'_>) -> Result<Option<IVec2>> {
    let Some((value, sidecar)) = loader.setting("tile_size").map(|s| (s.value, s.file)) else {
        return Ok(None);
    };
    let sides: Option<Vec<i32>> = value
        .items()
        .iter()
        .map(|side| side.as_int()?.try_into().ok())
        .collect();
    let size = match sides.as_deref() {
        Some(&[side]) => IVec2::splat(side),
        Some(&[width, height]) => ivec2(width, height),
        _ => {
            return Err(wrong(
                "tile_size",
                "a number of pixels, or two such as [16, 24]",
                &sidecar,
            ));
        }
    };
    check_tile_size(size).map_err(|error| error.at_part("key 'tile_size'").in_file(sidecar))?;
    Ok(Some(size))
}

fn wrong(key: &str, wanted: &str, sidecar: &Path) -> Diagnostic {
    Diagnostic::error(format!("'{key}' must be {wanted}")).in_file(sidecar)
}

fn guess_file(loader: &mut Loader<'_>, level: &Path, request: &SheetRequest) -> PathBuf {
    // Saving a picture of the level's name changes the answer.
    loader.depends_on(
        &crate::content::formats::level::paths::ending_in_name(level).with_extension("png"),
    );
    let name_of = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    if let Some((path, why)) =
        sheet_beside(loader.files, level, request, &backdrops::pictures(loader))
    {
        loader.guess_with_override(
            format_args!("tileset = {} ({why})", name_of(&path)),
            "tileset = \"built-in\"",
        );
        return path;
    }
    let example = any_picture_beside(loader.files, level)
        .map_or("tiles.png".to_owned(), |path| name_of(&path));
    let guess = "tileset = built-in (no picture beside it is plainly its tile sheet)";
    loader.guess_with_override(guess, &format!("tileset = {example:?}"));
    BuiltIn::PATH.into()
}

/// The tile sizes that divide a picture of `size` into at least `tile_count` tiles, the likeliest first.
pub(super) fn fitting_sizes(size: IVec2, tile_count: u32) -> Vec<i32> {
    let fits = |side: &i32| size % *side == IVec2::ZERO && holds(size, *side, tile_count);
    let usual: Vec<i32> = USUAL_SIZES.into_iter().filter(fits).collect();
    if usual.is_empty() {
        (6..=128).rev().filter(fits).collect()
    } else {
        usual
    }
}

fn holds(size: IVec2, side: i32, tile_count: u32) -> bool {
    (size / side).as_u64vec2().element_product() >= tile_count.into()
}

/// The size for a picture's tiles, and all sizes that would suit.
fn guess_tile_size(loader: &mut Loader<'_>, image: &Image, highest: u32) -> (IVec2, Vec<i32>) {
    if image.missing {
        return (IVec2::splat(16), Vec::new());
    }
    let mut choices = fitting_sizes(image.size, highest);
    let mut why = "it divides the picture and holds the highest id";
    if choices.is_empty() {
        choices = USUAL_SIZES
            .into_iter()
            .filter(|side| holds(image.size, *side, highest))
            .collect();
        why = "unsure: no size both divides the picture and holds the highest id";
    }
    let side = match loader
        .options
        .tile_size
        .filter(|side| choices.contains(side))
    {
        Some(chosen) => chosen,
        None => {
            let side = choices.first().copied().unwrap_or(16);
            loader.guess_with_override(
                format_args!("tile_size = {side} ({why})"),
                if side == 16 {
                    "tile_size = 32"
                } else {
                    "tile_size = 16"
                },
            );
            side
        }
    };
    (IVec2::splat(side), choices)
}
