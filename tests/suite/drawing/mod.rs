//! The blitter, maps as Tiled draws them, `render`, and the window.

mod blitter;
mod camera;
mod devices;
mod draw_list;
mod export;
mod grids;
mod hostile;
mod layers;
mod letters;
mod objects;
mod random_maps;
mod renderer;
mod tiles;
mod tmx;
mod window;
