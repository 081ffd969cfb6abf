//! Draws one frame of a level, from the back to the front.

use std::sync::Arc;

use super::hero_camera::{HeroCamera, suitable_zoom};
use super::speech_bubble::Listener;
use super::{DrawOptions, NIGHT, ambience, beat_cue, debug};
use crate::base::{IVec2, Micros, TICK_SECONDS, Vec2};
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, DrawContext, World};
use crate::engine::render::map::MapRenderer;
use crate::engine::render::text::Font;
use crate::engine::render::{Camera, Frame};
use crate::game::plan::LevelPlan;
use crate::game::rules::{Play, View};

/// A hero less than this far below a bubble's tip counts as north of the speaker, in pixels on 16 px tiles.
const NORTH_MARGIN: f32 = 12.0;

/// What a level needs only for drawing.
#[derive(Clone)]
pub(crate) struct LevelRenderer {
    pub hero_camera: HeroCamera,
    /// How much earlier than the rules the beat is shown.
    pub beat_lead: Micros,
    map_renderer: MapRenderer,
    art: Arc<Art>,
    font: Option<Font>,
}

impl LevelRenderer {
    pub(crate) fn new(
        plan: &LevelPlan,
        map_renderer: MapRenderer,
        art: Arc<Art>,
        font: Option<Font>,
    ) -> Self {
        Self {
            hero_camera: HeroCamera::new(plan),
            beat_lead: Micros::ZERO,
            map_renderer,
            art,
            font,
        }
    }

    /// Adds the level to `frame` as it is at `time`, and returns the camera that it used.
    pub(crate) fn draw(
        &self,
        world: &mut World,
        play: &Play,
        hero: ActorId,
        time: Micros,
        frame: &mut Frame,
        options: &DrawOptions<'_>,
    ) -> Camera {
        let plan = &play.plan;
        // A frame lies between the last two ticks, so it is smooth at any refresh rate.
        let since_tick = time - Micros::from_ticks(world.stage().tick);
        let progress = (since_tick.seconds() as f32 / TICK_SECONDS).clamp(0.0, 1.0);
        let feet = match world.actor(hero) {
            Some(actor) => actor.interpolated(progress).position,
            None => plan.start,
        };
        let center = self.hero_camera.center(feet, progress);
        let camera = place_camera(play, center, frame.size, options);
        camera.apply_to(frame);
        let background = plan.background.unwrap_or(NIGHT);
        frame.background = background.with_alpha(255);

        let mut context = DrawContext {
            frame,
            camera,
            time,
            progress,
            by_depth: plan.view == View::Top,
        };
        world.draw(&mut context);
        let beat = (time + self.beat_lead).seconds() * f64::from(plan.bpm) / 60.0;
        beat_cue::draw(play, beat, feet, &mut context);
        play.effects.particles.draw(&self.art, &mut context);
        ambience::draw(plan, &mut context);
        self.hero_camera.draw_fade(&mut context);

        let overlay = &mut frame.overlay;
        if options.debug {
            self.map_renderer
                .draw_outlines(&camera, debug::OBJECT_COLOR, overlay);
            debug::draw(world, play, &camera, overlay);
        }
        if let Some(font) = &self.font
            && let Some(bubble) = &play.effects.speech_bubble
        {
            let center = play.hero.center();
            let is_north = plan.view == View::Top
                && center.y < bubble.at.y + NORTH_MARGIN * plan.metrics.scale;
            bubble.draw(
                font,
                options,
                &camera,
                Listener { center, is_north },
                overlay,
            );
        }
        camera
    }
}

/// A camera that looks at `center`, as far as the options and the map's edges allow.
fn place_camera(play: &Play, center: Vec2, window: IVec2, options: &DrawOptions<'_>) -> Camera {
    if let Some(camera) = options.camera {
        return camera;
    }
    let plan = &play.plan;
    let bounds = plan.bounds.to_rect();
    if options.fit {
        return Camera::fitting(bounds, window);
    }
    let zoom = match options.zoom.or(plan.zoom) {
        Some(zoom) => zoom,
        None => suitable_zoom(plan.metrics.scale, window),
    };
    let mut camera = Camera::new(center, zoom, window).clamped_to(bounds);
    if options.shake {
        camera.center += play.effects.shake_offset();
    }
    camera.clamped_to(bounds)
}
