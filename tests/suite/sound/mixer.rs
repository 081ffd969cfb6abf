//! What comes out of the mixer for what the game asks.

use std::f32::consts::TAU;

use tilebeat::audio::Volumes;
use tilebeat::base::Micros;
use tilebeat::model::sound::{Effect, SILENCE, Stereo, Track, Voices};

use super::device::{BUFFER_FRAMES, FRAME_TIME, FakeDevice};
use super::measure::{
    RATE, assert_times, hertz_of, largest_step, left, left_minus_right, loudest_frequency, onsets,
    peak, pip_centers, right, tail,
};
use super::tracks::{PIPS_OGG, load, pip_times, score, wav};

/// The music with only its clock voice.
const CLOCK_ONLY: Voices = Voices::won(0);

/// A click every half second in the clock voice, and a tone in another.
fn metronome() -> Track {
    score(
        "part beat clock  click room 0
         part tune melody flute room 0
         beat | x x x x |
         tune | a4      |",
    )
}

/// Two seconds of a sine wave of 100 Hz.
fn hum(level: f32) -> Track {
    let wave = |frame: u32| level * (frame as f32 * TAU / 480.0).sin();
    let samples: Vec<f32> = (0..96_000).map(wave).collect();
    load("hum.wav", wav(48_000, 1, &samples)).unwrap()
}

/// The peak of the 10 ms that start `seconds` into `sound`.
fn peak_at(sound: &[Stereo], seconds: f64) -> f32 {
    peak(&sound[(seconds * RATE) as usize..][..480])
}

#[test]
fn scheduled_effects_fall_on_the_songs_own_frames() {
    let track = load("pips.ogg", PIPS_OGG).unwrap();
    for (start, rate) in [(-0.3, 1.0), (1.1, 1.0), (1.6, 0.5), (0.1, 2.0)] {
        let mut device = FakeDevice::new(1.0, 8000);
        let song_start = Micros::from_seconds(start);
        device.sound.play_song(&track, song_start, rate, device.now);
        let mut times = pip_times();
        times.retain(|&time| time > start);
        for &time in &times {
            device
                .sound
                .play_at(Effect::Tap, Micros::from_seconds(time));
        }
        device.run((3.1 - start) / rate);

        let taps = onsets(&right(&device.heard));
        let pips = pip_centers(&left_minus_right(&device.heard));
        assert_eq!(taps.len(), times.len());
        assert_times(&taps, &pips, 0.000_1, &format!("from {start} at {rate}"));
    }
}

#[test]
fn a_song_is_heard_from_its_first_frame() {
    let mut device = FakeDevice::new(1.0, 8000);
    device.play_song(&Track::clicks([Micros::ZERO, Micros::from_millis(300)]));
    device.run(0.6);
    let clicks = onsets(&left(&device.heard));
    assert_times(&clicks, &[clicks[0], clicks[0] + 0.3], 0.000_03, "clicks");
}

#[test]
fn a_song_is_where_it_should_be_when_a_device_comes_late() {
    let beats = (0..200).map(|beat| Micros::from_millis(beat * 500));
    let mut device = FakeDevice::perfect();
    device.speed = None;
    device.run(1.0);
    device.play_song(&Track::clicks(beats));
    device.run(60.1);
    device.speed = Some(1.0);
    device.run(1.2);

    let mut song_times = Vec::new();
    for onset in onsets(&left(&device.heard)) {
        song_times.push(device.sound.song_time(device.moment_of(onset)).seconds());
    }
    assert_times(&song_times, &[60.5, 61.0], 0.000_5, "clicks");
}

#[test]
fn pausing_cancels_what_was_scheduled_and_does_not_click() {
    let mut device = FakeDevice::perfect();
    let track = hum(0.5);
    device.play_song(&track);
    device
        .sound
        .play_at(Effect::Click, Micros::from_millis(500));
    device.run(0.3);
    let paused_at = device.song_time();
    device.sound.stop_song();
    device.run(0.5);
    assert_eq!(peak(tail(&device.heard, 20_000)), 0.0);

    device.sound.play_song(&track, paused_at, 1.0, device.now);
    device.run(0.3);
    device
        .sound
        .play_song(&track, Micros(1_002_500), 1.0, device.now);
    device.run(0.3);
    device.sound.set_volumes(Volumes {
        music: 0.0,
        effects: 1.0,
    });
    device.run(0.1);
    // The hum alone changes by 0.0065 a frame.
    assert!(largest_step(&device.heard) < 0.01);
    assert_eq!(peak(tail(&device.heard, 2000)), 0.0);
}

