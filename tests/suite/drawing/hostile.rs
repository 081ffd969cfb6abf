//! Maps that ask for absurd amounts of drawing. Each would take hours if it were drawn as stated.

use std::sync::Arc;

use tilebeat::base::{Color, IVec2, Micros, Rect, Vec2, ivec2};
use tilebeat::model::map::{
    Cells, Content, Gid, Grid, Image, ImageLayer, Keyword, Layer, Map, MapObject, Orientation,
    TileData, Tileset, dvec2,
};
use tilebeat::model::picture::{Picture, premultiply};
use tilebeat::render::map::{HiddenParts, MapRenderer, render_map};
use tilebeat::render::{Camera, Frame, rasterise, thumbnail};

use super::letters::{color, spelt};

/// The pixel in the middle of a small window.
fn middle(map: &Map, center: Vec2, zoom: f32) -> u32 {
    let camera = Camera::new(center, zoom, ivec2(32, 32));
    let mut frame = Frame::new(camera.window);
    camera.apply_to(&mut frame);
    MapRenderer::new(Arc::new(map.clone()), HiddenParts::default(), None).draw(
        0..usize::MAX,
        &camera,
        Micros::ZERO,
        &mut frame,
    );
    rasterise(&frame).pixel(16, 16)
}

fn one_tile(grid: Grid, side: i32) -> Map {
    let size = IVec2::splat(side);
    Map::new(grid).with_tileset(Tileset::sheet(
        "t",
        Image::new(Picture::from_fn(size, |_| color('a'))),
        size,
    ))
}

#[test]
fn huge_tiles_on_a_fine_grid_are_refused_by_the_export_and_cut_short_in_the_window() {
    let size = ivec2(200, 200);
    let map = one_tile(Grid::orthogonal(size, IVec2::ONE), 256)
        .with_layer(Layer::tiles("l", Cells::from_fn(size, |_| Gid(1))));
    assert!(
        render_map(&map)
            .unwrap_err()
            .message
            .contains("more than 1024 deep")
    );
    assert_eq!(
        middle(&map, Vec2::splat(32.0), 1.0),
        premultiply(color('a'))
    );
}

#[test]
fn one_huge_picture_in_a_collection_does_not_slow_the_layers_without_it() {
    let tile = |size| TileData {
        image: Some(Image::new(Picture::from_fn(size, |_| color('a')))),
        ..TileData::default()
    };
    let tiles = [(0, tile(IVec2::ONE)), (1, tile(ivec2(16_000, 1)))].into();
    let size = ivec2(600, 600);
    let map = Map::new(Grid::orthogonal(size, IVec2::ONE))
        .with_tileset(Tileset {
            tiles,
            ..Tileset::default()
        })
        .with_layer(Layer::tiles("l", Cells::from_fn(size, |_| Gid(1))));
    assert_eq!(
        middle(&map, Vec2::splat(300.0), 1.0),
        premultiply(color('a'))
    );
}

#[test]
fn one_pixel_that_repeats_fills_any_view() {
    let image = ImageLayer {
        image: Some(Image::new(spelt("a"))),
        repeat_x: true,
        repeat_y: true,
    };
    let map = Map::new(Grid::orthogonal(IVec2::ONE, IVec2::ONE))
        .with_layer(Layer::new("dot", Content::Image(image)));
    for (center, zoom) in [(0.0, 1.0), (-1.6e7, 1.0), (5.0, 1e-5), (1e7, 0.0)] {
        assert_eq!(
            middle(&map, Vec2::splat(center), zoom),
            premultiply(color('a')),
            "{center} at {zoom}"
        );
    }
}

#[test]
fn far_apart_cells_and_giant_offsets_draw_on_every_grid() {
    for (orientation, _) in Orientation::WORDS {
        // This skew lays an oblique map flat.
        let grid = Grid {
            orientation: *orientation,
            infinite: true,
            skew: ivec2(8, 8),
            ..Grid::orthogonal(ivec2(4, 4), ivec2(8, 8))
        };
        let mut cells = Cells::default();
        for corner in [-1_000_000, 0, 1_000_000] {
            cells.set(IVec2::splat(corner), Gid(1));
        }
        let far = Layer {
            offset: dvec2(1.6e7, -1.6e7),
            parallax: dvec2(-1e3, 1e3),
            ..Layer::tiles("far", cells.clone())
        };
        let giant = MapObject {
            gid: Gid(1),
            rotation: 1e300,
            ..MapObject::new("", Rect::new(-8e6, 8e6, 1.6e7, 1.6e7))
        };
        let map = one_tile(grid, 8)
            .with_layer(Layer::tiles("l", cells))
            .with_layer(far)
            .with_layer(Layer::objects("o", vec![giant]));
        for (center, zoom) in [
            (0.0, 1.0),
            (1e30, 1.0),
            (f32::NAN, f32::NAN),
            (0.0, 1e-9),
            (0.0, 1e9),
        ] {
            assert!(
                [color('a'), Color::BLACK]
                    .map(premultiply)
                    .contains(&middle(&map, Vec2::splat(center), zoom))
            );
        }
        assert_eq!(thumbnail(&map, ivec2(8, 8)).size(), ivec2(8, 8));
        assert!(
            render_map(&map)
                .unwrap_err()
                .message
                .contains("too many pixels")
        );
    }
}

#[test]
fn every_layer_may_have_a_parallax_of_its_own() {
    let mut map = one_tile(Grid::orthogonal(IVec2::ONE, ivec2(8, 8)), 8);
    map.layers = (0..500)
        .map(|index| Layer {
            parallax: dvec2(f64::from(index) / 500.0, 1.0),
            ..Layer::tiles("l", Cells::from_fn(IVec2::ONE, |_| Gid(1)))
        })
        .collect();
    let memory = allocation_counter::measure(|| {
        assert_eq!(middle(&map, Vec2::splat(4.0), 1.0), premultiply(color('a')))
    });
    assert!(memory.bytes_max < 8 << 20, "{memory:?}");
}
