//! Plays a game with no window, on a clock of its own.

use tilebeat::base::{Micros, Vec2, ivec2};
use tilebeat::main_loop::{Game, WorldGame};
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::model::picture::Picture;
use tilebeat::render::{Frame, rasterise};

/// A real clock does not start at zero.
const START: Micros = Micros(123_456_789);

pub struct Player {
    pub game: WorldGame,
    pub now: Micros,
    pub frame_period: Micros,
}

impl Player {
    pub fn new(mut game: WorldGame) -> Self {
        game.update(START);
        Self {
            game,
            now: START,
            frame_period: Micros::from_millis(10),
        }
    }

    /// Lets time pass. The game is updated once in each whole frame.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.now + Micros::from_seconds(seconds);
        while self.now + self.frame_period <= end {
            self.now += self.frame_period;
            self.game.update(self.now);
        }
        self.now = end;
    }

    pub fn key(&mut self, key: Key, down: bool) {
        let time = self.now;
        self.game
            .handle(InputEvent::Key(KeyEvent { time, key, down }));
    }

    pub fn hold(&mut self, key: Key, seconds: f64) {
        self.key(key, true);
        self.wait(seconds);
        self.key(key, false);
    }

    /// Where the actor is that the camera follows.
    pub fn position(&self) -> Vec2 {
        let id = self.game.camera.target.unwrap();
        self.game.world.actor(id).unwrap().position
    }

    /// What the game shows in a window that has one pixel for each map pixel.
    pub fn screenshot(&mut self) -> Picture {
        let mut frame = Frame::new(ivec2(384, 216));
        self.game.draw(&mut frame);
        rasterise(&frame)
    }
}
