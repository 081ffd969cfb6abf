//! Changes how an actor looks, whichever kind of sprite it was dressed in.

use crate::base::Color;
use crate::engine::actor::{Blueprint, Siblings, draw_order};
use crate::engine::components::{AnimSpriteComponent, Look, PatternComponent, TileSpriteComponent};

pub(crate) const PROP_LOOK: Look = Look::at_order(draw_order::PROP);
pub(crate) const PICKUP_LOOK: Look = Look::at_order(draw_order::PICKUP);

const SWITCHED_TILE_OPACITY: f32 = 0.6;
/// Longer than any clip takes to end.
const LONG_AFTER_SECONDS: f64 = 60.0;

/// The actor's animation, alone or inside a pattern. An actor that shows a tile has none.
pub(crate) fn animation_of<'a>(
    siblings: &'a mut Siblings<'_>,
) -> Option<&'a mut AnimSpriteComponent> {
    if siblings.get::<PatternComponent>().is_none() {
        return siblings.get::<AnimSpriteComponent>();
    }
    let pattern = siblings.get::<PatternComponent>()?;
    Some(&mut pattern.sprite)
}

/// Plays a clip. A tile, or a sheet with no such clip, is shown at `opacity` instead.
pub(crate) fn show_clip(siblings: &mut Siblings<'_>, clip: &str, opacity: f32) {
    if let Some(sprite) = animation_of(siblings) {
        play_or_fade(sprite, clip, opacity);
    } else if let Some(tile) = siblings.get::<TileSpriteComponent>() {
        tile.look.color = Color::WHITE.faded(opacity);
    }
}

/// Shows a switch, a lever or a plate as on or off.
pub(crate) fn show_switched(siblings: &mut Siblings<'_>, is_on: bool) {
    if is_on {
        show_clip(siblings, "on", SWITCHED_TILE_OPACITY);
    } else {
        show_clip(siblings, "off", 1.0);
    }
}

/// The clip of a block that comes and goes. Its sheet has two colours.
pub(crate) fn block_clip(has_second_color: bool, is_on: bool) -> &'static str {
    match (has_second_color, is_on) {
        (false, true) => "on",
        (false, false) => "off",
        (true, true) => "on_b",
        (true, false) => "off_b",
    }
}

/// [`start_open`] for an actor that is in play.
pub(crate) fn show_open(siblings: &mut Siblings<'_>) {
    show_clip(siblings, "open", 0.0);
    if let Some(sprite) = animation_of(siblings) {
        skip_to_open(sprite);
    }
}

/// [`show_clip`] for a new actor.
pub(crate) fn start_with_clip(actor: &mut Blueprint, clip: &str, opacity: f32) {
    if let Some(sprite) = animation_in(actor) {
        play_or_fade(sprite, clip, opacity);
    } else if let Some(tile) = actor.get_mut::<TileSpriteComponent>() {
        tile.look.color = Color::WHITE.faded(opacity);
    }
}

/// Makes a new actor look as it does long after [`show_clip`] has played its `open` clip.
pub(crate) fn start_open(actor: &mut Blueprint) {
    if let Some(sprite) = animation_in(actor) {
        skip_to_open(sprite);
    } else if let Some(tile) = actor.get_mut::<TileSpriteComponent>() {
        tile.look.color = Color::CLEAR;
    }
}

/// [`animation_of`] for a new actor.
fn animation_in(actor: &mut Blueprint) -> Option<&mut AnimSpriteComponent> {
    if actor.get_mut::<PatternComponent>().is_none() {
        return actor.get_mut::<AnimSpriteComponent>();
    }
    let pattern = actor.get_mut::<PatternComponent>()?;
    Some(&mut pattern.sprite)
}

fn play_or_fade(sprite: &mut AnimSpriteComponent, clip: &str, opacity: f32) {
    sprite.play_named(clip);
    sprite.look.color = sprite.look.color.with_alpha(255);
    if sprite.sheet().find_clip(clip).is_none() {
        sprite.look.color = sprite.look.color.faded(opacity);
    }
}

fn skip_to_open(sprite: &mut AnimSpriteComponent) {
    play_or_fade(sprite, "open", 0.0);
    sprite.advance(LONG_AFTER_SECONDS);
}
