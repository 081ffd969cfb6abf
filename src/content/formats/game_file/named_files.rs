//! Finds the levels, music and pictures that `game.toml` names, and notes those that are missing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::GameEntry;
use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result, did_you_mean};
use crate::content::formats::level::budget::{LEVEL_PIXELS, LimitCounter};
use crate::content::formats::level::{self, LevelAddress};
use crate::content::formats::{Files, beside, chart, picture, sprites, text};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::{Art, SpriteSheet};

const GAME_PIXELS: Limit = Limit {
    what: "pixels in the pictures that game.toml names",
    ..LEVEL_PIXELS
};

/// The files that one `game.toml` has named so far.
pub(super) struct NamedFiles<'a> {
    files: &'a dyn Files,
    art: &'a Art,
    game_file: &'a Path,
    pixels: LimitCounter,
    pub paths: Vec<PathBuf>,
    pub errors: Vec<Diagnostic>,
}

impl<'a> NamedFiles<'a> {
    pub(super) fn new(files: &'a dyn Files, art: &'a Art, game_file: &'a Path) -> Self {
        Self {
            files,
            art,
            game_file,
            pixels: LimitCounter::new(GAME_PIXELS),
            paths: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// The path that `entry` means, whether or not anything is there.
    pub(super) fn resolve(&self, entry: GameEntry) -> Result<PathBuf> {
        Ok(beside(self.game_file, entry.file_name()?))
    }

    /// A level or a song, either of which may be a folder. It may also be one level of a project: `world.ldtk#Cave`.
    pub(super) fn playable(&mut self, entry: GameEntry) -> Result<PathBuf> {
        let path = self.resolve(entry)?;
        if !self.files.is_folder(&path) {
            self.find_file(entry, LevelAddress::parse(&path).file)?;
        }
        Ok(path)
    }

    /// False for a file that only a level can be.
    pub(super) fn may_be_song(&self, path: &Path) -> bool {
        let file = LevelAddress::parse(path).file;
        !level::is_level(self.files, &file) || chart::read(self.files, path).is_ok()
    }

    pub(super) fn music(&mut self, entry: Option<GameEntry>) -> Result<Option<PathBuf>> {
        match entry {
            Some(entry) => self.find_file(entry, self.resolve(entry)?),
            None => Ok(None),
        }
    }

    /// The picture in a file, or that of the sprite sheet with this name.
    pub(super) fn picture(&mut self, entry: Option<GameEntry>) -> Result<Option<Arc<Picture>>> {
        let Some(entry) = entry else {
            return Ok(None);
        };
        let name = entry.file_name()?;
        if let Some(sheet) = self.art.sheets.get(name) {
            return Ok(Some(Arc::clone(&sheet.picture)));
        }
        let Some(path) = self.find_file(entry, self.resolve(entry)?)? else {
            return Ok(None);
        };
        match self.read_picture(&path) {
            Ok(picture) => Ok(Some(Arc::new(picture))),
            Err(error) => {
                self.report(entry, format!("'{name}': {}", error.message));
                Ok(None)
            }
        }
    }

    /// The sprite sheet with this name, or the picture in a file as a sheet of one frame.
    pub(super) fn animation(&mut self, entry: GameEntry) -> Result<Option<Arc<SpriteSheet>>> {
        if let Some(sheet) = self.art.sheets.get(entry.file_name()?) {
            return Ok(Some(Arc::clone(sheet)));
        }
        let Some(picture) = self.picture(Some(entry))? else {
            return Ok(None);
        };
        let size = picture.size();
        Ok(Some(Arc::new(SpriteSheet::cut(picture, size))))
    }

    /// The sprite sheet with this name, or in this file. The levels that use it report what is wrong with it.
    pub(super) fn sheet(&self, entry: GameEntry) -> Option<Arc<SpriteSheet>> {
        if let Some(sheet) = self.art.sheets.get(entry.file_name().ok()?) {
            return Some(Arc::clone(sheet));
        }
        let path = self.resolve(entry).ok()?;
        sprites::read_sheet(self.files, &path).ok().map(Arc::new)
    }

    fn read_picture(&mut self, path: &Path) -> Result<Picture> {
        let bytes = self.files.read(path)?;
        let size = picture::size(&bytes)?;
        self.pixels.spend(size.as_u64vec2().element_product())?;
        picture::decode(&bytes, None)
    }

    /// None if the file is missing, which is then among the errors.
    fn find_file(&mut self, entry: GameEntry, path: PathBuf) -> Result<Option<PathBuf>> {
        self.paths.push(path.clone());
        if self.files.is_file(&path) {
            return Ok(Some(path));
        }
        let name = entry.file_name()?;
        let advice = self.suggest_neighbour(&path);
        self.report(entry, format!("there is no such file: {name}{advice}"));
        Ok(None)
    }

    fn suggest_neighbour(&self, path: &Path) -> String {
        let name_of = |path: &Path| text::file_name(path.file_name().unwrap_or_default()).into();
        let folder = path.parent().unwrap_or(Path::new(""));
        let neighbours = self.files.list_files(folder);
        let names: Vec<String> = neighbours.iter().map(|path| name_of(path)).collect();
        did_you_mean(&name_of(path), names.iter().map(String::as_str))
    }

    fn report(&mut self, entry: GameEntry, message: String) {
        self.errors.push(entry.error(message));
    }
}
