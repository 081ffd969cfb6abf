//! Any map survives TMX and TMJ.

use std::path::{Path, PathBuf};

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::{
    BoxedStrategy, Just, Strategy, any, prop_assert_eq, prop_compose, prop_oneof, proptest,
};
use proptest::sample::select;
use tilebeat::base::{Color, PixelRect, ivec2};
use tilebeat::formats::{Files, level, picture};
use tilebeat::model::map::{
    AnimationFrame, Cells, Content, DVec2, Extras, Gid, Grid, Group, Image, ImageLayer,
    ImageSource, Layer, Map, MapObject, Name, NamedValue, ObjectLayer, Orientation, Properties,
    Shape, Text, TileData, Tileset, Typed, Value,
};

use super::grid::keyword;
use super::{files, png, read_tmx};
use crate::suite::support::seeded;

/// Short text, full of what needs escaping.
fn name() -> impl Strategy<Value = Name> {
    "[a-c1 <>&\"'\\\\/\n\r\té日]{0,6}".prop_map(Name::from)
}

fn number() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), (-99..99).prop_map(f64::from), -1e5..1e5]
}

fn pixels() -> impl Strategy<Value = DVec2> {
    (number(), number()).prop_map(DVec2::from)
}

fn color() -> impl Strategy<Value = Color> {
    any::<[u8; 4]>().prop_map(|[r, g, b, a]| Color { r, g, b, a })
}

fn properties_of(value: impl Strategy<Value = Value>) -> impl Strategy<Value = Properties> {
    btree_map(name(), value, 0..3).prop_map(|values| {
        let named = values
            .into_iter()
            .map(|(name, value)| NamedValue { name, value });
        named.collect()
    })
}

/// JSON keeps only these types for the members of a class.
fn member_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        name().prop_map(Value::Text),
        any::<i64>().prop_map(Value::Int),
        number().prop_map(Value::Float),
        any::<bool>().prop_map(Value::Bool),
    ]
}

fn class_value(members: Properties) -> Value {
    Value::Typed(Box::new(Typed {
        type_name: "Gem".into(),
        value: Value::Class(members.into()),
    }))
}

fn properties() -> BoxedStrategy<Properties> {
    let path = select(vec!["", "a b.ogg", "out/x", "other/y"]);
    let single = prop_oneof![
        member_value(),
        option::of(color()).prop_map(Value::Color),
        any::<u32>().prop_map(Value::Object),
        path.prop_map(|path| PathBuf::from(path).into()),
        properties_of(member_value()).prop_map(class_value),
    ];
    let list_of = |item| vec(item, 0..3).prop_map(|items: Vec<Value>| Value::List(items.into()));
    properties_of(single.prop_recursive(2, 6, 3, list_of)).boxed()
}

prop_compose! {
    fn text()(
        text in name(),
        font_family in name(),
        pixel_size in 1..99,
        color in color(),
        [wrap, bold, italic, underline, strikeout, kerning] in any::<[bool; 6]>(),
        horizontal in keyword(),
        vertical in keyword(),
    ) -> Text {
        let text = text.into();
        Text {
            text, font_family, pixel_size, color, wrap, bold, italic, underline, strikeout, kerning, horizontal,
            vertical,
        }
    }
}

fn shape() -> impl Strategy<Value = Shape> {
    prop_oneof![
        select(vec![
            Shape::Rectangle,
            Shape::Ellipse,
            Shape::Capsule,
            Shape::Point
        ]),
        vec(pixels(), 0..4).prop_map(|points| Shape::Polygon(points.into())),
        vec(pixels(), 0..4).prop_map(|points| Shape::Polyline(points.into())),
        text().prop_map(|text| Shape::Text(text.into())),
    ]
}

prop_compose! {
    fn object()(
        id in 0..999_u32,
        name in name(),
        class in name(),
        position in pixels(),
        size in pixels(),
        rotation in number(),
        opacity in 0.0..=1.0_f32,
        visible in any::<bool>(),
        shape in shape(),
        properties in properties(),
    ) -> MapObject {
        MapObject {
            id, name, class, position, size, rotation, opacity, visible, shape, properties,
            ..MapObject::default()
        }
    }
}

fn objects() -> BoxedStrategy<Vec<MapObject>> {
    vec(object(), 0..3).boxed()
}

fn sheet_image(color_key: Option<Color>) -> Image {
    let picture = picture::decode(&png(64, 48), color_key).unwrap();
    Image {
        source: ImageSource::File("sheet.png".into()),
        color_key,
        ..Image::new(picture)
    }
}

prop_compose! {
    fn frame()(tile in 0..9_u32, millis in 0..999_u32) -> AnimationFrame {
        AnimationFrame { tile, millis }
    }
}

prop_compose! {
    fn tile()(
        class in name(),
        properties in properties(),
        shapes in objects(),
        animation in vec(frame(), 0..3),
    ) -> TileData {
        TileData { class, properties, shapes, animation, ..TileData::default() }
    }
}

prop_compose! {
    fn tileset_without_pictures()(
        name in name(),
        class in name(),
        tile_width in 1..20,
        margin in 0..3,
        spacing in 0..3,
        offset_x in -9..9,
        alignment in keyword(),
        render_size in keyword(),
        fill_mode in keyword(),
        tiles in btree_map(0..40_u32, tile(), 0..3),
        properties in properties(),
    ) -> Tileset {
        let tile_size = ivec2(tile_width, 8);
        let tile_offset = ivec2(offset_x, 0);
        Tileset {
            name, class, tile_size, margin, spacing, tile_offset, alignment, render_size, fill_mode, tiles, properties,
            ..Tileset::default()
        }
    }
}

