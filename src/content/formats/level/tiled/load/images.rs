//! Loads the picture of a tileset, a tile or an image layer.

use crate::base::{Color, Result};
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::image::ImageDocument;
use crate::content::model::map::Image;

/// Loads a sheet, or the picture of an image layer; none if the document names and holds no picture.
pub(crate) fn load_image(
    document: ImageDocument,
    file: &mut FileContext<'_, '_>,
) -> Result<Option<Image>> {
    let color = Attribute::new("trans", &document.color_key).color();
    let color_key = color.map(|color| Color { a: 255, ..color });
    load_with_key(document, color_key, file)
}

/// Loads the picture of one tile of a collection. Tiled ignores a colour key there.
pub(crate) fn load_tile_image(
    document: ImageDocument,
    file: &mut FileContext<'_, '_>,
) -> Result<Option<Image>> {
    load_with_key(document, None, file)
}

fn load_with_key(
    document: ImageDocument,
    color_key: Option<Color>,
    file: &mut FileContext<'_, '_>,
) -> Result<Option<Image>> {
    if color_key.is_none() && !document.color_key.is_empty() {
        file.note_unsupported("a colour key that Tiled ignores");
    }
    let size = document.claimed_size;
    if !document.source.text.is_empty() {
        let path = file.locate(&document.source)?;
        return Ok(Some(file.loader.image(path, color_key, size)));
    }
    let Some(bytes) = document.embedded else {
        return Ok(None);
    };
    Ok(Some(
        file.loader
            .embedded_image(file.path, bytes, color_key, size),
    ))
}
