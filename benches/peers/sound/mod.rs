//! The `sound` group: how soon a song is heard, and what the synthesiser, the decoders and the mixer cost.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tilebeat::audio::{self, Cue, Repeat, SAMPLE_RATE, SampleBank};
use tilebeat::base::{Micros, Random};
use tilebeat::formats::sound;
use tilebeat::library::{GameFiles, built_in};
use tilebeat::model::sound::{Effect, Stereo, Track, Voices};

use crate::harness::{Bench, median_ms};

const BUFFER: usize = 480;
const BUFFER_TIME: Micros = Micros::from_millis(10);
const FOUR_MINUTES: usize = 240;

pub fn run(bench: &mut Bench) {
    let title =
        sound::read(built_in(), Path::new("assets/music/title.score")).expect("the title theme");
    let belfry = Path::new("charts/belfry/belfry.score");
    bench.alone(
        "song chosen to first sound, a score",
        first_sound_ms(belfry, 0),
        "ms",
    );
    audio_files(bench, &title);

    for bars in [40, 400] {
        let text = random_score(bars, &mut bench.random());
        let parse =
            || sound::parse(text.clone().into(), Path::new("a.score")).expect("a good score");
        let (track, parse_ms) = (parse(), median_ms(9, parse));
        let seconds = track.length().seconds() as usize;
        bench.alone(format!("read a score of {bars} bars"), parse_ms, "ms");
        bench.alone(
            format!("synthesise its {seconds} s"),
            median_ms(3, || play(&Cue::new(&track), seconds, |_| ())),
            "ms",
        );
    }
    bench.alone(
        "title theme: synthesiser",
        share_of_core(&Cue::new(&title), 75),
        "% of a core",
    );
    bench.alone("mixer with music", mixer_share(&title, &[]), "% of a core");
    bench.alone(
        "mixer with music and 20 effects a second",
        mixer_share(&title, Effect::ALL),
        "% of a core",
    );
}

fn audio_files(bench: &mut Bench, music: &Track) {
    let mut raw: Vec<Stereo> = Vec::new();
    play(
        &Cue {
            repeat: Repeat::Loop,
            ..Cue::new(music)
        },
        FOUR_MINUTES,
        |second| raw.extend_from_slice(second),
    );
    let raw = bench.write("song.f32", bytemuck::cast_slice(&raw));
    for format in ["ogg", "mp3", "flac", "wav"] {
        let work = format!("song chosen to first sound, 4-minute {format} at 44.1 kHz");
        let Some(path) = encode(&raw, format) else {
            bench.skipped(work, "neither ffmpeg nor sox could make the file");
            continue;
        };
        bench.alone(work, first_sound_ms(&path, 0), "ms");
        bench.alone(
            "the same, three minutes in",
            first_sound_ms(&path, 180_000),
            "ms",
        );
        let track = sound::read(&GameFiles::new([]), &path).expect("a good file");
        bench.alone(
            "decoding and resampling it",
            share_of_core(&Cue::new(&track), 30),
            "% of a core",
        );
    }
}

fn encode(raw: &Path, format: &str) -> Option<PathBuf> {
    let out = raw.with_extension(format);
    let succeeds = |program: &str, before: &str, after: &str| {
        let mut command = Command::new(program);
        command
            .args(before.split(' '))
            .arg(raw)
            .args(after.split(' '))
            .arg(&out);
        command
            .stdin(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    };
    let is_made = succeeds("ffmpeg", "-y -f f32le -ar 48000 -ac 2 -i", "-ar 44100")
        || succeeds("sox", "-t f32 -r 48000 -c 2", "-r 44100");
    is_made.then_some(out)
}

/// From the file's name to the first buffer with sound in it, with a device that asks for one every 10 ms.
fn first_sound_ms(path: &Path, start_millis: i64) -> f64 {
    median_ms(5, || {
        let (mut handle, mut mixer) = audio::channel();
        let mut buffer = [[0.0; 2]; BUFFER];
        let track = sound::read(&GameFiles::new([]), path).expect("a good file");
        let (began, mut now) = (Instant::now(), Micros::ZERO);
        mixer.fill(&mut buffer, now);
        handle.update(now);
        handle.play_song(&track, Micros::from_millis(start_millis), 1.0, now);
        while buffer
            .as_flattened()
            .iter()
            .all(|sample| sample.abs() < 1e-4)
        {
            now += BUFFER_TIME;
            sleep(Duration::from_secs_f64(now.seconds()).saturating_sub(began.elapsed()));
            mixer.fill(&mut buffer, now);
        }
    })
}

fn play(cue: &Cue, seconds: usize, mut listen: impl FnMut(&[Stereo])) {
    let mut source = cue.open(0, &SampleBank::default()).expect("a good track");
    let mut second = vec![[0.0; 2]; SAMPLE_RATE as usize];
    for _ in 0..seconds {
        source.read(&mut second).expect("a good track");
        listen(&second);
    }
}

fn share_of_core(cue: &Cue, seconds: usize) -> f64 {
    median_ms(3, || play(cue, seconds, |_| ())) / 10.0 / seconds as f64
}

/// The time spent in the callback, as a percentage of the time that its sound lasts.
fn mixer_share(music: &Track, effects: &[Effect]) -> f64 {
    const BUFFERS: usize = 1000;
    let (mut handle, mut mixer) = audio::channel();
    let (mut buffer, mut now, mut spent) = ([[0.0; 2]; BUFFER], Micros::ZERO, Duration::ZERO);
    let mut effects = effects.iter().cycle();
    handle.play_music(music, Voices::ALL, now);
    for index in 0..BUFFERS {
        effects
            .by_ref()
            .take(usize::from(index % 5 == 0))
            .for_each(|&effect| handle.play(effect));
        while !mixer.is_ready(BUFFER) {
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
    let band = [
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
    for (instrument, octave) in band {
        write!(
            text,
            "\npart {instrument} melody {instrument}\n{instrument}"
        )
        .unwrap();
        for step in 0..bars * 8 {
            let letter = char::from(b'a' + random.rand_range(0..7) as u8);
            write!(
                text,
                "{} {letter}{octave}",
                if step % 8 == 0 { " |" } else { "" }
            )
            .unwrap();
        }
    }
    text
}
