//! The `color` property.

use xxhash_rust::xxh3::xxh3_64;

use crate::base::Color;
use crate::content::model::map::MapObject;
use crate::game::spawn::Property;

pub(crate) const COLOR: Property = Property::text(
    "color",
    "gold",
    "`gold`, `silver`, `red`, `blue`, `green`, `violet` or `#rrggbb`",
);

const NAMED_COLORS: [(&str, Color); 8] = [
    ("gold", Color::hex(0xffcf4a)),
    ("yellow", Color::hex(0xffcf4a)),
    ("silver", Color::hex(0xd3e4ff)),
    ("red", Color::hex(0xff5a52)),
    ("blue", Color::hex(0x4a9cff)),
    ("green", Color::hex(0x6ad652)),
    ("violet", Color::hex(0xb878ff)),
    ("white", Color::hex(0xffffff)),
];
/// Keeps each channel of an invented colour in its brighter half.
const BRIGHT_BITS: u32 = 0x80_8080;

/// The colour of a key, a door or a lamp. An unknown word gets a colour of its own, so that it still pairs.
pub fn color_of(object: &MapObject) -> Color {
    let typed = COLOR.read_text(object).unwrap_or_default();
    let mut word = typed.trim().to_lowercase();
    if word.is_empty() {
        word = COLOR.default.to_string();
    }
    if let Some((_, color)) = NAMED_COLORS.iter().find(|(name, _)| *name == word) {
        return *color;
    }
    match Color::parse(&word) {
        Some(color) => color.with_alpha(255),
        None => Color::hex(xxh3_64(word.as_bytes()) as u32 | BRIGHT_BITS),
    }
}
