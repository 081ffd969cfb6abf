//! The window's map renderer: its caches, parallax, animation, hiding, sorting, text and far views.

use std::ops::Range;
use std::sync::Arc;

use tilebeat::base::{Color, IVec2, Micros, PixelRect, Random, Rect, Vec2, ivec2, vec2};
use tilebeat::formats::sprites;
use tilebeat::library::built_in;
use tilebeat::model::map::{
    BlendMode, Cells, Gid, Grid, HorizontalAlign, Image, Keyword, Layer, Map, MapObject,
    Orientation, Shape, Text, Tileset, VerticalAlign, dvec2,
};
use tilebeat::model::picture::Picture;
use tilebeat::render::map::{HiddenParts, MapRenderer, render_map};
use tilebeat::render::text::Font;
use tilebeat::render::{Camera, Canvas, Frame, Quad, Rasteriser, rasterise};

use super::letters::{color, greatest_difference, pixel, to_letter, to_letters};
use super::random_maps::random_map;

const ALL_LAYERS: Range<usize> = 0..usize::MAX;

fn renderer_for(map: Map) -> MapRenderer {
    MapRenderer::new(Arc::new(map), HiddenParts::default(), None)
}

fn empty_frame(camera: &Camera, background: Color) -> Frame {
    let mut frame = Frame::new(camera.window);
    frame.background = background;
    camera.apply_to(&mut frame);
    frame
}

/// What `camera` sees of all layers, on a clear background.
fn screenshot(renderer: &MapRenderer, camera: Camera) -> Picture {
    let mut frame = empty_frame(&camera, Color::CLEAR);
    renderer.draw(ALL_LAYERS, &camera, Micros::ZERO, &mut frame);
    rasterise(&frame)
}

/// A map with no layers, whose tiles 1 to 4 are squares of the letters `a` to `d`.
fn letter_map(size: IVec2, tile_side: i32) -> Map {
    let tile_size = IVec2::splat(tile_side);
    let sheet = Picture::from_fn(tile_size * ivec2(4, 1), |point| {
        let letter = b'a' + (point.x / tile_side) as u8;
        color(letter.into())
    });
    let tileset = Tileset::sheet("t", Image::new(sheet), tile_size);
    Map::new(Grid::orthogonal(size, tile_size)).with_tileset(tileset)
}

/// A layer for a [`letter_map`], with a letter or a dot for each cell.
fn letter_layer(rows: &[&str]) -> Layer {
    let size = ivec2(rows[0].len() as i32, rows.len() as i32);
    let cells = Cells::from_fn(size, |cell| {
        match rows[cell.y as usize].as_bytes()[cell.x as usize] {
            b'.' => Gid::EMPTY,
            letter => Gid(u32::from(letter - b'a') + 1),
        }
    });
    Layer::tiles("letters", cells)
}

fn random_fractions(random: &mut Random) -> Vec2 {
    vec2(random.rand_float(), random.rand_float())
}

fn crop(picture: &Picture, area: PixelRect) -> Picture {
    let mut part = Picture::new(area.size());
    let quad = Quad::from_picture(picture, area, part.bounds().to_rect());
    Canvas::new(&mut part).draw(&quad);
    part
}

#[test]
fn any_view_shows_what_the_export_shows_there() {
    let mut seed = 0;
    for blend in [BlendMode::Normal, BlendMode::Screen] {
        for &(orientation, _) in Orientation::WORDS {
            let mut map = random_map(orientation, seed);
            map.layers[2].blend = blend;
            assert_views_match_export(map, seed);
            seed += 1;
        }
    }
}

fn assert_views_match_export(map: Map, seed: u64) {
    let export = render_map(&map).unwrap();
    let bounds = map.export_bounds();
    let renderer = renderer_for(map);
    let mut random = Random::new(seed);
    for _ in 0..3 {
        let area = bounds.to_rect();
        let center = area.min() + random_fractions(&mut random) * area.size();
        let camera = Camera::new(center, 1.0, ivec2(90, 60)).clamped_to(area);
        let corner = camera.view().min().as_ivec2() - bounds.min();
        let expected = crop(&export, PixelRect::at(corner, camera.window));
        let drawn = screenshot(&renderer, camera);
        assert_eq!(greatest_difference(&drawn, &expected), 0, "seed {seed}");
    }
}

