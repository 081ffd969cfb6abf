//! Simulated players under our own rules: mashers fail, and honest beginners pass. Times are in seconds.

use std::f64::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use tilebeat::base::{Micros, Random};
use tilebeat::formats;
use tilebeat::game::rhythm::{Judge, Rules, suggested_correction};
use tilebeat::library::built_in;
use tilebeat::model::chart::{Chart, LaneEvent, Note, NoteKind, Preset};

const LANES: u8 = 4;
/// How long a key is down for a tap.
const TAP_LENGTH: f64 = 0.02;

struct Press {
    time: f64,
    lane: u8,
    length: f64,
}

fn shipped_charts() -> Vec<Arc<Chart>> {
    let mut charts = Vec::new();
    for world in ["meadow", "market", "cistern", "belfry"] {
        let song = formats::chart::read(built_in(), &Path::new("charts").join(world)).unwrap();
        charts.extend(song.charts.into_iter().map(Arc::new));
    }
    assert_eq!(charts.len(), 28);
    charts
}

/// Ninety seconds of rows that avoid the lanes of the row before. Some of them are chords of two notes.
fn generated_chart(notes_per_second: f64, chord_chance: f64) -> Arc<Chart> {
    let mut random = Random::new(7);
    let gap = (1.0 + chord_chance) / notes_per_second;
    let mut notes = Vec::new();
    let mut previous_lanes = Vec::new();
    for row in 0..(90.0 / gap) as u32 {
        let mut lanes: Vec<u8> = (0..LANES)
            .filter(|lane| !previous_lanes.contains(lane))
            .collect();
        let size = if happens(&mut random, chord_chance) {
            2
        } else {
            1
        };
        while lanes.len() > size {
            let unused = random.rand_range(0..lanes.len() as u32);
            lanes.remove(unused as usize);
        }
        let time = Micros::from_seconds(2.0 + f64::from(row) * gap);
        for &lane in &lanes {
            notes.push(Note::tap(time, lane));
        }
        previous_lanes = lanes;
    }
    Arc::new(Chart {
        lanes: usize::from(LANES),
        notes,
        // Failures name a chart by its file.
        file: format!("{notes_per_second} notes a second, {chord_chance} chords").into(),
        ..Chart::default()
    })
}

/// The same notes with no chords, each held for a row and a half.
fn generated_holds(notes_per_second: f64) -> Arc<Chart> {
    let mut chart = Arc::unwrap_or_clone(generated_chart(notes_per_second, 0.0));
    for note in &mut chart.notes {
        note.kind = NoteKind::Hold;
        note.end += Micros::from_seconds(1.5 / notes_per_second);
    }
    chart.file.push("holds");
    Arc::new(chart)
}

fn shipped_and_generated(densities: &[f64]) -> Vec<Arc<Chart>> {
    let mut charts = shipped_charts();
    for &density in densities {
        charts.push(generated_chart(density, 0.0));
        charts.push(generated_chart(density, 0.4));
        charts.push(generated_holds(density));
    }
    charts
}

fn happens(random: &mut Random, chance: f64) -> bool {
    f64::from(random.rand_float()) < chance
}

fn between(random: &mut Random, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(random.rand_float())
}

/// A normally distributed number, by the Box-Muller transform.
fn normal(random: &mut Random, mean: f64, deviation: f64) -> f64 {
    let radius = (-2.0 * between(random, 1e-9, 1.0).ln()).sqrt();
    let angle = between(random, 0.0, TAU);
    mean + deviation * radius * angle.cos()
}

fn any_lane(random: &mut Random) -> u8 {
    random.rand_range(0..u32::from(LANES)) as u8
}

fn judge(chart: &Arc<Chart>, rules: Rules, presses: &[Press]) -> Judge {
    let mut events = Vec::new();
    for &Press { time, lane, length } in presses {
        events.push(LaneEvent::press(Micros::from_seconds(time), lane));
        events.push(LaneEvent::release(
            Micros::from_seconds(time + length),
            lane,
        ));
    }
    events.sort_by_key(|event| event.time);
    Judge::from_events(Arc::clone(chart), rules, &events)
}

fn judge_by_our_rules(chart: &Arc<Chart>, presses: &[Press]) -> Judge {
    let rules = Rules::new(Preset::Tilebeat, chart).failing(true);
    judge(chart, rules, presses)
}

