//! The whole program, heard through SDL's disk driver, which writes the sound to a file.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tilebeat::model::sound::Stereo;

use super::measure::{assert_times, left, left_minus_right, onsets, pip_centers, right};
use super::tracks::{pip_files, pip_times};
use crate::suite::support::Sandbox;

/// The command that autoplays `chart` with the sound going to the file `out`.
pub fn autoplay_command(sandbox: &Sandbox, chart: &str, out: &str) -> Command {
    let mut command = sandbox.command(&["play", chart, "--autoplay", "--json"]);
    command
        .args(["--size", "384x216", "--fps", "30"])
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", sandbox.path(out));
    command
}

/// The sound in a file that the disk driver has written.
pub fn read_capture(sandbox: &Sandbox, name: &str) -> Vec<Stereo> {
    bytemuck::pod_collect_to_vec(&fs::read(sandbox.path(name)).unwrap())
}

/// Starts autoplay on a chart with a note at each of `times`.
fn start_autoplay(sandbox: &Sandbox, times: &[f64], out: &str) -> Child {
    let mut lanes = vec![String::new(); 4];
    for (index, time) in times.iter().enumerate() {
        lanes[index % 4] += &format!("{time:.2},");
    }
    sandbox.write("song/chart.csv", lanes.join("\n"));
    autoplay_command(sandbox, "song/chart.csv", out)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn wait_for_full_score(game: Child) {
    let output = game.wait_with_output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{messages}");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["score"], 1_000_000);
}

#[test]
fn autoplays_hit_sounds_fall_within_a_millisecond_of_the_song() {
    let note_times = pip_times();
    let mut games = Vec::new();
    for (name, bytes) in pip_files() {
        let sandbox = Sandbox::new();
        sandbox.write(format!("song/{name}"), bytes);
        let game = start_autoplay(&sandbox, &note_times, "out.raw");
        games.push((name, game, sandbox));
    }
    for (name, game, sandbox) in games {
        wait_for_full_score(game);
        let heard = read_capture(&sandbox, "out.raw");
        // The song has a pip at each note, on the left only. Hit sounds are on both sides.
        let mut pips = pip_centers(&left_minus_right(&heard));
        let mut hits = onsets(&right(&heard));
        // What follows the last note is the fanfare of the results.
        pips.truncate(note_times.len());
        hits.truncate(note_times.len());
        assert_eq!(pips.len(), note_times.len(), "{name}");

        let song_start = pips[0] - note_times[0];
        let notes: Vec<f64> = note_times.iter().map(|time| song_start + time).collect();
        assert_times(&hits, &pips, 0.001, name);
        assert_times(&hits, &notes, 0.001, name);
        let errors = hits.iter().zip(&pips).map(|(hit, pip)| (hit - pip).abs());
        let worst_millis = errors.fold(0.0, f64::max) * 1e3;
        println!("{name}: at most {worst_millis:.3} ms apart");
    }
}

/// Six seconds with a note every half second.
fn steady_beats() -> Vec<f64> {
    (1..=12).map(|beat| f64::from(beat) / 2.0).collect()
}

/// Checks that a device which came in the middle of [`steady_beats`] played the rest of them in time.
#[track_caller]
fn assert_joined_in_time(heard: &[Stereo]) {
    let beats = onsets(&left(heard));
    assert!(beats.len() >= 4, "{beats:?}");
    let intervals = [beats[2] - beats[1], beats[3] - beats[2]];
    assert_times(&intervals, &[0.5, 0.5], 0.001, "beats");
}

#[test]
fn a_device_that_appears_later_is_used() {
    let sandbox = Sandbox::new();
    let mut game = start_autoplay(&sandbox, &steady_beats(), "later/out.raw");
    let stderr = BufReader::new(game.stderr.take().unwrap());
    let mut messages = stderr.lines().map(Result::unwrap);
    assert!(messages.any(|line| line.contains("no audio device opens")));
    fs::create_dir(sandbox.path("later")).unwrap();
    assert!(messages.any(|line| line.contains("An audio device was found")));
    wait_for_full_score(game);
    assert_joined_in_time(&read_capture(&sandbox, "later/out.raw"));
}

#[test]
#[cfg(unix)]
fn the_song_goes_on_when_its_device_is_unplugged() {
    use std::io::{Read, read_to_string};

    // To the disk driver, a pipe that nobody reads any more is a device that was pulled out.
    let sandbox = Sandbox::new();
    let pipe_path = sandbox.path("out.raw");
    let mkfifo = Command::new("mkfifo").arg(&pipe_path).status().unwrap();
    assert!(mkfifo.success());
    let mut game = start_autoplay(&sandbox, &steady_beats(), "out.raw");
    let mut pipe = fs::File::open(&pipe_path).unwrap();
    pipe.read_exact(&mut vec![0; 200_000]).unwrap();
    fs::remove_file(&pipe_path).unwrap();
    drop(pipe);

    let messages = read_to_string(game.stderr.take().unwrap()).unwrap();
    assert!(messages.contains("was unplugged"), "{messages}");
    assert!(messages.contains("was found"), "{messages}");
    wait_for_full_score(game);
    assert_joined_in_time(&read_capture(&sandbox, "out.raw"));
}
