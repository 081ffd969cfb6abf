//! `.sm` has no warps, so charts skip beats by running time backwards. This finds the warps that they mean.

use super::timing::Pairs;

/// A tempo above this takes no time at all.
const INSTANT_BPM: f64 = 9_999_999.0;

/// Takes negative and instant tempos and negative stops out of the lists, and gives warps in their place.
/// A warp lasts until the time that was lost has been made up.
pub fn into_warps(bpms: &mut Pairs, stops: &mut Pairs) -> Pairs {
    let is_warping = |bpm: f64| !(0.0..=INSTANT_BPM).contains(&bpm);
    let Some(&(_, mut bpm)) = bpms.first() else {
        return Pairs::new();
    };
    let tempos = bpms
        .iter()
        .map(|&(beat, bpm)| (beat.max(0.0), Some(bpm), 0.0));
    let mut events: Vec<_> = tempos
        .chain(stops.drain(..).map(|(beat, seconds)| (beat, None, seconds)))
        .collect();
    events.sort_by(|a, b| a.0.total_cmp(&b.0));
    events.push((f64::MAX, None, 0.0));

    let mut warps = Pairs::new();
    let (mut warp_start, mut seconds_lost, mut last_beat) =
        (is_warping(bpm).then_some(0.0), 0.0, 0.0);
    for (beat, new_bpm, stop) in events {
        if let Some(start) = warp_start.filter(|_| bpm <= INSTANT_BPM) {
            let made_up_at = last_beat + seconds_lost * bpm / 60.0;
            seconds_lost -= (beat - last_beat) * 60.0 / bpm;
            if bpm > 0.0 && seconds_lost < 0.0 {
                warps.push((start, made_up_at - start));
                (warp_start, seconds_lost) = (None, 0.0);
            }
        }
        (last_beat, bpm) = (beat, new_bpm.unwrap_or(bpm));
        seconds_lost -= stop;
        if seconds_lost < 0.0 {
            warps.extend(warp_start.take().map(|start| (start, beat - start)));
            stops.push((beat, -std::mem::take(&mut seconds_lost)));
        }
        if seconds_lost > 0.0 || is_warping(bpm) {
            warp_start.get_or_insert(beat);
        }
    }
    warps.extend(warp_start.map(|start| (start, f64::MAX)));
    bpms.retain(|(_, bpm)| !is_warping(*bpm));
    warps
}
