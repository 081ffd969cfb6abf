//! The songs and charts that ship, and the example in the manual.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tilebeat::audio::{Cue, Repeat};
use tilebeat::base::Micros;
use tilebeat::formats;
use tilebeat::formats::{Files, MemoryFiles};
use tilebeat::game::rhythm::{Judge, Rules, ScoreSheet, autoplay};
use tilebeat::library::built_in;
use tilebeat::model::chart::Chart;
use tilebeat::model::sound::{Score, Track, Voice, Voices};

use super::signal::{RATE, level, peak, render, steepest};

const WORLDS: [(&str, f64); 4] = [
    ("meadow", 96.0),
    ("market", 116.0),
    ("cistern", 84.0),
    ("belfry", 148.0),
];
const CHARTS: [&str; 3] = ["easy.csv", "normal.csv", "hard.tja"];

fn world_song(world: &str) -> Track {
    formats::sound::read(
        built_in(),
        &PathBuf::from(format!("charts/{world}/{world}.score")),
    )
    .unwrap()
}

fn chart(files: &dyn Files, path: &str) -> Chart {
    formats::chart::read(files, Path::new(path))
        .unwrap()
        .charts
        .remove(0)
}

fn world_charts(world: &str) -> [Chart; 3] {
    CHARTS.map(|file| chart(built_in(), &format!("charts/{world}/{file}")))
}

fn assert_follows(chart: &Chart, score: &Score) {
    assert!(!chart.notes.is_empty());
    for note in &chart.notes {
        let is_heard = score
            .notes
            .iter()
            .any(|heard| (heard.time - note.time).abs() <= Micros(100));
        assert!(
            is_heard,
            "{:?}: nothing is played at {:?}",
            chart.file, note.time
        );
    }
}

fn assert_sounds_right(track: &Track) {
    let score = track.score().unwrap();
    assert!((60.0..=100.0).contains(&score.loop_length.seconds()));
    assert!(score.key.is_some());
    for voice in Voice::ALL {
        assert!(
            score
                .notes
                .iter()
                .any(|note| score.parts[usize::from(note.part)].voice == voice),
            "no {voice:?}"
        );
    }
    let whole = render(&Cue::new(track), score.length.seconds() + 1.0);
    assert!(peak(&whole) < 0.95, "it peaks at {}", peak(&whole));
    assert!(
        (-22.0..-17.0).contains(&level(&whole)),
        "its level is {}",
        level(&whole)
    );

    // The second pass must be the first with the end's ring added, and that ring must go on smoothly.
    let start = score.loop_length - Micros::from_millis(2000);
    let seam = render(
        &Cue {
            start,
            repeat: Repeat::Loop,
            ..Cue::new(track)
        },
        2.01,
    );
    let at = 2 * RATE as usize;
    let mut ring = seam.clone();
    ring[at..]
        .iter_mut()
        .zip(&whole)
        .for_each(|(frame, first_pass)| frame[0] -= first_pass[0]);
    assert!(peak(&seam) < 0.95 && peak(&ring[at..at + 100]) > 0.005);
    assert!(
        steepest(&ring[at - 4..at + 4]) <= steepest(&ring[at - 2400..at - 4]),
        "it clicks where it loops"
    );

    let alone = level(&render(
        &Cue {
            voices: Voices::won(0),
            ..Cue::new(track)
        },
        12.0,
    ));
    assert!(
        (-28.0..-21.0).contains(&alone),
        "the clock alone is at {alone}"
    );
}

#[test]
fn the_title_theme_neither_clips_nor_clicks() {
    assert_sounds_right(
        &formats::sound::read(built_in(), Path::new("assets/music/title.score")).unwrap(),
    );
}

#[test]
fn no_world_song_clips_or_clicks() {
    for (world, tempo) in WORLDS {
        println!("{world}");
        assert_eq!(world_song(world).score().unwrap().tempo, tempo);
        assert_sounds_right(&world_song(world));
    }
}

#[test]
fn each_chart_note_falls_on_a_note_of_its_score() {
    for (world, _) in WORLDS {
        world_charts(world)
            .iter()
            .for_each(|chart| assert_follows(chart, world_song(world).score().unwrap()));
    }
}

#[test]
fn autoplay_gets_a_full_score_on_each_chart() {
    for chart in WORLDS
        .iter()
        .flat_map(|(world, _)| world_charts(world))
        .map(Arc::new)
    {
        let mut judge = Judge::new(chart.clone(), Rules::new(Default::default(), &chart));
        autoplay(&chart)
            .into_iter()
            .for_each(|stroke| _ = judge.stroke(stroke));
        judge.advance(chart.end() + Micros::from_millis(1000));
        assert_eq!(
            judge.score_sheet().score(),
            ScoreSheet::FULL_SCORE,
            "{:?}",
            chart.file
        );
    }
}

#[test]
fn charts_get_harder_and_stay_within_a_hands_reach() {
    for charts in WORLDS.map(|(world, _)| world_charts(world)) {
        assert!(
            charts
                .windows(2)
                .all(|pair| pair[1].notes.len() * 10 > pair[0].notes.len() * 14)
        );
        for (chart, (most_at_once, soonest_again)) in
            charts.iter().zip([(2, 400), (2, 200), (3, 190)])
        {
            assert!(
                chart
                    .notes
                    .chunk_by(|a, b| a.time == b.time)
                    .all(|chord| chord.len() <= most_at_once)
            );
            for lane in 0..4 {
                let times: Vec<Micros> = chart
                    .notes
                    .iter()
                    .filter(|note| note.lane == lane)
                    .map(|note| note.time)
                    .collect();
                let closest = times
                    .windows(2)
                    .map(|pair| pair[1] - pair[0])
                    .min()
                    .expect("each lane is used");
                assert!(
                    closest >= Micros::from_millis(soonest_again),
                    "{:?}: {closest:?} in lane {lane}",
                    chart.file
                );
            }
        }
    }
}

#[test]
fn the_manuals_charts_follow_its_song() {
    let manual = include_str!("../../../docs/making-songs.md").replace('\r', "");
    let mut files = MemoryFiles::default();
    for name in ["round.score", "easy.csv", "normal.csv", "hard.tja"] {
        let (_, after) = manual
            .split_once(&format!("`charts/round/{name}`"))
            .unwrap();
        let block = after
            .split("```")
            .nth(1)
            .unwrap()
            .split_once('\n')
            .unwrap()
            .1;
        files.insert(format!("charts/round/{name}"), block.as_bytes().to_vec());
    }
    let song = formats::sound::read(&files, Path::new("charts/round/round.score")).unwrap();
    CHARTS.iter().for_each(|file| {
        assert_follows(
            &chart(&files, &format!("charts/round/{file}")),
            song.score().unwrap(),
        )
    });
    for (name, _) in tilebeat::model::sound::Instrument::NAMED {
        assert!(
            manual.contains(&format!("`{name}`")),
            "the manual leaves out {name}"
        );
    }
}
