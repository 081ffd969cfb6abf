//! Every bad file gets a message with its name and the cause, and never a panic.

use tilebeat::formats::MemoryFiles;

use super::encodings::{base64, compressed_base64};
use super::legacy::stage;
use super::{SHEET, files, png, tmj, tmx, try_read};
use crate::suite::support::assert_contains;

/// A bad file.
struct Case {
    name: &'static str,
    content: Vec<u8>,
    /// Words that the message must have.
    expected: &'static str,
}

fn case(name: &'static str, content: impl Into<Vec<u8>>, expected: &'static str) -> Case {
    let content = content.into();
    Case {
        name,
        content,
        expected,
    }
}

/// An XML map with these attributes.
fn header(attributes: &str, expected: &'static str) -> Case {
    case("a.tmx", tmx(attributes, ""), expected)
}

/// An XML map with these elements.
fn body(body: &str, expected: &'static str) -> Case {
    case("a.tmx", tmx("", body), expected)
}

/// An XML map with a tile layer whose `<data>` has these attributes and this content.
fn data(attributes: &str, text: &str, expected: &'static str) -> Case {
    let layer = format!("<layer name='floor'><data {attributes}>{text}</data></layer>");
    body(&layer, expected)
}

/// An XML map with an object that has these attributes and children.
fn object(attributes: &str, children: &str, expected: &'static str) -> Case {
    let layer = format!("<objectgroup><object {attributes}>{children}</object></objectgroup>");
    body(&layer, expected)
}

/// A JSON map with these members.
fn json(members: &str, expected: &'static str) -> Case {
    case("a.tmj", tmj(members), expected)
}

fn nested(open: &str, close: &str) -> String {
    open.repeat(5000) + &close.repeat(5000)
}

/// The error that stopped the reading, or else the first that the map carries.
fn error_message(files: MemoryFiles, name: &str, content: impl Into<Vec<u8>>) -> String {
    match try_read(files, name, content) {
        Ok(map) => map.first_error().expect("it is refused").to_string(),
        Err(error) => error.to_string(),
    }
}

