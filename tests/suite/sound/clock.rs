//! The song clock, with devices that are fast, slow, jittery, stalled and unplugged.

use tilebeat::audio::{self, Sound};
use tilebeat::base::Micros;
use tilebeat::model::sound::{Effect, SILENCE, Track};

use super::device::{BUFFER_FRAMES, FRAME_TIME, FakeDevice};
use super::measure::{left, onsets};

fn ms(millis: i64) -> Micros {
    Micros::from_millis(millis)
}

fn silent_song() -> Track {
    Track::clicks([])
}

fn play_from(device: &mut FakeDevice, start: Micros, rate: f64) {
    device
        .sound
        .play_song(&silent_song(), start, rate, device.now);
}

/// A device whose callbacks are up to 15 ms late, four seconds into a silent song.
fn playing_device(speed: f64) -> FakeDevice {
    let mut device = FakeDevice::new(speed, 15_000);
    device.waits_for_worker = false;
    play_from(&mut device, ms(-1000), 1.0);
    run_and_measure(&mut device, 4.0);
    device
}

/// The song clock's speed in its slowest and its fastest frame, where 1 is real time.
#[derive(Debug)]
struct ClockSpeeds {
    slowest: f64,
    fastest: f64,
}

impl ClockSpeeds {
    #[track_caller]
    fn assert_between(&self, min: f64, max: f64) {
        assert!(self.slowest > min && self.fastest < max, "{self:?}");
    }

    #[track_caller]
    fn assert_exactly(&self, speed: f64) {
        assert!(self.slowest == speed && self.fastest == speed, "{self:?}");
    }
}

/// Runs on for `seconds`, and checks that the clock neither runs backwards nor changes its past.
fn run_and_measure(device: &mut FakeDevice, seconds: f64) -> ClockSpeeds {
    let mut speeds = ClockSpeeds {
        slowest: f64::MAX,
        fastest: 0.0,
    };
    for _ in 0..(seconds * 60.0) as u32 {
        let then = device.now;
        let time_then = device.song_time();
        device.heard.clear();
        device.run_frame();
        assert_eq!(device.sound.song_time(then), time_then, "the past changed");
        let speed = (device.song_time() - time_then).seconds() / FRAME_TIME.seconds();
        speeds.slowest = speeds.slowest.min(speed);
        speeds.fastest = speeds.fastest.max(speed);
    }
    assert!(speeds.slowest >= 0.0, "the clock ran backwards");
    speeds
}

/// Checks that at the moment when a click is heard, the clock reads the time for which it was scheduled.
#[track_caller]
fn assert_in_step(device: &mut FakeDevice) {
    let due = device.song_time() + ms(200);
    device.sound.play_at(Effect::Click, due);
    device.heard.clear();
    device.run(0.8);
    let clicks = onsets(&left(&device.heard));
    assert_eq!(clicks.len(), 1);
    let error = device.sound.song_time(device.moment_of(clicks[0])) - due;
    assert!(error.abs() < Micros(500), "the clock is {error:?} off");
}

#[test]
fn a_device_that_queues_more_buffers_gets_each_sound_that_much_sooner() {
    let click_mixed_after = |queued_buffers| {
        let mut device = FakeDevice::perfect();
        device.mixer.set_queued_buffers(queued_buffers);
        device.run(5.0);
        play_from(&mut device, Micros::ZERO, 1.0);
        device.sound.play_at(Effect::Click, ms(200));
        device.heard.clear();
        device.run(0.8);
        onsets(&left(&device.heard))[0]
    };
    let sooner = click_mixed_after(1) - click_mixed_after(3);
    let two_buffers = 2.0 * BUFFER_FRAMES as f64 / f64::from(audio::SAMPLE_RATE);
    assert!((sooner - two_buffers).abs() < 0.0005, "{sooner}");
}

