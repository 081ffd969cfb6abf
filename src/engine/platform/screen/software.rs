//! Drawing with no GPU: our blitter writes into the window's own pixels.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::BlendMode;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::Window;

use crate::base::uvec2;
use crate::engine::render::{Canvas, Frame, Rasteriser};

pub struct Software {
    pub window: Window,
    rasteriser: Rasteriser,
    /// For a window whose pixels are laid out unlike ours, such as one with 16 bits to each.
    go_between: Option<Surface<'static>>,
}

impl Software {
    pub fn new(window: Window) -> Self {
        Self {
            window,
            rasteriser: Rasteriser::default(),
            go_between: None,
        }
    }

    pub fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        let mut surface = self.window.surface(pump)?;
        if matches!(
            surface.pixel_format_enum(),
            PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888
        ) {
            draw(&mut self.rasteriser, frame, &mut surface);
        } else {
            let mut ours = match self.go_between.take() {
                Some(ours) if ours.size() == surface.size() => ours,
                _ => Surface::new(surface.width(), surface.height(), PixelFormatEnum::RGB888)?,
            };
            draw(&mut self.rasteriser, frame, &mut ours);
            ours.set_blend_mode(BlendMode::None)?;
            self.go_between
                .insert(ours)
                .blit(None, &mut surface, None)?;
        }
        surface.update_window()
    }
}

fn draw(rasteriser: &mut Rasteriser, frame: &Frame, surface: &mut SurfaceRef) {
    let (size, stride) = (
        uvec2(surface.width(), surface.height()).as_ivec2(),
        surface.pitch() as usize / 4,
    );
    surface.with_lock_mut(|bytes| {
        rasteriser.draw(
            frame,
            &mut Canvas::from_pixels(bytemuck::cast_slice_mut(bytes), stride, size),
        )
    });
}
