//! Sweeps a lantern on the beat, and listens for footsteps off it.

mod lantern;
mod watcher;

pub(crate) use watcher::Watcher;

use self::lantern::LanternLook;
use crate::base::Result;
use crate::engine::actor::Blueprint;
use crate::game::classes::common::{
    DIRECTION, PHASE, SPRITE, make_creature, read_direction, read_directions,
};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const SIGHT: Property = Property::number("sight", 56.0, (0.0, 256.0), "how far its lantern shines");
const HEARING: Property = Property::number("hearing", 48.0, (0.0, 256.0), "how far it hears");
const SWEEP: Property = Property::text(
    "sweep",
    "",
    "the ways that it looks in turn, such as `left, up, right`; empty for the way that it goes",
);
const SWEEP_BEATS: Property = Property::number(
    "sweep_beats",
    2.0,
    (0.25, 1024.0),
    "beats that it looks each way",
);
const DAMAGE: Property = Property::whole(
    "sight_damage",
    20,
    (0.0, 20.0),
    "how many hearts it costs to be seen",
);

pub(crate) const CLASS: Class = Class {
    name: "watch",
    doc: "Catches the hero in the light of its lantern, which walls stop. It turns to [footsteps off the beat](beat.md#guards).",
    properties: &[
        SIGHT,
        HEARING,
        SWEEP,
        SWEEP_BEATS,
        DAMAGE,
        PHASE,
        DIRECTION,
        SPRITE,
    ],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let direction = read_direction(spawning, DIRECTION);
    let watcher = Watcher {
        sight: spawning.length(SIGHT),
        hearing: spawning.length(HEARING),
        sweep: read_directions(spawning, SWEEP).into(),
        sweep_beats: spawning.number(SWEEP_BEATS).into(),
        phase: spawning.number(PHASE).into(),
        damage: spawning.number(DAMAGE) as u8,
        eye_height: size.y as f32 / 2.0,
        usual_aim: direction,
        aim: direction,
        next_aim: direction,
        sound: None,
    };
    actor.add(watcher);
    actor.add(LanternLook::new(spawning));
    // Its light does not knock the hero back, so it never helps it to get anywhere.
    spawning.declare_scenery();
    Ok(())
}
