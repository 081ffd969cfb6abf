//! Layer data in every encoding, and XML files as people save them.

use std::io::Read;

use flate2::read::{GzEncoder, ZlibEncoder};
use proptest::collection::vec;
use proptest::prelude::{Strategy, prop_assert_eq, proptest};
use proptest::sample::select;
use tilebeat::base::ivec2;
use tilebeat::model::map::Gid;

use super::{SHEET, files, numbers, read, read_tmx, tmj, tmx};
use crate::suite::support::seeded;

const COMPRESSIONS: [&str; 4] = ["", "zlib", "gzip", "zstd"];

pub fn base64(bytes: &[u8]) -> String {
    base64_simd::STANDARD.encode_to_string(bytes)
}

/// Base64 of the bytes, compressed as Tiled's `compression` says.
pub fn compressed_base64(compression: &str, bytes: &[u8]) -> String {
    let level = flate2::Compression::fast();
    let mut stream: Box<dyn Read> = match compression {
        "zlib" => Box::new(ZlibEncoder::new(bytes, level)),
        "gzip" => Box::new(GzEncoder::new(bytes, level)),
        "zstd" => Box::new(zstd::stream::read::Encoder::new(bytes, 1).unwrap()),
        _ => Box::new(bytes),
    };
    let mut compressed = Vec::new();
    stream.read_to_end(&mut compressed).unwrap();
    base64(&compressed)
}

fn bytes_of(gids: &[u32]) -> Vec<u8> {
    gids.iter().flat_map(|gid| gid.to_le_bytes()).collect()
}

/// Tile numbers with any number of digits. There are enough to cross the reader's buffers.
fn gids() -> impl Strategy<Value = Vec<u32>> {
    let gid = (0..32_u32, 0..u32::MAX).prop_map(|(shift, bits)| bits >> shift);
    vec(gid, 1..4000)
}

fn separator() -> impl Strategy<Value = &'static str> {
    select(vec![",", ", ", ",\r\n   ", " ,"])
}

fn list(gids: &[u32], separator: &str) -> String {
    let numbers: Vec<String> = gids.iter().map(u32::to_string).collect();
    numbers.join(separator)
}

fn tile_element(gid: &u32) -> String {
    match gid {
        0 => "<tile/>".to_owned(),
        _ => format!("<tile gid='{gid}'/>"),
    }
}

fn wrap(text: &str, line_length: usize) -> String {
    let lines: Vec<_> = text
        .as_bytes()
        .chunks(line_length)
        .map(String::from_utf8_lossy)
        .collect();
    lines.join("\n")
}

/// The tiles of a map of one row, whose layer has this `<data>`.
fn read_xml_row(width: usize, data: &str) -> Vec<u32> {
    let text = tmx(
        &format!("width='{width}' height='1'"),
        &format!("<layer>{data}</layer>"),
    );
    numbers(&read(files(), "a.tmx", text), 0)
}

