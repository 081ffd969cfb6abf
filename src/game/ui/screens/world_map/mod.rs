//! The world map: the story's stops along a road, on which the hero walks.

mod bars;
mod layout;
mod screen;
mod sleep;
mod walker;

pub(crate) use bars::MapView;
pub(crate) use screen::{WorldMapRequest, WorldMapScreen};
