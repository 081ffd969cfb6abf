//! Loads tilesets and templates. They share a file because each can name the other: a template's object may be a
//! tile, and a tile's collision shapes may be instances of templates.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::classes::{complete_class_values, complete_class_values_in_extras};
use super::file::{Parsers, read_file};
use super::images::load_image;
use super::tiles::load_tile;
use super::tileset_list::ListedTileset;
use crate::base::{Diagnostic, IVec2, Result, Severity, ivec2, limits};
use crate::content::formats::level::budget::check_tile_size;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::paths::stem;
use crate::content::formats::level::tiled::document::context::{
    FileContext, FileReference, TiledFileKind,
};
use crate::content::formats::level::tiled::document::map::TemplateDocument;
use crate::content::formats::level::tiled::document::object::ObjectList;
use crate::content::formats::level::tiled::document::tileset::TilesetDocument;
use crate::content::formats::level::tiled::{json, xml};
use crate::content::model::map::{Gid, MapObject, Shape, Template, Tileset};

const TILESET_PARSERS: Parsers<TilesetDocument> = Parsers {
    kind: TiledFileKind::Tileset,
    xml: Some(xml::read_tileset),
    json: json::read_tileset,
};
const TEMPLATE_PARSERS: Parsers<TemplateDocument> = Parsers {
    kind: TiledFileKind::Template,
    xml: Some(xml::read_template),
    json: json::read_template,
};

/// The tile size that Tiled gives a tileset that it cannot read.
const MISSING_TILE_SIZE: IVec2 = IVec2::splat(32);
/// About how much memory one property or point takes.
const DETAIL_BYTES: usize = 64;
/// A [`Template`] counts as this many properties or points.
const DETAILS_PER_TEMPLATE: usize = 8;

/// Files that many maps or objects may name. Each is read once.
#[derive(Default)]
struct TiledCache {
    tilesets: FxHashMap<PathBuf, Arc<Tileset>>,
    templates: FxHashMap<PathBuf, TemplateFile>,
}

/// The tileset in a file. If it cannot be read, that is reported, and a tileset of placeholders is given.
pub(crate) fn read_tileset(loader: &mut Loader<'_>, path: &Path) -> Arc<Tileset> {
    if let Some(known) = loader.cache::<TiledCache>().tilesets.get(path) {
        return known.clone();
    }
    let result = read_file(loader, path, &TILESET_PARSERS, |document, file| {
        load_tileset(document, IVec2::ZERO, file)
    });
    let mut tileset = match result {
        Ok(tileset) => tileset,
        Err(error) => {
            loader.report(error);
            Tileset {
                name: stem(path).into(),
                missing: true,
                tile_size: MISSING_TILE_SIZE,
                ..Tileset::default()
            }
        }
    };
    tileset.source = Some(path.to_owned());
    let tileset = Arc::new(tileset);
    let cache = loader.cache::<TiledCache>();
    cache.tilesets.insert(path.to_owned(), tileset.clone());
    tileset
}

/// Loads a tileset that a map or template holds or names. `map_tile_size` is zero for a template.
pub(crate) fn load_listed_tileset(
    document: TilesetDocument,
    map_tile_size: IVec2,
    file: &mut FileContext<'_, '_>,
) -> Result<ListedTileset> {
    let first_gid = document.first_gid;
    if document.source.text.is_empty() {
        let tileset = Arc::new(load_tileset(document, map_tile_size, file)?);
        return Ok(ListedTileset { first_gid, tileset });
    }
    let path = file.locate(&document.source)?;
    let mut tileset = read_tileset(file.loader, &path);
    if tileset.missing && map_tile_size != IVec2::ZERO {
        Arc::make_mut(&mut tileset).tile_size = map_tile_size;
    }
    Ok(ListedTileset { first_gid, tileset })
}

