//! What the designer has said about a level, in its sidecars and its map properties.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::role::Role;
use crate::base::{Diagnostic, Place, nearest_word};
use crate::content::model::map::{Map, Value};
use crate::game::View;
use crate::game::plan::{Ambience, StartAt, parse_cell, split_list};

/// The keys that hold one value. Every role is a key too, and holds a list.
const KEYS: [&str; 9] = [
    "view", "start", "scale", "title", "bpm", "music", "flight", "zoom", "ambience",
];
/// Sidecar keys that the level's reader takes.
const READER_KEYS: [&str; 6] = [
    "tileset",
    "tile_size",
    "layers",
    "backdrops",
    "events",
    "legend",
];

/// Where a setting was made.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    pub file: &'a Path,
    key: &'a str,
    /// Other games use our keys for their own ends, so a map property that makes no sense may not be meant for us.
    in_map: bool,
    /// A folder's sidecar speaks of many maps, so not all that it names need be in this one.
    shared: bool,
}

impl Origin<'_> {
    /// A warning about this setting.
    pub fn warning(self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::warning(message)
            .in_file(self.file)
            .at(self.place())
    }

    /// Whether everything that it names should be in this map.
    pub fn is_specific(self) -> bool {
        !self.shared
    }

    pub fn place(self) -> Place {
        let noun = if self.in_map { "map property" } else { "key" };
        Place::Named(format!("{noun} '{}'", self.key))
    }
}

/// One item of a role's list.
#[derive(Clone, Debug)]
pub struct Listed<'a> {
    pub role: Role,
    /// A layer's name, or the class or name of objects and tiles.
    pub name: String,
    /// The tile numbers that it stands for, if it reads as ids.
    pub tiles: Option<RangeInclusive<u32>>,
    pub origin: Origin<'a>,
}

/// All settings, each from the nearest place that has it.
#[derive(Debug, Default)]
pub struct Settings<'a> {
    pub view: Option<View>,
    pub start: Option<(StartAt, Origin<'a>)>,
    pub scale: Option<f32>,
    pub title: Option<String>,
    pub bpm: Option<f32>,
    pub music: Option<PathBuf>,
    pub flight: bool,
    pub zoom: Option<f32>,
    pub ambience: Option<Ambience>,
    /// Nearest sidecar first.
    pub listed: Vec<Listed<'a>>,
    /// Roles whose list is empty, which turns their guesses off.
    pub silenced: Vec<Role>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Settings<'a> {
    pub fn of(map: &'a Map) -> Self {
        let sidecars = map
            .sidecars
            .iter()
            .map(|sidecar| (sidecar.path.as_path(), &sidecar.properties, false));
        let (mut settings, mut taken) = (Self::default(), Vec::new());
        for (file, properties, in_map) in
            sidecars.chain([(map.path.as_path(), &map.properties, true)])
        {
            let shared = !in_map
                && file
                    .file_name()
                    .is_some_and(|name| name.eq_ignore_ascii_case("tilebeat.toml"));
            for (key, value) in properties.iter() {
                let origin = Origin {
                    file,
                    key,
                    in_map,
                    shared,
                };
                let word = key.trim().to_lowercase();
                let word = Role::named(&word)
                    .filter(|_| word != "start")
                    .map_or(word, |role| role.to_string());
                if taken.contains(&word) || (!in_map && READER_KEYS.contains(&word.as_str())) {
                    continue;
                }
                match settings.take(map, &word, value, origin) {
                    Ok(true) => taken.push(word),
                    Ok(false) => settings.diagnostics.extend(unknown_key(origin)),
                    Err(wanted) => {
                        let message = format!("it must be {wanted}, not '{value}'");
                        settings
                            .diagnostics
                            .push(Diagnostic::error(message).in_file(file).at(origin.place()));
                    }
                }
            }
        }
        settings
    }

    /// Whether `key` is one of ours; the error says what its value has to be.
    fn take(
        &mut self,
        map: &Map,
        key: &str,
        value: &Value,
        origin: Origin<'a>,
    ) -> Result<bool, String> {
        let text = value.to_text();
        let number = |range: RangeInclusive<f32>| {
            let number = value
                .as_float()
                .map(|number| number as f32)
                .filter(|number| range.contains(number));
            number.ok_or_else(|| format!("a number from {} to {}", range.start(), range.end()))
        };
        match key {
            _ if text.trim().is_empty() && KEYS.contains(&key) => {}
            "view" => self.view = Some(view_named(&text).ok_or("'side' or 'top'")?),
            "start" => {
                self.start = Some((
                    start_at(value).ok_or("a cell such as [3, 8] or an object's name")?,
                    origin,
                ))
            }
            "scale" => self.scale = Some(number(0.25..=64.0)?),
            "title" => self.title = Some(text.into_owned()),
            "bpm" => self.bpm = Some(number(20.0..=400.0)?),
            "zoom" => self.zoom = Some(number(0.01..=64.0)?),
            "flight" => self.flight = value.as_bool().ok_or("true or false")?,
            "music" => self.music = file_named(value, origin),
            "ambience" => {
                let known = Ambience::ALL
                    .into_iter()
                    .find(|known| known.name().eq_ignore_ascii_case(text.trim()));
                self.ambience = Some(known.ok_or_else(|| {
                    format!("one of {}", Ambience::ALL.map(Ambience::name).join(", "))
                })?);
            }
            _ => {
                return Role::named(key)
                    .map_or(Ok(false), |role| self.take_list(map, role, value, origin));
            }
        }
        Ok(true)
    }

    fn take_list(
        &mut self,
        map: &Map,
        role: Role,
        value: &Value,
        origin: Origin<'a>,
    ) -> Result<bool, String> {
        let names: Vec<String> = match value {
            Value::List(items) => items
                .iter()
                .map(|item| item.to_text().trim().to_owned())
                .collect(),
            Value::Text(text)
                if origin.in_map && (role.is_scenery() || value.as_bool().is_some()) =>
            {
                let is_layer = |name: &str| {
                    map.all_layers()
                        .any(|layer| layer.name.eq_ignore_ascii_case(name.trim()))
                };
                match text.split(',').any(is_layer)
                    || value.as_int().is_some_and(|_| !role.is_scenery())
                {
                    true => split(text),
                    false => return Ok(true),
                }
            }
            Value::Text(text) => split(text),
            Value::Int(id) => vec![id.to_string()],
            _ if origin.in_map => return Ok(true),
            _ => return Err("a list of layer names, classes or tile ids".into()),
        };
        if names.is_empty() {
            self.silenced.push(role);
        }
        self.listed.extend(names.into_iter().map(|name| Listed {
            role,
            tiles: tile_range(map, &name),
            name,
            origin,
        }));
        Ok(true)
    }
}

