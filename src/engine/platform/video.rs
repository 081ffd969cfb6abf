//! Starts SDL's video system, if there is a display.

use std::{env, fmt};

use sdl2::{Sdl, VideoSubsystem};

const HINTS: [(&str, &str); 6] = [
    ("SDL_APP_NAME", "tilebeat"),
    // Sizes are in the desktop's units and pixels are the display's own, as on macOS.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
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
    for (name, value) in HINTS {
        sdl2::hint::set(name, value);
    }
    let user_chose_driver = is_set("SDL_VIDEODRIVER");
    let needs_variable = cfg!(all(unix, not(target_vendor = "apple"))) && !user_chose_driver;
    if needs_variable && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return Err("neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    let sdl = sdl2::init()?;
    let video = sdl.video()?;
    let driver = video.current_video_driver();
    if INVISIBLE_DRIVERS.contains(&driver) && !user_chose_driver {
        return Err(format!(
            "SDL can use none, only its `{driver}` driver, which shows nothing"
        ));
    }
    Ok((sdl, video))
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