fn passes(chart: &Arc<Chart>, presses: &[Press]) -> bool {
    !judge_by_our_rules(chart, presses).has_failed()
}

#[derive(Clone, Copy, Debug)]
enum MashStyle {
    AllKeys,
    OneKey,
    /// The left two keys, then the right two.
    Hands,
    /// One key for each beat, from left to right.
    SlowRoll,
    /// All keys in each beat, from left to right.
    FastRoll,
    RandomKey,
    RandomKeys,
}

impl MashStyle {
    const ALL: [Self; 7] = [
        Self::AllKeys,
        Self::OneKey,
        Self::Hands,
        Self::SlowRoll,
        Self::FastRoll,
        Self::RandomKey,
        Self::RandomKeys,
    ];

    /// Mashes at `rate` beats a second, from `start` to the end of `chart`.
    fn presses(self, chart: &Chart, rate: f64, start: f64, random: &mut Random) -> Vec<Press> {
        let last_beat = ((chart.end().seconds() - start) * rate) as u32;
        let mut presses = Vec::new();
        for beat in 0..=last_beat {
            for lane in self.lanes_on(beat, random) {
                let mut time = start + f64::from(beat) / rate;
                if matches!(self, Self::FastRoll) {
                    time += f64::from(lane) / f64::from(LANES) / rate;
                }
                let length = 0.5 / rate;
                presses.push(Press { time, lane, length });
            }
        }
        presses
    }

    fn lanes_on(self, beat: u32, random: &mut Random) -> Vec<u8> {
        let random_lane = any_lane(random);
        match self {
            Self::AllKeys | Self::FastRoll => vec![0, 1, 2, 3],
            Self::OneKey => vec![1],
            Self::Hands if beat.is_multiple_of(2) => vec![0, 1],
            Self::Hands => vec![2, 3],
            Self::SlowRoll => vec![(beat % 4) as u8],
            Self::RandomKey => vec![random_lane],
            Self::RandomKeys => (0..LANES).filter(|_lane| happens(random, 0.5)).collect(),
        }
    }
}

struct Masher {
    description: String,
    presses: Vec<Press>,
}

/// Every style of mashing at each of `rates`, both in step with the first note and not.
fn mashers(chart: &Chart, rates: &[f64]) -> Vec<Masher> {
    let mut random = Random::new(1);
    let mut mashers = Vec::new();
    for style in MashStyle::ALL {
        for &rate in rates {
            for start in [chart.start().seconds(), between(&mut random, 0.0, 1.0)] {
                let file = &chart.file;
                mashers.push(Masher {
                    description: format!("{style:?} at {rate} a second from {start} on {file:?}"),
                    presses: style.presses(chart, rate, start, &mut random),
                });
            }
        }
    }
    mashers
}

#[test]
fn no_way_of_mashing_passes() {
    let densities = [0.5, 1.0, 4.0, 6.0, 8.0, 10.0, 12.0, 16.0, 20.0];
    let rates = [
        2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 12.0, 16.0, 20.0,
    ];
    let mut passers = Vec::new();
    for chart in shipped_and_generated(&densities) {
        for masher in mashers(&chart, &rates) {
            if passes(&chart, &masher.presses) {
                passers.push(masher.description);
            }
        }
    }
    assert!(passers.is_empty(), "{passers:#?}");
}

#[test]
fn pressing_all_keys_in_time_with_the_notes_fails() {
    for chart in shipped_and_generated(&[1.0, 4.0, 8.0, 16.0]) {
        let mut presses = Vec::new();
        for chord in chart.notes.chunk_by(|a, b| a.time == b.time) {
            for lane in 0..LANES {
                presses.push(Press {
                    time: chord[0].time.seconds(),
                    lane,
                    length: TAP_LENGTH,
                });
            }
        }
        assert!(!passes(&chart, &presses), "{:?}", chart.file);
    }
}

/// The seconds between a player's taps on a roll.
const ROLL_GAP: f64 = 0.25;

/// A player who aims at the notes, and not at mines.
struct HonestPlayer {
    /// Draws how late a press is.
    error: fn(&mut Random) -> f64,
    skip_chance: f64,
    /// The chance of a wrong key, and also that of an extra press.
    fumble_chance: f64,
}

