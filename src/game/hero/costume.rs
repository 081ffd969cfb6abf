//! Which animation the hero shows, and its squash, stretch and blink.

use super::health::HeroHealth;
use super::movement::HeroMovement;
use super::punch::HeroPunch;
use super::{ANIMATIONS, HeroMetrics, MotionEvents, SharedHero, SpecialMove, Stance};
use crate::base::{Color, PixelRect, TICK_SECONDS, Vec2, vec2};
use crate::engine::actor::{Component, Cx, Siblings, update_order};
use crate::engine::components::{AnimSpriteComponent, InputComponent};
use crate::engine::physics::{Surface, Terrain};
use crate::game::draw::Burst;
use crate::game::rules::{Outcome, Play, View};

/// The animations of this number key and the higher ones give off notes.
const FIRST_MUSICAL_DIGIT: u8 = 4;
const NOTE_HEIGHT: f32 = 14.0;
/// Slower than this, in pixels a second, the hero is shown standing.
const STANDING_SPEED: f32 = 10.0;
const JUMP_STRETCH: Vec2 = vec2(0.78, 1.25);
const LANDING_SQUASH: Vec2 = vec2(1.28, 0.76);
/// How far squash and stretch go back toward the usual shape in a tick.
const SHAPE_RECOVERY: f32 = 0.035;
const BLINK_OPACITY: f32 = 0.35;

/// Poses the hero's actor and its sprite, after all else has happened on a tick.
#[derive(Clone)]
pub(crate) struct HeroCostume {
    clip: &'static str,
    /// The squash and stretch, as a scale.
    shape: Vec2,
}

/// What the hero's other components are doing.
#[derive(Default)]
struct HeroPose {
    facing: Vec2,
    events: MotionEvents,
    is_punching: bool,
    begins_punch: bool,
    is_blinking: bool,
    has_pressed_digit: bool,
}

impl HeroPose {
    /// The other components have yet to apply this tick's requests, so what those cancel is left out here.
    fn read(hero: &SharedHero, siblings: &mut Siblings<'_>) -> Self {
        let mut pose = Self::default();
        if let Some(input) = siblings.get::<InputComponent>() {
            pose.has_pressed_digit = input.command.digit.is_some();
        }
        if let Some(movement) = siblings.get::<HeroMovement>() {
            pose.facing = movement.facing;
            if !hero.has_just_arrived() {
                pose.events = movement.events;
            }
        }
        if !hero.requests.arrive
            && let Some(punch) = siblings.get::<HeroPunch>()
        {
            pose.is_punching = punch.is_showing();
            pose.begins_punch = punch.has_just_begun();
        }
        if !hero.requests.any()
            && let Some(health) = siblings.get::<HeroHealth>()
        {
            pose.is_blinking = health.is_blinking();
        }
        pose
    }
}

impl HeroCostume {
    pub(crate) fn new(metrics: &HeroMetrics) -> Self {
        Self {
            clip: if metrics.flight { "ship" } else { "idle" },
            shape: Vec2::ONE,
        }
    }

    /// The name of the clip that shows.
    pub(crate) fn clip(&self) -> &'static str {
        self.clip
    }

    fn squash_and_stretch(&mut self, events: MotionEvents) {
        self.shape = if events.intersects(MotionEvents::JUMPED | MotionEvents::BOUNCED) {
            JUMP_STRETCH
        } else if events
            .intersects(MotionEvents::LANDED | MotionEvents::DASHED | MotionEvents::WOUND_UP)
        {
            LANDING_SQUASH
        } else {
            self.shape.move_towards(Vec2::ONE, SHAPE_RECOVERY)
        };
    }

    fn animate(&self, sprite: &mut AnimSpriteComponent, hero: &SharedHero, pose: &HeroPose) {
        sprite.play_named(self.clip);
        if pose.begins_punch || (pose.has_pressed_digit && sprite.has_ended()) {
            sprite.restart();
        }
        if self.clip == "climb" && hero.motion.velocity == Vec2::ZERO {
            // Cancels the tick that the sprite is about to add, which holds its frame.
            sprite.advance(-f64::from(TICK_SECONDS));
        }
        sprite.look.color = match hero.outcome {
            Outcome::Dead => Color::CLEAR,
            Outcome::Playing if pose.is_blinking => Color::WHITE.faded(BLINK_OPACITY),
            _ => Color::WHITE,
        };
    }
}

