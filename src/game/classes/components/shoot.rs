//! Fires shots on the beat.

use crate::base::{Rect, Result, TICK_SECONDS, Vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, DrawContext, draw_order};
use crate::engine::components::{AnimSpriteComponent, Look};
use crate::engine::physics::Surface;
use crate::game::classes::common::{SPRITE, above, make_creature, read_direction};
use crate::game::draw::Burst;
use crate::game::rules::Play;
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const EVERY: Property =
    Property::number("shot_beats", 4.0, (0.25, 1024.0), "beats between volleys");
const COUNT: Property = Property::whole("shots", 1, (0.0, 16.0), "shots in a volley");
const SPREAD: Property = Property::number("spread", 20.0, (0.0, 180.0), "degrees between those");
const AIM: Property = Property::text("aim", "hero", "`hero`, `left`, `right`, `up` or `down`");
const SHOT_SPEED: Property = Property::number("shot_speed", 80.0, (1.0, 300.0), "pixels a second");
const RANGE: Property = Property::number(
    "shot_range",
    160.0,
    (0.0, 4096.0),
    "how far it sees and shoots",
);
const DAMAGE: Property = Property::whole(
    "shot_damage",
    1,
    (0.0, 20.0),
    "how many hearts a shot costs",
);
const SHOT_SPRITE: Property = Property::text("shot_sprite", "", "another sprite for the shots");

/// How many of one shooter's shots can be in the air.
const MAX_SHOTS: usize = 32;
/// The side of a shot's box, in pixels on 16 px tiles.
const SHOT_SIZE: f32 = 5.0;

pub(crate) const CLASS: Class = Class {
    name: "shoot",
    doc: "Fires on the beat while the hero is in range. Walls and punches stop its shots.",
    properties: &[
        EVERY,
        COUNT,
        SPREAD,
        AIM,
        SHOT_SPEED,
        RANGE,
        DAMAGE,
        SHOT_SPRITE,
        SPRITE,
    ],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let aims_at_hero = spawning.text(AIM).trim().eq_ignore_ascii_case("hero");
    let direction = (!aims_at_hero).then(|| read_direction(spawning, AIM));
    let sprite = spawning.sheet(SHOT_SPRITE, "shot").map(|sheet| {
        let sprite = AnimSpriteComponent::new(&sheet, sheet.clip("move"));
        sprite.with_look(Look::at_order(draw_order::EFFECT))
    });
    actor.add(Shooter {
        beats_per_volley: spawning.number(EVERY).into(),
        count: spawning.number(COUNT) as u32,
        spread: spawning.number(SPREAD).to_radians(),
        direction,
        speed: spawning.length(SHOT_SPEED),
        range: spawning.length(RANGE),
        damage: spawning.number(DAMAGE) as u8,
        muzzle_height: size.y as f32 / 2.0,
        scale: spawning.plan.metrics.scale,
        sprite,
        last_volley: None,
        shots: [None; MAX_SHOTS],
    });
    // A shot does not knock the hero back, so it never helps it to get anywhere.
    spawning.declare_scenery();
    Ok(())
}

#[derive(Clone, Copy)]
struct Shot {
    position: Vec2,
    /// How far it goes in a tick.
    step: Vec2,
    range_left: f32,
}

/// Keeps its own shots, so that firing allocates nothing and they vanish when it is beaten.
#[derive(Clone)]
struct Shooter {
    beats_per_volley: f64,
    count: u32,
    /// In radians.
    spread: f32,
    /// None if it aims at the hero.
    direction: Option<Vec2>,
    speed: f32,
    range: f32,
    damage: u8,
    muzzle_height: f32,
    scale: f32,
    sprite: Option<AnimSpriteComponent>,
    /// Volleys are numbered by the beat, fired or not. This was the number on the last tick.
    last_volley: Option<i64>,
    shots: [Option<Shot>; MAX_SHOTS],
}

