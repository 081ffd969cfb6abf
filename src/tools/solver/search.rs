//! Looks for a way to win by playing the real game.
//!
//! It is a best-first search within each [`Chapter`], and a depth-first search over the chapters. A chapter that keeps
//! finding nothing new gives way to earlier ones.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::chapter::{Chapter, Opening};
use super::distance_field::Target;
use super::layout::Layout;
use super::moves::{Move, MoveProgress};
use super::nav_graph::{Outlook, STEP_COST};
use super::room_cache::RoomCache;
use super::trail::{self, START, StateId, Trail};
use crate::base::{PixelRect, Random};
use crate::game::playthrough::Playthrough;
use crate::game::{Buttons, Command, HeroMotion, Outcome, Stance};

const MAX_MOVE_TICKS: usize = 900;
/// One try in so many starts from any spot at all.
const WANDER_EVERY: u32 = 12;
/// How many fruitless tries a chapter gets before it counts as no better than the one before it.
const PATIENCE: i64 = 400;
/// How far back a chapter is put when all its targets have been tried, counted in fruitless tries.
const EXHAUSTED_SETBACK: i64 = 20 * PATIENCE;
/// What each room between a portal and a goal adds to that portal's cost.
const ROOM_COST: u32 = 200 * STEP_COST;
/// A rise in speed this great in one tick is a spring or a bounce.
const THROW_SPEED: f32 = 200.0;
/// A move this long in one tick is a portal's doing, in pixels on 16 px tiles.
const TELEPORT_DISTANCE: f32 = 24.0;

pub struct Search<'a> {
    cache: &'a mut RoomCache,
    /// For each room from which a goal may be reached, how many portals lie between.
    portals_to_a_goal: &'a FxHashMap<PathBuf, u32>,
    budget: Budget,
    trail: Trail,
    chapters: Vec<Chapter>,
    /// The chapters of each room and [progress](Playthrough::progress). Parts of a room that do not meet have one each.
    chapters_by_key: FxHashMap<(PathBuf, u64), Vec<usize>>,
    /// The chapters that have been begun again with a generous outlook.
    widened: Vec<bool>,
    /// Every spot, as its chapter and its index there.
    all_spots: Vec<(usize, usize)>,
    random: Random,
}

/// How a move ended.
enum MoveEnd {
    Won,
    Failed,
    /// The hero is somewhere to go on from. If it left the chapter on the way, this is where.
    Arrived {
        left_at: Option<PixelRect>,
    },
}

impl<'a> Search<'a> {
    /// The commands that win from `start`; none if the search has nowhere left to go.
    pub fn run(
        start: &Playthrough,
        cache: &'a mut RoomCache,
        portals_to_a_goal: &'a FxHashMap<PathBuf, u32>,
        budget: Budget,
    ) -> Result<Option<Vec<Command>>, OutOfBudget> {
        let mut search = Self {
            cache,
            portals_to_a_goal,
            budget,
            trail: Trail::new(start),
            chapters: Vec::new(),
            chapters_by_key: FxHashMap::default(),
            widened: Vec::new(),
            all_spots: Vec::new(),
            random: Random::new(1),
        };
        search.open_chapter(start, START, 0, Outlook::Likely)?;
        for turn in 1.. {
            let Some(best) = search.best_chapter()? else {
                break;
            };
            let won = if search.needs_widening(best) {
                search.widen(best)?;
                None
            } else if turn % WANDER_EVERY == 0 {
                search.try_any_spot()?
            } else {
                search.try_best_spot(best)?
            };
            if let Some(state) = won {
                return Ok(Some(search.trail.commands_to(state)));
            }
        }
        Ok(None)
    }

    fn best_chapter(&mut self) -> Result<Option<usize>, OutOfBudget> {
        self.budget.spend(self.chapters.len() as u64)?;
        let priority = |&index: &usize| {
            let chapter = &self.chapters[index];
            let has_work = chapter.has_open_targets || self.needs_widening(index);
            let standing = if has_work {
                i64::from(chapter.depth) * PATIENCE
            } else {
                -EXHAUSTED_SETBACK
            };
            standing - i64::from(chapter.fruitless_tries)
        };
        let can_go_on = |&index: &usize| {
            self.chapters[index].best_spot().is_some() || self.needs_widening(index)
        };
        Ok((0..self.chapters.len())
            .filter(can_go_on)
            .max_by_key(priority))
    }

