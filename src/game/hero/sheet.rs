//! Chooses the hero's sprite sheet.

use std::path::Path;
use std::sync::Arc;

use crate::content::model::map::{Properties, Value};
use crate::content::model::sprites::{Art, SpriteSheet};
use crate::game::plan::LevelPlan;

const SPRITE: &str = "sprite";

/// The sheet that the start's object names, else the nearest `[hero]` table, else the game's usual one.
pub(super) fn hero_sheet<'a>(plan: &'a LevelPlan, art: &'a Art) -> &'a Arc<SpriteSheet> {
    let map = &plan.map;
    let named_in = |properties: &Properties, file: &Path| {
        let value = properties.get(SPRITE)?;
        let from_file = map.sprite_sheet(value, file);
        from_file.or_else(|| art.sheets.get(value.as_str()?))
    };
    let layers = map.flat_layers();
    for (layer, source) in &plan.start_markers {
        if let Some(object) = source.object_in(layers[*layer].layer)
            && let Some(sheet) = named_in(&object.properties, &map.path)
        {
            return sheet;
        }
    }
    for sidecar in &map.sidecars {
        if let Some(Value::Class(hero)) = sidecar.properties.get("hero")
            && let Some(sheet) = named_in(hero, &sidecar.path)
        {
            return sheet;
        }
    }
    art.sheet("hero")
}
