//! Two ways to put a frame in the window: through a GPU, or straight into the window's own pixels.

mod gpu;
mod software;
mod textures;

use sdl2::video::Window;
use sdl2::{EventPump, VideoSubsystem};

use self::gpu::Gpu;
use self::software::Software;
use super::WindowOptions;
use crate::base::{IVec2, uvec2};
use crate::engine::render::Frame;

/// The window and what draws in it.
pub enum Screen {
    Gpu(Gpu),
    Software(Software),
}

impl Screen {
    /// Uses the renderer that `SDL_RENDER_DRIVER` names, else a real GPU, else software.
    pub fn open(video: &VideoSubsystem, options: &WindowOptions) -> Result<Self, String> {
        let asked = sdl2::hint::get("SDL_RENDER_DRIVER").filter(|name| !name.is_empty());
        let driver = video.current_video_driver();
        let try_gpu = match &asked {
            Some(name) => !name.eq_ignore_ascii_case("software"),
            None => may_have_gpu(driver),
        };
        if try_gpu {
            match Gpu::new(hidden_window(video, options)?, options.vsync) {
                // OpenGL without a GPU is several times slower than our blitter. Wayland has nothing else.
                Ok(gpu) if asked.is_some() || driver == "wayland" || !gpu.is_emulated => {
                    return Ok(Self::Gpu(gpu));
                }
                Err(error) if asked.is_some() => return Err(error),
                _ => {}
            }
        }
        if driver == "x11" {
            // Otherwise SDL would send the window's pixels through OpenGL after all.
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        Ok(Self::Software(Software::new(hidden_window(
            video, options,
        )?)))
    }

    pub fn window(&self) -> &Window {
        match self {
            Self::Gpu(gpu) => gpu.canvas.window(),
            Self::Software(software) => &software.window,
        }
    }

    pub fn window_mut(&mut self) -> &mut Window {
        match self {
            Self::Gpu(gpu) => gpu.canvas.window_mut(),
            Self::Software(software) => &mut software.window,
        }
    }

    /// In pixels, which a dense display has more of than the window has units.
    pub fn size(&self, pump: &EventPump) -> IVec2 {
        let pixels = match self {
            Self::Gpu(gpu) => gpu.canvas.output_size(),
            Self::Software(software) => software.window.surface(pump).map(|surface| surface.size()),
        };
        let (width, height) = pixels.unwrap_or_else(|_| self.window().size());
        uvec2(width, height).as_ivec2().max(IVec2::ONE)
    }

    pub fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        match self {
            Self::Gpu(gpu) => gpu.present(frame),
            Self::Software(software) => software.present(frame, pump),
        }
    }
}

/// Hidden, so that one that is thrown away for another renderer is never seen.
fn hidden_window(video: &VideoSubsystem, options: &WindowOptions) -> Result<Window, String> {
    let size = options.size.max(IVec2::ONE).as_uvec2();
    let mut builder = video.window(&options.title, size.x, size.y);
    builder
        .position_centered()
        .resizable()
        .allow_highdpi()
        .hidden()
        .build()
        .map_err(|error| error.to_string())
}

/// Loading OpenGL only to find that it is emulated would take longer than all the rest of starting.
fn may_have_gpu(video_driver: &str) -> bool {
    const LINUX_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    match video_driver {
        "dummy" | "offscreen" => false,
        "x11" if cfg!(target_os = "linux") => LINUX_DEVICES
            .iter()
            .any(|device| std::path::Path::new(device).exists()),
        _ => true,
    }
}
