//! Objects, their shapes, and what an instance takes from its template.

use std::sync::Arc;

use super::attribute::Attribute;
use super::context::{FileContext, FileReference, SetAttribute};
use crate::base::{Color, Result, limits};
use crate::content::model::map::{DVec2, MapObject, Shape, Template, Text};

/// The largest font size, in pixels.
const MAX_FONT_SIZE: i32 = 4096;

/// Which fields an object states itself, of those whose default can also be stated.
#[derive(Default)]
struct StatedFields {
    class: bool,
    rotation: bool,
    opacity: bool,
    visible: bool,
    shape: bool,
}

/// An object with only what it states itself.
#[derive(Default)]
pub(crate) struct ObjectDocument {
    /// The object so far.
    pub object: MapObject,
    template: Option<FileReference>,
    stated: StatedFields,
}

impl ObjectDocument {
    /// Gives it a shape other than the rectangle.
    pub(crate) fn set_shape(&mut self, shape: Shape) {
        self.object.shape = shape;
        self.stated.shape = true;
    }
}

impl SetAttribute for ObjectDocument {
    #[inline]
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        let Attribute { key, value } = attribute;
        if value.is_empty() {
            return Ok(());
        }
        let object = &mut self.object;
        match key {
            "id" => object.id = attribute.unsigned().unwrap_or(0),
            "name" => object.name = value.into(),
            "x" => object.position.x = attribute.pixels()?,
            "y" => object.position.y = attribute.pixels()?,
            "width" => object.size.x = attribute.pixels()?,
            "height" => object.size.y = attribute.pixels()?,
            "gid" => {
                let gid = attribute.gid()?;
                if !gid.is_empty() {
                    object.gid = gid;
                }
            }
            "template" => self.template = Some(file.reference(value)),
            // Tiled 1.9 writes `class`, and all other versions `type`.
            "type" if self.stated.class => {}
            "type" => object.class = value.into(),
            "class" => {
                object.class = value.into();
                self.stated.class = true;
            }
            "rotation" => {
                object.rotation = attribute.pixels()?;
                self.stated.rotation = true;
            }
            "opacity" => {
                object.opacity = attribute.opacity()? as f32;
                self.stated.opacity = true;
            }
            "visible" => {
                object.visible = attribute.flag_or(true)?;
                self.stated.visible = true;
            }
            _ => file.note_unsupported(format_args!("'{key:.40}' of an object")),
        }
        Ok(())
    }

    #[inline]
    fn try_set_number(&mut self, key: &str, number: f64) -> bool {
        // `set` words the error.
        if number.abs() > limits::COORDINATE.max as f64 {
            return false;
        }
        let object = &mut self.object;
        match key {
            "id" => object.id = number as u32,
            "x" => object.position.x = number,
            "y" => object.position.y = number,
            "width" => object.size.x = number,
            "height" => object.size.y = number,
            "rotation" => {
                object.rotation = number;
                self.stated.rotation = true;
            }
            _ => return false,
        }
        true
    }
}

impl SetAttribute for Text {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "fontfamily" => self.font_family = attribute.value.into(),
            "pixelsize" => self.pixel_size = attribute.int()?.clamp(1, MAX_FONT_SIZE),
            "color" => self.color = attribute.color().unwrap_or(Color::BLACK),
            "wrap" => self.wrap = attribute.flag_or(false)?,
            "bold" => self.bold = attribute.flag_or(false)?,
            "italic" => self.italic = attribute.flag_or(false)?,
            "underline" => self.underline = attribute.flag_or(false)?,
            "strikeout" => self.strikeout = attribute.flag_or(false)?,
            "kerning" => self.kerning = attribute.flag_or(true)?,
            "halign" => self.horizontal = file.keyword_or_default(attribute),
            "valign" => self.vertical = file.keyword_or_default(attribute),
            key => file.note_unsupported(format_args!("'{key:.40}' of a text")),
        }
        Ok(())
    }
}

/// The shape that has no more to it than its name: an empty element in XML, and a key that is `true` in JSON.
pub(crate) fn plain_shape(name: &str) -> Option<Shape> {
    match name {
        "ellipse" => Some(Shape::Ellipse),
        "capsule" => Some(Shape::Capsule),
        "point" => Some(Shape::Point),
        _ => None,
    }
}

/// An object that names a template.
pub(crate) struct TemplateInstance {
    /// Its index among [`ObjectList::objects`].
    pub index: usize,
    /// The template's file.
    pub template: FileReference,
    stated: StatedFields,
}

impl TemplateInstance {
    /// Gives `object` all that it does not state itself. Properties are not copied: they are inherited later.
    pub(crate) fn fill_in(&self, object: &mut MapObject, template: Arc<Template>) {
        let original = &template.object;
        if object.name.is_empty() {
            object.name = original.name.clone();
        }
        if object.class.is_empty() {
            object.class = original.class.clone();
        }
        if object.gid.is_empty() {
            object.gid = original.gid;
        }
        if object.size.min_element() <= 0.0 && original.size != DVec2::ZERO {
            object.size = original.size;
        }
        if !self.stated.rotation {
            object.rotation = original.rotation;
        }
        if !self.stated.opacity {
            object.opacity = original.opacity;
        }
        if !self.stated.visible {
            object.visible = original.visible;
        }
        if !self.stated.shape {
            object.shape = original.shape.clone();
        }
        object.template = Some(template);
    }
}

/// The objects of a layer, or the collision shapes of a tile.
///
/// A map may have a great many, so they are stored in their final form at once.
#[derive(Default)]
pub(crate) struct ObjectList {
    /// All of them, in file order.
    pub objects: Vec<MapObject>,
    /// Those that still lack what their template says.
    pub instances: Vec<TemplateInstance>,
}

impl ObjectList {
    /// Adds an object, unless that passes the limit.
    #[inline]
    pub(crate) fn push(
        &mut self,
        document: ObjectDocument,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        file.loader.budget.objects.spend(1)?;
        if let Some(template) = document.template {
            self.instances.push(TemplateInstance {
                index: self.objects.len(),
                template,
                stated: document.stated,
            });
        }
        self.objects.push(document.object);
        Ok(())
    }
}
