//! The whole program, with or without a window: a stack of scenes, and the services that they use.

mod input_queue;
mod jobs;
pub mod level;
mod level_list;
mod music;
mod options;
mod play_options;
mod program;
pub mod rhythm;
mod save_versions;
mod scene;
mod scene_stack;
mod services;
mod story;
pub mod title;

pub use jobs::{Job, Jobs};
pub use play_options::{PlayOptions, PlayReport};
pub use program::App;
pub use scene::{Next, Scene, SceneExit};
pub use services::Services;
