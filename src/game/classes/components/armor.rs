//! Shrugs off weak blows.

use crate::base::Result;
use crate::engine::actor::Blueprint;
use crate::game::classes::common::{SPRITE, combat_of};
use crate::game::spawn::{Class, ClassTraits, Spawning};

pub(crate) const CLASS: Class = Class {
    name: "armor",
    doc: "Only a punch on the beat or a ground pound is a hit. The hero bounces off its back unhurt.",
    properties: &[SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    combat_of(spawning, actor).has_armor = true;
    Ok(())
}
