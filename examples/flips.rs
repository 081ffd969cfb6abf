//! Opens a window without the game, and shows the hero under each pair of flips for a second.
//!
//! `SDL_RENDER_DRIVER=opengl cargo run --example flips` chooses the renderer.

use std::error::Error;

use tilebeat::base::{Color, Micros, Rect, ivec2};
use tilebeat::library::{GameFiles, read_art};
use tilebeat::platform::{Window, WindowOptions, now};
use tilebeat::render::{Frame, Quad};

const FLIPS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];
const SIDE: f32 = 96.0;

fn main() -> Result<(), Box<dyn Error>> {
    let art = read_art(&GameFiles::default())?;
    let hero = art.sheet("hero");
    let mut window = Window::open(&WindowOptions {
        size: ivec2(384, 192),
        ..WindowOptions::default()
    })?;

    let mut frame = Frame::new(window.size());
    frame.background = Color::hex(0x8f_cdf0);
    for (column, (flip_x, flip_y)) in FLIPS.into_iter().enumerate() {
        let quad = |top| {
            Quad::new(
                &hero.picture,
                hero.frame(0),
                Rect::new(column as f32 * SIDE, top, SIDE, SIDE),
            )
        };
        // Our own blitter draws the world; with a GPU, SDL draws the overlay.
        frame.world.push(quad(0.0).flipped(flip_x, flip_y));
        frame.overlay.push(quad(SIDE).flipped(flip_x, flip_y));
    }

    let end = now() + Micros::from_seconds(1.0);
    let mut events = Vec::new();
    loop {
        window.present(&frame)?;
        window.wait(end, &mut events);
        if now() >= end {
            println!("drawn with {}", window.renderer_name());
            return Ok(());
        }
    }
}
