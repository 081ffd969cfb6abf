//! Layer data in every encoding, and files as people save them.

use std::io::Write;

use proptest::prelude::*;

use super::{SHEET, files, numbers, read, tmj, tmx};
use crate::support::seeded;

pub fn base64(bytes: &[u8]) -> String {
    base64_simd::STANDARD.encode_to_string(bytes)
}

pub fn packed(compression: &str, bytes: &[u8]) -> String {
    let (level, mut out) = (flate2::Compression::fast(), Vec::new());
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut out, level)
            .write_all(bytes)
            .unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut out, level)
            .write_all(bytes)
            .unwrap(),
        "zstd" => out = zstd::encode_all(bytes, 1).unwrap(),
        _ => out = bytes.to_vec(),
    }
    base64(&out)
}

fn bytes_of(gids: &[u32]) -> Vec<u8> {
    gids.iter().flat_map(|gid| gid.to_le_bytes()).collect()
}

fn gid() -> impl Strategy<Value = u32> {
    (0..32_u32, 0..u32::MAX).prop_map(|(shift, bits)| bits >> shift)
}

proptest! {
    #![proptest_config(seeded(12))]

    // Long enough to cross the reader's buffers at any byte of a number.
    #[test]
    fn every_encoding_gives_the_same_cells(
        gids in prop::collection::vec(gid(), 1..4000), gap in prop::sample::select(vec![",", ", ", ",\r\n   ", " ,"]), wrap in 1..90_usize,
    ) {
        let list = gids.iter().map(u32::to_string).collect::<Vec<_>>().join(gap);
        let elements: String = gids.iter().map(|gid| if *gid == 0 { "<tile/>".into() } else { format!("<tile gid='{gid}'/>") }).collect();
        let mut xml = vec![format!("<data encoding='csv'>{list}</data>"), format!("<data>{elements}</data>")];
        let mut json = vec![format!(r#""data": [{list}]"#)];
        for compression in ["", "zlib", "gzip", "zstd"] {
            let text = packed(compression, &bytes_of(&gids));
            let lines: Vec<_> = text.as_bytes().chunks(wrap).map(String::from_utf8_lossy).collect();
            xml.push(format!("<data encoding='base64' compression='{compression}'>\n {}\n</data>", lines.join("\n")));
            json.push(format!(r#""compression": "{compression}", "data": "{}", "encoding": "base64""#, text.replace('/', r"\/")));
        }
        let width = gids.len();
        for data in xml {
            let map = read(files(), "a.tmx", tmx(&format!("width='{width}' height='1'"), &format!("<layer>{data}</layer>")));
            prop_assert_eq!(&numbers(&map, 0), &gids);
        }
        for data in json {
            let map = read(files(), "a.tmj", tmj(&format!(r#""width": {width}, "height": 1, "layers": [{{"type": "tilelayer", {data}}}]"#)));
            prop_assert_eq!(&numbers(&map, 0), &gids);
        }
    }
}

#[test]
fn large_layers_unpacked_side_by_side_land_in_their_own_places() {
    let layer = |number: u32| {
        let data = packed("zstd", &bytes_of(&[number]).repeat(512 * 256));
        format!(
            "<layer name='{number}'><data encoding='base64' compression='zstd'>{data}</data></layer>"
        )
    };
    let body = format!(
        "{}<objectgroup/><group>{}</group>{}",
        layer(1),
        layer(2),
        layer(3)
    );
    let map = read(files(), "a.tmx", tmx("width='512' height='256'", &body));
    let last_tiles = map
        .all_layers()
        .filter_map(|layer| Some((layer.name.as_str(), layer.cells()?.get((511, 255).into()).0)));
    assert_eq!(
        last_tiles.collect::<Vec<_>>(),
        [("1", 1), ("2", 2), ("3", 3)]
    );
}

#[test]
fn odd_but_unambiguous_data_is_read() {
    let unpadded = base64(&bytes_of(&[1, 0, 3, 4, 5, 6])).replace('=', "");
    for data in [
        "<data encoding='csv'>1,0,3,&#13;\n4,5,6,\n</data>",
        "<data encoding='csv'><![CDATA[1,,3,]]>4<!-- row -->,5.0,6</data>",
        "<data encoding='csv'>1,-1,3,4,5,6</data>",
        &format!("<data encoding='base64'>{unpadded}</data>"),
        &format!(
            "<data encoding='base64' compression='zlib'>{}</data>",
            packed("gzip", &bytes_of(&[1, 0, 3, 4, 5, 6]))
        ),
    ] {
        assert_eq!(
            numbers(&super::read_tmx(&format!("<layer>{data}</layer>")), 0),
            [1, 0, 3, 4, 5, 6],
            "{data}"
        );
    }
    let signed = tmj(
        r#""layers": [{"type": "tilelayer", "data": [-2147483647, 2147483649, 0, 0, 0, 1e0]}]"#,
    );
    assert_eq!(
        numbers(&read(files(), "a.tmj", signed), 0),
        [0x8000_0001, 0x8000_0001, 0, 0, 0, 1]
    );
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let body = format!(
        "{SHEET}<objectgroup name='café'><object><text>one\ntwo</text></object></objectgroup>"
    );
    let clean = tmx("", &body);
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let forms = [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("\n\n{clean}").into_bytes(),
        clean
            .replace(
                "<map",
                "<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- saved -->\n<map",
            )
            .into_bytes(),
        clean.replace("\"16\"", "\" 16.0 \"").into_bytes(),
        clean
            .replace("sheet.png", r".\art\..\sheet.png")
            .into_bytes(),
        utf16(&clean),
        utf16(&clean.replace("UTF-8", "UTF-16")),
        clean
            .replace("UTF-8", "ISO-8859-1")
            .chars()
            .map(|character| character as u8)
            .collect(),
    ];
    let expected = read(files(), "a.tmx", clean);
    for (index, form) in forms.into_iter().enumerate() {
        let has_comment = form.windows(4).any(|bytes| bytes == b"<!--");
        let mut map = read(files(), "a.tmx", form);
        let losses_in_conversion = std::mem::take(&mut map.conversion_warnings);
        assert_eq!(
            losses_in_conversion.len(),
            usize::from(has_comment),
            "form {index}"
        );
        assert_eq!(map, expected, "form {index}");
    }
}
