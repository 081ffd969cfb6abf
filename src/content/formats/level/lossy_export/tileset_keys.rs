//! Records the tileset in the sidecar of a level whose format cannot name one.

use std::path::{Path, PathBuf};

use crate::base::{IVec2, Result};
use crate::content::formats::level::level_tileset::{any_picture_beside, built_in};
use crate::content::formats::level::output::LevelOutput;
use crate::content::formats::level::tiled;
use crate::content::model::map::{Image, Map, Tileset};

/// What the reader of a format assumes when there is no sidecar.
#[derive(Default)]
pub(crate) struct ImpliedTileset<'a> {
    /// The picture that it loads. None if it searches for one.
    pub picture: Option<&'a Path>,
    /// The tile size that it uses. None if it takes the tileset's, or guesses.
    pub tile_size: Option<IVec2>,
}

/// Sets the sidecar's `tileset` and `tile_size`, unless the reader would get them right by itself.
pub(crate) fn describe_tileset(
    map: &Map,
    tileset: Option<&Tileset>,
    implied: &ImpliedTileset<'_>,
    output: &mut LevelOutput<'_>,
) -> Result<()> {
    let Some(tileset) = tileset else {
        return Ok(());
    };
    let cell_size = map.grid.tile_size;
    let reference;
    // A tileset file states its tile size, and a picture does not.
    let mut size_in_file = Some(tileset.tile_size);
    if built_in::is_built_in(tileset) {
        reference = built_in::SIDECAR_NAME.to_owned();
    } else if let Some(image) = as_bare_picture(tileset, cell_size) {
        let file = output.picture_file(image, &tileset.name)?;
        reference = output.reference(&file);
        size_in_file = None;
    } else {
        let file = tileset_file(tileset, output)?;
        reference = output.reference(&file);
    }

    if !is_found_without_sidecar(&reference, implied, output) {
        output.set_sidecar_key("tileset", reference);
    }
    if implied.tile_size.or(size_in_file) != Some(cell_size) {
        if cell_size.x == cell_size.y {
            output.set_sidecar_key("tile_size", cell_size.x);
        } else {
            output.set_sidecar_key("tile_size", vec![cell_size.x, cell_size.y]);
        }
    }
    Ok(())
}

/// The tileset's picture, if that and the size of a cell are all there is to it.
fn as_bare_picture(tileset: &Tileset, cell_size: IVec2) -> Option<&Image> {
    let image = tileset.image.as_ref()?;
    let is_bare = image.color_key.is_none()
        && tileset.tile_size == cell_size
        && tileset.margin == 0
        && tileset.spacing == 0
        && tileset.tile_offset == IVec2::ZERO
        && tileset.class.is_empty()
        && tileset.tiles.is_empty()
        && tileset.properties.is_empty()
        && tileset.extras.children.is_empty();
    is_bare.then_some(image)
}

/// The tileset's own file or, if it has none on disk, a new one beside the level.
fn tileset_file(tileset: &Tileset, output: &mut LevelOutput<'_>) -> Result<PathBuf> {
    if let Some(source) = &tileset.source
        && let Some(file) = output.linkable(source)
    {
        return Ok(file);
    }
    let bytes = tiled::write::tileset_file(tileset, output)?;
    Ok(output.add_beside(&tileset.name, "tsx", bytes))
}

fn is_found_without_sidecar(
    reference: &str,
    implied: &ImpliedTileset<'_>,
    output: &LevelOutput<'_>,
) -> bool {
    if let Some(picture) = implied.picture {
        return reference == output.reference(picture);
    }
    reference == built_in::SIDECAR_NAME
        && !output.is_folder()
        && any_picture_beside(output.files, output.path).is_none()
}
