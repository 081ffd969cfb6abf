//! Private parts that the benchmarks, the fuzzer and the README's pictures need. They may change in any release.

pub use crate::content::formats::game_file::check_game_file;
pub use crate::content::library::folders::Folders;
pub use crate::content::library::songs::check as check_song;
pub use crate::engine::audio::stream::{Cue, Repeat};
pub use crate::engine::audio::synth::SampleBank;
pub use crate::engine::render::raster::Canvas;
pub use crate::game::app::level::LevelScene;
pub use crate::game::app::rhythm::{play as song_scene, song_select as song_list_scene};
pub use crate::game::app::title::scene as title_scene;
pub use crate::game::app::{App, PlayOptions, Scene, Services};
