//! Tries a level with the solver, to see how much of it the hero can get to.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::base::{IVec2, PixelRect, Vec2};
use crate::engine::physics::Surface;
use crate::game::classes;
use crate::game::plan::{ClassDefinition, LevelPlan, Spawn, is_goal_or_portal};
use crate::game::{HeroStats, View};
use crate::tools::import::fraction::fraction;
use crate::tools::solver::{Budget, Reach, ReachTest};

/// The highest jump that is ever guessed, in pixels on 16 px tiles. It gets onto a ledge of twelve tiles.
pub(crate) const MAX_JUMP: i32 = 198;
/// A trial takes this much off the hero's jump and speed, so that no player has to be perfect.
const JUMP_MARGIN: i32 = 4;
const SPEED_SHARE: f32 = 0.85;
/// The doubt if all things are in walls, if all are out of reach, and if the hero of a side view gets nowhere.
const BURIED_DOUBT: f32 = 3.0;
const OUT_OF_REACH_DOUBT: f32 = 2.0;
const STUCK_DOUBT: f32 = 2.0;
/// The hero gets along if it covers this fraction of the map's width or height.
const FAIR_SPAN: f32 = 0.5;
/// A jump is enough if it gets to this fraction of what the highest one does, and spans nearly as much.
const MOST: f32 = 0.8;
const NEARLY_ALL: f32 = 0.95;
/// The work of testing whether an actor is reached, for each time that the hero's body fits into its box.
const WORK_PER_BODY: u64 = 64;

/// What a hero gets to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coverage {
    /// How many goals, and portals that do not stay in the map.
    ways_out: usize,
    /// How many other actors, but for enemies.
    things: usize,
    /// How many cells that it can stay in.
    cells: usize,
    /// The size of the box around those, in cells.
    span: IVec2,
}

impl Coverage {
    /// Whether it is about as much as `best`. In a level with a way out, bare ledges do not count.
    pub(crate) fn is_as_good_as(self, best: Self) -> bool {
        let has = |own: usize, all: usize, share: f32| own as f32 >= all as f32 * share;
        let has_the_room = has(self.cells, best.cells, MOST)
            && has(self.span.x as usize, best.span.x as usize, NEARLY_ALL);
        self.ways_out >= best.ways_out
            && has(self.things, best.things, MOST)
            && (best.ways_out > 0 || has_the_room)
    }
}

/// A level, and what a hero with the highest jump gets to in it.
pub(crate) struct Trial {
    plan: Arc<LevelPlan>,
    test: ReachTest,
    /// The hero that is tried, but for the height of its jump.
    stats: HeroStats,
    ways_out: Vec<PixelRect>,
    things: Vec<PixelRect>,
    best_reach: Reach,
}

impl Trial {
    /// None if the budget runs out.
    pub(crate) fn new(plan: &Arc<LevelPlan>, budget: &mut Budget) -> Option<Self> {
        // Setting a level up is not counted, so it is not begun with an empty budget.
        if budget.is_spent() {
            return None;
        }
        let test = ReachTest::new(plan);
        let stats = plan.metrics.stats;
        let best_reach = test.explore(held_back(stats, MAX_JUMP), budget).ok()?;
        let mut ways_out = Vec::new();
        let mut things = Vec::new();
        for spawn in &plan.spawns {
            let area = area_to_touch(plan, spawn, budget)?;
            if is_way_out(plan, spawn) {
                ways_out.push(area);
            } else if !classes::traits(spawn.class).is_dangerous {
                things.push(area);
            }
        }
        Some(Self {
            plan: Arc::clone(plan),
            test,
            stats,
            ways_out,
            things,
            best_reach,
        })
    }

    /// How much speaks against the level's reading. It is 0 for a level that hangs together.
    pub(crate) fn doubt(&self) -> f32 {
        let plan = &self.plan;
        let best = self.best();

        let centers = plan.spawns.iter().map(|spawn| spawn.area.center());
        let buried = centers.filter(|&center| is_deep_in_a_wall(plan, center));
        let mut doubt = BURIED_DOUBT * fraction(buried.count(), plan.spawns.len() + 1);

        let missed_ways = fraction(self.ways_out.len() - best.ways_out, self.ways_out.len());
        let missed_things = fraction(self.things.len() - best.things, self.things.len());
        doubt += OUT_OF_REACH_DOUBT * missed_ways.max(missed_things);

        if plan.view == View::Side {
            let size = plan.bounds.size() / plan.map.grid.tile_size.max(IVec2::ONE);
            let share = (best.span.as_vec2() / size.as_vec2()).max_element();
            doubt += STUCK_DOUBT * (1.0 - share / FAIR_SPAN).max(0.0);
        }
        doubt
    }

