//! The window's map renderer: its caches, parallax, animation, hiding, sorting, text and far views.

use std::sync::Arc;

use tilebeat::base::{Color, IVec2, Micros, PixelRect, Random, Rect, Vec2, ivec2, vec2};
use tilebeat::formats::sprites;
use tilebeat::library::built_in;
use tilebeat::model::map::{
    BlendMode, Cells, Gid, Grid, HorizontalAlign, Image, Keyword, Layer, Map, MapObject,
    Orientation, Shape, Text, Tileset, VerticalAlign, dvec2,
};
use tilebeat::model::picture::{Picture, premultiply};
use tilebeat::render::map::{HiddenParts, MapRenderer, render_map};
use tilebeat::render::text::Font;
use tilebeat::render::{Camera, Canvas, Frame, Quad, Rasteriser, rasterise, thumbnail};

use super::letters::*;
use super::random_maps::random_map;

const ALL: std::ops::Range<usize> = 0..usize::MAX;

fn renderer_of(map: Map) -> MapRenderer {
    MapRenderer::new(Arc::new(map), HiddenParts::default(), None)
}

fn shot(camera: &Camera, background: Color, draw: impl FnOnce(&mut Frame)) -> Picture {
    let mut frame = Frame::new(camera.window);
    frame.background = background;
    camera.apply_to(&mut frame);
    draw(&mut frame);
    rasterise(&frame)
}

fn seen(renderer: &MapRenderer, camera: Camera) -> Picture {
    shot(&camera, Color::CLEAR, |frame| {
        renderer.draw(ALL, &camera, Micros::ZERO, frame)
    })
}

/// A map whose tiles 1 to 4 are squares of the letters a to d.
fn lettered(size: IVec2, tile: i32) -> Map {
    let sheet = Picture::from_fn(ivec2(4 * tile, tile), |at| {
        color((b'a' + (at.x / tile) as u8).into())
    });
    Map::new(Grid::orthogonal(size, IVec2::splat(tile))).with_tileset(Tileset::sheet(
        "t",
        Image::new(sheet),
        IVec2::splat(tile),
    ))
}

fn row(gids: &[u32]) -> Layer {
    Layer::tiles(
        "row",
        Cells::from_fn(ivec2(gids.len() as i32, 1), |cell| {
            Gid(gids[cell.x as usize])
        }),
    )
}

