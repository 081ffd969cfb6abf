//! Frames in a real window, drawn by us and by one SDL copy for each tile.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use serde::{Deserialize, Serialize};
use tilebeat::base::{Micros, PixelRect, Random, Rect, Vec2};
use tilebeat::model::map::{Gid, Layer};
use tilebeat::model::picture::Picture;
use tilebeat::platform::{Window, WindowOptions};
use tilebeat::render::map::{HiddenParts, MapRenderer};
use tilebeat::render::{Camera, Frame, Quad};

use super::samples::{self, MapKind, TILE, WINDOW};

/// One lap of the view's circle.
pub const FRAMES: u32 = 440;

/// What is drawn.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Workload {
    pub kind: MapKind,
    /// The map's width and height in cells.
    pub side: i32,
    pub sprites: u32,
    /// Whether the view shows the whole map instead of scrolling.
    pub is_zoomed_to_fit: bool,
    pub seed: u64,
}

/// How long frames take.
#[derive(Serialize, Deserialize)]
pub struct FrameTimings {
    pub mean_ms: f64,
    pub first_ms: f64,
}

/// Draws with our map renderer and window.
pub fn ours(workload: Workload) -> FrameTimings {
    let mut random = Random::new(workload.seed);
    let map = Arc::new(samples::map(workload.kind, workload.side, &mut random));
    let sprites: Vec<Vec2> = (0..workload.sprites)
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
    let mut frame = Frame::new(WINDOW);
    let mut events = Vec::new();
    // A window's first frame is slow whatever it shows, so it is not timed.
    frame.world.fill(Rect::default(), frame.background);
    window.present(&frame).expect("a frame");
    timed(|index| {
        events.clear();
        window.wait(Micros::ZERO, &mut events);
        frame.reset(window.size());
        let camera = if workload.is_zoomed_to_fit {
            Camera::fitting(whole, frame.size)
        } else {
            Camera::new(samples::view_center(&map, index), 1.0, frame.size)
        };
        camera.apply_to(&mut frame);
        let time = Micros::from_ticks(index.into());
        renderer.draw(0..map.layers.len(), &camera, time, &mut frame);
        let view_corner = camera.view().min();
        for &position in &sprites {
            let area = Rect::at(view_corner + position, source.size().as_vec2());
            let quad = Quad::new(picture, source, camera.rect_to_canvas(area));
            frame.world.push(quad);
        }
        window.present(&frame).expect("a frame");
    })
}

/// The usual way to draw a tile map with SDL, given every advantage: batching, and no OpenGL under the software.
pub fn copy_per_tile(workload: Workload) -> FrameTimings {
    let map = samples::map(
        workload.kind,
        workload.side,
        &mut Random::new(workload.seed),
    );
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
    let texture = upload(&canvas, sheet);
    let sources: Vec<_> = (0..map.next_gid())
        .map(|gid| map.tile(Gid(gid)).map(|tile| sdl_rect(tile.source)))
        .collect();
    timed(|index| {
        while pump.poll_event().is_some() {}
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

fn upload(canvas: &WindowCanvas, picture: &Picture) -> Texture {
    let size = picture.size().as_uvec2();
    let mut texture = canvas
        .create_texture_static(PixelFormatEnum::ARGB8888, size.x, size.y)
        .expect("a texture");
    let bytes = bytemuck::cast_slice(picture.pixels());
    let pitch = size.x as usize * 4;
    texture.update(None, bytes, pitch).expect("the sheet");
    texture.set_blend_mode(BlendMode::Blend);
    texture
}

fn sdl_rect(area: PixelRect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(area.x, area.y, area.w as u32, area.h as u32)
}

/// Times the first frame and one lap. `draw` is given the number of each frame.
fn timed(mut draw: impl FnMut(u32)) -> FrameTimings {
    let first_ms = mean_frame_ms(0..1, &mut draw);
    // The best quarter of the lap counts, so that a moment's interruption by another program does not.
    let mut mean_ms = f64::INFINITY;
    for quarter in 0..4 {
        let start = 1 + quarter * FRAMES / 4;
        mean_ms = mean_ms.min(mean_frame_ms(start..start + FRAMES / 4, &mut draw));
    }
    FrameTimings { mean_ms, first_ms }
}

fn mean_frame_ms(frames: Range<u32>, draw: &mut impl FnMut(u32)) -> f64 {
    let count = frames.len();
    let start = Instant::now();
    for index in frames {
        draw(index);
    }
    start.elapsed().as_secs_f64() * 1e3 / count as f64
}