#[test]
fn the_cache_never_shows_a_stale_block() {
    const ZOOMS: [f32; 4] = [1.0, 2.0, 0.5, 1.0];
    let mut map = random_map(Orientation::Orthogonal, 3);
    map.layers[2].blend = BlendMode::Multiply;
    let renderer = renderer_for(map);
    let mut random = Random::new(1);
    let mut camera = Camera::new(vec2(100.0, 100.0), 1.0, ivec2(100, 70));
    for step in 0..40 {
        camera.center += (random_fractions(&mut random) - 0.5) * 50.0;
        camera.zoom = ZOOMS[step / 10];
        camera.window.x += 2;
        // Time goes back too, as it does when a level starts again.
        let time = Micros::from_millis(step as i64 % 14 * 10);
        let background = if step % 7 < 5 {
            Color::BLACK
        } else {
            Color::WHITE
        };

        let mut cached = empty_frame(&camera, background);
        renderer.draw(ALL_LAYERS, &camera, time, &mut cached);
        let mut uncached = empty_frame(&camera, background);
        renderer.draw_sorted(ALL_LAYERS, &camera, time, &mut uncached);
        let difference = greatest_difference(&rasterise(&cached), &rasterise(&uncached));
        assert_eq!(difference, 0, "step {step}");
    }
}

#[test]
fn steady_frames_allocate_nothing() {
    let renderer = renderer_for(random_map(Orientation::Isometric, 1));
    let window = ivec2(128, 96);
    let mut frame = Frame::new(window);
    let mut rasteriser = Rasteriser::default();
    let mut screen = Picture::new(window);
    let mut draw_frame = |tick: u64| {
        let camera = Camera::new(vec2(tick as f32 * 9.0, 80.0), 2.0, window);
        let time = Micros::from_ticks(tick);
        frame.reset(window);
        camera.apply_to(&mut frame);
        renderer.draw(0..1, &camera, time, &mut frame);
        let first_sorted = frame.world.len();
        renderer.draw_sorted(1..3, &camera, time, &mut frame);
        frame.world.sort_by_depth(first_sorted);
        renderer.draw(3..4, &camera, time, &mut frame);
        renderer.draw_outlines(&camera, Color::WHITE, &mut frame.overlay);
        rasteriser.draw(&frame, &mut Canvas::new(&mut screen));
    };
    draw_frame(0);
    let heap = allocation_counter::measure(|| {
        for tick in 1..30 {
            draw_frame(tick);
        }
    });
    assert_eq!(heap.count_total, 0);
}

#[test]
fn no_zoom_opens_a_seam() {
    let size = ivec2(400, 400);
    let full = Layer::tiles("full", Cells::from_fn(size, |_| Gid(1)));
    let renderer = renderer_for(letter_map(size, 10).with_layer(full));
    for zoom in [0.05, 0.3, 0.35, 0.45, 0.55, 0.75, 0.999, 1.1, 1.5, 2.7] {
        let camera = Camera::new(vec2(2003.3, 1998.6), zoom, ivec2(131, 67));
        let picture = screenshot(&renderer, camera);
        let is_seamless = picture.pixels().iter().all(|&drawn| drawn == pixel('a'));
        assert!(is_seamless, "zoom {zoom}");
    }
}

#[test]
fn a_parallax_layer_scrolls_by_its_factor_from_the_parallax_origin() {
    let mut slow = letter_layer(&["..b"]);
    slow.parallax = dvec2(0.5, 1.0);
    let mut map = letter_map(ivec2(3, 1), 1)
        .with_layer(letter_layer(&["a.."]))
        .with_layer(slow);
    let view_at = |map: &Map, x: f32| {
        let camera = Camera::new(vec2(x, 0.5), 1.0, ivec2(10, 1));
        to_letters(&screenshot(&renderer_for(map.clone()), camera))
    };
    assert_eq!(view_at(&map, 0.0), [".....a.b.."]);
    assert_eq!(view_at(&map, 4.0), [".a...b...."]);
    map.parallax_origin = dvec2(2.0, 0.0);
    assert_eq!(view_at(&map, 0.0), [".....ab..."]);
}

#[test]
fn cells_objects_and_layers_can_be_hidden() {
    let letter_c_at = |x: f32| MapObject {
        gid: Gid(3),
        ..MapObject::new("", Rect::new(x, 1.0, 1.0, 1.0))
    };
    let objects = vec![letter_c_at(2.0), letter_c_at(3.0)];
    let map = letter_map(ivec2(4, 1), 1)
        .with_layer(letter_layer(&["ab.."]))
        .with_layer(Layer::objects("things", objects))
        .with_layer(letter_layer(&["dddd"]));
    let mut hidden = HiddenParts::default();
    hidden.cells.insert((0, ivec2(1, 0)));
    hidden.objects.insert((1, 1));
    hidden.layers.insert(2);
    let renderer = MapRenderer::new(Arc::new(map), hidden, None);
    let camera = Camera::new(vec2(2.0, 0.5), 1.0, ivec2(4, 1));
    assert_eq!(to_letters(&screenshot(&renderer, camera)), ["a.c."]);
}

