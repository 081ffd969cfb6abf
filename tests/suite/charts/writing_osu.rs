//! A chart of taps and holds that is written as `.osu` reads back with the same notes, on the same bars.

use std::path::Path;

use tilebeat::base::{Micros, Result};
use tilebeat::formats::chart;
use tilebeat::model::chart::{Chart, Song};

use super::inputs::{first_chart, read, sm};
use super::writing_sm::assert_same_notes;
use crate::suite::support::{Sandbox, assert_contains};

fn write_osu(song: &Song) -> Result<String> {
    Ok(chart::write(song, Path::new("out.osu"), None)?.text)
}

fn bar_lines_in_millis(chart: &Chart) -> Vec<i64> {
    let lines = chart.tempo.beat_lines(Micros::ZERO, chart.end());
    let bar_lines = lines.filter(|line| line.starts_bar);
    bar_lines.map(|line| line.time.0 / 1000).collect()
}

#[test]
fn an_osu_keeps_holds_and_finds_its_bar_lines_again_after_a_change_of_tempo() {
    let tags = "#TITLE:Re\\:turn;#OFFSET:-0.25;#BPMS:0=120,2=240;#STOPS:5=0.3;";
    let rows = "2000 0100 0010 3002 , 1000 0103 0010 0000 , 1000 0001";
    let song = read("a.sm", sm(tags, rows));
    let again = read("b.osu", write_osu(&song).unwrap());
    assert_eq!(again.title, "Re:turn");
    assert_eq!(again.diagnostics, []);
    assert_same_notes(&song.charts[0], &again.charts[0], Micros(500));
    let new_lines = bar_lines_in_millis(&again.charts[0]);
    for line in bar_lines_in_millis(&song.charts[0]) {
        assert!(new_lines.contains(&line), "{line} in {new_lines:?}");
    }
}

#[test]
fn an_osu_keeps_each_lane_of_every_width() {
    for lanes in 4..=18 {
        let song = read("a.csv", "0.5001\n".repeat(lanes));
        let again = first_chart("b.osu", write_osu(&song).unwrap());
        assert_eq!(again.lanes, lanes);
        assert_same_notes(&song.charts[0], &again, Micros(500));
    }
}

#[test]
fn an_osu_refuses_what_it_cannot_hold() {
    let refusal = |name, text: String| write_osu(&read(name, text)).unwrap_err().message;
    let mine = sm("#BPMS:0=60;", "1000 0M00");
    assert_contains(&refusal("a.sm", mine), "the mine at 2 s in lane 1");
    let two_charts = sm("#BPMS:0=60;", "1000").repeat(2);
    assert_contains(&refusal("a.sm", two_charts), "--chart N");
    assert_contains(&refusal("a.csv", "0.5\n".repeat(19)), "at most 18 lanes");
}

#[test]
fn editors_are_given_a_score_as_a_wav_file() {
    let sandbox = Sandbox::new();
    sandbox.write("song/tune.score", "part a clock block\na | c5 |");
    sandbox.write("song/easy.csv", "0.5");
    for out in ["edit/easy.osu", "edit/easy.sm", "song/copy.sm"] {
        sandbox.succeeds(&["convert", "song/easy.csv", out]);
    }
    let text = |name| std::fs::read_to_string(sandbox.path(name)).unwrap();
    assert_contains(&text("edit/easy.osu"), "AudioFilename: tune.wav\n");
    assert_contains(&text("edit/easy.sm"), "#MUSIC:tune.wav;");
    assert_contains(&text("song/copy.sm"), "#MUSIC:rendered/tune.wav;");
    let mut wav = hound::WavReader::open(sandbox.path("edit/tune.wav")).unwrap();
    assert!(wav.duration() >= 2 * 48_000);
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 1000));

    sandbox.write("edit/tune.wav", "the user's own");
    let refusal = sandbox.fails(&["convert", "song/easy.csv", "edit/easy.osu"]);
    assert_contains(&refusal, "tune.wav");
    assert_eq!(text("edit/tune.wav"), "the user's own");
}
