//! Layers of all four kinds.

use super::{Reader, keep, keyword};
use crate::base::{Color, Diagnostic, PixelRect, Result};
use crate::content::model::map::{Cells, Content, DVec2, Group, ImageLayer, Layer, ObjectLayer};

/// A parallax factor past this is a slip, and would throw the layer out of reach.
const MAX_PARALLAX: f64 = 1000.0;

impl Reader<'_, '_> {
    /// Reads a layer; none if the element is something else.
    pub(super) fn layer(&mut self) -> Result<Option<Layer>> {
        let content = match self.source.tag().name() {
            "layer" => Content::Tiles(Cells::default()),
            "objectgroup" => Content::Objects(ObjectLayer::default()),
            "imagelayer" => Content::Image(ImageLayer::default()),
            "group" => Content::Group(Group::default()),
            _ => return self.skip_unknown().map(|()| None),
        };
        self.loader.budget.layers.spend(1)?;
        self.packed.layers_begun += 1;
        let mut layer = Layer::new(self.source.tag().get("name").value, content);
        let area = self
            .layer_settings(&mut layer)
            .map_err(|error| within(&layer, error))?;
        while self.source.next_child()? {
            match (self.source.tag().name(), &mut layer.content) {
                ("properties", _) => self.properties(&mut layer.properties),
                ("data", Content::Tiles(cells)) => self.cells(area).map(|read| *cells = read),
                ("object", Content::Objects(content)) => {
                    self.object(true).map(|object| content.objects.push(object))
                }
                ("image", Content::Image(content)) => {
                    self.image(true).map(|image| content.image = image)
                }
                (_, Content::Group(group)) => {
                    group.layers.extend(self.nested(Self::layer)?);
                    Ok(())
                }
                _ => self.skip_unknown(),
            }
            .map_err(|error| within(&layer, error))?;
        }
        Ok(Some(layer))
    }

    /// Reads the attributes, and gives the cells that a tile layer covers.
    fn layer_settings(&mut self, layer: &mut Layer) -> Result<PixelRect> {
        let mut area = self.map.grid.cells();
        let tag = self.source.tag();
        for attribute in tag.attributes() {
            let parallax = || {
                attribute
                    .number_or(1.0)
                    .map(|factor| factor.clamp(-MAX_PARALLAX, MAX_PARALLAX))
            };
            match (attribute.key, &mut layer.content) {
                ("name", _) => {}
                ("id", _) => layer.id = attribute.unsigned().unwrap_or(0),
                ("class", _) => layer.class = attribute.value.into(),
                ("visible", _) => layer.visible = attribute.flag_or(true)?,
                ("opacity", _) => layer.opacity = attribute.opacity()?,
                ("tintcolor", _) => {
                    layer.tint = attribute
                        .color()
                        .filter(|_| attribute.value.starts_with('#'))
                        .unwrap_or(Color::WHITE);
                }
                ("mode", _) => layer.blend = keyword(self.loader, self.path, attribute),
                ("offsetx", _) => layer.offset.x = attribute.pixels()?,
                ("offsety", _) => layer.offset.y = attribute.pixels()?,
                ("parallaxx", _) => layer.parallax.x = parallax()?,
                ("parallaxy", _) => layer.parallax.y = parallax()?,
                ("x", _) => area.x = attribute.int()?,
                ("y", _) => area.y = attribute.int()?,
                ("width", Content::Tiles(_)) => area.w = attribute.count()?,
                ("height", Content::Tiles(_)) => area.h = attribute.count()?,
                ("width" | "height", _) => {}
                ("draworder", Content::Objects(content)) => {
                    content.draw_order = keyword(self.loader, self.path, attribute)
                }
                ("repeatx", Content::Image(content)) => {
                    content.repeat_x = attribute.flag_or(false)?
                }
                ("repeaty", Content::Image(content)) => {
                    content.repeat_y = attribute.flag_or(false)?
                }
                _ => keep(self.loader, self.path, &mut layer.extras, attribute)?,
            }
        }
        // Before Tiled 0.15 an image layer had a position and no offset.
        let states_offset = !tag.get("offsetx").value.is_empty()
            || self.source.is_json() && layer.offset != DVec2::ZERO;
        if matches!(layer.content, Content::Image(_)) && !states_offset {
            layer.offset = area.min().as_dvec2();
        }
        Ok(area)
    }
}

/// Says which layer an error is in; its place is the line.
fn within(layer: &Layer, error: Diagnostic) -> Diagnostic {
    Diagnostic {
        message: format!("layer '{:.60}': {}", layer.name, error.message),
        ..error
    }
}