#[test]
fn an_actor_passes_behind_and_in_front_of_a_tile() {
    let renderer = renderer_for(letter_map(ivec2(1, 1), 2).with_layer(letter_layer(&["a"])));
    let camera = Camera::new(Vec2::ONE, 1.0, ivec2(2, 2));
    let with_actor_at = |depth: f32| {
        let mut frame = empty_frame(&camera, Color::CLEAR);
        renderer.draw_sorted(ALL_LAYERS, &camera, Micros::ZERO, &mut frame);
        frame.world.set_depth(depth);
        frame.world.fill(Rect::new(0.0, 0.0, 1.0, 2.0), color('x'));
        frame.world.sort_by_depth(0);
        to_letters(&rasterise(&frame))
    };
    assert_eq!(with_actor_at(1.0), ["aa", "aa"]);
    assert_eq!(with_actor_at(3.0), ["xa", "xa"]);
}

#[test]
fn from_afar_each_grid_keeps_its_shape_and_colours() {
    let size = ivec2(200, 200);
    let quarters = Cells::from_fn(size, |cell| {
        Gid(1 + (cell.x / 100 + cell.y / 100 * 2) as u32)
    });
    let expected = [
        (ivec2(10, 10), 'a'),
        (ivec2(190, 10), 'b'),
        (ivec2(90, 110), 'c'),
        (ivec2(190, 190), 'd'),
        (ivec2(-10, 100), '.'),
        (ivec2(100, 215), '.'),
    ];
    for &(orientation, _) in Orientation::WORDS {
        let mut map = letter_map(size, 16).with_layer(Layer::tiles("quarters", quarters.clone()));
        map.grid.orientation = orientation;
        map.grid.hex_side = 8;
        map.grid.skew = ivec2(4, 0);
        let grid = map.grid;
        let camera = Camera::fitting(map.pixel_bounds().to_rect().grown(300.0), ivec2(100, 100));
        let picture = screenshot(&renderer_for(map), camera);
        for (cell, letter) in expected {
            let point = camera.to_window(grid.cell_center(cell)).as_ivec2();
            let drawn = to_letter(picture.pixel(point.x, point.y));
            assert_eq!(drawn, letter, "{orientation:?} at {cell}");
        }
    }
}

/// The pixels that three words cover in a text object of 40 by 60, once `set_up` has styled them.
fn text_bounds(set_up: impl FnOnce(&mut Text)) -> PixelRect {
    let mut text = Text {
        text: "MM MM MM".into(),
        color: color('t'),
        ..Text::default()
    };
    set_up(&mut text);
    let mut object = MapObject::new("", Rect::new(0.0, 0.0, 40.0, 60.0));
    object.shape = Shape::Text(Box::new(text));
    let map = letter_map(ivec2(1, 1), 1).with_layer(Layer::objects("words", vec![object]));
    let export = render_map(&map).unwrap();
    assert_eq!(to_letters(&export), ["."], "an export has no text");

    let art = sprites::read(built_in(), "assets/sprites.toml".as_ref()).unwrap();
    let font = Font::new(art.sheet("font"));
    let renderer = MapRenderer::new(Arc::new(map), HiddenParts::default(), Some(font));
    let camera = Camera::new(vec2(60.0, 30.0), 1.0, ivec2(120, 60));
    let picture = screenshot(&renderer, camera);
    let mut bounds = PixelRect::default();
    for point in picture.bounds().points() {
        if picture.pixel(point.x, point.y) == pixel('t') {
            bounds = bounds.union(PixelRect::at(point, IVec2::ONE));
        }
    }
    bounds
}

#[test]
fn a_text_object_is_one_line_from_its_top_left() {
    let line = text_bounds(|_| {});
    assert!(line.x == 0 && line.w > 40 && line.bottom() < 12, "{line:?}");
}

#[test]
fn a_text_object_can_wrap_and_align_in_its_box() {
    let block = text_bounds(|text| {
        text.wrap = true;
        text.horizontal = HorizontalAlign::Right;
        text.vertical = VerticalAlign::Bottom;
    });
    assert!(
        block.x >= 0 && (38..=40).contains(&block.right()),
        "{block:?}"
    );
    assert!(block.h > 12 && block.bottom() > 52, "{block:?}");
}

#[test]
fn a_text_object_can_be_large_or_underlined() {
    let plain = text_bounds(|_| {});
    assert_eq!(text_bounds(|text| text.pixel_size = 24).h, 2 * plain.h);
    assert!(text_bounds(|text| text.underline = true).h > plain.h);
}

#[test]
fn outlines_follow_the_objects_shapes() {
    let object = MapObject::new("", Rect::new(1.0, 1.0, 4.0, 3.0));
    let map = letter_map(ivec2(1, 1), 1).with_layer(Layer::objects("o", vec![object]));
    let camera = Camera::new(vec2(3.0, 3.0), 1.0, ivec2(6, 6));
    let mut frame = empty_frame(&camera, Color::CLEAR);
    renderer_for(map).draw_outlines(&camera, color('o'), &mut frame.overlay);
    #[rustfmt::skip]
    let expected = [
        "......",
        "..oooo",
        ".o...o",
        ".o...o",
        ".ooooo",
        "......",
    ];
    assert_eq!(to_letters(&rasterise(&frame)), expected);
}
