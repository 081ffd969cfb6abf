//! SDL: the window, input devices, the audio device and the clock.

mod clock;
mod events;
mod gamepads;
mod key_clock;
mod screen;
pub mod speaker;
mod waker;
mod window;
mod x11;

pub use clock::now;
pub use waker::Waker;
pub use window::{Window, WindowOptions};
