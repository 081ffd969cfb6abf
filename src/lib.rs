//! A 2D tile game that plays any Tiled or CSV level and any rhythm chart.

pub mod base;
mod content;
mod engine;
pub mod game;
mod tools;

pub use content::{formats, library, model};
pub use engine::{actor, audio, components, input, main_loop, physics, platform, render};
pub use tools::{cli, import, solver};
