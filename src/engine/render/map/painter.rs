//! A map made ready to paint: what each layer inherits, and what helps to find the part of it in view.

use rustc_hash::FxHashSet;

use super::image_layer::ImagePainter;
use super::object_layer::ObjectPainter;
use super::pass::Pass;
use super::survey::Surveys;
use super::text_object::Lettering;
use super::tile_layer::TilePainter;
use crate::base::{Color, IVec2, Vec2};
use crate::content::model::map::{BlendMode, Content, FlatLayer, Layer, Map};
use crate::engine::render::text::Font;

/// The parts of a map that are not drawn, such as those that play turns into actors.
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

/// Paints the map that it was made from, which each call must be given again.
pub struct Painter {
    /// The layers that show anything, back to front.
    pub layers: Vec<LayerPainter>,
    surveys: Surveys,
}

pub struct LayerPainter {
    /// Its index in [`Map::flat_layers`].
    pub index: usize,
    pub parallax: Vec2,
    pub blend: BlendMode,
    pub kind: Kind,
    /// The index of each group on the way to it, then its own.
    path: Vec<usize>,
    opacity: f32,
    tint: Color,
}

pub enum Kind {
    Tiles(TilePainter),
    Objects(ObjectPainter),
    Image(ImagePainter),
}

impl Painter {
    /// Text objects are drawn only if there is a font.
    pub fn new(map: &Map, hidden: &HiddenParts, font: Option<&Font>) -> Self {
        let flat = map.flat_layers();
        let mut hidden_cells = vec![FxHashSet::default(); flat.len()];
        for (layer, cell) in hidden.cells.iter().filter(|(layer, _)| *layer < flat.len()) {
            hidden_cells[*layer].insert(*cell);
        }
        let mut lettering = font.map(Lettering::new);
        let mut layers = Vec::new();
        for (index, (flat, hidden_cells)) in flat.iter().zip(hidden_cells).enumerate() {
            if !flat.visible || flat.opacity <= 0.0 || hidden.layers.contains(&index) {
                continue;
            }
            let kind = match &flat.layer.content {
                Content::Tiles(cells) => {
                    TilePainter::new(map, flat, cells, hidden_cells).map(Kind::Tiles)
                }
                Content::Objects(objects) => {
                    let is_shown = |object| !hidden.objects.contains(&(index, object));
                    ObjectPainter::new(map, flat, objects, is_shown, lettering.as_mut())
                        .map(Kind::Objects)
                }
                Content::Image(image) => ImagePainter::new(image, flat.offset).map(Kind::Image),
                Content::Group(_) => None,
            };
            let FlatLayer {
                parallax,
                opacity,
                tint,
                layer,
                ..
            } = *flat;
            let path = path_to(map, flat);
            layers.extend(kind.map(|kind| LayerPainter {
                index,
                parallax,
                blend: layer.blend,
                kind,
                path,
                opacity,
                tint,
            }));
        }
        Self {
            layers,
            surveys: Surveys::new(map),
        }
    }

    /// Paints some of [`Self::layers`]. None if the pass ran out of work before the end.
    pub fn paint(&self, map: &Map, layers: &[LayerPainter], pass: &mut Pass) -> Option<()> {
        layers
            .iter()
            .try_for_each(|layer| self.paint_layer(map, layer, layer.blend, pass))
    }

    /// Paints one layer in a blend mode that need not be its own.
    pub fn paint_layer(
        &self,
        map: &Map,
        painter: &LayerPainter,
        blend: BlendMode,
        pass: &mut Pass,
    ) -> Option<()> {
        (pass.opacity, pass.style.tint, pass.style.blend) = (painter.opacity, painter.tint, blend);
        pass.fade(1.0);
        let layer = painter.path[1..]
            .iter()
            .fold(&map.layers[painter.path[0]], |group, child| {
                &group.children()[*child]
            });
        match &painter.kind {
            Kind::Tiles(tiles) => tiles.paint(map, layer.cells()?, &self.surveys, pass),
            Kind::Objects(objects) => objects.paint(map, layer.object_list(), pass),
            Kind::Image(image) => image.paint(pass),
        }
    }
}

fn path_to(map: &Map, flat: &FlatLayer) -> Vec<usize> {
    let mut siblings: &[Layer] = &map.layers;
    let steps = flat.groups.iter().chain([&flat.layer]).filter_map(|layer| {
        std::mem::replace(&mut siblings, layer.children())
            .iter()
            .position(|sibling| std::ptr::eq(sibling, *layer))
    });
    steps.collect()
}
