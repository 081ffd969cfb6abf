//! Chooses the view: the stated one, or else the one that the clues add up to.

use super::clue::ViewClue;
use super::name_clues::name_clues;
use super::shape_clues::shape_clues;
use super::side_profile::SideProfile;
use crate::content::model::map::Orientation;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind};
use crate::tools::import::input::PlanInput;
use crate::tools::import::readings::likely_readings;

/// The score before any clue. Most maps are seen from above, and a wrong guess of that kind still lets the hero go
/// everywhere.
const PRIOR_SIDE_SCORE: f32 = -1.4;
/// A guess is called unsure if the score, with or without the prior, is nearer to zero than this.
const SURE_SCORE: f32 = 1.5;
const PARALLAX_WEIGHT: f32 = 3.0;
/// Games that are seen from above mostly name their maps after places.
const SERIES_WEIGHT: f32 = 1.5;
/// The most that the neighbours count. They are not asked if that could not change the view.
const NEIGHBOURS_WEIGHT: f32 = 3.0;
/// The least doubt of the less likely view. From above nearly all can be reached, which is no proof of that view.
const OTHER_VIEW_DOUBT: f32 = 2.0;
/// How many clues the designer is told.
const MAX_CLUES_TOLD: usize = 3;

/// The view to try first.
pub(crate) struct ViewChoice {
    pub view: View,
    pub is_stated: bool,
    /// What the clues add up to: above zero for the side, and infinite if the other view is ruled out.
    pub side_score: f32,
    evidence: String,
}

impl ViewChoice {
    fn certain(view: View, is_stated: bool, evidence: &str) -> Self {
        Self {
            view,
            is_stated,
            side_score: ViewClue::new(view, f32::INFINITY, "").side_score(),
            evidence: evidence.to_owned(),
        }
    }

    /// Each view with its doubt, the likelier first.
    pub(crate) fn to_try(&self) -> Vec<(View, f32)> {
        let mut views = vec![(self.view, 0.0)];
        if self.side_score.is_finite() {
            views.push((
                self.view.flipped(),
                self.side_score.abs() + OTHER_VIEW_DOUBT,
            ));
        }
        views
    }

    /// The view to play in if the hero has no safe start in any.
    pub(crate) fn last_resort(&self) -> View {
        if self.is_stated { self.view } else { View::Top }
    }

    /// What to tell the designer, once it is known that the level is played in the view `played`.
    pub(crate) fn guess(&self, played: View) -> Option<Guess> {
        if self.is_stated {
            return None;
        }
        let evidence = match played {
            _ if played == self.view => &self.evidence,
            View::Top => "since from the side there is too little to stand on",
            View::Side => "since from above the level does not hang together",
        };
        Some(Guess {
            kind: GuessKind::View,
            claim: format!("the view is {played}"),
            evidence: evidence.to_owned(),
            change: format!("view = \"{}\"", played.flipped()),
        })
    }
}

pub(crate) fn choose_view(input: PlanInput<'_>) -> ViewChoice {
    if let Some(view) = input.overrides.view.or(input.settings.view) {
        return ViewChoice::certain(view, true, "");
    }
    if input.settings.flight {
        return ViewChoice::certain(View::Top, true, "");
    }
    if input.area.grid.orientation != Orientation::Orthogonal {
        return ViewChoice::certain(View::Top, false, "since the grid is slanted");
    }
    let mut clues = own_clues(input);
    if input.can_try() && side_score(&clues).abs() < NEIGHBOURS_WEIGHT {
        clues.extend(neighbours_clue(input));
    }
    weigh_clues(clues)
}

fn own_clues(input: PlanInput<'_>) -> Vec<ViewClue> {
    let mut clues = name_clues(input.scan);
    if input.scan.layers.iter().any(|layer| layer.has_parallax()) {
        clues.push(ViewClue::new(
            View::Side,
            PARALLAX_WEIGHT,
            "layers with parallax",
        ));
    }
    if let Some(likeliest) = likely_readings(input, View::Side).first()
        && let Some(profile) = SideProfile::new(&likeliest.reading, input)
    {
        clues.extend(shape_clues(&profile, input.is_foreign));
    }
    if input.can_try() && input.folder.is_in_a_series() {
        let text = "the numbered levels beside it";
        clues.push(ViewClue::new(View::Side, SERIES_WEIGHT, text));
    }
    clues
}

fn neighbours_clue(input: PlanInput<'_>) -> Option<ViewClue> {
    let neighbours = input.neighbours.all();
    let scores = neighbours
        .iter()
        .map(|each| each.side_score.clamp(-NEIGHBOURS_WEIGHT, NEIGHBOURS_WEIGHT));
    let mean = scores.sum::<f32>() / neighbours.len().max(1) as f32;
    (mean != 0.0).then(|| ViewClue::from_side_score(mean, "the maps beside it"))
}

fn side_score(clues: &[ViewClue]) -> f32 {
    PRIOR_SIDE_SCORE + clues.iter().map(ViewClue::side_score).sum::<f32>()
}

fn weigh_clues(mut clues: Vec<ViewClue>) -> ViewChoice {
    let score = side_score(&clues);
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
    ViewChoice {
        view,
        is_stated: false,
        side_score: score,
        evidence,
    }
}
