//! How long frames take, kept in fixed memory however long the game runs.

use serde_json::{Value, json};

use crate::base::Micros;

const BUCKET: Micros = Micros(10);
const BUCKETS: usize = 25_000;

/// A histogram of the work done for each frame.
pub struct FrameTimes {
    buckets: Vec<u32>,
    count: u64,
    total: Micros,
}

impl FrameTimes {
    pub fn new() -> Self {
        Self {
            buckets: vec![0; BUCKETS],
            count: 0,
            total: Micros::ZERO,
        }
    }

    pub fn add(&mut self, work: Micros) {
        self.buckets[((work.0 / BUCKET.0) as usize).min(BUCKETS - 1)] += 1;
        self.count += 1;
        self.total += work;
    }

    pub fn json(&self) -> Value {
        let mut seen = 0;
        let p99 = self.buckets.iter().position(|frames| {
            seen += u64::from(*frames);
            seen * 100 >= self.count * 99
        });
        let p99 = Micros(BUCKET.0 * (p99.unwrap_or(0) as i64 + 1));
        json!({"count": self.count, "mean_ms": self.total.millis() / self.count.max(1) as f64, "p99_ms": p99.millis()})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_frame_in_a_hundred_is_above_the_p99() {
        let mut times = FrameTimes::new();
        (0..99).for_each(|_| times.add(Micros(995)));
        times.add(Micros(101_495));
        assert_eq!(
            times.json(),
            json!({"count": 100, "mean_ms": 2.0, "p99_ms": 1.0})
        );
    }
}
