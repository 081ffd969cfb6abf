//! One stretch of the search: a room, between one change to it and the next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::distance_field::{DistanceField, SearchTarget};
use super::errands::{Errands, is_worth_using, temporary_state};
use super::explorer::{self, NavQuery, Outlook};
use super::nav_graph::{STEP_COST, Waypoint};
use super::room_layout::RoomLayout;
use super::state_tree::StateId;
use crate::base::{IVec2, PixelRect, Vec2};
use crate::game::{Fixture, FixtureKind, Level};

const VISITS_PER_SPOT: usize = 4;
/// How much further off a spot counts for each heart lost.
const HURT_COST: u32 = 30 * STEP_COST;
/// The same for the square root of its tries.
const TRY_COST: f32 = 2.5 * STEP_COST as f32;
/// How much further than the goal a key or a portal may be and still be tried, once the goal has proved hard.
const DETOUR_COST: u32 = 100 * STEP_COST;
/// What is added to a target once the search has gone on from it.
const TRIED_COST: u32 = 10_000 * STEP_COST;
/// After this many tries from one spot, the way on from it is avoided.
const TRIES_BEFORE_AVOIDING: u32 = 24;
/// How near to a dance door the hero dances. The door would see it from further off.
const DANCING_DISTANCE: f32 = 24.0;
/// How near to a lever or a character the hero presses the talk key. Either would answer from further off.
const TALKING_DISTANCE: f32 = 5.0;
/// A target this near the hero is taken to be the one that it has just used.
const USING_DISTANCE: f32 = 48.0;

/// A state of play, and where the hero is in it.
#[derive(Clone, Copy)]
pub(crate) struct SpotVisit {
    pub state: StateId,
    pub waypoint: Waypoint,
}

/// A tile that the hero has been to with some number of hearts.
pub(crate) struct Spot {
    pub tries: u32,
    /// A few of the times that it was there, the newest last.
    pub visits: Vec<SpotVisit>,
    hearts_lost: u32,
}

/// A best-first search toward the targets that can be reached without a change to the room.
pub(crate) struct Segment {
    pub layout: Arc<RoomLayout>,
    pub field: DistanceField,
    /// Whether it may yet be begun again with a generous outlook.
    pub can_widen: bool,
    /// See [`temporary_state`].
    pub temporary_state: u64,
    /// The state in which it began.
    pub entry: StateId,
    /// How many segments led to it.
    pub depth: u32,
    /// How many tries have found no new spot.
    pub fruitless_tries: u32,
    /// Whether a target within reach has not been tried.
    pub has_open_targets: bool,
    pub spots: Vec<Spot>,
    spot_indices: FxHashMap<(IVec2, u32), usize>,
    /// The spots, with the one that counts as nearest to a target on top.
    queue: BinaryHeap<(Reverse<u32>, usize)>,
    /// How many of the field's first targets are goals.
    goal_count: usize,
}

/// What a segment begins with.
pub(crate) struct SegmentStart<'a> {
    pub layout: Arc<RoomLayout>,
    pub level: &'a Level,
    /// The portals that are worth taking, with a cost for what lies behind each.
    pub exits: Vec<SearchTarget>,
    pub errands: Errands,
    /// False while a flag that a later level needs is still to be set.
    pub seeks_goal: bool,
    pub outlook: Outlook,
    pub entry: StateId,
    pub depth: u32,
}

impl Segment {
    pub(crate) fn open(start: SegmentStart<'_>, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let SegmentStart {
            layout,
            level,
            exits,
            errands,
            seeks_goal,
            outlook,
            entry,
            depth,
        } = start;
        let goal_count = if seeks_goal { layout.goals.len() } else { 0 };
        let goals = &layout.goals[..goal_count];
        let goals: Vec<SearchTarget> = goals.iter().map(|goal| target(goal.area)).collect();
        let places = errands.places(&layout, level);
        let mut others: Vec<SearchTarget> = places.into_iter().map(target).collect();
        others.extend(exits);
        if outlook == Outlook::Generous {
            for unknown in &layout.unknowns {
                others.push(target(unknown.area));
            }
        }
        let areas: Vec<PixelRect> = goals
            .iter()
            .chain(&others)
            .map(|target| target.area)
            .collect();
        let query = NavQuery {
            outlook,
            metrics: *level.metrics(),
            starts: &[level.hero().feet()],
            shut: &shut_areas(&layout, level),
            targets: &areas,
        };
        let graph = explorer::explore(&layout, &query, budget)?;

