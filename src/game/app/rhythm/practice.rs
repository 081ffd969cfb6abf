//! The loop and the speed of practice.

use std::fmt::{self, Display};
use std::ops::Range;

use super::loaded_chart::LoadedChart;
use crate::base::Micros;
use crate::content::model::chart::Modifiers;
use crate::game::ui::rhythm::pause::{PracticeView, SongPauseRequest};

const MIN_LOOP_LENGTH: Micros = Micros::from_millis(500);

pub(crate) struct PracticeLoop {
    /// The part that is played. Notes exactly at its end are included.
    pub looped: Range<Micros>,
    /// How the last time through went.
    pub last_accuracy: Option<f64>,
    pub modifiers: Modifiers,
    whole_song: Range<Micros>,
}

impl PracticeLoop {
    pub(crate) fn new(loaded: &LoadedChart, modifiers: Modifiers) -> Self {
        Self {
            looped: loaded.span.clone(),
            last_accuracy: None,
            whole_song: loaded.span.clone(),
            modifiers,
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
        }
    }
}

/// The label that is shown during practice.
impl Display for PracticeLoop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Practice {}", self.modifiers.rate)?;
        if let Some(accuracy) = self.last_accuracy {
            write!(f, ", last {:.0}%", (accuracy * 100.0).floor())?;
        }
        Ok(())
    }
}
