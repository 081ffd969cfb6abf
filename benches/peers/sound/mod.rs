//! The `sound` group: how soon a song is heard, and what the synthesiser, the decoders and the mixer cost.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tilebeat::audio::{self, SAMPLE_RATE};
use tilebeat::base::{Micros, Random};
use tilebeat::formats::sound;
use tilebeat::internals::{Cue, Repeat, SampleBank};
use tilebeat::library::{GameFiles, built_in};
use tilebeat::model::sound::{Effect, SILENCE, Stereo, Track, Voices};

use crate::harness::{Bench, median_ms};

/// The device asks for this many frames at a time.
const BUFFER_FRAMES: usize = 480;
const BUFFER_TIME: Micros = Micros::from_millis(10);
const FOUR_MINUTES: usize = 240;
const CORE_PERCENT: &str = "% of a core";

pub fn run(bench: &mut Bench) {
    let title_path = Path::new("assets/music/title.score");
    let title = sound::read(built_in(), title_path).expect("the title theme");

    let millis = first_sound_ms(Path::new("charts/belfry/belfry.score"), 0);
    bench.alone("song chosen to first sound, a score", millis, "ms");
    audio_file_rows(bench, &title);
    for bars in [40, 400] {
        score_rows(bench, bars);
    }
    let percent = stream_percent(&title, 75);
    bench.alone("title theme: synthesiser", percent, CORE_PERCENT);
    let percent = mixer_percent(&title, &[]);
    bench.alone("mixer with music", percent, CORE_PERCENT);
    let percent = mixer_percent(&title, Effect::ALL);
    bench.alone(
        "mixer with music and 20 effects a second",
        percent,
        CORE_PERCENT,
    );
}

fn score_rows(bench: &mut Bench, bars: usize) {
    let text = random_score(bars, &mut bench.random());
    let parse = || sound::parse(text.clone().into(), Path::new("a.score")).expect("a good score");
    let track = parse();
    let millis = median_ms(9, parse);
    bench.alone(format!("read a score of {bars} bars"), millis, "ms");

    let seconds = track.length().seconds() as usize;
    let millis = stream_ms(&track, seconds);
    bench.alone(format!("synthesise its {seconds} s"), millis, "ms");
}

fn audio_file_rows(bench: &mut Bench, music: &Track) {
    let mut cue = Cue::new(music);
    cue.repeat = Repeat::Loop;
    let mut frames: Vec<Stereo> = Vec::new();
    stream(&cue, FOUR_MINUTES, |second| {
        frames.extend_from_slice(second)
    });
    let raw = bench.write("song.f32", bytemuck::cast_slice(&frames));

    for format in ["ogg", "mp3", "flac", "wav"] {
        let row = format!("song chosen to first sound, 4-minute {format} at 44.1 kHz");
        let Some(path) = encode(&raw, format) else {
            bench.skipped(row, "neither ffmpeg nor sox could make the file");
            continue;
        };
        bench.alone(row, first_sound_ms(&path, 0), "ms");
        let millis = first_sound_ms(&path, 180_000);
        bench.alone("the same, three minutes in", millis, "ms");
        let percent = stream_percent(&read_track(&path), 30);
        bench.alone("decoding and resampling it", percent, CORE_PERCENT);
    }
}

fn read_track(path: &Path) -> Track {
    sound::read(&GameFiles::new([]), path).expect("a good file")
}

/// Turns a file of raw frames into an audio file at 44.1 kHz, with whichever encoder is installed.
fn encode(raw: &Path, format: &str) -> Option<PathBuf> {
    let encoders = [
        ("ffmpeg", "-y -f f32le -ar 48000 -ac 2 -i", "-ar 44100"),
        ("sox", "-t f32 -r 48000 -c 2", "-r 44100"),
    ];
    let out = raw.with_extension(format);
    for (program, input_options, output_options) in encoders {
        let status = Command::new(program)
            .args(input_options.split(' '))
            .arg(raw)
            .args(output_options.split(' '))
            .arg(&out)
            .stdin(Stdio::null())
            .stderr(Stdio::null())
            .status();
        if status.is_ok_and(|status| status.success()) {
            return Some(out);
        }
    }
    None
}

