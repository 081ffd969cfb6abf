//! Layers of all four kinds in JSON.

use std::borrow::Cow;

use serde::de::MapAccess;

use super::layer_data::JsonLayerData;
use super::objects::read_objects;
use super::properties::JsonProperties;
use super::reader::{JsonMember, JsonObject, ValueShape, WantedShape};
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::{FileContext, SetAttribute};
use crate::content::formats::level::tiled::document::image::ImageDocument;
use crate::content::formats::level::tiled::document::layer::{LayerDocument, in_layer};
use crate::content::formats::level::tiled::document::layer_data::EncodingNames;
use crate::content::formats::level::tiled::document::object::ObjectList;
use crate::content::formats::level::tiled::json_names::{image_attribute, layer_by_json_type};
use crate::content::model::map::{LayerKind, Name};

/// Reads the `layers` of a map or group, and adds them to `layers`.
pub(crate) fn read_layers<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    wanted: WantedShape,
    layers: &mut Vec<LayerDocument>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let shape = member.visit::<JsonLayer<'a>>(wanted, file, &mut |layer, _| {
        layers.push(layer);
        Ok(())
    })?;
    match shape {
        ValueShape::Wanted | ValueShape::Null => Ok(()),
        ValueShape::Keyed(_) | ValueShape::Other => Err(Diagnostic::error(
            "'layers' must be a list in square brackets",
        )),
    }
}

/// A member with a single value, whose meaning depends on the layer's type.
struct PendingAttribute<'a> {
    offset: usize,
    key: Name,
    value: Cow<'a, str>,
}

/// A layer. Tiled writes its `type` nearly last, so it has room for the content of every kind.
#[derive(Default)]
struct JsonLayer<'a> {
    name: Cow<'a, str>,
    json_type: Cow<'a, str>,
    attributes: Vec<PendingAttribute<'a>>,
    properties: JsonProperties<'a>,
    data: JsonLayerData<'a>,
    objects: ObjectList,
    image: ImageDocument,
    children: Vec<LayerDocument>,
}

impl<'a> JsonObject<'a> for JsonLayer<'a> {
    type Output = LayerDocument;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if member.key == "layers" {
            return read_layers(member, WantedShape::NestedList, &mut self.children, file);
        }
        match self.read_own_member(member, file) {
            // The name may not have come yet.
            Err(error) if !self.name.is_empty() => Err(in_layer(&self.name, error)),
            result => result,
        }
    }

    fn finish(self, file: &mut FileContext<'_, '_>) -> Result<LayerDocument> {
        let Some(names) = layer_by_json_type(&self.json_type) else {
            let message = format!("a layer has the unknown type '{:.40}'", self.json_type);
            return Err(Diagnostic::error(message));
        };
        let mut document = LayerDocument::new(names.kind, &self.name, file)?;
        self.note_content_of_other_kinds(names.kind, file);
        match self.fill(&mut document, file) {
            Ok(()) => Ok(document),
            Err(error) => Err(in_layer(&document.layer.name, error)),
        }
    }
}

impl<'a> JsonLayer<'a> {
    fn read_own_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "name" => self.name = member.text(file)?.unwrap_or_default(),
            "type" => self.json_type = member.text(file)?.unwrap_or_default(),
            "properties" | "propertytypes" => self.properties.read_member(member, file)?,
            "data" | "chunks" => self.data.read_member(member, file)?,
            "objects" => read_objects(member, &mut self.objects, file)?,
            key => match image_attribute(key) {
                Some(attribute) => member.set_as(attribute, &mut self.image, file)?,
                None => self.keep_attribute(member, file)?,
            },
        }
        Ok(())
    }

    fn keep_attribute(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let offset = file.offset;
        let key = member.key.into();
        if let Some(value) = member.text(file)? {
            self.attributes
                .push(PendingAttribute { offset, key, value });
        }
        PROPERTIES.check(self.attributes.len() as u64)
    }

    fn note_content_of_other_kinds(&self, kind: LayerKind, file: &mut FileContext<'_, '_>) {
        if kind != LayerKind::Tiles && self.data.has_tiles() {
            file.note_unknown("data");
        }
        if kind != LayerKind::Objects && !self.objects.objects.is_empty() {
            file.note_unknown("objects");
        }
        if kind != LayerKind::Image && !self.image.source.text.is_empty() {
            file.note_unknown("image");
        }
        if kind != LayerKind::Group && !self.children.is_empty() {
            file.note_unknown("layers");
        }
    }

    fn fill(self, document: &mut LayerDocument, file: &mut FileContext<'_, '_>) -> Result<()> {
        let kind = document.layer.kind();
        let mut encoding = EncodingNames::default();
        for pending in &self.attributes {
            file.offset = pending.offset;
            let attribute = Attribute::new(&pending.key, &pending.value);
            match (kind, attribute.key) {
                (LayerKind::Tiles, "encoding" | "compression") => encoding.set(attribute, file)?,
                // These follow from the chunks.
                (LayerKind::Tiles, "startx" | "starty") => {}
                _ => document.set(attribute, file)?,
            }
        }
        self.properties
            .store(&mut document.layer.properties, file)?;
        match kind {
            LayerKind::Tiles => document.data = self.data.finish(&encoding, file)?,
            LayerKind::Objects => document.objects = self.objects,
            LayerKind::Image => document.image = self.image,
            LayerKind::Group => document.children = self.children,
        }
        Ok(())
    }
}