/// The tiles of a map of one row, whose layer has these members.
fn read_json_row(width: usize, members: &str) -> Vec<u32> {
    let layer = format!(r#"{{"type": "tilelayer", {members}}}"#);
    let text = tmj(&format!(
        r#""width": {width}, "height": 1, "layers": [{layer}]"#
    ));
    numbers(&read(files(), "a.tmj", text), 0)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn lists_of_numbers_give_the_same_cells(gids in gids(), separator in separator()) {
        let list = list(&gids, separator);
        let csv = format!("<data encoding='csv'>{list}</data>");
        prop_assert_eq!(&read_xml_row(gids.len(), &csv), &gids);
        let array = format!(r#""data": [{list}]"#);
        prop_assert_eq!(&read_json_row(gids.len(), &array), &gids);
    }

    #[test]
    fn tile_elements_give_the_same_cells(gids in gids()) {
        let elements: String = gids.iter().map(tile_element).collect();
        let data = format!("<data>{elements}</data>");
        prop_assert_eq!(&read_xml_row(gids.len(), &data), &gids);
    }

    #[test]
    fn base64_gives_the_same_cells(gids in gids(), line_length in 1..90_usize) {
        for compression in COMPRESSIONS {
            let text = compressed_base64(compression, &bytes_of(&gids));
            let lines = wrap(&text, line_length);
            let data = format!("<data encoding='base64' compression='{compression}'>\n {lines}\n</data>");
            prop_assert_eq!(&read_xml_row(gids.len(), &data), &gids);
            for text in [text, lines] {
                let escaped = text.replace('/', r"\/").replace('\n', r"\n");
                let members = format!(r#""compression": "{compression}", "data": "{escaped}", "encoding": "base64""#);
                prop_assert_eq!(&read_json_row(gids.len(), &members), &gids);
            }
        }
    }
}

#[test]
fn data_longer_than_the_read_buffer_gives_the_same_cells() {
    let gids: Vec<u32> = (0..100_001).map(|index| index % 47).collect();
    let csv = list(&gids, ",\r\n");
    let text = base64(&bytes_of(&gids));
    let lines = wrap(&text, 75);
    for (encoding, text) in [("csv", &csv), ("base64", &text), ("base64", &lines)] {
        let data = format!("<data encoding='{encoding}'>\n {text}\n</data>");
        assert_eq!(read_xml_row(gids.len(), &data), gids);
    }
    let array = format!(r#""data": [{csv}]"#);
    assert_eq!(read_json_row(gids.len(), &array), gids);
}

/// A layer of 512x256 cells that all hold one tile, and are named after it.
fn large_layer(number: u32) -> String {
    let data = compressed_base64("zstd", &bytes_of(&[number]).repeat(512 * 256));
    format!(
        "<layer name='{number}'><data encoding='base64' compression='zstd'>{data}</data></layer>"
    )
}

#[test]
fn large_layers_decompressed_side_by_side_land_in_their_own_places() {
    let [first, second, third] = [1, 2, 3].map(large_layer);
    let body = format!("{first}<objectgroup/><group>{second}</group>{third}");
    let map = read(files(), "a.tmx", tmx("width='512' height='256'", &body));
    let mut last_tiles = Vec::new();
    for layer in map.all_layers() {
        if let Some(cells) = layer.cells() {
            last_tiles.push((layer.name.as_str(), cells.get(ivec2(511, 255))));
        }
    }
    assert_eq!(last_tiles, [("1", Gid(1)), ("2", Gid(2)), ("3", Gid(3))]);
}

#[test]
fn odd_but_unambiguous_data_is_read() {
    const GIDS: [u32; 6] = [1, 0, 3, 4, 5, 6];
    let unpadded = base64(&bytes_of(&GIDS)).replace('=', "");
    let gzip = compressed_base64("gzip", &bytes_of(&GIDS));
    for data in [
        "<data encoding='csv'>1,0,3,&#13;\n4,5,6,\n</data>",
        "<data encoding='csv'><![CDATA[1,,3,]]>4<!-- row -->,5.0,6</data>",
        "<data encoding='csv'>1,,3,4,5,000000000000000000000006</data>",
        "<data encoding='csv'>1,-1,3,4,5,6</data>",
        &format!("<data encoding='base64'>{unpadded}</data>"),
        &format!("<data encoding='base64' compression='zlib'>{gzip}</data>"),
    ] {
        let map = read_tmx(&format!("<layer>{data}</layer>"));
        assert_eq!(numbers(&map, 0), GIDS, "{data}");
    }
}

#[test]
fn flip_flags_may_be_written_as_a_negative_number() {
    let row = read_json_row(3, r#""data": [-2147483647, 2147483649, 1e0]"#);
    assert_eq!(row, [0x8000_0001, 0x8000_0001, 1]);
}

fn utf16(text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}

/// A map with a picture, a letter that is not ASCII, and a line break in its text.
fn clean_map() -> String {
    let layer = "<objectgroup name='café'><object><text>one\ntwo</text></object></objectgroup>";
    tmx("", &format!("{SHEET}{layer}"))
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let clean = clean_map();
    let forms = [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("\n\n{clean}").into_bytes(),
        clean.replace("\"16\"", "\" 16.0 \"").into_bytes(),
        clean
            .replace("sheet.png", r".\art\..\sheet.png")
            .into_bytes(),
        utf16(&clean),
        utf16(&clean.replace("UTF-8", "UTF-16")),
        latin1(&clean.replace("UTF-8", "ISO-8859-1")),
    ];
    let expected = read(files(), "a.tmx", clean);
    assert_eq!(expected.conversion_warnings, []);
    for (index, form) in forms.into_iter().enumerate() {
        assert_eq!(read(files(), "a.tmx", form), expected, "form {index}");
    }
}

#[test]
fn a_doctype_and_a_comment_add_only_a_warning_for_convert() {
    let start = "<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- saved -->\n<map";
    let mut map = read(files(), "a.tmx", clean_map().replace("<map", start));
    assert_eq!(map.conversion_warnings.len(), 1);
    map.conversion_warnings.clear();
    assert_eq!(map, read(files(), "a.tmx", clean_map()));
}
