//! [`Ui`], which a screen is given each frame: the frame's input, and basic drawing in UI pixels.

use std::sync::Arc;

use super::{MenuInput, Theme};
use crate::base::{Color, Micros, PixelRect, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::picture::Picture;
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::engine::render::{Frame, Quad};

/// The area, in large UI pixels, that every screen is laid out to fit.
pub(crate) const SCREEN_SIZE: Vec2 = vec2(384.0, 216.0);

/// How large a UI pixel is. It is always a whole number of window pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PixelSize {
    /// Like the game's own pixels: the largest size at which the window holds 384x216.
    Large,
    /// For long lists: the largest size at which the window holds 512x288.
    Small,
}

impl PixelSize {
    fn in_window_pixels(self, frame: &Frame) -> f32 {
        let min_area = match self {
            Self::Large => SCREEN_SIZE,
            Self::Small => vec2(512.0, 288.0),
        };
        let largest_that_fits = (frame.size.as_vec2() / min_area).min_element();
        largest_that_fits.floor().max(1.0)
    }
}

/// What a screen needs from the app after a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feedback {
    /// The sound that answers the input.
    pub sound: Option<Effect>,
    /// How soon to draw again.
    pub pace: Pace,
    /// Whether a text field is open, so that typed characters should be reported.
    pub is_typing: bool,
    /// Where that field is, in the window's pixels.
    pub text_area: Option<PixelRect>,
}

/// One frame of a screen. A frame has at most one input, and the first widget that answers it uses it up.
pub struct Ui<'a> {
    /// The frame, for drawing the world or drawing in window pixels.
    pub frame: &'a mut Frame,
    /// The art and font.
    pub theme: &'a Theme,
    /// What the screen has asked for so far.
    pub feedback: Feedback,
    input: Option<MenuInput>,
    time: Micros,
    scale: f32,
}

impl<'a> Ui<'a> {
    /// Starts a frame at [`PixelSize::Large`]. `time` drives animation.
    pub fn new(
        frame: &'a mut Frame,
        theme: &'a Theme,
        input: Option<MenuInput>,
        time: Micros,
    ) -> Self {
        let scale = PixelSize::Large.in_window_pixels(frame);
        Self {
            frame,
            theme,
            feedback: Feedback::default(),
            input,
            time,
            scale,
        }
    }

    /// Changes the size of UI pixels from here on.
    pub(crate) fn set_pixel_size(&mut self, size: PixelSize) {
        self.scale = size.in_window_pixels(self.frame);
    }

    /// Window pixels for each UI pixel.
    pub(crate) fn scale(&self) -> f32 {
        self.scale
    }

    /// The whole window, in UI pixels.
    pub(crate) fn area(&self) -> Rect {
        let size = self.frame.size.as_vec2() / self.scale;
        Rect::at(Vec2::ZERO, size.ceil())
    }

    /// A rectangle of `size` in the middle of the window, on whole UI pixels.
    pub(crate) fn centered(&self, size: Vec2) -> Rect {
        let corner = (self.area().size() - size) / 2.0;
        Rect::at(corner.floor(), size)
    }

    /// A point in UI pixels as a whole window pixel.
    pub(super) fn to_window_point(&self, point: Vec2) -> Vec2 {
        (point * self.scale).round()
    }

    /// An area in UI pixels as whole window pixels.
    pub(crate) fn to_window(&self, area: Rect) -> Rect {
        Rect::between(
            self.to_window_point(area.min()),
            self.to_window_point(area.max()),
        )
    }

    /// The clock for animations. A screen that moves with it must also call [`Self::animate`].
    pub fn seconds(&self) -> f64 {
        self.time.seconds()
    }

    /// Asks to be drawn again at `pace` or sooner, even if there is no input.
    pub(crate) fn animate(&mut self, pace: Pace) {
        self.feedback.pace = self.feedback.pace.max(pace);
    }

    /// Asks for a sound.
    pub fn sound(&mut self, effect: Effect) {
        self.feedback.sound = Some(effect);
    }

    /// The frame's input, unless it has been used up.
    pub(crate) fn input(&self) -> Option<MenuInput> {
        self.input
    }

    /// Whether `key` was pressed, or one that stands for it in menus, such as W for Up. Uses up the input if so.
    pub(crate) fn pressed(&mut self, key: Key) -> bool {
        let Some(MenuInput::Key(pressed)) = self.input else {
            return false;
        };
        let is_match =
            pressed == key || MenuInput::menu_key(pressed, self.feedback.is_typing) == key;
        if is_match {
            self.input = None;
        }
        is_match
    }

