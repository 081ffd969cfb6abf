//! Translates the properties of other games' objects into ours.

use std::path::{Path, PathBuf};

use crate::content::model::map::{Map, MapObject, Properties, Value};
use crate::tools::import::geometry::Marker;
use crate::tools::import::names::file_stem;
use crate::tools::import::names::vocabulary::{
    CELL_PROPERTIES, MAP_PROPERTIES, PORTAL, SIGN, SPRING, TELEPORT_SCRIPT, TEXT_PROPERTIES,
};
use crate::tools::import::role::Role;
use crate::tools::import::scan::MapScan;

/// How high a foreign spring throws, in pixels on 16 px tiles. Its own game's numbers mean nothing to us.
const SPRING_HEIGHT: f64 = 160.0;

/// The properties for a marker whose class was guessed; none if it can keep its own.
///
/// Another game's `speed` is not ours, so only what is known to carry over is kept.
pub(crate) fn translate_properties(
    scan: &MapScan<'_>,
    marker: &Marker,
    class: &'static str,
) -> Option<Properties> {
    if class == PORTAL {
        return Some(portal_properties(scan, marker));
    }
    let mut properties = Properties::default();
    if class == SPRING && scan.is_foreign {
        properties.set("height", SPRING_HEIGHT);
    }
    let object = marker.object(scan);
    let Some(object) = object.filter(|object| !object.properties.is_empty()) else {
        // It has none to drop, so it keeps those of its tile.
        return (!properties.is_empty()).then_some(properties);
    };
    if is_our_word(object, class) {
        return None;
    }
    if let Some(file) = sprite_file(scan.map, object) {
        properties.set("sprite", file.clone());
    }
    if class == SIGN
        && let Some(text) = first_property(&object.properties, &TEXT_PROPERTIES)
    {
        properties.set("text", text.clone());
    }
    Some(properties)
}

/// The properties of a foreign portal, but for the map that it leads to.
pub(crate) fn portal_properties(scan: &MapScan<'_>, marker: &Marker) -> Properties {
    let mut ours = Properties::default();
    let Some(object) = marker.object(scan) else {
        return ours;
    };
    if let Some(place) = destination_place(&object.properties) {
        ours.set("to", place);
    }
    if let Some(file) = sprite_file(scan.map, object) {
        ours.set("sprite", file.clone());
    } else if !is_our_word(object, PORTAL) {
        // The map has its own art for the doorway.
        ours.set("sprite", "none");
    }
    ours
}

/// The properties of a foreign door that has been taught where it leads. Its own `map` and `to` would win over that.
pub(crate) fn without_destination(properties: &Properties) -> Properties {
    let mut kept = Properties::default();
    for (name, value) in properties.iter() {
        let is_destination = name.eq_ignore_ascii_case("map") || name.eq_ignore_ascii_case("to");
        if !is_destination {
            kept.set(name, value.clone());
        }
    }
    kept
}

/// Whether a portal's `to` is a place in `map`. Some games keep the name of the map itself there.
pub(crate) fn names_a_place_in(portal: &Properties, map: &Path) -> bool {
    portal.get("to").is_some_and(|place| {
        let name = file_stem(Path::new(&*place.to_text()));
        !name.eq_ignore_ascii_case(&file_stem(map))
    })
}

/// `Enemy` is our class in another letter case, and its properties are ours.
fn is_our_word(object: &MapObject, class: &'static str) -> bool {
    let word = if object.class.is_empty() {
        &object.name
    } else {
        &object.class
    };
    Role::Actor(class).is_named_by(word)
}

/// An object's `sprite` property, if that is a file which has been read.
fn sprite_file<'a>(map: &Map, object: &'a MapObject) -> Option<&'a Value> {
    let sprite = object.properties.get("sprite")?;
    map.sprite_sheet(sprite, &map.path)?;
    Some(sprite)
}

/// The map that a property such as `dest_map` names, whether or not there is one.
pub(crate) fn stated_destination(map: &Map, properties: &Properties) -> Option<PathBuf> {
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
