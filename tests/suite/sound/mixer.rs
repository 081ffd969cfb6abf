//! What comes out of the mixer for what the game asks.

use tilebeat::audio::Volumes;
use tilebeat::base::Micros;
use tilebeat::model::sound::{Effect, Stereo, Track, Voices};

use super::rig::{BUFFER, FRAME, Rig};
use super::signal::*;

/// A click on each beat at 120 beats a minute, and a tone that is another voice.
const METRONOME: &str =
    "part beat clock click room 0\npart tune melody flute room 0\nbeat | x x x x |\ntune | a4 |";

fn hum(level: f32) -> Track {
    let samples: Vec<f32> = (0..96_000)
        .map(|frame| level * (frame as f32 * std::f32::consts::TAU / 480.0).sin())
        .collect();
    load("hum.wav", wav(48_000, 1, &samples)).unwrap()
}

#[test]
fn scheduled_effects_fall_on_the_songs_own_frames() {
    let track = load("pips.ogg", PIPS_OGG).unwrap();
    for (start, rate) in [(-0.3, 1.0), (1.1, 1.0), (1.6, 0.5), (0.1, 2.0)] {
        let mut rig = Rig::new(1.0, 8000);
        rig.sound
            .play_song(&track, Micros::from_seconds(start), rate, rig.now);
        let ahead: Vec<f64> = pip_times()
            .into_iter()
            .filter(|&time| time > start)
            .collect();
        ahead
            .iter()
            .for_each(|&time| rig.sound.play_at(Effect::Tap, Micros::from_seconds(time)));
        rig.run((3.1 - start) / rate);
        let taps = onsets(side(&rig.heard, 1));
        assert_eq!(taps.len(), ahead.len());
        assert_times(
            &taps,
            &centres(&left_only(&rig.heard)),
            0.000_1,
            &format!("from {start} at {rate}"),
        );
    }
}

#[test]
fn a_song_is_heard_from_its_first_frame() {
    let mut rig = Rig::new(1.0, 8000);
    rig.sound.play_song(
        &Track::clicks([0, 300].map(Micros::from_millis)),
        Micros::ZERO,
        1.0,
        rig.now,
    );
    rig.run(0.6);
    let heard = onsets(side(&rig.heard, 0));
    assert_times(&heard, &[heard[0], heard[0] + 0.3], 0.000_03, "clicks");
}

#[test]
fn a_song_is_where_it_should_be_when_a_device_comes_late() {
    let mut rig = Rig::new(1.0, 0);
    rig.speed = None;
    rig.run(1.0);
    rig.sound.play_song(
        &Track::clicks((0..200).map(|beat| Micros(beat * 500_000))),
        Micros::ZERO,
        1.0,
        rig.now,
    );
    rig.run(60.1);
    rig.speed = Some(1.0);
    rig.run(1.2);
    let times = onsets(side(&rig.heard, 0))
        .into_iter()
        .map(|onset| rig.sound.song_time(rig.moment_of(onset)).seconds());
    assert_times(&times.collect::<Vec<_>>(), &[60.5, 61.0], 0.000_5, "clicks");
}

#[test]
fn pausing_cancels_what_was_scheduled_and_does_not_click() {
    let mut rig = Rig::new(1.0, 0);
    let hum = hum(0.5);
    rig.sound.play_song(&hum, Micros::ZERO, 1.0, rig.now);
    rig.sound.play_at(Effect::Click, Micros::from_millis(500));
    rig.run(0.3);
    rig.sound.pause_song(rig.now);
    rig.run(0.5);
    assert_eq!(peak(&rig.heard[rig.heard.len() - 20_000..]), 0.0);
    rig.sound.resume_song(rig.now);
    rig.run(0.3);
    rig.sound.seek_song(Micros(1_002_500), rig.now);
    rig.run(0.3);
    rig.sound.set_volumes(Volumes {
        music: 0.0,
        effects: 1.0,
    });
    rig.run(0.1);
    assert!(
        steepest(&rig.heard) < 0.01,
        "the hum alone changes by 0.0065 a frame"
    );
    assert_eq!(peak(&rig.heard[rig.heard.len() - 2000..]), 0.0);
}

