//! Reads `game.toml`, which makes a folder a game.

mod entry;
mod identity;
mod named_files;
mod shop;
mod stops;

use std::path::Path;

use toml::de::DeTable;

use self::entry::{GameEntry, GameTable};
pub(crate) use self::identity::{GameIdentity, is_game_file, slug};
use self::named_files::NamedFiles;
use super::{Files, text};
use crate::base::limits::Limit;
use crate::base::{Diagnostic, Place, Result};
use crate::content::model::game_info::{GameInfo, TitleMenu};
use crate::content::model::map::Sidecar;
use crate::content::model::sprites::Art;
use crate::content::model::story::{Story, StoryPage, WorldMap};

/// The name of the file, at the top of a game's folder.
pub(crate) const GAME_FILE: &str = Sidecar::GAME_FILE;

/// `hero` and `classes` are read with each level, and not here.
const KEYS: [&str; 19] = [
    "title",
    "id",
    "icon",
    "logo",
    "background",
    "music",
    "menus",
    "start",
    "levels",
    "world_map",
    "worlds_sleep",
    "shop",
    "opening",
    "opening_title",
    "ending",
    "ending_title",
    "ending_picture",
    "hero",
    "classes",
];

const MENUS: [(&str, TitleMenu); TitleMenu::COUNT] = [
    ("story", TitleMenu::Story),
    ("levels", TitleMenu::Levels),
    ("songs", TitleMenu::Songs),
    ("options", TitleMenu::Options),
];

const GAME_FILE_BYTES: Limit = Limit {
    max: 1 << 20,
    what: "bytes in a game.toml",
};
const BACKGROUND_LAYERS: Limit = Limit {
    max: 16,
    what: "pictures in the background",
};

/// Parses the `bytes` of the file in `folder`, and reads the pictures that it names. Those may be sheets of `art`.
/// The caller adds the file's path to the errors.
pub(crate) fn parse(bytes: &[u8], folder: &Path, files: &dyn Files, art: &Art) -> Result<GameInfo> {
    let game_file = folder.join(GAME_FILE);
    let mut named_files = NamedFiles::new(files, art, &game_file);
    GAME_FILE_BYTES.check(bytes.len() as u64)?;
    let text = text::unicode_or_legacy(bytes, text::Legacy::Western);
    let document = DeTable::parse(&text).map_err(|error| syntax_error(&error, &text))?;
    let table = GameTable::new(document.get_ref(), &text);
    table.check_keys(&KEYS, &[])?;
    if let Some(id) = table.get("id") {
        identity::check_id(id.text()?).map_err(|error| error.at(id.place()))?;
    }

    let title = read_title(table)?;
    let menus = read_menus(table)?;
    let story = read_story(table, &title, &mut named_files)?;
    if story.stops.is_empty() && menus.contains(&TitleMenu::Story) {
        return Err(Diagnostic::error(
            "a game needs a level; add a line such as start = \"maps/level-1.tmx\"",
        ));
    }
    let mut background = Vec::new();
    for layer in table.limited_items("background", BACKGROUND_LAYERS)? {
        background.extend(named_files.picture(Some(layer))?);
    }
    let hero = table.get("hero").and_then(GameEntry::table);
    Ok(GameInfo {
        title,
        hero: hero.and_then(|hero| named_files.sheet(hero.get("sprite")?)),
        icon: named_files.picture(table.get("icon"))?,
        logo: named_files.picture(table.get("logo"))?,
        background,
        music: named_files.music(table.get("music"))?,
        menus,
        story,
        files_named: named_files.paths,
        file_errors: named_files.errors,
    })
}

/// Parses the file at `path` only for its first mistake, as the fuzzer does.
pub fn check_game_file(files: &dyn Files, path: &Path) -> Result<()> {
    let bytes = files.read(path)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    parse(&bytes, folder, files, &Art::default())?;
    Ok(())
}

fn syntax_error(error: &toml::de::Error, text: &str) -> Diagnostic {
    let mut message = error.message().to_owned();
    let Some(span) = error.span() else {
        return Diagnostic::error(message);
    };
    if text
        .get(..span.start)
        .is_some_and(|before| before.ends_with('\\'))
    {
        message += "; in a file's name, write / in place of \\";
    }
    Diagnostic::error(message).at(Place::from_offset(text.as_bytes(), span.start))
}

fn read_title(table: GameTable) -> Result<String> {
    let Some(entry) = table.get("title") else {
        return Err(Diagnostic::error(
            "a game needs a title; add a line such as title = \"My Game\" at the top",
        ));
    };
    let title = entry.text()?.trim();
    if title.is_empty() {
        return Err(entry.error("the title is empty"));
    }
    Ok(title.to_owned())
}

fn read_menus(table: GameTable) -> Result<Vec<TitleMenu>> {
    let Some(list) = table.get("menus") else {
        return Ok(vec![TitleMenu::Story, TitleMenu::Options]);
    };
    let mut menus = Vec::new();
    for item in list.items() {
        let menu = item.choice(&MENUS)?;
        if !menus.contains(&menu) {
            menus.push(menu);
        }
    }
    if menus.iter().all(|menu| *menu == TitleMenu::Options) {
        return Err(
            list.error("nothing could be played; 'menus' needs \"story\", \"levels\" or \"songs\"")
        );
    }
    Ok(menus)
}

fn read_story(table: GameTable, title: &str, named_files: &mut NamedFiles) -> Result<Story> {
    let (stops, start) = stops::read(table, &KEYS, named_files)?;
    let world_map = read_world_map(table.get("world_map"), named_files)?;
    if let Some(shop) = table.get("shop")
        && world_map.is_none()
    {
        return Err(shop.error("the shop is on the world map; add world_map = true at the top"));
    }
    let worlds_sleep = match table.get("worlds_sleep") {
        Some(entry) => entry.switch()?,
        None => false,
    };
    Ok(Story {
        opening: StoryPage {
            title: table.text_or("opening_title", title)?,
            text: table.text_or("opening", "")?,
        },
        ending: StoryPage {
            title: table.text_or("ending_title", "The End")?,
            text: table.text_or("ending", "")?,
        },
        ending_picture: named_files.picture(table.get("ending_picture"))?,
        world_map,
        worlds_sleep,
        shop: shop::read(table, &KEYS, &stops)?,
        stops,
        start,
    })
}

/// The value is `true`, `false` or a picture.
fn read_world_map(
    entry: Option<GameEntry>,
    named_files: &mut NamedFiles,
) -> Result<Option<WorldMap>> {
    let Some(entry) = entry else {
        return Ok(None);
    };
    if let Some(has_map) = entry.flag() {
        return Ok(has_map.then_some(WorldMap { sheet: None }));
    }
    let sheet = named_files.animation(entry)?;
    Ok(Some(WorldMap { sheet }))
}
