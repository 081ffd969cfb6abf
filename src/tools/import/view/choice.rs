//! Chooses the view: the stated one, or else the one that the clues add up to.

use super::clue::ViewClue;
use super::name_clues::name_clues;
use super::shape_clues::shape_clues;
use super::side_profile::SideProfile;
use crate::content::model::map::Orientation;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind};
use crate::tools::import::assignment::{RoleAssignment, SolidSources};
use crate::tools::import::hints::HintsByView;
use crate::tools::import::input::PlanInput;

/// The score before any clue. Most maps are seen from above, and a wrong guess of that kind still lets the hero go
/// everywhere.
const PRIOR_SIDE_SCORE: f32 = -1.4;
/// A guess is called unsure if the score, with or without the prior, is nearer to zero than this.
const SURE_SCORE: f32 = 1.5;
const PARALLAX_WEIGHT: f32 = 3.0;
/// How many clues the designer is told.
const MAX_CLUES_TOLD: usize = 3;

/// The view to try first.
pub(crate) enum ViewChoice {
    Stated(View),
    Guessed { view: View, evidence: String },
}

impl ViewChoice {
    /// A guessed side view gives way to the view from above if the hero has nowhere to stand.
    pub(crate) fn views_to_try(&self) -> &'static [View] {
        match self {
            Self::Stated(View::Side) => &[View::Side],
            Self::Guessed {
                view: View::Side, ..
            } => &[View::Side, View::Top],
            _ => &[View::Top],
        }
    }

    /// The view to play in if the hero has no safe start in any.
    pub(crate) fn last_resort(&self) -> View {
        match self {
            Self::Stated(view) => *view,
            Self::Guessed { .. } => View::Top,
        }
    }

    /// What to tell the designer, once it is known that the level is played in the view `played`.
    pub(crate) fn guess(&self, played: View) -> Option<Guess> {
        let evidence = match self {
            Self::Stated(_) => return None,
            Self::Guessed { view, evidence } if *view == played => evidence,
            Self::Guessed { .. } => "since from the side there is nothing to stand on",
        };
        Some(Guess {
            kind: GuessKind::View,
            claim: format!("the view is {played}"),
            evidence: evidence.to_owned(),
            change: format!("view = \"{}\"", played.flipped()),
        })
    }
}

pub(crate) fn choose_view(input: PlanInput<'_>, hints: &HintsByView<'_>) -> ViewChoice {
    if let Some(view) = input.overrides.view.or(input.settings.view) {
        return ViewChoice::Stated(view);
    }
    if input.settings.flight {
        return ViewChoice::Stated(View::Top);
    }
    if input.area.grid.orientation != Orientation::Orthogonal {
        return ViewChoice::Guessed {
            view: View::Top,
            evidence: "since the grid is slanted".into(),
        };
    }
    weigh_clues(gather_clues(input, hints))
}

fn gather_clues(input: PlanInput<'_>, hints: &HintsByView<'_>) -> Vec<ViewClue> {
    let mut clues = name_clues(input.scan);
    if input.scan.layers.iter().any(|layer| layer.has_parallax()) {
        clues.push(ViewClue::new(
            View::Side,
            PARALLAX_WEIGHT,
            "layers with parallax",
        ));
    }
    let side_hints = hints.for_view(View::Side);
    let roles = RoleAssignment::new(input.scan, side_hints, View::Side, SolidSources::Best);
    if let Some(profile) = SideProfile::new(&roles, input) {
        clues.extend(shape_clues(&profile));
    }
    clues
}

fn weigh_clues(mut clues: Vec<ViewClue>) -> ViewChoice {
    let score = PRIOR_SIDE_SCORE + clues.iter().map(ViewClue::side_score).sum::<f32>();
    let view = if score > 0.0 { View::Side } else { View::Top };
    let is_unsure = score.abs() < SURE_SCORE || (score - PRIOR_SIDE_SCORE).abs() < SURE_SCORE;

    clues.retain(|clue| clue.view == view);
    clues.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    clues.truncate(MAX_CLUES_TOLD);
    let texts: Vec<String> = clues.into_iter().map(|clue| clue.text).collect();
    let evidence = if texts.is_empty() {
        "unsure: no clue was found".to_owned()
    } else if is_unsure {
        format!("unsure: by {}", texts.join(", "))
    } else {
        format!("by {}", texts.join(", "))
    };
    ViewChoice::Guessed { view, evidence }
}
