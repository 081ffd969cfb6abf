//! What the search's hero does by reflex during a move: it steps on the beat near a guard, holds a chord near ghost
//! blocks, and pounds a slab that is under it.

use super::room_layout::RoomLayout;
use crate::base::{PixelRect, Random, Vec2};
use crate::game::{Buttons, Command, FixtureKind, Level, View};

/// Lengths are pixels on 16 px tiles. A chord is held within this distance of a ghost block.
const CHORD_DISTANCE: f32 = 64.0;
/// How far below the hero a slab is pounded.
const POUND_DISTANCE: f32 = 96.0;
/// How far from a pair of feet the block is that holds them up.
const FOOTING_DISTANCE: f32 = 6.0;

/// Which reflexes one move has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reflexes {
    sneaks: bool,
    pounds: bool,
    /// Whether it holds a chord where no block under its feet or its target decides that.
    holds_chord: bool,
    minds_footing: bool,
}

impl Reflexes {
    pub(crate) const ALL: Self = Self {
        sneaks: true,
        pounds: true,
        holds_chord: true,
        minds_footing: true,
    };

    /// Leaves out some of those that a hero in `level` can have.
    pub(crate) fn random(level: &Level, random: &mut Random) -> Self {
        let stats = level.metrics().stats;
        let mut keeps = |is_able: bool| !is_able || random.rand_range(0..4) > 0;
        Self {
            sneaks: keeps(stats.beat_moves),
            pounds: keeps(stats.ground_pound),
            holds_chord: keeps(stats.hold_chord),
            minds_footing: keeps(stats.hold_chord),
        }
    }

    /// `command` as they change it, after a tick that held `before`, on the way to `target`.
    pub(crate) fn apply(
        self,
        mut command: Command,
        before: Buttons,
        target: Vec2,
        level: &Level,
        layout: &RoomLayout,
    ) -> Command {
        let stats = level.metrics().stats;
        if stats.beat_moves && self.sneaks && level.is_hero_in_earshot() {
            command = sneak(command, before, level);
        }
        if stats.hold_chord {
            match self.wants_chord(target, level, layout) {
                Some(true) => command.held |= Buttons::ATTACK,
                Some(false) => command.held -= Buttons::ATTACK,
                None => {}
            }
            command.pressed = (command.pressed | (command.held - before)) & command.held;
        }
        if stats.ground_pound && self.pounds && is_falling_onto_slab(level, layout) {
            command = Command::holding(Buttons::DOWN | Buttons::ATTACK, before - Buttons::ATTACK);
        }
        command
    }

    /// None if no ghost block is near.
    fn wants_chord(self, target: Vec2, level: &Level, layout: &RoomLayout) -> Option<bool> {
        let hero = level.hero();
        let metrics = level.metrics();
        let near = hero.body.area.grown(metrics.pixels(CHORD_DISTANCE));
        if !layout.ghost_blocks().any(|(area, _)| area.overlaps(near)) {
            return None;
        }
        if !self.minds_footing || metrics.view == View::Top {
            return Some(self.holds_chord);
        }
        let needed_at = |feet: Vec2| {
            let body = metrics.body_at(feet);
            let soles = PixelRect::new(
                body.x,
                body.bottom(),
                body.w,
                metrics.pixels(FOOTING_DISTANCE),
            );
            let (_, needs_chord) = layout
                .ghost_blocks()
                .find(|(area, _)| area.overlaps(soles))?;
            Some(needs_chord)
        };
        let mut needed = needed_at(target);
        if !hero.stance.is_airborne() {
            needed = needed_at(hero.feet()).or(needed);
        }
        Some(needed.unwrap_or(self.holds_chord))
    }
}

/// Presses nothing off the beat, and takes a step on each beat.
fn sneak(mut command: Command, before: Buttons, level: &Level) -> Command {
    if !level.is_next_tick_on_beat() {
        command.held &= before;
        command.pressed = Buttons::empty();
    } else if level.is_step_due() {
        command.pressed |= command.held & Buttons::DIRECTIONS;
    }
    command
}

fn is_falling_onto_slab(level: &Level, layout: &RoomLayout) -> bool {
    let hero = level.hero();
    if !hero.stance.is_airborne() || hero.velocity.y < 0.0 {
        return false;
    }
    let shaft = PixelRect {
        y: hero.body.area.bottom(),
        h: level.metrics().pixels(POUND_DISTANCE),
        ..hero.body.area
    };
    let mut slabs = layout
        .blocks
        .iter()
        .filter(|block| block.kind == FixtureKind::Slab);
    slabs.any(|slab| slab.area.overlaps(shaft) && !level.has_used(slab.index))
}
