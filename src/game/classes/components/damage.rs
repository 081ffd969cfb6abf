//! Hurts at a touch.

use crate::base::Result;
use crate::engine::actor::Blueprint;
use crate::game::classes::common::{SPRITE, combat_of};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const DAMAGE: Property =
    Property::whole("damage", 1, (0.0, 20.0), "how many hearts its touch costs");

pub(crate) const CLASS: Class = Class {
    name: "damage",
    doc: "Hurts the hero at a touch.",
    properties: &[DAMAGE, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let damage = spawning.number(DAMAGE) as u8;
    combat_of(spawning, actor).damage = damage;
    Ok(())
}
