//! What a guard sees and hears.

use std::sync::Arc;

use crate::base::{PixelRect, Vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Component, Cx, Stage};
use crate::engine::physics::Surface;
use crate::game::classes::common::above;
use crate::game::classes::components::step::Stepper;
use crate::game::rules::Play;

/// How much wider the beam gets on each side for each pixel along it.
pub(super) const BEAM_SLOPE: f32 = 0.5;
/// How far apart a ray looks for walls, in pixels on 16 px tiles.
const RAY_STEP: f32 = 2.0;
/// The cosine and the sine of the angle that the lantern turns by in a tick, which is 15 degrees.
const TURN: Vec2 = Vec2::new(0.965_925_8, 0.258_819_04);
/// It turns to a sound only if that comes at least so many beats after the first one.
const FORGIVEN_BEATS: f64 = 0.5;
/// How many beats it remembers a sound for.
const MEMORY_BEATS: f64 = 2.0;
/// How many beats ahead the next turn of its lantern shows.
const WARNING_BEATS: f64 = 0.75;

/// What a guard has heard.
#[derive(Clone, Copy)]
pub(super) struct HeardSound {
    first_beat: f64,
    last_beat: f64,
    place: Vec2,
}

impl HeardSound {
    /// Whether it has gone on for long enough to make the guard look round.
    pub(super) fn is_alarming(&self) -> bool {
        self.last_beat - self.first_beat >= FORGIVEN_BEATS
    }
}

/// A guard's eyes and ears. Each aim is a unit vector.
#[derive(Clone)]
pub(crate) struct Watcher {
    pub(super) sight: f32,
    pub(crate) hearing: f32,
    pub(super) eye_height: f32,
    pub(super) aim: Vec2,
    /// What `usual_aim` will be in [`WARNING_BEATS`].
    pub(super) next_aim: Vec2,
    pub(super) sound: Option<HeardSound>,
    /// Where it looks while it is not alarmed.
    pub(super) usual_aim: Vec2,
    pub(super) sweep: Arc<[Vec2]>,
    pub(super) sweep_beats: f64,
    pub(super) phase: f64,
    pub(super) damage: u8,
}

impl Watcher {
    fn usual_aim_at(&self, beat: f64, stepper: Option<&Stepper>) -> Vec2 {
        if self.sweep.is_empty() {
            let heading = stepper.and_then(|stepper| stepper.heading_at(beat));
            return heading.unwrap_or(self.usual_aim);
        }
        let turns = ((beat - self.phase) / self.sweep_beats).floor();
        self.sweep[turns.rem_euclid(self.sweep.len() as f64) as usize]
    }

    fn listen(&mut self, play: &mut Play, eye: Vec2) {
        let beat = play.beat;
        let place = play.hero.center();
        let is_forgotten = |sound: HeardSound| beat > sound.last_beat + MEMORY_BEATS;
        if self.sound.is_some_and(is_forgotten) || !play.hero.is_playing() {
            self.sound = None;
        }
        if !play.hero.beat.is_noisy || place.distance(eye) > self.hearing {
            return;
        }
        if self.sound.is_none() {
            play.sound(Effect::Alert);
        }
        self.sound = Some(HeardSound {
            first_beat: self.sound.map_or(beat, |sound| sound.first_beat),
            last_beat: beat,
            place,
        });
    }

    /// This uses no trigonometry, so it gives the same bits on every platform, which replays rely on.
    fn turn_toward(&mut self, wanted: Vec2) {
        if self.aim.dot(wanted) >= TURN.x {
            self.aim = wanted;
            return;
        }
        let side = if self.aim.perp_dot(wanted) < 0.0 {
            -1.0
        } else {
            1.0
        };
        self.aim = TURN.with_y(TURN.y * side).rotate(self.aim).normalize();
    }

    fn has_in_beam(&self, offset: Vec2) -> bool {
        let along = self.aim.dot(offset);
        let across = self.aim.perp_dot(offset).abs();
        across < along * BEAM_SLOPE && offset.length() <= self.sight
    }
}

impl Component for Watcher {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let eye = above(cx.actor, self.eye_height);
        let stepper = cx.siblings.get::<Stepper>().map(|stepper| &*stepper);
        if stepper.is_none() {
            self.usual_aim = cx.actor.moved().normalize_or(self.usual_aim);
        }
        self.usual_aim = self.usual_aim_at(play.beat, stepper);
        self.next_aim = self.usual_aim_at(play.beat + WARNING_BEATS, stepper);

        self.listen(play, eye);
        match self.sound.filter(HeardSound::is_alarming) {
            Some(sound) => self.turn_toward((sound.place - eye).normalize_or(self.aim)),
            None => self.turn_toward(self.usual_aim),
        }

        let to_hero = play.hero.center() - eye;
        if self.damage > 0 && self.has_in_beam(to_hero) {
            let distance = to_hero.length();
            let reach = beam_length(
                cx.stage,
                eye,
                to_hero / distance,
                distance,
                play.metrics.scale,
            );
            if reach >= distance {
                play.damage(self.damage, None);
            }
        }
    }
}

/// How far light gets from `eye` along the unit vector `ray`, up to `max`.
pub(super) fn beam_length(stage: &Stage, eye: Vec2, ray: Vec2, max: f32, scale: f32) -> f32 {
    let mut length = 0.0;
    while length < max {
        let point = (eye + ray * length).floor().as_ivec2();
        let pixel = PixelRect::new(point.x, point.y, 1, 1);
        let meets_block = stage
            .blocks
            .any(pixel, |_, block| block.surface == Surface::SOLID);
        if meets_block || stage.terrain.touches(pixel, Surface::SOLID) {
            return length;
        }
        length += RAY_STEP * scale;
    }
    max
}
