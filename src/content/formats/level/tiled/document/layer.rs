//! Layers of all four kinds.

use super::attribute::Attribute;
use super::context::{FileContext, SetAttribute};
use super::image::ImageDocument;
use super::layer_data::LayerData;
use super::object::ObjectList;
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result};
use crate::content::model::map::{
    Cells, Content, Grid, Group, ImageLayer, Layer, LayerKind, ObjectLayer,
};

/// A parallax factor past this is a typing error, and would throw the layer out of reach.
const MAX_PARALLAX: f64 = 1000.0;

/// A layer whose content is not loaded yet. Of the last four fields, only that of its kind is used.
pub(crate) struct LayerDocument {
    /// The layer with its settings and properties, and empty content.
    pub layer: Layer,
    /// Its `x` and `y`: cells for a tile layer, and pixels for an image layer.
    pub position: IVec2,
    width: Option<i32>,
    height: Option<i32>,
    /// Whether it has an `offsetx`.
    pub states_offset: bool,
    /// A tile layer's tiles.
    pub data: LayerData,
    /// An object layer's objects.
    pub objects: ObjectList,
    /// An image layer's picture.
    pub image: ImageDocument,
    /// A group's layers.
    pub children: Vec<LayerDocument>,
}

impl LayerDocument {
    /// An empty layer, unless that passes the limit.
    pub(crate) fn new(kind: LayerKind, name: &str, file: &mut FileContext<'_, '_>) -> Result<Self> {
        file.loader.budget.layers.spend(1)?;
        let content = match kind {
            LayerKind::Tiles => Content::Tiles(Cells::default()),
            LayerKind::Objects => Content::Objects(ObjectLayer::default()),
            LayerKind::Image => Content::Image(ImageLayer::default()),
            LayerKind::Group => Content::Group(Group::default()),
        };
        Ok(Self {
            layer: Layer::new(name, content),
            position: IVec2::ZERO,
            width: None,
            height: None,
            states_offset: false,
            data: LayerData::default(),
            objects: ObjectList::default(),
            image: ImageDocument::default(),
            children: Vec::new(),
        })
    }

    /// The cells that a tile layer covers. A side that it does not state is the map's.
    pub(crate) fn area(&self, grid: &Grid) -> PixelRect {
        let width = self.width.unwrap_or(grid.size.x);
        let height = self.height.unwrap_or(grid.size.y);
        PixelRect::new(self.position.x, self.position.y, width, height)
    }
}

impl SetAttribute for LayerDocument {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        let layer = &mut self.layer;
        match (attribute.key, &mut layer.content) {
            // The name is known from the start, since errors need it.
            ("name", _) => {}
            ("id", _) => layer.id = attribute.unsigned().unwrap_or(0),
            ("class", _) => layer.class = attribute.value.into(),
            ("visible", _) => layer.visible = attribute.flag_or(true)?,
            ("opacity", _) => layer.opacity = attribute.opacity()?,
            ("tintcolor", _) => layer.tint = tint(attribute),
            ("mode", _) => layer.blend = file.keyword_or_default(attribute),
            ("offsetx", _) => {
                layer.offset.x = attribute.pixels()?;
                self.states_offset = !attribute.value.is_empty();
            }
            ("offsety", _) => layer.offset.y = attribute.pixels()?,
            ("parallaxx", _) => layer.parallax.x = parallax(attribute)?,
            ("parallaxy", _) => layer.parallax.y = parallax(attribute)?,
            ("x", _) => self.position.x = attribute.int()?,
            ("y", _) => self.position.y = attribute.int()?,
            ("width", Content::Tiles(_)) => self.width = Some(attribute.count()?),
            ("height", Content::Tiles(_)) => self.height = Some(attribute.count()?),
            ("width" | "height", _) => {}
            ("draworder", Content::Objects(content)) => {
                content.draw_order = file.keyword_or_default(attribute);
            }
            ("repeatx", Content::Image(content)) => content.repeat_x = attribute.flag_or(false)?,
            ("repeaty", Content::Image(content)) => content.repeat_y = attribute.flag_or(false)?,
            _ => layer.extras.set(attribute, file)?,
        }
        Ok(())
    }
}

/// Tiled ignores a tint that lacks its `#`.
fn tint(attribute: Attribute<'_>) -> Color {
    match attribute.color() {
        Some(color) if attribute.value.starts_with('#') => color,
        _ => Color::WHITE,
    }
}

fn parallax(attribute: Attribute<'_>) -> Result<f64> {
    let factor = attribute.number_or(1.0)?;
    Ok(factor.clamp(-MAX_PARALLAX, MAX_PARALLAX))
}

/// Says in an error's message which layer it is in.
pub(crate) fn in_layer(name: &str, mut error: Diagnostic) -> Diagnostic {
    error.message = format!("layer '{name:.60}': {}", error.message);
    error
}
