//! The state and the vocabulary that all actors of a level share. Start with [`Play`].

mod beat;
mod event;
mod fixture;
mod play;
mod tally;
mod view;

pub(super) use beat::{BeatCycle, pulse};
pub use event::Event;
pub use fixture::{Destination, Fixture, FixtureKind, Hop, Lock, Walker};
pub use play::Play;
pub use tally::{Outcome, Tally};
pub use view::View;
