//! Objects and their shapes in JSON.

use serde::de::MapAccess;

use super::properties::JsonProperties;
use super::reader::{JsonMember, JsonObject, ValueShape, WantedShape};
use crate::base::Result;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::object::{
    ObjectDocument, ObjectList, plain_shape,
};
use crate::content::model::map::{DVec2, Shape, Text};

/// Reads a list of objects, and adds them to `objects`.
pub(crate) fn read_objects<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    objects: &mut ObjectList,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    member.list::<JsonMapObject<'a>>(file, &mut |object, file| objects.push(object, file))
}

/// An object of a map, a tile or a template.
#[derive(Default)]
pub(crate) struct JsonMapObject<'a> {
    document: ObjectDocument,
    properties: JsonProperties<'a>,
}

impl<'a> JsonObject<'a> for JsonMapObject<'a> {
    type Output = ObjectDocument;

    #[inline]
    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let shape = match member.key {
            "properties" | "propertytypes" => return self.properties.read_member(member, file),
            "polygon" => read_points(member, file)?.map(Shape::Polygon),
            "polyline" => read_points(member, file)?.map(Shape::Polyline),
            "text" => member.object::<JsonText>(file)?.map(Shape::Text),
            key => match plain_shape(key) {
                Some(shape) => read_shape_flag(member, shape)?,
                None => return member.set_on(&mut self.document, file),
            },
        };
        if let Some(shape) = shape {
            self.document.set_shape(shape);
        }
        Ok(())
    }

    #[inline]
    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<ObjectDocument> {
        self.properties
            .store(&mut self.document.object.properties, file)?;
        Ok(self.document)
    }
}

/// The shape if its key is `true`.
fn read_shape_flag<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    shape: Shape,
) -> Result<Option<Shape>> {
    let Some(value) = member.raw()? else {
        return Ok(None);
    };
    // A converter from XML makes an empty object of the empty element.
    let is_set = value.is_object() || value.text()? == "true";
    Ok(is_set.then_some(shape))
}

fn read_points<'a>(
    member: JsonMember<'_, 'a, impl MapAccess<'a>>,
    file: &mut FileContext<'_, '_>,
) -> Result<Option<Box<[DVec2]>>> {
    let key = member.key;
    let mut points = Vec::new();
    let shape = member.visit::<JsonPoint>(WantedShape::List, file, &mut |point, file| {
        file.count_details(1)?;
        points.push(point);
        Ok(())
    })?;
    match shape {
        ValueShape::Wanted => return Ok(Some(points.into())),
        ValueShape::Null => {}
        ValueShape::Keyed(_) | ValueShape::Other => file.note_unknown(key),
    }
    Ok(None)
}

#[derive(Default)]
struct JsonPoint(DVec2);

impl<'a> JsonObject<'a> for JsonPoint {
    type Output = DVec2;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        _: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let key = member.key;
        let coordinate = match key {
            "x" => &mut self.0.x,
            "y" => &mut self.0.y,
            _ => return member.skip(),
        };
        if let Some(value) = member.raw()? {
            *coordinate = Attribute::new(key, &value.text()?).pixels()?;
        }
        Ok(())
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<DVec2> {
        Ok(self.0)
    }
}

#[derive(Default)]
struct JsonText(Box<Text>);

impl<'a> JsonObject<'a> for JsonText {
    type Output = Box<Text>;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if member.key != "text" {
            return member.set_on(&mut *self.0, file);
        }
        self.0.text = member.text(file)?.unwrap_or_default().into_owned();
        Ok(())
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<Box<Text>> {
        Ok(self.0)
    }
}