/// The time from a file's name to the first buffer with sound in it, with a device that asks for one every 10 ms.
fn first_sound_ms(path: &Path, start_millis: i64) -> f64 {
    median_ms(5, || {
        let (mut handle, mut mixer) = audio::channel();
        let mut buffer = [SILENCE; BUFFER_FRAMES];
        let track = read_track(path);
        let began = Instant::now();
        let mut now = Micros::ZERO;
        mixer.fill(&mut buffer, now);
        handle.update(now);
        handle.play_song(&track, Micros::from_millis(start_millis), 1.0, now);
        while is_silent(&buffer) {
            now += BUFFER_TIME;
            sleep(Duration::from_secs_f64(now.seconds()).saturating_sub(began.elapsed()));
            mixer.fill(&mut buffer, now);
        }
    })
}

fn is_silent(frames: &[Stereo]) -> bool {
    let samples = frames.as_flattened();
    samples.iter().all(|sample| sample.abs() < 1e-4)
}

/// Decodes or synthesises a cue, and gives each second of it to `listen`.
fn stream(cue: &Cue, seconds: usize, mut listen: impl FnMut(&[Stereo])) {
    let mut source = cue.open(0, &SampleBank::default()).expect("a good track");
    let mut second = vec![SILENCE; SAMPLE_RATE as usize];
    for _ in 0..seconds {
        source.read(&mut second).expect("a good track");
        listen(&second);
    }
}

/// The time that it takes to decode or synthesise the first `seconds` of a track.
fn stream_ms(track: &Track, seconds: usize) -> f64 {
    median_ms(3, || stream(&Cue::new(track), seconds, |_| ()))
}

/// The same, as a percentage of the time that the sound lasts.
fn stream_percent(track: &Track, seconds: usize) -> f64 {
    100.0 * stream_ms(track, seconds) / (1000.0 * seconds as f64)
}

/// The time spent in the callback, as a percentage of the time that its sound lasts.
fn mixer_percent(music: &Track, effects: &[Effect]) -> f64 {
    const BUFFERS: usize = 1000;
    const BUFFERS_PER_EFFECT: usize = 5;
    let (mut handle, mut mixer) = audio::channel();
    let mut buffer = [SILENCE; BUFFER_FRAMES];
    let mut now = Micros::ZERO;
    let mut spent = Duration::ZERO;
    handle.play_music(music, Voices::ALL, now);
    for index in 0..BUFFERS {
        if index % BUFFERS_PER_EFFECT == 0 && !effects.is_empty() {
            handle.play(effects[index / BUFFERS_PER_EFFECT % effects.len()]);
        }
        while !mixer.is_ready(BUFFER_FRAMES) {
            sleep(Duration::from_millis(1));
        }
        let began = Instant::now();
        mixer.fill(&mut buffer, now);
        spent += began.elapsed();
        now += BUFFER_TIME;
        handle.update(now);
    }
    100.0 * spent.as_secs_f64() / now.seconds()
}

/// Eight parts that play a random note of a scale on each eighth.
fn random_score(bars: usize, random: &mut Random) -> String {
    let instruments_and_octaves = [
        ("musicbox", 6),
        ("flute", 5),
        ("guitar", 4),
        ("pad", 4),
        ("harp", 3),
        ("bass", 2),
        ("snare", 4),
        ("hat", 4),
    ];
    let mut text = String::new();
    for (instrument, octave) in instruments_and_octaves {
        text += &format!("\npart {instrument} melody {instrument}\n{instrument}");
        for _ in 0..bars {
            text += " |";
            for _ in 0..8 {
                let letter = char::from(b'a' + random.rand_range(0..7) as u8);
                text += &format!(" {letter}{octave}");
            }
        }
    }
    text
}
