//! Turns negative tempos and stops into warps.
//!
//! A warp is a range of beats that takes no time. `.sm` has no tag for it, so charts run time backwards instead.
//! The beats are then skipped until the lost time has been made up.

use super::entries::TimingEntry;

/// A tempo above this takes no time at all.
const INSTANT_BPM: f64 = 9_999_999.0;

/// A change of tempo or a stop.
struct TimingEvent {
    beat: f64,
    new_bpm: Option<f64>,
    stop_seconds: f64,
}

/// Removes negative and instant tempos and negative stops from the lists, and returns the warps that they mean.
pub(crate) fn extract_warps(
    bpms: &mut Vec<TimingEntry>,
    stops: &mut Vec<TimingEntry>,
) -> Vec<TimingEntry> {
    let Some(first) = bpms.first() else {
        return Vec::new();
    };
    let mut bpm = first.value;
    let events = events_in_order(bpms, stops);
    bpms.retain(|entry| !causes_warp(entry.value));
    stops.clear();

    let mut warps = Vec::new();
    let mut warp_start = causes_warp(bpm).then_some(0.0);
    let mut seconds_lost = 0.0;
    let mut previous_beat = 0.0;
    for event in events {
        // The beats since the previous event lose more time, or make up for it.
        if let Some(start) = warp_start
            && bpm <= INSTANT_BPM
        {
            let made_up_at = previous_beat + seconds_lost * bpm / 60.0;
            seconds_lost -= (event.beat - previous_beat) * 60.0 / bpm;
            if bpm > 0.0 && seconds_lost < 0.0 {
                warps.push(warp(start, made_up_at));
                warp_start = None;
                seconds_lost = 0.0;
            }
        }
        previous_beat = event.beat;
        bpm = event.new_bpm.unwrap_or(bpm);

        // A stop first makes up for lost time. Only the rest of it is a real stop.
        seconds_lost -= event.stop_seconds;
        if seconds_lost < 0.0 {
            if let Some(start) = warp_start {
                warps.push(warp(start, event.beat));
            }
            stops.push(TimingEntry {
                beat: event.beat,
                value: -seconds_lost,
            });
            warp_start = None;
            seconds_lost = 0.0;
        }
        if warp_start.is_none() && (seconds_lost > 0.0 || causes_warp(bpm)) {
            warp_start = Some(event.beat);
        }
    }
    if let Some(start) = warp_start {
        warps.push(warp(start, f64::MAX));
    }
    warps
}

fn causes_warp(bpm: f64) -> bool {
    !(0.0..=INSTANT_BPM).contains(&bpm)
}

fn warp(start: f64, end: f64) -> TimingEntry {
    TimingEntry {
        beat: start,
        value: end - start,
    }
}

fn events_in_order(bpms: &[TimingEntry], stops: &[TimingEntry]) -> Vec<TimingEvent> {
    let mut events = Vec::new();
    for entry in bpms {
        events.push(TimingEvent {
            beat: entry.beat.max(0.0),
            new_bpm: Some(entry.value),
            stop_seconds: 0.0,
        });
    }
    for entry in stops {
        events.push(TimingEvent {
            beat: entry.beat,
            new_bpm: None,
            stop_seconds: entry.value,
        });
    }
    events.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    // An event at the very end lets the last warp run its course.
    events.push(TimingEvent {
        beat: f64::MAX,
        new_bpm: None,
        stop_seconds: 0.0,
    });
    events
}
