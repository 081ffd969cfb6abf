//! The components that the hero is made of.

use super::costume::HeroCostume;
use super::dance::HeroDance;
use super::footsteps::HeroFootsteps;
use super::health::HeroHealth;
use super::movement::HeroMovement;
use super::punch::HeroPunch;
use super::rhythm::HeroRhythm;
use super::shadow::HeroShadow;
use super::sheet::hero_sheet;
use crate::content::model::sprites::Art;
use crate::engine::actor::{ActorId, Blueprint, Component, World};
use crate::engine::components::{AnimSpriteComponent, InputComponent};
use crate::game::plan::LevelPlan;
use crate::game::rules::View;

/// The hero at the level's start. Its components update in the order of this list.
pub(crate) fn blueprint(plan: &LevelPlan, art: &Art) -> Blueprint {
    let metrics = plan.metrics;
    let costume = HeroCostume::new(&metrics);
    let sheet = hero_sheet(plan, art);
    let sprite = AnimSpriteComponent::new(sheet, sheet.clip(costume.clip()));

    let mut hero = Blueprint::at(metrics.body_at(plan.start).to_rect().feet());
    hero.actor.scale *= metrics.scale;
    hero.add(InputComponent::default())
        .add(HeroDance::default())
        .add(HeroRhythm)
        .add(HeroMovement::default())
        .add(HeroPunch::default())
        .add(HeroFootsteps)
        .add(HeroHealth::default())
        .add(costume)
        .add(sprite);
    if metrics.view == View::Top && !metrics.flight {
        hero.add(HeroShadow::new(&metrics));
    }
    hero
}

/// Gives the hero of a reloaded level the state that it had in the old one.
pub(crate) fn copy_state(old_world: &World, old_hero: ActorId, world: &mut World, hero: ActorId) {
    copy::<HeroDance>(old_world.get(old_hero), world.get_mut(hero));
    copy::<HeroMovement>(old_world.get(old_hero), world.get_mut(hero));
    copy::<HeroPunch>(old_world.get(old_hero), world.get_mut(hero));
    copy::<HeroHealth>(old_world.get(old_hero), world.get_mut(hero));
}

fn copy<T: Component>(from: Option<&T>, to: Option<&mut T>) {
    if let Some(from) = from
        && let Some(to) = to
    {
        to.clone_from(from);
    }
}
