//! A small 2D game engine on SDL2, and the game that is built on it, which plays Tiled and CSV levels and rhythm
//! charts.
//!
//! This page teaches the engine. `docs/tutorial.md` goes on to build a whole game, `examples/side_scroller.rs`.
//! All the names below come from the [`prelude`].
//!
//! # Actors and components
//!
//! Everything in a game is an [`Actor`](actor::Actor) in a [`World`](actor::World). An actor is only a position, a
//! scale and a rotation. What it does and how it looks come from its *components*, and [`components`] has
//! ready-made ones. You list them in a [`Blueprint`](actor::Blueprint), and spawn that.
//!
//! The world advances in *ticks* of a sixtieth of a second. All the input of one tick is one
//! [`Command`](actor::Command), so the same commands always give the same game.
//!
//! ```
//! use tilebeat::prelude::*;
//!
//! let mut ship = Blueprint::at(vec2(0.0, 0.0));
//! ship.add(InputComponent::steering(120.0)); // Turns the keys into a velocity, in pixels a second.
//! ship.add(MoveComponent::default()); // Moves the actor by that velocity.
//!
//! let mut world = World::default();
//! let ship = world.spawn(&ship);
//!
//! let right = Command::holding(Buttons::RIGHT, Buttons::empty());
//! world.update(right, &mut ());
//! assert_eq!(world.actor(ship).unwrap().position.round(), vec2(2.0, 0.0));
//! ```
//!
//! # A component of your own
//!
//! Any `Clone` type can implement [`Component`](actor::Component). On each tick it is handed a [`Cx`](actor::Cx),
//! which has its actor, that actor's other components, and state of your own that all components share.
//!
//! ```
//! use tilebeat::prelude::*;
//!
//! struct Score(u32);
//!
//! /// Removes its actor after some ticks, and scores a point.
//! #[derive(Clone)]
//! struct Fuse {
//!     ticks_left: u32,
//! }
//!
//! impl Component for Fuse {
//!     fn update(&mut self, cx: &mut Cx<'_>) {
//!         self.ticks_left -= 1;
//!         if self.ticks_left == 0 {
//!             cx.actor.state = State::Dead;
//!             cx.shared.downcast_mut::<Score>().unwrap().0 += 1;
//!         }
//!     }
//! }
//!
//! let mut world = World::default();
//! let rocket = world.spawn(Blueprint::at(Vec2::ZERO).add(Fuse { ticks_left: 3 }));
//! let mut score = Score(0);
//! for _ in 0..3 {
//!     world.update(Command::default(), &mut score);
//! }
//! assert!(world.actor(rocket).is_none());
//! assert_eq!(score.0, 1);
//! ```
//!
//! # A window
//!
//! The main loop runs anything that implements [`Game`](main_loop::Game): it passes on events, updates the game, and
//! has it draw. [`WorldGame`](main_loop::WorldGame) is a game that you need not write. It turns keys into commands,
//! ticks a world, and draws it through a camera.
//!
//! ```no_run
//! use tilebeat::prelude::*;
//!
//! fn main() -> Result<()> {
//!     let map = TileMapComponent::load("level.csv")?;
//!     let picture = load_picture("player.png")?;
//!
//!     let mut player = Blueprint::at(vec2(64.0, 64.0));
//!     player.add(SpriteComponent::new(&picture, picture.bounds()));
//!     player.add(InputComponent::steering(120.0));
//!     player.add(MoveComponent::default());
//!
//!     let mut world = World::default();
//!     world.spawn(Blueprint::at(Vec2::ZERO).add(map));
//!     let player = world.spawn(&player);
//!
//!     let mut game = WorldGame::new(world);
//!     game.camera.target = Some(player);
//!     run_in_window("My game", &mut game)
//! }
//! ```
//!
//! # Frames, and tests with no window
//!
//! A game draws by adding rectangles, called quads, to a [`Frame`](render::Frame).
//! [`rasterise`](render::rasterise) turns a frame into a picture, so a test can look at pixels with no window.
//!
//! ```
//! use std::sync::Arc;
//! use tilebeat::prelude::*;
//!
//! let red = Color::hex(0xff0000);
//! let square = Arc::new(Picture::from_fn(ivec2(8, 8), |_| red));
//! let mut world = World::default();
//! world.spawn(Blueprint::at(vec2(20.0, 10.0)).add(SpriteComponent::new(&square, square.bounds())));
//!
//! let mut frame = Frame::new(ivec2(384, 216));
//! WorldGame::new(world).draw(&mut frame);
//! assert_eq!(rasterise(&frame).pixel(20, 10), square.pixel(0, 0));
//! ```
//!
//! # Where to look next
//!
//! | For | see |
//! | --- | --- |
//! | actors, and the order in which components update and draw | [`actor`], [`components`] |
//! | a game with its own screens, frame rate or sound | [`main_loop`], [`input`], [`audio`], [`platform`] |
//! | walls, slopes and overlap queries | [`physics`] |
//! | cameras, maps and text on screen | [`render`] |
//! | maps, pictures and charts as data, and their files | [`model`], [`formats`], [`library`] |
//! | vectors, rectangles, colours, time and errors | [`base`] |
//! | a new kind of object in tilebeat's own levels | [`game::classes`], and `examples/firefly.rs` |

#![cfg_attr(not(test), warn(unreachable_pub))]

pub mod base;
mod content;
mod engine;
pub mod game;
#[doc(hidden)]
pub mod internals;
pub mod prelude;
mod tools;

pub use content::{formats, library, model};
pub use engine::{actor, audio, components, input, main_loop, physics, platform, render};
pub use tools::{cli, import, solver};

// The tests name the library as its users do.
#[cfg(test)]
extern crate self as tilebeat;

#[cfg(test)]
#[path = "../tests/suite/mod.rs"]
mod suite;
