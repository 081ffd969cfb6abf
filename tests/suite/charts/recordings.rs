//! Charts that are made from recordings.

use std::path::Path;

use tilebeat::base::{Micros, Result};
use tilebeat::formats::chart;
use tilebeat::game::app::{PlayOptions, rhythm};
use tilebeat::game::rhythm::SongStyle;
use tilebeat::library::GameFiles;
use tilebeat::model::chart::{Chart, NoteKind, Song};

use tilebeat::model::input::Key;

use super::synthesised::{Tape, beats};
use crate::suite::sound::tracks::wav;
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, assert_contains};

fn chart_wav(bytes: Vec<u8>) -> Result<Song> {
    let sandbox = Sandbox::new();
    read(&sandbox.write("song.wav", bytes))
}

fn read(path: &Path) -> Result<Song> {
    chart::read(&GameFiles::default(), path)
}

fn steady_beats() -> Vec<f64> {
    beats(0.73, 40, |_| 132.0)
}

/// The most seconds by which a note misses all beats and off-beats.
fn largest_error(chart: &Chart, beats: &[f64]) -> f64 {
    let mut sounds = beats.to_vec();
    sounds.extend(beats.windows(2).map(|pair| pair[0].midpoint(pair[1])));
    let mut largest: f64 = 0.0;
    for note in &chart.notes {
        let errors = sounds.iter().map(|time| (time - note.time.seconds()).abs());
        largest = largest.max(errors.fold(f64::MAX, f64::min));
    }
    largest
}

#[test]
fn a_steady_recording_gets_one_exact_tempo_and_its_bar_lines() {
    let beats = steady_beats();
    let song = chart_wav(Tape::band(&beats).to_wav()).unwrap();
    assert_eq!(song.diagnostics, []);
    let tempo = &song.charts[0].tempo;
    assert_eq!(tempo.sections().len(), 1);
    assert_eq!(tempo.sections()[0].bpm, 132.0);
    let mut lines = tempo.beat_lines(Micros::ZERO, Micros::from_seconds(5.0));
    let bar_line = lines.find(|line| line.starts_bar).unwrap();
    assert!((bar_line.time.seconds() - beats[0]).abs() < 0.005);
}

#[test]
fn a_drifting_recording_gets_a_tempo_map_that_keeps_the_notes_on_its_sounds() {
    let beats = beats(0.5, 64, |beat| 112.0 + beat / 8.0);
    let song = chart_wav(Tape::band(&beats).to_wav()).unwrap();
    assert!(song.charts[0].tempo.sections().len() > 3);
    assert_contains(&song.guesses[0], "drifts");
    assert!(largest_error(&song.charts[2], &beats) < 0.02);
}

#[test]
fn made_charts_rise_in_difficulty_are_fair_and_rest_with_the_music() {
    let beats = steady_beats();
    let mut tape = Tape::band(&beats);
    tape.erase(beats[16] - 0.01, beats[24] - 0.01);
    let song = chart_wav(tape.to_wav()).unwrap();
    let counts: Vec<usize> = song.charts.iter().map(|chart| chart.notes.len()).collect();
    assert!(counts.len() >= 3 && counts.is_sorted_by(|a, b| a < b));

    let rest = beats[16] + 0.05..beats[24] - 0.05;
    for chart in &song.charts {
        assert!(largest_error(chart, &beats) < 0.01, "{}", chart.name);
        let mut lane_counts = [0; 4];
        let mut lane_ends = [f64::MIN; 4];
        for note in &chart.notes {
            let lane = usize::from(note.lane);
            assert!(!rest.contains(&note.time.seconds()));
            assert!(note.time.seconds() - lane_ends[lane] > 0.25, "a jack");
            lane_counts[lane] += 1;
            lane_ends[lane] = note.end.seconds();
        }
        lane_counts.sort_unstable();
        assert!(lane_counts[3] - lane_counts[0] <= 5, "{lane_counts:?}");
    }
}

