//! The sprite and the box of something that is alive.

use crate::base::{IVec2, Vec2, vec2};
use crate::engine::actor::{Blueprint, draw_order};
use crate::engine::components::{AnimSpriteComponent, Look};
use crate::game::rules::View;
use crate::game::spawn::{SPRITE, Spawning};

const SIDE_BODY: Vec2 = vec2(12.0, 11.0);
const TOP_BODY: Vec2 = vec2(10.0, 8.0);
/// With a tile or a picture of the designer's, its box is this share of that, up to so many times the usual one.
const PICTURE_SHARE: f32 = 0.75;
const MAX_BODY_FACTOR: f32 = 8.0;

/// Gives `actor` a creature's sprite and box, unless another component has, and returns the size of its box.
pub(crate) fn make_creature(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> IVec2 {
    if let Some(size) = spawning.progress.size {
        return size;
    }
    let (body, sheet) = match spawning.plan.view {
        View::Side => (SIDE_BODY, "beetle"),
        View::Top => (TOP_BODY, "guard"),
    };
    let scale = spawning.plan.metrics.scale;
    let object_size = spawning.object_size_or(actor, SIDE_BODY).as_vec2();
    spawning.dress(actor, sheet, "move", Look::at_order(draw_order::ENEMY));

    let picture_size = if spawning.object.gid.is_empty() {
        own_frame_size(spawning, actor).map(|size| size * scale)
    } else {
        Some(object_size)
    };
    let size = match picture_size {
        Some(size) => (size * PICTURE_SHARE).min(body * scale * MAX_BODY_FACTOR),
        None => body * scale,
    };
    spawning.settle_size(size.as_ivec2().max(IVec2::ONE))
}

/// The size of a frame, if the actor's sprite is a file and not one of the game's sheets.
fn own_frame_size(spawning: &Spawning<'_>, actor: &mut Blueprint) -> Option<Vec2> {
    let name = spawning.object.properties.get(SPRITE.name)?.to_text();
    let sprite = actor.get_mut::<AnimSpriteComponent>()?;
    let frame = sprite.sheet().frame(sprite.frame());
    name.contains('.').then_some(frame.size().as_vec2())
}
