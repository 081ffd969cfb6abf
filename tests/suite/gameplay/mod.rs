//! Actors, components, the hero and the object classes.

mod actors;
mod bad_values;
mod beat;
mod busy_map;
mod classes;
mod components;
mod custom_classes;
mod drawing;
mod enemies;
mod feel;
mod floors;
mod from_above;
mod hero;
mod hero_moves;
mod keys;
mod manual;
mod player;
mod sleeping;
mod test_map;
mod walls;
mod wiring;
