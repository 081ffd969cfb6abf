//! The `<map>` and `<template>` elements.

use super::cursor::XmlCursor;
use super::layers::read_layer;
use super::objects::read_object;
use super::properties::{read_extra, read_properties};
use super::tilesets::read_tileset;
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::map::{MapDocument, TemplateDocument};

/// Reads a `<map>`.
pub(crate) fn read_map(
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<MapDocument> {
    let mut document = MapDocument::default();
    xml.read_attributes(&mut document, file)?;
    document.check_grid()?;
    while xml.next_child(file)? {
        match xml.name() {
            "tileset" => {
                let tileset = read_tileset(xml, file)?;
                document.push_tileset(tileset, file)?;
            }
            "properties" => read_properties(&mut document.map.properties, xml, file)?,
            "editorsettings" => {
                let settings = read_extra(xml, file)?;
                document.map.extras.children.push(settings);
            }
            _ => read_layer(&mut document.layers, xml, file)?,
        }
    }
    Ok(document)
}

/// Reads a `<template>`.
pub(crate) fn read_template(
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<TemplateDocument> {
    let mut document = TemplateDocument::default();
    while xml.next_child(file)? {
        match xml.name() {
            "object" => read_object(&mut document.objects, xml, file)?,
            "tileset" => document.tileset = Some(read_tileset(xml, file)?),
            _ => xml.skip_unknown(file)?,
        }
    }
    Ok(document)
}
