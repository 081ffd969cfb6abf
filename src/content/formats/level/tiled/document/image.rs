//! The picture of a tileset, a tile or an image layer.

use super::attribute::Attribute;
use super::context::{FileContext, FileReference, SetAttribute};
use crate::base::{IVec2, Result, limits};
use crate::content::model::map::Name;

/// A picture that is not loaded yet. With no `source` and nothing `embedded`, there is none.
#[derive(Default)]
pub(crate) struct ImageDocument {
    /// Its file.
    pub source: FileReference,
    /// Its bytes, if the Tiled file holds them itself.
    pub embedded: Option<Vec<u8>>,
    /// The size that the file claims, which is used only if the picture is missing.
    pub claimed_size: IVec2,
    /// The colour that stands for transparent, as it is written.
    pub color_key: Name,
}

impl SetAttribute for ImageDocument {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "source" => self.source = file.reference(attribute.value),
            "width" => self.claimed_size.x = claimed_side(attribute),
            "height" => self.claimed_size.y = claimed_side(attribute),
            "trans" => self.color_key = attribute.value.into(),
            "format" => {}
            _ => file.note_unknown_attribute(attribute, "image"),
        }
        Ok(())
    }
}

fn claimed_side(attribute: Attribute<'_>) -> i32 {
    let side = attribute.count().unwrap_or(0);
    side.min(limits::TILE_SIDE.max as i32)
}
