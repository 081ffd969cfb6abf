//! The window, the input devices, the audio device and the clock. This is the only module that uses SDL.

mod clock;
pub(crate) mod console;
mod events;
mod key_times;
mod pads;
mod raw_events;
mod screen;
mod speaker;
pub(crate) mod terminal;
mod video;
mod wait;
mod waker;
mod window;
mod window_options;
pub(crate) mod wine;

pub use clock::now;
pub use speaker::Speaker;
pub use video::NoDisplayError;
pub use waker::Waker;
pub use window::Window;
pub use window_options::WindowOptions;
