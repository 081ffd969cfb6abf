//! Objects.

use super::Writer;
use super::sink::{Scalar, Sink};
use crate::content::model::map::{MapObject, Properties, Shape, Template, Text};

impl<S: Sink> Writer<'_, '_, S> {
    pub(super) fn objects(&mut self, objects: &[MapObject]) {
        self.sink.expect("object");
        let plain = MapObject::default();
        for object in objects {
            self.sink.open("object");
            self.number_unless("id", object.id, 0);
            match object
                .template
                .as_deref()
                .map(|template| (template, self.template_reference(template)))
            {
                Some((template, Some(reference))) => {
                    self.text("template", &reference);
                    self.object(object, &template.object, false);
                    self.properties(&object.properties);
                    self.shape(&object.shape, &template.object.shape);
                }
                unlinked => {
                    self.object(object, &plain, S::IS_JSON);
                    match unlinked {
                        Some((template, _)) => self
                            .properties(&merged(&object.properties, &template.object.properties)),
                        None => self.properties(&object.properties),
                    }
                    self.shape(&object.shape, &plain.shape);
                }
            }
            self.sink.close();
        }
    }

    /// None for a built-in template, whose instances are written in full.
    fn template_reference(&mut self, template: &Template) -> Option<String> {
        if !self.templates.contains_key(&template.path) {
            let reference = self
                .output
                .linkable(&template.path)
                .map(|path| self.output.reference(&path));
            self.templates.insert(template.path.clone(), reference);
        }
        self.templates[&template.path].clone()
    }

    /// Writes the attributes that differ from `base`, or `all` that readers of JSON expect.
    fn object(&mut self, object: &MapObject, base: &MapObject, all: bool) {
        let class = if object.class_from_tile {
            ""
        } else {
            &object.class
        };
        for (key, text, base) in [
            ("name", object.name.as_str(), &base.name),
            ("type", class, &base.class),
        ] {
            if all || text != base {
                self.text(key, text);
            }
        }
        if !S::IS_JSON && !object.gid.is_empty() && object.size == glam::DVec2::ZERO {
            self.output.warn(
                "tile objects of no size, which Tiled hides in JSON, take their tiles' size in XML",
            );
        }
        self.number_unless("gid", object.gid.0, base.gid.0);
        self.number("x", object.position.x);
        self.number("y", object.position.y);
        if all || object.size != base.size {
            self.number("width", object.size.x);
            self.number("height", object.size.y);
        }
        if all || object.rotation != base.rotation {
            self.number("rotation", object.rotation);
        }
        self.number_unless("opacity", object.opacity, base.opacity);
        if all || object.visible != base.visible {
            self.sink.attribute("visible", Scalar::Flag(object.visible));
        }
    }

    fn shape(&mut self, shape: &Shape, base: &Shape) {
        let name = match shape {
            _ if shape == base => return,
            Shape::Rectangle => return,
            Shape::Polygon(points) => return self.sink.points("polygon", points),
            Shape::Polyline(points) => return self.sink.points("polyline", points),
            Shape::Ellipse => "ellipse",
            Shape::Capsule => "capsule",
            Shape::Point => "point",
            Shape::Text(_) => "text",
        };
        self.sink.open(name);
        if let Shape::Text(text) = shape {
            self.styled_text(text);
        }
        self.sink.close();
    }

    fn styled_text(&mut self, text: &Text) {
        let plain = Text::default();
        if text.font_family != plain.font_family {
            self.text("fontfamily", &text.font_family);
        }
        self.number_unless("pixelsize", text.pixel_size, plain.pixel_size);
        if text.color != plain.color {
            self.text("color", &text.color.to_string());
        }
        let flags = [
            ("wrap", text.wrap),
            ("bold", text.bold),
            ("italic", text.italic),
            ("underline", text.underline),
        ];
        flags
            .into_iter()
            .for_each(|(key, flag)| self.flag_unless(key, flag, false));
        self.flag_unless("strikeout", text.strikeout, false);
        self.flag_unless("kerning", text.kerning, true);
        self.keyword_if("halign", text.horizontal);
        self.keyword_if("valign", text.vertical);
        self.sink.text(&text.text);
    }
}

/// An instance's own properties and the rest of its template's.
fn merged(own: &Properties, template: &Properties) -> Properties {
    let rest = template
        .own()
        .iter()
        .filter(|property| own.own().iter().all(|set| set.name != property.name));
    own.own().iter().chain(rest).cloned().collect()
}
