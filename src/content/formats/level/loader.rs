//! The state that all readers share while one level is read: files, limits, caches and diagnostics.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::PathClean;
use rustc_hash::FxHashMap;

use super::address::LevelAddress;
use super::budget::LevelBudget;
use super::paths::{is_absolute, resolve, strip_scheme};
use super::sidecar;
use crate::base::limits::{self, Limit};
use crate::base::{Color, Diagnostic, IVec2, Result};
use crate::content::formats::{Files, beside, picture};
use crate::content::model::map::{Image, ImageSource, Map, Sidecar, Value};
use crate::content::model::picture::Picture;

/// How many diagnostics are kept, and how many conversion warnings.
const MAX_MESSAGES: usize = 200;
/// Looking for a file that is not there is slow, since its folder is searched for other spellings.
const DIAGNOSTICS: Limit = Limit {
    max: 4096,
    what: "missing files and other faults",
};
/// How many of the nearest sidecars are watched even if they do not exist, so that making one reloads the level.
const ALWAYS_WATCHED_SIDECARS: usize = 2;
/// How many parts from the end of another computer's path are tried beside the level.
const MAX_FOREIGN_PATH_PARTS: usize = 4;

/// Reads the level at a path.
pub(crate) type ReadFn = fn(&mut Loader<'_>, &Path) -> Result<Map>;

/// Choices that a level's file leaves open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The tile size for a CSV level's sheet, one of [`Map::tile_size_choices`].
    pub tile_size: Option<i32>,
    /// Draws a map that another map uses as a picture. Without it such a picture is blank.
    pub draw_map: Option<fn(&Map) -> Result<Picture>>,
    /// Reads the level for a still picture. Sprite sheets and the entities of an LDtk project are then left out.
    pub is_for_export: bool,
    /// Leaves out the pictures in other files, which take most of the time. Each is a placeholder.
    pub skips_pictures: bool,
}

/// The value of one key in a sidecar.
pub(crate) struct SidecarValue {
    /// The value.
    pub value: Value,
    /// The sidecar. Errors name it, and file names in the value are relative to it.
    pub file: PathBuf,
}

/// What a reader works with. It reads files through this, and tells it what is wrong and what was guessed.
pub(crate) struct Loader<'a> {
    /// For listing folders and looking at files. Use [`Self::read`] for those that the level is made from.
    pub files: &'a dyn Files,
    /// The file or folder that was asked for.
    pub level_path: &'a Path,
    /// The caller's choices.
    pub options: ReadOptions,
    /// What is left of the limits.
    pub budget: LevelBudget,
    /// Gives the reader for a "picture" that is really another map.
    nested_map_reader: fn(&Path) -> Option<ReadFn>,
    sidecars: Vec<Sidecar>,
    guesses: Vec<String>,
    diagnostics: Vec<Diagnostic>,
    /// Also counts those that were not kept.
    diagnostic_count: u64,
    conversion_warnings: Vec<Diagnostic>,
    dependencies: BTreeSet<PathBuf>,
    files_read: BTreeSet<PathBuf>,
    /// The files being read, outermost first.
    open_files: Vec<PathBuf>,
    /// By file and colour key. None for one that could not be read.
    pictures: FxHashMap<(PathBuf, Option<Color>), Option<Arc<Picture>>>,
    caches: FxHashMap<TypeId, Box<dyn Any>>,
}

impl<'a> Loader<'a> {
    /// Starts on the level at `level_path` by reading its sidecars.
    pub(crate) fn new(
        files: &'a dyn Files,
        level_path: &'a Path,
        options: ReadOptions,
        nested_map_reader: fn(&Path) -> Option<ReadFn>,
    ) -> Self {
        let mut loader = Self {
            files,
            level_path,
            options,
            budget: LevelBudget::new(),
            nested_map_reader,
            sidecars: Vec::new(),
            guesses: Vec::new(),
            diagnostics: Vec::new(),
            diagnostic_count: 0,
            conversion_warnings: Vec::new(),
            dependencies: BTreeSet::new(),
            files_read: BTreeSet::new(),
            open_files: Vec::new(),
            pictures: FxHashMap::default(),
            caches: FxHashMap::default(),
        };
        loader.read_sidecars();
        loader
    }

    /// Moves all that was noted during the reading into the map.
    pub(crate) fn finish(self, map: Map) -> Map {
        Map {
            path: self.level_path.to_owned(),
            sidecars: self.sidecars,
            guesses: self.guesses,
            diagnostics: self.diagnostics,
            conversion_warnings: self.conversion_warnings,
            dependencies: self.dependencies.into_iter().collect(),
            files_read: self.files_read.into_iter().collect(),
            ..map
        }
    }