#[test]
fn nothing_clips() {
    let mut device = FakeDevice::perfect();
    device.play_song(&hum(3.0));
    for &effect in Effect::ALL {
        device.sound.play(effect);
    }
    device.run(0.5);
    assert!((0.9..1.0).contains(&peak(&device.heard)));
}

#[test]
fn the_limiter_leaves_quiet_sound_untouched() {
    let mut device = FakeDevice::perfect();
    device.play_song(&hum(0.8));
    device.run(0.5);
    assert!((peak(&device.heard) - 0.8).abs() < 1e-4);
}

#[test]
fn each_effect_is_heard_and_ends_in_silence() {
    let mut device = FakeDevice::perfect();
    for &effect in Effect::ALL {
        device.heard.clear();
        device.sound.play(effect);
        device.run(0.1);
        let level = peak(&device.heard);
        assert!((0.04..0.85).contains(&level), "{effect:?} peaks at {level}");

        while peak(tail(&device.heard, BUFFER_FRAMES)) > 0.0 {
            device.run(0.1);
        }
        let last_frame = device.heard.iter().rposition(|frame| frame[0] != 0.0);
        let ending = &device.heard[last_frame.unwrap() - 50..];
        assert!(peak(ending) < 0.002, "{effect:?} is cut off");
    }
}

#[test]
fn effects_are_in_the_songs_key_and_coins_climb() {
    let first_pitches = [
        ("C major", 84),
        ("G major", 79),
        ("D minor", 89),
        ("Bb", 82),
    ];
    for (key, first_pitch) in first_pitches {
        let silence = score(&format!("key {key}\npart a clock bell\na | . |"));
        let mut device = FakeDevice::perfect();
        device.play_music(&silence, Voices::ALL);
        for semitones in [0, 2, 4] {
            device.heard.clear();
            device.sound.play(Effect::Coin);
            device.run(0.6);
            let loudest = loudest_frequency(&device.heard[4000..8000], (66..102).map(hertz_of));
            assert_eq!(loudest, hertz_of(first_pitch + semitones), "{key}");
        }
    }
}

/// A level whose music is the clicks of the metronome.
struct LevelWithMusic {
    device: FakeDevice,
    time: Micros,
}

impl LevelWithMusic {
    fn new(mut device: FakeDevice) -> Self {
        device.play_music(&metronome(), CLOCK_ONLY);
        Self {
            device,
            time: Micros::ZERO,
        }
    }

    /// Plays on for `seconds`. Returns the furthest that one of the last clicks was from its beat, if any was heard.
    fn play(&mut self, speed: f64, seconds: f64) -> Option<f64> {
        let device = &mut self.device;
        for frames_left in (0..(seconds * 60.0) as u32).rev() {
            if frames_left == 100 {
                device.heard.clear();
            }
            device.sound.sync_music(self.time, speed, device.now);
            device.run_frame();
            self.time += FRAME_TIME.scaled(speed);
        }
        let mut clicks = onsets(&left(&device.heard));
        // The recording may start in the middle of a click.
        clicks.retain(|&onset| onset > 0.05);
        let errors = clicks.into_iter().map(|onset| {
            let age = device.now - device.moment_of(onset);
            let level_time = (self.time - age.scaled(speed)).seconds();
            let nearest_beat = (level_time * 2.0).round() / 2.0;
            (level_time - nearest_beat).abs()
        });
        errors.reduce(f64::max)
    }
}

#[test]
fn music_keeps_step_with_a_level() {
    // In 20 seconds this device runs 40 ms ahead.
    let mut level = LevelWithMusic::new(FakeDevice::new(1.002, 8000));
    assert!(level.play(1.0, 20.0).unwrap() < 0.008);
    assert_eq!(level.play(0.0, 2.0), None, "a pause is silent");
    assert!(level.play(0.7, 3.0).unwrap() < 0.008, "slowed down");
    level.time = Micros::from_millis(3210);
    assert!(level.play(0.7, 3.0).unwrap() < 0.008, "after a jump");
}

