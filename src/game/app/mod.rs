//! One frame of the whole program, with or without a window.

mod inbox;
mod jobs;
pub mod level;
mod level_list;
mod music;
mod options;
mod program;
pub mod rhythm;
mod scene;
mod services;
mod story;
pub mod title;

pub use jobs::{Job, Jobs};
pub use music::TITLE_THEME;
pub use program::App;
pub use scene::{Next, PlayOptions, PlayReport, Scene, SceneExit};
pub use services::Services;
