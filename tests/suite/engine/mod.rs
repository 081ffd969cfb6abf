//! The engine as another game uses it: the ready-made game, the example built on it, and its tutorial.

mod player;
mod side_scroller;
mod world_game;
