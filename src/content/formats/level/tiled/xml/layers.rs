//! The elements of the four kinds of layer, and a tile layer's `<data>`.

use super::cursor::XmlCursor;
use super::objects::read_object;
use super::properties::read_properties;
use super::tilesets::read_image;
use crate::base::Result;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::layer::{LayerDocument, in_layer};
use crate::content::formats::level::tiled::document::layer_data::{
    ChunkDocument, ChunkHeader, DecodedTiles, EncodingNames, LayerData, TileDecoder, TileEncoding,
    count_chunk,
};
use crate::content::formats::level::tiled::json_names::layer_by_element;
use crate::content::model::map::LayerKind;

/// A layer that has had this many objects is likely to have enough more to be worth a second thread.
const MANY_OBJECTS: usize = 2000;

/// Reads a layer and adds it to `layers`. An element that is no layer is skipped.
pub(crate) fn read_layer(
    layers: &mut Vec<LayerDocument>,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let Some(names) = layer_by_element(xml.name()) else {
        return xml.skip_unknown(file);
    };
    let name = xml.attribute("name")?;
    let mut document = LayerDocument::new(names.kind, &name, file)?;
    let settings = xml.read_attributes(&mut document, file);
    settings.map_err(|error| in_layer(&name, error))?;
    while xml.next_child(file)? {
        read_child(&mut document, xml, file)?;
        if document.objects.objects.len() == MANY_OBJECTS {
            xml.read_ahead(|xml| read_other_children(&mut document, xml, file))?;
            break;
        }
    }
    layers.push(document);
    Ok(())
}

fn read_other_children(
    document: &mut LayerDocument,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    while xml.next_child(file)? {
        read_child(document, xml, file)?;
    }
    Ok(())
}

/// An error names the innermost layer only.
fn read_child(
    document: &mut LayerDocument,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    if document.layer.kind() == LayerKind::Group && xml.name() != "properties" {
        return file.nested(|file| read_layer(&mut document.children, xml, file));
    }
    read_content(document, xml, file).map_err(|error| in_layer(&document.layer.name, error))
}

fn read_content(
    document: &mut LayerDocument,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    match (document.layer.kind(), xml.name()) {
        (_, "properties") => read_properties(&mut document.layer.properties, xml, file)?,
        (LayerKind::Tiles, "data") => document.data = read_data(xml, file)?,
        (LayerKind::Objects, "object") => read_object(&mut document.objects, xml, file)?,
        (LayerKind::Image, "image") => document.image = read_image(xml, file)?,
        _ => xml.skip_unknown(file)?,
    }
    Ok(())
}

fn read_data(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<LayerData> {
    let offset = file.offset;
    let mut names = EncodingNames::default();
    xml.read_attributes(&mut names, file)?;
    let encoding = names.encoding_or(TileEncoding::Elements)?;
    let (tiles, mut has_child) = read_tiles(encoding, xml, file)?;
    let mut chunks = Vec::new();
    while has_child {
        if xml.name() == "chunk" {
            read_chunk(&mut chunks, encoding, xml, file)?;
        } else {
            xml.skip_unknown(file)?;
        }
        has_child = xml.next_child(file)?;
    }
    Ok(LayerData {
        offset,
        tiles,
        chunks,
    })
}

fn read_chunk(
    chunks: &mut Vec<ChunkDocument>,
    layer_encoding: TileEncoding,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let offset = file.offset;
    let mut header = ChunkHeader::default();
    xml.read_attributes(&mut header, file)?;
    let encoding = header.encoding.encoding_or(layer_encoding)?;
    let (tiles, has_child) = read_tiles(encoding, xml, file)?;
    if has_child {
        xml.skip_unknown(file)?;
        xml.skip(file)?;
    }
    if !matches!(tiles, DecodedTiles::Absent) {
        count_chunk(file)?;
        let area = header.area;
        chunks.push(ChunkDocument {
            offset,
            area,
            tiles,
        });
    }
    Ok(())
}

/// Reads the tiles in a `<data>` or `<chunk>`. Also tells whether it stopped inside a child that is no tile.
fn read_tiles(
    encoding: TileEncoding,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<(DecodedTiles, bool)> {
    let mut decoder = TileDecoder::new(encoding);
    let mut has_child = xml.stream_leading_text(file, |piece, file| decoder.push(piece, file))?;
    let tiles = decoder.finish(file)?;
    if encoding != TileEncoding::Elements {
        return Ok((tiles, has_child));
    }
    let mut gids = Vec::new();
    while has_child && xml.name() == "tile" {
        file.loader.budget.cells.spend(1)?;
        let gid = xml.attribute("gid")?;
        gids.push(Attribute::new("gid", &gid).gid()?);
        xml.skip(file)?;
        has_child = xml.next_child(file)?;
    }
    if gids.is_empty() {
        return Ok((DecodedTiles::Absent, has_child));
    }
    Ok((DecodedTiles::Partial(gids), has_child))
}
