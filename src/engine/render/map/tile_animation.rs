//! Which frame an animated tile shows at a moment.

use std::ops::Range;

use crate::base::Micros;
use crate::content::model::map::AnimationFrame;

/// A span of milliseconds on the clock that animates tiles.
pub(crate) type TimeSpan = Range<u64>;

/// The span during which a tile with no animation stays the same.
pub(crate) const ALWAYS: TimeSpan = 0..u64::MAX;

/// The frame that an animation shows at some moment.
pub(crate) struct CurrentFrame {
    /// The id of its tile in the tileset.
    pub tile: u32,
    /// The time around that moment during which it shows.
    pub valid_during: TimeSpan,
}

/// A time on the clock that animates tiles.
pub(crate) fn animation_millis(time: Micros) -> u64 {
    time.0.max(0) as u64 / 1000
}

/// The frame that shows at `millis`. `None` if there are no frames.
///
/// As in Tiled, a frame changes only once its duration is exceeded, and one with no duration shows for ever.
pub(crate) fn current_frame(frames: &[AnimationFrame], millis: u64) -> Option<CurrentFrame> {
    if frames.is_empty() {
        return None;
    }
    let mut start = cycle_start(frames, millis);
    for frame in frames {
        let last_millis = if frame.millis == 0 {
            ALWAYS.end - 1
        } else {
            start + u64::from(frame.millis)
        };
        if millis <= last_millis {
            let first_millis = if start == 0 { 0 } else { start + 1 };
            return Some(CurrentFrame {
                tile: frame.tile,
                valid_during: first_millis..last_millis + 1,
            });
        }
        start = last_millis;
    }
    None
}

/// When the animation last started over.
fn cycle_start(frames: &[AnimationFrame], millis: u64) -> u64 {
    let never_repeats = frames.iter().any(|frame| frame.millis == 0);
    if never_repeats {
        return 0;
    }
    let period: u64 = frames.iter().map(|frame| u64::from(frame.millis)).sum();
    let finished_cycles = millis.saturating_sub(1) / period;
    finished_cycles * period
}
