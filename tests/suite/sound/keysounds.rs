//! The keysounds of an `.osu`: what is read, and what is heard.

use std::f32::consts::TAU;
use std::mem;

use tilebeat::audio::Sound;
use tilebeat::base::Micros;
use tilebeat::formats::chart;
use tilebeat::game::app::{PlayOptions, rhythm};
use tilebeat::game::rhythm::SongStyle;
use tilebeat::library::GameFiles;
use tilebeat::model::input::Key;

use super::device::FakeDevice;
use super::measure::{RATE, loudest_frequency, peak, tail};
use super::tracks::wav;
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, assert_contains};

/// A bed from 0.25 s, and notes at 1 s and 2 s. The second is first in the file, and has its timing point's volume.
const CHART: &str = "osu file format v14
[General]
AudioFilename: virtual
Mode: 3
[Difficulty]
CircleSize:4
[Events]
Sample,250,0,\"Bed, low.ogg\",80
[TimingPoints]
0,500,4,1,0,100,1,0
1500,-100,4,1,0,50,0,0
[HitObjects]
192,192,2000,128,0,2400:0:0:0:0:keys\\two.wav
64,192,1000,1,0,0:0:0:100:a.wav
";

/// Four tenths of a second of a sine wave, at a sample rate that is not the mixer's.
fn tone(hertz: f32) -> Vec<u8> {
    let wave = |frame: u16| 0.2 * (f32::from(frame) * TAU * hertz / 22_050.0).sin();
    let samples: Vec<f32> = (0..8820).map(wave).collect();
    wav(22_050, 1, &samples)
}

fn song() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.osu", CHART);
    sandbox.write("bed, low.wav", tone(220.0));
    sandbox.write("a.wav", tone(440.0));
    sandbox.write("keys/two.wav", tone(660.0));
    sandbox
}

/// A song's scene that is heard through a device.
struct HeardPlay {
    rig: Rig,
    device: FakeDevice,
}

impl HeardPlay {
    fn new(sandbox: &Sandbox, options: PlayOptions) -> Self {
        let mut device = FakeDevice::perfect();
        let rig = Rig::new(sandbox, |services| {
            services.sound = mem::replace(&mut device.sound, Sound::silent());
            services.now = device.now;
            rhythm::play(&sandbox.path("a.osu"), &options, services).unwrap()
        });
        Self { rig, device }
    }

    /// Plays on to a time of the song. Returns the peak and the pitch of the last tenth of a second.
    fn listen_until(&mut self, seconds: f64) -> (f32, f64) {
        let give_up = self.rig.now + Micros::from_millis(10_000);
        while self.rig.song_time() < seconds {
            assert!(self.rig.now < give_up, "the song has stopped");
            self.run_frame();
        }
        self.last_heard()
    }

    fn run_frame(&mut self) {
        self.device.run_frame();
        self.rig.step(self.device.now - self.rig.now);
    }

    fn last_heard(&self) -> (f32, f64) {
        let last = tail(&self.device.heard, RATE as usize / 10);
        let pitches = (10..80).map(|tens| f64::from(tens * 10));
        (peak(last), loudest_frequency(last, pitches))
    }

    #[track_caller]
    fn assert_hears(&mut self, seconds: f64, hertz: f64) -> f32 {
        let (level, pitch) = self.listen_until(seconds);
        assert!(
            level > 0.02 && (pitch - hertz).abs() < 15.0,
            "{level} at {pitch} Hz"
        );
        level
    }
}

#[test]
fn a_keysound_is_heard_at_its_press_and_not_without_one() {
    let sandbox = song();
    let mut play = HeardPlay::new(&sandbox, PlayOptions::default());
    assert_eq!(play.listen_until(0.2).0, 0.0);
    play.assert_hears(0.5, 220.0);
    assert_eq!(play.listen_until(1.2).0, 0.0);
    play.rig.send_key(Key::Z, true);
    play.assert_hears(1.35, 440.0);

    play.rig.send_key(Key::ESCAPE, true);
    for _ in 0..40 {
        play.run_frame();
    }
    assert!(play.last_heard().0 < 0.001);
}

#[test]
fn autoplay_and_a_run_play_every_keysound_at_its_volume() {
    let sandbox = song();
    for (autoplay, style) in [(true, SongStyle::Notes), (false, SongStyle::Run)] {
        let options = PlayOptions {
            autoplay,
            style,
            ..PlayOptions::default()
        };
        let mut play = HeardPlay::new(&sandbox, options);
        let bed = play.assert_hears(0.5, 220.0);
        let first = play.assert_hears(1.25, 440.0);
        let second = play.assert_hears(2.25, 660.0);
        assert!((bed / first - 0.8).abs() < 0.02, "{bed} and {first}");
        assert!((second / first - 0.5).abs() < 0.02, "{second} and {first}");
    }
}

#[test]
fn a_press_with_a_keysound_allocates_nothing() {
    let sandbox = song();
    let mut play = HeardPlay::new(&sandbox, PlayOptions::default());
    play.rig.send_key(Key::Z, true);
    play.listen_until(1.9);
    play.device.heard.reserve(RATE as usize);
    let allocations = allocation_counter::measure(|| {
        play.rig.send_key(Key::X, true);
        while play.rig.song_time() < 2.2 {
            play.run_frame();
        }
    });
    assert_eq!(allocations.count_total, 0);
    play.assert_hears(2.2, 660.0);
}

#[test]
fn a_missing_keysound_is_named() {
    let sandbox = song();
    let check = || String::from_utf8(sandbox.run(&["check", "a.osu", "--json"]).stdout).unwrap();
    assert!(!check().contains("keysound") && !check().contains("click"));
    std::fs::remove_file(sandbox.path("keys/two.wav")).unwrap();
    assert_contains(&check(), "two.wav' is silent: the file is missing");

    sandbox.write("a.wav", "no sound");
    let played = sandbox.run(&["play", "a.osu", "--headless", "--autoplay"]);
    assert!(played.status.success());
    assert_contains(
        &String::from_utf8_lossy(&played.stderr),
        "and 1 more are silent",
    );
}

#[test]
fn a_sample_that_cannot_be_read_is_skipped_with_a_warning() {
    let sandbox = song();
    sandbox.write("a.osu", CHART.replace("Sample,250", "Sample,soon"));
    let song = chart::read(&GameFiles::new([]), &sandbox.path("a.osu")).unwrap();
    assert_contains(&song.diagnostics[0].message, "a sample's time");
    assert_eq!(song.charts[0].keysounds.as_ref().unwrap().background, []);
}
