//! A quick look at where the hero can get to in a plan, for the importer to try its guesses by.

use std::sync::Arc;

use super::budget::{Budget, OutOfBudget};
use super::explorer::{self, NavQuery, Outlook};
use super::nav_graph::{NavGraph, Waypoint};
use super::room_layout::RoomLayout;
use crate::base::{PixelRect, Vec2};
use crate::game::plan::LevelPlan;
use crate::game::playthrough::Room;
use crate::game::{HeroMetrics, HeroStats, Level, LevelOptions};

/// A plan with its springs, platforms and portals in place, and every door open.
pub(crate) struct ReachTest {
    layout: RoomLayout,
}

/// The places that a hero can get to from the start.
pub(crate) struct Reach {
    graph: NavGraph,
}

impl ReachTest {
    pub(crate) fn new(plan: &Arc<LevelPlan>) -> Self {
        let options = LevelOptions {
            headless: true,
            ..LevelOptions::default()
        };
        let level = Level::new(Arc::clone(plan), Arc::default(), options);
        let room = Arc::new(Room::from_plan(Arc::clone(plan)));
        Self {
            layout: RoomLayout::with_any_flags(&room, &level),
        }
    }

    /// Where a hero with these `stats` gets to without being hurt.
    pub(crate) fn explore(
        &self,
        stats: HeroStats,
        budget: &mut Budget,
    ) -> Result<Reach, OutOfBudget> {
        let plan = &self.layout.room.plan;
        let query = NavQuery {
            outlook: Outlook::Careful,
            metrics: HeroMetrics {
                stats,
                ..plan.metrics
            },
            starts: &[plan.start],
            shut: &[],
            targets: &[],
        };
        let graph = explorer::explore(&self.layout, &query, budget)?;
        Ok(Reach { graph })
    }
}

impl Reach {
    /// Whether the hero can touch `area`.
    pub(crate) fn touches(&self, area: PixelRect) -> bool {
        self.graph.reaches(area)
    }

    /// The hero's feet at each place where it can stay.
    pub(crate) fn places(&self) -> impl Iterator<Item = Vec2> {
        let count = self.graph.waypoints.len() as Waypoint;
        (0..count).map(|waypoint| self.graph.feet(waypoint))
    }
}