    /// Whether all that a player would plan on has been tried, so that bounces and knocks are next.
    fn needs_widening(&self, index: usize) -> bool {
        let chapter = &self.chapters[index];
        !chapter.has_open_targets && chapter.outlook == Outlook::Likely && !self.widened[index]
    }

    fn widen(&mut self, index: usize) -> Result<(), OutOfBudget> {
        self.widened[index] = true;
        let Chapter { entry, depth, .. } = self.chapters[index];
        let playthrough = self.trail.restore(entry, &mut self.budget)?;
        self.open_chapter(&playthrough, entry, depth, Outlook::Generous)
    }

    fn try_best_spot(&mut self, index: usize) -> Result<Option<StateId>, OutOfBudget> {
        let chapter = &mut self.chapters[index];
        let Some(spot) = chapter.best_spot() else {
            return Ok(None);
        };
        let tries = chapter.spots[spot].tries;
        chapter.count_try_of_best(&mut self.budget)?;
        self.try_spot(index, spot, tries)
    }

    fn try_any_spot(&mut self) -> Result<Option<StateId>, OutOfBudget> {
        let choice = self.random.rand_range(0..self.all_spots.len() as u32);
        let (index, spot) = self.all_spots[choice as usize];
        let tries = self.chapters[index].spots[spot].tries;
        self.chapters[index].spots[spot].tries += 1;
        self.try_spot(index, spot, tries)
    }

