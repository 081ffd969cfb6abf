//! Any map survives TMX and TMJ.

use std::path::{Path, PathBuf};

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use tilebeat::base::{Color, PixelRect, ivec2};
use tilebeat::formats::{Files, level, picture};
use tilebeat::model::map::*;

use super::grid::keyword;
use super::{files, png};
use crate::support::seeded;

fn name() -> impl Strategy<Value = Name> {
    "[a-c1 <>&\"'\\\\/\n\r\té日]{0,6}".prop_map(Name::from)
}

fn pixels() -> impl Strategy<Value = DVec2> {
    let number = || prop_oneof![Just(0.0), (-99..99).prop_map(f64::from), -1e5..1e5];
    (number(), number()).prop_map(DVec2::from)
}

fn color() -> impl Strategy<Value = Color> {
    any::<[u8; 4]>().prop_map(|[r, g, b, a]| Color { r, g, b, a })
}

fn named(value: impl Strategy<Value = Value>) -> impl Strategy<Value = Properties> {
    btree_map(name(), value, 0..3).prop_map(|all| {
        all.into_iter()
            .map(|(name, value)| NamedValue { name, value })
            .collect()
    })
}

fn properties() -> BoxedStrategy<Properties> {
    // JSON keeps only these types for the members of a class.
    let bare = prop_oneof![
        name().prop_map(Value::Text),
        any::<i64>().prop_map(Value::Int),
        pixels().prop_map(|pair| Value::Float(pair.x)),
        any::<bool>().prop_map(Value::Bool),
    ];
    let single = prop_oneof![
        bare.clone(),
        option::of(color()).prop_map(Value::Color),
        any::<u32>().prop_map(Value::Object),
        prop::sample::select(vec!["", "a b.ogg", "out/x", "other/y"])
            .prop_map(|path| PathBuf::from(path).into()),
        named(bare).prop_map(|members| Value::Typed(Box::new(Typed {
            type_name: "Gem".into(),
            value: Value::Class(members.into())
        }))),
    ];
    named(single.prop_recursive(2, 6, 3, |item| {
        vec(item, 0..3).prop_map(|items| Value::List(items.into()))
    }))
    .boxed()
}

fn shape() -> impl Strategy<Value = Shape> {
    let text = (
        name(),
        name(),
        color(),
        any::<[bool; 6]>(),
        keyword(),
        keyword(),
        1..99,
    )
        .prop_map(
            |(
                text,
                font_family,
                color,
                [wrap, bold, italic, underline, strikeout, kerning],
                horizontal,
                vertical,
                pixel_size,
            )| {
                let text = text.into();
                Text {
                    text,
                    font_family,
                    pixel_size,
                    color,
                    wrap,
                    bold,
                    italic,
                    underline,
                    strikeout,
                    kerning,
                    horizontal,
                    vertical,
                }
            },
        );
    prop_oneof![
        prop::sample::select(vec![
            Shape::Rectangle,
            Shape::Ellipse,
            Shape::Capsule,
            Shape::Point
        ]),
        vec(pixels(), 0..4).prop_map(|points| Shape::Polygon(points.into())),
        vec(pixels(), 0..4).prop_map(|points| Shape::Polyline(points.into())),
        text.prop_map(|text| Shape::Text(text.into())),
    ]
}

fn objects() -> BoxedStrategy<Vec<MapObject>> {
    let parts = (
        0..999_u32,
        name(),
        name(),
        [pixels(), pixels(), pixels()],
        0.0..=1.0_f32,
        any::<bool>(),
        shape(),
        properties(),
    );
    let object = parts.prop_map(
        |(id, name, class, [position, size, turn], opacity, visible, shape, properties)| {
            MapObject {
                id,
                name,
                class,
                position,
                size,
                rotation: turn.x,
                opacity,
                visible,
                shape,
                properties,
                ..MapObject::default()
            }
        },
    );
    vec(object, 0..3).boxed()
}

fn image(color_key: Option<Color>) -> Image {
    let picture = picture::decode(&png(64, 48), color_key).unwrap();
    Image {
        source: ImageSource::File("sheet.png".into()),
        color_key,
        ..Image::new(picture)
    }
}

fn tileset() -> impl Strategy<Value = Tileset> {
    let frames = vec(
        (0..9_u32, 0..999_u32).prop_map(|(tile, millis)| AnimationFrame { tile, millis }),
        0..3,
    );
    let tile = (name(), properties(), objects(), frames).prop_map(
        |(class, properties, shapes, animation)| TileData {
            class,
            properties,
            shapes,
            animation,
            ..TileData::default()
        },
    );
    let cut = (1..20, 0..3, 0..3, -9..9, keyword(), keyword(), keyword());
    (
        name(),
        name(),
        cut,
        any::<bool>(),
        btree_map(0..40_u32, tile, 0..3),
        properties(),
    )
        .prop_map(
            |(
                name,
                class,
                (side, margin, spacing, shift, alignment, render_size, fill_mode),
                is_sheet,
                mut tiles,
                properties,
            )| {
                for tile in tiles.values_mut().filter(|_| !is_sheet) {
                    (tile.image, tile.part) = (
                        Some(image(None)),
                        (margin > 0).then(|| PixelRect::new(margin, spacing, side, 4)),
                    );
                }
                let image = is_sheet.then(|| image((spacing > 0).then(|| Color::hex(7))));
                let (tile_size, tile_offset) = (ivec2(side, 8), ivec2(shift, 0));
                let settings = Tileset {
                    alignment,
                    render_size,
                    fill_mode,
                    ..Tileset::default()
                };
                Tileset {
                    name,
                    class,
                    tile_size,
                    margin,
                    spacing,
                    tile_offset,
                    image,
                    tiles,
                    properties,
                    ..settings
                }
            },
        )
}

