//! Small maps that use many features at once, made from a seed.

use std::ops::Range;

use tilebeat::base::{Color, IVec2, Random, Rect, ivec2, vec2};
use tilebeat::model::map::{
    AnimationFrame, Cells, Content, Gid, Grid, Image, ImageLayer, Keyword, Layer, Map, MapObject,
    Orientation, RenderOrder, StaggerAxis, StaggerIndex, Tileset, dvec2,
};
use tilebeat::model::picture::Picture;

const GROUND_TILES: Range<u32> = 1..5;
const PROP_TILES: Range<u32> = 5..9;

/// A map with a floor, then a group of tinted props and of objects, and then an image that repeats.
pub fn random_map(orientation: Orientation, seed: u64) -> Map {
    let random = &mut Random::new(seed);
    let grid = random_grid(orientation, random);
    let ground = ground_tileset(grid.tile_size, random);
    let props = prop_tileset(random);

    let floor = Layer::tiles("floor", random_cells(grid.size, GROUND_TILES, 0.9, random));
    let mut trees = Layer::tiles("trees", random_cells(grid.size, PROP_TILES, 0.1, random));
    trees.opacity = 0.8;
    trees.tint = Color::hex(0xff_c080);
    trees.offset = dvec2(3.5, -7.25);
    let things = Layer::objects("things", random_objects(random));
    let strip = ImageLayer {
        image: Some(translucent_noise(ivec2(7, 9), random)),
        repeat_x: true,
        repeat_y: false,
    };

    let mut map = Map::new(grid).with_tileset(ground).with_tileset(props);
    map.layers = vec![
        floor,
        Layer::group("group", vec![trees, things]),
        Layer::new("strip", Content::Image(strip)),
    ];
    map
}

fn random_grid(orientation: Orientation, random: &mut Random) -> Grid {
    let render_order = pick(RenderOrder::WORDS, random).0;
    let stagger_axis = pick(StaggerAxis::WORDS, random).0;
    let stagger_index = pick(StaggerIndex::WORDS, random).0;
    let skew = random_vector(-6..7, -3..4, random);
    let tile_size = random_vector(12..22, 10..18, random);
    Grid {
        orientation,
        render_order,
        stagger_axis,
        stagger_index,
        hex_side: 6,
        skew,
        ..Grid::orthogonal(ivec2(14, 13), tile_size)
    }
}

/// Four opaque tiles, of which the first is animated.
fn ground_tileset(tile_size: IVec2, random: &mut Random) -> Tileset {
    let picture = Picture::from_fn(tile_size * 2, |_| Color::hex(random.rand_u32()));
    let mut tileset = Tileset::sheet("ground", Image::new(picture), tile_size);
    tileset.tiles.entry(0).or_default().animation = vec![
        AnimationFrame {
            tile: 1,
            millis: 30,
        },
        AnimationFrame {
            tile: 2,
            millis: 50,
        },
        AnimationFrame {
            tile: 0,
            millis: 20,
        },
    ];
    tileset
}

/// Four tall tiles that reach outside their cells.
fn prop_tileset(random: &mut Random) -> Tileset {
    let tile_size = random_vector(5..30, 20..50, random);
    let image = translucent_noise(tile_size * 2, random);
    let mut tileset = Tileset::sheet("props", image, tile_size);
    tileset.tile_offset = random_vector(-20..20, -20..20, random);
    tileset
}

/// Cells of which the fraction `density` hold one of `tiles`, flipped at random.
fn random_cells(size: IVec2, tiles: Range<u32>, density: f32, random: &mut Random) -> Cells {
    Cells::from_fn(size, |_| {
        if random.rand_float() >= density {
            return Gid::EMPTY;
        }
        let number = random.rand_range(tiles.clone());
        let flips = random.rand_u32() & !Gid::MAX_NUMBER;
        Gid(number | flips)
    })
}

fn random_objects(random: &mut Random) -> Vec<MapObject> {
    let mut objects = Vec::new();
    for index in 0..12 {
        let position = vec2(random.rand_float(), random.rand_float()) * 170.0;
        let mut object = MapObject::new("", Rect::at(position.floor(), vec2(20.0, 12.0)));
        object.gid = Gid(1 + index % 8);
        object.rotation = f64::from(index % 3) * 45.0;
        objects.push(object);
    }
    objects
}

fn translucent_noise(size: IVec2, random: &mut Random) -> Image {
    Image::new(Picture::from_fn(size, |_| {
        let color = Color::hex(random.rand_u32());
        color.with_alpha(pick(&[0, 128, 255], random))
    }))
}

fn random_vector(x: Range<i32>, y: Range<i32>, random: &mut Random) -> IVec2 {
    ivec2(random_in(x, random), random_in(y, random))
}

fn random_in(range: Range<i32>, random: &mut Random) -> i32 {
    range.start + random.rand_range(0..range.len() as u32) as i32
}

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}
