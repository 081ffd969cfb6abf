//! Follows a tempo that drifts, by dynamic programming over the time and the length of each beat.

use super::envelope::OnsetEnvelope;
use super::features::{FRAME_RATE, around, index_of_max};

/// A beat may be this many times longer or shorter than at the song's main tempo.
const MAX_STRETCH: f64 = 1.25;
/// A beat may be this many frames longer or shorter than the one before.
const MAX_CHANGE: usize = 4;
/// What such a change costs for each frame squared, in units of the envelope.
const CHANGE_COST: f32 = 0.35;
/// What a beat costs at the largest stretch. It keeps the tempo from wandering during a rest.
const STRETCH_COST: f32 = 0.3;
/// Each beat is put on a straight line through this many on either side.
const SMOOTHING_REACH: usize = 3;

/// The times of the beats, in seconds, of a song whose tempo stays near `bpm`.
pub(super) fn track_beats(envelope: &OnsetEnvelope, bpm: f64) -> Vec<f64> {
    let values = &envelope.values;
    let main_period = FRAME_RATE * 60.0 / bpm;
    let shortest = (main_period / MAX_STRETCH) as usize;
    let longest = (main_period * MAX_STRETCH) as usize;
    let periods = longest - shortest + 1;

    // The best total for a beat that ends at a frame and has a period. Only the latest frames are needed.
    let mut totals = vec![vec![0.0; periods]; longest + 1];
    // For each frame and period, the period of the beat before.
    let mut previous = vec![0_u8; values.len() * periods];
    for frame in 0..values.len() {
        for choice in 0..periods {
            let period = shortest + choice;
            let mut total = 0.0;
            if let Some(start) = frame.checked_sub(period) {
                let (before, best) = best_before(&totals[start % totals.len()], choice);
                let stretch = (period as f64 / main_period) as f32;
                let strain = (stretch - 1.0).abs() / (MAX_STRETCH as f32 - 1.0);
                let reward = values[frame] + 0.5 * values[frame - period / 2];
                // Without the stretch as a factor, a faster tempo would win by having more beats.
                total = best + reward * stretch - STRETCH_COST * strain;
                previous[frame * periods + choice] = before as u8;
            }
            totals[frame % (longest + 1)][choice] = total;
        }
    }

    let totals_at = |frame: usize| &totals[frame % totals.len()];
    let best_at = |frame: usize| totals_at(frame)[index_of_max(totals_at(frame))];
    let last_frames = values.len().saturating_sub(longest)..values.len();
    let last_beat = last_frames.max_by(|a, b| best_at(*a).total_cmp(&best_at(*b)));
    let mut frame = last_beat.unwrap_or_default();
    let mut choice = index_of_max(totals_at(frame));
    let mut beats = vec![frame as f64 / FRAME_RATE];
    while let Some(start) = frame.checked_sub(shortest + choice) {
        choice = usize::from(previous[frame * periods + choice]);
        frame = start;
        beats.push(frame as f64 / FRAME_RATE);
    }
    beats.reverse();
    smooth(&beats)
}

/// The best period for the beat before one of period `choice`, and its total less the cost of the change.
fn best_before(totals: &[f32], choice: usize) -> (usize, f32) {
    let mut best = (choice, f32::MIN);
    for before in around(choice, MAX_CHANGE, totals.len()) {
        let change = before.abs_diff(choice) as f32;
        let total = totals[before] - CHANGE_COST * change * change;
        if total > best.1 {
            best = (before, total);
        }
    }
    best
}

/// Takes out the jitter that comes from whole frames and from single early or late notes.
fn smooth(beats: &[f64]) -> Vec<f64> {
    let mut smoothed = Vec::new();
    for index in 0..beats.len() {
        let reach = SMOOTHING_REACH.min(index).min(beats.len() - 1 - index);
        let near = &beats[index - reach..=index + reach];
        smoothed.push(near.iter().sum::<f64>() / near.len() as f64);
    }
    smoothed
}