#[test]
fn any_view_shows_what_the_export_shows_there() {
    for (seed, (orientation, _)) in (0..).zip(Orientation::WORDS.repeat(2)) {
        let mut map = random_map(orientation, seed);
        map.layers[2].blend = if seed < 5 {
            BlendMode::Normal
        } else {
            BlendMode::Screen
        };
        let (export, frame, random) = (
            render_map(&map).unwrap(),
            map.export_bounds(),
            &mut Random::new(seed),
        );
        let renderer = renderer_of(map);
        for _ in 0..3 {
            let center = frame.min().as_vec2()
                + vec2(random.rand_float(), random.rand_float()) * frame.size().as_vec2();
            let camera = Camera::new(center, 1.0, ivec2(90, 60)).clamped_to(frame.to_rect());
            let corner = camera.view().min().as_ivec2() - frame.min();
            let mut wanted = Picture::new(camera.window);
            Canvas::new(&mut wanted).draw(&Quad::from_picture(
                &export,
                PixelRect::at(corner, camera.window),
                Rect::at(Vec2::ZERO, camera.window.as_vec2()),
            ));
            assert_eq!(
                greatest_difference(&seen(&renderer, camera), &wanted),
                0,
                "{orientation:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn the_cache_never_shows_a_stale_block() {
    let mut map = random_map(Orientation::Orthogonal, 3);
    map.layers[2].blend = BlendMode::Multiply;
    let renderer = renderer_of(map);
    let random = &mut Random::new(1);
    let mut camera = Camera::new(vec2(100.0, 100.0), 1.0, ivec2(100, 70));
    for step in 0..40 {
        camera.center += (vec2(random.rand_float(), random.rand_float()) - 0.5) * 50.0;
        camera.zoom = [1.0, 2.0, 0.5, 1.0][step / 10];
        camera.window.x += 2;
        // Time goes back too, as it does when a level starts again.
        let time = Micros::from_millis(step as i64 % 14 * 10);
        let background = if step % 7 < 5 {
            Color::BLACK
        } else {
            Color::WHITE
        };
        let cached = shot(&camera, background, |frame| {
            renderer.draw(ALL, &camera, time, frame)
        });
        let direct = shot(&camera, background, |frame| {
            renderer.draw_sorted(ALL, &camera, time, frame)
        });
        assert_eq!(greatest_difference(&cached, &direct), 0, "step {step}");
    }
}

#[test]
fn steady_frames_allocate_nothing() {
    let renderer = renderer_of(random_map(Orientation::Isometric, 1));
    let window = ivec2(128, 96);
    let (mut frame, mut rasteriser, mut screen) = (
        Frame::new(window),
        Rasteriser::default(),
        Picture::new(window),
    );
    let mut draw = |step: u64| {
        let (camera, time) = (
            Camera::new(vec2(step as f32 * 9.0, 80.0), 2.0, window),
            Micros::from_ticks(step),
        );
        frame.reset(window);
        camera.apply_to(&mut frame);
        renderer.draw(0..1, &camera, time, &mut frame);
        let from = frame.world.len();
        renderer.draw_sorted(1..3, &camera, time, &mut frame);
        frame.world.sort_by_depth(from);
        renderer.draw(3..4, &camera, time, &mut frame);
        renderer.draw_outlines(&camera, Color::WHITE, &mut frame.overlay);
        rasteriser.draw(&frame, &mut Canvas::new(&mut screen));
    };
    draw(0);
    assert_eq!(
        allocation_counter::measure(|| (1..30).for_each(&mut draw)).count_total,
        0
    );
}

#[test]
fn no_zoom_opens_a_seam() {
    let renderer = renderer_of(lettered(ivec2(400, 400), 10).with_layer(Layer::tiles(
        "all",
        Cells::from_fn(ivec2(400, 400), |_| Gid(1)),
    )));
    for zoom in [0.05, 0.3, 0.35, 0.45, 0.55, 0.75, 0.999, 1.1, 1.5, 2.7] {
        let picture = seen(
            &renderer,
            Camera::new(vec2(2003.3, 1998.6), zoom, ivec2(131, 67)),
        );
        assert!(
            picture
                .pixels()
                .iter()
                .all(|pixel| *pixel == premultiply(color('a'))),
            "zoom {zoom}"
        );
    }
}

#[test]
fn a_parallax_layer_moves_by_its_share_of_the_views_centre() {
    let slow = Layer {
        parallax: dvec2(0.5, 1.0),
        ..row(&[0, 0, 2])
    };
    let map = lettered(ivec2(3, 1), 1)
        .with_layer(row(&[1, 0, 0]))
        .with_layer(slow);
    let view = |map: &Map, x: f32| {
        spelling(&seen(
            &renderer_of(map.clone()),
            Camera::new(vec2(x, 0.5), 1.0, ivec2(10, 1)),
        ))
    };
    assert_eq!(
        [view(&map, 0.0), view(&map, 4.0)],
        [".....a.b..", ".a...b...."]
    );
    assert_eq!(
        view(
            &Map {
                parallax_origin: dvec2(2.0, 0.0),
                ..map
            },
            0.0
        ),
        ".....ab..."
    );
}

#[test]
fn cells_objects_and_layers_can_be_hidden() {
    let object = |x: f32| MapObject {
        gid: Gid(3),
        ..MapObject::new("", Rect::new(x, 1.0, 1.0, 1.0))
    };
    let objects = Layer::objects("things", vec![object(2.0), object(3.0)]);
    let map = lettered(ivec2(4, 1), 1)
        .with_layer(row(&[1, 2, 0, 0]))
        .with_layer(objects)
        .with_layer(row(&[4; 4]));
    let hidden = HiddenParts {
        layers: [2].into_iter().collect(),
        cells: [(0, ivec2(1, 0))].into_iter().collect(),
        objects: [(1, 1)].into_iter().collect(),
    };
    let renderer = MapRenderer::new(Arc::new(map), hidden, None);
    assert_eq!(
        spelling(&seen(
            &renderer,
            Camera::new(vec2(2.0, 0.5), 1.0, ivec2(4, 1))
        )),
        "a.c."
    );
}

#[test]
fn an_actor_passes_behind_and_in_front_of_a_tile() {
    let renderer = renderer_of(lettered(ivec2(1, 1), 2).with_layer(row(&[1])));
    let camera = Camera::new(Vec2::ONE, 1.0, ivec2(2, 2));
    let with_feet_at = |feet: f32| {
        spelling(&shot(&camera, Color::CLEAR, |frame| {
            renderer.draw_sorted(ALL, &camera, Micros::ZERO, frame);
            frame.world.set_depth(feet);
            frame.world.fill(Rect::new(0.0, 0.0, 1.0, 2.0), color('x'));
            frame.world.sort_by_depth(0);
        }))
    };
    assert_eq!([with_feet_at(1.0), with_feet_at(3.0)], ["aa aa", "xa xa"]);
}

#[test]
fn from_afar_each_grid_keeps_its_shape_and_colours() {
    for (orientation, _) in Orientation::WORDS {
        let size = ivec2(200, 200);
        let quarters = Cells::from_fn(size, |cell| {
            Gid(1 + (cell.x / 100 + cell.y / 100 * 2) as u32)
        });
        let mut map = lettered(size, 16).with_layer(Layer::tiles("quarters", quarters));
        map.grid = Grid {
            orientation: *orientation,
            hex_side: 8,
            skew: ivec2(4, 0),
            ..map.grid
        };
        let (grid, camera) = (
            map.grid,
            Camera::fitting(map.pixel_bounds().to_rect().grown(300.0), ivec2(100, 100)),
        );
        let picture = seen(&renderer_of(map), camera);
        let letters = [
            (10, 10),
            (190, 10),
            (90, 110),
            (190, 190),
            (-10, 100),
            (100, 215),
        ]
        .map(|cell| {
            let at = camera.to_window(grid.cell_center(cell.into())).as_ivec2();
            picture.pixel(at.x, at.y)
        });
        assert_eq!(
            spelling(&Picture::from_pixels(ivec2(6, 1), letters.into())),
            "abcd..",
            "{orientation:?}"
        );
    }
}

#[test]
fn a_thumbnail_blends_detail_and_shows_the_start_of_a_long_level() {
    let stripes = lettered(ivec2(2, 2), 8).with_layer(Layer::tiles(
        "half",
        Cells::from_fn(ivec2(2, 2), |cell| Gid(cell.x as u32)),
    ));
    assert_eq!(thumbnail(&stripes, ivec2(2, 2)), spelt(".a .a"));
    let long = lettered(ivec2(12, 1), 8).with_layer(row(&[1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]));
    assert_eq!(spelling(&thumbnail(&long, ivec2(4, 2))), "aabb aabb");
}

#[test]
fn text_objects_wrap_and_align_in_their_box() {
    let font = Font::new(
        sprites::read(built_in(), "assets/sprites.toml".as_ref())
            .unwrap()
            .sheet("font"),
    );
    let ink = |text: Text| {
        let text = Text {
            text: "MM MM MM".into(),
            color: color('t'),
            ..text
        };
        let object = MapObject {
            shape: Shape::Text(Box::new(text)),
            ..MapObject::new("", Rect::new(0.0, 0.0, 40.0, 60.0))
        };
        let map = lettered(ivec2(1, 1), 1).with_layer(Layer::objects("words", vec![object]));
        assert_eq!(spelling(&render_map(&map).unwrap()), ".");
        let renderer = MapRenderer::new(Arc::new(map), HiddenParts::default(), Some(font.clone()));
        let picture = seen(
            &renderer,
            Camera::new(vec2(60.0, 30.0), 1.0, ivec2(120, 60)),
        );
        let inked = picture
            .bounds()
            .points()
            .filter(|at| picture.pixel(at.x, at.y) == premultiply(color('t')));
        inked
            .map(|at| PixelRect::at(at, IVec2::ONE))
            .fold(PixelRect::default(), PixelRect::union)
    };
    let line = ink(Text::default());
    assert!(line.x == 0 && line.w > 40 && line.bottom() < 12, "{line:?}");
    let wrapped = Text {
        wrap: true,
        horizontal: HorizontalAlign::Right,
        vertical: VerticalAlign::Bottom,
        ..Text::default()
    };
    let block = ink(wrapped);
    assert!(
        block.x >= 0 && (38..=40).contains(&block.right()) && block.h > 12 && block.bottom() > 52,
        "{block:?}"
    );
    assert_eq!(
        ink(Text {
            pixel_size: 24,
            ..Text::default()
        })
        .h,
        2 * line.h
    );
    assert!(
        ink(Text {
            underline: true,
            ..Text::default()
        })
        .h > line.h
    );
}

#[test]
fn outlines_follow_the_objects_shapes() {
    let renderer = renderer_of(lettered(ivec2(1, 1), 1).with_layer(Layer::objects(
        "o",
        vec![MapObject::new("", Rect::new(1.0, 1.0, 4.0, 3.0))],
    )));
    let camera = Camera::new(vec2(3.0, 3.0), 1.0, ivec2(6, 6));
    let picture = shot(&camera, Color::CLEAR, |frame| {
        renderer.draw_outlines(&camera, color('o'), &mut frame.overlay)
    });
    assert_eq!(
        spelling(&picture),
        "...... ..oooo .o...o .o...o .ooooo ......"
    );
}
