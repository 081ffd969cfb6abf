//! What the readers of all formats share while one level is read.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::PathClean;
use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::{ReadOptions, sidecar, tiled};
use crate::base::{Color, Diagnostic, IVec2, Result, limits};
use crate::content::formats::{Files, beside, extension, picture};
use crate::content::model::map::{Image, ImageSource, Map, Sidecar, Value};
use crate::content::model::picture::Picture;

/// More of one kind of message than this helps nobody.
const MAX_MESSAGES: usize = 200;
/// Looking for a file that is not there is slow, since its folder is searched for other spellings.
const FAULTS: limits::Limit = limits::Limit {
    max: 4096,
    what: "missing files and other faults",
};

/// The files, limits, caches and findings of one level being read.
pub struct Loader<'a> {
    pub files: &'a dyn Files,
    pub options: ReadOptions,
    pub budget: Budget,
    guesses: Vec<String>,
    pub shelf: tiled::Shelf,
    sidecars: Vec<Sidecar>,
    diagnostics: Vec<Diagnostic>,
    /// How many problems there have been, those not kept too.
    faults: u64,
    unread: Vec<Diagnostic>,
    sources: BTreeSet<PathBuf>,
    files_read: BTreeSet<PathBuf>,
    pictures: FxHashMap<(PathBuf, Option<Color>), Option<Arc<Picture>>>,
    /// The files being read, outermost first.
    open: Vec<PathBuf>,
}

impl<'a> Loader<'a> {
    pub fn new(files: &'a dyn Files, options: ReadOptions, level: &Path) -> Self {
        let mut loader = Self {
            files,
            options,
            budget: Budget::new(),
            guesses: Vec::new(),
            shelf: tiled::Shelf::new(level),
            sidecars: Vec::new(),
            diagnostics: Vec::new(),
            faults: 0,
            unread: Vec::new(),
            sources: BTreeSet::new(),
            files_read: BTreeSet::new(),
            pictures: FxHashMap::default(),
            open: Vec::new(),
        };
        loader.sidecars = sidecar::read_all(&mut loader, level);
        loader
    }

    /// Hands the findings over to the map.
    pub fn finish(self, map: Map) -> Map {
        let Self {
            sidecars,
            guesses,
            diagnostics,
            unread,
            ..
        } = self;
        let sources = self.sources.into_iter().collect();
        let files_read = self.files_read.into_iter().collect();
        Map {
            sidecars,
            guesses,
            diagnostics,
            unread,
            sources,
            files_read,
            ..map
        }
    }

    /// Notes that the level depends on a file, whether or not it exists.
    pub fn depends_on(&mut self, path: &Path) {
        self.sources.insert(path.clean());
    }

