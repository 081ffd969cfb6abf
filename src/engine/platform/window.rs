//! The game's window.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{Sdl, VideoSubsystem};

use super::events::Events;
use super::screen::Screen;
use super::{Waker, now};
use crate::base::{IVec2, Micros, ivec2, uvec2};
use crate::content::model::input::{InputEvent, Key};
use crate::content::model::picture::Picture;
use crate::engine::render::{Frame, make_straight_rgba};

/// A device that is being reset refuses frames for a moment. One that refuses this many in a row is gone.
const MAX_FAILED_FRAMES: u32 = 600;

/// How the window opens.
#[derive(Clone, Debug)]
pub struct WindowOptions {
    /// What its title bar says.
    pub title: String,
    /// Its size, in the desktop's units.
    pub size: IVec2,
    /// Whether it covers the display.
    pub fullscreen: bool,
    /// Whether presenting waits for the display, where it can.
    pub vsync: bool,
    /// Its icon.
    pub icon: Option<Arc<Picture>>,
}

impl Default for WindowOptions {
    fn default() -> Self {
        Self {
            title: "tilebeat".into(),
            size: ivec2(1152, 648),
            fullscreen: false,
            vsync: true,
            icon: None,
        }
    }
}

/// The window, with the keyboard, mouse and gamepads. There can be one at a time, on the main thread.
pub struct Window {
    screen: Screen,
    events: Events,
    waker: Waker,
    failed_frames: u32,
    video: VideoSubsystem,
}

impl Window {
    /// Opens the window. With no display the error says what works without one.
    pub fn open(options: &WindowOptions) -> Result<Self> {
        let (sdl, video) = start_video().map_err(|cause| {
            anyhow!(
                "there is no display to open a window on ({cause}). Without one, `tilebeat render LEVEL -o OUT.png` \
                 draws a level, and `tilebeat play PATH --headless` plays a level or a song"
            )
        })?;
        let cannot_open = |cause: String| anyhow!("the window cannot be opened: {cause}");
        let events = Events::new(&sdl, video.current_video_driver()).map_err(cannot_open)?;
        let screen = Screen::open(&video, options).map_err(cannot_open)?;
        let mut window = Self {
            screen,
            events,
            waker: Waker::default(),
            failed_frames: 0,
            video,
        };
        if let Some(icon) = &options.icon {
            window.set_icon(icon);
        }
        window.set_text_input(false);
        window.screen.window_mut().show();
        window.set_fullscreen(options.fullscreen);
        Ok(window)
    }

    /// Adds what has happened to `events`, waiting for something until the time `until` on [`now`]'s clock.
    /// It returns early as soon as there is an event or a [`Waker`] is used.
    pub fn wait(&mut self, until: Micros, events: &mut Vec<InputEvent>) {
        let (width, height) = self.screen.window().size();
        self.events.pixel_density = self.size().as_vec2() / uvec2(width, height).as_vec2();
        loop {
            self.events.collect(until - now());
            if self.events.has_news() || now() >= until {
                break;
            }
        }
        self.events.woken = false;
        events.append(&mut self.events.pending);
    }

    /// Shows a frame. A frame that the device refuses is skipped; it is an error only if that goes on.
    pub fn present(&mut self, frame: &Frame) -> Result<()> {
        if !self.events.keys_carry_times && !self.events.only_between_frames {
            // A key is stamped when it is read, so keys are read in the middle of a frame's work too.
            self.events.collect(Micros::ZERO);
        }
        if let Screen::Gpu(gpu) = &mut self.screen
            && (std::mem::take(&mut self.events.renderer_was_reset) || self.failed_frames > 0)
        {
            gpu.forget_textures();
        }
        match self.screen.present(frame, &self.events.pump) {
            Ok(()) => self.failed_frames = 0,
            Err(_) if self.failed_frames < MAX_FAILED_FRAMES => self.failed_frames += 1,
            Err(cause) => return Err(anyhow!("the window cannot be drawn: {cause}")),
        }
        Ok(())
    }

    /// Its size in pixels.
    pub fn size(&self) -> IVec2 {
        self.screen.size(&self.events.pump)
    }

    /// The time between two refreshes of the display that it is on; a sixtieth of a second if that is unknown.
    pub fn refresh_period(&self) -> Micros {
        let mode = self
            .screen
            .window()
            .display_index()
            .and_then(|display| self.video.current_display_mode(display));
        let rate = mode
            .ok()
            .map(|mode| mode.refresh_rate)
            .filter(|rate| *rate > 0)
            .unwrap_or(60);
        Micros(1_000_000 / i64::from(rate))
    }

