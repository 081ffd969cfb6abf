//! Looks for a way to win by playing the real game.
//!
//! It is a best-first search within each [`Segment`], and a depth-first search over the segments. A segment that keeps
//! finding nothing new loses priority to earlier ones.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::distance_field::SearchTarget;
use super::errands::{Errands, temporary_state};
use super::explorer::Outlook;
use super::gates::present_truths;
use super::jump_window::PlayedMove;
use super::moves::{Move, MoveProgress};
use super::nav_graph::{STEP_COST, Waypoint};
use super::room_cache::RoomCache;
use super::room_layout::RoomLayout;
use super::segment::{Segment, SegmentStart, SpotVisit};
use super::state_tree::{self, START, StateId, StateTree};
use crate::base::{PixelRect, Random, Vec2};
use crate::content::model::input::KeyEvent;
use crate::game::playthrough::{Playthrough, Room};
use crate::game::{Buttons, Command, Flags, HeroMotion, HeroStats, Level, Outcome, Stance};

/// Long enough for the call and the answer of a long, slow phrase.
const MAX_MOVE_TICKS: usize = 2400;
/// One try in so many starts from any spot at all.
const WANDER_EVERY: u32 = 12;
/// One try in so many is an answer, a dance or a talk, if the hero is near something that wants one.
const DANCE_EVERY: u32 = 3;
/// How many fruitless tries a segment gets before it counts as no better than the one before it.
const PATIENCE: i64 = 400;
/// How far back a segment is put when all its targets have been tried, counted in fruitless tries.
const EXHAUSTED_SETBACK: i64 = 20 * PATIENCE;
/// What each room between a portal and a goal adds to that portal's cost.
const ROOM_COST: u32 = 200 * STEP_COST;
/// A rise in speed this great in one tick is a spring or a bounce.
const THROW_SPEED: f32 = 200.0;
/// A move this long in one tick is a portal's doing, in pixels on 16 px tiles.
const TELEPORT_DISTANCE: f32 = 24.0;

/// A search that is under way.
pub(crate) struct GoalSearch<'a> {
    cache: &'a mut RoomCache,
    /// For each room from which a goal may be reached, how many portals lie between.
    portals_to_a_goal: &'a FxHashMap<PathBuf, u32>,
    errands: Errands,
    /// The least that a win must leave of each of these flags, for a later level.
    wanted: &'a Flags,
    budget: Budget,
    states: StateTree,
    segments: Vec<Segment>,
    /// The segments of each room and [progress](Playthrough::progress). Parts of a room that do not meet have one each.
    segments_by_key: FxHashMap<(PathBuf, u64), Vec<usize>>,
    /// Every spot, as its segment and its index there.
    all_spots: Vec<(usize, usize)>,
    random: Random,
}

/// Where a search that found no win got to.
pub(crate) struct DeadEnd {
    room: Arc<Room>,
    feet: Vec2,
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = &self.room.plan.map;
        let cell = map.grid.cell_at(self.feet - Vec2::Y);
        let name = map.path.file_name().unwrap_or_default();
        write!(f, "cell {},{} of {}", cell.x, cell.y, name.display())
    }
}

/// How a move ended.
enum MoveEnd {
    Won,
    Failed,
    /// The hero is somewhere to go on from. If it left the segment on the way, this is where.
    Arrived {
        left_at: Option<PixelRect>,
    },
}

impl<'a> GoalSearch<'a> {
    /// The keys that win from `start`, or else where the search got to.
    pub(crate) fn run(
        start: &Playthrough,
        cache: &'a mut RoomCache,
        portals_to_a_goal: &'a FxHashMap<PathBuf, u32>,
        errands: Errands,
        wanted: &'a Flags,
        budget: Budget,
    ) -> Result<Vec<KeyEvent>, DeadEnd> {
        let mut search = Self {
            cache,
            portals_to_a_goal,
            errands,
            wanted,
            budget,
            states: StateTree::new(start),
            segments: Vec::new(),
            segments_by_key: FxHashMap::default(),
            all_spots: Vec::new(),
            random: Random::new(1),
        };
        match search.find_win(start) {
            Ok(Some(keys)) => Ok(keys),
            Ok(None) | Err(OutOfBudget) => Err(search.dead_end(start)),
        }
    }

