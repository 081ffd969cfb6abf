//! Something that hurts and cannot be beaten.

use super::common::{
    BEATS, DOORWAY_SIZE, OFF_BEATS, ON_BEATS, PHASE, PROP_LOOK, SPEED, SPRITE, TILE_SIZE, box_of,
    follow_route_on_the_beat, read_cycle, show_clip, start_with_clip,
};
use crate::base::{IVec2, PixelRect, Result, Vec2, vec2};
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::rules::{BeatCycle, FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const TRAVEL_SPEED: Property = SPEED.defaulting_to(50.0);
const SHEET: Property = SPRITE.described_as("`spikes`, `saw`, `steam`, another sheet, or `none`");

/// The sheets that have a size or a way of being drawn of their own.
const SPIKES: &str = "spikes";
const SAW: &str = "saw";
const STEAM: &str = "steam";

/// How much smaller than its sprite the box that hurts is. Points and teeth are thin, so a graze is forgiven.
const GRAZE: Vec2 = vec2(4.0, 2.0);
const SPIKES_GRAZE: Vec2 = vec2(4.0, 7.0);

pub(crate) const CLASS: Class = Class {
    name: "hazard",
    doc: "Hurts, always or on the beat, with a warning first. A polyline is the route of its middle.",
    properties: &[SHEET, ON_BEATS, OFF_BEATS, PHASE, TRAVEL_SPEED, BEATS],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let route = spawning.line();
    let cycle = read_cycle(spawning, ON_BEATS, OFF_BEATS);
    let usual_sheet = if route.is_some() {
        SAW
    } else if cycle.is_always_on() {
        SPIKES
    } else {
        STEAM
    };
    let typed = SHEET.read_text(spawning.object).unwrap_or_default();
    let sheet = if typed.is_empty() {
        usual_sheet
    } else {
        &typed
    };

    let usual_size = if sheet == STEAM {
        DOORWAY_SIZE
    } else {
        TILE_SIZE
    };
    let size = spawning.size_or(actor, usual_size);
    if sheet == SAW {
        spawning.dress(actor, usual_sheet, "idle", PROP_LOOK);
    } else {
        spawning.dress_box(actor, usual_sheet, "idle", PROP_LOOK, size);
    }

    let kind = if route.is_none() && cycle.is_always_on() {
        FixtureKind::Hazard
    } else {
        FixtureKind::Bouncer
    };
    spawning.declare(kind, box_of(&actor.actor, size));
    if let Some(route) = route {
        let middle_to_feet = Vec2::Y * size.y as f32 / 2.0;
        follow_route_on_the_beat(spawning, actor, route, TRAVEL_SPEED, middle_to_feet);
    }

    let graze = if sheet == SPIKES { SPIKES_GRAZE } else { GRAZE };
    let graze = (graze * spawning.plan.metrics.scale).as_ivec2();
    let half_size = (size + 1) / 2;
    let mut clip = "";
    if cycle.is_always_on() {
        // It may sleep from the start, and so have no tick before it is seen.
        clip = "on";
        start_with_clip(actor, clip, 1.0);
    }
    actor.add(Hazard {
        size: (size - graze).max(half_size),
        cycle,
        clip,
    });
    Ok(())
}

#[derive(Clone)]
struct Hazard {
    size: IVec2,
    cycle: BeatCycle,
    /// The clip that shows; empty until one is chosen.
    clip: &'static str,
}

impl Component for Hazard {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        self.cycle.is_always_on().then(|| box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_on = self.cycle.is_on(play.beat);
        if is_on && play.hero.motion.hurtbox().overlaps(area) {
            play.hurt(area.to_rect().center());
        }

        let (clip, opacity) = if is_on {
            ("on", 1.0)
        } else if self.cycle.changes_soon(play.beat) {
            ("warn", 0.55)
        } else {
            ("off", 0.2)
        };
        if clip == self.clip {
            return;
        }
        self.clip = clip;
        show_clip(&mut cx.siblings, clip, opacity);
    }
}
