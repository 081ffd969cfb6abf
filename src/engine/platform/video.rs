//! Starts SDL's video system, if there is a display.

use std::{env, fmt};

use sdl2::{Sdl, VideoSubsystem};

const HINTS: [(&str, &str); 9] = [
    ("SDL_APP_NAME", "tilebeat"),
    // Sizes are in the desktop's units and pixels are the display's own, as on macOS.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // The same on Wayland, where sdl2-compat would open the window at half its size on a 2x display.
    ("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0"),
    // We draw no candidates for an input method, so it has to show its own.
    ("SDL_IME_SHOW_UI", "1"),
    // On Windows, some gamepads would otherwise be heard only when the window's thread is free.
    ("SDL_JOYSTICK_THREAD", "1"),
    // Switching the compositor off would make the whole desktop flicker.
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // The sentinel is an event that only `SDL_PollEvent` needs, and we never call that.
    ("SDL_POLL_SENTINEL", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    ("SDL_RENDER_SCALE_QUALITY", "nearest"),
];
/// SDL falls back to these when it finds no display.
const INVISIBLE_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];

/// A window cannot be opened, because there is no display.
#[derive(Debug)]
pub struct NoDisplayError {
    cause: String,
}

impl fmt::Display for NoDisplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "there is no display to open a window on ({})",
            self.cause
        )
    }
}

impl std::error::Error for NoDisplayError {}

pub(crate) fn start() -> Result<(Sdl, VideoSubsystem), NoDisplayError> {
    try_start().map_err(|cause| NoDisplayError { cause })
}

fn try_start() -> Result<(Sdl, VideoSubsystem), String> {
    let user_chose_driver = is_set("SDL_VIDEODRIVER");
    let needs_variable = cfg!(all(unix, not(target_vendor = "apple"))) && !user_chose_driver;
    if needs_variable && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return Err("neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    let sdl = sdl2::init()?;
    // Only now, because sdl2-compat sets its own defaults as it starts.
    for (name, value) in HINTS {
        sdl2::hint::set(name, value);
    }
    let video = sdl.video()?;
    let driver = video.current_video_driver();
    if INVISIBLE_DRIVERS.contains(&driver) && !user_chose_driver {
        return Err(format!(
            "SDL can use none, only its `{driver}` driver, which shows nothing"
        ));
    }
    Ok((sdl, video))
}

/// Whether the SDL2 in use is sdl2-compat, a layer on SDL3. Its versions are 2.30.50, 2.32.50 and up from each.
pub(super) fn is_on_sdl3() -> bool {
    let version = sdl2::version::version();
    version.minor >= 30 && version.patch >= 50
}

/// What a window's size in the desktop's units has to be multiplied by. It is 1 wherever SDL sees to that itself.
pub(super) fn window_scale(video: &VideoSubsystem) -> f32 {
    const DPI_AT_SCALE_1: f32 = 96.0;
    // sdl2-compat ignores `SDL_WINDOWS_DPI_SCALING`.
    if cfg!(windows)
        && is_on_sdl3()
        && let Ok((_, dpi, _)) = video.display_dpi(0)
    {
        return (dpi / DPI_AT_SCALE_1).max(1.0);
    }
    1.0
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