    /// The place that is nearest to a target, in the segment that the most changes led to.
    fn dead_end(&self, start: &Playthrough) -> DeadEnd {
        let ends = self
            .segments
            .iter()
            .filter_map(|segment| Some((segment, segment.nearest_feet()?)));
        let (room, feet) = match ends.max_by_key(|(segment, _)| segment.depth) {
            Some((segment, feet)) => (&segment.layout.room, feet),
            None => (start.room(), start.level().hero().feet()),
        };
        DeadEnd {
            room: Arc::clone(room),
            feet,
        }
    }

    /// None if the search has nowhere left to go.
    fn find_win(&mut self, start: &Playthrough) -> Result<Option<Vec<KeyEvent>>, OutOfBudget> {
        self.open_segment(start, START, 0, Outlook::Likely)?;
        for turn in 1.. {
            let Some(best) = self.best_segment()? else {
                break;
            };
            let winning_keys = if self.segments[best].needs_widening() {
                self.widen(best)?;
                None
            } else if turn % WANDER_EVERY == 0 {
                self.try_any_spot()?
            } else {
                self.try_best_spot(best)?
            };
            if winning_keys.is_some() {
                return Ok(winning_keys);
            }
        }
        Ok(None)
    }

    fn best_segment(&mut self) -> Result<Option<usize>, OutOfBudget> {
        self.budget.spend(self.segments.len() as u64)?;
        let priority = |&index: &usize| {
            let segment = &self.segments[index];
            let has_work = segment.has_open_targets || segment.needs_widening();
            let standing = if has_work {
                i64::from(segment.depth) * PATIENCE
            } else {
                -EXHAUSTED_SETBACK
            };
            standing - i64::from(segment.fruitless_tries)
        };
        let can_go_on = |&index: &usize| {
            let segment = &self.segments[index];
            segment.best_spot().is_some() || segment.needs_widening()
        };
        Ok((0..self.segments.len())
            .filter(can_go_on)
            .max_by_key(priority))
    }

    /// Opens the segment again from its first state, with bounces and knocks in its graph.
    fn widen(&mut self, index: usize) -> Result<(), OutOfBudget> {
        self.segments[index].can_widen = false;
        let Segment { entry, depth, .. } = self.segments[index];
        let playthrough = self.states.restore(entry, &mut self.budget)?;
        self.open_segment(&playthrough, entry, depth, Outlook::Generous)
    }

    fn try_best_spot(&mut self, index: usize) -> Result<Option<Vec<KeyEvent>>, OutOfBudget> {
        let segment = &mut self.segments[index];
        let Some(spot) = segment.best_spot() else {
            return Ok(None);
        };
        let tries = segment.spots[spot].tries;
        segment.count_try_of_best(&mut self.budget)?;
        self.try_spot(index, spot, tries)
    }

    fn try_any_spot(&mut self) -> Result<Option<Vec<KeyEvent>>, OutOfBudget> {
        let choice = self.random.rand_range(0..self.all_spots.len() as u32);
        let (index, spot) = self.all_spots[choice as usize];
        let tries = self.segments[index].spots[spot].tries;
        self.segments[index].spots[spot].tries += 1;
        self.try_spot(index, spot, tries)
    }