fn refuses(cases: Vec<Case>) {
    let mut failures = Vec::new();
    for Case {
        name,
        content,
        expected,
    } in cases
    {
        let message = error_message(files(), name, content);
        if !message.starts_with(name) || !message.contains(expected) {
            failures.push(format!("{message:?} lacks {expected:?}"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn broken_xml() {
    let odd_declaration = tmx("", "<layer").replace("UTF-8", "ISO-8859-1\" a=\">");
    refuses(vec![
        case("a.tmx", "", "empty"),
        case("a.tmx", png(1, 1), "UTF-8"),
        case("a.tmx", "hello", "neither XML nor JSON"),
        case("a.tmx", "<html></html>", "not a Tiled map"),
        case("a.tsx", SHEET, "this is a Tiled tileset, not a map"),
        case("a.png", png(1, 1), "not a level"),
        case("a.tmx", tmx("", "").replace("</map>", ""), "ends too early"),
        case(
            "a.tmx",
            b"<map width='1' height='1' tilewidth='1' tileheight='1'><layer name='\xe9'/></map>",
            "UTF-8",
        ),
        case("a.tmx", odd_declaration, "broken"),
        case("a.tmx", "</map>", "</map> closes nothing"),
        body(
            "<layer></group>",
            "line 3, column 8: the XML is broken: </group> does not close <layer>",
        ),
        body("<layer name='a & b'/>", "broken"),
        body("&bomb;", "unknown entity"),
    ]);
}

#[test]
fn bad_values() {
    refuses(vec![
        header(
            "orientation='round'",
            "line 2, column 1: 'orientation' must be one of",
        ),
        header("width='0'", "needs a width"),
        header("width='-3'", "0 or more"),
        header("tilewidth='0'", "need a width"),
        header("tilewidth='99999'", "tile's side"),
        header("hexsidelength='99999'", "tile's side"),
        header("width='100000' height='100000'", "too many cells"),
        header("width='99999999999'", "'width' must be from"),
        header("width='9000' tilewidth='9000'", "from the map's origin"),
        header("skewx='16000000'", "from the map's origin"),
        body("<layer opacity='NaN'/>", "finite"),
        body("<layer offsetx='1e300'/>", "'offsetx' must be from"),
        body("<layer visible='maybe'/>", "1 or 0"),
        body(
            "<tileset firstgid='1' tilewidth='0'><image source='sheet.png'/></tileset>",
            "need a width",
        ),
        body("<tileset firstgid='4000000000'/>", "tile numbers"),
        body("<tileset><tile id='-1'/></tileset>", "'id' must be from 0"),
        body(
            "<tileset><image><data encoding='base64'>AAAA</data></image></tileset>",
            "not a PNG",
        ),
        object("x='inf'", "", "finite"),
        object("x='1,5'", "", "not '1,5'"),
        object("gid='tree'", "", "a tile number"),
        object("", "<polygon points='0,0 5'/>", "pairs"),
        object("", "<polyline points='0,NaN'/>", "finite"),
    ]);
}

#[test]
fn broken_layer_data() {
    let bomb = |compression| compressed_base64(compression, &vec![0; 4 << 20]);
    refuses(vec![
        data(
            "encoding='csv'",
            "1,2,3",
            "layer 'floor': 3x2 cells need 6 tiles, but its data has 3",
        ),
        data("encoding='csv'", "1,2,3,4,5,6,7", "has more"),
        data("encoding='csv'", "1,2,3,4,x,6", "cell 1,1 is 'x'"),
        data("encoding='csv'", "1,2,3\n4,5,6", "cell 2,0"),
        data(
            "encoding='csv'",
            "1,2,3,4,5,4294967296",
            "not a tile number",
        ),
        data(
            "encoding='csv'",
            "1,2,3,4,5,18446744073709551617",
            "not a tile number",
        ),
        data("encoding='csv'", "1,2,3,4,5,6 7", "cell 2,1 is '6 7'"),
        data("encoding='hex'", "", "csv or base64"),
        data("", "1,2,3,4,5,6", "no 'encoding'"),
        data("", &"<tile gid='1'/>".repeat(7), "has more"),
        data("encoding='base64'", "*!*!*!", "not valid base64"),
        data("encoding='base64'", &base64(&[0; 23]), "has 5"),
        data("encoding='base64'", &base64(&[0; 25]), "has more"),
        data(
            "encoding='base64' compression='lzma'",
            "",
            "zlib, gzip or zstd",
        ),
        data(
            "encoding='base64' compression='zlib'",
            &base64(&[1; 24]),
            "damaged",
        ),
        data(
            "encoding='base64' compression='zstd'",
            &base64(&[1; 24]),
            "damaged",
        ),
        data(
            "encoding='base64' compression='zlib'",
            &bomb("zlib"),
            "has more",
        ),
        data(
            "encoding='base64' compression='gzip'",
            &bomb("gzip"),
            "has more",
        ),
        data(
            "encoding='base64' compression='zstd'",
            &bomb("zstd"),
            "has more",
        ),
        data(
            "encoding='csv'",
            "<chunk x='16000000' y='0' width='1' height='1'>1</chunk>",
            "from the map's origin",
        ),
        data(
            "encoding='csv'",
            "<chunk x='0' y='0' width='99999' height='99999'>1</chunk>",
            "too many cells",
        ),
        body(
            "<layer width='99999' height='99999'><data encoding='csv'>1</data></layer>",
            "too many cells",
        ),
    ]);
}

#[test]
fn too_many_and_too_deep() {
    let absent: String = (0..4100)
        .map(|index| format!("<object template='{index}.tx'/>"))
        .collect();
    let properties: String = (0..4097)
        .map(|index| format!("<property name='{index}'/>"))
        .collect();
    let groups = r#"[{"type": "group", "layers": "#.repeat(5000) + "[]" + &"}]".repeat(5000);
    let layers = [r#"{"type": "group"}"#; 4097].join(",");
    let tilesets = ["{}"; 4097].join(",");
    let json_properties = [r#"{"name": "a"}"#; 4097].join(",");
    refuses(vec![
        body(&"<layer/>".repeat(4097), "too many layers"),
        body(&"<tileset/>".repeat(4097), "too many tilesets"),
        body(
            &format!("<properties>{properties}</properties>"),
            "too many properties",
        ),
        body(
            &format!("<objectgroup>{absent}</objectgroup>"),
            "too many missing files",
        ),
        body(&nested("<group>", "</group>"), "nesting"),
        body(&nested("<what>", "</what>"), "nesting"),
        body(&nested("<editorsettings>", "</editorsettings>"), "nesting"),
        body(
            &nested(
                "<properties><property type='class'>",
                "</property></properties>",
            ),
            "nesting",
        ),
        json(&format!(r#""layers": {groups}"#), "nesting"),
        json(&format!(r#""layers": [{layers}]"#), "too many layers"),
        json(
            &format!(r#""layers": [], "tilesets": [{tilesets}]"#),
            "too many tilesets",
        ),
        json(
            &format!(r#""layers": [], "properties": [{json_properties}]"#),
            "too many properties",
        ),
        json(
            r#""layers": [{"type": "tilelayer", "data": [1], "width": 99999, "height": 99999}]"#,
            "too many cells",
        ),
        json(
            &format!(
                r#""layers": [], "properties": {{"a": {}}}"#,
                nested("[", "]")
            ),
            "nesting",
        ),
    ]);
}

#[test]
fn broken_json_and_worlds() {
    refuses(vec![
        case("a.tmj", "{\"layers\": [\n", "ends too early"),
        case(
            "a.tmj",
            "{\"layers\": [],\n}",
            "line 2, column 1: the JSON is broken: trailing comma",
        ),
        case(
            "a.tmj",
            [&b"{"[..], &[b' '; 999], b"\n \"class\": \"\xe9\"}"].concat(),
            "line 2, column 12: the text is not valid",
        ),
        case("a.json", r#"{"name": "a package"}"#, "not a Tiled map"),
        case("a.tsj", r#"{"tilewidth": 8}"#, "a Tiled tileset"),
        json(r#""layers": 3"#, "a list"),
        json(r#""layers": [3]"#, "an object"),
        json(r#""layers": [{"type": "video"}]"#, "unknown type 'video'"),
        json(
            r#""layers": [{"type": "tilelayer", "data": [1, "a", 3]}]"#,
            "cell 1,0",
        ),
        json(
            r#""layers": [{"type": "group", "offsetx": 1e999}]"#,
            "finite",
        ),
        json(
            r#""layers": [], "tilesets": [{"tiles": {"x": {}}}]"#,
            "not a tile id",
        ),
        case("a.world", "{}", "no maps"),
        case(
            "a.world",
            r#"{"maps": [{"fileName": "a.world"}]}"#,
            "not a Tiled map",
        ),
        case(
            "a.world",
            r#"{"patterns": [{"regexp": "("}]}"#,
            "regular expression",
        ),
        case(
            "a.world",
            r#"{"maps": [{"fileName": "b.tmx", "x": 1e12}]}"#,
            "'x' must be from",
        ),
    ]);
}

#[test]
fn broken_plain_formats() {
    refuses(vec![
        case("a.csv", "", "no rows"),
        case("a.csv", "only words", "no rows"),
        case(
            "a.csv",
            "0,1\n\n2,x\n",
            "line 3, column 2: 'x' is not a tile id",
        ),
        case("a.csv", "#N/A,1\n2,3", "line 1, column 1: '#N/A'"),
        case("a.csv", "0,1.5", "'1.5' is not a tile id"),
        case("a.csv", "0,-2", "'-2' is not a tile id"),
        case("a.csv", "0,99999999999", "not a tile id"),
        case(
            "a.csv",
            "0,".repeat(8000) + &"\n0".repeat(8000),
            "too many cells",
        ),
        case("a.txt", "Dear reader", "not an ASCII map"),
        case(
            "a.txt",
            "#".repeat(8000) + &"\n#".repeat(8000),
            "too many cells",
        ),
        case("a.stg", [0; 10], "10 bytes, not 24592"),
        case("a.stg", stage([0, 4, 0, 0], &[], &[]), "0x4 cells"),
        case("a.stg", stage([-2, -2, 0, 0], &[], &[]), "-2x-2 cells"),
        case(
            "a.stg",
            stage([65536, 65536, 0, 0], &[], &[]),
            "65536x65536 cells",
        ),
        case("a.stg", stage([1, 1, 0, 1025], &[], &[]), "1025 events"),
        case("a.stg", stage([1, 1, 0, -1], &[], &[]), "-1 events"),
        case("a.map", [1; 5], "only 5 bytes"),
        case("a.map", [0; 20], "0x0 cells"),
        case("a.map", [255; 20], "65535x65535 cells"),
        case(
            "a.map",
            [1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
            "not whole layers",
        ),
    ]);
}

/// The message for a level that names one other file.
fn message_with(
    level: &str,
    content: &str,
    other: &str,
    other_content: impl Into<Vec<u8>>,
) -> String {
    error_message(files().with(other, other_content.into()), level, content)
}

fn map_with_picture(path: &str) -> String {
    tmx("", &SHEET.replace("sheet.png", path))
}

#[test]
fn bad_pictures() {
    let huge_screen = b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\0\0\0";
    let one_pixel = b",\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    let huge = [&huge_screen[..], one_pixel].concat();
    let cut_short = png(9, 9)[..60].to_vec();
    let looping = map_with_picture("a.tmx").into_bytes();
    for (name, content, expected) in [
        ("b.gif", huge, "b.gif: too many pixels"),
        ("b.png", cut_short, "b.png: the picture cannot be read"),
        ("b.tmx", looping, "refers to itself"),
    ] {
        let message = message_with("a.tmx", &map_with_picture(name), name, content);
        assert_contains(&message, expected);
    }
}

#[test]
fn bad_templates() {
    let points = "0,0 ".repeat(20_000);
    let long_line = format!("<template><object><polyline points='{points}'/></object></template>");
    let looping = "<template><object template='b.tx'/></template>";
    for (instance_count, template, expected) in [
        (1, looping, "b.tx: it refers to itself"),
        (1, "<template/>", "has no object"),
        (501, &long_line, "too many properties, points"),
    ] {
        let instances = "<object template='b.tx'/>".repeat(instance_count);
        let map = tmx("", &format!("<objectgroup>{instances}</objectgroup>"));
        assert_contains(&message_with("a.tmx", &map, "b.tx", template), expected);
    }
}

#[test]
fn a_tileset_that_is_a_map() {
    let map = tmx("", "<tileset source='b.tsx'/>");
    for content in ["<map/>", r#"{"layers": []}"#] {
        let message = message_with("a.tmx", &map, "b.tsx", content);
        assert_contains(&message, "a Tiled map, not a tileset");
    }
}

#[test]
fn bad_sidecars() {
    let message = message_with("a.txt", "#", "a.txt.toml", "[legend]\nGG = 'goal'");
    assert_contains(&message, "a.txt.toml: key 'GG'");
    for (sidecar, expected) in [
        ("tile_size = 0", "a.csv.toml: key 'tile_size'"),
        ("tileset = 3", "a.csv.toml: 'tileset' must be"),
        ("zoom = nan", "a.csv.toml: key 'zoom'"),
        ("view = side", "a.csv.toml: line 1, column 8"),
    ] {
        assert_contains(&message_with("a.csv", "0", "a.csv.toml", sidecar), expected);
    }
}
