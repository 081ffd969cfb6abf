//! Objects, and the templates that they are copies of.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Reader, TiledCache, keyword, read_file};
use crate::base::{Color, Diagnostic, Result, Severity};
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::tiled::source::Attribute;
use crate::content::model::map::{
    DVec2, Gid, MapObject, Name, Properties, Shape, Template, Text, Tileset, dvec2,
};

/// A template as its file has it.
#[derive(Clone, Default)]
pub struct TemplateFile {
    object: MapObject,
    /// The tileset of the object's tile, with its first number in the template.
    tileset: Option<(u32, Arc<Tileset>)>,
}

impl Reader<'_, '_> {
    /// Reads an object. Only one that is `placed` in a map brings its template's tileset along.
    pub(super) fn object(&mut self, placed: bool) -> Result<MapObject> {
        self.loader.budget.objects.spend(1)?;
        let mut object = match self.source.tag().get("template").value {
            "" => MapObject::default(),
            reference => self.instance(&Name::from(reference), placed)?,
        };
        let (mut size, mut has_class) = (DVec2::ZERO, false);
        for attribute in self
            .source
            .tag()
            .attributes()
            .filter(|attribute| !attribute.value.is_empty())
        {
            match attribute.key {
                "id" => object.id = attribute.unsigned().unwrap_or(0),
                "x" => object.position.x = attribute.pixels()?,
                "y" => object.position.y = attribute.pixels()?,
                "width" => size.x = attribute.pixels()?,
                "height" => size.y = attribute.pixels()?,
                "name" => object.name = attribute.value.into(),
                "class" => (object.class, has_class) = (attribute.value.into(), true),
                "type" if !has_class => object.class = attribute.value.into(),
                "rotation" => object.rotation = attribute.pixels()?,
                "opacity" => object.opacity = attribute.opacity()? as f32,
                "visible" => object.visible = attribute.flag_or(true)?,
                "gid" => {
                    object.gid = Some(attribute.gid()?)
                        .filter(|gid| !gid.is_empty())
                        .unwrap_or(object.gid)
                }
                "type" | "template" => {}
                key => self
                    .loader
                    .note_unsupported(self.path, format_args!("'{key:.40}' of an object")),
            }
        }
        if size.min_element() > 0.0 || object.size == DVec2::ZERO {
            object.size = size;
        }
        while self.source.next_child()? {
            object.shape = match self.source.tag().name() {
                "properties" => {
                    self.properties(&mut object.properties)?;
                    continue;
                }
                "text" => Shape::Text(Box::new(self.text()?)),
                "polygon" => Shape::Polygon(self.points()?),
                "polyline" => Shape::Polyline(self.points()?),
                "ellipse" => self.source.skip().map(|()| Shape::Ellipse)?,
                "capsule" => self.source.skip().map(|()| Shape::Capsule)?,
                "point" => self.source.skip().map(|()| Shape::Point)?,
                _ => {
                    self.skip_unknown()?;
                    continue;
                }
            };
        }
        Ok(object)
    }

    fn points(&mut self) -> Result<Box<[DVec2]>> {
        self.note_other_attributes(&["points"]);
        let mut points = Vec::new();
        for pair in self
            .source
            .tag()
            .get("points")
            .value
            .split_ascii_whitespace()
        {
            self.loader.budget.details.spend(1)?;
            let part = |value| Attribute {
                key: "points",
                value,
            };
            let (x, y) = pair
                .split_once(',')
                .ok_or_else(|| part(pair).must_be("pairs such as '0,16'"))?;
            points.push(dvec2(part(x).pixels()?, part(y).pixels()?));
        }
        self.source.skip()?;
        Ok(points.into())
    }

