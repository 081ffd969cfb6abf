//! One room of a proof: where the hero may come in, what it may open, and which flags it may set.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, OutOfBudget};
use super::explorer::{self, NavQuery, Outlook};
use super::gates::FlagRanges;
use super::nav_graph::NavGraph;
use super::room_cache::CachedRoom;
use super::room_layout::RoomLayout;
use crate::base::{Color, PixelRect, Vec2};
use crate::game::wiring::{COINS, ENEMIES, FlagSource, Truth, is_private, missing};
use crate::game::{Fixture, FixtureKind, HeroMetrics, Lock};

/// How far from the hero's body something can be punched or talked to, through walls too, in pixels on 16 px tiles.
const PUNCH_REACH: f32 = 22.0;
/// The same for a blow on the beat.
const BEAT_PUNCH_REACH: f32 = 36.0;
/// The same for a dance, which is seen from further off.
const DANCE_REACH: f32 = 50.0;
const WORK_OF_A_FIXTURE: u64 = 40;

/// One room of a proof.
pub(super) struct FloodedRoom {
    pub cached: Arc<CachedRoom>,
    pub layout: Arc<RoomLayout>,
    /// The doors and walls that are still shut.
    pub shut: Vec<Fixture>,
    /// Whether it may be entered in a new place, or has changed, since it was last flooded.
    pub is_stale: bool,
    /// For each gate, whether it may hold.
    pub truths: Vec<Truth>,
    entries: Vec<Vec2>,
    metrics: HeroMetrics,
    /// For the objects that the hero must get to if they are to turn on: whether it may.
    reached: FxHashMap<u32, bool>,
    /// For each source, whether it may be on.
    may_be_on: Vec<bool>,
    /// The worth of the coins that may be collected.
    coins: i32,
    may_get_all_coins: bool,
}

impl FloodedRoom {
    pub(super) fn new(cached: &Arc<CachedRoom>) -> Self {
        let circuit = cached.level.wiring().circuit();
        Self {
            cached: Arc::clone(cached),
            layout: Arc::clone(&cached.layout),
            shut: blocks_of(&cached.layout),
            is_stale: true,
            truths: Vec::new(),
            entries: Vec::new(),
            metrics: cached.level.plan().metrics,
            reached: FxHashMap::default(),
            may_be_on: vec![false; circuit.sources.len()],
            coins: 0,
            may_get_all_coins: cached.level.tally().total_coins == 0,
        }
    }

    pub(super) fn enter(&mut self, feet: Vec2) {
        if !self.entries.contains(&feet) {
            self.entries.push(feet);
            self.is_stale = true;
        }
    }

    pub(super) fn explore(
        &mut self,
        outlook: Outlook,
        budget: &mut Budget,
    ) -> Result<NavGraph, OutOfBudget> {
        self.is_stale = false;
        let layout = &self.layout;
        let mut arrivals = self.entries.clone();
        for teleport in layout.portals.iter().chain(&layout.checkpoints) {
            arrivals.push(teleport.arrival);
        }
        budget.spend((arrivals.len() * self.shut.len()) as u64)?;

        // A block is not solid to a hero who arrives inside it.
        let metrics = self.metrics;
        let bodies: Vec<PixelRect> = arrivals.iter().map(|&feet| metrics.body_at(feet)).collect();
        let mut shut: Vec<PixelRect> = self.shut.iter().map(|block| block.area).collect();
        shut.retain(|area| !bodies.iter().any(|body| body.overlaps(*area)));
        let query = NavQuery {
            outlook,
            metrics,
            starts: &self.entries,
            shut: &shut,
            targets: &[],
        };
        explorer::explore(layout, &query, budget)
    }

    /// Notes what is within reach in `graph`, and adds the keys among that to `keys`.
    pub(super) fn collect(
        &mut self,
        graph: &NavGraph,
        keys: &mut FxHashSet<Color>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let layout = Arc::clone(&self.layout);
        let to_use = layout.openers.iter().chain(&layout.blocks);
        budget.spend((layout.openers.len() + layout.blocks.len()) as u64 * WORK_OF_A_FIXTURE)?;
        for fixture in to_use {
            let reach = match fixture.kind {
                FixtureKind::Key(_) => 0,
                FixtureKind::DanceDoor(_) => self.metrics.pixels(DANCE_REACH),
                _ if self.metrics.stats.beat_moves => self.metrics.pixels(BEAT_PUNCH_REACH),
                _ => self.metrics.pixels(PUNCH_REACH),
            };
            let is_pressed = fixture.kind == FixtureKind::Plate && layout.has_walkers;
            let is_reached = is_pressed || graph.reaches(fixture.area.grown(reach));
            *self.reached.entry(fixture.index).or_default() |= is_reached;
            if is_reached && let FixtureKind::Key(color) = fixture.kind {
                keys.insert(color);
            }
        }
        self.collect_coins(graph);
        Ok(())
    }

