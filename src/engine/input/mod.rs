//! Turns key events into one [`Command`](crate::engine::actor::Command) for each tick.
//!
//! [`Bindings`] say which keys stand for each [`Action`], and a [`Keyboard`] gathers the events between two ticks.

mod action;
mod bindings;
mod keyboard;

pub use action::Action;
pub use bindings::Bindings;
pub use keyboard::Keyboard;
