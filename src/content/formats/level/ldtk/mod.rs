//! Projects of the editor LDtk.
//!
//! [`document`] is what the files say, and [`project`] knows where each level lies. The levels that are played
//! together are a [`room`]. They become one map, in which each of the project's layers runs through all of them.

mod background;
mod document;
mod entities;
mod fields;
mod int_grid;
mod layers;
mod portals;
mod project;
mod room;
mod tiles;
mod tilesets;

use std::path::Path;

use memchr::memmem;

use self::project::Project;
use self::room::LdtkRoom;
use self::tilesets::ProjectTilesets;
use super::address::LevelAddress;
use super::format::LevelFormat;
use super::loader::Loader;
use crate::base::{Color, Result};
use crate::content::model::map::{Map, Properties};

/// LDtk projects, from version 0.8 on.
pub(crate) const FORMAT: LevelFormat = LevelFormat {
    name: "LDtk",
    extensions: &["ldtk"],
    shared_extensions: &[],
    recognises: |bytes| memmem::find(bytes, b"\"LDtk Project JSON\"").is_some(),
    read,
    write: None,
};

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let project = Project::read(loader, path)?;
    let name = LevelAddress::parse(loader.level_path).level;
    let room = LdtkRoom::choose(&project, name.as_deref())?;
    if let Some(guess) = room.describe() {
        loader.guess(guess);
    }
    let mut tilesets = ProjectTilesets::load(loader, &room)?;

    let mut map = Map::new(room.grid);
    map.layers
        .extend(background::layer(loader, &room, &mut tilesets)?);
    map.layers
        .extend(layers::read(loader, &room, &mut tilesets)?);
    map.layers.extend(portals::arrival_layer(&room));
    map.tilesets = tilesets.finish();
    map.stated_bounds = Some(room.bounds);
    map.parallax_origin = room.parallax_origin();
    map.background = Color::parse(&room.first_level().document.background_color);
    map.properties = map_properties(loader, &room)?;
    Ok(map)
}

/// The fields of the room's first level. A room that was asked for by name has that name as its title.
fn map_properties(loader: &mut Loader<'_>, room: &LdtkRoom<'_>) -> Result<Properties> {
    let level = room.first_level();
    let context = fields::FieldContext {
        room,
        origin: room.position_of(level),
        cell_size: room.project.document.default_grid_size,
    };
    let properties = context.read(loader, &level.document.fields);
    let mut properties = properties.map_err(|error| level.locate(error))?;
    if room.is_named && properties.get("title").is_none() {
        properties.set("title", level.document.identifier.replace('_', " "));
    }
    Ok(properties)
}
