//! Reads a setting such as `solid = ["Rocks", "terrain:0-25"]`.

use std::ops::RangeInclusive;

use super::origin::SettingOrigin;
use crate::content::model::map::{Map, Value};
use crate::game::plan::{KindTable, split_list, unique_tileset_name};
use crate::tools::import::role::Role;

/// One item of a role's list.
#[derive(Clone, Debug)]
pub(crate) struct ListEntry<'a> {
    pub role: Role,
    /// A layer's name, or the class or name of objects and tiles.
    pub name: String,
    /// The tile numbers that it stands for, if it reads as tile ids.
    pub tiles: Option<RangeInclusive<u32>>,
    /// Its table, if it is a line under `[roles]`. An item of a list may name anything.
    pub table: Option<KindTable>,
    pub origin: SettingOrigin<'a>,
}

/// Whether a map property whose name is a role was written for another game, such as `background = "night"`.
pub(crate) fn is_another_games_property(map: &Map, role: Role, value: &Value) -> bool {
    match value {
        // Such as `bounce = 1`, which says how much.
        _ if role.is_floor() && value.as_float().is_some() => true,
        Value::List(_) | Value::Int(_) => false,
        Value::Text(text) if role.is_scenery() => !names_a_layer(map, text),
        Value::Text(text) => {
            let is_yes_or_no = value.as_bool().is_some() && value.as_int().is_none();
            is_yes_or_no && !names_a_layer(map, text)
        }
        _ => true,
    }
}

/// The items of a list; none if `value` is no kind of list.
pub(crate) fn parse_entries<'a>(
    map: &Map,
    role: Role,
    value: &Value,
    origin: SettingOrigin<'a>,
) -> Option<Vec<ListEntry<'a>>> {
    let entry = |name: &str| ListEntry {
        role,
        name: name.to_owned(),
        tiles: parse_tile_range(map, name),
        table: None,
        origin,
    };
    match value {
        Value::List(items) => {
            let entries = items.iter().map(|item| entry(item.to_text().trim()));
            Some(entries.collect())
        }
        Value::Text(text) => Some(split_list(text).into_iter().map(entry).collect()),
        Value::Int(id) => Some(vec![entry(&id.to_string())]),
        _ => None,
    }
}

fn names_a_layer(map: &Map, list: &str) -> bool {
    list.split(',').any(|name| {
        map.all_layers()
            .any(|layer| layer.name.eq_ignore_ascii_case(name.trim()))
    })
}

/// The tile numbers for `7`, `3-9` or `terrain:3-9`. These are ids as Tiled shows them, in the first tileset unless one
/// is named.
pub(super) fn parse_tile_range(map: &Map, text: &str) -> Option<RangeInclusive<u32>> {
    let (tileset, ids) = match text.rsplit_once(':') {
        Some((name, ids)) => {
            let mut tilesets = map.tilesets.iter();
            let named = tilesets.find(|tileset| {
                unique_tileset_name(map, tileset).eq_ignore_ascii_case(name.trim())
            })?;
            (named, ids)
        }
        None => (map.tilesets.first()?, text),
    };
    let ids = parse_id_range(ids)?;
    let first = tileset.first_gid.saturating_add(*ids.start());
    let mut last = tileset.first_gid.saturating_add(*ids.end());
    let mut tilesets = map.tilesets.iter();
    if let Some(next) = tilesets.find(|other| other.first_gid > tileset.first_gid) {
        last = last.min(next.first_gid - 1);
    }
    Some(first..=last)
}

/// `7`, `3-9` or `3..9`, with the ends in either order.
fn parse_id_range(text: &str) -> Option<RangeInclusive<u32>> {
    let ends = text
        .split_once("..")
        .or_else(|| text.split_once(['-', '–']));
    let (from, to) = ends.unwrap_or((text, text));
    let from: u32 = from.trim().parse().ok()?;
    let to: u32 = to.trim().parse().ok()?;
    Some(from.min(to)..=from.max(to))
}
