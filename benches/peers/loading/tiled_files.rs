//! Writes a sample map as Tiled would: as XML, or as JSON with the option "minimize output".

use std::io::Write;

use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use super::inputs::{CHUNK_SIDE, SampleChunk, SampleContent, SampleLayer, SampleMap, SampleObject};

/// How tiles are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    /// In JSON this is a list of numbers.
    Csv,
    Base64,
    Zlib,
    Zstd,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        match self {
            Self::Csv => "CSV",
            Self::Base64 => "base64",
            Self::Zlib => "zlib",
            Self::Zstd => "zstd",
        }
    }

    /// The attributes that state it.
    fn attributes(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Csv => &[("encoding", "csv")],
            Self::Base64 => &[("encoding", "base64")],
            Self::Zlib => &[("encoding", "base64"), ("compression", "zlib")],
            Self::Zstd => &[("encoding", "base64"), ("compression", "zstd")],
        }
    }
}

fn base64(gids: &[u32], encoding: Encoding) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let compressed = match encoding {
        Encoding::Csv | Encoding::Base64 => bytes,
        Encoding::Zstd => zstd::encode_all(&bytes[..], 0).unwrap(),
        Encoding::Zlib => {
            let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
            encoder.write_all(&bytes).unwrap();
            encoder.finish().unwrap()
        }
    };
    base64_simd::STANDARD.encode_to_string(compressed)
}

/// The map as XML.
pub fn to_tmx(map: &SampleMap, encoding: Encoding) -> String {
    let side = map.side;
    let infinite = u8::from(map.is_infinite());
    let layers: String = map
        .layers
        .iter()
        .map(|layer| xml_layer(layer, side, encoding))
        .collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{side}" height="{side}" tilewidth="16" tileheight="16" infinite="{infinite}">
 <tileset firstgid="1" name="GSLOT001" tilewidth="16" tileheight="16" tilecount="256" columns="16">
  <image source="sheet.png" width="256" height="256"/>
 </tileset>
{layers}</map>
"#
    )
}

fn xml_layer(layer: &SampleLayer, side: usize, encoding: Encoding) -> String {
    let name = layer.name;
    let data = match &layer.content {
        SampleContent::Tiles(gids) => xml_tiles(gids, side, encoding),
        SampleContent::Chunks(chunks) => chunks
            .iter()
            .map(|chunk| xml_chunk(chunk, encoding))
            .collect(),
        SampleContent::Objects(objects) => {
            let objects: String = objects.iter().map(xml_object).collect();
            return format!(" <objectgroup name=\"{name}\">\n{objects} </objectgroup>\n");
        }
    };
    let mut attributes = String::new();
    for (key, value) in encoding.attributes() {
        attributes += &format!(r#" {key}="{value}""#);
    }
    format!(
        r#" <layer name="{name}" width="{side}" height="{side}">
  <data{attributes}>
{data}
  </data>
 </layer>
"#
    )
}

fn xml_chunk(chunk: &SampleChunk, encoding: Encoding) -> String {
    let [x, y] = chunk.corner.to_array();
    let tiles = xml_tiles(&chunk.gids, CHUNK_SIDE, encoding);
    format!(
        r#"   <chunk x="{x}" y="{y}" width="{CHUNK_SIDE}" height="{CHUNK_SIDE}">
{tiles}
</chunk>
"#
    )
}

fn xml_tiles(gids: &[u32], width: usize, encoding: Encoding) -> String {
    if encoding != Encoding::Csv {
        return base64(gids, encoding);
    }
    let mut rows = Vec::new();
    for row in gids.chunks(width) {
        let numbers: Vec<String> = row.iter().map(u32::to_string).collect();
        rows.push(numbers.join(","));
    }
    rows.join(",\n")
}

fn xml_object(object: &SampleObject) -> String {
    let SampleObject {
        id, class, x, y, ..
    } = object;
    let (int_name, int) = &object.int_property;
    let (text_name, text) = &object.text_property;
    format!(
        r#"  <object id="{id}" name="thing {id}" type="{class}" x="{x}" y="{y}" width="16" height="16">
   <properties>
    <property name="{int_name}" type="int" value="{int}"/>
    <property name="{text_name}" value="{text}"/>
   </properties>
  </object>
"#
    )
}

/// The map as JSON. Like Tiled, this sorts the keys and escapes each slash.
pub fn to_tmj(map: &SampleMap, encoding: Encoding) -> String {
    let layers: Vec<Value> = map
        .layers
        .iter()
        .map(|layer| json_layer(layer, map.side, encoding))
        .collect();
    let mut json = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "width": map.side, "height": map.side, "tilewidth": 16, "tileheight": 16, "infinite": map.is_infinite(),
        "tilesets": [{
            "firstgid": 1, "name": "GSLOT001", "tilewidth": 16, "tileheight": 16, "tilecount": 256, "columns": 16,
            "image": "sheet.png", "imagewidth": 256, "imageheight": 256,
        }],
    });
    json["layers"] = Value::Array(layers);
    json.sort_all_objects();
    json.to_string().replace('/', r"\/")
}

fn json_layer(layer: &SampleLayer, side: usize, encoding: Encoding) -> Value {
    let mut json = json!({"name": layer.name, "x": 0, "y": 0, "opacity": 1, "visible": true});
    match &layer.content {
        SampleContent::Tiles(gids) => json["data"] = json_tiles(gids, encoding),
        SampleContent::Chunks(chunks) => {
            json["chunks"] = chunks
                .iter()
                .map(|chunk| json_chunk(chunk, encoding))
                .collect();
        }
        SampleContent::Objects(objects) => {
            json["type"] = "objectgroup".into();
            json["objects"] = objects.iter().map(json_object).collect();
            return json;
        }
    }
    json["type"] = "tilelayer".into();
    json["width"] = side.into();
    json["height"] = side.into();
    for &(key, value) in encoding.attributes() {
        json[key] = value.into();
    }
    json
}

fn json_chunk(chunk: &SampleChunk, encoding: Encoding) -> Value {
    json!({
        "x": chunk.corner.x, "y": chunk.corner.y, "width": CHUNK_SIDE, "height": CHUNK_SIDE,
        "data": json_tiles(&chunk.gids, encoding),
    })
}

fn json_tiles(gids: &[u32], encoding: Encoding) -> Value {
    match encoding {
        Encoding::Csv => gids.into(),
        _ => base64(gids, encoding).into(),
    }
}

fn json_object(object: &SampleObject) -> Value {
    let (int_name, int) = &object.int_property;
    let (text_name, text) = &object.text_property;
    json!({
        "id": object.id, "name": format!("thing {}", object.id), "type": object.class,
        "x": object.x, "y": object.y, "width": 16, "height": 16, "rotation": 0, "visible": true,
        "properties": [
            {"name": int_name, "type": "int", "value": int},
            {"name": text_name, "type": "string", "value": text},
        ],
    })
}
