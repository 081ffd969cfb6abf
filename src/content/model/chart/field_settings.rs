//! How the player has set up the note field.

use serde::{Deserialize, Serialize};

/// What a note's colour tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum NoteColoring {
    /// Its lane.
    Lane,
    /// Where in the beat it falls.
    Rhythm,
    /// Nothing: the skin's pictures are shown as they are.
    None,
}

/// Where the combo or the judgement is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FeedbackPlace {
    Left,
    Lanes,
    Right,
    Hidden,
}

/// The values that a setting in percent can have.
#[derive(Clone, Copy)]
pub(crate) struct PercentRange {
    min: u8,
    max: u8,
    step: u8,
}

impl PercentRange {
    pub(crate) const LANE_WIDTH: Self = Self::new(50, 200, 10);
    pub(crate) const RECEPTOR_POSITION: Self = Self::new(6, 40, 1);
    pub(crate) const LANE_COVER: Self = Self::new(0, 80, 5);
    pub(crate) const BACKGROUND_DIM: Self = Self::new(0, 100, 10);
    pub(crate) const FEEDBACK_HEIGHT: Self = Self::new(6, 94, 2);

    const fn new(min: u8, max: u8, step: u8) -> Self {
        Self { min, max, step }
    }

    /// The allowed value that is nearest to `percent`, as a fraction of 1.
    pub(crate) fn fraction(self, percent: u8) -> f32 {
        f32::from(percent.clamp(self.min, self.max)) / 100.0
    }

    /// The value that is some `steps` on from `percent`.
    pub(crate) fn stepped(self, percent: u8, steps: i32) -> u8 {
        let stepped = i32::from(percent) + steps * i32::from(self.step);
        stepped.clamp(self.min.into(), self.max.into()) as u8
    }
}

/// The look of the note field. All numbers are percentages, and are read through their [`PercentRange`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FieldSettings {
    /// The name of the skin's folder. `None` is the game's own shapes.
    pub skin: Option<String>,
    pub coloring: NoteColoring,
    /// Whether a chart's changes of scrolling are ignored.
    pub constant_speed: bool,
    pub beat_lines: bool,
    /// Of the usual width.
    pub lane_width: u8,
    /// How far the receptors are from the edge that notes move towards, of the window's height.
    pub receptor_position: u8,
    /// How much of the way to the receptors is hidden, from the far edge.
    pub lane_cover: u8,
    /// Whether a song's own picture replaces the scenery.
    pub song_background: bool,
    pub background_dim: u8,
    pub combo_place: FeedbackPlace,
    /// From the bottom of the window, of its height.
    pub combo_height: u8,
    pub judgement_place: FeedbackPlace,
    /// From the bottom of the window, of its height.
    pub judgement_height: u8,
}

impl Default for FieldSettings {
    fn default() -> Self {
        Self {
            skin: None,
            coloring: NoteColoring::Lane,
            constant_speed: false,
            beat_lines: true,
            lane_width: 100,
            receptor_position: 16,
            lane_cover: 0,
            song_background: true,
            background_dim: 40,
            combo_place: FeedbackPlace::Left,
            combo_height: 58,
            judgement_place: FeedbackPlace::Left,
            judgement_height: 48,
        }
    }
}
