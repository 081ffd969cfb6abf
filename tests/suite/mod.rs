//! Tests through the library, the command line and the real window.
//!
//! They are compiled as a module of the library, so that nothing has to be public only to be tested.

mod charts;
mod drawing;
mod engine;
mod gameplay;
mod levels;
mod maps;
mod shell;
mod shipped;
mod sound;
mod sprites;
mod support;