    /// Plays one move from a spot that has been tried `tries` times, and returns all keys from the start if that wins.
    fn try_spot(
        &mut self,
        index: usize,
        spot: usize,
        tries: u32,
    ) -> Result<Option<Vec<KeyEvent>>, OutOfBudget> {
        let segment = &self.segments[index];
        let visits = &segment.spots[spot].visits;
        // The newest visit is chosen at least half of the time.
        let newest = visits.len() as u32 - 1;
        let choice = self.random.rand_range(0..newest * 2 + 1).min(newest);
        let SpotVisit {
            state: parent,
            waypoint,
        } = visits[choice as usize];
        let mut playthrough = self.states.restore(parent, &mut self.budget)?;
        let level = playthrough.level();
        let feet = level.hero().feet();
        let is_time_to_act = tries.is_multiple_of(DANCE_EVERY);
        let chosen = match segment.dance_wanted(level) {
            _ if is_time_to_act && level.right_answer().is_some() => Move::answer(feet),
            Some(dance) if is_time_to_act => Move::dance(dance, feet),
            _ if is_time_to_act && segment.wants_a_talk(level) => Move::talk(feet),
            _ => Move::choose(&segment.field, waypoint, tries, level, &mut self.random),
        };
        let mut commands = Vec::new();
        let known_spots = self.all_spots.len();
        let mut end = self.play_move(index, chosen, &mut playthrough, &mut commands)?;
        if self.errands.jump_window > 1 && !matches!(end, MoveEnd::Failed) {
            let played = PlayedMove {
                chosen,
                before: &self.states.restore(parent, &mut self.budget)?,
                after: &playthrough,
                ticks: commands.len(),
            };
            let layout = &self.segments[index].layout;
            if !played.has_window(self.errands.jump_window, layout, &mut self.budget)? {
                end = MoveEnd::Failed;
            }
        }
        match end {
            MoveEnd::Won => {
                playthrough.release_keys();
                let mut keys = self.states.keys_to(parent);
                keys.extend(playthrough.recorded_keys());
                return Ok(Some(keys));
            }
            MoveEnd::Failed => {}
            MoveEnd::Arrived { .. } if commands.is_empty() => {}
            MoveEnd::Arrived { left_at } => {
                self.record_arrival(index, parent, &commands, &playthrough, left_at.is_some())?;
                if let Some(body) = left_at {
                    self.segments[index].mark_tried(body, &mut self.budget)?;
                }
            }
        }
        if self.all_spots.len() == known_spots {
            self.segments[index].fruitless_tries += 1;
        }
        Ok(None)
    }

    fn play_move(
        &mut self,
        index: usize,
        chosen: Move,
        playthrough: &mut Playthrough,
        commands: &mut Vec<Command>,
    ) -> Result<MoveEnd, OutOfBudget> {
        let graph = &self.segments[index].field.graph;
        let metrics = graph.grid.metrics;
        let room = Arc::clone(playthrough.room());
        let state_before = self.state_in_room(playthrough.level());
        let mut progress = MoveProgress::default();
        let mut held = playthrough.held_buttons();
        let mut left_at = None;
        while let Some(command) = chosen.command(
            &mut progress,
            playthrough.level(),
            &self.segments[index].layout,
            held,
        ) {
            let before = *playthrough.level().hero();
            state_tree::play(playthrough, command, &mut self.budget)?;
            commands.push(command);
            held = command.held;
            let level = playthrough.level();
            if self
                .errands
                .page
                .is_some_and(|page| level.pages_taken().contains(page))
            {
                return Ok(MoveEnd::Won);
            }
            match level.outcome() {
                Outcome::Won if self.accepts_a_goal(playthrough) => return Ok(MoveEnd::Won),
                Outcome::Won | Outcome::Dead => return Ok(MoveEnd::Failed),
                Outcome::Playing if commands.len() > MAX_MOVE_TICKS => return Ok(MoveEnd::Failed),
                Outcome::Playing => {}
            }
            if !Arc::ptr_eq(&room, playthrough.room()) {
                return Ok(MoveEnd::Arrived {
                    left_at: Some(before.body.area),
                });
            }
            let hero = level.hero();
            if left_at.is_none() && self.state_in_room(level) != state_before {
                left_at = Some(hero.body.area);
                // Going on could undo the change, as by pulling a lever twice or walking off a plate.
                let can_be_undone = !level.wiring().circuit().is_empty()
                    || level.moving_objects().any(|object| object.is_crate());
                if can_be_undone && hero.stance == Stance::Ground {
                    break;
                }
            }
            let was_moved =
                hero.feet().distance(before.feet()) > metrics.pixels(TELEPORT_DISTANCE) as f32;
            if (was_moved || was_thrown(&before, hero, command, metrics.stats))
                && graph.waypoint_near(hero.feet()).is_some()
            {
                break;
            }
        }
        Ok(MoveEnd::Arrived { left_at })
    }

    /// Whether reaching a goal now would end the search.
    fn accepts_a_goal(&self, playthrough: &Playthrough) -> bool {
        if self.errands.page.is_some() {
            return false;
        }
        self.wanted.is_empty() || playthrough.lasting_flags().has_at_least(self.wanted)
    }

    /// A value that changes whenever something does in a room that may matter.
    fn state_in_room(&self, level: &Level) -> (usize, u64, u32) {
        let coins = if self.errands.wants_coins {
            level.tally().coins
        } else {
            0
        };
        (level.used().len(), temporary_state(level), coins)
    }

    /// A hash of what lasts from room to room.
    fn progress(&self, playthrough: &Playthrough) -> u64 {
        let coins = if self.errands.wants_coins {
            playthrough.totals().coins
        } else {
            0
        };
        playthrough.progress().wrapping_add(coins.into())
    }

