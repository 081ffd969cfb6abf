//! Words for a hero who comes near.

use std::sync::Arc;

use super::common::{PROP_LOOK, SPRITE, TILE_SIZE, above, box_of};
use crate::base::{Diagnostic, IVec2, PixelRect, Result};
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::rules::Play;
use crate::game::spawn::{Class, Property, Spawning};

const TEXT: Property = Property::text(
    "text",
    "",
    "`{move}`, `{up}`, `{down}`, `{jump}`, `{attack}`, `{talk}` and `{dash}` become the player's keys",
);
const MAX_CHARACTERS: usize = 10_000;
const READING_DISTANCE: f32 = 22.0;
const BUBBLE_HEIGHT: f32 = 28.0;

pub(crate) const CLASS: Class = Class {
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
    let size = spawning.size_or(actor, TILE_SIZE);
    actor.add(Sign {
        size,
        reading_distance: spawning.plan.metrics.pixels(READING_DISTANCE),
        text: text.into(),
    });
    spawning.declare_scenery();
    spawning.dress(actor, "sign", "idle", PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Sign {
    size: IVec2,
    /// In map pixels.
    reading_distance: i32,
    text: Arc<str>,
}

impl Component for Sign {
    const COSMETIC: bool = true;

    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size).grown(self.reading_distance))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if play.hero_touches(area.grown(self.reading_distance)) && !self.text.is_empty() {
            let height = BUBBLE_HEIGHT * play.plan.metrics.scale;
            play.say(&self.text, above(cx.actor, height));
        }
    }
}