    fn text(&mut self) -> Result<Text> {
        let mut text = Text::default();
        for attribute in self.source.tag().attributes() {
            match attribute.key {
                "fontfamily" => text.font_family = attribute.value.into(),
                "pixelsize" => text.pixel_size = attribute.int()?.clamp(1, 4096),
                "color" => text.color = attribute.color().unwrap_or(Color::BLACK),
                "wrap" => text.wrap = attribute.flag_or(false)?,
                "bold" => text.bold = attribute.flag_or(false)?,
                "italic" => text.italic = attribute.flag_or(false)?,
                "underline" => text.underline = attribute.flag_or(false)?,
                "strikeout" => text.strikeout = attribute.flag_or(false)?,
                "kerning" => text.kerning = attribute.flag_or(true)?,
                "halign" => text.horizontal = keyword(self.loader, self.path, attribute),
                "valign" => text.vertical = keyword(self.loader, self.path, attribute),
                key => self
                    .loader
                    .note_unsupported(self.path, format_args!("'{key:.40}' of a text")),
            }
        }
        Ok(Text {
            text: self.source.text()?,
            ..text
        })
    }

    /// A fresh copy of a template's object.
    fn instance(&mut self, reference: &Name, placed: bool) -> Result<MapObject> {
        let template = match self.templates.get(reference) {
            Some(template) if placed => template.clone(),
            _ => self.template(reference, placed)?,
        };
        let original = &template.object;
        // Copies take memory that the file's size does not show.
        let copied = match &original.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
            Shape::Text(text) => text.text.len() + text.font_family.len(),
            _ => 0,
        };
        self.loader
            .budget
            .details
            .spend(((copied + original.name.len() + original.class.len()) / 64) as u64)?;
        let (id, position, properties) = (0, DVec2::ZERO, Properties::default());
        Ok(MapObject {
            id,
            position,
            properties,
            template: Some(template.clone()),
            ..original.clone()
        })
    }

    /// Reads a template, and renumbers its tile for this map.
    fn template(&mut self, reference: &Name, placed: bool) -> Result<Arc<Template>> {
        self.loader.budget.details.spend(8)?;
        let path = self.loader.locate(self.path, reference)?;
        let TemplateFile {
            mut object,
            tileset,
        } = template_file(self.loader, &path);
        object.gid = match tileset.filter(|_| placed) {
            Some((own_first_gid, tileset)) => {
                let is_same =
                    |listed: &&Tileset| listed.source.is_some() && listed.source == tileset.source;
                let first_gid = match self.map.tilesets.iter().find(is_same) {
                    Some(listed) => listed.first_gid,
                    None => self.add_tileset(0, tileset)?,
                };
                object
                    .gid
                    .with_number(object.gid.number() - own_first_gid + first_gid)
            }
            None => Gid::EMPTY,
        };
        let template = Arc::new(Template { path, object });
        if placed {
            self.templates.insert(reference.clone(), template.clone());
        }
        Ok(template)
    }

    fn template_body(mut self) -> Result<TemplateFile> {
        let (mut object, mut tileset) = (None, None);
        while self.source.next_child()? {
            match self.source.tag().name() {
                "object" => object = Some(self.object(false)?),
                "tileset" => tileset = Some(self.listed_tileset()?),
                _ => self.skip_unknown()?,
            }
        }
        let object = object.ok_or_else(|| Diagnostic::error("the template has no object"))?;
        let tileset = tileset.map(|(first_gid, tileset)| (first_gid.max(1), tileset));
        Ok(TemplateFile {
            tileset: tileset.filter(|(first_gid, _)| object.gid.number() >= *first_gid),
            object,
        })
    }
}

/// The template in a file. One that cannot be read is a problem, and an empty object.
fn template_file(loader: &mut Loader<'_>, path: &Path) -> TemplateFile {
    if let Some(known) = loader.cache::<TiledCache>().templates.get(path) {
        return known.clone();
    }
    let read = read_file(loader, path, "template", |reader| reader.template_body());
    // Tiled draws a map whose templates are gone, and published maps often lack those of their collision shapes.
    let severity = if loader.files.is_file(path) {
        Severity::Error
    } else {
        Severity::Warning
    };
    let template = read
        .map_err(|error| loader.report(Diagnostic { severity, ..error }))
        .unwrap_or_default();
    loader
        .cache::<TiledCache>()
        .templates
        .insert(PathBuf::from(path), template.clone());
    template
}
