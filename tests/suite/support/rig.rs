//! The whole app on a clock of the test's own, with saves in a sandbox.

use tilebeat::base::{Micros, ivec2};
use tilebeat::game::app::{App, PlayOptions, Scene, Services, rhythm};
use tilebeat::import;
use tilebeat::library::Folders;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::render::Frame;

use crate::support::Sandbox;

/// Slow, and in step with nothing.
const FRAME: Micros = Micros(41_003);

pub struct Rig {
    pub app: App,
    pub frame: Frame,
    pub now: Micros,
}

impl Rig {
    /// The sandbox's `charts` folder is the player's.
    pub fn new(sandbox: &Sandbox, scene: impl FnOnce(&mut Services) -> Box<dyn Scene>) -> Self {
        let folders = Folders::at(sandbox.path(""));
        let levels = import::level_source(folders.files());
        let mut services = Services::headless_with_saves(folders, levels).unwrap();
        let scene = scene(&mut services);
        let mut rig = Self {
            app: App::new(services, scene),
            frame: Frame::new(ivec2(1280, 720)),
            now: Micros::ZERO,
        };
        rig.step(Micros::ZERO);
        rig
    }

    pub fn playing(sandbox: &Sandbox, name: &str, options: PlayOptions) -> Self {
        Self::new(sandbox, |services| {
            rhythm::play(&sandbox.path(name), &options, services).unwrap()
        })
    }

    pub fn step(&mut self, by: Micros) {
        self.now += by;
        self.app.update(self.now);
        self.frame.reset(self.frame.size);
        self.app.draw(&mut self.frame);
    }

    pub fn wait(&mut self, seconds: f64) {
        let until = self.now + Micros::from_seconds(seconds);
        while self.now < until {
            self.step(FRAME);
        }
    }

    /// Presses each key in turn, as a player in a menu would.
    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            for down in [true, false] {
                self.app.handle(InputEvent::Key(KeyEvent {
                    time: self.now,
                    key,
                    down,
                }));
            }
            self.wait(0.3);
        }
    }

    /// Holds a key down, and waits a moment after it.
    pub fn hold(&mut self, key: Key, seconds: f64) {
        self.app.handle(InputEvent::Key(KeyEvent {
            time: self.now,
            key,
            down: true,
        }));
        self.wait(seconds);
        self.app.handle(InputEvent::Key(KeyEvent {
            time: self.now,
            key,
            down: false,
        }));
        self.wait(0.3);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|letter| self.app.handle(InputEvent::Text(letter)));
        self.wait(1.0);
    }

    pub fn song_time(&self) -> f64 {
        self.app.services.sound.song_time(self.now).seconds()
    }

    /// Moves `key` at a time on the song's clock, which falls between two frames.
    pub fn key_at(&mut self, seconds: f64, key: Key, down: bool) {
        let time = self.now + Micros::from_seconds(seconds - self.song_time());
        while self.now + FRAME < time {
            self.step(FRAME);
        }
        self.app
            .handle(InputEvent::Key(KeyEvent { time, key, down }));
        self.step(FRAME);
    }

    pub fn tap_at(&mut self, seconds: f64, key: Key) {
        self.key_at(seconds, key, true);
        self.key_at(seconds + 0.05, key, false);
    }

    pub fn state(&self) -> serde_json::Value {
        self.app.report().unwrap().state
    }

    /// Each note's offset in the play on screen.
    pub fn offsets(&self) -> Vec<Option<f64>> {
        self.state()["hits"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hit| hit["offset"].as_f64())
            .collect()
    }
}
