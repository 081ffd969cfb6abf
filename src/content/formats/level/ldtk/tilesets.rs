//! The tilesets of a room's map: LDtk's own, one for each IntGrid layer, and one of loose parts of pictures.

use heck::ToSnakeCase;
use rustc_hash::FxHashMap;

use super::document::TilesetDefinition;
use super::int_grid;
use super::room::LdtkRoom;
use crate::base::limits::Limit;
use crate::base::{Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Alignment, Gid, Image, TileData, Tileset};

const TILES: Limit = Limit {
    max: Gid::MAX_NUMBER as u64 / 2,
    what: "tiles in all tilesets",
};

/// The tilesets that a room uses.
pub(super) struct ProjectTilesets {
    /// In order of their first numbers.
    sheets: Vec<Tileset>,
    /// The index of each sheet, by the `uid` of its tileset.
    tileset_indices: FxHashMap<i64, usize>,
    /// The index of each sheet of IntGrid values, by the `uid` of its layer.
    value_indices: FxHashMap<i64, usize>,
    /// What is no tile of a sheet: the pictures of entities and backgrounds. It grows, so its numbers come last.
    parts: Tileset,
    /// The id of each part, by its picture's revision and its rectangle.
    part_ids: FxHashMap<(u64, IVec2, IVec2), u32>,
}

impl ProjectTilesets {
    /// Loads the tilesets that the room's layers have tiles from. One that is not used may well be missing.
    pub(super) fn load(loader: &mut Loader<'_>, room: &LdtkRoom<'_>) -> Result<Self> {
        let mut tilesets = Self {
            sheets: Vec::new(),
            tileset_indices: FxHashMap::default(),
            value_indices: FxHashMap::default(),
            parts: Tileset {
                first_gid: 1,
                name: "pictures".into(),
                tile_size: room.grid.tile_size,
                alignment: Alignment::TopLeft,
                ..Tileset::default()
            },
            part_ids: FxHashMap::default(),
        };
        for level in room.levels() {
            for layer in level.layers().iter().filter(|layer| layer.has_tiles()) {
                let part = format!("layer '{}'", layer.identifier);
                let added = tilesets.add_tileset(loader, room, layer.tileset_uid);
                added.map_err(|error| level.locate_part(error, &part))?;
            }
        }
        for definition in &room.project.document.defs.layers {
            if let Some(sheet) = int_grid::tileset(loader, definition, room.grid.tile_size)? {
                let index = tilesets.add_sheet(loader, sheet)?;
                tilesets.value_indices.insert(definition.uid, index);
            }
        }
        Ok(tilesets)
    }

    /// The sheet of one of LDtk's tilesets; none if it has no picture.
    pub(super) fn sheet(&self, tileset_uid: i64) -> Option<&Tileset> {
        Some(&self.sheets[*self.tileset_indices.get(&tileset_uid)?])
    }

    /// The sheet of an IntGrid layer's values.
    pub(super) fn values(&self, layer_uid: i64) -> Option<&Tileset> {
        Some(&self.sheets[*self.value_indices.get(&layer_uid)?])
    }

    /// The number of a tile that shows `area` of `image`.
    pub(super) fn part(
        &mut self,
        loader: &mut Loader<'_>,
        image: &Image,
        area: PixelRect,
    ) -> Result<Gid> {
        let key = (image.picture.revision(), area.min(), area.size());
        let next_id = self.part_ids.len() as u32;
        let id = *self.part_ids.entry(key).or_insert(next_id);
        if id == next_id {
            loader.budget.tile_entries.spend(1)?;
            let data = TileData {
                image: Some(image.clone()),
                part: Some(area),
                ..TileData::default()
            };
            self.parts.tiles.insert(id, data);
        }
        Ok(Gid(self.parts.first_gid + id))
    }

    pub(super) fn finish(mut self) -> Vec<Tileset> {
        if !self.parts.tiles.is_empty() {
            self.sheets.push(self.parts);
        }
        self.sheets
    }

