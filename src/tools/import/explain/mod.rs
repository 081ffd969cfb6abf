//! Tells the designer what was made of a map, and why.

mod reasons;
mod role_guesses;
mod unknown_classes;

pub(crate) use reasons::explain_roles;
pub(crate) use role_guesses::{nothing_solid_guess, role_guesses};
pub(crate) use unknown_classes::find_unknown_classes;