#[test]
fn nothing_clips_and_quiet_sound_is_untouched() {
    let loudest = |level: f32, effects: &[Effect]| {
        let mut rig = Rig::new(1.0, 0);
        rig.sound.play_song(&hum(level), Micros::ZERO, 1.0, rig.now);
        effects.iter().for_each(|&effect| rig.sound.play(effect));
        rig.run(0.5);
        peak(&rig.heard)
    };
    assert!((0.9..1.0).contains(&loudest(3.0, Effect::ALL)));
    assert!((loudest(0.8, &[]) - 0.8).abs() < 1e-4);
}

#[test]
fn each_effect_is_heard_and_ends_in_silence() {
    let mut rig = Rig::new(1.0, 0);
    for &effect in Effect::ALL {
        rig.heard.clear();
        rig.sound.play(effect);
        rig.run(0.1);
        assert!(
            (0.04..0.85).contains(&peak(&rig.heard)),
            "{effect:?} peaks at {}",
            peak(&rig.heard)
        );
        while peak(&rig.heard[rig.heard.len() - BUFFER..]) > 0.0 {
            rig.run(0.1);
        }
        let last = rig.heard.iter().rposition(|frame| frame[0] != 0.0).unwrap();
        assert!(
            peak(&rig.heard[last - 50..]) < 0.002,
            "{effect:?} is cut off"
        );
    }
}

/// The pitch of the loudest partial, as a MIDI note number.
fn pitch_of(sound: &[Stereo]) -> u8 {
    let strength = |pitch: &u8| (strength_at(sound, hertz_of(*pitch)) * 1e9) as u64;
    (66..102).max_by_key(strength).unwrap()
}

#[test]
fn effects_are_in_the_songs_key_and_coins_climb() {
    for (key, first) in [
        ("C major", 84),
        ("G major", 79),
        ("D minor", 89),
        ("Bb", 82),
    ] {
        let mut rig = Rig::new(1.0, 0);
        rig.sound.play_music(
            &score(&format!("key {key}\npart a clock bell\na | . |")),
            Voices::ALL,
            rig.now,
        );
        for step in [0, 2, 4] {
            rig.heard.clear();
            rig.sound.play(Effect::Coin);
            rig.run(0.6);
            assert_eq!(pitch_of(&rig.heard[4000..8000]), first + step, "{key}");
        }
    }
}

/// Plays a level for a while, and gives how far from its beats the last clicks were heard, in the level's seconds.
fn follow(rig: &mut Rig, time: &mut Micros, speed: f64, seconds: f64) -> f64 {
    for frame in (0..(seconds * 60.0) as u32).rev() {
        if frame == 100 {
            rig.heard.clear();
        }
        rig.sound.sync_music(*time, speed, rig.now);
        rig.frame();
        *time += FRAME.scaled(speed);
    }
    let level_time =
        |onset: f64| (*time - (rig.now - rig.moment_of(onset)).scaled(speed)).seconds();
    let clicks = onsets(side(&rig.heard, 0))
        .into_iter()
        .filter(|&onset| onset > 0.05)
        .map(level_time);
    clicks
        .map(|at| (at - (at * 2.0).round() / 2.0).abs())
        .reduce(f64::max)
        .unwrap_or(f64::NAN)
}

#[test]
fn music_keeps_step_with_a_level() {
    let mut rig = Rig::new(1.002, 8000);
    let mut time = Micros::ZERO;
    rig.sound
        .play_music(&score(METRONOME), Voices::won(0), rig.now);
    assert!(
        follow(&mut rig, &mut time, 1.0, 20.0) < 0.008,
        "a device that runs 40 ms ahead in this time"
    );
    assert!(
        follow(&mut rig, &mut time, 0.0, 2.0).is_nan(),
        "a pause is silent"
    );
    assert!(
        follow(&mut rig, &mut time, 0.7, 3.0) < 0.008,
        "the assist's speed"
    );
    time = Micros::from_millis(3210);
    assert!(follow(&mut rig, &mut time, 0.7, 3.0) < 0.008, "a jump");
}

