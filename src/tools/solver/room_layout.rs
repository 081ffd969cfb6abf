//! A room's fixtures, sorted by what they mean for where the hero can get to.

use std::sync::Arc;

use super::budget::{Budget, OutOfBudget};
use super::gates::apply_gate;
use super::nav_grid::NavGrid;
use super::walker_reach::{self, PlacedWalker};
use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::physics::Body;
use crate::game::playthrough::Room;
use crate::game::wiring::Truth;
use crate::game::{Destination, Fixture, FixtureKind, Level, MovingObject, View};

/// How far apart the samples of a route are, in pixels on 16 px tiles.
const ROUTE_STEP: f32 = 4.0;
/// How far around an object of an unknown class the search hopes for a lift, in pixels on 16 px tiles.
const UNKNOWN_MARGIN: f32 = 16.0;
/// The share of the usual budget that following routes and walkers may take.
const BUDGET_SHARE: f64 = 0.25;
const WORK_OF_A_BOX: u64 = 40;
const WORK_OF_AN_ARRIVAL: u64 = 200;
/// Finding that an arrival is deep in a wall takes a long search for a free place.
const WORK_OF_A_FAILED_ARRIVAL: u64 = 50_000;

/// A portal to another level.
pub(crate) struct RoomExit {
    pub area: PixelRect,
    pub destination: Destination,
}

/// A box that takes the hero elsewhere in the same room.
#[derive(Clone, Copy)]
pub(crate) struct Teleport {
    pub area: PixelRect,
    /// Where the hero's feet go.
    pub arrival: Vec2,
}

/// A box that throws the hero upward.
#[derive(Clone, Copy)]
pub(crate) struct Launcher {
    pub area: PixelRect,
    /// In pixels on 16 px tiles.
    pub height: f32,
}

/// A room's fixtures, by kind.
pub(crate) struct RoomLayout {
    pub room: Arc<Room>,
    /// The plan's bounds, and above them whatever stands higher.
    pub bounds: PixelRect,
    pub goals: Vec<Fixture>,
    pub coins: Vec<Fixture>,
    /// Keys, bells, levers and all else that the hero turns on.
    pub openers: Vec<Fixture>,
    /// Doors, breakable blocks and walls.
    pub blocks: Vec<Fixture>,
    pub exits: Vec<RoomExit>,
    pub portals: Vec<Teleport>,
    /// These take the hero back after a death.
    pub checkpoints: Vec<Teleport>,
    pub springs: Vec<Launcher>,
    pub hazards: Vec<PixelRect>,
    /// Wherever the top edge of something that can be stood on may be.
    pub ledge_tops: Vec<PixelRect>,
    /// The blocks that are solid while the hero holds a chord.
    pub chord_ledges: Vec<PixelRect>,
    /// Wherever any part of a platform or a beat block may be.
    ledges: Vec<PixelRect>,
    /// Wherever something may be that the hero can bounce off or be knocked up by.
    pub bouncers: Vec<PixelRect>,
    /// The objects whose classes declare nothing.
    pub unknowns: Vec<Fixture>,
    /// Whether anything but the hero may press a plate.
    pub has_walkers: bool,
    /// Whether all of this could be worked out. If not, nothing is proved.
    pub is_complete: bool,
}

impl RoomLayout {
    /// `truths` tells for each of the level's gates whether it holds.
    pub(crate) fn new(room: &Arc<Room>, level: &Level, truths: &[Truth]) -> Self {
        let mut layout = Self {
            room: Arc::clone(room),
            bounds: room.plan.bounds,
            goals: Vec::new(),
            coins: Vec::new(),
            openers: Vec::new(),
            blocks: Vec::new(),
            exits: Vec::new(),
            portals: Vec::new(),
            checkpoints: Vec::new(),
            springs: Vec::new(),
            hazards: Vec::new(),
            ledge_tops: Vec::new(),
            chord_ledges: Vec::new(),
            ledges: Vec::new(),
            bouncers: Vec::new(),
            unknowns: Vec::new(),
            has_walkers: false,
            is_complete: true,
        };
        let mut budget = Budget::new(BUDGET_SHARE);
        let mut walkers = Vec::new();
        for fixture in level.fixtures() {
            let fixture = apply_gate(fixture, level, truths);
            if layout.add(&fixture, &mut walkers, &mut budget).is_err() {
                layout.is_complete = false;
            }
        }
        layout.has_walkers |= !walkers.is_empty();
        if room.plan.view == View::Side {
            for object in level.moving_objects().filter(MovingObject::is_crate) {
                layout.add_ledge(object.area, object.area.h);
            }
            // A walker takes the side of a platform for ground too, and steps off toward it.
            let footings = [layout.ledge_tops.as_slice(), &layout.ledges].concat();
            let covered = walker_reach::covered_areas(
                &room.plan,
                layout.bounds,
                &footings,
                walkers,
                &mut budget,
            );
            match covered {
                Ok(areas) => layout.bouncers.extend(areas),
                Err(OutOfBudget) => layout.is_complete = false,
            }
        }
        layout
    }

    /// With every condition taken to hold at times.
    pub(crate) fn with_any_flags(room: &Arc<Room>, level: &Level) -> Self {
        let truths = vec![Truth::Maybe; level.wiring().circuit().gates.len()];
        Self::new(room, level, &truths)
    }

