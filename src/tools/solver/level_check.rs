//! The steps of checking one level, from its static checks to its verdict.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::blind_play::BlindPlay;
use super::budget::{Budget, OutOfBudget};
use super::carried_flags::CarriedFlags;
use super::check_options::CheckOptions;
use super::errands::Errands;
use super::explorer::Outlook;
use super::flag_checks::{self, place_of};
use super::gates::FlagRanges;
use super::jump_window::judge_route;
use super::level_links::{FlagNames, LevelLinks};
use super::proof::{Proof, ProofStart};
use super::replay::{self, Win};
use super::room_cache::{CachedRoom, RoomCache};
use super::room_layout::RoomLayout;
use super::search::{DeadEnd, GoalSearch};
use super::{CheckReport, Verdict, WayToPage, picture, static_checks};
use crate::base::{Diagnostic, IVec2, Place, Result};
use crate::content::model::input::KeyEvent;
use crate::content::model::pages::PageSet;
use crate::content::model::picture::Picture;
use crate::game::playthrough::{LevelChoice, LevelLoader, Pacing, Playthrough};
use crate::game::wiring::{COINS, missing};
use crate::game::{Fixture, Flags, View};

/// How many coins out of reach are named one by one.
const MAX_COINS_NAMED: usize = 20;
/// The budget is multiplied by the number of rooms that lead to a goal, up to this many.
const MAX_BUDGETED_ROOMS: usize = 4;
/// A long level takes more play to win, so the search gets a budget for each so many tiles, up to so many.
const TILES_PER_BUDGET: f64 = 250.0;
const MAX_LENGTH_FACTOR: f64 = 32.0;
const NOT_FOUND: &str = "not decided: the search found no way to the goal within its budget; \
    try --budget 10, or record a win beside the level with play --record LEVEL.keys";

const FLAGS_NOT_FOUND: &str = "not decided: the goal needs flags from earlier levels, and no way through those was \
    found that leaves them; try --budget 10, or record such a win beside the earlier level with play --record LEVEL.keys";