#[test]
fn long_tones_of_a_recording_become_holds() {
    let mut tape = Tape::silent(14.0);
    for index in 0..12 {
        let length = if index % 2 == 0 { 0.8 } else { 0.15 };
        tape.add_tone(1.0 + f64::from(index), length, 440.0, 0.3);
    }
    let song = chart_wav(tape.to_wav()).unwrap();
    let notes = &song.charts.last().unwrap().notes;
    assert!(notes.len() >= 12);
    for note in notes {
        let is_long = note.time.seconds().round() % 2.0 == 1.0;
        assert_eq!(note.kind == NoteKind::Hold, is_long, "{note:?}");
    }
}

#[test]
fn a_recording_of_speech_is_charted_with_a_warning() {
    let song = chart_wav(Tape::speech(30.0).to_wav()).unwrap();
    assert_contains(&song.diagnostics[0].message, "no clear beat");
}

#[test]
fn recordings_that_cannot_be_charted_are_refused_with_the_cause() {
    let two_seconds = Tape::band(&beats(0.0, 2, |_| 120.0));
    let cases = [
        (Tape::silent(6.0).to_wav(), "is silent"),
        (wav(8000, 1, &[f32::NAN; 48_000]), "is silent"),
        (wav(8000, 1, &[0.5; 48_000]), "too few sounds"),
        (two_seconds.to_wav(), "lasts 2.0 s"),
        (wav(1000, 1, &vec![0.0; 1000 * 60 * 31]), "31 minutes"),
    ];
    for (bytes, cause) in cases {
        let error = chart_wav(bytes).unwrap_err().to_string();
        assert_contains(&error, "song.wav");
        assert_contains(&error, cause);
    }
}

#[test]
fn convert_writes_the_charts_that_a_recording_plays_and_nothing_else() {
    let sandbox = Sandbox::new();
    let beats = beats(0.5, 40, |beat| 112.0 + beat / 4.0);
    let audio = sandbox.write("music/a.wav", Tape::band(&beats).to_wav());
    sandbox.succeeds(&["convert", "music/a.wav", "a.sm"]);
    assert_eq!(std::fs::read_dir(sandbox.path("music")).unwrap().count(), 1);
    assert_contains(&sandbox.read_text("a.sm"), "#MUSIC:music/a.wav;");
    sandbox.succeeds(&["check", "a.sm"]);

    let made = read(&audio).unwrap();
    let written = read(&sandbox.path("a.sm")).unwrap();
    assert_eq!(made.charts.len(), written.charts.len());
    for (made, written) in made.charts.iter().zip(&written.charts) {
        assert_eq!(made.name, written.name);
        super::writing_sm::assert_same_notes(made, written, Micros(100));
    }
}

#[test]
fn a_recording_plays_in_both_modes() {
    let sandbox = Sandbox::new();
    sandbox.write("a.wav", Tape::band(&beats(0.5, 16, |_| 120.0)).to_wav());
    let play = ["play", "a.wav", "--headless", "--autoplay", "--json"];
    assert_eq!(sandbox.json(&play)["accuracy"], 1.0);
    let run = [&play[..], &["--run"]].concat();
    assert_eq!(sandbox.json(&run)["outcome"], "won");
}

/// Chooses the recording in the song list, and opens the dialog for its beat.
fn open_beat_dialog(sandbox: &Sandbox) -> Rig {
    let mut rig = Rig::new(sandbox, rhythm::song_select);
    rig.type_text("zydeco");
    rig.press(&[Key::RETURN]);
    rig.wait(0.1);
    rig.press(&[Key::T]);
    rig.wait(0.1);
    rig
}

/// Closes the dialog, starts the hardest chart and returns the times of its notes.
fn play_hardest(mut rig: Rig) -> Vec<f64> {
    rig.wait(0.1);
    rig.press(&[Key::ESCAPE]);
    rig.wait(0.1);
    rig.press(&[Key::DOWN, Key::DOWN, Key::DOWN, Key::DOWN, Key::RETURN]);
    rig.wait(0.1);
    let state = rig.state();
    let hits = state["hits"].as_array().unwrap();
    hits.iter()
        .map(|hit| hit["time"].as_f64().unwrap())
        .collect()
}

