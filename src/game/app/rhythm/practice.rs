//! The loop, the speed and the take of practice.

use std::fmt::{self, Display};
use std::ops::Range;

use super::loaded_chart::LoadedChart;
use super::take::Take;
use crate::base::Micros;
use crate::content::model::chart::{LaneEvent, Modifiers};
use crate::game::ui::rhythm::pause::{PracticeView, SongPauseRequest};

const MIN_LOOP_LENGTH: Micros = Micros::from_millis(500);
/// The numbers of parts of a beat that taps can be snapped to.
const SNAPS: [u8; 6] = [1, 2, 3, 4, 6, 8];
const DEFAULT_SNAP: usize = 3;

pub(crate) struct PracticeLoop {
    /// The part that is played. Notes exactly at its end are included.
    pub looped: Range<Micros>,
    /// How the last time through went.
    pub last_accuracy: Option<f64>,
    pub modifiers: Modifiers,
    /// What is being recorded.
    pub take: Option<Take>,
    /// An index into [`SNAPS`].
    snap: usize,
    whole_song: Range<Micros>,
}

impl PracticeLoop {
    pub(crate) fn new(loaded: &LoadedChart, modifiers: Modifiers) -> Self {
        Self {
            looped: loaded.span.clone(),
            last_accuracy: None,
            take: None,
            snap: DEFAULT_SNAP,
            whole_song: loaded.span.clone(),
            modifiers,
        }
    }

    /// Goes on with a new version of the chart. A loop that the player has set stays.
    pub(crate) fn follow(&mut self, loaded: &LoadedChart) {
        if self.looped == self.whole_song {
            self.looped = loaded.span.clone();
        }
        self.whole_song = loaded.span.clone();
    }

    /// Adds `event` to the take, if one is being recorded.
    pub(crate) fn record(&mut self, event: LaneEvent) {
        if let Some(take) = &mut self.take {
            take.add(event, SNAPS[self.snap], self.modifiers.rate.factor());
        }
    }

    /// Lets the loop run to the song's end if `time` is past it.
    pub(crate) fn extend_past(&mut self, time: Micros) {
        if time >= self.looped.end {
            self.looped.end = self.whole_song.end;
        }
    }

    /// Changes the loop or the speed while the song is at `position`. Returns where to restart, if that is needed.
    pub(crate) fn apply(&mut self, request: SongPauseRequest, position: Micros) -> Option<Micros> {
        let position = position.clamp(self.whole_song.start, self.whole_song.end);
        match request {
            SongPauseRequest::Rate(steps) => {
                self.modifiers.rate = self.modifiers.rate.stepped_unscored(steps);
                Some(position)
            }
            SongPauseRequest::Snap(steps) => {
                let stepped = self.snap.saturating_add_signed(steps as isize);
                self.snap = stepped.min(SNAPS.len() - 1);
                None
            }
            SongPauseRequest::NoLoop => {
                self.looped = self.whole_song.clone();
                Some(position)
            }
            SongPauseRequest::LoopFrom if position < self.looped.end => {
                self.looped.start = position;
                None
            }
            SongPauseRequest::LoopFrom => {
                self.looped = position..self.whole_song.end;
                Some(position)
            }
            SongPauseRequest::LoopTo => {
                if position < self.looped.start + MIN_LOOP_LENGTH {
                    self.looped.start = self.whole_song.start;
                }
                self.looped.end = position;
                Some(self.looped.start)
            }
            _ => None,
        }
    }

    pub(crate) fn view(&self, position: Micros) -> PracticeView {
        PracticeView {
            position,
            rate: self.modifiers.rate,
            looped: self.looped.clone(),
            is_recording: self.take.is_some(),
            snap: SNAPS[self.snap],
        }
    }
}

/// The label that is shown during practice.
impl Display for PracticeLoop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(take) = &self.take {
            return write!(f, "Recording: {}", take.tapped.count());
        }
        write!(f, "Practice {}", self.modifiers.rate)?;
        if let Some(accuracy) = self.last_accuracy {
            write!(f, ", last {:.0}%", (accuracy * 100.0).floor())?;
        }
        Ok(())
    }
}