    fn add_tileset(
        &mut self,
        loader: &mut Loader<'_>,
        room: &LdtkRoom<'_>,
        uid: Option<i64>,
    ) -> Result<()> {
        let Some(uid) = uid else {
            return Err(Diagnostic::error("it has tiles, but no tileset"));
        };
        if self.tileset_indices.contains_key(&uid) {
            return Ok(());
        }
        let definition = find_definition(room, uid)?;
        let Some(image) = picture(loader, room, definition)? else {
            let name = &definition.identifier;
            let message =
                format!("tileset '{name}' has no picture file, so its tiles are left out");
            loader.report(Diagnostic::warning(message).in_file(&room.project.path));
            return Ok(());
        };
        let tile_size = IVec2::splat(definition.tile_grid_size);
        let mut sheet = Tileset::sheet(&definition.identifier, image, tile_size);
        sheet.margin = definition.padding;
        sheet.spacing = definition.spacing;
        sheet.alignment = Alignment::TopLeft;
        add_tags(loader, &mut sheet, definition)?;
        let index = self.add_sheet(loader, sheet)?;
        self.tileset_indices.insert(uid, index);
        Ok(())
    }

    fn add_sheet(&mut self, loader: &mut Loader<'_>, mut sheet: Tileset) -> Result<usize> {
        loader.budget.tilesets.spend(1)?;
        sheet.first_gid = self.parts.first_gid;
        let end = u64::from(sheet.first_gid) + u64::from(sheet.id_count().max(1));
        TILES.check(end)?;
        self.parts.first_gid = end as u32;
        self.sheets.push(sheet);
        Ok(self.sheets.len() - 1)
    }
}

pub(super) fn find_definition<'a>(room: &LdtkRoom<'a>, uid: i64) -> Result<&'a TilesetDefinition> {
    let mut definitions = room.project.document.defs.tilesets.iter();
    let found = definitions.find(|definition| definition.uid == uid);
    found.ok_or_else(|| Diagnostic::error(format!("the project has no tileset with the uid {uid}")))
}

/// A tileset's picture. The editor's own icons have none that a game may use.
pub(super) fn picture(
    loader: &mut Loader<'_>,
    room: &LdtkRoom<'_>,
    definition: &TilesetDefinition,
) -> Result<Option<Image>> {
    let Some(reference) = &definition.rel_path else {
        return Ok(None);
    };
    let path = loader.locate(&room.project.path, reference)?;
    let claimed_size = ivec2(definition.px_wid, definition.px_hei);
    Ok(Some(loader.image(path, None, claimed_size)))
}

/// The number of the tile whose top left corner is at `corner` of the sheet, if there is a whole tile there.
pub(super) fn tile_at(sheet: &Tileset, corner: IVec2) -> Option<Gid> {
    let stride = sheet.tile_size + sheet.spacing;
    let from_first = corner - sheet.margin;
    let cell = from_first.div_euclid(stride);
    let cells = PixelRect::at(IVec2::ZERO, sheet.sheet_size());
    if from_first % stride != IVec2::ZERO || !cells.contains(cell) {
        return None;
    }
    Some(Gid(sheet.first_gid + (cell.y * cells.w + cell.x) as u32))
}

/// Each tag becomes a property of its tiles that is true.
fn add_tags(
    loader: &mut Loader<'_>,
    sheet: &mut Tileset,
    definition: &TilesetDefinition,
) -> Result<()> {
    // LDtk counts a part of a tile at the right edge as a column, and a map does not.
    let stride = definition.tile_grid_size + definition.spacing;
    let width = definition.px_wid - 2 * definition.padding;
    let stated_columns = ((width + stride - 1) / stride).max(1) as u32;
    let size = sheet.sheet_size().as_uvec2();
    for tag in &definition.enum_tags {
        let name = tag.enum_value_id.to_snake_case();
        for id in &tag.tile_ids {
            let column = id % stated_columns;
            let row = id / stated_columns;
            if column < size.x && row < size.y {
                loader.budget.tile_entries.spend(1)?;
                let data = sheet.tiles.entry(row * size.x + column).or_default();
                data.properties.set(&name, true);
                PROPERTIES.check(data.properties.own().len() as u64)?;
            }
        }
    }
    Ok(())
}
