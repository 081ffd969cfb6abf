//! A clue to the view.

use crate::game::View;

/// Something about a map that speaks for one view.
pub(crate) struct ViewClue {
    pub view: View,
    /// How strongly; above zero.
    pub weight: f32,
    /// What the designer is told: `a blue sky`.
    pub text: String,
}

impl ViewClue {
    pub(crate) fn new(view: View, weight: f32, text: impl Into<String>) -> Self {
        Self {
            view,
            weight,
            text: text.into(),
        }
    }

    /// The opposite of [`Self::side_score`].
    pub(crate) fn from_side_score(score: f32, text: impl Into<String>) -> Self {
        let view = if score > 0.0 { View::Side } else { View::Top };
        Self::new(view, score.abs(), text)
    }

    /// Its weight, above zero for the side and below zero for the view from above.
    pub(crate) fn side_score(&self) -> f32 {
        match self.view {
            View::Side => self.weight,
            View::Top => -self.weight,
        }
    }
}
