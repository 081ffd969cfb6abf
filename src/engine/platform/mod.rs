//! SDL: the window, input devices, the audio device and the clock.

mod clock;
pub mod console;
mod events;
mod gamepads;
mod key_clock;
mod screen;
mod speaker;
mod waker;
mod window;
mod x11;

pub use clock::now;
pub use speaker::Speaker;
pub use waker::Waker;
pub use window::{Window, WindowOptions};
