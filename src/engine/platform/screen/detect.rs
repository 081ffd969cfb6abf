//! Finds out whether the machine has a real GPU.

use std::ffi::{CStr, c_char, c_uint};
use std::path::Path;

use sdl2::render::WindowCanvas;

const LINUX_GPU_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
/// Words in the names of the OpenGL drivers that draw with the processor.
const EMULATORS: [&str; 4] = ["llvmpipe", "softpipe", "swrast", "Software Rasterizer"];
const GL_RENDERER: c_uint = 0x1f01;

type GlGetString = unsafe extern "system" fn(c_uint) -> *const c_char;

/// A quick first test. Loading OpenGL only to find that it is emulated would take longer than the rest of starting.
pub(crate) fn may_have_gpu(video_driver: &str) -> bool {
    match video_driver {
        "dummy" | "offscreen" => false,
        "x11" if cfg!(target_os = "linux") => LINUX_GPU_DEVICES
            .iter()
            .any(|device| Path::new(device).exists()),
        _ => true,
    }
}

/// Whether a renderer that has just been made is OpenGL drawn by the processor.
pub(crate) fn is_emulated(canvas: &WindowCanvas) -> bool {
    let Some(device) = opengl_device_name(canvas) else {
        return false;
    };
    EMULATORS.iter().any(|emulator| device.contains(emulator))
}

fn opengl_device_name(canvas: &WindowCanvas) -> Option<String> {
    if !canvas.info().name.starts_with("opengl") {
        return None;
    }
    let video = canvas.window().subsystem();
    let address = video.gl_get_proc_address("glGetString");
    // SAFETY: this is `glGetString`'s signature, and a renderer that has just been made has its context current.
    unsafe {
        let get_string: Option<GlGetString> = std::mem::transmute(address);
        let name = get_string?(GL_RENDERER);
        if name.is_null() {
            return None;
        }
        Some(CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}