    /// The key that was pressed, whichever it is. Uses up the input if there is one.
    pub(crate) fn take_key(&mut self) -> Option<Key> {
        let Some(MenuInput::Key(key)) = self.input else {
            return None;
        };
        self.input = None;
        Some(key)
    }

    /// Whether the player asked to go back. Uses up the input and asks for the sound if so.
    pub(crate) fn back(&mut self) -> bool {
        let is_back = self.pressed(Key::ESCAPE);
        if is_back {
            self.sound(Effect::MenuBack);
        }
        is_back
    }

    /// Lets the player type into `text`. Call it before other widgets.
    pub(crate) fn edit_text(&mut self, text: &mut String) {
        self.feedback.is_typing = true;
        match self.input {
            Some(MenuInput::Text(typed)) => text.push(typed),
            Some(MenuInput::Key(Key::BACKSPACE)) => {
                text.pop();
            }
            _ => return,
        }
        self.input = None;
    }

    /// Says that typed text shows in `area`, so that an input method can put its candidates beside it.
    pub(crate) fn set_text_area(&mut self, area: Rect) {
        let corner = (area.min() * self.scale).as_ivec2();
        let size = (area.size() * self.scale).as_ivec2();
        self.feedback.text_area = Some(PixelRect::at(corner, size));
    }

    /// Where in `area` the player clicked. Uses up the input if they did.
    pub(crate) fn click_in(&mut self, area: Rect) -> Option<Vec2> {
        let Some(MenuInput::Click(window_point)) = self.input else {
            return None;
        };
        let point = window_point / self.scale;
        if !area.contains(point) {
            return None;
        }
        self.input = None;
        Some(point)
    }

    /// Whether the player clicked in `area`. Uses up the input if so.
    pub(crate) fn clicked(&mut self, area: Rect) -> bool {
        self.click_in(area).is_some()
    }

    /// Where in `area` the pointer has just moved to.
    pub(super) fn hover_in(&self, area: Rect) -> Option<Vec2> {
        let Some(MenuInput::Hover(window_point)) = self.input else {
            return None;
        };
        let point = window_point / self.scale;
        area.contains(point).then_some(point)
    }

    /// By how many notches the wheel has just turned.
    pub(crate) fn wheel(&self) -> Option<i32> {
        match self.input {
            Some(MenuInput::Wheel(notches)) => Some(notches),
            _ => None,
        }
    }

    /// Makes the widgets that follow see a press of `key`.
    pub(crate) fn simulate_press(&mut self, key: Key) {
        self.input = Some(MenuInput::Key(key));
    }

    /// Draws something that must not answer input, such as the screen behind a dialog.
    pub(crate) fn without_input<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let input = self.input.take();
        let result = draw(self);
        self.input = input;
        result
    }

    /// Fills `area`.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.frame.overlay.fill(self.to_window(area), color);
    }

    /// Draws the `source` part of a picture over `area`.
    pub fn picture(&mut self, picture: &Arc<Picture>, source: PixelRect, area: Rect) {
        let quad = Quad::new(picture, source, self.to_window(area));
        self.frame.overlay.push(quad);
    }

    /// The frame that is `seconds` into a sheet's clip, with its anchor `at` a point. It is not drawn yet.
    pub(crate) fn sprite_quad(&self, sheet: &str, clip: &str, seconds: f64, at: Vec2) -> Quad {
        let sheet = self.theme.sheet(sheet);
        let source = sheet.frame(sheet.clip(clip).frame_at(seconds));
        let area = Rect::at(at - sheet.anchor, source.size().as_vec2());
        Quad::new(&sheet.picture, source, self.to_window(area))
    }

    /// Draws the frame that is `seconds` into a sheet's clip, with its anchor `at` a point.
    pub fn sprite(&mut self, sheet: &str, clip: &str, seconds: f64, at: Vec2) {
        let quad = self.sprite_quad(sheet, clip, seconds, at);
        self.frame.overlay.push(quad);
    }

    /// Draws an icon, which is as high as a line of text.
    pub(crate) fn icon(&mut self, name: &str, at: Vec2) {
        self.sprite("icons", name, 0.0, at);
    }
}