#[test]
fn a_corrected_beat_of_a_recording_is_played_and_remembered() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "charts/zydeco.wav",
        Tape::band(&beats(0.5, 24, |_| 120.0)).to_wav(),
    );
    let as_heard = play_hardest(open_beat_dialog(&sandbox));

    let mut rig = open_beat_dialog(&sandbox);
    for _ in 0..8 {
        rig.press(&[Key::SPACE]);
        rig.wait(0.7);
    }
    let tapped = play_hardest(rig);
    assert_ne!(tapped, as_heard);
    assert_eq!(play_hardest(open_beat_dialog(&sandbox)), tapped);

    let mut rig = open_beat_dialog(&sandbox);
    rig.press(&[Key::DOWN, Key::DOWN, Key::DOWN, Key::DOWN, Key::RETURN]);
    assert_eq!(play_hardest(rig), as_heard);
}

#[test]
fn a_corrected_beat_that_cannot_be_saved_lasts_until_the_game_ends() {
    let sandbox = Sandbox::new();
    let tape = Tape::band(&beats(0.5, 24, |_| 120.0));
    sandbox.write("charts/zydeco.wav", tape.to_wav());
    sandbox.write("beats.json", r#"{"version": 99, "data": {}}"#);

    let mut rig = open_beat_dialog(&sandbox);
    let halve_the_tempo = [Key::DOWN, Key::RETURN];
    rig.press(&halve_the_tempo);
    rig.press(&[Key::ESCAPE, Key::ESCAPE]);
    rig.press(&[Key::RETURN, Key::T]);
    let corrected = play_hardest(rig);
    assert_ne!(corrected, play_hardest(open_beat_dialog(&sandbox)));
}

#[test]
fn the_difficulties_of_a_run_show_the_scores_of_runs() {
    const TWO_CHARTS: &str = "#BPMS:0=120;
        #NOTES:dance-single::Easy:1::1000\n0100\n0010\n0001\n;
        #NOTES:dance-single::Hard:2::1100\n0110\n0011\n1001\n,1000\n0100\n0010\n0001\n;";
    let sandbox = Sandbox::new();
    sandbox.write("a.sm", TWO_CHARTS);
    sandbox.write("b.wav", Tape::band(&beats(0.5, 16, |_| 120.0)).to_wav());
    let as_run = PlayOptions {
        style: SongStyle::Run,
        ..PlayOptions::default()
    };
    for song in ["a.sm", "b.wav"] {
        let open_difficulties = || {
            let mut rig = Rig::playing(&sandbox, song, as_run.clone());
            rig.wait(0.2);
            rig
        };
        let mut rig = open_difficulties();
        let quads_without_score = rig.frame.overlay.len();
        rig.press(&[Key::RETURN]);
        rig.wait(15.0);
        assert_ne!(rig.state()["outcome"], "playing");
        drop(rig);
        let quads_with_score = open_difficulties().frame.overlay.len();
        assert_ne!(quads_with_score, quads_without_score, "{song}");
    }
}

#[test]
fn convert_takes_a_rough_tempo_and_the_off_beat_for_a_recording() {
    let sandbox = Sandbox::new();
    sandbox.write("a.wav", Tape::band(&beats(0.5, 24, |_| 120.0)).to_wav());
    sandbox.succeeds(&["convert", "a.wav", "a.sm", "--bpm", "61"]);
    assert_contains(&sandbox.read_text("a.sm"), "#BPMS:0=60;");

    sandbox.succeeds(&["convert", "a.wav", "a.sm", "--off-beat"]);
    let song = read(&sandbox.path("a.sm")).unwrap();
    let first_beat = song.charts[0].tempo.sections()[0].start.seconds();
    assert!((first_beat.rem_euclid(0.5) - 0.25).abs() < 0.01);

    let error = sandbox.fails(&["convert", "a.sm", "b.sm", "--bpm", "61"]);
    assert_contains(&error, "no recording");
}

#[test]
fn the_shortest_recording_is_charted_at_the_slowest_and_fastest_tempos() {
    let sandbox = Sandbox::new();
    sandbox.write("a.wav", Tape::band(&beats(0.1, 8, |_| 120.0)).to_wav());
    for bpm in ["40", "400"] {
        sandbox.succeeds(&["convert", "a.wav", "a.sm", "--bpm", bpm]);
        sandbox.succeeds(&["check", "a.sm"]);
    }
}
