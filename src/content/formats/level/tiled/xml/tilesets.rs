//! The `<tileset>` element, its tiles, and the `<image>` element.

use super::cursor::XmlCursor;
use super::objects::read_object;
use super::properties::{read_extra, read_properties};
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::tiled::document::base64::decode_base64;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::image::ImageDocument;
use crate::content::formats::level::tiled::document::tileset::{
    TileCollision, TileDocument, TilesetDocument,
};
use crate::content::model::map::AnimationFrame;

/// Reads a `<tileset>`.
pub(crate) fn read_tileset(
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<TilesetDocument> {
    let mut document = TilesetDocument {
        offset: file.offset,
        ..TilesetDocument::default()
    };
    xml.read_attributes(&mut document, file)?;
    if !document.source.text.is_empty() {
        xml.skip(file)?;
        return Ok(document);
    }
    while xml.next_child(file)? {
        match xml.name() {
            "tile" => {
                let tile = read_tile(xml, file)?;
                document.push_tile(tile, file)?;
            }
            "properties" => read_properties(&mut document.tileset.properties, xml, file)?,
            "image" => document.image = read_image(xml, file)?,
            "tileoffset" => {
                xml.read_attributes(&mut document.tile_offset, file)?;
                xml.skip(file)?;
            }
            "grid" | "transformations" | "terraintypes" | "wangsets" | "editorsettings" => {
                let extra = read_extra(xml, file)?;
                document.tileset.extras.children.push(extra);
            }
            _ => xml.skip_unknown(file)?,
        }
    }
    Ok(document)
}

fn read_tile(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<TileDocument> {
    let mut tile = TileDocument::default();
    xml.read_attributes(&mut tile, file)?;
    while xml.next_child(file)? {
        match xml.name() {
            "properties" => read_properties(&mut tile.properties, xml, file)?,
            "image" => tile.image = read_image(xml, file)?,
            "objectgroup" => read_collision(&mut tile.collision, xml, file)?,
            "animation" => read_animation(&mut tile, xml, file)?,
            _ => xml.skip_unknown(file)?,
        }
    }
    Ok(tile)
}

fn read_collision(
    collision: &mut TileCollision,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    xml.read_attributes(collision, file)?;
    while xml.next_child(file)? {
        match xml.name() {
            "object" => read_object(&mut collision.shapes, xml, file)?,
            "properties" => read_properties(&mut collision.properties, xml, file)?,
            _ => xml.skip_unknown(file)?,
        }
    }
    Ok(())
}

fn read_animation(
    tile: &mut TileDocument,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    tile.animation.clear();
    while xml.next_child(file)? {
        if xml.name() != "frame" {
            xml.skip_unknown(file)?;
            continue;
        }
        let mut frame = AnimationFrame::default();
        xml.read_attributes(&mut frame, file)?;
        tile.push_frame(frame, file)?;
        xml.skip(file)?;
    }
    Ok(())
}

/// Reads an `<image>`.
pub(crate) fn read_image(
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<ImageDocument> {
    let mut image = ImageDocument::default();
    xml.read_attributes(&mut image, file)?;
    if !image.source.text.is_empty() {
        xml.skip(file)?;
        return Ok(image);
    }
    while xml.next_child(file)? {
        if xml.name() != "data" {
            xml.skip_unknown(file)?;
            continue;
        }
        let data = xml.leading_text(file)?;
        if data.has_child {
            return Err(Diagnostic::error("an embedded picture must be base64 text"));
        }
        image.embedded = Some(decode_base64(&data.text)?);
    }
    Ok(image)
}
