//! How the names of Tiled's files end. Extensions are in lower case, and without the dot.

/// The extensions of maps.
const MAP_EXTENSIONS: [&str; 4] = ["tmx", "xml", "tmj", "json"];
/// The extensions of tilesets and templates.
pub(crate) const PART_EXTENSIONS: [&str; 4] = ["tsx", "tsj", "tx", "tj"];

/// Whether files with this extension can be Tiled maps.
pub(crate) fn is_map_extension(extension: &str) -> bool {
    MAP_EXTENSIONS.contains(&extension)
}

/// Whether they can be Tiled maps, tilesets or templates.
pub(crate) fn is_any_extension(extension: &str) -> bool {
    is_map_extension(extension) || PART_EXTENSIONS.contains(&extension)
}
