//! Chooses the view: the stated one, or else the one that the clues add up to.

use super::clue::ViewClue;
use super::name_clues::name_clues;
use super::shape_clues::shape_clues;
use super::side_profile::SideProfile;
use crate::content::model::map::Orientation;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind};
use crate::tools::import::input::PlanInput;
use crate::tools::import::neighbour_evidence::NeighbourEvidence;
use crate::tools::import::readings::{KnownTiles, likely_readings};

/// The score before any clue. Most maps are seen from above, and a wrong guess of that kind still lets the hero go
/// everywhere.
const PRIOR_SIDE_SCORE: f32 = -1.4;
/// A guess is called unsure if the score, with or without the prior, is nearer to zero than this.
const SURE_SCORE: f32 = 1.5;
const PARALLAX_WEIGHT: f32 = 3.0;
const ARRIVALS_WEIGHT: f32 = 1.5;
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
    /// How much more speaks for it than for the other; infinite if there is no other.
    lead: f32,
    evidence: String,
}

impl ViewChoice {
    fn certain(view: View, is_stated: bool, evidence: &str) -> Self {
        Self {
            view,
            is_stated,
            lead: f32::INFINITY,
            evidence: evidence.to_owned(),
        }
    }

    /// Each view with its doubt, the likelier first.
    pub(crate) fn to_try(&self) -> [(View, f32); 2] {
        let other = self.view.flipped();
        [(self.view, 0.0), (other, self.lead + OTHER_VIEW_DOUBT)]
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

    /// Above zero for the side, and below zero for the view from above.
    fn side_score(&self) -> f32 {
        ViewClue::new(self.view, self.lead.min(NEIGHBOURS_WEIGHT), "").side_score()
    }
}

pub(crate) fn choose_view(input: PlanInput<'_>, neighbours: &NeighbourEvidence<'_>) -> ViewChoice {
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
        clues.extend(neighbours_clue(neighbours));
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
    if input.is_foreign && input.folder.links().iter().any(|link| link.is_arrival) {
        let text = "places to come in from other maps";
        clues.push(ViewClue::new(View::Top, ARRIVALS_WEIGHT, text));
    }
    let mut readings = likely_readings(input, View::Side, &KnownTiles::default);
    if let Some(likeliest) = readings.next()
        && let Some(profile) = SideProfile::new(&likeliest.reading, input)
    {
        clues.extend(shape_clues(&profile));
    }
    clues
}

fn neighbours_clue(neighbours: &NeighbourEvidence<'_>) -> Option<ViewClue> {
    let nobody = NeighbourEvidence::nobody();
    let mut scores = Vec::new();
    neighbours.ask(|input| scores.push(choose_view(input, &nobody).side_score()));
    let mean = scores.iter().sum::<f32>() / scores.len().max(1) as f32;
    let view = if mean > 0.0 { View::Side } else { View::Top };
    (mean != 0.0).then(|| ViewClue::new(view, mean.abs(), "the maps beside it"))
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
        lead: score.abs(),
        evidence,
    }
}
