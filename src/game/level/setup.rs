//! Makes a level from its plan.

use std::sync::Arc;

use super::population::Population;
use super::{Level, RoomChanges};
use crate::base::Micros;
use crate::content::model::pages::PageSet;
use crate::content::model::sprites::Art;
use crate::engine::actor::World;
use crate::engine::input::Keyboard;
use crate::engine::render::text::Font;
use crate::game::draw::{LevelRenderer, VisualEffects, add_map_layers};
use crate::game::hero;
use crate::game::plan::LevelPlan;
use crate::game::rules::Play;
use crate::game::spawn::Class;
use crate::game::wiring::{Flags, Wiring};

/// Most actors are smaller than this on a side, in pixels on 16 px tiles.
const USUAL_BODY_SIZE: f32 = 32.0;

/// How to set a level up.
#[derive(Clone, Default)]
pub struct LevelOptions {
    /// Object classes from outside this crate. They win over the built-in ones of the same name.
    pub classes: Vec<Class>,
    /// The flags that earlier levels of the game have set.
    pub flags: Flags,
    /// The pages that the player has from earlier plays, which show faintly.
    pub pages_kept: PageSet,
    /// Whether enemies and hazards do no harm.
    pub invulnerable: bool,
    /// For signs and text objects, which do not show without it.
    pub font: Option<Font>,
    /// Leaves out every cosmetic component. The rules are the same, and ticks and copies are cheaper.
    pub headless: bool,
}

impl Level {
    /// The level at its start. Bad properties are replaced by their defaults and listed in [`Self::diagnostics`].
    pub fn new(plan: Arc<LevelPlan>, art: Arc<Art>, options: LevelOptions) -> Self {
        Self::with_changes(plan, art, &options, &Arc::default())
    }

    /// The level at its start, but for the `changes` that the hero made in it, or in an older version of it.
    pub fn with_changes(
        plan: Arc<LevelPlan>,
        art: Arc<Art>,
        options: &LevelOptions,
        changes: &Arc<RoomChanges>,
    ) -> Self {
        let body_size = plan.metrics.pixels(USUAL_BODY_SIZE);
        let mut world = World::new(Arc::clone(&plan.terrain), body_size);
        let population = Population::spawn(&mut world, &plan, &art, &options.classes, changes);
        let registry = &population.registry;
        let hero = world.spawn(&hero::blueprint(&plan, &art));

        let mut renderer = None;
        if options.headless {
            world.drop_cosmetics();
        } else {
            let map_renderer = add_map_layers(
                &mut world,
                &plan,
                options.font.clone(),
                population.custom_objects.iter().copied(),
                &registry.scroll_speeds,
            );
            let font = options.font.clone();
            renderer = Some(LevelRenderer::new(&plan, map_renderer, art, font));
        }

        let effects = VisualEffects::new(plan.metrics.scale, options.headless);
        let circuit = Arc::clone(&population.circuit);
        let wiring = Wiring::new(
            circuit,
            registry.used.clone(),
            population.pages_read.clone(),
        );
        let mut play = Play::new(plan, wiring, effects);
        play.invulnerable = options.invulnerable;
        play.tally.total_coins = population.total_coins();

        let mut level = Self {
            world,
            play,
            hero,
            renderer,
            population: Arc::new(population),
            keyboard: Keyboard::default(),
            time: Micros::ZERO,
        };
        level.restore_tally();
        level.play.wiring.carry(options.flags.clone());
        level.mark_removed_objects();
        level.update_flags();
        level.fade_pages(options.pages_kept);
        level.world.let_idle_actors_sleep(Play::focus);
        level.reserve();
        level
    }
}
