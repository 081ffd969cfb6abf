//! One frame of a screen: its input, and drawing in UI pixels.

use std::fmt::Display;
use std::sync::Arc;

use super::{MenuInput, Theme, colors};
use crate::base::{Color, Micros, PixelRect, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::picture::Picture;
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::engine::render::{Frame, Quad};

/// How large a UI pixel is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    /// The size of the game's own pixels: the window holds at least 384x216.
    Large,
    /// Smaller, for long lists: at least 512x288 in any window of that size or more.
    Fine,
}

impl Density {
    fn scale(self, window: Vec2) -> f32 {
        let least = if self == Self::Large {
            vec2(384.0, 216.0)
        } else {
            vec2(512.0, 288.0)
        };
        (window / least).min_element().floor().max(1.0)
    }
}

/// What a screen wants besides being seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feedback {
    /// The sound that answers the input.
    pub sound: Option<Effect>,
    /// When to draw again.
    pub pace: Pace,
    /// Whether characters should be reported.
    pub typing: bool,
}

/// One frame of a screen. Input is used up by the first widget that answers it.
pub struct Ui<'a> {
    /// The frame, for drawing the world or in window pixels.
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
    /// Starts a frame at [`Density::Large`]. `time` drives animation.
    pub fn new(
        frame: &'a mut Frame,
        theme: &'a Theme,
        input: Option<MenuInput>,
        time: Micros,
    ) -> Self {
        let scale = Density::Large.scale(frame.size.as_vec2());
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
    pub fn set_density(&mut self, density: Density) {
        self.scale = density.scale(self.frame.size.as_vec2());
    }

    /// Window pixels for each UI pixel; a whole number.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The whole window, in UI pixels.
    pub fn area(&self) -> Rect {
        Rect::at(Vec2::ZERO, (self.frame.size.as_vec2() / self.scale).ceil())
    }

    /// A rectangle of `size` on whole UI pixels in the middle of the window.
    pub fn centered(&self, size: Vec2) -> Rect {
        Rect::at(((self.area().size() - size) / 2.0).floor(), size)
    }

    /// `area` in window pixels.
    pub fn to_window(&self, area: Rect) -> Rect {
        Rect::between(
            (area.min() * self.scale).round(),
            (area.max() * self.scale).round(),
        )
    }

    /// Seconds on a clock for animation, which is then drawn at `pace` or faster.
    pub fn animate(&mut self, pace: Pace) -> f64 {
        self.feedback.pace = self.feedback.pace.max(pace);
        self.time.seconds()
    }

    /// Asks for a sound.
    pub fn sound(&mut self, effect: Effect) {
        self.feedback.sound = Some(effect);
    }

    /// This frame's input, if no widget has used it.
    pub fn input(&self) -> Option<MenuInput> {
        self.input
    }

    /// Whether `key`, or one with its [meaning](MenuInput::meaning), was pressed.
    pub fn pressed(&mut self, key: Key) -> bool {
        let typing = self.feedback.typing;
        let is_key = |input: &mut MenuInput| matches!(*input, MenuInput::Key(pressed) if pressed == key || MenuInput::meaning(pressed, typing) == key);
        self.input.take_if(is_key).is_some()
    }

    /// Whether the player asked to go back.
    pub fn back(&mut self) -> bool {
        let back = self.pressed(Key::ESCAPE);
        if back {
            self.sound(Effect::MenuBack);
        }
        back
    }

    /// Lets the player type into `text`. Call it before other widgets. Returns whether `text` changed.
    pub fn edit(&mut self, text: &mut String) -> bool {
        self.feedback.typing = true;
        match self
            .input
            .take_if(|input| matches!(input, MenuInput::Text(_) | MenuInput::Key(Key::BACKSPACE)))
        {
            Some(MenuInput::Text(typed)) => {
                text.push(typed);
                true
            }
            Some(_) => text.pop().is_some(),
            None => false,
        }
    }

    /// Where in `area` the player clicked.
    pub fn clicked(&mut self, area: Rect) -> Option<Vec2> {
        let Some(MenuInput::Click(point)) = self.input else {
            return None;
        };
        let point = Some(point / self.scale).filter(|point| area.contains(*point))?;
        self.input = None;
        Some(point)
    }

    /// Where in `area` the pointer has just moved to.
    pub fn pointed(&self, area: Rect) -> Option<Vec2> {
        let Some(MenuInput::Point(point)) = self.input else {
            return None;
        };
        Some(point / self.scale).filter(|point| area.contains(*point))
    }

    /// Makes it as if `key` had been pressed, for the widgets that follow.
    pub fn press(&mut self, key: Key) {
        self.input = Some(MenuInput::Key(key));
    }

    /// Draws something that must not answer input, such as the screen behind a dialog.
    pub fn without_input<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let input = self.input.take();
        let result = draw(self);
        self.input = input;
        result
    }

    /// Fills `area`.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.frame.overlay.fill(self.to_window(area), color);
    }

    /// Draws part of a picture over `area`.
    pub fn picture(&mut self, picture: &Arc<Picture>, source: PixelRect, area: Rect, color: Color) {
        self.frame
            .overlay
            .push(Quad::new(picture, source, self.to_window(area)).colored(color));
    }

    /// Draws a sheet's clip, `seconds` into it, with its anchor `at` a point.
    pub fn sprite(&mut self, sheet: &str, clip: &str, seconds: f64, at: Vec2, color: Color) {
        let sheet = self.theme.art.sheet(sheet);
        let source = sheet.frame(sheet.clip(clip).frame_at(seconds));
        self.picture(
            &sheet.picture,
            source,
            Rect::at(at - sheet.anchor, source.size().as_vec2()),
            color,
        );
    }

    /// Draws an icon, which is as high as a line of text.
    pub fn icon(&mut self, name: &str, at: Vec2) {
        self.sprite("icons", name, 0.0, at, Color::WHITE);
    }

    /// Draws text in a style whose scale counts UI pixels. Returns its width.
    pub fn styled(&mut self, text: impl Display, at: Vec2, style: TextStyle) -> f32 {
        let style = style.scaled(style.scale * self.scale);
        self.theme.font.draw(
            &mut self.frame.overlay,
            text,
            (at * self.scale).round(),
            style,
        ) / self.scale
    }

    /// Draws a line of text from its top left. Returns its width.
    pub fn text(&mut self, text: impl Display, at: Vec2, color: Color) -> f32 {
        self.styled(text, at, TextStyle::new(1.0, color))
    }

    /// Draws a line of text from its top right. Returns its width.
    pub fn text_right(&mut self, text: impl Display, at: Vec2, color: Color) -> f32 {
        self.styled(text, at, TextStyle::new(1.0, color).right())
    }

    /// Draws a line of text from the middle of its top.
    pub fn text_centered(&mut self, text: impl Display, at: Vec2, color: Color) {
        self.styled(text, at, TextStyle::new(1.0, color).centered());
    }

    /// Draws a line of text, cut short with an ellipsis if it is wider than `width`.
    pub fn text_fitted(&mut self, text: impl Display, at: Vec2, width: f32, color: Color) {
        let style = TextStyle::new(self.scale, color);
        self.theme.font.draw_fitted(
            &mut self.frame.overlay,
            text,
            (at * self.scale).round(),
            width * self.scale,
            style,
        );
    }

    /// Draws text in lines of at most `width`. Returns their height.
    pub fn text_wrapped(&mut self, text: impl Display, at: Vec2, width: f32, color: Color) -> f32 {
        let (at, style) = ((at * self.scale).round(), TextStyle::new(self.scale, color));
        self.theme
            .font
            .draw_wrapped(&mut self.frame.overlay, text, at, width * self.scale, style)
            .y
            / self.scale
    }

    /// The size that [`Self::text_wrapped`] would cover.
    pub fn wrapped_size(&self, text: impl Display, width: f32) -> Vec2 {
        self.theme
            .font
            .wrapped_size(text, width, TextStyle::new(1.0, colors::TEXT))
    }

    /// The top of a line of text in the middle of `row`.
    pub fn text_top(&self, row: Rect) -> f32 {
        row.y + ((row.h - LINE_HEIGHT) / 2.0).ceil()
    }
}
