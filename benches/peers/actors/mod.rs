//! The `actors` group: ticks of many actors, and frames of many that collide.

mod boxed;
mod crowd;
mod ecs;
mod flock;

use crate::harness::Bench;

pub fn run(bench: &mut Bench) {
    for count in [10_000, 100_000] {
        flock::run(bench, count);
    }
    for count in [1_000, 10_000, 100_000] {
        crowd::run(bench, count);
    }
}
