//! Loads the content of a map's layers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cells::load_cells;
use super::classes::complete_class_values;
use super::images::load_image;
use super::parts::{TemplateFile, load_objects, read_template};
use super::tileset_list::{ListedTileset, first_gid_of_same_file, insert_tileset};
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::{
    FileContext, FileReference, Syntax,
};
use crate::content::formats::level::tiled::document::layer::{LayerDocument, in_layer};
use crate::content::model::map::{Content, DVec2, Gid, Layer, Map, Name, Template};

/// Loads the layers of one map.
pub(crate) struct LayerLoader<'m> {
    /// The map, with its grid and tilesets. A template may add a tileset to it.
    map: &'m mut Map,
    /// The templates with their tiles numbered for this map, by their paths as it spells them.
    templates: FxHashMap<Name, Arc<Template>>,
}

impl<'m> LayerLoader<'m> {
    /// Starts on a map whose own tilesets are loaded.
    pub(crate) fn new(map: &'m mut Map) -> Self {
        let templates = FxHashMap::default();
        Self { map, templates }
    }

    /// Loads a layer, and all layers in it.
    pub(crate) fn load(
        &mut self,
        mut document: LayerDocument,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Layer> {
        let name = document.layer.name.clone();
        let children = std::mem::take(&mut document.children);
        let loaded = self.load_content(document, file);
        let mut layer = loaded.map_err(|error| in_layer(&name, error))?;
        if let Content::Group(group) = &mut layer.content {
            for child in children {
                group
                    .layers
                    .push(file.nested(|file| self.load(child, file))?);
            }
        }
        Ok(layer)
    }

    fn load_content(
        &mut self,
        document: LayerDocument,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Layer> {
        let area = document.area(&self.map.grid);
        let mut layer = document.layer;
        complete_class_values(&mut layer.properties, file);
        match &mut layer.content {
            Content::Tiles(cells) => {
                *cells = load_cells(document.data, area, &self.map.grid, file)?
            }
            Content::Objects(content) => {
                content.objects = load_objects(document.objects, file, |reference, file| {
                    self.template(reference, file)
                })?;
            }
            Content::Image(content) => {
                content.image = load_image(document.image, file)?;
                // Before Tiled 0.15 an image layer had a position and no offset. In XML, Tiled tells by `offsetx`.
                let has_json_offset = file.syntax == Syntax::Json && layer.offset != DVec2::ZERO;
                if !document.states_offset && !has_json_offset {
                    layer.offset = document.position.as_dvec2();
                }
            }
            Content::Group(_) => {}
        }
        Ok(layer)
    }

    fn template(
        &mut self,
        reference: &FileReference,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Arc<Template>> {
        if let Some(known) = self.templates.get(&reference.text) {
            return Ok(known.clone());
        }
        let TemplateFile {
            mut template,
            tileset,
        } = read_template(reference, file)?;
        template.object.gid = match tileset {
            Some(listed) => self.renumber(template.object.gid, listed, file)?,
            None => Gid::EMPTY,
        };
        let template = Arc::new(template);
        self.templates
            .insert(reference.text.clone(), template.clone());
        Ok(template)
    }

    /// The map's number for a template's tile. The tileset is added to the map if that lacks it.
    fn renumber(
        &mut self,
        gid: Gid,
        mut listed: ListedTileset,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Gid> {
        let id = gid.number() - listed.first_gid;
        let first_gid = match first_gid_of_same_file(self.map, &listed.tileset) {
            Some(first_gid) => first_gid,
            None => {
                file.loader.budget.tilesets.spend(1)?;
                listed.first_gid = 0;
                insert_tileset(self.map, listed, file.loader)?
            }
        };
        Ok(gid.with_number(first_gid + id))
    }
}
