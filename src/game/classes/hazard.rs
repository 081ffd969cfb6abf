//! Something that hurts and cannot be beaten.

use super::parts::{
    BEATS, DOORWAY, OFF_BEATS, ON_BEATS, PHASE, PROP, SPEED, SPRITE, TILE, box_of, show, sprite_of,
};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Color, IVec2, Result, Vec2, vec2};
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::beat::Cycle;
use crate::game::{FixtureKind, Play};

const PACE: Property = SPEED.defaulting_to(50.0);
const KIND: Property = Property {
    doc: "`spikes`, `saw`, `steam`, another sheet, or `none`",
    ..SPRITE
};

pub const CLASS: Class = Class {
    name: "hazard",
    doc: "Hurts, always or on the beat, with a warning first. A polyline is the route of its middle.",
    properties: &[KIND, ON_BEATS, OFF_BEATS, PHASE, PACE, BEATS],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (route, cycle) = (spawning.line(), spawning.cycle(ON_BEATS, OFF_BEATS));
    let usual = if route.is_some() {
        "saw"
    } else {
        ["spikes", "steam"][usize::from(cycle.off_beats > 0.0)]
    };
    let kind = spawning
        .object
        .text_or(KIND.name, "")
        .ok()
        .filter(|kind| !kind.is_empty())
        .unwrap_or(usual.into());
    let size = spawning.size_or(actor, if kind == "steam" { DOORWAY } else { TILE });
    match &*kind {
        "saw" => spawning.dress(actor, usual, "idle", PROP),
        _ => spawning.dress_box(actor, usual, "idle", PROP, size),
    }
    let is_constant = route.is_none() && cycle.off_beats == 0.0;
    let effect = if is_constant {
        FixtureKind::Hazard
    } else {
        FixtureKind::Bouncer
    };
    spawning.declare(effect, box_of(&actor.actor, size));
    if let Some(route) = route {
        let travel = spawning.travel_on_the_beat(route, PACE, Vec2::Y * size.y as f32 / 2.0);
        spawning.follow(actor, travel);
    }
    // Points and teeth are thin, so a graze is forgiven.
    let graze = vec2(4.0, if kind == "spikes" { 7.0 } else { 2.0 }) * spawning.plan.metrics.scale;
    actor.add(Hazard {
        size: (size - graze.as_ivec2()).max((size + 1) / 2),
        cycle,
        clip: "",
    });
    Ok(())
}

#[derive(Clone)]
struct Hazard {
    size: IVec2,
    cycle: Cycle,
    clip: &'static str,
}

impl Component for Hazard {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        let is_on = self.cycle.is_on(play.beat);
        if is_on && play.hero.motion.tender_area().overlaps(area) {
            play.hurt(area.to_rect().center());
        }
        let (clip, opacity) = match (is_on, self.cycle.changes_soon(play.beat)) {
            (true, _) => ("on", 1.0),
            (false, true) => ("warn", 0.55),
            (false, false) => ("off", 0.2),
        };
        if std::mem::replace(&mut self.clip, clip) != clip {
            show(&mut cx.siblings, clip, opacity);
            if let Some(sprite) = sprite_of(&mut cx.siblings)
                .filter(|sprite| !sprite.sheet().clips.contains_key("off"))
            {
                sprite.look.color = Color::WHITE.faded(opacity);
            }
        }
    }
}
