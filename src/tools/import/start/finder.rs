//! Takes the start that is asked for if it can be made safe, and else searches for one.

use super::landing::safe_landing;
use super::request::{StartRequest, find_request};
use super::side_search::{best_foothold, nearest_foothold};
use super::space::StartSpace;
use super::top_search::best_open_cell;
use crate::base::{Diagnostic, IVec2, PixelRect, Vec2};
use crate::engine::physics::Surface;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind, free_near};
use crate::tools::import::input::PlanInput;

/// How a start came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartSource {
    /// It is where it was asked for.
    Requested,
    /// The place that was asked for is not safe.
    Moved,
    /// Nothing asked for one.
    Searched,
}

/// Where the hero starts, and what there is to say about it.
pub(crate) struct HeroStart {
    pub feet: Vec2,
    pub source: StartSource,
    pub guesses: Vec<Guess>,
    pub diagnostics: Vec<Diagnostic>,
}

/// A requested start after it has been tested.
struct TestedRequest {
    /// The safe place at it or near it, if there is one.
    feet: Option<Vec2>,
    /// What is wrong with the place that was asked for.
    diagnostic: Option<Diagnostic>,
}

/// None if there is nowhere safe. If nothing asks for a start, one `near` a point is preferred.
pub(crate) fn find_start(
    space: &StartSpace<'_>,
    input: PlanInput<'_>,
    near: Option<Vec2>,
) -> Option<HeroStart> {
    let mut guesses = Vec::new();
    let mut diagnostics = Vec::new();
    let mut safe_feet = None;
    let mut source = StartSource::Searched;
    if let Some(request) = find_request(space, input.overrides, input.settings, &mut diagnostics) {
        if let Some(evidence) = &request.evidence {
            guesses.push(start_guess(space, request.feet, evidence));
        }
        let tested = test_request(space, &request);
        safe_feet = tested.feet;
        source = match tested.diagnostic {
            Some(_) => StartSource::Moved,
            None => StartSource::Requested,
        };
        if let Some(diagnostic) = tested.diagnostic
            && let Some(origin) = request.origin
        {
            if let Some(feet) = tested.feet {
                let evidence = format!("the nearest safe place, since {}", diagnostic.message);
                guesses.push(start_guess(space, feet, &evidence));
            }
            diagnostics.push(diagnostic.in_file(origin.file).at(origin.place));
        }
    }

    let feet = match safe_feet {
        Some(feet) => feet,
        None => {
            let (feet, evidence) = search(space, near)?;
            guesses.push(start_guess(space, feet, evidence));
            feet
        }
    };
    Some(HeroStart {
        feet,
        source,
        guesses,
        diagnostics,
    })
}

/// A start near the middle of a level that has no safe place.
pub(crate) fn emergency_start(space: &StartSpace<'_>) -> HeroStart {
    let middle = space.area.bounds.to_rect().center();
    HeroStart {
        feet: free_near(space.terrain, space.metrics, middle).unwrap_or(middle),
        source: StartSource::Searched,
        guesses: Vec::new(),
        diagnostics: vec![Diagnostic::error("the level has no safe place to start in")],
    }
}

/// The best place in the level, and the evidence to show for it.
fn search(space: &StartSpace<'_>, near: Option<Vec2>) -> Option<(Vec2, &'static str)> {
    if let Some(point) = near {
        let feet = test_request(space, &StartRequest::at_point(point)).feet?;
        return Some((feet, "from which the most can be reached"));
    }
    match space.metrics.view {
        View::Side => {
            let feet = best_foothold(space)?;
            Some((
                feet,
                "which is the left end of the largest stretch of safe ground",
            ))
        }
        View::Top => {
            let feet = best_open_cell(space)?;
            Some((
                feet,
                "which is the middle of the largest area that can be walked",
            ))
        }
    }
}

fn test_request(space: &StartSpace<'_>, request: &StartRequest) -> TestedRequest {
    let free = free_near(space.terrain, space.metrics, request.feet);
    let landed = free.and_then(|feet| safe_landing(space, feet));
    let mut feet = landed;
    if landed.is_none() && space.metrics.view == View::Side {
        feet = nearest_foothold(space, request.feet);
    }

    let diagnostic = if is_buried(space, request.middle) {
        let is_on_the_grid = space
            .area
            .cells
            .contains(space.area.cell_at(request.middle));
        if is_on_the_grid || space.scan.map.is_world() {
            Some(Diagnostic::error("the start is inside a wall"))
        } else {
            Some(Diagnostic::error("the start is outside the map"))
        }
    } else if landed.is_none() {
        Some(Diagnostic::warning("the start has no safe ground under it"))
    } else {
        None
    };
    TestedRequest { feet, diagnostic }
}

/// Whether all four pixels around a point are solid. A point on a wall's face is not buried.
fn is_buried(space: &StartSpace<'_>, point: Vec2) -> bool {
    let point = point.round().as_ivec2();
    PixelRect::new(-1, -1, 2, 2).points().all(|offset| {
        let pixel = PixelRect::at(point.saturating_add(offset), IVec2::ONE);
        space.terrain.touches(pixel, Surface::SOLID)
    })
}

fn start_guess(space: &StartSpace<'_>, feet: Vec2, evidence: &str) -> Guess {
    let IVec2 { x, y } = space.area.cell_at(feet - Vec2::Y);
    Guess {
        kind: GuessKind::Start,
        claim: format!("the hero starts in cell {x},{y}"),
        evidence: evidence.to_owned(),
        change: format!("start = [{x}, {y}]"),
    }
}
