//! Warns of everything in a map that a simple format has no place for.

use super::tile_layers::TileLayers;
use crate::base::{Color, IVec2, Vec2};
use crate::content::formats::level::level_tileset::built_in;
use crate::content::formats::level::output::LevelOutput;
use crate::content::model::map::{
    BlendMode, DVec2, FlatLayer, Layer, LayerKind, Map, Orientation, RenderOrder,
};

/// How many names a message lists before it says "and 3 more".
const MAX_NAMES_SHOWN: usize = 4;

/// What a format can hold besides cells.
#[derive(Clone, Copy)]
pub(crate) struct FormatSupport {
    /// Whether it holds objects.
    pub objects: bool,
    /// Whether it holds the names of layers.
    pub layer_names: bool,
}

/// Gives one warning for each kind of thing in the map that is left out.
pub(crate) fn warn_of_losses(
    tiles: &TileLayers<'_>,
    support: FormatSupport,
    output: &mut LevelOutput<'_>,
) {
    warn_of_layer_losses(tiles.map, support, output);
    warn_of_map_losses(tiles.map, output);
    let top_left = tiles.area.min();
    if top_left != IVec2::ZERO {
        let IVec2 { x, y } = top_left;
        output.left_out(format_args!("negative positions: cell {x},{y} becomes 0,0"));
    }
}

/// The first few names in quotes, as in `'a', 'b', 'c', 'd' and 3 more`.
pub(crate) fn quote_first_few(names: &[impl AsRef<str>]) -> String {
    let mut quoted = Vec::new();
    for name in names.iter().take(MAX_NAMES_SHOWN) {
        quoted.push(format!("'{:.40}'", name.as_ref()));
    }
    match names.len() - quoted.len() {
        0 => quoted.join(", "),
        more => format!("{} and {more} more", quoted.join(", ")),
    }
}

fn warn_of_layer_losses(map: &Map, support: FormatSupport, output: &mut LevelOutput<'_>) {
    let (kept, dropped): (Vec<_>, Vec<_>) = map
        .flat_layers()
        .into_iter()
        .partition(|flat| is_kept(flat.layer, support));
    let mut warn = |what: &str, layers: &[FlatLayer<'_>], has_it: fn(&FlatLayer<'_>) -> bool| {
        let affected = layers.iter().filter(|flat| has_it(flat));
        let names: Vec<&str> = affected.map(|flat| flat.layer.name.as_str()).collect();
        if !names.is_empty() {
            output.left_out(format_args!("{what} ({})", quote_first_few(&names)));
        }
    };

    warn("objects", &dropped, has_objects);
    warn("image layers", &dropped, |flat| {
        flat.layer.kind() == LayerKind::Image
    });
    if !support.layer_names {
        warn("layer names", &kept, |flat| !flat.layer.name.is_empty());
    }
    warn("groups", &kept, |flat| !flat.groups.is_empty());
    warn("the hiding of layers", &kept, |flat| !flat.visible);
    warn("layer properties and classes", &kept, has_custom_data);
    let effects = "opacity, tint, blend mode, offset and parallax";
    warn(effects, &kept, has_drawing_effects);
    warn("empty object layers", &dropped, |flat| {
        flat.layer.kind() == LayerKind::Objects && !has_objects(flat)
    });
    warn("the editor's settings of layers", &kept, |flat| {
        !flat.layer.extras.is_empty()
    });
}

fn is_kept(layer: &Layer, support: FormatSupport) -> bool {
    match layer.kind() {
        LayerKind::Tiles => true,
        LayerKind::Objects => support.objects,
        LayerKind::Image | LayerKind::Group => false,
    }
}

fn has_objects(flat: &FlatLayer<'_>) -> bool {
    !flat.layer.object_list().is_empty()
}

fn has_custom_data(flat: &FlatLayer<'_>) -> bool {
    let mut layer_and_groups = flat.groups.iter().chain([&flat.layer]);
    layer_and_groups.any(|layer| !layer.properties.is_empty() || !layer.class.is_empty())
}

fn has_drawing_effects(flat: &FlatLayer<'_>) -> bool {
    flat.opacity != 1.0
        || flat.tint != Color::WHITE
        || flat.layer.blend != BlendMode::Normal
        || flat.offset != Vec2::ZERO
        || flat.parallax != Vec2::ONE
}

fn warn_of_map_losses(map: &Map, output: &mut LevelOutput<'_>) {
    if map.grid.orientation != Orientation::Orthogonal {
        output.left_out("the orientation");
    }
    if map.grid.render_order != RenderOrder::RightDown {
        output.left_out("the render order");
    }
    if loses_background(map) {
        output.left_out("the background colour");
    }
    if map.grid.infinite {
        output.left_out("an infinite map's lack of edges");
    }
    if map.parallax_origin != DVec2::ZERO {
        output.left_out("the parallax origin");
    }
    if map.all_layers().any(is_empty_group) {
        output.left_out("empty groups");
    }
    if !map.extras.children.is_empty() {
        output.left_out("the editor's settings");
    }
    if !map.class.is_empty() {
        output.left_out("the map's class");
    }
    let properties = map.properties.own().iter();
    let names: Vec<&str> = properties.map(|property| property.name.as_str()).collect();
    if !names.is_empty() {
        output.left_out(format_args!("map properties ({})", quote_first_few(&names)));
    }
    if map.tilesets.len() > 1 {
        output.left_out(format_args!("{} more tileset(s)", map.tilesets.len() - 1));
    }
}

/// The built-in sheet brings its sky back when the level is read.
fn loses_background(map: &Map) -> bool {
    match map.background {
        Some(built_in::SKY) => !map.tilesets.iter().any(built_in::is_built_in),
        Some(_) => true,
        None => false,
    }
}

fn is_empty_group(layer: &Layer) -> bool {
    layer.kind() == LayerKind::Group && layer.children().is_empty()
}
