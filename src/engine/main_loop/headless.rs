//! The main loop with no window.

use super::{FrameTimes, Game};
use crate::base::Micros;
use crate::engine::platform::{console, now};

/// Updates `game` one tick at a time until it is over, as fast as it goes. The game's clock starts at zero.
pub fn run_headless(game: &mut impl Game) -> FrameTimes {
    let mut times = FrameTimes::default();
    for tick in 0.. {
        let start = now();
        game.update(Micros::from_ticks(tick));
        times.add(now() - start);
        for diagnostic in game.take_diagnostics() {
            console::report(&diagnostic);
        }
        if game.is_over() {
            break;
        }
    }
    times
}
