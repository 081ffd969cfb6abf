//! The engine as another game uses it: the main loop, the ready-made game, the example and its tutorial.

mod main_loop;
mod player;
mod side_scroller;
mod world_game;
