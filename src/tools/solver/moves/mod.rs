//! The short stretches of play that the search is made of: a walk, a leap, a wait, a dance or an answer.
//!
//! This file turns a move into commands, and `choice` picks the move to try.

mod choice;

use super::air_plan::AirPlan;
use super::reflexes::Reflexes;
use super::room_layout::RoomLayout;
use crate::base::Vec2;
use crate::game::{Buttons, Command, HeroMotion, HeroStats, Level};

const PUNCH_EVERY_TICKS: u32 = 8;
/// When in its wait a dance begins, so that the hero has come to rest.
const DANCE_TICK: u32 = 12;
const DANCE_WAIT_TICKS: u32 = 45;
const TALK_WAIT_TICKS: u32 = 120;
const TALK_EVERY_TICKS: u32 = 6;
const MAX_WALK_TICKS: u32 = 40;
/// How long after a jump the hero begins to press up or down for a ladder.
const LADDER_GRAB_TICKS: u32 = 6;
/// How far ahead, in seconds, the hero looks to know when to stop pushing.
const FORESIGHT: f32 = 0.05;
/// How long after taking off a move may end at a wall, so that it gets away from the one where it began.
const MIN_WALL_TICKS: u32 = 8;

/// How the hero leaves the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TakeOff {
    /// It does not, or it walks off an edge.
    Walk,
    /// It jumps, holding the key for this many ticks.
    Jump(u32),
    /// It drops through the ledge.
    Drop,
}

/// One stretch of play. It steers by the hero's state, so it fits any speed and place that the hero comes with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    /// Ticks of standing still, before all else.
    wait: u32,
    dance: Option<u8>,
    /// Whether it presses the talk key again and again while it waits.
    talks: bool,
    /// Whether it does nothing but answer a phrase.
    answers: bool,
    /// Where the hero runs to before it takes off. It takes off sooner if the ground ends.
    run_up: Option<f32>,
    take_off: TakeOff,
    /// Whether it waits for the beat before it takes off.
    waits_for_beat: bool,
    /// For how many ticks the hero carries on when it should jump.
    lateness: u32,
    reflexes: Reflexes,
    /// Keys held for `swerve_ticks` after taking off, to get round an overhang.
    swerve: Buttons,
    swerve_ticks: u32,
    air_plan: AirPlan,
    target: Vec2,
    /// Whether it is over once the hero begins to fall beside a wall.
    ends_at_wall: bool,
    /// Whether up and down lead toward the target too.
    climbs: bool,
    punches: bool,
    /// How long it goes on for if the hero stays on the ground.
    ticks: u32,
}

/// How far a [`Move`] has got.
#[derive(Default)]
pub(crate) struct MoveProgress {
    tick: u32,
    take_off_tick: Option<u32>,
    ticks_late: u32,
    has_flown: bool,
    /// Whether it began in a throw or a fall, where a press of jump would use up an air jump.
    began_in_flight: bool,
}

impl Move {
    /// Stand still, and then dance.
    pub(crate) fn dance(number: u8, feet: Vec2) -> Self {
        Self {
            wait: DANCE_WAIT_TICKS,
            dance: Some(number),
            ticks: 0,
            ..Self::walk(feet)
        }
    }

    /// Stand still, and talk.
    pub(crate) fn talk(feet: Vec2) -> Self {
        Self {
            wait: TALK_WAIT_TICKS,
            talks: true,
            ticks: 0,
            ..Self::walk(feet)
        }
    }

    /// Stand still, and answer the phrase that is being called.
    pub(crate) fn answer(feet: Vec2) -> Self {
        Self {
            answers: true,
            ..Self::walk(feet)
        }
    }

    /// The same move with its jump so many ticks late; none if it has no jump.
    pub(crate) fn late_by(self, lateness: u32) -> Option<Self> {
        let jumps = matches!(self.take_off, TakeOff::Jump(_));
        jumps.then_some(Self { lateness, ..self })
    }

    /// Stand still for so many ticks.
    pub(crate) fn pause(wait: u32, feet: Vec2) -> Self {
        Self {
            wait,
            ticks: 0,
            ..Self::walk(feet)
        }
    }

    fn walk(target: Vec2) -> Self {
        Self {
            wait: 0,
            dance: None,
            talks: false,
            answers: false,
            waits_for_beat: false,
            lateness: 0,
            reflexes: Reflexes::ALL,
            run_up: None,
            take_off: TakeOff::Walk,
            swerve: Buttons::empty(),
            swerve_ticks: 0,
            air_plan: AirPlan::PLAIN,
            target,
            ends_at_wall: false,
            climbs: false,
            punches: false,
            ticks: MAX_WALK_TICKS,
        }
    }

    /// The next tick's command, after one that held `before`; none once the move is over.
    pub(crate) fn command(
        &self,
        progress: &mut MoveProgress,
        level: &Level,
        layout: &RoomLayout,
        before: Buttons,
    ) -> Option<Command> {
        if self.answers {
            return level.right_answer();
        }
        let planned = self.planned_command(progress, level, before)?;
        Some(
            self.reflexes
                .apply(planned, before, self.target, level, layout),
        )
    }