    /// Each ghost block, and whether it is solid with a chord or without.
    pub(crate) fn ghost_blocks(&self) -> impl Iterator<Item = (PixelRect, bool)> {
        let walls = self
            .blocks
            .iter()
            .filter(|block| block.kind == FixtureKind::ChordWall);
        let ledges = self.chord_ledges.iter().map(|&area| (area, true));
        ledges.chain(walls.map(|wall| (wall.area, false)))
    }

    /// Whether what the hero can do here is known well enough for a proof.
    pub(crate) fn is_fully_known(&self) -> bool {
        self.is_complete && self.unknowns.is_empty()
    }

    fn add(
        &mut self,
        fixture: &Fixture,
        walkers: &mut Vec<PlacedWalker>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let Some(route) = &fixture.route else {
            return self.add_still(fixture, walkers, budget);
        };
        let step = self.room.plan.metrics.pixels(ROUTE_STEP);
        let samples = (route.route.length() / step as f32).ceil().max(1.0) as u32;
        let box_at = |sample: u32| {
            let feet = route.route.point(sample as f32 / samples as f32) + route.offset;
            Body::standing(feet.round(), fixture.area.size()).area
        };
        budget.spend(u64::from(samples) * WORK_OF_A_BOX)?;
        for sample in 0..samples {
            let from = box_at(sample);
            let to = box_at(sample + 1);
            let mut swept = from.union(to);
            if (from.min() - to.min()).abs().max_element() < step - 1 {
                // The route turns between the samples, and may stick out beyond both.
                swept = swept.grown(step / 2);
            }
            self.make_room_for(swept);
            match fixture.kind {
                FixtureKind::Scenery => {}
                FixtureKind::Unpredictable => self.add_unpredictable(),
                FixtureKind::Ledge => self.add_ledge(swept, from.h),
                FixtureKind::Bouncer | FixtureKind::Hazard => self.bouncers.push(swept),
                _ => self.add_unknown(Fixture {
                    area: swept,
                    ..fixture.clone()
                }),
            }
        }
        Ok(())
    }

    fn add_still(
        &mut self,
        fixture: &Fixture,
        walkers: &mut Vec<PlacedWalker>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let area = fixture.area;
        self.make_room_for(area);
        match &fixture.kind {
            FixtureKind::Scenery => {}
            FixtureKind::Unknown => self.add_unknown(fixture.clone()),
            FixtureKind::Goal => self.goals.push(fixture.clone()),
            FixtureKind::Coin(_) => self.coins.push(fixture.clone()),
            FixtureKind::Key(_) | FixtureKind::Switch | FixtureKind::Lever | FixtureKind::Plate => {
                self.openers.push(fixture.clone());
            }
            FixtureKind::Unpredictable => self.add_unpredictable(),
            FixtureKind::Door(_)
            | FixtureKind::DanceDoor(_)
            | FixtureKind::Breakable
            | FixtureKind::Slab
            | FixtureKind::ChordWall
            | FixtureKind::Wall => {
                self.blocks.push(fixture.clone());
                self.ledge_tops.push(PixelRect { h: 1, ..area });
            }
            FixtureKind::ChordLedge => {
                self.chord_ledges.push(area);
                self.ledges.push(area);
            }
            FixtureKind::Ledge => self.add_ledge(area, area.h),
            FixtureKind::Spring(height) => self.springs.push(Launcher {
                area,
                height: *height,
            }),
            FixtureKind::Portal(to) if to.is_empty() => {}
            FixtureKind::Portal(to) => {
                budget.spend(WORK_OF_AN_ARRIVAL)?;
                match self.room.plan.arrival(to) {
                    Some(arrival) => self.portals.push(Teleport { area, arrival }),
                    None => budget.spend(WORK_OF_A_FAILED_ARRIVAL)?,
                }
            }
            FixtureKind::Exit(destination) => self.exits.push(RoomExit {
                area,
                destination: destination.clone(),
            }),
            FixtureKind::Checkpoint => self.checkpoints.push(Teleport {
                area,
                arrival: area.to_rect().feet(),
            }),
            FixtureKind::Hazard => self.hazards.push(area),
            FixtureKind::Bouncer => self.bouncers.push(area),
            FixtureKind::Walker(walker) => walkers.push(PlacedWalker {
                walker: *walker,
                start: area,
            }),
        }
        Ok(())
    }

    /// A ledge of this `thickness` may be anywhere in `area`.
    fn add_ledge(&mut self, area: PixelRect, thickness: i32) {
        self.ledges.push(area);
        self.ledge_tops.push(PixelRect {
            h: area.h - thickness + 1,
            ..area
        });
    }

    /// From above, nothing that moves can take the hero where it could not walk.
    fn add_unpredictable(&mut self) {
        self.has_walkers = true;
        self.is_complete &= self.room.plan.view == View::Top;
    }

    fn add_unknown(&mut self, fixture: Fixture) {
        let margin = self.room.plan.metrics.pixels(UNKNOWN_MARGIN);
        self.bouncers.push(fixture.area.grown(margin));
        self.unknowns.push(fixture);
    }

    /// From the side a level is open above, so the hero may get to what stands there.
    fn make_room_for(&mut self, area: PixelRect) {
        let plan = &self.room.plan;
        if plan.view == View::Side && area.y < self.bounds.y && !area.is_empty() {
            // Whole nodes, so that the tops of tiles stay on the same rows.
            let step = NavGrid::step_for(&plan.metrics);
            let rise = ((self.bounds.y - area.y) / step + 1) * step;
            self.bounds =
                PixelRect::between(self.bounds.min() - IVec2::Y * rise, self.bounds.max());
        }
    }
}
