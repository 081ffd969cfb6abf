//! Opens a window without the game, and shows a sprite under each pair of flips for a second.
//!
//! `SDL_RENDER_DRIVER=opengl cargo run --example flips` chooses the renderer.

use std::sync::Arc;

use tilebeat::main_loop::{LoopOptions, MainLoop};
use tilebeat::prelude::*;

/// The hero's first frame.
const SOURCE: PixelRect = PixelRect::new(0, 0, 32, 32);
/// How large each copy is drawn.
const SIDE: f32 = 96.0;

struct Flips {
    picture: Arc<Picture>,
    has_quit: bool,
}

impl Game for Flips {
    fn handle(&mut self, event: InputEvent) {
        if event == InputEvent::Quit {
            self.has_quit = true;
        }
    }

    fn update(&mut self, _now: Micros) {}

    fn draw(&mut self, frame: &mut Frame) {
        frame.background = Color::hex(0x8f_cdf0);
        let mut area = Rect::new(0.0, 0.0, SIDE, SIDE);
        for flip_y in [false, true] {
            for flip_x in [false, true] {
                let quad = |area| Quad::new(&self.picture, SOURCE, area).flipped(flip_x, flip_y);
                // The engine's rasteriser draws the world. With a GPU, SDL draws the overlay.
                frame.world.push(quad(area));
                frame.overlay.push(quad(area.moved(vec2(0.0, SIDE))));
                area.x += SIDE;
            }
        }
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }
}

fn main() -> Result<()> {
    let mut flips = Flips {
        picture: load_picture("assets/sprites/hero.png")?,
        has_quit: false,
    };
    let mut options = LoopOptions::default();
    options.window.size = ivec2(384, 192);
    options.time_limit = Some(Micros::from_seconds(1.0));

    let mut main_loop = MainLoop::open(options)?;
    main_loop.run(&mut flips)?;
    println!("drawn with {}", main_loop.window().renderer_name());
    Ok(())
}
