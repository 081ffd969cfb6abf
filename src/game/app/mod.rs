//! The whole program, with or without a window: a stack of scenes, and the services that they use.

mod current_game;
mod input_queue;
mod jobs;
pub(crate) mod level;
mod level_list;
mod music;
mod options;
mod play_options;
mod program;
pub(crate) mod rhythm;
mod save_versions;
mod scene;
mod scene_stack;
mod services;
mod story;
pub(crate) mod title;

pub(crate) use jobs::{Job, Jobs};
pub use play_options::PlayOptions;
pub(crate) use play_options::{ActorReport, PlayReport};
pub use program::App;
pub use scene::Scene;
pub(crate) use scene::{Next, SceneExit};
pub use services::Services;
