//! The blitter, maps as Tiled draws them, `render`, and the window.

mod blitter;
mod camera;
mod devices;
mod draw_list;
mod export;
mod gamepads;
mod grids;
mod hostile;
mod layers;
mod letters;
mod objects;
mod own_window;
mod random_maps;
mod renderer;
mod tiles;
mod tmx;
mod window;
