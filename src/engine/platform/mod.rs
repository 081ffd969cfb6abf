//! The window, the input devices, the audio device and the clock. This is the only module that uses SDL.

mod clock;
pub(crate) mod console;
mod events;
mod gamepads;
mod key_clock;
mod screen;
mod speaker;
mod video;
mod waker;
mod window;
mod window_options;
mod x11;

pub use clock::now;
pub use speaker::Speaker;
pub use video::NoDisplayError;
pub use waker::Waker;
pub use window::Window;
pub use window_options::WindowOptions;
