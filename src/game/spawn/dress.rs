//! Gives a new actor its sprite: its object's tile, the sheet that the designer names, or its class's own.

use std::sync::Arc;

use super::{Property, Spawning};
use crate::base::{IVec2, Rect, Vec2};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::actor::{Blueprint, draw_order};
use crate::engine::components::{AnimSpriteComponent, Look, PatternComponent, TileSpriteComponent};
use crate::game::rules::View;

/// The property that [`Spawning::dress`] reads.
pub(crate) const SPRITE: Property = Property::text(
    "sprite",
    "",
    "a picture or Aseprite file, a sheet's name, or `none`",
);

impl Spawning<'_> {
    /// Shows the first of these that there is: the file that the object's `sprite` property names, its tile, the
    /// sheet that the property names, and `sheet`.
    pub fn dress(&mut self, actor: &mut Blueprint, sheet: &str, clip: &str, look: Look) {
        if let Some(sprite) = self.add_tile_or_make_sprite(actor, sheet, clip, look) {
            actor.add(sprite);
        }
    }

    /// [`Self::dress`], with the sheet repeated to fill a box of `size`.
    pub fn dress_box(
        &mut self,
        actor: &mut Blueprint,
        sheet: &str,
        clip: &str,
        look: Look,
        size: IVec2,
    ) {
        if let Some(sprite) = self.add_tile_or_make_sprite(actor, sheet, clip, look) {
            let size = size.as_vec2() / self.plan.metrics.scale;
            actor.add(PatternComponent { sprite, size });
        }
    }

    fn add_tile_or_make_sprite(
        &mut self,
        actor: &mut Blueprint,
        sheet: &str,
        clip: &str,
        mut look: Look,
    ) -> Option<AnimSpriteComponent> {
        if self.progress.is_dressed {
            return None;
        }
        self.progress.is_dressed = true;
        // Hiding an object in the editor hides a prop, but never an enemy or something to collect.
        if !self.object.visible && look.draw_order == draw_order::PROP {
            return None;
        }
        if self.plan.view == View::Top && look.draw_order >= draw_order::PROP {
            look.draw_order = draw_order::ACTOR;
        }
        if !self.object.gid.is_empty() && self.sheet_from_file(SPRITE).is_none() {
            self.add_tile(actor, look.draw_order);
            return None;
        }
        let sheet = self.sheet(SPRITE, sheet)?;
        actor.actor.scale = Vec2::splat(self.plan.metrics.scale);
        let sprite = AnimSpriteComponent::new(&sheet, sheet.clip(clip));
        Some(sprite.with_look(look))
    }

    /// The sheet that `property` names, else its class's, else the `usual` one. None if the designer wants no sprite.
    pub(in crate::game) fn sheet(
        &mut self,
        property: Property,
        usual: &str,
    ) -> Option<Arc<SpriteSheet>> {
        if let Some(sheet) = self.sheet_from_file(property) {
            return Some(Arc::clone(sheet));
        }
        let typed = self.text(property);
        let sheets = &self.art.sheets;
        if typed == "none" {
            return None;
        }
        if let Some(sheet) = sheets.get(&typed) {
            return Some(Arc::clone(sheet));
        }
        if !typed.is_empty() && !sheets.is_empty() {
            let names = sheets.keys().map(String::as_str);
            self.report_word(
                property,
                &typed,
                "a picture file or a sprite sheet's name",
                names,
            );
        }
        let of_class = property
            .read_text(&self.class.prototype)
            .unwrap_or_default();
        let sheet = sheets.get(&of_class).unwrap_or(self.art.sheet(usual));
        Some(Arc::clone(sheet))
    }

    /// The sheet that was read with the map, if `property` names a file.
    fn sheet_from_file(&self, property: Property) -> Option<&Arc<SpriteSheet>> {
        let map = &self.plan.map;
        map.sprite_sheet(self.object.properties.get(property.name)?, &map.path)
    }

    fn add_tile(&self, actor: &mut Blueprint, draw_order: i32) {
        let object = self.object;
        // The box of a turned object is larger than the object.
        let size = if object.rotation == 0.0 {
            self.area.size()
        } else {
            object.size.as_vec2()
        };
        let mut look = Look::at_order(draw_order);
        look.color = look.color.faded(object.opacity);
        actor.add(TileSpriteComponent {
            map: Arc::clone(&self.plan.map),
            gid: object.gid,
            area: Rect::around(self.area.center() - actor.actor.position, size),
            rotation: object.rotation.to_radians() as f32,
            look,
        });
    }
}