    fn collect_coins(&mut self, graph: &NavGraph) {
        let level = &self.cached.level;
        self.coins = 0;
        for coin in &self.layout.coins {
            let is_reached = graph.reaches(coin.area);
            *self.reached.entry(coin.index).or_default() |= is_reached;
            if is_reached && let FixtureKind::Coin(worth) = coin.kind {
                self.coins = self.coins.saturating_add(worth as i32);
            }
        }
        if level.has_spawners() {
            self.coins = i32::MAX;
        }
        self.may_get_all_coins = self.coins as u32 >= level.tally().total_coins;
    }

    /// Allows in `ranges` for all that this room may add to the flags that rooms share.
    pub(super) fn add_shared_flags(&self, ranges: &mut FlagRanges) {
        ranges.widen(COINS, self.coins);
        self.add_flags(ranges, |name| !is_private(name));
    }

    /// Opens all that `keys` and the `shared` flags may open. Tells whether any more of its sources may then be on.
    pub(super) fn open(
        &mut self,
        keys: &FxHashSet<Color>,
        shared: &FlagRanges,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let level = &self.cached.level;
        let circuit = level.wiring().circuit();
        let size = self.shut.len() + circuit.gates.len() + circuit.sources.len();
        budget.spend(size as u64 * WORK_OF_A_FIXTURE + 1)?;

        let ranges = self.own_ranges(shared);
        let truths = ranges.truths(circuit);
        if truths != self.truths {
            self.layout = self.cached.layout_for(level, &truths, budget)?;
            self.shut = blocks_of(&self.layout);
            self.truths = truths;
            self.is_stale = true;
        }
        let added_to = |name: &str| circuit.added_to_stat(name, &|flag| ranges.get(flag));
        let stats = level.plan().metrics.stats.at_best(added_to);
        self.is_stale |= stats != self.metrics.stats;
        self.metrics.stats = stats;

        let count = self.shut.len();
        self.shut.retain(|block| match block.kind {
            FixtureKind::Door(Lock::Key(color)) => !keys.contains(&color),
            FixtureKind::Slab => !stats.ground_pound,
            FixtureKind::ChordWall => !stats.hold_chord,
            _ => true,
        });
        self.is_stale |= self.shut.len() < count;
        Ok(!self.is_stale && self.switch_on(&ranges))
    }

    fn own_ranges(&self, shared: &FlagRanges) -> FlagRanges {
        let mut ranges = shared.clone();
        for (name, count) in self.cached.level.wiring().circuit().base.iter() {
            ranges.set(name, (count, count));
        }
        let least_missing = if self.may_get_all_coins { 0 } else { 1 };
        ranges.set(&missing(COINS), (least_missing, i32::MAX));
        // Enemies move, so any of them may come within reach.
        ranges.set(ENEMIES, (0, i32::MAX));
        self.add_flags(&mut ranges, is_private);
        ranges
    }

    fn add_flags(&self, ranges: &mut FlagRanges, is_wanted: impl Fn(&str) -> bool) {
        let sources = self.cached.level.wiring().circuit().sources.iter();
        for (source, &may_be_on) in sources.zip(&self.may_be_on) {
            for setting in &source.settings {
                if may_be_on && is_wanted(&setting.name) {
                    ranges.widen(&setting.name, setting.amount);
                }
            }
        }
    }

    /// Notes the sources that may be on, and tells whether there are new ones.
    fn switch_on(&mut self, ranges: &FlagRanges) -> bool {
        let circuit = self.cached.level.wiring().circuit();
        let mut has_new = false;
        for (number, source) in circuit.sources.iter().enumerate() {
            if !self.may_be_on[number] && self.may_turn_on(source, ranges) {
                self.may_be_on[number] = true;
                has_new = true;
            }
        }
        has_new
    }

    /// An object that the hero need not get to, such as a timer or an enemy, may be on whenever its condition allows.
    fn may_turn_on(&self, source: &FlagSource, ranges: &FlagRanges) -> bool {
        let circuit = self.cached.level.wiring().circuit();
        let gate = circuit.gate_number(source.index);
        if gate.is_some_and(|number| self.truths[number] == Truth::No) {
            return false;
        }
        if let Some((_, condition)) = &source.page
            && condition.truth(&|name| ranges.get(name)) == Truth::No
        {
            return false;
        }
        let is_wired_door = gate.is_some_and(|number| !circuit.gates[number].hides);
        is_wired_door || self.reached.get(&source.index) != Some(&false)
    }
}

/// The blocks that may stop the hero. Any hero can open a breakable block or a dance door, so those are left out.
fn blocks_of(layout: &RoomLayout) -> Vec<Fixture> {
    let needs_more = |block: &&Fixture| {
        !matches!(
            block.kind,
            FixtureKind::Breakable | FixtureKind::DanceDoor(_)
        )
    };
    layout.blocks.iter().filter(needs_more).cloned().collect()
}
