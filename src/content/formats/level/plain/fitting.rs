//! Fitting a map into a format that holds little but tile numbers.

use std::path::Path;

use super::finding::any_picture_beside;
use super::sheet::BuiltIn;
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result, limits};
use crate::content::formats::level::output::LevelOutput;
use crate::content::formats::level::tiled;
use crate::content::model::map::{
    BlendMode, Cells, Content, FlatLayer, Gid, Layer, LayerKind, Map, Orientation, RenderOrder,
    Tileset,
};

/// A map's tile layers, as rectangles of one size.
pub struct TileGrid<'a> {
    pub map: &'a Map,
    pub area: PixelRect,
    pub layers: Vec<(&'a Layer, &'a Cells)>,
}

impl<'a> TileGrid<'a> {
    pub fn of(map: &'a Map) -> Result<Self> {
        let layers: Vec<_> = map
            .all_layers()
            .filter_map(|layer| Some((layer, layer.cells()?)))
            .collect();
        let used = layers
            .iter()
            .fold(PixelRect::default(), |used, (_, cells)| {
                used.union(cells.used_bounds())
            });
        let area = map
            .grid
            .cells()
            .union(used)
            .union(PixelRect::new(0, 0, 1, 1));
        limits::CELLS
            .check(area.area().saturating_mul(layers.len().max(1) as u64))
            .map_err(|error| error.in_file(&map.path))?;
        Ok(Self { map, area, layers })
    }

    /// A refusal that names the layer and the cell.
    pub fn refuse(&self, layer: &Layer, cell: IVec2, why: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(why)
            .at_part(format_args!(
                "{}, cell {},{}",
                layer.label(),
                cell.x,
                cell.y
            ))
            .in_file(&self.map.path)
    }

    /// What `convert` makes of each cell of a layer, row by row. Its complaints get their place.
    pub fn convert<T>(
        &self,
        index: usize,
        mut convert: impl FnMut(Gid) -> Result<T, String>,
    ) -> Result<Vec<T>> {
        let (layer, cells) = self.layers[index];
        let placed = self.area.points().zip(cells.rectangle(self.area));
        placed
            .map(|(cell, gid)| convert(gid).map_err(|why| self.refuse(layer, cell, why)))
            .collect()
    }

    /// The one tileset that the cells use, or that the map lists first.
    pub fn only_tileset(&self) -> Result<Option<&'a Tileset>> {
        let mut tiles = self
            .layers
            .iter()
            .flat_map(|(layer, cells)| cells.iter().map(move |(cell, gid)| (layer, cell, gid)))
            .peekable();
        let of_first = tiles
            .peek()
            .and_then(|(.., gid)| self.map.tileset_of(*gid))
            .map(|(tileset, _)| tileset);
        let Some(tileset) = of_first.or(self.map.tilesets.first()) else {
            return Ok(None);
        };
        let later = self
            .map
            .tilesets
            .iter()
            .map(|other| other.first_gid)
            .find(|first| *first > tileset.first_gid);
        let numbers = tileset.first_gid..later.unwrap_or(u32::MAX);
        match tiles.find(|(.., gid)| !numbers.contains(&gid.number())) {
            None => Ok(Some(tileset)),
            Some((layer, cell, gid)) => Err(self.refuse(
                layer,
                cell,
                format_args!(
                    "tile {} is not from tileset '{}', and this format has one tileset",
                    gid.number(),
                    tileset.name
                ),
            )),
        }
    }
}

/// What a format has a place for, besides cells.
#[derive(Clone, Copy)]
pub struct Holds {
    pub objects: bool,
    pub layer_names: bool,
}