/// A check of one level that is under way.
pub(crate) struct LevelCheck<'a> {
    options: &'a CheckOptions<'a>,
    links: &'a LevelLinks,
    cache: RoomCache,
    start: Playthrough,
    subject: Arc<CachedRoom>,
    layout: Arc<RoomLayout>,
    /// The flags of this level and of those that it leads to.
    flag_names: FlagNames,
    /// What earlier levels may have added to the flags.
    possible_flags: FlagRanges,
    portals_to_a_goal: FxHashMap<PathBuf, u32>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> LevelCheck<'a> {
    pub(crate) fn new(
        path: &Path,
        loader: &LevelLoader,
        links: &'a LevelLinks,
        options: &'a CheckOptions<'a>,
        carried: CarriedFlags,
    ) -> Result<Self> {
        let mut cache = RoomCache::new(loader);
        cache.loader.options.flags = carried.found;
        let room = cache.loader.read(LevelChoice::at(path))?;
        let start = Playthrough::new(cache.loader.clone(), Arc::clone(&room), Pacing::Exact);
        let subject = cache.add(CachedRoom::new(&room, start.level().clone()));
        links.add(&room, start.level());
        let portals_to_a_goal = links.portals_to_a_goal(&room.identity, None);
        let mut diagnostics = static_checks::find(start.level(), &cache.loader);
        let flag_names = links.flags_from(slice::from_ref(&room.identity));
        // The rest of the game is read only if a flag seems unset or unread in the levels that this one leads to.
        if !flag_checks::find(start.level(), &flag_names).is_empty() {
            let levels = levels_sharing_flags(&room.identity, loader, options);
            diagnostics.extend(flag_checks::find(
                start.level(),
                &flags_of_game(links, &levels, options),
            ));
        }
        Ok(Self {
            options,
            links,
            cache,
            start,
            layout: Arc::clone(&subject.layout),
            subject,
            flag_names,
            possible_flags: carried.possible,
            portals_to_a_goal,
            diagnostics,
        })
    }

    pub(crate) fn run(mut self) -> CheckReport {
        let proof = self.prove(&[]);
        let mut win = self.replay_recording();
        let has_goal = !self.portals_to_a_goal.is_empty();
        let sealing_proof = proof.as_ref().filter(|proof| !proof.reaches_a_goal());
        let mut lacks_flags = false;
        if win.is_none() && has_goal && sealing_proof.is_none() {
            lacks_flags = self.lacks_carried_flags();
            if !lacks_flags {
                win = self.search(&Flags::default());
            }
        }
        let verdict = if let Some(win) = &win {
            Verdict::Won {
                keys: win.keys.clone(),
                time: win.time,
            }
        } else if !has_goal {
            self.diagnostics.push(Diagnostic::note(
                "the level has no goal, so there is nothing to win",
            ));
            Verdict::NoGoal
        } else if let Some(proof) = sealing_proof {
            self.judge_sealed_goal(proof)
        } else if lacks_flags {
            self.add_at_goal(Diagnostic::note(FLAGS_NOT_FOUND));
            Verdict::NotDecided
        } else {
            let why = self.why_not_decided();
            self.add_at_goal(Diagnostic::note(why));
            Verdict::NotDecided
        };
        if let Some(proof) = proof {
            self.find_lost_coins(proof);
        }
        let mut picture = None;
        if self.options.draws {
            picture = Some(self.draw(win.as_ref()));
        }
        let path = &self.layout.room.plan.map.path;
        CheckReport {
            diagnostics: self
                .diagnostics
                .into_iter()
                .map(|diagnostic| diagnostic.in_file(path))
                .collect(),
            verdict,
            picture,
            ways_to_pages: Vec::new(),
        }
    }

    /// Adds to `report` a way to each of these pages, or a note that none was found.
    pub(crate) fn reach_pages(mut self, pages: PageSet, report: &mut CheckReport) {
        for number in pages.numbers() {
            match self.keys_to_page(number) {
                Some(keys) => report.ways_to_pages.push(WayToPage { number, keys }),
                None => report.diagnostics.push(self.page_not_found(number)),
            }
        }
    }

    /// The page's recording if that takes it, or else what the search finds.
    fn keys_to_page(&mut self, number: u8) -> Option<Vec<KeyEvent>> {
        if let Some(keys) = (self.options.recorded_page)(number)
            && replay::pages_taken(&self.start, &keys).contains(number)
        {
            return Some(keys);
        }
        self.search_for_keys(&Flags::default(), Some(number))
    }

    /// A warning if the level is won without looking.
    pub(crate) fn judge_blind_play(&self) -> Option<Diagnostic> {
        let play = BlindPlay::that_wins(&self.start)?;
        let warning = Diagnostic::warning(format!("it is won by {play}"));
        Some(warning.in_file(&self.layout.room.plan.map.path))
    }

    /// How much room for error the easiest way to win leaves.
    pub(crate) fn judge_jumps(mut self) -> Diagnostic {
        let has_jumps = self.layout.room.plan.view == View::Side;
        let diagnostic = judge_route(has_jumps, |window| {
            match self.run_search(&Flags::default(), None, window) {
                Ok(_) => Ok(()),
                Err(dead_end) => Err(dead_end.to_string()),
            }
        });
        diagnostic.in_file(&self.layout.room.plan.map.path)
    }

    fn page_not_found(&self, number: u8) -> Diagnostic {
        let mut note = Diagnostic::note(format!(
            "not decided: the search found no way to page {number} within its budget; try --budget 10, or record \
             one beside the level with play --flags all --record LEVEL.page-{number}.keys"
        ));
        let level = self.start.level();
        let mut pages = level.wiring().circuit().music_pages.iter();
        if let Some(page) = pages.find(|page| page.number == number) {
            note = note.at(place_of(level, page.index));
        }
        note.in_file(&level.plan().map.path)
    }

    /// What a win leaves for later levels, which is at least `wanted`. None if no such win is found.
    pub(crate) fn flags_left_by_a_win(mut self, wanted: &Flags) -> Option<Flags> {
        if let Some(win) = self.replay_recording()
            && win.flags.has_at_least(wanted)
        {
            return Some(win.flags);
        }
        if self.portals_to_a_goal.is_empty() || self.is_sealed_off() {
            return None;
        }
        Some(self.search(wanted)?.flags)
    }

    fn is_sealed_off(&mut self) -> bool {
        self.prove(&[]).is_some_and(|proof| !proof.reaches_a_goal())
    }

    /// Whether the flags that the search would play with are sure not to be enough.
    fn lacks_carried_flags(&mut self) -> bool {
        let found = FlagRanges::exactly(&self.cache.loader.options.flags);
        if found == self.possible_flags {
            return false;
        }
        let possible = std::mem::replace(&mut self.possible_flags, found);
        let is_sealed_off = self.is_sealed_off();
        self.possible_flags = possible;
        is_sealed_off
    }

    fn draw(&mut self, win: Option<&Win>) -> Picture {
        let mut budget = Budget::new(self.proof_budget() * 2.0);
        let likely = self.flood(&[], Outlook::Likely, &mut budget);
        let graph = likely.ok().map(|proof| proof.graph);
        let way = win.map(|win| win.way.as_slice()).unwrap_or_default();
        picture::draw(&self.layout, graph.as_ref(), way)
    }

    fn room_factor(&self) -> f64 {
        self.portals_to_a_goal.len().clamp(1, MAX_BUDGETED_ROOMS) as f64
    }

    fn length_factor(&self) -> f64 {
        let plan = &self.layout.room.plan;
        let tiles = plan.bounds.size() / plan.map.grid.tile_size.max(IVec2::ONE);
        (f64::from(tiles.max_element()) / TILES_PER_BUDGET).clamp(1.0, MAX_LENGTH_FACTOR)
    }

    fn proof_budget(&self) -> f64 {
        self.options.budget.max(1.0) / 2.0 * self.room_factor()
    }

    /// What may be reached from this level's start or from those of `others`; none if that cannot be known.
    fn prove(&mut self, others: &[PathBuf]) -> Option<Proof> {
        let mut budget = Budget::new(self.proof_budget());
        let proof = self.flood(others, Outlook::Generous, &mut budget).ok()?;
        proof.is_certain.then_some(proof)
    }

    fn flood(
        &mut self,
        others: &[PathBuf],
        outlook: Outlook,
        budget: &mut Budget,
    ) -> Result<Proof, OutOfBudget> {
        let start = ProofStart {
            subject: &self.subject,
            others,
            flags: &self.possible_flags,
            outlook,
        };
        Proof::new(&start, &mut self.cache, budget)
    }

    fn replay_recording(&mut self) -> Option<Win> {
        let (path, keys) = self.options.recorded?;
        match replay::replay(&self.start, keys) {
            Ok(win) => Some(win),
            Err(why) => {
                self.diagnostics
                    .push(Diagnostic::warning(why).in_file(path));
                None
            }
        }
    }

    fn search(&mut self, wanted: &Flags) -> Option<Win> {
        let keys = self.search_for_keys(wanted, None)?;
        replay::replay(&self.start, &keys).ok()
    }

    /// Keys that take a `page`, or without one, that win with the `wanted` flags.
    fn search_for_keys(&mut self, wanted: &Flags, page: Option<u8>) -> Option<Vec<KeyEvent>> {
        self.run_search(wanted, page, 1).ok()
    }

    fn run_search(
        &mut self,
        wanted: &Flags,
        page: Option<u8>,
        jump_window: u32,
    ) -> Result<Vec<KeyEvent>, DeadEnd> {
        let size_factor = self.room_factor().max(self.length_factor());
        let budget = Budget::new(self.options.budget * size_factor * f64::from(jump_window).sqrt());
        let names_read = &self.flag_names.read;
        let errands = Errands {
            wants_coins: names_read.contains(COINS) || names_read.contains(&missing(COINS)),
            page,
            jump_window,
        };
        GoalSearch::run(
            &self.start,
            &mut self.cache,
            &self.portals_to_a_goal,
            errands,
            wanted,
            budget,
        )
    }

    /// The first flag that nothing sets in a room on the way to a goal, with its file and place.
    fn unset_flag_on_the_way(&mut self) -> Option<Diagnostic> {
        let identity = &self.layout.room.identity;
        let levels = levels_sharing_flags(identity, &self.cache.loader, self.options);
        let names = flags_of_game(self.links, &levels, self.options);
        let paths: BTreeSet<&PathBuf> = self.portals_to_a_goal.keys().collect();
        let mut budget = Budget::new(self.proof_budget());
        for path in paths {
            let room = self.cache.room(path, &mut budget).ok()??;
            let mut found = flag_checks::find(&room.level, &names).into_iter();
            if let Some(error) = found.find(Diagnostic::is_error) {
                return Some(error.in_file(path.file_name().unwrap_or_default()));
            }
        }
        None
    }

    fn why_not_decided(&mut self) -> String {
        if let Some(error) = self.unset_flag_on_the_way() {
            let Diagnostic {
                file,
                place,
                message,
                ..
            } = error;
            let file = file.display();
            return format!(
                "not decided: no way to the goal was found; in {file}, {place}, {message}"
            );
        }
        let Some(unknown) = self.layout.unknowns.first() else {
            return NOT_FOUND.to_owned();
        };
        format!(
            "{NOT_FOUND}; what the object at {} does is not known",
            self.place_of(unknown)
        )
    }

    /// No goal is reached from this level's own start. That is a mistake, unless the hero is meant to arrive from
    /// another level, with a key or by another door.
    fn judge_sealed_goal(&mut self, own_proof: &Proof) -> Verdict {
        let identity = self.layout.room.identity.clone();
        let has_own_goal = !self.layout.goals.is_empty();
        let mut before = self
            .links
            .levels_before(&identity, self.options.levels_around);
        if !has_own_goal {
            // A level that has another way to a goal says nothing about the way through this one.
            before.retain(|level| {
                self.links
                    .portals_to_a_goal(level, Some(&identity))
                    .is_empty()
            });
        }
        if let Some(nearest) = before.first() {
            let is_reached = |proof: Proof| {
                if has_own_goal {
                    proof.reaches_a_goal_in(&identity)
                } else {
                    proof.reaches_a_goal()
                }
            };
            if self.prove(&before).is_none_or(is_reached) {
                let name = nearest.file_name().unwrap_or_default().display();
                self.add_at_goal(Diagnostic::note(format!(
                    "not decided: there is no way to the goal from this level's own start, but a portal leads here \
                     from {name}; check the level that play begins in"
                )));
                return Verdict::NotDecided;
            }
        }
        let mut message =
            "the goal is sealed off: the hero cannot reach it from the start".to_owned();
        if let Some((room, door)) = own_proof.shut_doors.first() {
            let place = self.place_in(room, door.index);
            message += &format!("; nothing within reach opens the door at {place}");
        } else if let Some((room, index)) = own_proof.dead_gates.first() {
            let place = self.place_in(room, *index);
            message += &format!("; nothing within reach meets the condition of {place}");
        }
        self.add_at_goal(Diagnostic::error(message));
        Verdict::SealedOff
    }

    fn find_lost_coins(&mut self, mut proof: Proof) {
        let layout = Arc::clone(&self.layout);
        if layout
            .coins
            .iter()
            .all(|coin| proof.graph.reaches(coin.area))
        {
            return;
        }
        let before = self
            .links
            .levels_before(&layout.room.identity, self.options.levels_around);
        // The hero may come back with what later stops grant.
        let later = self.options.story_flags.granted_later();
        for (name, count) in later.iter() {
            self.possible_flags.widen(name, count);
        }
        if !before.is_empty() || !later.is_empty() {
            let Some(wider) = self.prove(&before) else {
                return;
            };
            proof = wider;
        }
        let lost: Vec<&Fixture> = layout
            .coins
            .iter()
            .filter(|coin| !proof.graph.reaches(coin.area))
            .collect();
        for coin in lost.iter().take(MAX_COINS_NAMED) {
            self.diagnostics
                .push(Diagnostic::warning("this coin is out of reach").at(self.place_of(coin)));
        }
        if lost.len() > MAX_COINS_NAMED {
            let message = format!(
                "{} coins in all are out of reach; --map shows them",
                lost.len()
            );
            self.diagnostics.push(Diagnostic::warning(message));
        }
    }

    fn add_at_goal(&mut self, diagnostic: Diagnostic) {
        let place = self.layout.goals.first().map(|goal| self.place_of(goal));
        self.diagnostics
            .push(diagnostic.at(place.unwrap_or_default()));
    }

    fn place_of(&self, fixture: &Fixture) -> Place {
        place_of(self.start.level(), fixture.index)
    }

    /// Where an object is, with its file if that is not the one being checked.
    fn place_in(&self, room: &Arc<CachedRoom>, index: u32) -> String {
        let place = place_of(&room.level, index);
        if Arc::ptr_eq(room, &self.subject) {
            return place.to_string();
        }
        let file = room.level.plan().map.path.file_name().unwrap_or_default();
        format!("{}, {place}", file.display())
    }
}

/// The flags that `levels` use, and those that the story does.
fn flags_of_game(links: &LevelLinks, levels: &[PathBuf], options: &CheckOptions<'_>) -> FlagNames {
    let mut names = links.flags_from(levels);
    names
        .set
        .extend(options.story_flags.names_set.iter().cloned());
    names
        .read
        .extend(options.story_flags.names_read.iter().cloned());
    names
}

/// A level, and the others of its game that may set or read its flags.
fn levels_sharing_flags(
    identity: &Path,
    loader: &LevelLoader,
    options: &CheckOptions<'_>,
) -> Vec<PathBuf> {
    let mut levels = vec![identity.to_owned()];
    levels.extend((options.levels_of_game)(identity));
    for earlier in options.earlier_levels {
        levels.push(loader.source.identity(&earlier.path));
    }
    levels
}
