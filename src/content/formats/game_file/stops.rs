//! Reads `start` and `levels`: a game's order of levels.

use std::path::Path;

use heck::ToTitleCase;

use super::entry::{GameEntry, GameTable};
use super::named_files::NamedFiles;
use crate::base::limits::Limit;
use crate::base::{Result, did_you_mean};
use crate::content::formats::level::LevelAddress;
use crate::content::model::sound::Voice;
use crate::content::model::story::{PAGES, Stop};

const STOP_KEYS: [&str; 10] = [
    "path", "title", "world", "at", "message", "voice", "run", "grants", "when", "hint",
];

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
    let entries = game.limited_items("levels", STOPS)?;
    let mut stops = Vec::new();
    for &entry in &entries {
        let stop = read_stop(entry, game_keys, named_files)?;
        // Progress is saved by a level's path, so winning the first of the two would also win the second.
        if index_of(&stop.path, &stops).is_some() {
            return Err(entry.error("this level is in the list twice; make a copy of its file"));
        }
        stops.push(stop);
    }

    for entry in &entries {
        if let Some(when) = entry.table().and_then(|table| table.get("when")) {
            check_world_names(when, &stops)?;
        }
    }

    let mut start_index = 0;
    if let Some(start) = game.get("start") {
        match index_of(&named_files.resolve(start)?, &stops) {
            Some(index) => start_index = index,
            None => stops.insert(0, stop_at(start, named_files)?),
        }
    }
    for index in [0, start_index] {
        if stops.get(index).is_some_and(Stop::is_side) {
            return Err(entries[index].error("a game cannot begin with a level that has 'when'"));
        }
    }
    Ok((stops, start_index))
}

/// Refuses a condition that counts the pages of a world that there is not.
pub(super) fn check_world_names(when: GameEntry, stops: &[Stop]) -> Result<()> {
    let known: Vec<String> = stops.iter().map(Stop::world_pages_flag).collect();
    for name in when.condition()?.names() {
        let counts_pages = name.ends_with(&format!("_{PAGES}"));
        if counts_pages && !known.iter().any(|flag| flag == name) {
            let advice = did_you_mean(name, known.iter().map(String::as_str));
            return Err(when.error(format_args!("'{name}' names no world{advice}")));
        }
    }
    Ok(())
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
        stop.message = Some(message.text()?.replace("\r\n", "\n"));
    }
    if let Some(run) = table.get("run") {
        stop.is_run = run.switch()?;
        if stop.is_run && !named_files.may_be_song(&stop.path) {
            return Err(run.error("only a song can be played as a run, and this is a level"));
        }
    }
    if let Some(grants) = table.get("grants") {
        stop.grants = grants.flags()?;
    }
    if let Some(entry) = table.get("voice") {
        let voices = Voice::WON.map(|voice| (voice.name(), voice));
        let voice = entry.choice(&voices)?;
        stop.voice = Some(voice);
        if stop.grants.get(voice.name()) == 0 {
            stop.grants.add(voice.name(), 1);
        }
    }
    if let Some(when) = table.get("when") {
        stop.when = Some(when.condition()?);
    }
    stop.hint = table.text_or("hint", "")?;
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