fn dressed(content: impl Strategy<Value = Content> + 'static) -> BoxedStrategy<Layer> {
    let look = (
        any::<bool>(),
        0.0..=1.0,
        color(),
        keyword(),
        pixels(),
        pixels(),
    );
    let layer = (content, 0..99_u32, name(), name(), look, properties());
    let layer = layer.prop_map(
        |(
            content,
            id,
            name,
            class,
            (visible, opacity, tint, blend, offset, parallax),
            properties,
        )| {
            let (parallax, extras) = (parallax / 1000.0, Extras::default());
            Layer {
                id,
                name,
                class,
                visible,
                opacity,
                tint,
                blend,
                offset,
                parallax,
                properties,
                extras,
                content,
            }
        },
    );
    layer.boxed()
}

fn layer() -> impl Strategy<Value = Layer> {
    let cells = vec((-20..20, -20..20, 0..16_u32, 1..99_u32), 0..9).prop_map(|tiles| {
        let mut cells = Cells::default();
        tiles
            .into_iter()
            .for_each(|(x, y, flags, number)| cells.set(ivec2(x, y), Gid(flags << 28 | number)));
        Content::Tiles(cells)
    });
    let objects = (objects(), keyword()).prop_map(|(objects, draw_order)| {
        Content::Objects(ObjectLayer {
            objects,
            draw_order,
        })
    });
    let picture = any::<[bool; 3]>().prop_map(|[has, repeat_x, repeat_y]| {
        Content::Image(ImageLayer {
            image: has.then(|| image(None)),
            repeat_x,
            repeat_y,
        })
    });
    let group = |inner| {
        dressed(vec(inner, 0..3).prop_map(|layers| Content::Group(Group { layers, map: None })))
    };
    dressed(prop_oneof![cells, objects, picture]).prop_recursive(2, 6, 3, group)
}

fn grid() -> impl Strategy<Value = Grid> {
    (
        keyword(),
        keyword(),
        keyword(),
        keyword(),
        any::<bool>(),
        [1..30, 1..30, 1..30, 1..30],
    )
        .prop_map(
            |(orientation, render_order, stagger_axis, stagger_index, infinite, [a, b, c, d])| {
                let plain = Grid {
                    orientation,
                    render_order,
                    infinite,
                    ..Grid::orthogonal(ivec2(a, b), ivec2(c, d))
                };
                match orientation {
                    Orientation::Hexagonal => Grid {
                        stagger_axis,
                        stagger_index,
                        hex_side: a,
                        ..plain
                    },
                    Orientation::Staggered => Grid {
                        stagger_axis,
                        stagger_index,
                        ..plain
                    },
                    Orientation::Oblique => Grid {
                        skew: ivec2(a, -b),
                        ..plain
                    },
                    _ => plain,
                }
            },
        )
}

fn map() -> impl Strategy<Value = Map> {
    (
        grid(),
        name(),
        option::of(color()),
        pixels(),
        properties(),
        vec(tileset(), 0..3),
        vec(layer(), 0..4),
    )
        .prop_map(
            |(grid, class, background, parallax_origin, properties, tilesets, layers)| {
                let map = Map {
                    class,
                    background,
                    parallax_origin,
                    properties,
                    layers,
                    ..Map::new(grid)
                };
                tilesets.into_iter().fold(map, Map::with_tileset)
            },
        )
}

fn through(map: &Map, out: &str) -> Map {
    let mut files = files();
    let written = level::write(map, &files, Path::new(out), &|path| {
        files.is_file(path).then(|| path.to_owned())
    })
    .unwrap();
    assert_eq!(written.warnings, []);
    written
        .files
        .into_iter()
        .for_each(|(path, bytes)| files.insert(path, bytes));
    let back = level::read(&files, Path::new(out)).unwrap();
    Map {
        path: PathBuf::new(),
        format: "",
        dependencies: Vec::new(),
        files_read: Vec::new(),
        extras: Extras::default(),
        ..back
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_map_survives_tmx_and_tmj(map in map()) {
        for out in ["a.tmx", "out/deep/a.tmj"] {
            prop_assert_eq!(&through(&map, out), &map, "{}", out);
        }
    }
}
