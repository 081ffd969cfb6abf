//! Cuts a song into sections by how busy it is, and gives each a world.

use xxhash_rust::xxh3::xxh3_64;

use super::worlds::WORLDS;
use crate::base::Micros;
use crate::content::model::chart::Chart;

/// A song is looked at in phrases of eight bars, or of a half or twice that if it comes nearer to this time.
const PHRASE_SECONDS: f64 = 15.0;
const BEATS_PER_PHRASE: f64 = 32.0;
/// After this many phrases in one world, it changes even if the music does not.
const MAX_PHRASES_ALIKE: usize = 2;
/// How many steps there are from a song's calmest phrase to its busiest.
const INTENSITY_STEPS: usize = 3;

/// A few bars of a song.
#[derive(Clone, Copy, Debug)]
pub(super) struct SongPhrase {
    pub start: Micros,
    /// From 0 for the song's calmest to 1 for its busiest.
    pub intensity: f32,
    /// Its place in [`WORLDS`].
    pub world: usize,
}

/// The phrases of a chart, in order. There is at least one.
pub(super) fn phrases_of(chart: &Chart, title: &str) -> Vec<SongPhrase> {
    let length = phrase_length(chart);
    let start = chart.start();
    let mut counts = vec![0_u32; ((chart.end() - start).0 / length.0) as usize + 1];
    for note in &chart.notes {
        counts[((note.time - start).0 / length.0) as usize] += 1;
    }
    // The last phrase is cut short, so its count says little.
    if counts.len() > 1 {
        counts.pop();
    }
    let fewest = counts.iter().copied().min().unwrap_or(0);
    let most = counts.iter().copied().max().unwrap_or(0);

    let home = home_world(chart, title);
    let mut phrases: Vec<SongPhrase> = Vec::new();
    let mut first_step = None;
    for (index, count) in counts.into_iter().enumerate() {
        let intensity = (count - fewest) as f32 / (most - fewest).max(1) as f32;
        // Parts that are equally busy share a world, so a chorus comes back to its own.
        let step = (intensity * (INTENSITY_STEPS - 1) as f32).round() as usize;
        let first_step = *first_step.get_or_insert(step);
        let mut world = (home + WORLDS.len() + step - first_step) % WORLDS.len();
        let recent = phrases.iter().rev().take(MAX_PHRASES_ALIKE);
        if recent.filter(|phrase| phrase.world == world).count() == MAX_PHRASES_ALIKE {
            world = (home + WORLDS.len() + INTENSITY_STEPS - first_step) % WORLDS.len();
        }
        phrases.push(SongPhrase {
            start: start + length.scaled(index as f64),
            intensity,
            world,
        });
    }
    phrases
}

fn phrase_length(chart: &Chart) -> Micros {
    let bpm = chart.tempo.main_bpm(chart.end());
    let Some(bpm) = bpm.filter(|bpm| (1.0..=2000.0).contains(bpm)) else {
        return Micros::from_seconds(PHRASE_SECONDS);
    };
    let seconds = BEATS_PER_PHRASE * 60.0 / bpm;
    let doublings = (PHRASE_SECONDS / seconds).log2().round();
    Micros::from_seconds(seconds * doublings.exp2())
}

/// The world that the chart's folder is named after. Any other song gets one by its title.
fn home_world(chart: &Chart, title: &str) -> usize {
    let is_its_folder = |name: &str| chart.file.with_file_name("").ends_with(name);
    let named = WORLDS.iter().position(|world| is_its_folder(world.name));
    named.unwrap_or((xxh3_64(title.as_bytes()) % WORLDS.len() as u64) as usize)
}
