//! The names that a small game needs, for `use tilebeat::prelude::*`.

/// The result of something that may fail in any way. If `main` returns its error, that prints as a plain message.
#[doc(no_inline)]
pub use anyhow::Result;

pub use crate::base::{
    Color, IVec2, Micros, PixelRect, Rect, TICK_SECONDS, TICKS_PER_SECOND, Vec2, ivec2, vec2,
};
pub use crate::content::library::load_picture;
pub use crate::content::model::input::{InputEvent, Key, KeyEvent};
pub use crate::content::model::picture::Picture;
pub use crate::content::model::sprites::{Clip, SpriteSheet};
pub use crate::engine::actor::{
    Actor, ActorId, Blueprint, Buttons, Command, Component, Cx, DrawContext, State, World,
    draw_order, update_order,
};
pub use crate::engine::components::{
    AnimSpriteComponent, BGSpriteComponent, CollisionComponent, Gait, InputComponent, Look,
    MoveComponent, SpriteComponent, TileMapComponent,
};
pub use crate::engine::main_loop::{Game, WorldGame, run_headless, run_in_window};
pub use crate::engine::render::{Frame, Quad, rasterise};