#[test]
fn music_jumps_when_a_device_is_too_slow_for_drift_correction() {
    let mut level = LevelWithMusic::new(FakeDevice::new(0.93, 0));
    for _ in 0..3 {
        assert!(level.play(1.0, 2.5).unwrap() < 0.15);
    }
}

#[test]
fn a_voice_joins_the_music_where_it_is() {
    let track = metronome();
    let mut device = FakeDevice::perfect();
    device.play_music(&track, CLOCK_ONLY);
    device.run(0.7);
    let first_click = onsets(&left(&device.heard))[0];
    device.play_music(&track, Voices::ALL);
    device.run(1.0);

    let before_joining = peak_at(&device.heard, first_click + 0.3);
    let after_joining = peak_at(&device.heard, first_click + 1.3);
    let on_the_beat = peak_at(&device.heard, first_click + 1.5);
    assert!(before_joining < 0.001);
    assert!(after_joining > 0.03);
    assert!(on_the_beat > 2.0 * after_joining, "the beat has moved");
}

#[test]
fn a_preview_fades_in_and_out_and_repeats() {
    let past_the_end = Micros::from_millis(60_000);
    let mut device = FakeDevice::perfect();
    device.sound.preview(&hum(0.5), past_the_end, device.now);
    device.run(2.7);
    // Matching its loudness halves the hum.
    assert!(peak_at(&device.heard, 0.1) < 0.025);
    assert!(peak_at(&device.heard, 0.5) > 0.225);
    assert!(peak_at(&device.heard, 2.0) < 0.005);
    assert!(peak_at(&device.heard, 2.5) > 0.225);
}

/// Sends the mixer one of six kinds of command, some of them in greater numbers than it has room for.
fn send_commands(device: &mut FakeDevice, round: u32) {
    let sound = &mut device.sound;
    match round % 6 {
        0 => {
            let song = load("pips.ogg", PIPS_OGG).unwrap();
            sound.play_song(&song, Micros::from_millis(200), 1.0, device.now);
        }
        1 => {
            for tap in 0..2000 {
                sound.play_at(Effect::Tap, Micros(230_000 + tap * 100));
            }
        }
        2 => {
            for _ in 0..9 {
                sound.play_music(&hum(0.1), Voices::ALL, device.now);
            }
        }
        3 => sound.play_music(&metronome(), Voices::ALL, device.now),
        4 => {
            for &effect in Effect::ALL {
                sound.play(effect);
            }
        }
        _ => sound.stop_music(),
    }
}

#[test]
fn the_callback_never_touches_the_heap() {
    let mut device = FakeDevice::perfect();
    let mut buffer = [SILENCE; 700];
    let buffer_time = Micros(14_583);
    let mut loudest = 0.0f32;
    for round in 0..60 {
        send_commands(&mut device, round);
        let heap = allocation_counter::measure(|| {
            for _ in 0..4 {
                device.now += buffer_time;
                device.mixer.fill(&mut buffer, device.now);
                loudest = loudest.max(peak(&buffer));
            }
        });
        assert_eq!(heap.count_total, 0, "round {round} allocates");
        assert_eq!(heap.count_current, 0, "round {round} frees");
        device.sound.update(device.now);
    }
    assert!(loudest > 0.1);
}

/// How often ten seconds of a game's calls allocate, for a level that began at `start`.
fn allocations_in_steady_play(device: &mut FakeDevice, start: Micros) -> u64 {
    let heap = allocation_counter::measure(|| {
        for _ in 0..600 {
            device.run_frame();
            let sound = &mut device.sound;
            sound.sync_music(device.now - start, 1.0, device.now);
            sound.play(Effect::Step);
            sound.play_at(Effect::Tap, sound.song_time(device.now) + FRAME_TIME);
            sound.set_volumes(Volumes::default());
            assert!(sound.take_diagnostic().is_none());
        }
    });
    heap.count_total
}

#[test]
fn a_frame_of_the_game_allocates_nothing() {
    let mut device = FakeDevice::new(1.001, 8000);
    device.heard.reserve(2_000_000);
    device.waits_for_worker = false;
    let start = device.now;

    device.play_music(&metronome(), Voices::ALL);
    device.sound.sync_music(Micros::ZERO, 1.0, start);
    assert_eq!(allocations_in_steady_play(&mut device, start), 0);
    device.play_song(&metronome());
    assert_eq!(allocations_in_steady_play(&mut device, start), 0);
}
