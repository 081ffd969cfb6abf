//! Drawing with no GPU: the rasteriser writes into the window's own pixels.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::BlendMode;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::Window;

use crate::base::UVec2;
use crate::engine::render::{Canvas, Frame, Rasteriser};

/// The formats that are laid out as the rasteriser's pixels are.
const DIRECT_FORMATS: [PixelFormatEnum; 2] = [PixelFormatEnum::RGB888, PixelFormatEnum::ARGB8888];

pub(crate) struct SoftwareScreen {
    pub window: Window,
    rasteriser: Rasteriser,
    /// For a window in another format, such as one with 16 bits to a pixel. SDL converts from this surface.
    staging: Option<Surface<'static>>,
}

impl SoftwareScreen {
    pub(crate) fn new(window: Window) -> Self {
        Self {
            window,
            rasteriser: Rasteriser::default(),
            staging: None,
        }
    }

    pub(crate) fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        let mut surface = self.window.surface(pump)?;
        if DIRECT_FORMATS.contains(&surface.pixel_format_enum()) {
            draw(&mut self.rasteriser, frame, &mut surface);
        } else {
            let mut staging = match self.staging.take() {
                Some(staging) if staging.size() == surface.size() => staging,
                _ => Surface::new(surface.width(), surface.height(), PixelFormatEnum::RGB888)?,
            };
            draw(&mut self.rasteriser, frame, &mut staging);
            staging.set_blend_mode(BlendMode::None)?;
            staging.blit(None, &mut surface, None)?;
            self.staging = Some(staging);
        }
        surface.update_window()
    }
}

fn draw(rasteriser: &mut Rasteriser, frame: &Frame, surface: &mut SurfaceRef) {
    let size = UVec2::from(surface.size()).as_ivec2();
    let stride = surface.pitch() as usize / size_of::<u32>();
    surface.with_lock_mut(|bytes| {
        let pixels = bytemuck::cast_slice_mut(bytes);
        rasteriser.draw(frame, &mut Canvas::from_pixels(pixels, stride, size));
    });
}
