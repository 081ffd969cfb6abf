//! A map made ready to paint: a painter for each layer, with what the layer inherits from its groups.

use rustc_hash::FxHashSet;

use super::image_layer::ImagePainter;
use super::object_layer::ObjectPainter;
use super::pass::{PaintResult, RenderPass};
use super::text_object::TextLayout;
use super::tile_layer::TilePainter;
use super::tile_stats::TileStatsCache;
use crate::base::{Color, IVec2, Vec2};
use crate::content::model::map::{BlendMode, Content, FlatLayer, Layer, Map};
use crate::engine::render::text::Font;

/// The parts of a map that are not drawn, such as those that a game turns into actors.
///
/// A layer is named by its index in [`Map::flat_layers`].
#[derive(Clone, Debug, Default)]
pub struct HiddenParts {
    /// Whole layers.
    pub layers: FxHashSet<usize>,
    /// Cells, each with its layer.
    pub cells: FxHashSet<(usize, IVec2)>,
    /// Objects, as a layer and an index into its objects.
    pub objects: FxHashSet<(usize, usize)>,
}

impl HiddenParts {
    /// The hidden cells of each of the first `layer_count` layers.
    fn cells_by_layer(&self, layer_count: usize) -> Vec<FxHashSet<IVec2>> {
        let mut layers = vec![FxHashSet::default(); layer_count];
        for &(layer, cell) in &self.cells {
            if let Some(cells) = layers.get_mut(layer) {
                cells.insert(cell);
            }
        }
        layers
    }
}

/// Paints a map. It does not hold the map, so each call must be given the one that it was made from.
pub(crate) struct MapPainter {
    /// The layers that show anything, back to front.
    pub layers: Vec<LayerPainter>,
    tile_stats: TileStatsCache,
}

/// One layer, made ready to paint.
pub(crate) struct LayerPainter {
    /// Its index in [`Map::flat_layers`].
    pub index: usize,
    pub parallax: Vec2,
    pub blend: BlendMode,
    pub content: ContentPainter,
    /// Its path in the layer tree: the index of each group on the way to it, and then its own.
    path: Vec<usize>,
    opacity: f32,
    tint: Color,
}

/// The painter for what a layer holds.
pub(crate) enum ContentPainter {
    Tiles(TilePainter),
    Objects(ObjectPainter),
    Image(ImagePainter),
}

impl MapPainter {
    /// Text objects are drawn only if there is a font.
    pub(crate) fn new(map: &Map, hidden: &HiddenParts, font: Option<&Font>) -> Self {
        let flat_layers = map.flat_layers();
        let hidden_cells = hidden.cells_by_layer(flat_layers.len());
        let mut text_layout = font.map(TextLayout::new);
        let mut layers = Vec::new();
        for (index, (flat, hidden_cells)) in flat_layers.iter().zip(hidden_cells).enumerate() {
            if !flat.visible || flat.opacity <= 0.0 || hidden.layers.contains(&index) {
                continue;
            }
            let content = match &flat.layer.content {
                Content::Tiles(cells) => {
                    TilePainter::new(map, flat, cells, hidden_cells).map(ContentPainter::Tiles)
                }
                Content::Objects(objects) => {
                    let is_hidden = |object| hidden.objects.contains(&(index, object));
                    ObjectPainter::new(map, flat, objects, is_hidden, text_layout.as_mut())
                        .map(ContentPainter::Objects)
                }
                Content::Image(image) => {
                    ImagePainter::new(image, flat.offset).map(ContentPainter::Image)
                }
                Content::Group(_) => None,
            };
            let Some(content) = content else { continue };
            layers.push(LayerPainter {
                index,
                parallax: flat.parallax,
                blend: flat.layer.blend,
                content,
                path: path_to(map, flat),
                opacity: flat.opacity,
                tint: flat.tint,
            });
        }
        Self {
            layers,
            tile_stats: TileStatsCache::new(map),
        }
    }

    /// Paints some of [`Self::layers`].
    pub(crate) fn paint(
        &self,
        map: &Map,
        layers: &[LayerPainter],
        pass: &mut RenderPass,
    ) -> PaintResult {
        for layer in layers {
            self.paint_layer(map, layer, layer.blend, pass)?;
        }
        Ok(())
    }

    /// Paints one layer in a blend mode that need not be its own.
    pub(crate) fn paint_layer(
        &self,
        map: &Map,
        painter: &LayerPainter,
        blend: BlendMode,
        pass: &mut RenderPass,
    ) -> PaintResult {
        pass.begin_layer(painter.opacity, painter.tint, blend);
        let layer = layer_at(map, &painter.path);
        match &painter.content {
            ContentPainter::Tiles(tiles) => match layer.cells() {
                Some(cells) => tiles.paint(map, cells, &self.tile_stats, pass),
                None => Ok(()),
            },
            ContentPainter::Objects(objects) => objects.paint(map, layer.object_list(), pass),
            ContentPainter::Image(image) => image.paint(pass),
        }
    }
}

/// The path of a layer in the map's layer tree.
fn path_to(map: &Map, flat: &FlatLayer) -> Vec<usize> {
    let mut path = Vec::new();
    let mut siblings: &[Layer] = &map.layers;
    for &layer in flat.groups.iter().chain([&flat.layer]) {
        let index = siblings
            .iter()
            .position(|sibling| std::ptr::eq(sibling, layer));
        path.push(index.expect("a layer is a child of its group"));
        siblings = layer.children();
    }
    path
}

/// The layer at the end of a path from [`path_to`].
fn layer_at<'a>(map: &'a Map, path: &[usize]) -> &'a Layer {
    let mut layer = &map.layers[path[0]];
    for &child in &path[1..] {
        layer = &layer.children()[child];
    }
    layer
}
