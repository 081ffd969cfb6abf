//! The parts of LDtk's JSON that the game uses. What some version since 0.8 lacks has a default.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::base::limits::Limit;
use crate::base::{IVec2, Rect, Result, limits};
use crate::content::formats::level::budget::check_tile_size;
use crate::content::formats::text::to_serde;
use crate::content::model::map::DVec2;

/// The first version that has all that is needed.
const OLDEST_VERSION: [u32; 2] = [0, 8];
/// A name is copied to every layer, tile or level that uses it.
const NAME_BYTES: Limit = Limit {
    max: 1024,
    what: "bytes in a name or a path",
};

/// A `.ldtk` file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ProjectDocument {
    #[serde(rename = "jsonVersion", deserialize_with = "known_version")]
    _version: (),
    #[serde(deserialize_with = "cell_size")]
    pub default_grid_size: i32,
    pub defs: Definitions,
    pub world_layout: Option<WorldLayout>,
    /// Empty in a project of several worlds.
    #[serde(default)]
    pub levels: Vec<LevelDocument>,
    #[serde(default)]
    pub worlds: Vec<WorldEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct WorldEntry {
    #[serde(deserialize_with = "name")]
    pub identifier: String,
    pub world_layout: Option<WorldLayout>,
    pub levels: Vec<LevelDocument>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum WorldLayout {
    Free,
    GridVania,
    LinearHorizontal,
    LinearVertical,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    /// Front to back.
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<TilesetDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub uid: i64,
    #[serde(deserialize_with = "name")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: LayerType,
    #[serde(deserialize_with = "cell_size")]
    pub grid_size: i32,
    #[serde(default)]
    pub int_grid_values: Vec<ValueDefinition>,
    #[serde(default)]
    pub parallax_factor_x: f64,
    #[serde(default)]
    pub parallax_factor_y: f64,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
pub(super) enum LayerType {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

/// One of the numbers that an IntGrid layer can hold.
#[derive(Deserialize)]
pub(super) struct ValueDefinition {
    /// Old versions count the values in order, from 1.
    pub value: Option<u32>,
    pub identifier: Option<String>,
    pub color: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TilesetDefinition {
    pub uid: i64,
    #[serde(deserialize_with = "name")]
    pub identifier: String,
    /// None for the editor's own icons.
    #[serde(default, deserialize_with = "optional_name")]
    pub rel_path: Option<String>,
    #[serde(deserialize_with = "length")]
    pub px_wid: i32,
    #[serde(deserialize_with = "length")]
    pub px_hei: i32,
    #[serde(deserialize_with = "cell_size")]
    pub tile_grid_size: i32,
    #[serde(default, deserialize_with = "length")]
    pub spacing: i32,
    #[serde(default, deserialize_with = "length")]
    pub padding: i32,
    #[serde(default)]
    pub enum_tags: Vec<EnumTag>,
}

/// A word that some tiles are marked with.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    #[serde(deserialize_with = "name")]
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

/// A level in a project, or a whole `.ldtkl` file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LevelDocument {
    #[serde(deserialize_with = "name")]
    pub identifier: String,
    #[serde(default, deserialize_with = "coordinate")]
    pub world_x: i32,
    #[serde(default, deserialize_with = "coordinate")]
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
    #[serde(deserialize_with = "length")]
    pub px_wid: i32,
    #[serde(deserialize_with = "length")]
    pub px_hei: i32,
    #[serde(default, rename = "__bgColor")]
    pub background_color: String,
    pub bg_rel_path: Option<String>,
    /// How the picture is fitted, such as `Cover` or `Repeat`.
    pub bg_pos: Option<String>,
    #[serde(default)]
    pub bg_pivot_x: f64,
    #[serde(default)]
    pub bg_pivot_y: f64,
    #[serde(rename = "__bgPos")]
    pub background_placement: Option<BackgroundPlacement>,
    pub external_rel_path: Option<String>,
    #[serde(default, rename = "fieldInstances")]
    pub fields: Vec<FieldInstance>,
    /// Front to back. None if the level is in a file of its own.
    pub layer_instances: Option<Vec<LayerInstance>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackgroundPlacement {
    pub top_left_px: [f64; 2],
    pub scale: [f64; 2],
    pub crop_rect: [f64; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    pub layer_def_uid: i64,
    #[serde(rename = "__cWid", deserialize_with = "length")]
    pub columns: i32,
    #[serde(rename = "__cHei", deserialize_with = "length")]
    pub rows: i32,
    #[serde(rename = "__gridSize", deserialize_with = "cell_size")]
    pub grid_size: i32,
    #[serde(rename = "__opacity", default = "opaque")]
    pub opacity: f32,
    #[serde(rename = "__pxTotalOffsetX", default, deserialize_with = "coordinate")]
    pub offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY", default, deserialize_with = "coordinate")]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset_uid: Option<i64>,
    pub visible: Option<bool>,
    #[serde(default)]
    pub int_grid_csv: Vec<u32>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<TileInstance>,
    #[serde(default)]
    pub grid_tiles: Vec<TileInstance>,
    #[serde(default, rename = "entityInstances")]
    pub entities: Vec<EntityInstance>,
}

impl LayerInstance {
    /// Its tiles, back to front.
    pub(super) fn tiles(&self) -> impl Iterator<Item = &TileInstance> {
        self.auto_layer_tiles.iter().chain(&self.grid_tiles)
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.tiles().next().is_some()
    }

    pub(super) fn offset(&self) -> IVec2 {
        IVec2::new(self.offset_x, self.offset_y)
    }
}

#[derive(Deserialize)]
pub(super) struct TileInstance {
    /// Its top left corner in the layer.
    #[serde(deserialize_with = "point")]
    pub px: IVec2,
    /// Its top left corner in the tileset's picture.
    #[serde(deserialize_with = "point")]
    pub src: IVec2,
    /// Bit 0 mirrors left to right, and bit 1 top to bottom.
    #[serde(rename = "f", default)]
    pub flips: u8,
    #[serde(rename = "a", default = "opaque")]
    pub alpha: f32,
}

#[derive(Deserialize)]
pub(super) struct EntityInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    /// Its lasting id; empty before version 1.0.
    #[serde(default)]
    pub iid: String,
    /// Where its pivot is in the layer.
    #[serde(deserialize_with = "point")]
    pub px: IVec2,
    #[serde(rename = "__pivot", default)]
    pivot: [f64; 2],
    #[serde(deserialize_with = "length")]
    pub width: i32,
    #[serde(deserialize_with = "length")]
    pub height: i32,
    #[serde(rename = "__tile")]
    pub tile: Option<EntityTile>,
    #[serde(default, rename = "fieldInstances")]
    pub fields: Vec<FieldInstance>,
}

impl EntityInstance {
    /// The text of its `name` field.
    pub(super) fn name(&self) -> Option<String> {
        let is_name = |field: &&FieldInstance| field.identifier.eq_ignore_ascii_case("name");
        let field = self.fields.iter().find(is_name)?;
        serde_json::from_str(field.value.as_ref()?.get()).ok()
    }

    /// The point of its box that [`Self::px`] marks, as a share of the box.
    pub(super) fn pivot(&self) -> DVec2 {
        DVec2::from(self.pivot).clamp(DVec2::ZERO, DVec2::ONE)
    }

    /// Its box in its layer.
    pub(super) fn area(&self) -> Rect {
        let size = IVec2::new(self.width, self.height).as_dvec2();
        let corner = self.px.as_dvec2() - self.pivot() * size;
        Rect::at(corner.as_vec2(), size.as_vec2())
    }
}

/// The part of a tileset's picture that an entity shows.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EntityTile {
    pub tileset_uid: i64,
    #[serde(default)]
    pub x: u16,
    #[serde(default)]
    pub y: u16,
    #[serde(default)]
    pub w: u16,
    #[serde(default)]
    pub h: u16,
    /// The same four numbers, before version 1.0.
    pub src_rect: Option<[u16; 4]>,
}

#[derive(Deserialize)]
pub(super) struct FieldInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    /// Such as `Int` or `Array<Point>`.
    #[serde(rename = "__type")]
    pub kind: String,
    /// It is parsed once its type is known.
    #[serde(rename = "__value")]
    pub value: Option<Box<RawValue>>,
}

fn opaque() -> f32 {
    1.0
}

// These checks run while the file is parsed, so that their errors have a line.

fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<(), D::Error> {
    let version = String::deserialize(input)?;
    let mut numbers = version.split('.').map(|part| part.parse().unwrap_or(0));
    let major = numbers.next().unwrap_or(0);
    let minor = numbers.next().unwrap_or(0);
    if [major, minor] < OLDEST_VERSION {
        return Err(D::Error::custom(format!(
            "LDtk {version} is too old; open the project in version 0.8 or later, and save it"
        )));
    }
    Ok(())
}

fn name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let name = String::deserialize(input)?;
    to_serde(NAME_BYTES.check(name.len() as u64))?;
    Ok(name)
}

fn optional_name<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    let name = Option::<String>::deserialize(input)?;
    let length = name.as_ref().map_or(0, String::len);
    to_serde(NAME_BYTES.check(length as u64))?;
    Ok(name)
}

fn coordinate<'de, D: Deserializer<'de>>(input: D) -> Result<i32, D::Error> {
    let number = i32::deserialize(input)?;
    to_serde(limits::COORDINATE.check(number.unsigned_abs().into()))?;
    Ok(number)
}

fn length<'de, D: Deserializer<'de>>(input: D) -> Result<i32, D::Error> {
    let number = coordinate(input)?;
    if number < 0 {
        return Err(D::Error::custom(format!("a size cannot be {number}")));
    }
    Ok(number)
}

fn cell_size<'de, D: Deserializer<'de>>(input: D) -> Result<i32, D::Error> {
    let side = i32::deserialize(input)?;
    to_serde(check_tile_size(IVec2::splat(side)))?;
    Ok(side)
}

fn point<'de, D: Deserializer<'de>>(input: D) -> Result<IVec2, D::Error> {
    let [x, y] = <[i32; 2]>::deserialize(input)?;
    let distance = x.unsigned_abs().max(y.unsigned_abs());
    to_serde(limits::COORDINATE.check(distance.into()))?;
    Ok(IVec2::new(x, y))
}
