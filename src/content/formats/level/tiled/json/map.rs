//! Maps and templates in JSON.

use serde::de::MapAccess;

use super::extras::read_extra;
use super::layers::read_layers;
use super::objects::JsonMapObject;
use super::properties::JsonProperties;
use super::reader::{JsonMember, JsonObject, WantedShape};
use super::root::read_checked;
use super::source::JsonSource;
use super::tilesets::JsonTileset;
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::{FileContext, TiledFileKind};
use crate::content::formats::level::tiled::document::map::{MapDocument, TemplateDocument};

/// Reads a map's file.
pub(crate) fn read_map(
    source: &JsonSource<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<MapDocument> {
    read_checked::<JsonMap<'_>>(source, TiledFileKind::Map, file)
}

/// Reads a template's file.
pub(crate) fn read_template(
    source: &JsonSource<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<TemplateDocument> {
    read_checked::<JsonTemplate>(source, TiledFileKind::Template, file)
}

#[derive(Default)]
struct JsonMap<'a> {
    document: MapDocument,
    properties: JsonProperties<'a>,
}

impl<'a> JsonObject<'a> for JsonMap<'a> {
    type Output = MapDocument;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        let document = &mut self.document;
        match member.key {
            "layers" => read_layers(member, WantedShape::List, &mut document.layers, file),
            "tilesets" => member.list::<JsonTileset<'a>>(file, &mut |tileset, file| {
                document.push_tileset(tileset, file)
            }),
            "properties" | "propertytypes" => self.properties.read_member(member, file),
            "editorsettings" => read_extra(member, &mut document.map.extras.children, file),
            _ => member.set_on(document, file),
        }
    }

    fn finish(mut self, file: &mut FileContext<'_, '_>) -> Result<MapDocument> {
        self.document.check_grid()?;
        self.properties
            .store(&mut self.document.map.properties, file)?;
        Ok(self.document)
    }
}

#[derive(Default)]
struct JsonTemplate(TemplateDocument);

impl<'a> JsonObject<'a> for JsonTemplate {
    type Output = TemplateDocument;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "tileset" => self.0.tileset = member.object::<JsonTileset<'a>>(file)?,
            "object" => {
                if let Some(object) = member.object::<JsonMapObject<'a>>(file)? {
                    self.0.objects.push(object, file)?;
                }
            }
            // A template has no attributes that matter, so only lists and objects are noted.
            _ => {
                member.text(file)?;
            }
        }
        Ok(())
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<TemplateDocument> {
        Ok(self.0)
    }
}
