//! The whole program, heard through SDL's disk driver.

use std::fs;
use std::process::{Child, Command, Stdio};

use tilebeat::model::sound::Stereo;

use super::signal::*;
use crate::support::Sandbox;

/// Starts autoplay on a chart with a note at each of `times`, with the sound going to the file `out`.
fn autoplay(sandbox: &Sandbox, times: &[f64], out: &str) -> Child {
    let lane = |lane: usize| {
        times
            .iter()
            .skip(lane)
            .step_by(4)
            .map(|time| format!("{time:.2},"))
            .collect::<String>()
    };
    sandbox.write("song/chart.csv", [0, 1, 2, 3].map(lane).join("\n"));
    let arguments = [
        "play",
        "song/chart.csv",
        "--autoplay",
        "--json",
        "--size",
        "384x216",
        "--fps",
        "30",
    ];
    let mut command: Command = sandbox.command(&arguments);
    command
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", sandbox.path(out));
    command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Waits for a full score, and gives what was heard.
fn finish(game: Child, sandbox: &Sandbox, out: &str) -> Vec<Stereo> {
    let output = game.wait_with_output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["score"],
        1_000_000
    );
    bytemuck::pod_collect_to_vec(&fs::read(sandbox.path(out)).unwrap())
}

#[test]
fn autoplays_hit_sounds_fall_within_a_millisecond_of_the_song() {
    let games = pip_files().map(|(name, bytes)| {
        let sandbox = Sandbox::new();
        sandbox.write(format!("song/{name}"), bytes);
        (name, autoplay(&sandbox, &pip_times(), "out.raw"), sandbox)
    });
    for (name, game, sandbox) in games {
        let heard = finish(game, &sandbox, "out.raw");
        // The song has a pip at each of the chart's times, on the left only. Hit sounds are on both sides.
        let (pips, hits) = (centres(&left_only(&heard)), onsets(side(&heard, 1)));
        // What follows the last note is the fanfare of the results.
        let count = pip_times().len();
        let (pips, hits) = (
            &pips[..count.min(pips.len())],
            &hits[..count.min(hits.len())],
        );
        assert_eq!(pips.len(), count, "{name}");
        let chart: Vec<f64> = pip_times()
            .iter()
            .map(|time| time - pip_times()[0] + pips[0])
            .collect();
        assert_times(hits, pips, 0.001, name);
        assert_times(hits, &chart, 0.001, name);
        let worst = hits
            .iter()
            .zip(pips)
            .map(|(hit, pip)| (hit - pip).abs())
            .fold(0.0, f64::max);
        println!("{name}: at most {:.3} ms apart", worst * 1e3);
    }
}

/// Checks that a device which came in the middle of [`long_chart`] played the rest of it in time.
#[track_caller]
fn assert_joined(heard: &[Stereo]) {
    let beats = onsets(side(heard, 0));
    assert!(beats.len() >= 4, "{beats:?}");
    assert_times(
        &[beats[2] - beats[1], beats[3] - beats[2]],
        &[0.5, 0.5],
        0.001,
        "beats",
    );
}

fn long_chart() -> Vec<f64> {
    (1..=12).map(|beat| f64::from(beat) / 2.0).collect()
}

#[test]
fn a_device_that_appears_later_is_used() {
    use std::io::{BufRead, BufReader};

    let sandbox = Sandbox::new();
    let mut game = autoplay(&sandbox, &long_chart(), "later/out.raw");
    let mut messages = BufReader::new(game.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(messages.any(|line| line.contains("no audio device opens")));
    fs::create_dir(sandbox.path("later")).unwrap();
    assert!(messages.any(|line| line.contains("An audio device was found")));
    assert_joined(&finish(game, &sandbox, "later/out.raw"));
}

#[test]
#[cfg(unix)]
fn the_song_goes_on_when_its_device_is_unplugged() {
    use std::io::{Read, read_to_string};

    // To the disk driver, a pipe that nobody reads any more is a device that was pulled out.
    let sandbox = Sandbox::new();
    assert!(
        Command::new("mkfifo")
            .arg(sandbox.path("out.raw"))
            .status()
            .unwrap()
            .success()
    );
    let mut game = autoplay(&sandbox, &long_chart(), "out.raw");
    let mut pipe = fs::File::open(sandbox.path("out.raw")).unwrap();
    pipe.read_exact(&mut vec![0; 200_000]).unwrap();
    fs::remove_file(sandbox.path("out.raw")).unwrap();
    drop(pipe);
    let messages = read_to_string(game.stderr.take().unwrap()).unwrap();
    assert!(
        messages.contains("was unplugged") && messages.contains("was found"),
        "{messages}"
    );
    assert_joined(&finish(game, &sandbox, "out.raw"));
}