    /// The middle of the leftmost actor that no jump gets to.
    pub(crate) fn first_out_of_reach(&self) -> Option<Vec2> {
        let all = self.things.iter().chain(&self.ways_out);
        let missed = all.filter(|&&area| !self.best_reach.touches(area));
        Some(missed.min_by_key(|area| area.x)?.to_rect().center())
    }

    /// What the highest jump gets to.
    pub(crate) fn best(&self) -> Coverage {
        self.measure(&self.best_reach)
    }

    /// Goes on with a hero of these `stats` if that finds a way out, and the present one finds none. Returns whether
    /// it does.
    pub(crate) fn try_for_a_way_out(&mut self, stats: HeroStats, budget: &mut Budget) -> bool {
        if !self.ways_out.is_empty()
            && self.best().ways_out == 0
            && let Ok(reach) = self.test.explore(held_back(stats, MAX_JUMP), budget)
            && self.measure(&reach).ways_out > 0
        {
            self.stats = stats;
            self.best_reach = reach;
            return true;
        }
        false
    }

    /// What a jump of this height gets to; none if the budget runs out.
    pub(crate) fn with_jump(&self, height: i32, budget: &mut Budget) -> Option<Coverage> {
        let reach = self.test.explore(held_back(self.stats, height), budget);
        Some(self.measure(&reach.ok()?))
    }

    fn measure(&self, reach: &Reach) -> Coverage {
        let count = |areas: &[PixelRect]| areas.iter().filter(|&&area| reach.touches(area)).count();
        let cells = reached_cells(&self.plan, reach);
        let boxes = cells.iter().map(|&cell| PixelRect::at(cell, IVec2::ONE));
        Coverage {
            ways_out: count(&self.ways_out),
            things: count(&self.things),
            cells: cells.len(),
            span: boxes.reduce(PixelRect::union).unwrap_or_default().size(),
        }
    }
}

/// A portal to a place in the same map is only a part of the way.
fn is_way_out(plan: &LevelPlan, spawn: &Spawn) -> bool {
    if !is_goal_or_portal(&plan.classes, spawn.class) {
        return false;
    }
    let object = plan.object(spawn);
    let own_class = ClassDefinition::find(&plan.classes, spawn.class);
    let class_value = |name| own_class?.values.get(name);
    let value = |name| object.properties.get(name).or(class_value(name));
    let names_a_place = value("to").is_some_and(|place| plan.arrival(&place.to_text()).is_some());
    value("map").is_some() || !names_a_place
}

/// The box that the hero has to touch to get to an actor. None if the budget cannot pay for testing it.
pub(super) fn area_to_touch(
    plan: &LevelPlan,
    spawn: &Spawn,
    budget: &mut Budget,
) -> Option<PixelRect> {
    // A point stands for something of about a tile.
    let area = spawn.area.covering_pixels().grown(plan.metrics.body.x / 2);
    let body_area = plan.metrics.body_at(Vec2::ZERO).area().max(1);
    let bodies = area.intersection(plan.bounds).area() / body_area;
    budget.spend(bodies.saturating_mul(WORK_PER_BODY)).ok()?;
    Some(area)
}

/// The cells that the hero can stay in, as the settings count them.
pub(super) fn reached_cells(plan: &LevelPlan, reach: &Reach) -> FxHashSet<IVec2> {
    let cell_of = |feet: Vec2| plan.grid.cell_at(feet - Vec2::Y - plan.grid_offset);
    reach.places().map(cell_of).collect()
}

/// The stats of a hero with this jump, less the margins.
fn held_back(stats: HeroStats, jump_height: i32) -> HeroStats {
    HeroStats {
        jump_height: jump_height - JUMP_MARGIN,
        run_speed: (stats.run_speed as f32 * SPEED_SHARE) as i32,
        ..stats
    }
}

/// False for a point that only rests on the ground.
fn is_deep_in_a_wall(plan: &LevelPlan, point: Vec2) -> bool {
    let depth = plan.metrics.body.x / 3;
    [IVec2::ZERO, IVec2::NEG_Y * depth].into_iter().all(|step| {
        let pixel = PixelRect::at(point.as_ivec2().saturating_add(step), IVec2::ONE);
        plan.terrain.touches(pixel, Surface::SOLID)
    })
}