fn split(text: &str) -> Vec<String> {
    split_list(text).into_iter().map(String::from).collect()
}

/// `7`, `3-9` or `terrain:3-9`: ids as Tiled shows them, in the first tileset unless one is named.
fn tile_range(map: &Map, text: &str) -> Option<RangeInclusive<u32>> {
    let (tileset, ids) = match text.rsplit_once(':') {
        Some((name, ids)) => (
            map.tilesets
                .iter()
                .find(|set| set.name.eq_ignore_ascii_case(name.trim()))?,
            ids,
        ),
        None => (map.tilesets.first()?, text),
    };
    let (first, last) = ids
        .split_once("..")
        .or_else(|| ids.split_once(['-', '–']))
        .unwrap_or((ids, ids));
    let (first, last): (u32, u32) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    let next = map
        .tilesets
        .iter()
        .map(|set| set.first_gid)
        .find(|&number| number > tileset.first_gid);
    let end = tileset
        .first_gid
        .saturating_add(first.max(last))
        .min(next.map_or(u32::MAX, |next| next - 1));
    Some(tileset.first_gid.saturating_add(first.min(last))..=end)
}

fn view_named(text: &str) -> Option<View> {
    let word = text.trim().to_lowercase();
    [
        ("side", View::Side),
        ("platform", View::Side),
        ("top", View::Top),
    ]
    .into_iter()
    .find_map(|(start, view)| word.starts_with(start).then_some(view))
}

fn start_at(value: &Value) -> Option<StartAt> {
    match value {
        Value::Object(id) => Some(StartAt::Object(*id)),
        Value::List(_) => parse_cell(&value.to_text()).map(StartAt::Cell),
        Value::Text(text) => {
            Some(parse_cell(text).map_or_else(|| StartAt::Named(text.trim().into()), StartAt::Cell))
        }
        _ => None,
    }
}

/// A map property without a folder or an extension is another game's name for a tune, not a file.
fn file_named(value: &Value, origin: Origin<'_>) -> Option<PathBuf> {
    match value {
        Value::File(path) => Some(path.to_path_buf()),
        Value::Text(text) if !origin.in_map || text.contains('.') => {
            Some(origin.file.with_file_name(text.trim()))
        }
        _ => None,
    }
}

/// A map may have any properties, so there only a near miss is worth a word.
fn unknown_key(origin: Origin<'_>) -> Option<Diagnostic> {
    let known = KEYS
        .into_iter()
        .chain(Role::words())
        .chain(["exit"])
        .chain(READER_KEYS.into_iter().filter(|_| !origin.in_map));
    let nearest = nearest_word(origin.key, known);
    let is_slip = |word: &str| {
        word.len() > 3 && strsim::damerau_levenshtein(&origin.key.to_lowercase(), word) == 1
    };
    match nearest {
        Some(word) if !origin.in_map || is_slip(word) => {
            Some(origin.warning(format!("unknown key; did you mean '{word}'?")))
        }
        None if !origin.in_map => Some(origin.warning("unknown key")),
        _ => None,
    }
}
