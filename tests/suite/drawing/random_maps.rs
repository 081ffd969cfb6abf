//! Small maps that use many features at once, made from a seed.

use tilebeat::base::{Color, IVec2, Random, Rect, ivec2, vec2};
use tilebeat::model::map::{
    AnimationFrame, Cells, Content, Gid, Grid, Image, ImageLayer, Keyword, Layer, Map, MapObject,
    Orientation, RenderOrder, StaggerAxis, StaggerIndex, TileData, Tileset, dvec2,
};
use tilebeat::model::picture::Picture;

pub fn random_map(orientation: Orientation, seed: u64) -> Map {
    let random = &mut Random::new(seed);
    let grid = Grid {
        orientation,
        render_order: pick(RenderOrder::WORDS, random).0,
        stagger_axis: pick(StaggerAxis::WORDS, random).0,
        stagger_index: pick(StaggerIndex::WORDS, random).0,
        hex_side: 6,
        skew: ivec2(between(-6, 7, random), between(-3, 4, random)),
        ..Grid::orthogonal(
            ivec2(14, 13),
            ivec2(between(12, 22, random), between(10, 18, random)),
        )
    };
    let mut ground = Tileset::sheet(
        "ground",
        Image::new(noise(grid.tile_size * 2, true, random)),
        grid.tile_size,
    );
    let animation = [(1, 30), (2, 50), (0, 20)]
        .map(|(tile, millis)| AnimationFrame { tile, millis })
        .into();
    ground.tiles.insert(
        0,
        TileData {
            animation,
            ..TileData::default()
        },
    );
    let tall = ivec2(between(5, 30, random), between(20, 50, random));
    let mut props = Tileset::sheet("props", Image::new(noise(tall * 2, false, random)), tall);
    props.tile_offset = ivec2(between(-20, 20, random), between(-20, 20, random));

    let mut cells = |numbers: std::ops::Range<u32>, share: f32| {
        Cells::from_fn(grid.size, |_| match random.rand_float() < share {
            true => Gid(random.rand_range(numbers.clone()) | random.rand_u32() & !Gid::MAX_NUMBER),
            false => Gid::EMPTY,
        })
    };
    let floor = Layer::tiles("floor", cells(1..5, 0.9));
    let trees = Layer {
        opacity: 0.8,
        tint: Color::hex(0xff_c080),
        offset: dvec2(3.5, -7.25),
        ..Layer::tiles("trees", cells(5..9, 0.1))
    };
    let objects = (0..12).map(|index| MapObject {
        gid: Gid(1 + index % 8),
        rotation: f64::from(index % 3) * 45.0,
        ..MapObject::new(
            "",
            Rect::at(
                vec2(random.rand_float(), random.rand_float()).map(|share| (share * 170.0).floor()),
                vec2(20.0, 12.0),
            ),
        )
    });
    let things = Layer::objects("things", objects.collect());
    let strip = ImageLayer {
        image: Some(Image::new(noise(ivec2(7, 9), false, random))),
        repeat_x: true,
        repeat_y: false,
    };
    let layers = vec![
        floor,
        Layer::group("group", vec![trees, things]),
        Layer::new("strip", Content::Image(strip)),
    ];
    Map {
        layers,
        ..Map::new(grid).with_tileset(ground).with_tileset(props)
    }
}

fn noise(size: IVec2, opaque: bool, random: &mut Random) -> Picture {
    Picture::from_fn(size, |_| {
        Color::hex(random.rand_u32()).with_alpha(if opaque {
            255
        } else {
            pick(&[0, 128, 255], random)
        })
    })
}

fn between(least: i32, end: i32, random: &mut Random) -> i32 {
    least + random.rand_range(0..(end - least) as u32) as i32
}

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}
