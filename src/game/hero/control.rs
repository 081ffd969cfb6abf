//! One tick of the hero, in the order in which it happens.

use super::state::REELING_TICKS;
use super::{Hero, HeroMetrics, Stance, Steps};
use crate::base::{PixelRect, Rect, TICK_SECONDS, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Buttons, Command, Component, Cx, update_order};
use crate::engine::physics::{Surface, Surroundings};
use crate::game::{Burst, FULL_HEALTH, Outcome, Play, View};

const DEATH_TICKS: u32 = 36;
/// The number key that shows a punch also throws one.
const PUNCH_DIGIT: u8 = 3;

const FIST_TICKS: u32 = 9;
const FIST: Vec2 = vec2(20.0, 20.0);
/// More than a jump, or a platform under the hero, adds to its move in a tick.
const REACH: f32 = 48.0;

/// Carries out the player's commands.
#[derive(Clone)]
pub struct HeroControl;

impl Component for HeroControl {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let metrics = play.plan.metrics;
        play.hero.age();
        let command = match play.hero.outcome {
            Outcome::Playing => cx.stage.command,
            Outcome::Won => Command::default(),
            Outcome::Dead => return return_to_checkpoint(play),
        };
        play.hero.has_acted |= !command.held.is_empty();
        choose_animation(&mut play.hero, &metrics, command);

        let travel = (play.hero.motion.velocity * metrics.stretch * TICK_SECONDS)
            .abs()
            .max_element() as i32;
        let around = cx.stage.surroundings(
            play.hero.motion.body.area,
            metrics.pixels(REACH).saturating_add(travel),
        );
        if !play.hero.has_acted && would_fall_out(play, &around) {
            return;
        }
        play.hero.steps = play.hero.motion.step(&metrics, &around, command);
        turn(&mut play.hero, metrics.view, command);
        punch(play, command);
        answer_steps(play);
        if play.hero.motion.touches_hazard(&around) {
            let behind = if metrics.view == View::Side {
                play.hero.facing
            } else {
                play.hero.motion.velocity
            };
            play.hurt(play.hero.center() + behind);
        }
        if play.hero.motion.body.area.y > play.plan.bounds.bottom() {
            play.die();
        }
    }
}

fn return_to_checkpoint(play: &mut Play) {
    if play.hero.since_ending >= DEATH_TICKS {
        play.hero.arrive(&play.plan.metrics, play.checkpoint);
        // Whatever stands at the checkpoint must not hurt at once.
        play.hero.since_blow = REELING_TICKS;
        play.tally.health = FULL_HEALTH;
    }
}

/// A hero with nothing under it hangs in the air until the player is ready.
fn would_fall_out(play: &Play, around: &Surroundings<'_>) -> bool {
    let area = play.hero.motion.body.area;
    let shaft = PixelRect {
        h: (play.plan.bounds.bottom() - area.y + 1).min(area.h.saturating_mul(256)),
        ..area
    };
    play.plan.view == View::Side
        && !around.touches(shaft, Surface::SOLID | Surface::ONE_WAY | Surface::LADDER)
}

fn choose_animation(hero: &mut Hero, metrics: &HeroMetrics, command: Command) {
    let replacing = if metrics.flight {
        Buttons::ATTACK
    } else {
        Buttons::all()
    };
    hero.chosen = command.digit.or(hero
        .chosen
        .filter(|_| !command.pressed.intersects(replacing)));
}

fn turn(hero: &mut Hero, view: View, command: Command) {
    let direction = command.direction().as_vec2();
    if direction.x != 0.0 {
        hero.facing = vec2(direction.x, 0.0);
    } else if direction.y != 0.0 && view == View::Top {
        hero.facing = direction;
    }
}

fn punch(play: &mut Play, command: Command) {
    let asked = command.pressed.contains(Buttons::ATTACK) || command.digit == Some(PUNCH_DIGIT);
    if asked && play.hero.since_punch >= FIST_TICKS {
        play.hero.since_punch = 0;
        play.sound(Effect::Punch);
    }
    let size = FIST * play.plan.metrics.scale;
    let fist = Rect::around(play.hero.center() + play.hero.facing * size * 0.6, size);
    play.hero.fist = (play.hero.since_punch < FIST_TICKS).then(|| fist.covering_pixels());
}

fn answer_steps(play: &mut Play) {
    let Hero {
        steps,
        motion,
        since_arrival,
        previous_area,
        ..
    } = play.hero;
    if steps.contains(Steps::SPLASHED) {
        play.announce(Effect::Splash, Burst::Splash, play.hero.center());
    } else if steps.contains(Steps::JUMPED) {
        play.announce(Effect::Jump, Burst::Dust, previous_area.to_rect().feet());
    } else if steps.contains(Steps::LANDED) {
        play.announce(Effect::Land, Burst::Dust, motion.feet());
    } else if motion.stance == Stance::Ground
        && motion.velocity.length() > 60.0
        && since_arrival % 15 == 0
        && !play.plan.metrics.flight
    {
        play.announce(Effect::Step, Burst::Scuff, motion.feet());
    }
}
