//! Actors, the world that holds them, and the trait that components implement.
//!
//! An [`Actor`] is only a position and a state. All that it does comes from its components. The [`World`] keeps
//! each type of component in an array of its own, called a column. On a tick, the columns update in the order of
//! [`Component::ORDER`], and the components of one column in the order in which their actors were spawned.
//! In a large world, [`World::let_idle_actors_sleep`] makes the actors that only wait cost nothing.
//!
//! ```
//! use tilebeat::prelude::*;
//!
//! #[derive(Clone)]
//! struct Drift;
//!
//! impl Component for Drift {
//!     fn update(&mut self, cx: &mut Cx<'_>) {
//!         cx.actor.position.x += 2.0;
//!     }
//! }
//!
//! let mut world = World::default();
//! let leaf = world.spawn(Blueprint::at(vec2(10.0, 0.0)).add(Drift));
//! world.update(Command::default(), &mut ());
//! assert_eq!(world.actor(leaf).unwrap().position.x, 12.0);
//! ```

mod bit_set;
mod column;
mod command;
mod component;
mod draw_context;
pub mod draw_order;
mod sleepers;
mod stage;
mod state;
pub mod update_order;
mod waking;
mod world;

pub use command::{Buttons, Command};
pub use component::{Blueprint, Component, Cx, Siblings};
pub use draw_context::DrawContext;
pub use stage::Stage;
pub use state::{Actor, ActorId, State};
pub use world::World;
