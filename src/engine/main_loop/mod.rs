//! The main loop: it waits for input, updates a [`Game`], and draws it.
//!
//! [`run_in_window`] runs a game in a window, and [`MainLoop`] does the same with sound and more options.
//! [`run_headless`] runs it with no window, as fast as it goes. [`WorldGame`] is a ready-made game of one world.

mod follow_camera;
mod frame_times;
mod game;
mod headless;
mod pacing;
mod presenter;
mod windowed;
mod world_game;

pub use follow_camera::FollowCamera;
pub use frame_times::FrameTimes;
pub use game::{Game, Pace, WindowMode};
pub use headless::run_headless;
pub use windowed::{LoopOptions, MainLoop, run_in_window};
pub use world_game::WorldGame;
