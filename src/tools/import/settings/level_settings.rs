//! Reads all settings of a level, each from the nearest file that has it.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::hero_settings::HeroSettings;
use super::hidden_layers::read_hidden_layers;
use super::keys::{SettingKey, unknown_key_warning};
use super::origin::{SettingOrigin, SettingsFile};
use super::role_list::{ListEntry, is_another_games_property, parse_entries};
use super::role_table::read_role_tables;
use crate::base::{Diagnostic, IVec2};
use crate::content::model::map::{Map, Value};
use crate::content::model::medals::MedalTimes;
use crate::game::View;
use crate::game::plan::{Ambience, CellArea, ClassDefinition, StartAt, parse_cell};
use crate::tools::import::names::vocabulary::GOAL;
use crate::tools::import::role::Role;

const SCALE_RANGE: RangeInclusive<f32> = 0.25..=64.0;
/// The tempos that a level may have.
pub(crate) const BPM_RANGE: RangeInclusive<f32> = 20.0..=400.0;
const ZOOM_RANGE: RangeInclusive<f32> = 0.01..=64.0;

/// A value, or what it has to be instead: `true or false`.
type SettingResult<T> = Result<T, String>;

/// The `start` setting.
#[derive(Debug)]
pub(crate) struct StartSetting<'a> {
    pub at: StartAt,
    pub origin: SettingOrigin<'a>,
}

/// All settings of a level.
#[derive(Debug, Default)]
pub(crate) struct LevelSettings<'a> {
    pub view: Option<View>,
    pub start: Option<StartSetting<'a>>,
    pub goal_at: Option<IVec2>,
    pub scale: Option<f32>,
    pub title: Option<String>,
    pub bpm: Option<f32>,
    pub music: Option<PathBuf>,
    pub flight: bool,
    pub pixel_collision: bool,
    pub zoom: Option<f32>,
    pub ambience: Option<Ambience>,
    pub medals: Option<MedalTimes>,
    /// For each layer, whether play leaves it out. Without a list, that is guessed.
    pub hidden_layers: Option<Vec<bool>>,
    pub hero: HeroSettings,
    /// The lines of `[roles]` and then the items of all roles' lists, those of the nearest file first.
    pub list_entries: Vec<ListEntry<'a>>,
    /// The lines of `[roles.cells]`.
    pub cell_areas: Vec<CellArea>,
    /// The roles whose list is empty, which turns their guesses off.
    pub empty_lists: Vec<Role>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> LevelSettings<'a> {
    /// The first good value for each key is used.
    pub(crate) fn read(map: &'a Map, classes: &[ClassDefinition]) -> Self {
        let mut settings = Self::default();
        settings.hero = HeroSettings::read(map, &mut settings.diagnostics);
        let own_classes: Vec<&str> = classes.iter().map(|class| class.name).collect();
        let lines = read_role_tables(map, &own_classes, &mut settings.diagnostics);
        settings.list_entries = lines.entries;
        settings.cell_areas = lines.cell_areas;
        let mut keys_set = Vec::new();
        for (origin, value) in all_values(map) {
            let Some(key) = SettingKey::parse(origin.key) else {
                if let Some(warning) = unknown_key_warning(origin) {
                    settings.diagnostics.push(warning);
                }
                continue;
            };
            if keys_set.contains(&key) {
                continue;
            }
            match settings.set(map, key, value, origin) {
                Ok(()) => keys_set.push(key),
                Err(expected) => {
                    let error = origin.error(format!("it must be {expected}, not '{value}'"));
                    settings.diagnostics.push(error);
                }
            }
        }
        settings
    }

    fn set(
        &mut self,
        map: &Map,
        key: SettingKey,
        value: &Value,
        origin: SettingOrigin<'a>,
    ) -> SettingResult<()> {
        let text = value.to_text();
        match key {
            SettingKey::List(role) => self.set_list(map, role, value, origin)?,
            SettingKey::HiddenLayers => {
                let hidden = read_hidden_layers(map, value, origin, &mut self.diagnostics);
                self.hidden_layers = Some(hidden.ok_or("a list of layer names")?);
            }
            // A blank value leaves the setting unset.
            _ if text.trim().is_empty() => {}
            SettingKey::View => self.view = Some(parse_view(&text)?),
            SettingKey::Start => {
                let at = parse_start(value).ok_or("a cell such as [3, 8] or an object's name")?;
                self.start = Some(StartSetting { at, origin });
            }
            SettingKey::GoalAt => {
                let cell = parse_cell(&text).ok_or("a cell such as [3, 8]")?;
                if !map.grid.infinite && !map.is_world() && !map.grid.cells().contains(cell) {
                    return Err("a cell of the map".into());
                }
                self.goal_at = Some(cell);
                self.empty_lists.push(Role::Actor(GOAL));
            }
            SettingKey::Scale => self.scale = Some(parse_number(value, SCALE_RANGE)?),
            SettingKey::Title => self.title = Some(text.into_owned()),
            SettingKey::Bpm => self.bpm = Some(parse_number(value, BPM_RANGE)?),
            SettingKey::Music => self.music = parse_file(value, origin),
            SettingKey::Flight => self.flight = value.as_bool().ok_or("true or false")?,
            SettingKey::PixelCollision => {
                self.pixel_collision = value.as_bool().ok_or("true or false")?
            }
            SettingKey::Zoom => self.zoom = Some(parse_number(value, ZOOM_RANGE)?),
            SettingKey::Ambience => self.ambience = Some(parse_ambience(&text)?),
            SettingKey::Medals => {
                let expected = "the seconds for gold, or three rising times such as 60, 75, 100";
                self.medals = Some(MedalTimes::parse(&text).ok_or(expected)?);
            }
        }
        Ok(())
    }

    fn set_list(
        &mut self,
        map: &Map,
        role: Role,
        value: &Value,
        origin: SettingOrigin<'a>,
    ) -> SettingResult<()> {
        if origin.is_map_property() && is_another_games_property(map, role, value) {
            return Ok(());
        }
        let entries = parse_entries(map, role, value, origin)
            .ok_or("a list of layer names, classes or tile ids")?;
        if entries.is_empty() {
            self.empty_lists.push(role);
        }
        self.list_entries.extend(entries);
        Ok(())
    }
}

