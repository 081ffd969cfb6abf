//! Which game a `game.toml` belongs to. This works on a file with mistakes too, so that a typo does not move the saves.

use std::path::Path;

use toml::de::DeTable;
use xxhash_rust::xxh3::xxh3_64;

use super::entry::{GameEntry, GameTable};
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::{LevelAddress, has_game_keys};
use crate::content::formats::{Files, beside, chart, level, text};

const MAX_ID_LENGTH: usize = 64;
const MAX_SLUG_LENGTH: usize = 40;

/// What tells one game from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameIdentity {
    /// Its title; empty if it has none.
    pub title: String,
    /// The name of the folder that holds its saves.
    pub id: String,
}

impl GameIdentity {
    /// Reads what can be read of a `game.toml`. A game that states no id gets one from its title.
    pub(crate) fn parse(bytes: &[u8]) -> Self {
        let text = text::toml_sample(bytes);
        let (document, _errors) = DeTable::parse_recoverable(&text);
        let table = GameTable::new(document.get_ref(), &text);
        let title = table.text_or("title", "").unwrap_or_default();
        let stated_id = table.text_or("id", "").unwrap_or_default();
        let id = if check_id(&stated_id).is_ok() {
            stated_id.to_lowercase()
        } else {
            // Titles in other scripts all have the same slug, and the hash tells them apart.
            let hash = xxh3_64(title.as_bytes()) as u32;
            format!("{}-{hash:08x}", slug(&title))
        };
        Self { title, id }
    }
}

/// An id becomes a folder's name, so it must not be able to choose another folder.
pub(super) fn check_id(id: &str) -> Result<()> {
    let is_allowed =
        |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    if id.is_empty() || id.len() > MAX_ID_LENGTH || !id.chars().all(is_allowed) {
        return Err(Diagnostic::error(format!(
            "'id' has to be 1 to {MAX_ID_LENGTH} of the letters a to z, digits, - and _"
        )));
    }
    Ok(())
}

/// `my-game` for `My Game!`.
pub(crate) fn slug(title: &str) -> String {
    let words = title.split(|character: char| !character.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return "game".to_owned();
    }
    let mut slug = words.join("-").to_lowercase();
    slug.truncate(MAX_SLUG_LENGTH);
    slug
}

/// Whether the file at `path` is a `game.toml` of ours, and not another program's: it has a title and names a level.
pub(crate) fn is_game_file(files: &dyn Files, path: &Path) -> bool {
    if !has_game_keys(files, path) {
        return false;
    }
    let bytes = files.read(path).unwrap_or_default();
    let text = text::toml_sample(&bytes);
    let (document, _errors) = DeTable::parse_recoverable(&text);
    let table = GameTable::new(document.get_ref(), &text);
    let mut stops = table.items("levels");
    stops.extend(table.get("start"));
    let names_a_level = |stop: GameEntry| match stop_path(stop) {
        Some(name) => is_playable(files, &beside(path, name)),
        None => false,
    };
    // A game of songs alone has no levels, but then it lists its menus.
    let has_songs_menu = |menu: GameEntry| menu.text() == Ok("songs");
    stops.into_iter().any(names_a_level) || table.items("menus").into_iter().any(has_songs_menu)
}

fn stop_path(stop: GameEntry<'_>) -> Option<&str> {
    let entry = match stop.table() {
        Some(table) => table.get("path")?,
        None => stop,
    };
    entry.file_name().ok()
}

fn is_playable(files: &dyn Files, path: &Path) -> bool {
    level::is_level(files, &LevelAddress::parse(path).file)
        || level::is_layer_folder(files, path)
        || chart::read(files, path).is_ok()
}
