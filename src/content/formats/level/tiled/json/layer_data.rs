//! The `data` and `chunks` of a tile layer in JSON.

use serde::de::MapAccess;

use super::reader::{JsonMember, JsonObject, RawJson};
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::layer_data::{
    ChunkDocument, ChunkHeader, DecodedTiles, EncodingNames, LayerData, TileEncoding, count_chunk,
};

/// The tiles of a layer.
#[derive(Default)]
pub(crate) struct JsonLayerData<'a> {
    offset: usize,
    tiles: Option<RawJson<'a>>,
    chunks: Vec<JsonChunk<'a>>,
}

impl<'a> JsonLayerData<'a> {
    /// Reads `data` or `chunks`.
    pub(crate) fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if member.key == "data" {
            self.offset = file.offset;
            self.tiles = read_tiles(member, file)?;
            return Ok(());
        }
        member.list::<JsonChunk<'a>>(file, &mut |chunk, file| {
            if has_tiles(chunk.tiles) {
                count_chunk(file)?;
                self.chunks.push(chunk);
            }
            Ok(())
        })
    }

    /// Whether any tiles were read.
    pub(crate) fn has_tiles(&self) -> bool {
        has_tiles(self.tiles) || !self.chunks.is_empty()
    }

    /// Decodes them, now that the layer's encoding is known.
    pub(crate) fn finish(
        self,
        names: &EncodingNames,
        file: &mut FileContext<'_, '_>,
    ) -> Result<LayerData> {
        let mut data = LayerData {
            offset: self.offset,
            ..LayerData::default()
        };
        file.offset = self.offset;
        data.tiles = decode(self.tiles, names, &EncodingNames::default(), file)?;
        for chunk in self.chunks {
            file.offset = chunk.offset;
            data.chunks.push(ChunkDocument {
                offset: chunk.offset,
                area: chunk.header.area,
                tiles: decode(chunk.tiles, names, &chunk.header.encoding, file)?,
            });
        }
        Ok(data)
    }
}

#[derive(Default)]
struct JsonChunk<'a> {
    offset: usize,
    header: ChunkHeader,
    tiles: Option<RawJson<'a>>,
}

impl<'a> JsonObject<'a> for JsonChunk<'a> {
    type Output = Self;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if member.key != "data" {
            return member.set_on(&mut self.header, file);
        }
        self.tiles = read_tiles(member, file)?;
        Ok(())
    }

    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<Self> {
        self.offset = file.offset;
        Ok(self)
    }
}

/// The value of a `data` key, unless it is `null` or an object. Some exporters write `{}` for an empty list.
fn read_tiles<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    file: &mut FileContext<'_, '_>,
) -> Result<Option<RawJson<'a>>> {
    let data = member.raw()?;
    if data.is_some_and(RawJson::is_object) {
        file.note_unknown("data");
        return Ok(None);
    }
    Ok(data)
}

/// What is between the brackets or quotes of a `data` value.
fn content(data: RawJson<'_>) -> &str {
    let text = data.as_written();
    if data.is_list() || data.is_string() {
        text[1..text.len() - 1].trim_ascii()
    } else {
        text
    }
}

fn has_tiles(data: Option<RawJson<'_>>) -> bool {
    data.is_some_and(|data| !content(data).is_empty())
}

fn decode(
    data: Option<RawJson<'_>>,
    layer_names: &EncodingNames,
    chunk_names: &EncodingNames,
    file: &mut FileContext<'_, '_>,
) -> Result<DecodedTiles> {
    let Some(data) = data else {
        return Ok(DecodedTiles::Absent);
    };
    // The inside of a list is CSV, whatever the layer's `encoding` may say.
    if data.is_list() {
        return DecodedTiles::from_text(content(data), TileEncoding::Csv, file);
    }
    let layer_encoding = layer_names.encoding_or(TileEncoding::Elements)?;
    let encoding = chunk_names.encoding_or(layer_encoding)?;
    DecodedTiles::from_text(&data.text()?, encoding, file)
}