    /// Plays one move from a spot that has been tried `tries` times, and returns the state if that wins.
    fn try_spot(
        &mut self,
        index: usize,
        spot: usize,
        tries: u32,
    ) -> Result<Option<StateId>, OutOfBudget> {
        let chapter = &self.chapters[index];
        let states = &chapter.spots[spot].states;
        // The newest state is chosen at least half of the time.
        let newest = states.len() as u32 - 1;
        let (parent, anchor) =
            states[self.random.rand_range(0..newest * 2 + 1).min(newest) as usize];
        let mut playthrough = self.trail.restore(parent, &mut self.budget)?;
        let feet = playthrough.level().hero().feet();
        let chosen = match chapter.dance_wanted(playthrough.level()) {
            Some(dance) if tries.is_multiple_of(3) => Move::dance(dance, feet),
            _ => Move::choose(&chapter.field, anchor, tries, feet, &mut self.random),
        };
        let mut commands = Vec::new();
        let known_spots = self.all_spots.len();
        match self.play_move(index, chosen, &mut playthrough, &mut commands)? {
            MoveEnd::Won => return Ok(Some(self.trail.add(parent, &commands, &playthrough))),
            MoveEnd::Failed => {}
            MoveEnd::Arrived { .. } if commands.is_empty() => {}
            MoveEnd::Arrived { left_at } => {
                self.file(index, parent, &commands, &playthrough, left_at.is_some())?;
                if let Some(body) = left_at {
                    self.chapters[index].mark_tried(body, &mut self.budget)?;
                }
            }
        }
        if self.all_spots.len() == known_spots {
            self.chapters[index].fruitless_tries += 1;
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
        let graph = &self.chapters[index].field.graph;
        let metrics = graph.grid.metrics;
        let room = Arc::clone(playthrough.room());
        let used = playthrough.level().used().len();
        let mut progress = MoveProgress::default();
        let mut held = playthrough.held_buttons();
        let mut left_at = None;
        while let Some(command) = chosen.command(
            &mut progress,
            playthrough.level().hero(),
            metrics.stretch,
            held,
        ) {
            let before = *playthrough.level().hero();
            trail::play(playthrough, command, &mut self.budget)?;
            commands.push(command);
            held = command.held;
            let level = playthrough.level();
            match level.outcome() {
                Outcome::Won => return Ok(MoveEnd::Won),
                Outcome::Dead => return Ok(MoveEnd::Failed),
                Outcome::Playing if commands.len() > MAX_MOVE_TICKS => return Ok(MoveEnd::Failed),
                Outcome::Playing => {}
            }
            if !Arc::ptr_eq(&room, playthrough.room()) {
                return Ok(MoveEnd::Arrived {
                    left_at: Some(before.body.area),
                });
            }
            if left_at.is_none() && level.used().len() != used {
                left_at = Some(level.hero().body.area);
            }
            let hero = level.hero();
            let was_moved =
                hero.feet().distance(before.feet()) > metrics.pixels(TELEPORT_DISTANCE) as f32;
            if (was_moved || was_thrown(&before, hero, command))
                && graph.anchor_near(hero.feet()).is_some()
            {
                break;
            }
        }
        Ok(MoveEnd::Arrived { left_at })
    }

    /// Files the state that `commands` led to under its chapter, which is opened if it is new.
    fn file(
        &mut self,
        from: usize,
        parent: StateId,
        commands: &[Command],
        playthrough: &Playthrough,
        has_left: bool,
    ) -> Result<(), OutOfBudget> {
        let level = playthrough.level();
        let covers_hero = |&index: &usize| {
            self.chapters[index]
                .field
                .graph
                .anchor_near(level.hero().feet())
                .is_some()
        };
        let covering = if !has_left && covers_hero(&from) {
            Some(from)
        } else {
            let known = self.chapters_by_key.get(&key_of(playthrough));
            known.and_then(|known| known.iter().copied().rfind(covers_hero))
        };
        if let Some(index) = covering {
            if let Some(anchor) = self.chapters[index].useful_anchor(level) {
                let state = self.trail.add(parent, commands, playthrough);
                self.add_state(index, state, anchor, playthrough);
            }
        } else if has_left || level.hero().stance == Stance::Ground {
            let state = self.trail.add(parent, commands, playthrough);
            self.open_chapter(
                playthrough,
                state,
                self.chapters[from].depth + 1,
                Outlook::Likely,
            )?;
        }
        Ok(())
    }

    fn add_state(&mut self, index: usize, state: StateId, anchor: u32, playthrough: &Playthrough) {
        let chapter = &mut self.chapters[index];
        if chapter.add_state(state, anchor, playthrough.level()) {
            self.all_spots.push((index, chapter.spots.len() - 1));
        }
    }

    fn open_chapter(
        &mut self,
        playthrough: &Playthrough,
        entry: StateId,
        depth: u32,
        outlook: Outlook,
    ) -> Result<(), OutOfBudget> {
        let Some(layout) = self
            .cache
            .layout(&playthrough.room().choice.path, &mut self.budget)?
        else {
            return Ok(());
        };
        let exits = self.exit_targets(&layout, playthrough.progress());
        let level = playthrough.level();
        let chapter = Chapter::open(
            Opening {
                layout,
                level,
                exits,
                outlook,
                entry,
                depth,
            },
            &mut self.budget,
        )?;
        let anchor = chapter.useful_anchor(level);
        let index = self.chapters.len();
        self.chapters.push(chapter);
        self.widened.push(false);
        self.chapters_by_key
            .entry(key_of(playthrough))
            .or_default()
            .push(index);
        if let Some(anchor) = anchor {
            self.add_state(index, entry, anchor, playthrough);
        }
        Ok(())
    }

    /// The portals behind which a goal may lie. One that leads to a place that the search has been to counts as tried.
    fn exit_targets(&self, layout: &Layout, progress: u64) -> Vec<Target> {
        let mut targets = Vec::new();
        for exit in &layout.exits {
            let identity = self.cache.loader.source.identity(&exit.destination.map);
            let Some(portals) = self.portals_to_a_goal.get(&identity) else {
                continue;
            };
            let known = self
                .chapters_by_key
                .get(&(identity, progress))
                .map_or(&[][..], Vec::as_slice);
            let is_tried = known.iter().any(|&index| {
                let chapter = &self.chapters[index];
                let arrival = chapter
                    .layout
                    .room
                    .plan
                    .arrival_or_start(&exit.destination.to);
                chapter.field.graph.anchor_near(arrival).is_some()
            });
            targets.push(Target {
                area: exit.area,
                cost: portals * ROOM_COST,
                is_tried,
            });
        }
        targets
    }
}

fn key_of(playthrough: &Playthrough) -> (PathBuf, u64) {
    (playthrough.room().identity.clone(), playthrough.progress())
}

fn was_thrown(before: &HeroMotion, after: &HeroMotion, command: Command) -> bool {
    after.velocity.y < before.velocity.y.min(0.0) - THROW_SPEED
        && !command.pressed.contains(Buttons::JUMP)
}
