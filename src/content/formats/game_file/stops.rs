//! Reads `start` and `levels`: a game's order of levels.

use std::path::Path;

use heck::ToTitleCase;

use super::entry::{GameEntry, GameTable};
use super::named_files::NamedFiles;
use crate::base::Result;
use crate::base::limits::Limit;
use crate::content::formats::level::LevelAddress;
use crate::content::model::sound::Voice;
use crate::content::model::story::Stop;

const STOP_KEYS: [&str; 6] = ["path", "title", "world", "at", "message", "voice"];

const STOPS: Limit = Limit {
    max: 1000,
    what: "levels in a game's order",
};

/// The stops, and the index of the one to start at. A `start` that is not among the `levels` comes before them.
pub(super) fn read(
    game: GameTable,
    game_keys: &[&str],
    named_files: &mut NamedFiles,
) -> Result<(Vec<Stop>, usize)> {
    let entries = game.items("levels");
    STOPS.check(entries.len() as u64)?;
    let mut stops = Vec::new();
    for entry in entries {
        let stop = read_stop(entry, game_keys, named_files)?;
        // Progress is saved by a level's path, so winning the first of the two would also win the second.
        if index_of(&stop.path, &stops).is_some() {
            return Err(entry.error("this level is in the list twice; make a copy of its file"));
        }
        stops.push(stop);
    }

    let Some(start) = game.get("start") else {
        return Ok((stops, 0));
    };
    if let Some(index) = index_of(&named_files.resolve(start)?, &stops) {
        return Ok((stops, index));
    }
    stops.insert(0, stop_at(start, named_files)?);
    Ok((stops, 0))
}

fn index_of(path: &Path, stops: &[Stop]) -> Option<usize> {
    let is_at_path = |stop: &Stop| stop.path.as_os_str().eq_ignore_ascii_case(path);
    stops.iter().position(is_at_path)
}

/// A stop is a path, or a table that has one.
fn read_stop(entry: GameEntry, game_keys: &[&str], named_files: &mut NamedFiles) -> Result<Stop> {
    let Some(table) = entry.table() else {
        return stop_at(entry, named_files);
    };
    table.check_keys(&STOP_KEYS, game_keys)?;
    let Some(path) = table.get("path") else {
        return Err(entry.error("this level needs a line such as path = \"maps/level-1.tmx\""));
    };
    let mut stop = stop_at(path, named_files)?;
    stop.title = table.text_or("title", &stop.title)?;
    stop.world = table.text_or("world", "")?;
    if let Some(at) = table.get("at") {
        stop.position = Some(at.point()?);
    }
    if let Some(message) = table.get("message") {
        stop.message = Some(message.text()?.to_owned());
    }
    if let Some(voice) = table.get("voice") {
        let voices = Voice::WON.map(|voice| (voice.name(), voice));
        stop.voice = Some(voice.choice(&voices)?);
    }
    Ok(stop)
}

/// The stop at a path, named after its file or its level in that file.
fn stop_at(path_entry: GameEntry, named_files: &mut NamedFiles) -> Result<Stop> {
    let path = named_files.playable(path_entry)?;
    let stem = path.file_stem().unwrap_or_default();
    let name = match LevelAddress::parse(&path).level {
        Some(level) => level,
        None => stem.to_string_lossy().into_owned(),
    };
    Ok(Stop {
        title: name.to_title_case(),
        path,
        ..Stop::default()
    })
}
