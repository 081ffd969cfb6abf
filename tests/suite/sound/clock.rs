//! The song clock against devices that are fast, slow, jittery, stalled and unplugged.

use tilebeat::audio::Sound;
use tilebeat::base::Micros;
use tilebeat::model::sound::{Effect, Track};

use super::rig::{FRAME, Rig};
use super::signal::{onsets, side};

fn ms(millis: i64) -> Micros {
    Micros::from_millis(millis)
}

/// A silent song on a device whose callbacks are up to 15 ms late.
fn playing(speed: f64) -> Rig {
    let mut rig = Rig::new(speed, 15_000);
    rig.patient = false;
    rig.sound
        .play_song(&Track::clicks([]), ms(-1000), 1.0, rig.now);
    run_forwards(&mut rig, 4.0);
    rig
}

/// Runs on, and gives the least and the most that the clock advanced in a frame, as shares of the frame.
fn run_forwards(rig: &mut Rig, seconds: f64) -> (f64, f64) {
    let (mut least, mut most) = (f64::MAX, 0.0f64);
    for _ in 0..(seconds * 60.0) as u32 {
        let (then, before) = (rig.now, rig.song_time());
        rig.heard.clear();
        rig.frame();
        assert_eq!(rig.sound.song_time(then), before, "the past changed");
        let step = (rig.song_time() - before).seconds() / FRAME.seconds();
        (least, most) = (least.min(step), most.max(step));
    }
    assert!(least >= 0.0, "the clock ran backwards");
    (least, most)
}

/// A key pressed just as a click is heard is stamped with the click's song time.
#[track_caller]
fn assert_in_step(rig: &mut Rig) {
    let due = rig.song_time() + ms(200);
    rig.sound.play_at(Effect::Click, due);
    rig.heard.clear();
    rig.run(0.8);
    let [heard] = onsets(side(&rig.heard, 0))[..] else {
        panic!("one click was to be heard")
    };
    let error = rig.sound.song_time(rig.moment_of(heard)) - due;
    assert!(
        error.abs() < Micros(500),
        "the clock is {error:?} from the sound"
    );
}

#[test]
fn with_no_device_it_is_the_monotonic_clock() {
    let (with_mixer, _mixer) = tilebeat::audio::channel();
    for mut sound in [Sound::silent(), with_mixer] {
        let start = Micros(987_654_321_987);
        sound.play_song(&Track::clicks([]), ms(-2000), 1.0, start);
        for passed in [Micros(0), Micros(1), Micros(16_667), Micros(600_000_001)] {
            sound.update(start + passed);
            assert_eq!(sound.song_time(start + passed), passed - ms(2000));
        }
        let later = start + ms(700_000);
        sound.pause_song(later);
        assert_eq!(sound.song_time(later + ms(500)), ms(698_000));
        sound.set_song_rate(0.5, later + ms(500));
        sound.resume_song(later + ms(1000));
        assert_eq!(sound.song_time(later + ms(3000)), ms(699_000));
    }
}

#[test]
fn ten_minutes_on_a_fast_device_are_smooth_and_do_not_drift() {
    // Left to the system's clock, this would end 180 ms out.
    let mut rig = playing(1.0003);
    for _ in 0..10 {
        let (least, most) = run_forwards(&mut rig, 60.0);
        assert!(
            least > 0.998 && most < 1.002,
            "frames advanced by {least} to {most}"
        );
        assert_in_step(&mut rig);
    }
}

#[test]
fn it_follows_devices_that_are_far_from_real_speed() {
    for speed in [0.8, 0.99, 1.057, 3.0] {
        let mut rig = playing(speed);
        run_forwards(&mut rig, 8.0);
        assert_in_step(&mut rig);
    }
}

#[test]
fn a_device_that_asks_in_bursts_gives_a_smooth_clock() {
    for buffers in [4, 15, 30] {
        let (mut sound, mut mixer) = tilebeat::audio::channel();
        sound.play_song(&Track::clicks([]), Micros::ZERO, 1.0, Micros::ZERO);
        for step in 0..1200 {
            let now = ms(10 * step);
            if step % buffers == 0 {
                (0..buffers).for_each(|buffer| {
                    mixer.fill(&mut [[0.0; 2]; 480], now + Micros(buffer - buffers))
                });
            }
            sound.update(now);
            let advance = sound.song_time(now) - sound.song_time(now - ms(10));
            assert!(
                step < 600 || (advance - ms(10)).abs() < Micros(20),
                "{advance:?} in bursts of {buffers}"
            );
        }
    }
}

#[test]
fn pause_seek_and_rate_keep_it_in_step() {
    let mut rig = playing(0.9997);
    rig.sound.pause_song(rig.now);
    let paused_at = rig.song_time();
    assert_eq!(run_forwards(&mut rig, 2.0), (0.0, 0.0));
    rig.sound.resume_song(rig.now);
    assert_eq!(rig.song_time(), paused_at);
    run_forwards(&mut rig, 1.0);
    assert_in_step(&mut rig);

    rig.sound.seek_song(ms(90_000), rig.now);
    assert_eq!(rig.song_time(), ms(90_000));
    assert_in_step(&mut rig);

    for rate in [0.5, 2.0, 1.15] {
        let before = rig.song_time();
        rig.sound.set_song_rate(rate, rig.now);
        assert_eq!(rig.song_time(), before);
        let (least, most) = run_forwards(&mut rig, 1.0);
        assert!(
            least > rate * 0.99 && most < rate * 1.01,
            "{least} to {most} at {rate}"
        );
        assert_in_step(&mut rig);
    }
}

#[test]
fn it_goes_on_without_a_device_and_joins_the_next() {
    let mut rig = playing(1.0003);
    rig.speed = None;
    let (least, most) = run_forwards(&mut rig, 1.0);
    assert!(least > 0.99 && most < 1.01);
    assert_eq!(run_forwards(&mut rig, 30.0), (1.0, 1.0));
    rig.speed = Some(0.9995);
    let (least, most) = run_forwards(&mut rig, 4.0);
    assert!(least > 0.95 && most < 1.05, "{least} to {most}");
    assert_in_step(&mut rig);
}

#[test]
fn it_recovers_from_a_device_that_skips_or_stalls() {
    for stall in [6_000.0, 30_000.0, 300_000.0, 2_000_000.0] {
        let mut rig = playing(1.0);
        rig.due += stall;
        let (least, _) = run_forwards(&mut rig, 7.0);
        assert!(least > 0.45, "the clock slowed to {least}");
        assert_in_step(&mut rig);
    }
}
