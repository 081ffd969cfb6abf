//! Frames in a real window, drawn by us and by one SDL copy for each tile.

use std::sync::Arc;
use std::time::Instant;

use sdl2::pixels::PixelFormatEnum;
use sdl2::render::BlendMode;
use serde::{Deserialize, Serialize};
use tilebeat::base::{Micros, PixelRect, Random, Rect, Vec2};
use tilebeat::model::map::{Gid, Layer};
use tilebeat::platform::{Window, WindowOptions};
use tilebeat::render::map::{HiddenParts, MapRenderer};
use tilebeat::render::{Camera, Frame, Quad};

use super::samples::{self, Kind, TILE, WINDOW};

/// One lap of the view's circle.
pub const FRAMES: u32 = 440;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Scene {
    pub kind: Kind,
    pub side: i32,
    pub sprites: u32,
    /// Whether the view shows the whole map instead of scrolling.
    pub fitted: bool,
    pub seed: u64,
}

/// The mean time of a frame and the time of the first, in milliseconds.
pub fn ours(scene: Scene) -> [f64; 2] {
    let mut random = Random::new(scene.seed);
    let map = Arc::new(samples::map(scene.kind, scene.side, &mut random));
    let sprites: Vec<Vec2> = (0..scene.sprites)
        .map(|_| samples::point_in((WINDOW - TILE).as_vec2(), &mut random))
        .collect();
    let (picture, source) = samples::sprite(&map);
    let whole = map.grid.pixel_box(map.grid.cells()).to_rect();
    let renderer = MapRenderer::new(Arc::clone(&map), HiddenParts::default(), None);
    let options = WindowOptions {
        size: WINDOW,
        vsync: false,
        ..WindowOptions::default()
    };
    let mut window = Window::open(&options).expect("a window");
    let (mut frame, mut events) = (Frame::new(WINDOW), Vec::new());
    // The window's own first frame is not the map's doing.
    frame.world.fill(Rect::default(), frame.background);
    window.present(&frame).expect("a frame");
    timed(|index| {
        events.clear();
        window.wait(Micros::ZERO, &mut events);
        frame.reset(window.size());
        let scrolling = Camera::new(samples::view_center(&map, index), 1.0, frame.size);
        let camera = if scene.fitted {
            Camera::fitting(whole, frame.size)
        } else {
            scrolling
        };
        camera.apply_to(&mut frame);
        renderer.draw(
            0..map.layers.len(),
            &camera,
            Micros::from_ticks(index.into()),
            &mut frame,
        );
        let view = camera.view().min();
        for place in &sprites {
            let area = Rect::at(view + *place, source.size().as_vec2());
            frame
                .world
                .push(Quad::new(picture, source, camera.rect_to_canvas(area)));
        }
        window.present(&frame).expect("a frame");
    })
}

/// The usual way to draw a tile map with SDL, given every advantage: batching, and no OpenGL under the software.
pub fn copy_per_tile(scene: Scene) -> [f64; 2] {
    let map = samples::map(scene.kind, scene.side, &mut Random::new(scene.seed));
    sdl2::hint::set("SDL_RENDER_BATCHING", "1");
    sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    let sdl = sdl2::init().expect("SDL");
    let window = sdl
        .video()
        .expect("video")
        .window("peer", WINDOW.x as u32, WINDOW.y as u32)
        .build()
        .expect("a window");
    let mut canvas = window.into_canvas().build().expect("a renderer");
    let mut pump = sdl.event_pump().expect("events");

    let (sheet, _) = samples::sprite(&map);
    let size = sheet.size().as_uvec2();
    let mut texture = canvas
        .create_texture_static(PixelFormatEnum::ARGB8888, size.x, size.y)
        .expect("a texture");
    texture
        .update(
            None,
            bytemuck::cast_slice(sheet.pixels()),
            size.x as usize * 4,
        )
        .expect("the sheet");
    texture.set_blend_mode(BlendMode::Blend);
    let sdl_rect =
        |area: PixelRect| sdl2::rect::Rect::new(area.x, area.y, area.w as u32, area.h as u32);
    let sources: Vec<_> = (0..map.next_gid())
        .map(|gid| map.tile(Gid(gid)).map(|tile| sdl_rect(tile.source)))
        .collect();
    timed(|index| {
        pump.poll_iter().for_each(drop);
        canvas.clear();
        let corner = samples::view_center(&map, index).as_ivec2() - WINDOW / 2;
        let visible = PixelRect::between(corner / TILE, (corner + WINDOW + (TILE - 1)) / TILE);
        for cells in map.layers.iter().filter_map(Layer::cells) {
            for cell in visible.points() {
                if let Some(source) = sources[cells.get(cell).0 as usize] {
                    let destination =
                        sdl_rect(PixelRect::at(cell * TILE - corner, map.grid.tile_size));
                    canvas.copy(&texture, source, destination).expect("a copy");
                }
            }
        }
        canvas.present();
    })
}

fn timed(mut draw: impl FnMut(u32)) -> [f64; 2] {
    let mut milliseconds = |frames: std::ops::Range<u32>| {
        let (start, count) = (Instant::now(), frames.len());
        frames.for_each(&mut draw);
        start.elapsed().as_secs_f64() * 1e3 / count as f64
    };
    let first = milliseconds(0..1);
    // The best quarter lap, so that a moment's interruption by another program does not count.
    let quarters = (0..4)
        .map(|quarter| milliseconds(1 + quarter * FRAMES / 4..1 + (quarter + 1) * FRAMES / 4));
    [quarters.fold(f64::INFINITY, f64::min), first]
}