    /// Whether [`Self::present`] waits for the display. If not, the caller has to pace its frames.
    pub fn has_vsync(&self) -> bool {
        matches!(&self.screen, Screen::Gpu(gpu) if gpu.vsync)
    }

    /// Asks for presenting to wait for the display, or not to.
    pub fn set_vsync(&mut self, on: bool) {
        if let Screen::Gpu(gpu) = &mut self.screen {
            gpu.set_vsync(on);
        }
    }

    /// Whether a key's time is right however late it is read. If not, a wait for vsync makes it late.
    pub fn keys_carry_times(&self) -> bool {
        self.events.keys_carry_times
    }

    /// Covers the display at its own resolution, or stops doing so.
    pub fn set_fullscreen(&mut self, on: bool) {
        let kind = if on {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        };
        if let Err(cause) = self.screen.window_mut().set_fullscreen(kind) {
            self.events.pending.push(InputEvent::Notice(format!(
                "Full screen cannot be changed: {cause}"
            )));
        }
    }

    /// Changes what the title bar says.
    pub fn set_title(&mut self, title: &str) {
        let title = title.replace(char::is_control, " ");
        self.screen
            .window_mut()
            .set_title(&title)
            .expect("a title without control codes has no NUL");
    }

    /// Turns [`InputEvent::Text`] on or off. While it is on, an input method may keep keys to itself.
    pub fn set_text_input(&mut self, on: bool) {
        let input = self.video.text_input();
        match (input.is_active(), on) {
            (false, true) => input.start(),
            (true, false) => input.stop(),
            _ => {}
        }
    }

    /// What is printed on a key in the user's keyboard layout.
    pub fn key_label(&self, key: Key) -> String {
        // Keys that type nothing are the same in every layout, and the number row is known by its digits.
        let types = matches!(key.0, 4..=29 | 45..=56 | 100);
        let keycode = Scancode::from_i32(key.0.into())
            .filter(|_| types)
            .and_then(Keycode::from_scancode);
        let typed = keycode.and_then(|keycode| char::from_u32(keycode.into_i32() as u32));
        typed.map_or_else(|| key.to_string(), |typed| capital(typed).to_string())
    }

    /// A handle that ends [`Self::wait`] from another thread.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// How many textures the GPU holds for us.
    pub fn texture_count(&self) -> usize {
        if let Screen::Gpu(gpu) = &self.screen {
            gpu.texture_count()
        } else {
            0
        }
    }

    /// SDL's name for the renderer, such as `opengl`, or `software`.
    pub fn renderer_name(&self) -> &'static str {
        if let Screen::Gpu(gpu) = &self.screen {
            gpu.name
        } else {
            "software"
        }
    }

    fn set_icon(&mut self, icon: &Picture) {
        let (mut pixels, size) = (icon.pixels().to_vec(), icon.size().as_uvec2());
        let bytes = make_straight_rgba(&mut pixels);
        if let Ok(surface) =
            Surface::from_data(bytes, size.x, size.y, size.x * 4, PixelFormatEnum::RGBA32)
        {
            self.screen.window_mut().set_icon(surface);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.waker.close();
    }
}

fn start_video() -> Result<(Sdl, VideoSubsystem), String> {
    let hints = [
        ("SDL_APP_NAME", "tilebeat"),
        // Sizes are in the desktop's units and pixels are the display's own, as on macOS.
        ("SDL_WINDOWS_DPI_SCALING", "1"),
        // Switching the compositor off would make the whole desktop flicker.
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        // It marks the end of a round of `SDL_PollEvent`, which we never call.
        ("SDL_POLL_SENTINEL", "0"),
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        ("SDL_RENDER_SCALE_QUALITY", "nearest"),
    ];
    for (name, value) in hints {
        sdl2::hint::set(name, value);
    }
    let has = |variable: &str| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let needs_variable = cfg!(all(unix, not(target_vendor = "apple")));
    if needs_variable
        && !["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"]
            .into_iter()
            .any(has)
    {
        return Err("neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    let sdl = sdl2::init()?;
    let video = sdl.video()?;
    match video.current_video_driver() {
        driver @ ("offscreen" | "dummy" | "evdev") if !has("SDL_VIDEODRIVER") => Err(format!(
            "SDL can use none, only its `{driver}` driver, which shows nothing"
        )),
        _ => Ok((sdl, video)),
    }
}

/// The letter as a key cap shows it. One whose capital is two letters, such as ß, stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals
        .next()
        .filter(|_| capitals.next().is_none())
        .unwrap_or(letter)
}
