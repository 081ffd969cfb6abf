//! Loads what a tileset says about one tile.

use super::classes::complete_class_values;
use super::images::load_tile_image;
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::extras::can_keep;
use crate::content::formats::level::tiled::document::property::PropertyList;
use crate::content::formats::level::tiled::document::tileset::TileDocument;
use crate::content::model::map::{AnimationFrame, Properties, TileData};

/// Adds all of `document` but its collision shapes to `tile`. A tileset may describe one tile more than once.
pub(crate) fn load_tile(
    document: TileDocument,
    tile: &mut TileData,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    if !document.class.is_empty() {
        tile.class = document.class;
    }
    tile.part = Some(document.part).filter(|part| !part.is_empty());
    for (key, value) in document.extras.attributes {
        if can_keep(&tile.extras, &key) {
            tile.extras.attributes.push((key, value));
        }
    }

    add_properties(&mut tile.properties, document.properties, file)?;
    // The tile's own properties win over those on its shapes.
    let older = document.collision.properties.own().iter();
    let older = older.filter(|property| tile.properties.get(&property.name).is_none());
    let older = older.cloned().collect();
    add_properties(&mut tile.properties, older, file)?;

    if let Some(image) = load_tile_image(document.image, file)? {
        tile.image = Some(image);
    }
    if !document.animation.is_empty() {
        tile.animation = document.animation;
    } else if tile.animation.is_empty() {
        tile.animation = animation_from_properties(&tile.properties);
    }
    Ok(())
}

fn add_properties(
    properties: &mut Properties,
    mut more: Properties,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    complete_class_values(&mut more, file);
    if properties.is_empty() {
        *properties = more;
    } else if !more.is_empty() {
        let mut list = PropertyList::continuing(properties, file)?;
        for property in more.own() {
            list.push(property.clone(), file)?;
        }
        list.store(properties, file);
    }
    Ok(())
}

/// The animation that The Mana World's maps spell in properties, which Tiled honours.
fn animation_from_properties(properties: &Properties) -> Vec<AnimationFrame> {
    let mut frames = Vec::new();
    // This spares nearly every tile the formatting of a name.
    if properties.get("animation-frame0").is_none() {
        return frames;
    }
    while let Some(frame) = frame_from_properties(properties, frames.len()) {
        frames.push(frame);
    }
    frames
}

fn frame_from_properties(properties: &Properties, index: usize) -> Option<AnimationFrame> {
    let tile = properties
        .get(&format!("animation-frame{index}"))?
        .as_int()?;
    let centiseconds = properties
        .get(&format!("animation-delay{index}"))?
        .as_int()?;
    Some(AnimationFrame {
        tile: u32::try_from(tile).ok()?,
        millis: u32::try_from(centiseconds).ok()?.saturating_mul(10),
    })
}