prop_compose! {
    fn sheet()(
        mut tileset in tileset_without_pictures(),
        color_key in option::of(Just(Color::hex(7))),
    ) -> Tileset {
        tileset.image = Some(sheet_image(color_key));
        tileset
    }
}

prop_compose! {
    fn collection()(
        mut tileset in tileset_without_pictures(),
        part in option::of((0..3, 0..3, 1..20).prop_map(|(x, y, w)| PixelRect::new(x, y, w, 4))),
    ) -> Tileset {
        for tile in tileset.tiles.values_mut() {
            tile.image = Some(sheet_image(None));
            tile.part = part;
        }
        tileset
    }
}

prop_compose! {
    fn layer_with(content: BoxedStrategy<Content>)(
        content in content,
        id in 0..99_u32,
        name in name(),
        class in name(),
        visible in any::<bool>(),
        opacity in 0.0..=1.0,
        tint in color(),
        blend in keyword(),
        offset in pixels(),
        parallax in pixels().prop_map(|pair| pair / 1000.0),
        properties in properties(),
    ) -> Layer {
        let extras = Extras::default();
        Layer { id, name, class, visible, opacity, tint, blend, offset, parallax, properties, extras, content }
    }
}

prop_compose! {
    fn tile_content()(tiles in vec((-20..20, -20..20, 0..16_u32, 1..99_u32), 0..9)) -> Content {
        let mut cells = Cells::default();
        for (x, y, flags, number) in tiles {
            cells.set(ivec2(x, y), Gid(flags << 28 | number));
        }
        Content::Tiles(cells)
    }
}

prop_compose! {
    fn object_content()(objects in objects(), draw_order in keyword()) -> Content {
        Content::Objects(ObjectLayer { objects, draw_order })
    }
}

prop_compose! {
    fn image_content()([has_image, repeat_x, repeat_y] in any::<[bool; 3]>()) -> Content {
        let image = has_image.then(|| sheet_image(None));
        Content::Image(ImageLayer { image, repeat_x, repeat_y })
    }
}

fn group_of(layer: BoxedStrategy<Layer>) -> BoxedStrategy<Layer> {
    let content = vec(layer, 0..3).prop_map(|layers| Content::Group(Group { layers, map: None }));
    layer_with(content.boxed()).boxed()
}

fn layer() -> impl Strategy<Value = Layer> {
    let content = prop_oneof![tile_content(), object_content(), image_content()];
    layer_with(content.boxed())
        .boxed()
        .prop_recursive(2, 6, 3, group_of)
}

prop_compose! {
    /// A grid has only the settings that its orientation uses, since no others are written.
    fn grid()(
        orientation in keyword(),
        render_order in keyword(),
        stagger_axis in keyword(),
        stagger_index in keyword(),
        infinite in any::<bool>(),
        [width, height, tile_width, tile_height] in [1..30, 1..30, 1..30, 1..30],
    ) -> Grid {
        let sizes = Grid::orthogonal(ivec2(width, height), ivec2(tile_width, tile_height));
        let plain = Grid { orientation, render_order, infinite, ..sizes };
        match orientation {
            Orientation::Hexagonal => Grid { stagger_axis, stagger_index, hex_side: width, ..plain },
            Orientation::Staggered => Grid { stagger_axis, stagger_index, ..plain },
            Orientation::Oblique => Grid { skew: ivec2(width, -height), ..plain },
            _ => plain,
        }
    }
}

prop_compose! {
    fn map()(
        grid in grid(),
        class in name(),
        background in option::of(color()),
        parallax_origin in pixels(),
        properties in properties(),
        tilesets in vec(prop_oneof![sheet().boxed(), collection().boxed()], 0..3),
        layers in vec(layer(), 0..4),
    ) -> Map {
        let mut map = Map { class, background, parallax_origin, properties, layers, ..Map::new(grid) };
        for tileset in tilesets {
            map = map.with_tileset(tileset);
        }
        map
    }
}

/// Each file that converting `map` to `out` writes. There must be no warning.
fn convert(map: &Map, out: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let files = files();
    let on_disk = |path: &Path| files.is_file(path).then(|| path.to_owned());
    let converted = level::write(map, &files, Path::new(out), &on_disk).unwrap();
    assert_eq!(converted.warnings, []);
    converted.files
}

/// The map as it is read back from `out`, without what tells where it came from.
fn write_and_read(map: &Map, out: &str) -> Map {
    let mut files = files();
    for (path, bytes) in convert(map, out) {
        files.insert(path, bytes);
    }
    Map {
        path: PathBuf::new(),
        format: "",
        dependencies: Vec::new(),
        files_read: Vec::new(),
        extras: Extras::default(),
        ..level::read(&files, Path::new(out)).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_map_survives_tmx_and_tmj(map in map()) {
        for out in ["a.tmx", "out/deep/a.tmj"] {
            prop_assert_eq!(&write_and_read(&map, out), &map, "{}", out);
        }
    }
}

#[test]
fn json_has_a_line_for_each_row_and_each_object() {
    let map = read_tmx(
        "<layer><data encoding='csv'>
          1,2,3,
          4,5,6
         </data></layer>
         <objectgroup><object id='1' x='0.5' opacity='0.1'/><object id='2'><point/></object></objectgroup>",
    );
    let (_, bytes) = convert(&map, "b.tmj").remove(0);
    let text = String::from_utf8(bytes).unwrap();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    for expected in [
        "1,2,3,",
        "4,5,6]},",
        r#"{"id":1,"name":"","type":"","x":0.5,"y":0,"width":0,"height":0,"rotation":0,"opacity":0.1,"visible":true},"#,
    ] {
        assert!(lines.contains(&expected), "no line is {expected} in {text}");
    }
}