        let mut field = DistanceField::new(graph, goals, budget)?;
        if !others.is_empty() {
            let detour = field
                .cost(0)
                .map_or(0, |to_the_goal| to_the_goal + DETOUR_COST);
            for mut other in others {
                other.cost += detour;
                if other.is_tried {
                    other.cost += TRIED_COST;
                }
                field.targets.push(other);
            }
            field.update(budget)?;
        }
        Ok(Self {
            goal_count,
            has_open_targets: has_open_targets(&field),
            layout,
            field,
            can_widen: outlook == Outlook::Likely,
            temporary_state: temporary_state(level),
            entry,
            depth,
            fruitless_tries: 0,
            spots: Vec::new(),
            spot_indices: FxHashMap::default(),
            queue: BinaryHeap::new(),
        })
    }

    /// Whether all that a player would plan on has been tried, so that bounces and knocks are next.
    pub(crate) fn needs_widening(&self) -> bool {
        self.can_widen && !self.has_open_targets
    }

    /// The hero's waypoint, if a way to a target is known from there.
    pub(crate) fn useful_waypoint(&self, level: &Level) -> Option<Waypoint> {
        let waypoint = self.field.graph.waypoint_near(level.hero().feet())?;
        let has_way = self.field.cost(waypoint).is_some();
        has_way.then_some(waypoint)
    }

    /// Stores a state under its spot, and returns whether that spot is new.
    pub(crate) fn add_state(&mut self, state: StateId, waypoint: Waypoint, level: &Level) -> bool {
        let hearts_lost = u32::from(
            level
                .metrics()
                .stats
                .hearts
                .saturating_sub(level.tally().health),
        );
        let tile = self.field.graph.cell(waypoint) / 2;
        let index = *self
            .spot_indices
            .entry((tile, hearts_lost))
            .or_insert(self.spots.len());
        if index == self.spots.len() {
            self.spots.push(Spot {
                tries: 0,
                visits: vec![SpotVisit { state, waypoint }],
                hearts_lost,
            });
            self.enqueue(index);
            return true;
        }
        let visits = &mut self.spots[index].visits;
        if visits.len() == VISITS_PER_SPOT {
            // The first arrival stays: it is the quickest.
            visits.remove(1);
        }
        visits.push(SpotVisit { state, waypoint });
        false
    }

    /// The spot that counts as nearest to a target.
    pub(crate) fn best_spot(&self) -> Option<usize> {
        self.queue.peek().map(|(_, index)| *index)
    }

    /// Where the hero has come nearest to a target.
    pub(crate) fn nearest_feet(&self) -> Option<Vec2> {
        let waypoints = self.spots.iter().map(|spot| spot.visits[0].waypoint);
        let nearest =
            waypoints.min_by_key(|&waypoint| self.field.cost(waypoint).unwrap_or(u32::MAX))?;
        Some(self.field.graph.feet(nearest))
    }

    /// Moves the best spot down the queue, since it is about to be tried once more.
    pub(crate) fn count_try_of_best(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let Some((_, index)) = self.queue.pop() else {
            return Ok(());
        };
        self.spots[index].tries += 1;
        let spot = &self.spots[index];
        if spot.tries.is_multiple_of(TRIES_BEFORE_AVOIDING) {
            self.field
                .avoid_next_stretch(spot.visits[0].waypoint, budget)?;
            self.requeue_all();
        } else {
            self.enqueue(index);
        }
        Ok(())
    }

    /// The hero went on to another segment from `body`, so this one turns to its other targets.
    pub(crate) fn mark_tried(
        &mut self,
        body: PixelRect,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let near = body.grown(self.layout.room.plan.metrics.pixels(USING_DISTANCE));
        let other_targets = self.field.targets.iter_mut().skip(self.goal_count);
        let candidates = other_targets.filter(|target| target.area.overlaps(near));
        let Some(used) = candidates.min_by_key(|target| gap_between(target.area, body)) else {
            return Ok(());
        };
        if used.is_tried {
            return Ok(());
        }
        used.is_tried = true;
        used.cost += TRIED_COST;
        self.field.update(budget)?;
        self.has_open_targets = has_open_targets(&self.field);
        self.requeue_all();
        Ok(())
    }

    /// The dance of a shut dance door that the hero is near.
    pub(crate) fn dance_wanted(&self, level: &Level) -> Option<u8> {
        let distance = level.plan().metrics.pixels(DANCING_DISTANCE);
        let near = level.hero().body.area.grown(distance);
        for block in &self.layout.blocks {
            if let FixtureKind::DanceDoor(dance) = block.kind
                && block.area.overlaps(near)
                && !level.has_used(block.index)
            {
                return Some(dance);
            }
        }
        None
    }

    /// Whether the hero is at a lever or a character that would change something.
    pub(crate) fn wants_a_talk(&self, level: &Level) -> bool {
        let distance = level.plan().metrics.pixels(TALKING_DISTANCE);
        let near = level.hero().body.area.grown(distance);
        let is_at_hand = |opener: &Fixture| {
            matches!(opener.kind, FixtureKind::Switch | FixtureKind::Lever)
                && opener.area.overlaps(near)
                && is_worth_using(opener, level)
        };
        !level.wiring().circuit().is_empty() && self.layout.openers.iter().any(is_at_hand)
    }

    fn requeue_all(&mut self) {
        self.queue.clear();
        for index in 0..self.spots.len() {
            self.enqueue(index);
        }
    }

    fn enqueue(&mut self, index: usize) {
        let spot = &self.spots[index];
        let costs = spot
            .visits
            .iter()
            .filter_map(|visit| self.field.cost(visit.waypoint));
        let Some(cost) = costs.min() else {
            return;
        };
        let penalty = spot.hearts_lost * HURT_COST + ((spot.tries as f32).sqrt() * TRY_COST) as u32;
        self.queue
            .push((Reverse(cost.saturating_add(penalty)), index));
    }
}

fn target(area: PixelRect) -> SearchTarget {
    SearchTarget {
        area,
        cost: 0,
        is_tried: false,
    }
}

fn has_open_targets(field: &DistanceField) -> bool {
    field
        .targets
        .iter()
        .any(|target| !target.is_tried && field.graph.reaches(target.area))
}

fn gap_between(a: PixelRect, b: PixelRect) -> i32 {
    (a.min().max(b.min()) - a.max().min(b.max())).max_element()
}

fn shut_areas(layout: &RoomLayout, level: &Level) -> Vec<PixelRect> {
    let mut areas = Vec::new();
    for block in &layout.blocks {
        if block.kind == FixtureKind::ChordWall && level.metrics().stats.hold_chord {
            continue;
        }
        // A block is not solid to a hero who is inside it.
        if !level.has_used(block.index) && !block.area.overlaps(level.hero().body.area) {
            areas.push(block.area);
        }
    }
    areas
}
