//! Tests through the library, the command line and the real window. They share one binary, which links once.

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
