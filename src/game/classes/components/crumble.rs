//! A block that gives way.

use crate::base::{Color, IVec2, PixelRect, Result, TICKS_PER_SECOND};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::physics::Block;
use crate::game::classes::common::{PROP_LOOK, SPRITE, TILE_SIZE, animation_of, box_of, show_clip};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const HOLDS: Property =
    Property::number("holds", 0.5, (0.0, 3600.0), "seconds until it falls away");
const RETURNS: Property = Property::number(
    "returns",
    3.0,
    (0.0, 3600.0),
    "seconds until it is back; 0 is never",
);

pub(crate) const CLASS: Class = Class {
    name: "crumble",
    doc: "Is solid, falls away soon after the hero stands on it, and comes back.",
    properties: &[HOLDS, RETURNS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let to_ticks = |seconds: f32| (seconds * TICKS_PER_SECOND as f32).ceil() as u32;
    actor.add(Crumble {
        size,
        holding_ticks: to_ticks(spawning.number(HOLDS)),
        gone_ticks: to_ticks(spawning.number(RETURNS)),
        ticks_since_step: None,
    });
    spawning.declare(FixtureKind::Ledge, box_of(&actor.actor, size));
    spawning.dress_box(actor, "crumble", "idle", PROP_LOOK, size);
    Ok(())
}

#[derive(Clone)]
struct Crumble {
    size: IVec2,
    holding_ticks: u32,
    gone_ticks: u32,
    /// None while it is whole.
    ticks_since_step: Option<u32>,
}

impl Crumble {
    fn show(cx: &mut Cx<'_>, clip: &str, opacity: f32) {
        show_clip(&mut cx.siblings, clip, opacity);
        if let Some(sprite) = animation_of(&mut cx.siblings) {
            sprite.look.color = Color::WHITE.faded(opacity);
        }
    }

    /// Counts a tick of crumbling or of being gone.
    fn decay(&mut self, ticks: u32, area: PixelRect, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let is_due_back = self.gone_ticks > 0 && ticks >= self.holding_ticks + self.gone_ticks;
        self.ticks_since_step = Some(ticks.saturating_add(1));
        if ticks == self.holding_ticks {
            play.announce(Effect::Land, Burst::Poof, area.to_rect().center());
            Self::show(cx, "idle", 0.0);
        } else if is_due_back && !play.hero_touches(area) {
            self.ticks_since_step = None;
            play.burst(Burst::Dust, area.to_rect().center());
            Self::show(cx, "idle", 1.0);
        }
    }
}

impl Component for Crumble {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let area = box_of(cx.actor, self.size);
        let hero = Play::of(cx.shared).hero.motion.body.area;
        let is_stood_on = hero.bottom() == area.y && hero.moved(IVec2::Y).overlaps(area);
        if let Some(ticks) = self.ticks_since_step {
            self.decay(ticks, area, cx);
        } else if is_stood_on {
            self.ticks_since_step = Some(0);
            Self::show(cx, "crack", 0.9);
        }
        let has_fallen = self
            .ticks_since_step
            .is_some_and(|ticks| ticks > self.holding_ticks);
        if !has_fallen {
            cx.stage.add_block(Block::solid(area));
        }
    }
}
