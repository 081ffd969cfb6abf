//! Draws a guard's light, how far it hears, and whether it has heard something.

use std::sync::Arc;

use super::watcher::{BEAM_SLOPE, Watcher, beam_length};
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::actor::{Actor, Component, Cx, DrawContext, Stage, draw_order, update_order};
use crate::game::classes::common::above;
use crate::game::draw::{draw_box, draw_dot, draw_icon, draw_ring};
use crate::game::rules::{Play, pulse};
use crate::game::spawn::Spawning;

const RAYS: usize = 13;
/// Lengths are pixels on 16 px tiles. The light is drawn in squares of this side.
const LIGHT_CELL: f32 = 2.0;
const MARK_HEIGHT: f32 = 40.0;
/// Further than this from the hero, beyond its own reach, a guard is out of view and its rays are not cast.
const VIEW_REACH: f32 = 400.0;
const WARNING_DOT_SPACING: f32 = 5.0;
const LIGHT: Color = Color::hex(0xffd84a);
const ALARM: Color = Color::hex(0xf2695c);
const EARSHOT: Color = Color::hex(0xd3f1f5);

/// A fan of rays, and how far each gets.
#[derive(Clone, Copy, Default)]
struct Beam {
    aim: Vec2,
    lengths: [f32; RAYS],
}

impl Beam {
    fn cast(stage: &Stage, eye: Vec2, aim: Vec2, sight: f32, scale: f32) -> Self {
        let length_of = |number| beam_length(stage, eye, Self::ray(aim, number), sight, scale);
        Self {
            aim,
            lengths: std::array::from_fn(length_of),
        }
    }

    fn ray(aim: Vec2, number: usize) -> Vec2 {
        let side = 2.0 * number as f32 / (RAYS - 1) as f32 - 1.0;
        (aim + aim.perp() * side * BEAM_SLOPE).normalize_or_zero()
    }

    fn lights(&self, offset: Vec2) -> bool {
        let along = self.aim.dot(offset);
        let side = self.aim.perp_dot(offset) / (along * BEAM_SLOPE);
        if along <= 0.0 || side.abs() > 1.0 {
            return false;
        }
        let number = ((side + 1.0) / 2.0 * (RAYS - 1) as f32).round() as usize;
        offset.length() <= self.lengths[number.min(RAYS - 1)]
    }
}

/// Draws what the [`Watcher`] beside it senses.
#[derive(Clone)]
pub(super) struct LanternLook {
    marks: Arc<SpriteSheet>,
    scale: f32,
    /// The watcher as it was on this tick, unless it is far from the hero.
    watcher: Option<Watcher>,
    beam: Beam,
    /// Where the light is about to turn to.
    next_beam: Option<Beam>,
    pulse: f32,
}

impl LanternLook {
    pub(super) fn new(spawning: &Spawning<'_>) -> Self {
        Self {
            marks: Arc::clone(spawning.art.sheet("phrase")),
            scale: spawning.plan.metrics.scale,
            watcher: None,
            beam: Beam::default(),
            next_beam: None,
            pulse: 0.0,
        }
    }

    /// Fills each row of the light with as few rectangles as it can.
    fn draw_light(&self, eye: Vec2, sight: f32, color: Color, context: &mut DrawContext<'_>) {
        let cell = (LIGHT_CELL * self.scale).ceil();
        let cells = (sight / cell).ceil() as i32;
        for row in -cells..cells {
            let mut first_lit = None;
            for column in -cells..=cells {
                let corner = vec2(column as f32, row as f32) * cell;
                if self.beam.lights(corner + cell / 2.0) {
                    first_lit.get_or_insert(corner);
                } else if let Some(first) = first_lit.take() {
                    let run = Rect::at(eye + first, vec2(corner.x - first.x, cell));
                    draw_box(run, color, context);
                }
            }
        }
    }

    /// Dots along the rim of a beam.
    fn draw_warning(&self, beam: &Beam, eye: Vec2, context: &mut DrawContext<'_>) {
        for (number, &length) in beam.lengths.iter().enumerate() {
            let ray = Beam::ray(beam.aim, number);
            let is_side = number == 0 || number == RAYS - 1;
            let mut distance = length;
            while distance > 0.0 {
                draw_dot(eye + ray * distance, self.scale, LIGHT, context);
                distance -= if is_side {
                    WARNING_DOT_SPACING * self.scale
                } else {
                    length
                };
            }
        }
    }
}

impl Component for LanternLook {
    const ORDER: i32 = update_order::ANIMATE;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        self.watcher = None;
        let Some(watcher) = cx.siblings.get::<Watcher>() else {
            return;
        };
        let eye = above(cx.actor, watcher.eye_height);
        if eye.distance(play.hero.center()) > watcher.sight + VIEW_REACH * self.scale {
            return;
        }
        let cast = |aim| Beam::cast(cx.stage, eye, aim, watcher.sight, self.scale);
        self.beam = cast(watcher.aim);
        let will_turn = watcher.next_aim != watcher.usual_aim;
        self.next_beam = will_turn.then(|| cast(watcher.next_aim));
        self.pulse = pulse(play.beat);
        self.watcher = Some(watcher.clone());
        cx.actor.face(watcher.aim.x);
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        let watcher = self.watcher.as_ref()?;
        let reach = watcher
            .sight
            .max(watcher.hearing)
            .max(MARK_HEIGHT * self.scale);
        view.grown(reach)
            .contains(actor.position)
            .then_some(draw_order::AIR)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        let Some(watcher) = &self.watcher else {
            return;
        };
        let eye = above(actor, watcher.eye_height).round();
        let is_alarmed = watcher.sound.is_some_and(|sound| sound.is_alarming());
        let color = if is_alarmed { ALARM } else { LIGHT };
        self.draw_light(
            eye,
            watcher.sight,
            color.faded(0.5 + 0.15 * self.pulse),
            context,
        );
        if let Some(beam) = &self.next_beam {
            self.draw_warning(beam, eye, context);
        }
        draw_ring(
            eye,
            watcher.hearing,
            self.scale,
            EARSHOT.faded(0.4 + 0.4 * self.pulse),
            context,
        );
        if watcher.sound.is_some() {
            let mark = if is_alarmed { "alarm" } else { "doubt" };
            let at = above(actor, MARK_HEIGHT * self.scale);
            draw_icon(&self.marks, mark, at, self.scale, Color::WHITE, context);
        }
    }
}