impl HonestPlayer {
    fn presses(&self, chart: &Chart, seed: u64) -> Vec<Press> {
        let mut random = Random::new(seed);
        let mut presses = Vec::new();
        for note in &chart.notes {
            if note.kind == NoteKind::Mine || happens(&mut random, self.skip_chance) {
                continue;
            }
            let time = note.time.seconds() + (self.error)(&mut random);
            let mut lane = note.lane;
            if happens(&mut random, self.fumble_chance) {
                lane = (lane + 1) % LANES;
            }
            let length = (note.end - note.time).seconds().max(TAP_LENGTH);
            if note.kind == NoteKind::Roll {
                for tap in 0..=(length / ROLL_GAP) as u32 {
                    presses.push(Press {
                        time: time + f64::from(tap) * ROLL_GAP,
                        lane,
                        length: TAP_LENGTH,
                    });
                }
            } else {
                presses.push(Press { time, lane, length });
            }
            if happens(&mut random, self.fumble_chance) {
                presses.push(Press {
                    time: time + between(&mut random, -0.3, 0.3),
                    lane: any_lane(&mut random),
                    length: TAP_LENGTH,
                });
            }
        }
        presses
    }

    #[track_caller]
    fn assert_passes(&self, chart: &Arc<Chart>, seed: u64) {
        let presses = self.presses(chart, seed);
        assert!(passes(chart, &presses), "{:?}, seed {seed}", chart.file);
    }
}

#[test]
fn a_sloppy_beginner_passes() {
    let loose = HonestPlayer {
        error: |random| between(random, -0.12, 0.12),
        skip_chance: 0.1,
        fumble_chance: 0.0,
    };
    let clumsy = HonestPlayer {
        error: |random| normal(random, 0.02, 0.07),
        skip_chance: 0.1,
        fumble_chance: 0.05,
    };
    for chart in shipped_and_generated(&[0.5, 1.0, 4.0, 6.0]) {
        for seed in 0..20 {
            loose.assert_passes(&chart, seed);
            clumsy.assert_passes(&chart, seed);
        }
    }
}

#[test]
fn a_fair_player_passes_dense_charts() {
    let player = HonestPlayer {
        error: |random| normal(random, 0.0, 0.03),
        skip_chance: 0.04,
        fumble_chance: 0.01,
    };
    for density in [8.0, 12.0, 16.0, 20.0] {
        let chart = generated_chart(density, 0.4);
        for seed in 0..5 {
            player.assert_passes(&chart, seed);
        }
    }
}

#[test]
fn mashing_is_offered_no_correction_under_any_preset() {
    for density in [2.0, 16.0] {
        let chart = generated_chart(density, 0.0);
        for Masher {
            description,
            presses,
        } in mashers(&chart, &[2.0, 4.0, 6.0, 20.0])
        {
            for preset in Preset::ALL {
                for can_fail in [false, true] {
                    let rules = Rules::new(preset, &chart).failing(can_fail);
                    let correction = suggested_correction(&judge(&chart, rules, &presses));
                    assert_eq!(correction, None, "{description}, {preset:?}");
                }
            }
        }
    }
}

/// The correction, in milliseconds, that a careful player with this `error` is offered.
fn correction_for(error: fn(&mut Random) -> f64) -> Option<f64> {
    let chart = generated_chart(2.0, 0.0);
    let player = HonestPlayer {
        error,
        skip_chance: 0.02,
        fumble_chance: 0.01,
    };
    let judge = judge_by_our_rules(&chart, &player.presses(&chart, 1));
    suggested_correction(&judge).map(Micros::millis)
}

#[test]
fn a_steady_player_is_offered_a_correction() {
    let correction = correction_for(|random| normal(random, 0.06, 0.025)).unwrap();
    assert!((correction - 60.0).abs() < 6.0, "{correction}");
}

/// Wireless headphones can be so late that the play fails, and that is when a correction is needed most.
#[test]
fn a_very_late_player_is_offered_a_correction() {
    let correction = correction_for(|random| normal(random, 0.2, 0.02)).unwrap();
    assert!((correction - 200.0).abs() < 12.0, "{correction}");
}

#[test]
fn an_unsteady_player_is_offered_no_correction() {
    assert_eq!(correction_for(|random| normal(random, 0.06, 0.07)), None);
}