    fn key_of(&self, playthrough: &Playthrough) -> (PathBuf, u64) {
        (
            playthrough.room().identity.clone(),
            self.progress(playthrough),
        )
    }

    /// Stores the state that `commands` led to under its segment, which is opened if it is new.
    fn record_arrival(
        &mut self,
        from: usize,
        parent: StateId,
        commands: &[Command],
        playthrough: &Playthrough,
        has_left: bool,
    ) -> Result<(), OutOfBudget> {
        let level = playthrough.level();
        let state = temporary_state(level);
        let covers_hero = |&index: &usize| {
            let segment = &self.segments[index];
            let waypoint = segment.field.graph.waypoint_near(level.hero().feet());
            segment.temporary_state == state && waypoint.is_some()
        };
        let covering = if !has_left && covers_hero(&from) {
            Some(from)
        } else {
            let known = self.segments_by_key.get(&self.key_of(playthrough));
            known.and_then(|known| known.iter().copied().rfind(covers_hero))
        };
        if let Some(index) = covering {
            if let Some(waypoint) = self.segments[index].useful_waypoint(level) {
                let state = self.states.add(parent, commands, playthrough);
                self.add_state(index, state, waypoint, playthrough);
            }
        } else if has_left || level.hero().stance == Stance::Ground {
            let state = self.states.add(parent, commands, playthrough);
            let depth = self.segments[from].depth + 1;
            self.open_segment(playthrough, state, depth, Outlook::Likely)?;
        }
        Ok(())
    }

    fn add_state(
        &mut self,
        index: usize,
        state: StateId,
        waypoint: Waypoint,
        playthrough: &Playthrough,
    ) {
        let segment = &mut self.segments[index];
        if segment.add_state(state, waypoint, playthrough.level()) {
            self.all_spots.push((index, segment.spots.len() - 1));
        }
    }

    fn open_segment(
        &mut self,
        playthrough: &Playthrough,
        entry: StateId,
        depth: u32,
        outlook: Outlook,
    ) -> Result<(), OutOfBudget> {
        let path = &playthrough.room().choice.path;
        let Some(room) = self.cache.room(path, &mut self.budget)? else {
            return Ok(());
        };
        let level = playthrough.level();
        let layout = room.layout_for(level, &present_truths(level), &mut self.budget)?;
        let exits = self.exit_targets(&layout, self.progress(playthrough));
        let start = SegmentStart {
            layout,
            level,
            exits,
            errands: self.errands,
            seeks_goal: self.accepts_a_goal(playthrough),
            outlook,
            entry,
            depth,
        };
        let segment = Segment::open(start, &mut self.budget)?;
        let waypoint = segment.useful_waypoint(level);
        let index = self.segments.len();
        self.segments.push(segment);
        let key = self.key_of(playthrough);
        self.segments_by_key.entry(key).or_default().push(index);
        if let Some(waypoint) = waypoint {
            self.add_state(index, entry, waypoint, playthrough);
        }
        Ok(())
    }

    /// The portals behind which a goal may lie. One that leads to a place that the search has been to counts as tried.
    fn exit_targets(&self, layout: &RoomLayout, progress: u64) -> Vec<SearchTarget> {
        let mut targets = Vec::new();
        for exit in &layout.exits {
            let identity = self.cache.loader.source.identity(&exit.destination.map);
            let Some(portals) = self.portals_to_a_goal.get(&identity) else {
                continue;
            };
            let known = self
                .segments_by_key
                .get(&(identity, progress))
                .map_or(&[][..], Vec::as_slice);
            let is_tried = known.iter().any(|&index| {
                let segment = &self.segments[index];
                let plan = &segment.layout.room.plan;
                let arrival = plan.arrival_or_start(&exit.destination.to);
                segment.field.graph.waypoint_near(arrival).is_some()
            });
            targets.push(SearchTarget {
                area: exit.area,
                cost: portals * ROOM_COST,
                is_tried,
            });
        }
        targets
    }
}

fn was_thrown(before: &HeroMotion, after: &HeroMotion, command: Command, stats: HeroStats) -> bool {
    after.velocity.y < before.velocity.y.min(0.0) - THROW_SPEED * stats.throw_factor()
        && !command.pressed.contains(Buttons::JUMP)
}
