//! A simulated audio device and the game's handle on it, on a clock that the test moves.

use std::time::{Duration, Instant};

use tilebeat::audio::{self, Mixer, Sound, Volumes};
use tilebeat::base::{Micros, Random};
use tilebeat::model::sound::{SILENCE, Stereo, Track, Voices};

use super::measure::RATE;

/// The frames that the device asks for in each callback.
pub const BUFFER_FRAMES: usize = 480;
/// The time from one frame of the game to the next.
pub const FRAME_TIME: Micros = Micros(16_667);

pub struct FakeDevice {
    pub sound: Sound,
    pub mixer: Mixer,
    pub now: Micros,
    /// The device's seconds for each of the system's. `None` while it is unplugged.
    pub speed: Option<f64>,
    /// When the next callback is due, in microseconds.
    pub next_callback: f64,
    /// Whether a callback waits for the song's worker, since this clock runs faster than real time.
    pub waits_for_worker: bool,
    /// All that was played since it was last cleared.
    pub heard: Vec<Stereo>,
    /// The moment at which `heard[0]` left the speaker, in microseconds.
    heard_from: f64,
    /// The most that a callback is late, in microseconds.
    max_lateness: u32,
    /// How late the next callback is.
    lateness: u32,
    random: Random,
}

impl FakeDevice {
    /// A device that runs at the system's speed and is never late.
    pub fn perfect() -> Self {
        Self::new(1.0, 0)
    }

    /// A device that has been running for a moment.
    pub fn new(speed: f64, max_lateness: u32) -> Self {
        let (mut sound, mixer) = audio::channel();
        sound.set_volumes(Volumes {
            music: 1.0,
            effects: 1.0,
        });
        let now = Micros::from_millis(1_000_000);
        let mut device = Self {
            sound,
            mixer,
            now,
            speed: Some(speed),
            next_callback: now.0 as f64,
            waits_for_worker: true,
            heard: Vec::new(),
            heard_from: 0.0,
            max_lateness,
            lateness: 0,
            random: Random::new(1),
        };
        device.run(0.5);
        device.heard.clear();
        device
    }

    /// Plays `track` as a song, from its start and at its own speed.
    pub fn play_song(&mut self, track: &Track) {
        self.sound.play_song(track, Micros::ZERO, 1.0, self.now);
    }

    pub fn play_music(&mut self, track: &Track, voices: Voices) {
        self.sound.play_music(track, voices, self.now);
    }

    pub fn song_time(&self) -> Micros {
        self.sound.song_time(self.now)
    }

    /// The moment at which the sound `seconds` into [`Self::heard`] left the speaker.
    pub fn moment_of(&self, seconds: f64) -> Micros {
        Micros((self.heard_from + seconds * 1e6 / self.speed.unwrap()) as i64)
    }

    pub fn run(&mut self, seconds: f64) {
        let end = self.now + Micros::from_seconds(seconds);
        while self.now < end {
            self.run_frame();
        }
    }

    /// Runs one frame of the game, with the callbacks that come in it.
    pub fn run_frame(&mut self) {
        self.now += FRAME_TIME;
        if let Some(speed) = self.speed {
            let period = BUFFER_FRAMES as f64 / RATE * 1e6 / speed;
            while self.callback_time() <= self.now {
                self.call_back(period);
            }
        } else {
            self.mixer.idle();
            self.next_callback = self.now.0 as f64;
        }
        self.sound.update(self.now);
    }

    fn callback_time(&self) -> Micros {
        Micros(self.next_callback as i64 + i64::from(self.lateness))
    }

    fn call_back(&mut self, period: f64) {
        if self.heard.is_empty() {
            self.heard_from = self.next_callback + period;
        }
        if self.waits_for_worker {
            self.wait_for_worker();
        }
        let mut buffer = [SILENCE; BUFFER_FRAMES];
        self.mixer.fill(&mut buffer, self.callback_time());
        self.heard.extend_from_slice(&buffer);

        self.next_callback += period;
        // The next one is mostly prompt and sometimes very late, but never comes before this one.
        let lateness = (self.random.rand_float().powi(4) * self.max_lateness as f32) as u32;
        self.lateness = lateness.max(self.lateness.saturating_sub(period as u32));
    }

    fn wait_for_worker(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !self.mixer.is_ready(BUFFER_FRAMES) {
            assert!(Instant::now() < deadline, "the worker never delivered");
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
