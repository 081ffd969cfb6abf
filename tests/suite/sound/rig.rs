//! A game and an audio device on a clock that the test moves.

use std::time::{Duration, Instant};

use tilebeat::audio::{self, Mixer, Sound, Volumes};
use tilebeat::base::{Micros, Random};
use tilebeat::model::sound::Stereo;

use super::signal::RATE;

pub const BUFFER: usize = 480;
pub const FRAME: Micros = Micros(16_667);

pub struct Rig {
    pub sound: Sound,
    pub mixer: Mixer,
    pub now: Micros,
    /// The device's seconds for each of the system's; none while there is no device.
    pub speed: Option<f64>,
    /// The most that a callback is late, in microseconds.
    pub jitter: u32,
    /// When the next callback is due, in microseconds.
    pub due: f64,
    /// Whether a callback waits for the song's worker, as it need not in real time.
    pub patient: bool,
    /// All that was played since it was last cleared.
    pub heard: Vec<Stereo>,
    /// The moment at which `heard[0]` left the speaker.
    heard_from: f64,
    late: u32,
    random: Random,
}

impl Rig {
    /// A device that has been running for a moment.
    pub fn new(speed: f64, jitter: u32) -> Self {
        let (mut sound, mixer) = audio::channel();
        sound.set_volumes(Volumes {
            music: 1.0,
            effects: 1.0,
        });
        let (now, random) = (Micros::from_millis(1_000_000), Random::new(1));
        let (speed, due, heard) = (Some(speed), now.0 as f64, Vec::new());
        let mut rig = Self {
            sound,
            mixer,
            now,
            speed,
            jitter,
            due,
            patient: true,
            heard,
            heard_from: 0.0,
            late: 0,
            random,
        };
        rig.run(0.5);
        rig.heard.clear();
        rig
    }

    /// One frame of the game, with the callbacks that come in it.
    pub fn frame(&mut self) {
        self.now += FRAME;
        match self.speed {
            Some(speed) => self.call_back(BUFFER as f64 / RATE * 1e6 / speed),
            None => {
                self.mixer.idle();
                self.due = self.now.0 as f64;
            }
        }
        self.sound.update(self.now);
    }

    fn call_back(&mut self, period: f64) {
        while self.due as i64 + i64::from(self.late) <= self.now.0 {
            if self.heard.is_empty() {
                self.heard_from = self.due + period;
            }
            if self.patient {
                self.wait_for(BUFFER);
            }
            let mut buffer = [[0.0; 2]; BUFFER];
            self.mixer
                .fill(&mut buffer, Micros(self.due as i64 + i64::from(self.late)));
            self.heard.extend_from_slice(&buffer);
            self.due += period;
            // Mostly prompt and sometimes very late, but never before the callback that came before it.
            let late = (self.random.rand_float().powi(4) * self.jitter as f32) as u32;
            self.late = late.max(self.late.saturating_sub(period as u32));
        }
    }

    pub fn wait_for(&mut self, frames: usize) {
        let start = Instant::now();
        while !self.mixer.is_ready(frames) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "the worker never delivered"
            );
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn run(&mut self, seconds: f64) {
        let end = self.now + Micros::from_seconds(seconds);
        while self.now < end {
            self.frame();
        }
    }

    pub fn song_time(&self) -> Micros {
        self.sound.song_time(self.now)
    }

    /// The moment at which the sound `seconds` into [`Self::heard`] left the speaker.
    pub fn moment_of(&self, seconds: f64) -> Micros {
        Micros((self.heard_from + seconds * 1e6 / self.speed.unwrap()) as i64)
    }
}
