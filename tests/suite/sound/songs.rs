//! The songs and charts that ship, and the example in the manual.

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::Micros;
use tilebeat::formats;
use tilebeat::formats::{Files, MemoryFiles};
use tilebeat::game::rhythm::{Judge, Rules, ScoreSheet, autoplay};
use tilebeat::internals::{Cue, Repeat};
use tilebeat::library::built_in;
use tilebeat::model::chart::{Chart, Note, NoteKind};
use tilebeat::model::sound::{Instrument, Score, Stereo, Track, Voice, Voices};

use super::measure::{RATE, largest_step, peak, rms_decibels};
use super::tracks::render;

/// Each world, and the tempo of its song.
const WORLDS: [(&str, f64); 4] = [
    ("meadow", 96.0),
    ("market", 116.0),
    ("cistern", 84.0),
    ("belfry", 148.0),
];
const CHART_FILES: [&str; 3] = ["easy.csv", "normal.csv", "hard.tja"];
const MANUAL: &str = include_str!("../../../docs/making-songs.md");

fn read_track(files: &dyn Files, path: &str) -> Track {
    formats::sound::read(files, Path::new(path)).unwrap()
}

fn read_chart(files: &dyn Files, path: &str) -> Chart {
    let mut song = formats::chart::read(files, Path::new(path)).unwrap();
    song.charts.remove(0)
}

fn world_song(world: &str) -> Track {
    read_track(built_in(), &format!("charts/{world}/{world}.score"))
}

/// The four difficulties of a world's song, from the easiest.
fn world_charts(world: &str) -> [Chart; 4] {
    let path = format!("charts/{world}/steps.sm");
    let song = formats::chart::read(built_in(), Path::new(&path)).unwrap();
    song.charts.try_into().unwrap()
}

fn pressed_notes(chart: &Chart) -> Vec<Note> {
    let notes = chart.notes.iter().copied();
    notes.filter(|note| note.kind != NoteKind::Mine).collect()
}

/// Checks that the score plays something at each note that is to be pressed.
fn assert_follows(chart: &Chart, score: &Score) {
    assert!(!chart.notes.is_empty());
    for note in pressed_notes(chart) {
        let mut distances = score.notes.iter().map(|played| played.time - note.time);
        let is_played = distances.any(|distance| distance.abs() <= Micros(100));
        assert!(is_played, "{:?}: nothing at {:?}", chart.file, note.time);
    }
}

fn assert_sounds_right(track: &Track) {
    let score = track.score().unwrap();
    assert!((60.0..=100.0).contains(&score.loop_length.seconds()));
    assert!(score.key.is_some());
    for voice in Voice::ALL {
        let mut parts = score
            .notes
            .iter()
            .map(|note| &score.parts[usize::from(note.part)]);
        assert!(parts.any(|part| part.voice == voice), "no {voice:?}");
    }

    let mut cue = Cue::new(track);
    let whole = render(&cue, score.length.seconds() + 1.0);
    let level = rms_decibels(&whole);
    assert!(peak(&whole) < 0.95, "it peaks at {}", peak(&whole));
    assert!((-22.0..-17.0).contains(&level), "its level is {level}");
    assert_loops_smoothly(track, &whole);

    cue.voices = Voices::won(0);
    let level = rms_decibels(&render(&cue, score.loop_length.seconds()));
    assert!((-28.0..-21.0).contains(&level), "the clock is at {level}");
}

/// The second pass must be `first_pass` plus the last notes ringing on, and those must go on without a click.
fn assert_loops_smoothly(track: &Track, first_pass: &[Stereo]) {
    let mut cue = Cue::new(track);
    cue.start = track.score().unwrap().loop_length - Micros::from_millis(2000);
    cue.repeat = Repeat::Loop;
    let mut sound = render(&cue, 2.01);
    assert!(peak(&sound) < 0.95);

    let seam = 2 * RATE as usize;
    for (frame, first) in sound[seam..].iter_mut().zip(first_pass) {
        frame[0] -= first[0];
    }
    assert!(peak(&sound[seam..seam + 100]) > 0.005);
    let step_at_seam = largest_step(&sound[seam - 4..seam + 4]);
    let step_before = largest_step(&sound[seam - 2400..seam - 4]);
    assert!(step_at_seam <= step_before, "it clicks where it loops");
}

#[test]
fn the_title_theme_neither_clips_nor_clicks() {
    assert_sounds_right(&read_track(built_in(), "assets/music/title.score"));
}

#[test]
fn no_world_song_clips_or_clicks() {
    for (world, tempo) in WORLDS {
        println!("{world}");
        let song = world_song(world);
        assert_eq!(song.score().unwrap().tempo, tempo);
        assert_sounds_right(&song);
    }
}

#[test]
fn each_chart_note_falls_on_a_note_of_its_score() {
    for (world, _) in WORLDS {
        let song = world_song(world);
        for chart in world_charts(world) {
            assert_follows(&chart, song.score().unwrap());
        }
    }
}

