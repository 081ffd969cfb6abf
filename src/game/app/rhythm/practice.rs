//! The loop and the speed of practice.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::performance::Performance;
use super::piece::Piece;
use crate::base::Micros;
use crate::game::rhythm::{Judge, Rules};
use crate::game::ui::rhythm::pause::{self, SongPauseRequest};

const RATES: (i32, i32) = (25, 200);
const RATE_STEP: i32 = 5;
const SHORTEST_LOOP: Micros = Micros::from_millis(500);

pub struct Practice {
    /// Where the loop starts and ends.
    pub part: (Micros, Micros),
    /// How the last time round went.
    pub last_accuracy: Option<f64>,
    whole: (Micros, Micros),
    /// In percent.
    rate: i32,
}

impl Practice {
    pub const SEEK_STEP: Micros = Micros::from_millis(5000);

    pub fn of(piece: &Piece) -> Self {
        Self {
            part: piece.span,
            whole: piece.span,
            rate: 100,
            last_accuracy: None,
        }
    }

    /// The loop's notes `from` a time on, or all of them.
    pub fn perform(&self, piece: &Piece, rules: Rules, from: Option<Micros>) -> Performance {
        let (from, rules) = (
            from.unwrap_or(self.part.0),
            rules.at_rate(f64::from(self.rate) / 100.0),
        );
        Performance::new(
            Judge::of_part(Arc::clone(&piece.chart), rules, from..=self.part.1),
            None,
            Some(from),
        )
    }

    /// Lets the loop run to the song's end if `time` is past it.
    pub fn reach(&mut self, time: Micros) {
        if time >= self.part.1 {
            self.part.1 = self.whole.1;
        }
    }

    /// Changes the loop or the speed while the song is `here`. Returns where to begin anew, if that is needed.
    pub fn change(&mut self, request: SongPauseRequest, here: Micros) -> Option<Micros> {
        let here = here.min(self.whole.1).max(self.whole.0);
        match request {
            SongPauseRequest::Rate(steps) => {
                self.rate = (self.rate + steps * RATE_STEP).clamp(RATES.0, RATES.1)
            }
            SongPauseRequest::NoLoop => self.part = self.whole,
            SongPauseRequest::LoopFrom if here < self.part.1 => {
                self.part.0 = here;
                return None;
            }
            SongPauseRequest::LoopFrom => self.part = (here, self.whole.1),
            SongPauseRequest::LoopTo => {
                self.part = (
                    if here >= self.part.0 + SHORTEST_LOOP {
                        self.part.0
                    } else {
                        self.whole.0
                    },
                    here,
                );
                return Some(self.part.0);
            }
            _ => return None,
        }
        Some(here)
    }

    pub fn shown(&self, position: Micros) -> pause::PracticeView {
        pause::PracticeView {
            position,
            rate: self.rate,
            looped: self.part.0..self.part.1,
        }
    }
}

impl Display for Practice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Speed {}%", self.rate)?;
        self.last_accuracy.map_or(Ok(()), |accuracy| {
            write!(f, ", last {:.0}%", (accuracy * 100.0).floor())
        })
    }
}
