//! Maps that ask for absurd amounts of drawing. Each would take hours if it were drawn as stated.

use std::sync::Arc;

use tilebeat::base::{Color, IVec2, Micros, Rect, Vec2, ivec2};
use tilebeat::model::map::{
    Cells, Content, Gid, Grid, Image, ImageLayer, Keyword, Layer, Map, MapObject, Orientation,
    TileData, Tileset, dvec2,
};
use tilebeat::model::picture::{Picture, Pixel, premultiply};
use tilebeat::render::map::{HiddenParts, MapRenderer, render_map};
use tilebeat::render::{Camera, Frame, rasterise};

use super::letters::{color, pixel};

/// The pixel in the middle of a small window that looks at the map point (`center`, `center`).
fn middle_pixel(map: &Map, center: f32, zoom: f32) -> Pixel {
    let renderer = MapRenderer::new(Arc::new(map.clone()), HiddenParts::default(), None);
    let camera = Camera::new(Vec2::splat(center), zoom, ivec2(32, 32));
    let mut frame = Frame::new(camera.window);
    camera.apply_to(&mut frame);
    renderer.draw(0..usize::MAX, &camera, Micros::ZERO, &mut frame);
    rasterise(&frame).pixel(16, 16)
}

/// An image that has the colour of `a` all over.
fn plain_image(size: IVec2) -> Image {
    Image::new(Picture::from_fn(size, |_| color('a')))
}

fn map_with_one_tile(grid: Grid, tile_side: i32) -> Map {
    let size = IVec2::splat(tile_side);
    Map::new(grid).with_tileset(Tileset::sheet("t", plain_image(size), size))
}

/// A layer with the first tile in every cell.
fn full_layer(size: IVec2) -> Layer {
    Layer::tiles("full", Cells::from_fn(size, |_| Gid(1)))
}

#[test]
fn huge_tiles_on_a_fine_grid_are_refused_by_the_export_and_cut_short_in_the_window() {
    let size = ivec2(200, 200);
    let map =
        map_with_one_tile(Grid::orthogonal(size, IVec2::ONE), 256).with_layer(full_layer(size));
    let error = render_map(&map).unwrap_err();
    assert!(error.message.contains("more than 1024 deep"));
    assert_eq!(middle_pixel(&map, 32.0, 1.0), pixel('a'));
}

#[test]
fn one_huge_picture_in_a_collection_does_not_slow_the_layers_without_it() {
    let tile = |size| TileData {
        image: Some(plain_image(size)),
        ..TileData::default()
    };
    let mut collection = Tileset::default();
    collection.tiles.insert(0, tile(IVec2::ONE));
    collection.tiles.insert(1, tile(ivec2(16_000, 1)));
    let size = ivec2(600, 600);
    let map = Map::new(Grid::orthogonal(size, IVec2::ONE))
        .with_tileset(collection)
        .with_layer(full_layer(size));
    assert_eq!(middle_pixel(&map, 300.0, 1.0), pixel('a'));
}

#[test]
fn one_pixel_that_repeats_fills_any_view() {
    let image = ImageLayer {
        image: Some(plain_image(IVec2::ONE)),
        repeat_x: true,
        repeat_y: true,
    };
    let layer = Layer::new("dot", Content::Image(image));
    let map = Map::new(Grid::orthogonal(IVec2::ONE, IVec2::ONE)).with_layer(layer);
    for (center, zoom) in [(0.0, 1.0), (-1.6e7, 1.0), (5.0, 1e-5), (1e7, 0.0)] {
        let middle = middle_pixel(&map, center, zoom);
        assert_eq!(middle, pixel('a'), "{center} at {zoom}");
    }
}

/// A map with cells a million apart, a layer that is far off, and a giant object.
fn extreme_map(orientation: Orientation) -> Map {
    let grid = Grid {
        orientation,
        infinite: true,
        // This skew lays an oblique map flat.
        skew: ivec2(8, 8),
        ..Grid::orthogonal(ivec2(4, 4), ivec2(8, 8))
    };
    let mut cells = Cells::default();
    for corner in [-1_000_000, 0, 1_000_000] {
        cells.set(IVec2::splat(corner), Gid(1));
    }
    let mut far = Layer::tiles("far", cells.clone());
    far.offset = dvec2(1.6e7, -1.6e7);
    far.parallax = dvec2(-1e3, 1e3);
    let mut giant = MapObject::new("", Rect::new(-8e6, 8e6, 1.6e7, 1.6e7));
    giant.gid = Gid(1);
    giant.rotation = 1e300;
    map_with_one_tile(grid, 8)
        .with_layer(Layer::tiles("near", cells))
        .with_layer(far)
        .with_layer(Layer::objects("objects", vec![giant]))
}

#[test]
fn far_apart_cells_and_giant_offsets_draw_on_every_grid() {
    let cameras = [
        (0.0, 1.0),
        (1e30, 1.0),
        (f32::NAN, f32::NAN),
        (0.0, 1e-9),
        (0.0, 1e9),
    ];
    for &(orientation, _) in Orientation::WORDS {
        let map = extreme_map(orientation);
        for (center, zoom) in cameras {
            let middle = middle_pixel(&map, center, zoom);
            assert!(middle == pixel('a') || middle == premultiply(Color::BLACK));
        }
        let error = render_map(&map).unwrap_err();
        assert!(error.message.contains("too many pixels"));
    }
}

#[test]
fn every_layer_may_have_a_parallax_of_its_own() {
    let mut map = map_with_one_tile(Grid::orthogonal(IVec2::ONE, ivec2(8, 8)), 8);
    for index in 0..500 {
        let mut layer = full_layer(IVec2::ONE);
        layer.parallax = dvec2(f64::from(index) / 500.0, 1.0);
        map.layers.push(layer);
    }
    let memory = allocation_counter::measure(|| {
        assert_eq!(middle_pixel(&map, 4.0, 1.0), pixel('a'));
    });
    assert!(memory.bytes_max < 8 << 20, "{memory:?}");
}