#[test]
fn music_jumps_when_a_device_is_too_slow_for_easing() {
    let mut rig = Rig::new(0.93, 0);
    rig.sound
        .play_music(&score(METRONOME), Voices::won(0), rig.now);
    let mut time = Micros::ZERO;
    for _ in 0..3 {
        assert!(follow(&mut rig, &mut time, 1.0, 2.5) < 0.15);
    }
}

#[test]
fn a_voice_joins_the_music_where_it_is() {
    let (mut rig, track) = (Rig::new(1.0, 0), score(METRONOME));
    rig.sound.play_music(&track, Voices::won(0), rig.now);
    rig.run(0.7);
    let first = onsets(side(&rig.heard, 0))[0];
    rig.sound.play_music(&track, Voices::ALL, rig.now);
    rig.run(1.0);
    let at = |seconds: f64| &rig.heard[((first + seconds) * RATE) as usize..][..480];
    assert!(peak(at(0.3)) < 0.001 && peak(at(1.3)) > 0.03);
    assert!(peak(at(1.5)) > 2.0 * peak(at(1.3)), "the beat has moved");
}

#[test]
fn a_preview_fades_in_and_out_and_repeats() {
    let mut rig = Rig::new(1.0, 0);
    rig.sound
        .preview(&hum(0.5), Micros::from_millis(60_000), rig.now);
    rig.run(2.7);
    let at = |seconds: f64| peak(&rig.heard[(seconds * RATE) as usize..][..480]);
    assert!(at(0.1) < 0.05 && at(0.5) > 0.45 && at(2.0) < 0.01 && at(2.5) > 0.45);
}

#[test]
fn the_callback_never_touches_the_heap() {
    let mut rig = Rig::new(1.0, 0);
    let (song, music) = (load("pips.ogg", PIPS_OGG).unwrap(), score(METRONOME));
    let mut buffer = [[0.0; 2]; 700];
    let mut loudest = 0.0f32;
    for round in 0..60 {
        match round % 6 {
            0 => rig
                .sound
                .play_song(&song, Micros::from_millis(200), 1.0, rig.now),
            1 => (0..2000)
                .for_each(|tap| rig.sound.play_at(Effect::Tap, Micros(230_000 + tap * 100))),
            2 => (0..9).for_each(|_| rig.sound.play_music(&hum(0.1), Voices::ALL, rig.now)),
            3 => rig.sound.play_music(&music, Voices::ALL, rig.now),
            4 => Effect::ALL
                .iter()
                .for_each(|&effect| rig.sound.play(effect)),
            _ => rig.sound.stop_music(),
        }
        let heap = allocation_counter::measure(|| {
            for _ in 0..4 {
                rig.now += Micros(14_583);
                rig.mixer.fill(&mut buffer, rig.now);
                loudest = loudest.max(peak(&buffer));
            }
        });
        // A free would make the current count negative.
        assert_eq!(
            (heap.count_total, heap.count_current),
            (0, 0),
            "round {round}"
        );
        rig.sound.update(rig.now);
    }
    assert!(loudest > 0.1);
}

#[test]
fn a_frame_of_the_game_allocates_nothing() {
    let mut rig = Rig::new(1.001, 8000);
    rig.heard.reserve(2_000_000);
    rig.patient = false;
    let (track, start) = (score(METRONOME), rig.now);
    rig.sound.play_music(&track, Voices::ALL, rig.now);
    rig.sound.sync_music(Micros::ZERO, 1.0, rig.now);
    let steady = |rig: &mut Rig| {
        let heap = allocation_counter::measure(|| {
            for _ in 0..600 {
                rig.frame();
                rig.sound.sync_music(rig.now - start, 1.0, rig.now);
                rig.sound.play(Effect::Step);
                rig.sound.play_at(Effect::Tap, rig.song_time() + FRAME);
                rig.sound.set_volumes(Volumes::default());
                assert!(rig.sound.take_diagnostic().is_none());
            }
        });
        assert_eq!(heap.count_total, 0);
    };
    steady(&mut rig);
    rig.sound.play_song(&track, Micros::ZERO, 1.0, rig.now);
    steady(&mut rig);
}
