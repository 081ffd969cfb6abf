//! The audio files that a chart plays besides its music: for its notes, and in the background.

use super::note::Note;
use crate::base::Micros;

/// One use of an audio file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keysound {
    /// Its index in [`Keysounds::files`].
    pub file: usize,
    /// From 0 to 1.
    pub volume: f32,
}

/// All keysounds of a chart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keysounds {
    /// The audio files, as the chart names them.
    pub files: Vec<String>,
    /// What a press plays for each of the chart's notes, in their order.
    pub of_notes: Vec<Option<Keysound>>,
    /// What plays by itself, and when.
    pub background: Vec<(Micros, Keysound)>,
}

impl Keysounds {
    /// The same sounds, with those of `notes` playing by themselves too.
    pub fn all_in_background(&self, notes: &[Note]) -> Self {
        let mut background = self.background.clone();
        for (note, keysound) in notes.iter().zip(&self.of_notes) {
            if let Some(keysound) = keysound {
                background.push((note.time, *keysound));
            }
        }
        Self {
            files: self.files.clone(),
            of_notes: Vec::new(),
            background,
        }
    }

    /// What a press in `lane` plays at `time`: the keysound of the nearest of `notes` in that lane, if it has one.
    pub fn for_press(&self, notes: &[Note], lane: u8, time: Micros) -> Option<Keysound> {
        const SEARCHED_ON_EACH_SIDE: usize = 256;
        let next = notes.partition_point(|note| note.time < time);
        let is_in_lane = |index: &usize| notes[*index].lane == lane;
        let before = (0..next).rev().take(SEARCHED_ON_EACH_SIDE).find(is_in_lane);
        let after = (next..notes.len())
            .take(SEARCHED_ON_EACH_SIDE)
            .find(is_in_lane);
        let candidates = [before, after].into_iter().flatten();
        let nearest = candidates.min_by_key(|index| (notes[*index].time - time).abs())?;
        *self.of_notes.get(nearest)?
    }

    /// Moves the background later by `shift`.
    pub fn shift(&mut self, shift: Micros) {
        for (time, _) in &mut self.background {
            *time += shift;
        }
    }
}