    pub fn read(&mut self, path: &Path) -> Result<Cow<'a, [u8]>> {
        self.depends_on(path);
        self.files_read.insert(path.to_owned());
        self.files.read(path)
    }

    /// Runs `read` on a file that may name other files, and so itself.
    pub fn inside<T>(
        &mut self,
        path: &Path,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.depends_on(path);
        self.files_read.insert(path.to_owned());
        if self.open.contains(&path.clean()) {
            return Err(
                Diagnostic::error("it refers to itself, directly or through other files")
                    .in_file(path),
            );
        }
        self.budget
            .depth
            .spend(1)
            .map_err(|error| error.in_file(path))?;
        self.open.push(path.clean());
        let outcome = read(self);
        self.open.pop();
        self.budget.depth.refund(1);
        outcome.map_err(|error| error.in_file(path))
    }

    /// Notes something wrong that does not stop the reading.
    pub fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.faults += 1;
        // The first error must not be crowded out by warnings.
        if diagnostic.is_error() && !self.diagnostics.iter().any(Diagnostic::is_error) {
            self.diagnostics.push(diagnostic);
        } else {
            note(&mut self.diagnostics, diagnostic);
        }
    }

    /// Notes a guess, and the line of a sidecar that would change it.
    pub fn guess(&mut self, guess: impl std::fmt::Display, change: &str) {
        self.guesses.push(if change.is_empty() {
            guess.to_string()
        } else {
            format!("{guess}; to change: {change}")
        });
    }

    /// Notes that `file` holds something that the model has no place for.
    pub fn unread(&mut self, file: &Path, what: impl std::fmt::Display) {
        self.note_loss(
            file,
            format_args!("{what} is not understood, and is left out"),
        );
    }

    /// Notes a warning that only a conversion gives.
    pub fn note_loss(&mut self, file: &Path, warning: impl std::fmt::Display) {
        if self.unread.len() < MAX_MESSAGES {
            note(&mut self.unread, Diagnostic::warning(warning).in_file(file));
        }
    }

    /// What the nearest sidecar that has `key` says, and its path.
    pub fn setting(&self, key: &str) -> Option<(Value, PathBuf)> {
        self.sidecars
            .iter()
            .find_map(|sidecar| Some((sidecar.properties.get(key)?.clone(), sidecar.path.clone())))
    }

    /// The file that `file` means by `reference`.
    ///
    /// An absolute path from another computer leads nowhere, so its end is looked for beside `file`.
    pub fn locate(&mut self, file: &Path, reference: &str) -> Result<PathBuf> {
        FAULTS.check(self.faults)?;
        let stated = resolve(file, reference);
        if !is_absolute(&stated.to_string_lossy())
            || !is_absolute(strip_scheme(reference))
            || self.files.is_file(&stated)
        {
            return Ok(stated);
        }
        let ends = reference
            .rmatch_indices(['/', '\\'])
            .take(4)
            .map(|(slash, _)| beside(file, &reference[slash + 1..]));
        let Some(found) = ends.filter(|path| self.files.is_file(path)).last() else {
            return Ok(stated);
        };
        let message = format!(
            "'{reference}' is not on this computer, so '{}' is used",
            found.display()
        );
        self.diagnostic(Diagnostic::warning(message).in_file(file));
        Ok(found)
    }

    /// The picture in a file. One that cannot be read is a problem, and a placeholder of the `claimed` size.
    pub fn image(&mut self, path: PathBuf, color_key: Option<Color>, claimed: IVec2) -> Image {
        let key = (path, color_key);
        if !self.pictures.contains_key(&key) {
            let loaded = self
                .load_picture(&key.0, color_key)
                .map_err(|error| self.diagnostic(error.in_file(&key.0)));
            self.pictures.insert(key.clone(), loaded.ok().map(Arc::new));
        }
        let picture = self.pictures[&key].clone();
        Image {
            source: ImageSource::File(key.0),
            color_key,
            ..picture.map_or_else(|| missing(claimed), Image::new)
        }
    }

    /// The picture in `bytes`, which `file` holds.
    pub fn embedded_image(
        &mut self,
        file: &Path,
        bytes: Vec<u8>,
        color_key: Option<Color>,
        claimed: IVec2,
    ) -> Image {
        let decoded = self.decode(&bytes, color_key);
        let decoded = decoded
            .map_err(|error| self.diagnostic(error.at_part("an embedded picture").in_file(file)));
        Image {
            source: ImageSource::Embedded(bytes.into()),
            color_key,
            ..decoded.map_or_else(|()| missing(claimed), Image::new)
        }
    }

    fn load_picture(&mut self, path: &Path, color_key: Option<Color>) -> Result<Picture> {
        if tiled::is_map_extension(&extension(path)) {
            return self.draw_map(path);
        }
        let bytes = self.read(path)?;
        self.decode(&bytes, color_key)
    }

    fn decode(&mut self, bytes: &[u8], color_key: Option<Color>) -> Result<Picture> {
        self.budget
            .pixels
            .spend(picture::size(bytes)?.as_u64vec2().element_product())?;
        picture::decode(bytes, color_key)
    }

    fn draw_map(&mut self, path: &Path) -> Result<Picture> {
        let map = tiled::read_map(self, path)?;
        limits::PICTURE_PIXELS.check(map.frame().area())?;
        self.budget.pixels.spend(map.frame().area())?;
        self.options
            .draw_map
            .map_or_else(|| Ok(Picture::new(map.frame().size())), |draw| draw(&map))
    }
}

/// The path that `file` means by `reference`, be it relative, a `file:` address or a Windows path.
pub fn resolve(file: &Path, reference: &str) -> PathBuf {
    match strip_scheme(reference) {
        absolute if is_absolute(absolute) => PathBuf::from(absolute.replace('\\', "/")).clean(),
        relative => beside(file, relative),
    }
}

/// Whether a path starts at a root, a drive or a scheme, on any system.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\'])
        || path
            .split(['/', '\\'])
            .next()
            .is_some_and(|first| first.ends_with(':'))
}

fn strip_scheme(reference: &str) -> &str {
    reference
        .strip_prefix("file://")
        .or(reference.strip_prefix("file:"))
        .unwrap_or(reference)
}

fn missing(claimed: IVec2) -> Image {
    Image {
        missing: true,
        size: claimed,
        ..Image::new(Image::placeholder().clone())
    }
}

fn note(list: &mut Vec<Diagnostic>, message: Diagnostic) {
    if list.len() < MAX_MESSAGES && !list.contains(&message) {
        list.push(message);
    }
}
