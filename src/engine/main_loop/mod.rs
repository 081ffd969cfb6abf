//! The main loop: it waits for input, updates a [`Game`], and draws it.
//!
//! [`MainLoop`] runs a game in a window, and [`run_headless`] runs the same game with no window, as fast as it goes.

mod drawing;
mod frame_times;
mod game;
mod headless;
mod pacing;
mod windowed;

pub use frame_times::FrameTimes;
pub use game::{Game, Pace, WindowMode};
pub use headless::run_headless;
pub use windowed::{LoopOptions, MainLoop};
