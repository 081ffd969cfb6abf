//! How a level is shown. Nothing here changes what happens in it.

mod ambience;
mod debug;
mod effects;
mod follow;
mod scenery;
mod shadow;
mod speech;

pub use effects::Burst;
pub(super) use effects::Effects;
pub(super) use shadow::Shadow;

use std::sync::Arc;

use self::follow::Follow;
use super::cast::SpawnRegistry;
use super::plan::LevelPlan;
use super::{Bindings, Play, View};
use crate::base::{Color, Micros, TICK_SECONDS};
use crate::content::model::input::KeyLabels;
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, DrawContext, World};
use crate::engine::render::map::MapRenderer;
use crate::engine::render::text::Font;
use crate::engine::render::{Camera, Frame};

const NIGHT: Color = Color::hex(0x1b1427);

/// How the player wants a level shown.
#[derive(Clone, Copy, Default)]
pub struct DrawOptions<'a> {
    /// Window pixels for each map pixel, in place of the zoom that suits the map.
    pub zoom: Option<f32>,
    /// Whether to show the whole map.
    pub fit: bool,
    /// Whether blows shake the view.
    pub shake: bool,
    /// Whether to outline what collides, and every object.
    pub debug: bool,
    /// The keys that signs name; without them, the default ones.
    pub bindings: Option<&'a Bindings>,
    /// What those keys are called on the player's keyboard.
    pub labels: Option<&'a KeyLabels>,
}

/// What a level needs only for drawing.
#[derive(Clone)]
pub(super) struct LevelRenderer {
    pub follow: Follow,
    renderer: MapRenderer,
    art: Arc<Art>,
    font: Option<Font>,
}

impl LevelRenderer {
    /// Also adds the map's layers to `world`.
    pub fn new(
        plan: &LevelPlan,
        art: &Arc<Art>,
        font: Option<Font>,
        cast: &SpawnRegistry,
        world: &mut World,
    ) -> Self {
        let renderer = scenery::add_layers(plan, font.clone(), cast, world);
        Self {
            follow: Follow::new(plan),
            renderer,
            art: Arc::clone(art),
            font,
        }
    }

    pub fn draw(
        &self,
        world: &mut World,
        play: &Play,
        hero: ActorId,
        now: Micros,
        frame: &mut Frame,
        options: &DrawOptions<'_>,
    ) -> Camera {
        let plan = &*play.plan;
        // A frame lies between the last two ticks, so it is smooth at any refresh rate.
        let progress = ((now - Micros::from_ticks(world.stage().tick)).seconds() as f32
            / TICK_SECONDS)
            .clamp(0.0, 1.0);
        let feet = world
            .actor(hero)
            .map_or(plan.start, |actor| actor.interpolated(progress).position);
        let camera = match options.fit {
            true => Camera::fitting(plan.bounds.to_rect(), frame.size),
            false => {
                let zoom = options
                    .zoom
                    .or(plan.zoom)
                    .unwrap_or_else(|| follow::suitable_zoom(plan.metrics.scale, frame.size));
                let camera = Camera::new(self.follow.center(feet, progress), zoom, frame.size)
                    .clamped_to(plan.bounds.to_rect());
                let center = camera.center + play.effects.shake_offset() * f32::from(options.shake);
                Camera { center, ..camera }.clamped_to(plan.bounds.to_rect())
            }
        };
        camera.apply_to(frame);
        frame.background = self
            .renderer
            .background()
            .map_or(NIGHT, |color| color.with_alpha(255));
        let mut scene = DrawContext {
            frame,
            camera,
            time: now,
            progress,
            by_depth: plan.view == View::Top,
        };
        world.draw(&mut scene);
        play.effects.draw(&self.art, &mut scene);
        ambience::draw(plan, &mut scene);
        self.follow.draw_curtain(&mut scene);
        if options.debug {
            self.renderer
                .draw_outlines(&camera, debug::OBJECT, &mut frame.overlay);
            debug::draw(world, play, &camera, &mut frame.overlay);
        }
        if let (Some(font), Some(speech)) = (&self.font, play.effects.speech()) {
            let keys = speech::KeyNames {
                bindings: options.bindings.unwrap_or(Bindings::standard()),
                labels: options.labels,
            };
            speech.draw(font, keys, &camera, play.hero.center(), &mut frame.overlay);
        }
        camera
    }
}
