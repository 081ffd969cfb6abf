//! Tries ways of reading a map until one gives the hero somewhere to start.

use super::assignment::{RoleAssignment, SolidSources};
use super::geometry::{LevelGeometry, add_bottom_floor, add_boundary, build_geometry};
use super::hero_size::size_hero;
use super::hints::HintsByView;
use super::input::PlanInput;
use super::start::{HeroStart, StartSpace, emergency_start, find_start};
use super::view::ViewChoice;
use crate::game::plan::{Guess, GuessKind};
use crate::game::{HeroMetrics, View};

/// In pixels a second on 16 px tiles.
const CONVEYOR_SPEED: f32 = 60.0;

/// One way to read a map.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    view: View,
    solids: SolidSources,
}

/// A candidate that has been built, but has no start yet.
struct BuiltLevel<'a> {
    roles: RoleAssignment<'a>,
    geometry: LevelGeometry,
    metrics: HeroMetrics,
    guesses: Vec<Guess>,
}

/// A candidate that has been built and has a start.
pub(crate) struct PlayableLevel<'a> {
    pub roles: RoleAssignment<'a>,
    pub geometry: LevelGeometry,
    pub metrics: HeroMetrics,
    pub start: HeroStart,
    /// What was guessed about the hero's size and the map's edge.
    pub guesses: Vec<Guess>,
}

/// The first candidate in which the hero has a safe place to start.
pub(crate) fn first_playable<'a>(
    input: PlanInput<'a>,
    hints: &'a HintsByView<'a>,
    choice: &ViewChoice,
) -> PlayableLevel<'a> {
    for &view in choice.views_to_try() {
        for candidate in Candidate::for_view(view) {
            let level = candidate.build(input, hints);
            if let Some(start) = level.find_start(input) {
                return level.with_start(start);
            }
        }
    }
    make_playable(input, hints, choice.last_resort())
}

/// No candidate has a safe place, yet the map has to be played.
fn make_playable<'a>(
    input: PlanInput<'a>,
    hints: &'a HintsByView<'a>,
    view: View,
) -> PlayableLevel<'a> {
    let solids = SolidSources::Best;
    let mut level = Candidate { view, solids }.build(input, hints);
    if view == View::Side {
        add_bottom_floor(&mut level.geometry, input.area);
        level.guesses.push(Guess {
            kind: GuessKind::Role,
            claim: "the map's bottom edge is a floor".into(),
            evidence: "since there is nothing else to stand on".into(),
            change: r#"solid = ["LAYER"]"#.into(),
        });
    }
    let start = match level.find_start(input) {
        Some(start) => start,
        None => emergency_start(&level.start_space(input)),
    };
    level.with_start(start)
}

impl Candidate {
    /// The candidates for one view, the likeliest first. A side view with no start has too little to stand on, and a
    /// view from above has too many walls.
    fn for_view(view: View) -> [Self; 2] {
        let second_try = match view {
            View::Side => SolidSources::All,
            View::Top => SolidSources::StatedOnly,
        };
        [SolidSources::Best, second_try].map(|solids| Self { view, solids })
    }

    fn build<'a>(self, input: PlanInput<'a>, hints: &'a HintsByView<'a>) -> BuiltLevel<'a> {
        let hints = hints.for_view(self.view);
        let roles = RoleAssignment::new(input.scan, hints, self.view, self.solids);
        let mut geometry = build_geometry(&roles, None);
        add_boundary(&mut geometry, input.scan.map, input.area, self.view);
        let (metrics, guesses) = size_hero(input, &geometry, self.view);
        geometry
            .builder
            .conveyor_speed(metrics.stretch * CONVEYOR_SPEED);
        BuiltLevel {
            roles,
            geometry,
            metrics,
            guesses,
        }
    }
}

impl<'a> BuiltLevel<'a> {
    fn start_space<'s>(&'s self, input: PlanInput<'s>) -> StartSpace<'s> {
        StartSpace {
            scan: input.scan,
            area: input.area,
            terrain: self.geometry.terrain(),
            markers: &self.geometry.markers,
            metrics: &self.metrics,
        }
    }

    fn find_start(&self, input: PlanInput<'_>) -> Option<HeroStart> {
        find_start(&self.start_space(input), input.overrides, input.settings)
    }

    fn with_start(self, start: HeroStart) -> PlayableLevel<'a> {
        PlayableLevel {
            roles: self.roles,
            geometry: self.geometry,
            metrics: self.metrics,
            start,
            guesses: self.guesses,
        }
    }
}
