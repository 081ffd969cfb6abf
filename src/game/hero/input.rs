//! How the hero's components read the player's input.

use super::SharedHero;
use crate::engine::actor::{Command, Siblings};
use crate::engine::components::InputComponent;

/// The command in the hero's [`InputComponent`]. A hero who has won or died obeys none.
pub fn command(hero: &SharedHero, siblings: &mut Siblings<'_>) -> Command {
    match siblings.get::<InputComponent>() {
        Some(input) if hero.is_playing() => input.command,
        _ => Command::default(),
    }
}
