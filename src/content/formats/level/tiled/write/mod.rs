//! Writes a map as Tiled's elements and attributes, which an [`ElementSink`](sink::ElementSink) turns into XML or JSON.

mod json;
mod json_tree;
mod layers;
mod map;
mod moving;
mod objects;
mod sink;
mod tilesets;
mod writer;
mod xml;

use std::path::Path;

use self::json::JsonSink;
use self::map::write_map;
use self::tilesets::write_tileset_content;
use self::writer::TiledWriter;
use self::xml::XmlSink;
use crate::base::Result;
use crate::content::formats::level::output::LevelOutput;
use crate::content::model::map::{Map, Tileset};

/// Writes a map as XML.
pub(crate) fn tmx(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let mut writer = TiledWriter::new(XmlSink::new(), output);
    write_map(&mut writer, map)?;
    let bytes = writer.finish()?;
    output.write(bytes);
    Ok(())
}

/// Writes a map as JSON.
pub(crate) fn tmj(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let mut writer = TiledWriter::new(JsonSink::default(), output);
    write_map(&mut writer, map)?;
    let bytes = writer.finish()?;
    output.write(bytes);
    Ok(())
}

/// The content of a `.tsx` file that is to lie beside the output.
pub(crate) fn tileset_file(tileset: &Tileset, output: &mut LevelOutput<'_>) -> Result<Vec<u8>> {
    let mut writer = TiledWriter::new(XmlSink::new(), output);
    writer.open_root("tileset");
    write_tileset_content(&mut writer, tileset, Path::new(""))?;
    writer.close();
    writer.finish()
}
