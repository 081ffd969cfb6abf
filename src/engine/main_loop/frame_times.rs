//! How long frames take, kept in fixed memory however long the game runs.

use serde_json::{Value, json};

use crate::base::Micros;

const BUCKET_WIDTH: Micros = Micros(10);
/// Enough for a quarter of a second. Slower frames go in the last bucket.
const BUCKET_COUNT: usize = 25_000;

/// A histogram of the time that each frame's work took.
pub struct FrameTimes {
    buckets: Vec<u32>,
    count: u64,
    total: Micros,
}

impl Default for FrameTimes {
    fn default() -> Self {
        Self {
            buckets: vec![0; BUCKET_COUNT],
            count: 0,
            total: Micros::ZERO,
        }
    }
}

impl FrameTimes {
    pub(super) fn add(&mut self, time: Micros) {
        let bucket = (time.0 / BUCKET_WIDTH.0) as usize;
        self.buckets[bucket.min(BUCKET_COUNT - 1)] += 1;
        self.count += 1;
        self.total += time;
    }

    /// An object with the `count` of frames, their `mean_ms`, and their 99th percentile `p99_ms`.
    pub fn json(&self) -> Value {
        json!({
            "count": self.count,
            "mean_ms": self.total.millis() / self.count.max(1) as f64,
            "p99_ms": self.percentile(99).millis(),
        })
    }

    /// The time within which `percent` of the frames were done, rounded up to a whole bucket.
    fn percentile(&self, percent: u64) -> Micros {
        let mut frames = 0;
        let mut time = Micros::ZERO;
        for bucket in &self.buckets {
            frames += u64::from(*bucket);
            time += BUCKET_WIDTH;
            if frames * 100 >= self.count * percent {
                break;
            }
        }
        time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_frame_in_a_hundred_is_above_the_p99() {
        let mut times = FrameTimes::default();
        for _ in 0..99 {
            times.add(Micros(995));
        }
        times.add(Micros(101_495));
        let expected = json!({"count": 100, "mean_ms": 2.0, "p99_ms": 1.0});
        assert_eq!(times.json(), expected);
    }
}