fn load_tileset(
    document: TilesetDocument,
    map_tile_size: IVec2,
    file: &mut FileContext<'_, '_>,
) -> Result<Tileset> {
    file.offset = document.offset;
    // The tiles are counted again for each map that lists them.
    file.loader
        .budget
        .tile_entries
        .refund(document.tiles.len() as u64);
    let mut tileset = document.tileset;
    tileset.tile_offset = document.tile_offset.0;
    tileset.tile_size = ivec2(
        document.tile_width.unwrap_or(map_tile_size.x),
        document.tile_height.unwrap_or(map_tile_size.y),
    );
    limits::TILE_SIDE.check(tileset.tile_size.max_element() as u64)?;
    complete_class_values(&mut tileset.properties, file);
    complete_class_values_in_extras(&mut tileset.extras, file);

    tileset.image = load_image(document.image, file)?;
    let is_sheet = tileset.image.is_some();
    if is_sheet {
        check_tile_size(tileset.tile_size)?;
    }
    // A sheet's columns follow from its picture. A collection's are how the editor lays it out, and are kept.
    if is_sheet || tileset.extras.attribute("columns") == Some("0") {
        tileset
            .extras
            .attributes
            .retain(|(key, _)| key != "columns");
    }

    for mut document in document.tiles {
        let tile = tileset.tiles.entry(document.id).or_default();
        let shapes = std::mem::take(&mut document.collision.shapes);
        load_tile(document, tile, file)?;
        tile.shapes
            .extend(load_objects(shapes, file, read_template_without_tile)?);
    }
    Ok(tileset)
}

/// A template as its file has it.
#[derive(Clone, Default)]
pub(crate) struct TemplateFile {
    /// The template, with its tile numbered as in that file.
    pub template: Template,
    /// The tileset of that tile.
    pub tileset: Option<ListedTileset>,
}

/// The template that a file names. If it cannot be read, that is reported, and its object is empty.
pub(crate) fn read_template(
    reference: &FileReference,
    file: &mut FileContext<'_, '_>,
) -> Result<TemplateFile> {
    file.count_details(DETAILS_PER_TEMPLATE)?;
    let path = file.locate(reference)?;
    let loader = &mut *file.loader;
    if let Some(known) = loader.cache::<TiledCache>().templates.get(&path) {
        return Ok(known.clone());
    }
    let template = match read_file(loader, &path, &TEMPLATE_PARSERS, load_template) {
        Ok(template) => template,
        Err(mut error) => {
            // Tiled draws a map whose templates are gone, and published maps often lack some.
            if !loader.files.is_file(&path) {
                error.severity = Severity::Warning;
            }
            loader.report(error);
            let mut empty = TemplateFile::default();
            empty.template.path = path.clone();
            empty
        }
    };
    let cache = loader.cache::<TiledCache>();
    cache.templates.insert(path, template.clone());
    Ok(template)
}

/// For an instance that is not in a map, where no tile number has a meaning.
fn read_template_without_tile(
    reference: &FileReference,
    file: &mut FileContext<'_, '_>,
) -> Result<Arc<Template>> {
    let mut template = read_template(reference, file)?.template;
    template.object.gid = Gid::EMPTY;
    Ok(Arc::new(template))
}

fn load_template(
    document: TemplateDocument,
    file: &mut FileContext<'_, '_>,
) -> Result<TemplateFile> {
    let tileset = match document.tileset {
        Some(tileset) => Some(load_listed_tileset(tileset, IVec2::ZERO, file)?),
        None => None,
    };
    let mut objects = load_objects(document.objects, file, read_template_without_tile)?;
    let Some(object) = objects.pop() else {
        return Err(Diagnostic::error("the template has no object"));
    };
    let tileset = tileset.and_then(|mut listed| {
        listed.first_gid = listed.first_gid.max(1);
        let holds_the_tile = object.gid.number() >= listed.first_gid;
        holds_the_tile.then_some(listed)
    });
    let path = file.path.to_owned();
    Ok(TemplateFile {
        template: Template { path, object },
        tileset,
    })
}

/// Finishes a list of objects. `find_template` gives the template that an instance names.
pub(crate) fn load_objects(
    list: ObjectList,
    file: &mut FileContext<'_, '_>,
    mut find_template: impl FnMut(&FileReference, &mut FileContext<'_, '_>) -> Result<Arc<Template>>,
) -> Result<Vec<MapObject>> {
    let mut objects = list.objects;
    for instance in list.instances {
        file.go_to(&instance.template);
        let template = find_template(&instance.template, file)?;
        // Copies take memory that the file's size does not show.
        file.count_details(copied_bytes(&template.object) / DETAIL_BYTES)?;
        instance.fill_in(&mut objects[instance.index], template);
    }
    for object in &mut objects {
        complete_class_values(&mut object.properties, file);
    }
    Ok(objects)
}

fn copied_bytes(object: &MapObject) -> usize {
    let shape_bytes = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
        Shape::Text(text) => text.text.len() + text.font_family.len(),
        _ => 0,
    };
    shape_bytes + object.name.len() + object.class.len()
}