impl Shooter {
    fn fire(&mut self, muzzle: Vec2, aim: Vec2) {
        let free_slots = self.shots.iter_mut().filter(|slot| slot.is_none());
        for (number, slot) in (0..self.count).zip(free_slots) {
            let angle = (number as f32 - (self.count - 1) as f32 / 2.0) * self.spread;
            // libm gives the same bits on every platform, which replays rely on.
            let turn = Vec2::new(libm::cosf(angle), libm::sinf(angle));
            *slot = Some(Shot {
                position: muzzle,
                step: turn.rotate(aim) * self.speed * TICK_SECONDS,
                range_left: self.range,
            });
        }
    }

    /// The shot a tick later; none if it has hit something or is spent.
    fn fly(&self, mut shot: Shot, cx: &mut Cx<'_>) -> Option<Shot> {
        let play = Play::of(cx.shared);
        let is_leaving_shooter =
            shot.position.distance(cx.actor.position) < self.muzzle_height * 3.0;
        shot.position += shot.step;
        shot.range_left -= shot.step.length();
        let size = Vec2::splat(SHOT_SIZE * self.scale);
        let area = Rect::around(shot.position, size).covering_pixels();
        // A shooter may be solid itself, so blocks do not stop a shot that is still leaving it.
        let is_blocked = cx.stage.terrain.touches(area, Surface::SOLID)
            || (!is_leaving_shooter
                && cx
                    .stage
                    .blocks
                    .any(area, |_, block| block.surface == Surface::SOLID));
        let is_stopped = is_blocked || play.hero_punches(area) || shot.range_left <= 0.0;
        let hits_hero = !is_stopped && play.hero.motion.hurtbox().overlaps(area);
        if hits_hero && self.damage > 0 {
            play.damage(self.damage, None);
        }
        if is_stopped || hits_hero {
            play.burst(Burst::Dust, shot.position);
            return None;
        }
        Some(shot)
    }
}

impl Component for Shooter {
    fn update(&mut self, cx: &mut Cx<'_>) {
        for slot in 0..MAX_SHOTS {
            if let Some(shot) = self.shots[slot] {
                self.shots[slot] = self.fly(shot, cx);
            }
        }
        if let Some(sprite) = &mut self.sprite {
            sprite.update(cx);
        }
        let play = Play::of(cx.shared);
        let muzzle = above(cx.actor, self.muzzle_height);
        let to_hero = play.hero.center() - muzzle;
        let sees_hero = play.hero.is_playing() && to_hero.length() <= self.range;
        let volley = (play.beat / self.beats_per_volley) as i64;
        let is_due = self.last_volley.is_some_and(|last| last != volley);
        self.last_volley = Some(volley);
        if sees_hero && self.count > 0 && is_due {
            let aim = self.direction.unwrap_or(to_hero.normalize_or(Vec2::X));
            self.fire(muzzle, aim);
            cx.actor.face(aim.x);
            play.sound(Effect::Punch);
        }
    }

    fn draw_order_in_view(&self, _: &Actor, view: Rect) -> Option<i32> {
        let near_view = view.grown(16.0 * self.scale);
        let mut shots = self.shots.iter().flatten();
        let is_in_view = shots.any(|shot| near_view.contains(shot.position));
        is_in_view.then_some(draw_order::EFFECT)
    }

    fn draw(&self, _: &Actor, context: &mut DrawContext<'_>) {
        let Some(sprite) = &self.sprite else {
            return;
        };
        // Whatever a sheet's anchor is, the middle of its frame goes on the shot.
        let frame_size = sprite.sheet().frame(sprite.frame()).size().as_vec2();
        let to_anchor = (sprite.sheet().anchor - frame_size / 2.0) * self.scale;
        for shot in self.shots.iter().flatten() {
            let position = shot.position - shot.step * (1.0 - context.progress);
            let mut pose = Actor::at(position + to_anchor);
            pose.scale *= self.scale;
            pose.face(shot.step.x);
            sprite.draw(&pose, context);
        }
    }
}
