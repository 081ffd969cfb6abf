//! Words for a hero who comes near.

use std::sync::Arc;

use super::parts::{PROP, SPRITE, TILE, box_of};
use super::{Class, Property, Spawning};
use crate::base::{Diagnostic, IVec2, Result, vec2};
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::Play;

const TEXT: Property = Property::text(
    "text",
    "",
    "`{move}`, `{up}`, `{down}`, `{jump}` and `{attack}` become the player's keys",
);
const MAX_CHARACTERS: usize = 10_000;
const READING_DISTANCE: f32 = 22.0;

pub const CLASS: Class = Class {
    name: "sign",
    doc: "Shows its text when the hero is near.",
    properties: &[TEXT, SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let mut text = spawning.text(TEXT).trim().to_owned();
    if let Some((end, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        text.replace_range(end.., "…");
        let message = format!(
            "property 'text' is cut at {MAX_CHARACTERS} characters; put the rest on another sign"
        );
        spawning.report(Diagnostic::error(message));
    }
    let size = spawning.size_or(actor, TILE);
    spawning.dress(
        actor.add(Sign {
            size,
            text: text.into(),
        }),
        "sign",
        "idle",
        PROP,
    );
    spawning.declare_scenery();
    Ok(())
}

#[derive(Clone)]
struct Sign {
    size: IVec2,
    text: Arc<str>,
}

impl Component for Sign {
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        if play.hero_touches(area.grown(play.plan.metrics.pixels(READING_DISTANCE)))
            && !self.text.is_empty()
        {
            play.say(
                &self.text,
                cx.actor.position - vec2(0.0, 28.0 * play.plan.metrics.scale),
            );
        }
    }
}
