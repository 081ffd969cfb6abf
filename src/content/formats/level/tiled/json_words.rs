//! Where Tiled's JSON and its XML use different words for the same thing.

/// A JSON array, and the elements that stand for it in XML.
pub struct ListWords {
    pub key: &'static str,
    /// The element around the items, if there is one.
    pub wrapper: Option<&'static str>,
    pub item: &'static str,
}

const fn list(key: &'static str, wrapper: Option<&'static str>, item: &'static str) -> ListWords {
    ListWords { key, wrapper, item }
}

pub const LISTS: [ListWords; 11] = [
    list("tilesets", None, "tileset"),
    list("objects", None, "object"),
    list("tiles", None, "tile"),
    list("chunks", None, "chunk"),
    list("animation", Some("animation"), "frame"),
    list("terrains", Some("terraintypes"), "terrain"),
    list("wangsets", Some("wangsets"), "wangset"),
    list("colors", None, "wangcolor"),
    list("cornercolors", None, "wangcornercolor"),
    list("edgecolors", None, "wangedgecolor"),
    list("wangtiles", None, "wangtile"),
];

/// A layer's `type` in JSON, and its element in XML.
pub const LAYERS: [(&str, &str); 4] = [
    ("tilelayer", "layer"),
    ("objectgroup", "objectgroup"),
    ("imagelayer", "imagelayer"),
    ("group", "group"),
];

/// Keys of a picture's owner in JSON, and attributes of its `image` element in XML.
pub const IMAGE: [(&str, &str); 4] = [
    ("image", "source"),
    ("imagewidth", "width"),
    ("imageheight", "height"),
    ("transparentcolor", "trans"),
];

/// Shapes that are `true` in JSON and empty elements in XML.
pub const PLAIN_SHAPES: [&str; 3] = ["ellipse", "capsule", "point"];

/// The editor's own attributes that are booleans in JSON and 1 or 0 in XML.
pub const FLAGS: [&str; 6] = [
    "locked",
    "hflip",
    "vflip",
    "dflip",
    "rotate",
    "preferuntransformed",
];
