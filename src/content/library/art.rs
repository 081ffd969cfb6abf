//! The game's sprite sheets, with the user's own in place of the built-in ones.

use std::path::{Path, PathBuf};

use super::{GameFiles, built_in};
use crate::base::Result;
use crate::content::formats::sprites::SpriteList;
use crate::content::model::sprites::Art;

const SPRITE_LIST: &str = "assets/sprites.toml";

/// Every sprite sheet. What the user's own `assets/sprites.toml` leaves out is as it is built in.
pub fn read_art(files: &GameFiles) -> Result<Art> {
    let path = Path::new(SPRITE_LIST);
    let defaults = SpriteList::read(built_in(), path)?;
    let list = SpriteList::read(files, path)?;
    list.load_over(files, &defaults, built_in())
}

/// The pictures that the user's own sprite list names.
pub(crate) fn art_files(files: &GameFiles) -> Vec<PathBuf> {
    match SpriteList::read(files, Path::new(SPRITE_LIST)) {
        Ok(list) => list.picture_files(),
        Err(_) => Vec::new(),
    }
}