impl Component for HeroCostume {
    const ORDER: i32 = update_order::ANIMATE - 1;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let hero = play.hero;
        let metrics = play.plan.metrics;
        let pose = HeroPose::read(&hero, &mut cx.siblings);

        if hero.has_just_arrived() {
            cx.actor.teleport(hero.motion.feet());
        } else {
            cx.actor.position = hero.motion.feet();
        }
        if metrics.view == View::Side && hero.motion.stance == Stance::Ground {
            let gap = gap_under_middle(&cx.stage.terrain, hero.motion.body.area);
            cx.actor.position.y += gap as f32;
        }
        self.squash_and_stretch(pose.events);
        cx.actor.scale = (self.shape * metrics.scale).copysign(cx.actor.scale);
        cx.actor.face(pose.facing.x);

        let is_musical = hero.dance.is_some_and(|digit| digit >= FIRST_MUSICAL_DIGIT);
        if is_musical && play.is_on_beat(1.0) {
            let above_head = hero.center() - vec2(0.0, NOTE_HEIGHT * metrics.scale);
            play.burst(Burst::Note, above_head);
        }

        self.clip = choose_clip(&hero, &metrics, &pose);
        if let Some(sprite) = cx.siblings.get::<AnimSpriteComponent>() {
            self.animate(sprite, &hero, &pose);
        }
    }
}

/// On a slope a box rests on one corner, so the feet are drawn this much lower, on the ground.
fn gap_under_middle(terrain: &Terrain, body: PixelRect) -> i32 {
    let has_ground_at = |x: i32, gap: i32| {
        let pixel = PixelRect::new(x, body.bottom() + gap, 1, 1);
        terrain.touches(pixel, Surface::SOLID | Surface::ONE_WAY)
    };
    if !has_ground_at(body.x, 0) && !has_ground_at(body.right() - 1, 0) {
        return 0;
    }
    let middle = body.x + body.w / 2;
    (0..=body.w / 2)
        .find(|&gap| has_ground_at(middle, gap))
        .unwrap_or(0)
}

fn choose_clip(hero: &SharedHero, metrics: &HeroMetrics, pose: &HeroPose) -> &'static str {
    if let Some(digit) = hero.dance
        && let Some(clip) = ANIMATIONS.get(usize::from(digit))
    {
        return clip;
    }
    if pose.is_punching {
        "punch"
    } else if metrics.flight {
        "ship"
    } else if hero.is_reeling {
        "hurt"
    } else if hero.outcome == Outcome::Won && hero.motion.stance == Stance::Ground {
        "cheer"
    } else if let Some(special) = hero.motion.special {
        special_clip(special, pose.facing)
    } else {
        moving_clip(hero, metrics.view, pose.facing)
    }
}

fn special_clip(special: SpecialMove, facing: Vec2) -> &'static str {
    match special {
        SpecialMove::AirJump => "double_jump",
        SpecialMove::WallSlide => "wall_slide",
        SpecialMove::Dash if facing.y < 0.0 => "walk_up",
        SpecialMove::Dash if facing.y > 0.0 => "walk_down",
        SpecialMove::Dash => "dash",
        SpecialMove::Pound => "pound",
        SpecialMove::Glide => "glide",
    }
}

fn moving_clip(hero: &SharedHero, view: View, facing: Vec2) -> &'static str {
    let velocity = hero.motion.velocity;
    let is_moving = velocity.length() > STANDING_SPEED;
    if view == View::Top && facing.y < 0.0 {
        return if is_moving { "walk_up" } else { "idle_up" };
    }
    if view == View::Top && facing.y > 0.0 {
        return if is_moving { "walk_down" } else { "idle_down" };
    }
    match hero.motion.stance {
        Stance::Swim if view == View::Side => "swim",
        Stance::Climb => "climb",
        Stance::Jump | Stance::Air if velocity.y < 0.0 => "rise",
        Stance::Jump | Stance::Air => "fall",
        _ if is_moving => "walk",
        _ => "idle",
    }
}