#[test]
fn autoplay_gets_a_full_score_on_each_chart() {
    for (world, _) in WORLDS {
        for chart in world_charts(world).map(Arc::new) {
            let mut judge = Judge::new(chart.clone(), Rules::new(Default::default(), &chart));
            for stroke in autoplay(&chart) {
                judge.handle(stroke);
            }
            judge.advance(chart.end() + Micros::from_millis(1000));
            let score = judge.score_sheet().score();
            assert_eq!(score, ScoreSheet::FULL_SCORE, "{:?}", chart.file);
        }
    }
}

#[test]
fn each_chart_has_more_notes_and_a_higher_level_than_the_one_before() {
    for (world, _) in WORLDS {
        for pair in world_charts(world).windows(2) {
            let easier = pressed_notes(&pair[0]).len();
            let harder = pressed_notes(&pair[1]).len();
            assert!(harder * 10 > easier * 13, "{world}");
            assert!(pair[1].level.unwrap() > pair[0].level.unwrap(), "{world}");
        }
    }
}

#[test]
fn each_lane_has_about_a_quarter_of_the_notes() {
    for (world, _) in WORLDS {
        for chart in world_charts(world) {
            let notes = pressed_notes(&chart);
            for lane in 0..4 {
                let count = notes.iter().filter(|note| note.lane == lane).count();
                let share = count as f64 / notes.len() as f64;
                assert!((0.22..0.28).contains(&share), "{world}: {share}");
            }
        }
    }
}

#[test]
fn the_first_three_songs_each_bring_one_new_kind_of_note() {
    let lessons = [NoteKind::Hold, NoteKind::Roll, NoteKind::Mine];
    for (index, kind) in lessons.into_iter().enumerate() {
        let has_kind = |chart: &Chart| chart.notes.iter().any(|note| note.kind == kind);
        assert!(world_charts(WORLDS[index].0).iter().all(has_kind));
        for (earlier, _) in &WORLDS[..index] {
            assert!(!world_charts(earlier).iter().any(has_kind));
        }
    }
}

#[test]
fn each_world_song_has_quiet_and_loud_passages() {
    for (world, _) in WORLDS {
        let song = world_song(world);
        let seconds = song.score().unwrap().loop_length.seconds();
        let sound = render(&Cue::new(&song), seconds);
        let passages = sound.chunks_exact(5 * RATE as usize);
        let levels: Vec<f64> = passages.map(rms_decibels).collect();
        let quietest = levels.iter().copied().fold(f64::MAX, f64::min);
        let loudest = levels.iter().copied().fold(f64::MIN, f64::max);
        assert!(loudest - quietest > 6.0, "{world}: {levels:?}");
    }
}

/// Checks how many notes come at once, and how soon a lane is used again.
fn assert_playable(chart: &Chart, max_chord: usize, min_gap: Micros) {
    let notes = pressed_notes(chart);
    for chord in notes.chunk_by(|a, b| a.time == b.time) {
        assert!(chord.len() <= max_chord, "{:?}", chart.file);
    }
    for lane in 0..4 {
        let in_lane = notes.iter().filter(|note| note.lane == lane);
        let times: Vec<Micros> = in_lane.map(|note| note.time).collect();
        let gaps = times.windows(2).map(|pair| pair[1] - pair[0]);
        let gap = gaps.min().expect("each lane is used");
        assert!(gap >= min_gap, "{:?}: {gap:?} in lane {lane}", chart.file);
    }
}

#[test]
fn charts_stay_within_a_hands_reach() {
    for (world, _) in WORLDS {
        let [beginner, easy, medium, hard] = world_charts(world);
        assert_playable(&beginner, 1, Micros::from_millis(600));
        assert_playable(&easy, 2, Micros::from_millis(450));
        assert_playable(&medium, 2, Micros::from_millis(350));
        assert_playable(&hard, 2, Micros::from_millis(240));
    }
}

/// The first code block after the place where the manual names `path`.
fn example_in_manual(path: &str) -> String {
    let (_, after_name) = MANUAL.split_once(&format!("`{path}`")).unwrap();
    let block = after_name.split("```").nth(1).unwrap();
    let (_language, text) = block.split_once('\n').unwrap();
    text.replace('\r', "")
}

#[test]
fn the_manuals_charts_follow_its_song() {
    let song_path = "charts/round/round.score";
    let mut files = MemoryFiles::default().with(song_path, example_in_manual(song_path));
    let song = read_track(&files, song_path);
    for file in CHART_FILES {
        let path = format!("charts/round/{file}");
        files = files.with(&path, example_in_manual(&path));
        assert_follows(&read_chart(&files, &path), song.score().unwrap());
    }
}

#[test]
fn the_manual_lists_every_instrument() {
    for (name, _) in Instrument::NAMED {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name} is left out");
    }
}
