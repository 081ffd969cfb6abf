//! The whole app without a window, on a clock that the test moves, with its saves in a sandbox.

use std::sync::Arc;

use serde_json::Value;
use tilebeat::audio::Sound;
use tilebeat::base::{Micros, ivec2};
use tilebeat::game::app::{App, PlayOptions, Scene, Services, rhythm};
use tilebeat::import;
use tilebeat::library::Folders;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key, KeyEvent};
use tilebeat::render::Frame;

use crate::suite::support::Sandbox;

/// The time between frames. It is long, so that tests are quick, and no multiple of a tick or a beat.
const FRAME: Micros = Micros(41_003);
/// The wait after a key, which is long enough for a change of scene.
const SECONDS_AFTER_KEY: f64 = 0.3;

pub struct Rig {
    pub app: App,
    /// The last frame that was drawn.
    pub frame: Frame,
    pub now: Micros,
}

impl Rig {
    /// Starts with the scene that `make_scene` gives. The sandbox is the player's data and settings folder.
    pub fn new(
        sandbox: &Sandbox,
        make_scene: impl FnOnce(&mut Services) -> Box<dyn Scene>,
    ) -> Self {
        Self::with_folders(Folders::at(sandbox.path("")), make_scene)
    }

    /// Starts with the scene that `make_scene` gives, in the game that `folders` are for.
    pub fn with_folders(
        folders: Folders,
        make_scene: impl FnOnce(&mut Services) -> Box<dyn Scene>,
    ) -> Self {
        let levels = import::level_source(folders.files());
        let services = Services::headless_with_saves(folders, levels).unwrap();
        Self::with_services(services, make_scene)
    }

    /// Like [`Self::new`], but files are watched and jobs run on threads, as with a window.
    pub fn watching(
        sandbox: &Sandbox,
        make_scene: impl FnOnce(&mut Services) -> Box<dyn Scene>,
    ) -> Self {
        let folders = Folders::at(sandbox.path(""));
        let levels = import::level_source(folders.files());
        let services = Services::live(folders, levels, Sound::silent(), Arc::new(|| ())).unwrap();
        Self::with_services(services, make_scene)
    }

    fn with_services(
        mut services: Services,
        make_scene: impl FnOnce(&mut Services) -> Box<dyn Scene>,
    ) -> Self {
        let scene = make_scene(&mut services);
        let mut rig = Self {
            now: services.now,
            app: App::new(services, scene),
            frame: Frame::new(ivec2(1280, 720)),
        };
        rig.step(Micros::ZERO);
        rig
    }

    /// Starts by playing the chart in the sandbox's file `name`.
    pub fn playing(sandbox: &Sandbox, name: &str, options: PlayOptions) -> Self {
        Self::new(sandbox, |services| {
            rhythm::play(&sandbox.path(name), &options, services).unwrap()
        })
    }

    /// Moves the clock on, and runs one frame.
    pub fn step(&mut self, by: Micros) {
        self.now += by;
        self.app.update(self.now);
        self.frame.reset(self.frame.size);
        self.app.draw(&mut self.frame);
    }

    /// Runs frames for at least this long.
    pub fn wait(&mut self, seconds: f64) {
        let until = self.now + Micros::from_seconds(seconds);
        while self.now < until {
            self.step(FRAME);
        }
    }

    /// Moves a key now, and runs no frame.
    pub fn send_key(&mut self, key: Key, down: bool) {
        let time = self.now;
        self.app
            .handle(InputEvent::Key(KeyEvent { time, key, down }));
    }

    /// Presses and releases each key in turn, as a player in a menu would.
    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.hold(key, 0.0);
        }
    }

    /// Holds a key down, releases it, and waits a moment.
    pub fn hold(&mut self, key: Key, seconds: f64) {
        self.send_key(key, true);
        self.wait(seconds);
        self.send_key(key, false);
        self.wait(SECONDS_AFTER_KEY);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.app.handle(InputEvent::Text(letter));
        }
        self.wait(1.0);
    }

    /// The song's clock, in seconds.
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

    /// Presses `key` at a time on the song's clock, and releases it soon after.
    pub fn tap_at(&mut self, seconds: f64, key: Key) {
        self.key_at(seconds, key, true);
        self.key_at(seconds + 0.05, key, false);
    }

    /// What `--json` would print now.
    pub fn state(&self) -> Value {
        serde_json::to_value(self.app.report().unwrap()).unwrap()
    }

    /// Each note's offset in the song that is being played.
    pub fn offsets(&self) -> Vec<Option<f64>> {
        let state = self.state();
        let hits = state["hits"].as_array().unwrap();
        hits.iter().map(|hit| hit["offset"].as_f64()).collect()
    }
}