/// Warns of each kind of thing in the map that is left out.
pub fn warn_of_losses(grid: &TileGrid<'_>, holds: Holds, output: &mut LevelOutput<'_>) {
    let (map, flat) = (grid.map, grid.map.flat_layers());
    let mut of_layers = |what: &str, has: &dyn Fn(&FlatLayer<'_>) -> bool| {
        let names: Vec<_> = flat
            .iter()
            .filter(|layer| has(layer))
            .map(|layer| layer.layer.name.as_str())
            .collect();
        if !names.is_empty() {
            output.left_out(format_args!("{what} ({})", some_of(&names)));
        }
    };
    let is_kept = |layer: &FlatLayer<'_>| {
        layer.layer.cells().is_some() || holds.objects && layer.layer.kind() == LayerKind::Objects
    };
    of_layers("objects", &|layer| {
        !holds.objects && !layer.layer.object_list().is_empty()
    });
    of_layers("image layers", &|layer| {
        matches!(layer.layer.content, Content::Image(_))
    });
    of_layers("layer names", &|layer| {
        is_kept(layer) && !holds.layer_names && !layer.layer.name.is_empty()
    });
    of_layers("groups", &|layer| {
        is_kept(layer) && !layer.groups.is_empty()
    });
    of_layers("the hiding of layers", &|layer| {
        is_kept(layer) && !layer.visible
    });
    of_layers("layer properties and classes", &|flat| {
        is_kept(flat)
            && flat
                .groups
                .iter()
                .chain([&flat.layer])
                .any(|layer| !layer.properties.is_empty() || !layer.class.is_empty())
    });
    of_layers("opacity, tint, blend mode, offset and parallax", &|layer| {
        let is_plain = (layer.opacity, layer.tint, layer.layer.blend)
            == (1.0, Color::WHITE, BlendMode::Normal);
        is_kept(layer)
            && !(is_plain && layer.offset == glam::Vec2::ZERO && layer.parallax == glam::Vec2::ONE)
    });
    of_layers("empty object layers", &|flat| {
        !holds.objects
            && matches!(&flat.layer.content, Content::Objects(content) if content.objects.is_empty())
    });
    of_layers("the editor's settings of layers", &|flat| {
        is_kept(flat) && !flat.layer.extras.is_empty()
    });
    let is_empty_group =
        |layer: &Layer| matches!(&layer.content, Content::Group(group) if group.layers.is_empty());
    let is_sky_implied = map
        .tilesets
        .iter()
        .any(|set| set.source.as_deref() == Some(Path::new(BuiltIn::PATH)));
    let property_names: Vec<_> = map
        .properties
        .own()
        .iter()
        .map(|property| property.name.as_str())
        .collect();
    let unused = map.tilesets.len().saturating_sub(1);
    let of_map = [
        (
            map.grid.orientation != Orientation::Orthogonal,
            "the orientation".to_owned(),
        ),
        (
            map.grid.render_order != RenderOrder::RightDown,
            "the render order".to_owned(),
        ),
        (
            map.background
                .is_some_and(|color| color != BuiltIn::SKY || !is_sky_implied),
            "the background colour".to_owned(),
        ),
        (
            map.grid.infinite,
            "an infinite map's lack of edges".to_owned(),
        ),
        (
            map.parallax_origin != glam::DVec2::ZERO,
            "the parallax origin".to_owned(),
        ),
        (
            map.all_layers().any(is_empty_group),
            "empty groups".to_owned(),
        ),
        (
            !map.extras.children.is_empty(),
            "the editor's settings".to_owned(),
        ),
        (!map.class.is_empty(), "the map's class".to_owned()),
        (
            !property_names.is_empty(),
            format!("map properties ({})", some_of(&property_names)),
        ),
        (unused > 0, format!("{unused} more tileset(s)")),
        (
            grid.area.min() != IVec2::ZERO,
            format!(
                "negative positions: cell {},{} becomes 0,0",
                grid.area.x, grid.area.y
            ),
        ),
    ];
    of_map
        .into_iter()
        .filter(|(is_lost, _)| *is_lost)
        .for_each(|(_, what)| output.left_out(what));
}

/// Puts in the output's sidecar whatever a reader would not guess about the tileset.
///
/// `implied` is the picture and the tile size that the format itself stands for, if it does.
pub fn describe_sheet(
    map: &Map,
    tileset: Option<&Tileset>,
    (implied_picture, implied_size): (Option<&Path>, Option<IVec2>),
    output: &mut LevelOutput<'_>,
) -> Result<()> {
    let Some(tileset) = tileset else {
        return Ok(());
    };
    let is_bare = tileset.tiles.is_empty()
        && (tileset.margin, tileset.spacing, tileset.tile_offset) == (0, 0, IVec2::ZERO)
        && tileset.class.is_empty()
        && tileset.properties.is_empty()
        && tileset.extras.children.is_empty();
    let bare_image = tileset.image.as_ref().filter(|image| {
        is_bare && image.color_key.is_none() && tileset.tile_size == map.grid.tile_size
    });
    let file = match (&tileset.source, bare_image) {
        (Some(source), _) if source == Path::new(BuiltIn::PATH) => None,
        (_, Some(image)) => Some(output.picture_file(image, &tileset.name)?),
        (source, None) => match source.as_ref().and_then(|source| output.linkable(source)) {
            Some(source) => Some(source),
            None => {
                let bytes = tiled::write::tileset_file(tileset, output)?;
                Some(output.add_beside(&tileset.name, "tsx", bytes))
            }
        },
    };
    let own_size = (bare_image.is_none() || file.is_none()).then_some(tileset.tile_size);
    let reference = file.map_or(BuiltIn::WORD.to_owned(), |file| output.reference(&file));
    let is_implied = match implied_picture {
        Some(picture) => reference == output.reference(picture),
        None => {
            reference == BuiltIn::WORD
                && !output.is_folder()
                && any_picture_beside(output.files, output.path).is_none()
        }
    };
    if !is_implied {
        output.set_sidecar_key("tileset", reference);
    }
    if implied_size.or(own_size) != Some(map.grid.tile_size) {
        let IVec2 { x, y } = map.grid.tile_size;
        output.set_sidecar_key(
            "tile_size",
            if x == y {
                toml::Value::from(x)
            } else {
                vec![x, y].into()
            },
        );
    }
    Ok(())
}

/// The first few names, quoted.
pub fn some_of(names: &[&str]) -> String {
    let shown: Vec<_> = names
        .iter()
        .take(4)
        .map(|name| format!("'{name:.40}'"))
        .collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