    /// The bytes of a file that the level is made from. The game reloads the level when that file changes.
    pub(crate) fn read(&mut self, path: &Path) -> Result<Cow<'a, [u8]>> {
        self.note_file_read(path);
        self.files.read(path)
    }

    /// Makes the game reload the level when a file changes or appears.
    pub(crate) fn depends_on(&mut self, path: &Path) {
        self.dependencies.insert(path.clean());
    }

    /// [`Self::depends_on`] a file, and counts it among those that the level is made from if it exists.
    pub(crate) fn uses_if_present(&mut self, path: &Path) {
        if self.files.is_file(path) {
            self.note_file_read(path);
        } else {
            self.depends_on(path);
        }
    }

    /// The level's sidecars, nearest first.
    pub(crate) fn sidecars(&self) -> &[Sidecar] {
        &self.sidecars
    }

    /// Fails once so much has been reported that looking for more files is not worth the time.
    pub(crate) fn check_diagnostic_count(&self) -> Result<()> {
        DIAGNOSTICS.check(self.diagnostic_count)
    }

    /// Runs `read` on a file that can name other files. Fails if the file is already being read.
    pub(crate) fn enter_file<T>(
        &mut self,
        path: &Path,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.note_file_read(path);
        if self.open_files.contains(&path.clean()) {
            let error = Diagnostic::error("it refers to itself, directly or through other files");
            return Err(error.in_file(path));
        }
        let in_this_file = |error: Diagnostic| error.in_file(path);
        self.budget.depth.spend(1).map_err(in_this_file)?;
        self.open_files.push(path.clean());
        let result = read(self);
        self.open_files.pop();
        self.budget.depth.refund(1);
        result.map_err(in_this_file)
    }

    /// A format's own cache, such as that of Tiled's tilesets. There is one of each type, and it starts empty.
    pub(crate) fn cache<T: Default + 'static>(&mut self) -> &mut T {
        let entry = self.caches.entry(TypeId::of::<T>());
        let cache = entry.or_insert_with(|| Box::new(T::default()));
        cache
            .downcast_mut()
            .expect("a cache is stored under its own type")
    }

    /// What the nearest sidecar that has `key` says.
    pub(crate) fn setting(&self, key: &str) -> Option<SidecarValue> {
        for sidecar in &self.sidecars {
            if let Some(value) = sidecar.properties.get(key) {
                return Some(SidecarValue {
                    value: value.clone(),
                    file: sidecar.path.clone(),
                });
            }
        }
        None
    }

    /// Whether a sidecar defines the object class of this name.
    pub(crate) fn defines_class(&self, name: &str) -> bool {
        self.sidecars.iter().any(|sidecar| {
            let Some(Value::Class(classes)) = sidecar.properties.get("classes") else {
                return false;
            };
            classes
                .iter()
                .any(|(own, _)| own.eq_ignore_ascii_case(name))
        })
    }

    /// Notes an error or warning that does not stop the reading. It must name its file.
    pub(crate) fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostic_count += 1;
        // The first error must not be crowded out by warnings.
        if diagnostic.is_error() && !self.diagnostics.iter().any(Diagnostic::is_error) {
            self.diagnostics.push(diagnostic);
        } else {
            push_if_new(&mut self.diagnostics, diagnostic);
        }
    }

    /// Notes a guess, for `inspect` to list.
    pub(crate) fn guess(&mut self, guess: impl Display) {
        self.guesses.push(guess.to_string());
    }

    /// Notes a guess, and the line of a sidecar that would override it.
    pub(crate) fn guess_with_override(&mut self, guess: impl Display, sidecar_line: &str) {
        self.guess(format_args!("{guess}; to change: {sidecar_line}"));
    }

    /// Notes that `file` holds something that a [`Map`] has no place for.
    pub(crate) fn note_unsupported(&mut self, file: &Path, what: impl Display) {
        self.note_loss(
            file,
            format_args!("{what} is not understood, and is left out"),
        );
    }

    /// Notes a warning that only `convert` shows.
    pub(crate) fn note_loss(&mut self, file: &Path, warning: impl Display) {
        if self.conversion_warnings.len() < MAX_MESSAGES {
            let warning = Diagnostic::warning(warning).in_file(file);
            push_if_new(&mut self.conversion_warnings, warning);
        }
    }

    /// The file that `file` means by `reference`.
    ///
    /// An absolute path from another computer leads nowhere, so its end is looked for beside `file`.
    pub(crate) fn locate(&mut self, file: &Path, reference: &str) -> Result<PathBuf> {
        self.check_diagnostic_count()?;
        let stated = resolve(file, reference);
        let is_absolute_reference =
            is_absolute(strip_scheme(reference)) && is_absolute(&stated.to_string_lossy());
        if !is_absolute_reference || self.files.is_file(&stated) {
            return Ok(stated);
        }
        let Some(found) = self.longest_ending_beside(file, reference) else {
            return Ok(stated);
        };
        let message = format!(
            "'{reference}' is not on this computer, so '{}' is used",
            found.display()
        );
        self.report(Diagnostic::warning(message).in_file(file));
        Ok(found)
    }

    /// The picture in a file. If it cannot be read, that is reported, and a placeholder of `claimed_size` is given.
    pub(crate) fn image(
        &mut self,
        path: PathBuf,
        color_key: Option<Color>,
        claimed_size: IVec2,
    ) -> Image {
        let picture = self.cached_picture(&path, color_key);
        let image = match picture {
            Some(picture) => Image::new(picture),
            None => Image::missing(claimed_size),
        };
        Image {
            source: ImageSource::File(path),
            color_key,
            ..image
        }
    }

    /// Like [`Self::image`], for the bytes of a picture that `file` holds inside itself.
    pub(crate) fn embedded_image(
        &mut self,
        file: &Path,
        bytes: Vec<u8>,
        color_key: Option<Color>,
        claimed_size: IVec2,
    ) -> Image {
        let image = match self.decode_picture(&bytes, color_key) {
            Ok(picture) => Image::new(picture),
            Err(error) => {
                self.report(error.at_part("an embedded picture").in_file(file));
                Image::missing(claimed_size)
            }
        };
        Image {
            source: ImageSource::Embedded(bytes.into()),
            color_key,
            ..image
        }
    }

    fn note_file_read(&mut self, path: &Path) {
        self.depends_on(path);
        self.files_read.insert(path.to_owned());
    }

    fn read_sidecars(&mut self) {
        let file = LevelAddress::parse(self.level_path).file;
        let paths = sidecar::possible_paths(self.files, &file);
        for path in paths.iter().take(ALWAYS_WATCHED_SIDECARS) {
            self.depends_on(path);
        }
        for path in &paths {
            if !self.files.is_file(path) {
                continue;
            }
            let bytes = self.read(path);
            match bytes.and_then(|bytes| sidecar::parse(&bytes, path)) {
                Ok(sidecar) => self.sidecars.push(sidecar),
                Err(error) => self.report(error.in_file(path)),
            }
        }
    }

    /// For `C:/art/tiles/a.png`, tries `a.png`, `tiles/a.png` and so on beside `file`.
    fn longest_ending_beside(&self, file: &Path, reference: &str) -> Option<PathBuf> {
        let slashes = reference.rmatch_indices(['/', '\\']);
        let mut longest = None;
        for (slash, _) in slashes.take(MAX_FOREIGN_PATH_PARTS) {
            let candidate = beside(file, &reference[slash + 1..]);
            if self.files.is_file(&candidate) {
                longest = Some(candidate);
            }
        }
        longest
    }

    fn cached_picture(&mut self, path: &Path, color_key: Option<Color>) -> Option<Arc<Picture>> {
        if self.options.skips_pictures {
            return None;
        }
        let key = (path.to_owned(), color_key);
        if let Some(known) = self.pictures.get(&key) {
            return known.clone();
        }
        let picture = match self.load_picture(path, color_key) {
            Ok(picture) => Some(Arc::new(picture)),
            Err(error) => {
                self.report(error.in_file(path));
                None
            }
        };
        self.pictures.insert(key, picture.clone());
        picture
    }

    fn load_picture(&mut self, path: &Path, color_key: Option<Color>) -> Result<Picture> {
        if let Some(read_map) = (self.nested_map_reader)(path) {
            let map = read_map(self, path)?;
            return self.draw_map(&map);
        }
        let bytes = self.read(path)?;
        self.decode_picture(&bytes, color_key)
    }

    fn decode_picture(&mut self, bytes: &[u8], color_key: Option<Color>) -> Result<Picture> {
        let pixels = picture::size(bytes)?.as_u64vec2().element_product();
        self.budget.pixels.spend(pixels)?;
        picture::decode(bytes, color_key)
    }

    fn draw_map(&mut self, map: &Map) -> Result<Picture> {
        let bounds = map.export_bounds();
        limits::PICTURE_PIXELS.check(bounds.area())?;
        self.budget.pixels.spend(bounds.area())?;
        match self.options.draw_map {
            Some(draw) => draw(map),
            None => Ok(Picture::new(bounds.size())),
        }
    }
}

fn push_if_new(list: &mut Vec<Diagnostic>, diagnostic: Diagnostic) {
    if list.len() < MAX_MESSAGES && !list.contains(&diagnostic) {
        list.push(diagnostic);
    }
}
