//! Finds where the hero starts: where somebody says, moved if that is not safe, or else a place of our choosing.

mod disjoint_sets;
mod finder;
mod landing;
mod request;
mod side_search;
mod space;
mod top_search;

pub(crate) use finder::{HeroStart, StartSource, emergency_start, find_start};
pub(crate) use side_search::nearest_foothold;
pub(crate) use space::StartSpace;