/// Every value in the level's sidecars, nearest first, and then in its map properties.
fn all_values(map: &Map) -> Vec<(SettingOrigin<'_>, &Value)> {
    let mut files = Vec::new();
    for sidecar in &map.sidecars {
        let file = SettingsFile::from_sidecar(&sidecar.path);
        files.push((&sidecar.path, file, &sidecar.properties));
    }
    files.push((&map.path, SettingsFile::Map, &map.properties));

    let mut values = Vec::new();
    for (path, file, properties) in files {
        for (key, value) in properties.iter() {
            values.push((SettingOrigin { path, file, key }, value));
        }
    }
    values
}

fn parse_number(value: &Value, range: RangeInclusive<f32>) -> SettingResult<f32> {
    match value.as_float() {
        Some(number) if range.contains(&(number as f32)) => Ok(number as f32),
        _ => Err(format!(
            "a number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

/// Only the beginning counts, so that `side-scroller` and `Top-Down` work.
fn parse_view(text: &str) -> SettingResult<View> {
    let word = text.trim().to_lowercase();
    if word.starts_with("side") || word.starts_with("platform") {
        Ok(View::Side)
    } else if word.starts_with("top") {
        Ok(View::Top)
    } else {
        Err("'side' or 'top'".into())
    }
}

fn parse_ambience(text: &str) -> SettingResult<Ambience> {
    for ambience in Ambience::ALL {
        if ambience.name().eq_ignore_ascii_case(text.trim()) {
            return Ok(ambience);
        }
    }
    let names = Ambience::ALL.map(Ambience::name);
    Err(format!("one of {}", names.join(", ")))
}

fn parse_start(value: &Value) -> Option<StartAt> {
    match value {
        Value::Object(id) => Some(StartAt::Object(*id)),
        Value::List(_) => parse_cell(&value.to_text()).map(StartAt::Cell),
        Value::Text(text) => match parse_cell(text) {
            Some(cell) => Some(StartAt::Cell(cell)),
            None => Some(StartAt::Named(text.trim().into())),
        },
        _ => None,
    }
}

/// A map property with no dot in it is another game's name for a tune, not a file.
fn parse_file(value: &Value, origin: SettingOrigin<'_>) -> Option<PathBuf> {
    match value {
        Value::File(path) => Some(path.to_path_buf()),
        Value::Text(text) if !origin.is_map_property() || text.contains('.') => {
            Some(origin.path.with_file_name(text.trim()))
        }
        _ => None,
    }
}
