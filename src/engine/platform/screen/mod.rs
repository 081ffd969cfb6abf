//! Two ways to put a frame in the window: through a GPU, or straight into the window's own pixels.

mod detect;
mod gpu;
mod software;
mod textures;

use sdl2::video::Window;
use sdl2::{EventPump, VideoSubsystem};

use self::gpu::GpuScreen;
use self::software::SoftwareScreen;
use super::WindowOptions;
use super::video::window_scale;
use crate::base::{IVec2, UVec2};
use crate::engine::render::Frame;

/// SDL's window, and what draws in it.
pub(crate) enum Screen {
    Gpu(GpuScreen),
    Software(SoftwareScreen),
}

impl Screen {
    /// Uses the renderer that `SDL_RENDER_DRIVER` names. If it names none, uses a real GPU, or else software.
    pub(crate) fn open(video: &VideoSubsystem, options: &WindowOptions) -> Result<Self, String> {
        let renderer = sdl2::hint::get("SDL_RENDER_DRIVER").unwrap_or_default();
        if renderer.eq_ignore_ascii_case("software") {
            return Self::open_software(video, options);
        }
        if !renderer.is_empty() {
            let gpu = GpuScreen::new(hidden_window(video, options)?, options.vsync)?;
            return Ok(Self::Gpu(gpu));
        }

        let driver = video.current_video_driver();
        if detect::may_have_gpu(driver) {
            let window = hidden_window(video, options)?;
            // Emulated OpenGL is several times slower than the rasteriser, but Wayland has nothing else.
            if let Ok(gpu) = GpuScreen::new(window, options.vsync)
                && (!gpu.is_emulated || driver == "wayland")
            {
                return Ok(Self::Gpu(gpu));
            }
        }
        Self::open_software(video, options)
    }

    fn open_software(video: &VideoSubsystem, options: &WindowOptions) -> Result<Self, String> {
        if video.current_video_driver() == "x11" {
            // Otherwise SDL would send the window's pixels through OpenGL after all.
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let window = hidden_window(video, options)?;
        Ok(Self::Software(SoftwareScreen::new(window)))
    }

    pub(crate) fn window(&self) -> &Window {
        match self {
            Self::Gpu(gpu) => gpu.canvas.window(),
            Self::Software(software) => &software.window,
        }
    }

    pub(crate) fn window_mut(&mut self) -> &mut Window {
        match self {
            Self::Gpu(gpu) => gpu.canvas.window_mut(),
            Self::Software(software) => &mut software.window,
        }
    }

    /// The size in pixels. On a dense display, that is more than the window's size in the desktop's units.
    pub(crate) fn size(&self, pump: &EventPump) -> IVec2 {
        let pixels = match self {
            Self::Gpu(gpu) => gpu.canvas.output_size(),
            Self::Software(software) => software.window.surface(pump).map(|surface| surface.size()),
        };
        let pixels = pixels.unwrap_or_else(|_| self.window().size());
        UVec2::from(pixels).as_ivec2().max(IVec2::ONE)
    }

    pub(crate) fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        match self {
            Self::Gpu(gpu) => gpu.present(frame),
            Self::Software(software) => software.present(frame, pump),
        }
    }
}

/// The window starts hidden, because it may be thrown away for one with another renderer.
fn hidden_window(video: &VideoSubsystem, options: &WindowOptions) -> Result<Window, String> {
    let size = options.size.max(IVec2::ONE).as_vec2() * window_scale(video);
    let size = size.as_uvec2();
    video
        .window(&options.title, size.x, size.y)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .hidden()
        .build()
        .map_err(|error| error.to_string())
}
