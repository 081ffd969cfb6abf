//! The game's window.

use anyhow::{Result, anyhow, bail};
use sdl2::VideoSubsystem;
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;

use super::events::EventQueue;
use super::screen::Screen;
use super::{Waker, WindowOptions, now, video};
use crate::base::{IVec2, Micros, PixelRect, UVec2, ivec2};
use crate::content::model::input::{InputEvent, Key};
use crate::content::model::picture::Picture;
use crate::engine::render::{Frame, make_straight_rgba};

/// A device that is being reset refuses frames for a moment. One that refuses this many in a row is gone.
const MAX_FAILED_FRAMES: u32 = 600;
/// In hertz, for a display that does not say.
const DEFAULT_REFRESH_RATE: i32 = 60;

/// The window, with the keyboard, mouse and gamepads. There can be one at a time, on the main thread.
pub struct Window {
    screen: Screen,
    events: EventQueue,
    waker: Waker,
    failed_frames: u32,
    /// Last, because the events' listeners use its connection to the display.
    video: VideoSubsystem,
}

impl Window {
    /// Opens the window. If there is no display, the error is a [`NoDisplayError`](super::NoDisplayError).
    pub fn open(options: &WindowOptions) -> Result<Self> {
        let (sdl, video) = video::start()?;
        let cannot_open = |cause: String| anyhow!("the window cannot be opened: {cause}");
        let screen = Screen::open(&video, options).map_err(cannot_open)?;
        let events = EventQueue::new(&sdl, screen.window()).map_err(cannot_open)?;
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
        let size_in_units = UVec2::from(self.screen.window().size());
        self.events.pixel_density = self.size().as_vec2() / size_in_units.as_vec2();
        loop {
            self.events.wait(until - now());
            if self.events.is_ready() || now() >= until {
                break;
            }
        }
        self.events.take_into(events);
    }

    /// Shows a frame. A frame that the device refuses is skipped; it is an error only if that goes on.
    pub fn present(&mut self, frame: &Frame) -> Result<()> {
        self.events.poll_within_frame();
        if let Screen::Gpu(gpu) = &mut self.screen
            && (self.events.renderer_was_reset || self.failed_frames > 0)
        {
            gpu.free_textures();
        }
        self.events.renderer_was_reset = false;
        match self.screen.present(frame, &self.events.pump) {
            Ok(()) => self.failed_frames = 0,
            Err(_) if self.failed_frames < MAX_FAILED_FRAMES => self.failed_frames += 1,
            Err(cause) => bail!("the window cannot be drawn: {cause}"),
        }
        Ok(())
    }

    /// Its size in pixels.
    pub fn size(&self) -> IVec2 {
        self.screen.size(&self.events.pump)
    }

    /// The time between two refreshes of the display that it is on; a sixtieth of a second if that is unknown.
    pub fn refresh_period(&self) -> Micros {
        let rate = self.refresh_rate().unwrap_or(DEFAULT_REFRESH_RATE);
        Micros(1_000_000 / i64::from(rate))
    }

    fn refresh_rate(&self) -> Option<i32> {
        let display = self.screen.window().display_index().ok()?;
        let rate = self.video.current_display_mode(display).ok()?.refresh_rate;
        (rate > 0).then_some(rate)
    }

    /// Whether [`Self::present`] waits for the display. If not, the caller has to pace its frames.
    pub fn has_vsync(&self) -> bool {
        match &self.screen {
            Screen::Gpu(gpu) => gpu.vsync,
            Screen::Software(_) => false,
        }
    }

    /// Asks for presenting to wait for the display, or not to.
    pub fn set_vsync(&mut self, on: bool) {
        if let Screen::Gpu(gpu) = &mut self.screen {
            gpu.set_vsync(on);
        }
    }

    /// Whether a key's time is right however late it is read. If not, a wait for vsync makes it late.
    pub fn keys_carry_times(&self) -> bool {
        self.events.key_times.are_exact()
    }

    /// While this is on, a thread polls any gamepad or joystick, so that its buttons get exact times too.
    pub fn poll_pads_in_background(&mut self, on: bool) {
        if let Some(pads) = &self.events.pads {
            pads.poll_in_background(on);
        }
    }

    /// Covers the display at its own resolution, or stops doing so.
    pub fn set_fullscreen(&mut self, on: bool) {
        let mode = if on {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        };
        if let Err(cause) = self.screen.window_mut().set_fullscreen(mode) {
            let notice = format!("Full screen cannot be changed: {cause}");
            self.events.push(InputEvent::Notice(notice));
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
        if input.is_active() == on {
            return;
        }
        if on {
            input.start();
        } else {
            input.stop();
        }
    }

    /// Says where typed text shows, in the window's pixels, so that an input method can put its candidates beside it.
    pub fn set_text_area(&mut self, area: PixelRect) {
        let density = self.events.pixel_density;
        let corner = (ivec2(area.x, area.y).as_vec2() / density).as_ivec2();
        let size = (area.size().as_vec2() / density).as_uvec2();
        let in_units = sdl2::rect::Rect::new(corner.x, corner.y, size.x, size.y);
        self.video.text_input().set_rect(in_units);
    }

    /// What is printed on a key in the user's keyboard layout.
    pub fn key_label(&self, key: Key) -> String {
        match character_in_layout(key) {
            Some(character) => capital(character).to_string(),
            None => key.to_string(),
        }
    }

    /// A handle that ends [`Self::wait`] from another thread.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// How many textures the GPU holds for this window.
    pub fn texture_count(&self) -> usize {
        match &self.screen {
            Screen::Gpu(gpu) => gpu.texture_count(),
            Screen::Software(_) => 0,
        }
    }

    /// SDL's name for the renderer, such as `opengl`, or `software`.
    pub fn renderer_name(&self) -> &'static str {
        match &self.screen {
            Screen::Gpu(gpu) => gpu.name,
            Screen::Software(_) => "software",
        }
    }

    fn set_icon(&mut self, icon: &Picture) {
        let size = icon.size().as_uvec2();
        let mut pixels = icon.pixels().to_vec();
        let bytes = make_straight_rgba(&mut pixels);
        let pitch = size.x * 4;
        if let Ok(surface) =
            Surface::from_data(bytes, size.x, size.y, pitch, PixelFormatEnum::RGBA32)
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

/// What a letter or punctuation key types in the user's layout. All other keys have the same name in every layout.
fn character_in_layout(key: Key) -> Option<char> {
    let is_letter = (Key::A..=Key::Z).contains(&key);
    let is_punctuation = (Key::MINUS..=Key::SLASH).contains(&key) || key == Key::NON_US_BACKSLASH;
    if !is_letter && !is_punctuation {
        return None;
    }
    let scancode = Scancode::from_i32(key.0.into())?;
    let keycode = Keycode::from_scancode(scancode)?;
    char::from_u32(keycode.into_i32() as u32)
}

/// The letter as a key cap shows it. One whose capital is two letters, such as ß, stays as it is.
fn capital(letter: char) -> char {
    let capitals: Vec<char> = letter.to_uppercase().collect();
    match capitals[..] {
        [capital] => capital,
        _ => letter,
    }
}
