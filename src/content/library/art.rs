//! The game's sprite sheets, with the user's own in place of the built-in ones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{GameFiles, built_in};
use crate::base::Result;
use crate::content::formats::sprites::SpriteList;
use crate::content::model::sprites::Art;

const SPRITE_LIST: &str = "assets/sprites.toml";

/// Every sprite sheet. What the user's own `assets/sprites.toml` leaves out is as it is built in.
pub fn read_art(files: &GameFiles) -> Result<Art> {
    let files = &files.for_one_pass();
    let path = Path::new(SPRITE_LIST);
    let defaults = SpriteList::read(built_in(), path)?;
    let list = SpriteList::read(files, path)?;
    list.load_over(files, &defaults, built_in())
}

/// The sprite list, and every file that it may be read with. A folder that is not on disk stands for all files in it,
/// so that the built-in pictures cost one look at the disk and not one each.
pub(crate) fn art_files(files: &GameFiles) -> Vec<PathBuf> {
    let path = Path::new(SPRITE_LIST);
    let mut paths = vec![path.to_owned()];
    for list in [
        SpriteList::read(built_in(), path),
        SpriteList::read(files, path),
    ] {
        paths.extend(list.unwrap_or_default().picture_files());
    }
    let mut is_on_disk: BTreeMap<PathBuf, bool> = BTreeMap::new();
    for path in &mut paths[1..] {
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let look = |folder: &PathBuf| files.on_disk(folder).is_some();
        if !*is_on_disk.entry(folder.clone()).or_insert_with_key(look) {
            *path = folder;
        }
    }
    paths.sort();
    paths.dedup();
    paths
}
