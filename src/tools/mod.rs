//! What works on the game from outside: map import, the solver and the command line.

pub mod cli;
pub mod import;
pub mod solver;
