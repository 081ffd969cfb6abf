//! The trait that gives an actor behaviour and looks, and what its methods are handed.

use std::any::Any;

use super::{Actor, ActorId, Siblings, Stage};
use crate::base::{Micros, Rect};
use crate::engine::render::{Camera, Frame};

/// The usual values of [`Component::ORDER`]. Any number between them works too.
pub mod update_order {
    /// Things that follow a fixed path.
    pub const TRAVEL: i32 = 50;
    /// Platforms, doors and blocks take their places.
    pub const BLOCK: i32 = 100;
    /// The player and the enemies decide.
    pub const STEER: i32 = 200;
    /// Velocities move actors.
    pub const MOVE: i32 = 300;
    /// Walls stop them.
    pub const COLLIDE: i32 = 400;
    /// Things answer a touch.
    pub const REACT: i32 = 500;
    /// Looks catch up.
    pub const ANIMATE: i32 = 900;
}

/// The usual draw orders; lower is further back.
pub mod draw_order {
    /// The first layer behind the actors; each next layer is one higher.
    pub const BEHIND: i32 = -10_000;
    /// Doors, signs and the like.
    pub const PROP: i32 = 70;
    /// Coins and keys.
    pub const PICKUP: i32 = 80;
    /// Enemies.
    pub const ENEMY: i32 = 90;
    /// The hero; from above, all that is sorted by depth.
    pub const ACTOR: i32 = 100;
    /// Dust and sparks.
    pub const EFFECT: i32 = 200;
    /// The first layer in front of the actors.
    pub const FRONT: i32 = 10_000;
    /// Light and weather, over all layers.
    pub const AIR: i32 = 20_000;
}

/// One part of an actor. Any crate can implement it; its column is made when the first one is added.
pub trait Component: Clone + Send + Sync + 'static {
    /// When it updates within a tick; types of equal order go as they were first added.
    const ORDER: i32 = update_order::REACT;
    /// Whether it changes only how things look, so that a search for a way through a level may leave it out.
    const COSMETIC: bool = false;

    /// Runs once a tick while its actor is active.
    fn update(&mut self, _cx: &mut Cx<'_>) {}

    /// Its draw order, if it shows anything inside `view`.
    fn draw_order_in_view(&self, _actor: &Actor, _view: Rect) -> Option<i32> {
        None
    }

    /// Draws it. The actor's position lies between two ticks.
    fn draw(&self, _actor: &Actor, _scene: &mut DrawContext<'_>) {}
}

/// All that a component can reach while it updates. The fields can be borrowed apart.
pub struct Cx<'a> {
    /// The actor that it belongs to.
    pub actor: &'a mut Actor,
    /// That actor's components of other types.
    pub siblings: Siblings<'a>,
    /// The tick, the command, the terrain and other actors' boxes; new actors are asked for here.
    pub stage: &'a mut Stage,
    /// What the caller of [`World::update`](super::World::update) shares with all components.
    pub shared: &'a mut dyn Any,
}

impl Cx<'_> {
    /// The id of the actor that is being updated.
    pub fn id(&self) -> ActorId {
        self.stage.ids[self.siblings.owner as usize]
    }
}

/// Where components draw.
pub struct DrawContext<'a> {
    /// The frame to add quads to.
    pub frame: &'a mut Frame,
    /// Turns map pixels into the frame's.
    pub camera: Camera,
    /// The time that the frame shows.
    pub time: Micros,
    /// How far that time is through the last tick, from 0 to 1.
    pub progress: f32,
    /// Whether all at [`draw_order::ACTOR`] is sorted so that lower on the map is nearer.
    pub by_depth: bool,
}
