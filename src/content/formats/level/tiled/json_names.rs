//! Where Tiled's JSON and its XML use different names for the same thing. The reader and the writer share these.

use crate::content::model::map::LayerKind;

/// A JSON array, and the elements that stand for it in XML.
pub(crate) struct ListNames {
    /// The array's key.
    pub key: &'static str,
    /// The element around the items, if there is one.
    pub wrapper: Option<&'static str>,
    /// The element of each item.
    pub item: &'static str,
}

const fn list(key: &'static str, wrapper: Option<&'static str>, item: &'static str) -> ListNames {
    ListNames { key, wrapper, item }
}

/// Every array of objects except `layers` and `properties`.
pub(crate) const LISTS: [ListNames; 11] = [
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

/// The names of one kind of layer.
pub(crate) struct LayerNames {
    /// The kind.
    pub kind: LayerKind,
    /// Its `type` in JSON.
    pub json_type: &'static str,
    /// Its element in XML.
    pub element: &'static str,
}

const fn layer(kind: LayerKind, json_type: &'static str, element: &'static str) -> LayerNames {
    LayerNames {
        kind,
        json_type,
        element,
    }
}

const LAYERS: [LayerNames; 4] = [
    layer(LayerKind::Tiles, "tilelayer", "layer"),
    layer(LayerKind::Objects, "objectgroup", "objectgroup"),
    layer(LayerKind::Image, "imagelayer", "imagelayer"),
    layer(LayerKind::Group, "group", "group"),
];

/// The kind of layer that has this `type` in JSON.
pub(crate) fn layer_by_json_type(json_type: &str) -> Option<&'static LayerNames> {
    LAYERS.iter().find(|names| names.json_type == json_type)
}

/// The kind of layer that has this element in XML.
pub(crate) fn layer_by_element(element: &str) -> Option<&'static LayerNames> {
    LAYERS.iter().find(|names| names.element == element)
}

/// JSON has no `image` object. Each pair is a key of the picture's owner, and the attribute of `<image>` in XML.
const IMAGE_NAMES: [(&str, &str); 4] = [
    ("image", "source"),
    ("imagewidth", "width"),
    ("imageheight", "height"),
    ("transparentcolor", "trans"),
];

/// The attribute of `<image>` that a JSON key stands for.
pub(crate) fn image_attribute(json_key: &str) -> Option<&'static str> {
    let (_, attribute) = IMAGE_NAMES.iter().find(|(key, _)| *key == json_key)?;
    Some(attribute)
}

/// The JSON key that stands for an attribute of `<image>`.
pub(crate) fn image_key(xml_attribute: &str) -> Option<&'static str> {
    let (key, _) = IMAGE_NAMES
        .iter()
        .find(|(_, name)| *name == xml_attribute)?;
    Some(key)
}

/// The editor's own attributes that are booleans in JSON and 1 or 0 in XML.
pub(crate) const EDITOR_FLAGS: [&str; 6] = [
    "locked",
    "hflip",
    "vflip",
    "dflip",
    "rotate",
    "preferuntransformed",
];
