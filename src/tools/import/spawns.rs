//! The actors of a level, with other games' properties put into our words.

use std::path::PathBuf;

use super::cast::Cast;
use super::ground::Marker;
use super::role::{Role, Trust};
use super::rules::{MAP_PROPERTIES, TELEPORT_SCRIPT};
use crate::content::model::map::{Map, MapObject, Properties, Value};
use crate::game::View;
use crate::game::plan::{Guess, GuessKind, Spawn, SpawnSource};

/// The markers that become actors.
pub fn of_markers(
    cast: &Cast<'_>,
    markers: &[Marker],
    guesses: &mut Vec<Guess>,
) -> (Vec<Spawn>, Vec<&'static str>) {
    let mut foreign_classes = Vec::new();
    let has_keys = cast.has(Role::Actor("key"));
    let is_own_goal =
        |marker: &Marker| marker.role == Role::Actor("goal") && marker.trust >= Trust::Stated;
    let has_opener = cast.held().any(|(_, role)| role.traits().opens_doors);
    let has_locks = has_opener || markers.iter().any(is_own_goal);
    let mut has_open_doors = false;
    let spawn = |&Marker {
                     role,
                     trust,
                     area,
                     layer,
                     source,
                 }: &Marker| {
        let Role::Actor(class) = role else {
            return None;
        };
        let is_guess = trust < Trust::Stated;
        let object = || {
            if let SpawnSource::Object(index) = source {
                cast.survey.layers[layer]
                    .flat
                    .layer
                    .object_list()
                    .get(index)
            } else {
                None
            }
        };
        let leads_away = || {
            object()
                .is_some_and(|object| destination(cast.survey.map, &object.properties).is_some())
        };
        let is_door = || {
            object().is_none_or(|object| {
                [&object.class, &object.name]
                    .iter()
                    .any(|word| word.to_lowercase().contains("door"))
            })
        };
        let (class, is_foreign) = match class {
            "door" if leads_away() => ("portal", true),
            // Other games use this word too, for a place to arrive at or a door that opens by itself.
            "door"
                if trust < Trust::Listed
                    && object().is_some_and(|door| is_unlocked(door, has_locks)) =>
            {
                has_open_doors = true;
                return None;
            }
            "goal"
                if (is_guess && cast.view == View::Top || trust == Trust::Listed)
                    && leads_away() =>
            {
                ("portal", true)
            }
            "portal" if is_guess && !leads_away() && has_keys && is_door() => ("door", true),
            "portal"
                if is_guess
                    && !leads_away()
                    && object().is_none_or(|object| object.properties.get("to").is_none()) =>
            {
                return None;
            }
            _ => (class, is_guess),
        };
        if is_foreign && !foreign_classes.contains(&class) {
            foreign_classes.push(class);
        }
        Some(Spawn {
            class,
            area,
            layer,
            source,
            properties: is_foreign
                .then(|| translate(cast.survey.map, class, object(), source))
                .flatten(),
        })
    };
    let spawns = markers.iter().filter_map(spawn).collect();
    if has_open_doors {
        guesses.push(super::guess::guess(
            GuessKind::Role,
            "doors are not locked",
            "since they seem to be another game's",
            "door = [\"door\"]",
        ));
    }
    (spawns, foreign_classes)
}

fn is_unlocked(door: &MapObject, has_locks: bool) -> bool {
    let names_a_color = door
        .properties
        .own()
        .iter()
        .any(|property| property.name == "color");
    !names_a_color && (!has_locks || door.name == "main")
}

/// The properties that a guessed class reads in place of another game's.
fn translate(
    map: &Map,
    class: &'static str,
    object: Option<&MapObject>,
    source: SpawnSource,
) -> Option<Box<Properties>> {
    let none = Properties::default();
    let (word, properties) = match (object, source) {
        (Some(object), _) if object.class.is_empty() => (object.name.as_str(), &object.properties),
        (Some(object), _) => (object.class.as_str(), &object.properties),
        (None, SpawnSource::Cell(_, gid)) => {
            (class, map.tile(gid).map_or(&none, |tile| tile.properties()))
        }
        (None, _) => return None,
    };
    if class != "portal" && properties.is_empty() {
        return None;
    }
    // `Enemy` is our class in another letter case, and its properties are ours.
    let is_ours = Role::named(word) == Some(Role::Actor(class));
    if class != "portal" && is_ours {
        return None;
    }
    let mut ours = Properties::default();
    let arrival = arrival(properties).filter(|_| class == "portal");
    let text = ["text", "message", "dialog", "dialogue"]
        .into_iter()
        .find_map(|name| property(properties, name));
    arrival.into_iter().for_each(|to| ours.set("to", to));
    destination(map, properties)
        .filter(|_| class == "portal")
        .into_iter()
        .for_each(|path| ours.set("map", path));
    text.filter(|_| class == "sign")
        .into_iter()
        .for_each(|text| ours.set("text", text.clone()));
    if class == "portal" && !is_ours {
        // The map has its own art for the doorway.
        ours.set("sprite", "none");
    }
    Some(Box::new(ours))
}

fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a Value> {
    let found = properties
        .iter()
        .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.to_text().is_empty());
    found.map(|(_, value)| value)
}

/// The map that a door leads to. Other games leave the extension out.
fn destination(map: &Map, properties: &Properties) -> Option<PathBuf> {
    let path = match MAP_PROPERTIES
        .into_iter()
        .find_map(|name| property(properties, name))
    {
        Some(Value::File(path)) => return Some(path.to_path_buf()),
        Some(other) => map.path.with_file_name(&*other.to_text()),
        None => map.path.with_file_name(script(properties)?.0),
    };
    Some(if path.extension().is_some() {
        path
    } else {
        path.with_extension(map.path.extension().unwrap_or_default())
    })
}

/// An object's name, or a cell as `3,8`.
fn arrival(properties: &Properties) -> Option<Value> {
    let cell = || {
        Some(
            format!(
                "{},{}",
                property(properties, "dest_x")?.as_int()?,
                property(properties, "dest_y")?.as_int()?
            )
            .into(),
        )
    };
    property(properties, "to")
        .cloned()
        .or_else(cell)
        .or_else(|| Some(script(properties)?.1.into()))
}

/// The map and the cell in a script such as `transition_teleport player,town.tmx,6,1,0.3`.
fn script(properties: &Properties) -> Option<(&str, String)> {
    let arguments = properties
        .iter()
        .find_map(|(_, value)| value.as_str()?.strip_prefix(TELEPORT_SCRIPT))?;
    let mut words = arguments
        .split(',')
        .map(str::trim)
        .skip_while(|word| *word == "player");
    Some((
        words.next()?,
        format!("{},{}", words.next()?, words.next()?),
    ))
}
