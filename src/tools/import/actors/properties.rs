//! Translates the properties of other games' objects into ours.

use std::path::PathBuf;

use crate::content::model::map::{Map, Properties, Value};
use crate::tools::import::geometry::Marker;
use crate::tools::import::names::vocabulary::{
    CELL_PROPERTIES, MAP_PROPERTIES, PORTAL, SIGN, TELEPORT_SCRIPT, TEXT_PROPERTIES,
};
use crate::tools::import::role::Role;
use crate::tools::import::scan::MapScan;

/// The properties for a marker whose class was guessed; none if it can keep its own.
///
/// Another game's `speed` is not ours, so only what is known to carry over is kept.
pub(crate) fn translate_properties(
    scan: &MapScan<'_>,
    marker: &Marker,
    class: &'static str,
) -> Option<Properties> {
    // A tile in a cell keeps the properties of its tile.
    let object = marker.object(scan)?;
    if class != PORTAL && object.properties.is_empty() {
        return None;
    }
    // `Enemy` is our class in another letter case, and its properties are ours.
    let word = if object.class.is_empty() {
        &object.name
    } else {
        &object.class
    };
    let is_our_word = Role::Actor(class).is_named_by(word);
    let sprite = object.properties.get("sprite");
    let sprite_file = sprite.filter(|value| scan.map.sprite_sheet(value, &scan.map.path).is_some());
    if class == PORTAL {
        let mut properties = portal_properties(scan.map, &object.properties);
        if let Some(file) = sprite_file {
            properties.set("sprite", file.clone());
        } else if !is_our_word {
            // The map has its own art for the doorway.
            properties.set("sprite", "none");
        }
        return Some(properties);
    }
    if is_our_word {
        return None;
    }
    let mut properties = Properties::default();
    if let Some(file) = sprite_file {
        properties.set("sprite", file.clone());
    }
    if class == SIGN
        && let Some(text) = first_property(&object.properties, &TEXT_PROPERTIES)
    {
        properties.set("text", text.clone());
    }
    Some(properties)
}

fn portal_properties(map: &Map, theirs: &Properties) -> Properties {
    let mut ours = Properties::default();
    if let Some(place) = destination_place(theirs) {
        ours.set("to", place);
    }
    if let Some(path) = destination_map(map, theirs) {
        ours.set("map", path);
    }
    ours
}

/// The map that a door leads to.
pub(crate) fn destination_map(map: &Map, properties: &Properties) -> Option<PathBuf> {
    let mut path = match first_property(properties, &MAP_PROPERTIES) {
        Some(Value::File(path)) => return Some(path.to_path_buf()),
        Some(name) => map.path.with_file_name(&*name.to_text()),
        None => map
            .path
            .with_file_name(TeleportScript::find(properties)?.map),
    };
    // Other games leave the extension out.
    if path.extension().is_none() {
        path.set_extension(map.path.extension().unwrap_or_default());
    }
    Some(path)
}

/// Where a door leads in that map: an object's name, or a cell as `3,8`.
fn destination_place(properties: &Properties) -> Option<Value> {
    if let Some(place) = find_property(properties, "to") {
        return Some(place.clone());
    }
    let whole_number = |name| find_property(properties, name)?.as_int();
    if let [Some(column), Some(row)] = CELL_PROPERTIES.map(whole_number) {
        return Some(format!("{column},{row}").into());
    }
    let TeleportScript { column, row, .. } = TeleportScript::find(properties)?;
    Some(format!("{column},{row}").into())
}

/// The arguments of a script such as `transition_teleport player,town.tmx,6,1,0.3`.
struct TeleportScript<'a> {
    map: &'a str,
    column: &'a str,
    row: &'a str,
}

impl<'a> TeleportScript<'a> {
    fn find(properties: &'a Properties) -> Option<Self> {
        let mut texts = properties.iter().filter_map(|(_, value)| value.as_str());
        let list = texts.find_map(|text| text.strip_prefix(TELEPORT_SCRIPT))?;
        let mut arguments = list
            .split(',')
            .map(str::trim)
            .skip_while(|argument| *argument == "player");
        Some(Self {
            map: arguments.next()?,
            column: arguments.next()?,
            row: arguments.next()?,
        })
    }
}

/// The value of the first of `names` that is set.
fn first_property<'a>(properties: &'a Properties, names: &[&str]) -> Option<&'a Value> {
    names
        .iter()
        .find_map(|name| find_property(properties, name))
}

/// The value of a property, whatever the letter case of its name, unless it is blank.
fn find_property<'a>(properties: &'a Properties, name: &str) -> Option<&'a Value> {
    for (key, value) in properties.iter() {
        if key.eq_ignore_ascii_case(name) && !value.to_text().is_empty() {
            return Some(value);
        }
    }
    None
}
