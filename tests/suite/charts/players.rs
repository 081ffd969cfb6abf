//! Simulated players under our own rules: mashers fail, and honest beginners pass. Times are seconds.

use std::f64::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use oorandom::Rand32;
use tilebeat::base::Micros;
use tilebeat::formats;
use tilebeat::game::rhythm::{Judge, Rules, correction};
use tilebeat::library::built_in;
use tilebeat::model::chart::{Chart, Note, NoteKind, Preset, Stroke};

struct Press {
    time: f64,
    lane: u8,
    length: f64,
}

fn shipped_charts() -> Vec<Arc<Chart>> {
    let songs =
        ["meadow", "market", "cistern", "belfry"].map(|world| Path::new("charts").join(world));
    let charts = songs
        .iter()
        .flat_map(|song| formats::chart::read(built_in(), song).unwrap().charts);
    let charts: Vec<_> = charts.map(Arc::new).collect();
    assert_eq!(charts.len(), 12);
    charts
}

/// Ninety seconds of rows that avoid the lanes of the row before. Some of them are jumps.
fn generated_chart(notes_per_second: f64, jump_share: f64) -> Arc<Chart> {
    let mut random = Rand32::new(7);
    let gap = (1.0 + jump_share) / notes_per_second;
    let mut notes = Vec::new();
    let mut previous = Vec::new();
    for row in 0..(90.0 / gap) as u32 {
        let mut lanes: Vec<u8> = (0..4).filter(|lane| !previous.contains(lane)).collect();
        let size = if happens(&mut random, jump_share) {
            2
        } else {
            1
        };
        while lanes.len() > size {
            lanes.remove(random.rand_range(0..lanes.len() as u32) as usize);
        }
        notes.extend(
            lanes
                .iter()
                .map(|lane| Note::tap(Micros::from_seconds(2.0 + f64::from(row) * gap), *lane)),
        );
        previous = lanes;
    }
    let file = format!("{notes_per_second} notes a second, {jump_share} jumps").into();
    Arc::new(Chart {
        lanes: 4,
        notes,
        file,
        ..Chart::default()
    })
}

/// The same notes, each held for most of the way to the next row but one.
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
        charts.extend([0.0, 0.4].map(|jump_share| generated_chart(density, jump_share)));
        charts.push(generated_holds(density));
    }
    charts
}

fn happens(random: &mut Rand32, chance: f64) -> bool {
    f64::from(random.rand_float()) < chance
}

fn between(random: &mut Rand32, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(random.rand_float())
}

/// The Box-Muller transform.
fn normal(random: &mut Rand32, mean: f64, deviation: f64) -> f64 {
    let radius = (-2.0 * between(random, 1e-9, 1.0).ln()).sqrt();
    mean + deviation * radius * between(random, 0.0, TAU).cos()
}

fn any_lane(random: &mut Rand32) -> u8 {
    random.rand_range(0..4) as u8
}

fn judged(chart: &Arc<Chart>, rules: Rules, presses: &[Press]) -> Judge {
    let mut strokes = Vec::new();
    for &Press { time, lane, length } in presses {
        strokes.push(Stroke(Micros::from_seconds(time), lane, true));
        strokes.push(Stroke(Micros::from_seconds(time + length), lane, false));
    }
    strokes.sort_by_key(|stroke| stroke.0);
    Judge::played(chart.clone(), rules, &strokes)
}

fn passes(chart: &Arc<Chart>, presses: Vec<Press>) -> bool {
    !judged(
        chart,
        Rules::new(Preset::Tilebeat, chart).failing(true),
        &presses,
    )
    .has_failed()
}

