//! The `<object>` element and its shapes.

use super::cursor::XmlCursor;
use super::properties::read_properties;
use crate::base::Result;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::object::{
    ObjectDocument, ObjectList, plain_shape,
};
use crate::content::model::map::{DVec2, Shape, Text, dvec2};

/// Reads an `<object>`, and adds it to `objects`.
pub(crate) fn read_object(
    objects: &mut ObjectList,
    xml: &mut XmlCursor<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    let mut document = ObjectDocument::default();
    xml.read_attributes(&mut document, file)?;
    while xml.next_child(file)? {
        match xml.name() {
            "properties" => read_properties(&mut document.object.properties, xml, file)?,
            "polygon" => document.set_shape(Shape::Polygon(read_points(xml, file)?)),
            "polyline" => document.set_shape(Shape::Polyline(read_points(xml, file)?)),
            "text" => document.set_shape(Shape::Text(read_text(xml, file)?)),
            name => {
                match plain_shape(name) {
                    Some(shape) => document.set_shape(shape),
                    None => file.note_unknown(name),
                }
                xml.skip(file)?;
            }
        }
    }
    objects.push(document, file)
}

fn read_points(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<Box<[DVec2]>> {
    let mut points = Vec::new();
    xml.visit_attributes(|attribute| {
        if attribute.key == "points" {
            points = parse_points(attribute.value, file)?;
        } else {
            file.note_unknown_attribute(attribute, xml.name());
        }
        Ok(())
    })?;
    xml.skip(file)?;
    Ok(points.into())
}

/// Parses a list such as `0,0 16,8`.
fn parse_points(text: &str, file: &mut FileContext<'_, '_>) -> Result<Vec<DVec2>> {
    let mut points = Vec::new();
    for pair in text.split_ascii_whitespace() {
        file.count_details(1)?;
        let Some((x, y)) = pair.split_once(',') else {
            return Err(Attribute::new("points", pair).must_be("pairs such as '0,16'"));
        };
        let x = Attribute::new("points", x).pixels()?;
        let y = Attribute::new("points", y).pixels()?;
        points.push(dvec2(x, y));
    }
    Ok(points)
}

fn read_text(xml: &mut XmlCursor<'_>, file: &mut FileContext<'_, '_>) -> Result<Box<Text>> {
    let mut text = Text::default();
    xml.read_attributes(&mut text, file)?;
    text.text = xml.text(file)?;
    Ok(Box::new(text))
}
