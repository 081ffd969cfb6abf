//! Actors, the world that holds them and the trait that components implement.
//!
//! An [`Actor`] is only a place and a state; all that it does comes from its components. The [`World`] keeps
//! each type of component in a column of its own. On a tick, columns update by [`Component::ORDER`], and the
//! rows of a column in the order in which their actors were spawned.
//!
//! ```
//! use tilebeat::actor::{Blueprint, Command, Component, Cx, World};
//! use tilebeat::base::vec2;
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

mod blueprint;
mod column;
mod command;
mod component;
mod stage;
mod state;
mod world;

pub use blueprint::Blueprint;
pub use column::Siblings;
pub use command::{Buttons, Command};
pub use component::{Component, Cx, DrawContext, draw_order, update_order};
pub use stage::Stage;
pub use state::{Actor, ActorId, State};
pub use world::World;