#[test]
fn with_no_device_it_is_the_monotonic_clock() {
    let (with_mixer, _mixer) = audio::channel();
    for mut sound in [Sound::silent(), with_mixer] {
        let start = Micros(987_654_321_987);
        sound.play_song(&silent_song(), ms(-2000), 1.0, start);
        for passed in [Micros(0), Micros(1), Micros(16_667), Micros(600_000_001)] {
            sound.update(start + passed);
            assert_eq!(sound.song_time(start + passed), passed - ms(2000));
        }
        let later = start + ms(700_000);
        let paused_at = sound.song_time(later);
        assert_eq!(paused_at, ms(698_000));
        sound.stop_song();
        sound.play_song(&silent_song(), paused_at, 0.5, later + ms(1000));
        assert_eq!(sound.song_time(later + ms(3000)), ms(699_000));
    }
}

#[test]
fn ten_minutes_on_a_fast_device_are_smooth_and_do_not_drift() {
    // Left to the system's clock, this would end 180 ms out.
    let mut device = playing_device(1.0003);
    for _ in 0..10 {
        run_and_measure(&mut device, 60.0).assert_between(0.998, 1.002);
        assert_in_step(&mut device);
    }
}

#[test]
fn it_follows_devices_that_are_far_from_real_speed() {
    for speed in [0.8, 0.99, 1.057, 3.0] {
        let mut device = playing_device(speed);
        run_and_measure(&mut device, 8.0);
        assert_in_step(&mut device);
    }
}

#[test]
fn a_device_that_asks_in_bursts_gives_a_smooth_clock() {
    const SETTLING_STEPS: i64 = 600;
    for burst in [4, 15, 30] {
        let (mut sound, mut mixer) = audio::channel();
        sound.play_song(&silent_song(), Micros::ZERO, 1.0, Micros::ZERO);
        for step in 0..2 * SETTLING_STEPS {
            let now = ms(10 * step);
            if step % burst == 0 {
                for micros_early in (1..=burst).rev() {
                    mixer.fill(&mut [SILENCE; BUFFER_FRAMES], now - Micros(micros_early));
                }
            }
            sound.update(now);
            let advance = sound.song_time(now) - sound.song_time(now - ms(10));
            if step >= SETTLING_STEPS {
                let error = (advance - ms(10)).abs();
                assert!(error < Micros(20), "{advance:?} in bursts of {burst}");
            }
        }
    }
}

#[test]
fn pause_seek_and_rate_keep_it_in_step() {
    let mut device = playing_device(0.9997);
    let paused_at = device.song_time();
    device.sound.stop_song();
    run_and_measure(&mut device, 2.0).assert_exactly(0.0);
    play_from(&mut device, paused_at, 1.0);
    assert_eq!(device.song_time(), paused_at);
    run_and_measure(&mut device, 1.0);
    assert_in_step(&mut device);

    play_from(&mut device, ms(90_000), 1.0);
    assert_eq!(device.song_time(), ms(90_000));
    assert_in_step(&mut device);

    for rate in [0.5, 2.0, 1.15] {
        let before = device.song_time();
        play_from(&mut device, before, rate);
        assert_eq!(device.song_time(), before);
        // The clock stands until the first frame is heard.
        run_and_measure(&mut device, 0.1);
        run_and_measure(&mut device, 1.0).assert_between(rate * 0.99, rate * 1.01);
        assert_in_step(&mut device);
    }
}

#[test]
fn it_goes_on_without_a_device_and_joins_the_next() {
    let mut device = playing_device(1.0003);
    device.speed = None;
    run_and_measure(&mut device, 1.0).assert_between(0.99, 1.01);
    run_and_measure(&mut device, 30.0).assert_exactly(1.0);
    device.speed = Some(0.9995);
    run_and_measure(&mut device, 4.0).assert_between(0.95, 1.05);
    assert_in_step(&mut device);
}

#[test]
fn it_recovers_from_a_device_that_skips_or_stalls() {
    for stall_micros in [6_000.0, 30_000.0, 300_000.0, 2_000_000.0] {
        let mut device = playing_device(1.0);
        device.next_callback += stall_micros;
        let speeds = run_and_measure(&mut device, 7.0);
        assert!(speeds.slowest > 0.45, "{speeds:?}");
        assert_in_step(&mut device);
    }
}
