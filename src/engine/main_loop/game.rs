//! What the main loop asks of a game.

use crate::base::{Diagnostic, Micros, PixelRect};
use crate::content::model::input::{InputEvent, KeyLabels};
use crate::engine::render::Frame;

/// A program that the main loop can run: events go in, and frames come out.
///
/// For each frame, the loop calls [`handle`](Self::handle) with every event since the last frame, then
/// [`update`](Self::update), then [`draw`](Self::draw). The methods that have a default are optional.
pub trait Game {
    /// Takes one event. [`InputEvent::Quit`] ends the loop only if the game then says that it is over.
    fn handle(&mut self, event: InputEvent);

    /// Brings the game up to `now`, which is on the same clock as the times of key events.
    fn update(&mut self, now: Micros);

    /// Fills an empty frame. It is not called while the window is hidden, or when there is none.
    fn draw(&mut self, frame: &mut Frame);

    /// Whether the loop should end.
    fn is_over(&self) -> bool;

    /// How soon the next frame is needed if no event comes.
    fn pace(&self) -> Pace {
        Pace::Smooth
    }

    /// What the game wants of the window at the moment.
    fn window_mode(&self) -> WindowMode {
        WindowMode::default()
    }

    /// Receives the names of the keys in the user's layout, before the first frame and whenever the layout changes.
    fn set_key_labels(&mut self, _labels: KeyLabels) {}

    /// Receives the time that the last frame took, not counting any wait for the display.
    fn set_frame_time(&mut self, _time: Micros) {}

    /// Hands over any new errors and warnings after each update. The loop writes them to standard error.
    fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        Vec::new()
    }
}

/// How soon a game needs drawing again if nothing happens. A slower pace lets the processor sleep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Not at all.
    #[default]
    Still,
    /// A few times a second, for scenery and blinking.
    Ambient,
    /// At every refresh of the display.
    Smooth,
}

/// What a game wants of its window. The loop applies a change after the frame in which it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowMode {
    /// Cover the display.
    pub fullscreen: bool,
    /// Report typed characters as [`InputEvent::Text`].
    pub text_input: bool,
    /// Where typed text shows, in the window's pixels. An input method puts its candidates beside it.
    pub text_area: Option<PixelRect>,
    /// Time keys to the millisecond, even if vsync must be turned off for that.
    pub exact_key_times: bool,
}