    fn planned_command(
        &self,
        progress: &mut MoveProgress,
        level: &Level,
        before: Buttons,
    ) -> Option<Command> {
        let hero = level.hero();
        let metrics = level.metrics();
        let stretch = metrics.stretch;
        let tick = progress.tick;
        progress.tick += 1;
        if tick < self.wait {
            let digit = if tick == DANCE_TICK { self.dance } else { None };
            let mut held = Buttons::empty();
            held.set(
                Buttons::TALK,
                self.talks && tick.is_multiple_of(TALK_EVERY_TICKS),
            );
            return Some(Command {
                digit,
                ..Command::holding(held, before)
            });
        }
        let mut held = Buttons::empty();
        if self.punches && (tick - self.wait).is_multiple_of(PUNCH_EVERY_TICKS) {
            held |= Buttons::ATTACK;
        }
        if progress.take_off_tick.is_none() {
            let mut run = self.run_up_buttons(tick, hero, stretch);
            if progress.ticks_late > 0 {
                run = Buttons::empty();
            }
            // A key that is still down from the last move cannot be pressed.
            let must_let_go = self.take_off != TakeOff::Walk && before.contains(Buttons::JUMP);
            let is_early =
                self.waits_for_beat && !hero.stance.is_airborne() && !level.is_next_tick_on_beat();
            if !run.is_empty() || must_let_go || is_early {
                return Some(Command::holding(held | run, before));
            }
            if progress.ticks_late < self.lateness {
                progress.ticks_late += 1;
                return Some(Command::holding(
                    held | (before & Buttons::DIRECTIONS),
                    before,
                ));
            }
        }
        let since_take_off = tick - *progress.take_off_tick.get_or_insert(tick);
        if since_take_off == 0 {
            progress.began_in_flight = hero.stance.is_airborne() && !hero.is_at_wall();
        }
        if hero.stance.is_airborne() {
            let is_sliding = hero.is_at_wall() && hero.velocity.y >= 0.0;
            if self.ends_at_wall && is_sliding && since_take_off > MIN_WALL_TICKS {
                return None;
            }
            progress.has_flown |= since_take_off > 0;
        } else if progress.has_flown
            || since_take_off >= self.ticks
            || (since_take_off > 0 && self.has_walked_there(hero, stretch))
        {
            return None;
        }
        let stats = metrics.stats;
        held |= self.steering_buttons(since_take_off, hero, stretch);
        let saves_air_jump =
            progress.began_in_flight && hero.velocity.y < 0.0 && hero.can_air_jump();
        if self.holds_jump(since_take_off, stats)
            && (!saves_air_jump || before.contains(Buttons::JUMP))
        {
            held |= Buttons::JUMP;
        }
        let gap = (self.target - hero.feet()) / stretch;
        held = self.air_plan.apply(held, before, hero, stats, gap);
        Some(Command::holding(held, before))
    }

    fn run_up_buttons(&self, tick: u32, hero: &HeroMotion, stretch: Vec2) -> Buttons {
        let Some(take_off_x) = self.run_up else {
            return Buttons::empty();
        };
        if hero.stance.is_airborne() || tick >= self.wait + self.ticks {
            return Buttons::empty();
        }
        let gap = take_off_x - hero.feet().x;
        toward(gap, 2.0 * stretch.x, Buttons::LEFT, Buttons::RIGHT)
    }

    fn has_walked_there(&self, hero: &HeroMotion, stretch: Vec2) -> bool {
        let is_near = (self.target - hero.feet()).abs().cmple(2.0 * stretch);
        self.take_off == TakeOff::Walk && is_near.x && (is_near.y || !self.climbs)
    }

    fn steering_buttons(&self, since_take_off: u32, hero: &HeroMotion, stretch: Vec2) -> Buttons {
        if self.take_off == TakeOff::Drop && since_take_off == 0 {
            return Buttons::DOWN | Buttons::JUMP;
        }
        let gap = self.target - hero.feet();
        let drift = if hero.stance.is_airborne() {
            hero.velocity.x * stretch.x * FORESIGHT
        } else {
            0.0
        };
        let mut held = if since_take_off < self.swerve_ticks {
            self.swerve
        } else {
            toward(gap.x - drift, stretch.x, Buttons::LEFT, Buttons::RIGHT)
        };
        if self.climbs && (self.take_off == TakeOff::Walk || since_take_off > LADDER_GRAB_TICKS) {
            held |= toward(gap.y, stretch.y, Buttons::UP, Buttons::DOWN);
        }
        held
    }

    fn holds_jump(&self, since_take_off: u32, stats: HeroStats) -> bool {
        let TakeOff::Jump(ticks) = self.take_off else {
            return false;
        };
        let height_factor = stats.jump_height as f32 / HeroStats::DEFAULT.jump_height as f32;
        let time_factor = height_factor.sqrt() / stats.throw_factor();
        (since_take_off as f32) < ticks as f32 * time_factor
    }
}

/// The button that closes a `gap`, unless that is within `slack`.
fn toward(gap: f32, slack: f32, less: Buttons, more: Buttons) -> Buttons {
    if gap < -slack {
        less
    } else if gap > slack {
        more
    } else {
        Buttons::empty()
    }
}
