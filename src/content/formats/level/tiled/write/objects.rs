//! Writes objects.

use super::sink::ElementSink;
use super::writer::TiledWriter;
use crate::content::model::map::{DVec2, MapObject, Properties, Shape, Text};

/// Writes the objects of a layer, or the collision shapes of a tile.
pub(crate) fn write_objects(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    objects: &[MapObject],
) {
    let default = MapObject::default();
    writer.sink.start_list("object");
    for object in objects {
        writer.open("object");
        writer.optional_number("id", object.id, 0);
        if let Some(template) = &object.template
            && let Some(reference) = writer.template_reference(template)
        {
            writer.text("template", &reference);
            write_attributes(writer, object, &template.object, AttributeChoice::Changed);
            writer.properties(&object.properties);
            write_shape(writer, &object.shape, &template.object.shape);
        } else {
            write_in_full(writer, object, &default);
        }
        writer.close();
    }
}

/// Writes an object that names no template. What it has from a built-in one is written out.
fn write_in_full(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    object: &MapObject,
    default: &MapObject,
) {
    let choice = if writer.is_json() {
        AttributeChoice::Usual
    } else {
        AttributeChoice::Changed
    };
    write_attributes(writer, object, default, choice);
    match &object.template {
        Some(template) => {
            writer.properties(&merge(&object.properties, &template.object.properties))
        }
        None => writer.properties(&object.properties),
    }
    write_shape(writer, &object.shape, &default.shape);
}

/// Which attributes of an object are written.
#[derive(Clone, Copy, PartialEq)]
enum AttributeChoice {
    /// Those that differ from its template, or from the default.
    Changed,
    /// Those, and all that readers of JSON expect.
    Usual,
}

fn write_attributes(
    writer: &mut TiledWriter<'_, '_, impl ElementSink>,
    object: &MapObject,
    base: &MapObject,
    choice: AttributeChoice,
) {
    let always = choice == AttributeChoice::Usual;
    if always || object.name != base.name {
        writer.text("name", &object.name);
    }
    let class = if object.class_from_tile {
        ""
    } else {
        &object.class
    };
    if always || class != base.class {
        writer.text("type", class);
    }
    if !writer.is_json() && !object.gid.is_empty() && object.size == DVec2::ZERO {
        writer.output.warn(
            "tile objects of no size, which Tiled hides in JSON, take their tiles' size in XML",
        );
    }
    writer.optional_number("gid", object.gid.0, base.gid.0);
    writer.number("x", object.position.x);
    writer.number("y", object.position.y);
    if always || object.size != base.size {
        writer.number("width", object.size.x);
        writer.number("height", object.size.y);
    }
    if always || object.rotation != base.rotation {
        writer.number("rotation", object.rotation);
    }
    if object.opacity != base.opacity {
        writer.number("opacity", with_same_digits(object.opacity));
    }
    if always || object.visible != base.visible {
        writer.flag("visible", object.visible);
    }
}

/// Widens 0.1 to 0.1. A cast would give 0.10000000149011612.
fn with_same_digits(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

fn write_shape(writer: &mut TiledWriter<'_, '_, impl ElementSink>, shape: &Shape, base: &Shape) {
    if shape == base {
        return;
    }
    match shape {
        Shape::Rectangle => {}
        Shape::Ellipse => write_plain_shape(writer, "ellipse"),
        Shape::Capsule => write_plain_shape(writer, "capsule"),
        Shape::Point => write_plain_shape(writer, "point"),
        Shape::Polygon(points) => writer.sink.points("polygon", points),
        Shape::Polyline(points) => writer.sink.points("polyline", points),
        Shape::Text(text) => write_text(writer, text),
    }
}

fn write_plain_shape(writer: &mut TiledWriter<'_, '_, impl ElementSink>, name: &str) {
    writer.open(name);
    writer.close();
}

fn write_text(writer: &mut TiledWriter<'_, '_, impl ElementSink>, text: &Text) {
    let default = Text::default();
    writer.open("text");
    if text.font_family != default.font_family {
        writer.text("fontfamily", &text.font_family);
    }
    writer.optional_number("pixelsize", text.pixel_size, default.pixel_size);
    if text.color != default.color {
        writer.text("color", &text.color.to_string());
    }
    writer.optional_flag("wrap", text.wrap, default.wrap);
    writer.optional_flag("bold", text.bold, default.bold);
    writer.optional_flag("italic", text.italic, default.italic);
    writer.optional_flag("underline", text.underline, default.underline);
    writer.optional_flag("strikeout", text.strikeout, default.strikeout);
    writer.optional_flag("kerning", text.kerning, default.kerning);
    writer.optional_keyword("halign", text.horizontal);
    writer.optional_keyword("valign", text.vertical);
    writer.sink.text(&text.text);
    writer.close();
}

/// An instance's own properties, then the rest of its template's.
fn merge(instance: &Properties, template: &Properties) -> Properties {
    let mut merged = instance.own().to_vec();
    for property in template.own() {
        if instance.own().iter().all(|own| own.name != property.name) {
            merged.push(property.clone());
        }
    }
    merged.into_iter().collect()
}
