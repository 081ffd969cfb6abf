//! A ready-made [`Game`] that runs one [`World`]: a fixed time step, with interpolated frames.

use std::any::Any;

use super::{FollowCamera, Game};
use crate::base::{Color, Micros, TICK_SECONDS};
use crate::content::model::input::{InputEvent, Key};
use crate::engine::actor::{DrawContext, World};
use crate::engine::input::{Bindings, Keyboard};
use crate::engine::render::Frame;

/// Of a longer gap between updates, the rest is skipped. Otherwise a slow machine would fall ever further behind.
const MAX_CATCH_UP: Micros = Micros::from_millis(500);

/// Runs a [`World`] at 60 ticks a second, whatever the frame rate, with the keyboard and gamepads as its input.
///
/// Escape or closing the window ends it. Its clock starts at the first [`update`](Game::update), and one update runs
/// at most half a second of ticks.
pub struct WorldGame {
    /// The actors.
    pub world: World,
    /// What the window shows of them.
    pub camera: FollowCamera,
    /// Which keys press which buttons of the [`Command`](crate::engine::actor::Command).
    pub bindings: Bindings,
    /// The colour behind everything.
    pub background: Color,
    /// State of your own, such as a score. Components reach it as [`Cx::shared`](crate::engine::actor::Cx::shared).
    pub shared: Box<dyn Any>,
    keyboard: Keyboard,
    /// The latest time that the main loop has given, on its own clock.
    last_update: Option<Micros>,
    /// How long the game has run.
    time: Micros,
    ticks: u64,
    has_quit: bool,
}

impl WorldGame {
    /// A game of `world`, with the default keys and a camera that stands still.
    pub fn new(world: World) -> Self {
        Self {
            world,
            camera: FollowCamera::default(),
            bindings: Bindings::default(),
            background: Color::BLACK,
            shared: Box::new(()),
            keyboard: Keyboard::default(),
            last_update: None,
            time: Micros::ZERO,
            ticks: 0,
            has_quit: false,
        }
    }

    /// The fraction of a tick that has passed since the last one.
    fn progress(&self) -> f32 {
        let since_tick = self.time - Micros::from_ticks(self.ticks);
        since_tick.seconds() as f32 / TICK_SECONDS
    }
}

impl Game for WorldGame {
    fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Quit => self.has_quit = true,
            InputEvent::Key(event) if event.key == Key::ESCAPE && event.down => {
                self.has_quit = true
            }
            InputEvent::Key(event) => {
                // The ticks before the key run first, so that it counts for the same tick at any frame rate.
                self.update(event.time);
                self.keyboard.key(event, &self.bindings);
            }
            _ => {}
        }
    }

    fn update(&mut self, now: Micros) {
        let last_update = self.last_update.unwrap_or(now);
        // A key may be older than the last frame, and time must not run backwards for it.
        let now = now.max(last_update);
        self.last_update = Some(now);
        self.time += (now - last_update).min(MAX_CATCH_UP);
        while self.ticks < self.time.ticks() {
            let command = self.keyboard.next_command();
            self.world.update(command, self.shared.as_mut());
            self.ticks += 1;
        }
        self.camera.follow(&self.world, self.progress());
    }

    fn draw(&mut self, frame: &mut Frame) {
        let camera = self.camera.for_window(frame.size);
        camera.apply_to(frame);
        frame.background = self.background;
        let progress = self.progress();
        self.world.draw(&mut DrawContext {
            frame,
            camera,
            time: self.time,
            progress,
            by_depth: false,
        });
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }
}
