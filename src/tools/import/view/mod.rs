//! Decides whether a map is seen from the side or from above.

mod choice;
mod clue;
mod name_clues;
mod shape_clues;
mod side_profile;
mod things;

pub(crate) use choice::{ViewChoice, choose_view};