#[derive(Clone, Copy, Debug)]
enum Mash {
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

impl Mash {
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
    fn presses(self, chart: &Chart, rate: f64, start: f64, random: &mut Rand32) -> Vec<Press> {
        let mut presses = Vec::new();
        for beat in 0..=((chart.end().seconds() - start) * rate) as u32 {
            let time = start + f64::from(beat) / rate;
            let random_lane = any_lane(random);
            for lane in 0..4 {
                let is_pressed = match self {
                    Self::AllKeys | Self::FastRoll => true,
                    Self::OneKey => lane == 1,
                    Self::Hands => u32::from(lane) / 2 == beat % 2,
                    Self::SlowRoll => u32::from(lane) == beat % 4,
                    Self::RandomKey => lane == random_lane,
                    Self::RandomKeys => happens(random, 0.5),
                };
                let delay = if matches!(self, Self::FastRoll) {
                    f64::from(lane) / 4.0 / rate
                } else {
                    0.0
                };
                if is_pressed {
                    presses.push(Press {
                        time: time + delay,
                        lane,
                        length: 0.5 / rate,
                    });
                }
            }
        }
        presses
    }
}

/// Every way of mashing at each of `rates`, both in step with the first note and not. Each has a description.
fn mashers(chart: &Chart, rates: &[f64]) -> Vec<(String, Vec<Press>)> {
    let mut random = Rand32::new(1);
    let mut mashers = Vec::new();
    for mash in Mash::ALL {
        for &rate in rates {
            for start in [chart.start().seconds(), between(&mut random, 0.0, 1.0)] {
                let name = format!(
                    "{mash:?} at {rate} a second from {start} on {:?}",
                    chart.file
                );
                mashers.push((name, mash.presses(chart, rate, start, &mut random)));
            }
        }
    }
    mashers
}

#[test]
fn no_way_of_mashing_passes() {
    let rates = [
        2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 12.0, 16.0, 20.0,
    ];
    let mut passers = Vec::new();
    for chart in shipped_and_generated(&[0.5, 1.0, 4.0, 6.0, 8.0, 10.0, 12.0, 16.0, 20.0]) {
        for (name, presses) in mashers(&chart, &rates) {
            if passes(&chart, presses) {
                passers.push(name);
            }
        }
    }
    assert!(passers.is_empty(), "{passers:#?}");
}

#[test]
fn pressing_all_keys_in_time_with_the_notes_fails() {
    for chart in shipped_and_generated(&[1.0, 4.0, 8.0, 16.0]) {
        let rows = chart.notes.chunk_by(|a, b| a.time == b.time);
        let presses = rows.flat_map(|row| {
            (0..4).map(|lane| Press {
                time: row[0].time.seconds(),
                lane,
                length: 0.02,
            })
        });
        assert!(!passes(&chart, presses.collect()), "{:?}", chart.file);
    }
}

/// A player who aims at the notes. `fumbles` is the chance of a wrong key, and also that of an extra press.
fn honest(
    chart: &Chart,
    seed: u64,
    error: fn(&mut Rand32) -> f64,
    skips: f64,
    fumbles: f64,
) -> Vec<Press> {
    let mut random = Rand32::new(seed);
    let mut presses = Vec::new();
    for note in &chart.notes {
        if happens(&mut random, skips) {
            continue;
        }
        let time = note.time.seconds() + error(&mut random);
        let lane = if happens(&mut random, fumbles) {
            (note.lane + 1) % 4
        } else {
            note.lane
        };
        presses.push(Press {
            time,
            lane,
            length: (note.end - note.time).seconds().max(0.02),
        });
        if happens(&mut random, fumbles) {
            let time = time + between(&mut random, -0.3, 0.3);
            presses.push(Press {
                time,
                lane: any_lane(&mut random),
                length: 0.02,
            });
        }
    }
    presses
}

#[test]
fn a_sloppy_beginner_passes() {
    for chart in shipped_and_generated(&[0.5, 1.0, 4.0, 6.0]) {
        for seed in 0..20 {
            let loose = honest(
                &chart,
                seed,
                |random| between(random, -0.12, 0.12),
                0.1,
                0.0,
            );
            let clumsy = honest(&chart, seed, |random| normal(random, 0.02, 0.07), 0.1, 0.05);
            assert_eq!(
                [passes(&chart, loose), passes(&chart, clumsy)],
                [true; 2],
                "{:?}, seed {seed}",
                chart.file
            );
        }
    }
}

#[test]
fn a_fair_player_passes_dense_charts() {
    for chart in [8.0, 12.0, 16.0, 20.0].map(|density| generated_chart(density, 0.4)) {
        for seed in 0..5 {
            let presses = honest(&chart, seed, |random| normal(random, 0.0, 0.03), 0.04, 0.01);
            assert!(passes(&chart, presses), "{:?}, seed {seed}", chart.file);
        }
    }
}

#[test]
fn mashing_is_offered_no_correction_under_any_preset() {
    for chart in [2.0, 16.0].map(|density| generated_chart(density, 0.0)) {
        for (name, presses) in mashers(&chart, &[2.0, 4.0, 6.0, 20.0]) {
            for preset in Preset::ALL {
                for can_fail in [false, true] {
                    let judge = judged(
                        &chart,
                        Rules::new(preset, &chart).failing(can_fail),
                        &presses,
                    );
                    assert_eq!(correction(&judge), None, "{name}, {preset:?}");
                }
            }
        }
    }
}

#[test]
fn only_a_steady_player_is_offered_a_correction() {
    let chart = generated_chart(2.0, 0.0);
    let offered = |error| {
        let rules = Rules::new(Preset::Tilebeat, &chart).failing(true);
        correction(&judged(
            &chart,
            rules,
            &honest(&chart, 1, error, 0.02, 0.01),
        ))
        .map(Micros::millis)
    };
    assert!(
        offered(|random| normal(random, 0.06, 0.025)).is_some_and(|by| (by - 60.0).abs() < 6.0)
    );
    // Wireless headphones can be so late that the play fails, and that is when a correction is needed most.
    assert!(
        offered(|random| normal(random, 0.2, 0.02)).is_some_and(|by| (by - 200.0).abs() < 12.0)
    );
    assert_eq!(offered(|random| normal(random, 0.06, 0.07)), None);
}
